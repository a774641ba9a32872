"use strict";
var M=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var L=Object.getOwnPropertyNames;var P=Object.prototype.hasOwnProperty;var I=(t,e)=>{for(var a in e)M(t,a,{get:e[a],enumerable:!0})},D=(t,e,a,i)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of L(e))!P.call(t,r)&&r!==a&&M(t,r,{get:()=>e[r],enumerable:!(i=A(e,
r))||i.enumerable});return t};var H=t=>D(M({},"__esModule",{value:!0}),t);var U={};I(U,{a:()=>b,b:()=>h});module.exports=H(U);var x=require("./chunk-UVP2ASO4.js"),w=require("./chunk-TPNR2UKZ.js"),j=require("./chunk-5AUFU5PH.js"),$=require("./chunk-QVLDP7F6.js"),y=require("./chunk-XU2AL55Y.js"),
o=require("./chunk-EBWTCJLU.js"),k=require("./chunk-Q4ASBJT7.js"),c=require("node:path"),O=new Map([["packages",["","version","source"]],["resources",["options.version"]]]);function b(t){let{project:e,
env:a}=t,i=(0,o.b)("a YAML program has no packages to install");return{ecosystem:"plugin",manifest:e.file,lockfiles:[],declarations:r=>h(r,e.file),locked:()=>new Map,inspect:async()=>({runtime:(0,o.b)(
"a YAML program runs in Pulumi itself"),environment:i,installed:S(t),unlisted:(0,o.b)("Pulumi fetches plugins as it runs")}),newStyle:"pin",add:(r,n)=>(0,o.e)(`${(0,k.b)(e.file)} does not pin ${(0,k.b)(
n)}`),install:async()=>(0,o.d)(a)}}function S(t){let{root:e,files:a,project:i,env:r}=t,n=[i.file,c.posix.join(i.programDirectory,"Main.yaml")].map(a.read).join(`
`).matchAll(/type"?: ?["']?(?:pulumi:providers:([\w-]{1,99})|([\w-]{1,99}):)/g),f=h(a,i.file),d=(0,c.join)(r.PULUMI_HOME??(0,c.join)((0,w.e)(r),".pulumi"),"plugins"),g=(0,$.b)(d),m=new Map;for(let p of new Set(
[...n].map(l=>l[1]??l[2]??""))){if((0,j.b)(`pulumi-resource-${p}`,r,e))continue;let l=f.find(s=>s.name===p)?.range,u=`resource-${p}-v`,v=g.filter(s=>s.startsWith(u)&&!/\.(?:lock|partial|lastused)$/.test(
s)).map(s=>s.slice(u.length)).filter(s=>/^\d/.test(s)&&(!l||(0,y.a)(s,l)===0)).sort(y.a).at(-1);v&&m.set(p,(0,o.a)(v,(0,w.f)(t,d)))}return m}function h(t,e){let a=t.read(e)??"";if(!a.includes("version")&&
!a.includes("packages"))return[];let i=(0,x.a)(a),r=new Map(i.filter(n=>n.path[2]==="type").map(n=>[n.path[1],n.text]));return i.flatMap(({path:[n,f="",...d],text:g,end:m})=>{let p=d.join("."),l=r.get(
f)??"",u=n==="packages"?f:/^(?:pulumi:providers:)?([\w-]+)/.exec(l)?.[1],v=O.get(n??""),s=/^v?\d[\w.+-]*$/.exec(g.slice(g.lastIndexOf("@")+1))?.[0];return u&&s&&v?.includes(p)?[{name:u,range:s,path:e,
start:m-s.length,end:m}]:[]})}
