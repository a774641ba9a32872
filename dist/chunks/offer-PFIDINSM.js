import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{benchFor,offerUnproved,withOffer}from"./chunk-SESB5S37.js";import"./chunk-2IXKHUCD.js";import"./chunk-UG5IRNSB.js";import"./chunk-F2AMSPGA.js";import"./chunk-VPYH7EPU.js";
import"./chunk-LSP2YIO6.js";import"./chunk-PSGZEDVK.js";import"./chunk-2IVUE3CX.js";import"./chunk-SUXIH3MB.js";import"./chunk-CH3XHP46.js";import"./chunk-WYBTYDVY.js";
import"./chunk-2TC6IOLK.js";import"./chunk-THWR5XHU.js";import"./chunk-ASJDLT7V.js";import"./chunk-ZHKDTKF6.js";import"./chunk-TDENLUWD.js";import"./chunk-MN3M7B5L.js";
import"./chunk-XUKZQXOM.js";import"./chunk-SO35GJ6Q.js";import"./chunk-UGQA5FHE.js";import"./chunk-PBUBLRJF.js";import"./chunk-544POMQ6.js";import"./chunk-GAO2ZHCC.js";
import"./chunk-YKILDOJM.js";export{benchFor,offerUnproved,withOffer};
