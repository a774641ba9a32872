"use strict";const MODULE_URL=require("node:url").pathToFileURL(__filename).href;
var cn=Object.create;var re=Object.defineProperty;var dn=Object.getOwnPropertyDescriptor;var fn=Object.getOwnPropertyNames;var mn=Object.getPrototypeOf,hn=Object.prototype.hasOwnProperty;var gn=(e,t)=>{for(var n in t)re(e,n,{get:t[n],enumerable:!0})},rt=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of fn(t))!hn.call(e,i)&&i!==n&&re(e,i,{get:()=>t[i],enumerable:!(r=
dn(t,i))||r.enumerable});return e};var $n=(e,t,n)=>(n=e!=null?cn(mn(e)):{},rt(t||!e||!e.__esModule?re(n,"default",{value:e,enumerable:!0}):n,e)),yn=e=>rt(re({},"__esModule",{value:!0}),e);var ii={};gn(ii,{a:()=>$,b:()=>P,c:()=>me,d:()=>D,e:()=>ne,f:()=>j,g:()=>on,h:()=>ln});module.exports=yn(ii);var f=require("./chunk-PIV3RA3O.js"),he=require("./chunk-7QRBVRKU.js"),k=require("./chunk-VLBP6QGH.js"),
V=require("./chunk-VCY22XEG.js"),Xt=require("./chunk-CUJY3LGH.js"),b=require("./chunk-WDXH5EX5.js"),C=require("./chunk-EBWTCJLU.js"),h=require("./chunk-RJQRD64G.js"),y=require("./chunk-K2LY3VMZ.js"),tt=require("node:path"),
en=require("node:path"),tn=require("node:util"),nn=require("node:path"),rn=require("node:path"),an=require("node:path"),sn=require("node:url"),ge={parameters:["name","args","options"],name:0,options:2};
function R(e,t,n){if(!t||!n||!/^argument(?:s|_list)$/.test(n.type))return;let r=n.children.map(i=>/splat|spread|variadic/.test(i.type)?{value:i.children[0]??i,spread:!0}:i.type!=="argument"&&i.type!==
"keyword_argument"?{value:i}:{value:i.children.at(-1)??i,keyword:i.get("name")?.text});return{node:e,callee:t,list:n,args:r}}function ie(e){return e.args.filter(({keyword:t,spread:n})=>t===void 0&&!n).
map(({value:t})=>t)}function E(e,t,n){let r=t.parameters[n];return ie(e)[n]??e.args.find(i=>r&&i.keyword===r)?.value}function U(e,t){let n=t.type==="parenthesized_expression"?t.children[0]:e.inner(t);
return n?U(e,n):t}function Y(e){return/^(?:undefined|null|none|nil|null_literal)$/.test(e.type)}function N(e){return e.toLowerCase().replace(/[-_@]/g,"")}function K(e,t){return e.entries.findLast(n=>n.
key!==void 0&&N(n.key)===N(t))}function $e(e,t,n){let r=E(t,n,n.options);return e.optionsIn?.(t,n)??(r?[r]:[])}function ye({parent:e,field:t}){return e?.type==="variable_declarator"&&t==="name"&&e.tokens.
some(({type:n})=>n==="=")?e.children.at(-1):void 0}function _(e){return typeof e=="string"}function T(...e){let t=[];for(let n of e){let r=t.at(-1);_(n)&&_(r)?t[t.length-1]=r+n:n!==""&&t.push(n)}return t}
function M(e){return e.every(_)?e.join(""):void 0}function B(e){return T(...e.split("*").flatMap((t,n)=>n===0?[t]:[{},t]))}function it(e,t){let n=[],r=0;for(let[i,a]of e.entries()){if(!_(a)){n.push(r);
continue}let s=i===0?0:i===e.length-1?t.length-a.length:t.indexOf(a,r);if(s<r||!t.startsWith(a,s))return;n.push(s),r=s+a.length}return e.length>0&&!_(e.at(-1))||r===t.length?[...n,t.length]:void 0}function W(e,t){
return e.length===1&&_(e[0])?e[0]===t:it(e,t)!==void 0}function vn(e,t){let n=a=>/\d/.test(e[a]??"")?"digit":new RegExp("\\p{L}","u").test(e[a]??"")?"letter":"",r=a=>n(a)===""||n(a-1)!==n(a),i=[];for(let a=t===
""?-1:e.indexOf(t);a!==-1;a=e.indexOf(t,a+1))r(a)&&r(a+t.length)&&i.push(a);return i.length===1?i[0]:void 0}function _n(e,t,n){let r=it(e,t),i=[...e.keys()].filter(l=>!_(e[l]));if(!r||e.some(l=>!_(l)&&
l.code===void 0))return;let a=l=>{let u=l.map(([d,m])=>{let g=t.slice(r[d],r[m]);return{at:vn(n,g)??-1,length:g.length,parts:e.slice(d,m)}}),p=[],c=0;for(let d of u.toSorted((m,g)=>m.at-g.at)){if(d.at<
c)return;p.push(n.slice(c,d.at),...d.parts),c=d.at+d.length}return T(...p,n.slice(c))},s=a([[i[0]??0,(i.at(-1)??0)+1]]),o=i.slice(1).every(l=>{let u=e[l-1];return _(u)&&!t.slice(r[l],r[l+1]).includes(
u)});return s??(o?a(i.map(l=>[l,l+1])):void 0)}var at={n:`
`,r:"\r",t:"	","\n":"","\r\n":""},xn=/\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;function J(e){return e.replace(xn,(t,n,r,i,a="")=>{let s=n??r??i;return s?String.fromCodePoint(
Number.parseInt(s,16)):at[a]??a})}function ae(e,t){return e.replace(/[\\"'`\p{Cc}\p{Bidi_Control}\u2028\u2029\uFEFF]/gu,n=>n==="\\"||n===t?`\\${n}`:"\"'`".includes(n)?n:`\\${["n","r","t"].find(r=>at[r]===
n)??`u${n.charCodeAt(0).toString(16).padStart(4,"0")}`}`)}function $(e,t='"'){return t+ae(e,t)+t}function st(e){return e.replace(/[{}]/g,"$&$&")}function ve(e){return e.replace(/([{}])\1/g,"$1")}function se(e,t,n,r=e.
tokens[0]?.end??0){let{text:i}=e,a=(l,u)=>n(i.slice(l-e.start,u-e.start)),s=[],o=r;for(let l of e.children.filter(({type:u})=>u===t)){let u=l.children.filter(({type:p})=>!p.endsWith("_brace"));s.push(
a(o,l.start),u.length===1&&!l.text.endsWith("=}")?u[0]:void 0),o=l.end}return[...s,a(o,e.tokens.at(-1)?.start??0)]}function _e(e,t){let n=0;return e.split(/(%(?:\(\w{1,80}\))?[-+#\d.[\]$ ]{0,12}[a-zA-Z%])/).
map((r,i)=>{if(i%2===0)return r;if(r==="%%")return"%";let a=t[n++];return/^%[sdv]$/.test(r)?a:void 0})}function ot(e,t){let n=0;return e.split(/(\{\{|\}\}|\{[^{}]{0,80}\})/).map((r,i)=>{if(i%2===0)return r;
if(r==="{{"||r==="}}")return r[0];let a=r.slice(1,-1),s=t[a===""||a.startsWith(":")?n++:Number(a)];return a.includes(":")?void 0:s})}function w(e){return e?.every(_)?e.join(""):void 0}function lt({code:e=""}){
return/^[\w$.]+$/.test(e.replaceAll("()",""))?e:`(${e})`}function ut(e){return e.filter(t=>!_(t))}var xe=[],we=class{type;field;start;end;parent;tokens=xe;children=xe;#e;constructor(e,t,n){this.#e=e,this.
type=t.nodeType,this.field=t.currentFieldName??void 0,this.start=t.startIndex,this.end=t.endIndex,this.parent=n,n&&(n.tokens===xe&&([n.tokens,n.children]=[[],[]]),n.tokens.push(this),t.nodeIsNamed&&!this.
isComment&&n.children.push(this))}get text(){return this.#e.slice(this.start,this.end)}get isComment(){return this.type.endsWith("comment")||this.type==="line_continuation"}get(e){return this.tokens.find(
t=>t.field===e)}child(e){return this.children.find(t=>t.type===e)}contains(e){return this.start<=e.start&&e.end<=this.end}ancestors(){let e=[];for(let t=this.parent;t;t=t.parent)e.push(t);return e}descendants(e=[]){
e.push(this);for(let t of this.children)t.descendants(e);return e}};function wn(e,t){let n=t.length<=2097152?e.parse(t):null;if(!n)return;let r=n.walk();try{let i=n.rootNode.hasError,a=new we(t,r),[s,
o,l]=[a,0,i?1:0];for(;;){if(r.gotoFirstChild()){if(++o>1e3)return;s=new we(t,r,s)}else{for(;!r.gotoNextSibling();){if(!r.gotoParent())return{root:a,errors:l};s=s.parent??a,o--}s=new we(t,r,s.parent)}i&&
(s.type==="ERROR"||r.nodeIsMissing)&&l++}}finally{r.delete(),n.delete()}}function L(e){if(!e||e.end-e.start>500)return;let t=e.text.replace(/\s/g,"").replace(/^global::/,"").split("<")[0]??"";return/^[\p{L}\p{N}_$.]+$/u.
test(t)?t.split("."):void 0}function be(e){if(e.type==="string_literal")return[J(e.text.slice(1,-1))];if(e.type==="verbatim_string_literal")return[e.text.slice(2,-1).replaceAll('""','"')];if(e.type===
"interpolated_string_expression")return se(e,"interpolation",i=>e.tokens[0]?.text.includes("@")?ve(i).replaceAll('""','"'):J(ve(i)),e.start+e.text.indexOf('"')+1);if(e.type!=="invocation_expression"||
!/^[Ss]tring\.Format$/.test(e.get("function")?.text??""))return;let[t,...n]=R(e,[],e.get("arguments"))?.args.map(({value:i})=>i)??[],r=t&&w(be(t));return r===void 0?void 0:ot(r,n)}function bn(e){return e.
descendants().filter(({type:t})=>t==="using_directive").map(t=>({local:t.get("name")?.text,path:L(t.children.at(-1))??[],node:t}))}function kn(e){let[t=e,n=e]=e.children,r=t.type==="element_binding_ex\
pression"?t.children[0]?.children[0]??t:t;return{key:e.type==="assignment_expression"&&r===t?r.text:w(be(r)),value:n}}function pt(e){return e.type==="initializer_expression"?e:e.type.endsWith("creatio\
n_expression")?e.child("initializer_expression"):void 0}function On(e){let t=pt(e);return t&&{node:t,entries:t.children.map(kn)}}var jn={grammar:"c-sharp",files:/\.cs$/,functions:["method_declaration",
"constructor_declaration","local_function_statement","lambda_expression"],loops:["for_statement","foreach_statement","while_statement","do_statement","query_expression"],scopes:["block","declaration_l\
ist","for_statement","foreach_statement"],importsOf:bn,constructorOf(e){if(!e.type.endsWith("object_creation_expression"))return;let t=e.parent?.type==="variable_declarator"?e.parent.parent?.get("type"):
void 0;return R(e,L(e.get("type")??t),e.child("argument_list"))},registrationOf:e=>e.type==="constructor_initializer"?R(e,[],e.child("argument_list")):void 0,definitionOf:ye,inner:e=>e.type==="cast_ex\
pression"?e.get("value"):void 0,piecesOf:be,fieldsOf:On,listOf:e=>/^(?:collection|element_binding)_expression$/.test(e.type)?e:pt(e),signatureOf:()=>ge},Mn=/^v\d{1,3}(?:(?:alpha|beta)\d{1,3})?$/,Rn=/^kubernetes:(?:(?:yaml|kustomize)[^:]*:|helm[^:]*:Chart$)/,
Sn=/^(?:awsx|eks|aws-apigateway|aws-iam|aws-static-website|synced-folder|kubernetes-[\w-]+)$/;function P(e){return Rn.test(e)}function me(e){return P(e)||!(0,k.e)(e)&&Sn.test((0,k.d)(e))}function D(e){
return(0,k.e)(e)?"Provider":(0,k.f)(e)}function ke(e){return e.slice(0,-1).map(N)}function Oe(e){return ke(e).findLast(t=>Mn.test(t))??""}function ne(e){let t=Oe(e);return e.at(-1)==="Chart"?t==="v2"||
t==="v3":t===""}function ct(e){return ke(e).some(t=>t.startsWith("pulumi"))}function An(e,t){if(!W(B(N(D(e))),N(t.at(-1)??"")))return!1;let n=ke(t),r=u=>n.some(p=>W(B(u),p)),i=N((0,k.d)(e)),a=[i,`pulu\
mi${i}`,`pulumi${i}sdk`,`pulumiverse${i}`].some(r);if((0,k.e)(e))return a;let[s="",o=s.endsWith("*")?"*":""]=(e.split(":")[1]??"").split("/"),l=r(N(s.split(".")[0]??""));return i==="kubernetes"?l&&(a||
Oe(t)!=="")&&W(B(o),Oe(t)):a?l||s==="index":l&&!ct(t)}function dt({declaration:e}){if(e.signature.options!==-1)return;let t=(0,h.b)(e.call.callee.join("."));(0,f.a)(e.own?`the component ${t} has no pa\
rameter that it passes on as its resource options`:`it is not clear how this call of ${t} would take resource options`)}function oe(e,t){dt(e);let{call:n,signature:r}=e.declaration,{reader:i}=e.codebase,
a=E(n,r,r.options);if(n.args.some(({spread:s,value:o})=>s&&(!a||o.start<a.start&&a.field!=="value"))&&(0,f.a)("the constructor's arguments are spread from a variable, which may hold its options"),!a)e.
append(n.list,t.pass(t.fresh(),r.options-ie(n).length));else if(Y(a))e.replace(a,t.fresh());else{let s=i.fieldsOf(U(i,Pn(U(i,a))));(!s||!t.extend(s))&&e.wrap(a,`${t.merge()}(`,`, ${t.fresh()})`)}}function Pn(e){
let t=e.get("arguments"),n=t&&/merge(?:Options)?$/i.test(e.text.slice(0,t.start-e.start))?t.children.at(-1):void 0;return(n?.type==="argument"?n.children.at(-1):n)??e}function H(e,t,n,r,i){let{reader:a}=e.
codebase,s=K(t,n),o=t.entries.slice(s?t.entries.indexOf(s):0),l=s&&a.listOf(U(a,s.value));return o.some(u=>u.key===void 0)||s&&!l?!1:(l?e.append(l,r):i(),!0)}function Nn(e){let[t,n]=["",e.start],r=i=>{
i.isComment?(t+=e.text.slice(n-e.start,i.start-e.start),n=i.end):i.tokens.forEach(r)};return r(e),t+e.text.slice(n-e.start)}function ft(e){return`
${(e.match(/(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|\w+|[^\s,;]/g)??[]).map(t=>t.length>1&&/^["'`]/.test(t)?`"${t.slice(1,-1)}`:t).join(`
`)}
`}function mt({source:e},t,n,r){let i=s=>s.parent?.children[s.parent.children.indexOf(s)+1],a=e.variables.reach(t).filter(s=>s.children.length===0&&N(s.text)===N(n)).map(s=>s.type.startsWith("shorthan\
d")?s:i(s)??i(s.parent??s)??s).flatMap(s=>[s,e.variables.follow(s)]).map(s=>ft(Nn(s))).join("");return[...new Set(r)].filter(s=>!a.includes(ft(s)))}function je({declaration:e,source:t}){let{call:n,signature:r,
own:i,type:a}=e,s=E(n,r,r.options);return(s&&/^(?:new )?[\w.]{0,80}?((?:Custom|Component)ResourceOptions)/.exec(t.variables.follow(s).text))?.[1]??(i||me(a)?"ComponentResourceOptions":"CustomResourceO\
ptions")}function Me(e){return/^[A-Za-z_]\w*$/.test(e)}function le(e,t,n=""){return/transform/i.test(e)?`${t.map(r=>`
	${r.replaceAll(`
`,`
	`)},`).join("")}
`:n+t.join(", ")+n}function Re(e){let t=(0,h.g)(e.slice(0,-1));return{name:`child${t}`,purpose:"Adds options to one child of a component.",sdkType:`Resource${t}`}}function Se(e){let t=e.join(".");return t===
"metadata"?"metadata":/^metadata\.(?:annotations|labels)$/.test(t)?"map":(0,f.a)(`the declaration has no ${(0,h.b)(t)} to add to`)}function Q({source:e},t){return e.imports.some(({local:n,path:r})=>!n&&
r.join()==="Pulumi")?t:`Pulumi.${t}`}function Ae(e,t){let n=M(t);return n!==void 0?$(n):`$"${t.map(r=>_(r)?st(ae(r,'"')):`{${lt(r)}}`).join("")}"`}function In(e,t){return`new Pulumi.Alias { ${("urn"in
t?[`Urn = ${Ae(e,t.urn)}`]:[t.name&&`Name = ${Ae(e,t.name)}`,t.type&&`Type = ${$(t.type)}`,t.noParent&&"NoParent = true"]).filter(Boolean).join(", ")} }`}function Pe(e){return(e.startsWith("transform")?
"Resource":"")+(0,h.g)(e)}var Ne={text:Ae,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject:()=>["Pulumi.Deployment.Instance.StackName","Pulumi.Deployment.Instance.ProjectName"],alias:In,
optionKey:Pe,list:(e,t,n)=>`{${le(t,n," ")}}`,addOption(e,t,n){let{parameters:r,options:i}=e.declaration.signature,a=Pe(t),s=`${a} = ${Ne.list(e,t,n)}`;oe(e,{extend:o=>H(e,o,a,n,()=>e.append(o.node,[s])),
fresh:()=>`new${e.declaration.own?` ${Q(e,je(e))}`:"()"} { ${s} }`,merge:()=>`${Q(e,je(e))}.Merge`,pass(o,l){return[l>0||e.declaration.call.args.some(({keyword:u})=>u)?`${r[i]}: ${o}`:o]}})},addField(e,{
node:t},n,r,i){let a=t.children[0]?.type==="assignment_expression"?`[${$(n)}] = ${r}`:`{ ${$(n)}, ${r} }`;e.append(t,[i?a:`${(0,h.g)(n)} = ${r}`])},container:(e,t,n,r)=>Se(t)==="map"?`{ { ${$(n)}, ${r}\
 } }`:`new Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs { ${(0,h.g)(n)} = ${r} }`,stringify:(e,t)=>e.wrap(t,"Pulumi.Output.JsonSerialize(",")"),childTransform(e,t,{type:n,name:r,option:i,items:a}){
let s=t==="transforms",o=Q(e,"CustomResourceOptions"),l=s?`child.Type == ${$(n)} && child.Name == ${$(r)}`:`child.Resource.GetResourceType() == ${$(n)} && child.Resource.GetResourceName() == ${$(r)}`,
u=`${o}.Merge(custom, new() { ${Pe(i)} = ${Ne.list(e,i,a)} })`,p=Q(e,s?"ResourceTransformResult":"ResourceTransformationResult");return[`${s?"async (child, _)":"child"} => ${l} && child.Options is ${o}\
 custom`,`	? new ${p}(child.Args, ${u})`,"	: null"].join(`
`)},dropField:(e,t,n)=>t==="transformations"?`(manifest, _) => manifest.Remove(${$(n)})`:`async (child, _) => new ${Q(e,"ResourceTransformResult")}(child.Args.Remove(${$(n)}), child.Options)`};function q(e){
return e.type==="call_expression"?R(e,L(e.get("function")),e.get("arguments")):void 0}function Ie(e){if(e.type==="interpreted_string_literal")return se(e,"",J);if(e.type==="raw_string_literal")return[
e.text.slice(1,-1)];let t=q(e),[n,...r]=t?.callee.at(-1)==="Sprintf"?t.list.children:[],i=n&&w(Ie(n));return i===void 0?void 0:_e(i,r)}function Z(e){return e.get("path")?.text.slice(1,-1)??""}function Cn(e){
return e.children.filter(({type:t})=>t==="import_declaration").flatMap(t=>t.descendants()).filter(({type:t})=>t==="import_spec").flatMap(t=>{let n=Z(t).replace(/\/sdk\/v\d+\//,"/sdk/").replace(/^github\.com\/[^/]+\//,
"").split("/"),r=t.get("name")?.text;return r?[{local:r==="."?void 0:r,path:n,node:t}]:n.slice(/^v\d/.test(n.at(-1)??"")?-2:-1).map(i=>({local:i,path:n,node:t}))})}function Tn(e){let t=e.type==="compo\
site_literal"?e.get("body"):void 0,n=t?.children.map(r=>{let[i,a]=r.type==="keyed_element"?r.children.map(({children:s})=>s[0]):[];return{key:i&&(w(Ie(i))??i.text),value:a??r}});return t&&n&&{node:t,entries:n}}
function Wn(e){let t=e.parent,n=t?.field==="left"&&t.parent?.type==="short_var_declaration";if(!t||!n&&!/^(?:const|var)_spec$/.test(t.type))return;let r=n?t.children:t.children.filter(({field:a})=>a===
"name"),i=(n?t.parent?.get("right"):t.get("value"))?.children;return i?.length===r.length?i[r.indexOf(e)]:void 0}var Ce={grammar:"go",files:/\.go$/,functions:["function_declaration","method_declaratio\
n","func_literal"],loops:["for_statement"],scopes:["block","for_statement","if_statement"],importsOf:Cn,constructorOf(e){let t=q(e),n=t?.callee.at(-1)??"";return t&&{...t,callee:t.callee.with(-1,/^[Nn]ew[A-Z]/.
test(n)?n.slice(3):`${n}()`)}},registrationOf(e){let t=q(e);return t?.callee.at(-1)?.startsWith("RegisterComponentResource")?t:void 0},definitionOf:Wn,inner(e){if(e.type==="unary_expression"&&e.text.startsWith(
"&"))return e.get("operand");let t=q(e);return t?.callee.length===2&&/^(?:String|Int|Float64|Bool)(?:Ptr)?$/.test(t.callee[1]??"")&&t.args.length===1?t.args[0]?.value:void 0},piecesOf:Ie,fieldsOf:Tn,listOf:e=>e.
type==="composite_literal"?e.get("body"):void 0,signatureOf:()=>({parameters:["ctx","name","args","opts"],name:1,options:3}),optionsIn:(e,{options:t})=>t===-1?[]:e.args.slice(t).map(({value:n})=>n)},Ln=/^github\.com\/pulumi\/pulumi\/sdk\/(?:v\d+\/)?go\/pulumi$/;
function ht(e){return!e.split("/")[0]?.includes(".")}function X(e,t,n){let{imports:r,text:i,variables:a}=e.source,s=r.findLast(({node:m,local:g})=>Z(m)===t&&g!=="_");if(s)return s.local?`${s.local}.`:
"";let o=n??t.slice(t.lastIndexOf("/")+1);if(a.declares(o)||r.some(({local:m})=>m===o))return n&&(0,f.a)(`the file has a ${(0,h.b)(o)} of its own`),X(e,t,`${o}pkg`);let l=`${n?`${n} `:""}"${t}"`,u=r.map(
({node:m})=>m).filter(m=>m.parent?.type==="import_spec_list"&&(0,y.i)(i,m.start)),p=u.filter(m=>ht(Z(m))===ht(t)),c=p.findLast(m=>Z(m)<t),d=p[0]??u[0];return c?e.once(t,e.lineStop(c.end),`
	${l}`):d?e.once(t,(0,y.d)(i,d.start),`	${l}
`):e.addImport(`import ${l}`,({type:m})=>m==="import_declaration"),`${o}.`}function x(e,t){let n=e.source.imports.map(({node:r})=>Z(r)).find(r=>Ln.test(r));return X(e,n??"github.com/pulumi/pulumi/sdk/\
v3/go/pulumi")+t}function gt(e,t,n){let r=e.source.imports.map(({node:i})=>/^github\.com\/pulumi\/pulumi-kubernetes\/sdk\/v\d+\/go\/kubernetes/.exec(Z(i))?.[0]).find(Boolean);return X(e,`${r??(0,f.a)(
"the file does not import the Kubernetes SDK")}/${t}`,n)}function Te(e,t){let n=ut(t).map(i=>i.code??"");if(n.every(i=>/\.(?:Stack|Project)\(\)$/.test(i)))return t.map(i=>_(i)?$(i):i.code).join("+")||
'""';let r=t.map(i=>_(i)?i.replaceAll("%","%%"):"%v").join("");return`${X(e,"fmt")}Sprintf(${$(r)}, ${n.join(", ")})`}function We(e,t){return typeof t=="string"?`${x(e,"String")}(${$(t)})`:`${x(e,typeof t==
"boolean"?"Bool":Number.isInteger(t)?"Int":"Float64")}(${t})`}function Fn(e,t){if("urn"in t)return`{URN: ${x(e,"URN")}(${Te(e,t.urn)})}`;let{name:n,type:r,noParent:i}=t;return`{${[n&&`Name: ${x(e,"Str\
ing")}(${Te(e,n)})`,r&&`Type: ${We(e,r)}`,i&&`NoParent: ${We(e,!0)}`].filter(Boolean).join(", ")}}`}function Le(e,t,n){return`[]${{aliases:()=>x(e,"Alias"),ignoreChanges:()=>"string",transforms:()=>x(
e,"ResourceTransform"),transformations:()=>x(e,"ResourceTransformation"),manifestTransformations:()=>`${gt(e,"yaml")}Transformation`}[t]()}{${le(t,n)}}`}function zn(e,t,n){dt(e);let{call:r,signature:i}=e.
declaration,a=r.args.at(-1),s=a?.spread?q(a.value):void 0,o=s?.callee.join()==="append"&&!s.args.at(-1)?.spread?s:void 0,l=(o?.list.children??$e(Ce,r,i)).map(q).findLast(c=>c?.callee.at(-1)===(0,h.g)(
t))?.args[0]?.value,u=l&&Ce.listOf(l),p=()=>`${x(e,(0,h.g)(t))}(${Le(e,t,n)})`;u?e.append(u,n):a?.spread&&!o?e.wrap(a.value,"append(",`, ${p()})`):e.append((o??r).list,[p()])}function $t(e){let[t,n]=[
x(e,"ResourceTransformArgs"),x(e,"ResourceTransformResult")];return`func(_ ${X(e,"context")}Context, child *${t}) *${n} {`}function En(e,t){let{name:n,purpose:r,sdkType:i}=Re(t),a=tt.posix.dirname(e.declaration.
path),s=e.codebase.mentioning([`func ${n}(`],"all").find(({path:d})=>tt.posix.dirname(d)===a);if(s)return s.source.text.includes(`func ${n}(typ, name string`)?n:(0,f.a)(`the package has a ${(0,h.b)(n)}\
 of its own`);let o=t==="transforms",[l,u]=[x(e,o?"ResourceOptions":"ResourceOption"),x(e,`${i}Result`)],p=o?["Aliases","IgnoreChanges"].map(d=>`child.Opts.${d} = append(child.Opts.${d}, extra.${d}...\
)`):[],c=[`// ${n} ${r.toLowerCase()}`,`func ${n}(typ, name string, extra ${l}) ${x(e,i)} {`,`	return ${o?$t(e):`func(child *${x(e,`${i}Args`)}) *${u} {`}`,"		if child.Type != typ || child.Name != nam\
e {","			return nil","		}",...p.map(d=>`		${d}`),`		return &${u}{Props: child.Props, Opts: ${o?"child.Opts":"append(child.Opts, extra)"}}`,"	}","}"];return e.addAtEnd(n,c.join(`
`),a),n}function Un(e){return/Map$|^map\[/.test(e.parent?.get("type")?.text??"")}var Dn={text:Te,input:We,stackAndProject({declaration:{call:e,signature:t}}){let n=e.args[Math.max(t.parameters.indexOf(
"ctx"),0)]?.value.text;return[`${n}.Stack()`,`${n}.Project()`]},alias:Fn,optionKey:h.g,list:Le,addOption:zn,addField:(e,{node:t},n,r)=>e.append(t,[`${Un(t)?$(n):(0,h.g)(n)}: ${r}`]),container(e,t,n,r){
return Se(t)==="map"?`${x(e,"StringMap")}{${$(n)}: ${r}}`:`&${gt(e,"meta/v1","metav1")}ObjectMetaArgs{${(0,h.g)(n)}: ${r}}`},stringify:(e,t)=>e.wrap(t,`${x(e,"JSONMarshal")}(`,")"),childTransform(e,t,{
type:n,name:r,option:i,items:a}){let[s,o]=[(0,h.g)(i),Le(e,i,a)],l=t==="transforms"?`${x(e,"ResourceOptions")}{${s}: ${o}}`:`${x(e,s)}(${o})`;return`${En(e,t)}(${$(n)}, ${$(r)}, ${l})`},dropField(e,t,n){
if(t==="transformations")return`func(manifest map[string]interface{}, _ ...${x(e,"ResourceOption")}) { delete(manifest, ${$(n)}) }`;let r=`&${x(e,"ResourceTransformResult")}{Props: child.Props, Opts: \
child.Opts}`;return`${$t(e)}
	delete(child.Props, ${$(n)})
	return ${r}
}`}};function ue(e,t){let n=e.type==="method_invocation"?e.get("arguments"):void 0;return n&&n.start-e.start<100&&t.test(e.text.slice(0,n.start-e.start))?n:void 0}function Fe(e){if(e.type==="string_li\
teral")return[e.text.startsWith('"""')?void 0:J(e.text.slice(1,-1))];let[t,...n]=ue(e,/^String\.format$/)?.children??[],r=t&&w(Fe(t));return r===void 0?void 0:_e(r,n)}function Kn(e){return e.children.
filter(({type:t})=>t==="import_declaration").map(t=>{let n=L(t.children[0])??[];return{local:t.child("asterisk")?void 0:n.at(-1),path:n,node:t}})}function Bn(e){if(e.type!=="method_invocation"||e.get(
"name")?.text!=="build")return;let t=[];for(let n=e.get("object");n?.type==="method_invocation";n=n.get("object")){let[r,i=n]=[n.get("name")?.text,n.get("arguments")];if(r==="builder")return i.children.
length===0?{node:e,entries:t.reverse()}:void 0;t.push({key:r,value:i.children.length===1?i.children[0]??i:i})}}function Jn(e){let t=ue(e,/^(?:java\.util\.)?Map\.of$/);if(!t)return Bn(e);let n=t.children.
filter((r,i)=>i%2===0);return{node:t,entries:n.map((r,i)=>({key:w(Fe(r)),value:t.children[2*i+1]??r}))}}function qn(e){let t=({type:r,text:i})=>r==="string_literal"||/^(?:com\.pulumi\.core\.)?Alias\./.
test(i),n=e.type==="argument_list"?e:ue(e,/^(?:List\.of|Arrays\.asList)$/)??e.parent;return n?.type==="argument_list"&&n.children.some(t)?n:void 0}var Zn={grammar:"java",files:/\.java$/,functions:["me\
thod_declaration","constructor_declaration","lambda_expression"],loops:["for_statement","enhanced_for_statement","while_statement","do_statement"],scopes:["block","class_body","for_statement","enhance\
d_for_statement"],importsOf:Kn,constructorOf:e=>e.type==="object_creation_expression"?R(e,L(e.get("type")),e.get("arguments")):void 0,registrationOf:e=>e.type==="explicit_constructor_invocation"?R(e,[],
e.get("arguments")):void 0,definitionOf:ye,inner:e=>ue(e,/^Output\.of$/)?.children[0],piecesOf:Fe,fieldsOf:Jn,listOf:qn,signatureOf:()=>ge},yt=10;function pe(e,t){let{imports:n,variables:r}=e.source,i=t.
slice(t.lastIndexOf(".")+1),a=n.find(({local:s})=>s===i);return a?a.path.join(".")===t?i:t:r.declares(i)||e.source.constructors.some(({callee:s})=>s[0]===i)?t:(e.addImport(`import ${t};`,({type:s})=>s===
"import_declaration"),i)}function ze(e,t){let n=t.map(r=>_(r)?$(r):lt(r));return(t.slice(0,2).some(_)?n:['""',...n]).join(" + ")}function Gn(e,t){let n=pe(e,"com.pulumi.core.Alias");if("urn"in t)return`${n}\
.withUrn(${ze(e,t.urn)})`;if(t.noParent)return t.name||t.type?(0,f.a)("a Java alias cannot both drop the parent and change the name or type"):`${n}.noParent()`;let r=[t.name&&`.name(${ze(e,t.name)})`,
t.type&&`.type(${$(t.type)})`];return`${n}.builder()${r.filter(Boolean).join("")}.build()`}function vt(e,{node:t,entries:n},r,i){if(t.type==="argument_list"){n.length>=yt&&(0,f.a)(`\`Map.of\` takes no m\
ore than ${yt} entries`),e.append(t,[`${$(r)}, ${i}`]);return}let a=t.tokens.find(({type:s})=>s===".")?.start??t.end;e.insert(a,`.${r}(${i})${(0,y.i)(e.source.text,a)?`
`:""}`)}function _t(){return(0,f.a)("changing a component's children is not written for Java programs")}var Vn={text:ze,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject(){let e="com.pulu\
mi.deployment.Deployment.getInstance()";return[`${e}.getStackName()`,`${e}.getProjectName()`]},alias:Gn,optionKey:e=>e,list:(e,t,n)=>n.join(", "),addOption(e,t,n){let r=()=>pe(e,`com.pulumi.resources.${je(
e)}`);oe(e,{extend:i=>H(e,i,t,n,()=>vt(e,i,t,n.join(", "))),fresh:()=>`${r()}.builder().${t}(${n.join(", ")}).build()`,merge:()=>`${r()}.merge`,pass:(i,a)=>[...Array(a).fill("null"),i]})},addField:vt,
container:(e,t,n,r)=>Se(t)==="map"?`${pe(e,"java.util.Map")}.of(${$(n)}, ${r})`:`${pe(e,"com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs")}.builder().${n}(${r}).build()`,stringify:()=>(0,f.a)("a J\
ava program has no JSON library that it can be assumed to compile with"),childTransform:_t,dropField:_t},xt={Chart:["release_name","config","opts"],ConfigFile:["name","file","opts","transformations","\
resource_prefix"],ConfigGroup:["name","files","yaml","opts","transformations","resource_prefix"],Directory:["name","directory","opts","transformations","resource_prefix"]},Yn=["resource_name","api_ver\
sion","kind","spec","metadata","opts"];function wt(e){return e.type==="call"?R(e,L(e.get("function")),e.get("arguments")):void 0}function ee(e){if(e.type==="concatenated_string")return e.children.flatMap(
a=>ee(a)??[void 0]);if(e.type==="string"){let a=e.tokens[0]?.text.toLowerCase()??"";return se(e,"interpolation",s=>{let o=a.includes("f")?ve(s):s;return a.includes("r")?o:J(o)})}let[t,n]=e.children;if(!t||
!n)return;if(e.type==="binary_operator"&&e.get("operator")?.type==="%"){let a=w(ee(t));return a===void 0?void 0:_e(a,n.type==="tuple"?n.children:[n])}let r=e.type==="call"&&t.get("attribute")?.text===
"format"?t.get("object"):void 0,i=r&&w(ee(r));return i===void 0?void 0:ot(i,n.children.filter(({type:a})=>!/keyword|splat/.test(a)))}function Hn(e){return e.descendants().flatMap(t=>{if(t.type!=="impo\
rt_statement"&&t.type!=="import_from_statement")return[];let n=t.get("module_name")?.text.split(".");return t.child("wildcard_import")?[{path:n??[],node:t}]:t.children.filter(({field:r})=>r==="name").
map(r=>{let[i,a]=[r.get("alias")?.text,(r.get("name")??r).text.split(".")];return{local:i??a[0],path:[...n??[],...i?a:a.slice(0,1)],node:t}})})}function Qn(e){if(e.type==="dictionary"){let n=e.children.
map(r=>({key:r.type==="pair"?w(ee(r.get("key")??r)):void 0,value:r.get("value")??r}));return{node:e,entries:n}}let t=wt(e);if(!(!t||!/^(?:[A-Z]\w*(?:Args|Opts|Options)|dict)$/.test(t.callee.at(-1)??"")))
return{node:t.list,entries:t.args.map(({keyword:n,spread:r,value:i})=>({key:r?void 0:n??"",value:i}))}}function Xn(e,t,n){let r=t.at(-1)??"";if(r.startsWith("CustomResource")&&t.includes("apiextension\
s")&&!r.includes("Definition"))return Yn;if(t.includes("pulumi_kubernetes")&&Object.hasOwn(xt,r)&&ne(t))return xt[r]??[];let[,i,a]=ie(e),s=l=>e.args.some(({keyword:u})=>u===l),o=i&&`${i.text.split("(")[0]}\
 ${n(i).text.split("(")[0]}`;return a||s("args")||o&&(s("opts")||/args\b/i.test(o))?["resource_name","args","opts"]:!i||Y(i)||/opt/i.test(o??"")?["resource_name","opts"]:["resource_name","args"]}var er={
grammar:"python",files:/\.py$/,functions:["function_definition","lambda"],loops:["for_statement","while_statement","list_comprehension","dictionary_comprehension","set_comprehension","generator_expres\
sion"],scopes:["class_definition","list_comprehension","dictionary_comprehension","set_comprehension","generator_expression"],importsOf:Hn,constructorOf:wt,registrationOf(e){return e.type==="call"&&/^super\([^()]{0,200}\)\.__init__$/.
test(e.get("function")?.text??"")?R(e,[],e.get("arguments")):void 0},definitionOf:({parent:e,field:t})=>e?.type==="assignment"&&t==="left"?e.get("right"):void 0,inner:()=>{},piecesOf:ee,fieldsOf:Qn,listOf:e=>e.
type==="list"?e:void 0,signatureOf(e,t,n){let r=Xn(e,t,n);return{parameters:r,name:0,options:r.indexOf("opts")}}};function te(e){return e.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function Ee({
type:e}){return/import_(?:from_)?statement$/.test(e)}function bt(e,t,n){let{imports:r,root:i,variables:a}=e.source,s=r.filter(({node:p})=>p.parent===i&&p.start<e.declaration.start),o=p=>s.find(({path:c,
local:d})=>d&&c.join(".")===p)?.local,[l,u]=[o(`${t}.${n}`),o(t)];return l??u?l??`${u}.${n}`:(a.declares(t)&&(0,f.a)(`the file has a ${(0,h.b)(t)} of its own`),e.addImport(`import ${t}`,Ee),`${t}.${n}`)}
function S(e,t){return bt(e,"pulumi",t)}function A(e,t){let{quote:n}=e,r=M(t);if(r!==void 0)return $(r,n);let i=ut(t).map(l=>l.code??""),a=i.every(l=>!/["'\\{}:!#=]/.test(l)),s=t.map(l=>_(l)?st(ae(l,n)):
`{${a?l.code:""}}`),o=n+s.join("")+n;return a?`f${o}`:`${o}.format(${i.join(", ")})`}function tr(e,t){if("urn"in t)return A(e,t.urn);let{name:n,type:r,noParent:i}=t,a=[n&&`name=${A(e,n)}`,r&&`type_=${A(
e,[r])}`,i&&`parent=${S(e,"ROOT_STACK_RESOURCE")}`];return`${S(e,"Alias")}(${a.filter(Boolean).join(", ")})`}function nr(e,t){let{name:n,purpose:r,sdkType:i}=Re(t),a=te(n),{root:s,text:o}=e.source;if(o.
includes(`def ${a}(type_`))return a;(o.includes(`def ${a}(`)||e.source.variables.declares(a))&&(0,f.a)(`the file has a ${(0,h.b)(a)} of its own`);let l=S(e,"ResourceOptions"),u=[`def ${a}(type_, name,\
 **extra):`,`	"""${r}"""`,"","	def transform(child):","		if (child.type_, child.name) != (type_, name):","			return None",`		opts = ${l}.merge(child.opts, ${l}(**extra))`,`		return ${S(e,`${i}Result`)}\
(child.props, opts)`,"","	return transform"],p=s.children.filter(d=>d.end<e.declaration.start),c=p.find((d,m)=>Ee(d)&&!Ee(p[m+1]??s));return c||(0,f.a)("the file has no imports for a helper function t\
o follow"),e.once(`~${a}`,e.lineStop(c.end),`


${u.join(`
`)}
`),a}var kt={text:A,input:(e,t)=>typeof t=="string"?A(e,[t]):(0,h.g)(String(t)),stackAndProject:e=>[`${S(e,"get_stack")}()`,`${S(e,"get_project")}()`],alias:tr,optionKey:te,list:(e,t,n)=>`[${le(t,n)}]`,
addOption(e,t,n){let{parameters:r,options:i}=e.declaration.signature,a=`${te(t)}=${kt.list(e,t,n)}`;oe(e,{extend:s=>H(e,s,t,n,()=>e.append(s.node,[a])),fresh:()=>`${S(e,"ResourceOptions")}(${a})`,merge:()=>`${S(
e,"ResourceOptions")}.merge`,pass:s=>[`${r[i]}=${s}`]})},addField(e,{node:t},n,r,i){let a=t.type==="dictionary";!a&&!Me(n)&&(0,f.a)(`${(0,h.b)(n)} cannot be passed as a keyword`),e.append(t,[a?`${A(e,
[n])}: ${r}`:`${i?n:te(n)}=${r}`])},container(e,t,n,r){return t.join()==="fetchOpts"&&(0,f.a)("the chart has no `fetch_opts` to add to"),`{${A(e,[n])}: ${r}}`},stringify:(e,t)=>e.wrap(t,`${S(e,"Output")}\
.from_input(`,`).apply(${bt(e,"json","dumps")})`),childTransform:(e,t,{type:n,name:r,option:i,items:a})=>`${nr(e,t)}(${A(e,[n])}, ${A(e,[r])}, ${te(i)}=[${a.join(", ")}])`,dropField(e,t,n){let r=A(e,[
n]);return t==="transformations"?`lambda manifest, opts: manifest.pop(${r}, None)`:`lambda child: ${S(e,"ResourceTransformResult")}({**child.props, ${r}: None}, child.opts)`}};function Ue(e){return e.
type==="string"||e.type==="template_string"?se(e,"template_substitution",J):void 0}function Ot(e){return e&&w(Ue(e))?.split("/")}function De(e){return e?.type==="await_expression"?De(e.children[0]):e?.
type==="member_expression"?De(e.get("object"))?.concat(e.get("property")?.text??""):e?.type==="call_expression"&&/^(?:require|import)$/.test(e.get("function")?.text??"")?Ot(e.get("arguments")?.children[0]):
void 0}function rr(e){let t=e.children[0],n=Ot(e.get("source")??t?.get("source"));return!n||!t?[]:t.descendants().flatMap(r=>{let i=[e,r].some(({tokens:s})=>s.some(({type:o})=>o==="type")),a=(s,...o)=>[
{local:s,path:i?[]:[...n,...o],node:e}];return r.type==="import_specifier"?a(r.children.at(-1)?.text??"",r.get("name")?.text??""):r.type==="identifier"&&r.parent?.type!=="import_specifier"?a(r.text):[]})}
function jt(e,t,n){return e?.type==="identifier"?[{local:e.text,path:t,node:n}]:(e?.children??[]).flatMap(r=>r.type==="pair_pattern"?jt(r.get("value"),[...t,r.get("key")?.text??""],n):[{local:r.text,path:[
...t,r.text],node:n}])}function ir(e){let t=[],n=new Map;for(let r of e.descendants()){let i=r.type==="import_statement"?rr(r):[];if(r.type==="variable_declarator"){let[a,...s]=L(r.get("value"))??[],o=De(
r.get("value"))??n.get(a)?.concat(s);o&&(i=jt(r.get("name"),o,r.parent??r))}for(let{local:a,path:s}of i)n.set(a,s);t.push(...i)}return t}function ar(e){if(e.type==="shorthand_property_identifier")return{
key:e.text,value:e};let t=e.get("key")??e.get("name");return{key:t?.type==="computed_property_name"?void 0:t&&(w(Ue(t))??t.text),value:e.get("value")??e}}var sr={grammar:"typescript",files:/\.[cm]?[jt]s$/,
functions:["function_declaration","function_expression","arrow_function","method_definition","generator_function_declaration"],loops:["for_statement","for_in_statement","while_statement","do_statement"],
scopes:["statement_block","for_statement","for_in_statement"],importsOf:ir,constructorOf:e=>e.type==="new_expression"?R(e,L(e.get("constructor")),e.get("arguments")):void 0,registrationOf:e=>e.type===
"call_expression"&&e.get("function")?.type==="super"?R(e,[],e.get("arguments")):void 0,definitionOf:ye,inner:e=>e.type==="type_assertion"?e.children.at(-1):/^(?:as|satisfies|non_null)_expression$/.test(
e.type)?e.children[0]:void 0,piecesOf:Ue,fieldsOf:e=>e.type==="object"?{node:e,entries:e.children.map(ar)}:void 0,listOf:e=>e.type==="array"?e:void 0,signatureOf:()=>ge},Ke="@pulumi/pulumi";function Be({
declaration:e}){return e.path.endsWith("ts")}function F(e,t){let{imports:n,root:r,variables:i}=e.source,a=n.filter(({node:g})=>g.parent===r),s=g=>a.find(({path:v})=>v.join("/")===g)?.local,[o,l]=[s(`${Ke}\
/${t}`),s(Ke)];if(o??l)return o??`${l}.${t}`;let u=i.declares("pulumi")||n.some(({local:g})=>g==="pulumi")?"pulumiSdk":"pulumi",p=Be(e)||e.declaration.path.endsWith(".mjs")||r.child("import_statement"),
[c]=a,d=$(Ke,c?.node.text.includes("'")?"'":'"'),m=p?`import * as ${u} from ${d}`:`const ${u} = require(${d})`;return e.addImport(m+(c&&!c.node.text.endsWith(";")?"":";"),g=>g.type==="import_statement"||
a.some(({node:v})=>v===g)),`${u}.${t}`}function I(e,t){let n=M(t);return n!==void 0?$(n,e.quote):`\`${t.map(r=>_(r)?ae(r,"`").replaceAll("${","\\${"):`\${${r.code}}`).join("")}\``}function Je(e,t,n){return`${Me(
t)?t:I(e,[t])}: ${n}`}function or(e,t){if("urn"in t)return I(e,t.urn);let{name:n,type:r,noParent:i}=t;return`{ ${[n&&`name: ${I(e,n)}`,r&&`type: ${I(e,[r])}`,i&&`parent: ${F(e,"rootStackResource")}`].
filter(Boolean).join(", ")} }`}function lr(e,t){let{name:n,purpose:r,sdkType:i}=Re(t);if(e.source.variables.declares(n)){if(e.source.text.includes(`function ${n}(type`))return n;(0,f.a)(`the file has \
a ${(0,h.b)(n)} of its own`)}let a=Be(e)?`(type: string, name: string, extra: ${F(e,"ResourceOptions")}): ${F(e,i)}`:"(type, name, extra)",s=[`/** ${r} */`,`function ${n}${a} {`,"	return (child) =>","\
		child.type === type && child.name === name",`			? { props: child.props, opts: ${F(e,"mergeOptions")}(child.opts, extra) }`,"			: undefined;","}"];return e.addAtEnd(n,s.join(`
`)),n}var Mt={text:I,input:(e,t)=>typeof t=="string"?I(e,[t]):String(t),stackAndProject:e=>[`${F(e,"getStack")}()`,`${F(e,"getProject")}()`],alias:or,optionKey:e=>e,list:(e,t,n)=>`[${le(t,n)}]`,addOption(e,t,n){
let r=`${t}: ${Mt.list(e,t,n)}`;oe(e,{extend:i=>H(e,i,t,n,()=>e.append(i.node,[r])),fresh:()=>`{ ${r} }`,merge:()=>F(e,"mergeOptions"),pass:(i,a)=>[...Array(a).fill(e.declaration.own?"undefined":"{}"),
i]})},addField:(e,t,n,r)=>e.append(t.node,[Je(e,n,r)]),container:(e,t,n,r)=>`{ ${Je(e,n,r)} }`,stringify:(e,t)=>e.wrap(t,`${F(e,"output")}(`,").apply(JSON.stringify)"),childTransform:(e,t,{type:n,name:r,
option:i,items:a})=>`${lr(e,t)}(${I(e,[n])}, ${I(e,[r])}, { ${i}: [${a.join(", ")}] })`,dropField(e,t,n){if(t==="transforms")return`({ props, opts }) => ({ props: { ...props, ${Je(e,n,"undefined")} },\
 opts })`;let r=Me(n)?`.${n}`:`[${I(e,[n])}]`;return`(manifest${Be(e)?": any":""}) => { delete manifest${r}; }`}},ur={typescript:{reader:sr,writer:Mt},python:{reader:er,writer:kt},go:{reader:Ce,writer:Dn},
csharp:{reader:jn,writer:Ne},java:{reader:Zn,writer:Vn}},qe=/^(?:identifier|shorthand_property_identifier(?:_pattern)?|implicit_parameter)$/,pr=/pattern|^expression_list$/,cr=/assignment|^(?:update_expression|inc_statement|dec_statement|postfix_unary_expression)$/,
dr=/declarator|declaration$|_spec$|^for|_for_|range_clause|^named_expression$/,Rt=200,fr=class{#e;#t=new Map;#n=new Map;constructor(e,t){this.#e=e;for(let n of t)qe.test(n.type)&&(0,f.d)(this.#t,n.text,
()=>[]).push(n)}declares(e){return this.#a(e).length>0}valueOf(e){return this.#i(e)?.value}follow(e,t=!1){let n=U(this.#e,e);for(let r=0;r<Rt;r++){let i=this.valueOf(n);if(!i||t&&this.#r(n))break;n=U(
this.#e,i)}return n}reach(e,t=!1){let n=new Set(e),r=[];for(let i of n)for(let a of i.descendants()){r.push(a);let s=St(a)?this.valueOf(a):void 0,o=s&&this.#e.constructorOf(s)&&!this.#o(s);s&&!o&&!(t&&
this.#r(a))&&n.add(s)}return r}evaluate(e,t={steps:Rt}){let n=[{code:/\+\+|--|\n|\b(?:await|next|pop|shift)\b/.test(e.text)?void 0:e.text}];if(t.steps--<0)return n;let r=this.follow(e),i=r.type.startsWith(
"binary_")&&r.get("operator")?.type==="+",a=i?r.children:this.#e.piecesOf(r);if(!a)return n;let s=a.flatMap(o=>_(o)?[o]:o?this.evaluate(o,t):[{}]);return i&&!s.some(_)?n:T(...s)}#o(e){let t=this.#e.constructorOf(
e)?.callee.at(-1)??"";return/(?:Args|Opts|Options|merge|join|dict|format|Path)$/.test(t)}#r(e){let t=this.#i(e);return(this.#t.get(e.text)??[]).filter(n=>St(n)&&t?.scope.contains(n)&&!this.#s(n)).length>
1}#i(e){if(!qe.test(e.type))return;let t=this.#a(e.text),n=t.filter(({scope:i})=>i.contains(e)).toSorted((i,a)=>a.scope.start-i.scope.start||i.scope.end-a.scope.end)[0],r=i=>i!==n&&(i.scope===n?.scope||
i.reassigns&&!!n?.scope.contains(i.scope));return t.some(r)?void 0:n}#a(e){return(0,f.d)(this.#n,e,()=>(this.#t.get(e)??[]).flatMap(t=>this.#s(t)??[]))}#s(e){let t=e;for(;t.parent&&pr.test(t.parent.type)&&
t.field!=="right";)t=t.parent;let n=t.parent;if(!n||n.parent?.type==="initializer_expression")return;let r=t.field==="left"||t.field==="name"||n.children.length===1,i=/parameter/.test(`${n.type} ${t.field}`)&&
t.field!=="value"&&t.field!=="type",a=r&&cr.test(n.type);if(!a&&!i&&!(r&&dr.test(n.type)))return;let{functions:s,scopes:o}=this.#e,l=this.#e.definitionOf(e),u=t.ancestors().slice(s.includes(n.type)&&!i?
1:0).find(({type:p,parent:c})=>!c||s.includes(p)||o.includes(p));return u&&{scope:u,value:l,reassigns:a&&!l}}};function St(e){let t=e.parent?.field==="key"||e.field==="left"&&e.parent?.type==="assignm\
ent_expression";return qe.test(e.type)&&!t&&!["name","attribute","field"].includes(e.field??"")}var ce=new Map,Ze=0;function mr(e,t,n){let r=ce.get(n);if(r?.reader===t)return r.source;let i=wn(e,n);if(!i)
return;let a=i.root.descendants(),s={text:n,...i,imports:t.importsOf(i.root),constructors:a.flatMap(o=>t.constructorOf(o)??[]),registrations:a.flatMap(o=>t.registrationOf(o)??[]),variables:new fr(t,a)};
r||(Ze+=n.length),ce.set(n,{reader:t,source:s});for(let o of ce.keys()){if(o===n||Ze<=2097152/4)break;ce.delete(o),Ze-=o.length}return s}function At({imports:e},t){let n=e.filter(({local:r})=>r===t[0]);
return n.length>0?n.map(({path:r})=>[...r,...t.slice(1)]):[t,...e.filter(({local:r})=>r===void 0).map(({path:r})=>[...r,...t])]}var Pt=/^(?:apply(?:t|value)?|then|run(?:async)?)$/i,hr=new WeakMap;function Nt(e){
return e.ancestors().find(({type:t})=>/^(?:abstract_)?class(?:_declaration|_definition)?$/.test(t))}function gr(e){return e.type==="constructor_declaration"||/^(?:constructor|__init__)$/.test(e.get("n\
ame")?.text??"")}function It(e){return gr(e)?Nt(e)?.get("name")?.text:(e.get("name")??(e.parent?.type==="variable_declarator"?e.parent.get("name"):void 0))?.text}function Ge(e){let t=e.get("parameters")??
e.get("parameter");return(t?.children.length===0&&t.tokens.length===0?[t]:t?.children??[]).flatMap(n=>{let r=n.children.filter(({field:i})=>i==="name"||i==="pattern");return r.length>0?r:[n.children[0]??
n]}).map(({text:n})=>n).filter(n=>/^[^*/]/.test(n)&&n!=="self"&&n!=="__self__")}function Ct(e,t){return(0,f.d)(hr,t,()=>t.registrations.flatMap(n=>{let[r,i,...a]=ie(n),s=n.node.ancestors().find(({type:v})=>e.
functions.includes(v)),o=r&&M(t.variables.evaluate(r)),l=s&&It(s);if(!s||!l||!o?.includes(":"))return[];let u=Ge(s),p=[...a,...n.args.filter(({keyword:v,spread:O})=>v||O).map(({value:v})=>v)],c=t.variables.
reach(p).map(({text:v,children:O})=>O.length===0?v:""),d=u.findLastIndex(v=>/opt/i.test(v)&&c.includes(v)),m={parameters:u,name:u.indexOf(i?.text??""),options:d},g=Nt(s)??s;return[{type:o,maker:e.grammar===
"go"?l.replace(/^[Nn]ew(?=[A-Z])/,""):l,signature:m,body:g}]}))}function $r(e,t,n){return e.mentioning([t],n).flatMap(r=>r.source.constructors.filter(({callee:i})=>At(r.source,i).some(a=>(a.at(-1)===t||
i.at(-1)===t)&&!ct(a))).map(i=>({file:r,call:i})))}var yr=new WeakMap;function vr(e,t){let n=r=>r.children.length===0&&r.text===t&&r.ancestors().slice(0,3).some(i=>{let a=i.get("arguments");return a!==
void 0&&(r.end<=a.start?a.start-r.end<2:r.parent===a)});return(0,f.d)((0,f.d)(yr,e,()=>new Map),t,()=>e.mentioning([t],"all").flatMap(({source:r})=>r.root.descendants().filter(n)))}function Tt(e,t,n=[]){
let{loops:r,functions:i}=e.reader;for(let a of t.ancestors()){if(r.includes(a.type))return!0;if(!i.includes(a.type))continue;let s=It(a);if(s===void 0){let p=a.ancestors().slice(0,2).find(({field:d})=>d===
"arguments"),c=p?.parent?.text.slice(0,p.start-p.parent.start).split(/\W/);if(c?!Pt.test(c.at(-1)??""):Ge(a).length>0)return!0;continue}let[o,...l]=vr(e,s);if(l.length>0||n.includes(s))return!0;if(!o)
return Ge(a).some(p=>!/^(?:ctx|context|args)$/.test(p));let u=o.parent?.field==="arguments"?o.parent.parent?.text.split("(")[0]?.split(".").at(-1):void 0;return u!==void 0&&!Pt.test(u)||Tt(e,o,[...n,s])}
return!1}var Wt="kubernetes:apiextensions.k8s.io:CustomResource*";function _r({call:e,signature:t}){let n=[E(e,t,t.name),E(e,t,t.options)];return e.args.map(({value:r})=>r).filter(r=>!n.includes(r))}function de({
reader:e},t,n){let{call:r,signature:i,source:a}=t,s=i.parameters.findIndex(l=>l==="args"||l==="config");if(s!==-1){let l=E(r,i,s);return l&&e.fieldsOf(a.variables.follow(l,n))}if(e.grammar!=="python")
return;let o=r.args.map(({keyword:l,spread:u,value:p},c)=>({key:u?void 0:l??i.parameters[c]??"",value:p}));return{node:r.list,entries:o}}function Lt(e,t,n,r,i,a){let{reader:s}=e,{variables:o,text:l}=n.
source,u=a??s.signatureOf(r,i,c=>o.follow(c)),p=E(r,u,u.name);return{...n,text:l,start:r.node.start,end:r.node.end,name:p?o.evaluate(p):[{}],call:r,type:t,className:i,signature:u,own:a!==void 0,hasParent(){
let c=$e(s,r,u);if(o.reach(c).some(m=>m.children.length===0&&/^parent$/i.test(m.text)))return"yes";let d=m=>Y(m)||!!s.fieldsOf(o.follow(m))?.entries.every(({key:g})=>g!==void 0);return c.every(d)&&!r.
args.some(({spread:m})=>m)&&!a?"no":"maybe"},owner:()=>Ct(s,n.source).find(({body:c})=>c.contains(r.node))?.type,strings:()=>o.reach(r.args.map(({value:c})=>c)).flatMap(c=>{let d=s.piecesOf(c);return w(
d)??d?.map(m=>_(m)?m:"*").join("")??[]})}}function xr(e,t){let n=ne(t.className)?de(e,t,!1):void 0,r=n&&K(n,"resourcePrefix");return!r||e.reader.grammar==="go"?t:{...t,name:T(...t.source.variables.evaluate(
r.value),"-",...t.name)}}function wr(e,t){let n=de(e,t,!1),[r,i]=["apiVersion","kind"].map(s=>{let o=n&&K(n,s);return o?t.source.variables.evaluate(o.value):[{}]}),a=t.className.at(-1)?.endsWith("Patc\
h")?"Patch":"";return T("kubernetes:",...r,":",...i,a)}function br(e){let t=new Map,n=new Map;function r(o,l){return e.mentioning([D(o).split("*")[0]??""],l).flatMap(u=>{let p=new Map;return u.source.
constructors.flatMap(c=>{let d=(0,f.d)(p,c.callee.join("."),()=>At(u.source,c.callee).find(g=>An(o,g)&&!/Args$|Opts$/.test(g.at(-1)??"")));if(!d||c.args.length===0)return[];let m=Lt(e,o,u,c,d);return P(
o)?xr(e,m):m})})}function i(o,l){return s(Wt,l).flatMap(u=>{let p=(0,f.d)(n,u,()=>wr(e,u)),c=M(p);return c!==void 0?W(B(o),c)?u:[]:W(p,o)?{...u,typeUnsure:!0}:[]})}function a(o,l){return e.mentioning(
[D(o)],"all").flatMap(({source:u})=>Ct(e.reader,u)).filter(u=>u.type===o).filter((u,p,c)=>c.findIndex(({maker:d})=>d===u.maker)===p).flatMap(({maker:u,signature:p})=>$r(e,u,l).map(({file:c,call:d})=>Lt(
e,o,c,d,[u],p)))}function s(o,l){return(0,f.d)(t,`${l} ${o}`,()=>{let u=r(o,l);if(o===Wt)return u;if(o.startsWith("kubernetes:"))return P(o)?u:[...u,...i(o,l)];let p=a(o,l);return p.length>0?p:u})}return s}
var kr=["annotations","labels","matchLabels","data","stringData","values","tags"],Ft=["name","namespace","values"],Or=/^(?:true|false|number|integer|float|boolean_literal|(?:int|float|real|\w*integer)_literal)$/,
jr=/stringify|dumps|JSONMarshal|Serialize|toJson/i;function Ve(e){return de(e.codebase,e.declaration,!0)??(0,f.a)("the resource's inputs are not written out in its declaration, or are shared with othe\
r code")}function Mr(e){return e.some(t=>kr.includes(t))}function Rr(e,t,n,r){let{reader:i}=e.codebase,a=Ve(e);for(let[s,o]of n.entries()){let[l,u,p]=[n.slice(0,s+1),s===n.length-1,Mr(n.slice(0,s))],c=p?
a.entries.findLast(v=>v.key===o):K(a,o),d=a.entries.slice(c?a.entries.indexOf(c):0);!(!c&&u&&a.node.type!=="argument_list")&&d.some(v=>v.key===void 0)&&(0,f.a)(`${(0,h.b)(l.join("."))} may come from t\
he values that are spread into the resource's inputs`);let m=()=>n.slice(s+1).reduceRight((v,O,z)=>t.container(e,n.slice(0,s+1+z),O,v),t.input(e,r));if(!c){t.addField(e,a,o,m(),p);return}let g=e.source.
variables.follow(c.value,!0);if(Y(g)?e.replace(g,m()):u&&Sr(e,t,c.value,r,l),Y(g)||u)return;a=i.fieldsOf(g)??(0,f.a)(`${(0,h.b)(l.join("."))} is computed, or shared with other code`)}}function Sr(e,t,n,r,i){
let{variables:a}=e.source,s=M(a.evaluate(n))??a.follow(n).text.toLowerCase(),o=M(a.evaluate(n))!==void 0;if(s===String(r)&&o===(typeof r=="string"))return;let l=a.follow(n,!0);typeof r=="string"&&w(e.
codebase.reader.piecesOf(l))!==void 0?e.replace(l,t.text(e,[r])):(o||Or.test(l.type))&&n.contains(l)&&!a.valueOf(l)?e.replace(n,t.input(e,r)):(0,f.a)(`${(0,h.b)(i.join("."))} is computed, or shared wi\
th other code`)}function Ar(e,t,n,r){let{codebase:i,declaration:a,source:s}=e,o=(d,m)=>s.variables.reach(_r(a),m).filter(g=>g.field!=="key"&&w(i.reader.piecesOf(g))===d).filter((g,v,O)=>!O[v-1]?.contains(
g)),l=de(i,a,!1),u=Ft.flatMap(d=>(l&&K(l,d)?.value)??[]),p=o(n,!0),c=p.filter(d=>!u.some(m=>m.contains(d)));c.length===0&&o(r,!1).length>0||e.replace(zt(c.length>0?c:p,n),t.text(e,[r]))}function zt([e,
...t],n){return t.length>0&&(0,f.a)(`${(0,h.b)(n)} stands more than once in the resource's arguments`),e??(0,f.a)(`${(0,h.b)(n)} is not written out in the resource's arguments, or is shared with other\
 code`)}function Pr(e,t,n){let{reader:r}=e.codebase,{value:i}=K(Ve(e),n)??(0,f.a)(`the declaration does not set ${(0,h.b)(n)}`),a=e.source.variables.follow(i),s=a.get("arguments")!==void 0;r.piecesOf(
U(r,a))||s&&jr.test(a.text)||(i.type.startsWith("shorthand")&&e.insert(i.start,`${i.text}: `),t.stringify(e,i))}function Nr(e,t,n){let r="transformations",i=Ve(e);if(mt(e,[i.node],r,[n]).length===0)return;
let a=i.entries.map(o=>({...o,value:e.source.variables.follow(o.value,!0)})),s=()=>t.addField(e,i,r,t.list(e,"manifestTransformations",[n]),!1);H(e,{...i,entries:a},r,[n],s)||(0,f.a)(`its ${(0,h.b)(r)}\
 are computed, or shared with other code`)}function Et({path:e,text:t,start:n}){return{path:e,line:(0,y.c)(t,n)}}function j({type:e,name:t}){return t===void 0?(0,h.b)(D(e)):`${D(e)} ${(0,h.b)(t)}`}function Ye({
name:e},t){return t===void 0?0:W(e,t)?M(e)===void 0?e.filter(_).join("").length:Number.POSITIVE_INFINITY:-1}function Ir(e,{parents:t=[]}){let[n]=t;if(!n)return!0;let r=e.hasParent();if(r==="no"||r==="\
maybe"&&P(n.type))return!1;let i=e.owner();return i!==void 0&&t.some(({type:a})=>a===i)?!P(n.type)||Ut(e):Ut(e)||i===void 0&&!P(n.type)}function Ut({name:e}){return M(e)!==void 0}function Cr(e,t){return e.
strings().map(n=>{let r=nn.posix.normalize(n).replace(/^(?:\.\.\/|\/)+|\/$/g,"");return W(B(`*/${r}/*`),`/${t}/`)?r.length:0}).reduce((n,r)=>Math.max(n,r),0)}function Tr({path:e,text:t,start:n,end:r},i){
let a=i.findIndex(s=>s.path===e&&(0,y.c)(t,n)<=s.line&&s.line<=(0,y.c)(t,r));return a===-1?0:i.length-a}function Wr(e,t){if(e.length<2)return e;let n=e.map(t),r=n.reduce((i,a)=>Math.max(i,a));return e.
filter((i,a)=>n[a]===r)}function Lr(e,t){let{name:n,frames:r=[],mentions:i,parents:a=[]}=t,s=u=>e(t.type,u).filter(p=>Ye(p,n)>=(p.typeUnsure?1:0)&&Ir(p,t)),o=s("near"),l=r.length===0&&o.some(u=>n===void 0||
Ye(u,n)>0);return[u=>Tr(u,r),u=>Ye(u,n),u=>i===void 0?0:Cr(u,i),u=>Number(a.some(({type:p})=>p===u.owner()))].reduce(Wr,l?o:s("all"))}function Dt(e,t){let{parents:n=[],frames:r,mentions:i}=t,a=n.map((s,o)=>({
...s,parents:n.slice(o+1),frames:r,mentions:i}));for(let s of[t,...a]){let[o,...l]=Lr(e,s);if(!o)continue;if(l.length===0)return(0,C.d)({declaration:o,ancestor:s===t?void 0:s});let u=[o,...l].slice(0,
3).map(Et).map(({path:c,line:d})=>(0,h.b)(`${c}:${d}`)),p=l.length>2?[`${l.length-2} more places`]:[];return(0,C.e)(`${j(s)} could be declared at ${(0,h.d)([...u,...p],4,"or")}`)}return(0,C.e)(`no dec\
laration of ${j(t)} was found in the program`)}function G(e){return typeof e=="string"?e.replace(/\$(?=[${])/g,"$$$$"):e}function Kt(e){let t=e.split(":"),[n,r="",i=""]=t;if(t.length!==3)return e;let[
a="",s]=r.split("/"),o=s?.toLowerCase()===i.toLowerCase()?a:r;return o==="index"?`${n}:${i}`:`${n}:${o}:${i}`}function fe(e,t=[]){return typeof e=="string"?[[t,e]]:Array.isArray(e)?e.flatMap((n,r)=>fe(
n,[...t,r])):(0,b.a)(e)?Object.entries(e).flatMap(([n,r])=>fe(r,[...t,n])):[]}function Fr(e,t){let n=["Main.yaml","Main.json","Pulumi.yaml"].map(l=>en.posix.join(t.programDirectory,l)).find(l=>e.read(
l)!==void 0)??t.file,r=e.read(n)??"",i=(0,Xt.j)(r),[a]=i.ok?i.value:(0,f.a)(`${(0,h.b)(n)} cannot be read: ${i.reason}`),s=(0,b.b)(a?.value,"resources"),o=[0];for(let l of(0,y.f)(r))o.push((o.at(-1)??
0)+l.length);return Object.entries((0,b.a)(s)?s:{}).flatMap(([l,u])=>{if(!(0,b.a)(u)||u.get!==void 0)return[];let p=()=>o[(a?.lineOf(["resources",l])??1)-1]??0;return{path:n,text:r,get start(){return p()},
get end(){return p()},name:[(0,b.c)(u,"name")??l],key:l,type:Kt((0,b.c)(u,"type")??""),body:u,hasParent:()=>(0,b.b)(u,"options","parent")===void 0?"no":"yes",owner:()=>{},strings:()=>fe(u.properties).
map(([,c])=>c)}})}function zr(e,t,{body:n},r,i){let a="urn"in i?(0,k.b)(i.urn):void 0;"urn"in i&&!a&&(0,f.a)(`${(0,h.b)(i.urn)} is not a URN`);let s="urn"in i?{}:i,o=s.noParent?[]:(r.parents??[]).map(
({type:d})=>d).reverse(),l=a?[...a.parentTypes,a.type]:[...o,s.type??r.type],u=a?.name??s.name??r.name,p=a||s.noParent||o.length>0||(0,b.b)(n,"options","parent")===void 0,c=d=>`urn:pulumi:${d}::${G(`${t}\
::${l.join("$")}::${u}`)}`;return e.length>0&&u!==void 0&&p&&!l.join().includes("*")?e.map(c):a?[c("${pulumi.stack}")]:[Object.fromEntries(Object.entries(s).flatMap(([d,m])=>m===void 0?[]:[[d,G(m)]]))]}
function Bt({body:e},t,n){let r=["options",t],i=(0,f.e)(e,r)??[];if(!Array.isArray(i))return(0,f.a)(`its ${(0,h.b)(t)} option is not written out as a list`);let a=n.filter(s=>!i.some(o=>(0,tn.isDeepStrictEqual)(
s,o)));return a.length===0?[]:i.length===0?[[r,a]]:a.map((s,o)=>[[...r,i.length+o],s])}function Er(e){return typeof e=="string"?/(?<!\$)\$\{/.test(e):(0,b.a)(e)&&/^fn::/i.test(Object.keys(e)[0]??"")}function Ur({
body:e},t){if(t.kind==="set-input"){let a=["properties",...t.path];return a.some((s,o)=>Er((0,f.e)(e,a.slice(0,o+1))))&&(0,f.a)(`${(0,h.b)(t.path.join("."))} is computed`),[[a,G(t.value)]]}if(t.kind===
"stringify-input"){let a=["properties",t.input],s=(0,f.e)(e,a)??(0,f.a)(`the declaration does not set ${(0,h.b)(t.input)}`);return(typeof s=="string"?!/^\$\{[^}]+\}$/.test(s):(0,b.b)(s,"fn::toJSON")!==
void 0)?[]:[[a,{"fn::toJSON":s}]]}if(t.kind!=="replace-literal")return(0,f.a)("Pulumi YAML has no transforms");let n=a=>fe(e.properties,["properties"]).flatMap(([s,o])=>o===G(a)?[s]:[]),r=n(t.from),i=r.
filter(([,a])=>!Ft.includes(String(a)));return i.length===0&&n(t.to).length>0?[]:[[zt(i.length>0?i:r,t.from),G(t.to)]]}function Dr(e,t){let n=Fr(e,t),r=(0,he.e)(e,t).map(({stack:u})=>u),i=new Map,a=u=>(0,f.d)(
i,u,()=>n.filter(p=>W(B(Kt(u)),p.type))),s=u=>(0,f.c)(Dt(a,u));function o(u,p){return p.kind==="ignore-changes"?Bt(u,"ignoreChanges",p.properties.map(G)):p.kind!=="add-alias"?Ur(u,p):Bt(u,"aliases",zr(
r,t.name,u,p.target,p.alias))}function l(u){let[p,c]=[new Set,[]],[d,...m]=u.flatMap(O=>{let{declaration:z,ancestor:nt}=s(O.target);return nt&&(0,f.a)(`${j(O.target)} is made by ${j(nt)}, and Pulumi Y\
AML has no transforms`),p.has(z)?(c.push(O),[]):(p.add(z),o(z,O).map(([un,pn])=>({kind:"set-yaml",file:z.path,path:["resources",z.key,...un],value:pn})))}),g=n[0]?.text??"",v=d?(0,f.c)((0,f.g)(g,d,...m)):
g;return{changed:d&&v!==g?[{path:d.file,text:v}]:[],waiting:c}}return{find:s,edit:l}}var Kr=new WeakMap;function Br(e){return(0,f.d)(Kr,e,()=>/[{([:]\r?\n(\t| {1,8})[^\s*]/.exec(e.text)?.[1]??"    ")}
function Jr({type:e,children:t}){return/^(?:hash_bang_line|package_)/.test(e)||e==="expression_statement"&&t[0]?.type==="string"}var qr=class{codebase;declaration;source;edits=[];shared=new Map;constructor(e,t){
this.codebase=e,this.declaration=t,this.source=t.source}insert(e,t){this.edits.push((0,y.h)(e,this.#e(t,(0,y.e)(this.source.text,e))))}replace({start:e,end:t},n){this.edits.push({start:e,end:t,text:this.#e(
n,(0,y.e)(this.source.text,e))})}wrap(e,t,n){this.insert(e.start,t),this.insert(e.end,n)}once(e,t,n,r=this.declaration.path){this.shared.set(`${r}
${e}`,(0,y.h)(t,this.#e(n,"")))}addImport(e,t){let n=this.source.root.children.filter(i=>!Jr(i)),r=n[n.findIndex(i=>!t(i))-1];r?this.once(e,this.lineStop(r.end),`
${e}`):this.once(e,n[0]?.start??0,`${e}
`)}addAtEnd(e,t,n){let{text:r}=this.source;this.once(e,r.length,`${r.endsWith(`
`)?"":`
`}
${t}
`,n)}get quote(){let e=({type:t})=>t==="string";return(this.declaration.call.list.descendants().find(e)??this.source.root.descendants().find(e))?.text.endsWith("'")?"'":'"'}lineStop(e){let t=/\r?\n|$/g;
return t.lastIndex=e,t.exec(this.source.text)?.index??e}append(e,t){let{text:n}=this.source,[r,i]=[e.children.at(-1),e.tokens.at(-1)];if(!r){let p=e.tokens[0],c=n.slice(p.end,i.start).includes(`
`),d=p.type==="{"&&/^(?:typescript|c-sharp)$/.test(this.codebase.reader.grammar)?" ":"";c?this.insert(p.end,t.map(m=>`
	${m.replaceAll(`
`,`
	`)}`).join(",")+(p.type==="("?"":",")):this.insert(p.end,d+t.join(", ")+(p.end===i.start?d:""));return}if(!(0,y.i)(n,r.start)){this.insert(r.end,t.map(p=>`, ${p}`).join(""));return}let a=e.tokens.filter(
({start:p})=>p>=r.end),s=a.find(({type:p})=>p===","),o=this.#e(t.map(p=>`
${p}`).join(","),(0,y.e)(n,r.start)),l=a.findLast(p=>p.isComment&&p.start<this.lineStop(r.end)),u=l&&(0,y.i)(n,i.start)?this.lineStop(l.end-1):(s??r).end;s||this.edits.push((0,y.h)(r.end,",")),this.edits.
push((0,y.h)(Math.max(u,s?.end??0),s?`${o},`:o))}#e(e,t){return e.replaceAll("	",Br(this.source)).replaceAll(`
`,(0,y.b)(this.source.text)+t)}};function He({declaration:e},t){return P(t)&&ne(e.className)?"transformations":"transforms"}function Qe({codebase:e,declaration:t}){return M(t.name)===void 0&&Tt(e,t.call.
node)}function Xe(e,t){return(0,f.a)(`the code that declares ${j(e)} makes other resources too, and ${t}`)}function Jt(e,{intent:{target:t},ancestor:n},r){let{name:i}=e.declaration;return n||M(i)!==void 0?
T(r):(t.name===void 0?void 0:_n(i,t.name,r))||(Qe(e)?Xe(t,`their former names do not follow from ${(0,h.b)(r)}`):T(r))}function Zr(e,t,n,r){let{target:i}=n.intent,a="urn"in r?(0,k.b)(r.urn)?.type!==i.
type:r.type!==void 0;if(!n.ancestor&&a&&e.declaration.typeUnsure&&Qe(e)&&Xe(i,"they may be of other types"),!("urn"in r)){let d=r.name===void 0||r.name===i.name&&(r.type??r.noParent);return{...r,name:d?
void 0:Jt(e,n,r.name??"")}}let{parentTypes:s,type:o,name:l}=(0,k.b)(r.urn)??(0,f.a)(`${(0,h.b)(r.urn)} is not a URN`),[u,p]=t.stackAndProject(e),c=[...s,o].join("$");return{urn:T("urn:pulumi:",{code:u},
"::",{code:p},`::${c}::`,...Jt(e,n,l))}}function et(e,{intent:t,ancestor:n}){if(!(t.kind!=="add-alias"&&t.kind!=="ignore-changes"))return n?He(e,n.type):t.kind==="add-alias"?"aliases":"ignoreChanges"}
function Gr(e,t,n){let{intent:r,ancestor:i}=n,[a,s]=r.kind==="add-alias"?["aliases",[t.alias(e,Zr(e,t,n,r.alias))]]:["ignoreChanges",("properties"in r?r.properties:[]).map(u=>t.text(e,[u]))];if(!i)return s;
let{type:o,name:l}=r.target;return(e.declaration.own||!me(i.type))&&(0,f.a)(`no declaration of ${j(r.target)} was found in the program`),(l===void 0||o.includes("*"))&&(0,f.a)(`it is not known which c\
hild of ${j(i)} to change`),[t.childTransform(e,He(e,i.type),{type:o,name:l,option:a,items:s})]}function qt(e,t,n,r){let{call:i,signature:a}=e.declaration,s=mt(e,$e(e.codebase.reader,i,a),t.optionKey(
n),r);s.length>0&&t.addOption(e,n,s)}function Vr(e,t,n){let[{intent:r,ancestor:i}]=n,a=et(e,n[0]);if(a)qt(e,t,a,n.flatMap(s=>Gr(e,t,s)));else if(r.kind==="drop-manifest-field"){let s=i??r.target;P(s.type)||
(0,f.a)(`${j(s)} does not load manifests`);let o=He(e,s.type),l=t.dropField(e,o,r.field);o==="transforms"?qt(e,t,o,[l]):Nr(e,t,l)}else i?(0,f.a)(`${j(r.target)} is made by ${j(i)}, so its inputs are n\
ot in the program`):r.kind==="set-input"?(Rr(e,t,r.path,r.value),e.edits.length>0&&Qe(e)&&Xe(r.target,"they would get the same value")):r.kind==="replace-literal"?Ar(e,t,r.from,r.to):r.kind==="stringi\
fy-input"&&Pr(e,t,r.input)}function Yr(e,t,n){let r=new Map,i=[];for(let[o,{declaration:l,ancestor:u}]of n){let p={intent:o,ancestor:u},c=r.get(l.call.node),d=c&&et(c.draft,p);c?d&&d===et(c.draft,c.tasks[0])?
c.tasks.push(p):i.push(o):r.set(l.call.node,{draft:new qr(e,l),tasks:[p]})}let a=new Map,s=new Set;for(let{draft:o,tasks:l}of r.values()){if(Vr(o,t,l),o.edits.length===0)continue;let u=(0,f.d)(a,o.declaration.
path,()=>({declaration:o.declaration,shared:[],edits:[]}));u.edits.push(...o.edits),u.shared.push(...[...o.shared].filter(([p])=>!s.has(p)));for(let p of o.shared.keys())s.add(p)}return{changed:Array.
from(a,([o,{declaration:l,shared:u,edits:p}])=>{let c=u.toSorted(([m],[g])=>m<g?-1:1).map(([,m])=>m),d=(0,y.a)(l.text,[...c,...p]);return(e.parse(d)?.errors??Number.POSITIVE_INFINITY)>l.source.errors&&
(0,f.a)(`the edit would leave a syntax error in ${(0,h.b)(o)}`),{path:o,text:d}}),waiting:i}}var Hr=/(?:\.(?:test|spec|d)\.[cm]?[jt]s|_test\.(?:go|py))$|(?:^|\/)(?:test_[^/]{1,200}\.py$|(?:vendor|src\/test)\/)/,
Qr=class{files;reader;skipped=new Set;#e;#t;#n=new Map;constructor(e,t,n,r){this.files=e,this.reader=n,this.#e=r;let i=new Set(e.paths()),a=t.programDirectory,s=new Set((0,he.c)(e).filter(p=>!(0,V.b)(
p,t.directory)&&!(0,V.b)(p,a))),o=p=>s.has(p)||p.lastIndexOf("/")>0&&o(rn.posix.dirname(p)),l=p=>/\.[cm]?js$/.test(p)&&i.has(`${p.slice(0,-2)}ts`),u=[...i].filter(p=>n.files.test(p)&&!Hr.test(p.startsWith(
`${a}/`)?p.slice(a.length):p)&&!l(p)&&!o(p));this.#t={all:u,near:u.filter(p=>(0,V.b)(t.programDirectory,p))}}parse(e){return mr(this.#e,this.reader,e)}mentioning(e,t){return this.#t[t].flatMap(n=>{let r=this.
files.read(n);if(r===void 0||!e.some(a=>r.includes(a)))return[];let i=(0,f.d)(this.#n,n,()=>this.parse(r));return i||this.skipped.add(n),i?[{path:n,source:i}]:[]})}},Xr=["typescript","python","go","c-\
sharp","java"],Zt="web-tree-sitter/web-tree-sitter.wasm";function Gt(e){return`@vscode/tree-sitter-wasm/wasm/tree-sitter-${e}.wasm`}var si=[Zt,...Xr.map(Gt)];function Vt(e){return(0,sn.fileURLToPath)(
new URL(`../wasm/${an.posix.basename(e)}`,MODULE_URL))}var Yt,Ht=new Map;async function ei(e){let t=await Promise.resolve().then(()=>$n(require("./web-tree-sitter-43FF7RZX.js")));return Yt??=t.Parser.
init({locateFile:()=>Vt(Zt)}),await Yt,new t.Parser().setLanguage(await t.Language.load(Vt(Gt(e))))}function ti(e){let t=Ht.get(e)??ei(e);return Ht.set(e,t),t}var ni=new WeakMap;async function ri(e,t,{
reader:n,writer:r}){let i=new Qr(e,t,n,await ti(n.grammar)),a=br(i);function s(o){let l=Dt(a,o);if(l.ok||i.skipped.size===0)return(0,f.c)(l);let u=`${2097152/2**20} MB or 1000 levels of nesting`;return(0,f.c)(
(0,C.e)(`${l.reason}; past ${u}, ${(0,h.d)([...i.skipped].map(h.b))} was not read`))}return{find:s,edit:o=>Yr(i,r,o.map(l=>[l,s(l.target)]))}}function Qt(e,t){return(0,f.d)((0,f.d)(ni,e,()=>new Map),t.
file,async()=>{let{language:n,runtime:r}=t;return n===void 0?(0,C.e)(`programs for the ${(0,h.b)(r)} runtime cannot be read`):n==="yaml"?(0,f.b)(()=>Dr(e,t)):(0,C.d)(await ri(e,t,ur[n]))})}async function on(e,t,n){
let r=await Qt(e,t);return(0,f.b)(()=>Et((0,f.c)(r).find(n).declaration))}async function ln(e,t,...n){let r=new Map;for(let i=n;i.length>0;){let a=await Qt(r.size===0?e:(0,V.a)([...r.values()],e),t),s=(0,f.b)(
()=>(0,f.c)(a).edit(i));if(!s.ok)return s;for(let o of s.value.changed)r.set(o.path,o);i=s.value.waiting}return(0,C.d)([...r.values()])}
