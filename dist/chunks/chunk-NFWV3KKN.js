"use strict";
var u=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var A=Object.prototype.hasOwnProperty;var S=(i,n)=>{for(var e in n)u(i,e,{get:n[e],enumerable:!0})},V=(i,n,e,o)=>{if(n&&typeof n=="object"||typeof n=="function")for(let t of k(n))!A.call(i,t)&&t!==e&&u(i,t,{get:()=>n[t],enumerable:!(o=j(n,
t))||o.enumerable});return i};var E=i=>V(u({},"__esModule",{value:!0}),i);var T={};S(T,{a:()=>p,b:()=>v,c:()=>g,d:()=>R});module.exports=E(T);var s=require("./chunk-62UQLOL6.js"),d=require("./chunk-RJQRD64G.js"),p=[{findings:10,headlines:100,planRows:200,diffBytes:4e4,folds:!0},
{findings:5,headlines:50,planRows:30,diffBytes:4e4,folds:!0},{findings:3,headlines:30,planRows:10,diffBytes:1e4,folds:!1},{findings:1,headlines:10,planRows:0,diffBytes:2e3,folds:!1},{findings:0,headlines:5,
planRows:0,diffBytes:0,folds:!1}];function v(i,n={}){let e=[...new Set(i.findings.map(t=>t.rule))].slice(0,5),o=t=>()=>(0,s.u)(`### ${(0,s.k)(i)} ${(0,s.b)((0,d.f)((0,s.j)(i),400))}`,g(i,n,t),(0,s.F)(
e,i.commit,n));return`${(0,s.w)(p.map(o),n.maxBytes??s.t)}
`}function g(i,n,e){let{findings:o,patch:t}=i,l=o.slice(0,e.findings),m=o.slice(e.findings,e.findings+e.headlines),h=o.length-l.length-m.length,f=l.some(a=>a.showVersions&&!a.waiver)&&(0,s.q)(i.versions),
c=Math.min(Math.max(...t?.fixes??[],0),l.length-1),r=t&&(0,s.C)(t,n,e.diffBytes),b=l.map((a,$)=>{let y=(0,s.p)(i,$),B=y?[...a.otherFixes,...a.steps]:a.otherFixes;return(0,s.u)((0,s.y)(a,i.commit,n),(0,s.A)(
a),f&&a===l.find(({showVersions:F,waiver:M})=>F&&!M)&&(0,s.E)(i),!y&&!a.waiver&&(0,s.z)(a.steps),$===c&&r,e.folds&&(0,s.B)(a),e.folds&&B.length>0&&(0,s.d)("Other ways to fix it",(0,s.z)(B)))}),w=O(i,n,
Math.max(1,Math.min(e.findings,5))),x=!o.some(a=>a.severity==="error")||i.outcome==="timed-out";return(0,s.u)(i.unchecked&&(0,s.v)(i.unchecked),x&&w,b.join(`

---

`),m.map(a=>`- ${(0,s.y)(a,i.commit,n)}`).join(`
`),h>0&&`The JSON report has ${(0,d.e)(h,"more finding")}.`,l.length===0&&r,!x&&w,(0,s.D)(i,e.planRows),e.folds&&!f&&(0,s.q)(i.versions)&&(0,s.d)("Versions",(0,s.E)(i)),...i.notices.slice(0,Math.max(1,
e.findings)).map(a=>`> \u26A0\uFE0F ${(0,s.v)(a)}`))}function O({unexplained:i,commit:n,outcome:e},o,t){let l=e==="timed-out"||e==="cancelled"?"**Stopped**":"**Unexplained:** no rule knows this error",
m=i.slice(0,t).map(({message:h,location:f},c)=>{let r=f?`at ${(0,s.x)(f,n,o)}`:"";return(0,s.u)(c===0?`${l} ${r}`.trim():r&&`And ${r}:`,(0,s.c)((0,d.f)(h,4e3),"text"))});return(0,s.u)(...m,i.length>t&&
`The job's log has ${(0,d.e)(i.length-t,"more error")}.`)}function R(i){return(0,s.u)((0,s.y)({...i,location:null},null,{}),(0,s.A)(i),`<sub>${(0,s.b)(i.rule)}</sub>`)}
