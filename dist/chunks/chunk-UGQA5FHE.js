import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function quote(s){return s===""?"''":/[^\w@%\-+=:,./]/.test(s)?("'"+s.replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,""):s}function shell(...words){return words.map(quote).join(" ")}export{shell};
