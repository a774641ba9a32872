import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var FAIL_ON=["error","warning","preview","never"];export{FAIL_ON};
