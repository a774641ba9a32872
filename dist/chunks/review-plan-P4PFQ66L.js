import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{headLines,hunksOf,isInOneHunk,suggestionsFor}from"./chunk-C4GXT2YZ.js";import{applyDiff,blobHash}from"./chunk-2IXKHUCD.js";import"./chunk-UG5IRNSB.js";import{renderFinding}from"./chunk-GDV6OORD.js";
import{inline,printable}from"./chunk-NYXULGWZ.js";import"./chunk-YHDKK6UW.js";import"./chunk-A4ZVJ7IY.js";import"./chunk-LMPGAZJJ.js";import{splitDiff}from"./chunk-2IVUE3CX.js";
import"./chunk-2TC6IOLK.js";import{longestRun}from"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";var MOST_COMMENTS=20,MOST_SUGGESTED_CHARACTERS=1e4;function reviewableFindings(report){return report.findings.filter(({location,severity,waiver})=>location&&severity!=="note"&&!waiver)}async function planReview(reports,view){
let plan={drafts:[],fallback:[]},seen=new Set,isNew=(...identity)=>seen.size<seen.add(JSON.stringify(identity)).size,covered=new Set;for(let report of reports){if(plan.drafts.length>=MOST_COMMENTS)break;
let{patch}=report;if(patch&&isNew(patch.id)){let suggestions=await suggest(report,patch,view);plan.drafts.length+suggestions.length<=MOST_COMMENTS&&suggestions.length>0&&(plan.drafts.push(...suggestions),
covered.add(patch.id))}for(let finding of reviewableFindings(report)){let change=view.changes.find(({filename})=>filename===finding.location?.path);if(!change||!isNew(finding.rule,finding.headline,finding.
location))continue;let onFile={path:change.filename,body:renderFinding(finding)};plan.fallback.length<MOST_COMMENTS&&plan.fallback.push(onFile),!(patch&&covered.has(patch.id)&&patch.fixes.includes(report.
findings.indexOf(finding)))&&plan.drafts.length<MOST_COMMENTS&&plan.drafts.push({...onFile,range:await rangeOf(finding,change,view)})}}return plan}async function rangeOf(finding,change,view){let[previewed,
head]=[await view.previewed(change.filename),await view.head(change.filename)],line=previewed&&head?headLines(previewed,head)[(finding.location?.line??0)-1]:void 0,range=line===void 0?void 0:{first:line,
last:line};return range&&isInOneHunk(range,hunksOf(change.patch))?range:void 0}async function suggest(report,patch,view){let parts=[];for(let{path,diff}of splitDiff(patch.diff)){let file=patch.files.find(
candidate=>candidate.path===path),change=view.changes.find(({filename})=>filename===path);if(!file||file.lockfile||!change?.patch)return[];let[previewed,head]=[await view.previewed(path),await view.head(
path)];if(previewed===void 0||head===void 0||blobHash(previewed)!==file.before)return[];let patched=applyDiff(previewed,diff);if(patched===void 0||blobHash(patched)!==file.after)return[];let suggestions=suggestionsFor(
{previewed,patched,head},hunksOf(change.patch));if(!suggestions?.every(({text})=>text===printable(text)&&text.length<=MOST_SUGGESTED_CHARACTERS))return[];parts.push(...suggestions.map(({text,...range})=>({
path,range,text})))}let cause=report.findings[patch.fixes[0]??0];return parts.map(({path,range,text},index)=>{let together=parts.length>1?` Part ${index+1} of ${parts.length}: commit them together, as\
 one batch.`:"",paragraphs=[index===0&&cause&&renderFinding(cause),standingOf(patch)+together,block(text)];return{path,range,body:paragraphs.filter(Boolean).join(`

`)}})}function standingOf(patch){let verdict={passes:"**Verified:** with this patch the preview passes.",progresses:"**Gets further:** this patch cures the error, and another one follows.",inconclusive:"\
**Not verified:** previewing this patch was inconclusive.","not-run":"**Not verified:** this patch was not previewed."}[patch.verification],caution=patch.safety==="review"?" **Review it first:** it co\
uld do harm that a preview cannot show.":"";return`${inline(patch.titles.join(" "))} ${verdict}${caution}`}function block(text){let fence="`".repeat(Math.max(3,longestRun(text,"`")+1));return`${fence}\
suggestion
${text}${text===""||text.endsWith(`
`)?"":`
`}${fence}`}export{planReview};
