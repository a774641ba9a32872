"use strict";
var o=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var _=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var C=(e,t)=>{for(var n in t)o(e,n,{get:t[n],enumerable:!0})},v=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of _(t))!j.call(e,a)&&a!==n&&o(e,a,{get:()=>t[a],enumerable:!(r=b(t,
a))||r.enumerable});return e};var x=e=>v(o({},"__esModule",{value:!0}),e);var k={};C(k,{a:()=>p,b:()=>i,c:()=>h,d:()=>m,e:()=>d,f:()=>g,g:()=>w,h:()=>y,i:()=>$,j:()=>c,k:()=>f});module.exports=x(k);var s=require("./chunk-HNPEV6JH.js"),l=1e5,u=`[the start is cut: see the job\
's log]
`;function c(e,t){return(0,s.t)(e,{what:"set the step's outputs"},()=>{for(let[n,r]of Object.entries(t))(0,s.l)(n,r)})}function f(e){let t=Buffer.from(e);if(t.length<=l)return e;let n=t.subarray(-(l-u.
length)).toString();return u+n.slice(n.indexOf(`
`)+1)}var p=["issue_comment","pull_request_target","workflow_run"],O=3e3,S=300;function i(e){return e.split("/").map(encodeURIComponent).join("/")}function h(e,t){return e.get(`pulls/${t}`)}async function m(e,t){
let[n]=t.repository.split("/");return(await e.list("pulls",{state:"open",head:`${n}:${t.branch}`})).find(r=>r.head.sha===t.commit&&r.head.repo?.full_name===t.repository)}function d(e,t){return e.head.
repo?.full_name.toLowerCase()!==t.toLowerCase()}async function g(e,t){let n=await e.list(`pulls/${t}/files`);return{files:n,complete:n.length<O}}async function w(e,t,n){let{files:r=[]}=await e.get(`co\
mpare/${t}...${n}`,{per_page:"1"});return{files:r,complete:r.length<S}}async function y(e,t,n){if(!n.split("/").some(r=>/^\.{0,2}$/.test(r)))try{return(await e.download(`contents/${i(n)}`,{ref:t},"app\
lication/vnd.github.raw+json")).toString()}catch(r){if((0,s.b)(r,404)&&!r.message.startsWith("No commit found"))return;throw r}}async function $(e,t){try{let n=`collaborators/${encodeURIComponent(t)}/\
permission`;return["admin","write"].includes((await e.get(n)).permission)}catch(n){if((0,s.b)(n,404))return!1;throw n}}
