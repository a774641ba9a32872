import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{headLines,hunksOf,isInOneHunk,suggestionsFor}from"./chunk-C4GXT2YZ.js";import"./chunk-UG5IRNSB.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";export{headLines,hunksOf,isInOneHunk,suggestionsFor};
