"use strict";
var f=Object.defineProperty;var F=Object.getOwnPropertyDescriptor;var L=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var j=(t,e)=>{for(var r in e)f(t,r,{get:e[r],enumerable:!0})},w=(t,e,r,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of L(e))!N.call(t,n)&&n!==r&&f(t,n,{get:()=>e[n],enumerable:!(o=F(e,
n))||o.enumerable});return t};var W=t=>w(f({},"__esModule",{value:!0}),t);var M={};j(M,{a:()=>x,b:()=>c,c:()=>h,d:()=>b});module.exports=W(M);var m=require("./chunk-KL6E6QQU.js"),l=require("./chunk-IU6X2LIB.js"),g=2e3;function x(t){return[...(t??"").matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].
map(([,e,r="1"])=>({first:Number(e),last:Number(e)+Number(r)-1}))}function c(t,e){return e.some(r=>r.first<=t.first&&t.last<=r.last)}function h(t,e){let r=(0,m.a)((0,l.g)(t),(0,l.g)(e),{maxEditLength:g})??
[],o=0;return r.flatMap(({added:n,removed:u,value:a})=>{if(u)return a.map(()=>{});let i=a.map(()=>++o);return n?[]:i})}function b(t,e){let r=(0,l.g)(t.previewed),o=h(t.previewed,t.head),n=[],u=({start:a,
count:i,lines:E})=>{let s=o[a];if(s===void 0||s<=(n.at(-1)?.last??0))return;let p=r.slice(a,a+i),d={first:s,last:s+i-1,text:E.join("")};return p.every((O,v)=>o[a+v]===s+v)&&c(d,e)&&B(p.join(""),d.text)?
d:void 0};for(let a of y(r,(0,l.g)(t.patched))){let i=(a.count>0?[a]:A(a,r)).map(u).find(Boolean);if(!i)return;n.push(i)}return n.length>0?n:void 0}function y(t,e){let r=[],o=0,n;for(let{added:u,removed:a,
value:i}of(0,m.a)(t,e,{maxEditLength:g})??[])u||a?(n||(n={start:o,count:0,lines:[]},r.push(n)),u?n.lines.push(...i):n.count+=i.length):n=void 0,u||(o+=i.length);return r}function A({start:t,lines:e},r){
return[{start:t-1,count:1,lines:[r[t-1]??"",...e]},{start:t,count:1,lines:[...e,r[t]??""]}]}function B(t,e){return t.endsWith(`
`)===(e===""||e.endsWith(`
`))&&e!==`
`&&!/[\r\uFEFF]/.test(t+e)}
