"use strict";
var i=Object.defineProperty;var g=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var y=Object.prototype.hasOwnProperty;var M=(t,a)=>{for(var n in a)i(t,n,{get:a[n],enumerable:!0})},S=(t,a,n,e)=>{if(a&&typeof a=="object"||typeof a=="function")for(let r of k(a))!y.call(t,r)&&r!==n&&i(t,r,{get:()=>a[r],enumerable:!(e=g(a,
r))||e.enumerable});return t};var $=t=>S(i({},"__esModule",{value:!0}),t);var b={};M(b,{a:()=>s,b:()=>m,c:()=>c,d:()=>d,e:()=>h,f:()=>w});module.exports=$(b);var p=require("./chunk-MHL4VLOB.js"),o=require("./chunk-EBWTCJLU.js"),f=require("./chunk-IU6X2LIB.js");function s({ecosystem:t},a){
let n=(0,p.a)(t,a);return e=>(0,p.a)(t,e)===n}function m(t,a,n){let e=s(t,n);return t.declarations(a).filter(r=>e(r.name))}function c(t,a){let n=new Set(t.manifest?[t.manifest]:[]);return t.declarations(
{paths:a.paths,read(e){return n.add(e),a.read(e)}}),n}function d(t,a){let[n]=t.locked(s(t,a)).values();return(0,o.c)(n)}async function h(t,a){let{installed:n}=await t.inspect(s(t,a)),[e]=n.values();return(0,o.c)(
e)}function w(t,a){let n=[...new Map(a.map(e=>[`${e.start} ${e.path}`,e])).values()];return[...new Set(n.map(({path:e})=>e))].map(e=>{let r=n.filter(l=>l.path===e).map(({start:l,end:v,range:u,spell:x})=>({
start:l,end:v,text:x?.(u)??u}));return{path:e,text:(0,f.a)(t.read(e)??"",r)}})}
