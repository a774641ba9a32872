"use strict";
var n=Object.defineProperty;var e=Object.getOwnPropertyDescriptor;var m=Object.getOwnPropertyNames;var p=Object.prototype.hasOwnProperty;var u=(i,o)=>{for(var a in o)n(i,a,{get:o[a],enumerable:!0})},d=(i,o,a,t)=>{if(o&&typeof o=="object"||typeof o=="function")for(let r of m(o))!p.call(i,r)&&r!==a&&n(i,r,{get:()=>o[r],enumerable:!(t=e(o,
r))||t.enumerable});return i};var f=i=>d(n({},"__esModule",{value:!0}),i);var g={};u(g,{headLines:()=>s.c,hunksOf:()=>s.a,isInOneHunk:()=>s.b,suggestionsFor:()=>s.d});module.exports=f(g);var s=require("./chunk-XQB6XERU.js"),k=require("./chunk-KL6E6QQU.js"),O=require("./chunk-IU6X2LIB.js"),
b=require("./chunk-PHKIAKHS.js");
