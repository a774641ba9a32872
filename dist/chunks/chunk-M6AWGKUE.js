import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{known,unknown}from"./chunk-PBUBLRJF.js";import{list}from"./chunk-544POMQ6.js";function lockedVersions(path,entries,choose=all=>all){let locked=new Map;for(let[name,all]of groupByName(entries)){let chosen=choose(all),versions=[...new Set((chosen.length>0?chosen:all).map(({version})=>version))],
only=versions.length===1?versions[0]:void 0;locked.set(name,only?known(only,path):unknown(`${path} holds ${list(versions)}`))}return locked}function groupByName(entries){let groups=new Map;for(let entry of entries){
let group=groups.get(entry.name);group?group.push(entry):groups.set(entry.name,[entry])}return groups}export{lockedVersions,groupByName};
