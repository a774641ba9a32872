"use strict";
var u=Object.defineProperty;var $=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var x=(t,r)=>{for(var e in r)u(t,e,{get:r[e],enumerable:!0})},C=(t,r,e,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of E(r))!v.call(t,n)&&n!==e&&u(t,n,{get:()=>r[n],enumerable:!(a=$(r,
n))||a.enumerable});return t};var H=t=>C(u({},"__esModule",{value:!0}),t);var S={};x(S,{a:()=>f,b:()=>o,c:()=>b,d:()=>c});module.exports=H(S);var s=require("./chunk-U4BJVLHT.js"),w=require("./chunk-7XUOK6K2.js"),h=require("./chunk-62UQLOL6.js");async function f(t,r){if(r.length===
0)return[];let e=await t.login();return r.filter(({user:a})=>a?.login===e)}async function o(t,r){let e=(await t.list(`issues/${r}/comments`)).flatMap(a=>{let n=(0,s.g)(a.body);return n?[{...a,marker:n}]:
[]});return f(t,e)}async function b(t,r,e){let{marker:a}=e,n=y(a,await o(t,r.number));if(n.length===0&&!e.create)return"nothing-to-correct";if(await L(t,r,a,n.at(-1)?.marker))return"superseded";let i=`${(0,s.f)(
a)}
`,l=i+e.render(h.t-Buffer.byteLength(i)),d=({marker:m})=>m.run===a.run&&m.attempt===a.attempt,k=a.kept?n.filter(d):n,p=k.pop();(!p||!await c(t,"PATCH",`issues/comments/${p.id}`,{body:l}))&&await t.create(
`issues/${r.number}/comments`,{body:l},async()=>y(a,await o(t,r.number)).find(d));for(let m of k.filter(g=>!g.marker.kept))await c(t,"DELETE",`issues/comments/${m.id}`);return"posted"}async function c(t,...r){
try{return await t.change(...r),!0}catch(e){if((0,w.m)(e,404))return!1;throw e}}function y(t,r){let e=r.filter(({marker:i})=>i.directory===(0,s.e)(t.directory)&&i.key===(0,s.e)(t.key)),a=e.filter(({marker:i})=>i.
stack===(0,s.e)(t.stack));if(a.length>0||!t.inferred)return a;let n=e.filter(({marker:i})=>i.inferred&&(i.stack===""||t.stack===""));return new Set(n.map(({marker:i})=>i.stack)).size===1?n:[]}async function L(t,r,e,a){
if(a?.run===e.run&&a.attempt>e.attempt)return!0;let n=a!==void 0&&a.run>e.run;return n&&a.commit===e.commit&&e.attempt===1?!0:(r.atHead?await M(t,r.number,e.commit).catch(()=>{}):void 0)??(n&&a.commit!==
e.commit)}async function M(t,r,e){return(await(0,s.n)(t,r)).head.sha!==e}
