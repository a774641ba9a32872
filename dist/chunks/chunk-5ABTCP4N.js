"use strict";
var f=Object.defineProperty;var c=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var b=Object.prototype.hasOwnProperty;var d=(t,e)=>{for(var n in e)f(t,n,{get:e[n],enumerable:!0})},v=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let a of w(e))!b.call(t,a)&&a!==n&&f(t,a,{get:()=>e[a],enumerable:!(o=c(e,
a))||o.enumerable});return t};var M=t=>v(f({},"__esModule",{value:!0}),t);var $={};d($,{a:()=>g,b:()=>l});module.exports=M($);var r=require("./chunk-EBWTCJLU.js"),u=require("./chunk-Q4ASBJT7.js");function g(t,e,n=o=>o){let o=new Map;for(let[a,p]of l(e)){let i=n(p),s=[...new Set(
(i.length>0?i:p).map(({version:h})=>h))],m=s.length===1?s[0]:void 0;o.set(a,m?(0,r.a)(m,t):(0,r.b)(`${t} holds ${(0,u.e)(s)}`))}return o}function l(t){let e=new Map;for(let n of t){let o=e.get(n.name);
o?o.push(n):e.set(n.name,[n])}return e}
