"use strict";let e=new Proxy({},{get:(t,n)=>(e=require("./core.js"))[n]}),t=new Proxy({},{get:(e,n)=>(t=require("node:fs"))[n]}),n=new Proxy({},{get:(e,t)=>(n=require("node:path"))[t]}),r=new Proxy({},{get:(e,t)=>(r=require("node:util"))[t]}),i=new Proxy({},{get:(e,t)=>(i=require("node:stream"))[t]}),a=new Proxy({},{get:(e,t)=>(a=require("./rules.js"))[t]});var o=`1.0.0`;const s=[`text`,`json`,`markdown`],c=[`preview`,`explain`,`fix`,`versions`,`rules`],l={cwd:{type:`string`},stack:{type:`string`,short:`s`},"fail-on":{type:`string`},format:{type:`string`},help:{type:`boolean`,short:`h`},version:{type:`boolean`},"no-verify":{type:`boolean`},timeout:{type:`string`},"verify-timeout":{type:`string`},events:{type:`string`},"exit-code":{type:`string`}},u={"no-verify":[`preview`],timeout:[`preview`,`fix`],"verify-timeout":[`preview`,`fix`],events:[`explain`],"exit-code":[`explain`]};function d(r){let i=r.includes(`--`)?r.indexOf(`--`):r.length,{values:a,positionals:o}=f(r.slice(0,i)),l=o[0]===`help`,[d,h,...g]=o.slice(+!!l);if(a.version)return{show:`version`};let _=l||a.help===!0;if(d===void 0)return{show:`help`,topic:`main`,asked:_};let v=p(`The command`,d,c);if(_)return{show:`help`,topic:v,asked:_};let y=r.slice(i+1),b=v===`preview`||v===`fix`,x=[...v===`explain`||v===`rules`?[]:[h],...g,...b?[]:y].find(e=>e!==void 0);if(x!==void 0)throw new e.Cn(`\`${v}\` does not take \`${x}\`.`);let S=Object.keys(a).find(e=>u[e]?.includes(v)===!1);if(S)throw new e.Cn(`\`${v}\` has no --${S}.`);let C=(0,n.resolve)(a.cwd??`.`);if(!(0,t.statSync)(C,{throwIfNoEntry:!1})?.isDirectory())throw new e.Cn(`--cwd: ${C} is not a directory.`);let w=a[`exit-code`];if(w!==void 0&&!/^-?\d{1,10}$/.test(w))throw new e.Cn(`--exit-code takes a whole number, not \`${w}\`.`);return{command:v,operand:h,pulumiArgs:y,cwd:C,stack:a.stack,failOn:p(`--fail-on`,a[`fail-on`]??`error`,e.en),format:p(`--format`,a.format??`text`,s),verify:!a[`no-verify`],timeoutMs:m(`--timeout`,a.timeout),verifyTimeoutMs:m(`--verify-timeout`,a[`verify-timeout`]),events:a.events,exitCode:w===void 0?void 0:Number(w)}}function f(t){try{return(0,r.parseArgs)({args:t,options:l,allowPositionals:!0})}catch(t){let n=/^Unknown option '(-[^']*)'/.exec(e.wn(t))?.[1];if(!n)throw new e.Cn(e.wn(t));let r=e.Qt(n.replace(/^-+/,``),Object.keys(l));throw new e.Cn(`There is no option ${n}. ${r?`Did you mean --${r}?`:"Pulumi's own arguments go after `--`."}`)}}function p(t,n,r){let i=r.find(e=>e===n);if(i)return i;throw new e.Cn(`${t} must be ${e.Yt(r,r.length,`or`)}, not \`${n}\`.`)}function m(t,n){let r=n===void 0?void 0:e.$t(n);if(n!==void 0&&r===void 0)throw new e.Cn(`${t} takes a time such as 90s, 10m or 1h, not \`${n}\`.`);return r}const h={stdout:1,stderr:2};function g(e){let{NO_COLOR:n,FORCE_COLOR:r,TERM:i}=process.env;return r?r!==`0`:!n&&i!==`dumb`&&(0,t.fstatSync)(h[e]).isCharacterDevice()&&_(e).isTTY===!0}function _(e){return process[e].listenerCount(`error`)>0?process[e]:process[e].on(`error`,()=>void 0)}function v(n){let r=Buffer.from(n),i=0;try{for(;process.platform!==`win32`&&i<r.length;)i+=(0,t.writeSync)(h.stdout,r,i)}catch(t){let{code:n}=t;if(n!==`EAGAIN`&&n!==`EPIPE`)throw new e.Cn(`The report could not be written: ${e.wn(t)}`)}i<r.length&&_(`stdout`).write(r.subarray(i))}function y(e){return process.env.GITHUB_ACTIONS?e.replace(/^([^\S\r\n]*:):/gm,`$1\u200B:`).replaceAll(`##[`,`##\u200B[`):e}function b(e){v(y(e))}function x(e){v(`${JSON.stringify(e,null,2).replaceAll(`##[`,`#\\u0023[`)}
`)}function S(t,n){n===`json`?x(t):b(n===`markdown`?e.x(t):e.v(t,g(`stdout`)))}function C({conclusion:e}){return e===`success`?0:1}function w(t){_(`stderr`).write(y(`${e.P(t)}
`))}function T(t){let n=y(`preview-doctor: ${e.P(t)}`);_(`stderr`).write(g(`stderr`)?`[2m${n}[0m
`:`${n}
`)}function E({cwd:n}){return e.kt((0,t.realpathSync)(n),process.env)}function D(r){let{cwd:i,stack:a,failOn:o}=r,s=E(r);return{cwd:i,stack:a,failOn:o,config:e._(e.Ut((0,n.join)(s,e.A))),notices:(0,t.existsSync)((0,n.join)(s,`.github/preview-doctor.yaml`))?[e.h]:[],env:process.env,job:e.cn(`it was not run as the action`)}}function O(t){if(t!==void 0)return t===`-`?process.stdin.setEncoding(`utf8`):e.Ht(t)}async function k(t,n){let r=D(t),a=new AbortController;for(let e of[`SIGINT`,`SIGTERM`,`SIGHUP`,`SIGQUIT`])process.on(e,()=>a.abort());let{pulumiArgs:o,timeoutMs:s,verifyTimeoutMs:c}=t,l=await e.u({...r,args:g(`stderr`)?[`--color=always`,...o]:o,timeoutMs:s,verify:n,verifyTimeoutMs:c,signal:a.signal,output:new i.Writable({decodeStrings:!1,write(e,t,n){_(`stderr`).write(y(e),()=>n())}}),progress:T});return t.format===`text`&&w(``),S(l,t.format),l}function A({commands:t},n){return[...n&&t.length>0?[e.Dt(`cd`,n)]:[],...t,`git diff`]}function j({patch:e,findings:t,outcome:n}){return e?e.safety===`review`?`the patch is marked for review. Read it, and apply it yourself if it is right`:"the patch is not verified to pass. To take it anyway, give `git apply` the `patch.diff` of `--format json`":n===`passed`&&t.length===0?`nothing is wrong`:`there is no patch for this`}function M(t){let n=a.t.find(({id:e})=>e===t||e.endsWith(`/${t}`));if(n)return n;let r=a.t.map(({id:e})=>e),i=e.Qt(t,r),o=i?`Did you mean \`${i}\`?`:"`preview-doctor rules` lists them.";throw new e.Cn(`There is no rule \`${t}\`. ${o}`)}function N(t){let n=a.t.toSorted((e,t)=>e.id.localeCompare(t.id));if(t===`json`)x(n.map(P));else if(t===`markdown`){let t=n.map(({id:e,summary:t})=>[`\`${e}\``,t]);b(`${e.F([`Rule`,`Cause`],t)}
`)}else{let e=Math.max(...n.map(({id:e})=>e.length));b(n.map(({id:t,summary:n})=>`${t.padEnd(e)}  ${n}
`).join(``))}}function P({id:e,summary:t,doc:n,patch:r,links:i}){return{id:e,summary:t,doc:n,patch:r??null,links:i}}const F=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,I=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,L=`Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.`,R={main:`Says why \`pulumi preview\` failed, or why \`pulumi up\` will, and proves the patch.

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
${L}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${F}
  --no-verify          Offer the patch without previewing again
${I}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${L}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${F}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${L}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${F}
${I}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`},z={preview:async function(e){return C(await k(e,e.verify))},explain:async function(t){let n=t.operand===void 0&&t.events===void 0;if(n&&process.stdin.isTTY)throw new e.Cn("`explain` needs a log: a file, `-` for standard input, or --events.");if(t.operand===`-`&&t.events===`-`)throw new e.Cn(`Standard input can be the log or the events, not both.`);let[r,i]=[n?`-`:t.operand,t.events].map(O),a=await e.I({...D(t),log:r,events:i,exitCode:t.exitCode});return S(a,t.format),C(a)},fix:async function(t){let r=await k(t,`always`),{patch:i}=r;if(i?.verification!==`passes`||i.safety!==`safe`)return w(`
Nothing was written: ${j(r)}.`),r.outcome===`passed`?C(r):1;let a=e.m(E(t),i);if(!a.ok)return w(`
Nothing was written: ${a.reason}. Run \`preview-doctor fix\` again.`),1;let o=A(i,(0,n.relative)(`.`,t.cwd)).map(e=>`  ${e}`);return w(`
Wrote ${e.Yt(a.value)}. Run this next, then commit the change:

${o.join(`
`)}`),0},versions:async function({cwd:t,format:n}){let{rows:r,hasProject:i}=await e.c(t,process.env);return n===`json`?x({schema:1,versions:r}):b(n===`markdown`?`${e.w({versions:r})}
`:`${e.y(r,g(`stdout`))}
`),+!i},rules:function({operand:t,format:n}){return t===void 0?N(n):n===`json`?x(P(M(t))):b(e.l(M(t))),0}};process.exitCode=2,async function(){let e=d(process.argv.slice(2));return`command`in e?z[e.command](e):(e.show===`version`?b(`${o}
`):e.asked?b(`${R[e.topic]}
`):w(R.main),e.show===`version`||e.asked?0:2)}().then(e=>{process.exitCode=e},t=>{let n=`crashed, which is a bug: ${t instanceof Error?t.stack:t}`;w(`preview-doctor: ${e.tn(process.env).text(t instanceof e.Cn?t.message:n)}`)});