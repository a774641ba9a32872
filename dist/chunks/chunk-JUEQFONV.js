"use strict";
var o=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var b=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var A=(t,a)=>{for(var r in a)o(t,r,{get:a[r],enumerable:!0})},E=(t,a,r,d)=>{if(a&&typeof a=="object"||typeof a=="function")for(let s of b(a))!L.call(t,s)&&s!==r&&o(t,s,{get:()=>a[s],enumerable:!(d=x(a,
s))||d.enumerable});return t};var M=t=>E(o({},"__esModule",{value:!0}),t);var O={};A(O,{a:()=>c,b:()=>h});module.exports=M(O);var e=require("./chunk-IU6X2LIB.js");function c(t,{last:a,trailing:r,closer:d},s){let f=(l,$,g)=>(0,e.i)(l,$.replaceAll(`
`,(0,e.b)(t)+g));if(!(0,e.j)(t,a.start))return[f(a.end,s.map(l=>`, ${l}`).join(""),(0,e.f)(t,a.end))];let n=r.find(({start:l})=>t[l]===","),i=r.findLast(l=>l!==n&&l.start<(0,e.e)(t,a.end)),j=i&&(0,e.j)(
t,d)?(0,e.e)(t,i.end-1):0,u=Math.max(j,(n??a).end),m=s.map(l=>`
${l}`).join(","),p=(0,e.f)(t,a.start);return n?[f(u,`${m},`,p)]:[(0,e.i)(a.end,","),f(u,m,p)]}function h(t,a,r){let d=t.indexOf(`
`,a);if(d!==-1)return(0,e.i)(d+1,r+(0,e.b)(t));let s=(0,e.h)(t)===""||t.endsWith(`
`);return(0,e.i)(t.length,s?r+(0,e.b)(t):(0,e.b)(t)+r)}
