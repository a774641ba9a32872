#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{explain,preview,renderTerminal,renderVersions,versions}from"./chunks/chunk-ULIF45XH.js";import{FAIL_ON}from"./chunks/chunk-3GKZIAIK.js";import"./chunks/chunk-P53LY5SG.js";import{parseDuration}from"./chunks/chunk-K7Z4RJYM.js";
import{createRedactor}from"./chunks/chunk-U4VTE62Q.js";import{rootOf}from"./chunks/chunk-2YN2GB53.js";import{renderComment}from"./chunks/chunk-GDV6OORD.js";import{printable,table,versionTable}from"./chunks/chunk-NYXULGWZ.js";
import"./chunks/chunk-YHDKK6UW.js";import{CONFIG_PATH,DEFAULT_CONFIG}from"./chunks/chunk-A4ZVJ7IY.js";import{RULES}from"./chunks/chunk-ANKLH7TH.js";import"./chunks/chunk-Z5GHLNDC.js";import{closest}from"./chunks/chunk-XMXSJIGE.js";
import"./chunks/chunk-SYI3UMYR.js";import"./chunks/chunk-LMPGAZJJ.js";import"./chunks/chunk-VPYH7EPU.js";import"./chunks/chunk-LSP2YIO6.js";import{InputError,messageOf}from"./chunks/chunk-PSGZEDVK.js";import"./chunks/chunk-2IVUE3CX.js";
import"./chunks/chunk-SUXIH3MB.js";import"./chunks/chunk-WYBTYDVY.js";import"./chunks/chunk-2TC6IOLK.js";import"./chunks/chunk-THWR5XHU.js";import"./chunks/chunk-ASJDLT7V.js";import"./chunks/chunk-ZHKDTKF6.js";
import"./chunks/chunk-TDENLUWD.js";import"./chunks/chunk-ZO6UHVKK.js";import"./chunks/chunk-GUWS6TBL.js";import"./chunks/chunk-Z2MAGHBV.js";import{readText}from"./chunks/chunk-XUKZQXOM.js";import"./chunks/chunk-SO35GJ6Q.js";
import{shell}from"./chunks/chunk-UGQA5FHE.js";import{unknown}from"./chunks/chunk-PBUBLRJF.js";import{list}from"./chunks/chunk-544POMQ6.js";import"./chunks/chunk-GAO2ZHCC.js";import"./chunks/chunk-YKILDOJM.js";var version="1.0.0";import{statSync}from"node:fs";import{resolve}from"node:path";import{parseArgs}from"node:util";var FORMATS=["text","json","markdown"],COMMANDS=["preview","explain","fix","versions","rules"],OPTIONS={cwd:{type:"string"},stack:{type:"string",short:"s"},"fail-on":{type:"string"},format:{type:"stri\
ng"},help:{type:"boolean",short:"h"},version:{type:"boolean"},"no-verify":{type:"boolean"},timeout:{type:"string"},"verify-timeout":{type:"string"},events:{type:"string"},"exit-code":{type:"string"}},
ONLY_FOR={"no-verify":["preview"],timeout:["preview","fix"],"verify-timeout":["preview","fix"],events:["explain"],"exit-code":["explain"]};function parseCall(argv){let divide=argv.includes("--")?argv.
indexOf("--"):argv.length,{values,positionals}=parseOptions(argv.slice(0,divide)),askedByWord=positionals[0]==="help",[name,operand,...extra]=positionals.slice(askedByWord?1:0);if(values.version)return{
show:"version"};let asked=askedByWord||values.help===!0;if(name===void 0)return{show:"help",topic:"main",asked};let command=oneOf("The command",name,COMMANDS);if(asked)return{show:"help",topic:command,
asked};let pulumiArgs=argv.slice(divide+1),runsPulumi=command==="preview"||command==="fix",stray=[...command==="explain"||command==="rules"?[]:[operand],...extra,...runsPulumi?[]:pulumiArgs].find(word=>word!==
void 0);if(stray!==void 0)throw new InputError(`\`${command}\` does not take \`${stray}\`.`);let misplaced=Object.keys(values).find(option=>ONLY_FOR[option]?.includes(command)===!1);if(misplaced)throw new InputError(
`\`${command}\` has no --${misplaced}.`);let cwd=resolve(values.cwd??".");if(!statSync(cwd,{throwIfNoEntry:!1})?.isDirectory())throw new InputError(`--cwd: ${cwd} is not a directory.`);let exitCode=values["\
exit-code"];if(exitCode!==void 0&&!/^-?\d{1,10}$/.test(exitCode))throw new InputError(`--exit-code takes a whole number, not \`${exitCode}\`.`);return{command,operand,pulumiArgs,cwd,stack:values.stack,
failOn:oneOf("--fail-on",values["fail-on"]??"error",FAIL_ON),format:oneOf("--format",values.format??"text",FORMATS),verify:!values["no-verify"],timeoutMs:duration("--timeout",values.timeout),verifyTimeoutMs:duration(
"--verify-timeout",values["verify-timeout"]),events:values.events,exitCode:exitCode===void 0?void 0:Number(exitCode)}}function parseOptions(args){try{return parseArgs({args,options:OPTIONS,allowPositionals:!0})}catch(error){
let option=/^Unknown option '(-[^']*)'/.exec(messageOf(error))?.[1];if(!option)throw new InputError(messageOf(error));let meant=closest(option.replace(/^-+/,""),Object.keys(OPTIONS));throw new InputError(
`There is no option ${option}. ${meant?`Did you mean --${meant}?`:"Pulumi's own arguments go after `--`."}`)}}function oneOf(what,value,allowed){let found=allowed.find(candidate=>candidate===value);if(found)
return found;throw new InputError(`${what} must be ${list(allowed,allowed.length,"or")}, not \`${value}\`.`)}function duration(option,value){let milliseconds=value===void 0?void 0:parseDuration(value);
if(value!==void 0&&milliseconds===void 0)throw new InputError(`${option} takes a time such as 90s, 10m or 1h, not \`${value}\`.`);return milliseconds}import{createReadStream,openSync,realpathSync,statSync as statSync2}from"node:fs";import{join,relative}from"node:path";function renderRulePage(rule){let facts=[`**Patch:** ${rule.patch??"none; it gives written steps"}`.replace(/\.?$/,"."),...rule.general?["**General:** any other rule that explains the same message win\
s."]:[],...rule.whenPassing?[`**On a passing run:** its usual severity is \`${rule.whenPassing}\`.`]:[]],links=rule.links.length>0?[`## Upstream

${rule.links.map(url=>`- ${url}`).join(`
`)}`]:[];return`${[`# \`${rule.id}\``,rule.summary.replace(/\.?$/,"."),rule.doc.trim(),facts.map(fact=>`- ${fact}`).join(`
`),...links].join(`

`)}
`}import{Writable}from"node:stream";function hasColour(stream){let{NO_COLOR,FORCE_COLOR,TERM}=process.env;return FORCE_COLOR?FORCE_COLOR!=="0":stream.isTTY===!0&&!NO_COLOR&&TERM!=="dumb"}function inertForRunner(text){return process.env.
GITHUB_ACTIONS?text.replace(/^([^\S\r\n]*:):/gm,"$1\u200B:").replaceAll("##[","##\u200B["):text}function print(text){process.stdout.write(inertForRunner(text))}function printJson(value){process.stdout.
write(`${JSON.stringify(value,null,2).replaceAll("##[","#\\u0023[")}
`)}function printReport(report,format){format==="json"?printJson(report):print(format==="markdown"?renderComment(report):renderTerminal(report,hasColour(process.stdout)))}function tell(text){process.stderr.
write(inertForRunner(`${printable(text)}
`))}function progress(text){let line=inertForRunner(`preview-doctor: ${printable(text)}`);process.stderr.write(hasColour(process.stderr)?`\x1B[2m${line}\x1B[0m
`:`${line}
`)}function liveLog(){return new Writable({decodeStrings:!1,write(text,_encoding,next){process.stderr.write(inertForRunner(text),()=>next())}})}var COMMANDS2={async preview(call){return shown(await runPreview(call,call.verify),call)},async explain(call){let piped=call.operand===void 0&&call.events===void 0;if(piped&&process.stdin.isTTY)throw new InputError(
"`explain` needs a log: a file, `-` for standard input, or --events.");if(call.operand==="-"&&call.events==="-")throw new InputError("Standard input can be the log or the events, not both.");let[log,events]=[
piped?"-":call.operand,call.events].map(openInput);return shown(await explain({...await requestFor(call),log,events,exitCode:call.exitCode}),call)},async fix(call){let report=await runPreview(call,"al\
ways"),code=shown(report,call),{patch}=report;if(patch?.verification!=="passes"||patch.safety!=="safe")return tell(`
Nothing was written: ${whyNoFix(report)}.`),report.outcome==="passed"?code:1;let{writePatch}=await import("./chunks/write-574ZH4OB.js"),written=writePatch(repositoryRoot(call),patch);if(!written.ok)return tell(
`
Nothing was written: ${written.reason}. Run \`preview-doctor fix\` again.`),1;let directory=relative(".",call.cwd),commands=[...directory&&patch.commands.length>0?[shell("cd",directory)]:[],...patch.commands,
"git diff"];return tell(`
Wrote ${list(written.value)}. Run this next, then commit the change:

${commands.map(line=>`  ${line}`).join(`
`)}`),0},async versions({cwd,format}){let{rows,project}=await versions(cwd,process.env);return format==="json"?printJson({schema:1,versions:rows}):print(`${format==="markdown"?versionTable({versions:rows}):
renderVersions(rows,hasColour(process.stdout))}
`),project.known?0:1},async rules({operand,format}){let rule=RULES.find(({id})=>id===operand||id.endsWith(`/${operand}`));if(operand!==void 0&&!rule){let meant=closest(operand,RULES.map(({id})=>id));throw new InputError(
`There is no rule \`${operand}\`. ${meant?`Did you mean \`${meant}\`?`:"`preview-doctor rules` lists them."}`)}let rules=RULES.toSorted((a,b)=>a.id.localeCompare(b.id)),entries=(rule?[rule]:rules).map(
({id,summary,doc,patch,links})=>({id,summary,doc,patch:patch??null,links})),width=Math.max(...rules.map(({id})=>id.length));return format==="json"?printJson(rule?entries[0]:entries):rule?print(renderRulePage(
rule)):format==="markdown"?print(`${table(["Rule","Cause"],rules.map(({id,summary})=>[`\`${id}\``,summary]))}
`):print(rules.map(({id,summary})=>`${id.padEnd(width)}  ${summary}
`).join("")),0}};function repositoryRoot({cwd}){return rootOf(realpathSync(cwd),process.env)}async function requestFor(call){let{cwd,stack,failOn}=call;return{cwd,stack,failOn,env:process.env,config:await configFor(
call),job:unknown("it was not run as the action")}}async function configFor(call){let text=readText(join(repositoryRoot(call),CONFIG_PATH));if(text===void 0)return DEFAULT_CONFIG;let{parseConfig}=await import("./chunks/parse-U3CS6QOE.js");
return parseConfig(text,RULES.map(rule=>rule.id))}async function runPreview(call,verify){let request=await requestFor(call),interruption=new AbortController;for(let signal of["SIGINT","SIGTERM","SIGHU\
P"])process.on(signal,()=>interruption.abort());let{pulumiArgs,timeoutMs,verifyTimeoutMs}=call,args=hasColour(process.stderr)?["--color=always",...pulumiArgs]:pulumiArgs,report=await preview({...request,
args,timeoutMs,verify,verifyTimeoutMs,signal:interruption.signal,output:liveLog(),progress});return call.format==="text"&&tell(""),report}function shown(report,{format}){return printReport(report,format),
report.conclusion==="success"?0:1}function openInput(path){if(path===void 0)return;if(path==="-")return process.stdin;let stats=statSync2(path,{throwIfNoEntry:!1});if(!stats||stats.isDirectory())throw new InputError(
`${path} ${stats?"is a directory, not a log":"does not exist"}.`);try{return createReadStream(path,{fd:openSync(path,"r")})}catch(error){throw new InputError(`${path} cannot be read: ${messageOf(error)}`)}}
function whyNoFix({patch,findings,outcome}){return patch?patch.safety==="review"?"the patch is marked for review. Read it, and apply it yourself if it is right":"the patch is not verified to pass. To \
take it anyway, give `git apply` the `patch.diff` of `--format json`":outcome==="passed"&&findings.length===0?"nothing is wrong":"there is no patch for this"}var SHARED=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,RUNNING=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,EXITS="Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.",HELP={main:`Says why \`pulumi preview\` fa\
iled, or why \`pulumi up\` will, and proves the patch.

Usage: preview-doctor COMMAND [OPTIONS]

Commands:
  preview     Run a preview, and report the cause and a verified patch
  explain     Report on a saved log, --json document or event log; runs nothing
  fix         Run a preview, then write the patch if it is verified and safe
  versions    Show the CLI, runtime and SDK versions, and where each was read
  rules [ID]  List the rules, or explain one

Examples:
  preview-doctor preview --cwd infra --stack dev
  pulumi up --yes 2>&1 | preview-doctor explain -

\`preview-doctor COMMAND --help\` lists a command's options. The report goes to stdout, and
Pulumi's output and progress to stderr.
${EXITS}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${SHARED}
  --no-verify          Offer the patch without previewing again
${RUNNING}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${EXITS}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${SHARED}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${EXITS}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${SHARED}
${RUNNING}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi\
 looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`};async function main(){let call=parseCall(process.argv.slice(2));return"command"in call?COMMANDS2[call.command](call):(call.show==="version"?print(`${version}
`):call.asked?print(`${HELP[call.topic]}
`):tell(HELP.main),call.show==="version"||call.asked?0:2)}for(let stream of[process.stdout,process.stderr])stream.on("error",()=>{});process.exitCode=2;try{process.exitCode=await main()}catch(error){let text=error instanceof
InputError?error.message:`crashed, which is a bug: ${error instanceof Error?error.stack:error}`;tell(`preview-doctor: ${createRedactor(process.env).text(text)}`)}
