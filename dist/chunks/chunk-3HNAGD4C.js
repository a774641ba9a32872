"use strict";
var m=Object.defineProperty;var h=Object.getOwnPropertyDescriptor;var o=Object.getOwnPropertyNames;var s=Object.prototype.hasOwnProperty;var c=(t,e)=>{for(var r in e)m(t,r,{get:e[r],enumerable:!0})},d=(t,e,r,i)=>{if(e&&typeof e=="object"||typeof e=="function")for(let a of o(e))!s.call(t,a)&&a!==r&&m(t,a,{get:()=>e[a],enumerable:!(i=h(e,
a))||i.enumerable});return t};var u=t=>d(m({},"__esModule",{value:!0}),t);var x={};c(x,{a:()=>n});module.exports=u(x);var l={"":1e3,s:1e3,m:6e4,h:36e5},v=2**31-1;function n(t){let[,e,r=""]=/^(\d{1,9}(?:\.\d{1,9})?) ?([smh]?)$/.exec(t.trim())??[],i=Number(e)*(l[r]??0);return i>
0?Math.min(Math.ceil(i),v):void 0}
