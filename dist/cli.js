#!/usr/bin/env node
"use strict";require("node:module").enableCompileCache?.();
var te=Object.create;var U=Object.defineProperty;var re=Object.getOwnPropertyDescriptor;var oe=Object.getOwnPropertyNames;var ie=Object.getPrototypeOf,se=Object.prototype.hasOwnProperty;var ne=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of oe(t))!se.call(e,n)&&n!==r&&U(e,n,{get:()=>t[n],enumerable:!(o=re(t,n))||o.enumerable});return e};var A=(e,t,r)=>(r=e!=null?te(ie(e)):{},ne(t||!e||!e.__esModule?U(r,"default",{value:e,enumerable:!0}):r,e));var v=require("./chunks/chunk-4GMZLFIP.js"),P=require("./chunks/chunk-NNQ7ZPX6.js"),m=require("./chunks/chunk-JWZG4IOQ.js"),_=require("./chunks/chunk-HPDWY6V2.js"),x=require("./chunks/chunk-O7ZSZMPF.js"),
Y=require("./chunks/chunk-NFWV3KKN.js"),f=require("./chunks/chunk-62UQLOL6.js"),Oe=require("./chunks/chunk-ZO6LQV7S.js"),k=require("./chunks/chunk-7C7QRNWD.js"),Te=require("./chunks/chunk-QMBNSHPI.js"),
be=require("./chunks/chunk-62536AOM.js"),Se=require("./chunks/chunk-JPZ6MTHU.js"),Ie=require("./chunks/chunk-L7KOZ35B.js"),J=require("./chunks/chunk-CGWI7YAH.js"),Re=require("./chunks/chunk-SR5YHMDE.js"),
je=require("./chunks/chunk-X63TEH2D.js"),Ce=require("./chunks/chunk-Q2IVDWBC.js"),s=require("./chunks/chunk-SFDNYNI4.js"),Pe=require("./chunks/chunk-DZLUVGGR.js"),Ee=require("./chunks/chunk-MHL4VLOB.js"),
Ne=require("./chunks/chunk-W3RFQHQI.js"),Me=require("./chunks/chunk-OYFJCCBG.js"),Ue=require("./chunks/chunk-JM6YAKKL.js"),Ae=require("./chunks/chunk-Y2IHBWMI.js"),K=require("./chunks/chunk-3BNTMSOP.js"),
De=require("./chunks/chunk-5AUFU5PH.js"),q=require("./chunks/chunk-QVLDP7F6.js"),Le=require("./chunks/chunk-XU2AL55Y.js"),Ge=require("./chunks/chunk-DIY2K4G4.js"),Be=require("./chunks/chunk-VLBP6QGH.js"),
We=require("./chunks/chunk-VCY22XEG.js"),Fe=require("./chunks/chunk-UXLCJUEU.js"),He=require("./chunks/chunk-WDXH5EX5.js"),z=require("./chunks/chunk-EBWTCJLU.js"),E=require("./chunks/chunk-RJQRD64G.js"),
_e=require("./chunks/chunk-IU6X2LIB.js"),Ye=require("./chunks/chunk-PHKIAKHS.js"),Q=require("node:fs"),V=require("node:path"),X=require("node:util"),l=require("node:fs"),O=require("node:path"),Z=require("node:stream"),
ae="1.0.0",pe=["text","json","markdown"],ce=["preview","explain","fix","versions","rules"],D={cwd:{type:"string"},stack:{type:"string",short:"s"},"fail-on":{type:"string"},format:{type:"string"},help:{
type:"boolean",short:"h"},version:{type:"boolean"},"no-verify":{type:"boolean"},timeout:{type:"string"},"verify-timeout":{type:"string"},events:{type:"string"},"exit-code":{type:"string"}},me={"no-ver\
ify":["preview"],timeout:["preview","fix"],"verify-timeout":["preview","fix"],events:["explain"],"exit-code":["explain"]};function de(e){let t=e.includes("--")?e.indexOf("--"):e.length,{values:r,positionals:o}=le(
e.slice(0,t)),n=o[0]==="help",[c,i,...a]=o.slice(n?1:0);if(r.version)return{show:"version"};let d=n||r.help===!0;if(c===void 0)return{show:"help",topic:"main",asked:d};let p=S("The command",c,ce);if(d)
return{show:"help",topic:p,asked:d};let g=e.slice(t+1),ee=p==="preview"||p==="fix",N=[...p==="explain"||p==="rules"?[]:[i],...a,...ee?[]:g].find(b=>b!==void 0);if(N!==void 0)throw new s.a(`\`${p}\` doe\
s not take \`${N}\`.`);let M=Object.keys(r).find(b=>me[b]?.includes(p)===!1);if(M)throw new s.a(`\`${p}\` has no --${M}.`);let T=(0,V.resolve)(r.cwd??".");if(!(0,Q.statSync)(T,{throwIfNoEntry:!1})?.isDirectory())
throw new s.a(`--cwd: ${T} is not a directory.`);let h=r["exit-code"];if(h!==void 0&&!/^-?\d{1,10}$/.test(h))throw new s.a(`--exit-code takes a whole number, not \`${h}\`.`);return{command:p,operand:i,
pulumiArgs:g,cwd:T,stack:r.stack,failOn:S("--fail-on",r["fail-on"]??"error",_.a),format:S("--format",r.format??"text",pe),verify:!r["no-verify"],timeoutMs:L("--timeout",r.timeout),verifyTimeoutMs:L("-\
-verify-timeout",r["verify-timeout"]),events:r.events,exitCode:h===void 0?void 0:Number(h)}}function le(e){try{return(0,X.parseArgs)({args:e,options:D,allowPositionals:!0})}catch(t){let r=/^Unknown option '(-[^']*)'/.
exec((0,s.b)(t))?.[1];if(!r)throw new s.a((0,s.b)(t));let o=(0,P.a)(r.replace(/^-+/,""),Object.keys(D));throw new s.a(`There is no option ${r}. ${o?`Did you mean --${o}?`:"Pulumi's own arguments go af\
ter `--`."}`)}}function S(e,t,r){let o=r.find(n=>n===t);if(o)return o;throw new s.a(`${e} must be ${(0,E.d)(r,r.length,"or")}, not \`${t}\`.`)}function L(e,t){let r=t===void 0?void 0:(0,x.c)(t);if(t!==
void 0&&r===void 0)throw new s.a(`${e} takes a time such as 90s, 10m or 1h, not \`${t}\`.`);return r}function ue(e){let t=[`**Patch:** ${e.patch??"none; it gives written steps"}`.replace(/\.?$/,"."),...e.
general?["**General:** any other rule that explains the same message wins."]:[],...e.whenPassing?[`**On a passing run:** its usual severity is \`${e.whenPassing}\`.`]:[]],r=e.links.length>0?[`## Upstr\
eam

${e.links.map(o=>`- ${o}`).join(`
`)}`]:[];return`${[`# \`${e.id}\``,e.summary.replace(/\.?$/,"."),e.doc.trim(),t.map(o=>`- ${o}`).join(`
`),...r].join(`

`)}
`}function y(e){let{NO_COLOR:t,FORCE_COLOR:r,TERM:o}=process.env;return r?r!=="0":e.isTTY===!0&&!t&&o!=="dumb"}function $(e){return process.env.GITHUB_ACTIONS?e.replace(/^([^\S\r\n]*:):/gm,"$1\u200B:").
replaceAll("##[","##\u200B["):e}function u(e){process.stdout.write($(e))}function I(e){process.stdout.write(`${JSON.stringify(e,null,2).replaceAll("##[","#\\u0023[")}
`)}function fe(e,t){t==="json"?I(e):u(t==="markdown"?(0,Y.b)(e):(0,m.d)(e,y(process.stdout)))}function w(e){process.stderr.write($(`${(0,f.a)(e)}
`))}function we(e){let t=$(`preview-doctor: ${(0,f.a)(e)}`);process.stderr.write(y(process.stderr)?`\x1B[2m${t}\x1B[0m
`:`${t}
`)}function he(){return new Z.Writable({decodeStrings:!1,write(e,t,r){process.stderr.write($(e),()=>r())}})}var ve={async preview(e){return R(await W(e,e.verify),e)},async explain(e){let t=e.operand===
void 0&&e.events===void 0;if(t&&process.stdin.isTTY)throw new s.a("`explain` needs a log: a file, `-` for standard input, or --events.");if(e.operand==="-"&&e.events==="-")throw new s.a("Standard inpu\
t can be the log or the events, not both.");let[r,o]=[t?"-":e.operand,e.events].map(ye);return R(await(0,m.b)({...await B(e),log:r,events:o,exitCode:e.exitCode}),e)},async fix(e){let t=await W(e,"alwa\
ys"),r=R(t,e),{patch:o}=t;if(o?.verification!=="passes"||o.safety!=="safe")return w(`
Nothing was written: ${$e(t)}.`),t.outcome==="passed"?r:1;let{writePatch:n}=await Promise.resolve().then(()=>A(require("./chunks/write-OIZLRBGN.js"))),c=n(G(e),o);if(!c.ok)return w(`
Nothing was written: ${c.reason}. Run \`preview-doctor fix\` again.`),1;let i=(0,O.relative)(".",e.cwd),a=[...i&&o.commands.length>0?[(0,K.a)("cd",i)]:[],...o.commands,"git diff"];return w(`
Wrote ${(0,E.d)(c.value)}. Run this next, then commit the change:

${a.map(d=>`  ${d}`).join(`
`)}`),0},async versions({cwd:e,format:t}){let{rows:r,project:o}=await(0,m.c)(e,process.env);return t==="json"?I({schema:1,versions:r}):u(`${t==="markdown"?(0,f.E)({versions:r}):(0,m.e)(r,y(process.stdout))}\

`),o.known?0:1},async rules({operand:e,format:t}){let r=v.a.find(({id:i})=>i===e||i.endsWith(`/${e}`));if(e!==void 0&&!r){let i=(0,P.a)(e,v.a.map(({id:a})=>a));throw new s.a(`There is no rule \`${e}\`.\
 ${i?`Did you mean \`${i}\`?`:"`preview-doctor rules` lists them."}`)}let o=v.a.toSorted((i,a)=>i.id.localeCompare(a.id)),n=(r?[r]:o).map(({id:i,summary:a,doc:d,patch:p,links:g})=>({id:i,summary:a,doc:d,
patch:p??null,links:g})),c=Math.max(...o.map(({id:i})=>i.length));return t==="json"?I(r?n[0]:n):u(r?ue(r):t==="markdown"?`${(0,f.f)(["Rule","Cause"],o.map(({id:i,summary:a})=>[`\`${i}\``,a]))}
`:o.map(({id:i,summary:a})=>`${i.padEnd(c)}  ${a}
`).join("")),0}};function G({cwd:e}){return(0,J.c)((0,l.realpathSync)(e),process.env)}async function B(e){let{cwd:t,stack:r,failOn:o}=e;return{cwd:t,stack:r,failOn:o,env:process.env,config:await ge(e),
job:(0,z.b)("it was not run as the action")}}async function ge(e){let t=(0,q.a)((0,O.join)(G(e),k.a));if(t===void 0)return k.b;let{parseConfig:r}=await Promise.resolve().then(()=>A(require("./chunks/parse-ESTXIOUB.js")));
return r(t,v.a.map(o=>o.id))}async function W(e,t){let r=await B(e),o=new AbortController;for(let p of["SIGINT","SIGTERM","SIGHUP"])process.on(p,()=>o.abort());let{pulumiArgs:n,timeoutMs:c,verifyTimeoutMs:i}=e,
a=y(process.stderr)?["--color=always",...n]:n,d=await(0,m.a)({...r,args:a,timeoutMs:c,verify:t,verifyTimeoutMs:i,signal:o.signal,output:he(),progress:we});return e.format==="text"&&w(""),d}function R(e,{
format:t}){return fe(e,t),e.conclusion==="success"?0:1}function ye(e){if(e===void 0)return;if(e==="-")return process.stdin;let t=(0,l.statSync)(e,{throwIfNoEntry:!1});if(!t||t.isDirectory())throw new s.a(
`${e} ${t?"is a directory, not a log":"does not exist"}.`);try{return(0,l.createReadStream)(e,{fd:(0,l.openSync)(e,"r")})}catch(r){throw new s.a(`${e} cannot be read: ${(0,s.b)(r)}`)}}function $e({patch:e,
findings:t,outcome:r}){return e?e.safety==="review"?"the patch is marked for review. Read it, and apply it yourself if it is right":"the patch is not verified to pass. To take it anyway, give `git app\
ly` the `patch.diff` of `--format json`":r==="passed"&&t.length===0?"nothing is wrong":"there is no patch for this"}var j=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,F=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,C="Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.",H={main:`Says why \`pulumi preview\` failed, o\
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
${C}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${j}
  --no-verify          Offer the patch without previewing again
${F}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${C}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${j}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${C}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${j}
${F}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi\
 looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`};async function xe(){let e=de(process.argv.slice(2));return"command"in e?ve[e.command](e):(e.show==="version"?u(`${ae}
`):e.asked?u(`${H[e.topic]}
`):w(H.main),e.show==="version"||e.asked?0:2)}for(let e of[process.stdout,process.stderr])e.on("error",()=>{});process.exitCode=2,xe().then(e=>{process.exitCode=e},e=>{let t=`crashed, which is a bug: ${e instanceof
Error?e.stack:e}`;w(`preview-doctor: ${(0,x.a)(process.env).text(e instanceof s.a?e.message:t)}`)});
