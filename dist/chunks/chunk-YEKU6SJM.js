"use strict";
var i=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var g=Object.getOwnPropertyNames;var m=Object.prototype.hasOwnProperty;var c=(a,t)=>{for(var e in t)i(a,e,{get:t[e],enumerable:!0})},d=(a,t,e,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of g(t))!m.call(a,r)&&r!==e&&i(a,r,{get:()=>t[r],enumerable:!(s=y(t,
r))||s.enumerable});return a};var h=a=>d(i({},"__esModule",{value:!0}),a);var k={};c(k,{a:()=>l});module.exports=h(k);var n=require("./chunk-CUJY3LGH.js");function l(a){let t=(e,s)=>{if((0,n.b)(e))return e.items.flatMap(({key:p,value:f})=>t(f,[...s,String(p)]));if(!(0,n.d)(
e)||!e.range||e.type?.startsWith("BLOCK"))return[];let r=e.type==="PLAIN"?0:1,[u,o]=[e.range[0]+r,e.range[1]-r];return[{path:s,start:u,end:o,text:a.slice(u,o),quoted:r===1}]};return(0,n.j)(a).ok?t((0,n.i)(
a,{uniqueKeys:!1}).contents,[]):[]}
