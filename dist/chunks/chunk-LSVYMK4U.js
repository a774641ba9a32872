"use strict";
var O=Object.defineProperty;var _=Object.getOwnPropertyDescriptor;var z=Object.getOwnPropertyNames;var Z=Object.prototype.hasOwnProperty;var q=(e,t)=>{for(var r in t)O(e,r,{get:t[r],enumerable:!0})},C=(e,t,r,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of z(t))!Z.call(e,n)&&n!==r&&O(e,n,{get:()=>t[n],enumerable:!(a=_(t,
n))||a.enumerable});return e};var H=e=>C(O({},"__esModule",{value:!0}),e);var K={};q(K,{a:()=>D,b:()=>E,c:()=>$,d:()=>F,e:()=>W});module.exports=H(K);var y=require("./chunk-H5NUJAE7.js"),w=require("./chunk-FGYDP45E.js"),j=require("./chunk-QCBYS7MJ.js"),I=require("./chunk-YEKU6SJM.js"),
u=require("./chunk-WDXH5EX5.js"),h=require("./chunk-EBWTCJLU.js"),k=require("./chunk-RJQRD64G.js"),g=require("./chunk-K2LY3VMZ.js"),N=require("node:path"),A=require("node:path");function D(e,t,r){let a=N.posix.
basename(r);return a==="yarn.lock"?P(e,t):a==="pnpm-lock.yaml"?[...R(e,t),...T(e,t)]:a==="bun.lock"?V(e,t):L(e,t)}function L(e,t){let r=(0,j.a)(e),a=(0,u.b)(r,"packages"),n=a??(0,u.b)(r,"dependencies");
return(0,u.a)(n)?Object.keys(n).flatMap(s=>{let o=s.lastIndexOf("node_modules/"),l=a?s.slice(o+13):s,c=(o!==-1||!a)&&t(l)?(0,u.c)(n,s,"version"):void 0;if(!c)return[];let p=e.indexOf('"version"',e.indexOf(
`"${s}": {`));return[{name:l,version:c,start:p,owner:o>0?s.slice(0,o-1):"."}]}):[]}function P(e,t){return[...e.matchAll(/^\uFEFF?"?(@?[\w./-]{1,214})@([^\n]{1,4000}):\r?\n {2}version:? "?(\d[\w.+-]{0,63})/gm)].
filter(([,r="",,a])=>t(r)&&a!=="0.0.0-use.local").map(({0:r,1:a="",2:n="",3:s="",index:o})=>({name:a,version:s,start:o+r.length,ranges:n.split(", ").map(l=>l.replaceAll('"',"").replace(`${a}@`,"").replace(
/^npm:/,""))}))}function R(e,t){let r=e.lastIndexOf(`
packages:`),a=[],n=[],s=e.slice(0,r===-1?void 0:r).matchAll(/^( {0,8})['"]?([^\s'":]{1,500})['"]?:(?: (\d[\d.]{0,30}[\w.+-]{0,63}))?/gm);for(let{1:o="",2:l="",3:c,index:p}of s){n.splice(o.length>>1,n.
length,l);let[m,i,d,f="version"]=n[0]==="importers"?n.slice(1):[".",...n];c&&d&&f==="version"&&/ependencies$/.test(i??"")&&t(d)&&a.push({name:d,version:c.split("_")[0]??c,start:p,owner:m})}return a}function T(e,t){
let r=/^ {2}['"]?\/?((?:@[\w.-]{1,100}\/)?[\w.-]{1,200})[@/](\d+\.\d+\.\d+[a-zA-Z\d.+-]{0,63})/gm;return S(e.matchAll(r),t)}function V(e,t){return S(e.matchAll(/^ {4}"([@\w./-]{1,214})": \["\1@(\d[\w.+-]{0,63})"/gm),
t)}function S(e,t){return[...e].filter(([,r=""])=>t(r)).map(({1:r="",2:a="",index:n})=>({name:r,version:a,start:n}))}var B=["dependencies","devDependencies","optionalDependencies"],G={npm:[["overrides"]],
pnpm:[["pnpm","overrides"],["resolutions"]],yarn:[["resolutions"]],bun:[["overrides"],["resolutions"]]};function E(e,{manifest:t,top:r,tool:a,berry:n}){if(!t)return[];let s=A.posix.join(r,"package.jso\
n"),o=$(e,t),l=new Set(o.map(({name:i})=>i)),c=s===t?[]:$(e,s).filter(({name:i})=>!l.has(i)),p=F(e,A.posix.join(r,n?".yarnrc.yml":"pnpm-workspace.yaml")),m=[...M(e,s,G[a]),...p.filter(({section:i})=>i===
"overrides")].filter(({range:i})=>!i.startsWith("$")).map(i=>({...i,name:i.name.replace(/^\*\*\//,""),limitOnly:!0}));return[...o,...c,...m].map(i=>{if(!i.range.startsWith("catalog:"))return i;let d=`\
catalogs.${i.range.slice(8)||"default"}`,f=p.find(({name:b,section:x})=>b===i.name&&x===d);return f?{...f,limitOnly:i.limitOnly}:i})}function $(e,t){return M(e,t,B.map(r=>[r]))}function F(e,t){let r=e.
read(t)??"";return/catalog|overrides/.test(r)?(0,I.a)(r).flatMap(({path:a,text:n,start:s,end:o,quoted:l})=>{let c=a.slice(0,-1).join(".").replace(/^catalog$/,"catalogs.default"),p=m=>l||!/^[>*]/.test(
m)?m:JSON.stringify(m);return/^(?:catalogs\.|overrides$)/.test(c)?[{name:a.at(-1)??"",range:n,path:t,start:s,end:o,section:c,spell:p}]:[]}):[]}function J(e){try{return(0,j.a)(e)===void 0?void 0:(0,y.b)(
e.replace(/^\uFEFF/," "))}catch{return}}function M(e,t,r){let a=J(e.read(t)??"");return r.flatMap(n=>(a&&(0,y.c)(a,n)?.children)??[]).flatMap(({children:[n,s]=[]})=>{if(!n||s?.type!=="string")return[];
let o=s.offset+1+(/^npm:[^@]+$/.test(s.value)?4:0),l=s.value.replace(/^npm:(?=[^@]+$)/,"");return[{name:n.value,range:l,path:t,start:o,end:s.offset+s.length-1}]})}function W(e,t,r,a){let n=e.read(t)??
"",s=J(n);if(s?.type!=="object")return(0,h.e)(`${(0,k.b)(t)} does not hold a JSON object`);let o=`${JSON.stringify(r)}: ${JSON.stringify(a)}`,l=(0,y.c)(s,["dependencies"]);if(l&&l.type!=="object")return(0,h.e)(
`the dependencies in ${(0,k.b)(t)} are not an object`);let c=l?.children??[];if(l&&c.length>0){let f=c.findIndex(({children:x})=>x?.[0]?.value>r),b=(0,w.b)(n,v(l),c.map(v),f===-1?c.length:f,o);return(0,h.d)(
[{path:t,text:(0,g.a)(n,b)}])}let p=(s.children??[]).map(v),m=p[0]?(0,g.e)(n,p[0].start):"",i=m?["{",m+m+o,`${m}}`].join((0,g.b)(n)):`{ ${o} }`,d=l?[{...v(l),text:i}]:(0,w.b)(n,v(s),p,p.length,`"depen\
dencies": ${i}`);return(0,h.d)([{path:t,text:(0,g.a)(n,d)}])}function v(e){return{start:e.offset,end:e.offset+e.length}}
