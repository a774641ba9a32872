import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{existsSync,mkdtempSync,readdirSync,readFileSync,rmSync,statSync}from"node:fs";import{tmpdir}from"node:os";import{dirname,isAbsolute,join,relative,sep}from"node:path";var MAX_FILE_BYTES=64*1024*
1024;function readText(path){try{let stats=statSync(path);return stats.isFile()&&stats.size<=MAX_FILE_BYTES?readFileSync(path,"utf8"):void 0}catch{return}}function namesIn(directory){try{return readdirSync(
directory)}catch{return[]}}function ancestors(directory,top){let parent=dirname(directory);return directory===top||parent===directory?[directory]:[directory,...ancestors(parent,top)]}function findUp(names,directory,top){
return ancestors(directory,top).flatMap(candidate=>names.map(name=>join(candidate,name))).find(path=>existsSync(path))}function relativePath(root,path){return relative(root,path).split(sep).join("/")||
"."}function isInside(root,path){let route=relative(root,path);return route!==".."&&!route.startsWith(`..${sep}`)&&!isAbsolute(route)}async function withPrivateFolder(work){let folder=mkdtempSync(join(
tmpdir(),"preview-doctor-"));try{return await work(folder)}finally{rmSync(folder,{recursive:!0,force:!0,maxRetries:3})}}export{readText,namesIn,ancestors,findUp,relativePath,isInside,withPrivateFolder};
