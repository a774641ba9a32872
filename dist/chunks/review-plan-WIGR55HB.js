"use strict";
var g=Object.defineProperty;var N=Object.getOwnPropertyDescriptor;var O=Object.getOwnPropertyNames;var R=Object.prototype.hasOwnProperty;var j=(i,e)=>{for(var t in e)g(i,t,{get:e[t],enumerable:!0})},B=(i,e,t,a)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of O(e))!R.call(i,o)&&o!==t&&g(i,o,{get:()=>e[o],enumerable:!(a=N(e,
o))||a.enumerable});return i};var D=i=>B(g({},"__esModule",{value:!0}),i);var J={};j(J,{planReview:()=>y});module.exports=D(J);var h=require("./chunk-XQB6XERU.js"),f=require("./chunk-DPHP3CAZ.js"),M=require("./chunk-SKPHE5LE.js"),x=require("./chunk-ZO6LQV7S.js"),T=require("./chunk-7C7QRNWD.js"),
m=require("./chunk-7TMDA7PJ.js"),_=require("./chunk-KL6E6QQU.js"),z=require("./chunk-VLBP6QGH.js"),A=require("./chunk-VCY22XEG.js"),E=require("./chunk-IU6X2LIB.js"),H=require("./chunk-Q4ASBJT7.js"),I=require("./chunk-PHKIAKHS.js"),
P={passes:"**Verified:** with this patch the preview passes.",progresses:"**Gets further:** this patch cures the error, and another one follows.",inconclusive:"**Not verified:** previewing this patch \
was inconclusive.","not-run":"**Not verified:** this patch was not previewed."};function b(i){return(0,f.w)((0,f.B)({...i,location:null},null,{}),(0,f.D)(i),`<sub>${(0,f.b)(i.rule)}</sub>`)}function V(i,e,t){
let{text:a,index:o,count:r}=t,n=[(0,f.b)(i.titles.join(" ")),P[i.verification],i.safety==="review"&&"**Review it first:** it could do harm that a preview cannot show.",r>1&&`Part ${o+1} of ${r}: commi\
t them together, as one batch.`];return(0,f.w)(o===0&&e&&b(e),n.filter(Boolean).join(" "),a===""?"```suggestion\n```":(0,f.c)(a,"suggestion"))}var v=20,q=1e4;function C(i){return i.findings.filter(({location:e,
severity:t,waiver:a})=>e&&t!=="note"&&!a)}async function y(i,e){let t={drafts:[],fallback:[]},a=new Set,o=(...n)=>{let s=JSON.stringify(n);return a.has(s)?!1:(a.add(s),!0)},r=new Set;for(let n of i){if(t.
drafts.length>=v)break;let{patch:s}=n;if(s&&o(s.id)){let l=await G(n,s,e);t.drafts.length+l.length<=v&&l.length>0&&(t.drafts.push(...l),r.add(s.id))}for(let l of C(n)){let p=e.changes.find(({filename:u})=>u===
l.location?.path);if(!p||!o(l.rule,l.headline,l.location))continue;let c={path:p.filename,body:b(l)};t.fallback.length<v&&t.fallback.push(c),!(s&&r.has(s.id)&&s.fixes.includes(n.findings.indexOf(l)))&&
t.drafts.length<v&&t.drafts.push({...c,range:await F(l,p,e)})}}return t}async function F(i,e,t){let[a,o]=[await t.previewed(e.filename),await t.head(e.filename)],r=a&&o?(0,h.c)(a,o)[(i.location?.line??
0)-1]:void 0,n=r===void 0?void 0:{first:r,last:r};return n&&(0,h.b)(n,(0,h.a)(e.patch))?n:void 0}async function G(i,e,t){let a=[];for(let{path:r,diff:n}of(0,x.a)(e.diff)){let s=e.files.find(d=>d.path===
r),l=t.changes.find(({filename:d})=>d===r);if(!s||s.lockfile||!l?.patch)return[];let[p,c]=[await t.previewed(r),await t.head(r)];if(p===void 0||c===void 0||(0,m.e)(p)!==s.before)return[];let u=(0,m.b)(
p,n);if(u===void 0||(0,m.e)(u)!==s.after)return[];let k=new Set(n.split(`
`).map(d=>d.slice(1))),S=d=>k.has(d.replace(/\n$/,""))&&d===(0,f.a)(d),w=(0,h.d)({previewed:p,patched:u,head:c},(0,h.a)(l.patch),S);if(!w?.every(({text:d})=>d.length<=q))return[];a.push(...w.map(({text:d,
...$})=>({path:r,range:$,text:d})))}let o=i.findings[e.fixes[0]??0];return a.map(({path:r,range:n,text:s},l)=>({path:r,range:n,body:V(e,o,{text:s,index:l,count:a.length})}))}
