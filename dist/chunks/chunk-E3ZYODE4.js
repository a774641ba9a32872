"use strict";
var T=Object.create;var s=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var k=Object.getPrototypeOf,x=Object.prototype.hasOwnProperty;var C=(t,a)=>{for(var r in a)s(t,r,{get:a[r],enumerable:!0})},m=(t,a,r,e)=>{if(a&&typeof a=="object"||typeof a=="function")for(let i of j(a))!x.call(t,i)&&i!==r&&s(t,i,{get:()=>a[i],enumerable:!(e=A(a,
i))||e.enumerable});return t};var p=(t,a,r)=>(r=t!=null?T(k(t)):{},m(a||!t||!t.__esModule?s(r,"default",{value:t,enumerable:!0}):r,t)),E=t=>m(s({},"__esModule",{value:!0}),t);var L={};C(L,{a:()=>$});module.exports=E(L);var h=require("./chunk-IVJHRUR4.js"),b=require("./chunk-PIWJ2URA.js"),l=require("./chunk-SR5YHMDE.js"),o=require("./chunk-7C7QRNWD.js"),g=require("./chunk-SFDNYNI4.js"),
d=require("./chunk-QVLDP7F6.js"),y=require("./chunk-Q4ASBJT7.js"),w=require("node:path"),f=(0,y.b)(o.a);async function $(t,a,r){let e=(0,d.a)((0,w.join)(r,o.a));if(!a.base)return{config:await c(e),notices:[]};
let i;try{i=await I(t,r,a.base)}catch(n){let v=(0,b.c)(n,"contents: read");return u(t,`${f} could not be read from the base branch, so the default settings apply. ${v}`)}if(e?.replaceAll(`\r
`,`
`)===i?.replaceAll(`\r
`,`
`))return{config:await c(i),notices:[]};await c(e);try{let n=e===void 0?[]:[`The changes to ${f} take effect once they are merged.`];return{config:await c(i),notices:n}}catch(n){if(!(n instanceof g.a))
throw n;return u(t,`The base branch's ${f} is invalid, so the default settings apply.`)}}function u(t,a){return t.log.warn(a),{config:o.b,notices:[a]}}async function I(t,a,r){let e=(0,l.a)(a,"ls-tree",
r,"--",o.a);if(e!=="")return(e&&(0,l.a)(a,"cat-file","blob",`${r}:${o.a}`))??(0,h.h)(t.github,r,o.a)}async function c(t){if(t===void 0)return o.b;let[{parseConfig:a},{RULES:r}]=await Promise.all([Promise.resolve().then(()=>p(require("./parse-PM5T7VQT.js"))),
Promise.resolve().then(()=>p(require("./catalog.generated-BKMJL6OQ.js")))]);return a(t,r.map(e=>e.id))}
