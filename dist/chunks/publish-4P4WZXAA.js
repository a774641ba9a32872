"use strict";
var R=Object.defineProperty;var K=Object.getOwnPropertyDescriptor;var Q=Object.getOwnPropertyNames;var U=Object.prototype.hasOwnProperty;var V=(e,t)=>{for(var r in t)R(e,r,{get:t[r],enumerable:!0})},X=(e,t,r,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Q(t))!U.call(e,o)&&o!==r&&R(e,o,{get:()=>t[o],enumerable:!(s=K(t,
o))||s.enumerable});return e};var Y=e=>X(R({},"__esModule",{value:!0}),e);var $e={};V($e,{publishCommand:()=>G});module.exports=Y($e);var D=require("./chunk-CNJZJ2HZ.js"),H=require("./chunk-KSHQDT72.js"),ve=require("./chunk-XXAAZ3WX.js"),S=require("./chunk-NY2ZYUHM.js"),y=require("./chunk-PZT6LHOO.js"),
x=require("./chunk-BUKHRIGH.js"),W=require("./chunk-YGT6UTXG.js"),Te=require("./chunk-HNPEV6JH.js"),h=require("./chunk-Z7AD5VI4.js"),xe=require("./chunk-HPDWY6V2.js"),Se=require("./chunk-SR5YHMDE.js"),
M=require("./chunk-JPZ6MTHU.js"),a=require("./chunk-DPHP3CAZ.js"),O=require("./chunk-SKPHE5LE.js"),je=require("./chunk-ZO6LQV7S.js"),Fe=require("./chunk-7C7QRNWD.js"),z=require("./chunk-O7ZSZMPF.js"),
Ne=require("./chunk-L7KOZ35B.js"),k=require("./chunk-SFDNYNI4.js"),j=require("./chunk-QVLDP7F6.js"),Ce=require("./chunk-VLBP6QGH.js"),Ae=require("./chunk-VCY22XEG.js"),$=require("./chunk-WDXH5EX5.js"),
Re=require("./chunk-EBWTCJLU.js"),_e=require("./chunk-IU6X2LIB.js"),l=require("./chunk-Q4ASBJT7.js"),Ie=require("./chunk-PHKIAKHS.js"),F=require("node:fs"),N=require("node:path"),Z=[{detail:h.a.long,causes:20,
passing:256,cell:140},{detail:h.a.medium,causes:20,passing:256,cell:140},{detail:h.a.short,causes:20,passing:256,cell:140},{detail:h.a.short,causes:20,passing:0,cell:140},{detail:h.a.short,causes:10,passing:0,
cell:140},{detail:h.a.short,causes:5,passing:0,cell:140},{detail:h.a.short,causes:2,passing:0,cell:140},{detail:h.a.short,causes:0,passing:0,cell:140},{detail:h.a.short,causes:0,passing:0,cell:80},{detail:h.a.
short,causes:0,passing:0,cell:40},{detail:h.a.short,causes:0,passing:0,cell:12}],w={failedRun:0,failsCheck:1,remarks:2,destroys:3,changes:4,unchanged:5},ee=70,te=10;function re(e,t,r={}){let s=e.toSorted(
(c,u)=>v(c)-v(u)||T(c).localeCompare(T(u))),o=s.filter(c=>v(c)<=w.remarks),n=s.filter(c=>v(c)>w.remarks),i=ne(o);return(0,a.z)(Z,r,({detail:c,causes:u,passing:f,cell:m})=>{let p=d=>(0,a.b)((0,l.b)((0,l.g)(
T(d),Math.max(m,ee)))),b=d=>[(0,a.l)(d),p(d),(0,a.b)((0,l.g)(oe(d),m)),d.outcome==="passed"?(0,O.b)(d.changes):""],g=["","Stack","Result","Plan"],C=[...t.map(d=>["\u274C",p(d),"No report: its job did \
not finish",""]),...o.map(b)],B=n.slice(0,f).map(b),A=(0,a.w)(B.length>0&&(0,a.f)(g,B),n.length>f&&`Not listed: ${(0,l.f)(n.length-f,"stack")} with a clean preview.`);return(0,a.w)(`### ${se(e,t)}`,C.
length>0&&(0,a.f)(g,C),C.length+n.length>te?A&&(0,a.d)(`${(0,l.f)(n.length,"stack")} with a clean preview`,A):A,...i.slice(0,u).map(d=>ae(d,r,c)),i.length>u&&`The jobs' own summaries tell ${(0,l.f)(i.
length-u,"more cause")}.`,(0,a.I)([],s[0]?.commit??null,r))})}function v(e){return e.conclusion==="failure"?e.outcome==="passed"?w.failsCheck:w.failedRun:(0,a.l)(e)!=="\u2705"||e.findings.some(t=>t.waiver)||
e.notices.length>0?w.remarks:e.changes.delete||e.changes.replace?w.destroys:(0,O.b)(e.changes)==="no changes"?w.unchanged:w.changes}function T({directory:e,stack:t}){return[e==="."?null:e,t].filter(Boolean).
join(": ")||"."}function E(e,t){let r=e.filter(s=>s.conclusion==="failure");return{total:e.length+t.length,failing:r.length+t.length}}function se(e,t){let{total:r,failing:s}=E(e,t),o=e.filter(i=>(0,a.l)(
i)==="\u26A0\uFE0F").length;if(r===0)return"\u2705 This change touches no stack";if(s>0)return`\u274C ${s} of ${(0,l.f)(r,"stack")} ${s===1?"fails":"fail"}`;let n=r===1?"The one stack passes":`All ${r}\
 stacks pass`;return o>0?`\u26A0\uFE0F ${n}, ${o} with warnings`:`\u2705 ${n}`}function oe(e){let[t]=(0,a.h)(e);return t&&(e.outcome==="passed"||t.severity==="error")?t.headline:(0,a.l)(e)==="\u2705"?
"Passes":(0,l.h)((0,a.j)(e))}function ne(e){let t=new Map;for(let r of e){let s=JSON.stringify([r.findings.map(({rule:n,headline:i,waiver:c})=>[n,i,c?.kind]),r.unexplained.map(({message:n})=>n),[r.patch?.
id,r.patch?.verification,r.unchecked,r.notices]]),o=t.get(s);o?o.push(r):t.set(s,[r])}return[...t.values()]}function ae(e,t,r){let[s]=e,o=(0,l.e)(e.map(n=>(0,l.b)((0,l.g)(T(n),100))));return(0,a.w)(`#\
### ${(0,a.l)(s)} ${(0,a.b)(o)}`,e.length>1&&`These ${e.length} stacks share one cause. The details are the first one's.`,(0,h.d)(s,t,{...r,planRows:e.length>1?0:r.planRows}))}var _="The run passed, a\
nd stored no report",ie="<sub>This is what the fork's own run reported. Its author controls that run.</sub>";function J({reports:e,missing:t}){return e.length===1&&t.length===0?e[0]:void 0}function le(e){
if(e.doubt)return e.doubt;let t=J(e);if(t)return(0,a.k)(t);let{total:r,failing:s}=E(e.reports,e.missing);return s>0?`The check fails for ${s} of ${(0,l.f)(r,"stack")}`:`The check passes for ${(0,l.f)(
r,"stack")}`}function ce(e,t){let r=e.doubt?`${(0,a.y)("\u274C",e.doubt)}

`:"",s=e.fromFork?`

${ie}`:"",o={...t,maxBytes:t.maxBytes-Buffer.byteLength(r+s)},n=J(e);return r+(n?(0,h.b)(n,o):re(e.reports,e.missing,o))+s}function ue(e,t){return(0,a.w)(`### ${_}`,(0,a.I)([],e,t))}function he({inputs:e,
event:t}){let r=e.text("expected");if(r)return fe(r);if(t!=="workflow_run")throw new k.a("`expected` is empty, so it is not known which stacks should have reported. Set it to the `matrix` of `command:\
 discover`; if it is set so, that job failed.")}function fe(e){let t=new k.a('`expected` must be the `matrix` of `command: discover`, such as `{"include": [{"work-dir": "infra", "stack-name": "prod"}]\
}`.'),r;try{r=(0,$.b)(JSON.parse(e),"include")}catch{throw t}if(!Array.isArray(r))throw t;return r.map(s=>{let o=(0,$.c)(s,"stack-name");if(!o)throw t;return{directory:(0,H.a)((0,$.c)(s,"work-dir")??"\
."),stack:o}})}function pe(e,t){let r=new Set(e),s=(o,n)=>{let i=[...r].find(({directory:c,stack:u})=>c===o.directory&&n(u??"",o.stack));return i!==void 0&&r.delete(i)};return t.filter(o=>!s(o,(n,i)=>n===
i)).filter(o=>!s(o,(n,i)=>n===(0,M.c)(i)||i===(0,M.c)(n)))}var P=2e3,me=5;function de({inputs:e,workspace:t,redactor:r,log:s}){let o=e.text("reports");if(!o)throw new k.a("`command: publish` needs `re\
ports`: the folder that the artifacts were downloaded to.");let n=(0,N.resolve)(t,o),i=(0,F.statSync)(n,{throwIfNoEntry:!1});if(i?.isFile())throw new k.a(`\`reports\` is ${(0,l.b)(o)}, which is a file\
. Name the folder that holds it.`);let c=i?L(n).sort():[];if(c.length>P)throw new k.a(`\`reports\` holds ${c.length} JSON files, and the limit is ${P}.`);let u=[],f=[];for(let m of c)try{u.push(ge((0,D.a)(
(0,j.a)(m)??""),r))}catch(p){if(!(p instanceof k.a))throw p;f.push({path:(0,j.e)(n,m),reason:p.message})}for(let{path:m,reason:p}of f.slice(0,me))s.warn(`${(0,l.b)(m)} is not a report, and is ignored:\
 ${p}`);return{reports:u,damaged:f.some(({path:m})=>m.includes("preview-doctor"))}}function L(e){return(0,F.readdirSync)(e,{withFileTypes:!0}).flatMap(t=>{let r=(0,N.join)(e,t.name);return t.isDirectory()?
L(r):t.isFile()&&t.name.endsWith(".json")?[r]:[]})}function ge(e,t){let r=(0,z.b)(e,t),{patch:s}=e;return s&&t.text(s.diff)!==s.diff?{...r,patch:null}:r}async function G(e){let t=await(0,y.a)(e),r=new S.b(
e,t);e.payload.workflow_run&&!t.pull&&e.log.info("No open pull request has this run's commit as its head, so there is none to comment on.");let s=await we(e,t,r.lines).catch(o=>{let n={scope:x.a,title:"\
The stacks of this commit could not be checked"};return(0,y.d)((0,y.c)(e,o),n,t.commit)});return await(0,W.j)(e,{conclusion:s.conclusion}),await r.post(s,"final"),s.conclusion==="success"}async function we(e,t,r){
let{log:s}=e;e.inputs.check();let o=he(e),n=de(e),i=ke(e,t,n.reports);if(!o&&i.length===0)return ye(e,t,n.damaged);let c=pe(i,o??[]),u=i.filter(g=>g.conclusion==="failure"),f=o||u.length>0?void 0:q(e,
n.damaged);c.length>0&&s.error(`There is no report for ${I(c)}. Its job failed early, or did not upload \`artifact-path\`.`),u.length>0&&s.error(`The check fails for ${I(u)}.`),f&&s.error(f);let m=e.event===
"workflow_run"&&t.fork===!0,p={reports:await r.atHead(i),missing:c,doubt:f,fromFork:m},b=new Map(p.reports.flatMap(S.a).map(g=>[JSON.stringify(g),g]));return{conclusion:c.length>0||u.length>0||f?"fail\
ure":"success",title:le(p),scope:x.a,reports:i,annotations:[...b.values()],render:g=>ce(p,g)}}function ke(e,t,r){let s=({commit:n})=>e.event==="workflow_run"||[null,t.commit,e.sha].includes(n),o=r.filter(
n=>!s(n));return o.length>0&&e.log.warn(`The report for ${I(o)} is of another commit, and is ignored.`),r.filter(s).map(n=>({...n,commit:t.commit}))}function ye(e,{commit:t},r){if(q(e,r))throw new k.a(
"The run left no valid report in `reports`, so its result is not known.");return e.log.warn(`${_}. If it previewed a stack, its job does not upload \`artifact-path\`.`),{conclusion:"success",title:_,scope:x.a,
reports:[],annotations:[],onlyCorrects:!0,render:s=>ue(t,s)}}function q({payload:e},t){let r=e.workflow_run?.conclusion;return r?r!=="success"?`The reports pass, but their run ended in ${(0,l.b)(r)}: \
some may be missing`:t?"A stored report is not valid":void 0:"The reports pass, but their run has not ended: some may be missing"}function I(e){return(0,l.e)(e.map(({directory:t,stack:r})=>`${(0,l.b)(
r??"?")} in ${(0,l.b)(t??"?")}`))}
