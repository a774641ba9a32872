"use strict";
var i=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var f=Object.getOwnPropertyNames;var y=Object.prototype.hasOwnProperty;var d=(r,t)=>{for(var e in t)i(r,e,{get:t[e],enumerable:!0})},l=(r,t,e,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of f(t))!y.call(r,o)&&o!==e&&i(r,o,{get:()=>t[o],enumerable:!(n=s(t,
o))||n.enumerable});return r};var p=r=>l(i({},"__esModule",{value:!0}),r);var b={};d(b,{a:()=>u,b:()=>a,c:()=>c});module.exports=p(b);function u(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)}function a(r,...t){return t.reduce((e,n)=>u(e)?e[n]:void 0,r)}function c(r,...t){
let e=a(r,...t);return typeof e=="string"?e:void 0}
