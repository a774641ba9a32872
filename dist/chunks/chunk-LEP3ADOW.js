"use strict";
var k=Object.create;var s=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var A=Object.getOwnPropertyNames;var P=Object.getPrototypeOf,R=Object.prototype.hasOwnProperty;var j=(t,r)=>{for(var a in r)s(t,a,{get:r[a],enumerable:!0})},p=(t,r,a,e)=>{if(r&&typeof r=="object"||typeof r=="function")for(let o of A(r))!R.call(t,o)&&o!==a&&s(t,o,{get:()=>r[o],enumerable:!(e=x(r,
o))||e.enumerable});return t};var h=(t,r,a)=>(a=t!=null?k(P(t)):{},p(r||!t||!t.__esModule?s(a,"default",{value:t,enumerable:!0}):a,t)),C=t=>p(s({},"__esModule",{value:!0}),t);var L={};j(L,{a:()=>T});module.exports=C(L);var w=require("./chunk-YGT6UTXG.js"),y=require("./chunk-HNPEV6JH.js"),l=require("./chunk-SR5YHMDE.js"),i=require("./chunk-7C7QRNWD.js"),$=require("./chunk-SFDNYNI4.js"),
v=require("./chunk-QVLDP7F6.js"),m=require("./chunk-Q4ASBJT7.js"),S=require("node:fs"),u=require("node:path"),c=(0,m.b)(i.a),d=".github/preview-doctor.yaml";async function T(t,{base:r},a){(0,S.existsSync)(
(0,u.join)(a,d))&&t.log.warn(`${(0,m.b)(d)} is not read. Rename it to ${c}.`);let e=(0,v.a)((0,u.join)(a,i.a));if(!r)return{config:await f(e),notices:[]};if(!r.known)return g(t,r.reason);let o;try{o=await E(
t,a,r.value)}catch(n){return g(t,(0,y.c)(n,"contents: read"))}if(e?.replaceAll(`\r
`,`
`)===o?.replaceAll(`\r
`,`
`))return{config:await f(o),notices:[]};await f(e);try{let n=e===void 0?[]:[`The changes to ${c} take effect once they are merged.`];return{config:await f(o),notices:n}}catch(n){if(!(n instanceof $.a))
throw n;return b(t,`The base branch's ${c} is invalid, so the default settings apply.`)}}function g(t,r){let a=`${c} could not be read from the base branch, so the default settings apply. ${r}`;return{
...b(t,a),unread:!0}}function b(t,r){return t.log.warn(r),{config:i.b,notices:[r]}}async function E(t,r,a){let e=(0,l.a)(r,"ls-tree",a,"--",i.a);if(e!=="")return(e&&(0,l.a)(r,"cat-file","blob",`${a}:${i.a}`))??
(0,w.h)(t.github,a,i.a)}async function f(t){if(t===void 0)return i.b;let[{parseConfig:r},{RULES:a}]=await Promise.all([Promise.resolve().then(()=>h(require("./parse-Z5RNKBXG.js"))),Promise.resolve().then(()=>h(require("./catalog.generated-K65E35W6.js")))]);
return r(t,a.map(e=>e.id))}
