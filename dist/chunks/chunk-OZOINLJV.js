"use strict";
var a=Object.defineProperty;var u=Object.getOwnPropertyDescriptor;var g=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var f=(e,r)=>{for(var n in r)a(e,n,{get:r[n],enumerable:!0})},l=(e,r,n,s)=>{if(r&&typeof r=="object"||typeof r=="function")for(let t of g(r))!$.call(e,t)&&t!==n&&a(e,t,{get:()=>r[t],enumerable:!(s=u(r,
t))||s.enumerable});return e};var p=e=>l(a({},"__esModule",{value:!0}),e);var b={};f(b,{a:()=>o,b:()=>w});module.exports=p(b);var i=require("./chunk-L7KOZ35B.js");function o(){return/\/(\.github\/workflows\/[^@]{1,255})@/.exec(process.env.GITHUB_WORKFLOW_REF??"")?.[1]}function w(e,r){
let n=e.read(o()??"")??"",s=String.raw`(?<![\w:-])${(0,i.a)(r)}["']?:`,t=String.raw`\s{1,100}value:`,c=String.raw`\$\{\{[^}\n]{0,100}\bsecrets[.[]`;return new RegExp(`${s}(?:${t})?.{0,300}${c}`).test(
n)}
