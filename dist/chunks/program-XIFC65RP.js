import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{editProgram,locateResource}from"./chunk-FSBRX6BX.js";import"./chunk-F2AMSPGA.js";import"./chunk-SYI3UMYR.js";import"./chunk-LMPGAZJJ.js";import"./chunk-SUXIH3MB.js";
import"./chunk-2TC6IOLK.js";import"./chunk-TDENLUWD.js";import"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";export{editProgram,locateResource};
