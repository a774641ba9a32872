"use strict";
var a=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var F=Object.getOwnPropertyNames;var m=Object.prototype.hasOwnProperty;var E=(t,e)=>{for(var r in e)a(t,r,{get:e[r],enumerable:!0})},I=(t,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of F(e))!m.call(t,i)&&i!==r&&a(t,i,{get:()=>e[i],enumerable:!(n=w(e,
i))||n.enumerable});return t};var b=t=>I(a({},"__esModule",{value:!0}),t);var j={};E(j,{a:()=>c,b:()=>l,c:()=>d,d:()=>u,e:()=>x,f:()=>f,g:()=>h,h:()=>g,i:()=>O,j:()=>p});module.exports=b(j);function c(t,e){let r="",n=0;for(let i of e.toSorted((s,o)=>s.start-o.start||s.end-o.
end)){if(i.start<n)throw new Error("Two edits overlap");r+=t.slice(n,i.start)+i.text,n=i.end}return r+t.slice(n)}function l(t){return t[t.indexOf(`
`)-1]==="\r"?`\r
`:`
`}function d(t,e){let r=1;for(let n=t.indexOf(`
`);n!==-1&&n<e;n=t.indexOf(`
`,n+1))r++;return r}function u(t,e){return e===0?0:t.lastIndexOf(`
`,e-1)+1}function x(t,e){let r=t.indexOf(`
`,e);return r===-1?t.length:t[r-1]==="\r"?r-1:r}function f(t,e){let r=/[ \t]*/y;return r.lastIndex=u(t,e),r.exec(t)?.[0]??""}function h(t){return t.match(/[^\n]*\n|[^\n]+/g)??[]}function g(t){return t.
startsWith("\uFEFF")?t.slice(1):t}function O(t,e){return{start:t,end:t,text:e}}function p(t,e){return u(t,e)+f(t,e).length===e}
