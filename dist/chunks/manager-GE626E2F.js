"use strict";
var k=Object.defineProperty;var q=Object.getOwnPropertyDescriptor;var I=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var N=(e,a)=>{for(var o in a)k(e,o,{get:a[o],enumerable:!0})},P=(e,a,o,s)=>{if(a&&typeof a=="object"||typeof a=="function")for(let t of I(a))!L.call(e,t)&&t!==o&&k(e,t,{get:()=>a[t],enumerable:!(s=q(a,
t))||s.enumerable});return e};var T=e=>P(k({},"__esModule",{value:!0}),e);var D={};N(D,{jvmManager:()=>G});module.exports=T(D);var p=require("./chunk-IVXHD4UY.js"),K=require("./chunk-6U2FLGDF.js"),j=require("./chunk-DZLUVGGR.js"),O=require("./chunk-MHL4VLOB.js"),Q=require("./chunk-W3RFQHQI.js"),
X=require("./chunk-UTML4OFK.js"),R=require("./chunk-5ABTCP4N.js"),S=require("./chunk-3XDQARWA.js"),Y=require("./chunk-OYFJCCBG.js"),Z=require("./chunk-JM6YAKKL.js"),n=require("./chunk-TPNR2UKZ.js"),_=require("./chunk-3BNTMSOP.js"),
H=require("./chunk-5AUFU5PH.js"),v=require("./chunk-QVLDP7F6.js"),J=require("./chunk-XU2AL55Y.js"),ee=require("./chunk-JUEQFONV.js"),V=require("./chunk-VCY22XEG.js"),W=require("./chunk-WDXH5EX5.js"),f=require("./chunk-EBWTCJLU.js"),
ae=require("./chunk-IU6X2LIB.js"),te=require("./chunk-Q4ASBJT7.js"),re=require("./chunk-PHKIAKHS.js"),i=require("node:path");function G(e){let{files:a,env:o}=e,s=U(e),t=s??"pom.xml",r=t.endsWith(".xml"),
d=(0,n.c)(t,"gradle.lockfile"),x=(0,n.d)(e,t),u=m=>E(m,t),$=m=>(0,R.a)(d,(0,p.e)(a.read(d)??"",m)),b=(0,n.b)(a,i.posix.dirname(t),r?"mvnw":"gradlew"),w=b?`./${i.posix.relative(`/${i.posix.dirname(t)}`,
`/${b}`)}`.replace("./../","../"):r?"mvn":"gradle",y=r?"dependency:resolve":"dependencies";return{ecosystem:"maven",manifest:s,lockfiles:r?[]:[d],declarations:u,locked:$,async inspect(m){let g=r?z(e):
(0,i.join)(o.GRADLE_USER_HOME??(0,i.join)((0,n.e)(o),".gradle"),"caches/modules-2/files-2.1"),c=(0,n.h)(e,x,(0,_.a)(w,y)),h=(0,n.f)(e,g),l=[...$(m)].flatMap(([A,M])=>M.known?[{name:A,range:M.value}]:[]);
return{runtime:C(e),environment:s?(0,f.a)({manager:r?"maven":"gradle",name:h,exists:!0,reinstall:c},t):(0,f.b)("there is no pom.xml or Gradle build"),installed:B(e,g,r,[...l,...u(a).filter(({limitOnly:A})=>!A)],
m),unlisted:(0,f.b)(`it has not been fetched into ${h}`)}},newStyle:"pin",add:(m,g,c)=>(r?p.g:p.d)(m,t,g,c),async install({changed:m,signal:g}){let c=m.length>0&&a.read(d)!==void 0?["--update-locks",m.
join()]:[],h=r?["--batch-mode","--quiet"]:["--no-daemon","--console=plain",...c],l=await(0,S.b)(w,[y,...h],{cwd:x,env:o,signal:g});return l.ok?(0,f.d)(o):l}}}function U({files:e,project:a}){let o=r=>i.posix.
join(a.programDirectory,r),s=[".",...[...(e.read(o("settings.gradle"))??e.read(o("settings.gradle.kts"))??"").matchAll(/["']:?([\w:-]{1,200})["']/g)].map(([,r=""])=>r.replaceAll(":","/"))].flatMap(r=>p.a.
map(d=>`${r}/${d}`)),t=((0,W.c)(a.options,"use-executor")?.includes("gradle")?s:["pom.xml",...s]).map(o).filter(r=>e.read(r)!==void 0);return t.find(r=>E(e,r).some(({name:d})=>(0,O.c)("maven",d)))??t[0]}
function E(e,a){return a.endsWith(".xml")?(0,p.f)(e,a):(0,p.b)(e,a)}function z({env:e}){let a=(0,n.e)(e);return/<localRepository>([^<]{1,999})</.exec((0,v.a)((0,i.join)(a,".m2/settings.xml"))?.split("\
<!--",1)[0]??"")?.[1]?.trim().replace("${user.home}",a)??(0,i.join)(a,".m2/repository")}function B(e,a,o,s,t){let r=new Map,d=s.filter(({name:u})=>t(u)),x=new Set;for(let{name:u,range:$}of d){let b=!x.
has(u)&&$!==""&&(0,j.c)("maven",$);if(x.add(u),!b)continue;let[w="",y=""]=u.split(":"),m=(0,i.join)(a,o?w.replaceAll(".","/"):w,y),g=l=>!o||(0,v.b)((0,i.join)(m,l)).some(A=>A.endsWith(".jar")),c=(0,v.b)(
m).filter(l=>/^\d/.test(l)&&(0,j.d)(b,l)&&g(l)).sort(J.a).at(-1);if(!c)continue;r.set(u,(0,f.a)(c,(0,n.f)(e,a)));let h=(0,V.a)([{path:"pom.xml",text:(0,v.a)((0,i.join)(m,c,`${y}-${c}.pom`))??""}]);d.push(
...(0,p.f)(h,"pom.xml").filter(l=>t(l.name)&&!l.limitOnly))}return r}function C(e){let{env:a,root:o}=e,s=(0,H.b)("java",a,o),t=a.JAVA_HOME||s&&(0,i.dirname)((0,i.dirname)((0,n.i)(s)));if(!t)return(0,f.b)(
"java is not on PATH");let r=/^JAVA_VERSION="(?:1\.)?([^"\n]{1,64})"/m.exec((0,v.a)((0,i.join)(t,"release"))??"")?.[1];return r?(0,f.a)({name:"Java",version:r},(0,n.f)(e,t)):(0,f.b)(`${(0,n.f)(e,t)} h\
as no release file`)}
