import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function applyEdits(text,edits){let result="",position=0;for(let edit of edits.toSorted((a,b)=>a.start-b.start||a.end-b.end)){if(edit.start<position)throw new Error("Two edits overlap");result+=text.slice(
position,edit.start)+edit.text,position=edit.end}return result+text.slice(position)}function lineEndOf(text){return text[text.indexOf(`
`)-1]==="\r"?`\r
`:`
`}function lineAt(text,offset){let line=1;for(let at=text.indexOf(`
`);at!==-1&&at<offset;at=text.indexOf(`
`,at+1))line++;return line}function lineStart(text,offset){return offset===0?0:text.lastIndexOf(`
`,offset-1)+1}function indentAt(text,offset){let indentation=/[ \t]*/y;return indentation.lastIndex=lineStart(text,offset),indentation.exec(text)?.[0]??""}function linesOf(text){return text.match(/[^\n]*\n|[^\n]+/g)??
[]}function withoutBom(text){return text.startsWith("\uFEFF")?text.slice(1):text}function insertion(at,text){return{start:at,end:at,text}}function startsLine(text,offset){return lineStart(text,offset)+
indentAt(text,offset).length===offset}export{applyEdits,lineEndOf,lineAt,lineStart,indentAt,linesOf,withoutBom,insertion,startsLine};
