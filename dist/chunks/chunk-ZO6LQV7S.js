"use strict";
var i=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var l=Object.prototype.hasOwnProperty;var o=(r,t)=>{for(var e in t)i(r,e,{get:t[e],enumerable:!0})},p=(r,t,e,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of c(t))!l.call(r,n)&&n!==e&&i(r,n,{get:()=>t[n],enumerable:!(a=s(t,
n))||a.enumerable});return r};var u=r=>p(i({},"__esModule",{value:!0}),r);var d={};o(d,{a:()=>f});module.exports=u(d);function f(r){return r.split(/(?<=\n)(?=diff --git )/).filter(Boolean).map(t=>({path:h(t),diff:t}))}function h(r){let t=/\n\+\+\+ ([^\n]*)/.exec(r)?.[1]??"";
try{let e=t.startsWith('"')?JSON.parse(t):t;return e.startsWith("b/")?e.slice(2):""}catch{return""}}
