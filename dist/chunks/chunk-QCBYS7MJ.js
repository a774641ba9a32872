"use strict";
var r=Object.defineProperty;var d=Object.getOwnPropertyDescriptor;var u=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var f=(t,s)=>{for(var i in s)r(t,i,{get:s[i],enumerable:!0})},m=(t,s,i,o)=>{if(s&&typeof s=="object"||typeof s=="function")for(let a of u(s))!v.call(t,a)&&a!==i&&r(t,a,{get:()=>s[a],enumerable:!(o=d(s,
a))||o.enumerable});return t};var h=t=>m(r({},"__esModule",{value:!0}),t);var l={};f(l,{a:()=>e,b:()=>c});module.exports=h(l);var n=require("./chunk-K2LY3VMZ.js");function e(t){try{return JSON.parse((0,n.g)(t??""))}catch{return}}function c(t,s){return s.includes("\0")?`${t}\
 is saved as UTF-16; save it as UTF-8`:/^<{7} /m.test(s)?`${t} has a merge conflict`:t.endsWith(".json")&&e(s)===void 0?`${t} is not valid JSON`:void 0}
