import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function known(value,source){return{known:!0,value,source}}function unknown(reason){return{known:!1,reason}}function knownValue(fact){return fact?.known?fact.value:void 0}function done(value){return{ok:!0,
value}}function declined(reason){return{ok:!1,reason}}export{known,unknown,knownValue,done,declined};
