import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function splitDiff(diff){return diff.split(/(?<=\n)(?=diff --git )/).filter(Boolean).map(part=>({path:pathOf(part),diff:part}))}function pathOf(part){let name=/\n\+\+\+ ([^\n]*)/.exec(part)?.[1]??"";try{
let path=name.startsWith('"')?JSON.parse(name):name;return path.startsWith("b/")?path.slice(2):""}catch{return""}}export{splitDiff};
