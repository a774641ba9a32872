"use strict";const MODULE_URL=require("node:url").pathToFileURL(__filename).href;
var pr=Object.create;var ne=Object.defineProperty;var cr=Object.getOwnPropertyDescriptor;var dr=Object.getOwnPropertyNames;var fr=Object.getPrototypeOf,mr=Object.prototype.hasOwnProperty;var hr=(e,t)=>{for(var r in t)ne(e,r,{get:t[r],enumerable:!0})},nt=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of dr(t))!mr.call(e,i)&&i!==r&&ne(e,i,{get:()=>t[i],enumerable:!(n=
cr(t,i))||n.enumerable});return e};var gr=(e,t,r)=>(r=e!=null?pr(fr(e)):{},nt(t||!e||!e.__esModule?ne(r,"default",{value:e,enumerable:!0}):r,e)),$r=e=>nt(ne({},"__esModule",{value:!0}),e);var ii={};hr(ii,{a:()=>$,b:()=>P,c:()=>me,d:()=>D,e:()=>re,f:()=>j,g:()=>sr,h:()=>or});module.exports=$r(ii);var f=require("./chunk-QVGEFHC3.js"),he=require("./chunk-7QRBVRKU.js"),b=require("./chunk-VLBP6QGH.js"),
Xt=require("./chunk-CUJY3LGH.js"),V=require("./chunk-VCY22XEG.js"),k=require("./chunk-WDXH5EX5.js"),C=require("./chunk-EBWTCJLU.js"),h=require("./chunk-RJQRD64G.js"),y=require("./chunk-K2LY3VMZ.js"),er=require("node:path"),
tt=require("node:path"),tr=require("node:path"),rr=require("node:util"),nr=require("node:path"),ir=require("node:path"),ar=require("node:url"),ge=[],$e=class{type;field;start;end;parent;tokens=ge;children=ge;#e;constructor(e,t,r){
this.#e=e,this.type=t.nodeType,this.field=t.currentFieldName??void 0,this.start=t.startIndex,this.end=t.endIndex,this.parent=r,r&&(r.tokens===ge&&([r.tokens,r.children]=[[],[]]),r.tokens.push(this),t.
nodeIsNamed&&!this.isComment&&r.children.push(this))}get text(){return this.#e.slice(this.start,this.end)}get isComment(){return this.type.endsWith("comment")||this.type==="line_continuation"}get(e){return this.
tokens.find(t=>t.field===e)}child(e){return this.children.find(t=>t.type===e)}contains(e){return this.start<=e.start&&e.end<=this.end}ancestors(){let e=[];for(let t=this.parent;t;t=t.parent)e.push(t);
return e}descendants(e=[]){e.push(this);for(let t of this.children)t.descendants(e);return e}};function yr(e,t){let r=t.length<=2097152?e.parse(t):null;if(!r)return;let n=r.walk();try{let i=r.rootNode.
hasError,a=new $e(t,n),[s,o,l]=[a,0,i?1:0];for(;;){if(n.gotoFirstChild()){if(++o>1e3)return;s=new $e(t,n,s)}else{for(;!n.gotoNextSibling();){if(!n.gotoParent())return{root:a,errors:l};s=s.parent??a,o--}
s=new $e(t,n,s.parent)}i&&(s.type==="ERROR"||n.nodeIsMissing)&&l++}}finally{n.delete(),r.delete()}}function T(e){if(!e||e.end-e.start>500)return;let t=e.text.replace(/\s/g,"").replace(/^global::/,"").
split("<")[0]??"";return/^[\p{L}\p{N}_$.]+$/u.test(t)?t.split("."):void 0}var ye={parameters:["name","args","options"],name:0,options:2};function R(e,t,r){if(!t||!r||!/^argument(?:s|_list)$/.test(r.type))
return;let n=r.children.map(i=>/splat|spread|variadic/.test(i.type)?{value:i.children[0]??i,spread:!0}:i.type!=="argument"&&i.type!=="keyword_argument"?{value:i}:{value:i.children.at(-1)??i,keyword:i.
get("name")?.text});return{node:e,callee:t,list:r,args:n}}function ie(e){return e.args.filter(({keyword:t,spread:r})=>t===void 0&&!r).map(({value:t})=>t)}function E(e,t,r){let n=t.parameters[r];return ie(
e)[r]??e.args.find(i=>n&&i.keyword===n)?.value}function U(e,t){let r=t.type==="parenthesized_expression"?t.children[0]:e.inner(t);return r?U(e,r):t}function Y(e){return/^(?:undefined|null|none|nil|null_literal)$/.
test(e.type)}function N(e){return e.toLowerCase().replace(/[-_@]/g,"")}function K(e,t){return e.entries.findLast(r=>r.key!==void 0&&N(r.key)===N(t))}function ve(e,t,r){let n=E(t,r,r.options);return e.
optionsIn?.(t,r)??(n?[n]:[])}function _e({parent:e,field:t}){return e?.type==="variable_declarator"&&t==="name"&&e.tokens.some(({type:r})=>r==="=")?e.children.at(-1):void 0}function _(e){return typeof e==
"string"}function W(...e){let t=[];for(let r of e){let n=t.at(-1);_(r)&&_(n)?t[t.length-1]=n+r:r!==""&&t.push(r)}return t}function M(e){return e.every(_)?e.join(""):void 0}function B(e){return W(...e.
split("*").flatMap((t,r)=>r===0?[t]:[{},t]))}function it(e,t){let r=[],n=0;for(let[i,a]of e.entries()){if(!_(a)){r.push(n);continue}let s=i===0?0:i===e.length-1?t.length-a.length:t.indexOf(a,n);if(s<n||
!t.startsWith(a,s))return;r.push(s),n=s+a.length}return e.length>0&&!_(e.at(-1))||n===t.length?[...r,t.length]:void 0}function L(e,t){return e.length===1&&_(e[0])?e[0]===t:it(e,t)!==void 0}function vr(e,t){
let r=a=>/\d/.test(e[a]??"")?"digit":new RegExp("\\p{L}","u").test(e[a]??"")?"letter":"",n=a=>r(a)===""||r(a-1)!==r(a),i=[];for(let a=t===""?-1:e.indexOf(t);a!==-1;a=e.indexOf(t,a+1))n(a)&&n(a+t.length)&&
i.push(a);return i.length===1?i[0]:void 0}function _r(e,t,r){let n=it(e,t),i=[...e.keys()].filter(l=>!_(e[l]));if(!n||e.some(l=>!_(l)&&l.code===void 0))return;let a=l=>{let u=l.map(([d,m])=>{let g=t.slice(
n[d],n[m]);return{at:vr(r,g)??-1,length:g.length,parts:e.slice(d,m)}}),p=[],c=0;for(let d of u.toSorted((m,g)=>m.at-g.at)){if(d.at<c)return;p.push(r.slice(c,d.at),...d.parts),c=d.at+d.length}return W(
...p,r.slice(c))},s=a([[i[0]??0,(i.at(-1)??0)+1]]),o=i.slice(1).every(l=>{let u=e[l-1];return _(u)&&!t.slice(n[l],n[l+1]).includes(u)});return s??(o?a(i.map(l=>[l,l+1])):void 0)}var xe=/^(?:identifier|shorthand_property_identifier(?:_pattern)?|implicit_parameter)$/,
xr=/pattern|^expression_list$/,wr=/assignment|^(?:update_expression|inc_statement|dec_statement|postfix_unary_expression)$/,kr=/declarator|declaration$|_spec$|^for|_for_|range_clause|^named_expression$/,
at=200,br=class{#e;#t=new Map;#r=new Map;constructor(e,t){this.#e=e;for(let r of t)xe.test(r.type)&&(0,f.a)(this.#t,r.text,()=>[]).push(r)}declares(e){return this.#a(e).length>0}valueOf(e){return this.#i(
e)?.value}follow(e,t=!1){let r=U(this.#e,e);for(let n=0;n<at;n++){let i=this.valueOf(r);if(!i||t&&this.#n(r))break;r=U(this.#e,i)}return r}reach(e,t=!1){let r=new Set(e),n=[];for(let i of r)for(let a of i.
descendants()){n.push(a);let s=st(a)?this.valueOf(a):void 0,o=s&&this.#e.constructorOf(s)&&!this.#o(s);s&&!o&&!(t&&this.#n(a))&&r.add(s)}return n}evaluate(e,t={steps:at}){let r=[{code:/\+\+|--|\n|\b(?:await|next|pop|shift)\b/.
test(e.text)?void 0:e.text}];if(t.steps--<0)return r;let n=this.follow(e),i=n.type.startsWith("binary_")&&n.get("operator")?.type==="+",a=i?n.children:this.#e.piecesOf(n);if(!a)return r;let s=a.flatMap(
o=>_(o)?[o]:o?this.evaluate(o,t):[{}]);return i&&!s.some(_)?r:W(...s)}#o(e){let t=this.#e.constructorOf(e)?.callee.at(-1)??"";return/(?:Args|Opts|Options|merge|join|dict|format|Path)$/.test(t)}#n(e){let t=this.#i(
e);return(this.#t.get(e.text)??[]).filter(r=>st(r)&&t?.scope.contains(r)&&!this.#s(r)).length>1}#i(e){if(!xe.test(e.type))return;let t=this.#a(e.text),r=t.filter(({scope:i})=>i.contains(e)).toSorted((i,a)=>a.
scope.start-i.scope.start||i.scope.end-a.scope.end)[0],n=i=>i!==r&&(i.scope===r?.scope||i.reassigns&&!!r?.scope.contains(i.scope));return t.some(n)?void 0:r}#a(e){return(0,f.a)(this.#r,e,()=>(this.#t.
get(e)??[]).flatMap(t=>this.#s(t)??[]))}#s(e){let t=e;for(;t.parent&&xr.test(t.parent.type)&&t.field!=="right";)t=t.parent;let r=t.parent;if(!r||r.parent?.type==="initializer_expression")return;let n=t.
field==="left"||t.field==="name"||r.children.length===1,i=/parameter/.test(`${r.type} ${t.field}`)&&t.field!=="value"&&t.field!=="type",a=n&&wr.test(r.type);if(!a&&!i&&!(n&&kr.test(r.type)))return;let{
functions:s,scopes:o}=this.#e,l=this.#e.definitionOf(e),u=t.ancestors().slice(s.includes(r.type)&&!i?1:0).find(({type:p,parent:c})=>!c||s.includes(p)||o.includes(p));return u&&{scope:u,value:l,reassigns:a&&
!l}}};function st(e){let t=e.parent?.field==="key"||e.field==="left"&&e.parent?.type==="assignment_expression";return xe.test(e.type)&&!t&&!["name","attribute","field"].includes(e.field??"")}var ae=new Map,
we=0;function Or(e,t,r){let n=ae.get(r);if(n?.reader===t)return n.source;let i=yr(e,r);if(!i)return;let a=i.root.descendants(),s={text:r,...i,imports:t.importsOf(i.root),constructors:a.flatMap(o=>t.constructorOf(
o)??[]),registrations:a.flatMap(o=>t.registrationOf(o)??[]),variables:new br(t,a)};n||(we+=r.length),ae.set(r,{reader:t,source:s});for(let o of ae.keys()){if(o===r||we<=2097152/4)break;ae.delete(o),we-=
o.length}return s}function ot({imports:e},t){let r=e.filter(({local:n})=>n===t[0]);return r.length>0?r.map(({path:n})=>[...n,...t.slice(1)]):[t,...e.filter(({local:n})=>n===void 0).map(({path:n})=>[...n,
...t])]}var jr=/(?:\.(?:test|spec|d)\.[cm]?[jt]s|_test\.(?:go|py))$|(?:^|\/)(?:test_[^/]{1,200}\.py$|(?:vendor|src\/test)\/)/,Mr=class{files;reader;skipped=new Set;#e;#t;#r=new Map;constructor(e,t,r,n){
this.files=e,this.reader=r,this.#e=n;let i=new Set(e.paths()),a=t.programDirectory,s=new Set((0,he.c)(e).filter(p=>!(0,V.b)(p,t.directory)&&!(0,V.b)(p,a))),o=p=>s.has(p)||p.lastIndexOf("/")>0&&o(er.posix.
dirname(p)),l=p=>/\.[cm]?js$/.test(p)&&i.has(`${p.slice(0,-2)}ts`),u=[...i].filter(p=>r.files.test(p)&&!jr.test(p.startsWith(`${a}/`)?p.slice(a.length):p)&&!l(p)&&!o(p));this.#t={all:u,near:u.filter(p=>(0,V.b)(
t.programDirectory,p))}}parse(e){return Or(this.#e,this.reader,e)}mentioning(e,t){return this.#t[t].flatMap(r=>{let n=this.files.read(r);if(n===void 0||!e.some(a=>n.includes(a)))return[];let i=(0,f.a)(
this.#r,r,()=>this.parse(n));return i||this.skipped.add(r),i?[{path:r,source:i}]:[]})}},lt={n:`
`,r:"\r",t:"	","\n":"","\r\n":""},Rr=/\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;function J(e){return e.replace(Rr,(t,r,n,i,a="")=>{let s=r??n??i;return s?String.fromCodePoint(
Number.parseInt(s,16)):lt[a]??a})}function se(e,t){return e.replace(/[\\"'`\p{Cc}\p{Bidi_Control}\u2028\u2029\uFEFF]/gu,r=>r==="\\"||r===t?`\\${r}`:"\"'`".includes(r)?r:`\\${["n","r","t"].find(n=>lt[n]===
r)??`u${r.charCodeAt(0).toString(16).padStart(4,"0")}`}`)}function $(e,t='"'){return t+se(e,t)+t}function ut(e){return e.replace(/[{}]/g,"$&$&")}function ke(e){return e.replace(/([{}])\1/g,"$1")}function oe(e,t,r,n=e.
tokens[0]?.end??0){let{text:i}=e,a=(l,u)=>r(i.slice(l-e.start,u-e.start)),s=[],o=n;for(let l of e.children.filter(({type:u})=>u===t)){let u=l.children.filter(({type:p})=>!p.endsWith("_brace"));s.push(
a(o,l.start),u.length===1&&!l.text.endsWith("=}")?u[0]:void 0),o=l.end}return[...s,a(o,e.tokens.at(-1)?.start??0)]}function be(e,t){let r=0;return e.split(/(%(?:\(\w{1,80}\))?[-+#\d.[\]$ ]{0,12}[a-zA-Z%])/).
map((n,i)=>{if(i%2===0)return n;if(n==="%%")return"%";let a=t[r++];return/^%[sdv]$/.test(n)?a:void 0})}function pt(e,t){let r=0;return e.split(/(\{\{|\}\}|\{[^{}]{0,80}\})/).map((n,i)=>{if(i%2===0)return n;
if(n==="{{"||n==="}}")return n[0];let a=n.slice(1,-1),s=t[a===""||a.startsWith(":")?r++:Number(a)];return a.includes(":")?void 0:s})}function w(e){return e?.every(_)?e.join(""):void 0}function ct({code:e=""}){
return/^[\w$.]+$/.test(e.replaceAll("()",""))?e:`(${e})`}function dt(e){return e.filter(t=>!_(t))}function Oe(e){if(e.type==="string_literal")return[J(e.text.slice(1,-1))];if(e.type==="verbatim_string\
_literal")return[e.text.slice(2,-1).replaceAll('""','"')];if(e.type==="interpolated_string_expression")return oe(e,"interpolation",i=>e.tokens[0]?.text.includes("@")?ke(i).replaceAll('""','"'):J(ke(i)),
e.start+e.text.indexOf('"')+1);if(e.type!=="invocation_expression"||!/^[Ss]tring\.Format$/.test(e.get("function")?.text??""))return;let[t,...r]=R(e,[],e.get("arguments"))?.args.map(({value:i})=>i)??[],
n=t&&w(Oe(t));return n===void 0?void 0:pt(n,r)}function Sr(e){return e.descendants().filter(({type:t})=>t==="using_directive").map(t=>({local:t.get("name")?.text,path:T(t.children.at(-1))??[],node:t}))}
function Ar(e){let[t=e,r=e]=e.children,n=t.type==="element_binding_expression"?t.children[0]?.children[0]??t:t;return{key:e.type==="assignment_expression"&&n===t?n.text:w(Oe(n)),value:r}}function ft(e){
return e.type==="initializer_expression"?e:e.type.endsWith("creation_expression")?e.child("initializer_expression"):void 0}function Pr(e){let t=ft(e);return t&&{node:t,entries:t.children.map(Ar)}}var Nr={
grammar:"c-sharp",files:/\.cs$/,functions:["method_declaration","constructor_declaration","local_function_statement","lambda_expression"],loops:["for_statement","foreach_statement","while_statement","\
do_statement","query_expression"],scopes:["block","declaration_list","for_statement","foreach_statement"],importsOf:Sr,constructorOf(e){if(!e.type.endsWith("object_creation_expression"))return;let t=e.
parent?.type==="variable_declarator"?e.parent.parent?.get("type"):void 0;return R(e,T(e.get("type")??t),e.child("argument_list"))},registrationOf:e=>e.type==="constructor_initializer"?R(e,[],e.child("\
argument_list")):void 0,definitionOf:_e,inner:e=>e.type==="cast_expression"?e.get("value"):void 0,piecesOf:Oe,fieldsOf:Pr,listOf:e=>/^(?:collection|element_binding)_expression$/.test(e.type)?e:ft(e),signatureOf:()=>ye};
function je(e){return/^[A-Za-z_]\w*$/.test(e)}function le(e,t,r=""){return/transform/i.test(e)?`${t.map(n=>`
	${n.replaceAll(`
`,`
	`)},`).join("")}
`:r+t.join(", ")+r}function Me(e){let t=(0,h.g)(e.slice(0,-1));return{name:`child${t}`,purpose:"Adds options to one child of a component.",sdkType:`Resource${t}`}}function Re(e){let t=e.join(".");return t===
"metadata"?"metadata":/^metadata\.(?:annotations|labels)$/.test(t)?"map":(0,f.b)(`the declaration has no ${(0,h.b)(t)} to add to`)}var Ir=/^v\d{1,3}(?:(?:alpha|beta)\d{1,3})?$/,Cr=/^kubernetes:(?:(?:yaml|kustomize)[^:]*:|helm[^:]*:Chart$)/,
Tr=/^(?:awsx|eks|aws-apigateway|aws-iam|aws-static-website|synced-folder|kubernetes-[\w-]+)$/;function P(e){return Cr.test(e)}function me(e){return P(e)||!(0,b.e)(e)&&Tr.test((0,b.d)(e))}function D(e){
return(0,b.e)(e)?"Provider":(0,b.f)(e)}function Se(e){return e.slice(0,-1).map(N)}function Ae(e){return Se(e).findLast(t=>Ir.test(t))??""}function re(e){let t=Ae(e);return e.at(-1)==="Chart"?t==="v2"||
t==="v3":t===""}function mt(e){return Se(e).some(t=>t.startsWith("pulumi"))}function Wr(e,t){if(!L(B(N(D(e))),N(t.at(-1)??"")))return!1;let r=Se(t),n=u=>r.some(p=>L(B(u),p)),i=N((0,b.d)(e)),a=[i,`pulu\
mi${i}`,`pulumi${i}sdk`,`pulumiverse${i}`].some(n);if((0,b.e)(e))return a;let[s="",o=s.endsWith("*")?"*":""]=(e.split(":")[1]??"").split("/"),l=n(N(s.split(".")[0]??""));return i==="kubernetes"?l&&(a||
Ae(t)!=="")&&L(B(o),Ae(t)):a?l||s==="index":l&&!mt(t)}function ht({declaration:e}){if(e.signature.options!==-1)return;let t=(0,h.b)(e.call.callee.join("."));(0,f.b)(e.own?`the component ${t} has no pa\
rameter that it passes on as its resource options`:`it is not clear how this call of ${t} would take resource options`)}function ue(e,t){ht(e);let{call:r,signature:n}=e.declaration,{reader:i}=e.program,
a=E(r,n,n.options);if(r.args.some(({spread:s,value:o})=>s&&(!a||o.start<a.start&&a.field!=="value"))&&(0,f.b)("the constructor's arguments are spread from a variable, which may hold its options"),!a)e.
append(r.list,t.pass(t.fresh(),n.options-ie(r).length));else if(Y(a))e.replace(a,t.fresh());else{let s=i.fieldsOf(U(i,Lr(U(i,a))));(!s||!t.extend(s))&&e.wrap(a,`${t.merge()}(`,`, ${t.fresh()})`)}}function Lr(e){
let t=e.get("arguments"),r=t&&/merge(?:Options)?$/i.test(e.text.slice(0,t.start-e.start))?t.children.at(-1):void 0;return(r?.type==="argument"?r.children.at(-1):r)??e}function H(e,t,r,n,i){let{reader:a}=e.
program,s=K(t,r),o=t.entries.slice(s?t.entries.indexOf(s):0),l=s&&a.listOf(U(a,s.value));return o.some(u=>u.key===void 0)||s&&!l?!1:(l?e.append(l,n):i(),!0)}function Fr(e){let[t,r]=["",e.start],n=i=>{
i.isComment?(t+=e.text.slice(r-e.start,i.start-e.start),r=i.end):i.tokens.forEach(n)};return n(e),t+e.text.slice(r-e.start)}function gt(e){return`
${(e.match(/(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|\w+|[^\s,;]/g)??[]).map(t=>t.length>1&&/^["'`]/.test(t)?`"${t.slice(1,-1)}`:t).join(`
`)}
`}function $t({source:e},t,r,n){let i=s=>s.parent?.children[s.parent.children.indexOf(s)+1],a=e.variables.reach(t).filter(s=>s.children.length===0&&N(s.text)===N(r)).map(s=>s.type.startsWith("shorthan\
d")?s:i(s)??i(s.parent??s)??s).flatMap(s=>[s,e.variables.follow(s)]).map(s=>gt(Fr(s))).join("");return[...new Set(n)].filter(s=>!a.includes(gt(s)))}function Pe({declaration:e,source:t}){let{call:r,signature:n,
own:i,type:a}=e,s=E(r,n,n.options);return(s&&/^(?:new )?[\w.]{0,80}?((?:Custom|Component)ResourceOptions)/.exec(t.variables.follow(s).text))?.[1]??(i||me(a)?"ComponentResourceOptions":"CustomResourceO\
ptions")}function Q({source:e},t){return e.imports.some(({local:r,path:n})=>!r&&n.join()==="Pulumi")?t:`Pulumi.${t}`}function Ne(e,t){let r=M(t);return r!==void 0?$(r):`$"${t.map(n=>_(n)?ut(se(n,'"')):
`{${ct(n)}}`).join("")}"`}function zr(e,t){return`new Pulumi.Alias { ${("urn"in t?[`Urn = ${Ne(e,t.urn)}`]:[t.name&&`Name = ${Ne(e,t.name)}`,t.type&&`Type = ${$(t.type)}`,t.noParent&&"NoParent = true"]).
filter(Boolean).join(", ")} }`}function Ie(e){return(e.startsWith("transform")?"Resource":"")+(0,h.g)(e)}var Ce={text:Ne,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject:()=>["Pulumi.Dep\
loyment.Instance.StackName","Pulumi.Deployment.Instance.ProjectName"],alias:zr,optionKey:Ie,list:(e,t,r)=>`{${le(t,r," ")}}`,addOption(e,t,r){let{parameters:n,options:i}=e.declaration.signature,a=Ie(t),
s=`${a} = ${Ce.list(e,t,r)}`;ue(e,{extend:o=>H(e,o,a,r,()=>e.append(o.node,[s])),fresh:()=>`new${e.declaration.own?` ${Q(e,Pe(e))}`:"()"} { ${s} }`,merge:()=>`${Q(e,Pe(e))}.Merge`,pass(o,l){return[l>0||
e.declaration.call.args.some(({keyword:u})=>u)?`${n[i]}: ${o}`:o]}})},addField(e,{node:t},r,n,i){let a=t.children[0]?.type==="assignment_expression"?`[${$(r)}] = ${n}`:`{ ${$(r)}, ${n} }`;e.append(t,[
i?a:`${(0,h.g)(r)} = ${n}`])},container:(e,t,r,n)=>Re(t)==="map"?`{ { ${$(r)}, ${n} } }`:`new Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs { ${(0,h.g)(r)} = ${n} }`,stringify:(e,t)=>e.wrap(t,
"Pulumi.Output.JsonSerialize(",")"),childTransform(e,t,{type:r,name:n,option:i,items:a}){let s=t==="transforms",o=Q(e,"CustomResourceOptions"),l=s?`child.Type == ${$(r)} && child.Name == ${$(n)}`:`chi\
ld.Resource.GetResourceType() == ${$(r)} && child.Resource.GetResourceName() == ${$(n)}`,u=`${o}.Merge(custom, new() { ${Ie(i)} = ${Ce.list(e,i,a)} })`,p=Q(e,s?"ResourceTransformResult":"ResourceTrans\
formationResult");return[`${s?"async (child, _)":"child"} => ${l} && child.Options is ${o} custom`,`	? new ${p}(child.Args, ${u})`,"	: null"].join(`
`)},dropField:(e,t,r)=>t==="transformations"?`(manifest, _) => manifest.Remove(${$(r)})`:`async (child, _) => new ${Q(e,"ResourceTransformResult")}(child.Args.Remove(${$(r)}), child.Options)`};function q(e){
return e.type==="call_expression"?R(e,T(e.get("function")),e.get("arguments")):void 0}function Te(e){if(e.type==="interpreted_string_literal")return oe(e,"",J);if(e.type==="raw_string_literal")return[
e.text.slice(1,-1)];let t=q(e),[r,...n]=t?.callee.at(-1)==="Sprintf"?t.list.children:[],i=r&&w(Te(r));return i===void 0?void 0:be(i,n)}function Z(e){return e.get("path")?.text.slice(1,-1)??""}function Er(e){
return e.children.filter(({type:t})=>t==="import_declaration").flatMap(t=>t.descendants()).filter(({type:t})=>t==="import_spec").flatMap(t=>{let r=Z(t).replace(/\/sdk\/v\d+\//,"/sdk/").replace(/^github\.com\/[^/]+\//,
"").split("/"),n=t.get("name")?.text;return n?[{local:n==="."?void 0:n,path:r,node:t}]:r.slice(/^v\d/.test(r.at(-1)??"")?-2:-1).map(i=>({local:i,path:r,node:t}))})}function Ur(e){let t=e.type==="compo\
site_literal"?e.get("body"):void 0,r=t?.children.map(n=>{let[i,a]=n.type==="keyed_element"?n.children.map(({children:s})=>s[0]):[];return{key:i&&(w(Te(i))??i.text),value:a??n}});return t&&r&&{node:t,entries:r}}
function Dr(e){let t=e.parent,r=t?.field==="left"&&t.parent?.type==="short_var_declaration";if(!t||!r&&!/^(?:const|var)_spec$/.test(t.type))return;let n=r?t.children:t.children.filter(({field:a})=>a===
"name"),i=(r?t.parent?.get("right"):t.get("value"))?.children;return i?.length===n.length?i[n.indexOf(e)]:void 0}var We={grammar:"go",files:/\.go$/,functions:["function_declaration","method_declaratio\
n","func_literal"],loops:["for_statement"],scopes:["block","for_statement","if_statement"],importsOf:Er,constructorOf(e){let t=q(e),r=t?.callee.at(-1)??"";return t&&{...t,callee:t.callee.with(-1,/^[Nn]ew[A-Z]/.
test(r)?r.slice(3):`${r}()`)}},registrationOf(e){let t=q(e);return t?.callee.at(-1)?.startsWith("RegisterComponentResource")?t:void 0},definitionOf:Dr,inner(e){if(e.type==="unary_expression"&&e.text.startsWith(
"&"))return e.get("operand");let t=q(e);return t?.callee.length===2&&/^(?:String|Int|Float64|Bool)(?:Ptr)?$/.test(t.callee[1]??"")&&t.args.length===1?t.args[0]?.value:void 0},piecesOf:Te,fieldsOf:Ur,listOf:e=>e.
type==="composite_literal"?e.get("body"):void 0,signatureOf:()=>({parameters:["ctx","name","args","opts"],name:1,options:3}),optionsIn:(e,{options:t})=>t===-1?[]:e.args.slice(t).map(({value:r})=>r)},Kr=/^github\.com\/pulumi\/pulumi\/sdk\/(?:v\d+\/)?go\/pulumi$/;
function yt(e){return!e.split("/")[0]?.includes(".")}function X(e,t,r){let{imports:n,text:i,variables:a}=e.source,s=n.findLast(({node:m,local:g})=>Z(m)===t&&g!=="_");if(s)return s.local?`${s.local}.`:
"";let o=r??t.slice(t.lastIndexOf("/")+1);if(a.declares(o)||n.some(({local:m})=>m===o))return r&&(0,f.b)(`the file has a ${(0,h.b)(o)} of its own`),X(e,t,`${o}pkg`);let l=`${r?`${r} `:""}"${t}"`,u=n.map(
({node:m})=>m).filter(m=>m.parent?.type==="import_spec_list"&&(0,y.i)(i,m.start)),p=u.filter(m=>yt(Z(m))===yt(t)),c=p.findLast(m=>Z(m)<t),d=p[0]??u[0];return c?e.once(t,e.lineStop(c.end),`
	${l}`):d?e.once(t,(0,y.d)(i,d.start),`	${l}
`):e.addImport(`import ${l}`,({type:m})=>m==="import_declaration"),`${o}.`}function x(e,t){let r=e.source.imports.map(({node:n})=>Z(n)).find(n=>Kr.test(n));return X(e,r??"github.com/pulumi/pulumi/sdk/\
v3/go/pulumi")+t}function vt(e,t,r){let n=e.source.imports.map(({node:i})=>/^github\.com\/pulumi\/pulumi-kubernetes\/sdk\/v\d+\/go\/kubernetes/.exec(Z(i))?.[0]).find(Boolean);return X(e,`${n??(0,f.b)(
"the file does not import the Kubernetes SDK")}/${t}`,r)}function Le(e,t){let r=dt(t).map(i=>i.code??"");if(r.every(i=>/\.(?:Stack|Project)\(\)$/.test(i)))return t.map(i=>_(i)?$(i):i.code).join("+")||
'""';let n=t.map(i=>_(i)?i.replaceAll("%","%%"):"%v").join("");return`${X(e,"fmt")}Sprintf(${$(n)}, ${r.join(", ")})`}function Fe(e,t){return typeof t=="string"?`${x(e,"String")}(${$(t)})`:`${x(e,typeof t==
"boolean"?"Bool":Number.isInteger(t)?"Int":"Float64")}(${t})`}function Br(e,t){if("urn"in t)return`{URN: ${x(e,"URN")}(${Le(e,t.urn)})}`;let{name:r,type:n,noParent:i}=t;return`{${[r&&`Name: ${x(e,"Str\
ing")}(${Le(e,r)})`,n&&`Type: ${Fe(e,n)}`,i&&`NoParent: ${Fe(e,!0)}`].filter(Boolean).join(", ")}}`}function ze(e,t,r){return`[]${{aliases:()=>x(e,"Alias"),ignoreChanges:()=>"string",transforms:()=>x(
e,"ResourceTransform"),transformations:()=>x(e,"ResourceTransformation"),manifestTransformations:()=>`${vt(e,"yaml")}Transformation`}[t]()}{${le(t,r)}}`}function Jr(e,t,r){ht(e);let{call:n,signature:i}=e.
declaration,a=n.args.at(-1),s=a?.spread?q(a.value):void 0,o=s?.callee.join()==="append"&&!s.args.at(-1)?.spread?s:void 0,l=(o?.list.children??ve(We,n,i)).map(q).findLast(c=>c?.callee.at(-1)===(0,h.g)(
t))?.args[0]?.value,u=l&&We.listOf(l),p=()=>`${x(e,(0,h.g)(t))}(${ze(e,t,r)})`;u?e.append(u,r):a?.spread&&!o?e.wrap(a.value,"append(",`, ${p()})`):e.append((o??n).list,[p()])}function _t(e){let[t,r]=[
x(e,"ResourceTransformArgs"),x(e,"ResourceTransformResult")];return`func(_ ${X(e,"context")}Context, child *${t}) *${r} {`}function qr(e,t){let{name:r,purpose:n,sdkType:i}=Me(t),a=tt.posix.dirname(e.declaration.
path),s=e.program.mentioning([`func ${r}(`],"all").find(({path:d})=>tt.posix.dirname(d)===a);if(s)return s.source.text.includes(`func ${r}(typ, name string`)?r:(0,f.b)(`the package has a ${(0,h.b)(r)}\
 of its own`);let o=t==="transforms",[l,u]=[x(e,o?"ResourceOptions":"ResourceOption"),x(e,`${i}Result`)],p=o?["Aliases","IgnoreChanges"].map(d=>`child.Opts.${d} = append(child.Opts.${d}, extra.${d}...\
)`):[],c=[`// ${r} ${n.toLowerCase()}`,`func ${r}(typ, name string, extra ${l}) ${x(e,i)} {`,`	return ${o?_t(e):`func(child *${x(e,`${i}Args`)}) *${u} {`}`,"		if child.Type != typ || child.Name != nam\
e {","			return nil","		}",...p.map(d=>`		${d}`),`		return &${u}{Props: child.Props, Opts: ${o?"child.Opts":"append(child.Opts, extra)"}}`,"	}","}"];return e.addAtEnd(r,c.join(`
`),a),r}function Zr(e){return/Map$|^map\[/.test(e.parent?.get("type")?.text??"")}var Gr={text:Le,input:Fe,stackAndProject({declaration:{call:e,signature:t}}){let r=e.args[Math.max(t.parameters.indexOf(
"ctx"),0)]?.value.text;return[`${r}.Stack()`,`${r}.Project()`]},alias:Br,optionKey:h.g,list:ze,addOption:Jr,addField:(e,{node:t},r,n)=>e.append(t,[`${Zr(t)?$(r):(0,h.g)(r)}: ${n}`]),container(e,t,r,n){
return Re(t)==="map"?`${x(e,"StringMap")}{${$(r)}: ${n}}`:`&${vt(e,"meta/v1","metav1")}ObjectMetaArgs{${(0,h.g)(r)}: ${n}}`},stringify:(e,t)=>e.wrap(t,`${x(e,"JSONMarshal")}(`,")"),childTransform(e,t,{
type:r,name:n,option:i,items:a}){let[s,o]=[(0,h.g)(i),ze(e,i,a)],l=t==="transforms"?`${x(e,"ResourceOptions")}{${s}: ${o}}`:`${x(e,s)}(${o})`;return`${qr(e,t)}(${$(r)}, ${$(n)}, ${l})`},dropField(e,t,r){
if(t==="transformations")return`func(manifest map[string]interface{}, _ ...${x(e,"ResourceOption")}) { delete(manifest, ${$(r)}) }`;let n=`&${x(e,"ResourceTransformResult")}{Props: child.Props, Opts: \
child.Opts}`;return`${_t(e)}
	delete(child.Props, ${$(r)})
	return ${n}
}`}};function pe(e,t){let r=e.type==="method_invocation"?e.get("arguments"):void 0;return r&&r.start-e.start<100&&t.test(e.text.slice(0,r.start-e.start))?r:void 0}function Ee(e){if(e.type==="string_li\
teral")return[e.text.startsWith('"""')?void 0:J(e.text.slice(1,-1))];let[t,...r]=pe(e,/^String\.format$/)?.children??[],n=t&&w(Ee(t));return n===void 0?void 0:be(n,r)}function Vr(e){return e.children.
filter(({type:t})=>t==="import_declaration").map(t=>{let r=T(t.children[0])??[];return{local:t.child("asterisk")?void 0:r.at(-1),path:r,node:t}})}function Yr(e){if(e.type!=="method_invocation"||e.get(
"name")?.text!=="build")return;let t=[];for(let r=e.get("object");r?.type==="method_invocation";r=r.get("object")){let[n,i=r]=[r.get("name")?.text,r.get("arguments")];if(n==="builder")return i.children.
length===0?{node:e,entries:t.reverse()}:void 0;t.push({key:n,value:i.children.length===1?i.children[0]??i:i})}}function Hr(e){let t=pe(e,/^(?:java\.util\.)?Map\.of$/);if(!t)return Yr(e);let r=t.children.
filter((n,i)=>i%2===0);return{node:t,entries:r.map((n,i)=>({key:w(Ee(n)),value:t.children[2*i+1]??n}))}}function Qr(e){let t=({type:n,text:i})=>n==="string_literal"||/^(?:com\.pulumi\.core\.)?Alias\./.
test(i),r=e.type==="argument_list"?e:pe(e,/^(?:List\.of|Arrays\.asList)$/)??e.parent;return r?.type==="argument_list"&&r.children.some(t)?r:void 0}var Xr={grammar:"java",files:/\.java$/,functions:["me\
thod_declaration","constructor_declaration","lambda_expression"],loops:["for_statement","enhanced_for_statement","while_statement","do_statement"],scopes:["block","class_body","for_statement","enhance\
d_for_statement"],importsOf:Vr,constructorOf:e=>e.type==="object_creation_expression"?R(e,T(e.get("type")),e.get("arguments")):void 0,registrationOf:e=>e.type==="explicit_constructor_invocation"?R(e,[],
e.get("arguments")):void 0,definitionOf:_e,inner:e=>pe(e,/^Output\.of$/)?.children[0],piecesOf:Ee,fieldsOf:Hr,listOf:Qr,signatureOf:()=>ye},xt=10;function ce(e,t){let{imports:r,variables:n}=e.source,i=t.
slice(t.lastIndexOf(".")+1),a=r.find(({local:s})=>s===i);return a?a.path.join(".")===t?i:t:n.declares(i)||e.source.constructors.some(({callee:s})=>s[0]===i)?t:(e.addImport(`import ${t};`,({type:s})=>s===
"import_declaration"),i)}function Ue(e,t){let r=t.map(n=>_(n)?$(n):ct(n));return(t.slice(0,2).some(_)?r:['""',...r]).join(" + ")}function en(e,t){let r=ce(e,"com.pulumi.core.Alias");if("urn"in t)return`${r}\
.withUrn(${Ue(e,t.urn)})`;if(t.noParent)return t.name||t.type?(0,f.b)("a Java alias cannot both drop the parent and change the name or type"):`${r}.noParent()`;let n=[t.name&&`.name(${Ue(e,t.name)})`,
t.type&&`.type(${$(t.type)})`];return`${r}.builder()${n.filter(Boolean).join("")}.build()`}function wt(e,{node:t,entries:r},n,i){if(t.type==="argument_list"){r.length>=xt&&(0,f.b)(`\`Map.of\` takes no m\
ore than ${xt} entries`),e.append(t,[`${$(n)}, ${i}`]);return}let a=t.tokens.find(({type:s})=>s===".")?.start??t.end;e.insert(a,`.${n}(${i})${(0,y.i)(e.source.text,a)?`
`:""}`)}function kt(){return(0,f.b)("changing a component's children is not written for Java programs")}var tn={text:Ue,input:(e,t)=>typeof t=="string"?$(t):String(t),stackAndProject(){let e="com.pulu\
mi.deployment.Deployment.getInstance()";return[`${e}.getStackName()`,`${e}.getProjectName()`]},alias:en,optionKey:e=>e,list:(e,t,r)=>r.join(", "),addOption(e,t,r){let n=()=>ce(e,`com.pulumi.resources.${Pe(
e)}`);ue(e,{extend:i=>H(e,i,t,r,()=>wt(e,i,t,r.join(", "))),fresh:()=>`${n()}.builder().${t}(${r.join(", ")}).build()`,merge:()=>`${n()}.merge`,pass:(i,a)=>[...Array(a).fill("null"),i]})},addField:wt,
container:(e,t,r,n)=>Re(t)==="map"?`${ce(e,"java.util.Map")}.of(${$(r)}, ${n})`:`${ce(e,"com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs")}.builder().${r}(${n}).build()`,stringify:()=>(0,f.b)("a J\
ava program has no JSON library that it can be assumed to compile with"),childTransform:kt,dropField:kt},bt={Chart:["release_name","config","opts"],ConfigFile:["name","file","opts","transformations","\
resource_prefix"],ConfigGroup:["name","files","yaml","opts","transformations","resource_prefix"],Directory:["name","directory","opts","transformations","resource_prefix"]},rn=["resource_name","api_ver\
sion","kind","spec","metadata","opts"];function Ot(e){return e.type==="call"?R(e,T(e.get("function")),e.get("arguments")):void 0}function ee(e){if(e.type==="concatenated_string")return e.children.flatMap(
a=>ee(a)??[void 0]);if(e.type==="string"){let a=e.tokens[0]?.text.toLowerCase()??"";return oe(e,"interpolation",s=>{let o=a.includes("f")?ke(s):s;return a.includes("r")?o:J(o)})}let[t,r]=e.children;if(!t||
!r)return;if(e.type==="binary_operator"&&e.get("operator")?.type==="%"){let a=w(ee(t));return a===void 0?void 0:be(a,r.type==="tuple"?r.children:[r])}let n=e.type==="call"&&t.get("attribute")?.text===
"format"?t.get("object"):void 0,i=n&&w(ee(n));return i===void 0?void 0:pt(i,r.children.filter(({type:a})=>!/keyword|splat/.test(a)))}function nn(e){return e.descendants().flatMap(t=>{if(t.type!=="impo\
rt_statement"&&t.type!=="import_from_statement")return[];let r=t.get("module_name")?.text.split(".");return t.child("wildcard_import")?[{path:r??[],node:t}]:t.children.filter(({field:n})=>n==="name").
map(n=>{let[i,a]=[n.get("alias")?.text,(n.get("name")??n).text.split(".")];return{local:i??a[0],path:[...r??[],...i?a:a.slice(0,1)],node:t}})})}function an(e){if(e.type==="dictionary"){let r=e.children.
map(n=>({key:n.type==="pair"?w(ee(n.get("key")??n)):void 0,value:n.get("value")??n}));return{node:e,entries:r}}let t=Ot(e);if(!(!t||!/^(?:[A-Z]\w*(?:Args|Opts|Options)|dict)$/.test(t.callee.at(-1)??"")))
return{node:t.list,entries:t.args.map(({keyword:r,spread:n,value:i})=>({key:n?void 0:r??"",value:i}))}}function sn(e,t,r){let n=t.at(-1)??"";if(n.startsWith("CustomResource")&&t.includes("apiextension\
s")&&!n.includes("Definition"))return rn;if(t.includes("pulumi_kubernetes")&&Object.hasOwn(bt,n)&&re(t))return bt[n]??[];let[,i,a]=ie(e),s=l=>e.args.some(({keyword:u})=>u===l),o=i&&`${i.text.split("(")[0]}\
 ${r(i).text.split("(")[0]}`;return a||s("args")||o&&(s("opts")||/args\b/i.test(o))?["resource_name","args","opts"]:!i||Y(i)||/opt/i.test(o??"")?["resource_name","opts"]:["resource_name","args"]}var on={
grammar:"python",files:/\.py$/,functions:["function_definition","lambda"],loops:["for_statement","while_statement","list_comprehension","dictionary_comprehension","set_comprehension","generator_expres\
sion"],scopes:["class_definition","list_comprehension","dictionary_comprehension","set_comprehension","generator_expression"],importsOf:nn,constructorOf:Ot,registrationOf(e){return e.type==="call"&&/^super\([^()]{0,200}\)\.__init__$/.
test(e.get("function")?.text??"")?R(e,[],e.get("arguments")):void 0},definitionOf:({parent:e,field:t})=>e?.type==="assignment"&&t==="left"?e.get("right"):void 0,inner:()=>{},piecesOf:ee,fieldsOf:an,listOf:e=>e.
type==="list"?e:void 0,signatureOf(e,t,r){let n=sn(e,t,r);return{parameters:n,name:0,options:n.indexOf("opts")}}};function te(e){return e.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function De({
type:e}){return/import_(?:from_)?statement$/.test(e)}function jt(e,t,r){let{imports:n,root:i,variables:a}=e.source,s=n.filter(({node:p})=>p.parent===i&&p.start<e.declaration.start),o=p=>s.find(({path:c,
local:d})=>d&&c.join(".")===p)?.local,[l,u]=[o(`${t}.${r}`),o(t)];return l??u?l??`${u}.${r}`:(a.declares(t)&&(0,f.b)(`the file has a ${(0,h.b)(t)} of its own`),e.addImport(`import ${t}`,De),`${t}.${r}`)}
function S(e,t){return jt(e,"pulumi",t)}function A(e,t){let{quote:r}=e,n=M(t);if(n!==void 0)return $(n,r);let i=dt(t).map(l=>l.code??""),a=i.every(l=>!/["'\\{}:!#=]/.test(l)),s=t.map(l=>_(l)?ut(se(l,r)):
`{${a?l.code:""}}`),o=r+s.join("")+r;return a?`f${o}`:`${o}.format(${i.join(", ")})`}function ln(e,t){if("urn"in t)return A(e,t.urn);let{name:r,type:n,noParent:i}=t,a=[r&&`name=${A(e,r)}`,n&&`type_=${A(
e,[n])}`,i&&`parent=${S(e,"ROOT_STACK_RESOURCE")}`];return`${S(e,"Alias")}(${a.filter(Boolean).join(", ")})`}function un(e,t){let{name:r,purpose:n,sdkType:i}=Me(t),a=te(r),{root:s,text:o}=e.source;if(o.
includes(`def ${a}(type_`))return a;(o.includes(`def ${a}(`)||e.source.variables.declares(a))&&(0,f.b)(`the file has a ${(0,h.b)(a)} of its own`);let l=S(e,"ResourceOptions"),u=[`def ${a}(type_, name,\
 **extra):`,`	"""${n}"""`,"","	def transform(child):","		if (child.type_, child.name) != (type_, name):","			return None",`		opts = ${l}.merge(child.opts, ${l}(**extra))`,`		return ${S(e,`${i}Result`)}\
(child.props, opts)`,"","	return transform"],p=s.children.filter(d=>d.end<e.declaration.start),c=p.find((d,m)=>De(d)&&!De(p[m+1]??s));return c||(0,f.b)("the file has no imports for a helper function t\
o follow"),e.once(`~${a}`,e.lineStop(c.end),`


${u.join(`
`)}
`),a}var Mt={text:A,input:(e,t)=>typeof t=="string"?A(e,[t]):(0,h.g)(String(t)),stackAndProject:e=>[`${S(e,"get_stack")}()`,`${S(e,"get_project")}()`],alias:ln,optionKey:te,list:(e,t,r)=>`[${le(t,r)}]`,
addOption(e,t,r){let{parameters:n,options:i}=e.declaration.signature,a=`${te(t)}=${Mt.list(e,t,r)}`;ue(e,{extend:s=>H(e,s,t,r,()=>e.append(s.node,[a])),fresh:()=>`${S(e,"ResourceOptions")}(${a})`,merge:()=>`${S(
e,"ResourceOptions")}.merge`,pass:s=>[`${n[i]}=${s}`]})},addField(e,{node:t},r,n,i){let a=t.type==="dictionary";!a&&!je(r)&&(0,f.b)(`${(0,h.b)(r)} cannot be passed as a keyword`),e.append(t,[a?`${A(e,
[r])}: ${n}`:`${i?r:te(r)}=${n}`])},container(e,t,r,n){return t.join()==="fetchOpts"&&(0,f.b)("the chart has no `fetch_opts` to add to"),`{${A(e,[r])}: ${n}}`},stringify:(e,t)=>e.wrap(t,`${S(e,"Output")}\
.from_input(`,`).apply(${jt(e,"json","dumps")})`),childTransform:(e,t,{type:r,name:n,option:i,items:a})=>`${un(e,t)}(${A(e,[r])}, ${A(e,[n])}, ${te(i)}=[${a.join(", ")}])`,dropField(e,t,r){let n=A(e,[
r]);return t==="transformations"?`lambda manifest, opts: manifest.pop(${n}, None)`:`lambda child: ${S(e,"ResourceTransformResult")}({**child.props, ${n}: None}, child.opts)`}};function Ke(e){return e.
type==="string"||e.type==="template_string"?oe(e,"template_substitution",J):void 0}function Rt(e){return e&&w(Ke(e))?.split("/")}function Be(e){return e?.type==="await_expression"?Be(e.children[0]):e?.
type==="member_expression"?Be(e.get("object"))?.concat(e.get("property")?.text??""):e?.type==="call_expression"&&/^(?:require|import)$/.test(e.get("function")?.text??"")?Rt(e.get("arguments")?.children[0]):
void 0}function pn(e){let t=e.children[0],r=Rt(e.get("source")??t?.get("source"));return!r||!t?[]:t.descendants().flatMap(n=>{let i=[e,n].some(({tokens:s})=>s.some(({type:o})=>o==="type")),a=(s,...o)=>[
{local:s,path:i?[]:[...r,...o],node:e}];return n.type==="import_specifier"?a(n.children.at(-1)?.text??"",n.get("name")?.text??""):n.type==="identifier"&&n.parent?.type!=="import_specifier"?a(n.text):[]})}
function St(e,t,r){return e?.type==="identifier"?[{local:e.text,path:t,node:r}]:(e?.children??[]).flatMap(n=>n.type==="pair_pattern"?St(n.get("value"),[...t,n.get("key")?.text??""],r):[{local:n.text,path:[
...t,n.text],node:r}])}function cn(e){let t=[],r=new Map;for(let n of e.descendants()){let i=n.type==="import_statement"?pn(n):[];if(n.type==="variable_declarator"){let[a,...s]=T(n.get("value"))??[],o=Be(
n.get("value"))??r.get(a)?.concat(s);o&&(i=St(n.get("name"),o,n.parent??n))}for(let{local:a,path:s}of i)r.set(a,s);t.push(...i)}return t}function dn(e){if(e.type==="shorthand_property_identifier")return{
key:e.text,value:e};let t=e.get("key")??e.get("name");return{key:t?.type==="computed_property_name"?void 0:t&&(w(Ke(t))??t.text),value:e.get("value")??e}}var fn={grammar:"typescript",files:/\.[cm]?[jt]s$/,
functions:["function_declaration","function_expression","arrow_function","method_definition","generator_function_declaration"],loops:["for_statement","for_in_statement","while_statement","do_statement"],
scopes:["statement_block","for_statement","for_in_statement"],importsOf:cn,constructorOf:e=>e.type==="new_expression"?R(e,T(e.get("constructor")),e.get("arguments")):void 0,registrationOf:e=>e.type===
"call_expression"&&e.get("function")?.type==="super"?R(e,[],e.get("arguments")):void 0,definitionOf:_e,inner:e=>e.type==="type_assertion"?e.children.at(-1):/^(?:as|satisfies|non_null)_expression$/.test(
e.type)?e.children[0]:void 0,piecesOf:Ke,fieldsOf:e=>e.type==="object"?{node:e,entries:e.children.map(dn)}:void 0,listOf:e=>e.type==="array"?e:void 0,signatureOf:()=>ye},Je="@pulumi/pulumi";function qe({
declaration:e}){return e.path.endsWith("ts")}function F(e,t){let{imports:r,root:n,variables:i}=e.source,a=r.filter(({node:g})=>g.parent===n),s=g=>a.find(({path:v})=>v.join("/")===g)?.local,[o,l]=[s(`${Je}\
/${t}`),s(Je)];if(o??l)return o??`${l}.${t}`;let u=i.declares("pulumi")||r.some(({local:g})=>g==="pulumi")?"pulumiSdk":"pulumi",p=qe(e)||e.declaration.path.endsWith(".mjs")||n.child("import_statement"),
[c]=a,d=$(Je,c?.node.text.includes("'")?"'":'"'),m=p?`import * as ${u} from ${d}`:`const ${u} = require(${d})`;return e.addImport(m+(c&&!c.node.text.endsWith(";")?"":";"),g=>g.type==="import_statement"||
a.some(({node:v})=>v===g)),`${u}.${t}`}function I(e,t){let r=M(t);return r!==void 0?$(r,e.quote):`\`${t.map(n=>_(n)?se(n,"`").replaceAll("${","\\${"):`\${${n.code}}`).join("")}\``}function Ze(e,t,r){return`${je(
t)?t:I(e,[t])}: ${r}`}function mn(e,t){if("urn"in t)return I(e,t.urn);let{name:r,type:n,noParent:i}=t;return`{ ${[r&&`name: ${I(e,r)}`,n&&`type: ${I(e,[n])}`,i&&`parent: ${F(e,"rootStackResource")}`].
filter(Boolean).join(", ")} }`}function hn(e,t){let{name:r,purpose:n,sdkType:i}=Me(t);if(e.source.variables.declares(r)){if(e.source.text.includes(`function ${r}(type`))return r;(0,f.b)(`the file has \
a ${(0,h.b)(r)} of its own`)}let a=qe(e)?`(type: string, name: string, extra: ${F(e,"ResourceOptions")}): ${F(e,i)}`:"(type, name, extra)",s=[`/** ${n} */`,`function ${r}${a} {`,"	return (child) =>","\
		child.type === type && child.name === name",`			? { props: child.props, opts: ${F(e,"mergeOptions")}(child.opts, extra) }`,"			: undefined;","}"];return e.addAtEnd(r,s.join(`
`)),r}var At={text:I,input:(e,t)=>typeof t=="string"?I(e,[t]):String(t),stackAndProject:e=>[`${F(e,"getStack")}()`,`${F(e,"getProject")}()`],alias:mn,optionKey:e=>e,list:(e,t,r)=>`[${le(t,r)}]`,addOption(e,t,r){
let n=`${t}: ${At.list(e,t,r)}`;ue(e,{extend:i=>H(e,i,t,r,()=>e.append(i.node,[n])),fresh:()=>`{ ${n} }`,merge:()=>F(e,"mergeOptions"),pass:(i,a)=>[...Array(a).fill(e.declaration.own?"undefined":"{}"),
i]})},addField:(e,t,r,n)=>e.append(t.node,[Ze(e,r,n)]),container:(e,t,r,n)=>`{ ${Ze(e,r,n)} }`,stringify:(e,t)=>e.wrap(t,`${F(e,"output")}(`,").apply(JSON.stringify)"),childTransform:(e,t,{type:r,name:n,
option:i,items:a})=>`${hn(e,t)}(${I(e,[r])}, ${I(e,[n])}, { ${i}: [${a.join(", ")}] })`,dropField(e,t,r){if(t==="transforms")return`({ props, opts }) => ({ props: { ...props, ${Ze(e,r,"undefined")} },\
 opts })`;let n=je(r)?`.${r}`:`[${I(e,[r])}]`;return`(manifest${qe(e)?": any":""}) => { delete manifest${n}; }`}},gn={typescript:{reader:fn,writer:At},python:{reader:on,writer:Mt},go:{reader:We,writer:Gr},
csharp:{reader:Nr,writer:Ce},java:{reader:Xr,writer:tn}},Pt=/^(?:apply(?:t|value)?|then|run(?:async)?)$/i,$n=new WeakMap;function Nt(e){return e.ancestors().find(({type:t})=>/^(?:abstract_)?class(?:_declaration|_definition)?$/.
test(t))}function yn(e){return e.type==="constructor_declaration"||/^(?:constructor|__init__)$/.test(e.get("name")?.text??"")}function It(e){return yn(e)?Nt(e)?.get("name")?.text:(e.get("name")??(e.parent?.
type==="variable_declarator"?e.parent.get("name"):void 0))?.text}function Ge(e){let t=e.get("parameters")??e.get("parameter");return(t?.children.length===0&&t.tokens.length===0?[t]:t?.children??[]).flatMap(
r=>{let n=r.children.filter(({field:i})=>i==="name"||i==="pattern");return n.length>0?n:[r.children[0]??r]}).map(({text:r})=>r).filter(r=>/^[^*/]/.test(r)&&r!=="self"&&r!=="__self__")}function Ct(e,t){
return(0,f.a)($n,t,()=>t.registrations.flatMap(r=>{let[n,i,...a]=ie(r),s=r.node.ancestors().find(({type:v})=>e.functions.includes(v)),o=n&&M(t.variables.evaluate(n)),l=s&&It(s);if(!s||!l||!o?.includes(
":"))return[];let u=Ge(s),p=[...a,...r.args.filter(({keyword:v,spread:O})=>v||O).map(({value:v})=>v)],c=t.variables.reach(p).map(({text:v,children:O})=>O.length===0?v:""),d=u.findLastIndex(v=>/opt/i.test(
v)&&c.includes(v)),m={parameters:u,name:u.indexOf(i?.text??""),options:d},g=Nt(s)??s;return[{type:o,maker:e.grammar==="go"?l.replace(/^[Nn]ew(?=[A-Z])/,""):l,signature:m,body:g}]}))}function vn(e,t,r){
return e.mentioning([t],r).flatMap(n=>n.source.constructors.filter(({callee:i})=>ot(n.source,i).some(a=>(a.at(-1)===t||i.at(-1)===t)&&!mt(a))).map(i=>({file:n,call:i})))}var _n=new WeakMap;function xn(e,t){
let r=n=>n.children.length===0&&n.text===t&&n.ancestors().slice(0,3).some(i=>{let a=i.get("arguments");return a!==void 0&&(n.end<=a.start?a.start-n.end<2:n.parent===a)});return(0,f.a)((0,f.a)(_n,e,()=>new Map),
t,()=>e.mentioning([t],"all").flatMap(({source:n})=>n.root.descendants().filter(r)))}function Tt(e,t,r=[]){let{loops:n,functions:i}=e.reader;for(let a of t.ancestors()){if(n.includes(a.type))return!0;
if(!i.includes(a.type))continue;let s=It(a);if(s===void 0){let p=a.ancestors().slice(0,2).find(({field:d})=>d==="arguments"),c=p?.parent?.text.slice(0,p.start-p.parent.start).split(/\W/);if(c?!Pt.test(
c.at(-1)??""):Ge(a).length>0)return!0;continue}let[o,...l]=xn(e,s);if(l.length>0||r.includes(s))return!0;if(!o)return Ge(a).some(p=>!/^(?:ctx|context|args)$/.test(p));let u=o.parent?.field==="argument\
s"?o.parent.parent?.text.split("(")[0]?.split(".").at(-1):void 0;return u!==void 0&&!Pt.test(u)||Tt(e,o,[...r,s])}return!1}var Wt="kubernetes:apiextensions.k8s.io:CustomResource*";function wn({call:e,
signature:t}){let r=[E(e,t,t.name),E(e,t,t.options)];return e.args.map(({value:n})=>n).filter(n=>!r.includes(n))}function de({reader:e},t,r){let{call:n,signature:i,source:a}=t,s=i.parameters.findIndex(
l=>l==="args"||l==="config");if(s!==-1){let l=E(n,i,s);return l&&e.fieldsOf(a.variables.follow(l,r))}if(e.grammar!=="python")return;let o=n.args.map(({keyword:l,spread:u,value:p},c)=>({key:u?void 0:l??
i.parameters[c]??"",value:p}));return{node:n.list,entries:o}}function Lt(e,t,r,n,i,a){let{reader:s}=e,{variables:o,text:l}=r.source,u=a??s.signatureOf(n,i,c=>o.follow(c)),p=E(n,u,u.name);return{...r,text:l,
start:n.node.start,end:n.node.end,name:p?o.evaluate(p):[{}],call:n,type:t,className:i,signature:u,own:a!==void 0,hasParent(){let c=ve(s,n,u);if(o.reach(c).some(m=>m.children.length===0&&/^parent$/i.test(
m.text)))return"yes";let d=m=>Y(m)||!!s.fieldsOf(o.follow(m))?.entries.every(({key:g})=>g!==void 0);return c.every(d)&&!n.args.some(({spread:m})=>m)&&!a?"no":"maybe"},owner:()=>Ct(s,r.source).find(({body:c})=>c.
contains(n.node))?.type,strings:()=>o.reach(n.args.map(({value:c})=>c)).flatMap(c=>{let d=s.piecesOf(c);return w(d)??d?.map(m=>_(m)?m:"*").join("")??[]})}}function kn(e,t){let r=re(t.className)?de(e,t,
!1):void 0,n=r&&K(r,"resourcePrefix");return!n||e.reader.grammar==="go"?t:{...t,name:W(...t.source.variables.evaluate(n.value),"-",...t.name)}}function bn(e,t){let r=de(e,t,!1),[n,i]=["apiVersion","ki\
nd"].map(s=>{let o=r&&K(r,s);return o?t.source.variables.evaluate(o.value):[{}]}),a=t.className.at(-1)?.endsWith("Patch")?"Patch":"";return W("kubernetes:",...n,":",...i,a)}function On(e){let t=new Map,
r=new Map;function n(o,l){return e.mentioning([D(o).split("*")[0]??""],l).flatMap(u=>{let p=new Map;return u.source.constructors.flatMap(c=>{let d=(0,f.a)(p,c.callee.join("."),()=>ot(u.source,c.callee).
find(g=>Wr(o,g)&&!/Args$|Opts$/.test(g.at(-1)??"")));if(!d||c.args.length===0)return[];let m=Lt(e,o,u,c,d);return P(o)?kn(e,m):m})})}function i(o,l){return s(Wt,l).flatMap(u=>{let p=(0,f.a)(r,u,()=>bn(
e,u)),c=M(p);return c!==void 0?L(B(o),c)?u:[]:L(p,o)?{...u,typeUnsure:!0}:[]})}function a(o,l){return e.mentioning([D(o)],"all").flatMap(({source:u})=>Ct(e.reader,u)).filter(u=>u.type===o).filter((u,p,c)=>c.
findIndex(({maker:d})=>d===u.maker)===p).flatMap(({maker:u,signature:p})=>vn(e,u,l).map(({file:c,call:d})=>Lt(e,o,c,d,[u],p)))}function s(o,l){return(0,f.a)(t,`${l} ${o}`,()=>{let u=n(o,l);if(o===Wt)return u;
if(o.startsWith("kubernetes:"))return P(o)?u:[...u,...i(o,l)];let p=a(o,l);return p.length>0?p:u})}return s}var jn=["annotations","labels","matchLabels","data","stringData","values","tags"],Ft=["name",
"namespace","values"],Mn=/^(?:true|false|number|integer|float|boolean_literal|(?:int|float|real|\w*integer)_literal)$/,Rn=/stringify|dumps|JSONMarshal|Serialize|toJson/i;function Ve(e){return de(e.program,
e.declaration,!0)??(0,f.b)("the resource's inputs are not written out in its declaration, or are shared with other code")}function Sn(e){return e.some(t=>jn.includes(t))}function An(e,t,r,n){let{reader:i}=e.
program,a=Ve(e);for(let[s,o]of r.entries()){let[l,u,p]=[r.slice(0,s+1),s===r.length-1,Sn(r.slice(0,s))],c=p?a.entries.findLast(v=>v.key===o):K(a,o),d=a.entries.slice(c?a.entries.indexOf(c):0);!(!c&&u&&
a.node.type!=="argument_list")&&d.some(v=>v.key===void 0)&&(0,f.b)(`${(0,h.b)(l.join("."))} may come from the values that are spread into the resource's inputs`);let m=()=>r.slice(s+1).reduceRight((v,O,z)=>t.
container(e,r.slice(0,s+1+z),O,v),t.input(e,n));if(!c){t.addField(e,a,o,m(),p);return}let g=e.source.variables.follow(c.value,!0);if(Y(g)?e.replace(g,m()):u&&Pn(e,t,c.value,n,l),Y(g)||u)return;a=i.fieldsOf(
g)??(0,f.b)(`${(0,h.b)(l.join("."))} is computed, or shared with other code`)}}function Pn(e,t,r,n,i){let{variables:a}=e.source,s=M(a.evaluate(r))??a.follow(r).text.toLowerCase(),o=M(a.evaluate(r))!==
void 0;if(s===String(n)&&o===(typeof n=="string"))return;let l=a.follow(r,!0);typeof n=="string"&&w(e.program.reader.piecesOf(l))!==void 0?e.replace(l,t.text(e,[n])):(o||Mn.test(l.type))&&r.contains(l)&&
!a.valueOf(l)?e.replace(r,t.input(e,n)):(0,f.b)(`${(0,h.b)(i.join("."))} is computed, or shared with other code`)}function Nn(e,t,r,n){let{program:i,declaration:a,source:s}=e,o=(d,m)=>s.variables.reach(
wn(a),m).filter(g=>g.field!=="key"&&w(i.reader.piecesOf(g))===d).filter((g,v,O)=>!O[v-1]?.contains(g)),l=de(i,a,!1),u=Ft.flatMap(d=>(l&&K(l,d)?.value)??[]),p=o(r,!0),c=p.filter(d=>!u.some(m=>m.contains(
d)));c.length===0&&o(n,!1).length>0||e.replace(zt(c.length>0?c:p,r),t.text(e,[n]))}function zt([e,...t],r){return t.length>0&&(0,f.b)(`${(0,h.b)(r)} stands more than once in the resource's arguments`),
e??(0,f.b)(`${(0,h.b)(r)} is not written out in the resource's arguments, or is shared with other code`)}function In(e,t,r){let{reader:n}=e.program,{value:i}=K(Ve(e),r)??(0,f.b)(`the declaration does \
not set ${(0,h.b)(r)}`),a=e.source.variables.follow(i),s=a.get("arguments")!==void 0;n.piecesOf(U(n,a))||s&&Rn.test(a.text)||(i.type.startsWith("shorthand")&&e.insert(i.start,`${i.text}: `),t.stringify(
e,i))}function Cn(e,t,r){let n="transformations",i=Ve(e);if($t(e,[i.node],n,[r]).length===0)return;let a=i.entries.map(o=>({...o,value:e.source.variables.follow(o.value,!0)})),s=()=>t.addField(e,i,n,t.
list(e,"manifestTransformations",[r]),!1);H(e,{...i,entries:a},n,[r],s)||(0,f.b)(`its ${(0,h.b)(n)} are computed, or shared with other code`)}function Et({path:e,text:t,start:r}){return{path:e,line:(0,y.c)(
t,r)}}function j({type:e,name:t}){return t===void 0?(0,h.b)(D(e)):`${D(e)} ${(0,h.b)(t)}`}function Ye({name:e},t){return t===void 0?0:L(e,t)?M(e)===void 0?e.filter(_).join("").length:Number.POSITIVE_INFINITY:
-1}function Tn(e,{parents:t=[]}){let[r]=t;if(!r)return!0;let n=e.hasParent();if(n==="no"||n==="maybe"&&P(r.type))return!1;let i=e.owner();return i!==void 0&&t.some(({type:a})=>a===i)?!P(r.type)||Ut(e):
Ut(e)||i===void 0&&!P(r.type)}function Ut({name:e}){return M(e)!==void 0}function Wn(e,t){return e.strings().map(r=>{let n=nr.posix.normalize(r).replace(/^(?:\.\.\/|\/)+|\/$/g,"");return L(B(`*/${n}/*`),
`/${t}/`)?n.length:0}).reduce((r,n)=>Math.max(r,n),0)}function Ln({path:e,text:t,start:r,end:n},i){let a=i.findIndex(s=>s.path===e&&(0,y.c)(t,r)<=s.line&&s.line<=(0,y.c)(t,n));return a===-1?0:i.length-
a}function Fn(e,t){if(e.length<2)return e;let r=e.map(t),n=r.reduce((i,a)=>Math.max(i,a));return e.filter((i,a)=>r[a]===n)}function zn(e,t){let{name:r,frames:n=[],mentions:i,parents:a=[]}=t,s=u=>e(t.type,
u).filter(p=>Ye(p,r)>=(p.typeUnsure?1:0)&&Tn(p,t)),o=s("near"),l=n.length===0&&o.some(u=>r===void 0||Ye(u,r)>0);return[u=>Ln(u,n),u=>Ye(u,r),u=>i===void 0?0:Wn(u,i),u=>Number(a.some(({type:p})=>p===u.
owner()))].reduce(Fn,l?o:s("all"))}function Dt(e,t){let{parents:r=[],frames:n,mentions:i}=t,a=r.map((s,o)=>({...s,parents:r.slice(o+1),frames:n,mentions:i}));for(let s of[t,...a]){let[o,...l]=zn(e,s);
if(!o)continue;if(l.length===0)return(0,C.d)({declaration:o,ancestor:s===t?void 0:s});let u=[o,...l].slice(0,3).map(Et).map(({path:c,line:d})=>(0,h.b)(`${c}:${d}`)),p=l.length>2?[`${l.length-2} more p\
laces`]:[];return(0,C.e)(`${j(s)} could be declared at ${(0,h.d)([...u,...p],4,"or")}`)}return(0,C.e)(`no declaration of ${j(t)} was found in the program`)}function G(e){return typeof e=="string"?e.replace(
/\$(?=[${])/g,"$$$$"):e}function Kt(e){let t=e.split(":"),[r,n="",i=""]=t;if(t.length!==3)return e;let[a="",s]=n.split("/"),o=s?.toLowerCase()===i.toLowerCase()?a:n;return o==="index"?`${r}:${i}`:`${r}\
:${o}:${i}`}function fe(e,t=[]){return typeof e=="string"?[[t,e]]:Array.isArray(e)?e.flatMap((r,n)=>fe(r,[...t,n])):(0,k.a)(e)?Object.entries(e).flatMap(([r,n])=>fe(n,[...t,r])):[]}function En(e,t){let r=[
"Main.yaml","Main.json","Pulumi.yaml"].map(l=>tr.posix.join(t.programDirectory,l)).find(l=>e.read(l)!==void 0)??t.file,n=e.read(r)??"",i=(0,Xt.j)(n),[a]=i.ok?i.value:(0,f.b)(`${(0,h.b)(r)} cannot be r\
ead: ${i.reason}`),s=(0,k.b)(a?.value,"resources"),o=[0];for(let l of(0,y.f)(n))o.push((o.at(-1)??0)+l.length);return Object.entries((0,k.a)(s)?s:{}).flatMap(([l,u])=>{if(!(0,k.a)(u)||u.get!==void 0)return[];
let p=()=>o[(a?.lineOf(["resources",l])??1)-1]??0;return{path:r,text:n,get start(){return p()},get end(){return p()},name:[(0,k.c)(u,"name")??l],key:l,type:Kt((0,k.c)(u,"type")??""),body:u,hasParent:()=>(0,k.b)(
u,"options","parent")===void 0?"no":"yes",owner:()=>{},strings:()=>fe(u.properties).map(([,c])=>c)}})}function Un(e,t,{body:r},n,i){let a="urn"in i?(0,b.b)(i.urn):void 0;"urn"in i&&!a&&(0,f.b)(`${(0,h.b)(
i.urn)} is not a URN`);let s="urn"in i?{}:i,o=s.noParent?[]:(n.parents??[]).map(({type:d})=>d).reverse(),l=a?[...a.parentTypes,a.type]:[...o,s.type??n.type],u=a?.name??s.name??n.name,p=a||s.noParent||
o.length>0||(0,k.b)(r,"options","parent")===void 0,c=d=>`urn:pulumi:${d}::${G(`${t}::${l.join("$")}::${u}`)}`;return e.length>0&&u!==void 0&&p&&!l.join().includes("*")?e.map(c):a?[c("${pulumi.stack}")]:
[Object.fromEntries(Object.entries(s).flatMap(([d,m])=>m===void 0?[]:[[d,G(m)]]))]}function Bt({body:e},t,r){let n=["options",t],i=(0,f.e)(e,n)??[];if(!Array.isArray(i))return(0,f.b)(`its ${(0,h.b)(t)}\
 option is not written out as a list`);let a=r.filter(s=>!i.some(o=>(0,rr.isDeepStrictEqual)(s,o)));return a.length===0?[]:i.length===0?[[n,a]]:a.map((s,o)=>[[...n,i.length+o],s])}function Dn(e){return typeof e==
"string"?/(?<!\$)\$\{/.test(e):(0,k.a)(e)&&/^fn::/i.test(Object.keys(e)[0]??"")}function Kn({body:e},t){if(t.kind==="set-input"){let a=["properties",...t.path];return a.some((s,o)=>Dn((0,f.e)(e,a.slice(
0,o+1))))&&(0,f.b)(`${(0,h.b)(t.path.join("."))} is computed`),[[a,G(t.value)]]}if(t.kind==="stringify-input"){let a=["properties",t.input],s=(0,f.e)(e,a)??(0,f.b)(`the declaration does not set ${(0,h.b)(
t.input)}`);return(typeof s=="string"?!/^\$\{[^}]+\}$/.test(s):(0,k.b)(s,"fn::toJSON")!==void 0)?[]:[[a,{"fn::toJSON":s}]]}if(t.kind!=="replace-literal")return(0,f.b)("Pulumi YAML has no transforms");
let r=a=>fe(e.properties,["properties"]).flatMap(([s,o])=>o===G(a)?[s]:[]),n=r(t.from),i=n.filter(([,a])=>!Ft.includes(String(a)));return i.length===0&&r(t.to).length>0?[]:[[zt(i.length>0?i:n,t.from),
G(t.to)]]}function Bn(e,t){let r=En(e,t),n=(0,he.e)(e,t).map(({stack:u})=>u),i=new Map,a=u=>(0,f.a)(i,u,()=>r.filter(p=>L(B(Kt(u)),p.type))),s=u=>(0,f.d)(Dt(a,u));function o(u,p){return p.kind==="igno\
re-changes"?Bt(u,"ignoreChanges",p.properties.map(G)):p.kind!=="add-alias"?Kn(u,p):Bt(u,"aliases",Un(n,t.name,u,p.target,p.alias))}function l(u){let[p,c]=[new Set,[]],[d,...m]=u.flatMap(O=>{let{declaration:z,
ancestor:rt}=s(O.target);return rt&&(0,f.b)(`${j(O.target)} is made by ${j(rt)}, and Pulumi YAML has no transforms`),p.has(z)?(c.push(O),[]):(p.add(z),o(z,O).map(([lr,ur])=>({kind:"set-yaml",file:z.path,
path:["resources",z.key,...lr],value:ur})))}),g=r[0]?.text??"",v=d?(0,f.d)((0,f.g)(g,d,...m)):g;return{changed:d&&v!==g?[{path:d.file,text:v}]:[],waiting:c}}return{find:s,edit:l}}var Jn=new WeakMap;function qn(e){
return(0,f.a)(Jn,e,()=>/[{([:]\r?\n(\t| {1,8})[^\s*]/.exec(e.text)?.[1]??"    ")}function Zn({type:e,children:t}){return/^(?:hash_bang_line|package_)/.test(e)||e==="expression_statement"&&t[0]?.type===
"string"}var Gn=class{program;declaration;source;edits=[];shared=new Map;constructor(e,t){this.program=e,this.declaration=t,this.source=t.source}insert(e,t){this.edits.push((0,y.h)(e,this.#e(t,(0,y.e)(
this.source.text,e))))}replace({start:e,end:t},r){this.edits.push({start:e,end:t,text:this.#e(r,(0,y.e)(this.source.text,e))})}wrap(e,t,r){this.insert(e.start,t),this.insert(e.end,r)}once(e,t,r,n=this.
declaration.path){this.shared.set(`${n}
${e}`,(0,y.h)(t,this.#e(r,"")))}addImport(e,t){let r=this.source.root.children.filter(i=>!Zn(i)),n=r[r.findIndex(i=>!t(i))-1];n?this.once(e,this.lineStop(n.end),`
${e}`):this.once(e,r[0]?.start??0,`${e}
`)}addAtEnd(e,t,r){let{text:n}=this.source;this.once(e,n.length,`${n.endsWith(`
`)?"":`
`}
${t}
`,r)}get quote(){let e=({type:t})=>t==="string";return(this.declaration.call.list.descendants().find(e)??this.source.root.descendants().find(e))?.text.endsWith("'")?"'":'"'}lineStop(e){let t=/\r?\n|$/g;
return t.lastIndex=e,t.exec(this.source.text)?.index??e}append(e,t){let{text:r}=this.source,[n,i]=[e.children.at(-1),e.tokens.at(-1)];if(!n){let p=e.tokens[0],c=r.slice(p.end,i.start).includes(`
`),d=p.type==="{"&&/^(?:typescript|c-sharp)$/.test(this.program.reader.grammar)?" ":"";c?this.insert(p.end,t.map(m=>`
	${m.replaceAll(`
`,`
	`)}`).join(",")+(p.type==="("?"":",")):this.insert(p.end,d+t.join(", ")+(p.end===i.start?d:""));return}if(!(0,y.i)(r,n.start)){this.insert(n.end,t.map(p=>`, ${p}`).join(""));return}let a=e.tokens.filter(
({start:p})=>p>=n.end),s=a.find(({type:p})=>p===","),o=this.#e(t.map(p=>`
${p}`).join(","),(0,y.e)(r,n.start)),l=a.findLast(p=>p.isComment&&p.start<this.lineStop(n.end)),u=l&&(0,y.i)(r,i.start)?this.lineStop(l.end-1):(s??n).end;s||this.edits.push((0,y.h)(n.end,",")),this.edits.
push((0,y.h)(Math.max(u,s?.end??0),s?`${o},`:o))}#e(e,t){return e.replaceAll("	",qn(this.source)).replaceAll(`
`,(0,y.b)(this.source.text)+t)}};function He({declaration:e},t){return P(t)&&re(e.className)?"transformations":"transforms"}function Qe({program:e,declaration:t}){return M(t.name)===void 0&&Tt(e,t.call.
node)}function Xe(e,t){return(0,f.b)(`the code that declares ${j(e)} makes other resources too, and ${t}`)}function Jt(e,{intent:{target:t},ancestor:r},n){let{name:i}=e.declaration;return r||M(i)!==void 0?
W(n):(t.name===void 0?void 0:_r(i,t.name,n))||(Qe(e)?Xe(t,`their former names do not follow from ${(0,h.b)(n)}`):W(n))}function Vn(e,t,r,n){let{target:i}=r.intent,a="urn"in n?(0,b.b)(n.urn)?.type!==i.
type:n.type!==void 0;if(!r.ancestor&&a&&e.declaration.typeUnsure&&Qe(e)&&Xe(i,"they may be of other types"),!("urn"in n)){let d=n.name===void 0||n.name===i.name&&(n.type??n.noParent);return{...n,name:d?
void 0:Jt(e,r,n.name??"")}}let{parentTypes:s,type:o,name:l}=(0,b.b)(n.urn)??(0,f.b)(`${(0,h.b)(n.urn)} is not a URN`),[u,p]=t.stackAndProject(e),c=[...s,o].join("$");return{urn:W("urn:pulumi:",{code:u},
"::",{code:p},`::${c}::`,...Jt(e,r,l))}}function et(e,{intent:t,ancestor:r}){if(!(t.kind!=="add-alias"&&t.kind!=="ignore-changes"))return r?He(e,r.type):t.kind==="add-alias"?"aliases":"ignoreChanges"}
function Yn(e,t,r){let{intent:n,ancestor:i}=r,[a,s]=n.kind==="add-alias"?["aliases",[t.alias(e,Vn(e,t,r,n.alias))]]:["ignoreChanges",("properties"in n?n.properties:[]).map(u=>t.text(e,[u]))];if(!i)return s;
let{type:o,name:l}=n.target;return(e.declaration.own||!me(i.type))&&(0,f.b)(`no declaration of ${j(n.target)} was found in the program`),(l===void 0||o.includes("*"))&&(0,f.b)(`it is not known which c\
hild of ${j(i)} to change`),[t.childTransform(e,He(e,i.type),{type:o,name:l,option:a,items:s})]}function qt(e,t,r,n){let{call:i,signature:a}=e.declaration,s=$t(e,ve(e.program.reader,i,a),t.optionKey(r),
n);s.length>0&&t.addOption(e,r,s)}function Hn(e,t,r){let[{intent:n,ancestor:i}]=r,a=et(e,r[0]);if(a)qt(e,t,a,r.flatMap(s=>Yn(e,t,s)));else if(n.kind==="drop-manifest-field"){let s=i??n.target;P(s.type)||
(0,f.b)(`${j(s)} does not load manifests`);let o=He(e,s.type),l=t.dropField(e,o,n.field);o==="transforms"?qt(e,t,o,[l]):Cn(e,t,l)}else i?(0,f.b)(`${j(n.target)} is made by ${j(i)}, so its inputs are n\
ot in the program`):n.kind==="set-input"?(An(e,t,n.path,n.value),e.edits.length>0&&Qe(e)&&Xe(n.target,"they would get the same value")):n.kind==="replace-literal"?Nn(e,t,n.from,n.to):n.kind==="stringi\
fy-input"&&In(e,t,n.input)}function Qn(e,t,r){let n=new Map,i=[];for(let[o,{declaration:l,ancestor:u}]of r){let p={intent:o,ancestor:u},c=n.get(l.call.node),d=c&&et(c.draft,p);c?d&&d===et(c.draft,c.tasks[0])?
c.tasks.push(p):i.push(o):n.set(l.call.node,{draft:new Gn(e,l),tasks:[p]})}let a=new Map,s=new Set;for(let{draft:o,tasks:l}of n.values()){if(Hn(o,t,l),o.edits.length===0)continue;let u=(0,f.a)(a,o.declaration.
path,()=>({declaration:o.declaration,shared:[],edits:[]}));u.edits.push(...o.edits),u.shared.push(...[...o.shared].filter(([p])=>!s.has(p)));for(let p of o.shared.keys())s.add(p)}return{changed:Array.
from(a,([o,{declaration:l,shared:u,edits:p}])=>{let c=u.toSorted(([m],[g])=>m<g?-1:1).map(([,m])=>m),d=(0,y.a)(l.text,[...c,...p]);return(e.parse(d)?.errors??Number.POSITIVE_INFINITY)>l.source.errors&&
(0,f.b)(`the edit would leave a syntax error in ${(0,h.b)(o)}`),{path:o,text:d}}),waiting:i}}var Xn=["typescript","python","go","c-sharp","java"],Zt="web-tree-sitter/web-tree-sitter.wasm";function Gt(e){
return`@vscode/tree-sitter-wasm/wasm/tree-sitter-${e}.wasm`}var si=[Zt,...Xn.map(Gt)];function Vt(e){return(0,ar.fileURLToPath)(new URL(`../wasm/${ir.posix.basename(e)}`,MODULE_URL))}var Yt,Ht=new Map;
async function ei(e){let t=await Promise.resolve().then(()=>gr(require("./web-tree-sitter-43FF7RZX.js")));return Yt??=t.Parser.init({locateFile:()=>Vt(Zt)}),await Yt,new t.Parser().setLanguage(await t.
Language.load(Vt(Gt(e))))}function ti(e){let t=Ht.get(e)??ei(e);return Ht.set(e,t),t}var ri=new WeakMap;async function ni(e,t,{reader:r,writer:n}){let i=new Mr(e,t,r,await ti(r.grammar)),a=On(i);function s(o){
let l=Dt(a,o);if(l.ok||i.skipped.size===0)return(0,f.d)(l);let u=`${2097152/2**20} MB or 1000 levels of nesting`;return(0,f.d)((0,C.e)(`${l.reason}; past ${u}, ${(0,h.d)([...i.skipped].map(h.b))} was \
not read`))}return{find:s,edit:o=>Qn(i,n,o.map(l=>[l,s(l.target)]))}}function Qt(e,t){return(0,f.a)((0,f.a)(ri,e,()=>new Map),t.file,async()=>{let{language:r,runtime:n}=t;return r===void 0?(0,C.e)(`pr\
ograms for the ${(0,h.b)(n)} runtime cannot be read`):r==="yaml"?(0,f.c)(()=>Bn(e,t)):(0,C.d)(await ni(e,t,gn[r]))})}async function sr(e,t,r){let n=await Qt(e,t);return(0,f.c)(()=>Et((0,f.d)(n).find(r).
declaration))}async function or(e,t,...r){let n=new Map;for(let i=r;i.length>0;){let a=await Qt(n.size===0?e:(0,V.a)([...n.values()],e),t),s=(0,f.c)(()=>(0,f.d)(a).edit(i));if(!s.ok)return s;for(let o of s.
value.changed)n.set(o.path,o);i=s.value.waiting}return(0,C.d)([...n.values()])}
