"use strict";
var d=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var A=Object.prototype.hasOwnProperty;var L=(e,t)=>{for(var r in t)d(e,r,{get:t[r],enumerable:!0})},O=(e,t,r,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of C(t))!A.call(e,a)&&a!==r&&d(e,a,{get:()=>t[a],enumerable:!(s=S(t,
a))||s.enumerable});return e};var Y=e=>O(d({},"__esModule",{value:!0}),e);var I={};L(I,{prepareStack:()=>M});module.exports=Y(I);var b=require("./chunk-CGWI7YAH.js"),N=require("./chunk-SR5YHMDE.js"),c=require("./chunk-SFDNYNI4.js"),u=require("./chunk-JM6YAKKL.js"),P=require("./chunk-5AUFU5PH.js"),
w=require("./chunk-QVLDP7F6.js"),j=require("./chunk-DIY2K4G4.js"),y=require("./chunk-UXLCJUEU.js"),g=require("./chunk-WDXH5EX5.js"),T=require("./chunk-EBWTCJLU.js"),v=require("./chunk-RJQRD64G.js"),q=require("./chunk-IU6X2LIB.js"),
z=require("./chunk-PHKIAKHS.js"),f=require("node:fs"),p=require("node:path");async function M(e,t){let{stack:r}=t,s=F(e);if(!r)throw new c.a("`upsert` and `config-map` need `stack-name`.");let{root:a,
project:i}=(0,b.a)(t.cwd,t.env);if(!i.known)return{args:[]};let n=(0,p.join)(a,(0,j.f)(i.value,r)),l=(0,w.a)(n),o=l;if(t.upsert){let $=e.inputs.text("secrets-provider"),k=await x(e,t,["stack","select",
"--create",...$?["--secrets-provider",$]:[]]);if(o=(0,w.a)(n),l===void 0?(0,f.rmSync)(n,{force:!0}):o!==l&&(0,f.writeFileSync)(n,l),k)return k}if(s.length===0&&o===l)return{args:[]};let m=(0,p.join)(t.
scratch,(0,p.basename)(n));(0,f.writeFileSync)(m,o??`{}
`);let h=["--config-file",m];return s.length>0&&await x(e,t,["config","set-all",...h,...s])||{args:h}}async function x(e,t,r){let{cwd:s,env:a,signal:i,timeoutMs:n,stack:l=""}=t,o=await(0,u.a)("pulumi",
[...r,"--stack",l,"--non-interactive"],{cwd:s,env:a,signal:i,timeoutMs:n});if((0,u.b)(o)||o.ended==="not-started")return;let m=o.stdout+o.stderr;if(e.log.info(m),o.exitCode!==null)return{log:m,exitCode:o.
exitCode};throw new c.a(`${(0,v.b)(`pulumi ${r[0]} ${r[1]}`)} did not finish: it ${o.ended==="timed-out"?"ran past `timeout`":"was stopped"}.`)}function F(e){let t=(0,y.j)(e.inputs.text("config-map")),
r="such as `aws:region: { value: eu-west-1, secret: false }`";if(!t.ok)throw new c.a(`\`config-map\` is not valid YAML, at its line ${t.line}.`);let s=t.value[0]?.value??{};if(!(0,g.a)(s))throw new c.a(
`\`config-map\` must be a YAML map, with entries ${r}.`);return Object.entries(s).flatMap(([a,i])=>{if(!(0,g.a)(i)||i.value===void 0)throw new c.a(`\`config-map\` gives ${(0,v.b)(a)} no \`value\`. It ta\
kes entries ${r}.`);let n=typeof i.value=="object"&&i.value?JSON.stringify(i.value):String(i.value??"");return i.secret&&(e.secrets.push(n),e.redactor.add(n)),[i.secret?"--secret":"--plaintext",`${a}=${n}`]})}
