import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{pluginManager,pluginPins}from"./chunk-NIVKUMLP.js";import"./chunk-FJXA45C7.js";import"./chunk-SUXIH3MB.js";import"./chunk-TDENLUWD.js";import"./chunk-MN3M7B5L.js";
import"./chunk-Z2MAGHBV.js";import"./chunk-XUKZQXOM.js";import"./chunk-SO35GJ6Q.js";import"./chunk-UGQA5FHE.js";import"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";
import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";export{pluginManager,pluginPins};
