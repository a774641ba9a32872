"use strict";let e=new Proxy({},{get:(t,n)=>(e=require("./model.js"))[n]}),t=new Proxy({},{get:(e,n)=>(t=require("./text.js"))[n]}),n=new Proxy({},{get:(e,t)=>(n=require("./host.js"))[t]}),r=new Proxy({},{get:(e,t)=>(r=require("./evidence.js"))[t]}),i=new Proxy({},{get:(e,t)=>(i=require("./rules.js"))[t]}),a=new Proxy({},{get:(e,t)=>(a=require("./fix.js"))[t]}),o=new Proxy({},{get:(e,t)=>(o=require("./pipeline.js"))[t]}),s=new Proxy({},{get:(e,t)=>(s=require("./render.js"))[t]}),c=new Proxy({},{get:(e,t)=>(c=require("./config-parse.js"))[t]}),l=new Proxy({},{get:(e,t)=>(l=require("node:fs"))[t]}),u=new Proxy({},{get:(e,t)=>(u=require("node:path"))[t]}),d=new Proxy({},{get:(e,t)=>(d=require("node:util"))[t]}),f=new Proxy({},{get:(e,t)=>(f=require("node:stream"))[t]});const p=[`text`,`json`,`markdown`],m=[`preview`,`explain`,`fix`,`versions`,`rules`],h={cwd:{type:`string`},stack:{type:`string`,short:`s`},"fail-on":{type:`string`},format:{type:`string`},help:{type:`boolean`,short:`h`},version:{type:`boolean`},"no-verify":{type:`boolean`},timeout:{type:`string`},"verify-timeout":{type:`string`},events:{type:`string`},"exit-code":{type:`string`}},g={"no-verify":[`preview`],timeout:[`preview`,`fix`],"verify-timeout":[`preview`,`fix`],events:[`explain`],"exit-code":[`explain`]};function _(t){let n=t.includes(`--`)?t.indexOf(`--`):t.length,{values:r,positionals:i}=v(t.slice(0,n)),a=i[0]===`help`,[o,s,...c]=i.slice(+!!a);if(r.version)return{show:`version`};let d=a||r.help===!0;if(o===void 0)return{show:`help`,topic:`main`,asked:d};let f=y(`The command`,o,m);if(d)return{show:`help`,topic:f,asked:d};let h=t.slice(n+1),_=f===`preview`||f===`fix`,x=[...f===`explain`||f===`rules`?[]:[s],...c,..._?[]:h].find(e=>e!==void 0);if(x!==void 0)throw new e.h(`\`${f}\` does not take \`${x}\`.`);let S=Object.keys(r).find(e=>g[e]?.includes(f)===!1);if(S)throw new e.h(`\`${f}\` has no --${S}.`);let C=(0,u.resolve)(r.cwd??`.`);if(!(0,l.statSync)(C,{throwIfNoEntry:!1})?.isDirectory())throw new e.h(`--cwd: ${C} is not a directory.`);let w=r[`exit-code`];if(w!==void 0&&!/^-?\d{1,10}$/.test(w))throw new e.h(`--exit-code takes a whole number, not \`${w}\`.`);return{command:f,operand:s,pulumiArgs:h,cwd:C,stack:r.stack,failOn:y(`--fail-on`,r[`fail-on`]??`error`,e.o),format:y(`--format`,r.format??`text`,p),verify:!r[`no-verify`],timeoutMs:b(`--timeout`,r.timeout),verifyTimeoutMs:b(`--verify-timeout`,r[`verify-timeout`]),events:r.events,exitCode:w===void 0?void 0:Number(w)}}function v(n){try{return(0,d.parseArgs)({args:n,options:h,allowPositionals:!0})}catch(n){let r=/^Unknown option '(-[^']*)'/.exec(e.g(n))?.[1];if(!r)throw new e.h(e.g(n));let i=t.M(r.replace(/^-+/,``),Object.keys(h));throw new e.h(`There is no option ${r}. ${i?`Did you mean --${i}?`:"Pulumi's own arguments go after `--`."}`)}}function y(n,r,i){let a=i.find(e=>e===r);if(a)return a;throw new e.h(`${n} must be ${t.D(i,i.length,`or`)}, not \`${r}\`.`)}function b(n,r){let i=r===void 0?void 0:t.j(r);if(r!==void 0&&i===void 0)throw new e.h(`${n} takes a time such as 90s, 10m or 1h, not \`${r}\`.`);return i}function x(e){let{NO_COLOR:t,FORCE_COLOR:n,TERM:r}=process.env;return n?n!==`0`:e.isTTY===!0&&!t&&r!==`dumb`}function S(e){return process.env.GITHUB_ACTIONS?e.replace(/^([^\S\r\n]*:):/gm,`$1\u200B:`).replaceAll(`##[`,`##\u200B[`):e}function C(e){process.stdout.write(S(e))}function w(e){process.stdout.write(`${JSON.stringify(e,null,2).replaceAll(`##[`,`#\\u0023[`)}
`)}function T(e,t){t===`json`?w(e):C(t===`markdown`?s.f(e):s.l(e,x(process.stdout)))}function E({conclusion:e}){return e===`success`?0:1}function D(e){process.stderr.write(S(`${t.c(e)}
`))}function O(e){let n=S(`preview-doctor: ${t.c(e)}`);process.stderr.write(x(process.stderr)?`[2m${n}[0m
`:`${n}
`)}function k({cwd:e}){return r.u((0,l.realpathSync)(e),process.env)}async function A(t){let{cwd:r,stack:a,failOn:o}=t,s=n.p((0,u.join)(k(t),e.t)),l=i.t.map(e=>e.id);return{cwd:r,stack:a,failOn:o,config:s===void 0?e.n:await c.parseConfig(s,l),env:process.env,job:e.d(`it was not run as the action`)}}async function j(t){let n=t.operand===void 0&&t.events===void 0;if(n&&process.stdin.isTTY)throw new e.h("`explain` needs a log: a file, `-` for standard input, or --events.");if(t.operand===`-`&&t.events===`-`)throw new e.h(`Standard input can be the log or the events, not both.`);let[r,i]=[n?`-`:t.operand,t.events].map(M),a=await o.r({...await A(t),log:r,events:i,exitCode:t.exitCode});return T(a,t.format),E(a)}function M(e){if(e!==void 0)return e===`-`?process.stdin.setEncoding(`utf8`):n.f(e)}async function N(e){return E(await P(e,e.verify))}async function P(e,t){let n=await A(e),r=new AbortController;for(let e of[`SIGINT`,`SIGTERM`,`SIGHUP`,`SIGQUIT`])process.on(e,()=>r.abort());let{pulumiArgs:i,timeoutMs:a,verifyTimeoutMs:s}=e,c=await o.n({...n,args:x(process.stderr)?[`--color=always`,...i]:i,timeoutMs:a,verify:t,verifyTimeoutMs:s,signal:r.signal,output:new f.Writable({decodeStrings:!1,write(e,t,n){process.stderr.write(S(e),()=>n())}}),progress:O});return e.format===`text`&&D(``),T(c,e.format),c}async function F(e){let n=await P(e,`always`),{patch:r}=n;if(r?.verification!==`passes`||r.safety!==`safe`)return D(`
Nothing was written: ${L(n)}.`),n.outcome===`passed`?E(n):1;let i=a.t(k(e),r);if(!i.ok)return D(`
Nothing was written: ${i.reason}. Run \`preview-doctor fix\` again.`),1;let o=I(r,(0,u.relative)(`.`,e.cwd)).map(e=>`  ${e}`);return D(`
Wrote ${t.D(i.value)}. Run this next, then commit the change:

${o.join(`
`)}`),0}function I({commands:e},n){return[...n&&e.length>0?[t.u(`cd`,n)]:[],...e,`git diff`]}function L({patch:e,findings:t,outcome:n}){return e?e.safety===`review`?`the patch is marked for review. Read it, and apply it yourself if it is right`:"the patch is not verified to pass. To take it anyway, give `git apply` the `patch.diff` of `--format json`":n===`passed`&&t.length===0?`nothing is wrong`:`there is no patch for this`}function R({operand:e,format:t}){return e===void 0?B(t):t===`json`?w(V(z(e))):C(s.c(z(e))),0}function z(n){let r=i.t.find(({id:e})=>e===n||e.endsWith(`/${n}`));if(r)return r;let a=i.t.map(({id:e})=>e),o=t.M(n,a),s=o?`Did you mean \`${o}\`?`:"`preview-doctor rules` lists them.";throw new e.h(`There is no rule \`${n}\`. ${s}`)}function B(e){let n=i.t.toSorted((e,t)=>e.id.localeCompare(t.id));if(e===`json`)w(n.map(V));else if(e===`markdown`){let e=n.map(({id:e,summary:t})=>[`\`${e}\``,t]);C(`${t.l([`Rule`,`Cause`],e)}
`)}else{let e=Math.max(...n.map(({id:e})=>e.length));C(n.map(({id:t,summary:n})=>`${t.padEnd(e)}  ${n}
`).join(``))}}function V({id:e,summary:t,doc:n,patch:r,links:i}){return{id:e,summary:t,doc:n,patch:r??null,links:i}}async function H({cwd:e,format:t}){let{rows:n,hasProject:r}=await o.t(e,process.env);return t===`json`?w({schema:1,versions:n}):C(t===`markdown`?`${s.h({versions:n})}
`:`${s.u(n,x(process.stdout))}
`),+!r}const U=`  --cwd DIR            The project's directory (default: this one)
  -s, --stack NAME     The stack (default: the selected one, or the one in the log)
  --fail-on WHEN       error (default), warning, preview or never
  --format FORMAT      text (default), json or markdown`,W=`  --timeout T          Stop the preview after 90s, 10m, 1h (default: no limit)
  --verify-timeout T   Give up verifying after this long (default: 10m)`,G=`Exit codes: 0 success, 1 failure, 2 a wrong call or a crash of Preview Doctor.`,K={main:`Says why \`pulumi preview\` failed, or why \`pulumi up\` will, and proves the patch.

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
${G}`,preview:`Runs \`pulumi preview\`, says why it failed or why \`pulumi up\` will, and tests the patch in a scratch copy.

Usage: preview-doctor preview [OPTIONS] [-- PULUMI ARGS]

Options:
${U}
  --no-verify          Offer the patch without previewing again
${W}

Example:
  preview-doctor preview --stack prod -- --refresh --diff

${G}`,explain:`Reports on the saved output of any Pulumi command: a text log, a --json document or an event log.

Usage: preview-doctor explain [FILE | -] [OPTIONS]

Options:
  --events FILE        Pulumi's event log, alone or beside the text log
  --exit-code N        The command's exit code. Without it, a log passes only if it has no error
                       and ends with a summary
${U}

Example:
  gh run view --log-failed | preview-doctor explain - --cwd infra

${G}`,fix:`Runs a preview, then writes the patch to the working tree if it is verified and safe.

Usage: preview-doctor fix [OPTIONS] [-- PULUMI ARGS]

Options:
${U}
${W}

Exit codes: 0 when what it wrote passes or nothing was wrong, 1 otherwise, 2 a wrong call.`,versions:`Shows the CLI, the runtime, and each Pulumi package as declared, locked and installed where Pulumi looks.

Usage: preview-doctor versions [--cwd DIR] [--format text|json|markdown]`,rules:`Lists the rules, or prints one rule's page.

Usage: preview-doctor rules [ID] [--format text|json|markdown]

Example:
  preview-doctor rules kubernetes/api-version-conflict`};Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return N}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return D}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return F}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return _}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return H}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return j}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return R}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return C}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return K}});