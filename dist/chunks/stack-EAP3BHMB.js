"use strict";
var g=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var M=Object.getOwnPropertyNames;var C=Object.prototype.hasOwnProperty;var A=(e,t)=>{for(var r in t)g(e,r,{get:t[r],enumerable:!0})},L=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of M(t))!C.call(e,a)&&a!==r&&g(e,a,{get:()=>t[a],enumerable:!(o=S(t,
a))||o.enumerable});return e};var N=e=>L(g({},"__esModule",{value:!0}),e);var Y={};A(Y,{prepareStack:()=>y});module.exports=N(Y);var d=require("./chunk-JM6YAKKL.js"),c=require("./chunk-SFDNYNI4.js"),I=require("./chunk-5AUFU5PH.js"),w=require("./chunk-QVLDP7F6.js"),b=require("./chunk-DIY2K4G4.js"),
j=require("./chunk-UXLCJUEU.js"),v=require("./chunk-WDXH5EX5.js"),J=require("./chunk-EBWTCJLU.js"),P=require("./chunk-IU6X2LIB.js"),h=require("./chunk-Q4ASBJT7.js"),q=require("./chunk-PHKIAKHS.js"),u=require("node:fs"),
m=require("node:path");async function y(e,t){let{stack:r}=t,o=O(e);if(!r)throw new c.a("`upsert` and `config-map` need `stack-name`.");let{root:a,project:i}=t.site;if(!i.known)return{args:[]};let n=(0,m.join)(
a,(0,b.f)(i.value,r)),l=(0,w.a)(n),s=l;if(t.upsert){let $=e.inputs.text("secrets-provider"),k=await x(e,t,["stack","select","--create",...$?["--secrets-provider",$]:[]]);if(s=(0,w.a)(n),l===void 0?(0,u.rmSync)(
n,{force:!0}):s!==l&&(0,u.writeFileSync)(n,l),k)return k}if(o.length===0&&s===l)return{args:[]};let f=(0,m.join)(t.scratch,(0,m.basename)(n));(0,u.writeFileSync)(f,s??`{}
`);let p=["--config-file",f];return o.length===0?{args:p}:await x(e,t,["config","set-all",...p,...o])??{args:p}}async function x(e,t,r){let{cwd:o,env:a,signal:i,timeoutMs:n,stack:l=""}=t,s=await(0,d.a)(
"pulumi",[...r,"--stack",l,"--non-interactive"],{cwd:o,env:a,signal:i,timeoutMs:n});if((0,d.b)(s)||s.ended==="not-started")return;let f=s.stdout+s.stderr;if(e.log.info(f),s.exitCode!==null)return{log:f,
exitCode:s.exitCode};let p=s.ended==="timed-out"?"ran past `timeout`":"was stopped";throw new c.a(`${(0,h.b)(`pulumi ${r[0]} ${r[1]}`)} did not finish: it ${p}.`)}function O(e){let t=(0,j.j)(e.inputs.
text("config-map")),r="such as `aws:region: { value: eu-west-1, secret: false }`";if(!t.ok)throw new c.a(`\`config-map\` is not valid YAML, at its line ${t.line}.`);let o=t.value[0]?.value??{};if(!(0,v.a)(
o))throw new c.a(`\`config-map\` must be a YAML map, with entries ${r}.`);return Object.entries(o).flatMap(([a,i])=>{if(!(0,v.a)(i)||i.value===void 0)throw new c.a(`\`config-map\` gives ${(0,h.b)(a)} \
no \`value\`. It takes entries ${r}.`);let n=typeof i.value=="object"&&i.value?JSON.stringify(i.value):String(i.value??"");return i.secret&&(e.secrets.push(n),e.redactor.add(n)),[i.secret?"--secret":"\
--plaintext",`${a}=${n}`]})}
