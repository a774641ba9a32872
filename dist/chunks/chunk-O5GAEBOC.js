"use strict";
var f=Object.defineProperty;var F=Object.getOwnPropertyDescriptor;var L=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var j=(t,e)=>{for(var r in e)f(t,r,{get:e[r],enumerable:!0})},w=(t,e,r,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of L(e))!N.call(t,n)&&n!==r&&f(t,n,{get:()=>e[n],enumerable:!(o=F(e,
n))||o.enumerable});return t};var W=t=>w(f({},"__esModule",{value:!0}),t);var M={};j(M,{a:()=>x,b:()=>c,c:()=>h,d:()=>b});module.exports=W(M);var m=require("./chunk-KL6E6QQU.js"),l=require("./chunk-K2LY3VMZ.js"),g=2e3;function x(t){return[...(t??"").matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].
map(([,e,r="1"])=>({first:Number(e),last:Number(e)+Number(r)-1}))}function c(t,e){return e.some(r=>r.first<=t.first&&t.last<=r.last)}function h(t,e){let r=(0,m.a)((0,l.f)(t),(0,l.f)(e),{maxEditLength:g})??
[],o=0;return r.flatMap(({added:n,removed:u,value:i})=>{if(u)return i.map(()=>{});let a=i.map(()=>++o);return n?[]:a})}function b(t,e){let r=(0,l.f)(t.previewed),o=h(t.previewed,t.head),n=[],u=({start:i,
count:a,lines:E})=>{let s=o[i];if(s===void 0||s<=(n.at(-1)?.last??0))return;let p=r.slice(i,i+a),d={first:s,last:s+a-1,text:E.join("")};return p.every((O,v)=>o[i+v]===s+v)&&c(d,e)&&B(p.join(""),d.text)?
d:void 0};for(let i of y(r,(0,l.f)(t.patched))){let a=(i.count>0?[i]:A(i,r)).map(u).find(Boolean);if(!a)return;n.push(a)}return n.length>0?n:void 0}function y(t,e){let r=[],o=0,n;for(let{added:u,removed:i,
value:a}of(0,m.a)(t,e,{maxEditLength:g})??[])u||i?(n||(n={start:o,count:0,lines:[]},r.push(n)),u?n.lines.push(...a):n.count+=a.length):n=void 0,u||(o+=a.length);return r}function A({start:t,lines:e},r){
return[{start:t-1,count:1,lines:[r[t-1]??"",...e]},{start:t,count:1,lines:[...e,r[t]??""]}]}function B(t,e){return t.endsWith(`
`)===(e===""||e.endsWith(`
`))&&e!==`
`&&!/[\r\uFEFF]/.test(t+e)}
