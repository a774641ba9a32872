import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{appraise,bumpsIn,checkArguments,createRunReader,describe,flagValue,gatherEvidence,runPreview,variablesOf,versionRows,versionsAt,withAcceptance}from"./chunk-P53LY5SG.js";import{createRedactor,
redactDeep,secretsIn}from"./chunk-U4VTE62Q.js";import{openSite}from"./chunk-2YN2GB53.js";import{REVIEW_WARNING,VERIFICATION,hasVersions,iconOf,isCured,place,printable,readableDiff,titleOf,
versionCells,waiverOf}from"./chunk-NYXULGWZ.js";import{describeChanges}from"./chunk-YHDKK6UW.js";import{RULES}from"./chunk-ANKLH7TH.js";import{SECRET_VALUE}from"./chunk-Z5GHLNDC.js";
import{stackFilePath}from"./chunk-SYI3UMYR.js";import{git}from"./chunk-LSP2YIO6.js";import{messageOf}from"./chunk-PSGZEDVK.js";import{isObject,valueAt}from"./chunk-TDENLUWD.js";
import{runProcess}from"./chunk-GUWS6TBL.js";import{findExecutable}from"./chunk-Z2MAGHBV.js";import{readText}from"./chunk-XUKZQXOM.js";import{known,knownValue,unknown}from"./chunk-PBUBLRJF.js";
import{code,plural,spansOf}from"./chunk-544POMQ6.js";import{once}from"node:events";var DEPENDENCY_FILE=/(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|go\.mod|pom\.xml)$|\.(?:lock|toml|txt|in|props|[a-z]{2}proj|gradle|gradle\.kts)$/,MAX_DEPENDENCY_FILES=200;async function readChange(site,listed){
let files=listed?.known?known(await fromList(site,listed.value),listed.source):fromGit(site);if(!files.known)return listed&&!listed.known?listed:files;let manifests=files.value.filter(({path})=>DEPENDENCY_FILE.
test(path)).slice(0,MAX_DEPENDENCY_FILES),bumps=await Promise.all(manifests.map(({path,before})=>{let after=site.files.read(path);return before&&after?bumpsIn(path,before,after):[]}));return known({files:files.
value,bumps:bumps.flat()},files.source)}async function fromList(site,listed){let{revertDiff}=await import("./diff-ECA3U3ZA.js");return listed.map(({path,status,patch})=>({path,get before(){return status===
"added"?"":patch===void 0?void 0:revertDiff(site.files.read(path)??"",`${patch}
`)}}))}function fromGit({root,env}){let branch=`origin/${env.GITHUB_BASE_REF||"HEAD"}`,mergeBase=git(root,"merge-base","HEAD",branch)?.trim();if(!mergeBase&&env.GITHUB_ACTIONS)return unknown(`the chec\
kout does not have ${branch}`);let base=mergeBase??"HEAD",listing=git(root,"-c","diff.autoRefreshIndex=false","diff","--name-status","--no-renames","-z",base,"--");if(listing===void 0)return unknown("\
git has no commit to compare with");let files=[...listing.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([,status,path=""])=>({path,get before(){return status==="A"?"":git(root,"show",`${base}:${path}`)}}));return known(
files,`git diff ${mergeBase?branch:"HEAD"}`)}import{open}from"node:fs/promises";var SOURCE="`pulumi` on PATH",CHUNK=1024*1024,SEARCHED_CHUNKS=16,STAMP="common/version.Version=",VERSION=/^v?(\d+\.\d+\.\d+[\w.+-]*)/;async function cliVersionFromBinary(env,cwd){let path=findExecutable(
"pulumi",env,cwd);if(!path)return unknown("`pulumi` is not on PATH");let version=await stampIn(path).catch(()=>{});return version?known(version,SOURCE):unknown("the CLI's file does not name its versio\
n")}async function stampIn(path){let file=await open(path);try{let{size}=await file.stat(),buffer=Buffer.alloc(CHUNK+256);for(let chunk=1;chunk<=SEARCHED_CHUNKS&&(chunk-1)*CHUNK<size;chunk++){let{bytesRead}=await file.
read(buffer,0,buffer.length,Math.max(0,size-chunk*CHUNK)),at=buffer.subarray(0,bytesRead).indexOf(STAMP),start=at+STAMP.length;if(at!==-1&&at<CHUNK)return VERSION.exec(buffer.toString("latin1",start,start+
100))?.[1]}return}finally{await file.close()}}async function cliVersion(env,cwd){let stamped=await cliVersionFromBinary(env,cwd);if(stamped.known)return stamped;let options={cwd,env:{...env,PULUMI_SKIP_UPDATE_CHECK:"\
true"},timeoutMs:1e4},{stdout,ended}=await runProcess("pulumi",["version"],options),version=VERSION.exec(stdout.trim())?.[1];return version?known(version,SOURCE):ended==="not-started"?stamped:unknown(
"`pulumi version` gave no version")}import{homedir}from"node:os";import{delimiter,join,resolve}from"node:path";var MAX_STATE_SECRETS=5e3;function ambientSecrets({env,cwd,files},job){let read=path=>path&&readText(resolve(cwd,path))||"",home=env.HOME??homedir(),documents=[...(env.KUBECONFIG??join(home,".kube","c\
onfig")).split(delimiter),env.GOOGLE_APPLICATION_CREDENTIALS,env.AWS_SHARED_CREDENTIALS_FILE,join(env.PULUMI_HOME??join(home,".pulumi"),"credentials.json")],bare=[env.PULUMI_CONFIG_PASSPHRASE_FILE,env.
AWS_WEB_IDENTITY_TOKEN_FILE,env.ARM_OIDC_TOKEN_FILE_PATH],mapped=[...(files.read(knownValue(job)?.workflow??"")??"").matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];return[...documents.
map(read).flatMap(secretsIn),...bare.map(read),...mapped.map(([,name=""])=>env[name]??"")]}async function stackSecrets(site,run,args){let{stack}=run;if(!site.project.known||stack===void 0||run.outcome===
"cancelled"||run.messages.length===0)return[];let ask=async(...words)=>{let options={cwd:site.cwd,env:{...site.env,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:6e4};return(await runProcess("pulumi",[...words,
"--show-secrets","--non-interactive",`--stack=${stack}`],options)).stdout},file=flagValue(args,"--config-file"),settings=file?readText(resolve(site.cwd,file)):site.files.read(stackFilePath(site.project.
value,stack)),[config,state]=await Promise.all([/secure["']?:|^environment:/m.test(settings??"")?ask("config","--json",...file?[`--config-file=${file}`]:[]):"",mayHoldSecrets(run)?ask("stack","export"):
""]);return[...inConfig(config),...inState(state)]}function mayHoldSecrets({plan}){if(!plan.known)return!1;let isSecret=step=>leaves([step.old?.inputs??null,step.old?.outputs??null]).includes(SECRET_VALUE);
return!plan.value.complete||plan.value.steps.some(isSecret)}function parsed(json){try{return JSON.parse(json)}catch{return null}}function inConfig(json){let config=parsed(json);return Object.values(isObject(
config)?config:{}).filter(entry=>valueAt(entry,"secret")).flatMap(entry=>leaves(valueAt(entry,"objectValue")??valueAt(entry,"value")??null))}function inState(json){let values=json.split(`
`).flatMap(line=>/^\s{0,400}"plaintext": (".*"),?$/.exec(line)?.[1]??[]).flatMap(quoted=>leaves(parsed(String(parsed(quoted))))).map(value=>{let decoded=/^[A-Za-z0-9+/]+={0,2}$/.test(value)?Buffer.from(
value,"base64").toString("latin1"):"";return/^[\x20-\x7e\n]+$/.test(decoded)?decoded.trim():value}),isCredential=value=>/^\S{8,512}$/.test(value)&&/[^a-z./:_-]/.test(value)&&!value.includes("://");return[
...new Set(values.flatMap(value=>isCredential(value)?value:secretsIn(value)))].slice(0,MAX_STATE_SECRETS)}function leaves(value){return Array.isArray(value)?value.flatMap(leaves):isObject(value)?Object.
values(value).flatMap(leaves):[String(value)]}function conclude(report){let{outcome,failOn}=report;if(outcome==="cancelled")return"failure";if(failOn==="never")return"success";if(outcome!=="passed")return"failure";if(failOn==="preview")return"suc\
cess";let failing=failOn==="warning"?["error","warning"]:["error"];return report.findings.some(({severity,waiver})=>!waiver&&failing.includes(severity))||report.unchecked?"failure":"success"}function bothEnds(length){let half=length/2,head="",tail="",cut=!1;return{add(chunk){let room=half-head.length;head+=chunk.slice(0,room),tail+=chunk.slice(room),!(tail.length<=2*half)&&(tail=tail.slice(
-half),cut=!0)},text(){if(!cut&&tail.length<=half)return head+tail;let end=tail.slice(-half);return`${head.slice(0,head.lastIndexOf(`
`)+1)}\u2026
${end.slice(end.indexOf(`
`)+1||end.length)}`}}}function redactingStream(redactor,write){let held="",release=length=>{length>0&&write(redactor.text(held.slice(0,length))),held=held.slice(length)};return{write(chunk){held+=chunk;let key=held.lastIndexOf(
"-----BEGIN "),inKey=key!==-1&&!held.includes("-----END ",key)&&held.length-key<262144;if(release(held.lastIndexOf(`
`,inKey?key:held.length)+1),held.length<262144)return;let space=held.lastIndexOf(" ",held.length-1024);release(space>0?space:held.length-1024)},end:()=>release(held.length)}}var DEFAULT_VERIFY_TIMEOUT_MS=10*6e4,KEPT_STDOUT=4e5;async function preview(request){let{args,env}=request;checkArguments(args);let before=openSite(request.cwd,env),redactor=redactorFor(before,request),
stdout=bothEnds(KEPT_STDOUT),[{run:previewed,secrets,mishap},stamped]=await Promise.all([previewLive(before,request,redactor,stdout.add),cliVersionFromBinary(env,before.cwd)]),site=openSite(request.cwd,
env,before.root),named=flagValue(args,"--stack","-s")??request.stack,run={...previewed,stack:named??previewed.stack};redactor.add(...secrets,...await stackSecrets(site,run,args)),request.onStdout?.(redactor.
text(stdout.text()));let cli=stamped.known||run.outcome!=="failed"?stamped:await cliVersion(env,site.cwd),sources=sourcesFor(site,request,{cli,mayRunTools:!0,variables:variablesOf(env,redactor)}),panel=panelFor(
request,run.stack,redactor),diagnosed=await diagnosis(await gatherEvidence(run,site,sources),site,request,panel,{expectsEvents:!0,mishap}),skipped=whyNotVerify(request,run,diagnosed.wanted),proposed=await withProposal(
diagnosed,skipped??"no second preview has finished.");if(skipped||!proposed.patch)return proposed;await request.onDiagnosis?.(proposed);let{prove}=await import("./prove-OSND4H75.js"),progress=text=>request.
progress(redactor.text(text)),timeoutMs=request.verifyTimeoutMs??DEFAULT_VERIFY_TIMEOUT_MS;try{let terms={stack:named,args,timeoutMs,signal:request.signal,progress};return redactDeep(await prove({...diagnosed,
sources},terms),redactor)}catch(error){return withProposal(diagnosed,`verification crashed with ${code(messageOf(error))}.`)}}async function explain(request){let reader=createRunReader();for await(let chunk of request.
log?.setEncoding("utf8")??[])reader.log(chunk);request.events&&reader.events("");for await(let chunk of request.events?.setEncoding("utf8")??[])reader.events(chunk);let{run,secrets}=reader.finish({exitCode:request.
exitCode}),site=siteOfRecord(openSite(request.cwd,request.env),run),redactor=redactorFor(site,request);redactor.add(...secrets);let sources=sourcesFor(site,request,{cli:run.cliVersion?known(run.cliVersion,
"the log"):unknown("the log does not name it"),mayRunTools:!1,variables:unknown("the command ran elsewhere")}),evidence=await gatherEvidence({...run,stack:request.stack??run.stack},site,sources);return reportOn(
evidence,site,request,redactor,request.events!==void 0)}async function reportOn(evidence,site,request,redactor,expectsEvents){let panel=panelFor(request,evidence.run.stack,redactor);return withProposal(
await diagnosis(evidence,site,request,panel,{expectsEvents}),"`explain` runs nothing; `preview` tests its patches.")}async function versions(cwd,env){let site=openSite(cwd,env),rows=versionRows(await versionsAt(
site,await cliVersion(env,site.cwd),!0));return{rows:redactDeep(rows,createRedactor(env)),project:site.project}}function redactorFor(site,request){return createRedactor(site.env,[...request.secrets??[],
...ambientSecrets(site,request.job)])}function panelFor({rules=RULES,config},stack,redactor){return{rules,config,stack,redactor}}function sourcesFor(site,request,given){let change,read=async()=>readChange(
site,await request.changedFiles?.());return{...given,job:request.job,change:()=>change??=read()}}function siteOfRecord(site,run){return!site.project.known||run.project===void 0||run.project===site.project.
value.name?site:{...site,project:unknown(`the log is of the project ${code(run.project)}, and not of the one here`)}}async function previewLive(site,request,redactor,keep){let{output,stack,args,timeoutMs,
signal}=request,write=text=>{output.write(text)},streams={stdout:redactingStream(redactor,write),stderr:redactingStream(redactor,write)},result=await runPreview({cwd:site.cwd,env:site.env,stack,args,timeoutMs,
signal,onOutput(text,stream){streams[stream].write(text),stream==="stdout"&&keep(text)},drained:()=>output.writableNeedDrain?once(output,"drain").catch(()=>{}):void 0});return streams.stdout.end(),streams.
stderr.end(),result}async function diagnosis(evidence,site,request,panel,circumstances){let appraisal=appraise(evidence,panel,circumstances),described=await describe(appraisal,panel),fingerprints=described.
findings.flatMap(finding=>finding.fingerprints),accepted=fingerprints.length>0?await request.accepted?.(fingerprints):void 0,findings=accepted?withAcceptance(described.findings,accepted):described.findings,
{failOn}=request,report={...described,commit:request.commit??git(site.root,"rev-parse","--verify","HEAD")?.trim()??null,conclusion:conclude({...described,findings,failOn}),failOn,findings,notices:[...request.
notices??[],...described.notices]},open2=[...appraisal.causes.entries()].filter(([index])=>!findings[index]?.waiver),wanted=open2.filter(([,cause])=>cause.severity===open2[0]?.[1].severity&&cause.diagnosis.
remedies?.length);return{report,appraisal,wanted:new Map(wanted),site,panel}}function whyNotVerify({verify},run,wanted){return verify?run.outcome!=="passed"&&run.outcome!=="failed"?"the preview did no\
t finish.":[...wanted.values()].every(cause=>cause.severity==="note")&&verify!=="always"?"a note is not worth two more previews; `preview-doctor fix` runs them.":void 0:"verification is switched off."}
async function withProposal(diagnosed,why){let{report,wanted,panel}=diagnosed;if(wanted.size===0)return redactDeep(report,panel.redactor);let{offerUnproved}=await import("./offer-PFIDINSM.js");return redactDeep(
await offerUnproved(diagnosed,why),panel.redactor)}var CODES={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36},WIDTH=100,MAX_FINDINGS=20,MAX_PLAN_ROWS=15,SEVERITY_STYLES={error:"red",warning:"yellow",note:"cyan"};function painter(colour){return(style,text)=>colour?
`\x1B[${CODES[style]}m${text}\x1B[0m`:text}function renderTerminal(report,colour){let paint=painter(colour),hidden=report.findings.length-MAX_FINDINGS;return`${[paint("bold",`${iconOf(report)} ${printable(
titleOf(report))}`),report.unchecked&&wrapped(report.unchecked,""),...report.findings.slice(0,MAX_FINDINGS).map((finding,index)=>findingText(finding,isCured(report,index),paint)),hidden>0&&`And ${plural(
hidden,"more finding")}: see --format json.`,...report.unexplained.map(({message,location})=>{let label=report.outcome==="failed"||report.outcome==="passed"?"unexplained":"stopped";return`${paint("red",
label)}${location?` at ${printable(place(location))}`:""}:
${indented(message,"  | ")}`}),report.findings.some(finding=>finding.showVersions)&&hasVersions(report.versions)&&renderVersions(report.versions,colour),planText(report,paint),report.patch&&patchText(
report.patch,paint),...report.notices.map(notice=>wrapped(`note: ${notice}`,""))].filter(Boolean).join(`

`)}
`}function indented(text,prefix){return printable(text).replace(/^/gm,prefix)}function wrapped(prose,first,rest=first){let text=spansOf(printable(prose).replaceAll(`
`," ")).map(span=>span.code?`\`${span.text.replaceAll(" ","\0")}\``:span.text).join(""),lines=[];for(let word of text.split(" ")){let last=lines.at(-1);last!==void 0&&last.length+word.length<WIDTH?lines[lines.
length-1]=`${last} ${word}`:lines.push((last===void 0?first:rest)+word)}return lines.join(`
`).replaceAll("\0"," ")}function findingText(finding,cured,paint){let advice=label=>step=>[wrapped(step.text,`  ${label}: `," ".repeat(label.length+4)),step.code&&paint("cyan",indented(step.code," ".repeat(
10)))].filter(Boolean).join(`
`),waiver=waiverOf(finding);return[`${paint(SEVERITY_STYLES[finding.severity],`${finding.severity}[${printable(finding.rule)}]`)}: ${paint("bold",printable(finding.headline))}`,finding.location&&`  --\
> ${printable(place(finding.location))}`,wrapped(finding.cause,"  "),waiver&&wrapped(waiver,"  "),finding.excerpt&&paint("dim",indented(finding.excerpt,"  | ")),...finding.facts.map(fact=>wrapped(fact,
"  - ","    ")),...waiver||cured?[]:finding.steps.map(advice("help")),...finding.otherFixes.map(advice("or"))].filter(Boolean).join(`
`)}function planText({plan,changes},paint){if(!plan?.complete||plan.entries.length===0)return"";let shown=plan.entries.slice(0,MAX_PLAN_ROWS),hidden=plan.entries.length-shown.length+plan.omitted,rows=shown.
map(({op,type,name,why})=>{let row=printable(`  ${op.padEnd(7)} ${type} ${name}${why?` (${why})`:""}`);return op==="delete"||op==="replace"?paint("red",row):row});return[`Plan: ${describeChanges(changes)}`,
...rows,...hidden>0?[`  and ${hidden} more`]:[]].join(`
`)}function patchText(patch,paint){let{icon,label}=VERIFICATION[patch.verification],{diff,lockfiles}=readableDiff(patch),lines=printable(diff).replace(/\n$/,"").split(`
`);return[wrapped(`${icon} ${label}: ${patch.detail}`,""),patch.safety==="review"&&paint("yellow",wrapped(`Review this patch. ${REVIEW_WARNING}`,"")),wrapped([...patch.titles,lockfiles?.replace("patch\
 file","whole patch")??""].join(" ").trim(),""),`
${lines.map(line=>/^[+-]/.test(line)?paint(line.startsWith("+")?"green":"red",line):line).join(`
`)}`].filter(Boolean).join(`
`)}function renderVersions(versions2,colour){let paint=painter(colour),[header=[],...rows]=versionCells(versions2).map(cells=>cells.map(cell=>printable(cell).replaceAll("`",""))),width=Math.max(...rows.
map(([name=""])=>name.length));return rows.flatMap(([name="",...cells])=>cells.flatMap((cell,column)=>cell?`${paint("dim",(header[column+1]??"").padEnd(11))}  ${cell}`:[]).map((line,index)=>`${paint("\
bold",(index===0?name:"").padEnd(width))}  ${line}`)).join(`
`)}export{preview,explain,versions,renderTerminal,renderVersions};
