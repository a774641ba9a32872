"use strict";
var p=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var $=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var v=(t,e)=>{for(var a in e)p(t,a,{get:e[a],enumerable:!0})},x=(t,e,a,l)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of $(e))!b.call(t,n)&&n!==a&&p(t,n,{get:()=>e[n],enumerable:!(l=y(e,
n))||l.enumerable});return t};var M=t=>x(p({},"__esModule",{value:!0}),t);var R={};v(R,{a:()=>d,b:()=>h,c:()=>g});module.exports=M(R);var m=require("./chunk-VLBP6QGH.js"),r=require("./chunk-Q4ASBJT7.js"),c=500,f=["delete","replace","create","import","update"];function d(t){
let e=f.flatMap(a=>t.steps.filter(l=>l.op===a&&l.type!==m.a));return{entries:e.slice(0,c).map(a=>({op:a.op,type:a.type,name:a.name,why:P(a)})),omitted:Math.max(0,e.length-c),complete:t.complete}}function P({
op:t,diffs:e,replaceKeys:a,deleteBeforeReplace:l,old:n}){let o=u=>`${(0,r.e)(u.map(r.b),4)} ${u.length===1?"changes":"change"}`;if(t==="delete")return n?.retainOnDelete?"leaves the state only: it is r\
etained":null;if(t==="update")return e.length>0?o(e):null;if(t!=="replace")return null;let i=a.length>0?a:e,s=i.length>0?o(i):"Pulumi names no property";return l?`${s}; it is deleted first`:s}function h(t){
return f.filter(e=>t[e]).map(e=>(0,r.f)(t[e]??0,e)).join(", ")||"no changes"}function g(t){return t.op==="delete"||t.op==="replace"}
