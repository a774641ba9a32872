import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function longestRun(text,character){let longest=0;for(let[run]of text.matchAll(character==="`"?/`+/g:/~+/g))longest=Math.max(longest,run.length);return longest}function code(text){let content=String(text).
replace(/[\r\n]+/g," ");if(content.trim()==="")return'`""`';let fence="`".repeat(longestRun(content,"`")+1),padding=/^[` ]/.test(content)||/[` ]$/.test(content)?" ":"";return`${fence}${padding}${content}${padding}${fence}`}
function spansOf(prose){let runs=[...prose.matchAll(/`+/g)],partners=new Map,nextOfLength=new Map;for(let[index,[run]]of[...runs.entries()].reverse()){let partner=nextOfLength.get(run.length);partner!==
void 0&&partners.set(index,partner),nextOfLength.set(run.length,index)}let spans=[],position=0;for(let[index,open]of runs.entries()){let close=runs[partners.get(index)??-1];if(!close||open.index<position)
continue;let content=prose.slice(open.index+open[0].length,close.index),padded=content.startsWith(" ")&&content.endsWith(" ")&&content.trim()!=="";spans.push({text:prose.slice(position,open.index),code:!1}),
spans.push({text:padded?content.slice(1,-1):content,code:!0}),position=close.index+close[0].length}return spans.push({text:prose.slice(position),code:!1}),spans.filter(span=>span.text!=="")}function list(items,most=5,conjunction="\
and"){let shown=items.length>most?[...items.slice(0,most),`${items.length-most} more`]:items;return shown.length<2?shown.join(""):`${shown.slice(0,-1).join(", ")} ${conjunction} ${shown.at(-1)}`}function plural(count,singular,many=`${singular}\
s`){return`${count} ${count===1?singular:many}`}function clip(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function capitalised(text){return text.
charAt(0).toUpperCase()+text.slice(1)}export{longestRun,code,spansOf,list,plural,clip,capitalised};
