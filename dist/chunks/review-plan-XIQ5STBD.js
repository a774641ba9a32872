"use strict";
var g=Object.defineProperty;var N=Object.getOwnPropertyDescriptor;var O=Object.getOwnPropertyNames;var R=Object.prototype.hasOwnProperty;var S=(t,e)=>{for(var i in e)g(t,i,{get:e[i],enumerable:!0})},j=(t,e,i,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of O(e))!R.call(t,n)&&n!==i&&g(t,n,{get:()=>e[n],enumerable:!(r=N(e,
n))||r.enumerable});return t};var z=t=>j(g({},"__esModule",{value:!0}),t);var G={};S(G,{planReview:()=>x});module.exports=z(G);var p=require("./chunk-BG6WVFFM.js"),w=require("./chunk-NFWV3KKN.js"),v=require("./chunk-62UQLOL6.js"),y=require("./chunk-ZO6LQV7S.js"),J=require("./chunk-7C7QRNWD.js"),
L=require("./chunk-X63TEH2D.js"),m=require("./chunk-7TMDA7PJ.js"),V=require("./chunk-KL6E6QQU.js"),W=require("./chunk-VLBP6QGH.js"),q=require("./chunk-VCY22XEG.js"),$=require("./chunk-RJQRD64G.js"),A=require("./chunk-IU6X2LIB.js"),
E=require("./chunk-PHKIAKHS.js"),u=20,M=1e4;function P(t){return t.findings.filter(({location:e,severity:i,waiver:r})=>e&&i!=="note"&&!r)}async function x(t,e){let i={drafts:[],fallback:[]},r=new Set,
n=(...f)=>r.size<r.add(JSON.stringify(f)).size,o=new Set;for(let f of t){if(i.drafts.length>=u)break;let{patch:s}=f;if(s&&n(s.id)){let a=await C(f,s,e);i.drafts.length+a.length<=u&&a.length>0&&(i.drafts.
push(...a),o.add(s.id))}for(let a of P(f)){let l=e.changes.find(({filename:c})=>c===a.location?.path);if(!l||!n(a.rule,a.headline,a.location))continue;let d={path:l.filename,body:(0,w.d)(a)};i.fallback.
length<u&&i.fallback.push(d),!(s&&o.has(s.id)&&s.fixes.includes(f.findings.indexOf(a)))&&i.drafts.length<u&&i.drafts.push({...d,range:await B(a,l,e)})}}return i}async function B(t,e,i){let[r,n]=[await i.
previewed(e.filename),await i.head(e.filename)],o=r&&n?(0,p.c)(r,n)[(t.location?.line??0)-1]:void 0,f=o===void 0?void 0:{first:o,last:o};return f&&(0,p.b)(f,(0,p.a)(e.patch))?f:void 0}async function C(t,e,i){
let r=[];for(let{path:o,diff:f}of(0,y.a)(e.diff)){let s=e.files.find(h=>h.path===o),a=i.changes.find(({filename:h})=>h===o);if(!s||s.lockfile||!a?.patch)return[];let[l,d]=[await i.previewed(o),await i.
head(o)];if(l===void 0||d===void 0||(0,m.e)(l)!==s.before)return[];let c=(0,m.b)(l,f);if(c===void 0||(0,m.e)(c)!==s.after)return[];let b=(0,p.d)({previewed:l,patched:c,head:d},(0,p.a)(a.patch));if(!b?.
every(({text:h})=>h===(0,v.a)(h)&&h.length<=M))return[];r.push(...b.map(({text:h,...k})=>({path:o,range:k,text:h})))}let n=t.findings[e.fixes[0]??0];return r.map(({path:o,range:f,text:s},a)=>{let l=r.
length>1?` Part ${a+1} of ${r.length}: commit them together, as one batch.`:"",d=[a===0&&n&&(0,w.d)(n),D(e)+l,F(s)];return{path:o,range:f,body:d.filter(Boolean).join(`

`)}})}function D(t){let e={passes:"**Verified:** with this patch the preview passes.",progresses:"**Gets further:** this patch cures the error, and another one follows.",inconclusive:"**Not verified:*\
* previewing this patch was inconclusive.","not-run":"**Not verified:** this patch was not previewed."}[t.verification],i=t.safety==="review"?" **Review it first:** it could do harm that a preview can\
not show.":"";return`${(0,v.b)(t.titles.join(" "))} ${e}${i}`}function F(t){let e="`".repeat(Math.max(3,(0,$.a)(t,"`")+1));return`${e}suggestion
${t}${t===""||t.endsWith(`
`)?"":`
`}${e}`}
