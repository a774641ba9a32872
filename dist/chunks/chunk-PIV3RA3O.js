"use strict";
var N=Object.defineProperty;var Z=Object.getOwnPropertyDescriptor;var tt=Object.getOwnPropertyNames;var et=Object.prototype.hasOwnProperty;var rt=(t,e)=>{for(var n in e)N(t,n,{get:e[n],enumerable:!0})},nt=(t,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of tt(e))!et.call(t,i)&&i!==n&&N(t,i,{get:()=>e[i],enumerable:!(r=
Z(e,i))||r.enumerable});return t};var at=t=>nt(N({},"__esModule",{value:!0}),t);var pt={};rt(pt,{a:()=>d,b:()=>Q,c:()=>H,d:()=>R,e:()=>A,f:()=>y,g:()=>Y});module.exports=at(pt);var s=require("./chunk-CUJY3LGH.js"),j=require("./chunk-WDXH5EX5.js"),D=require("./chunk-EBWTCJLU.js"),
w=require("./chunk-RJQRD64G.js"),l=require("./chunk-K2LY3VMZ.js"),V=require("node:util"),W=require("node:util"),X=require("node:util"),_=class extends Error{};function d(t){throw new _(t)}function Q(t){
try{return(0,D.d)(t())}catch(e){if(e instanceof _)return(0,D.e)(e.message);throw e}}function H(t){return t.ok?t.value:d(t.reason)}function R(t,e,n){return t.has(e)||t.set(e,n()),t.get(e)}var G=/[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;
function it(t,e){return t==="<<"||t.startsWith("---")||t.startsWith("...")||e&&/[,[\]{}]/.test(t)||/^[-?:,[\]{}#&*!|>'"%@`\s]/.test(t)&&!/^-[\w-]/.test(t)?!1:["1.1","1.2"].every(n=>{let r=(0,s.i)(`- ${t}`,
{version:n,logLevel:"silent"});return r.errors.length===0&&(0,V.isDeepStrictEqual)(r.get(0),t)})}function ot(t,e,n){let r=t.search(G)===-1;return r&&n==="'"?`'${t.replaceAll("'","''")}'`:r&&!n&&it(t,e)?
t:JSON.stringify(t).replace(G,i=>`\\u${i.charCodeAt(0).toString(16).padStart(4,"0")}`)}function y(t,e,n){if(typeof t=="string")return ot(t,e,n);if(Array.isArray(t))return`[${t.map(i=>y(i,!0,n)).join("\
, ")}]`;if(!(0,j.a)(t))return String(t);let r=Object.entries(t).map(([i,a])=>`${y(i,!0,n)}: ${y(a,!0,n)}`);return r.length===0?"{}":`{ ${r.join(", ")} }`}function C(t){return typeof t=="object"&&t!==null&&
Object.keys(t).length>0}function S(t,e){return C(t)?Array.isArray(t)?t.flatMap(n=>S(n,e).map((r,i)=>(i===0?"- ":"  ")+r)):Object.entries(t).flatMap(([n,r])=>C(r)?[`${y(n,!1)}:`,...J(r,e)]:[`${y(n,!1)}\
: ${y(r,!1)}`]):[y(t,!1)]}function J(t,e){let n=" ".repeat(Array.isArray(t)?e.list:e.mapping);return S(t,e).map(r=>n+r)}function E(t){return(0,w.b)(t.join("."))}function A(t,e){return e.reduce((n,r)=>Array.
isArray(n)?typeof r=="number"?n[r]:void 0:(0,j.a)(n)&&Object.hasOwn(n,r)?n[r]:void 0,t)}function U(t,e,n){let[r,...i]=e;if(r===void 0)return n(t);let a=t??(typeof r=="number"?[]:{}),o=U(A(a,[r]),i,n);
return(0,j.a)(a)?{...a,[r]:o}:Array.isArray(a)&&typeof r=="number"&&r<=a.length?a.toSpliced(r,1,o):d(`what should hold ${(0,w.b)(r)} is not a ${typeof r=="number"?"list that long":"mapping"}`)}function st(t,e){
let n=e.path.slice(0,-1),r=e.path.at(-1)??d("the edit names no key"),[i,a]=[A(t,n),A(t,e.path)],o=u=>U(t,n,()=>u);switch(e.kind){case"set-yaml":return(0,W.isDeepStrictEqual)(a,e.value)?t:U(t,e.path,()=>e.
value);case"remove-yaml":return a===void 0?t:Array.isArray(i)?o(i.toSpliced(Number(r),1)):o(Object.fromEntries(Object.entries(i??{}).filter(([u])=>u!==String(r))));case"rename-yaml-key":{let u=A(i,[e.
to])!==void 0;if(u&&(a===void 0||e.to===r))return t;if(a===void 0||!(0,j.a)(i))return d(`there is no key ${E(e.path)}`);if(u)return d(`the key ${(0,w.b)(e.to)} is there already`);let f=Object.entries(
i).map(([c,h])=>[c===String(r)?e.to:c,h]);return o(Object.fromEntries(f))}case"insert-yaml-item":{let u=i??[];return!Array.isArray(u)||typeof r!="number"||r>u.length?d(`${E(n)} is not a list with a pl\
ace ${(0,w.b)(r)}`):u.some(f=>(0,W.isDeepStrictEqual)(f,e.value))?t:o(u.toSpliced(r,0,e.value))}}}function p(t){return((0,s.c)(t)?t.key:t).range?.[0]??0}function O(t){return(0,s.f)(t)&&!t.flow}function B(t){
return t===null||t.range?.[0]===t.range?.[1]}function g(t,e){if((0,s.c)(e))return g(t,e.value??e.key);if((0,s.f)(e)&&!e.flow)return g(t,e.items.at(-1));let n=e.range?.[1]??0;for(;/\s/.test(t[n-1]??"");)
n--;return n}function F(t,e){let n=t.indexOf(`
`,e);return n===-1?t.length:t[n-1]==="\r"?n-1:n}function b(t,e){return e-(0,l.d)(t,e)}function M(t,e){return(t.srcToken?.type==="block-seq"?t.srcToken.items:[])[e]?.start.find(n=>n.type==="seq-item-in\
d")?.offset??0}function q(t){if((0,s.d)(t))return t.type==="QUOTE_DOUBLE"?'"':t.type==="QUOTE_SINGLE"?"'":void 0}function ut(t,e){let n={};(0,s.g)(e,{Pair(i,{key:a,value:o}){if(!O(o))return;let u=b(t,
p(a));return(0,s.b)(o)&&(n.mapping??=b(t,p(o.items[0]))-u),(0,s.e)(o)&&(n.list??=b(t,M(o,0))-u),n.mapping!==void 0&&n.list!==void 0?s.g.BREAK:void 0}});let r=Math.max(n.mapping??2,1);return{mapping:r,
list:Math.max(n.list??r,0)}}function lt(t,e){let n=ft(t.root,e.path),r=n.at(-1),i=e.path.slice(n.length);if(!r||i.length>0)return"value"in e?ct(t,r,i,e.value):d(`${E(e.path)} comes from an anchor that\
 others may share`);switch(e.kind){case"set-yaml":return K(t,r,e.value);case"insert-yaml-item":return z(t,r.parent,r.index,[e.value]);case"remove-yaml":return ht(t,r,n.at(-2));case"rename-yaml-key":{let a=(0,s.c)(
r.item)?r.item.key:r.item,o=y(e.to,!O(r.parent),q(a));return[{start:p(a),end:g(t.text,a),text:o}]}}}function ft(t,e){let n=[],r=t;for(let i of e){if((0,s.a)(r)&&d(`${E(e.slice(0,n.length))} is an alia\
s of text that others share`),!(0,s.b)(r)&&!(0,s.e)(r))break;let a=(0,s.b)(r)?r.items.findIndex(({key:f})=>(0,s.d)(f)&&String(f.value)===String(i)):Number(i),o=r.items[a];if(!o)break;let u=(0,s.c)(o)?
o.value:o;n.push({parent:r,index:a,item:o,value:u}),r=u}return n}function T({text:t},e,n){return n.map(r=>(0,l.b)(t)+" ".repeat(e)+r).join("")}function I(t,e,[n="",...r]){return n+T(t,e,r)}function P({
root:t}){return(0,s.b)(t)&&t.flow?q(t.items[0]?.key):void 0}function ct(t,e,n,r){let i=n.reduceRight((c,h)=>typeof h=="number"?[c]:{[h]:c},r),a=e?e.value:t.root;if((0,s.f)(a)&&a.items.length>0)return z(
t,a,a.items.length,i);if(e)return K(t,e,i);let{text:o}=t,u=I(t,0,S(i,t.indentation));if(a&&!B(a))return[{start:p(a),end:g(o,a),text:u}];let f=a?p(a):o.length;return[(0,l.h)(f,(b(o,f)>0?(0,l.b)(o):"")+
u+(f===o.length?(0,l.b)(o):""))]}function K(t,{parent:e,item:n,value:r},i){let{text:a}=t,o=!O(e),u=o||!C(i)||(0,s.f)(r)&&r.flow&&r.items.length>0,f=y(i,o,q(r)??P(t)),c=g(a,n);if(r&&!B(r)&&!O(r)&&u)return[
{start:p(r),end:c,text:f}];if(!(0,s.c)(n)){let $=Math.min(p(n),c),k=B(r)?" ":"";return[{start:$,end:c,text:k+I(t,b(a,$)+k.length,S(i,t.indentation))}]}if(r===null)return[(0,l.h)(c,`: ${f}`)];let h=a.indexOf(
":",g(a,n.key))+1,x=F(a,h),v=u?"":T(t,b(a,p(n)),J(i,t.indentation)),m=u?` ${f}`:"";return O(r)?[(0,l.h)(h,m),{start:x,end:F(a,c),text:v}]:[{start:h,end:c,text:m},(0,l.h)(F(a,c),v)]}function z(t,e,n,r){
let{text:i}=t,a=e.items,[o,u]=[a[n-1],a[0]];if(e.flow){let v=y(r,!0,P(t)??q(u)).slice(1,-1).trim(),m=(0,l.i)(i,p(u))?(0,l.b)(i)+(0,l.e)(i,p(u)):" ";return o?[(0,l.h)(g(i,o),`,${m}${v}`)]:[(0,l.h)(p(u),
`${v},${m}`)]}let f=(0,s.e)(e)?M(e,0):p(u),c=b(i,f),h=S(r,t.indentation),x=(0,s.e)(e)&&mt(i,e)?(0,l.b)(i):"";return o?[(0,l.h)(F(i,g(i,o)),x+T(t,c,h))]:[(0,l.h)(f,I(t,c,h)+x+T(t,c,[""]))]}function mt(t,e){
return e.items.length>1&&/\n\r?\n/.test(t.slice(g(t,e.items[0]),M(e,1)))}function ht(t,{parent:e,index:n,item:r},i){let{text:a}=t,o=e.items,u=v=>(0,s.e)(e)&&!e.flow?M(e,v):p(o[v]),[f,c]=[u(n),g(a,r)];
if(o.length===1)return i?K(t,i,(0,s.e)(e)?[]:{}):[{start:p(e),end:g(a,e),text:(0,s.e)(e)?"[]":"{}"}];let h=o[n-1];if(e.flow&&h)return[{start:g(a,h),end:c,text:""}];if(e.flow||!(0,l.i)(a,f))return[{start:f,
end:u(n+1),text:""}];let x=a.indexOf(`
`,c);return x!==-1?[{start:(0,l.d)(a,f),end:x+1,text:""}]:[{start:(0,l.d)(a,f)-(0,l.b)(a).length,end:a.length,text:""}]}function Y(t,...e){return Q(()=>{let n=(0,w.b)(e[0].file),r=(0,l.g)(t),i=(0,s.j)(
r);if(!i.ok)return d(`${n} cannot be read: ${i.reason}`);let a=i.value.map(({value:m})=>m),o=e.filter(m=>{let $=m.document??0;$>=Math.max(a.length,1)&&d(`${n} has no document ${$+1}`);let k=a[$]??null,
L=st(k,m);return L!==k&&(a[$]=L),L!==k});if(o.length===0)return t;let u=(0,s.h)(r,{keepSourceTokens:!0,uniqueKeys:!1,logLevel:"silent"}),f=new Map,c=m=>R(f,m,()=>{let $=u[m]?.contents??null;return{text:r,
root:$,indentation:ut(r,$)}}),h=o.flatMap(m=>lt(c(m.document??0),m)),x=(0,l.a)(r,h),v=(0,s.j)(x);return(!v.ok||!(0,X.isDeepStrictEqual)(v.value.map(({value:m})=>m),a))&&d(`the edit would change more o\
f ${n} than it should, as through an anchor that others share`),t.slice(0,t.length-r.length)+x})}
