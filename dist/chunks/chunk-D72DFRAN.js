import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{indentAt,lineEndOf}from"./chunk-GAO2ZHCC.js";function lineBelow(text,offset,line){let next=text.indexOf(`
`,offset);if(next!==-1)return{start:next+1,end:next+1,text:line+lineEndOf(text)};let bare=/^\uFEFF?$/.test(text)||text.endsWith(`
`);return{start:text.length,end:text.length,text:bare?line+lineEndOf(text):lineEndOf(text)+line}}function insertItem(text,list,items,index,item){let insert=(at,added)=>({start:at,end:at,text:added}),[
first]=items,last=items.at(-1);if(!first||!last)return[insert(list.start+1,item)];let oneToALine=text.slice(list.start,first.start).includes(`
`),next=items[index];if(next)return[insert(next.start,`${item},${oneToALine?lineEndOf(text)+indentAt(text,next.start):" "}`)];let rest=text.slice(last.end,list.end);if(!oneToALine||!rest.includes(`
`))return[insert(last.end,`, ${item}`)];let trailing=rest.trimStart().startsWith(","),line=lineBelow(text,last.end,`${indentAt(text,last.start)}${item}${trailing?",":""}`);return trailing?[line]:[insert(
last.end,","),line]}export{lineBelow,insertItem};
