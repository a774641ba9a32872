import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{openSite}from"./chunk-2YN2GB53.js";import{stackFilePath}from"./chunk-SYI3UMYR.js";import"./chunk-LSP2YIO6.js";import{InputError}from"./chunk-PSGZEDVK.js";import{readYaml}from"./chunk-SUXIH3MB.js";
import{isObject}from"./chunk-TDENLUWD.js";import{runProcess,succeeded}from"./chunk-GUWS6TBL.js";import"./chunk-Z2MAGHBV.js";import{readText}from"./chunk-XUKZQXOM.js";import"./chunk-PBUBLRJF.js";
import{code}from"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";import{rmSync,writeFileSync}from"node:fs";import{basename,join}from"node:path";async function prepareStack(step,setup){let{stack}=setup,values=readConfigMap(step);if(!stack)throw new InputError("`upsert` and `config-map` need `stack-name`.");let{root,project}=openSite(setup.cwd,
setup.env);if(!project.known)return{args:[]};let file=join(root,stackFilePath(project.value,stack)),original=readText(file),settings=original;if(setup.upsert){let provider=step.inputs.text("secrets-pr\
ovider"),failure=await pulumi(step,setup,["stack","select","--create",...provider?["--secrets-provider",provider]:[]]);if(settings=readText(file),original===void 0?rmSync(file,{force:!0}):settings!==original&&
writeFileSync(file,original),failure)return failure}if(values.length===0&&settings===original)return{args:[]};let copy=join(setup.scratch,basename(file));writeFileSync(copy,settings??`{}
`);let args=["--config-file",copy];return values.length>0&&await pulumi(step,setup,["config","set-all",...args,...values])||{args}}async function pulumi(step,setup,args){let{cwd,env,signal,timeoutMs,stack=""}=setup,
result=await runProcess("pulumi",[...args,"--stack",stack,"--non-interactive"],{cwd,env,signal,timeoutMs});if(succeeded(result)||result.ended==="not-started")return;let log=result.stdout+result.stderr;
if(step.log.info(log),result.exitCode!==null)return{log,exitCode:result.exitCode};throw new InputError(`${code(`pulumi ${args[0]} ${args[1]}`)} did not finish: it ${result.ended==="timed-out"?"ran pas\
t `timeout`":"was stopped"}.`)}function readConfigMap(step){let documents=readYaml(step.inputs.text("config-map")),shape="such as `aws:region: { value: eu-west-1, secret: false }`";if(!documents.ok)throw new InputError(
`\`config-map\` is not valid YAML, at its line ${documents.line}.`);let map=documents.value[0]?.value??{};if(!isObject(map))throw new InputError(`\`config-map\` must be a YAML map, with entries ${shape}\
.`);return Object.entries(map).flatMap(([key,entry])=>{if(!isObject(entry)||entry.value===void 0)throw new InputError(`\`config-map\` gives ${code(key)} no \`value\`. It takes entries ${shape}.`);let value=typeof entry.
value=="object"&&entry.value?JSON.stringify(entry.value):String(entry.value??"");return entry.secret&&(step.secrets.push(value),step.redactor.add(value)),[entry.secret?"--secret":"--plaintext",`${key}\
=${value}`]})}export{prepareStack};
