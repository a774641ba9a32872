import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var NO_FILES={paths:()=>[],read:()=>{}};function withFiles(changed,base=NO_FILES){let texts=new Map(changed.map(file=>[file.path,file.text]));return{paths:()=>[...new Set([...base.paths(),...texts.keys()])],
read:path=>texts.get(path)??base.read(path)}}function isUnder(directory,path){return directory==="."||path===directory||path.startsWith(`${directory}/`)}function isLockfile(path){return/(?:^|\/)(?:(?:package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go\.sum|gradle\.lockfile|(?:yarn|bun|uv|poetry)\.lock)$/.
test(path)}export{withFiles,isUnder,isLockfile};
