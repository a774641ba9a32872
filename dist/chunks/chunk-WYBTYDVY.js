import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{withoutBom}from"./chunk-GAO2ZHCC.js";function parseJson(text){try{return JSON.parse(withoutBom(text??""))}catch{return}}function damageIn(path,text){return text.includes("\0")?`${path} is saved as UTF-16; save it as UTF-8`:/^<{7} /m.test(
text)?`${path} has a merge conflict`:path.endsWith(".json")&&parseJson(text)===void 0?`${path} is not valid JSON`:void 0}export{parseJson,damageIn};
