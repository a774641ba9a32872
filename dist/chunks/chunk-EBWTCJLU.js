"use strict";
var e=Object.defineProperty;var k=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var l=Object.prototype.hasOwnProperty;var w=(n,o)=>{for(var u in o)e(n,u,{get:o[u],enumerable:!0})},d=(n,o,u,t)=>{if(o&&typeof o=="object"||typeof o=="function")for(let r of v(o))!l.call(n,r)&&r!==u&&e(n,r,{get:()=>o[r],enumerable:!(t=k(o,
r))||t.enumerable});return n};var b=n=>d(e({},"__esModule",{value:!0}),n);var p={};w(p,{a:()=>a,b:()=>s,c:()=>c,d:()=>i,e:()=>f});module.exports=b(p);function a(n,o){return{known:!0,value:n,source:o}}function s(n){return{known:!1,reason:n}}function c(n){return n?.known?n.value:
void 0}function i(n){return{ok:!0,value:n}}function f(n){return{ok:!1,reason:n}}
