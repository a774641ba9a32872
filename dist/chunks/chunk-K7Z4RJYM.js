import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var MILLISECONDS={"":1e3,s:1e3,m:6e4,h:36e5},LONGEST_MS=2**31-1;function parseDuration(text){let[,amount,unit=""]=/^(\d{1,9}(?:\.\d{1,9})?) ?([smh]?)$/.exec(text.trim())??[],milliseconds=Number(amount)*
(MILLISECONDS[unit]??0);return milliseconds>0?Math.min(Math.ceil(milliseconds),LONGEST_MS):void 0}export{parseDuration};
