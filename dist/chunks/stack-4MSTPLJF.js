"use strict";
var g=Object.defineProperty;var C=Object.getOwnPropertyDescriptor;var A=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var L=(e,t)=>{for(var i in t)g(e,i,{get:t[i],enumerable:!0})},O=(e,t,i,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of A(t))!F.call(e,a)&&a!==i&&g(e,a,{get:()=>t[a],enumerable:!(s=C(t,
a))||s.enumerable});return e};var Y=e=>O(g({},"__esModule",{value:!0}),e);var I={};L(I,{prepareStack:()=>S});module.exports=Y(I);var x=require("./chunk-OZOINLJV.js"),j=require("./chunk-HNPEV6JH.js"),N=require("./chunk-O7ZSZMPF.js"),P=require("./chunk-L7KOZ35B.js"),d=require("./chunk-JM6YAKKL.js"),
m=require("./chunk-SFDNYNI4.js"),q=require("./chunk-5AUFU5PH.js"),w=require("./chunk-QVLDP7F6.js"),y=require("./chunk-DIY2K4G4.js"),M=require("./chunk-UXLCJUEU.js"),v=require("./chunk-WDXH5EX5.js"),z=require("./chunk-EBWTCJLU.js"),
D=require("./chunk-IU6X2LIB.js"),h=require("./chunk-Q4ASBJT7.js"),E=require("./chunk-PHKIAKHS.js"),c=require("node:fs"),u=require("node:path");async function S(e,t){let{stack:i}=t,s=B(e,t.site);if(!i)
throw new m.a("`upsert` and `config-map` need `stack-name`.");let{root:a,project:l}=t.site;if(!l.known)return{args:[]};let r=(0,u.join)(a,(0,y.f)(l.value,i)),n=(0,w.a)(r),o=n;if(t.upsert){let $=e.inputs.
text("secrets-provider"),k=await b(e,t,["stack","select","--create",...$?["--secrets-provider",$]:[]]);if(o=(0,w.a)(r),n===void 0?(0,c.rmSync)(r,{force:!0}):o!==n&&(0,c.writeFileSync)(r,n),k)return k}
if(s.length===0&&o===n)return{args:[]};let f=(0,u.join)(t.scratch,(0,u.basename)(r));(0,c.writeFileSync)(f,o??`{}
`);let p=["--config-file",f];return s.length===0?{args:p}:await b(e,t,["config","set-all",...p,...s])??{args:p}}async function b(e,t,i){let{cwd:s,env:a,signal:l,timeoutMs:r,stack:n=""}=t,o=await(0,d.a)(
"pulumi",[...i,"--stack",n,"--non-interactive"],{cwd:s,env:a,signal:l,timeoutMs:r});if((0,d.b)(o)||o.ended==="not-started")return;let f=o.stdout+o.stderr;if(e.log.info(f),o.exitCode!==null)return{log:f,
exitCode:o.exitCode};let p=o.ended==="timed-out"?"ran past `timeout`":"was stopped";throw new m.a(`${(0,h.b)(`pulumi ${i[0]} ${i[1]}`)} did not finish: it ${p}.`)}function B(e,t){let i=(0,M.j)(e.inputs.
text("config-map")),s="such as `aws:region: { value: eu-west-1, secret: false }`";if(!i.ok)throw new m.a(`\`config-map\` is not valid YAML, at its line ${i.line}.`);let a=i.value[0]?.value??{};if(!(0,v.a)(
a))throw new m.a(`\`config-map\` must be a YAML map, with entries ${s}.`);return Object.entries(a).flatMap(([l,r])=>{if(!(0,v.a)(r)||r.value===void 0)throw new m.a(`\`config-map\` gives ${(0,h.b)(l)} \
no \`value\`. It takes entries ${s}.`);let n=typeof r.value=="object"&&r.value?JSON.stringify(r.value):String(r.value??"");return(r.secret||(0,x.b)(t.files,l))&&(0,j.s)(e,n),[r.secret?"--secret":"--pl\
aintext",`${l}=${n}`]})}
