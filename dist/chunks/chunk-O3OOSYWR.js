"use strict";
var ue=Object.create;var _=Object.defineProperty;var fe=Object.getOwnPropertyDescriptor;var pe=Object.getOwnPropertyNames;var de=Object.getPrototypeOf,me=Object.prototype.hasOwnProperty;var we=(e,r)=>{for(var t in r)_(e,t,{get:r[t],enumerable:!0})},B=(e,r,t,n)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of pe(r))!me.call(e,a)&&a!==t&&_(e,a,{get:()=>r[a],enumerable:!(n=
fe(r,a))||n.enumerable});return e};var O=(e,r,t)=>(t=e!=null?ue(de(e)):{},B(r||!e||!e.__esModule?_(t,"default",{value:e,enumerable:!0}):t,e)),he=e=>B(_({},"__esModule",{value:!0}),e);var Ke={};we(Ke,{a:()=>ne,b:()=>ae,c:()=>ie,d:()=>oe,e:()=>N});module.exports=he(Ke);var u=require("./chunk-IRGOU5FU.js"),m=require("./chunk-DYXCGYTW.js"),k=require("./chunk-Z47Y6XGV.js"),l=require("./chunk-I6G2HH7Q.js"),
q=require("./chunk-X63TEH2D.js"),Z=require("./chunk-MKO6WMIH.js"),J=require("./chunk-OOWVG6VG.js"),Y=require("./chunk-GHL3RGLK.js"),b=require("./chunk-WM66DYBN.js"),Q=require("./chunk-SFDNYNI4.js"),E=require("./chunk-WDXH5EX5.js"),
D=require("./chunk-JM6YAKKL.js"),X=require("./chunk-5AUFU5PH.js"),H=require("./chunk-BWQOH7DJ.js"),d=require("./chunk-EBWTCJLU.js"),x=require("./chunk-RJQRD64G.js"),ee=require("node:events"),te=require("node:fs"),
re=require("node:os"),g=require("node:path"),ve=/(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|go\.mod|pom\.xml)$|\.(?:lock|toml|txt|in|props|[a-z]{2}proj|gradle|gradle\.kts)$/,ge=200;
async function $e(e,r){let t=r?.known?(0,d.a)(await ye(e,r.value),r.source):ke(e);if(!t.known)return r&&!r.known?r:t;let n=t.value.filter(({path:i})=>ve.test(i)).slice(0,ge),a=await Promise.all(n.map(
({path:i,before:o})=>{let s=e.files.read(i);return o&&s?(0,u.a)(i,o,s):[]}));return(0,d.a)({files:t.value,bumps:a.flat()},t.source)}async function ye(e,r){let{revertDiff:t}=await Promise.resolve().then(()=>O(require("./diff-5VT4QRKZ.js")));
return r.map(({path:n,status:a,patch:i})=>({path:n,get before(){return a==="added"?"":i===void 0?void 0:t(e.files.read(n)??"",`${i}
`)}}))}function ke({root:e,env:r}){let t=`origin/${r.GITHUB_BASE_REF||"HEAD"}`,n=(0,b.a)(e,"merge-base","HEAD",t)?.trim();if(!n&&r.GITHUB_ACTIONS)return(0,d.b)(`the checkout does not have ${t}`);let a=n??
"HEAD",i=(0,b.a)(e,"-c","diff.autoRefreshIndex=false","diff","--name-status","--no-renames","-z",a,"--");if(i===void 0)return(0,d.b)("git has no commit to compare with");let o=[...i.matchAll(/([A-Z])\0([^\0]+)\0/g)].
map(([,s,f=""])=>({path:f,get before(){return s==="A"?"":(0,b.a)(e,"show",`${a}:${f}`)}}));return(0,d.a)(o,`git diff ${n?t:"HEAD"}`)}var C="`pulumi` on PATH",Ee=/[/\\](?:pulumi|\.pulumi[/\\]versions)[/\\]v?(\d+\.\d+\.\d+)(?:_\d+)?[/\\]/;
async function L(e,r,t){let n=(0,X.b)("pulumi",e,r);if(!n)return(0,d.b)("`pulumi` is not on PATH");let a=Ee.exec((0,te.realpathSync)(n))?.[1];if(a)return(0,d.a)(a,C);if(!t)return(0,d.b)("it is not ask\
ed after a clean preview");let i={cwd:r,env:{...e,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:1e4},{stdout:o}=await(0,D.a)("pulumi",["version"],i),s=/^v?(\d+\.\d+\.\d+[\w.+-]*)/.exec(o.trim())?.[1];return s?
(0,d.a)(s,C):(0,d.b)("`pulumi version` gave no version")}var xe=5e3;function je({env:e,cwd:r,files:t},n){let a=c=>c&&(0,H.a)((0,g.resolve)(r,c))||"",i=e.HOME??(0,re.homedir)(),o=[...(e.KUBECONFIG??(0,g.join)(
i,".kube","config")).split(g.delimiter),e.GOOGLE_APPLICATION_CREDENTIALS,e.AWS_SHARED_CREDENTIALS_FILE,(0,g.join)(e.PULUMI_HOME??(0,g.join)(i,".pulumi"),"credentials.json")],s=[e.PULUMI_CONFIG_PASSPHRASE_FILE,
e.AWS_WEB_IDENTITY_TOKEN_FILE,e.ARM_OIDC_TOKEN_FILE_PATH],f=[...(t.read((0,d.c)(n)?.workflow??"")??"").matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];return[...o.map(a).flatMap(
m.b),...s.map(a),...f.map(([,c=""])=>e[c]??"")]}async function Ae(e,r,t){let{stack:n}=r;if(!e.project.known||n===void 0||r.outcome==="cancelled"||r.messages.length===0)return[];let a=async(...c)=>{let p={
cwd:e.cwd,env:{...e.env,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:6e4};return(await(0,D.a)("pulumi",[...c,"--show-secrets","--non-interactive",`--stack=${n}`],p)).stdout},i=(0,u.k)(t,"--config-file"),
o=i?(0,H.a)((0,g.resolve)(e.cwd,i)):e.files.read((0,Y.f)(e.project.value,n)),[s,f]=await Promise.all([/secure["']?:|^environment:/m.test(o??"")?a("config","--json",...i?[`--config-file=${i}`]:[]):"",be(
r)?a("stack","export"):""]);return[...Ie(s),..._e(f)]}function be({plan:e}){if(!e.known)return!1;let r=t=>A([t.old?.inputs??null,t.old?.outputs??null]).includes(J.h);return!e.value.complete||e.value.steps.
some(r)}function S(e){try{return JSON.parse(e)}catch{return null}}function Ie(e){let r=S(e);return Object.values((0,E.a)(r)?r:{}).filter(t=>(0,E.b)(t,"secret")).flatMap(t=>A((0,E.b)(t,"objectValue")??
(0,E.b)(t,"value")??null))}function _e(e){let r=e.split(`
`).flatMap(n=>/^\s{0,400}"plaintext": (".*"),?$/.exec(n)?.[1]??[]).flatMap(n=>A(S(String(S(n))))).map(n=>{let a=/^[A-Za-z0-9+/]+={0,2}$/.test(n)?Buffer.from(n,"base64").toString("latin1"):"";return/^[\x20-\x7e\n]+$/.
test(a)?a.trim():n}),t=n=>/^\S{8,512}$/.test(n)&&/[^a-z./:_-]/.test(n)&&!n.includes("://");return[...new Set(r.flatMap(n=>t(n)?n:(0,m.b)(n)))].slice(0,xe)}function A(e){return Array.isArray(e)?e.flatMap(
A):(0,E.a)(e)?Object.values(e).flatMap(A):[String(e)]}function Me(e){let{outcome:r,failOn:t}=e;if(r==="cancelled")return"failure";if(t==="never")return"success";if(r!=="passed")return"failure";if(t===
"preview")return"success";let n=t==="warning"?["error","warning"]:["error"];return e.findings.some(({severity:a,waiver:i})=>!i&&n.includes(a))||e.unchecked?"failure":"success"}function Oe(e){let r=e/2,
t="",n="",a=!1;return{add(i){let o=r-t.length;t+=i.slice(0,o),n+=i.slice(o),!(n.length<=2*r)&&(n=n.slice(-r),a=!0)},text(){if(!a&&n.length<=r)return t+n;let i=n.slice(-r);return`${t.slice(0,t.lastIndexOf(
`
`)+1)}\u2026
${i.slice(i.indexOf(`
`)+1||i.length)}`}}}function R(e,r){let t="",n=a=>{a>0&&r(e.text(t.slice(0,a))),t=t.slice(a)};return{write(a){t+=a;let i=t.lastIndexOf("-----BEGIN "),o=i!==-1&&!t.includes("-----END ",i)&&t.length-i<262144;
if(n(t.lastIndexOf(`
`,o?i:t.length)+1),t.length<262144)return;let s=t.lastIndexOf(" ",t.length-1024);n(s>0?s:t.length-1024)},end:()=>n(t.length)}}var Se=10*6e4,Pe=4e5;async function ne(e){let{args:r,env:t}=e;(0,u.m)(r);let n=(0,k.a)(
e.cwd,t),a=F(n,e),i=Oe(Pe),{run:o,secrets:s,mishap:f}=await He(n,e,a,i.add),c=(0,k.a)(e.cwd,t,n.root),p=(0,u.k)(r,"--stack","-s")??e.stack,w={...o,stack:p??o.stack};a.add(...s,...await Ae(c,w,r)),e.onStdout?.(
a.text(i.text()));let h=await L(t,c.cwd,(0,u.g)(w)),y=K(c,e,{cli:h,mayRunTools:!0,variables:(0,u.j)(t,a)}),$=G(e,w.stack,a),I=await z(await(0,u.h)(w,c,y),c,e,$,{expectsEvents:!0,mishap:f}),U=Ne(e,w,I.
wanted),M=await P(I,U??"no second preview has finished.");if(U||!M.patch)return M;await e.onDiagnosis?.(M);let{prove:se}=await Promise.resolve().then(()=>O(require("./prove-WH3YZPZU.js"))),le=j=>e.progress(
a.text(j)),ce=e.verifyTimeoutMs??Se;try{let j={stack:p,args:r,timeoutMs:ce,signal:e.signal,progress:le};return(0,m.d)(await se({...I,sources:y},j),a)}catch(j){return P(I,`verification crashed with ${(0,x.b)(
(0,Q.b)(j))}.`)}}async function ae(e){let r=(0,u.n)();for await(let p of e.log?.setEncoding("utf8")??[])r.log(p);e.events&&r.events("");for await(let p of e.events?.setEncoding("utf8")??[])r.events(p);
let{run:t,secrets:n}=r.finish({exitCode:e.exitCode}),a=De((0,k.a)(e.cwd,e.env),t),i=F(a,e);i.add(...n);let o=K(a,e,{cli:t.cliVersion?(0,d.a)(t.cliVersion,"the log"):(0,d.b)("the log does not name it"),
mayRunTools:!1,variables:(0,d.b)("the command ran elsewhere")}),s=await(0,u.h)({...t,stack:e.stack??t.stack},a,o),{project:f}=a,c=!f.known&&(0,k.b)(a)?[`No line or patch can be given: ${f.reason}.`]:[];
return Te(s,a,{...e,notices:[...e.notices??[],...c]},i,e.events!==void 0)}async function Te(e,r,t,n,a){let i=G(t,e.run.stack,n);return P(await z(e,r,t,i,{expectsEvents:a}),"`explain` runs nothing; `pr\
eview` tests its patches.")}async function ie(e,r){let t=(0,k.a)(e,r),n=(0,u.c)(await(0,u.i)(t,await L(r,t.cwd,!0),!0));return{rows:(0,m.d)(n,(0,m.c)(r)),project:t.project}}function F(e,r){return(0,m.c)(
e.env,[...r.secrets??[],...je(e,r.job)])}function G({rules:e=Z.a,config:r},t,n){return{rules:e,config:r,stack:t,redactor:n}}function K(e,r,t){let n,a=async()=>$e(e,await r.changedFiles?.());return{...t,
job:r.job,change:()=>n??=a()}}function De(e,r){return!e.project.known||r.project===void 0||r.project===e.project.value.name?e:{...e,project:(0,d.b)(`the log is of the project ${(0,x.b)(r.project)}, an\
d not of the one here`)}}async function He(e,r,t,n){let{output:a,stack:i,args:o,timeoutMs:s,signal:f}=r,c=h=>{a.write(h)},p={stdout:R(t,c),stderr:R(t,c)},w=await(0,u.o)({cwd:e.cwd,env:e.env,stack:i,args:o,
timeoutMs:s,signal:f,onOutput(h,y){p[y].write(h),y==="stdout"&&n(h)},drained:()=>a.writableNeedDrain?(0,ee.once)(a,"drain").catch(()=>{}):void 0});return p.stdout.end(),p.stderr.end(),w}async function z(e,r,t,n,a){
let i=(0,u.p)(e,n,a),o=await(0,u.f)(i,n),s=o.findings.flatMap($=>$.fingerprints),f=s.length>0?await t.accepted?.(s):void 0,c=f?(0,u.b)(o.findings,f):o.findings,{failOn:p}=t,w={...o,commit:t.commit??(0,b.a)(
r.root,"rev-parse","--verify","HEAD")?.trim()??null,conclusion:Me({...o,findings:c,failOn:p}),failOn:p,findings:c,notices:[...t.notices??[],...o.notices]},h=[...i.causes.entries()].filter(([$])=>!c[$]?.
waiver),y=h.filter(([,$])=>$.severity===h[0]?.[1].severity&&$.diagnosis.remedies?.length);return{report:w,appraisal:i,wanted:new Map(y),site:r,panel:n}}function Ne({verify:e},r,t){return e?r.outcome!==
"passed"&&r.outcome!=="failed"?"the preview did not finish.":[...t.values()].every(n=>n.severity==="note")&&e!=="always"?"a note is not worth two more previews; `preview-doctor fix` runs them.":void 0:
"verification is switched off."}async function P(e,r){let{report:t,wanted:n,panel:a}=e;if(n.size===0)return(0,m.d)(t,a.redactor);let{offerUnproved:i}=await Promise.resolve().then(()=>O(require("./offer-3E7XK6H7.js")));
return(0,m.d)(await i(e,r),a.redactor)}var Ue={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36},Be=100,V=20,Ce=15,Le={error:"red",warning:"yellow",note:"cyan"};function W(e){return(r,t)=>e?`\x1B[${Ue[r]}\
m${t}\x1B[0m`:t}function oe(e,r){let t=W(r),n=e.findings.length-V;return`${[t("bold",`${(0,l.k)(e)} ${(0,l.a)((0,l.j)(e))}`),e.unchecked&&v(e.unchecked,""),...e.findings.slice(0,V).map((a,i)=>Re(a,(0,l.p)(
e,i),t)),n>0&&`And ${(0,x.e)(n,"more finding")}: see --format json.`,...e.unexplained.map(({message:a,location:i})=>{let o=e.outcome==="failed"||e.outcome==="passed"?"unexplained":"stopped";return`${t(
"red",o)}${i?` at ${(0,l.a)((0,l.l)(i))}`:""}:
${T(a,"  | ")}`}),e.findings.some(a=>a.showVersions)&&(0,l.q)(e.versions)&&N(e.versions,r),Fe(e,t),e.patch&&Ge(e.patch,t),...e.notices.map(a=>v(`note: ${a}`,""))].filter(Boolean).join(`

`)}
`}function T(e,r){return(0,l.a)(e).replace(/^/gm,r)}function v(e,r,t=r){let n=(0,x.c)((0,l.a)(e).replaceAll(`
`," ")).map(i=>i.code?`\`${i.text.replaceAll(" ","\0")}\``:i.text).join(""),a=[];for(let i of n.split(" ")){let o=a.at(-1);o!==void 0&&o.length+i.length<Be?a[a.length-1]=`${o} ${i}`:a.push((o===void 0?
r:t)+i)}return a.join(`
`).replaceAll("\0"," ")}function Re(e,r,t){let n=i=>o=>[v(o.text,`  ${i}: `," ".repeat(i.length+4)),o.code&&t("cyan",T(o.code," ".repeat(10)))].filter(Boolean).join(`
`),a=(0,l.s)(e);return[`${t(Le[e.severity],`${e.severity}[${(0,l.a)(e.rule)}]`)}: ${t("bold",(0,l.a)(e.headline))}`,e.location&&`  --> ${(0,l.a)((0,l.l)(e.location))}`,v(e.cause,"  "),a&&v(a,"  "),e.excerpt&&
t("dim",T(e.excerpt,"  | ")),...e.facts.map(i=>v(i,"  - ","    ")),...a||r?[]:e.steps.map(n("help")),...e.otherFixes.map(n("or"))].filter(Boolean).join(`
`)}function Fe({plan:e,changes:r},t){if(!e?.complete||e.entries.length===0)return"";let n=e.entries.slice(0,Ce),a=e.entries.length-n.length+e.omitted,i=n.map(({op:o,type:s,name:f,why:c})=>{let p=(0,l.a)(
`  ${o.padEnd(7)} ${s} ${f}${c?` (${c})`:""}`);return o==="delete"||o==="replace"?t("red",p):p});return[`Plan: ${(0,q.b)(r)}`,...i,...a>0?[`  and ${a} more`]:[]].join(`
`)}function Ge(e,r){let{icon:t,label:n}=l.m[e.verification],{diff:a,lockfiles:i}=(0,l.o)(e),o=(0,l.a)(a).replace(/\n$/,"").split(`
`);return[v(`${t} ${n}: ${e.detail}`,""),e.safety==="review"&&r("yellow",v(`Review this patch. ${l.n}`,"")),v([...e.titles,i?.replace("patch file","whole patch")??""].join(" ").trim(),""),`
${o.map(s=>/^[+-]/.test(s)?r(s.startsWith("+")?"green":"red",s):s).join(`
`)}`].filter(Boolean).join(`
`)}function N(e,r){let t=W(r),[n=[],...a]=(0,l.r)(e).map(o=>o.map(s=>(0,l.a)(s).replaceAll("`",""))),i=Math.max(...a.map(([o=""])=>o.length));return a.flatMap(([o="",...s])=>s.flatMap((f,c)=>f?`${t("d\
im",(n[c+1]??"").padEnd(11))}  ${f}`:[]).map((f,c)=>`${t("bold",(c===0?o:"").padEnd(i))}  ${f}`)).join(`
`)}
