"use strict";
var i=Object.defineProperty;var $=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var B=Object.prototype.hasOwnProperty;var c=(u,r)=>{for(var t in r)i(u,t,{get:r[t],enumerable:!0})},f=(u,r,t,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of w(r))!B.call(u,n)&&n!==t&&i(u,n,{get:()=>r[n],enumerable:!(a=$(r,
n))||a.enumerable});return u};var p=u=>f(i({},"__esModule",{value:!0}),u);var v={};c(v,{a:()=>o});module.exports=p(v);var e=String.raw`(?:\u001B\u005C|\u009C)`,g=String.raw`\u0018\u001A\u001B\u0080-\u009F`,s=String.raw`(?:\u001B\]|\u009D)[^\u0007${g}]*(?:\u0007|${e})`,F=String.
raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${g}]*${e}`,S=String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${e})?`,d=String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`,
E=String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`,x=`${S}|${s}|${F}|${d}|${E}`;function y({onlyFirst:u=!1}={}){return new RegExp(x,u?void 0:"g")}var l=y();function o(u){
if(typeof u!="string")throw new TypeError(`Expected a \`string\`, got \`${typeof u}\``);return!u.includes("\x1B")&&!u.includes("\x9B")?u:u.replace(l,"")}
