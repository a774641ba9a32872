"use strict";
var y=Object.defineProperty;var D=Object.getOwnPropertyDescriptor;var E=Object.getOwnPropertyNames;var W=Object.prototype.hasOwnProperty;var Y=(t,s)=>{for(var n in s)y(t,n,{get:s[n],enumerable:!0})},S=(t,s,n,i)=>{if(s&&typeof s=="object"||typeof s=="function")for(let r of E(s))!W.call(t,r)&&r!==n&&y(t,r,{get:()=>s[r],enumerable:!(i=D(s,
r))||i.enumerable});return t};var q=t=>S(y({},"__esModule",{value:!0}),t);var P={};Y(P,{a:()=>A,b:()=>O,c:()=>$,d:()=>R,e:()=>h,f:()=>f,g:()=>C});module.exports=q(P);var e=require("./chunk-XXAAZ3WX.js"),j=require("./chunk-NNQ7ZPX6.js"),u=require("./chunk-Q4ASBJT7.js"),A=256*
1024,v=1e3,O=2e3,k=100,w=300,g=["error","warning","note"];function a(t,s){return(0,e.v)(s,(0,e.b)(t))}var c=(0,e.v)((0,e.s)(),(0,e.f)("is empty")),b=(0,e.t)([c,(0,e.v)((0,e.m)(),(0,e.c)("must be in qu\
otes"))],"must be text"),z=(0,e.v)((0,e.s)(),(0,e.g)(/^[A-Za-z_][\w-]*$/,"must be letters, digits, `-` and `_`")),x=(0,e.p)(g),l=(0,e.h)((0,e.v)(c,(0,e.d)(w,`is longer than ${w} characters`),(0,e.g)(/^[^!]/,
"cannot start with `!`; list what to leave out under `exclude`"))),G=(0,e.r)({rule:a("The rule's id, as `preview-doctor rules` lists it.",c),subject:(0,e.o)(a("Only the finding about this object, key \
or resource.",b)),stack:(0,e.o)(a("Only in this stack.",b)),reason:a("Why it is ignored. The comment shows it.",c)}),_=(0,e.r)({id:a("A name, such as `vpn`. The rule's id is then `custom/vpn`.",(0,e.v)(
(0,e.s)(),(0,e.g)(/^(?:custom\/)?[a-z0-9][a-z0-9-]{0,59}$/,"must be lower-case letters, digits and hyphens, as in `custom/vpn-down`"))),pattern:a("An RE2 regular expression, searched for in each messa\
ge.",(0,e.v)(c,(0,e.d)(v,`is longer than ${v} characters`))),headline:(0,e.o)(a("One line that stands alone.",c)),cause:a("What went wrong. `${name}` and `${1}` stand for the pattern's groups.",c),steps:(0,e.l)(
a("What to do next.",(0,e.h)(c))),link:(0,e.o)(a("A runbook's address.",(0,e.v)((0,e.s)(),(0,e.g)(/^https?:\/\/[^\s<>]+$/,"must be an http or https address")))),severity:(0,e.o)(a("With this set, the \
rule also reads the plain output of a passing run.",x))}),F=(0,e.r)({directory:a("The project's directory, or a glob of them.",c),stack:a("The stack's name, or a glob. An entry with no glob adds a sta\
ck that has no file.",b),watch:(0,e.l)(a("Globs of further paths whose change selects this stack.",l)),matrix:(0,e.l)(a("Further values for this stack's job.",(0,e.q)(z,(0,e.u)())))}),$=(0,e.r)({$schema:(0,e.o)(
(0,e.s)()),ignore:(0,e.l)(a("Findings that are shown but do not fail the check.",(0,e.h)(G))),severity:(0,e.l)(a("Another severity for a rule, by its id.",(0,e.q)((0,e.s)(),x))),rules:(0,e.l)(a("Your \
team's own rules. They come before the built-in ones.",(0,e.v)((0,e.h)(_),(0,e.d)(k,`has more than ${k} entries`)))),discover:(0,e.l)((0,e.r)({include:(0,e.l)(a("Only these projects: `DIRECTORY` or `D\
IRECTORY:STACK` globs.",l)),exclude:(0,e.l)(a("Never these projects: `DIRECTORY` or `DIRECTORY:STACK` globs.",l)),watch:(0,e.l)(a("Globs of paths whose change selects every stack.",l)),stacks:(0,e.l)(
(0,e.h)(F))})),verify:(0,e.l)((0,e.r)({exclude:(0,e.l)(a("Globs of paths to leave out of the scratch copy.",l))}))});function R(t){return t.startsWith("custom/")?t:`custom/${t}`}var K=new Map([["warn",
"warning"],["info","note"],["notice","note"],["regex","pattern"],["work-dir","directory"],["stack-name","stack"],["id","rule"],["name","id"],["url","link"]]),T=new Map([["string","text"],["array","a l\
ist, with `- ` before each item"],["record","a mapping of keys to values"],["strict_object","a mapping of keys to values"]]);function h(t){return(0,u.b)((0,u.g)(String(t),80))}function f(t,s){let n=K.
get(t),i=n&&s.includes(n)?n:(0,j.a)(t,s);return i&&`Did you mean ${(0,u.b)(i)}?`}function C(t){for(let{path:r=[]}of t){let o=r.findIndex(({type:m,input:I})=>m==="object"&&Array.isArray(I)),d=r.slice(0,
o).map(({key:m})=>m);if(o!==-1)return[{path:d,text:`${p(d)} must be ${T.get("record")}.`}]}let s=t.map(r=>({issue:r,path:(r.path??[]).map(({key:o})=>o)})),n=r=>r.slice(0,-1).join("."),i=new Set(s.filter(
({issue:r})=>r.expected==="never").map(({path:r})=>n(r)));return s.filter(({issue:r,path:o})=>r.input!==void 0||!i.has(n(o))).map(({issue:r,path:o})=>({path:o,text:M(r,o)}))}function M(t,s){let n=String(
s.at(-1));if(t.expected==="never"){let o=N(s.slice(0,-1));return`${h(n)} is not a known key. ${f(n,o)??`The keys here are ${(0,u.e)(o.map(u.b),10)}.`}`}if(t.input===void 0)return`${p(s.slice(0,-1))} n\
eeds ${h(n)}.`;if(t.input===null)return`${p(s)} has no value.`;if(t.type==="picklist"){let o=typeof t.input=="string"?t.input:t.received,d=`Use ${(0,u.e)(g.map(u.b),3,"or")}; to turn a rule off, list \
it under \`ignore\`.`;return`${h(o)} is not a severity. ${f(o,g)??d}`}let i=T.get(t.type),r=t.type==="string"?" Put it in quotes.":"";return`${p(s)} ${i?`must be ${i}`:t.message}.${r}`}function p(t){let s=t.
at(-1);return s===void 0?"The file":typeof s=="number"?`Item ${s+1} of ${p(t.slice(0,-1))}`:h(s)}function N(t){let s=$;for(let n of t)s=typeof n=="number"?s?.item:s?.entries?.[n],s=s?.wrapped??s;return Object.
keys(s?.entries??{}).filter(n=>n!=="$schema")}
