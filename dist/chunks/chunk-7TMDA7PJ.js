"use strict";
var u=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var M=(e,n)=>{for(var t in n)u(e,t,{get:n[t],enumerable:!0})},k=(e,n,t,a)=>{if(n&&typeof n=="object"||typeof n=="function")for(let r of S(n))!L.call(e,r)&&r!==t&&u(e,r,{get:()=>n[r],enumerable:!(a=w(n,
r))||a.enumerable});return e};var y=e=>k(u({},"__esModule",{value:!0}),e);var j={};M(j,{a:()=>h,b:()=>$,c:()=>g,d:()=>m,e:()=>b});module.exports=y(j);var i=require("./chunk-KL6E6QQU.js"),o=require("node:crypto");function h(e,n,t,a={before:3,after:3}){let{hunks:r}=(0,i.e)(e,
e,n??"",t,"","",{context:a.after});if(r.length===0)return"";let[s,f]=[l(`a/${e}`),l(`b/${e}`)],p=n===void 0?["new file mode 100644","--- /dev/null"]:[`--- ${s}`],x=r.flatMap(v=>H(v,a.before));return`${[
`diff --git ${s} ${f}`,...p,`+++ ${f}`,...x].join(`
`)}
`}function H(e,n){let t=Math.max(0,e.lines.findIndex(r=>!r.startsWith(" "))-n),a=(r,s)=>`${r+t-(s===t?1:0)},${s-t}`;return[`@@ -${a(e.oldStart,e.oldLines)} +${a(e.newStart,e.newLines)} @@`,...e.lines.
slice(t)]}function l(e){return/[\s"\\]/.test(e)?JSON.stringify(e):e}function c(e,n){let t=n?.hunks.length?(0,i.c)(e,n,{autoConvertLineEndings:!1}):!1;return t===!1?void 0:t}function d(e){try{return(0,i.b)(
e.slice(Math.max(0,e.search(/^@@ /m))))[0]}catch{return}}function $(e,n){return c(e,d(n))}function g(e,n){let t=d(n);return c(e,t&&(0,i.d)(t))}function m(e){return(0,o.createHash)("sha256").update(e).
digest("hex").slice(0,12)}function b(e){let n=Buffer.from(e);return(0,o.createHash)("sha1").update(`blob ${n.length}\0`).update(n).digest("hex")}
