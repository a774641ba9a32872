"use strict";
var c=Object.defineProperty;var E=Object.getOwnPropertyDescriptor;var O=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var b=(n,r)=>{for(var o in r)c(n,o,{get:r[o],enumerable:!0})},g=(n,r,o,i)=>{if(r&&typeof r=="object"||typeof r=="function")for(let t of O(r))!$.call(n,t)&&t!==o&&c(n,t,{get:()=>r[t],enumerable:!(i=E(r,
t))||i.enumerable});return n};var F=n=>g(c({},"__esModule",{value:!0}),n);var I={};b(I,{a:()=>m,b:()=>j,c:()=>x,d:()=>S,e:()=>f,f:()=>h,g:()=>p,h:()=>v,i:()=>s,j:()=>y});module.exports=F(I);var d=require("./chunk-3BNTMSOP.js"),a=require("./chunk-QVLDP7F6.js"),u=require("node:fs"),
l=require("node:os"),e=require("node:path");function m(n){return(0,a.c)(n,".")}function j(n,r,...o){return m(r).flatMap(i=>o.map(t=>e.posix.join(i,t))).find(i=>n.read(i)!==void 0)}function x(n,r){return e.posix.
join(e.posix.dirname(n),r.replaceAll("\\","/"))}function S(n,r){return(0,e.join)(n.root,e.posix.dirname(r))}function f(n){return n.HOME??n.USERPROFILE??(0,l.homedir)()}function h({root:n,env:r},o){let i=[
n,s(n)].find(t=>(0,a.f)(t,o));return i?(0,a.e)(i,o):(0,a.f)(f(r),o)?`~/${(0,a.e)(f(r),o)}`:o}function p({root:n,project:r},o){return(0,a.f)(n,o)?(0,a.e)((0,e.join)(n,r.directory),o):o}function v(n,r,o){
let i=p(n,r);return i==="."?o:`(${(0,d.a)("cd",i)} && ${o})`}function s(n){let r=(0,a.c)(n).find(o=>(0,u.existsSync)(o));return r?(0,e.join)(u.realpathSync.native(r),(0,a.e)(r,n)):n}function y(n,r){return!(0,a.f)(
s(n),s(r))}
