"use strict";
var ue=Object.create;var M=Object.defineProperty;var fe=Object.getOwnPropertyDescriptor;var pe=Object.getOwnPropertyNames;var de=Object.getPrototypeOf,me=Object.prototype.hasOwnProperty;var we=(e,n)=>{for(var t in n)M(e,t,{get:n[t],enumerable:!0})},C=(e,n,t,r)=>{if(n&&typeof n=="object"||typeof n=="function")for(let a of pe(n))!me.call(e,a)&&a!==t&&M(e,a,{get:()=>n[a],enumerable:!(r=
fe(n,a))||r.enumerable});return e};var j=(e,n,t)=>(t=e!=null?ue(de(e)):{},C(n||!e||!e.__esModule?M(t,"default",{value:e,enumerable:!0}):t,e)),he=e=>C(M({},"__esModule",{value:!0}),e);var Ke={};we(Ke,{a:()=>ne,b:()=>re,c:()=>ae,d:()=>ie,e:()=>U});module.exports=he(Ke);var l=require("./chunk-V5ZLVYTZ.js"),A=require("./chunk-SR5YHMDE.js"),q=require("./chunk-JPZ6MTHU.js"),s=require("./chunk-DPHP3CAZ.js"),
J=require("./chunk-SKPHE5LE.js"),g=require("./chunk-O7ZSZMPF.js"),I=require("./chunk-L7KOZ35B.js"),D=require("./chunk-JM6YAKKL.js"),Q=require("./chunk-SFDNYNI4.js"),Y=require("./chunk-5AUFU5PH.js"),H=require("./chunk-QVLDP7F6.js"),
Z=require("./chunk-DIY2K4G4.js"),$=require("./chunk-WDXH5EX5.js"),d=require("./chunk-EBWTCJLU.js"),y=require("./chunk-Q4ASBJT7.js"),X=require("node:events"),ee=require("node:fs"),te=require("node:os"),
v=require("node:path"),ve=/(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|go\.mod|pom\.xml)$|\.(?:lock|toml|txt|in|props|[a-z]{2}proj|gradle|gradle\.kts)$/,ge=200;async function $e(e,n){
let t=n?.known?(0,d.a)(await ye(e,n.value),n.source):ke(e);if(!t.known)return n&&!n.known?n:t;let r=t.value.filter(({path:i})=>ve.test(i)).slice(0,ge),a=await Promise.all(r.map(async({path:i,before:o})=>{
let c=e.files.read(i);return o&&c?(await Promise.resolve().then(()=>j(require("./bumps-CKAEP6SY.js")))).bumpsIn(i,o,c):[]}));return(0,d.a)({files:t.value,bumps:a.flat()},t.source)}async function ye(e,n){
let{revertDiff:t}=await Promise.resolve().then(()=>j(require("./diff-A63YUE6S.js")));return n.map(({path:r,status:a,patch:i})=>({path:r,get before(){return a==="added"?"":i===void 0?void 0:t(e.files.read(
r)??"",`${i}
`)}}))}function ke({root:e,env:n}){let t=`origin/${n.GITHUB_BASE_REF||"HEAD"}`,r=(0,A.a)(e,"merge-base","HEAD",t)?.trim();if(!r&&n.GITHUB_ACTIONS)return(0,d.b)(`the checkout does not have ${t}`);let a=r??
"HEAD",i=(0,A.a)(e,"-c","diff.autoRefreshIndex=false","diff","--name-status","--no-renames","-z",a,"--");if(i===void 0)return(0,d.b)("git has no commit to compare with");let o=[...i.matchAll(/([A-Z])\0([^\0]+)\0/g)].
map(([,c,u=""])=>({path:u,get before(){return c==="A"?"":(0,A.a)(e,"show",`${a}:${u}`)}}));return(0,d.a)(o,`git diff ${r?t:"HEAD"}`)}var L="`pulumi` on PATH",Ee=/[/\\](?:pulumi|\.pulumi[/\\]versions)[/\\]v?(\d+\.\d+\.\d+)(?:_\d+)?[/\\]/;
async function B(e,n,t){let r=(0,Y.b)("pulumi",e,n);if(!r)return(0,d.b)("`pulumi` is not on PATH");let a=Ee.exec((0,ee.realpathSync)(r))?.[1];if(a)return(0,d.a)(a,L);if(!t)return(0,d.b)("it is not ask\
ed after a clean preview");let i={cwd:n,env:{...e,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:1e4},{stdout:o}=await(0,D.a)("pulumi",["version"],i),c=/^v?(\d+\.\d+\.\d+[\w.+-]*)/.exec(o.trim())?.[1];return c?
(0,d.a)(c,L):(0,d.b)("`pulumi version` gave no version")}var xe=5e3;function je({env:e,cwd:n,files:t},r){let a=f=>f&&(0,H.a)((0,v.resolve)(n,f))||"",i=e.HOME??(0,te.homedir)(),o=[...(e.KUBECONFIG??(0,v.join)(
i,".kube","config")).split(v.delimiter),e.GOOGLE_APPLICATION_CREDENTIALS,e.AWS_SHARED_CREDENTIALS_FILE,(0,v.join)(e.PULUMI_HOME??(0,v.join)(i,".pulumi"),"credentials.json")],c=[e.PULUMI_CONFIG_PASSPHRASE_FILE,
e.AWS_WEB_IDENTITY_TOKEN_FILE,e.ARM_OIDC_TOKEN_FILE_PATH],u=[...(t.read((0,d.c)(r)?.workflow??"")??"").matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];return[...o.map(a).flatMap(
I.d),...c.map(a),...u.map(([,f=""])=>e[f]??"")]}async function be(e,n,t){let{stack:r}=n;if(!e.project.known||r===void 0||n.outcome==="cancelled"||n.messages.length===0)return[];let a=async(...f)=>{let p={
cwd:e.cwd,env:{...e.env,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:6e4};return(await(0,D.a)("pulumi",[...f,"--show-secrets","--non-interactive",`--stack=${r}`],p)).stdout},i=(0,l.m)(t,"--config-file"),
o=i?(0,H.a)((0,v.resolve)(e.cwd,i)):e.files.read((0,Z.f)(e.project.value,r)),[c,u]=await Promise.all([/secure["']?:|^environment:/m.test(o??"")?a("config","--json",...i?[`--config-file=${i}`]:[]):"",Ae(
n)?a("stack","export"):""]);return[...Ie(c),..._e(u)]}function Ae({plan:e}){if(!e.known)return!1;let n=t=>b([t.old?.inputs??null,t.old?.outputs??null]).includes(q.b);return!e.value.complete||e.value.steps.
some(n)}function S(e){try{return JSON.parse(e)}catch{return null}}function Ie(e){let n=S(e);return Object.values((0,$.a)(n)?n:{}).filter(t=>(0,$.b)(t,"secret")).flatMap(t=>b((0,$.b)(t,"objectValue")??
(0,$.b)(t,"value")??null))}function _e(e){let n=e.split(`
`).flatMap(r=>/^\s{0,400}"plaintext": (".*"),?$/.exec(r)?.[1]??[]).flatMap(r=>b(S(String(S(r))))).map(r=>(0,I.e)(r)?.trim()??r),t=r=>/^\S{8,512}$/.test(r)&&/[^a-z./:_-]/.test(r)&&!r.includes("://");return[
...new Set(n.flatMap(r=>t(r)?r:(0,I.d)(r)))].slice(0,xe)}function b(e){return Array.isArray(e)?e.flatMap(b):(0,$.a)(e)?Object.values(e).flatMap(b):[String(e)]}function Me(e){let{outcome:n,failOn:t}=e;
if(n==="cancelled")return"failure";if(t==="never")return"success";if(n!=="passed")return"failure";if(t==="preview")return"success";let r=t==="warning"?["error","warning"]:["error"];return e.findings.some(
({severity:a,waiver:i})=>!i&&r.includes(a))||e.unchecked?"failure":"success"}function Oe(e){let n=e/2,t="",r="",a=!1;return{add(i){let o=n-t.length;t+=i.slice(0,o),r+=i.slice(o),!(r.length<=2*n)&&(r=r.
slice(-n),a=!0)},text(){if(!a&&r.length<=n)return t+r;let i=r.slice(-n);return`${t.slice(0,t.lastIndexOf(`
`)+1)}\u2026
${i.slice(i.indexOf(`
`)+1||i.length)}`}}}function R(e,n){let t="",r=a=>{a>0&&n(e.text(t.slice(0,a))),t=t.slice(a)};return{write(a){t+=a;let i=t.lastIndexOf("-----BEGIN "),o=i!==-1&&!t.includes("-----END ",i)&&t.length-i<262144;
if(r(t.lastIndexOf(`
`,o?i:t.length)+1),t.length<262144)return;let c=t.lastIndexOf(" ",t.length-1024);r(c>0?c:t.length-1024)},end:()=>r(t.length)}}var Se=10*6e4,Pe=4e5;async function ne(e){let{args:n,env:t}=e;(0,l.o)(n);let r=(0,l.a)(
e.cwd,t),a=F(r,e),i=Oe(Pe),[{run:o,secrets:c,mishap:u},f]=await Promise.all([He(r,e,a,i.add),G(e),(0,l.k)(r,(0,d.b)("it is not needed yet"),!1)]),p=(0,l.a)(e.cwd,t,r.root),k=(0,l.m)(n,"--stack","-s")??
e.stack,m={...o,stack:k??o.stack};a.add(...c,...await be(p,m,n)),e.onStdout?.(a.text(i.text()));let E=await B(t,p.cwd,(0,l.i)(m)),w=K(p,e,{cli:E,mayRunTools:!0,variables:(0,l.l)(t,a)}),oe={rules:f,config:e.
config,stack:m.stack,redactor:a},_=await W(await(0,l.j)(m,p,w),p,e,oe,{expectsEvents:!0,mishap:u}),N=Ue(e,m,_.wanted),O=await P(_,N??"no second preview has finished.");if(N||!O.patch)return O;await e.
onDiagnosis?.(O);let{prove:se}=await Promise.resolve().then(()=>j(require("./prove-4BNDGBV5.js"))),le=x=>e.progress(a.text(x)),ce=e.verifyTimeoutMs??Se;try{let x={stack:k,args:n,timeoutMs:ce,signal:e.
signal,progress:le};return(0,g.b)(await se({..._,sources:w},x),a)}catch(x){return P(_,`verification crashed with ${(0,y.b)((0,Q.b)(x))}.`)}}async function re(e){let n=(0,l.p)();for await(let p of e.log?.
setEncoding("utf8")??[])n.log(p);e.events&&n.events("");for await(let p of e.events?.setEncoding("utf8")??[])n.events(p);let{run:t,secrets:r}=n.finish({exitCode:e.exitCode}),a=De((0,l.a)(e.cwd,e.env),
t),i=F(a,e);i.add(...r);let o=K(a,e,{cli:t.cliVersion?(0,d.a)(t.cliVersion,"the log"):(0,d.b)("the log does not name it"),mayRunTools:!1,variables:(0,d.b)("the command ran elsewhere")}),c=await(0,l.j)(
{...t,stack:e.stack??t.stack},a,o),{project:u}=a,f=!u.known&&(0,l.b)(a)?[`No line or patch can be given: ${u.reason}.`]:[];return Te(c,a,{...e,notices:[...e.notices??[],...f]},i,e.events!==void 0)}async function Te(e,n,t,r,a){
let i={rules:await G(t),config:t.config,stack:e.run.stack,redactor:r};return P(await W(e,n,t,i,{expectsEvents:a}),"`explain` runs nothing; `preview` tests its patches.")}async function ae(e,n){let t=(0,l.a)(
e,n),r=(0,l.e)(await(0,l.k)(t,await B(n,t.cwd,!0),!0));return{rows:(0,g.b)(r,(0,g.a)(n)),project:t.project}}function F(e,n){return(0,g.a)(e.env,[...n.secrets??[],...je(e,n.job)])}async function G({rules:e}){
return e??(await Promise.resolve().then(()=>j(require("./catalog.generated-K65E35W6.js")))).RULES}function K(e,n,t){let r,a=async()=>$e(e,await n.changedFiles?.());return{...t,job:n.job,change:()=>r??=
a()}}function De(e,n){return!e.project.known||n.project===void 0||n.project===e.project.value.name?e:{...e,project:(0,d.b)(`the log is of the project ${(0,y.b)(n.project)}, and not of the one here`)}}
async function He(e,n,t,r){let{output:a,stack:i,args:o,timeoutMs:c,signal:u}=n,f=m=>{a.write(m)},p={stdout:R(t,f),stderr:R(t,f)},k=await(0,l.q)({cwd:e.cwd,env:e.env,stack:i,args:o,timeoutMs:c,signal:u,
onOutput(m,E){p[E].write(m),E==="stdout"&&r(m)},drained:()=>a.writableNeedDrain?(0,X.once)(a,"drain").catch(()=>{}):void 0});return p.stdout.end(),p.stderr.end(),k}async function W(e,n,t,r,a){let i=(0,l.r)(
e,r,a),o=await(0,l.h)(i,r),c=o.findings.flatMap(w=>w.fingerprints),u=c.length>0?await t.accepted?.(c):void 0,f=u?(0,l.d)(o.findings,u):o.findings,{failOn:p}=t,k={...o,commit:t.commit??(0,A.a)(n.root,"\
rev-parse","--verify","HEAD")?.trim()??null,conclusion:Me({...o,findings:f,failOn:p}),failOn:p,findings:f,notices:[...t.notices??[],...u?.notices??[],...o.notices]},m=[...i.causes.entries()].filter(([
w])=>!f[w]?.waiver),E=m.filter(([,w])=>w.severity===m[0]?.[1].severity&&w.diagnosis.remedies?.length);return{report:k,appraisal:i,wanted:new Map(E),site:n,panel:r}}function Ue({verify:e},n,t){return e?
n.outcome!=="passed"&&n.outcome!=="failed"?"the preview did not finish.":[...t.values()].every(r=>r.severity==="note")&&e!=="always"?"a note is not worth two more previews; `preview-doctor fix` runs t\
hem.":void 0:"verification is switched off."}async function P(e,n){let{report:t,wanted:r,panel:a}=e;if(r.size===0)return(0,g.b)(t,a.redactor);let{offerUnproved:i}=await Promise.resolve().then(()=>j(require("./offer-RWSXCMXE.js")));
return(0,g.b)(await i(e,n),a.redactor)}var Ne={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36},Ce=100,z=20,Le=15,Be={error:"red",warning:"yellow",note:"cyan"};function V(e){return(n,t)=>e?`\x1B[${Ne[n]}\
m${t}\x1B[0m`:t}function ie(e,n){let t=V(n),r=e.findings.length-z;return`${[t("bold",`${(0,s.l)(e)} ${(0,s.a)((0,s.k)(e))}`),e.unchecked&&h(e.unchecked,""),...e.findings.slice(0,z).map((a,i)=>Re(a,(0,s.r)(
e,i),t)),r>0&&`And ${(0,y.f)(r,"more finding")}: see --format json.`,...e.unexplained.map(({message:a,location:i})=>{let o=(0,s.i)(e)?"stopped":"unexplained";return`${t("red",o)}${i?` at ${(0,s.a)((0,s.m)(
i))}`:""}:
${T(a,"  | ")}`}),e.findings.some(a=>a.showVersions)&&(0,s.s)(e.versions)&&U(e.versions,n),Fe(e,t),e.patch&&Ge(e.patch,t),...e.notices.map(a=>h(`note: ${a}`,""))].filter(Boolean).join(`

`)}
`}function T(e,n){return(0,s.a)(e).replace(/^/gm,n)}function h(e,n,t=n){let r=(0,y.c)((0,s.a)(e).replaceAll(`
`," ")).map(i=>i.code?`\`${i.text.replaceAll(" ","\0")}\``:i.text).join(""),a=[];for(let i of r.split(" ")){let o=a.at(-1);o!==void 0&&o.length+i.length<Ce?a[a.length-1]=`${o} ${i}`:a.push((o===void 0?
n:t)+i)}return a.join(`
`).replaceAll("\0"," ")}function Re(e,n,t){let r=i=>o=>[h(o.text,`  ${i}: `," ".repeat(i.length+4)),o.code&&t("cyan",T(o.code," ".repeat(10)))].filter(Boolean).join(`
`),a=(0,s.u)(e);return[`${t(Be[e.severity],`${e.severity}[${(0,s.a)(e.rule)}]`)}: ${t("bold",(0,s.a)(e.headline))}`,e.location&&`  --> ${(0,s.a)((0,s.m)(e.location))}`,h(e.cause,"  "),a&&h(a,"  "),e.excerpt&&
t("dim",T(e.excerpt,"  | ")),...e.facts.map(i=>h(i,"  - ","    ")),...a||n?[]:e.steps.map(r("help")),...e.otherFixes.map(r("or"))].filter(Boolean).join(`
`)}function Fe({plan:e,changes:n},t){if(!e?.complete||e.entries.length===0)return"";let r=e.entries.slice(0,Le),a=e.entries.length-r.length+e.omitted,i=r.map(({op:o,type:c,name:u,why:f})=>{let p=(0,s.a)(
`  ${o.padEnd(7)} ${c} ${u}${f?` (${f})`:""}`);return o==="delete"||o==="replace"?t("red",p):p});return[`Plan: ${(0,J.b)(n)}`,...i,...a>0?[`  and ${a} more`]:[]].join(`
`)}function Ge(e,n){let{icon:t,label:r}=s.n[e.verification],{diff:a,lockfiles:i}=(0,s.p)(e),o=u=>u.startsWith("+")?n("green",u):u.startsWith("-")?n("red",u):u,c=(0,s.a)(a).replace(/\n$/,"").split(`
`).map(o);return[h(`${t} ${r}: ${e.detail}`,""),e.safety==="review"&&n("yellow",h(`Review this patch. ${s.o}`,"")),h([...e.titles,i?.replace("patch file","whole patch")??""].join(" ").trim(),""),`
${c.join(`
`)}`].filter(Boolean).join(`
`)}function U(e,n){let t=V(n),[r=[],...a]=(0,s.t)(e).map(o=>o.map(c=>(0,s.a)(c).replaceAll("`",""))),i=Math.max(...a.map(([o=""])=>o.length));return a.flatMap(([o="",...c])=>c.flatMap((u,f)=>u?`${t("d\
im",(r[f+1]??"").padEnd(11))}  ${u}`:[]).map((u,f)=>`${t("bold",(f===0?o:"").padEnd(i))}  ${u}`)).join(`
`)}
