import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{declined,done}from"./chunk-PBUBLRJF.js";import{code}from"./chunk-544POMQ6.js";var MANAGERS={typescript:async workspace=>(await import("./manager-BMTP7UML.js")).nodeManager(workspace),python:async workspace=>(await import("./manager-A4MIYUKE.js")).pythonManager(workspace),
go:async workspace=>(await import("./manager-CP5D23FB.js")).goManager(workspace),csharp:async workspace=>(await import("./manager-QEFXCLDZ.js")).nugetManager(workspace),java:async workspace=>(await import("./manager-ZNQFYGJP.js")).
jvmManager(workspace),yaml:async workspace=>(await import("./plugins-YFDBUFB7.js")).pluginManager(workspace)};async function managerOf(workspace){let{language,runtime}=workspace.project;return language?
done(await MANAGERS[language](workspace)):declined(`the packages of the runtime ${code(runtime)} cannot be read`)}export{managerOf};
