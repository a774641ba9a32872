import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MAX_CONFIG_LENGTH,configSchema,customId,didYouMean,problemsOf,quoted}from"./chunk-4ZQMBHCY.js";import{safeParse}from"./chunk-D2AJS4L7.js";import{CONFIG_PATH}from"./chunk-A4ZVJ7IY.js";
import"./chunk-XMXSJIGE.js";import{InputError}from"./chunk-PSGZEDVK.js";import{readYaml}from"./chunk-SUXIH3MB.js";import"./chunk-TDENLUWD.js";import"./chunk-PBUBLRJF.js";
import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";import{posix}from"node:path";var MAX_SHOWN_PROBLEMS=10,RESERVED_MATRIX_KEYS=["work-dir","stack-name"];async function parseConfig(text,ruleIds,path=CONFIG_PATH){if(text.length>MAX_CONFIG_LENGTH)throw new InputError(`${path}:1: It \
is larger than ${MAX_CONFIG_LENGTH/1024} KB.`);let yaml=readYaml(text);if(!yaml.ok)throw new InputError(`${path}:${yaml.line}: It cannot be read as YAML: ${yaml.problem}.`);let[document,second]=yaml.value.
filter(({value})=>value!==null);if(second)throw refusal(path,second,[{path:[],text:"A second YAML document starts here. Remove the `---` above."}]);let parsed=safeParse(configSchema,document?.value??{});
if(!parsed.success)throw refusal(path,document,problemsOf(parsed.issues));let settings=parsed.output,{rules,problems}=await customRules(settings),known=[...ruleIds,...(settings.rules??[]).map(({id})=>customId(
id))];if(problems.push(...unknownRules(settings,known),...stackProblems(settings)),problems.length>0)throw refusal(path,document,problems);return withDefaults(settings,rules)}function refusal(file,document,problems){
let lineOf=path=>document?.lineOf(path)??(path.length>0?lineOf(path.slice(0,-1)):1),lines=problems.slice(0,MAX_SHOWN_PROBLEMS).map(({path,text})=>({line:lineOf(path),text})).sort((a,b)=>a.line-b.line);
return new InputError(lines.map(({line,text})=>`${file}:${line}: ${text}`).join(`
`))}async function customRules(settings){let rules=[],problems=[];for(let[index,entry]of(settings.rules??[]).entries()){let{compileRule}=await import("./custom-rule-NT5TGHS7.js"),rule=compileRule(entry);
Array.isArray(rule)?problems.push(...rule.map(({path,text})=>({path:["rules",index,...path],text}))):rules.some(({id})=>id===rule.id)?problems.push({path:["rules",index,"id"],text:`An earlier rule is \
also named ${quoted(rule.id)}.`}):rules.push(rule)}return{rules,problems}}function unknownRules({ignore,severity},known){return[...(ignore??[]).map(({rule},index)=>({id:rule,path:["ignore",index,"rule"]})),
...Object.keys(severity??{}).map(id=>({id,path:["severity",id]}))].filter(({id})=>!known.includes(id)).map(({id,path})=>{let[namesake,another]=known.filter(candidate=>posix.basename(candidate)===posix.
basename(id)),hint=namesake&&!another?`Did you mean ${quoted(namesake)}?`:didYouMean(id,known);return{path,text:`There is no rule ${quoted(id)}. ${hint??"`preview-doctor rules` lists them."}`}})}function stackProblems({
discover}){return(discover?.stacks??[]).flatMap(({directory,matrix},index)=>{let path=["discover","stacks",index],problems=RESERVED_MATRIX_KEYS.filter(key=>key in(matrix??{})).map(key=>({path:[...path,
"matrix",key],text:`${quoted(key)} is set from \`directory\` and \`stack\`, and cannot be overridden.`}));return/^\.\.(?:\/|$)/.test(fromRoot(directory))&&problems.push({path:[...path,"directory"],text:"\
`directory` starts at the repository's root, and cannot leave it."}),problems})}function fromRoot(path){return posix.join(".",path,".")}function withDefaults({ignore,severity,discover,verify},rules){let globs=patterns=>(patterns??
[]).map(fromRoot);return{ignore:(ignore??[]).map(({rule,subject,stack,reason})=>({rule,subject:subject?.toString(),stack:stack?.toString(),reason:reason.trim()})),severity:severity??{},rules,discover:{
include:globs(discover?.include),exclude:globs(discover?.exclude),watch:globs(discover?.watch),stacks:(discover?.stacks??[]).map(({directory,stack,watch,matrix})=>({directory:fromRoot(directory.replaceAll(
"\\","/")),stack:String(stack),watch:globs(watch),matrix:matrix??{}}))},verify:{exclude:globs(verify?.exclude)}}}export{parseConfig};
