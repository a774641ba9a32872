"use strict";
var o=Object.defineProperty;var g=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var w=(t,a)=>{for(var e in a)o(t,e,{get:a[e],enumerable:!0})},$=(t,a,e,r)=>{if(a&&typeof a=="object"||typeof a=="function")for(let n of k(a))!v.call(t,n)&&n!==e&&o(t,n,{get:()=>a[n],enumerable:!(r=g(a,
n))||r.enumerable});return t};var b=t=>$(o({},"__esModule",{value:!0}),t);var y={};w(y,{a:()=>p,b:()=>c,c:()=>f,d:()=>d});module.exports=b(y);var s=require("./chunk-MHL4VLOB.js"),i=require("./chunk-EBWTCJLU.js"),u=require("./chunk-IU6X2LIB.js");function p({ecosystem:t},a){let e=(0,s.a)(
t,a);return r=>(0,s.a)(t,r)===e}function c(t,a,e){let r=p(t,e);return t.declarations(a).filter(n=>r(n.name))}function f(t,a){let[e]=t.locked(p(t,a)).values();return(0,i.c)(e)}function d(t,a){let e=[...new Map(
a.map(r=>[`${r.start} ${r.path}`,r])).values()];return[...new Set(e.map(({path:r})=>r))].map(r=>{let n=e.filter(l=>l.path===r).map(({start:l,end:h,range:m,spell:x})=>({start:l,end:h,text:x?.(m)??m}));
return{path:r,text:(0,u.a)(t.read(r)??"",n)}})}
