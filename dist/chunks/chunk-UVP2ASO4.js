"use strict";
var i=Object.defineProperty;var g=Object.getOwnPropertyDescriptor;var m=Object.getOwnPropertyNames;var y=Object.prototype.hasOwnProperty;var c=(t,r)=>{for(var e in r)i(t,e,{get:r[e],enumerable:!0})},d=(t,r,e,s)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of m(r))!y.call(t,a)&&a!==e&&i(t,a,{get:()=>r[a],enumerable:!(s=g(r,
a))||s.enumerable});return t};var x=t=>d(i({},"__esModule",{value:!0}),t);var h={};c(h,{a:()=>l});module.exports=x(h);var n=require("./chunk-UXLCJUEU.js");function l(t){let r=(e,s)=>{if((0,n.b)(e))return e.items.flatMap(({key:p,value:f})=>r(f,[...s,String(p)]));if(!(0,n.d)(
e)||!e.range||e.type?.startsWith("BLOCK"))return[];let a=e.type==="PLAIN"?0:1,[u,o]=[e.range[0]+a,e.range[1]-a];return[{path:s,start:u,end:o,text:t.slice(u,o),quoted:a===1}]};return(0,n.j)(t).ok?r((0,n.i)(
t,{uniqueKeys:!1}).contents,[]):[]}
