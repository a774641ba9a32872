import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{lineBelow}from"./chunk-D72DFRAN.js";import{majorOf}from"./chunk-SO35GJ6Q.js";import{declined,done}from"./chunk-PBUBLRJF.js";import{code}from"./chunk-544POMQ6.js";import{
applyEdits,indentAt,linesOf}from"./chunk-GAO2ZHCC.js";function directivesOf(text){let directives=[],block,start=0;for(let line of linesOf(text)){let words=line.split("//",1)[0]?.match(/[()]|[^\s"()]+/g)??[];words[0]===")"?block=void 0:words[1]==="("?block=
words[2]===")"?void 0:words[0]:words.length>0&&directives.push({verb:block??words.shift()??"",words,line,start,inBlock:!!block}),start+=line.length}return directives}function goDeclarations(files,path){
let directives=directivesOf(files.read(path)??""),replacements=directives.filter(({verb})=>verb==="replace");return directives.filter(({verb,words})=>verb==="require"&&words.length===2).map(requirement=>{
let[name="",version]=requirement.words,replacement=replacements.find(({words:words2})=>words2[0]===name&&["=>",version].includes(words2[1])),sameModule=replacement?.words.at(-2)===name,{words,line,start}=replacement&&
sameModule?replacement:requirement,range=words.at(-1)??"",at=start+(line.split("//",1)[0]??"").lastIndexOf(range),fixed=replacement&&!sameModule?`${code(path)} replaces ${code(name)} with other code`:
void 0;return{name,range,path,start:at,end:at+range.length,fixed}})}function addToGoMod(files,path,name,version){let text=files.read(path)??"",required=directivesOf(text).filter(({verb,inBlock})=>verb===
"require"&&inBlock),before=required.findLast(({words,line})=>(words[0]??"")<name&&!line.includes("// indirect"))??required[0],edit=before?lineBelow(text,before.start,`${indentAt(text,before.start)}${name}\
 ${version}`):lineBelow(text,text.length,`require ${name} ${version}`);return done([{path,text:applyEdits(text,[edit])}])}function checkMajors(before,after,path){let old=new Set(goDeclarations(before,
path).map(({name,range})=>`${name} ${range}`)),wrong=goDeclarations(after,path).find(({name,range})=>{let major=Number(/[/.]v(\d+)$/.exec(name)?.[1]??1);return!old.has(`${name} ${range}`)&&Math.max(majorOf(
range),1)!==major});return wrong?declined(`${wrong.range} is another module than ${code(wrong.name)}, so the imports must change too`):done([])}export{directivesOf,goDeclarations,addToGoMod,checkMajors};
