"use strict";
var m=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var g=Object.prototype.hasOwnProperty;var y=(e,t)=>{for(var a in t)m(e,a,{get:t[a],enumerable:!0})},T=(e,t,a,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of C(t))!g.call(e,s)&&s!==a&&m(e,s,{get:()=>t[s],enumerable:!(r=b(t,
s))||r.enumerable});return e};var $=e=>T(m({},"__esModule",{value:!0}),e);var A={};y(A,{a:()=>p,b:()=>f,c:()=>u});module.exports=$(A);var n=require("node:fs"),c=require("node:path");function p(e){return Object.keys(e).find(t=>t.toUpperCase()==="PATH")??"PATH"}function f(e,t,a){
let r=/[/\\]/.test(e)?[a]:(t[p(t)]??"").split(c.delimiter).filter(Boolean),s=process.platform==="win32"&&!/\.(?:exe|com|cmd|bat)$/i.test(e)?(t.PATHEXT??".COM;.EXE;.BAT;.CMD").split(";"):[""];return r.
flatMap(o=>s.map(i=>(0,c.resolve)(a,o,e+i))).find(x)}function x(e){try{return(0,n.accessSync)(e,n.constants.X_OK),(0,n.statSync)(e).isFile()}catch{return!1}}function u(e,t,a){if(![".cmd",".bat"].includes(
(0,c.extname)(e).toLowerCase()))return{file:e,args:t,verbatim:!1};let r=i=>i.replace(/[()[\]%!^"`<>&|;, *?]/g,"^$&"),s=t.map(i=>`"${i.replace(/(?<!\\)(\\*)("|$)/g,(E,l,d)=>l+l+(d&&'\\"'))}"`),o=[r(e),
...s.map(i=>r(r(i)))].join(" ");return{file:a.ComSpec??"cmd.exe",args:["/d","/s","/c",`"${o}"`],verbatim:!0}}
