"use strict";
var s=Object.defineProperty;var l=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var u=Object.prototype.hasOwnProperty;var i=(a,t)=>{for(var r in t)s(a,r,{get:t[r],enumerable:!0})},h=(a,t,r,e)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of k(t))!u.call(a,n)&&n!==r&&s(a,n,{get:()=>t[n],enumerable:!(e=l(t,
n))||e.enumerable});return a};var g=a=>h(s({},"__esModule",{value:!0}),a);var d={};i(d,{a:()=>p,b:()=>o,c:()=>c});module.exports=g(d);var m={paths:()=>[],read:()=>{}};function p(a,t=m){let r=new Map(a.map(e=>[e.path,e.text]));return{paths:()=>[...new Set([...t.paths(),...r.
keys()])],read:e=>r.get(e)??t.read(e)}}function o(a,t){return a==="."||t===a||t.startsWith(`${a}/`)}function c(a){return/(?:^|\/)(?:(?:package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go\.sum|gradle\.lockfile|(?:yarn|bun|uv|poetry)\.lock)$/.
test(a)}
