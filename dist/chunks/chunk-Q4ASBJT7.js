"use strict";
var u=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var M=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var v=(e,t)=>{for(var n in t)u(e,n,{get:t[n],enumerable:!0})},w=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of M(t))!b.call(e,i)&&i!==n&&u(e,i,{get:()=>t[i],enumerable:!(r=A(t,
i))||r.enumerable});return e};var W=e=>w(u({},"__esModule",{value:!0}),e);var C={};v(C,{a:()=>f,b:()=>g,c:()=>h,d:()=>$,e:()=>d,f:()=>p,g:()=>x,h:()=>m});module.exports=W(C);function f(e,t){let n=0;for(let[r]of e.matchAll(t==="`"?/`+/g:/~+/g))n=Math.max(n,r.length);return n}
function g(e){let t=String(e).replace(/[\r\n]+/g," ");if(t.trim()==="")return'`""`';let n="`".repeat(f(t,"`")+1),r=/^[` ]/.test(t)||/[` ]$/.test(t)?" ":"";return`${n}${r}${t}${r}${n}`}function h(e){let t=[
...e.matchAll(/`+/g)],n=new Map,r=new Map;for(let[c,[l]]of[...t.entries()].reverse()){let s=r.get(l.length);s!==void 0&&n.set(c,s),r.set(l.length,c)}let i=[],a=0;for(let[c,l]of t.entries()){let s=t[n.
get(c)??-1];if(!s||l.index<a)continue;let o=e.slice(l.index+l[0].length,s.index),j=o.startsWith(" ")&&o.endsWith(" ")&&o.trim()!=="";i.push({text:e.slice(a,l.index),code:!1}),i.push({text:j?o.slice(1,
-1):o,code:!0}),a=s.index+s[0].length}return i.push({text:e.slice(a),code:!1}),i.filter(c=>c.text!=="")}function $(e){return h(e).map(t=>t.text).join("")}function d(e,t=5,n="and"){let r=e.length>t?[...e.
slice(0,t),`${e.length-t} more`]:e;return r.length<2?r.join(""):`${r.slice(0,-1).join(", ")} ${n} ${r.at(-1)}`}function p(e,t,n=`${t}s`){return`${e} ${e===1?t:n}`}function x(e,t){return e.length<=t?e:
`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function m(e){return e.charAt(0).toUpperCase()+e.slice(1)}
