import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{COMMENT_BYTES,adviceList,blocks,causeOf,details,evidenceOf,fenced,fitting,footer,hasVersions,headlineOf,iconOf,inline,isCured,locationLink,paragraph,patchOf,planSection,titleOf,versionTable}from"./chunk-NYXULGWZ.js";
import{clip,plural}from"./chunk-544POMQ6.js";var DETAILS=[{findings:10,headlines:100,planRows:200,diffBytes:4e4,folds:!0},{findings:5,headlines:50,planRows:30,diffBytes:4e4,folds:!0},{findings:3,headlines:30,planRows:10,diffBytes:1e4,folds:!1},{
findings:1,headlines:10,planRows:0,diffBytes:2e3,folds:!1},{findings:0,headlines:5,planRows:0,diffBytes:0,folds:!1}];function renderComment(report,options={}){let rules=[...new Set(report.findings.map(
finding=>finding.rule))].slice(0,5),layout=detail=>()=>blocks(`### ${iconOf(report)} ${inline(clip(titleOf(report),400))}`,renderBody(report,options,detail),footer(rules,report.commit,options));return`${fitting(
DETAILS.map(layout),options.maxBytes??COMMENT_BYTES)}
`}function renderBody(report,options,detail){let{findings,patch}=report,told=findings.slice(0,detail.findings),listed=findings.slice(detail.findings,detail.findings+detail.headlines),left=findings.length-
told.length-listed.length,versionsShown=told.some(finding=>finding.showVersions&&!finding.waiver)&&hasVersions(report.versions),lastFixed=Math.min(Math.max(...patch?.fixes??[],0),told.length-1),patchText=patch&&
patchOf(patch,options,detail.diffBytes),sections=told.map((finding,index)=>{let cured=isCured(report,index),folded=cured?[...finding.otherFixes,...finding.steps]:finding.otherFixes;return blocks(headlineOf(
finding,report.commit,options),causeOf(finding),versionsShown&&finding===told.find(({showVersions,waiver})=>showVersions&&!waiver)&&versionTable(report),!cured&&!finding.waiver&&adviceList(finding.steps),
index===lastFixed&&patchText,detail.folds&&evidenceOf(finding),detail.folds&&folded.length>0&&details("Other ways to fix it",adviceList(folded)))}),unexplained=unexplainedOf(report,options,Math.max(1,
Math.min(detail.findings,5))),unexplainedFirst=!findings.some(finding=>finding.severity==="error")||report.outcome==="timed-out";return blocks(report.unchecked&&paragraph(report.unchecked),unexplainedFirst&&
unexplained,sections.join(`

---

`),listed.map(finding=>`- ${headlineOf(finding,report.commit,options)}`).join(`
`),left>0&&`The JSON report has ${plural(left,"more finding")}.`,told.length===0&&patchText,!unexplainedFirst&&unexplained,planSection(report,detail.planRows),detail.folds&&!versionsShown&&hasVersions(
report.versions)&&details("Versions",versionTable(report)),...report.notices.slice(0,Math.max(1,detail.findings)).map(notice=>`> \u26A0\uFE0F ${paragraph(notice)}`))}function unexplainedOf({unexplained,
commit,outcome},options,most){let lead=outcome==="timed-out"||outcome==="cancelled"?"**Stopped**":"**Unexplained:** no rule knows this error",shown=unexplained.slice(0,most).map(({message,location},index)=>{
let at=location?`at ${locationLink(location,commit,options)}`:"";return blocks(index===0?`${lead} ${at}`.trim():at&&`And ${at}:`,fenced(clip(message,4e3),"text"))});return blocks(...shown,unexplained.
length>most&&`The job's log has ${plural(unexplained.length-most,"more error")}.`)}function renderFinding(finding){return blocks(headlineOf({...finding,location:null},null,{}),causeOf(finding),`<sub>${inline(
finding.rule)}</sub>`)}export{DETAILS,renderComment,renderBody,renderFinding};
