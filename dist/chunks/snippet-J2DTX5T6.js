"use strict";
var l=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var _=Object.prototype.hasOwnProperty;var A=(e,t)=>{for(var i in t)l(e,i,{get:t[i],enumerable:!0})},P=(e,t,i,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of w(t))!_.call(e,a)&&a!==i&&l(e,a,{get:()=>t[a],enumerable:!(r=j(t,
a))||r.enumerable});return e};var C=e=>P(l({},"__esModule",{value:!0}),e);var I={};A(I,{snippetFor:()=>g});module.exports=C(I);var n=require("./chunk-FL6DHI7W.js"),h=require("./chunk-Q5IAORIU.js"),J=require("./chunk-DIY2K4G4.js"),m=require("./chunk-VLBP6QGH.js"),L=require("./chunk-JUEQFONV.js"),
f=require("./chunk-VCY22XEG.js"),M=require("./chunk-UXLCJUEU.js"),R=require("./chunk-WDXH5EX5.js"),W=require("./chunk-EBWTCJLU.js"),q=require("./chunk-IU6X2LIB.js"),s=require("./chunk-Q4ASBJT7.js"),z=require("./chunk-PHKIAKHS.js"),
O=/^kubernetes:(?!helm)[\w-]{1,63}\.[\w.-]{1,250}(?<!k8s\.io)\//;function p(...e){return e.flatMap(t=>t===void 0?[]:`${t}
`).join("")}var S={typescript:({name:e,input:t,provider:i,sdk:r,modules:a,kind:o})=>({path:"index.ts",header:p('import * as pulumi from "@pulumi/pulumi";',`import * as ${r} from "@pulumi/${i}";`),body:p(
`new ${[r,...a,o].join(".")}(${(0,n.a)(e)}, {`,"    // ...",t&&`    ${t}: value,`,"});")}),python({name:e,input:t,sdk:i,modules:r,kind:a}){let o=[i,...r,a],u=a==="Chart"&&(0,n.e)(o)?[`    ${i}.helm.v3\
.ChartOpts(`,"        # ...","    ),"]:[t&&`    ${t}=value,`,"    # ..."];return{path:"__main__.py",header:p(`import pulumi_${i} as ${i}`,"import pulumi"),body:p("",`${o.join(".")}(`,`    ${(0,n.a)(e)}\
,`,...u,")")}},go({name:e,input:t,provider:i,sdk:r,modules:a,kind:o}){let u=a.join("")||r;return{path:"main.go",header:p("package main","","import (",`	${u} "github.com/pulumi/pulumi-${i}/sdk/v4/go/${[
r,...a].join("/")}"`,'	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"',")"),body:p("","func run(ctx *pulumi.Context) error {",`	_, err := ${u}.New${o}(ctx, ${(0,n.a)(e)}, &${u}.${o}Args{`,"		// ...",t&&`\
		${(0,s.h)(t)}: value,`,"	})","	return err","}")}},csharp:({name:e,input:t,sdk:i,modules:r,kind:a})=>({path:"Program.cs",header:p("using Pulumi;"),body:p(`new Pulumi.${[i,...r,a].map(s.h).join(".")}(${(0,n.a)(
e)}, new()`,"{","    // ...",t&&`    ${(0,s.h)(t)} = value,`,"});")}),java:({name:e,sdk:t,modules:i,kind:r})=>({path:"App.java",header:p(`import com.pulumi.${[t,...i,r].join(".")};`),body:p("",`new ${r}\
(${(0,n.a)(e)}, ${r}Args.builder()`,"    // ...","    .build());")}),yaml:({type:e,name:t,input:i})=>({path:"Pulumi.yaml",header:"",body:p("resources:",`  ${(0,h.f)(t,"block")}:`,`    type: ${e.replaceAll(
"*","")}`,i&&"    properties:",i&&`      ${i}: \${value}`)})};function D(e){if((0,m.e)(e))return[];let[t="",i=""]=(e.split(":")[1]??"").replace(/[*-]/g,"").split("/");return[t==="index"?"":t.split(".")[0]??
"",(0,m.d)(e)==="kubernetes"?i:""].filter(Boolean)}function N(e,t,i,r){let a=e!=="yaml"&&O.test(t)?"kubernetes:apiextensions:CustomResource":t,o=(0,m.d)(a),u=o.replaceAll("-","");return S[e]({type:a,name:i,
input:r,provider:o,sdk:u,modules:D(a),kind:(0,n.d)(a)})}function B(e,t){let[i,r]=[(0,n.f)(e.target),`Where ${(0,n.f)(t)} is declared`],a=t===e.target?void 0:`${r}, add a transform that`;switch(e.kind){case"\
add-alias":return a?`${a} gives its child ${i} its former identity`:`${r}, add its former identity to its aliases`;case"ignore-changes":{let o=(0,s.e)(e.properties.map(s.b));return a?`${a} ignores cha\
nges to ${o} on its child ${i}`:`${r}, ignore changes to ${o}`}case"set-input":return`${a?`In the source of ${i}, or by a transform on ${(0,n.f)(t)}`:r}, set ${(0,s.b)(e.path.join("."))} to ${(0,s.b)(
String(e.value))}`;case"replace-literal":return`${r}, replace ${(0,s.b)(e.from)} with ${(0,s.b)(e.to)}`;case"stringify-input":return`${r}, pass ${(0,s.b)(e.input)} as a JSON string`;case"drop-manifest\
-field":return`${r}, drop ${(0,s.b)(e.field)} from each manifest that it loads`}}async function g(e,t){let i=(0,n.b)(t.target.type)?[]:t.target.parents??[],r=i[0]&&(0,n.c)(i[0].type)?i[0]:void 0,a=r??
t.target,o=B(t,a),u=a.name??"name",y=t.kind==="stringify-input"?t.input:void 0,{path:k,header:d,body:v}=N(e,a.type,u,y),b={name:"sample",file:"Pulumi.yaml",directory:".",programDirectory:".",stackDirectory:"\
.",runtime:e,language:e,options:{}},x=r?{...t.target,parents:[r]}:{type:a.type,name:u},$=await(0,n.h)((0,f.a)([{path:k,text:d+v}]),b,{...t,target:x}),c=$.ok?$.value[0]?.text:void 0;return c===void 0?{
text:`${o}.`}:{text:`${o}:`,code:F(e,c,d).trim(),language:e}}function F(e,t,i){if(e==="go")return t.slice(t.indexOf(`
func run`));let r=new Set(i.split(`
`).filter(Boolean));return t.split(`
`).filter(a=>!r.has(a)).join(`
`)}
