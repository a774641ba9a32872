#!/usr/bin/env node
"use strict";require("node:module").enableCompileCache?.();
var oe=Object.create;var U=Object.defineProperty;var ie=Object.getOwnPropertyDescriptor;var ne=Object.getOwnPropertyNames;var se=Object.getPrototypeOf,ae=Object.prototype.hasOwnProperty;var pe=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of ne(t))!ae.call(e,s)&&s!==r&&U(e,s,{get:()=>t[s],enumerable:!(o=ie(t,s))||o.enumerable});return e};var A=(e,t,r)=>(r=e!=null?oe(se(e)):{},pe(t||!e||!e.__esModule?U(r,"default",{value:e,enumerable:!0}):r,e));var v=require("./chunks/chunk-AQD5PNGV.js"),C=require("./chunks/chunk-NNQ7ZPX6.js"),d=require("./chunks/chunk-JQSOWADY.js"),J=require("./chunks/chunk-Z7AD5VI4.js"),K=require("./chunks/chunk-HPDWY6V2.js"),
q=require("./chunks/chunk-V5ZLVYTZ.js"),be=require("./chunks/chunk-SR5YHMDE.js"),Se=require("./chunks/chunk-ZQMI6ROY.js"),Ie=require("./chunks/chunk-JPZ6MTHU.js"),f=require("./chunks/chunk-DPHP3CAZ.js"),
Re=require("./chunks/chunk-SKPHE5LE.js"),je=require("./chunks/chunk-ZO6LQV7S.js"),x=require("./chunks/chunk-7C7QRNWD.js"),k=require("./chunks/chunk-O7ZSZMPF.js"),Pe=require("./chunks/chunk-L7KOZ35B.js"),
Ce=require("./chunks/chunk-OYFJCCBG.js"),Ne=require("./chunks/chunk-JM6YAKKL.js"),Ee=require("./chunks/chunk-7NKKC3CZ.js"),n=require("./chunks/chunk-SFDNYNI4.js"),Me=require("./chunks/chunk-SWO2AP2V.js"),
Ue=require("./chunks/chunk-Y2IHBWMI.js"),Ae=require("./chunks/chunk-DZLUVGGR.js"),De=require("./chunks/chunk-MHL4VLOB.js"),Le=require("./chunks/chunk-W3RFQHQI.js"),z=require("./chunks/chunk-3BNTMSOP.js"),
Ge=require("./chunks/chunk-5AUFU5PH.js"),Q=require("./chunks/chunk-QVLDP7F6.js"),We=require("./chunks/chunk-XU2AL55Y.js"),Be=require("./chunks/chunk-DIY2K4G4.js"),Fe=require("./chunks/chunk-VLBP6QGH.js"),
He=require("./chunks/chunk-VCY22XEG.js"),_e=require("./chunks/chunk-UXLCJUEU.js"),Ye=require("./chunks/chunk-WDXH5EX5.js"),V=require("./chunks/chunk-EBWTCJLU.js"),Je=require("./chunks/chunk-IU6X2LIB.js"),
N=require("./chunks/chunk-Q4ASBJT7.js"),Ke=require("./chunks/chunk-PHKIAKHS.js"),X=require("node:fs"),Z=require("node:path"),ee=require("node:util"),l=require("node:fs"),O=require("node:path"),te=require("node:stream"),
ce="1.0.0",de=["text","json","markdown"],me=["preview","explain","fix","versions","rules"],D={cwd:{type:"string"},stack:{type:"string",short:"s"},"fail-on":{type:"string"},format:{type:"string"},help:{
type:"boolean",short:"h"},version:{type:"boolean"},"no-verify":{type:"boolean"},timeout:{type:"string"},"verify-timeout":{type:"string"},events:{type:"string"},"exit-code":{type:"string"}},le={"no-ver\
ify":["preview"],timeout:["preview","fix"],"verify-timeout":["preview","fix"],events:["explain"],"exit-code":["explain"]};function ue(e){let t=e.includes("--")?e.indexOf("--"):e.length,{values:r,positionals:o}=fe(
e.slice(0,t)),s=o[0]==="help",[c,i,...a]=o.slice(s?1:0);if(r.version)return{show:"version"};let m=s||r.help===!0;if(c===void 0)return{show:"help",topic:"main",asked:m};let p=S("The command",c,me);if(m)
return{show:"help",topic:p,asked:m};let g=e.slice(t+1),re=p==="preview"||p==="fix",E=[...p==="explain"||p==="rules"?[]:[i],...a,...re?[]:g].find(b=>b!==void 0);if(E!==void 0)throw new n.a(`\`${p}\` doe\
s not take \`${E}\`.`);let M=Object.keys(r).find(b=>le[b]?.includes(p)===!1);if(M)throw new n.a(`\`${p}\` has no --${M}.`);let T=(0,Z.resolve)(r.cwd??".");if(!(0,X.statSync)(T,{throwIfNoEntry:!1})?.isDirectory())
throw new n.a(`--cwd: ${T} is not a directory.`);let h=r["exit-code"];if(h!==void 0&&!/^-?\d{1,10}$/.test(h))throw new n.a(`--exit-code takes a whole number, not \`${h}\`.`);return{command:p,operand:i,
pulumiArgs:g,cwd:T,stack:r.stack,failOn:S("--fail-on",r["fail-on"]??"error",K.a),format:S("--format",r.format??"text",de),verify:!r["no-verify"],timeoutMs:L("--timeout",r.timeout),verifyTimeoutMs:L("-\
-verify-timeout",r["verify-timeout"]),events:r.events,exitCode:h===void 0?void 0:Number(h)}}function fe(e){try{return(0,ee.parseArgs)({args:e,options:D,allowPositionals:!0})}catch(t){let r=/^Unknown option '(-[^']*)'/.
exec((0,n.b)(t))?.[1];if(!r)throw new n.a((0,n.b)(t));let o=(0,C.a)(r.replace(/^-+/,""),Object.keys(D));throw new n.a(`There is no option ${r}. ${o?`Did you mean --${o}?`:"Pulumi's own arguments go af\
ter `--`."}`)}}function S(e,t,r){let o=r.find(s=>s===t);if(o)return o;throw new n.a(`${e} must be ${(0,N.e)(r,r.length,"or")}, not \`${t}\`.`)}function L(e,t){let r=t===void 0?void 0:(0,k.c)(t);if(t!==
void 0&&r===void 0)throw new n.a(`${e} takes a time such as 90s, 10m or 1h, not \`${t}\`.`);return r}function we(e){let t=[`**Patch:** ${G(e.patch??"none; it gives written steps")}`];e.general&&t.push(
"**General:** any other rule that explains the same message wins."),e.whenPassing&&t.push(`**On a passing run:** its usual severity is \`${e.whenPassing}\`.`);let r=[`# \`${e.id}\``,G(e.summary),e.doc.
trim(),W(t)];return e.links.length>0&&r.push("## Upstream",W(e.links)),`${r.join(`

`)}
`}function G(e){return e.endsWith(".")?e:`${e}.`}function W(e){return e.map(t=>`- ${t}`).join(`
`)}function y(e){let{NO_COLOR:t,FORCE_COLOR:r,TERM:o}=process.env;return r?r!=="0":e.isTTY===!0&&!t&&o!=="dumb"}function $(e){return process.env.GITHUB_ACTIONS?e.replace(/^([^\S\r\n]*:):/gm,"$1\u200B:").
replaceAll("##[","##\u200B["):e}function u(e){process.stdout.write($(e))}function I(e){process.stdout.write(`${JSON.stringify(e,null,2).replaceAll("##[","#\\u0023[")}
`)}function he(e,t){t==="json"?I(e):u(t==="markdown"?(0,J.b)(e):(0,d.d)(e,y(process.stdout)))}function w(e){process.stderr.write($(`${(0,f.a)(e)}
`))}function ve(e){let t=$(`preview-doctor: ${(0,f.a)(e)}`);process.stderr.write(y(process.stderr)?`\x1B[2m${t}\x1B[0m
`:`${t}
`)}function ge(){return new te.Writable({decodeStrings:!1,write(e,t,r){process.stderr.write($(e),()=>r())}})}var ye={async preview(e){return R(await H(e,e.verify),e)},async explain(e){let t=e.operand===
void 0&&e.events===void 0;if(t&&process.stdin.isTTY)throw new n.a("`explain` needs a log: a file, `-` for standard input, or --events.");if(e.operand==="-"&&e.events==="-")throw new n.a("Standard inpu\
t can be the log or the events, not both.");let[r,o]=[t?"-":e.operand,e.events].map(xe);return R(await(0,d.b)({...await F(e),log:r,events:o,exitCode:e.exitCode}),e)},async fix(e){let t=await H(e,"alwa\
ys"),r=R(t,e),{patch:o}=t;if(o?.verification!=="passes"||o.safety!=="safe")return w(`
Nothing was written: ${ke(t)}.`),t.outcome==="passed"?r:1;let{writePatch:s}=await Promise.resolve().then(()=>A(require("./chunks/write-OJVMHSXT.js"))),c=s(B(e),o);if(!c.ok)return w(`
Nothing was written: ${c.reason}. Run \`preview-doctor fix\` again.`),1;let i=(0,O.relative)(".",e.cwd),a=[...i&&o.commands.length>0?[(0,z.a)("cd",i)]:[],...o.commands,"git diff"];return w(`
Wrote ${(0,N.e)(c.value)}. Run this next, then commit the change:

${a.map(m=>`  ${m}`).join(`
`)}`),0},async versions({cwd:e,format:t}){let{rows:r,project:o}=await(0,d.c)(e,process.env);return t==="json"?I({schema:1,versions:r}):u(`${t==="markdown"?(0,f.H)({versions:r}):(0,d.e)(r,y(process.stdout))}\

`),o.known?0:1},async rules({operand:e,format:t}){let r=v.a.find(({id:i})=>i===e||i.endsWith(`/${e}`));if(e!==void 0&&!r){let i=(0,C.a)(e,v.a.map(({id:a})=>a));throw new n.a(`There is no rule \`${e}\`.\
 ${i?`Did you mean \`${i}\`?`:"`preview-doctor rules` lists them."}`)}let o=v.a.toSorted((i,a)=>i.id.localeCompare(a.id)),s=(r?[r]:o).map(({id:i,summary:a,doc:m,patch:p,links:g})=>({id:i,summary:a,doc:m,
patch:p??null,links:g})),c=Math.max(...o.map(({id:i})=>i.length));return t==="json"?I(r?s[0]:s):u(r?we(r):t==="markdown"?`${(0,f.f)(["Rule","Cause"],o.map(({id:i,summary:a})=>[`\`${i}\``,a]))}
`:o.map(({id:i,summary:a})=>`${i.padEnd(c)}  ${a}
`).join("")),0}};function B({cwd:e}){return(0,q.c)((0,l.realpathSync)(e),process.env)}async function F(e){let{cwd:t,stack:r,failOn:o}=e;return{cwd:t,stack:r,failOn:o,env:process.env,config:await $e(e),
job:(0,V.b)("it was not run as the action")}}async function $e(e){let t=(0,Q.a)((0,O.join)(B(e),x.a));if(t===void 0)return x.b;let{parseConfig:r}=await Promise.resolve().then(()=>A(require("./chunks/parse-Z5RNKBXG.js")));
return r(t,v.a.map(o=>o.id))}async function H(e,t){let r=await F(e),o=new AbortController;for(let p of["SIGINT","SIGTERM","SIGHUP"])process.on(p,()=>o.abort());let{pulumiArgs:s,timeoutMs:c,verifyTimeoutMs:i}=e,
a=y(process.stderr)?["--color=always",...s]:s,m=await(0,d.a)({...r,args:a,timeoutMs:c,verify:t,verifyTimeoutMs:i,signal:o.signal,output:ge(),progress:ve});return e.format==="text"&&w(""),m}function R(e,{
format:t}){return he(e,t),e.conclusion==="success"?0:1}function xe(e){if(e===void 0)return;if(e==="-")return process.stdin;let t=(0,l.statSync)(e,{throwIfNoEntry:!1});if(!t||t.isDirectory())throw new n.a(
`${e} ${t?"is a directory, not a log":"does not exist"}.`);try{return(0,l.createReadStream)(e,{fd:(0,l.openSync)(e,"r")})}catch(r){throw new n.a(`${e} cannot be read: ${(0,n.b)(r)}`)}}function ke({patch:e,
findings:t,outcome:r}){return e?e.safety==="review"?"the patch is marked for review. Read it, and apply it yourself if it is right":"the patch is not verified to pass. To take it anyway, give `git app\
ly` the `patch.diff` of `--format json`":r==="passed"&&t.length===0?"nothing is wrong":"there is no patch for this"}var j=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,_=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,P="Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.",Y={main:`Says why \`pulumi preview\` failed, o\
r why \`pulumi up\` will, and proves the patch.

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
${P}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${j}
  --no-verify          Offer the patch without previewing again
${_}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${P}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${j}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${P}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${j}
${_}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi\
 looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`};async function Oe(){let e=ue(process.argv.slice(2));return"command"in e?ye[e.command](e):(e.show==="version"?u(`${ce}
`):e.asked?u(`${Y[e.topic]}
`):w(Y.main),e.show==="version"||e.asked?0:2)}for(let e of[process.stdout,process.stderr])e.on("error",()=>{});process.exitCode=2,Oe().then(e=>{process.exitCode=e},e=>{let t=`crashed, which is a bug: ${e instanceof
Error?e.stack:e}`;w(`preview-doctor: ${(0,k.a)(process.env).text(e instanceof n.a?e.message:t)}`)});
