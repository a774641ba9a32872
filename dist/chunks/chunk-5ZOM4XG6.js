"use strict";
var y=Object.defineProperty;var Z=Object.getOwnPropertyDescriptor;var _=Object.getOwnPropertyNames;var B=Object.prototype.hasOwnProperty;var C=(e,t)=>{for(var a in t)y(e,a,{get:t[a],enumerable:!0})},G=(e,t,a,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of _(t))!B.call(e,r)&&r!==a&&y(e,r,{get:()=>t[r],enumerable:!(n=Z(t,
r))||n.enumerable});return e};var H=e=>G(y({},"__esModule",{value:!0}),e);var Y={};C(Y,{a:()=>E,b:()=>I,c:()=>v,d:()=>k,e:()=>W});module.exports=H(Y);var S=require("./chunk-O5XUKAGH.js"),w=require("./chunk-SC6UUGOA.js"),x=require("./chunk-Y2IHBWMI.js"),J=require("./chunk-UVP2ASO4.js"),
N=require("./chunk-JUEQFONV.js"),m=require("./chunk-WDXH5EX5.js"),g=require("./chunk-EBWTCJLU.js"),c=require("./chunk-IU6X2LIB.js"),O=require("./chunk-Q4ASBJT7.js"),D=require("node:path"),j=require("node:path");
function E(e,t,a){let n=D.posix.basename(a);return n==="yarn.lock"?L(e,t):n==="pnpm-lock.yaml"?[...P(e,t),...T(e,t)]:n==="bun.lock"?V(e,t):K(e,t)}function K(e,t){let a=(0,x.a)(e),n=(0,m.b)(a,"packages"),
r=n??(0,m.b)(a,"dependencies");return(0,m.a)(r)?Object.keys(r).flatMap(i=>{let l=i.lastIndexOf("node_modules/"),o=n?i.slice(l+13):i,f=(l!==-1||!n)&&t(o)?(0,m.c)(r,i,"version"):void 0;if(!f)return[];let p=e.
indexOf('"version"',e.indexOf(`"${i}": {`));return[{name:o,version:f,start:p,owner:l>0?i.slice(0,l-1):"."}]}):[]}function L(e,t){return[...e.matchAll(/^\uFEFF?"?(@?[\w./-]{1,214})@([^\n]{1,4000}):\r?\n {2}version:? "?(\d[\w.+-]{0,63})/gm)].
filter(([,a="",,n])=>t(a)&&n!=="0.0.0-use.local").map(({0:a,1:n="",2:r="",3:i="",index:l})=>({name:n,version:i,start:l+a.length,ranges:r.split(", ").map(o=>o.replaceAll('"',"").replace(`${n}@`,"").replace(
/^npm:/,""))}))}function P(e,t){let a=e.lastIndexOf(`
packages:`),n=[],r=[],i=e.slice(0,a===-1?void 0:a).matchAll(/^( {0,8})['"]?([^\s'":]{1,500})['"]?:(?: (\d[\d.]{0,30}[\w.+-]{0,63}))?/gm);for(let{1:l="",2:o="",3:f,index:p}of i){r.splice(Math.floor(l.length/
2),r.length,o);let[d,s,u,h="version"]=r[0]==="importers"?r.slice(1):[".",...r];f&&u&&h==="version"&&/dependencies$/i.test(s??"")&&t(u)&&n.push({name:u,version:f.split("_")[0]??f,start:p,owner:d})}return n}
function T(e,t){return(0,w.a)(e,/^ {2}['"]?\/?((?:@[\w.-]{1,100}\/)?[\w.-]{1,200})[@/](\d+\.\d+\.\d+[a-zA-Z\d.+-]{0,63})/gm,t)}function V(e,t){return(0,w.a)(e,/^ {4}"([@\w./-]{1,214})": \["\1@(\d[\w.+-]{0,63})"/gm,
t)}var Q=[["dependencies"],["devDependencies"],["optionalDependencies"]],R={npm:[["overrides"]],pnpm:[["pnpm","overrides"],["resolutions"]],yarn:[["resolutions"]],bun:[["overrides"],["resolutions"]]};
function I(e,{manifest:t,top:a,tool:n,berry:r}){if(!t)return[];let i=j.posix.join(a,"package.json"),l=v(e,t),o=new Set(l.map(({name:s})=>s)),f=i===t?[]:v(e,i).filter(({name:s})=>!o.has(s)),p=k(e,j.posix.
join(a,r?".yarnrc.yml":"pnpm-workspace.yaml")),d=[...M(e,i,R[n]),...p.filter(({section:s})=>s==="overrides")].filter(({range:s})=>!s.startsWith("$")).map(s=>({...s,name:s.name.replace(/^\*\*\//,""),limitOnly:!0}));
return[...l,...f,...d].map(s=>{if(!s.range.startsWith("catalog:"))return s;let u=`catalogs.${s.range.slice(8)||"default"}`,h=p.find(({name:q,section:z})=>q===s.name&&z===u);return h?{...h,limitOnly:s.
limitOnly}:s})}function v(e,t){return M(e,t,Q)}function k(e,t){let a=e.read(t)??"";return/catalog|overrides/.test(a)?(0,J.a)(a).flatMap(({path:n,text:r,start:i,end:l,quoted:o})=>{let f=n.slice(0,-1).join(
".").replace(/^catalog$/,"catalogs.default"),p=d=>o||!/^[>*]/.test(d)?d:JSON.stringify(d);return/^(?:catalogs\.|overrides$)/.test(f)?[{name:n.at(-1)??"",range:r,path:t,start:i,end:l,section:f,spell:p}]:
[]}):[]}function F(e){try{return(0,x.a)(e)===void 0?void 0:(0,S.b)(e.replace(/^\uFEFF/," "))}catch{return}}function $(e){let t=e?.type==="object"?e.children??[]:[];return new Map(t.map(({children:[a,n]=[]})=>[
a?.value,n]))}function M(e,t,a){let n=F(e.read(t)??"");return a.map(r=>r.reduce((i,l)=>$(i).get(l),n)).flatMap(r=>[...$(r)]).flatMap(([r,i])=>{if(i?.type!=="string")return[];let l=i.value.replace(/^npm:(?=[^@]+$)/,
""),o=i.offset+1+i.value.length-l.length;return[{name:r,range:l,path:t,start:o,end:i.offset+i.length-1}]})}function W(e,t,a,n){let r=e.read(t)??"",i=F(r);if(i?.type!=="object")return(0,g.e)(`${(0,O.b)(
t)} does not hold a JSON object`);let l=`${JSON.stringify(a)}: ${JSON.stringify(n)}`,o=$(i).get("dependencies");if(o&&o.type!=="object")return(0,g.e)(`the dependencies in ${(0,O.b)(t)} are not an obje\
ct`);let f=o?.children?.length?U(r,o,a,l):X(r,i,o,l);return(0,g.d)([{path:t,text:(0,c.a)(r,f)}])}function U(e,t,a,n){let r=t.children?.find(({children:l})=>l?.[0]?.value>a);if(!r)return A(e,t,n);let i=(0,c.j)(
e,r.offset)?(0,c.b)(e)+(0,c.f)(e,r.offset):" ";return[(0,c.i)(r.offset,`${n},${i}`)]}function X(e,t,a,n){let r=(0,c.f)(e,t.children?.[0]?.offset??0),i=r?`{
${r}${n}
}`:`{ ${n} }`;return a?[{...b(a),text:i.replaceAll(`
`,(0,c.b)(e)+r)}]:A(e,t,`"dependencies": ${i}`)}function A(e,t,a){let n=t.children?.at(-1);return n?(0,N.a)(e,{last:b(n),trailing:[],closer:b(t).end-1},[a]):[(0,c.i)(t.offset+1,a)]}function b(e){return{
start:e.offset,end:e.offset+e.length}}
