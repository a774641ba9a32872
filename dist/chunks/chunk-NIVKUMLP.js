import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{yamlValues}from"./chunk-FJXA45C7.js";import{homeOf,shown}from"./chunk-MN3M7B5L.js";import{findExecutable}from"./chunk-Z2MAGHBV.js";import{namesIn}from"./chunk-XUKZQXOM.js";
import{compareVersions}from"./chunk-SO35GJ6Q.js";import{declined,done,known,unknown}from"./chunk-PBUBLRJF.js";import{code}from"./chunk-544POMQ6.js";import{join,posix}from"node:path";var PINS=new Map([["packages",["","version","source"]],["resources",["options.version"]]]);function pluginManager(workspace){let{project,env}=workspace,none=unknown("a YAML program has no packages to \
install");return{ecosystem:"plugin",manifest:project.file,lockfiles:[],declarations:files=>pluginPins(files,project.file),locked:()=>new Map,inspect:async()=>({runtime:unknown("a YAML program runs in \
Pulumi itself"),environment:none,installed:installedPlugins(workspace),unlisted:unknown("Pulumi fetches plugins as it runs")}),newStyle:"pin",add:(_files,name)=>declined(`${code(project.file)} does no\
t pin ${code(name)}`),install:async()=>done(env)}}function installedPlugins(workspace){let{root,files,project,env}=workspace,types=[project.file,posix.join(project.programDirectory,"Main.yaml")].map(files.
read).join(`
`).matchAll(/type"?: ?["']?(?:pulumi:providers:([\w-]{1,99})|([\w-]{1,99}):)/g),pins=pluginPins(files,project.file),folder=join(env.PULUMI_HOME??join(homeOf(env),".pulumi"),"plugins"),plugins=namesIn(
folder),installed=new Map;for(let name of new Set([...types].map(type=>type[1]??type[2]??""))){if(findExecutable(`pulumi-resource-${name}`,env,root))continue;let pin=pins.find(entry=>entry.name===name)?.
range,prefix=`resource-${name}-v`,version=plugins.filter(plugin=>plugin.startsWith(prefix)&&!/\.(?:lock|partial|lastused)$/.test(plugin)).map(plugin=>plugin.slice(prefix.length)).filter(found=>/^\d/.test(
found)&&(!pin||compareVersions(found,pin)===0)).sort(compareVersions).at(-1);version&&installed.set(name,known(version,shown(workspace,folder)))}return installed}function pluginPins(files,path){let text=files.
read(path)??"";if(!text.includes("version")&&!text.includes("packages"))return[];let values=yamlValues(text),types=new Map(values.filter(value=>value.path[2]==="type").map(type=>[type.path[1],type.text]));
return values.flatMap(({path:[section,key="",...rest],text:value,end})=>{let field=rest.join("."),type=types.get(key)??"",name=section==="packages"?key:/^(?:pulumi:providers:)?([\w-]+)/.exec(type)?.[1],
pins=PINS.get(section??""),range=/^v?\d[\w.+-]*$/.exec(value.slice(value.lastIndexOf("@")+1))?.[0];return name&&range&&pins?.includes(field)?[{name,range,path,start:end-range.length,end}]:[]})}export{pluginManager,pluginPins};
