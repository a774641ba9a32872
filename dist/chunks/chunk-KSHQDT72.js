"use strict";
var t=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var m=(r,o)=>{for(var i in o)t(r,i,{get:o[i],enumerable:!0})},u=(r,o,i,e)=>{if(o&&typeof o=="object"||typeof o=="function")for(let a of c(o))!f.call(r,a)&&a!==i&&t(r,a,{get:()=>o[a],enumerable:!(e=s(o,
a))||e.enumerable});return r};var x=r=>u(t({},"__esModule",{value:!0}),r);var j={};m(j,{a:()=>p});module.exports=x(j);var n=require("node:path"),g=/\\(?![[\]()])/g;function p(r){return n.posix.join(".",r.replace(g,"/"),".")}
