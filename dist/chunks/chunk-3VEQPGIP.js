import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{array,boolean,getDotPath,integer,literal,minValue,nullable,number,object,optional,picklist,pipe,record,regex,safeParse,string}from"./chunk-D2AJS4L7.js";import{FAIL_ON}from"./chunk-3GKZIAIK.js";
import{InputError,messageOf}from"./chunk-PSGZEDVK.js";import{withoutBom}from"./chunk-GAO2ZHCC.js";var text=string(),optionalText=nullable(text),count=pipe(number(),integer(),minValue(0)),hash=pipe(text,regex(/^[0-9a-f]{7,64}$/)),location=nullable(object({path:text,line:count})),advice=object({text,
code:optional(text),language:optional(text)}),versionCell=nullable(object({version:text,source:text})),finding=object({rule:text,headline:text,cause:text,severity:picklist(["error","warning","note"]),
location,subjects:array(text),steps:array(advice),otherFixes:array(advice),facts:array(text),excerpt:optionalText,outlook:optionalText,showVersions:boolean(),links:array(text),fingerprints:array(hash),
waiver:nullable(object({kind:picklist(["ignored","accepted"]),reason:text}))}),patch=object({id:hash,diff:text,fixes:array(count),titles:array(text),safety:picklist(["safe","review"]),verification:picklist(
["passes","progresses","inconclusive","not-run"]),detail:text,files:array(object({path:text,before:nullable(hash),after:hash,lockfile:boolean()})),commands:array(text)}),reportSchema=object({schema:literal(
1),project:optionalText,directory:optionalText,stack:optionalText,commit:nullable(hash),conclusion:picklist(["success","failure"]),command:optionalText,outcome:picklist(["passed","failed","timed-out",
"cancelled"]),failOn:picklist(FAIL_ON),changes:record(text,count),findings:array(finding),unexplained:array(object({message:text,location})),patch:nullable(patch),plan:nullable(object({entries:array(object(
{op:text,type:text,name:text,why:optionalText})),omitted:count,complete:boolean()})),unchecked:optionalText,versions:array(object({name:text,declared:versionCell,locked:versionCell,installed:versionCell,
note:optionalText})),notices:array(text)});function parseReport(json){let value;try{value=JSON.parse(withoutBom(json))}catch(error){throw new InputError(`The report is not JSON: ${messageOf(error)}`)}
let result=safeParse(reportSchema,value,{abortEarly:!0});if(result.success)return result.output;let[issue]=result.issues;throw new InputError(`The report is not valid at ${getDotPath(issue)??"its top \
level"}: expected ${issue.expected}.`)}export{parseReport};
