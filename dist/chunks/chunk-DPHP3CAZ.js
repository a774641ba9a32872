"use strict";
var w=Object.defineProperty;var ne=Object.getOwnPropertyDescriptor;var oe=Object.getOwnPropertyNames;var ie=Object.prototype.hasOwnProperty;var re=(e,t)=>{for(var n in t)w(e,n,{get:t[n],enumerable:!0})},ae=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of oe(t))!ie.call(e,r)&&r!==n&&w(e,r,{get:()=>t[r],enumerable:!(o=
ne(t,r))||o.enumerable});return e};var ue=e=>ae(w({},"__esModule",{value:!0}),e);var $e={};re($e,{A:()=>R,B:()=>_,C:()=>J,D:()=>K,E:()=>O,F:()=>Q,G:()=>X,H:()=>Y,I:()=>Z,a:()=>$,b:()=>s,c:()=>m,d:()=>h,e:()=>d,f:()=>g,g:()=>y,h:()=>b,i:()=>H,j:()=>j,k:()=>N,l:()=>q,m:()=>k,n:()=>F,
o:()=>B,p:()=>A,q:()=>E,r:()=>z,s:()=>M,t:()=>P,u:()=>I,v:()=>C,w:()=>f,x:()=>l,y:()=>V,z:()=>W});module.exports=ue($e);var x=require("./chunk-SKPHE5LE.js"),D=require("./chunk-ZO6LQV7S.js"),U=require("./chunk-7C7QRNWD.js"),
G=require("./chunk-VCY22XEG.js"),a=require("./chunk-Q4ASBJT7.js"),T=/@\w|\w@|#\d|\bGH-\d|:\/\/|\bwww\.|(?<!\w):[\w+-]{1,40}:|\b(?:mailto|xmpp):/i,se=/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function $(e){return e.replace(/\r\n?/g,`
`).replace(se,"\uFFFD")}function L(e){let t=[],n=(o,r)=>{let i=t.at(-1);i?.code===r?i.text+=o:o!==""&&t.push({text:o,code:r})};for(let o of e){let r=$(o.text).replace(/[\n\t]/g," ");if(o.code)n(r,!0);else
for(let i of r.split(/( )/)){let u=T.test(i)&&/[.,;]$/.test(i)?i.length-1:i.length;n(i.slice(0,u),T.test(i)),n(i.slice(u),!1)}}return t}function S(e,t){return e.replace(t,n=>`&#${n.charCodeAt(0)};`)}function ce(e){
return L(e).map(t=>t.code?t.text.includes("|")?`<code>${S(t.text,/[!-/:-@[-`{-~]/g)}</code>`:(0,a.b)(t.text):t.text.replace(/[\\`*_[\]<>&~|#$]/g,"\\$&")).join("").trim().replace(/^[-+=:]/,"\\$&").replace(
/^(\d{1,9})([.)])(?= |$)/,"$1\\$2")}function s(e){return ce((0,a.c)(e))}function m(e,t=""){let n="`".repeat(Math.max(3,(0,a.a)(e,"`")+1));return`${n}${t.replace(/[^\w-]/g,"")}
${$(e).replace(/\n$/,"")}
${n}`}function h(e,t){return`<details><summary>${L((0,a.c)(e)).map(n=>{let o=S(n.text,/[&<>]/g);return n.code?`<code>${o}</code>`:o}).join("")}</summary>

${t}

</details>`}function d(e,t){if(!t||!/^https?:\/\//.test(t))return s(e);let n=t.replace(/[^\x21-\x7e]|[()<>\\|`"[\]]/gu,o=>[...Buffer.from(o)].map(r=>`%${r.toString(16).padStart(2,"0")}`).join(""));return`\
[${s(e)}](${n})`}function g(e,t){return[e,e.map(()=>"---"),...t].map(n=>`| ${n.join(" | ")} |`).join(`
`)}function y({project:e,directory:t,stack:n}){let o=e??(t==="."?null:t);return n?.includes("/")?n:[o,n].filter(Boolean).join("/")}function b(e){return e.findings.filter(t=>!t.waiver&&t.severity!=="no\
te")}function H({outcome:e}){return e==="timed-out"||e==="cancelled"}function le({command:e}){return e==="preview"?"the preview":e?(0,a.b)(`pulumi ${e}`):"the run"}function j(e){let t=e.command==="pre\
view",n=le(e);if(e.outcome==="timed-out")return`${n} timed out`;if(e.outcome==="cancelled")return`${n} was cancelled`;if(e.outcome==="failed")return`${n} failed`;let o=`${n} ${t?"passes":"passed"}`,r=b(
e),[i]=r;return i?.severity==="error"?`${o}, but ${t&&i.outlook||"something is wrong"}`:e.unchecked?`${o}, but its plan could not be checked`:t&&i?.outlook?`${o}, but ${i.outlook}`:`${o}${i?`, with ${(0,a.f)(
r.length,"warning")}`:""}: ${(0,x.b)(e.changes)}`}function N(e){let[t,n]=[y(e),j(e)];return t?`${(0,a.b)(t)}: ${n}`:(0,a.h)(n)}function q(e){return e.conclusion==="failure"?"\u274C":e.outcome!=="passe\
d"||e.unchecked||b(e).length>0?"\u26A0\uFE0F":"\u2705"}function k({path:e,line:t}){return`${e}:${t}`}var F={passes:{icon:"\u2705",label:"Verified"},progresses:{icon:"\u27A1\uFE0F",label:"Gets further"},
inconclusive:{icon:"\u2754",label:"Inconclusive"},"not-run":{icon:"\u2754",label:"Not verified"}},B="It could do harm that a preview cannot show, so it is never applied for you.";function A(e){let t=e.
files.map(n=>n.path).filter(G.c);return{diff:(0,D.a)(e.diff).filter(({path:n})=>!t.includes(n)).map(n=>n.diff).join(""),lockfiles:t.length>0?`The patch file also updates ${(0,a.e)(t.map(a.b))}.`:void 0}}
function E(e){return/^\.github(?:\/|$)/i.test(e)}function z(e,t){return e.patch?.verification==="passes"&&e.patch.fixes.includes(t)}function M(e){return e.some(t=>t.declared||t.locked||t.installed)}function P(e){
let t=i=>i.includes(" ")?i:(0,a.b)(i),n=i=>i?`${(0,a.b)(i.version)} (${t(i.source)})`:"",o=e.map(i=>[i.name,n(i.declared),n(i.locked),n(i.installed),i.note??""]),r=(i,u)=>o.some(p=>p[u]);return[["Part",
"Declared","Locked","Pulumi runs","Note"],...o].map(i=>i.filter(r))}function I({waiver:e}){return e?`${e.kind==="ignored"?"Ignored by your team's settings":"Accepted"}: ${e.reason}`:void 0}var C=58e3,
fe=400,pe=2e3,me=3e3,de={error:"",warning:"\u26A0\uFE0F ",note:"\u2139\uFE0F "};function f(...e){return e.filter(Boolean).join(`

`)}function l(e){return s((0,a.g)(e,pe))}function V(e,t){return`### ${e} ${s((0,a.g)(t,fe))}`}function W(e,{maxBytes:t=C},n){let o="";for(let r of e)if(o=`${n(r)}
`,Buffer.byteLength(o)<=t)break;return o}function R(e,t,{repositoryUrl:n}){let o=e.path.split("/"),r=n&&t&&!o.some(u=>u===""||u===".."),i=o.map(u=>encodeURIComponent(Buffer.from(u).toString())).join("\
/");return d((0,a.b)((0,a.g)(k(e),300)),r?`${n}/blob/${t}/${i}#L${e.line}`:void 0)}function _(e,t,n){let o=e.waiver?"\u2611\uFE0F ":de[e.severity],r=e.location?` at ${R(e.location,t,n)}`:"";return`${o}\
<strong>${s((0,a.g)(e.headline,300))}</strong>${r}`}function J(e){let t=e.slice(0,10).map(n=>f(l(n.text),n.code&&m((0,a.g)(n.code,me),n.language??"sh")));return t.length===1?t.join(""):t.map(n=>`- ${n.
replaceAll(`
`,`
  `)}`).join(`
`)}function K(e){let t=I(e);return f(l(e.cause),t&&`> ${l(t)}`)}function O(e){let t=e.links.map(r=>d((0,a.b)(r.replace(/^https?:\/\/(?:github\.com\/)?/,"")),r)),n=e.facts.slice(0,20).map(l);if(e.fingerprints.
length>0&&e.subjects.length>0){let r=(0,a.e)(e.subjects.map(a.b),10);n.push(l(`To ignore it in ${(0,a.b)(U.a)}, its subjects are ${r}.`))}t.length>0&&n.push(`Read more: ${t.join(", ")}`);let o=f(e.excerpt&&
m(e.excerpt,"text"),n.map(r=>`- ${r}`).join(`
`));return o&&h("Evidence",o)}function Q(e,t,n){let{icon:o,label:r}=F[e.verification],{diff:i,lockfiles:u}=A(e),p=e.verification==="passes"&&e.safety==="safe"&&!e.files.some(({path:v})=>E(v)),c=[u,t.fixCommand&&
p&&`To commit it to this branch, comment ${(0,a.b)(`/doctor fix ${e.id}`)}.`];return f(`**Patch:** ${l(e.titles.join(" "))}`,`${o} **${r}:** ${l(e.detail)}`,e.safety==="review"&&`\u26A0\uFE0F **Review this patc\
h.** ${B}`,Buffer.byteLength(i)<=n?m(i,"diff"):"The diff is too long for a comment. It is in the file that the `patch-path` output names.",l(c.filter(Boolean).join(" ")))}function X({plan:e,changes:t},n){
if(!e||e.entries.length===0||n===0)return"";let o=e.entries.slice(0,n),r=e.entries.length-o.length+e.omitted,i=o.some(c=>c.why)?4:3,u=o.map(({op:c,name:v,type:ee,why:te})=>[c==="delete"||c==="replace"?
`**${c}**`:s(c),...[(0,a.b)((0,a.g)(v,200)),(0,a.b)((0,a.g)(ee,200)),(0,a.g)(te??"",400)].map(s)]),p=(0,x.b)(t);return h(`${e.complete?"Plan":"Partial plan"}${p==="no changes"?"":`: ${p}`}`,f(g(["Step",
"Resource","Type","Why"].slice(0,i),u.map(c=>c.slice(0,i))),r>0&&`And ${(0,a.f)(r,"more step")}.`))}function Y({versions:e}){let[t=[],...n]=P(e).map(o=>o.map(r=>s((0,a.g)(r,400))));return g(t,n)}function Z(e,t,{
runUrl:n}){return`<sub>${["Preview Doctor",...e.map(s),t&&`commit ${s((0,a.b)(t.slice(0,7)))}`,n&&d("workflow run",n)].filter(Boolean).join(" \xB7 ")}</sub>`}
