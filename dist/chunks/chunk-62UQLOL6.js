"use strict";
var w=Object.defineProperty;var Y=Object.getOwnPropertyDescriptor;var ee=Object.getOwnPropertyNames;var te=Object.prototype.hasOwnProperty;var ne=(e,t)=>{for(var n in t)w(e,n,{get:t[n],enumerable:!0})},oe=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of ee(t))!te.call(e,a)&&a!==n&&w(e,a,{get:()=>t[a],enumerable:!(o=
Y(t,a))||o.enumerable});return e};var ie=e=>oe(w({},"__esModule",{value:!0}),e);var le={};ne(le,{A:()=>z,B:()=>O,C:()=>X,D:()=>Z,E:()=>_,F:()=>J,a:()=>$,b:()=>u,c:()=>m,d:()=>h,e:()=>d,f:()=>g,g:()=>j,h:()=>b,i:()=>y,j:()=>U,k:()=>G,l:()=>k,m:()=>F,n:()=>B,o:()=>A,p:()=>N,q:()=>W,
r:()=>E,s:()=>P,t:()=>H,u:()=>f,v:()=>c,w:()=>M,x:()=>T,y:()=>V,z:()=>q});module.exports=ie(le);var L=require("./chunk-ZO6LQV7S.js"),R=require("./chunk-7C7QRNWD.js"),x=require("./chunk-X63TEH2D.js"),S=require("./chunk-VCY22XEG.js"),
r=require("./chunk-RJQRD64G.js"),C=/@\w|\w@|#\d|\bGH-\d|:\/\/|\bwww\.|(?<!\w):[\w+-]{1,40}:|\b(?:mailto|xmpp):/i,re=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function $(e){
return e.replace(/\r\n?/g,`
`).replace(re,"\uFFFD")}function I(e){let t=[],n=(o,a)=>{let i=t.at(-1);i?.code===a?i.text+=o:o!==""&&t.push({text:o,code:a})};for(let o of e){let a=$(o.text).replace(/[\n\t]/g," ");if(o.code)n(a,!0);else
for(let i of a.split(/( )/)){let s=C.test(i)&&/[.,;]$/.test(i)?i.length-1:i.length;n(i.slice(0,s),C.test(i)),n(i.slice(s),!1)}}return t}function D(e,t){return e.replace(t,n=>`&#${n.charCodeAt(0)};`)}function ae(e){
return I(e).map(t=>t.code?t.text.includes("|")?`<code>${D(t.text,/[!-/:-@[-`{-~]/g)}</code>`:(0,r.b)(t.text):t.text.replace(/[\\`*_[\]<>&~|#$]/g,"\\$&")).join("").trim().replace(/^[-+=:]/,"\\$&").replace(
/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function u(e){return ae((0,r.c)(e))}function m(e,t=""){let n="`".repeat(Math.max(3,(0,r.a)(e,"`")+1));return`${n}${t.replace(/[^\w-]/g,"")}
${$(e).replace(/\n$/,"")}
${n}`}function h(e,t){return`<details><summary>${I((0,r.c)(e)).map(n=>{let o=D(n.text,/[&<>]/g);return n.code?`<code>${o}</code>`:o}).join("")}</summary>

${t}

</details>`}function d(e,t){if(!t||!/^https?:\/\//.test(t))return u(e);let n=t.replace(/[^\x21-\x7e]|[()<>\\|`"[\]]/gu,o=>[...Buffer.from(o)].map(a=>`%${a.toString(16).padStart(2,"0")}`).join(""));return`\
[${u(e)}](${n})`}function g(e,t){return[e,e.map(()=>"---"),...t].map(n=>`| ${n.join(" | ")} |`).join(`
`)}function j({project:e,directory:t,stack:n}){let o=e??(t==="."?null:t);return n?.includes("/")?n:[o,n].filter(Boolean).join("/")}function b(e){return e.findings.filter(t=>!t.waiver&&t.severity!=="no\
te")}function y(e){let t=e.command==="preview",n=t?"the preview":e.command?(0,r.b)(`pulumi ${e.command}`):"the run";if(e.outcome==="timed-out")return`${n} timed out`;if(e.outcome==="cancelled")return`${n}\
 was cancelled`;if(e.outcome==="failed")return`${n} failed`;let o=`${n} ${t?"passes":"passed"}`,a=b(e),[i]=a;return i?.severity==="error"?`${o}, but ${t&&i.outlook||"something is wrong"}`:e.unchecked?
`${o}, but its plan could not be checked`:t&&i?.outlook?`${o}, but ${i.outlook}`:`${o}${i?`, with ${(0,r.e)(a.length,"warning")}`:""}: ${(0,x.b)(e.changes)}`}function U(e){let[t,n]=[j(e),y(e)];return t?
`${(0,r.b)(t)}: ${n}`:n.replace(/^t/,"T")}function G(e){return e.conclusion==="failure"?"\u274C":e.outcome!=="passed"||e.unchecked||b(e).length>0?"\u26A0\uFE0F":"\u2705"}function k({path:e,line:t}){return`${e}\
:${t}`}var F={passes:{icon:"\u2705",label:"Verified"},progresses:{icon:"\u27A1\uFE0F",label:"Gets further"},inconclusive:{icon:"\u2754",label:"Inconclusive"},"not-run":{icon:"\u2754",label:"Not verifi\
ed"}},B="It could do harm that a preview cannot show, so it is never applied for you.";function A(e){let t=e.files.map(n=>n.path).filter(S.c);return{diff:(0,L.a)(e.diff).filter(({path:n})=>!t.includes(
n)).map(n=>n.diff).join(""),lockfiles:t.length>0?`The patch file also updates ${(0,r.d)(t.map(r.b))}.`:void 0}}function N(e,t){return e.patch?.verification==="passes"&&e.patch.fixes.includes(t)}function W(e){
return e.some(t=>t.declared||t.locked||t.installed)}function E(e){let t=i=>i.includes(" ")?i:(0,r.b)(i),n=i=>i?`${(0,r.b)(i.version)} (${t(i.source)})`:"",o=e.map(i=>[i.name,n(i.declared),n(i.locked),
n(i.installed),i.note??""]),a=(i,s)=>o.some(p=>p[s]);return[["Part","Declared","Locked","Pulumi runs","Note"],...o].map(i=>i.filter(a))}function P({waiver:e}){return e?`${e.kind==="ignored"?"Ignored b\
y your team's settings":"Accepted"}: ${e.reason}`:void 0}var H=58e3,se=2e3,ue=3e3;function f(...e){return e.filter(Boolean).join(`

`)}function c(e){return u((0,r.f)(e,se))}function M(e,t){let n="";for(let o of e)if(n=o(),Buffer.byteLength(n)<=t)break;return n}function T(e,t,{repositoryUrl:n}){let o=e.path.split("/"),a=n&&t&&!o.some(
s=>s===""||s===".."),i=o.map(s=>encodeURIComponent(Buffer.from(s).toString())).join("/");return d((0,r.b)((0,r.f)(k(e),300)),a?`${n}/blob/${t}/${i}#L${e.line}`:void 0)}function V(e,t,n){let o=e.waiver?
"\u2611\uFE0F ":{error:"",warning:"\u26A0\uFE0F ",note:"\u2139\uFE0F "}[e.severity],a=e.location?` at ${T(e.location,t,n)}`:"";return`${o}<strong>${u((0,r.f)(e.headline,300))}</strong>${a}`}function q(e){
let t=e.slice(0,10).map(n=>f(c(n.text),n.code&&m((0,r.f)(n.code,ue),n.language??"sh")));return t.length===1?t.join(""):t.map(n=>`- ${n.replaceAll(`
`,`
  `)}`).join(`
`)}function z(e){let t=P(e);return f(c(e.cause),t&&`> ${c(t)}`)}function O(e){let t=e.links.map(a=>d((0,r.b)(a.replace(/^https?:\/\/(?:github\.com\/)?/,"")),a)),n=[...e.facts.slice(0,20).map(c),...e.fingerprints.
length>0&&e.subjects.length>0?[c(`To ignore it in ${(0,r.b)(R.a)}, its subjects are ${(0,r.d)(e.subjects.map(r.b),10)}.`)]:[],...t.length>0?[`Read more: ${t.join(", ")}`]:[]],o=f(e.excerpt&&m(e.excerpt,
"text"),n.map(a=>`- ${a}`).join(`
`));return o&&h("Evidence",o)}function X(e,t,n){let{icon:o,label:a}=F[e.verification],{diff:i,lockfiles:s}=A(e),p=e.verification==="passes"&&e.safety==="safe"&&!e.files.some(({path:v})=>v.startsWith("\
.github/")),l=[s,t.fixCommand&&p&&`To commit it to this branch, comment ${(0,r.b)(`/doctor fix ${e.id}`)}.`];return f(`**Patch:** ${c(e.titles.join(" "))}`,`${o} **${a}:** ${c(e.detail)}`,e.safety==="\
review"&&`\u26A0\uFE0F **Review this patch.** ${B}`,Buffer.byteLength(i)<=n?m(i,"diff"):"The diff is too long for a comment. It is in the file that the `patch-path` output names.",c(l.filter(Boolean).
join(" ")))}function Z({plan:e,changes:t},n){if(!e||e.entries.length===0||n===0)return"";let o=e.entries.slice(0,n),a=e.entries.length-o.length+e.omitted,i=o.some(l=>l.why)?4:3,s=o.map(({op:l,name:v,type:K,
why:Q})=>[l==="delete"||l==="replace"?`**${l}**`:u(l),...[(0,r.b)((0,r.f)(v,200)),(0,r.b)((0,r.f)(K,200)),(0,r.f)(Q??"",400)].map(u)]),p=(0,x.b)(t);return h(`${e.complete?"Plan":"Partial plan"}${p==="\
no changes"?"":`: ${p}`}`,f(g(["Step","Resource","Type","Why"].slice(0,i),s.map(l=>l.slice(0,i))),a>0&&`And ${(0,r.e)(a,"more step")}.`))}function _({versions:e}){let[t=[],...n]=E(e).map(o=>o.map(a=>u(
(0,r.f)(a,400))));return g(t,n)}function J(e,t,{runUrl:n}){return`<sub>${["Preview Doctor",...e.map(u),t&&`commit ${u((0,r.b)(t.slice(0,7)))}`,n&&d("workflow run",n)].filter(Boolean).join(" \xB7 ")}</\
sub>`}
