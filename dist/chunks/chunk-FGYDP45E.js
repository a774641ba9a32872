"use strict";
var u=Object.defineProperty;var F=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var E=Object.prototype.hasOwnProperty;var W=(t,e)=>{for(var r in e)u(t,r,{get:e[r],enumerable:!0})},O=(t,e,r,a)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of b(e))!E.call(t,s)&&s!==r&&u(t,s,{get:()=>e[s],enumerable:!(a=F(e,
s))||a.enumerable});return t};var S=t=>O(u({},"__esModule",{value:!0}),t);var j={};W(j,{a:()=>f,b:()=>m});module.exports=S(j);var i=require("./chunk-K2LY3VMZ.js");function f(t,e,r){let a=t.indexOf(`
`,e);if(a!==-1)return{start:a+1,end:a+1,text:r+(0,i.b)(t)};let s=/^\uFEFF?$/.test(t)||t.endsWith(`
`);return{start:t.length,end:t.length,text:s?r+(0,i.b)(t):(0,i.b)(t)+r}}function m(t,e,r,a,s){let l=(g,p)=>({start:g,end:g,text:p}),[c]=r,d=r.at(-1);if(!c||!d)return[l(e.start+1,s)];let o=t.slice(e.start,
c.start).includes(`
`),n=r[a];if(n)return[l(n.start,`${s},${o?(0,i.b)(t)+(0,i.e)(t,n.start):" "}`)];let $=t.slice(d.end,e.end);if(!o||!$.includes(`
`))return[l(d.end,`, ${s}`)];let h=$.trimStart().startsWith(","),x=f(t,d.end,`${(0,i.e)(t,d.start)}${s}${h?",":""}`);return h?[x]:[l(d.end,","),x]}
