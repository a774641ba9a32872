"use strict";
var fe=Object.create;var O=Object.defineProperty;var pe=Object.getOwnPropertyDescriptor;var de=Object.getOwnPropertyNames;var me=Object.getPrototypeOf,we=Object.prototype.hasOwnProperty;var he=(e,a)=>{for(var t in a)O(e,t,{get:a[t],enumerable:!0})},L=(e,a,t,n)=>{if(a&&typeof a=="object"||typeof a=="function")for(let r of de(a))!we.call(e,r)&&r!==t&&O(e,r,{get:()=>a[r],enumerable:!(n=
pe(a,r))||n.enumerable});return e};var b=(e,a,t)=>(t=e!=null?fe(me(e)):{},L(a||!e||!e.__esModule?O(t,"default",{value:e,enumerable:!0}):t,e)),ge=e=>L(O({},"__esModule",{value:!0}),e);var ze={};he(ze,{a:()=>ne,b:()=>re,c:()=>ie,d:()=>oe,e:()=>N});module.exports=ge(ze);var v=require("./chunk-O7ZSZMPF.js"),l=require("./chunk-62UQLOL6.js"),c=require("./chunk-QMBNSHPI.js"),Z=require("./chunk-JPZ6MTHU.js"),
_=require("./chunk-L7KOZ35B.js"),$=require("./chunk-CGWI7YAH.js"),I=require("./chunk-SR5YHMDE.js"),J=require("./chunk-X63TEH2D.js"),Q=require("./chunk-SFDNYNI4.js"),H=require("./chunk-JM6YAKKL.js"),Y=require("./chunk-5AUFU5PH.js"),
U=require("./chunk-QVLDP7F6.js"),X=require("./chunk-DIY2K4G4.js"),y=require("./chunk-WDXH5EX5.js"),d=require("./chunk-EBWTCJLU.js"),E=require("./chunk-RJQRD64G.js"),ee=require("node:events"),te=require("node:fs"),
ae=require("node:os"),g=require("node:path"),ve=/(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|go\.mod|pom\.xml)$|\.(?:lock|toml|txt|in|props|[a-z]{2}proj|gradle|gradle\.kts)$/,$e=200;
async function ye(e,a){let t=a?.known?(0,d.a)(await Ee(e,a.value),a.source):ke(e);if(!t.known)return a&&!a.known?a:t;let n=t.value.filter(({path:i})=>ve.test(i)).slice(0,$e),r=await Promise.all(n.map(
async({path:i,before:o})=>{let s=e.files.read(i);return o&&s?(await Promise.resolve().then(()=>b(require("./bumps-RFGNZDOX.js")))).bumpsIn(i,o,s):[]}));return(0,d.a)({files:t.value,bumps:r.flat()},t.source)}
async function Ee(e,a){let{revertDiff:t}=await Promise.resolve().then(()=>b(require("./diff-A63YUE6S.js")));return a.map(({path:n,status:r,patch:i})=>({path:n,get before(){return r==="added"?"":i===void 0?
void 0:t(e.files.read(n)??"",`${i}
`)}}))}function ke({root:e,env:a}){let t=`origin/${a.GITHUB_BASE_REF||"HEAD"}`,n=(0,I.a)(e,"merge-base","HEAD",t)?.trim();if(!n&&a.GITHUB_ACTIONS)return(0,d.b)(`the checkout does not have ${t}`);let r=n??
"HEAD",i=(0,I.a)(e,"-c","diff.autoRefreshIndex=false","diff","--name-status","--no-renames","-z",r,"--");if(i===void 0)return(0,d.b)("git has no commit to compare with");let o=[...i.matchAll(/([A-Z])\0([^\0]+)\0/g)].
map(([,s,u=""])=>({path:u,get before(){return s==="A"?"":(0,I.a)(e,"show",`${r}:${u}`)}}));return(0,d.a)(o,`git diff ${n?t:"HEAD"}`)}var B="`pulumi` on PATH",je=/[/\\](?:pulumi|\.pulumi[/\\]versions)[/\\]v?(\d+\.\d+\.\d+)(?:_\d+)?[/\\]/;
async function R(e,a,t){let n=(0,Y.b)("pulumi",e,a);if(!n)return(0,d.b)("`pulumi` is not on PATH");let r=je.exec((0,te.realpathSync)(n))?.[1];if(r)return(0,d.a)(r,B);if(!t)return(0,d.b)("it is not ask\
ed after a clean preview");let i={cwd:a,env:{...e,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:1e4},{stdout:o}=await(0,H.a)("pulumi",["version"],i),s=/^v?(\d+\.\d+\.\d+[\w.+-]*)/.exec(o.trim())?.[1];return s?
(0,d.a)(s,B):(0,d.b)("`pulumi version` gave no version")}var xe=5e3;function be({env:e,cwd:a,files:t},n){let r=f=>f&&(0,U.a)((0,g.resolve)(a,f))||"",i=e.HOME??(0,ae.homedir)(),o=[...(e.KUBECONFIG??(0,g.join)(
i,".kube","config")).split(g.delimiter),e.GOOGLE_APPLICATION_CREDENTIALS,e.AWS_SHARED_CREDENTIALS_FILE,(0,g.join)(e.PULUMI_HOME??(0,g.join)(i,".pulumi"),"credentials.json")],s=[e.PULUMI_CONFIG_PASSPHRASE_FILE,
e.AWS_WEB_IDENTITY_TOKEN_FILE,e.ARM_OIDC_TOKEN_FILE_PATH],u=[...(t.read((0,d.c)(n)?.workflow??"")??"").matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];return[...o.map(r).flatMap(
_.d),...s.map(r),...u.map(([,f=""])=>e[f]??"")]}async function Ae(e,a,t){let{stack:n}=a;if(!e.project.known||n===void 0||a.outcome==="cancelled"||a.messages.length===0)return[];let r=async(...f)=>{let p={
cwd:e.cwd,env:{...e.env,PULUMI_SKIP_UPDATE_CHECK:"true"},timeoutMs:6e4};return(await(0,H.a)("pulumi",[...f,"--show-secrets","--non-interactive",`--stack=${n}`],p)).stdout},i=(0,c.j)(t,"--config-file"),
o=i?(0,U.a)((0,g.resolve)(e.cwd,i)):e.files.read((0,X.f)(e.project.value,n)),[s,u]=await Promise.all([/secure["']?:|^environment:/m.test(o??"")?r("config","--json",...i?[`--config-file=${i}`]:[]):"",Ie(
a)?r("stack","export"):""]);return[..._e(s),...Me(u)]}function Ie({plan:e}){if(!e.known)return!1;let a=t=>A([t.old?.inputs??null,t.old?.outputs??null]).includes(Z.b);return!e.value.complete||e.value.steps.
some(a)}function P(e){try{return JSON.parse(e)}catch{return null}}function _e(e){let a=P(e);return Object.values((0,y.a)(a)?a:{}).filter(t=>(0,y.b)(t,"secret")).flatMap(t=>A((0,y.b)(t,"objectValue")??
(0,y.b)(t,"value")??null))}function Me(e){let a=e.split(`
`).flatMap(n=>/^\s{0,400}"plaintext": (".*"),?$/.exec(n)?.[1]??[]).flatMap(n=>A(P(String(P(n))))).map(n=>(0,_.e)(n)?.trim()??n),t=n=>/^\S{8,512}$/.test(n)&&/[^a-z./:_-]/.test(n)&&!n.includes("://");return[
...new Set(a.flatMap(n=>t(n)?n:(0,_.d)(n)))].slice(0,xe)}function A(e){return Array.isArray(e)?e.flatMap(A):(0,y.a)(e)?Object.values(e).flatMap(A):[String(e)]}function Oe(e){let{outcome:a,failOn:t}=e;
if(a==="cancelled")return"failure";if(t==="never")return"success";if(a!=="passed")return"failure";if(t==="preview")return"success";let n=t==="warning"?["error","warning"]:["error"];return e.findings.some(
({severity:r,waiver:i})=>!i&&n.includes(r))||e.unchecked?"failure":"success"}function Se(e){let a=e/2,t="",n="",r=!1;return{add(i){let o=a-t.length;t+=i.slice(0,o),n+=i.slice(o),!(n.length<=2*a)&&(n=n.
slice(-a),r=!0)},text(){if(!r&&n.length<=a)return t+n;let i=n.slice(-a);return`${t.slice(0,t.lastIndexOf(`
`)+1)}\u2026
${i.slice(i.indexOf(`
`)+1||i.length)}`}}}function F(e,a){let t="",n=r=>{r>0&&a(e.text(t.slice(0,r))),t=t.slice(r)};return{write(r){t+=r;let i=t.lastIndexOf("-----BEGIN "),o=i!==-1&&!t.includes("-----END ",i)&&t.length-i<262144;
if(n(t.lastIndexOf(`
`,o?i:t.length)+1),t.length<262144)return;let s=t.lastIndexOf(" ",t.length-1024);n(s>0?s:t.length-1024)},end:()=>n(t.length)}}var Pe=10*6e4,Te=4e5;async function ne(e){let{args:a,env:t}=e;(0,c.l)(a);let n=(0,$.a)(
e.cwd,t),r=G(n,e),i=Se(Te),[{run:o,secrets:s,mishap:u},f]=await Promise.all([Ue(n,e,r,i.add),K(e),(0,c.h)(n,(0,d.b)("it is not needed yet"),!1)]),p=(0,$.a)(e.cwd,t,n.root),k=(0,c.j)(a,"--stack","-s")??
e.stack,m={...o,stack:k??o.stack};r.add(...s,...await Ae(p,m,a)),e.onStdout?.(r.text(i.text()));let j=await R(t,p.cwd,(0,c.f)(m)),w=z(p,e,{cli:j,mayRunTools:!0,variables:(0,c.i)(t,r)}),se={rules:f,config:e.
config,stack:m.stack,redactor:r},M=await V(await(0,c.g)(m,p,w),p,e,se,{expectsEvents:!0,mishap:u}),C=Ne(e,m,M.wanted),S=await T(M,C??"no second preview has finished.");if(C||!S.patch)return S;await e.
onDiagnosis?.(S);let{prove:le}=await Promise.resolve().then(()=>b(require("./prove-73FWAJBL.js"))),ce=x=>e.progress(r.text(x)),ue=e.verifyTimeoutMs??Pe;try{let x={stack:k,args:a,timeoutMs:ue,signal:e.
signal,progress:ce};return(0,v.b)(await le({...M,sources:w},x),r)}catch(x){return T(M,`verification crashed with ${(0,E.b)((0,Q.b)(x))}.`)}}async function re(e){let a=(0,c.m)();for await(let p of e.log?.
setEncoding("utf8")??[])a.log(p);e.events&&a.events("");for await(let p of e.events?.setEncoding("utf8")??[])a.events(p);let{run:t,secrets:n}=a.finish({exitCode:e.exitCode}),r=He((0,$.a)(e.cwd,e.env),
t),i=G(r,e);i.add(...n);let o=z(r,e,{cli:t.cliVersion?(0,d.a)(t.cliVersion,"the log"):(0,d.b)("the log does not name it"),mayRunTools:!1,variables:(0,d.b)("the command ran elsewhere")}),s=await(0,c.g)(
{...t,stack:e.stack??t.stack},r,o),{project:u}=r,f=!u.known&&(0,$.b)(r)?[`No line or patch can be given: ${u.reason}.`]:[];return De(s,r,{...e,notices:[...e.notices??[],...f]},i,e.events!==void 0)}async function De(e,a,t,n,r){
let i={rules:await K(t),config:t.config,stack:e.run.stack,redactor:n};return T(await V(e,a,t,i,{expectsEvents:r}),"`explain` runs nothing; `preview` tests its patches.")}async function ie(e,a){let t=(0,$.a)(
e,a),n=(0,c.b)(await(0,c.h)(t,await R(a,t.cwd,!0),!0));return{rows:(0,v.b)(n,(0,v.a)(a)),project:t.project}}function G(e,a){return(0,v.a)(e.env,[...a.secrets??[],...be(e,a.job)])}async function K({rules:e}){
return e??(await Promise.resolve().then(()=>b(require("./catalog.generated-QS2WIOSW.js")))).RULES}function z(e,a,t){let n,r=async()=>ye(e,await a.changedFiles?.());return{...t,job:a.job,change:()=>n??=
r()}}function He(e,a){return!e.project.known||a.project===void 0||a.project===e.project.value.name?e:{...e,project:(0,d.b)(`the log is of the project ${(0,E.b)(a.project)}, and not of the one here`)}}
async function Ue(e,a,t,n){let{output:r,stack:i,args:o,timeoutMs:s,signal:u}=a,f=m=>{r.write(m)},p={stdout:F(t,f),stderr:F(t,f)},k=await(0,c.n)({cwd:e.cwd,env:e.env,stack:i,args:o,timeoutMs:s,signal:u,
onOutput(m,j){p[j].write(m),j==="stdout"&&n(m)},drained:()=>r.writableNeedDrain?(0,ee.once)(r,"drain").catch(()=>{}):void 0});return p.stdout.end(),p.stderr.end(),k}async function V(e,a,t,n,r){let i=(0,c.o)(
e,n,r),o=await(0,c.e)(i,n),s=o.findings.flatMap(w=>w.fingerprints),u=s.length>0?await t.accepted?.(s):void 0,f=u?(0,c.a)(o.findings,u):o.findings,{failOn:p}=t,k={...o,commit:t.commit??(0,I.a)(a.root,"\
rev-parse","--verify","HEAD")?.trim()??null,conclusion:Oe({...o,findings:f,failOn:p}),failOn:p,findings:f,notices:[...t.notices??[],...u?.notices??[],...o.notices]},m=[...i.causes.entries()].filter(([
w])=>!f[w]?.waiver),j=m.filter(([,w])=>w.severity===m[0]?.[1].severity&&w.diagnosis.remedies?.length);return{report:k,appraisal:i,wanted:new Map(j),site:a,panel:n}}function Ne({verify:e},a,t){return e?
a.outcome!=="passed"&&a.outcome!=="failed"?"the preview did not finish.":[...t.values()].every(n=>n.severity==="note")&&e!=="always"?"a note is not worth two more previews; `preview-doctor fix` runs t\
hem.":void 0:"verification is switched off."}async function T(e,a){let{report:t,wanted:n,panel:r}=e;if(n.size===0)return(0,v.b)(t,r.redactor);let{offerUnproved:i}=await Promise.resolve().then(()=>b(require("./offer-FYDOUBM3.js")));
return(0,v.b)(await i(e,a),r.redactor)}var Ce={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36},Le=100,W=20,Be=15,Re={error:"red",warning:"yellow",note:"cyan"};function q(e){return(a,t)=>e?`\x1B[${Ce[a]}\
m${t}\x1B[0m`:t}function oe(e,a){let t=q(a),n=e.findings.length-W;return`${[t("bold",`${(0,l.k)(e)} ${(0,l.a)((0,l.j)(e))}`),e.unchecked&&h(e.unchecked,""),...e.findings.slice(0,W).map((r,i)=>Fe(r,(0,l.p)(
e,i),t)),n>0&&`And ${(0,E.e)(n,"more finding")}: see --format json.`,...e.unexplained.map(({message:r,location:i})=>{let o=e.outcome==="failed"||e.outcome==="passed"?"unexplained":"stopped";return`${t(
"red",o)}${i?` at ${(0,l.a)((0,l.l)(i))}`:""}:
${D(r,"  | ")}`}),e.findings.some(r=>r.showVersions)&&(0,l.q)(e.versions)&&N(e.versions,a),Ge(e,t),e.patch&&Ke(e.patch,t),...e.notices.map(r=>h(`note: ${r}`,""))].filter(Boolean).join(`

`)}
`}function D(e,a){return(0,l.a)(e).replace(/^/gm,a)}function h(e,a,t=a){let n=(0,E.c)((0,l.a)(e).replaceAll(`
`," ")).map(i=>i.code?`\`${i.text.replaceAll(" ","\0")}\``:i.text).join(""),r=[];for(let i of n.split(" ")){let o=r.at(-1);o!==void 0&&o.length+i.length<Le?r[r.length-1]=`${o} ${i}`:r.push((o===void 0?
a:t)+i)}return r.join(`
`).replaceAll("\0"," ")}function Fe(e,a,t){let n=i=>o=>[h(o.text,`  ${i}: `," ".repeat(i.length+4)),o.code&&t("cyan",D(o.code," ".repeat(10)))].filter(Boolean).join(`
`),r=(0,l.s)(e);return[`${t(Re[e.severity],`${e.severity}[${(0,l.a)(e.rule)}]`)}: ${t("bold",(0,l.a)(e.headline))}`,e.location&&`  --> ${(0,l.a)((0,l.l)(e.location))}`,h(e.cause,"  "),r&&h(r,"  "),e.excerpt&&
t("dim",D(e.excerpt,"  | ")),...e.facts.map(i=>h(i,"  - ","    ")),...r||a?[]:e.steps.map(n("help")),...e.otherFixes.map(n("or"))].filter(Boolean).join(`
`)}function Ge({plan:e,changes:a},t){if(!e?.complete||e.entries.length===0)return"";let n=e.entries.slice(0,Be),r=e.entries.length-n.length+e.omitted,i=n.map(({op:o,type:s,name:u,why:f})=>{let p=(0,l.a)(
`  ${o.padEnd(7)} ${s} ${u}${f?` (${f})`:""}`);return o==="delete"||o==="replace"?t("red",p):p});return[`Plan: ${(0,J.b)(a)}`,...i,...r>0?[`  and ${r} more`]:[]].join(`
`)}function Ke(e,a){let{icon:t,label:n}=l.m[e.verification],{diff:r,lockfiles:i}=(0,l.o)(e),o=(0,l.a)(r).replace(/\n$/,"").split(`
`);return[h(`${t} ${n}: ${e.detail}`,""),e.safety==="review"&&a("yellow",h(`Review this patch. ${l.n}`,"")),h([...e.titles,i?.replace("patch file","whole patch")??""].join(" ").trim(),""),`
${o.map(s=>/^[+-]/.test(s)?a(s.startsWith("+")?"green":"red",s):s).join(`
`)}`].filter(Boolean).join(`
`)}function N(e,a){let t=q(a),[n=[],...r]=(0,l.r)(e).map(o=>o.map(s=>(0,l.a)(s).replaceAll("`",""))),i=Math.max(...r.map(([o=""])=>o.length));return r.flatMap(([o="",...s])=>s.flatMap((u,f)=>u?`${t("d\
im",(n[f+1]??"").padEnd(11))}  ${u}`:[]).map((u,f)=>`${t("bold",(f===0?o:"").padEnd(i))}  ${u}`)).join(`
`)}
