"use strict";
var u=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var A=(i,n)=>{for(var e in n)u(i,e,{get:n[e],enumerable:!0})},O=(i,n,e,a)=>{if(n&&typeof n=="object"||typeof n=="function")for(let o of k(n))!b.call(i,o)&&o!==e&&u(i,o,{get:()=>n[o],enumerable:!(a=j(n,
o))||a.enumerable});return i};var S=i=>O(u({},"__esModule",{value:!0}),i);var V={};A(V,{a:()=>p,b:()=>R,c:()=>F,d:()=>w});module.exports=S(V);var s=require("./chunk-DPHP3CAZ.js"),r=require("./chunk-Q4ASBJT7.js"),p={full:{findings:10,headlines:100,planRows:200,diffBytes:4e4,
folds:!0},long:{findings:5,headlines:50,planRows:30,diffBytes:4e4,folds:!0},medium:{findings:3,headlines:30,planRows:10,diffBytes:1e4,folds:!1},short:{findings:1,headlines:10,planRows:0,diffBytes:2e3,
folds:!1},headlines:{findings:0,headlines:5,planRows:0,diffBytes:0,folds:!1}},C=5,E=5;function R(i,n={}){let e=[...new Set(i.findings.map(a=>a.rule))].slice(0,C);return(0,s.z)(Object.values(p),n,a=>(0,s.w)(
(0,s.y)((0,s.l)(i),(0,s.k)(i)),w(i,n,a),(0,s.I)(e,i.commit,n)))}function F(i,n,e,a){return(0,s.w)((0,s.y)("\u274C",i),(0,s.x)(n),(0,s.I)([],e,a))}function w(i,n,e){let{findings:a,patch:o}=i,l=a.slice(
0,e.findings),h=a.slice(e.findings,e.findings+e.headlines),m=a.length-l.length-h.length,d=(0,s.s)(i.versions)&&(0,s.H)(i),c=l.find(({showVersions:t,waiver:g})=>t&&!g),f=Math.min(Math.max(...o?.fixes??
[],0),l.length-1),x=o&&(0,s.F)(o,n,e.diffBytes),M=l.map((t,g)=>{let B=(0,s.r)(i,g),v=B?[...t.otherFixes,...t.steps]:t.otherFixes;return(0,s.w)((0,s.B)(t,i.commit,n),(0,s.D)(t),t===c&&d,!B&&!t.waiver&&
(0,s.C)(t.steps),g===f&&x,e.folds&&(0,s.E)(t),e.folds&&v.length>0&&(0,s.d)("Other ways to fix it",(0,s.C)(v)))}),y=T(i,n,Math.max(1,Math.min(e.findings,E))),$=!a.some(t=>t.severity==="error")||i.outcome===
"timed-out";return(0,s.w)(i.unchecked&&(0,s.x)(i.unchecked),$&&y,M.join(`

---

`),h.map(t=>`- ${(0,s.B)(t,i.commit,n)}`).join(`
`),m>0&&`The JSON report has ${(0,r.f)(m,"more finding")}.`,l.length===0&&x,!$&&y,(0,s.G)(i,e.planRows),e.folds&&!c&&d&&(0,s.d)("Versions",d),...i.notices.slice(0,Math.max(1,e.findings)).map(t=>`> \u26A0\uFE0F ${(0,s.x)(
t)}`))}function T(i,n,e){let{unexplained:a,commit:o}=i,l=(0,s.i)(i)?"**Stopped**":"**Unexplained:** no rule knows this error",h=a.slice(0,e).map(({message:m,location:d},c)=>{let f=d?`at ${(0,s.A)(d,o,
n)}`:"";return(0,s.w)(c===0?`${l} ${f}`.trim():f&&`And ${f}:`,(0,s.c)((0,r.g)(m,4e3),"text"))});return(0,s.w)(...h,a.length>e&&`The job's log has ${(0,r.f)(a.length-e,"more error")}.`)}
