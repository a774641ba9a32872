"use strict";
var h=Object.defineProperty;var M=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var R=Object.prototype.hasOwnProperty;var T=(t,r)=>{for(var e in r)h(t,e,{get:r[e],enumerable:!0})},j=(t,r,e,n)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of N(r))!R.call(t,a)&&a!==e&&h(t,a,{get:()=>r[a],enumerable:!(n=M(r,
a))||n.enumerable});return t};var C=t=>j(h({},"__esModule",{value:!0}),t);var I={};T(I,{a:()=>E,b:()=>o,c:()=>l,d:()=>y,e:()=>g,f:()=>w,g:()=>H,h:()=>p,i:()=>d,j:()=>P,k:()=>A,l:()=>k});module.exports=C(I);var S=require("./chunk-YGT6UTXG.js"),v=require("./chunk-HNPEV6JH.js"),
L=require("./chunk-DPHP3CAZ.js"),x=require("node:crypto"),E={directory:"*",stack:"*",inferred:!1},D="1",O=400,U=100;function o(...t){return(0,x.createHash)("sha256").update(JSON.stringify(t)).digest("\
hex").slice(0,20)}function l(t,r){return`<!-- preview-doctor:${t} ${String(new URLSearchParams({v:D,...r})).replaceAll("--","-%2D")} -->`}function y(t,r){let e=`<!-- preview-doctor:${t} `,n=r?.startsWith(
e)?r.indexOf(" -->",e.length):-1;return n===-1?void 0:new URLSearchParams(r?.slice(e.length,n))}function s(t){return t.length<=U?t:`${t.slice(0,40).replace(/[^ -~]/g,"?")}~${o(t)}`}function W(t){return l(
"report",{directory:s(t.directory),stack:s(t.stack),...t.key&&{key:s(t.key)},...t.inferred&&{inferred:"1"},...t.kept&&{kept:"1"},commit:t.commit,run:String(t.run),attempt:String(t.attempt),...t.shown.
length>0&&{shown:t.shown.join(".")}})}function g(t){let r=y("report",t);if(!r)return;let e=n=>r.get(n)??"";return{directory:e("directory"),stack:e("stack"),key:e("key"),inferred:r.has("inferred"),kept:r.
has("kept"),commit:e("commit"),run:Number(e("run")),attempt:Number(e("attempt")),shown:e("shown").split(".").filter(Boolean)}}function w(t){return o(...[...new Set(t)].sort())}function H(t){let r=t.map(
a=>a.findings.flatMap(i=>i.fingerprints)),e=r.filter(a=>a.length>0).map(w),n=r.flat().map(a=>o(a));return[...new Set([...e,...n])].slice(0,O)}async function p(t,r){if(r.length===0)return[];let e=await t.
login();return r.filter(({user:n})=>n?.login===e)}async function d(t,r){let e=(await t.list(`issues/${r}/comments`)).flatMap(n=>{let a=g(n.body);return a?[{...n,marker:a}]:[]});return p(t,e)}async function P(t,r,e){
let{marker:n}=e,a=$(n,await d(t,r.number));if(a.length===0&&!e.create)return"nothing-to-correct";if(await z(t,r,n,a.at(-1)?.marker))return"superseded";let i=`${W(n)}
`,c=i+e.render(L.v-Buffer.byteLength(i)),m=({marker:f})=>f.run===n.run&&f.attempt===n.attempt,u=n.kept?a.filter(m):a,b=u.pop();(!b||!await k(t,"PATCH",`issues/comments/${b.id}`,{body:c}))&&await t.create(
`issues/${r.number}/comments`,{body:c},async()=>$(n,await d(t,r.number)).find(m));for(let f of u.filter(B=>!B.marker.kept))await k(t,"DELETE",`issues/comments/${f.id}`);return"posted"}async function A(t,r,{
run:e,attempt:n},a){let i=l("reply",{run:String(e),attempt:String(n)}),c=`issues/${r}/comments`;await t.create(c,{body:`${i}
${a}`},async()=>{let m=(await t.list(c)).filter(({body:u})=>u?.startsWith(i));return(await p(t,m))[0]})}async function k(t,...r){try{return await t.change(...r),!0}catch(e){if((0,v.b)(e,404))return!1;
throw e}}function $(t,r){let e=r.filter(({marker:i})=>i.directory===s(t.directory)&&i.key===s(t.key)),n=e.filter(({marker:i})=>i.stack===s(t.stack));if(n.length>0||!t.inferred)return n;let a=e.filter(
({marker:i})=>i.inferred&&(i.stack===""||t.stack===""));return new Set(a.map(({marker:i})=>i.stack)).size===1?a:[]}async function z(t,r,e,n){if(n?.run===e.run&&n.attempt>e.attempt)return!0;let a=n!==void 0&&
n.run>e.run;if(a&&n.commit===e.commit&&e.attempt===1)return!0;let i=r.atHead?await(0,S.c)(t,r.number).catch(()=>{}):void 0;return i?i.head.sha!==e.commit:a&&n.commit!==e.commit}
