"use strict";
var u=Object.defineProperty;var d=Object.getOwnPropertyDescriptor;var p=Object.getOwnPropertyNames;var c=Object.prototype.hasOwnProperty;var g=(e,t)=>{for(var r in t)u(e,r,{get:t[r],enumerable:!0})},k=(e,t,r,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of p(t))!c.call(e,n)&&n!==r&&u(e,n,{get:()=>t[n],enumerable:!(i=d(t,
n))||i.enumerable});return e};var y=e=>k(u({},"__esModule",{value:!0}),e);var m={};g(m,{a:()=>o});module.exports=y(m);var v=/#[^\n]*|"""(?:[^\\]|\\[\s\S])*?(?:"{3,5}|$)|'''[\s\S]*?(?:'{3,5}|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[[\]{}=,\n]|[^\s\uFEFF[\]{}=,#"']+/g;function o(e){
let t=[],r=[],i=[],n=[],l="key";for(let{0:a,index:f}of e.matchAll(v)){let h=r.at(-1);if(!a.startsWith("#"))if(a===`
`||a===","){if(h?.kind==="array")continue;l==="header"&&(i=n),[l,n]=["key",[]]}else if(a==="]"||a==="}")h&&(h.end=f+1),r.pop()&&([l,n]=["value",[]]);else if(l==="value"){let s=x(a,f,[...h?.path??i,...n]);
if(t.push(s),h?.items.push(s),s.kind!=="array"&&s.kind!=="table")continue;if(r.push(s)>50)return[];[l,n]=[s.kind==="array"?"value":"key",[]]}else a==="["||a==="="?l=a==="["?"header":"value":n.length<50&&
n.push(.../^["']/.test(a)?[a.slice(1,-1)]:a.split(".",50).filter(Boolean))}return t}function x(e,t,r){let i=/^(?:"""|'''|["'])/.exec(e)?.[0]??"",n=e==="["?"array":e==="{"?"table":i?"string":"other",[l,
a]=[t+i.length,t+e.length-i.length];return{path:r,kind:n,text:e.slice(i.length,e.length-i.length),quote:i,start:l,end:a,items:[]}}
