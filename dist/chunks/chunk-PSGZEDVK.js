import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var InputError=class extends Error{};function messageOf(error){return error instanceof Error?error.message:String(error)}export{InputError,messageOf};
