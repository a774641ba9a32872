"use strict";
var o=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var x=Object.prototype.hasOwnProperty;var b=(r,t)=>{for(var a in t)o(r,a,{get:t[a],enumerable:!0})},h=(r,t,a,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of v(t))!x.call(r,s)&&s!==a&&o(r,s,{get:()=>t[s],enumerable:!(i=S(t,
s))||i.enumerable});return r};var j=r=>h(o({},"__esModule",{value:!0}),r);var F={};b(F,{a:()=>f,b:()=>m,c:()=>c,d:()=>l,e:()=>p,f:()=>y,g:()=>d});module.exports=j(F);var e=require("node:fs"),u=require("node:os"),n=require("node:path"),w=64*1024*1024;function f(r){try{let t=(0,e.statSync)(
r);return t.isFile()&&t.size<=w?(0,e.readFileSync)(r,"utf8"):void 0}catch{return}}function m(r){try{return(0,e.readdirSync)(r)}catch{return[]}}function c(r,t){let a=(0,n.dirname)(r);return r===t||a===
r?[r]:[r,...c(a,t)]}function l(r,t,a){return c(t,a).flatMap(i=>r.map(s=>(0,n.join)(i,s))).find(i=>(0,e.existsSync)(i))}function p(r,t){return(0,n.relative)(r,t).split(n.sep).join("/")||"."}function y(r,t){
let a=(0,n.relative)(r,t);return a!==".."&&!a.startsWith(`..${n.sep}`)&&!(0,n.isAbsolute)(a)}async function d(r){let t=(0,e.mkdtempSync)((0,n.join)((0,u.tmpdir)(),"preview-doctor-"));try{return await r(
t)}finally{(0,e.rmSync)(t,{recursive:!0,force:!0,maxRetries:3})}}
