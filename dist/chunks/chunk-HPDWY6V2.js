"use strict";
var v=Object.defineProperty;var p=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var g=Object.prototype.hasOwnProperty;var s=(e,r)=>{for(var n in r)v(e,n,{get:r[n],enumerable:!0})},t=(e,r,n,i)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of w(r))!g.call(e,a)&&a!==n&&v(e,a,{get:()=>r[a],enumerable:!(i=p(r,
a))||i.enumerable});return e};var x=e=>t(v({},"__esModule",{value:!0}),e);var b={};s(b,{a:()=>o});module.exports=x(b);var o=["error","warning","preview","never"];
