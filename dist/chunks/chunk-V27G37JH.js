"use strict";
var y=Object.defineProperty;var M=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var S=Object.prototype.hasOwnProperty;var W=(r,t)=>{for(var n in t)y(r,n,{get:t[n],enumerable:!0})},Z=(r,t,n,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let e of N(t))!S.call(r,e)&&e!==n&&y(r,e,{get:()=>t[e],enumerable:!(i=M(t,
e))||i.enumerable});return r};var D=r=>Z(y({},"__esModule",{value:!0}),r);var B={};W(B,{a:()=>$,b:()=>b,c:()=>k,d:()=>A,e:()=>O,f:()=>E,g:()=>z});module.exports=D(B);var j=require("./chunk-NCCBETCR.js"),f=require("./chunk-FGYDP45E.js"),w=require("./chunk-MHL4VLOB.js"),q=require("./chunk-TPNR2UKZ.js"),
m=require("./chunk-EBWTCJLU.js"),x=require("./chunk-RJQRD64G.js"),c=require("./chunk-K2LY3VMZ.js"),F=/^(\s*)([A-Za-z\d][\w.-]{0,200})(\s{0,99}\[[^\]]{0,999}\])?(?=[\s<>=!~(@;]|$)/;function $(r,t,n){let[
i,,e]=F.exec(r)??[];if(!i||!e||/\.(?:whl|zip|tar\.gz)$/.test(e))return;let a=r.slice(i.length).split(/;|\s--/,1)[0]??"",o=a.trim().replace(/^\((.*)\)$/s,"$1").trim(),l=n+i.length+(o?a.indexOf(o):0);return{
name:e,range:o,path:t,start:l,end:l+o.length}}function b(r,t){let n={requirements:[],options:[]},i=new Map([[t,!1]]);for(let[e,a]of i)for(let{text:o,start:l}of H(r.read(e)??"")){let u=$(o,e,l);if(u){n.
requirements.push({...u,limitOnly:a,hashes:I(o,l),lineEnd:l+o.length});continue}let[,p="",d=""]=/^(--[\w-]+|-\w)?[\s=]*["']?([^"']*)/.exec(o.trim())??[],s=p==="-c"||p==="--constraint";!s&&p!=="-r"&&p!==
"--requirement"?n.options.push([p,d]):i.has((0,q.c)(e,d))||i.set((0,q.c)(e,d),s)}return n.requirements.sort((e,a)=>Number(e.limitOnly)-Number(a.limitOnly)),n}function H(r){let t=[],n="",i=0;for(let e of[
...(0,c.f)(r),""]){let a=/\\\r?\n$/.exec(e);if(a&&!e.trimStart().startsWith("#")){n+=e.slice(0,a.index).padEnd(e.length);continue}n+=e;let o=n.split(/(?:^|\s)#/,1)[0]?.trimEnd();o&&t.push({text:o,start:i}),
[i,n]=[i+n.length,""]}return t}function I(r,t){let n=[...r.matchAll(/--hash[= ]\w{1,9}:\w+/g)],[i,e]=[n[0],n.at(-1)];return i&&e&&{start:t+i.index,end:t+e.index+e[0].length}}function k(r,t,n,i){let e=r.
read(t)??"";return(0,m.d)([{path:t,text:(0,c.a)(e,[(0,f.a)(e,e.length,n+i)])}])}var L=/^(?:project\/dependencies|project\/optional-dependencies\/[^/]+|dependency-groups\/[^/]+|tool\/uv\/(dev|constraint|override)-dependencies)$/,
R=/^tool\/poetry\/(?:(?:group\/[^/]+\/|dev-)?dependencies)\/([^/]+)(?:\/(version|git|path|url))?$/,T=/^tool\/uv\/sources\/([^/]+)\/(?:git|path|url|workspace)$/;function A(r,t){let n=(0,j.a)(r.read(t)??
""),i=new Set(n.map(e=>(0,w.a)("pypi",T.exec(e.path.join("/"))?.[1]??"")));return n.filter(({kind:e})=>e==="string").flatMap(({path:e,text:a,start:o,end:l})=>{let[,u,p="version"]=R.exec(e.join("/"))??
[];if(u)return u==="python"?[]:[{name:u,range:p==="version"?a:`@ ${p}`,path:t,start:o,end:l}];let d=L.exec(e.join("/")),s=d&&$(a,t,o);if(!s)return[];let h=d[1]==="constraint"||d[1]==="override",v=i.has(
(0,w.a)("pypi",s.name))?`${(0,x.b)(t)} takes ${(0,x.b)(s.name)} from a source, not a registry`:void 0;return[{...s,limitOnly:h,fixed:v}]}).sort((e,a)=>+!!e.limitOnly-+!!a.limitOnly)}function O(r){return r.
find(({path:t,kind:n})=>n==="array"&&t.join("/")==="project/dependencies")}function E(r,t,n,i){let e=r.read(t)??"",a=(0,j.a)(e),o=O(a);if(o){let s=o.items[0]?.quote==="'"?"'":'"',h=o.items.map(g=>({start:g.
start-g.quote.length,end:g.end+g.quote.length})),v=(0,f.b)(e,o,h,h.length,s+n+i+s);return(0,m.d)([{path:t,text:(0,c.a)(e,v)}])}let l=a.findLast(({path:s})=>s.slice(0,-1).join("/")==="tool/poetry/depen\
dencies");if(!l)return(0,m.e)(`${(0,x.b)(t)} has no list of dependencies`);let{start:u,end:p}=a.find(s=>s.path.join("/")===l.path.join("/"))??l,d=`${(0,c.e)(e,u)}${n.includes(".")?`"${n}"`:n} = "${i}"`;
return(0,m.d)([{path:t,text:(0,c.a)(e,[(0,f.a)(e,p,d)])}])}function z(r,t){return[...r.matchAll(/\nname = "([\w.-]{1,200})"\r?\nversion = "([^"\n]{1,64})"/g)].filter(([,n=""])=>t(n)).map(({0:n,1:i="",
2:e="",index:a})=>({name:i,version:e,start:a+n.length}))}
