import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{parseReport}from"./chunk-3VEQPGIP.js";import"./chunk-D2AJS4L7.js";import{Publisher,annotationsOf}from"./chunk-DI2R42XR.js";import{breakdown,logBreakdown,subjectOf}from"./chunk-SGBAZ55X.js";
import"./chunk-GJX4GQJI.js";import{ALL_STACKS,setOutputs}from"./chunk-XL3FMHDN.js";import"./chunk-54RHIGTB.js";import"./chunk-3GKZIAIK.js";import"./chunk-K7Z4RJYM.js";import{
redactDeep}from"./chunk-U4VTE62Q.js";import{DETAILS,renderBody,renderComment}from"./chunk-GDV6OORD.js";import{COMMENT_BYTES,blocks,counting,details,fitting,footer,iconOf,inline,table,titleOf,
verdictOf}from"./chunk-NYXULGWZ.js";import{describeChanges}from"./chunk-YHDKK6UW.js";import"./chunk-A4ZVJ7IY.js";import"./chunk-LMPGAZJJ.js";import"./chunk-LSP2YIO6.js";import{
InputError}from"./chunk-PSGZEDVK.js";import"./chunk-2IVUE3CX.js";import"./chunk-2TC6IOLK.js";import{stringAt,valueAt}from"./chunk-TDENLUWD.js";import{readText,relativePath}from"./chunk-XUKZQXOM.js";
import{clip,code,list,plural}from"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";import{resolve}from"node:path";function renderStacks(reports,missing,options={}){let sorted=reports.toSorted((a,b)=>rank(a)-rank(b)||label(a).localeCompare(label(b))),troubled=sorted.filter(report=>rank(report)<CLEAN),clean=sorted.
filter(report=>rank(report)>=CLEAN),groups=byCause(troubled),render=({detail,causes,passing,cell})=>{let name=stack=>inline(code(clip(label(stack),Math.max(cell,70)))),row=report=>[iconOf(report),name(
report),inline(clip(resultOf(report),cell)),report.outcome==="passed"?describeChanges(report.changes):""],header=["","Stack","Result","Plan"],rows=[...missing.map(stack=>["\u274C",name(stack),"No repo\
rt: its job did not finish",""]),...troubled.map(row)],cleanRows=clean.slice(0,passing).map(row),cleanTable=blocks(cleanRows.length>0&&table(header,cleanRows),clean.length>passing&&`Not listed: ${plural(
clean.length-passing,"stack")} with a clean preview.`);return blocks(`### ${title(reports,missing)}`,rows.length>0&&table(header,rows),rows.length+clean.length>10?cleanTable&&details(`${plural(clean.length,
"stack")} with a clean preview`,cleanTable):cleanTable,...groups.slice(0,causes).map(group=>causeSection(group,options,detail)),groups.length>causes&&`The jobs' own summaries tell ${plural(groups.length-
causes,"more cause")}.`,footer([],sorted[0]?.commit??null,options))},layouts=[...DETAILS.slice(1,4).map(detail=>({detail,causes:20,passing:256,cell:140})),...[20,10,5,2,0].flatMap(causes=>DETAILS.slice(
3,4).map(detail=>({detail,causes,passing:0,cell:140}))),...[80,40,12].flatMap(cell=>DETAILS.slice(4).map(detail=>({detail,causes:0,passing:0,cell})))];return`${fitting(layouts.map(layout=>()=>render(layout)),
options.maxBytes??COMMENT_BYTES)}
`}var CLEAN=3;function rank(report){return report.conclusion==="failure"?report.outcome==="passed"?1:0:iconOf(report)!=="\u2705"||report.findings.some(finding=>finding.waiver)||report.notices.length>0?
2:report.changes.delete||report.changes.replace?CLEAN:describeChanges(report.changes)==="no changes"?CLEAN+2:CLEAN+1}function label({directory,stack}){return[directory==="."?null:directory,stack].filter(
Boolean).join(": ")||"."}function title(reports,missing){let total=reports.length+missing.length,failing=reports.filter(report=>report.conclusion==="failure").length+missing.length,warned=reports.filter(
report=>iconOf(report)==="\u26A0\uFE0F").length;if(total===0)return"\u2705 This change touches no stack";if(failing>0)return`\u274C ${failing} of ${plural(total,"stack")} ${failing===1?"fails":"fail"}`;
let pass=total===1?"The one stack passes":`All ${total} stacks pass`;return warned>0?`\u26A0\uFE0F ${pass}, ${warned} with warnings`:`\u2705 ${pass}`}function resultOf(report){let[first]=counting(report);
return first&&(report.outcome==="passed"||first.severity==="error")?first.headline:iconOf(report)==="\u2705"?"Passes":verdictOf(report).replace(/^t/,"T")}function byCause(reports){let groups=new Map;for(let report of reports){
let key=JSON.stringify([report.findings.map(({rule,headline,waiver})=>[rule,headline,waiver?.kind]),report.unexplained.map(({message})=>message),[report.patch?.id,report.patch?.verification,report.unchecked,
report.notices]]);groups.get(key)?.push(report)||groups.set(key,[report])}return[...groups.values()]}function causeSection(group,options,detail){let[first]=group,names=list(group.map(report=>code(clip(
label(report),100))));return blocks(`#### ${iconOf(first)} ${inline(names)}`,group.length>1&&`These ${group.length} stacks share one cause. The details are the first one's.`,renderBody(first,options,{
...detail,planRows:group.length>1?0:detail.planRows}))}import{existsSync,readdirSync}from"node:fs";import{join,posix}from"node:path";var MOST_FILES=2e3;function readStoredReports(folder,redactor){let paths=existsSync(folder)?jsonFilesIn(folder):[];if(paths.length>MOST_FILES)throw new InputError(`\`reports\` holds ${paths.length} JS\
ON files, and the limit is ${MOST_FILES}.`);let stored={reports:[],rejected:[]};for(let path of paths.sort())try{stored.reports.push(redacted(parseReport(readText(path)??""),redactor))}catch(error){if(!(error instanceof
InputError))throw error;stored.rejected.push({path:relativePath(folder,path),reason:error.message})}return stored}function jsonFilesIn(folder){return readdirSync(folder,{withFileTypes:!0}).flatMap(entry=>{
let path=join(folder,entry.name);return entry.isDirectory()?jsonFilesIn(path):entry.isFile()&&entry.name.endsWith(".json")?[path]:[]})}function redacted(report,redactor){let result=redactDeep(report,redactor),
{patch}=report;return patch&&redactor.text(patch.diff)!==patch.diff?{...result,patch:null}:result}function parseExpected(json){let invalid=new InputError('`expected` must be the `matrix` of `command: \
discover`, such as `{"include": [{"work-dir": "infra", "stack-name": "prod"}]}`.'),include;try{include=valueAt(JSON.parse(json),"include")}catch{throw invalid}if(!Array.isArray(include))throw invalid;
return include.map(entry=>{let stack=stringAt(entry,"stack-name");if(!stack)throw invalid;return{directory:posix.join(stringAt(entry,"work-dir")??"",".").replace(/\/$/,""),stack}})}function missingFrom(reports,expected){
let unclaimed=new Set(reports),claim=(wanted,same)=>{let report=[...unclaimed].find(({directory,stack})=>directory===wanted.directory&&same(stack??"",wanted.stack));return report!==void 0&&unclaimed.delete(
report)};return expected.filter(wanted=>!claim(wanted,(a,b)=>a===b)).filter(wanted=>!claim(wanted,(a,b)=>a===b.split("/").at(-1)||b===a.split("/").at(-1)))}async function publish(step){let subject=await subjectOf(step),publisher=new Publisher(step,subject);step.payload.workflow_run&&!subject.pull&&step.log.info("No open pull request has this run's commit\
 as its head, so there is none to comment on.");let result;try{result=await merge(step,subject,publisher.lines)}catch(error){let about={scope:ALL_STACKS,title:"The stacks of this commit could not be c\
hecked"};result=breakdown(logBreakdown(step,error),about,subject.commit)}return await setOutputs(step,{conclusion:result.conclusion}),await publisher.publish(result,"final"),result.conclusion==="succe\
ss"}async function merge(step,subject,lines){step.inputs.check();let expected=expectedStacks(step),{reports,rejected}=reportsOf(step,subject);if(!expected&&reports.length===0)return withoutReports(step,
subject,rejected);let missing=missingFrom(reports,expected??[]),failed=reports.filter(report=>report.conclusion==="failure"),doubt=expected||failed.length>0?void 0:doubtOf(step,rejected);missing.length>
0&&step.log.error(`There is no report for ${namesOf(missing)}. Its job failed early, or did not upload \`artifact-path\`.`),failed.length>0&&step.log.error(`The check fails for ${namesOf(failed)}.`),doubt&&
step.log.error(doubt);let fromFork=step.event==="workflow_run"&&subject.fork,lead=doubt?`### \u274C ${inline(doubt)}

`:"",caveat=fromFork?`

<sub>This is what the fork's own run reported. Its author controls that run.</sub>`:"",shown=await lines.atHead(reports),[only]=shown.length===1&&missing.length===0?shown:[],[total,bad]=[reports.length+
missing.length,failed.length+missing.length],tally=bad>0?`The check fails for ${bad} of ${plural(total,"stack")}`:`The check passes for ${plural(total,"stack")}`;return{conclusion:bad>0||doubt?"failur\
e":"success",title:doubt??(only?titleOf(only):tally),scope:ALL_STACKS,reports,annotations:[...new Map(shown.flatMap(annotationsOf).map(each=>[JSON.stringify(each),each])).values()],render(options){let room={
...options,maxBytes:options.maxBytes-Buffer.byteLength(lead+caveat)};return lead+(only?renderComment(only,room):renderStacks(shown,missing,room))+caveat}}}function withoutReports(step,{commit},rejected){
if(step.payload.workflow_run?.conclusion!=="success"||rejected>0)throw new InputError("The run left no valid report in `reports`, so its result is not known.");let title2="The run passed, and stored n\
o report";return step.log.warn(`${title2}. If it previewed a stack, its job does not upload \`artifact-path\`.`),{conclusion:"success",title:title2,scope:ALL_STACKS,reports:[],annotations:[],onlyCorrects:!0,
render:options=>blocks(`### ${title2}`,footer([],commit,options))}}function expectedStacks({inputs,event}){let json=inputs.text("expected");if(json)return parseExpected(json);if(event!=="workflow_run")
throw new InputError("`expected` is empty, so it is not known which stacks should have reported. Set it to the `matrix` of `command: discover`; if it is set so, that job failed.")}function doubtOf({payload},rejected){
let conclusion=payload.workflow_run?.conclusion??"success";return conclusion!=="success"?`The reports pass, but their run ended in ${code(conclusion)}: some may be missing`:rejected>0?"A stored report\
 is not valid":void 0}function reportsOf(step,subject){let folder=step.inputs.text("reports");if(!folder)throw new InputError("`command: publish` needs `reports`: the folder that the artifacts were do\
wnloaded to.");let{reports,rejected}=readStoredReports(resolve(step.workspace,folder),step.redactor);for(let{path,reason}of rejected.slice(0,5))step.log.warn(`${code(path)} is not a report, and is ign\
ored: ${reason}`);let isCurrent=({commit})=>step.event==="workflow_run"||[null,subject.commit,step.sha].includes(commit),stale=reports.filter(report=>!isCurrent(report));return stale.length>0&&step.log.
warn(`The report for ${namesOf(stale)} is of another commit, and is ignored.`),{reports:reports.filter(isCurrent).map(report=>({...report,commit:subject.commit})),rejected:rejected.filter(({path})=>path.
includes("preview-doctor")).length}}function namesOf(stacks){return list(stacks.map(({directory,stack})=>`${code(stack??"?")} in ${code(directory??"?")}`))}export{publish};
