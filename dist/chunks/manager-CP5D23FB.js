import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{addToGoMod,checkMajors,directivesOf,goDeclarations}from"./chunk-4J5CP7XA.js";import"./chunk-D72DFRAN.js";import{ask,runTool}from"./chunk-X5EMGADV.js";import{beside,directoryOf,
nearest,realPath,shown}from"./chunk-MN3M7B5L.js";import"./chunk-ZO6UHVKK.js";import"./chunk-GUWS6TBL.js";import{findExecutable}from"./chunk-Z2MAGHBV.js";import{readText,withPrivateFolder}from"./chunk-XUKZQXOM.js";
import{isBefore}from"./chunk-SO35GJ6Q.js";import"./chunk-UGQA5FHE.js";import{declined,done,known,unknown}from"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";
import"./chunk-YKILDOJM.js";import{existsSync}from"node:fs";import{dirname,join}from"node:path";function goManager(workspace){let{files,project,env}=workspace,manifest=nearest(files,project.programDirectory,"go.mod"),path=manifest??"go.mod",sums=beside(path,"go.sum");return{ecosystem:"go",manifest,
lockfiles:[path,sums],declarations:current=>goDeclarations(current,path),locked(filter){let text=files.read(sums)??"",summed=[...selectedModules(workspace,path,filter)].flatMap(([name,version])=>version.
known&&text.includes(`${name} v${version.value} `)?[[name,known(version.value,sums)]]:[]);return new Map(summed)},async inspect(filter,thorough){let vendored=files.read(beside(path,"vendor/modules.txt"))!==
void 0,[name,reinstall]=vendored?["vendor","go mod vendor"]:["Go's module cache","go mod tidy"];return{runtime:await goRuntime(workspace,thorough),environment:manifest?known({manager:"go",name,exists:!0,
reinstall},path):unknown("there is no go.mod"),installed:vendored?vendoredModules(workspace,path,filter):selectedModules(workspace,path,filter)}},newStyle:"pin",add:(current,name,version)=>addToGoMod(
current,path,name,version),complete:async edited=>checkMajors(files,edited,path),registry:signal=>({async versions(name){let versions=(await withPrivateFolder(cwd=>ask("go",["list","-m","-versions",name],
{cwd,env:{...env,GOFLAGS:""},signal})))?.trim().split(" v").slice(1);return versions?.length?versions:void 0}}),install:job=>installGo(workspace,path,job)}}function vendoredModules({files},manifest,filter){
let path=beside(manifest,"vendor/modules.txt"),modules=[...(files.read(path)??"").matchAll(/^# (\S{1,300}) (?:v\S{1,99} => \S{1,300} )?v(\S{1,99})\r?$/gm)];return new Map(modules.filter(([,name=""])=>filter(
name)).map(([,name="",version=""])=>[name,known(version,path)]))}function selectedModules({files,env},manifest,filter){let work=env.GOWORK==="off"?void 0:nearest(files,beside(manifest,"."),"go.work"),
uses=directivesOf(files.read(work??"")??"").filter(({verb})=>verb==="use"),manifests=[manifest,...uses.map(({words})=>beside(work??"",`${words[0]}/go.mod`))],selected=new Map;for(let path of manifests)
for(let{name,range,fixed}of goDeclarations(files,path).filter(module=>filter(module.name))){let current=selected.get(name);fixed?selected.set(name,unknown(`${path} replaces it with other code`)):(current?
current.known&&isBefore(current.value,range):path===manifest)&&selected.set(name,known(range.slice(1),path))}return selected}async function goRuntime(workspace,thorough){let{env,root}=workspace,go=findExecutable(
"go",env,root);if(!go)return unknown("go is not on PATH");let text=readText(join(dirname(realPath(go)),"../VERSION"))??(thorough?await ask(go,["env","GOVERSION"],{cwd:root,env:{...env,GOTOOLCHAIN:"loc\
al"}}):void 0),version=/^go(\S+)/.exec(text??"")?.[1];return version?known({name:"Go",version},shown(workspace,go)):unknown(`${shown(workspace,go)} was not run`)}async function installGo(workspace,manifest,{
changed,signal}){let cwd=directoryOf(workspace,manifest);if(existsSync(join(cwd,"vendor/modules.txt")))return changed.length>0?declined("the modules are vendored, and a patch cannot carry `vendor`"):done(
workspace.env);let{env,files}=workspace,options={cwd,signal,env:{...env,GOWORK:"off",GOFLAGS:env.GOFLAGS?.replace(/--?mod(?:file)?=\S*/g,"")}},modules=goDeclarations(files,manifest).filter(({name})=>changed.
includes(name)),steps=modules.length>0?[["get",...modules.map(({name,range})=>`${name}@${range}`)],["mod","tidy"]]:[["mod","download"]];for(let args of steps){let result=await runTool("go",args,options);
if(!result.ok)return result}return done(env)}export{goManager};
