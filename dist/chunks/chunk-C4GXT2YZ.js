import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{diffArrays}from"./chunk-UG5IRNSB.js";import{linesOf}from"./chunk-GAO2ZHCC.js";var MOST_EDITED_LINES=2e3;function hunksOf(patch){return[...(patch??"").matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].map(([,first,count="1"])=>({first:Number(first),last:Number(first)+Number(
count)-1}))}function isInOneHunk(range,hunks){return hunks.some(hunk=>hunk.first<=range.first&&range.last<=hunk.last)}function headLines(previewed,head){let changes=diffArrays(linesOf(previewed),linesOf(
head),{maxEditLength:MOST_EDITED_LINES})??[],line=0;return changes.flatMap(({added,removed,value})=>{if(removed)return value.map(()=>{});let numbers=value.map(()=>++line);return added?[]:numbers})}function suggestionsFor(texts,hunks){
let old=linesOf(texts.previewed),numbers=headLines(texts.previewed,texts.head),suggestions=[],place=({start,count,lines})=>{let first=numbers[start];if(first===void 0||first<=(suggestions.at(-1)?.last??
0))return;let replaced=old.slice(start,start+count),suggestion={first,last:first+count-1,text:lines.join("")};return replaced.every((_,offset)=>numbers[start+offset]===first+offset)&&isInOneHunk(suggestion,
hunks)&&isExpressible(replaced.join(""),suggestion.text)?suggestion:void 0};for(let edit of editsBetween(old,linesOf(texts.patched))){let suggestion=(edit.count>0?[edit]:withNeighbour(edit,old)).map(place).
find(Boolean);if(!suggestion)return;suggestions.push(suggestion)}return suggestions.length>0?suggestions:void 0}function editsBetween(before,after){let edits=[],position=0,open;for(let{added,removed,value}of diffArrays(
before,after,{maxEditLength:MOST_EDITED_LINES})??[])added||removed?(open||(open={start:position,count:0,lines:[]},edits.push(open)),added?open.lines.push(...value):open.count+=value.length):open=void 0,
added||(position+=value.length);return edits}function withNeighbour({start,lines},old){return[{start:start-1,count:1,lines:[old[start-1]??"",...lines]},{start,count:1,lines:[...lines,old[start]??""]}]}
function isExpressible(before,after){return before.endsWith(`
`)===(after===""||after.endsWith(`
`))&&after!==`
`&&!/[\r\uFEFF]/.test(before+after)}export{hunksOf,isInOneHunk,headLines,suggestionsFor};
