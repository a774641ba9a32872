import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{nugetLockEntries,nugetManager}from"./chunk-YL4QOYDK.js";import"./chunk-WYBTYDVY.js";import"./chunk-AYU36RMZ.js";import"./chunk-M6AWGKUE.js";import"./chunk-TDENLUWD.js";
import"./chunk-X5EMGADV.js";import"./chunk-MN3M7B5L.js";import"./chunk-ZO6UHVKK.js";import"./chunk-GUWS6TBL.js";import"./chunk-Z2MAGHBV.js";import"./chunk-XUKZQXOM.js";
import"./chunk-SO35GJ6Q.js";import"./chunk-UGQA5FHE.js";import"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";import"./chunk-YKILDOJM.js";export{nugetLockEntries,nugetManager};
