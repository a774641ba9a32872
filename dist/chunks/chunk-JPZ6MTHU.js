"use strict";
var t=Object.defineProperty;var d=Object.getOwnPropertyDescriptor;var i=Object.getOwnPropertyNames;var l=Object.prototype.hasOwnProperty;var o=(a,e)=>{for(var s in e)t(a,s,{get:e[s],enumerable:!0})},u=(a,e,s,c)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of i(e))!l.call(a,r)&&r!==s&&t(a,r,{get:()=>e[r],enumerable:!(c=d(e,
r))||c.enumerable});return a};var x=a=>u(t({},"__esModule",{value:!0}),a);var p={};o(p,{a:()=>f,b:()=>n,c:()=>b});module.exports=x(p);var f="04da6b54-80e4-46f7-96ec-b56ff0331ba9",n="[secret]";function b(a){return a.slice(a.lastIndexOf("/")+1)}
