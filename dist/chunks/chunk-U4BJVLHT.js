"use strict";
var p=Object.defineProperty;var H=Object.getOwnPropertyDescriptor;var J=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var T=(t,e)=>{for(var r in e)p(t,r,{get:e[r],enumerable:!0})},A=(t,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let a of J(e))!L.call(t,a)&&a!==r&&p(t,a,{get:()=>e[a],enumerable:!(n=H(e,
a))||n.enumerable});return t};var P=t=>A(p({},"__esModule",{value:!0}),t);var W={};T(W,{a:()=>k,b:()=>o,c:()=>u,d:()=>h,e:()=>c,f:()=>S,g:()=>v,h:()=>f,i:()=>j,j:()=>d,k:()=>b,l:()=>O,m:()=>g,n:()=>x,o:()=>U,p:()=>B,q:()=>C,r:()=>N,s:()=>_,t:()=>I});module.exports=P(W);var s=require("./chunk-7XUOK6K2.js"),
$=require("node:crypto"),i=require("node:fs"),m=require("node:path"),k={directory:"*",stack:"*",inferred:!1},q="1",z=400;function o(...t){return(0,$.createHash)("sha256").update(JSON.stringify(t)).digest(
"hex").slice(0,20)}function u(t,e){return`<!-- preview-doctor:${t} ${String(new URLSearchParams({v:q,...e})).replaceAll("--","-%2D")} -->`}function h(t,e){let r=`<!-- preview-doctor:${t} `,n=e?.startsWith(
r)?e.indexOf(" -->",r.length):-1;return n===-1?void 0:new URLSearchParams(e?.slice(r.length,n))}function c(t){return t.length>100?`${t.slice(0,40).replace(/[^ -~]/g,"?")}~${o(t)}`:t}function S(t){return u(
"report",{directory:c(t.directory),stack:c(t.stack),...t.key&&{key:c(t.key)},...t.inferred&&{inferred:"1"},...t.kept&&{kept:"1"},commit:t.commit,run:String(t.run),attempt:String(t.attempt),...t.shown.
length>0&&{shown:t.shown.join(".")}})}function v(t){let e=h("report",t);if(!e)return;let r=n=>e.get(n)??"";return{directory:r("directory"),stack:r("stack"),key:r("key"),inferred:e.has("inferred"),kept:e.
has("kept"),commit:r("commit"),run:Number(r("run")),attempt:Number(r("attempt")),shown:r("shown").split(".").filter(Boolean)}}function f(t){return o(...[...new Set(t)].sort())}function j(t){let e=t.map(
a=>a.findings.flatMap(l=>l.fingerprints)),r=e.filter(a=>a.length>0).map(f),n=e.flat().map(a=>o(a));return[...new Set([...r,...n])].slice(0,z)}var w=1e5,y=`[the start is cut: see the job's log]
`;function d(t,e){return(0,s.s)(t,{what:"set the step's outputs"},()=>{for(let[r,n]of Object.entries(e))(0,s.h)(r,n)})}function b(t){let e=Buffer.from(t);if(e.length<=w)return t;let r=e.subarray(y.length-
w).toString();return y+r.slice(r.indexOf(`
`)+1)}var O=class{#t;#e;#r;constructor(t,e,r){let{GITHUB_JOB:n="",GITHUB_ACTION:a=""}=process.env,l=t.redactor.text(`${e} ${r}`).match(/[A-Za-z0-9]+/g)??[],R=o(e,r,t.inputs.text("comment-key"),n,a).slice(
0,10);this.#t=t,this.#e=`${["preview-doctor",...l].join("-").slice(0,80)}-${R}`}async save(t){let e=await(0,s.s)(this.#t,{what:"save the report"},()=>this.#n(t));await d(this.#t,{conclusion:t.conclusion,
rules:[...new Set(t.findings.map(r=>r.rule))].join(","),"report-path":e?.report??"","patch-path":e?.patch??"","artifact-name":this.#e,"artifact-path":e?.folder??""})}#n(t){this.#r??=(0,i.mkdtempSync)(
(0,m.join)(this.#t.temp,`${this.#e}-`));let e=(0,m.join)(this.#r,this.#e);return(0,i.writeFileSync)(`${e}.json`,`${JSON.stringify(t,null,2)}
`),t.patch?(0,i.writeFileSync)(`${e}.patch`,t.patch.diff):(0,i.rmSync)(`${e}.patch`,{force:!0}),{folder:this.#r,report:`${e}.json`,patch:t.patch?`${e}.patch`:void 0}}},D=3e3,G=300;function g(t){return t.
split("/").map(encodeURIComponent).join("/")}function x(t,e){return t.get(`pulls/${e}`)}async function U(t,e){let[r]=e.repository.split("/");return(await t.list("pulls",{state:"open",head:`${r}:${e.branch}`})).
find(n=>n.head.sha===e.commit&&n.head.repo?.full_name===e.repository)}function B(t,e){return t.head.repo?.full_name.toLowerCase()!==e.toLowerCase()}async function C(t,e){let r=await t.list(`pulls/${e}\
/files`);return{files:r,complete:r.length<D}}async function N(t,e,r){let{files:n=[]}=await t.get(`compare/${e}...${r}`,{per_page:"1"});return{files:n,complete:n.length<G}}async function _(t,e,r){if(!r.
split("/").some(n=>/^\.{0,2}$/.test(n)))try{return(await t.download(`contents/${g(r)}`,{ref:e},"application/vnd.github.raw+json")).toString()}catch(n){if((0,s.m)(n,404)&&!n.message.startsWith("No comm\
it found"))return;throw n}}async function I(t,e){try{let r=`collaborators/${encodeURIComponent(e)}/permission`;return["admin","write"].includes((await t.get(r)).permission)}catch(r){if((0,s.m)(r,404))
return!1;throw r}}
