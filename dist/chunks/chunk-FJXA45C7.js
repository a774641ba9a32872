import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{readYaml,require_dist}from"./chunk-SUXIH3MB.js";import{__toESM}from"./chunk-YKILDOJM.js";var import_yaml=__toESM(require_dist(),1);function yamlValues(text){let walk=(node,path)=>{if((0,import_yaml.isMap)(node))return node.items.flatMap(({key,value})=>walk(value,[...path,String(key)]));if(!(0,import_yaml.isScalar)(node)||!node.range||
node.type?.startsWith("BLOCK"))return[];let quote=node.type==="PLAIN"?0:1,[start,end]=[node.range[0]+quote,node.range[1]-quote];return[{path,start,end,text:text.slice(start,end),quoted:quote===1}]};return readYaml(
text).ok?walk((0,import_yaml.parseDocument)(text,{uniqueKeys:!1}).contents,[]):[]}export{yamlValues};
