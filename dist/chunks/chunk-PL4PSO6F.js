"use strict";
var ue=Object.create;var _=Object.defineProperty;var fe=Object.getOwnPropertyDescriptor;var pe=Object.getOwnPropertyNames;var de=Object.getPrototypeOf,me=Object.prototype.hasOwnProperty;var he=(e,r)=>{for(var t in r)_(e,t,{get:r[t],enumerable:!0})},B=(e,r,t,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of pe(r))!me.call(e,n)&&n!==t&&_(e,n,{get:()=>r[n],enumerable:!(a=
fe(r,n))||a.enumerable});return e};var M=(e,r,t)=>(t=e!=null?ue(de(e)):{},B(r||!e||!e.__esModule?_(t,"default",{value:e,enumerable:!0}):t,e)),we=e=>B(_({},"__esModule",{value:!0}),e);var Ke={};he(Ke,{a:()=>re,b:()=>ne,c:()=>ae,d:()=>ie,e:()=>U});module.exports=we(Ke);var l=require("./chunk-FKGRVJCL.js"),c=require("./chunk-CLOP3OV5.js"),q=require("./chunk-OOWVG6VG.js"),h=require("./chunk-DYXCGYTW.js"),
$=require("./chunk-LLYFAIF5.js"),Z=require("./chunk-X63TEH2D.js"),J=require("./chunk-7QRBVRKU.js"),b=require("./chunk-SR5YHMDE.js"),Q=require("./chunk-SFDNYNI4.js"),y=require("./chunk-WDXH5EX5.js"),D=require("./chunk-JM6YAKKL.js"),
Y=require("./chunk-5AUFU5PH.js"),H=require("./chunk-QVLDP7F6.js"),d=require("./chunk-EBWTCJLU.js"),k=require("./chunk-RJQRD64G.js"),X=require("node:events"),ee=require("node:fs"),te=require("node:os"),
v=require("node:path"),ge=/(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|go\.mod|pom\.xml)$|\.(?:lock|toml|txt|in|props|[a-z]{2}proj|gradle|gradle\.kts)$/,ve=200;async function $e(e,r){
let t=r?.known?(0,d.a)(await ye(e,r.value),r.source):ke(e);if(!t.known)return r&&!r.known?r:t;let a=t.value.filter(({path:i})=>ge.test(i)).slice(0,ve),n=await Promise.all(a.map(({path:i,before:o})=>{let s=e.
files.read(i);return o&&s?(0,c.a)(i,o,s):[]}));return(0,d.a)({files:t.value,bumps:n.flat()},t.source)}async function ye(e,r){let{revertDiff:t}=await Promise.resolve().then(()=>M(require("./diff-5VT4QRKZ.js")));
return r.map(({path:a,status:n,patch:i})=>({path:a,get before(){return n==="added"?"":i===void 0?void 0:t(e.files.read(a)??"",`${i}
`)}}))}function ke({root:e,env:r}){let t=`origin/${r.GITHUB_BASE_REF||"HEAD"}`,a=(0,b.a)(e,"merge-base","HEAD",t)?.trim();if(!a&&r.GITHUB_ACTIONS)return(0,d.b)(`the checkout does not have ${t}`);let n=a??
"HEAD",i=(0,b.a)(e,"-c","diff.autoRefreshIndex=false","diff","--name-status","--no-renames","-z",n,"--");if(i===void 0)return(0,d.b)("git has no commit to compare with");let o=[...i.matchAll(/([A-Z])\0([^\0]+)\0/g)].
map(([,s,u=""])=>({path:u,get before(){return s==="A"?"":(0,b.a)(e,"show",`${n}:${u}`)}}));return(0,d.a)(o,`git diff ${a?t:"HEAD"}`)}var C="`pulumi` on PATH",Ee=/[/\\](?:pulumi|\.pulumi[/\\]versions)[/\\]v?(\d+\.\d+\.\d+)(?:_\d+)?[/\\]/;
async function L(e,r,t){let a=(0,Y.b)("pulumi",e,r);if(!a)return(0,d.b)("`pulumi` is not on PATH");let n=Ee.exec((0,ee.realpathSync)(a))?.[1];if(n)return(0,d.a)(n,C);if(!t)return(0,d.b)("it is not ask\
ed after a clean preview");let i={cwd:r,env:{...e,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:1e4},{stdout:o}=await(0,D.a)("pulumi",["version"],i),s=/^v?(\d+\.\d+\.\d+[\w.+-]*)/.exec(o.trim())?.[1];return s?
(0,d.a)(s,C):(0,d.b)("`pulumi version` gave no version")}var xe=5e3;function je({env:e,cwd:r,files:t},a){let n=f=>f&&(0,H.a)((0,v.resolve)(r,f))||"",i=e.HOME??(0,te.homedir)(),o=[...(e.KUBECONFIG??(0,v.join)(
i,".kube","config")).split(v.delimiter),e.GOOGLE_APPLICATION_CREDENTIALS,e.AWS_SHARED_CREDENTIALS_FILE,(0,v.join)(e.PULUMI_HOME??(0,v.join)(i,".pulumi"),"credentials.json")],s=[e.PULUMI_CONFIG_PASSPHRASE_FILE,
e.AWS_WEB_IDENTITY_TOKEN_FILE,e.ARM_OIDC_TOKEN_FILE_PATH],u=[...(t.read((0,d.c)(a)?.workflow??"")??"").matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];return[...o.map(n).flatMap(
h.b),...s.map(n),...u.map(([,f=""])=>e[f]??"")]}async function Ae(e,r,t){let{stack:a}=r;if(!e.project.known||a===void 0||r.outcome==="cancelled"||r.messages.length===0)return[];let n=async(...f)=>{let p={
cwd:e.cwd,env:{...e.env,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:6e4};return(await(0,D.a)("pulumi",[...f,"--show-secrets","--non-interactive",`--stack=${a}`],p)).stdout},i=(0,c.k)(t,"--config-file"),
o=i?(0,H.a)((0,v.resolve)(e.cwd,i)):e.files.read((0,J.f)(e.project.value,a)),[s,u]=await Promise.all([/secure["']?:|^environment:/m.test(o??"")?n("config","--json",...i?[`--config-file=${i}`]:[]):"",be(
r)?n("stack","export"):""]);return[...Ie(s),..._e(u)]}function be({plan:e}){if(!e.known)return!1;let r=t=>A([t.old?.inputs??null,t.old?.outputs??null]).includes(q.h);return!e.value.complete||e.value.steps.
some(r)}function S(e){try{return JSON.parse(e)}catch{return null}}function Ie(e){let r=S(e);return Object.values((0,y.a)(r)?r:{}).filter(t=>(0,y.b)(t,"secret")).flatMap(t=>A((0,y.b)(t,"objectValue")??
(0,y.b)(t,"value")??null))}function _e(e){let r=e.split(`
`).flatMap(a=>/^\s{0,400}"plaintext": (".*"),?$/.exec(a)?.[1]??[]).flatMap(a=>A(S(String(S(a))))).map(a=>{let n=/^[A-Za-z0-9+/]+={0,2}$/.test(a)?Buffer.from(a,"base64").toString("latin1"):"";return/^[\x20-\x7e\n]+$/.
test(n)?n.trim():a}),t=a=>/^\S{8,512}$/.test(a)&&/[^a-z./:_-]/.test(a)&&!a.includes("://");return[...new Set(r.flatMap(a=>t(a)?a:(0,h.b)(a)))].slice(0,xe)}function A(e){return Array.isArray(e)?e.flatMap(
A):(0,y.a)(e)?Object.values(e).flatMap(A):[String(e)]}function Me(e){let{outcome:r,failOn:t}=e;if(r==="cancelled")return"failure";if(t==="never")return"success";if(r!=="passed")return"failure";if(t===
"preview")return"success";let a=t==="warning"?["error","warning"]:["error"];return e.findings.some(({severity:n,waiver:i})=>!i&&a.includes(n))||e.unchecked?"failure":"success"}function Oe(e){let r=e/2,
t="",a="",n=!1;return{add(i){let o=r-t.length;t+=i.slice(0,o),a+=i.slice(o),!(a.length<=2*r)&&(a=a.slice(-r),n=!0)},text(){if(!n&&a.length<=r)return t+a;let i=a.slice(-r);return`${t.slice(0,t.lastIndexOf(
`
`)+1)}\u2026
${i.slice(i.indexOf(`
`)+1||i.length)}`}}}function R(e,r){let t="",a=n=>{n>0&&r(e.text(t.slice(0,n))),t=t.slice(n)};return{write(n){t+=n;let i=t.lastIndexOf("-----BEGIN "),o=i!==-1&&!t.includes("-----END ",i)&&t.length-i<262144;
if(a(t.lastIndexOf(`
`,o?i:t.length)+1),t.length<262144)return;let s=t.lastIndexOf(" ",t.length-1024);a(s>0?s:t.length-1024)},end:()=>a(t.length)}}var Se=10*6e4,Pe=4e5;async function re(e){let{args:r,env:t}=e;(0,c.m)(r);let a=(0,$.a)(
e.cwd,t),n=F(a,e),i=Oe(Pe),[{run:o,secrets:s,mishap:u},f]=await Promise.all([He(a,e,n,i.add),G(e),(0,c.i)(a,(0,d.b)("it is not needed yet"),!1)]),p=(0,$.a)(e.cwd,t,a.root),E=(0,c.k)(r,"--stack","-s")??
e.stack,m={...o,stack:E??o.stack};n.add(...s,...await Ae(p,m,r)),e.onStdout?.(n.text(i.text()));let x=await L(t,p.cwd,(0,c.g)(m)),w=K(p,e,{cli:x,mayRunTools:!0,variables:(0,c.j)(t,n)}),oe={rules:f,config:e.
config,stack:m.stack,redactor:n},I=await z(await(0,c.h)(m,p,w),p,e,oe,{expectsEvents:!0,mishap:u}),N=Ue(e,m,I.wanted),O=await P(I,N??"no second preview has finished.");if(N||!O.patch)return O;await e.
onDiagnosis?.(O);let{prove:se}=await Promise.resolve().then(()=>M(require("./prove-535VJTBC.js"))),le=j=>e.progress(n.text(j)),ce=e.verifyTimeoutMs??Se;try{let j={stack:E,args:r,timeoutMs:ce,signal:e.
signal,progress:le};return(0,h.d)(await se({...I,sources:w},j),n)}catch(j){return P(I,`verification crashed with ${(0,k.b)((0,Q.b)(j))}.`)}}async function ne(e){let r=(0,c.n)();for await(let p of e.log?.
setEncoding("utf8")??[])r.log(p);e.events&&r.events("");for await(let p of e.events?.setEncoding("utf8")??[])r.events(p);let{run:t,secrets:a}=r.finish({exitCode:e.exitCode}),n=De((0,$.a)(e.cwd,e.env),
t),i=F(n,e);i.add(...a);let o=K(n,e,{cli:t.cliVersion?(0,d.a)(t.cliVersion,"the log"):(0,d.b)("the log does not name it"),mayRunTools:!1,variables:(0,d.b)("the command ran elsewhere")}),s=await(0,c.h)(
{...t,stack:e.stack??t.stack},n,o),{project:u}=n,f=!u.known&&(0,$.b)(n)?[`No line or patch can be given: ${u.reason}.`]:[];return Te(s,n,{...e,notices:[...e.notices??[],...f]},i,e.events!==void 0)}async function Te(e,r,t,a,n){
let i={rules:await G(t),config:t.config,stack:e.run.stack,redactor:a};return P(await z(e,r,t,i,{expectsEvents:n}),"`explain` runs nothing; `preview` tests its patches.")}async function ae(e,r){let t=(0,$.a)(
e,r),a=(0,c.c)(await(0,c.i)(t,await L(r,t.cwd,!0),!0));return{rows:(0,h.d)(a,(0,h.c)(r)),project:t.project}}function F(e,r){return(0,h.c)(e.env,[...r.secrets??[],...je(e,r.job)])}async function G({rules:e}){
return e??(await Promise.resolve().then(()=>M(require("./catalog.generated-JVEUAOMF.js")))).RULES}function K(e,r,t){let a,n=async()=>$e(e,await r.changedFiles?.());return{...t,job:r.job,change:()=>a??=
n()}}function De(e,r){return!e.project.known||r.project===void 0||r.project===e.project.value.name?e:{...e,project:(0,d.b)(`the log is of the project ${(0,k.b)(r.project)}, and not of the one here`)}}
async function He(e,r,t,a){let{output:n,stack:i,args:o,timeoutMs:s,signal:u}=r,f=m=>{n.write(m)},p={stdout:R(t,f),stderr:R(t,f)},E=await(0,c.o)({cwd:e.cwd,env:e.env,stack:i,args:o,timeoutMs:s,signal:u,
onOutput(m,x){p[x].write(m),x==="stdout"&&a(m)},drained:()=>n.writableNeedDrain?(0,X.once)(n,"drain").catch(()=>{}):void 0});return p.stdout.end(),p.stderr.end(),E}async function z(e,r,t,a,n){let i=(0,c.p)(
e,a,n),o=await(0,c.f)(i,a),s=o.findings.flatMap(w=>w.fingerprints),u=s.length>0?await t.accepted?.(s):void 0,f=u?(0,c.b)(o.findings,u):o.findings,{failOn:p}=t,E={...o,commit:t.commit??(0,b.a)(r.root,"\
rev-parse","--verify","HEAD")?.trim()??null,conclusion:Me({...o,findings:f,failOn:p}),failOn:p,findings:f,notices:[...t.notices??[],...u?.notices??[],...o.notices]},m=[...i.causes.entries()].filter(([
w])=>!f[w]?.waiver),x=m.filter(([,w])=>w.severity===m[0]?.[1].severity&&w.diagnosis.remedies?.length);return{report:E,appraisal:i,wanted:new Map(x),site:r,panel:a}}function Ue({verify:e},r,t){return e?
r.outcome!=="passed"&&r.outcome!=="failed"?"the preview did not finish.":[...t.values()].every(a=>a.severity==="note")&&e!=="always"?"a note is not worth two more previews; `preview-doctor fix` runs t\
hem.":void 0:"verification is switched off."}async function P(e,r){let{report:t,wanted:a,panel:n}=e;if(a.size===0)return(0,h.d)(t,n.redactor);let{offerUnproved:i}=await Promise.resolve().then(()=>M(require("./offer-EWVMXAPU.js")));
return(0,h.d)(await i(e,r),n.redactor)}var Ne={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36},Be=100,V=20,Ce=15,Le={error:"red",warning:"yellow",note:"cyan"};function W(e){return(r,t)=>e?`\x1B[${Ne[r]}\
m${t}\x1B[0m`:t}function ie(e,r){let t=W(r),a=e.findings.length-V;return`${[t("bold",`${(0,l.k)(e)} ${(0,l.a)((0,l.j)(e))}`),e.unchecked&&g(e.unchecked,""),...e.findings.slice(0,V).map((n,i)=>Re(n,(0,l.p)(
e,i),t)),a>0&&`And ${(0,k.e)(a,"more finding")}: see --format json.`,...e.unexplained.map(({message:n,location:i})=>{let o=e.outcome==="failed"||e.outcome==="passed"?"unexplained":"stopped";return`${t(
"red",o)}${i?` at ${(0,l.a)((0,l.l)(i))}`:""}:
${T(n,"  | ")}`}),e.findings.some(n=>n.showVersions)&&(0,l.q)(e.versions)&&U(e.versions,r),Fe(e,t),e.patch&&Ge(e.patch,t),...e.notices.map(n=>g(`note: ${n}`,""))].filter(Boolean).join(`

`)}
`}function T(e,r){return(0,l.a)(e).replace(/^/gm,r)}function g(e,r,t=r){let a=(0,k.c)((0,l.a)(e).replaceAll(`
`," ")).map(i=>i.code?`\`${i.text.replaceAll(" ","\0")}\``:i.text).join(""),n=[];for(let i of a.split(" ")){let o=n.at(-1);o!==void 0&&o.length+i.length<Be?n[n.length-1]=`${o} ${i}`:n.push((o===void 0?
r:t)+i)}return n.join(`
`).replaceAll("\0"," ")}function Re(e,r,t){let a=i=>o=>[g(o.text,`  ${i}: `," ".repeat(i.length+4)),o.code&&t("cyan",T(o.code," ".repeat(10)))].filter(Boolean).join(`
`),n=(0,l.s)(e);return[`${t(Le[e.severity],`${e.severity}[${(0,l.a)(e.rule)}]`)}: ${t("bold",(0,l.a)(e.headline))}`,e.location&&`  --> ${(0,l.a)((0,l.l)(e.location))}`,g(e.cause,"  "),n&&g(n,"  "),e.excerpt&&
t("dim",T(e.excerpt,"  | ")),...e.facts.map(i=>g(i,"  - ","    ")),...n||r?[]:e.steps.map(a("help")),...e.otherFixes.map(a("or"))].filter(Boolean).join(`
`)}function Fe({plan:e,changes:r},t){if(!e?.complete||e.entries.length===0)return"";let a=e.entries.slice(0,Ce),n=e.entries.length-a.length+e.omitted,i=a.map(({op:o,type:s,name:u,why:f})=>{let p=(0,l.a)(
`  ${o.padEnd(7)} ${s} ${u}${f?` (${f})`:""}`);return o==="delete"||o==="replace"?t("red",p):p});return[`Plan: ${(0,Z.b)(r)}`,...i,...n>0?[`  and ${n} more`]:[]].join(`
`)}function Ge(e,r){let{icon:t,label:a}=l.m[e.verification],{diff:n,lockfiles:i}=(0,l.o)(e),o=(0,l.a)(n).replace(/\n$/,"").split(`
`);return[g(`${t} ${a}: ${e.detail}`,""),e.safety==="review"&&r("yellow",g(`Review this patch. ${l.n}`,"")),g([...e.titles,i?.replace("patch file","whole patch")??""].join(" ").trim(),""),`
${o.map(s=>/^[+-]/.test(s)?r(s.startsWith("+")?"green":"red",s):s).join(`
`)}`].filter(Boolean).join(`
`)}function U(e,r){let t=W(r),[a=[],...n]=(0,l.r)(e).map(o=>o.map(s=>(0,l.a)(s).replaceAll("`",""))),i=Math.max(...n.map(([o=""])=>o.length));return n.flatMap(([o="",...s])=>s.flatMap((u,f)=>u?`${t("d\
im",(a[f+1]??"").padEnd(11))}  ${u}`:[]).map((u,f)=>`${t("bold",(f===0?o:"").padEnd(i))}  ${u}`)).join(`
`)}
