"use strict";
var A=Object.create;var m=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var M=Object.getPrototypeOf,O=Object.prototype.hasOwnProperty;var R=(t,a)=>{for(var e in a)m(t,e,{get:a[e],enumerable:!0})},v=(t,a,e,r)=>{if(a&&typeof a=="object"||typeof a=="function")for(let o of S(a))!O.call(t,o)&&o!==e&&m(t,o,{get:()=>a[o],enumerable:!(r=j(a,
o))||r.enumerable});return t};var Y=(t,a,e)=>(e=t!=null?A(M(t)):{},v(a||!t||!t.__esModule?m(e,"default",{value:t,enumerable:!0}):e,t)),C=t=>v(m({},"__esModule",{value:!0}),t);var K={};R(K,{parseConfig:()=>k});module.exports=C(K);var u=require("./chunk-KSHQDT72.js"),n=require("./chunk-JYK3MFOG.js"),w=require("./chunk-XXAAZ3WX.js"),T=require("./chunk-NNQ7ZPX6.js"),$=require("./chunk-7C7QRNWD.js"),
d=require("./chunk-SFDNYNI4.js"),g=require("./chunk-UXLCJUEU.js"),q=require("./chunk-WDXH5EX5.js"),z=require("./chunk-EBWTCJLU.js"),G=require("./chunk-IU6X2LIB.js"),H=require("./chunk-Q4ASBJT7.js"),J=require("./chunk-PHKIAKHS.js"),
x=require("node:path"),I=10,L=["work-dir","stack-name"];async function k(t,a,e=$.a){if(t.length>n.a)throw new d.a(`${e}:1: It is larger than ${n.a/1024} KB.`);let r=(0,g.j)(t);if(!r.ok)throw new d.a(`${e}\
:${r.line}: It cannot be read as YAML: ${r.problem}.`);let[o,s]=r.value.filter(({value:h})=>h!==null);if(s)throw f(e,s,[{path:[],text:"A second YAML document starts here. Remove the `---` above."}]);let i=(0,w.w)(
n.c,o?.value??{});if(!i.success)throw f(e,o,(0,n.g)(i.issues));let l=i.output,{rules:c,problems:p}=await B(l),b=[...a,...(l.rules??[]).map(({id:h})=>(0,n.d)(h))];if(p.push(...D(l,b),...E(l)),p.length>
0)throw f(e,o,p);return F(l,c)}function f(t,a,e){let r=s=>a?.lineOf(s)??(s.length>0?r(s.slice(0,-1)):1),o=e.slice(0,I).map(({path:s,text:i})=>({line:r(s),text:i})).sort((s,i)=>s.line-i.line);return new d.a(
o.map(({line:s,text:i})=>`${t}:${s}: ${i}`).join(`
`))}async function B(t){let a=[],e=[];for(let[r,o]of(t.rules??[]).entries()){let{compileRule:s}=await Promise.resolve().then(()=>Y(require("./custom-rule-BFPYZHG4.js"))),i=s(o);Array.isArray(i)?e.push(
...i.map(({path:l,text:c})=>({path:["rules",r,...l],text:c}))):a.some(({id:l})=>l===i.id)?e.push({path:["rules",r,"id"],text:`An earlier rule is also named ${(0,n.e)(i.id)}.`}):a.push(i)}return{rules:a,
problems:e}}function D({ignore:t,severity:a},e){return[...(t??[]).map(({rule:r},o)=>({id:r,path:["ignore",o,"rule"]})),...Object.keys(a??{}).map(r=>({id:r,path:["severity",r]}))].filter(({id:r})=>!e.includes(
r)).map(({id:r,path:o})=>{let[s,i]=e.filter(c=>x.posix.basename(c)===x.posix.basename(r)),l=s&&!i?`Did you mean ${(0,n.e)(s)}?`:(0,n.f)(r,e);return{path:o,text:`There is no rule ${(0,n.e)(r)}. ${l??"`\
preview-doctor rules` lists them."}`}})}function E({discover:t}){return(t?.stacks??[]).flatMap(({directory:a,matrix:e},r)=>{let o=["discover","stacks",r],s=L.filter(i=>i in(e??{})).map(i=>({path:[...o,
"matrix",i],text:`${(0,n.e)(i)} is set from \`directory\` and \`stack\`, and cannot be overridden.`}));return/^\.\.(?:\/|$)/.test((0,u.a)(a))&&s.push({path:[...o,"directory"],text:"`directory` starts \
at the repository's root, and cannot leave it."}),s})}function y(t){let[a="",...e]=t.split(":");return[(0,u.a)(a),...e].join(":")}function F({ignore:t,severity:a,discover:e,verify:r},o){let s=i=>(i??[]).
map(u.a);return{ignore:(t??[]).map(({rule:i,subject:l,stack:c,reason:p})=>({rule:i,subject:l?.toString(),stack:c?.toString(),reason:p.trim()})),severity:a??{},rules:o,discover:{include:(e?.include??[]).
map(y),exclude:(e?.exclude??[]).map(y),watch:s(e?.watch),stacks:(e?.stacks??[]).map(({directory:i,stack:l,watch:c,matrix:p})=>({directory:(0,u.a)(i),stack:String(l),watch:s(c),matrix:p??{}}))},verify:{
exclude:s(r?.exclude)}}}
