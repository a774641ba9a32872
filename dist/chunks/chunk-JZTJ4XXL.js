import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{fileAt}from"./chunk-XL3FMHDN.js";import{explainFailure}from"./chunk-54RHIGTB.js";import{CONFIG_PATH,DEFAULT_CONFIG}from"./chunk-A4ZVJ7IY.js";import{git}from"./chunk-LSP2YIO6.js";
import{InputError}from"./chunk-PSGZEDVK.js";import{readText}from"./chunk-XUKZQXOM.js";import{code}from"./chunk-544POMQ6.js";import{join}from"node:path";var NAME=code(CONFIG_PATH);async function loadConfig(step,subject,root){let proposed=readText(join(root,CONFIG_PATH));if(!subject.base)return{config:await parse(proposed),notices:[]};let settled;try{settled=
await baseText(step,root,subject.base)}catch(error){let why=explainFailure(error,"contents: read");return defaults(step,`${NAME} could not be read from the base branch, so the default settings apply. ${why}`)}
if(proposed?.replaceAll(`\r
`,`
`)===settled?.replaceAll(`\r
`,`
`))return{config:await parse(settled),notices:[]};await parse(proposed);try{let notices=proposed===void 0?[]:[`The changes to ${NAME} take effect once they are merged.`];return{config:await parse(settled),
notices}}catch(error){if(!(error instanceof InputError))throw error;return defaults(step,`The base branch's ${NAME} is invalid, so the default settings apply.`)}}function defaults(step,notice){return step.
log.warn(notice),{config:DEFAULT_CONFIG,notices:[notice]}}async function baseText(step,root,base){let entry=git(root,"ls-tree",base,"--",CONFIG_PATH);if(entry!=="")return(entry&&git(root,"cat-file","b\
lob",`${base}:${CONFIG_PATH}`))??fileAt(step.github,base,CONFIG_PATH)}async function parse(text){if(text===void 0)return DEFAULT_CONFIG;let[{parseConfig},{RULES}]=await Promise.all([import("./parse-U3CS6QOE.js"),
import("./catalog.generated-R42IAL4B.js")]);return parseConfig(text,RULES.map(rule=>rule.id))}export{loadConfig};
