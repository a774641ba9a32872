import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function isObject(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}function valueAt(value,...path){return path.reduce((inner,key)=>isObject(inner)?inner[key]:void 0,value)}function stringAt(value,...path){
let found=valueAt(value,...path);return typeof found=="string"?found:void 0}export{isObject,valueAt,stringAt};
