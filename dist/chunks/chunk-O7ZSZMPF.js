"use strict";
var b=Object.defineProperty;var z=Object.getOwnPropertyDescriptor;var $=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var B=(e,t)=>{for(var l in t)b(e,l,{get:t[l],enumerable:!0})},N=(e,t,l,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of $(t))!j.call(e,o)&&o!==l&&b(e,o,{get:()=>t[o],enumerable:!(r=z(t,
o))||r.enumerable});return e};var Z=e=>N(b({},"__esModule",{value:!0}),e);var T={};B(T,{a:()=>M,b:()=>g,c:()=>w});module.exports=Z(T);var s=require("./chunk-L7KOZ35B.js"),C="***",u=16,d=4,x=22,y=/^(?:true|false|null|none|read|write|\d{1,5}|\[secret\])$/i;function M(e,t=[]){
let l=new Set,r=new Set,o=new Set,c=new Set,h=new Uint8Array(2**(x-3)),m,O=i=>{if(!(i.length<d||y.test(i))){for(let a=d;a<Math.min(u,i.length);a++)c.add(i.slice(0,a));i.length<u&&r.add(i),A(i,(a,n)=>{
h[a>>>3]=(h[a>>>3]??0)|1<<(a&7),o.add(i.slice(n,n+u))}),m=void 0}},v=i=>{let a=[];o.size>0&&A(i,(n,f)=>{if(!((h[n>>>3]??0)&1<<(n&7))||!o.has(i.slice(f,f+u)))return;let S=a.at(-1);S&&f<=S[1]?S[1]=f+u:a.
push([f,f+u])});for(let n of a)n[0]-=/[A-Za-z0-9+/]{0,4}$/.exec(i.slice(Math.max(0,n[0]-4),n[0]))?.[0].length??0,n[1]+=/^[A-Za-z0-9+/]{0,4}={0,2}/.exec(i.slice(n[1],n[1]+6))?.[0].length??0;if(r.size>0){
m??=new RegExp([...r].sort((n,f)=>f.length-n.length).map(E).join("|"),"g");for(let n of i.matchAll(m))a.push([n.index,n.index+n[0].length])}for(let n=i.indexOf("\u2026");n!==-1;n=i.indexOf("\u2026",n+
1))for(let f=d;f<u&&f<=n;f++)c.has(i.slice(n-f,n))&&a.push([n-f,n]);return a},p=(...i)=>{for(let a of i.map(n=>n.trim()))if(!(l.has(a)||a.length<d||y.test(a))){l.add(a);for(let n of J(a))O(n)}};for(let[
i,a=""]of Object.entries(e))p(...(0,s.b)(i)?[a]:(0,s.d)(a));return p(...t),{add:p,text:i=>V(i,[...v(i),...(0,s.c)(i)])}}function E(e){let t=(0,s.a)(e);return e.length<8?`(?<![A-Za-z0-9])${t}(?![A-Za-z\
0-9])`:t}function J(e){let t=(0,s.d)(e),l=t.length>0&&/^\{|^apiVersion:|^[a-z+]{2,20}:\/\//m.test(e),r=e.length>=8?(0,s.e)(e):void 0;return[...[...l?[]:[e],...t,...r?R(r):[]].flatMap(o=>[o,...o.includes(
`
`)?o.split(`
`).map(c=>c.trim()).filter(c=>c.length>=6):[],JSON.stringify(o).slice(1,-1),I(o),encodeURIComponent(Buffer.from(o).toString())]),...[e,...t].flatMap(U)]}function R(e){let t=(0,s.d)(e);return t.length>
0?t:[e.trim()]}function I(e){let t=l=>`\\u${l.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(e).slice(1,-1).replace(/[<>&\u0080-\uffff]/g,t)}function U(e){let t=Buffer.from(e),l=[0,
1,2].map(o=>t.subarray(o,o+Math.floor((t.length-o)/3)*3).toString("base64")),r=Buffer.from(`${e}
`).toString("base64");return[t.toString("base64"),t.toString("base64url"),r,...l.filter(o=>o.length>=8)]}function A(e,t){let l=0;for(let r=0;r<e.length;r++)l=(l<<2)+Math.imul(e.charCodeAt(r),2654435761)|
0,r>=u-1&&t(l>>>32-x,r-u+1)}function V(e,t){let l="",r=0;for(let[o,c]of t.sort((h,m)=>h[0]-m[0]))(o>r||l==="")&&(l+=e.slice(r,o)+C),r=Math.max(r,c);return l+e.slice(r)}var k=new Set("rule severity con\
clusion outcome command failOn kind op safety verification id diff before after commit fingerprints".split(" "));function g(e,t){if(typeof e=="string")return t.text(e);if(Array.isArray(e))return e.map(
r=>g(r,t));if(typeof e!="object"||e===null)return e;let l=Object.entries(e).map(([r,o])=>[r,k.has(r)?o:g(o,t)]);return Object.fromEntries(l)}var D={"":1e3,s:1e3,m:6e4,h:36e5},L=2**31-1;function w(e){let[
,t,l=""]=/^(\d{1,9}(?:\.\d{1,9})?) ?([smh]?)$/.exec(e.trim())??[],r=Number(t)*(D[l]??0);return r>0?Math.min(Math.ceil(r),L):void 0}
