import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var STACK_TYPE="pulumi:pulumi:Stack";function parseUrn(urn){if(!urn.startsWith("urn:pulumi:"))return;let[stack="",project="",qualifiedType,...name]=urn.slice(11).split("::");if(qualifiedType===void 0||
name.length===0)return;let parentTypes=qualifiedType.split("$");return{urn,stack,project,type:parentTypes.pop()??"",parentTypes,name:name.join("::")}}function providerUrn(reference){return reference.slice(
0,reference.lastIndexOf("::"))}function packageOf(type){return isProvider(type)?type.slice(17):type.split(":")[0]??""}function isProvider(type){return type.startsWith("pulumi:providers:")}function kindOf(type){
return type.slice(type.lastIndexOf(":")+1)}function defaultProviderVersion(name){return/^default_(\d+)_(\d+)_(\d+)/.exec(name)?.slice(1).join(".")}export{STACK_TYPE,parseUrn,providerUrn,packageOf,isProvider,kindOf,defaultProviderVersion};
