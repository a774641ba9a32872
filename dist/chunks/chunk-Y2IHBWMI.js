"use strict";
var n=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var u=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var h=(r,t)=>{for(var e in t)n(r,e,{get:t[e],enumerable:!0})},i=(r,t,e,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of u(t))!f.call(r,a)&&a!==e&&n(r,a,{get:()=>t[a],enumerable:!(o=s(t,
a))||o.enumerable});return r};var m=r=>i(n({},"__esModule",{value:!0}),r);var x={};h(x,{a:()=>p});module.exports=m(x);var c=require("./chunk-IU6X2LIB.js");function p(r){try{return JSON.parse((0,c.h)(r??""))}catch{return}}
