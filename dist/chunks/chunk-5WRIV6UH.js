"use strict";
var y=Object.defineProperty;var z=Object.getOwnPropertyDescriptor;var Z=Object.getOwnPropertyNames;var _=Object.prototype.hasOwnProperty;var B=(e,t)=>{for(var r in t)y(e,r,{get:t[r],enumerable:!0})},C=(e,t,r,a)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of Z(t))!_.call(e,n)&&n!==r&&y(e,n,{get:()=>t[n],enumerable:!(a=z(t,
n))||a.enumerable});return e};var G=e=>C(y({},"__esModule",{value:!0}),e);var U={};B(U,{a:()=>D,b:()=>E,c:()=>$,d:()=>j,e:()=>I});module.exports=G(U);var g=require("./chunk-H5NUJAE7.js"),x=require("./chunk-Y2IHBWMI.js"),J=require("./chunk-UVP2ASO4.js"),N=require("./chunk-JUEQFONV.js"),
m=require("./chunk-WDXH5EX5.js"),h=require("./chunk-EBWTCJLU.js"),c=require("./chunk-IU6X2LIB.js"),O=require("./chunk-Q4ASBJT7.js"),M=require("node:path"),w=require("node:path");function D(e,t,r){let a=M.posix.
basename(r);return a==="yarn.lock"?K(e,t):a==="pnpm-lock.yaml"?[...L(e,t),...P(e,t)]:a==="bun.lock"?R(e,t):H(e,t)}function H(e,t){let r=(0,x.a)(e),a=(0,m.b)(r,"packages"),n=a??(0,m.b)(r,"dependencies");
return(0,m.a)(n)?Object.keys(n).flatMap(i=>{let o=i.lastIndexOf("node_modules/"),s=a?i.slice(o+13):i,f=(o!==-1||!a)&&t(s)?(0,m.c)(n,i,"version"):void 0;if(!f)return[];let d=e.indexOf('"version"',e.indexOf(
`"${i}": {`));return[{name:s,version:f,start:d,owner:o>0?i.slice(0,o-1):"."}]}):[]}function K(e,t){return[...e.matchAll(/^\uFEFF?"?(@?[\w./-]{1,214})@([^\n]{1,4000}):\r?\n {2}version:? "?(\d[\w.+-]{0,63})/gm)].
filter(([,r="",,a])=>t(r)&&a!=="0.0.0-use.local").map(({0:r,1:a="",2:n="",3:i="",index:o})=>({name:a,version:i,start:o+r.length,ranges:n.split(", ").map(s=>s.replaceAll('"',"").replace(`${a}@`,"").replace(
/^npm:/,""))}))}function L(e,t){let r=e.lastIndexOf(`
packages:`),a=[],n=[],i=e.slice(0,r===-1?void 0:r).matchAll(/^( {0,8})['"]?([^\s'":]{1,500})['"]?:(?: (\d[\d.]{0,30}[\w.+-]{0,63}))?/gm);for(let{1:o="",2:s="",3:f,index:d}of i){n.splice(o.length>>1,n.
length,s);let[p,l,u,v="version"]=n[0]==="importers"?n.slice(1):[".",...n];f&&u&&v==="version"&&/ependencies$/.test(l??"")&&t(u)&&a.push({name:u,version:f.split("_")[0]??f,start:d,owner:p})}return a}function P(e,t){
let r=/^ {2}['"]?\/?((?:@[\w.-]{1,100}\/)?[\w.-]{1,200})[@/](\d+\.\d+\.\d+[a-zA-Z\d.+-]{0,63})/gm;return k(e.matchAll(r),t)}function R(e,t){return k(e.matchAll(/^ {4}"([@\w./-]{1,214})": \["\1@(\d[\w.+-]{0,63})"/gm),
t)}function k(e,t){return[...e].filter(([,r=""])=>t(r)).map(({1:r="",2:a="",index:n})=>({name:r,version:a,start:n}))}var T=["dependencies","devDependencies","optionalDependencies"],V={npm:[["overrides"]],
pnpm:[["pnpm","overrides"],["resolutions"]],yarn:[["resolutions"]],bun:[["overrides"],["resolutions"]]};function E(e,{manifest:t,top:r,tool:a,berry:n}){if(!t)return[];let i=w.posix.join(r,"package.jso\
n"),o=$(e,t),s=new Set(o.map(({name:l})=>l)),f=i===t?[]:$(e,i).filter(({name:l})=>!s.has(l)),d=j(e,w.posix.join(r,n?".yarnrc.yml":"pnpm-workspace.yaml")),p=[...F(e,i,V[a]),...d.filter(({section:l})=>l===
"overrides")].filter(({range:l})=>!l.startsWith("$")).map(l=>({...l,name:l.name.replace(/^\*\*\//,""),limitOnly:!0}));return[...o,...f,...p].map(l=>{if(!l.range.startsWith("catalog:"))return l;let u=`\
catalogs.${l.range.slice(8)||"default"}`,v=d.find(({name:W,section:q})=>W===l.name&&q===u);return v?{...v,limitOnly:l.limitOnly}:l})}function $(e,t){return F(e,t,T.map(r=>[r]))}function j(e,t){let r=e.
read(t)??"";return/catalog|overrides/.test(r)?(0,J.a)(r).flatMap(({path:a,text:n,start:i,end:o,quoted:s})=>{let f=a.slice(0,-1).join(".").replace(/^catalog$/,"catalogs.default"),d=p=>s||!/^[>*]/.test(
p)?p:JSON.stringify(p);return/^(?:catalogs\.|overrides$)/.test(f)?[{name:a.at(-1)??"",range:n,path:t,start:i,end:o,section:f,spell:d}]:[]}):[]}function A(e){try{return(0,x.a)(e)===void 0?void 0:(0,g.b)(
e.replace(/^\uFEFF/," "))}catch{return}}function F(e,t,r){let a=A(e.read(t)??"");return r.flatMap(n=>(a&&(0,g.c)(a,n)?.children)??[]).flatMap(({children:[n,i]=[]})=>{if(!n||i?.type!=="string")return[];
let o=i.offset+1+(/^npm:[^@]+$/.test(i.value)?4:0),s=i.value.replace(/^npm:(?=[^@]+$)/,"");return[{name:n.value,range:s,path:t,start:o,end:i.offset+i.length-1}]})}function I(e,t,r,a){let n=e.read(t)??
"",i=A(n);if(i?.type!=="object")return(0,h.e)(`${(0,O.b)(t)} does not hold a JSON object`);let o=`${JSON.stringify(r)}: ${JSON.stringify(a)}`,s=(0,g.c)(i,["dependencies"]);if(s&&s.type!=="object")return(0,h.e)(
`the dependencies in ${(0,O.b)(t)} are not an object`);let f=s?.children?.length?Y(n,s,r,o):Q(n,i,s,o);return(0,h.d)([{path:t,text:(0,c.a)(n,f)}])}function Y(e,t,r,a){let n=t.children?.find(({children:o})=>o?.[0]?.
value>r);if(!n)return S(e,t,a);let i=(0,c.j)(e,n.offset)?(0,c.b)(e)+(0,c.f)(e,n.offset):" ";return[(0,c.i)(n.offset,`${a},${i}`)]}function Q(e,t,r,a){let n=(0,c.f)(e,t.children?.[0]?.offset??0),i=n?`{\

${n}${a}
}`:`{ ${a} }`;return r?[{...b(r),text:i.replaceAll(`
`,(0,c.b)(e)+n)}]:S(e,t,`"dependencies": ${i}`)}function S(e,t,r){let a=t.children?.at(-1);return a?(0,N.a)(e,{last:b(a),trailing:[],closer:b(t).end-1},[r]):[(0,c.i)(t.offset+1,r)]}function b(e){return{
start:e.offset,end:e.offset+e.length}}
