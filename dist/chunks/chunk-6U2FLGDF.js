"use strict";
var o=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var y=Object.prototype.hasOwnProperty;var v=(n,t)=>{for(var i in t)o(n,i,{get:t[i],enumerable:!0})},x=(n,t,i,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let e of k(t))!y.call(n,e)&&e!==i&&o(n,e,{get:()=>t[e],enumerable:!(a=m(t,
e))||a.enumerable});return n};var b=n=>x(o({},"__esModule",{value:!0}),n);var S={};v(S,{a:()=>p,b:()=>c});module.exports=b(S);var f=require("./chunk-JUEQFONV.js"),g=require("./chunk-IU6X2LIB.js"),q=/#[^\n]*|"""(?:[^\\]|\\[\s\S])*?(?:"{3,5}|$)|'''[\s\S]*?(?:'{3,5}|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[[\]{}=,\n]|[^\s\uFEFF[\]{}=,#"']+/g,
A=new Map([["[","array"],["{","table"]]),d=50;function p(n){let t=[],i=[],a=[],e=[],s="key";for(let{0:r,index:u}of n.matchAll(q)){let l=i.at(-1);if(!r.startsWith("#"))if(r===`
`||r===","){if(l?.kind==="array")continue;s==="header"&&(a=e),[s,e]=["key",[]]}else if(r==="]"||r==="}")l&&(l.end=u+1),i.pop()&&([s,e]=["value",[]]);else if(s==="value"){let h=F(r,u,[...l?.path??a,...e]);
if(t.push(h),l?.items.push(h),h.kind!=="array"&&h.kind!=="table")continue;if(i.push(h)>d)return[];[s,e]=[h.kind==="array"?"value":"key",[]]}else r==="["||r==="="?s=r==="["?"header":"value":e.length<d&&
e.push(.../^["']/.test(r)?[r.slice(1,-1)]:r.split(".",d).filter(Boolean))}return t}function F(n,t,i){let a=/^(?:"""|'''|["'])/.exec(n)?.[0]??"",e=A.get(n)??(a?"string":"other"),[s,r]=[t+a.length,t+n.length-
a.length];return{path:i,kind:e,text:n.slice(a.length,n.length-a.length),quote:a,start:s,end:r,items:[]}}function c(n,t,i){let a=t.items.at(-1);if(!a)return[(0,g.i)(t.start+1,i)];let e={start:a.start-a.
quote.length,end:a.end+a.quote.length},s=t.end-1,r=Array.from(n.slice(e.end,s).matchAll(/#.*|,/g),({0:u,index:l})=>({start:e.end+l,end:e.end+l+u.length}));return(0,f.a)(n,{last:e,trailing:r,closer:s},
[i])}
