"use strict";
var d=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var E=(r,t)=>{for(var e in t)d(r,e,{get:t[e],enumerable:!0})},N=(r,t,e,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of w(t))!$.call(r,n)&&n!==e&&d(r,n,{get:()=>t[n],enumerable:!(o=b(t,
n))||o.enumerable});return r};var O=r=>N(d({},"__esModule",{value:!0}),r);var T={};E(T,{a:()=>l,b:()=>p,c:()=>u,d:()=>g});module.exports=O(T);var f=require("./chunk-OYFJCCBG.js"),s=require("./chunk-JM6YAKKL.js"),a=require("./chunk-EBWTCJLU.js"),i=require("./chunk-Q4ASBJT7.js"),
l=6e4,m=/^(?:npm (?:error|ERR!)|\[ERROR\]|error\b:?|cause:|×|╰─▶|➤ YN\d+: [│└]?|go:)\s*/i,S=/^(?:npm )?(?:warn|notice)|^\[notice|^npm \S+ (?:code|syscall|errno|path) |^go: (?:downloading|finding)|^ERROR: Ignored|^➤ YN00(?:00|02|13|60|85|86)|complete log|^This error happened|re-run Maven|\[Help \d\] \S|for more information/i,
j=[/depends on|The user requested|Found: |peer \S+ from|No matching|No space left|ENOSPC|^go\.mod:\d/,/error|ERR[_!]|×|╰─▶|because|not found|failed|^go: |^➤/i];async function p(r,t,e){let o=await(0,s.a)(
r,t,e);if((0,s.b)(o))return(0,a.d)(o.stdout);let n=r.split(/[/\\]/).at(-1)??r;if(o.ended==="not-started")return(0,a.e)(o.stderr.endsWith("PATH")?`${(0,i.b)(n)} is not on PATH`:`${(0,i.b)(n)} cannot be\
 run`);let R=t[0]==="-m"?t.slice(1,3):[n,t[0]??""],c=(0,i.b)(R.filter(h=>/^[\w.:][\w.:-]*$/.test(h)).join(" "));return o.ended==="exited"?(0,a.e)(`${c} failed: ${(0,i.b)(v(o.stderr,o.stdout))}`):(0,a.e)(
`${c} ${o.ended==="timed-out"?"timed out":"was stopped"}`)}async function u(r,t,e){let o=await p(r,t,{timeoutMs:l,...e});return o.ok?o.value:void 0}function v(...r){let t=r.flatMap(e=>(0,f.a)(e.slice(
-1e5)).split(`
`)).map(e=>(0,i.g)(e.trim(),2e3)).filter(e=>e.replace(m,"")!==""&&!S.test(e));return(j.map(e=>t.filter(o=>e.test(o))).find(e=>e.length>0)?.slice(0,2)??t.slice(-2)).map(e=>(0,i.g)(e.replace(m,"").replace(
/https?:\/\/\S+/g,"<url>"),300)).join("; ")||"it printed nothing"}function g(r,t){return Object.fromEntries(Object.entries(r).filter(([e])=>!t.test(e)))}
