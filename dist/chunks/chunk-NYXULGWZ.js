import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeChanges}from"./chunk-YHDKK6UW.js";import{CONFIG_PATH}from"./chunk-A4ZVJ7IY.js";import{splitDiff}from"./chunk-2IVUE3CX.js";import{isLockfile}from"./chunk-2TC6IOLK.js";
import{clip,code,list,longestRun,plural,spansOf}from"./chunk-544POMQ6.js";var LIVE_WORD=/@\w|\w@|#\d|\bGH-\d|:\/\/|\bwww\.|(?<!\w):[\w+-]{1,40}:|\b(?:mailto|xmpp):/i,INVISIBLE=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function printable(text){
return text.replace(/\r\n?/g,`
`).replace(INVISIBLE,"\uFFFD")}function inert(spans){let result=[],push=(text,isCode)=>{let last=result.at(-1);last?.code===isCode?last.text+=text:text!==""&&result.push({text,code:isCode})};for(let span of spans){
let text=printable(span.text).replace(/[\n\t]/g," ");if(span.code)push(text,!0);else for(let word of text.split(/( )/)){let stop=LIVE_WORD.test(word)&&/[.,;]$/.test(word)?word.length-1:word.length;push(
word.slice(0,stop),LIVE_WORD.test(word)),push(word.slice(stop),!1)}}return result}function entities(text,pattern){return text.replace(pattern,character=>`&#${character.charCodeAt(0)};`)}function markdownOf(spans){
return inert(spans).map(span=>span.code?span.text.includes("|")?`<code>${entities(span.text,/[!-/:-@[-`{-~]/g)}</code>`:code(span.text):span.text.replace(/[\\`*_[\]<>&~|#$]/g,"\\$&")).join("").trim().
replace(/^[-+=:]/,"\\$&").replace(/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function inline(prose){return markdownOf(spansOf(prose))}function fenced(text,language=""){let fence="`".repeat(Math.max(3,longestRun(text,"`")+1));return`${fence}${language.replace(/[^\w-]/g,"")}
${printable(text).replace(/\n$/,"")}
${fence}`}function details(summary,body){return`<details><summary>${inert(spansOf(summary)).map(span=>{let text=entities(span.text,/[&<>]/g);return span.code?`<code>${text}</code>`:text}).join("")}</s\
ummary>

${body}

</details>`}function link(label,url){if(!url||!/^https?:\/\//.test(url))return inline(label);let address=url.replace(/[^\x21-\x7e]|[()<>\\|`"[\]]/gu,character=>[...Buffer.from(character)].map(byte=>`%${byte.
toString(16).padStart(2,"0")}`).join(""));return`[${inline(label)}](${address})`}function table(header,rows){return[header,header.map(()=>"---"),...rows].map(cells=>`| ${cells.join(" | ")} |`).join(`
`)}function stackLabel({project,directory,stack}){let place2=project??(directory==="."?null:directory);return stack?.includes("/")?stack:[place2,stack].filter(Boolean).join("/")}function counting(report){
return report.findings.filter(finding=>!finding.waiver&&finding.severity!=="note")}function verdictOf(report){let isPreview=report.command==="preview",run=isPreview?"the preview":report.command?code(`\
pulumi ${report.command}`):"the run";if(report.outcome==="timed-out")return`${run} timed out`;if(report.outcome==="cancelled")return`${run} was cancelled`;if(report.outcome==="failed")return`${run} fa\
iled`;let passes=`${run} ${isPreview?"passes":"passed"}`,findings=counting(report),[worst]=findings;return worst?.severity==="error"?`${passes}, but ${isPreview&&worst.outlook||"something is wrong"}`:
report.unchecked?`${passes}, but its plan could not be checked`:isPreview&&worst?.outlook?`${passes}, but ${worst.outlook}`:`${passes}${worst?`, with ${plural(findings.length,"warning")}`:""}: ${describeChanges(
report.changes)}`}function titleOf(report){let[label,verdict]=[stackLabel(report),verdictOf(report)];return label?`${code(label)}: ${verdict}`:verdict.replace(/^t/,"T")}function iconOf(report){return report.
conclusion==="failure"?"\u274C":report.outcome!=="passed"||report.unchecked||counting(report).length>0?"\u26A0\uFE0F":"\u2705"}function place({path,line}){return`${path}:${line}`}var VERIFICATION={passes:{
icon:"\u2705",label:"Verified"},progresses:{icon:"\u27A1\uFE0F",label:"Gets further"},inconclusive:{icon:"\u2754",label:"Inconclusive"},"not-run":{icon:"\u2754",label:"Not verified"}},REVIEW_WARNING="\
It could do harm that a preview cannot show, so it is never applied for you.";function readableDiff(patch){let lockfiles=patch.files.map(file=>file.path).filter(isLockfile);return{diff:splitDiff(patch.
diff).filter(({path})=>!lockfiles.includes(path)).map(part=>part.diff).join(""),lockfiles:lockfiles.length>0?`The patch file also updates ${list(lockfiles.map(code))}.`:void 0}}function isCured(report,index){
return report.patch?.verification==="passes"&&report.patch.fixes.includes(index)}function hasVersions(rows){return rows.some(row=>row.declared||row.locked||row.installed)}function versionCells(rows){let source=text=>text.
includes(" ")?text:code(text),version=cell=>cell?`${code(cell.version)} (${source(cell.source)})`:"",body=rows.map(row=>[row.name,version(row.declared),version(row.locked),version(row.installed),row.note??
""]),used=(_,column)=>body.some(cells=>cells[column]);return[["Part","Declared","Locked","Pulumi runs","Note"],...body].map(cells=>cells.filter(used))}function waiverOf({waiver}){return waiver?`${waiver.
kind==="ignored"?"Ignored by your team's settings":"Accepted"}: ${waiver.reason}`:void 0}var COMMENT_BYTES=58e3,MAX_PROSE=2e3,MAX_SNIPPET=3e3;function blocks(...parts){return parts.filter(Boolean).join(`

`)}function paragraph(prose){return inline(clip(prose,MAX_PROSE))}function fitting(layouts,maxBytes){let text="";for(let layout of layouts)if(text=layout(),Buffer.byteLength(text)<=maxBytes)break;return text}
function locationLink(location,commit,{repositoryUrl}){let segments=location.path.split("/"),linkable=repositoryUrl&&commit&&!segments.some(segment=>segment===""||segment===".."),path=segments.map(segment=>encodeURIComponent(
Buffer.from(segment).toString())).join("/");return link(code(clip(place(location),300)),linkable?`${repositoryUrl}/blob/${commit}/${path}#L${location.line}`:void 0)}function headlineOf(finding,commit,options){
let icon=finding.waiver?"\u2611\uFE0F ":{error:"",warning:"\u26A0\uFE0F ",note:"\u2139\uFE0F "}[finding.severity],at=finding.location?` at ${locationLink(finding.location,commit,options)}`:"";return`${icon}\
<strong>${inline(clip(finding.headline,300))}</strong>${at}`}function adviceList(steps){let items=steps.slice(0,10).map(step=>blocks(paragraph(step.text),step.code&&fenced(clip(step.code,MAX_SNIPPET),
step.language??"sh")));return items.length===1?items.join(""):items.map(item=>`- ${item.replaceAll(`
`,`
  `)}`).join(`
`)}function causeOf(finding){let waiver=waiverOf(finding);return blocks(paragraph(finding.cause),waiver&&`> ${paragraph(waiver)}`)}function evidenceOf(finding){let links=finding.links.map(url=>link(code(
url.replace(/^https?:\/\/(?:github\.com\/)?/,"")),url)),items=[...finding.facts.slice(0,20).map(paragraph),...finding.fingerprints.length>0&&finding.subjects.length>0?[paragraph(`To ignore it in ${code(
CONFIG_PATH)}, its subjects are ${list(finding.subjects.map(code),10)}.`)]:[],...links.length>0?[`Read more: ${links.join(", ")}`]:[]],body=blocks(finding.excerpt&&fenced(finding.excerpt,"text"),items.
map(item=>`- ${item}`).join(`
`));return body&&details("Evidence",body)}function patchOf(patch,options,maxDiffBytes){let{icon,label}=VERIFICATION[patch.verification],{diff,lockfiles}=readableDiff(patch),applicable=patch.verification===
"passes"&&patch.safety==="safe"&&!patch.files.some(({path})=>path.startsWith(".github/")),notes=[lockfiles,options.fixCommand&&applicable&&`To commit it to this branch, comment ${code(`/doctor fix ${patch.
id}`)}.`];return blocks(`**Patch:** ${paragraph(patch.titles.join(" "))}`,`${icon} **${label}:** ${paragraph(patch.detail)}`,patch.safety==="review"&&`\u26A0\uFE0F **Review this patch.** ${REVIEW_WARNING}`,
Buffer.byteLength(diff)<=maxDiffBytes?fenced(diff,"diff"):"The diff is too long for a comment. It is in the file that the `patch-path` output names.",paragraph(notes.filter(Boolean).join(" ")))}function planSection({
plan,changes},rows){if(!plan||plan.entries.length===0||rows===0)return"";let shown=plan.entries.slice(0,rows),hidden=plan.entries.length-shown.length+plan.omitted,columns=shown.some(entry=>entry.why)?
4:3,cells=shown.map(({op,name,type,why})=>[op==="delete"||op==="replace"?`**${op}**`:inline(op),...[code(clip(name,200)),code(clip(type,200)),clip(why??"",400)].map(inline)]),counted=describeChanges(changes);
return details(`${plan.complete?"Plan":"Partial plan"}${counted==="no changes"?"":`: ${counted}`}`,blocks(table(["Step","Resource","Type","Why"].slice(0,columns),cells.map(row=>row.slice(0,columns))),
hidden>0&&`And ${plural(hidden,"more step")}.`))}function versionTable({versions}){let[header=[],...rows]=versionCells(versions).map(cells=>cells.map(cell=>inline(clip(cell,400))));return table(header,
rows)}function footer(parts,commit,{runUrl}){return`<sub>${["Preview Doctor",...[...parts.map(inline),commit&&`commit ${inline(code(commit.slice(0,7)))}`,runUrl&&link("workflow run",runUrl)]].filter(Boolean).
join(" \xB7 ")}</sub>`}export{printable,inline,fenced,details,link,table,stackLabel,counting,verdictOf,titleOf,iconOf,place,VERIFICATION,REVIEW_WARNING,readableDiff,isCured,hasVersions,versionCells,waiverOf,COMMENT_BYTES,blocks,
paragraph,fitting,locationLink,headlineOf,adviceList,causeOf,evidenceOf,patchOf,planSection,versionTable,footer};
