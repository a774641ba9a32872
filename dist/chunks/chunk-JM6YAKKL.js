"use strict";
var m=Object.defineProperty;var T=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var A=(t,i)=>{for(var e in i)m(t,e,{get:i[e],enumerable:!0})},C=(t,i,e,r)=>{if(i&&typeof i=="object"||typeof i=="function")for(let o of E(i))!L.call(t,o)&&o!==e&&m(t,o,{get:()=>i[o],enumerable:!(r=T(i,
o))||r.enumerable});return t};var N=t=>C(m({},"__esModule",{value:!0}),t);var _={};A(_,{a:()=>I,b:()=>h});module.exports=N(_);var l=require("./chunk-5AUFU5PH.js"),x=require("node:child_process"),u=require("node:timers/promises"),w=require("node:child_process"),S=require("node:crypto"),
c=require("node:fs");function R(t){let i=`PREVIEW_DOCTOR_RUN_${(0,S.randomUUID)().replaceAll("-","")}`,e=[],r=!1;return{env:{...t,[i]:"1"},record(o){r=!0,o!==void 0&&process.platform!=="win32"&&(e=j(o))},
kill(o){if(o!==void 0){if(process.platform==="win32"){r&&(0,w.spawnSync)("taskkill",["/pid",String(o),"/t","/f"],{windowsHide:!0}),r=!1;return}for(let d of[-o,...e,...process.platform==="linux"?$(i):[]])
try{process.kill(d,"SIGKILL")}catch{}}}}}function $(t){return(0,c.readdirSync)("/proc").map(Number).filter(i=>{try{return i>0&&(0,c.readFileSync)(`/proc/${i}/environ`).includes(t)}catch{return!1}})}function j(t){
let i=((0,w.spawnSync)("ps",["-A","-o","pid=,ppid="],{encoding:"utf8"}).stdout??"").split(`
`).map(r=>r.trim().split(/ +/).map(Number)),e=new Set([t]);for(let r of e)for(let[o,d]of i)d===r&&o&&e.add(o);return e.delete(t),[...e]}var D=32*1024*1024,G=[3e3,1500],H=5e3;async function I(t,i,e){let r={
ended:"exited",exitCode:null,stdout:"",stderr:""};if(e.signal?.aborted)return{...r,ended:"cancelled"};let o=(0,l.b)(t,e.env,e.cwd);if(!o)return{...r,ended:"not-started",stderr:`${t} is not on PATH`};let d=R(
e.env),p=(0,l.c)(o,i,e.env),a=(0,x.spawn)(p.file,p.args,{cwd:e.cwd,env:d.env,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0,windowsVerbatimArguments:p.verbatim}),v=new Promise(
n=>{a.once("error",s=>{Object.assign(r,{ended:"not-started",stderr:s.message}),n()}),a.once("exit",(s,k)=>{r.ended==="exited"&&Object.assign(r,k?{ended:"killed",killedBy:k}:{exitCode:s}),n()})}),f=0,b=async n=>{
for await(let s of a[n].setEncoding("utf8"))e.onOutput?e.onOutput(s,n):r[n].length<D&&(r[n]+=s),f++,await e.drained?.(),f--},O=Promise.allSettled([b("stdout"),b("stderr")]).then(()=>!0),g=n=>{r.ended===
"exited"&&(r.ended=n,U(a,v,d))},y=()=>g("cancelled"),P=e.timeoutMs===void 0?void 0:setTimeout(g,e.timeoutMs,"timed-out");for(e.signal?.addEventListener("abort",y),await v,clearTimeout(P),e.signal?.removeEventListener(
"abort",y),d.kill(a.pid);!await Promise.race([O,(0,u.setTimeout)(H,!1,{ref:!1})])&&f>0;);return a.stdout.destroy(),a.stderr.destroy(),r}async function U(t,i,e){e.record(t.pid);for(let r of process.platform===
"win32"?[]:G)if(t.kill("SIGINT"),await Promise.race([i.then(()=>!0),(0,u.setTimeout)(r,!1,{ref:!1})]))return;e.kill(t.pid),t.kill("SIGKILL")}function h(t){return t.exitCode===0}
