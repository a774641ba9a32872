"use strict";
var u=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var M=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var j=(e,t)=>{for(var r in t)u(e,r,{get:t[r],enumerable:!0})},v=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let l of M(t))!b.call(e,l)&&l!==r&&u(e,l,{get:()=>t[l],enumerable:!(n=A(t,
l))||n.enumerable});return e};var w=e=>v(u({},"__esModule",{value:!0}),e);var W={};j(W,{a:()=>f,b:()=>h,c:()=>g,d:()=>$,e:()=>d,f:()=>p,g:()=>x});module.exports=w(W);function f(e,t){let r=0;for(let[n]of e.matchAll(t==="`"?/`+/g:/~+/g))r=Math.max(r,n.length);return r}function h(e){
let t=String(e).replace(/[\r\n]+/g," ");if(t.trim()==="")return'`""`';let r="`".repeat(f(t,"`")+1),n=/^[` ]/.test(t)||/[` ]$/.test(t)?" ":"";return`${r}${n}${t}${n}${r}`}function g(e){let t=[...e.matchAll(
/`+/g)],r=new Map,n=new Map;for(let[c,[i]]of[...t.entries()].reverse()){let s=n.get(i.length);s!==void 0&&r.set(c,s),n.set(i.length,c)}let l=[],a=0;for(let[c,i]of t.entries()){let s=t[r.get(c)??-1];if(!s||
i.index<a)continue;let o=e.slice(i.index+i[0].length,s.index),m=o.startsWith(" ")&&o.endsWith(" ")&&o.trim()!=="";l.push({text:e.slice(a,i.index),code:!1}),l.push({text:m?o.slice(1,-1):o,code:!0}),a=s.
index+s[0].length}return l.push({text:e.slice(a),code:!1}),l.filter(c=>c.text!=="")}function $(e,t=5,r="and"){let n=e.length>t?[...e.slice(0,t),`${e.length-t} more`]:e;return n.length<2?n.join(""):`${n.
slice(0,-1).join(", ")} ${r} ${n.at(-1)}`}function d(e,t,r=`${t}s`){return`${e} ${e===1?t:r}`}function p(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function x(e){
return e.charAt(0).toUpperCase()+e.slice(1)}
