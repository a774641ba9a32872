"use strict";
var u=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var E=Object.prototype.hasOwnProperty;var I=(r,a)=>{for(var o in a)u(r,o,{get:a[o],enumerable:!0})},b=(r,a,o,s)=>{if(a&&typeof a=="object"||typeof a=="function")for(let e of v(a))!E.call(r,e)&&e!==o&&u(r,e,{get:()=>a[e],enumerable:!(s=S(a,
e))||s.enumerable});return r};var x=r=>b(u({},"__esModule",{value:!0}),r);var A={};I(A,{a:()=>P,b:()=>y,c:()=>c});module.exports=x(A);var n=require("./chunk-SR5YHMDE.js"),i=require("./chunk-QVLDP7F6.js"),d=require("./chunk-DIY2K4G4.js"),m=require("node:fs"),t=require("node:path"),
p=["Pulumi.json","Pulumi.yaml","Pulumi.yml"];function P(r,a,o){let s=(0,m.existsSync)(r)?(0,m.realpathSync)(r):(0,t.resolve)(r),e=o??c(s,a),f=(0,n.c)(e),l=(0,i.e)(e,s);return{root:e,cwd:s,directory:l,
env:a,files:f,project:(0,d.b)(f,l)}}function y({cwd:r,root:a}){return(0,i.d)(p,r,a)!==void 0}function c(r,a){let o=a.GITHUB_WORKSPACE&&(0,m.existsSync)(a.GITHUB_WORKSPACE)&&(0,m.realpathSync)(a.GITHUB_WORKSPACE),
s=(0,i.d)(p,r);return(0,n.b)(r)??(o&&(0,i.f)(o,r)?o:s?(0,t.dirname)(s):r)}
