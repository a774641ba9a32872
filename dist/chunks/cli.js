"use strict";let e=new Proxy({},{get:(t,n)=>(e=require("./model.js"))[n]}),t=new Proxy({},{get:(e,n)=>(t=require("./text.js"))[n]}),n=new Proxy({},{get:(e,t)=>(n=require("./host.js"))[t]}),r=new Proxy({},{get:(e,t)=>(r=require("./evidence.js"))[t]}),i=new Proxy({},{get:(e,t)=>(i=require("./rules.js"))[t]}),a=new Proxy({},{get:(e,t)=>(a=require("./fix.js"))[t]}),o=new Proxy({},{get:(e,t)=>(o=require("./pipeline.js"))[t]}),s=new Proxy({},{get:(e,t)=>(s=require("./render.js"))[t]}),c=new Proxy({},{get:(e,t)=>(c=require("node:fs"))[t]}),l=new Proxy({},{get:(e,t)=>(l=require("node:path"))[t]}),u=new Proxy({},{get:(e,t)=>(u=require("node:util"))[t]}),d=new Proxy({},{get:(e,t)=>(d=require("node:stream"))[t]});const f=[`text`,`json`,`markdown`],p=[`preview`,`explain`,`fix`,`versions`,`rules`],m={cwd:{type:`string`},stack:{type:`string`,short:`s`},"fail-on":{type:`string`},format:{type:`string`},help:{type:`boolean`,short:`h`},version:{type:`boolean`},"no-verify":{type:`boolean`},timeout:{type:`string`},"verify-timeout":{type:`string`},events:{type:`string`},"exit-code":{type:`string`}},h={"no-verify":[`preview`],timeout:[`preview`,`fix`],"verify-timeout":[`preview`,`fix`],events:[`explain`],"exit-code":[`explain`]};function g(t){let n=t.includes(`--`)?t.indexOf(`--`):t.length,{values:r,positionals:i}=_(t.slice(0,n)),a=i[0]===`help`,[o,s,...u]=i.slice(+!!a);if(r.version)return{show:`version`};let d=a||r.help===!0;if(o===void 0)return{show:`help`,topic:`main`,asked:d};let m=v(`The command`,o,p);if(d)return{show:`help`,topic:m,asked:d};let g=t.slice(n+1),b=m===`preview`||m===`fix`,x=[...m===`explain`||m===`rules`?[]:[s],...u,...b?[]:g].find(e=>e!==void 0);if(x!==void 0)throw new e.v(`\`${m}\` does not take \`${x}\`.`);let S=Object.keys(r).find(e=>h[e]?.includes(m)===!1);if(S)throw new e.v(`\`${m}\` has no --${S}.`);let C=(0,l.resolve)(r.cwd??`.`);if(!(0,c.statSync)(C,{throwIfNoEntry:!1})?.isDirectory())throw new e.v(`--cwd: ${C} is not a directory.`);let w=r[`exit-code`];if(w!==void 0&&!/^-?\d{1,10}$/.test(w))throw new e.v(`--exit-code takes a whole number, not \`${w}\`.`);return{command:m,operand:s,pulumiArgs:g,cwd:C,stack:r.stack,failOn:v(`--fail-on`,r[`fail-on`]??`error`,e.l),format:v(`--format`,r.format??`text`,f),verify:!r[`no-verify`],timeoutMs:y(`--timeout`,r.timeout),verifyTimeoutMs:y(`--verify-timeout`,r[`verify-timeout`]),events:r.events,exitCode:w===void 0?void 0:Number(w)}}function _(n){try{return(0,u.parseArgs)({args:n,options:m,allowPositionals:!0})}catch(n){let r=/^Unknown option '(-[^']*)'/.exec(e.y(n))?.[1];if(!r)throw new e.v(e.y(n));let i=t.M(r.replace(/^-+/,``),Object.keys(m));throw new e.v(`There is no option ${r}. ${i?`Did you mean --${i}?`:"Pulumi's own arguments go after `--`."}`)}}function v(n,r,i){let a=i.find(e=>e===r);if(a)return a;throw new e.v(`${n} must be ${t.D(i,i.length,`or`)}, not \`${r}\`.`)}function y(n,r){let i=r===void 0?void 0:t.j(r);if(r!==void 0&&i===void 0)throw new e.v(`${n} takes a time such as 90s, 10m or 1h, not \`${r}\`.`);return i}function b(e){let{NO_COLOR:t,FORCE_COLOR:n,TERM:r}=process.env;return n?n!==`0`:e.isTTY===!0&&!t&&r!==`dumb`}function x(e){return process.env.GITHUB_ACTIONS?e.replace(/^([^\S\r\n]*:):/gm,`$1\u200B:`).replaceAll(`##[`,`##\u200B[`):e}function S(e){process.stdout.write(x(e))}function C(e){process.stdout.write(`${JSON.stringify(e,null,2).replaceAll(`##[`,`#\\u0023[`)}
`)}function w(e,t){t===`json`?C(e):S(t===`markdown`?s.f(e):s.l(e,b(process.stdout)))}function T({conclusion:e}){return e===`success`?0:1}function E(e){process.stderr.write(x(`${t.c(e)}
`))}function D(e){let n=x(`preview-doctor: ${t.c(e)}`);process.stderr.write(b(process.stderr)?`[2m${n}[0m
`:`${n}
`)}function O({cwd:e}){return r.u((0,c.realpathSync)(e),process.env)}function k(t){let{cwd:r,stack:i,failOn:a}=t,s=O(t);return{cwd:r,stack:i,failOn:a,config:o.a(n.p((0,l.join)(s,e.t))),notices:(0,c.existsSync)((0,l.join)(s,`.github/preview-doctor.yaml`))?[o.r]:[],env:process.env,job:e.m(`it was not run as the action`)}}async function A(t){let n=t.operand===void 0&&t.events===void 0;if(n&&process.stdin.isTTY)throw new e.v("`explain` needs a log: a file, `-` for standard input, or --events.");if(t.operand===`-`&&t.events===`-`)throw new e.v(`Standard input can be the log or the events, not both.`);let[r,i]=[n?`-`:t.operand,t.events].map(j),a=await o.o({...k(t),log:r,events:i,exitCode:t.exitCode});return w(a,t.format),T(a)}function j(e){if(e!==void 0)return e===`-`?process.stdin.setEncoding(`utf8`):n.f(e)}async function M(e){return T(await N(e,e.verify))}async function N(e,t){let n=k(e),r=new AbortController;for(let e of[`SIGINT`,`SIGTERM`,`SIGHUP`,`SIGQUIT`])process.on(e,()=>r.abort());let{pulumiArgs:i,timeoutMs:a,verifyTimeoutMs:s}=e,c=await o.n({...n,args:b(process.stderr)?[`--color=always`,...i]:i,timeoutMs:a,verify:t,verifyTimeoutMs:s,signal:r.signal,output:new d.Writable({decodeStrings:!1,write(e,t,n){process.stderr.write(x(e),()=>n())}}),progress:D});return e.format===`text`&&E(``),w(c,e.format),c}async function P(e){let n=await N(e,`always`),{patch:r}=n;if(r?.verification!==`passes`||r.safety!==`safe`)return E(`
Nothing was written: ${I(n)}.`),n.outcome===`passed`?T(n):1;let i=a.t(O(e),r);if(!i.ok)return E(`
Nothing was written: ${i.reason}. Run \`preview-doctor fix\` again.`),1;let o=F(r,(0,l.relative)(`.`,e.cwd)).map(e=>`  ${e}`);return E(`
Wrote ${t.D(i.value)}. Run this next, then commit the change:

${o.join(`
`)}`),0}function F({commands:e},n){return[...n&&e.length>0?[t.C(`cd`,n)]:[],...e,`git diff`]}function I({patch:e,findings:t,outcome:n}){return e?e.safety===`review`?`the patch is marked for review. Read it, and apply it yourself if it is right`:"the patch is not verified to pass. To take it anyway, give `git apply` the `patch.diff` of `--format json`":n===`passed`&&t.length===0?`nothing is wrong`:`there is no patch for this`}function L({operand:e,format:t}){return e===void 0?z(t):t===`json`?C(B(R(e))):S(s.c(R(e))),0}function R(n){let r=i.t.find(({id:e})=>e===n||e.endsWith(`/${n}`));if(r)return r;let a=i.t.map(({id:e})=>e),o=t.M(n,a),s=o?`Did you mean \`${o}\`?`:"`preview-doctor rules` lists them.";throw new e.v(`There is no rule \`${n}\`. ${s}`)}function z(e){let n=i.t.toSorted((e,t)=>e.id.localeCompare(t.id));if(e===`json`)C(n.map(B));else if(e===`markdown`){let e=n.map(({id:e,summary:t})=>[`\`${e}\``,t]);S(`${t.l([`Rule`,`Cause`],e)}
`)}else{let e=Math.max(...n.map(({id:e})=>e.length));S(n.map(({id:t,summary:n})=>`${t.padEnd(e)}  ${n}
`).join(``))}}function B({id:e,summary:t,doc:n,patch:r,links:i}){return{id:e,summary:t,doc:n,patch:r??null,links:i}}async function V({cwd:e,format:t}){let{rows:n,hasProject:r}=await o.t(e,process.env);return t===`json`?C({schema:1,versions:n}):S(t===`markdown`?`${s.h({versions:n})}
`:`${s.u(n,b(process.stdout))}
`),+!r}const H=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,U=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,W=`Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.`,G={main:`Says why \`pulumi preview\` failed, or why \`pulumi up\` will, and proves the patch.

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
${W}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${H}
  --no-verify          Offer the patch without previewing again
${U}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${W}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${H}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${W}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${H}
${U}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`};Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return M}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return E}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return P}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return g}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return V}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return A}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return L}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return S}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return G}});