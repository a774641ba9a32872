import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{RULES}from"./chunk-ANKLH7TH.js";import"./chunk-Z5GHLNDC.js";import"./chunk-XMXSJIGE.js";import"./chunk-SYI3UMYR.js";import"./chunk-LMPGAZJJ.js";import"./chunk-SUXIH3MB.js";
import"./chunk-2TC6IOLK.js";import"./chunk-THWR5XHU.js";import"./chunk-ASJDLT7V.js";import"./chunk-ZHKDTKF6.js";import"./chunk-TDENLUWD.js";import"./chunk-SO35GJ6Q.js";
import"./chunk-UGQA5FHE.js";import"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";export{RULES};
