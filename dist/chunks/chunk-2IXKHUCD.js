import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{applyPatch,parsePatch,reversePatch,structuredPatch}from"./chunk-UG5IRNSB.js";import{createHash}from"node:crypto";function unifiedDiff(path,before,after,context={before:3,after:3}){let{hunks}=structuredPatch(path,path,before??"",after,"","",{context:context.after});if(hunks.length===0)return"";let[oldName,newName]=[
quoted(`a/${path}`),quoted(`b/${path}`)],header=before===void 0?["new file mode 100644","--- /dev/null"]:[`--- ${oldName}`],body=hunks.flatMap(hunk=>hunkLines(hunk,context.before));return`${[`diff --g\
it ${oldName} ${newName}`,...header,`+++ ${newName}`,...body].join(`
`)}
`}function hunkLines(hunk,contextBefore){let dropped=Math.max(0,hunk.lines.findIndex(line=>!line.startsWith(" "))-contextBefore),range=(start,count)=>`${start+dropped-(count===dropped?1:0)},${count-dropped}`;
return[`@@ -${range(hunk.oldStart,hunk.oldLines)} +${range(hunk.newStart,hunk.newLines)} @@`,...hunk.lines.slice(dropped)]}function quoted(name){return/[\s"\\]/.test(name)?JSON.stringify(name):name}function apply(text,patch){
let result=patch?.hunks.length?applyPatch(text,patch,{autoConvertLineEndings:!1}):!1;return result===!1?void 0:result}function parseHunks(fileDiff){try{return parsePatch(fileDiff.slice(Math.max(0,fileDiff.
search(/^@@ /m))))[0]}catch{return}}function applyDiff(text,fileDiff){return apply(text,parseHunks(fileDiff))}function revertDiff(text,fileDiff){let patch=parseHunks(fileDiff);return apply(text,patch&&
reversePatch(patch))}function patchId(diff){return createHash("sha256").update(diff).digest("hex").slice(0,12)}function blobHash(text){let bytes=Buffer.from(text);return createHash("sha1").update(`blo\
b ${bytes.length}\0`).update(bytes).digest("hex")}export{unifiedDiff,applyDiff,revertDiff,patchId,blobHash};
