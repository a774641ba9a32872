"use strict";
var r=Object.defineProperty;var e=Object.getOwnPropertyDescriptor;var m=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var d=(f,s)=>{for(var p in s)r(f,p,{get:s[p],enumerable:!0})},D=(f,s,p,t)=>{if(s&&typeof s=="object"||typeof s=="function")for(let i of m(s))!b.call(f,i)&&i!==p&&r(f,i,{get:()=>s[i],enumerable:!(t=e(s,
i))||t.enumerable});return f};var c=f=>D(r({},"__esModule",{value:!0}),f);var l={};d(l,{applyDiff:()=>a.b,blobHash:()=>a.e,patchId:()=>a.d,revertDiff:()=>a.c,splitDiff:()=>o.a,unifiedDiff:()=>a.a});module.exports=c(l);var a=require("./chunk-Z6XB7Y5B.js"),n=require("./chunk-KL6E6QQU.js"),
o=require("./chunk-ZO6LQV7S.js"),u=require("./chunk-PHKIAKHS.js");
