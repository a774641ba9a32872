import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{classOf,describe,editProgram,isLoader,isPackagedComponent,quoted,runsInProgram}from"./chunk-FSBRX6BX.js";import{inline}from"./chunk-F2AMSPGA.js";import"./chunk-SYI3UMYR.js";import{
isProvider,packageOf}from"./chunk-LMPGAZJJ.js";import"./chunk-SUXIH3MB.js";import{withFiles}from"./chunk-2TC6IOLK.js";import"./chunk-TDENLUWD.js";import"./chunk-PBUBLRJF.js";
import{capitalised,code,list}from"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";var CUSTOM_KIND=/^kubernetes:(?!helm)[\w-]{1,63}\.[\w.-]{1,250}(?<!k8s\.io)\//;function sampleOf(language,target,input){let{name=""}=target,type=language!=="yaml"&&CUSTOM_KIND.test(target.type)?"kuber\
netes:apiextensions:CustomResource":target.type,[provider="",kind]=[packageOf(type),classOf(type)],[group="",version=""]=isProvider(type)?[]:(type.split(":")[1]??"").replaceAll("*","").split("/"),modules=[
group==="index"?"":group.split(".")[0]??"",provider==="kubernetes"?version:""].filter(Boolean).map(folder=>folder.replaceAll("-","")),short=provider.replaceAll("-",""),[path,title]=[[short,...modules,
kind],quoted(name)];switch(language){case"typescript":return{path:"index.ts",header:`import * as pulumi from "@pulumi/pulumi";
import * as ${short} from "@pulumi/${provider}";
`,body:`new ${path.join(".")}(${title}, {
    // ...
${input?`    ${input}: value,
`:""}});
`};case"python":{let inputs=input?`
    ${input}=value,`:"",rest=kind==="Chart"&&runsInProgram(path)?`
    ${short}.helm.v3.ChartOpts(
        # ...
    ),`:`${inputs}
    # ...`;return{path:"__main__.py",header:`import pulumi_${short} as ${short}
import pulumi
`,body:`
${path.join(".")}(
    ${title},${rest}
)
`}}case"go":{let local=modules.join("")||short,source=["github.com/pulumi",`pulumi-${provider}`,"sdk/v4/go",short,...modules].join("/"),inputs=input?`		${capitalised(input)}: value,
`:"";return{path:"main.go",header:`package main

import (
	${local} "${source}"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)
`,body:`
func run(ctx *pulumi.Context) error {
	_, err := ${local}.New${kind}(ctx, ${title}, &${local}.${kind}Args{
		// ...
${inputs}	})
	return err
}
`}}case"csharp":return{path:"Program.cs",header:`using Pulumi;
`,body:`new Pulumi.${path.map(capitalised).join(".")}(${title}, new()
{
    // ...
${input?`    ${capitalised(input)} = value,
`:""}});
`};case"java":return{path:"App.java",header:`import com.pulumi.${path.join(".")};
`,body:`
new ${kind}(${title}, ${kind}Args.builder()
    // ...
    .build());
`};case"yaml":return{path:"Pulumi.yaml",header:"",body:`resources:
  ${inline(name,!1)}:
    type: ${type.replaceAll("*","")}
${input?`    properties:
      ${input}: \${value}
`:""}`}}}function stepFor(intent,declared){let[target,place]=[describe(intent.target),`Where ${describe(declared)} is declared`],child=declared===intent.target?void 0:`${place}, add a transform that`;
switch(intent.kind){case"add-alias":return child?`${child} gives its child ${target} its former identity`:`${place}, add its former identity to its aliases`;case"ignore-changes":{let properties=list(intent.
properties.map(code));return child?`${child} ignores changes to ${properties} on its child ${target}`:`${place}, ignore changes to ${properties}`}case"set-input":return`${child?`In the source of ${target}\
, or by a transform on ${describe(declared)}`:place}, set ${code(intent.path.join("."))} to ${code(String(intent.value))}`;case"replace-literal":return`${place}, replace ${code(intent.from)} with ${code(
intent.to)}`;case"stringify-input":return`${place}, pass ${code(intent.input)} as a JSON string`;case"drop-manifest-field":return`${place}, drop ${code(intent.field)} from each manifest that it loads`}}
async function snippetFor(language,intent){let parents=isLoader(intent.target.type)?[]:intent.target.parents??[],ancestor=parents[0]&&isPackagedComponent(parents[0].type)?parents[0]:void 0,declared=ancestor??
intent.target,step=stepFor(intent,declared),name=declared.name??"name",input=intent.kind==="stringify-input"?intent.input:void 0,{path,header,body}=sampleOf(language,{...declared,name},input),project={
name:"sample",file:"Pulumi.yaml",directory:".",programDirectory:".",stackDirectory:".",runtime:language,language,options:{}},target=ancestor?{...intent.target,parents:[ancestor]}:{type:declared.type,name},
edited=await editProgram(withFiles([{path,text:header+body}]),project,{...intent,target}),text=edited.ok?edited.value[0]?.text:void 0;if(text===void 0)return{text:`${step}.`};let headerLines=new Set(header.
split(`
`).filter(Boolean)),shown=language==="go"?text.slice(text.indexOf(`
func run`)):text.split(`
`).filter(line=>!headerLines.has(line)).join(`
`);return{text:`${step}:`,code:shown.trim(),language}}export{snippetFor};
