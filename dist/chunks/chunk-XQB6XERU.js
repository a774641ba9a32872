"use strict";
var c=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var F=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var N=(t,e)=>{for(var r in e)c(t,r,{get:e[r],enumerable:!0})},j=(t,e,r,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of F(e))!L.call(t,n)&&n!==r&&c(t,n,{get:()=>e[n],enumerable:!(o=y(e,
n))||o.enumerable});return t};var A=t=>j(c({},"__esModule",{value:!0}),t);var O={};N(O,{a:()=>E,b:()=>h,c:()=>p,d:()=>w});module.exports=A(O);var m=require("./chunk-KL6E6QQU.js"),d=require("./chunk-IU6X2LIB.js"),b=2e3;function E(t){return[...(t??"").matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].
map(([,e,r="1"])=>({first:Number(e),last:Number(e)+Number(r)-1}))}function h(t,e){return e.some(r=>r.first<=t.first&&t.last<=r.last)}function p(t,e){let r=i=>(0,d.g)(i.replaceAll(`\r
`,`
`)),o=(0,m.a)(r(t),r(e),{maxEditLength:b})??[],n=0;return o.flatMap(({added:i,removed:s,value:a})=>{if(s)return a.map(()=>{});let u=a.map(()=>++n);return i?[]:u})}function w(t,e,r){let o=(0,d.g)(t.previewed),
n=p(t.previewed,t.head),i=[],s=({start:a,count:u,lines:v})=>{let l=n[a];if(l===void 0||l<=(i.at(-1)?.last??0))return;let g=o.slice(a,a+u),f={first:l,last:l+u-1,text:v.join("")};return g.every((k,x)=>n[a+
x]===l+x)&&h(f,e)&&M(g.join(""),f.text)&&v.every(r)?f:void 0};for(let a of W(o,(0,d.g)(t.patched))){let u=(a.count>0?[a]:B(a,o)).map(s).find(Boolean);if(!u)return;i.push(u)}return i.length>0?i:void 0}
function W(t,e){let r=[],o=0,n;for(let{added:i,removed:s,value:a}of(0,m.a)(t,e,{maxEditLength:b})??[])i||s?(n||(n={start:o,count:0,lines:[]},r.push(n)),i?n.lines.push(...a):n.count+=a.length):n=void 0,
i||(o+=a.length);return r}function B({start:t,lines:e},r){return[{start:t-1,count:1,lines:[r[t-1]??"",...e]},{start:t,count:1,lines:[...e,r[t]??""]}]}function M(t,e){return t.endsWith(`
`)===(e===""||e.endsWith(`
`))&&e!==`
`&&!/[\r\uFEFF]/.test(t+e)}
