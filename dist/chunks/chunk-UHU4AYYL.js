"use strict";
var P=Object.defineProperty;var R=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var T=Object.prototype.hasOwnProperty;var E=(t,e)=>{for(var a in e)P(t,a,{get:e[a],enumerable:!0})},F=(t,e,a,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of S(e))!T.call(t,r)&&r!==a&&P(t,r,{get:()=>e[r],enumerable:!(n=R(e,
r))||n.enumerable});return t};var A=t=>F(P({},"__esModule",{value:!0}),t);var U={};E(U,{a:()=>j,b:()=>w,c:()=>G});module.exports=A(U);var d=require("./chunk-7H6XLSJA.js"),C=require("./chunk-Y2IHBWMI.js"),k=require("./chunk-TPNR2UKZ.js"),g=require("./chunk-WDXH5EX5.js"),h=require("./chunk-EBWTCJLU.js"),
v=require("./chunk-IU6X2LIB.js"),b=require("./chunk-Q4ASBJT7.js"),x=require("node:path");function j(t,e){let a=(0,g.b)((0,C.a)(t),"dependencies");return Object.values((0,g.a)(a)?a:{}).filter(g.a).flatMap(
n=>Object.keys(n).flatMap(r=>{let o=e(r)&&(0,g.c)(n,r,"resolved");return o?{name:r,version:o,start:t.indexOf('"resolved"',t.indexOf(`"${r}": {`))}:[]}))}function V(t,e){let a=o=>(0,k.b)(t,x.posix.dirname(
e),o),n=new Set([a("Directory.Build.targets"),e,a("Directory.Packages.props"),a("Directory.Build.props")]),r=[];for(let o of n)if(o)for(let s of(0,d.b)(t.read(o)??"")){r.push({path:o,element:s});let l=s.
name==="Import"&&s.attributes.get("Project")?.text;l&&n.add((0,k.c)(o,l.replace("$(MSBuildThisFileDirectory)","")))}return r}function u(t,e){return t?.toLowerCase()===e.toLowerCase()}function $({attributes:t,
children:e},a){let[,n]=[...t].find(([r])=>u(r,a))??[];return n??e.find(r=>u(r.name,a))?.content}function I(t,{text:e,start:a,end:n}){return{range:e,path:t,start:a,end:n}}function M(t,e){let a=t.filter(
({element:n})=>n.parent?.name==="PropertyGroup"&&u(n.name,e));return a.filter(({path:n})=>n===a[0]?.path).reverse().flatMap(({path:n,element:r})=>r.content?[I(n,r.content)]:[])}function D(t,e){return u(
M(t,e)[0]?.range,"true")}function w(t,e){let a=V(t,e),n=i=>a.filter(({element:f})=>u(f.name,i)).flatMap(({path:f,element:c})=>{let m=(c.attributes.get("Include")??c.attributes.get("Update"))?.text,y=$(
c,"VersionOverride")??$(c,"Version");if(!m)return[];let L=`${(0,b.b)(f)} gives ${(0,b.b)(m)} no version`;return y?[{name:m,...(0,d.a)(I(f,y),B=>M(a,B))}]:[{name:m,range:"",path:f,start:c.start,end:c.start,
fixed:L}]}),r=n("PackageReference"),o=n("PackageVersion"),s=i=>f=>u(i.name,f.name),l=r.filter(({range:i})=>i!==""),p=D(a,"CentralPackageTransitivePinningEnabled")||!e.endsWith("proj")?o.filter(i=>!r.some(
s(i))):[];return[...r.flatMap(i=>i.range?[i]:l.some(s(i))?[]:[o.find(s(i))??i]),...p.map(i=>({...i,limitOnly:!0}))]}function G(t,e,a,n){let r=V(t,e),o=D(r,"ManagePackageVersionsCentrally"),s=r.filter(
({element:m})=>u(m.name,"PackageVersion")),l=O(t,e,"PackageReference",`Include="${a}"${o?"":` Version="${n}"`}`);if(!o||!l.ok)return l;let p=s.find(({element:m})=>u(m.attributes.get("Include")?.text,a)),
i=p&&$(p.element,"Version");if(p&&i){let m=(0,v.a)(t.read(p.path)??"",[{...i,text:n}]);return(0,h.d)([...l.value,{path:p.path,text:m}])}let f=(0,k.b)(t,x.posix.dirname(e),"Directory.Packages.props")??
"Directory.Packages.props",c=O(t,f,"PackageVersion",`Include="${a}" Version="${n}"`);return c.ok?(0,h.d)([...l.value,...c.value]):c}function O(t,e,a,n){let r=t.read(e)??"",o=(0,d.b)(r),s=`<${a} ${n} /\
>`,l=o.findLast(({name:f,parent:c})=>u(f,a)&&!c?.attributes.has("Condition")),p=o[0]?.children.at(-1),i=l?(0,d.d)(r,l,[s]):p&&(0,d.d)(r,p,["<ItemGroup>",`	${s}`,"</ItemGroup>"]);return i?(0,h.d)([{path:e,
text:(0,v.a)(r,[i])}]):(0,h.e)(`${(0,b.b)(e)} has no place for a package`)}
