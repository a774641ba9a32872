"use strict";const MODULE_URL=require("node:url").pathToFileURL(__filename).href;
var mn=Object.create;var ee=Object.defineProperty;var hn=Object.getOwnPropertyDescriptor;var gn=Object.getOwnPropertyNames;var $n=Object.getPrototypeOf,yn=Object.prototype.hasOwnProperty;var vn=(e,t)=>{for(var n in t)ee(e,n,{get:t[n],enumerable:!0})},nt=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of gn(t))!yn.call(e,i)&&i!==n&&ee(e,i,{get:()=>t[i],enumerable:!(r=
hn(t,i))||r.enumerable});return e};var _n=(e,t,n)=>(n=e!=null?mn($n(e)):{},nt(t||!e||!e.__esModule?ee(n,"default",{value:e,enumerable:!0}):n,e)),xn=e=>nt(ee({},"__esModule",{value:!0}),e);var vi={};vn(vi,{a:()=>$,b:()=>A,c:()=>de,d:()=>E,e:()=>X,f:()=>k,g:()=>dn,h:()=>fn});module.exports=xn(vi);var f=require("./chunk-Q5IAORIU.js"),fe=require("./chunk-DIY2K4G4.js"),b=require("./chunk-VLBP6QGH.js"),
rn=require("./chunk-JUEQFONV.js"),Z=require("./chunk-VCY22XEG.js"),an=require("./chunk-UXLCJUEU.js"),w=require("./chunk-WDXH5EX5.js"),W=require("./chunk-EBWTCJLU.js"),y=require("./chunk-IU6X2LIB.js"),
h=require("./chunk-Q4ASBJT7.js"),tt=require("node:path"),sn=require("node:path"),on=require("node:path"),ln=require("node:util"),un=require("node:path"),cn=require("node:path"),pn=require("node:url"),
he={parameters:["name","args","options"],name:0,options:2};function O(e,t,n){if(!t||!n||!/^argument(?:s|_list)$/.test(n.type))return;let r=n.children.map(i=>/splat|spread|variadic/.test(i.type)?{value:i.
children[0]??i,spread:!0}:i.type!=="argument"&&i.type!=="keyword_argument"?{value:i}:{value:i.children.at(-1)??i,keyword:i.get("name")?.text});return{node:e,callee:t,list:n,args:r}}function te(e){return e.
args.filter(({keyword:t,spread:n})=>t===void 0&&!n).map(({value:t})=>t)}function L(e,t,n){let r=t.parameters[n];return te(e)[n]??e.args.find(i=>r&&i.keyword===r)?.value}function z(e,t){let n=t.type===
"parenthesized_expression"?t.children[0]:e.inner(t);return n?z(e,n):t}function ne(e){return/^(?:undefined|null|none|nil|null_literal)$/.test(e.type)}function P(e){return e.toLowerCase().replace(/[-_@]/g,
"")}function U(e,t){return e.entries.findLast(n=>n.key!==void 0&&P(n.key)===P(t))}function rt({entries:e},t){return e.slice(t?e.indexOf(t):0).some(({key:n})=>n===void 0)}function ge(e,t,n){let r=L(t,n,
n.options);return e.optionsIn?.(t,n)??(r?[r]:[])}function $e({parent:e,field:t}){return e?.type==="variable_declarator"&&t==="name"&&e.tokens.some(({type:n})=>n==="=")?e.children.at(-1):void 0}function v(e){
return typeof e=="string"}function N(...e){let t=[];for(let n of e){let r=t.at(-1);v(n)&&v(r)?t[t.length-1]=r+n:n!==""&&t.push(n)}return t}function j(e){return e.every(v)?e.join(""):void 0}function D(e){
return N(...e.split("*").flatMap((t,n)=>n===0?[t]:[{},t]))}function it(e,t){let n=[],r=0,i=(s,a)=>a===0?0:a===e.length-1?t.length-s.length:t.indexOf(s,r);for(let[s,a]of e.entries()){if(!v(a)){n.push(r);
continue}let o=i(a,s);if(o<r||!t.startsWith(a,o))return;n.push(o),r=o+a.length}return e.length>0&&!v(e.at(-1))||r===t.length?[...n,t.length]:void 0}function T(e,t){return e.length===1&&v(e[0])?e[0]===
t:it(e,t)!==void 0}function wn(e,t){let n=i=>i>0&&new RegExp("^(?:\\d\\d|\\p{L}\\p{L})$","u").test(e.slice(i-1,i+1)),r=[];for(let i=t===""?-1:e.indexOf(t);i!==-1;i=e.indexOf(t,i+1))!n(i)&&!n(i+t.length)&&
r.push(i);return r.length===1?r[0]:void 0}function bn(e,t,n){let r=it(e,t),i=[...e.keys()].filter(l=>!v(e[l]));if(!r||e.some(l=>!v(l)&&l.code===void 0))return;let s=l=>{let u=l.map(([m,p])=>{let g=t.slice(
r[m],r[p]);return{at:wn(n,g)??-1,length:g.length,parts:e.slice(m,p)}}),c=[],d=0;for(let m of u.toSorted((p,g)=>p.at-g.at)){if(m.at<d)return;c.push(n.slice(d,m.at),...m.parts),d=m.at+m.length}return N(
...c,n.slice(d))},a=s([[i[0]??0,(i.at(-1)??0)+1]]),o=i.slice(1).every(l=>{let u=e[l-1];return v(u)&&!t.slice(r[l],r[l+1]).includes(u)});return a??(o?s(i.map(l=>[l,l+1])):void 0)}var at={n:`
`,r:"\r",t:"	","\n":"","\r\n":""},kn=/\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;function J(e){return e.replace(kn,(t,n,r,i,s="")=>{let a=n??r??i;return a?String.fromCodePoint(
Number.parseInt(a,16)):at[s]??s})}function re(e,t){return e.replace(/[\\"'`\p{Cc}\p{Bidi_Control}\u2028\u2029\uFEFF]/gu,n=>n==="\\"||n===t?`\\${n}`:"\"'`".includes(n)?n:`\\${["n","r","t"].find(r=>at[r]===
n)??`u${n.charCodeAt(0).toString(16).padStart(4,"0")}`}`)}function $(e,t='"'){return t+re(e,t)+t}function st(e){return e.replace(/[{}]/g,"$&$&")}function ye(e){return e.replace(/([{}])\1/g,"$1")}function ie(e,t,n,r=e.
tokens[0]?.end??0){let{text:i}=e,s=(l,u)=>n(i.slice(l-e.start,u-e.start)),a=[],o=r;for(let l of e.children.filter(({type:u})=>u===t)){let u=l.children.filter(({type:c})=>!c.endsWith("_brace"));a.push(
s(o,l.start),u.length===1&&!l.text.endsWith("=}")?u[0]:void 0),o=l.end}return[...a,s(o,e.tokens.at(-1)?.start??0)]}function ve(e,t){let n=0;return e.split(/(%(?:\(\w{1,80}\))?[-+#\d.[\]$ ]{0,12}[a-zA-Z%])/).
map((r,i)=>{if(i%2===0)return r;if(r==="%%")return"%";let s=t[n++];return/^%[sdv]$/.test(r)?s:void 0})}function ot(e,t){let n=0;return e.split(/(\{\{|\}\}|\{[^{}]{0,80}\})/).map((r,i)=>{if(i%2===0)return r;
if(r==="{{"||r==="}}")return r[0];let s=r.slice(1,-1),a=t[s===""||s.startsWith(":")?n++:Number(s)];return s.includes(":")?void 0:a})}function x(e){return e?.every(v)?e.join(""):void 0}function lt({code:e=""}){
return/^[\w$.]+$/.test(e.replaceAll("()",""))?e:`(${e})`}function ut(e){return e.filter(t=>!v(t))}var _e=[],xe=class{type;field;start;end;parent;tokens=_e;children=_e;#e;constructor(e,t,n){this.#e=e,this.
type=t.nodeType,this.field=t.currentFieldName??void 0,this.start=t.startIndex,this.end=t.endIndex,this.parent=n,n&&(n.tokens===_e&&([n.tokens,n.children]=[[],[]]),n.tokens.push(this),t.nodeIsNamed&&!this.
isComment&&n.children.push(this))}get text(){return this.#e.slice(this.start,this.end)}get isComment(){return this.type.endsWith("comment")||this.type==="line_continuation"}get(e){return this.tokens.find(
t=>t.field===e)}child(e){return this.children.find(t=>t.type===e)}contains(e){return this.start<=e.start&&e.end<=this.end}ancestors(){let e=[];for(let t=this.parent;t;t=t.parent)e.push(t);return e}descendants(e=[]){
e.push(this);for(let t of this.children)t.descendants(e);return e}};function On(e,t){let n=t.length<=2097152?e.parse(t):null;if(!n)return;let r=n.walk();try{let i=n.rootNode.hasError,s=new xe(t,r),[a,
o,l]=[s,0,i?1:0];for(;;){if(r.gotoFirstChild()){if(++o>1e3)return;a=new xe(t,r,a)}else{for(;!r.gotoNextSibling();){if(!r.gotoParent())return{root:s,errors:l};a=a.parent??s,o--}a=new xe(t,r,a.parent)}i&&
(a.type==="ERROR"||r.nodeIsMissing)&&l++}}finally{r.delete(),n.delete()}}function I(e){if(!e||e.end-e.start>500)return;let t=e.text.replace(/\s/g,"").replace(/^global::/,"").split("<")[0]??"";return/^[\p{L}\p{N}_$.]+$/u.
test(t)?t.split("."):void 0}function we(e){if(e.type==="string_literal")return[J(e.text.slice(1,-1))];if(e.type==="verbatim_string_literal")return[e.text.slice(2,-1).replaceAll('""','"')];if(e.type===
"interpolated_string_expression")return ie(e,"interpolation",i=>e.tokens[0]?.text.includes("@")?ye(i).replaceAll('""','"'):J(ye(i)),e.start+e.text.indexOf('"')+1);if(e.type!=="invocation_expression"||
!/^[Ss]tring\.Format$/.test(e.get("function")?.text??""))return;let[t,...n]=O(e,[],e.get("arguments"))?.args.map(({value:i})=>i)??[],r=t&&x(we(t));return r===void 0?void 0:ot(r,n)}function jn(e){return e.
descendants().filter(({type:t})=>t==="using_directive").map(t=>({local:t.get("name")?.text,path:I(t.children.at(-1))??[],node:t}))}function Mn(e){let[t=e,n=e]=e.children,r=t.type==="element_binding_ex\
pression"?t.children[0]?.children[0]??t:t;return{key:e.type==="assignment_expression"&&r===t?r.text:x(we(r)),value:n}}function ct(e){return e.type==="initializer_expression"?e:e.type.endsWith("creatio\
n_expression")?e.child("initializer_expression"):void 0}function Rn(e){let t=ct(e);return t&&{node:t,entries:t.children.map(Mn)}}var An={grammar:"c-sharp",files:/\.cs$/,functions:["method_declaration",
"constructor_declaration","local_function_statement","lambda_expression"],loops:["for_statement","foreach_statement","while_statement","do_statement","query_expression"],scopes:["block","declaration_l\
ist","for_statement","foreach_statement"],importsOf:jn,constructorOf(e){if(!e.type.endsWith("object_creation_expression"))return;let t=e.parent?.type==="variable_declarator"?e.parent.parent?.get("type"):
void 0;return O(e,I(e.get("type")??t),e.child("argument_list"))},registrationOf:e=>e.type==="constructor_initializer"?O(e,[],e.child("argument_list")):void 0,definitionOf:$e,inner:e=>e.type==="cast_ex\
pression"?e.get("value"):void 0,piecesOf:we,fieldsOf:Rn,listOf:e=>/^(?:collection|element_binding)_expression$/.test(e.type)?e:ct(e),signatureOf:()=>he},Pn=/^v\d{1,3}(?:(?:alpha|beta)\d{1,3})?$/,Sn=/^kubernetes:(?:(?:yaml|kustomize)[^:]*:|helm[^:]*:Chart$)/,
Nn=/^(?:awsx|eks|aws-apigateway|aws-iam|aws-static-website|synced-folder|kubernetes-[\w-]+)$/;function A(e){return Sn.test(e)}function de(e){return A(e)||!(0,b.e)(e)&&Nn.test((0,b.d)(e))}function E(e){
return(0,b.e)(e)?"Provider":(0,b.f)(e)}function be(e){return e.slice(0,-1).map(P)}function ke(e){return be(e).findLast(t=>Pn.test(t))??""}function X(e){let t=ke(e);return e.at(-1)==="Chart"?t==="v2"||
t==="v3":t===""}function pt(e){return be(e).some(t=>t.startsWith("pulumi"))}function Tn(e,t){if(!T(D(P(E(e))),P(t.at(-1)??"")))return!1;let n=be(t),r=u=>n.some(c=>T(D(u),c)),i=P((0,b.d)(e)),s=[i,`pulu\
mi${i}`,`pulumi${i}sdk`,`pulumiverse${i}`].some(r);if((0,b.e)(e))return s;let[a="",o=a.endsWith("*")?"*":""]=(e.split(":")[1]??"").split("/"),l=r(P(a.split(".")[0]??""));return i==="kubernetes"?l&&(s||
ke(t)!=="")&&T(D(o),ke(t)):s?l||a==="index":l&&!pt(t)}function dt({declaration:e}){if(e.signature.options!==-1)return;let t=(0,h.b)(e.call.callee.join("."));(0,f.a)(e.own?`the component ${t} has no pa\
rameter that it passes on as its resource options`:`it is not clear how this call of ${t} would take resource options`)}function ae(e,t){dt(e);let{call:n,signature:r}=e.declaration,{reader:i}=e.codebase,
s=L(n,r,r.options),a=({spread:o,value:l})=>!!o&&(!s||l.start<s.start&&s.field!=="value");if(n.args.some(a)&&(0,f.a)("the constructor's arguments are spread from a variable, which may hold its options"),
!s)e.append(n.list,t.pass(t.fresh(),r.options-te(n).length));else if(ne(s))e.replace(s,t.fresh());else{let o=i.fieldsOf(z(i,In(z(i,s))));(!o||!t.extend(o))&&e.wrap(s,`${t.merge()}(`,`, ${t.fresh()})`)}}
function In(e){let t=e.get("arguments"),n=t&&/merge(?:Options)?$/i.test(e.text.slice(0,t.start-e.start))?t.children.at(-1):void 0;return(n?.type==="argument"?n.children.at(-1):n)??e}function V(e,t,n,r,i){
let{reader:s}=e.codebase,a=U(t,n),o=a&&s.listOf(z(s,a.value));return rt(t,a)||a&&!o?!1:(o?e.append(o,r):i(),!0)}function Oe({declaration:e,source:t}){let{call:n,signature:r,own:i,type:s}=e,a=L(n,r,r.options);
return(a&&/^(?:new )?[\w.]{0,80}?((?:Custom|Component)ResourceOptions)/.exec(t.variables.follow(a).text))?.[1]??(i||de(s)?"ComponentResourceOptions":"CustomResourceOptions")}function je(e){return/^[A-Za-z_]\w*$/.
test(e)}function se(e,t,n=""){return/transform/i.test(e)?`${t.map(r=>`
	${r.replaceAll(`
`,`
	`)},`).join("")}
`:n+t.join(", ")+n}function Me(e){let t=(0,h.h)(e.slice(0,-1));return{name:`child${t}`,purpose:"Adds options to one child of a component.",sdkType:`Resource${t}`}}function Re(e){let t=e.join(".");return t===
"metadata"?"metadata":/^metadata\.(?:annotations|labels)$/.test(t)?"map":(0,f.a)(`the declaration has no ${(0,h.b)(t)} to add to`)}function Y({source:e},t){return e.imports.some(({local:n,path:r})=>!n&&
r.join()==="Pulumi")?t:`Pulumi.${t}`}function Ae(e,t){let n=j(t);return n!==void 0?$(n):`$"${t.map(r=>v(r)?st(re(r,'"')):`{${lt(r)}}`).join("")}"`}function Cn(e,t){return`new Pulumi.Alias { ${("urn"in
t?[`Urn = ${Ae(e,t.urn)}`]:[t.name&&`Name = ${Ae(e,t.name)}`,t.type&&`Type = ${$(t.type)}`,t.noParent&&"NoParent = true"]).filter(Boolean).join(", ")} }`}function Pe(e){return(e.startsWith("transform")?
"Resource":"")+(0,h.h)(e)}var Se={text:Ae,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject:()=>["Pulumi.Deployment.Instance.StackName","Pulumi.Deployment.Instance.ProjectName"],alias:Cn,
optionKey:Pe,list:(e,t,n)=>`{${se(t,n," ")}}`,addOption(e,t,n){let{parameters:r,options:i}=e.declaration.signature,s=Pe(t),a=`${s} = ${Se.list(e,t,n)}`;ae(e,{extend:o=>V(e,o,s,n,()=>e.append(o.node,[a])),
fresh:()=>`new${e.declaration.own?` ${Y(e,Oe(e))}`:"()"} { ${a} }`,merge:()=>`${Y(e,Oe(e))}.Merge`,pass(o,l){return[l>0||e.declaration.call.args.some(({keyword:u})=>u)?`${r[i]}: ${o}`:o]}})},addField(e,{
node:t},n,r,i){let s=t.children[0]?.type==="assignment_expression"?`[${$(n)}] = ${r}`:`{ ${$(n)}, ${r} }`;e.append(t,[i==="map"?s:`${(0,h.h)(n)} = ${r}`])},container:(e,t,n,r)=>Re(t)==="map"?`{ { ${$(
n)}, ${r} } }`:`new Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs { ${(0,h.h)(n)} = ${r} }`,stringify:(e,t)=>e.wrap(t,"Pulumi.Output.JsonSerialize(",")"),childTransform(e,t,{type:n,name:r,option:i,
items:s}){let a=t==="transforms",o=Y(e,"CustomResourceOptions"),l=a?`child.Type == ${$(n)} && child.Name == ${$(r)}`:`child.Resource.GetResourceType() == ${$(n)} && child.Resource.GetResourceName() ==\
 ${$(r)}`,u=`${o}.Merge(custom, new() { ${Pe(i)} = ${Se.list(e,i,s)} })`,c=Y(e,a?"ResourceTransformResult":"ResourceTransformationResult");return[`${a?"async (child, _)":"child"} => ${l} && child.Opti\
ons is ${o} custom`,`	? new ${c}(child.Args, ${u})`,"	: null"].join(`
`)},dropField:(e,t,n)=>t==="transformations"?`(manifest, _) => manifest.Remove(${$(n)})`:`async (child, _) => new ${Y(e,"ResourceTransformResult")}(child.Args.Remove(${$(n)}), child.Options)`};function B(e){
return e.type==="call_expression"?O(e,I(e.get("function")),e.get("arguments")):void 0}function Ne(e){if(e.type==="interpreted_string_literal")return ie(e,"",J);if(e.type==="raw_string_literal")return[
e.text.slice(1,-1)];let t=B(e),[n,...r]=t?.callee.at(-1)==="Sprintf"?t.list.children:[],i=n&&x(Ne(n));return i===void 0?void 0:ve(i,r)}function K(e){return e.get("path")?.text.slice(1,-1)??""}function Wn(e){
return e.children.filter(({type:t})=>t==="import_declaration").flatMap(t=>t.descendants()).filter(({type:t})=>t==="import_spec").flatMap(t=>{let n=K(t).replace(/\/sdk\/v\d+\//,"/sdk/").replace(/^github\.com\/[^/]+\//,
"").split("/"),r=t.get("name")?.text;return r?[{local:r==="."?void 0:r,path:n,node:t}]:n.slice(/^v\d/.test(n.at(-1)??"")?-2:-1).map(i=>({local:i,path:n,node:t}))})}function Fn(e){let t=e.type==="compo\
site_literal"?e.get("body"):void 0,n=t?.children.map(r=>{let[i,s]=r.type==="keyed_element"?r.children.map(({children:a})=>a[0]):[];return{key:i&&(x(Ne(i))??i.text),value:s??r}});return t&&n&&{node:t,entries:n}}
function Ln(e){let t=e.parent,n=t?.field==="left"&&t.parent?.type==="short_var_declaration";if(!t||!n&&!/^(?:const|var)_spec$/.test(t.type))return;let r=n?t.children:t.children.filter(({field:s})=>s===
"name"),i=(n?t.parent?.get("right"):t.get("value"))?.children;return i?.length===r.length?i[r.indexOf(e)]:void 0}var Te={grammar:"go",files:/\.go$/,functions:["function_declaration","method_declaratio\
n","func_literal"],loops:["for_statement"],scopes:["block","for_statement","if_statement"],importsOf:Wn,constructorOf(e){let t=B(e),n=t?.callee.at(-1)??"";return t&&{...t,callee:t.callee.with(-1,/^[Nn]ew[A-Z]/.
test(n)?n.slice(3):`${n}()`)}},registrationOf(e){let t=B(e);return t?.callee.at(-1)?.startsWith("RegisterComponentResource")?t:void 0},definitionOf:Ln,inner(e){if(e.type==="unary_expression"&&e.text.startsWith(
"&"))return e.get("operand");let t=B(e);return t?.callee.length===2&&/^(?:String|Int|Float64|Bool)(?:Ptr)?$/.test(t.callee[1]??"")&&t.args.length===1?t.args[0]?.value:void 0},piecesOf:Ne,fieldsOf:Fn,listOf:e=>e.
type==="composite_literal"?e.get("body"):void 0,signatureOf:()=>({parameters:["ctx","name","args","opts"],name:1,options:3}),optionsIn:(e,{options:t})=>t===-1?[]:e.args.slice(t).map(({value:n})=>n)},zn=/^github\.com\/pulumi\/pulumi\/sdk\/(?:v\d+\/)?go\/pulumi$/;
function ft(e){return!e.split("/")[0]?.includes(".")}function G(e,t,n){let{imports:r,text:i,variables:s}=e.source,a=r.findLast(({node:p,local:g})=>K(p)===t&&g!=="_");if(a)return a.local?`${a.local}.`:
"";let o=n??t.slice(t.lastIndexOf("/")+1);if(s.declares(o)||r.some(({local:p})=>p===o))return n&&(0,f.a)(`the file has a ${(0,h.b)(o)} of its own`),G(e,t,`${o}pkg`);let l=`${n?`${n} `:""}"${t}"`,u=r.map(
({node:p})=>p).filter(p=>p.parent?.type==="import_spec_list"&&(0,y.j)(i,p.start)),c=u.filter(p=>ft(K(p))===ft(t)),d=c.findLast(p=>K(p)<t),m=c[0]??u[0];return d?e.once(t,(0,y.e)(i,d.end),`
	${l}`):m?e.once(t,(0,y.d)(i,m.start),`	${l}
`):e.addImport(`import ${l}`,({type:p})=>p==="import_declaration"),`${o}.`}function _(e,t){let n=e.source.imports.map(({node:r})=>K(r)).find(r=>zn.test(r));return G(e,n??"github.com/pulumi/pulumi/sdk/\
v3/go/pulumi")+t}function mt(e,t,n){let r=e.source.imports.map(({node:i})=>/^github\.com\/pulumi\/pulumi-kubernetes\/sdk\/v\d+\/go\/kubernetes/.exec(K(i))?.[0]).find(Boolean);return G(e,`${r??(0,f.a)(
"the file does not import the Kubernetes SDK")}/${t}`,n)}function Ie(e,t){let n=ut(t).map(i=>i.code??"");if(n.every(i=>/\.(?:Stack|Project)\(\)$/.test(i)))return t.map(i=>v(i)?$(i):i.code).join("+")||
'""';let r=t.map(i=>v(i)?i.replaceAll("%","%%"):"%v").join("");return`${G(e,"fmt")}Sprintf(${$(r)}, ${n.join(", ")})`}function Ce(e,t){return typeof t=="string"?`${_(e,"String")}(${$(t)})`:typeof t=="\
boolean"?`${_(e,"Bool")}(${t})`:`${_(e,Number.isInteger(t)?"Int":"Float64")}(${t})`}function En(e,t){if("urn"in t)return`{URN: ${_(e,"URN")}(${Ie(e,t.urn)})}`;let{name:n,type:r,noParent:i}=t;return`{${[
n&&`Name: ${_(e,"String")}(${Ie(e,n)})`,r&&`Type: ${Ce(e,r)}`,i&&`NoParent: ${Ce(e,!0)}`].filter(Boolean).join(", ")}}`}function We(e,t,n){return`[]${{aliases:()=>_(e,"Alias"),ignoreChanges:()=>"strin\
g",transforms:()=>_(e,"ResourceTransform"),transformations:()=>_(e,"ResourceTransformation"),manifestTransformations:()=>`${mt(e,"yaml")}Transformation`}[t]()}{${se(t,n)}}`}function Un(e,t,n){dt(e);let{
call:r,signature:i}=e.declaration,s=r.args.at(-1),a=s?.spread?B(s.value):void 0,o=a?.callee.join()==="append"&&!a.args.at(-1)?.spread?a:void 0,l=(o?.list.children??ge(Te,r,i)).map(B).findLast(d=>d?.callee.
at(-1)===(0,h.h)(t))?.args[0]?.value,u=l&&Te.listOf(l),c=()=>`${_(e,(0,h.h)(t))}(${We(e,t,n)})`;u?e.append(u,n):s?.spread&&!o?e.wrap(s.value,"append(",`, ${c()})`):e.append((o??r).list,[c()])}function ht(e){
let[t,n]=[_(e,"ResourceTransformArgs"),_(e,"ResourceTransformResult")];return`func(_ ${G(e,"context")}Context, child *${t}) *${n} {`}function Dn(e,t){let{name:n,purpose:r,sdkType:i}=Me(t),s=tt.posix.dirname(
e.declaration.path),a=e.codebase.mentioning([`func ${n}(`],"all").find(({path:m})=>tt.posix.dirname(m)===s);if(a)return a.source.text.includes(`func ${n}(typ, name string`)?n:(0,f.a)(`the package has \
a ${(0,h.b)(n)} of its own`);let o=t==="transforms",[l,u]=[_(e,o?"ResourceOptions":"ResourceOption"),_(e,`${i}Result`)],c=o?["Aliases","IgnoreChanges"].map(m=>`child.Opts.${m} = append(child.Opts.${m}\
, extra.${m}...)`):[],d=[`// ${n} ${r.toLowerCase()}`,`func ${n}(typ, name string, extra ${l}) ${_(e,i)} {`,`	return ${o?ht(e):`func(child *${_(e,`${i}Args`)}) *${u} {`}`,"		if child.Type != typ || ch\
ild.Name != name {","			return nil","		}",...c.map(m=>`		${m}`),`		return &${u}{Props: child.Props, Opts: ${o?"child.Opts":"append(child.Opts, extra)"}}`,"	}","}"];return e.addAtEnd(n,d.join(`
`),s),n}function Jn(e){return/Map$|^map\[/.test(e.parent?.get("type")?.text??"")}var Bn={text:Ie,input:Ce,stackAndProject({declaration:{call:e,signature:t}}){let n=e.args[Math.max(t.parameters.indexOf(
"ctx"),0)]?.value.text;return[`${n}.Stack()`,`${n}.Project()`]},alias:En,optionKey:h.h,list:We,addOption:Un,addField:(e,{node:t},n,r)=>e.append(t,[`${Jn(t)?$(n):(0,h.h)(n)}: ${r}`]),container(e,t,n,r){
return Re(t)==="map"?`${_(e,"StringMap")}{${$(n)}: ${r}}`:`&${mt(e,"meta/v1","metav1")}ObjectMetaArgs{${(0,h.h)(n)}: ${r}}`},stringify:(e,t)=>e.wrap(t,`${_(e,"JSONMarshal")}(`,")"),childTransform(e,t,{
type:n,name:r,option:i,items:s}){let[a,o]=[(0,h.h)(i),We(e,i,s)],l=t==="transforms"?`${_(e,"ResourceOptions")}{${a}: ${o}}`:`${_(e,a)}(${o})`;return`${Dn(e,t)}(${$(n)}, ${$(r)}, ${l})`},dropField(e,t,n){
if(t==="transformations")return`func(manifest map[string]interface{}, _ ...${_(e,"ResourceOption")}) { delete(manifest, ${$(n)}) }`;let r=`&${_(e,"ResourceTransformResult")}{Props: child.Props, Opts: \
child.Opts}`;return`${ht(e)}
	delete(child.Props, ${$(n)})
	return ${r}
}`}};function oe(e,t){let n=e.type==="method_invocation"?e.get("arguments"):void 0;return n&&n.start-e.start<100&&t.test(e.text.slice(0,n.start-e.start))?n:void 0}function Fe(e){if(e.type==="string_li\
teral")return[e.text.startsWith('"""')?void 0:J(e.text.slice(1,-1))];let[t,...n]=oe(e,/^String\.format$/)?.children??[],r=t&&x(Fe(t));return r===void 0?void 0:ve(r,n)}function Kn(e){return e.children.
filter(({type:t})=>t==="import_declaration").map(t=>{let n=I(t.children[0])??[];return{local:t.child("asterisk")?void 0:n.at(-1),path:n,node:t}})}function qn(e){if(e.type!=="method_invocation"||e.get(
"name")?.text!=="build")return;let t=[];for(let n=e.get("object");n?.type==="method_invocation";n=n.get("object")){let[r,i=n]=[n.get("name")?.text,n.get("arguments")];if(r==="builder")return i.children.
length===0?{node:e,entries:t.reverse()}:void 0;t.push({key:r,value:i.children.length===1?i.children[0]??i:i})}}function Zn(e){let t=oe(e,/^(?:java\.util\.)?Map\.of$/);if(!t)return qn(e);let n=t.children.
filter((r,i)=>i%2===0);return{node:t,entries:n.map((r,i)=>({key:x(Fe(r)),value:t.children[2*i+1]??r}))}}function Vn(e){let t=({type:r,text:i})=>r==="string_literal"||/^(?:com\.pulumi\.core\.)?Alias\./.
test(i),n=e.type==="argument_list"?e:oe(e,/^(?:List\.of|Arrays\.asList)$/)??e.parent;return n?.type==="argument_list"&&n.children.some(t)?n:void 0}var Yn={grammar:"java",files:/\.java$/,functions:["me\
thod_declaration","constructor_declaration","lambda_expression"],loops:["for_statement","enhanced_for_statement","while_statement","do_statement"],scopes:["block","class_body","for_statement","enhance\
d_for_statement"],importsOf:Kn,constructorOf:e=>e.type==="object_creation_expression"?O(e,I(e.get("type")),e.get("arguments")):void 0,registrationOf:e=>e.type==="explicit_constructor_invocation"?O(e,[],
e.get("arguments")):void 0,definitionOf:$e,inner:e=>oe(e,/^Output\.of$/)?.children[0],piecesOf:Fe,fieldsOf:Zn,listOf:Vn,signatureOf:()=>he},gt=10;function le(e,t){let{imports:n,variables:r}=e.source,i=t.
slice(t.lastIndexOf(".")+1),s=n.find(({local:a})=>a===i);return s?s.path.join(".")===t?i:t:r.declares(i)||e.source.constructors.some(({callee:a})=>a[0]===i)?t:(e.addImport(`import ${t};`,({type:a})=>a===
"import_declaration"),i)}function Le(e,t){let n=t.map(r=>v(r)?$(r):lt(r));return(t.slice(0,2).some(v)?n:['""',...n]).join(" + ")}function Gn(e,t){let n=le(e,"com.pulumi.core.Alias");if("urn"in t)return`${n}\
.withUrn(${Le(e,t.urn)})`;if(t.noParent)return t.name||t.type?(0,f.a)("a Java alias cannot both drop the parent and change the name or type"):`${n}.noParent()`;let r=[t.name&&`.name(${Le(e,t.name)})`,
t.type&&`.type(${$(t.type)})`];return`${n}.builder()${r.filter(Boolean).join("")}.build()`}function $t(e,{node:t,entries:n},r,i){if(t.type==="argument_list"){n.length>=gt&&(0,f.a)(`\`Map.of\` takes no m\
ore than ${gt} entries`),e.append(t,[`${$(r)}, ${i}`]);return}let s=t.tokens.find(({type:a})=>a===".")?.start??t.end;e.insert(s,`.${r}(${i})${(0,y.j)(e.source.text,s)?`
`:""}`)}function yt(){return(0,f.a)("changing a component's children is not written for Java programs")}var Hn={text:Le,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject(){let e="com.pulu\
mi.deployment.Deployment.getInstance()";return[`${e}.getStackName()`,`${e}.getProjectName()`]},alias:Gn,optionKey:e=>e,list:(e,t,n)=>n.join(", "),addOption(e,t,n){let r=()=>le(e,`com.pulumi.resources.${Oe(
e)}`);ae(e,{extend:i=>V(e,i,t,n,()=>$t(e,i,t,n.join(", "))),fresh:()=>`${r()}.builder().${t}(${n.join(", ")}).build()`,merge:()=>`${r()}.merge`,pass:(i,s)=>[...Array(s).fill("null"),i]})},addField:$t,
container:(e,t,n,r)=>Re(t)==="map"?`${le(e,"java.util.Map")}.of(${$(n)}, ${r})`:`${le(e,"com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs")}.builder().${n}(${r}).build()`,stringify:()=>(0,f.a)("a J\
ava program has no JSON library that it can be assumed to compile with"),childTransform:yt,dropField:yt},vt={Chart:["release_name","config","opts"],ConfigFile:["name","file","opts","transformations","\
resource_prefix"],ConfigGroup:["name","files","yaml","opts","transformations","resource_prefix"],Directory:["name","directory","opts","transformations","resource_prefix"]},Qn=["resource_name","api_ver\
sion","kind","spec","metadata","opts"];function _t(e){return e.type==="call"?O(e,I(e.get("function")),e.get("arguments")):void 0}function H(e){if(e.type==="concatenated_string")return e.children.flatMap(
a=>H(a)??[void 0]);if(e.type==="string"){let a=e.tokens[0]?.text.toLowerCase()??"";return ie(e,"interpolation",o=>{let l=a.includes("f")?ye(o):o;return a.includes("r")?l:J(l)})}let[t,n]=e.children;if(!t||
!n)return;if(e.type==="binary_operator"&&e.get("operator")?.type==="%"){let a=x(H(t));return a===void 0?void 0:ve(a,n.type==="tuple"?n.children:[n])}let r=e.type==="call"&&t.get("attribute")?.text==="\
format"?t.get("object"):void 0,i=r&&x(H(r));if(i===void 0)return;let s=n.children.filter(({type:a})=>!/keyword|splat/.test(a));return ot(i,s)}function Xn(e){return e.descendants().flatMap(t=>{if(t.type!==
"import_statement"&&t.type!=="import_from_statement")return[];let n=t.get("module_name")?.text.split(".");return t.child("wildcard_import")?[{path:n??[],node:t}]:t.children.filter(({field:r})=>r==="na\
me").map(r=>{let[i,s]=[r.get("alias")?.text,(r.get("name")??r).text.split(".")];return{local:i??s[0],path:[...n??[],...i?s:s.slice(0,1)],node:t}})})}function er(e){if(e.type==="dictionary"){let n=e.children.
map(r=>({key:r.type==="pair"?x(H(r.get("key")??r)):void 0,value:r.get("value")??r}));return{node:e,entries:n}}let t=_t(e);if(!(!t||!/^(?:[A-Z]\w*(?:Args|Opts|Options)|dict)$/.test(t.callee.at(-1)??"")))
return{node:t.list,entries:t.args.map(({keyword:n,spread:r,value:i})=>({key:r?void 0:n??"",value:i}))}}function tr(e,t,n){let r=t.at(-1)??"";if(r.startsWith("CustomResource")&&t.includes("apiextension\
s")&&!r.includes("Definition"))return Qn;if(t.includes("pulumi_kubernetes")&&Object.hasOwn(vt,r)&&X(t))return vt[r]??[];let[,i,s]=te(e),a=u=>e.args.some(({keyword:c})=>c===u),o=i?[i,n(i)].map(({text:u})=>u.
split("(")[0]).join(" "):"",l=i&&(a("opts")||/args\b/i.test(o));return s||a("args")||l?["resource_name","args","opts"]:!i||ne(i)||/opt/i.test(o)?["resource_name","opts"]:["resource_name","args"]}var nr={
grammar:"python",files:/\.py$/,functions:["function_definition","lambda"],loops:["for_statement","while_statement","list_comprehension","dictionary_comprehension","set_comprehension","generator_expres\
sion"],scopes:["class_definition","list_comprehension","dictionary_comprehension","set_comprehension","generator_expression"],importsOf:Xn,constructorOf:_t,registrationOf(e){return e.type==="call"&&/^super\([^()]{0,200}\)\.__init__$/.
test(e.get("function")?.text??"")?O(e,[],e.get("arguments")):void 0},definitionOf:({parent:e,field:t})=>e?.type==="assignment"&&t==="left"?e.get("right"):void 0,inner:()=>{},piecesOf:H,fieldsOf:er,listOf:e=>e.
type==="list"?e:void 0,signatureOf(e,t,n){let r=tr(e,t,n);return{parameters:r,name:0,options:r.indexOf("opts")}}};function Q(e){return e.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function ze({
type:e}){return/import_(?:from_)?statement$/.test(e)}function xt(e,t,n){let{imports:r,root:i,variables:s}=e.source,a=r.filter(({node:c})=>c.parent===i&&c.start<e.declaration.start),o=c=>a.find(({path:d,
local:m})=>m&&d.join(".")===c)?.local,[l,u]=[o(`${t}.${n}`),o(t)];return l??u?l??`${u}.${n}`:(s.declares(t)&&(0,f.a)(`the file has a ${(0,h.b)(t)} of its own`),e.addImport(`import ${t}`,ze),`${t}.${n}`)}
function M(e,t){return xt(e,"pulumi",t)}function R(e,t){let{quote:n}=e,r=j(t);if(r!==void 0)return $(r,n);let i=ut(t).map(l=>l.code??""),s=i.every(l=>!/["'\\{}:!#=]/.test(l)),a=t.map(l=>v(l)?st(re(l,n)):
`{${s?l.code:""}}`),o=n+a.join("")+n;return s?`f${o}`:`${o}.format(${i.join(", ")})`}function rr(e,t){if("urn"in t)return R(e,t.urn);let{name:n,type:r,noParent:i}=t,s=[n&&`name=${R(e,n)}`,r&&`type_=${R(
e,[r])}`,i&&`parent=${M(e,"ROOT_STACK_RESOURCE")}`];return`${M(e,"Alias")}(${s.filter(Boolean).join(", ")})`}function ir(e,t){let{name:n,purpose:r,sdkType:i}=Me(t),s=Q(n),{root:a,text:o}=e.source;if(o.
includes(`def ${s}(type_`))return s;(o.includes(`def ${s}(`)||e.source.variables.declares(s))&&(0,f.a)(`the file has a ${(0,h.b)(s)} of its own`);let l=M(e,"ResourceOptions"),u=[`def ${s}(type_, name,\
 **extra):`,`	"""${r}"""`,"","	def transform(child):","		if (child.type_, child.name) != (type_, name):","			return None",`		opts = ${l}.merge(child.opts, ${l}(**extra))`,`		return ${M(e,`${i}Result`)}\
(child.props, opts)`,"","	return transform"],c=a.children.filter(m=>m.end<e.declaration.start),d=c.find((m,p)=>ze(m)&&!ze(c[p+1]??a));return d||(0,f.a)("the file has no imports for a helper function t\
o follow"),e.once(`~${s}`,(0,y.e)(o,d.end),`


${u.join(`
`)}
`),s}var wt={text:R,input:(e,t)=>typeof t=="string"?R(e,[t]):(0,h.h)(String(t)),stackAndProject:e=>[`${M(e,"get_stack")}()`,`${M(e,"get_project")}()`],alias:rr,optionKey:Q,list:(e,t,n)=>`[${se(t,n)}]`,
addOption(e,t,n){let{parameters:r,options:i}=e.declaration.signature,s=`${Q(t)}=${wt.list(e,t,n)}`;ae(e,{extend:a=>V(e,a,t,n,()=>e.append(a.node,[s])),fresh:()=>`${M(e,"ResourceOptions")}(${s})`,merge:()=>`${M(
e,"ResourceOptions")}.merge`,pass:a=>[`${r[i]}=${a}`]})},addField(e,{node:t},n,r,i){t.type==="dictionary"?e.append(t,[`${R(e,[n])}: ${r}`]):je(n)?e.append(t,[`${i==="map"?n:Q(n)}=${r}`]):(0,f.a)(`${(0,h.b)(
n)} cannot be passed as a keyword`)},container(e,t,n,r){return t.join()==="fetchOpts"&&(0,f.a)("the chart has no `fetch_opts` to add to"),`{${R(e,[n])}: ${r}}`},stringify:(e,t)=>e.wrap(t,`${M(e,"Outpu\
t")}.from_input(`,`).apply(${xt(e,"json","dumps")})`),childTransform:(e,t,{type:n,name:r,option:i,items:s})=>`${ir(e,t)}(${R(e,[n])}, ${R(e,[r])}, ${Q(i)}=[${s.join(", ")}])`,dropField(e,t,n){let r=R(
e,[n]);return t==="transformations"?`lambda manifest, opts: manifest.pop(${r}, None)`:`lambda child: ${M(e,"ResourceTransformResult")}({**child.props, ${r}: None}, child.opts)`}};function Ee(e){return e.
type==="string"||e.type==="template_string"?ie(e,"template_substitution",J):void 0}function bt(e){return e&&x(Ee(e))?.split("/")}function Ue(e){return e?.type==="await_expression"?Ue(e.children[0]):e?.
type==="member_expression"?Ue(e.get("object"))?.concat(e.get("property")?.text??""):e?.type==="call_expression"&&/^(?:require|import)$/.test(e.get("function")?.text??"")?bt(e.get("arguments")?.children[0]):
void 0}function ar(e){let t=e.children[0],n=bt(e.get("source")??t?.get("source"));return!n||!t?[]:t.descendants().flatMap(r=>{let i=[e,r].some(({tokens:a})=>a.some(({type:o})=>o==="type")),s=(a,...o)=>[
{local:a,path:i?[]:[...n,...o],node:e}];return r.type==="import_specifier"?s(r.children.at(-1)?.text??"",r.get("name")?.text??""):r.type==="identifier"&&r.parent?.type!=="import_specifier"?s(r.text):[]})}
function kt(e,t,n){return e?.type==="identifier"?[{local:e.text,path:t,node:n}]:(e?.children??[]).flatMap(r=>r.type==="pair_pattern"?kt(r.get("value"),[...t,r.get("key")?.text??""],n):[{local:r.text,path:[
...t,r.text],node:n}])}function sr(e){let t=[],n=new Map;for(let r of e.descendants()){let i=r.type==="import_statement"?ar(r):[];if(r.type==="variable_declarator"){let[s,...a]=I(r.get("value"))??[],o=Ue(
r.get("value"))??n.get(s)?.concat(a);o&&(i=kt(r.get("name"),o,r.parent??r))}for(let{local:s,path:a}of i)n.set(s,a);t.push(...i)}return t}function or(e){if(e.type==="shorthand_property_identifier")return{
key:e.text,value:e};let t=e.get("key")??e.get("name");return{key:t?.type==="computed_property_name"?void 0:t&&(x(Ee(t))??t.text),value:e.get("value")??e}}var lr={grammar:"typescript",files:/\.[cm]?[jt]s$/,
functions:["function_declaration","function_expression","arrow_function","method_definition","generator_function_declaration"],loops:["for_statement","for_in_statement","while_statement","do_statement"],
scopes:["statement_block","for_statement","for_in_statement"],importsOf:sr,constructorOf:e=>e.type==="new_expression"?O(e,I(e.get("constructor")),e.get("arguments")):void 0,registrationOf:e=>e.type===
"call_expression"&&e.get("function")?.type==="super"?O(e,[],e.get("arguments")):void 0,definitionOf:$e,inner(e){return e.type==="type_assertion"?e.children.at(-1):/^(?:as|satisfies|non_null)_expression$/.
test(e.type)?e.children[0]:void 0},piecesOf:Ee,fieldsOf:e=>e.type==="object"?{node:e,entries:e.children.map(or)}:void 0,listOf:e=>e.type==="array"?e:void 0,signatureOf:()=>he},De="@pulumi/pulumi";function Je({
declaration:e}){return e.path.endsWith("ts")}function C(e,t){let{imports:n,root:r,variables:i}=e.source,s=n.filter(({node:g})=>g.parent===r),a=g=>s.find(({path:F})=>F.join("/")===g)?.local,[o,l]=[a(`${De}\
/${t}`),a(De)];if(o??l)return o??`${l}.${t}`;let u=i.declares("pulumi")||n.some(({local:g})=>g==="pulumi")?"pulumiSdk":"pulumi",c=Je(e)||e.declaration.path.endsWith(".mjs")||r.child("import_statement"),
[d]=s,m=$(De,d?.node.text.includes("'")?"'":'"'),p=c?`import * as ${u} from ${m}`:`const ${u} = require(${m})`;return e.addImport(p+(d&&!d.node.text.endsWith(";")?"":";"),g=>g.type==="import_statement"||
s.some(({node:F})=>F===g)),`${u}.${t}`}function S(e,t){let n=j(t);return n!==void 0?$(n,e.quote):`\`${t.map(r=>v(r)?re(r,"`").replaceAll("${","\\${"):`\${${r.code}}`).join("")}\``}function Be(e,t,n){return`${je(
t)?t:S(e,[t])}: ${n}`}function ur(e,t){if("urn"in t)return S(e,t.urn);let{name:n,type:r,noParent:i}=t;return`{ ${[n&&`name: ${S(e,n)}`,r&&`type: ${S(e,[r])}`,i&&`parent: ${C(e,"rootStackResource")}`].
filter(Boolean).join(", ")} }`}function cr(e,t){let{name:n,purpose:r,sdkType:i}=Me(t);if(e.source.variables.declares(n)){if(e.source.text.includes(`function ${n}(type`))return n;(0,f.a)(`the file has \
a ${(0,h.b)(n)} of its own`)}let s=Je(e)?`(type: string, name: string, extra: ${C(e,"ResourceOptions")}): ${C(e,i)}`:"(type, name, extra)",a=[`/** ${r} */`,`function ${n}${s} {`,"	return (child) =>","\
		child.type === type && child.name === name",`			? { props: child.props, opts: ${C(e,"mergeOptions")}(child.opts, extra) }`,"			: undefined;","}"];return e.addAtEnd(n,a.join(`
`)),n}var Ot={text:S,input:(e,t)=>typeof t=="string"?S(e,[t]):String(t),stackAndProject:e=>[`${C(e,"getStack")}()`,`${C(e,"getProject")}()`],alias:ur,optionKey:e=>e,list:(e,t,n)=>`[${se(t,n)}]`,addOption(e,t,n){
let r=`${t}: ${Ot.list(e,t,n)}`;ae(e,{extend:i=>V(e,i,t,n,()=>e.append(i.node,[r])),fresh:()=>`{ ${r} }`,merge:()=>C(e,"mergeOptions"),pass:(i,s)=>[...Array(s).fill(e.declaration.own?"undefined":"{}"),
i]})},addField:(e,t,n,r)=>e.append(t.node,[Be(e,n,r)]),container:(e,t,n,r)=>`{ ${Be(e,n,r)} }`,stringify:(e,t)=>e.wrap(t,`${C(e,"output")}(`,").apply(JSON.stringify)"),childTransform:(e,t,{type:n,name:r,
option:i,items:s})=>`${cr(e,t)}(${S(e,[n])}, ${S(e,[r])}, { ${i}: [${s.join(", ")}] })`,dropField(e,t,n){if(t==="transforms")return`({ props, opts }) => ({ props: { ...props, ${Be(e,n,"undefined")} },\
 opts })`;let r=je(n)?`.${n}`:`[${S(e,[n])}]`;return`(manifest${Je(e)?": any":""}) => { delete manifest${r}; }`}},pr={typescript:{reader:lr,writer:Ot},python:{reader:nr,writer:wt},go:{reader:Te,writer:Bn},
csharp:{reader:An,writer:Se},java:{reader:Yn,writer:Hn}},Ke=3;function jt({path:e,text:t,start:n}){return{path:e,line:(0,y.c)(t,n)}}function k({type:e,name:t}){return t===void 0?(0,h.b)(E(e)):`${E(e)}\
 ${(0,h.b)(t)}`}function qe({name:e},t){return t===void 0?0:T(e,t)?j(e)===void 0?e.filter(v).join("").length:Number.POSITIVE_INFINITY:-1}function dr(e,{parents:t=[]}){let[n]=t;if(!n)return!0;let r=e.hasParent();
if(r==="no"||r==="maybe"&&A(n.type))return!1;let i=e.owner();return i!==void 0&&t.some(({type:s})=>s===i)?!A(n.type)||Mt(e):Mt(e)||i===void 0&&!A(n.type)}function Mt({name:e}){return j(e)!==void 0}function fr(e,t){
return e.strings().map(n=>{let r=on.posix.normalize(n).replace(/^(?:\.\.\/|\/)+|\/$/g,"");return T(D(`*/${r}/*`),`/${t}/`)?r.length:0}).reduce((n,r)=>Math.max(n,r),0)}function mr({path:e,text:t,start:n,
end:r},i){let s=i.findIndex(a=>a.path===e&&(0,y.c)(t,n)<=a.line&&a.line<=(0,y.c)(t,r));return s===-1?0:i.length-s}function hr(e,t){if(e.length<2)return e;let n=e.map(t),r=n.reduce((i,s)=>Math.max(i,s));
return e.filter((i,s)=>n[s]===r)}function gr(e,t){let{name:n,frames:r=[],mentions:i,parents:s=[]}=t,a=u=>e(t.type,u).filter(c=>qe(c,n)>=(c.typeUnsure?1:0)&&dr(c,t)),o=a("near"),l=r.length===0&&o.some(
u=>n===void 0||qe(u,n)>0);return[u=>mr(u,r),u=>qe(u,n),u=>i===void 0?0:fr(u,i),u=>Number(s.some(({type:c})=>c===u.owner()))].reduce(hr,l?o:a("all"))}function Rt(e,t){let{parents:n=[],frames:r,mentions:i}=t,
s=n.map((a,o)=>({...a,parents:n.slice(o+1),frames:r,mentions:i}));for(let a of[t,...s]){let[o,...l]=gr(e,a);if(!o)continue;if(l.length===0)return(0,W.d)({declaration:o,ancestor:a===t?void 0:a});let u=[
o,...l],c=u.slice(0,Ke).map(jt),d=u.length>Ke?[`${u.length-Ke} more places`]:[],m=[...c.map(({path:p,line:g})=>(0,h.b)(`${p}:${g}`)),...d];return(0,W.e)(`${k(a)} could be declared at ${(0,h.e)(m,m.length,
"or")}`)}return(0,W.e)(`no declaration of ${k(t)} was found in the program`)}function At(e){let t=e.split(":"),[n,r="",i=""]=t;if(t.length!==3)return e;let[s="",a]=r.split("/"),o=a?.toLowerCase()===i.
toLowerCase()?s:r;return o==="index"?`${n}:${i}`:`${n}:${o}:${i}`}function ue(e,t=[]){return typeof e=="string"?[[t,e]]:Array.isArray(e)?e.flatMap((n,r)=>ue(n,[...t,r])):(0,w.a)(e)?Object.entries(e).flatMap(
([n,r])=>ue(r,[...t,n])):[]}function $r(e,t){let n=["Main.yaml","Main.json","Pulumi.yaml"].map(l=>sn.posix.join(t.programDirectory,l)).find(l=>e.read(l)!==void 0)??t.file,r=e.read(n)??"",i=(0,an.j)(r),
[s]=i.ok?i.value:(0,f.a)(`${(0,h.b)(n)} cannot be read: ${i.reason}`),a=(0,w.b)(s?.value,"resources"),o=[0];for(let l of(0,y.g)(r))o.push((o.at(-1)??0)+l.length);return Object.entries((0,w.a)(a)?a:{}).
flatMap(([l,u])=>{if(!(0,w.a)(u)||u.get!==void 0)return[];let c=()=>o[(s?.lineOf(["resources",l])??1)-1]??0;return{path:n,text:r,get start(){return c()},get end(){return c()},name:[(0,w.c)(u,"name")??
l],key:l,type:At((0,w.c)(u,"type")??""),body:u,hasParent:()=>(0,w.b)(u,"options","parent")===void 0?"no":"yes",owner:()=>{},strings:()=>ue(u.properties).map(([,d])=>d)}})}function yr(e,t){let n=$r(e,t),
r=new Map,i=s=>(0,f.d)(r,s,()=>n.filter(a=>T(D(At(s)),a.type)));return s=>(0,f.c)(Rt(i,s))}var Ze=/^(?:identifier|shorthand_property_identifier(?:_pattern)?|implicit_parameter)$/,vr=/pattern|^expression_list$/,
_r=/assignment|^(?:update_expression|inc_statement|dec_statement|postfix_unary_expression)$/,xr=/declarator|declaration$|_spec$|^for|_for_|range_clause|^named_expression$/,wr=/\+\+|--|\n|\b(?:await|next|pop|shift)\b/,
Pt=200,br=class{#e;#t=new Map;#n=new Map;constructor(e,t){this.#e=e;for(let n of t)Ze.test(n.type)&&(0,f.d)(this.#t,n.text,()=>[]).push(n)}declares(e){return this.#a(e).length>0}valueOf(e){return this.#i(
e)?.value}follow(e,{unshared:t}={}){let n=z(this.#e,e);for(let r=0;r<Pt;r++){let i=this.valueOf(n);if(!i||t&&this.#r(n))break;n=z(this.#e,i)}return n}reach(e,{unshared:t}={}){let n=new Set(e),r=[];for(let i of n)
for(let s of i.descendants()){r.push(s);let a=St(s)?this.valueOf(s):void 0,o=a&&this.#e.constructorOf(a)&&!this.#o(a);a&&!o&&!(t&&this.#r(s))&&n.add(a)}return r}evaluate(e,t={steps:Pt}){let n=[{code:wr.
test(e.text)?void 0:e.text}];if(t.steps--<0)return n;let r=this.follow(e),i=r.type.startsWith("binary_")&&r.get("operator")?.type==="+",s=i?r.children:this.#e.piecesOf(r);if(!s)return n;let a=s.flatMap(
o=>v(o)?[o]:o?this.evaluate(o,t):[{}]);return i&&!a.some(v)?n:N(...a)}#o(e){let t=this.#e.constructorOf(e)?.callee.at(-1)??"";return/(?:Args|Opts|Options|merge|join|dict|format|Path)$/.test(t)}#r(e){let t=this.#i(
e);return(this.#t.get(e.text)??[]).filter(n=>St(n)&&t?.scope.contains(n)&&!this.#s(n)).length>1}#i(e){if(!Ze.test(e.type))return;let t=this.#a(e.text),n=t.filter(({scope:i})=>i.contains(e)).toSorted((i,s)=>s.
scope.start-i.scope.start||i.scope.end-s.scope.end)[0],r=i=>i!==n&&(i.scope===n?.scope||i.reassigns&&!!n?.scope.contains(i.scope));return t.some(r)?void 0:n}#a(e){return(0,f.d)(this.#n,e,()=>(this.#t.
get(e)??[]).flatMap(t=>this.#s(t)??[]))}#s(e){let t=e;for(;t.parent&&vr.test(t.parent.type)&&t.field!=="right";)t=t.parent;let n=t.parent;if(!n||n.parent?.type==="initializer_expression")return;let r=t.
field==="left"||t.field==="name"||n.children.length===1,i=/parameter/.test(`${n.type} ${t.field}`)&&t.field!=="value"&&t.field!=="type",s=r&&_r.test(n.type);if(!s&&!i&&!(r&&xr.test(n.type)))return;let{
functions:a,scopes:o}=this.#e,l=this.#e.definitionOf(e),u=t.ancestors().slice(a.includes(n.type)&&!i?1:0).find(({type:c,parent:d})=>!d||a.includes(c)||o.includes(c));return u&&{scope:u,value:l,reassigns:s&&
!l}}};function St(e){let t=e.parent?.field==="key"||e.field==="left"&&e.parent?.type==="assignment_expression";return Ze.test(e.type)&&!t&&!["name","attribute","field"].includes(e.field??"")}var kr=2097152/
4,ce=new Map,Ve=0;function Or(e,t,n){let r=ce.get(n);if(r?.reader===t)return r.source;let i=On(e,n);if(!i)return;let s=i.root.descendants(),a={text:n,...i,imports:t.importsOf(i.root),constructors:s.flatMap(
o=>t.constructorOf(o)??[]),registrations:s.flatMap(o=>t.registrationOf(o)??[]),variables:new br(t,s)};r||(Ve+=n.length),ce.set(n,{reader:t,source:a});for(let o of ce.keys()){if(o===n||Ve<=kr)break;ce.
delete(o),Ve-=o.length}return a}function Nt({imports:e},t){let n=e.filter(({local:r})=>r===t[0]);return n.length>0?n.map(({path:r})=>[...r,...t.slice(1)]):[t,...e.filter(({local:r})=>r===void 0).map(({
path:r})=>[...r,...t])]}function Tt(e){return e.ancestors().find(({type:t})=>/^(?:abstract_)?class(?:_declaration|_definition)?$/.test(t))}function jr(e){return e.type==="constructor_declaration"||/^(?:constructor|__init__)$/.
test(e.get("name")?.text??"")}function It(e){if(jr(e))return Tt(e)?.get("name")?.text;let t=e.parent?.type==="variable_declarator"?e.parent:void 0;return(e.get("name")??t?.get("name"))?.text}function Ye(e){
let t=e.get("parameters")??e.get("parameter");return t?(t.tokens.length===0?[t]:t.children).flatMap(n=>{let r=n.children.filter(({field:i})=>i==="name"||i==="pattern");return r.length>0?r:[n.children[0]??
n]}).map(({text:n})=>n).filter(n=>/^[^*/]/.test(n)&&n!=="self"&&n!=="__self__"):[]}var Mr=new WeakMap;function Ct(e,t){return(0,f.d)(Mr,t,()=>t.registrations.flatMap(n=>Rr(e,t,n)??[]))}function Rr(e,{
variables:t},n){let[r,i,...s]=te(n),a=n.node.ancestors().find(({type:p})=>e.functions.includes(p)),o=r&&j(t.evaluate(r)),l=a&&It(a);if(!a||!l||!o?.includes(":"))return;let u=Ye(a),c=[...s,...n.args.filter(
({keyword:p,spread:g})=>p||g).map(({value:p})=>p)],d=t.reach(c).flatMap(({text:p,children:g})=>g.length===0?p:[]),m=u.findLastIndex(p=>/opt/i.test(p)&&d.includes(p));return{type:o,maker:e.grammar==="g\
o"?l.replace(/^[Nn]ew(?=[A-Z])/,""):l,signature:{parameters:u,name:u.indexOf(i?.text??""),options:m},body:Tt(a)??a}}function Ar(e,t,n){return e.mentioning([t],n).flatMap(r=>r.source.constructors.filter(
({callee:i})=>Nt(r.source,i).some(s=>(s.at(-1)===t||i.at(-1)===t)&&!pt(s))).map(i=>({file:r,call:i})))}var Wt="kubernetes:apiextensions.k8s.io:CustomResource*";function Pr({call:e,signature:t}){let n=[
L(e,t,t.name),L(e,t,t.options)];return e.args.map(({value:r})=>r).filter(r=>!n.includes(r))}function pe({reader:e},t,n){let{call:r,signature:i,source:s}=t,a=i.parameters.findIndex(l=>l==="args"||l==="\
config");if(a!==-1){let l=L(r,i,a);return l&&e.fieldsOf(s.variables.follow(l,n))}if(e.grammar!=="python")return;let o=r.args.map(({keyword:l,spread:u,value:c},d)=>({key:u?void 0:l??i.parameters[d]??"",
value:c}));return{node:r.list,entries:o}}function Ft(e,t,n,r,i,s){let{reader:a}=e,{variables:o,text:l}=n.source,u=s??a.signatureOf(r,i,d=>o.follow(d)),c=L(r,u,u.name);return{...n,text:l,start:r.node.start,
end:r.node.end,name:c?o.evaluate(c):[{}],call:r,type:t,className:i,signature:u,own:s!==void 0,hasParent(){let d=ge(a,r,u);if(o.reach(d).some(p=>p.children.length===0&&/^parent$/i.test(p.text)))return"\
yes";let m=p=>ne(p)||!!a.fieldsOf(o.follow(p))?.entries.every(({key:g})=>g!==void 0);return d.every(m)&&!r.args.some(({spread:p})=>p)&&!s?"no":"maybe"},owner:()=>Ct(a,n.source).find(({body:d})=>d.contains(
r.node))?.type,strings:()=>o.reach(r.args.map(({value:d})=>d)).flatMap(d=>{let m=a.piecesOf(d);return x(m)??m?.map(p=>v(p)?p:"*").join("")??[]})}}function Sr(e,t){let n=X(t.className)?pe(e,t):void 0,r=n&&
U(n,"resourcePrefix");return!r||e.reader.grammar==="go"?t:{...t,name:N(...t.source.variables.evaluate(r.value),"-",...t.name)}}function Nr(e,t){let n=pe(e,t),r=s=>{let a=n&&U(n,s);return a?t.source.variables.
evaluate(a.value):[{}]},i=t.className.at(-1)?.endsWith("Patch")?"Patch":"";return N("kubernetes:",...r("apiVersion"),":",...r("kind"),i)}function Tr(e){let t=new Map,n=new Map;function r(o,l){return e.
mentioning([E(o).split("*")[0]??""],l).flatMap(u=>{let c=new Map;return u.source.constructors.flatMap(d=>{let m=(0,f.d)(c,d.callee.join("."),()=>Nt(u.source,d.callee).find(g=>Tn(o,g)&&!/Args$|Opts$/.test(
g.at(-1)??"")));if(!m||d.args.length===0)return[];let p=Ft(e,o,u,d,m);return A(o)?Sr(e,p):p})})}function i(o,l){return a(Wt,l).flatMap(u=>{let c=(0,f.d)(n,u,()=>Nr(e,u)),d=j(c);return d!==void 0?T(D(o),
d)?u:[]:T(c,o)?{...u,typeUnsure:!0}:[]})}function s(o,l){return e.mentioning([E(o)],"all").flatMap(({source:u})=>Ct(e.reader,u)).filter(u=>u.type===o).filter((u,c,d)=>d.findIndex(({maker:m})=>m===u.maker)===
c).flatMap(({maker:u,signature:c})=>Ar(e,u,l).map(({file:d,call:m})=>Ft(e,o,d,m,[u],c)))}function a(o,l){return(0,f.d)(t,`${l} ${o}`,()=>{let u=r(o,l);if(o===Wt)return u;if(o.startsWith("kubernetes:"))
return A(o)?u:[...u,...i(o,l)];let c=s(o,l);return c.length>0?c:u})}return a}var Ir=/(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|\w+|[^\s,;]/g;function Cr(e){let[t,n]=["",e.start],r=i=>{i.isComment?(t+=e.text.
slice(n-e.start,i.start-e.start),n=i.end):i.tokens.forEach(r)};return r(e),t+e.text.slice(n-e.start)}function Lt(e){return`
${(e.match(Ir)??[]).map(t=>t.length>1&&/^["'`]/.test(t)?`"${t.slice(1,-1)}`:t).join(`
`)}
`}function zt({source:e},t,n,r){let i=a=>a.parent?.children[a.parent.children.indexOf(a)+1],s=e.variables.reach(t).filter(a=>a.children.length===0&&P(a.text)===P(n)).map(a=>a.type.startsWith("shorthan\
d")?a:i(a)??i(a.parent??a)??a).flatMap(a=>[a,e.variables.follow(a)]).map(a=>Lt(Cr(a))).join("");return[...new Set(r)].filter(a=>!s.includes(Lt(a)))}var Wr=["annotations","labels","matchLabels","data",
"stringData","values","tags"],Et=["name","namespace","values"],Fr=/^(?:true|false|number|integer|float|boolean_literal|(?:int|float|real|\w*integer)_literal)$/,Lr=/stringify|dumps|JSONMarshal|Serialize|toJson/i;
function Ge(e){return pe(e.codebase,e.declaration,{unshared:!0})??(0,f.a)("the resource's inputs are not written out in its declaration, or are shared with other code")}function Ut(e){return(0,f.a)(`${(0,h.b)(
e.join("."))} is computed, or shared with other code`)}function zr(e,t,n,r){let i=a=>{let o=n[a+1];return o===void 0?t.input(e,r):t.container(e,n.slice(0,a+1),o,i(a+1))},s=Ge(e);for(let[a,o]of n.entries()){
let l=n.slice(0,a+1),u=a===n.length-1,c=n.slice(0,a).some(p=>Wr.includes(p))?"map":"schema",d=c==="map"?s.entries.findLast(p=>p.key===o):U(s,o);if(!(!d&&u&&s.node.type!=="argument_list")&&rt(s,d)&&(0,f.a)(
`${(0,h.b)(l.join("."))} may come from the values that are spread into the resource's inputs`),!d){t.addField(e,s,o,i(a),c);return}let m=e.source.variables.follow(d.value,{unshared:!0});if(ne(m)){e.replace(
m,i(a));return}u?Er(e,t,d.value,r,l):s=e.codebase.reader.fieldsOf(m)??Ut(l)}}function Er(e,t,n,r,i){let{variables:s}=e.source,a=j(s.evaluate(n)),o=a!==void 0;if((a??s.follow(n).text.toLowerCase())===String(
r)&&o===(typeof r=="string"))return;let l=s.follow(n,{unshared:!0});typeof r=="string"&&x(e.codebase.reader.piecesOf(l))!==void 0?e.replace(l,t.text(e,[r])):(o||Fr.test(l.type))&&n.contains(l)&&!s.valueOf(
l)?e.replace(n,t.input(e,r)):Ut(i)}function Ur(e,t,n,r){let{codebase:i,declaration:s,source:a}=e,o=(m,p)=>a.variables.reach(Pr(s),p).filter(g=>g.field!=="key"&&x(i.reader.piecesOf(g))===m).filter((g,F,me)=>!me[F-
1]?.contains(g)),l=pe(i,s),u=Et.flatMap(m=>(l&&U(l,m)?.value)??[]),c=o(n,{unshared:!0}),d=c.filter(m=>!u.some(p=>p.contains(m)));d.length===0&&o(r).length>0||e.replace(Dt(d.length>0?d:c,n),t.text(e,[r]))}
function Dt([e,...t],n){return t.length>0&&(0,f.a)(`${(0,h.b)(n)} stands more than once in the resource's arguments`),e??(0,f.a)(`${(0,h.b)(n)} is not written out in the resource's arguments, or is sh\
ared with other code`)}function Dr(e,t,n){let{reader:r}=e.codebase,{value:i}=U(Ge(e),n)??(0,f.a)(`the declaration does not set ${(0,h.b)(n)}`),s=e.source.variables.follow(i),a=s.get("arguments")!==void 0;
r.piecesOf(z(r,s))||a&&Lr.test(s.text)||(i.type.startsWith("shorthand")&&e.insert(i.start,`${i.text}: `),t.stringify(e,i))}function Jr(e,t,n){let r="transformations",i=Ge(e);if(zt(e,[i.node],r,[n]).length===
0)return;let s=i.entries.map(o=>({...o,value:e.source.variables.follow(o.value,{unshared:!0})})),a=()=>t.addField(e,i,r,t.list(e,"manifestTransformations",[n]),"schema");V(e,{...i,entries:s},r,[n],a)||
(0,f.a)(`its ${(0,h.b)(r)} are computed, or shared with other code`)}function q(e){return typeof e=="string"?e.replace(/\$(?=[${])/g,"$&$&"):e}function Br(e,t,{body:n},r,i){let s="urn"in i?(0,b.b)(i.urn):
void 0;"urn"in i&&!s&&(0,f.a)(`${(0,h.b)(i.urn)} is not a URN`);let a="urn"in i?{}:i,o=a.noParent?[]:(r.parents??[]).map(({type:p})=>p).reverse(),l=s?[...s.parentTypes,s.type]:[...o,a.type??r.type],u=s?.
name??a.name??r.name,c=s||a.noParent||o.length>0||(0,w.b)(n,"options","parent")===void 0,d=p=>`urn:pulumi:${p}::${q(`${t}::${l.join("$")}::${u}`)}`;if(e.length>0&&u!==void 0&&c&&!l.join().includes("*"))
return e.map(d);if(s)return[d("${pulumi.stack}")];let m=Object.entries(a).filter(([,p])=>p!==void 0);return[Object.fromEntries(m.map(([p,g])=>[p,q(g)]))]}function Jt({body:e},t,n){let r=["options",t],
i=(0,f.e)(e,r)??[];if(!Array.isArray(i))return(0,f.a)(`its ${(0,h.b)(t)} option is not written out as a list`);let s=n.filter(a=>!i.some(o=>(0,ln.isDeepStrictEqual)(a,o)));return s.length===0?[]:i.length===
0?[[r,s]]:s.map((a,o)=>[[...r,i.length+o],a])}function Kr(e){return typeof e=="string"?/(?<!\$)\$\{/.test(e):(0,w.a)(e)&&/^fn::/i.test(Object.keys(e)[0]??"")}function qr({body:e},t){if(t.kind==="set-i\
nput"){let s=["properties",...t.path];return s.some((a,o)=>Kr((0,f.e)(e,s.slice(0,o+1))))&&(0,f.a)(`${(0,h.b)(t.path.join("."))} is computed`),[[s,q(t.value)]]}if(t.kind==="stringify-input"){let s=["p\
roperties",t.input],a=(0,f.e)(e,s)??(0,f.a)(`the declaration does not set ${(0,h.b)(t.input)}`);return(typeof a=="string"?!/^\$\{[^}]+\}$/.test(a):(0,w.b)(a,"fn::toJSON")!==void 0)?[]:[[s,{"fn::toJSON":a}]]}
if(t.kind!=="replace-literal")return(0,f.a)("Pulumi YAML has no transforms");let n=s=>ue(e.properties,["properties"]).flatMap(([a,o])=>o===q(s)?[a]:[]),r=n(t.from),i=r.filter(([,s])=>!Et.includes(String(
s)));return i.length===0&&n(t.to).length>0?[]:[[Dt(i.length>0?i:r,t.from),q(t.to)]]}function Zr(e,t,n){let r=(0,fe.e)(e,t).map(({stack:m})=>m);function i(m,p){return p.kind==="ignore-changes"?Jt(m,"ig\
noreChanges",p.properties.map(q)):p.kind!=="add-alias"?qr(m,p):Jt(m,"aliases",Br(r,t.name,m,p.target,p.alias))}let s=new Set,a=[],o=[];for(let[m,{declaration:p,ancestor:g}]of n){if(g&&(0,f.a)(`${k(m.target)}\
 is made by ${k(g)}, and Pulumi YAML has no transforms`),s.has(p)){a.push(m);continue}s.add(p);for(let[F,me]of i(p,m))o.push({kind:"set-yaml",file:p.path,path:["resources",p.key,...F],value:me})}let[l,
...u]=o;if(!l)return{changed:[],waiting:a};let c=e.read(l.file)??"",d=(0,f.c)((0,f.g)(c,l,...u));return{changed:d===c?[]:[{path:l.file,text:d}],waiting:a}}var Vr=["typescript","c-sharp"],Yr=new WeakMap;
function Gr(e){return(0,f.d)(Yr,e,()=>/[{([:]\r?\n(\t| {1,8})[^\s*]/.exec(e.text)?.[1]??"    ")}function Hr({type:e,children:t}){return/^(?:hash_bang_line|package_)/.test(e)||e==="expression_statement"&&
t[0]?.type==="string"}var Qr=class{codebase;declaration;source;edits=[];shared=new Map;constructor(e,t){this.codebase=e,this.declaration=t,this.source=t.source}insert(e,t){this.edits.push((0,y.i)(e,this.#n(
t,(0,y.f)(this.source.text,e))))}replace({start:e,end:t},n){this.edits.push({start:e,end:t,text:this.#n(n,(0,y.f)(this.source.text,e))})}wrap(e,t,n){this.insert(e.start,t),this.insert(e.end,n)}once(e,t,n,r=this.
declaration.path){this.shared.set(`${r}
${e}`,(0,y.i)(t,this.#n(n,"")))}addImport(e,t){let n=this.source.root.children.filter(i=>!Hr(i)),r=n[n.findIndex(i=>!t(i))-1];r?this.once(e,(0,y.e)(this.source.text,r.end),`
${e}`):this.once(e,n[0]?.start??0,`${e}
`)}addAtEnd(e,t,n){let{text:r}=this.source;this.once(e,r.length,`${r.endsWith(`
`)?"":`
`}
${t}
`,n)}get quote(){let e=({type:t})=>t==="string";return(this.declaration.call.list.descendants().find(e)??this.source.root.descendants().find(e))?.text.endsWith("'")?"'":'"'}append(e,t){let[n,r]=[e.children.
at(-1),e.tokens.at(-1)];if(!n){this.#e(e.tokens[0],r,t);return}let i=e.tokens.filter(a=>a.start>=n.end&&(a.isComment||a.type===",")),s=t.map(a=>this.#t(a));this.edits.push(...(0,rn.a)(this.source.text,
{last:n,trailing:i,closer:r.start},s))}#e(e,t,n){if(this.source.text.slice(e.end,t.start).includes(`
`)){let i=n.map(s=>`
	${s.replaceAll(`
`,`
	`)}`).join(",");this.insert(e.end,e.type==="("?i:`${i},`);return}let r=e.type==="{"&&Vr.includes(this.codebase.reader.grammar)?" ":"";this.insert(e.end,r+n.join(", ")+(e.end===t.start?r:""))}#t(e){return e.
replaceAll("	",Gr(this.source))}#n(e,t){return this.#t(e).replaceAll(`
`,(0,y.b)(this.source.text)+t)}},Bt=/^(?:apply(?:t|value)?|then|run(?:async)?)$/i,Xr=new WeakMap;function ei(e){return e.ancestors().slice(0,3).some(t=>{let n=t.get("arguments");return n!==void 0&&(e.
end<=n.start?n.start-e.end<2:e.parent===n)})}function ti(e,t){let n=(0,f.d)(Xr,e,()=>new Map);return(0,f.d)(n,t,()=>e.mentioning([t],"all").flatMap(({source:r})=>r.root.descendants()).filter(r=>r.children.
length===0&&r.text===t&&ei(r)))}function Kt(e){let t=e.parent;return t?.text.slice(0,e.start-t.start).split(/\W/).at(-1)??""}function ni(e){let t=[e.parent,e.parent?.parent].find(n=>n?.field==="argume\
nts");return t?!Bt.test(Kt(t)):Ye(e).length>0}function qt(e,t,n=[]){let{loops:r,functions:i}=e.reader;for(let s of t.ancestors()){if(r.includes(s.type))return!0;if(!i.includes(s.type))continue;let a=It(
s);if(a===void 0){if(ni(s))return!0;continue}let[o,...l]=ti(e,a);return l.length>0||n.includes(a)?!0:o?o.parent?.field==="arguments"&&!Bt.test(Kt(o.parent))?!0:qt(e,o,[...n,a]):Ye(s).some(u=>!/^(?:ctx|context|args)$/.
test(u))}return!1}function He({declaration:e},t){return A(t)&&X(e.className)?"transformations":"transforms"}function Qe({codebase:e,declaration:t}){return j(t.name)===void 0&&qt(e,t.call.node)}function Xe(e,t){
return(0,f.a)(`the code that declares ${k(e)} makes other resources too, and ${t}`)}function Zt(e,{intent:{target:t},ancestor:n},r){let{name:i}=e.declaration;return n||j(i)!==void 0?N(r):(t.name===void 0?
void 0:bn(i,t.name,r))||(Qe(e)?Xe(t,`their former names do not follow from ${(0,h.b)(r)}`):N(r))}function ri(e,t,n,r){let{target:i}=n.intent,s="urn"in r?(0,b.b)(r.urn)?.type!==i.type:r.type!==void 0;if(!n.
ancestor&&s&&e.declaration.typeUnsure&&Qe(e)&&Xe(i,"they may be of other types"),!("urn"in r)){let m=r.name===void 0||r.name===i.name&&(r.type??r.noParent);return{...r,name:m?void 0:Zt(e,n,r.name??"")}}
let{parentTypes:a,type:o,name:l}=(0,b.b)(r.urn)??(0,f.a)(`${(0,h.b)(r.urn)} is not a URN`),[u,c]=t.stackAndProject(e),d=[...a,o].join("$");return{urn:N("urn:pulumi:",{code:u},"::",{code:c},`::${d}::`,
...Zt(e,n,l))}}function Vt(e){return e.kind==="add-alias"||e.kind==="ignore-changes"}function Yt({kind:e}){return e==="add-alias"?"aliases":"ignoreChanges"}function et(e,{intent:t,ancestor:n}){if(Vt(t))
return n?He(e,n.type):Yt(t)}function ii(e,t,n){let{intent:r,ancestor:i}=n;if(!Vt(r))return[];let s=r.kind==="add-alias"?[t.alias(e,ri(e,t,n,r.alias))]:r.properties.map(u=>t.text(e,[u]));if(!i)return s;
let{type:a,name:o}=r.target;(e.declaration.own||!de(i.type))&&(0,f.a)(`no declaration of ${k(r.target)} was found in the program`),(o===void 0||a.includes("*"))&&(0,f.a)(`it is not known which child o\
f ${k(i)} to change`);let l={type:a,name:o,option:Yt(r),items:s};return[t.childTransform(e,He(e,i.type),l)]}function Gt(e,t,n,r){let{call:i,signature:s}=e.declaration,a=ge(e.codebase.reader,i,s),o=zt(
e,a,t.optionKey(n),r);o.length>0&&t.addOption(e,n,o)}function ai(e,t,n,r){A(n.type)||(0,f.a)(`${k(n)} does not load manifests`);let i=He(e,n.type),s=t.dropField(e,i,r);i==="transforms"?Gt(e,t,i,[s]):Jr(
e,t,s)}function si(e,t,n){let[{intent:r,ancestor:i}]=n,s=et(e,n[0]);if(s){let a=n.flatMap(o=>ii(e,t,o));Gt(e,t,s,a)}else r.kind==="drop-manifest-field"?ai(e,t,i??r.target,r.field):i?(0,f.a)(`${k(r.target)}\
 is made by ${k(i)}, so its inputs are not in the program`):r.kind==="set-input"?(zr(e,t,r.path,r.value),e.edits.length>0&&Qe(e)&&Xe(r.target,"they would get the same value")):r.kind==="replace-litera\
l"?Ur(e,t,r.from,r.to):r.kind==="stringify-input"&&Dr(e,t,r.input)}function oi(e,t,n){let{groups:r,waiting:i}=li(e,n);for(let{draft:a,tasks:o}of r)si(a,t,o);let s=r.map(({draft:a})=>a).filter(({edits:a})=>a.
length>0);return{changed:ui(e,s),waiting:i}}function li(e,t){let n=new Map,r=[];for(let[i,{declaration:s,ancestor:a}]of t){let o={intent:i,ancestor:a},l=n.get(s.call.node),u=l&&et(l.draft,o);l?u&&u===
et(l.draft,l.tasks[0])?l.tasks.push(o):r.push(i):n.set(s.call.node,{draft:new Qr(e,s),tasks:[o]})}return{groups:[...n.values()],waiting:r}}function ui(e,t){let n=new Map,r=new Set;for(let i of t){let s=(0,f.d)(
n,i.declaration.path,()=>({declaration:i.declaration,shared:[],edits:[]}));s.edits.push(...i.edits),s.shared.push(...[...i.shared].filter(([a])=>!r.has(a)));for(let a of i.shared.keys())r.add(a)}return Array.
from(n,([i,{declaration:s,shared:a,edits:o}])=>{let l=a.toSorted(([c],[d])=>c<d?-1:1).map(([,c])=>c),u=(0,y.a)(s.text,[...l,...o]);return(e.parse(u)?.errors??Number.POSITIVE_INFINITY)>s.source.errors&&
(0,f.a)(`the edit would leave a syntax error in ${(0,h.b)(i)}`),{path:i,text:u}})}var ci=/(?:\.(?:test|spec|d)\.[cm]?[jt]s|_test\.(?:go|py))$|(?:^|\/)(?:test_[^/]{1,200}\.py$|(?:vendor|src\/test)\/)/,
pi=class{files;reader;skipped=new Map;#e;#t;#n=new Map;constructor(e,t,n,r){this.files=e,this.reader=n,this.#e=r;let i=new Set(e.paths()),s=t.programDirectory,a=new Set((0,fe.c)(e).filter(c=>!(0,Z.b)(
c,t.directory)&&!(0,Z.b)(c,s))),o=c=>a.has(c)||c.lastIndexOf("/")>0&&o(un.posix.dirname(c)),l=c=>/\.[cm]?js$/.test(c)&&i.has(`${c.slice(0,-2)}ts`),u=[...i].filter(c=>n.files.test(c)&&!ci.test(c.startsWith(
`${s}/`)?c.slice(s.length):c)&&!l(c)&&!o(c));this.#t={all:u,near:u.filter(c=>(0,Z.b)(t.programDirectory,c))}}parse(e){return Or(this.#e,this.reader,e)}mentioning(e,t){return this.#t[t].flatMap(n=>{let r=this.
files.read(n);if(r===void 0)return[];if(!e.some(s=>r.includes(s)))return r.includes("\0")&&this.skipped.set(n,"it is not UTF-8 text"),[];let i=(0,f.d)(this.#n,n,()=>this.parse(r));return i||this.skipped.
set(n,`it is past ${2097152/2**20} MB or 1000 levels of nesting`),i?[{path:n,source:i}]:[]})}},di=["typescript","python","go","c-sharp","java"],Ht="web-tree-sitter/web-tree-sitter.wasm";function Qt(e){
return`@vscode/tree-sitter-wasm/wasm/tree-sitter-${e}.wasm`}var xi=[Ht,...di.map(Qt)];function Xt(e){return(0,pn.fileURLToPath)(new URL(`../wasm/${cn.posix.basename(e)}`,MODULE_URL))}var en,fi=new Map;
async function mi(e){let t=await Promise.resolve().then(()=>_n(require("./web-tree-sitter-43FF7RZX.js")));return en??=t.Parser.init({locateFile:()=>Xt(Ht)}),await en,new t.Parser().setLanguage(await t.
Language.load(Xt(Qt(e))))}function hi(e){return(0,f.d)(fi,e,()=>mi(e))}var gi=new WeakMap;async function $i(e,t,{reader:n,writer:r}){let i=new pi(e,t,n,await hi(n.grammar)),s=Tr(i);function a(o){let l=Rt(
s,o);if(l.ok||i.skipped.size===0)return(0,f.c)(l);let u=[...i.skipped].map(([c,d])=>`${(0,h.b)(c)} was not read, as ${d}`);return(0,f.a)(`${l.reason}; ${(0,h.e)(u)}`)}return{find:a,edit:o=>oi(i,r,tn(o,
a))}}function yi(e,t){let n=yr(e,t);return{find:n,edit:r=>Zr(e,t,tn(r,n))}}function tn(e,t){return e.map(n=>[n,t(n.target)])}function nn(e,t){let n=(0,f.d)(gi,e,()=>new Map);return(0,f.d)(n,t.file,async()=>{
let{language:r,runtime:i}=t;return r===void 0?(0,W.e)(`programs for the ${(0,h.b)(i)} runtime cannot be read`):r==="yaml"?(0,f.b)(()=>yi(e,t)):(0,W.d)(await $i(e,t,pr[r]))})}async function dn(e,t,n){let r=await nn(
e,t);return(0,f.b)(()=>jt((0,f.c)(r).find(n).declaration))}async function fn(e,t,...n){let r=new Map;for(let i=n;i.length>0;){let s=await nn(r.size===0?e:(0,Z.a)([...r.values()],e),t),a=(0,f.b)(()=>(0,f.c)(
s).edit(i));if(!a.ok)return a;for(let o of a.value.changed)r.set(o.path,o);i=a.value.waiting}return(0,W.d)([...r.values()])}
