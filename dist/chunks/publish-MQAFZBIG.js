"use strict";
var J=Object.defineProperty;var L=Object.getOwnPropertyDescriptor;var W=Object.getOwnPropertyNames;var Z=Object.prototype.hasOwnProperty;var z=(e,t)=>{for(var r in t)J(e,r,{get:t[r],enumerable:!0})},G=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of W(t))!Z.call(e,s)&&s!==r&&J(e,s,{get:()=>t[s],enumerable:!(o=L(t,
s))||o.enumerable});return e};var K=e=>G(J({},"__esModule",{value:!0}),e);var ce={};z(ce,{publish:()=>H});module.exports=K(ce);var P=require("./chunk-CNJZJ2HZ.js"),pe=require("./chunk-XXAAZ3WX.js"),A=require("./chunk-6FOFCDPK.js"),T=require("./chunk-F2MEUMAR.js"),he=require("./chunk-4Q73QPHQ.js"),
b=require("./chunk-U4BJVLHT.js"),fe=require("./chunk-7XUOK6K2.js"),me=require("./chunk-HPDWY6V2.js"),q=require("./chunk-O7ZSZMPF.js"),d=require("./chunk-NFWV3KKN.js"),n=require("./chunk-62UQLOL6.js"),
de=require("./chunk-ZO6LQV7S.js"),we=require("./chunk-7C7QRNWD.js"),ge=require("./chunk-L7KOZ35B.js"),ke=require("./chunk-SR5YHMDE.js"),R=require("./chunk-X63TEH2D.js"),k=require("./chunk-SFDNYNI4.js"),
_=require("./chunk-QVLDP7F6.js"),$e=require("./chunk-VLBP6QGH.js"),ye=require("./chunk-VCY22XEG.js"),F=require("./chunk-WDXH5EX5.js"),l=require("./chunk-RJQRD64G.js"),ve=require("./chunk-IU6X2LIB.js"),
be=require("./chunk-PHKIAKHS.js"),D=require("node:path"),B=require("node:fs"),C=require("node:path");function Q(e,t,r={}){let o=e.toSorted((u,p)=>M(u)-M(p)||N(u).localeCompare(N(p))),s=o.filter(u=>M(u)<
S),a=o.filter(u=>M(u)>=S),i=X(s),c=({detail:u,causes:p,passing:$,cell:w})=>{let g=f=>(0,n.b)((0,l.b)((0,l.f)(N(f),Math.max(w,70)))),x=f=>[(0,n.k)(f),g(f),(0,n.b)((0,l.f)(V(f),w)),f.outcome==="passed"?
(0,R.b)(f.changes):""],y=["","Stack","Result","Plan"],j=[...t.map(f=>["\u274C",g(f),"No report: its job did not finish",""]),...s.map(x)],m=a.slice(0,$).map(x),v=(0,n.u)(m.length>0&&(0,n.f)(y,m),a.length>
$&&`Not listed: ${(0,l.e)(a.length-$,"stack")} with a clean preview.`);return(0,n.u)(`### ${U(e,t)}`,j.length>0&&(0,n.f)(y,j),j.length+a.length>10?v&&(0,n.d)(`${(0,l.e)(a.length,"stack")} with a clean\
 preview`,v):v,...i.slice(0,p).map(f=>Y(f,r,u)),i.length>p&&`The jobs' own summaries tell ${(0,l.e)(i.length-p,"more cause")}.`,(0,n.F)([],o[0]?.commit??null,r))},h=[...d.a.slice(1,4).map(u=>({detail:u,
causes:20,passing:256,cell:140})),...[20,10,5,2,0].flatMap(u=>d.a.slice(3,4).map(p=>({detail:p,causes:u,passing:0,cell:140}))),...[80,40,12].flatMap(u=>d.a.slice(4).map(p=>({detail:p,causes:0,passing:0,
cell:u})))];return`${(0,n.w)(h.map(u=>()=>c(u)),r.maxBytes??n.t)}
`}var S=3;function M(e){return e.conclusion==="failure"?e.outcome==="passed"?1:0:(0,n.k)(e)!=="\u2705"||e.findings.some(t=>t.waiver)||e.notices.length>0?2:e.changes.delete||e.changes.replace?S:(0,R.b)(
e.changes)==="no changes"?S+2:S+1}function N({directory:e,stack:t}){return[e==="."?null:e,t].filter(Boolean).join(": ")||"."}function U(e,t){let r=e.length+t.length,o=e.filter(i=>i.conclusion==="failu\
re").length+t.length,s=e.filter(i=>(0,n.k)(i)==="\u26A0\uFE0F").length;if(r===0)return"\u2705 This change touches no stack";if(o>0)return`\u274C ${o} of ${(0,l.e)(r,"stack")} ${o===1?"fails":"fail"}`;
let a=r===1?"The one stack passes":`All ${r} stacks pass`;return s>0?`\u26A0\uFE0F ${a}, ${s} with warnings`:`\u2705 ${a}`}function V(e){let[t]=(0,n.h)(e);return t&&(e.outcome==="passed"||t.severity===
"error")?t.headline:(0,n.k)(e)==="\u2705"?"Passes":(0,n.i)(e).replace(/^t/,"T")}function X(e){let t=new Map;for(let r of e){let o=JSON.stringify([r.findings.map(({rule:s,headline:a,waiver:i})=>[s,a,i?.
kind]),r.unexplained.map(({message:s})=>s),[r.patch?.id,r.patch?.verification,r.unchecked,r.notices]]);t.get(o)?.push(r)||t.set(o,[r])}return[...t.values()]}function Y(e,t,r){let[o]=e,s=(0,l.d)(e.map(
a=>(0,l.b)((0,l.f)(N(a),100))));return(0,n.u)(`#### ${(0,n.k)(o)} ${(0,n.b)(s)}`,e.length>1&&`These ${e.length} stacks share one cause. The details are the first one's.`,(0,d.c)(o,t,{...r,planRows:e.length>
1?0:r.planRows}))}var I=2e3;function ee(e,t){let r=(0,B.existsSync)(e)?E(e):[];if(r.length>I)throw new k.a(`\`reports\` holds ${r.length} JSON files, and the limit is ${I}.`);let o={reports:[],rejected:[]};
for(let s of r.sort())try{o.reports.push(te((0,P.a)((0,_.a)(s)??""),t))}catch(a){if(!(a instanceof k.a))throw a;o.rejected.push({path:(0,_.e)(e,s),reason:a.message})}return o}function E(e){return(0,B.readdirSync)(
e,{withFileTypes:!0}).flatMap(t=>{let r=(0,C.join)(e,t.name);return t.isDirectory()?E(r):t.isFile()&&t.name.endsWith(".json")?[r]:[]})}function te(e,t){let r=(0,q.b)(e,t),{patch:o}=e;return o&&t.text(
o.diff)!==o.diff?{...r,patch:null}:r}function re(e){let t=new k.a('`expected` must be the `matrix` of `command: discover`, such as `{"include": [{"work-dir": "infra", "stack-name": "prod"}]}`.'),r;try{
r=(0,F.b)(JSON.parse(e),"include")}catch{throw t}if(!Array.isArray(r))throw t;return r.map(o=>{let s=(0,F.c)(o,"stack-name");if(!s)throw t;return{directory:C.posix.join((0,F.c)(o,"work-dir")??"",".").
replace(/\/$/,""),stack:s}})}function oe(e,t){let r=new Set(e),o=(s,a)=>{let i=[...r].find(({directory:c,stack:h})=>c===s.directory&&a(h??"",s.stack));return i!==void 0&&r.delete(i)};return t.filter(s=>!o(
s,(a,i)=>a===i)).filter(s=>!o(s,(a,i)=>a===i.split("/").at(-1)||i===a.split("/").at(-1)))}async function H(e){let t=await(0,T.e)(e),r=new A.b(e,t);e.payload.workflow_run&&!t.pull&&e.log.info("No open \
pull request has this run's commit as its head, so there is none to comment on.");let o;try{o=await se(e,t,r.lines)}catch(s){let a={scope:b.a,title:"The stacks of this commit could not be checked"};o=
(0,T.c)((0,T.b)(e,s),a,t.commit)}return await(0,b.j)(e,{conclusion:o.conclusion}),await r.publish(o,"final"),o.conclusion==="success"}async function se(e,t,r){e.inputs.check();let o=ae(e),{reports:s,rejected:a}=le(
e,t);if(!o&&s.length===0)return ne(e,t,a);let i=oe(s,o??[]),c=s.filter(m=>m.conclusion==="failure"),h=o||c.length>0?void 0:ie(e,a);i.length>0&&e.log.error(`There is no report for ${O(i)}. Its job fail\
ed early, or did not upload \`artifact-path\`.`),c.length>0&&e.log.error(`The check fails for ${O(c)}.`),h&&e.log.error(h);let u=e.event==="workflow_run"&&t.fork,p=h?`### \u274C ${(0,n.b)(h)}

`:"",$=u?`

<sub>This is what the fork's own run reported. Its author controls that run.</sub>`:"",w=await r.atHead(s),[g]=w.length===1&&i.length===0?w:[],[x,y]=[s.length+i.length,c.length+i.length],j=y>0?`The ch\
eck fails for ${y} of ${(0,l.e)(x,"stack")}`:`The check passes for ${(0,l.e)(x,"stack")}`;return{conclusion:y>0||h?"failure":"success",title:h??(g?(0,n.j)(g):j),scope:b.a,reports:s,annotations:[...new Map(
w.flatMap(A.a).map(m=>[JSON.stringify(m),m])).values()],render(m){let v={...m,maxBytes:m.maxBytes-Buffer.byteLength(p+$)};return p+(g?(0,d.b)(g,v):Q(w,i,v))+$}}}function ne(e,{commit:t},r){if(e.payload.
workflow_run?.conclusion!=="success"||r>0)throw new k.a("The run left no valid report in `reports`, so its result is not known.");let o="The run passed, and stored no report";return e.log.warn(`${o}. \
If it previewed a stack, its job does not upload \`artifact-path\`.`),{conclusion:"success",title:o,scope:b.a,reports:[],annotations:[],onlyCorrects:!0,render:s=>(0,n.u)(`### ${o}`,(0,n.F)([],t,s))}}function ae({
inputs:e,event:t}){let r=e.text("expected");if(r)return re(r);if(t!=="workflow_run")throw new k.a("`expected` is empty, so it is not known which stacks should have reported. Set it to the `matrix` of \
`command: discover`; if it is set so, that job failed.")}function ie({payload:e},t){let r=e.workflow_run?.conclusion??"success";return r!=="success"?`The reports pass, but their run ended in ${(0,l.b)(
r)}: some may be missing`:t>0?"A stored report is not valid":void 0}function le(e,t){let r=e.inputs.text("reports");if(!r)throw new k.a("`command: publish` needs `reports`: the folder that the artifac\
ts were downloaded to.");let{reports:o,rejected:s}=ee((0,D.resolve)(e.workspace,r),e.redactor);for(let{path:c,reason:h}of s.slice(0,5))e.log.warn(`${(0,l.b)(c)} is not a report, and is ignored: ${h}`);
let a=({commit:c})=>e.event==="workflow_run"||[null,t.commit,e.sha].includes(c),i=o.filter(c=>!a(c));return i.length>0&&e.log.warn(`The report for ${O(i)} is of another commit, and is ignored.`),{reports:o.
filter(a).map(c=>({...c,commit:t.commit})),rejected:s.filter(({path:c})=>c.includes("preview-doctor")).length}}function O(e){return(0,l.d)(e.map(({directory:t,stack:r})=>`${(0,l.b)(r??"?")} in ${(0,l.b)(
t??"?")}`))}
