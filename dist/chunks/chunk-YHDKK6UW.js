import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{STACK_TYPE}from"./chunk-LMPGAZJJ.js";import{code,list,plural}from"./chunk-544POMQ6.js";var MAX_ENTRIES=500,ORDER=["delete","replace","create","import","update"];function planOf(plan){let steps=ORDER.flatMap(op=>plan.steps.filter(step=>step.op===op&&step.type!==STACK_TYPE));return{entries:steps.
slice(0,MAX_ENTRIES).map(step=>({op:step.op,type:step.type,name:step.name,why:why(step)})),omitted:Math.max(0,steps.length-MAX_ENTRIES),complete:plan.complete}}function why({op,diffs,replaceKeys,deleteBeforeReplace,
old}){let changes=keys2=>`${list(keys2.map(code),4)} ${keys2.length===1?"changes":"change"}`;if(op==="delete")return old?.retainOnDelete?"leaves the state only: it is retained":null;if(op==="update")return diffs.
length>0?changes(diffs):null;if(op!=="replace")return null;let keys=replaceKeys.length>0?replaceKeys:diffs,reason=keys.length>0?changes(keys):"Pulumi names no property";return deleteBeforeReplace?`${reason}\
; it is deleted first`:reason}function describeChanges(changes){return ORDER.filter(op=>changes[op]).map(op=>plural(changes[op]??0,op)).join(", ")||"no changes"}function isDestructive(step){return step.
op==="delete"||step.op==="replace"}export{planOf,describeChanges,isDestructive};
