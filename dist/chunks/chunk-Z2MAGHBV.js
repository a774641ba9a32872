import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{accessSync,constants,statSync}from"node:fs";import{delimiter,extname,resolve}from"node:path";function pathVariable(env){return Object.keys(env).find(name=>name.toUpperCase()==="PATH")??"PATH"}function findExecutable(command,env,cwd){
let directories=/[/\\]/.test(command)?[cwd]:(env[pathVariable(env)]??"").split(delimiter).filter(Boolean),extensions=process.platform==="win32"&&!/\.(?:exe|com|cmd|bat)$/i.test(command)?(env.PATHEXT??
".COM;.EXE;.BAT;.CMD").split(";"):[""];return directories.flatMap(directory=>extensions.map(extension=>resolve(cwd,directory,command+extension))).find(isExecutable)}function isExecutable(path){try{return accessSync(
path,constants.X_OK),statSync(path).isFile()}catch{return!1}}function windowsCommand(executable,args,env){if(![".cmd",".bat"].includes(extname(executable).toLowerCase()))return{file:executable,args,verbatim:!1};
let caret=text=>text.replace(/[()[\]%!^"`<>&|;, *?]/g,"^$&"),quoted=args.map(arg=>`"${arg.replace(/(?<!\\)(\\*)("|$)/g,(_,run,end)=>run+run+(end&&'\\"'))}"`),line=[caret(executable),...quoted.map(arg=>caret(
caret(arg)))].join(" ");return{file:env.ComSpec??"cmd.exe",args:["/d","/s","/c",`"${line}"`],verbatim:!0}}export{pathVariable,findExecutable,windowsCommand};
