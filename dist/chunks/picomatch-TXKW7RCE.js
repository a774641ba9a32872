import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{require_picomatch}from"./chunk-SC6KTSQN.js";import"./chunk-YKILDOJM.js";export default require_picomatch();
