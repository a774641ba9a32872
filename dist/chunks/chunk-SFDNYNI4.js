"use strict";
var t=Object.defineProperty;var i=Object.getOwnPropertyDescriptor;var f=Object.getOwnPropertyNames;var g=Object.prototype.hasOwnProperty;var u=(r,s)=>{for(var a in s)t(r,a,{get:s[a],enumerable:!0})},x=(r,s,a,n)=>{if(s&&typeof s=="object"||typeof s=="function")for(let e of f(s))!g.call(r,e)&&e!==a&&t(r,e,{get:()=>s[e],enumerable:!(n=i(s,
e))||n.enumerable});return r};var E=r=>x(t({},"__esModule",{value:!0}),r);var b={};u(b,{a:()=>o,b:()=>c});module.exports=E(b);var o=class extends Error{};function c(r){return r instanceof Error?r.message:String(r)}
