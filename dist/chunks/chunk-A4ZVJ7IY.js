import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var CONFIG_PATH=".github/preview-doctor.yml",DEFAULT_CONFIG={ignore:[],severity:{},rules:[],discover:{include:[],exclude:[],watch:[],stacks:[]},verify:{exclude:[]}};export{CONFIG_PATH,DEFAULT_CONFIG};
