"use strict";
var s=Object.defineProperty;var p=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var E=(t,e)=>{for(var r in e)s(t,r,{get:e[r],enumerable:!0})},I=(t,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let a of w(e))!F.call(t,a)&&a!==r&&s(t,a,{get:()=>e[a],enumerable:!(n=p(e,
a))||n.enumerable});return t};var b=t=>I(s({},"__esModule",{value:!0}),t);var m={};E(m,{a:()=>c,b:()=>d,c:()=>l,d:()=>i,e:()=>u,f:()=>x,g:()=>h,h:()=>g,i:()=>O});module.exports=b(m);function c(t,e){let r="",n=0;for(let a of e.toSorted((f,o)=>f.start-o.start||f.end-o.end)){if(a.
start<n)throw new Error("Two edits overlap");r+=t.slice(n,a.start)+a.text,n=a.end}return r+t.slice(n)}function d(t){return t[t.indexOf(`
`)-1]==="\r"?`\r
`:`
`}function l(t,e){let r=1;for(let n=t.indexOf(`
`);n!==-1&&n<e;n=t.indexOf(`
`,n+1))r++;return r}function i(t,e){return e===0?0:t.lastIndexOf(`
`,e-1)+1}function u(t,e){let r=/[ \t]*/y;return r.lastIndex=i(t,e),r.exec(t)?.[0]??""}function x(t){return t.match(/[^\n]*\n|[^\n]+/g)??[]}function h(t){return t.startsWith("\uFEFF")?t.slice(1):t}function g(t,e){
return{start:t,end:t,text:e}}function O(t,e){return i(t,e)+u(t,e).length===e}
