"use strict";
var v=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var _=Object.getOwnPropertyNames;var P=Object.prototype.hasOwnProperty;var C=(e,t)=>{for(var a in t)v(e,a,{get:t[a],enumerable:!0})},O=(e,t,a,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of _(t))!P.call(e,r)&&r!==a&&v(e,r,{get:()=>t[r],enumerable:!(i=A(t,
r))||i.enumerable});return e};var D=e=>O(v({},"__esModule",{value:!0}),e);var N={};C(N,{snippetFor:()=>x});module.exports=D(N);var o=require("./chunk-UIRTF4EQ.js"),b=require("./chunk-PIV3RA3O.js"),J=require("./chunk-7QRBVRKU.js"),g=require("./chunk-VLBP6QGH.js"),w=require("./chunk-VCY22XEG.js"),
L=require("./chunk-CUJY3LGH.js"),R=require("./chunk-WDXH5EX5.js"),T=require("./chunk-EBWTCJLU.js"),s=require("./chunk-RJQRD64G.js"),U=require("./chunk-K2LY3VMZ.js"),W=require("./chunk-PHKIAKHS.js"),S=/^kubernetes:(?!helm)[\w-]{1,63}\.[\w.-]{1,250}(?<!k8s\.io)\//;
function B(e,t,a){let{name:i=""}=t,r=e!=="yaml"&&S.test(t.type)?"kubernetes:apiextensions:CustomResource":t.type,[n="",u]=[(0,g.d)(r),(0,o.d)(r)],[h="",f=""]=(0,g.e)(r)?[]:(r.split(":")[1]??"").replaceAll(
"*","").split("/"),d=[h==="index"?"":h.split(".")[0]??"",n==="kubernetes"?f:""].filter(Boolean).map(p=>p.replaceAll("-","")),l=n.replaceAll("-",""),[$,c]=[[l,...d,u],(0,o.a)(i)];switch(e){case"typescr\
ipt":return{path:"index.ts",header:`import * as pulumi from "@pulumi/pulumi";
import * as ${l} from "@pulumi/${n}";
`,body:`new ${$.join(".")}(${c}, {
    // ...
${a?`    ${a}: value,
`:""}});
`};case"python":{let p=a?`
    ${a}=value,`:"",m=u==="Chart"&&(0,o.e)($)?`
    ${l}.helm.v3.ChartOpts(
        # ...
    ),`:`${p}
    # ...`;return{path:"__main__.py",header:`import pulumi_${l} as ${l}
import pulumi
`,body:`
${$.join(".")}(
    ${c},${m}
)
`}}case"go":{let p=d.join("")||l,m=["github.com/pulumi",`pulumi-${n}`,"sdk/v4/go",l,...d].join("/"),y=a?`		${(0,s.g)(a)}: value,
`:"";return{path:"main.go",header:`package main

import (
	${p} "${m}"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)
`,body:`
func run(ctx *pulumi.Context) error {
	_, err := ${p}.New${u}(ctx, ${c}, &${p}.${u}Args{
		// ...
${y}	})
	return err
}
`}}case"csharp":return{path:"Program.cs",header:`using Pulumi;
`,body:`new Pulumi.${$.map(s.g).join(".")}(${c}, new()
{
    // ...
${a?`    ${(0,s.g)(a)} = value,
`:""}});
`};case"java":return{path:"App.java",header:`import com.pulumi.${$.join(".")};
`,body:`
new ${u}(${c}, ${u}Args.builder()
    // ...
    .build());
`};case"yaml":return{path:"Pulumi.yaml",header:"",body:`resources:
  ${(0,b.f)(i,!1)}:
    type: ${r.replaceAll("*","")}
${a?`    properties:
      ${a}: \${value}
`:""}`}}}function I(e,t){let[a,i]=[(0,o.f)(e.target),`Where ${(0,o.f)(t)} is declared`],r=t===e.target?void 0:`${i}, add a transform that`;switch(e.kind){case"add-alias":return r?`${r} gives its child\
 ${a} its former identity`:`${i}, add its former identity to its aliases`;case"ignore-changes":{let n=(0,s.d)(e.properties.map(s.b));return r?`${r} ignores changes to ${n} on its child ${a}`:`${i}, ig\
nore changes to ${n}`}case"set-input":return`${r?`In the source of ${a}, or by a transform on ${(0,o.f)(t)}`:i}, set ${(0,s.b)(e.path.join("."))} to ${(0,s.b)(String(e.value))}`;case"replace-literal":
return`${i}, replace ${(0,s.b)(e.from)} with ${(0,s.b)(e.to)}`;case"stringify-input":return`${i}, pass ${(0,s.b)(e.input)} as a JSON string`;case"drop-manifest-field":return`${i}, drop ${(0,s.b)(e.field)}\
 from each manifest that it loads`}}async function x(e,t){let a=(0,o.b)(t.target.type)?[]:t.target.parents??[],i=a[0]&&(0,o.c)(a[0].type)?a[0]:void 0,r=i??t.target,n=I(t,r),u=r.name??"name",h=t.kind===
"stringify-input"?t.input:void 0,{path:f,header:d,body:l}=B(e,{...r,name:u},h),$={name:"sample",file:"Pulumi.yaml",directory:".",programDirectory:".",stackDirectory:".",runtime:e,language:e,options:{}},
c=i?{...t.target,parents:[i]}:{type:r.type,name:u},p=await(0,o.h)((0,w.a)([{path:f,text:d+l}]),$,{...t,target:c}),m=p.ok?p.value[0]?.text:void 0;if(m===void 0)return{text:`${n}.`};let y=new Set(d.split(
`
`).filter(Boolean)),k=e==="go"?m.slice(m.indexOf(`
func run`)):m.split(`
`).filter(j=>!y.has(j)).join(`
`);return{text:`${n}:`,code:k.trim(),language:e}}
