import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{applyDiff,blobHash,patchId,revertDiff,unifiedDiff}from"./chunk-2IXKHUCD.js";import"./chunk-UG5IRNSB.js";import{splitDiff}from"./chunk-2IVUE3CX.js";import"./chunk-YKILDOJM.js";export{applyDiff,blobHash,patchId,revertDiff,splitDiff,unifiedDiff};
