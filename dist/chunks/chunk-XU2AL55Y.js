"use strict";
var s=Object.defineProperty;var c=Object.getOwnPropertyDescriptor;var o=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var p=(e,r)=>{for(var t in r)s(e,t,{get:r[t],enumerable:!0})},d=(e,r,t,u)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of o(r))!f.call(e,n)&&n!==t&&s(e,n,{get:()=>r[n],enumerable:!(u=c(r,
n))||u.enumerable});return e};var N=e=>d(s({},"__esModule",{value:!0}),e);var v={};p(v,{a:()=>a,b:()=>i,c:()=>l});module.exports=N(v);function m(e){let[,r="0",t=""]=/^v?(\d+(?:\.\d+){0,3})(.*)/.exec(e.trim())??[];return{numbers:r.split(".").map(Number),prerelease:/^(?:-|\.?(?:a|b|rc|dev))/.
test(t)}}function a(e,r){let[t,u]=[m(e),m(r)];for(let n=0;n<4;n++){let b=(t.numbers[n]??0)-(u.numbers[n]??0);if(b!==0)return Math.sign(b)}return Number(u.prerelease)-Number(t.prerelease)}function i(e,r){
return a(e,r)<0}function l(e){return m(e).numbers[0]??0}
