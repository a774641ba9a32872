"use strict";
var We=Object.defineProperty;var Jn=Object.getOwnPropertyDescriptor;var Yn=Object.getOwnPropertyNames;var Gn=Object.prototype.hasOwnProperty;var Wn=(e,t)=>{for(var n in t)We(e,n,{get:t[n],enumerable:!0})},Hn=(e,t,n,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Yn(t))!Gn.call(e,s)&&s!==n&&We(e,s,{get:()=>t[s],enumerable:!(i=
Jn(t,s))||i.enumerable});return e};var Qn=e=>Hn(We({},"__esModule",{value:!0}),e);var ts={};Wn(ts,{a:()=>J,b:()=>R,c:()=>T,d:()=>O,e:()=>P,f:()=>I,g:()=>X,h:()=>Rn,i:()=>Fn,j:()=>Vn});module.exports=Qn(ts);var Kn=require("./chunk-WDXH5EX5.js"),Bn=require("./chunk-EBWTCJLU.js"),jn=require("./chunk-IU6X2LIB.js"),
He=Symbol.for("yaml.alias"),Qe=Symbol.for("yaml.document"),W=Symbol.for("yaml.map"),At=Symbol.for("yaml.pair"),q=Symbol.for("yaml.scalar"),ne=Symbol.for("yaml.seq"),K=Symbol.for("yaml.node.type"),J=e=>!!e&&
typeof e=="object"&&e[K]===He,me=e=>!!e&&typeof e=="object"&&e[K]===Qe,R=e=>!!e&&typeof e=="object"&&e[K]===W,T=e=>!!e&&typeof e=="object"&&e[K]===At,O=e=>!!e&&typeof e=="object"&&e[K]===q,P=e=>!!e&&typeof e==
"object"&&e[K]===ne;function I(e){if(e&&typeof e=="object")switch(e[K]){case W:case ne:return!0}return!1}function x(e){if(e&&typeof e=="object")switch(e[K]){case He:case W:case q:case ne:return!0}return!1}
var Tt=e=>(O(e)||I(e))&&!!e.anchor,C=Symbol("break visit"),It=Symbol("skip children"),U=Symbol("remove node");function X(e,t){let n=xt(t);me(e)?ie(null,e.contents,n,Object.freeze([e]))===U&&(e.contents=
null):ie(null,e,n,Object.freeze([]))}X.BREAK=C,X.SKIP=It,X.REMOVE=U;function ie(e,t,n,i){let s=$t(e,t,n,i);if(x(s)||T(s))return Lt(e,i,s),ie(e,s,n,i);if(typeof s!="symbol"){if(I(t)){i=Object.freeze(i.
concat(t));for(let r=0;r<t.items.length;++r){let o=ie(r,t.items[r],n,i);if(typeof o=="number")r=o-1;else{if(o===C)return C;o===U&&(t.items.splice(r,1),r-=1)}}}else if(T(t)){i=Object.freeze(i.concat(t));
let r=ie("key",t.key,n,i);if(r===C)return C;r===U&&(t.key=null);let o=ie("value",t.value,n,i);if(o===C)return C;o===U&&(t.value=null)}}return s}async function Xe(e,t){let n=xt(t);me(e)?await se(null,e.
contents,n,Object.freeze([e]))===U&&(e.contents=null):await se(null,e,n,Object.freeze([]))}Xe.BREAK=C,Xe.SKIP=It,Xe.REMOVE=U;async function se(e,t,n,i){let s=await $t(e,t,n,i);if(x(s)||T(s))return Lt(
e,i,s),se(e,s,n,i);if(typeof s!="symbol"){if(I(t)){i=Object.freeze(i.concat(t));for(let r=0;r<t.items.length;++r){let o=await se(r,t.items[r],n,i);if(typeof o=="number")r=o-1;else{if(o===C)return C;o===
U&&(t.items.splice(r,1),r-=1)}}}else if(T(t)){i=Object.freeze(i.concat(t));let r=await se("key",t.key,n,i);if(r===C)return C;r===U&&(t.key=null);let o=await se("value",t.value,n,i);if(o===C)return C;o===
U&&(t.value=null)}}return s}function xt(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,
Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function $t(e,t,n,i){if(typeof n=="function")return n(e,t,i);if(R(t))return n.Map?.(e,t,i);if(P(t))return n.Seq?.(e,t,i);if(T(t))return n.
Pair?.(e,t,i);if(O(t))return n.Scalar?.(e,t,i);if(J(t))return n.Alias?.(e,t,i)}function Lt(e,t,n){let i=t[t.length-1];if(I(i))i.items[e]=n;else if(T(i))e==="key"?i.key=n:i.value=n;else if(me(i))i.contents=
n;else{let s=J(i)?"alias":"scalar";throw new Error(`Cannot replace node with ${s} parent`)}}var Xn={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},zn=e=>e.replace(/[!,[\]{}]/g,t=>Xn[t]),
re=class Y{constructor(t,n){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},Y.defaultYaml,t),this.tags=Object.assign({},Y.defaultTags,n)}clone(){let t=new Y(this.yaml,this.tags);return t.
docStart=this.docStart,t}atDocument(){let t=new Y(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:Y.defaultYaml.
explicit,version:"1.2"},this.tags=Object.assign({},Y.defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:Y.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},Y.defaultTags),
this.atNextDocument=!1);let i=t.trim().split(/[ \t]+/),s=i.shift();switch(s){case"%TAG":{if(i.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[r,o]=i;return this.
tags[r]=o,!0}case"%YAML":{if(this.yaml.explicit=!0,i.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=i;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.
test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${s}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]===
"<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,i,s]=t.match(/^(.*!)([^!]*)$/s);
s||n(`The ${t} tag has no suffix`);let r=this.tags[i];if(r)try{return r+decodeURIComponent(s)}catch(o){return n(String(o)),null}return i==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[
n,i]of Object.entries(this.tags))if(t.startsWith(i))return n+zn(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.
entries(this.tags),s;if(t&&i.length>0&&x(t.contents)){let r={};X(t.contents,(o,l)=>{x(l)&&l.tag&&(r[l.tag]=!0)}),s=Object.keys(r)}else s=[];for(let[r,o]of i)r==="!!"&&o==="tag:yaml.org,2002:"||(!t||s.
some(l=>l.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};re.defaultYaml={explicit:!1,version:"1.2"},re.defaultTags={"!!":"tag:yaml.org,2002:"};function Ct(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let t=`Anchor must not contain whitespace or control charact\
ers: ${JSON.stringify(e)}`;throw new Error(t)}return!0}function _t(e){let t=new Set;return X(e,{Value(n,i){i.anchor&&t.add(i.anchor)}}),t}function Kt(e,t){for(let n=1;;++n){let i=`${e}${n}`;if(!t.has(
i))return i}}function Zn(e,t){let n=[],i=new Map,s=null;return{onAnchor:r=>{n.push(r),s??(s=_t(e));let o=Kt(t,s);return s.add(o),o},setAnchors:()=>{for(let r of n){let o=i.get(r);if(typeof o=="object"&&
o.anchor&&(O(o.node)||I(o.node)))o.node.anchor=o.anchor;else{let l=new Error("Failed to resolve repeated object (this should not happen)");throw l.source=r,l}}},sourceObjects:i}}function oe(e,t,n,i){if(i&&
typeof i=="object")if(Array.isArray(i))for(let s=0,r=i.length;s<r;++s){let o=i[s],l=oe(e,i,String(s),o);l===void 0?delete i[s]:l!==o&&(i[s]=l)}else if(i instanceof Map)for(let s of Array.from(i.keys())){
let r=i.get(s),o=oe(e,i,s,r);o===void 0?i.delete(s):o!==r&&i.set(s,o)}else if(i instanceof Set)for(let s of Array.from(i)){let r=oe(e,i,s,s);r===void 0?i.delete(s):r!==s&&(i.delete(s),i.add(r))}else for(let[
s,r]of Object.entries(i)){let o=oe(e,i,s,r);o===void 0?delete i[s]:o!==r&&(i[s]=o)}return e.call(t,n,i)}function B(e,t,n){if(Array.isArray(e))return e.map((i,s)=>B(i,String(s),n));if(e&&typeof e.toJSON==
"function"){if(!n||!Tt(e))return e.toJSON(t,n);let i={aliasCount:0,count:1,res:void 0};n.anchors.set(e,i),n.onCreate=r=>{i.res=r,delete n.onCreate};let s=e.toJSON(t,n);return n.onCreate&&n.onCreate(s),
s}return typeof e=="bigint"&&!n?.keep?Number(e):e}var ze=class{constructor(e){Object.defineProperty(this,K,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:s}={}){if(!me(e))throw new TypeError("A document argument is required");let r={anchors:new Map,
doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},o=B(this,"",r);if(typeof i=="function")for(let{count:l,res:a}of r.anchors.values())i(a,l);return typeof s=="functi\
on"?oe(s,{"":o},"",o):o}},Ze=class extends ze{constructor(e){super(He),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===
0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],X(e,{Node:(s,r)=>{(J(r)||Tt(r))&&n.push(r)}}),t&&(t.aliasResolveCache=n));let i;for(let s of n){
if(s===this)break;s.anchor===this.source&&(i=s)}if(i&&t){let{anchors:s,doc:r,maxAliasCount:o}=t,l=s.get(i);if(l||(B(i,null,t),l=s.get(i)),l?.res===void 0){let a="This should not happen: Alias anchor w\
as not resolved?";throw new ReferenceError(a)}if(o>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=Oe(r,i,s)),l.count*l.aliasCount>o)){let a="Excessive alias count indicates a resource exhaustion atta\
ck";throw new ReferenceError(a)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;
throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){if(Ct(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let s=`Unresolved alia\
s (the anchor must be set before the alias): ${this.source}`;throw new Error(s)}if(e.implicitKey)return`${i} `}return i}};function Oe(e,t,n){if(J(t)){let i=t.resolve(e),s=n&&i&&n.get(i);return s?s.count*
s.aliasCount:0}else if(I(t)){let i=0;for(let s of t.items){let r=Oe(e,s,n);r>i&&(i=r)}return i}else if(T(t)){let i=Oe(e,t.key,n),s=Oe(e,t.value,n);return Math.max(i,s)}return 1}var Bt=e=>!e||typeof e!=
"function"&&typeof e!="object",S=class extends ze{constructor(e){super(q),this.value=e}toJSON(e,t){return t?.keep?this.value:B(this.value,e,t)}toString(){return String(this.value)}};S.BLOCK_FOLDED="BL\
OCK_FOLDED",S.BLOCK_LITERAL="BLOCK_LITERAL",S.PLAIN="PLAIN",S.QUOTE_DOUBLE="QUOTE_DOUBLE",S.QUOTE_SINGLE="QUOTE_SINGLE";var ei="tag:yaml.org,2002:";function ti(e,t,n){if(t){let i=n.filter(r=>r.tag===t),
s=i.find(r=>!r.format)??i[0];if(!s)throw new Error(`Tag ${t} not found`);return s}return n.find(i=>i.identify?.(e)&&!i.format)}function ge(e,t,n){if(me(e)&&(e=e.contents),x(e))return e;if(T(e)){let u=n.
schema[W].createNode?.(n.schema,null,n);return u.items.push(e),u}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:i,
onAnchor:s,onTagObj:r,schema:o,sourceObjects:l}=n,a;if(i&&e&&typeof e=="object"){if(a=l.get(e),a)return a.anchor??(a.anchor=s(e)),new Ze(a.anchor);a={anchor:null,node:null},l.set(e,a)}t?.startsWith("!\
!")&&(t=ei+t.slice(2));let c=ti(e,t,o.tags);if(!c){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let u=new S(e);return a&&(a.node=u),u}c=e instanceof Map?o[W]:Symbol.iterator in
Object(e)?o[ne]:o[W]}r&&(r(c),delete n.onTagObj);let d=c?.createNode?c.createNode(n.schema,e,n):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(n.schema,e,n):new S(e);return t?d.tag=t:c.default||
(d.tag=c.tag),a&&(a.node=d),d}function Ae(e,t,n){let i=n;for(let s=t.length-1;s>=0;--s){let r=t[s];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=i,i=o}else i=new Map([[r,i]])}return ge(
i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}var ye=e=>e==null||typeof e=="object"&&
!!e[Symbol.iterator]().next().done,jt=class extends ze{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){let t=Object.create(Object.
getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>x(n)||T(n)?n.clone(e):n),this.range&&(t.range=this.range.slice()),t}addIn(e,t){if(ye(e))this.
add(t);else{let[n,...i]=e,s=this.get(n,!0);if(I(s))s.addIn(i,t);else if(s===void 0&&this.schema)this.set(n,Ae(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){
let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(I(i))return i.deleteIn(n);throw new Error(`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,
s=this.get(n,!0);return i.length===0?!t&&O(s)?s.value:s:I(s)?s.getIn(i,t):void 0}hasAllNullValues(e){return this.items.every(t=>{if(!T(t))return!1;let n=t.value;return n==null||e&&O(n)&&n.value==null&&
!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.has(t);let i=this.get(t,!0);return I(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{
let s=this.get(n,!0);if(I(s))s.setIn(i,t);else if(s===void 0&&this.schema)this.set(n,Ae(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}},ni=e=>e.replace(
/^(?!$)(?: $)?/gm,"#");function F(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var z=(e,t,n)=>e.endsWith(`
`)?F(n,t):n.includes(`
`)?`
`+F(n,t):(e.endsWith(" ")?"":" ")+n,Mt="flow",et="block",Te="quoted";function Ie(e,t,n="flow",{indentAtStart:i,lineWidth:s=80,minContentWidth:r=20,onFold:o,onOverflow:l}={}){if(!s||s<0)return e;s<r&&(r=
0);let a=Math.max(1+r,1+s-t.length);if(e.length<=a)return e;let c=[],d={},u=s-t.length;typeof i=="number"&&(i>s-Math.max(2,r)?c.push(0):u=s-i);let f,m,g=!1,h=-1,p=-1,y=-1;n===et&&(h=Dt(e,h,t.length),h!==
-1&&(u=h+a));for(let k;k=e[h+=1];){if(n===Te&&k==="\\"){switch(p=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}y=h}if(k===`
`)n===et&&(h=Dt(e,h,t.length)),u=h+t.length+a,f=void 0;else{if(k===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let v=e[h+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(f=h)}if(h>=u)if(f)c.push(f),u=f+a,f=void 0;else if(n===Te){for(;m===" "||m==="	";)m=k,k=e[h+=1],g=!0;let v=h>y+1?h-2:p-1;if(d[v])return e;c.push(v),d[v]=!0,u=v+a,f=void 0}else g=!0}m=k}if(g&&
l&&l(),c.length===0)return e;o&&o();let w=e.slice(0,c[0]);for(let k=0;k<c.length;++k){let v=c[k],N=c[k+1]||e.length;v===0?w=`
${t}${e.slice(0,N)}`:(n===Te&&d[v]&&(w+=`${e[v]}\\`),w+=`
${t}${e.slice(v+1,N)}`)}return w}function Dt(e,t,n){let i=t,s=t+1,r=e[s];for(;r===" "||r==="	";)if(t<s+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);i=t,s=t+1,r=e[s]}return i}var xe=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),$e=e=>/^(%|---|\.\.\.)/m.test(e);
function ii(e,t,n){if(!t||t<0)return!1;let i=t-n,s=e.length;if(s<=i)return!1;for(let r=0,o=0;r<s;++r)if(e[r]===`
`){if(r-o>i)return!0;if(o=r+1,s-o<=i)return!1}return!0}function be(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:i}=t,s=t.options.doubleQuotedMinMultiLineLength,
r=t.indent||($e(e)?"  ":""),o="",l=0;for(let a=0,c=n[a];c;c=n[++a])if(c===" "&&n[a+1]==="\\"&&n[a+2]==="n"&&(o+=n.slice(l,a)+"\\ ",a+=1,l=a,c="\\"),c==="\\")switch(n[a+1]){case"u":{o+=n.slice(l,a);let d=n.
substr(a+2,4);switch(d){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:d.substr(0,2)==="00"?o+="\\x"+d.substr(2):o+=n.substr(a,6)}a+=5,l=a+1}break;case"n":if(i||n[a+2]==='"'||n.length<s)a+=1;else{for(o+=n.slice(l,a)+`

`;n[a+2]==="\\"&&n[a+3]==="n"&&n[a+4]!=='"';)o+=`
`,a+=2;o+=r,n[a+2]===" "&&(o+="\\"),a+=1,l=a+1}break;default:a+=1}return o=l?o+n.slice(l):n,i?o:Ie(o,r,Te,xe(t,!1))}function tt(e,t){if(t.options.singleQuote===!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return be(e,t);let n=t.indent||($e(e)?"  ":""),i="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?i:Ie(i,n,Mt,xe(t,!1))}function le(e,t){let{singleQuote:n}=t.options,i;if(n===!1)i=be;else{let s=e.includes('"'),r=e.includes("'");s&&!r?i=tt:r&&!s?i=be:i=n?tt:be}return i(
e,t)}var nt;try{nt=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{nt=/\n+(?!\n|$)/g}function Le({comment:e,type:t,value:n},i,s,r){let{blockQuote:o,commentString:l,lineWidth:a}=i.options;if(!o||/\n[\t ]+$/.test(n))return le(n,i);let c=i.indent||(i.forceBlockIndent||
$e(n)?"  ":""),d=o==="literal"?!0:o==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!ii(n,a,c.length);if(!n)return d?`|
`:`>
`;let u,f;for(f=n.length;f>0;--f){let v=n[f-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let m=n.substring(f),g=m.indexOf(`
`);g===-1?u="-":n===m||g!==m.length-1?(u="+",r&&r()):u="",m&&(n=n.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(nt,`$&${c}`));let h=!1,p,y=-1;for(p=0;p<n.length;++p){let v=n[p];if(v===" ")h=!0;else if(v===`
`)y=p;else break}let w=n.substring(0,y<p?y+1:p);w&&(n=n.substring(w.length),w=w.replace(/\n+/g,`$&${c}`));let k=(h?c?"2":"1":"")+u;if(e&&(k+=" "+l(e.replace(/ ?[\r\n]+/g," ")),s&&s()),!d){let v=n.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),N=!1,E=xe(i,!0);o!=="folded"&&t!==S.BLOCK_FOLDED&&(E.onOverflow=()=>{N=!0});let A=Ie(`${w}${v}${m}`,c,et,
E);if(!N)return`>${k}
${c}${A}`}return n=n.replace(/\n+/g,`$&${c}`),`|${k}
${c}${w}${n}${m}`}function si(e,t,n,i){let{type:s,value:r}=e,{actualString:o,implicitKey:l,indent:a,indentStep:c,inFlow:d}=t;if(l&&r.includes(`
`)||d&&/[[\]{},]/.test(r))return le(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return l||d||!r.includes(`
`)?le(r,t):Le(e,t,n,i);if(!l&&!d&&s!==S.PLAIN&&r.includes(`
`))return Le(e,t,n,i);if($e(r)){if(a==="")return t.forceBlockIndent=!0,Le(e,t,n,i);if(l&&a===c)return le(r,t)}let u=r.replace(/\n+/g,`$&
${a}`);if(o){let f=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(u),{compat:m,tags:g}=t.doc.schema;if(g.some(f)||m?.some(f))return le(r,t)}return l?u:Ie(u,a,Mt,xe(t,!1))}function it(e,t,n,i){
let{implicitKey:s,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:l}=e;l!==S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(l=
S.QUOTE_DOUBLE);let a=d=>{switch(d){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:return s||r?le(o.value,t):Le(o,t,n,i);case S.QUOTE_DOUBLE:return be(o.value,t);case S.QUOTE_SINGLE:return tt(o.value,t);case S.
PLAIN:return si(o,t,n,i);default:return null}},c=a(l);if(c===null){let{defaultKeyType:d,defaultStringType:u}=t.options,f=s&&d||u;if(c=a(f),c===null)throw new Error(`Unsupported default string type ${f}`)}
return c}function Pt(e,t){let n=Object.assign({blockQuote:!0,commentString:ni,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"\
false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,
t),i;switch(n.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.
indent=="number"?" ".repeat(n.indent):"  ",inFlow:i,options:n}}function ri(e,t){if(t.tag){let s=e.filter(r=>r.tag===t.tag);if(s.length>0)return s.find(r=>r.format===t.format)??s[0]}let n,i;if(O(t)){i=
t.value;let s=e.filter(r=>r.identify?.(i));if(s.length>1){let r=s.filter(o=>o.test);r.length>0&&(s=r)}n=s.find(r=>r.format===t.format)??s.find(r=>!r.format)}else i=t,n=e.find(s=>s.nodeClass&&i instanceof
s.nodeClass);if(!n){let s=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${s} value`)}return n}function oi(e,t,{anchors:n,doc:i}){if(!i.directives)return"";let s=[],
r=(O(e)||I(e))&&e.anchor;r&&Ct(r)&&(n.add(r),s.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&s.push(i.directives.tagString(o)),s.join(" ")}function ae(e,t,n,i){if(T(e))return e.toString(
t,n,i);if(J(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.
add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let s,r=x(e)?e:t.doc.createNode(e,{onTagObj:a=>s=a});s??(s=ri(t.doc.schema.tags,r));let o=oi(r,s,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let l=typeof s.stringify=="function"?s.stringify(r,t,n,i):O(r)?it(r,t,n,i):r.toString(t,n,i);return o?O(r)||l[0]==="{"||l[0]==="["?`${o} ${l}`:`${o}
${t.indent}${l}`:l}function li({key:e,value:t},n,i,s){let{allNullValues:r,doc:o,indent:l,indentStep:a,options:{commentString:c,indentSeq:d,simpleKeys:u}}=n,f=x(e)&&e.comment||null;if(u){if(f)throw new Error(
"With simple keys, key nodes cannot have comments");if(I(e)||!x(e)&&typeof e=="object"){let A="With simple keys, collection cannot be used as a key value";throw new Error(A)}}let m=!u&&(!e||f&&t==null&&
!n.inFlow||I(e)||(O(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));n=Object.assign({},n,{allNullValues:!1,implicitKey:!m&&(u||!r),indent:l+a});let g=!1,h=!1,p=ae(e,n,()=>g=!0,
()=>h=!0);if(!m&&!n.inFlow&&p.length>1024){if(u)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");m=!0}if(n.inFlow){if(r||t==null)return g&&i&&i(),p===""?
"?":m?`? ${p}`:p}else if(r&&!u||t==null&&m)return p=`? ${p}`,f&&!g?p+=z(p,n.indent,c(f)):h&&s&&s(),p;g&&(f=null),m?(f&&(p+=z(p,n.indent,c(f))),p=`? ${p}
${l}:`):(p=`${p}:`,f&&(p+=z(p,n.indent,c(f))));let y,w,k;x(t)?(y=!!t.spaceBefore,w=t.commentBefore,k=t.comment):(y=!1,w=null,k=null,t&&typeof t=="object"&&(t=o.createNode(t))),n.implicitKey=!1,!m&&!f&&
O(t)&&(n.indentAtStart=p.length+1),h=!1,!d&&a.length>=2&&!n.inFlow&&!m&&P(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.indent.substring(2));let v=!1,N=ae(t,n,()=>v=!0,()=>h=!0),E=" ";if(f||y||w){if(E=y?
`
`:"",w){let A=c(w);E+=`
${F(A,n.indent)}`}N===""&&!n.inFlow?E===`
`&&k&&(E=`

`):E+=`
${n.indent}`}else if(!m&&I(t)){let A=N[0],b=N.indexOf(`
`),$=b!==-1,G=n.inFlow??t.flow??t.items.length===0;if($||!G){let te=!1;if($&&(A==="&"||A==="!")){let L=N.indexOf(" ");A==="&"&&L!==-1&&L<b&&N[L+1]==="!"&&(L=N.indexOf(" ",L+1)),(L===-1||b<L)&&(te=!0)}
te||(E=`
${n.indent}`)}}else(N===""||N[0]===`
`)&&(E="");return p+=E+N,n.inFlow?v&&i&&i():k&&!v?p+=z(p,n.indent,c(k)):h&&s&&s(),p}function ai(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var Ce="<<",V={identify:e=>e===Ce||typeof e=="symbol"&&e.
description===Ce,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(Symbol(Ce)),{addToJSMap:qt}),stringify:()=>Ce},ci=(e,t)=>(V.identify(t)||O(t)&&(!t.type||t.type===
S.PLAIN)&&V.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===V.tag&&n.default);function qt(e,t,n){let i=Ut(e,n);if(P(i))for(let s of i.items)st(e,t,s);else if(Array.isArray(i))for(let s of i)st(
e,t,s);else st(e,t,i)}function st(e,t,n){let i=Ut(e,n);if(!R(i))throw new Error("Merge sources must be maps or map aliases");let s=i.toJSON(null,e,Map);for(let[r,o]of s)t instanceof Map?t.has(r)||t.set(
r,o):t instanceof Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return t}function Ut(e,t){return e&&J(t)?t.resolve(
e.doc,e):t}function Rt(e,t,{key:n,value:i}){if(x(n)&&n.addToJSMap)n.addToJSMap(e,t,i);else if(ci(e,n))qt(e,t,i);else{let s=B(n,"",e);if(t instanceof Map)t.set(s,B(i,s,e));else if(t instanceof Set)t.add(
s);else{let r=ui(n,s,e),o=B(i,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function ui(e,t,n){if(t===null)return"";if(typeof t!="object")
return String(t);if(x(e)&&n?.doc){let i=Pt(n.doc,{});i.anchors=new Set;for(let r of n.anchors.keys())i.anchors.add(r.anchor);i.inFlow=!0,i.inStringifyKey=!0;let s=e.toString(i);if(!n.mapKeyWarned){let r=JSON.
stringify(s);r.length>40&&(r=r.substring(0,36)+'..."'),ai(n.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object \
keys.`),n.mapKeyWarned=!0}return s}return JSON.stringify(t)}function rt(e,t,n){let i=ge(e,void 0,n),s=ge(t,void 0,n);return new _(i,s)}var _=class Mn{constructor(t,n=null){Object.defineProperty(this,K,
{value:At}),this.key=t,this.value=n}clone(t){let{key:n,value:i}=this;return x(n)&&(n=n.clone(t)),x(i)&&(i=i.clone(t)),new Mn(n,i)}toJSON(t,n){let i=n?.mapAsMap?new Map:{};return Rt(n,i,this)}toString(t,n,i){
return t?.doc?li(this,t,n,i):JSON.stringify(this)}};function Ft(e,t,n){return(t.inFlow??e.flow?hi:fi)(e,t,n)}function fi({comment:e,items:t},n,{blockItemPrefix:i,flowChars:s,itemIndent:r,onChompKeep:o,
onComment:l}){let{indent:a,options:{commentString:c}}=n,d=Object.assign({},n,{indent:r,type:null}),u=!1,f=[];for(let g=0;g<t.length;++g){let h=t[g],p=null;if(x(h))!u&&h.spaceBefore&&f.push(""),_e(n,f,
h.commentBefore,u),h.comment&&(p=h.comment);else if(T(h)){let w=x(h.key)?h.key:null;w&&(!u&&w.spaceBefore&&f.push(""),_e(n,f,w.commentBefore,u))}u=!1;let y=ae(h,d,()=>p=null,()=>u=!0);p&&(y+=z(y,r,c(p))),
u&&p&&(u=!1),f.push(i+y)}let m;if(f.length===0)m=s.start+s.end;else{m=f[0];for(let g=1;g<f.length;++g){let h=f[g];m+=h?`
${a}${h}`:`
`}}return e?(m+=`
`+F(c(e),a),l&&l()):u&&o&&o(),m}function hi({items:e},t,{flowChars:n,itemIndent:i}){let{indent:s,indentStep:r,flowCollectionPadding:o,options:{commentString:l}}=t;i+=r;let a=Object.assign({},t,{indent:i,
inFlow:!0,type:null}),c=!1,d=0,u=[];for(let g=0;g<e.length;++g){let h=e[g],p=null;if(x(h))h.spaceBefore&&u.push(""),_e(t,u,h.commentBefore,!1),h.comment&&(p=h.comment);else if(T(h)){let w=x(h.key)?h.key:
null;w&&(w.spaceBefore&&u.push(""),_e(t,u,w.commentBefore,!1),w.comment&&(c=!0));let k=x(h.value)?h.value:null;k?(k.comment&&(p=k.comment),k.commentBefore&&(c=!0)):h.value==null&&w?.comment&&(p=w.comment)}
p&&(c=!0);let y=ae(h,a,()=>p=null);c||(c=u.length>d||y.includes(`
`)),g<e.length-1?y+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(c||(c=u.reduce((w,k)=>w+k.length+2,2)+(y.length+2)>t.options.lineWidth)),c&&(y+=",")),p&&(y+=z(y,i,l(p))),u.push(y),d=u.length}
let{start:f,end:m}=n;if(u.length===0)return f+m;if(!c){let g=u.reduce((h,p)=>h+p.length+2,2);c=t.options.lineWidth>0&&g>t.options.lineWidth}if(c){let g=f;for(let h of u)g+=h?`
${r}${s}${h}`:`
`;return`${g}
${s}${m}`}else return`${f}${o}${u.join(" ")}${o}${m}`}function _e({indent:e,options:{commentString:t}},n,i,s){if(i&&s&&(i=i.replace(/^\n+/,"")),i){let r=F(t(i),e);n.push(r.trimStart())}}function Z(e,t){
let n=O(t)?t.value:t;for(let i of e)if(T(i)&&(i.key===t||i.key===n||O(i.key)&&i.key.value===n))return i}var j=class extends jt{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(W,
e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:s}=n,r=new this(e),o=(l,a)=>{if(typeof s=="function")a=s.call(t,l,a);else if(Array.isArray(s)&&!s.includes(l))return;(a!==void 0||i)&&r.
items.push(rt(l,a,n))};if(t instanceof Map)for(let[l,a]of t)o(l,a);else if(t&&typeof t=="object")for(let l of Object.keys(t))o(l,t[l]);return typeof e.sortMapEntries=="function"&&r.items.sort(e.sortMapEntries),
r}add(e,t){let n;T(e)?n=e:!e||typeof e!="object"||!("key"in e)?n=new _(e,e?.value):n=new _(e.key,e.value);let i=Z(this.items,n.key),s=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key}\
 already set`);O(i.value)&&Bt(n.value)?i.value.value=n.value:i.value=n.value}else if(s){let r=this.items.findIndex(o=>s(n,o)<0);r===-1?this.items.push(n):this.items.splice(r,0,n)}else this.items.push(
n)}delete(e){let t=Z(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let n=Z(this.items,e)?.value;return(!t&&O(n)?n.value:n)??void 0}has(e){return!!Z(this.items,
e)}set(e,t){this.add(new _(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let s of this.items)Rt(t,i,s);return i}toString(e,t,n){if(!e)return JSON.stringify(
this);for(let i of this.items)if(!T(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.assign({},e,{allNullValues:!0})),
Ft(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}},ce={collection:"map",default:!0,nodeClass:j,tag:"tag:yaml.org,2002:map",resolve(e,t){return R(
e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>j.from(e,t,n)},ee=class extends jt{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(ne,e),this.items=[]}add(e){this.
items.push(e)}delete(e){let t=Ke(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Ke(e);if(typeof n!="number")return;let i=this.items[n];return!t&&O(i)?i.value:i}has(e){let t=Ke(
e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Ke(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];O(i)&&Bt(t)?i.value=t:this.items[n]=
t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let s of this.items)n.push(B(s,String(i++),t));return n}toString(e,t,n){return e?Ft(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"\
]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,s=new this(e);if(t&&Symbol.iterator in Object(t)){let r=0;for(let o of t){if(typeof i==
"function"){let l=t instanceof Set?o:String(r++);o=i.call(t,l,o)}s.items.push(ge(o,void 0,n))}}return s}};function Ke(e){let t=O(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="num\
ber"&&Number.isInteger(t)&&t>=0?t:null}var ue={collection:"seq",default:!0,nodeClass:ee,tag:"tag:yaml.org,2002:seq",resolve(e,t){return P(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>ee.
from(e,t,n)},Be={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,i){return t=Object.assign({actualString:!0},t),it(e,t,n,i)}},je={identify:e=>e==null,
createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({source:e},t)=>typeof e=="string"&&je.test.test(e)?e:t.options.nullStr},
ot={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),stringify({source:e,value:t},n){if(e&&ot.test.
test(e)){let i=e[0]==="t"||e[0]==="T";if(t===i)return e}return t?n.options.trueStr:n.options.falseStr}};function M({format:e,minFractionDigits:t,tag:n,value:i}){if(typeof i=="bigint")return String(i);
let s=typeof i=="number"?i:Number(i);if(!isFinite(s))return isNaN(s)?".nan":s<0?"-.inf":".inf";let r=Object.is(i,-0)?"-0":JSON.stringify(i);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(
r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let l=t-(r.length-o-1);for(;l-- >0;)r+="0"}return r}var Vt={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:M},Jt={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():M(e)}},Yt={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new S(parseFloat(e)),n=e.indexOf(".");
return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:M},Me=e=>typeof e=="bigint"||Number.isInteger(e),lt=(e,t,n,{intAsBigInt:i})=>i?BigInt(e):parseInt(e.substring(t),n);
function Gt(e,t,n){let{value:i}=e;return Me(i)&&i>=0?n+i.toString(t):M(e)}var Wt={identify:e=>Me(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>lt(e,2,
8,n),stringify:e=>Gt(e,8,"0o")},Ht={identify:Me,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>lt(e,0,10,n),stringify:M},Qt={identify:e=>Me(e)&&e>=0,default:!0,tag:"tag:y\
aml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>lt(e,2,16,n),stringify:e=>Gt(e,16,"0x")},di=[ce,ue,Be,je,ot,Wt,Ht,Qt,Vt,Jt,Yt];function Xt(e){return typeof e=="bigint"||Number.
isInteger(e)}var De=({value:e})=>JSON.stringify(e),pi=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:De},{identify:e=>e==null,createNode:()=>new S(null),
default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:De},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",
stringify:De},{identify:Xt,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>Xt(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(e),stringify:De}],mi={default:!0,
tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},gi=[ce,ue].concat(pi,mi),at={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){
if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),i=new Uint8Array(n.length);for(let s=0;s<n.length;++s)i[s]=n.charCodeAt(s);return i}else return t("This environment does not support rea\
ding binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},i,s,r){if(!n)return"";let o=n,l;if(typeof btoa=="function"){let a="";for(let c=0;c<o.length;++c)a+=String.
fromCharCode(o[c]);l=btoa(a)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let a=Math.max(
i.options.lineWidth-i.indent.length,i.options.minContentWidth),c=Math.ceil(l.length/a),d=new Array(c);for(let u=0,f=0;u<c;++u,f+=a)d[u]=l.substr(f,a);l=d.join(t===S.BLOCK_LITERAL?`
`:" ")}return it({comment:e,type:t,value:l},i,s,r)}};function zt(e,t){if(P(e))for(let n=0;n<e.items.length;++n){let i=e.items[n];if(!T(i)){if(R(i)){i.items.length>1&&t("Each pair must have its own seq\
uence indicator");let s=i.items[0]||new _(new S(null));if(i.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${i.commentBefore}
${s.key.commentBefore}`:i.commentBefore),i.comment){let r=s.value??s.key;r.comment=r.comment?`${i.comment}
${r.comment}`:i.comment}i=s}e.items[n]=T(i)?i:new _(i)}}else t("Expected a sequence for this tag");return e}function Zt(e,t,n){let{replacer:i}=n,s=new ee(e);s.tag="tag:yaml.org,2002:pairs";let r=0;if(t&&
Symbol.iterator in Object(t))for(let o of t){typeof i=="function"&&(o=i.call(t,String(r++),o));let l,a;if(Array.isArray(o))if(o.length===2)l=o[0],a=o[1];else throw new TypeError(`Expected [key, value]\
 tuple: ${o}`);else if(o&&o instanceof Object){let c=Object.keys(o);if(c.length===1)l=c[0],a=o[l];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else l=o;s.items.push(rt(
l,a,n))}return s}var ct={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:zt,createNode:Zt},Pe=class Dn extends ee{constructor(){super(),this.add=j.prototype.add.bind(this),this.delete=
j.prototype.delete.bind(this),this.get=j.prototype.get.bind(this),this.has=j.prototype.has.bind(this),this.set=j.prototype.set.bind(this),this.tag=Dn.tag}toJSON(t,n){if(!n)return super.toJSON(t);let i=new Map;
n?.onCreate&&n.onCreate(i);for(let s of this.items){let r,o;if(T(s)?(r=B(s.key,"",n),o=B(s.value,r,n)):r=B(s,"",n),i.has(r))throw new Error("Ordered maps must not include duplicate keys");i.set(r,o)}return i}static from(t,n,i){
let s=Zt(t,n,i),r=new this;return r.items=s.items,r}};Pe.tag="tag:yaml.org,2002:omap";var ut={collection:"seq",identify:e=>e instanceof Map,nodeClass:Pe,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){
let n=zt(e,t),i=[];for(let{key:s}of n.items)O(s)&&(i.includes(s.value)?t(`Ordered maps must not include duplicate keys: ${s.value}`):i.push(s.value));return Object.assign(new Pe,n)},createNode:(e,t,n)=>Pe.
from(e,t,n)};function en({value:e,source:t},n){return t&&(e?tn:nn).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var tn={identify:e=>e===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
resolve:()=>new S(!0),stringify:en},nn={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:en},yi={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,
stringify:M},bi={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,
"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():M(e)}},wi={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
resolve(e){let t=new S(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let i=e.substring(n+1).replace(/_/g,"");i[i.length-1]==="0"&&(t.minFractionDigits=i.length)}return t},stringify:M},we=e=>typeof e==
"bigint"||Number.isInteger(e);function qe(e,t,n,{intAsBigInt:i}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),i){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:
e=`0x${e}`;break}let o=BigInt(e);return s==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return s==="-"?-1*r:r}function ft(e,t,n){let{value:i}=e;if(we(i)){let s=i.toString(t);return i<0?"-"+n+s.substr(1):n+
s}return M(e)}var ki={identify:we,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>qe(e,2,2,n),stringify:e=>ft(e,2,"0b")},vi={identify:we,default:!0,tag:"ta\
g:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>qe(e,1,8,n),stringify:e=>ft(e,8,"0")},Si={identify:we,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>qe(
e,0,10,n),stringify:M},Ei={identify:we,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>qe(e,2,16,n),stringify:e=>ft(e,16,"0x")},Ue=class Pn extends j{constructor(t){
super(t),this.tag=Pn.tag}add(t){let n;T(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new _(t.key,null):n=new _(t,null),Z(this.items,n.key)||this.items.push(n)}get(t,n){let i=Z(
this.items,t);return!n&&T(i)?O(i.key)?i.key.value:i.key:i}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let i=Z(this.items,
t);i&&!n?this.items.splice(this.items.indexOf(i),1):!i&&n&&this.items.push(new _(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,i){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,i);throw new Error("Set items must all have null values")}static from(t,n,i){let{replacer:s}=i,r=new this(t);if(n&&Symbol.iterator in
Object(n))for(let o of n)typeof s=="function"&&(o=s.call(n,o,o)),r.items.push(rt(o,null,i));return r}};Ue.tag="tag:yaml.org,2002:set";var ht={collection:"map",identify:e=>e instanceof Set,nodeClass:Ue,
default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>Ue.from(e,t,n),resolve(e,t){if(R(e)){if(e.hasAllNullValues(!0))return Object.assign(new Ue,e);t("Set items must all have null values")}else t(
"Expected a mapping for this tag");return e}};function dt(e,t){let n=e[0],i=n==="-"||n==="+"?e.substring(1):e,s=o=>t?BigInt(o):Number(o),r=i.replace(/_/g,"").split(":").reduce((o,l)=>o*s(60)+s(l),s(0));
return n==="-"?s(-1)*r:r}function sn(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return M(e);let i="";t<0&&(i="-",t*=n(-1));let s=n(60),r=[t%s];return t<
60?r.unshift(0):(t=(t-r[0])/s,r.unshift(t%s),t>=60&&(t=(t-r[0])/s,r.unshift(t))),i+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var rn={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>dt(e,n),stringify:sn},on={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>dt(e,!1),stringify:sn},Re={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
Re.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,i,s,r,o,l]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,c=Date.UTC(n,i-1,s,r||0,o||0,l||0,a),d=t[8];
if(d&&d!=="Z"){let u=dt(d,!1);Math.abs(u)<30&&(u*=60),c-=6e4*u}return new Date(c)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""},ln=[ce,ue,Be,je,tn,nn,ki,vi,Si,Ei,yi,bi,
wi,at,V,ut,ct,ht,rn,on,Re],an=new Map([["core",di],["failsafe",[ce,ue,Be]],["json",gi],["yaml11",ln],["yaml-1.1",ln]]),cn={binary:at,bool:ot,float:Yt,floatExp:Jt,floatNaN:Vt,floatTime:on,int:Ht,intHex:Qt,
intOct:Wt,intTime:rn,map:ce,merge:V,null:je,omap:ut,pairs:ct,seq:ue,set:ht,timestamp:Re},Ni={"tag:yaml.org,2002:binary":at,"tag:yaml.org,2002:merge":V,"tag:yaml.org,2002:omap":ut,"tag:yaml.org,2002:pa\
irs":ct,"tag:yaml.org,2002:set":ht,"tag:yaml.org,2002:timestamp":Re};function pt(e,t,n){let i=an.get(t);if(i&&!e)return n&&!i.includes(V)?i.concat(V):i.slice();let s=i;if(!s)if(Array.isArray(e))s=[];else{
let r=Array.from(an.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(e))for(let r of e)
s=s.concat(r);else typeof e=="function"&&(s=e(s.slice()));return n&&(s=s.concat(V)),s.reduce((r,o)=>{let l=typeof o=="string"?cn[o]:o;if(!l){let a=JSON.stringify(o),c=Object.keys(cn).map(d=>JSON.stringify(
d)).join(", ");throw new Error(`Unknown custom tag ${a}; use one of ${c}`)}return r.includes(l)||r.push(l),r},[])}var Oi=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Ai=class qn{constructor({compat:t,customTags:n,
merge:i,resolveKnownTags:s,schema:r,sortMapEntries:o,toStringDefaults:l}){this.compat=Array.isArray(t)?pt(t,"compat"):t?pt(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=s?Ni:{},this.
tags=pt(n,this.name,i),this.toStringOptions=l??null,Object.defineProperty(this,W,{value:ce}),Object.defineProperty(this,q,{value:Be}),Object.defineProperty(this,ne,{value:ue}),this.sortMapEntries=typeof o==
"function"?o:o===!0?Oi:null}clone(){let t=Object.create(qn.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function Ti(e,t){let n=[],i=t.directives===!0;if(t.directives!==
!1&&e.directives){let a=e.directives.toString(e);a?(n.push(a),i=!0):e.directives.docStart&&(i=!0)}i&&n.push("---");let s=Pt(e,t),{commentString:r}=s.options;if(e.commentBefore){n.length!==1&&n.unshift(
"");let a=r(e.commentBefore);n.unshift(F(a,""))}let o=!1,l=null;if(e.contents){if(x(e.contents)){if(e.contents.spaceBefore&&i&&n.push(""),e.contents.commentBefore){let d=r(e.contents.commentBefore);n.
push(F(d,""))}s.forceBlockIndent=!!e.comment,l=e.contents.comment}let a=l?void 0:()=>o=!0,c=ae(e.contents,s,()=>l=null,a);l&&(c+=z(c,"",r(l))),(c[0]==="|"||c[0]===">")&&n[n.length-1]==="---"?n[n.length-
1]=`--- ${c}`:n.push(c)}else n.push(ae(e.contents,s));if(e.directives?.docEnd)if(e.comment){let a=r(e.comment);a.includes(`
`)?(n.push("..."),n.push(F(a,""))):n.push(`... ${a}`)}else n.push("...");else{let a=e.comment;a&&o&&(a=a.replace(/^\n+/,"")),a&&((!o||l)&&n[n.length-1]!==""&&n.push(""),n.push(F(r(a),"")))}return n.join(
`
`)+`
`}var un=class Un{constructor(t,n,i){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,K,{value:Qe});let s=null;typeof n=="function"||Array.isArray(n)?
s=n:i===void 0&&n&&(i=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=r;let{version:o}=r;
i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new re({version:o}),this.setSchema(o,i),this.contents=t===void 0?
null:this.createNode(t,s,i)}clone(){let t=Object.create(Un.prototype,{[K]:{value:Qe}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.
slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=x(this.contents)?this.contents.clone(t.schema):this.contents,
this.range&&(t.range=this.range.slice()),t}add(t){fe(this.contents)&&this.contents.add(t)}addIn(t,n){fe(this.contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let i=_t(this);t.anchor=
!n||i.has(n)?Kt(n||"a",i):n}return new Ze(t.anchor)}createNode(t,n,i){let s;if(typeof n=="function")t=n.call({"":t},"",t),s=n;else if(Array.isArray(n)){let p=w=>typeof w=="number"||w instanceof String||
w instanceof Number,y=n.filter(p).map(String);y.length>0&&(n=n.concat(y)),s=n}else i===void 0&&n&&(i=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:l,keepUndefined:a,onTagObj:c,tag:d}=i??
{},{onAnchor:u,setAnchors:f,sourceObjects:m}=Zn(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:a??!1,onAnchor:u,onTagObj:c,replacer:s,schema:this.schema,sourceObjects:m},h=ge(t,d,g);return l&&
I(h)&&(h.flow=!0),f(),h}createPair(t,n,i={}){let s=this.createNode(t,null,i),r=this.createNode(n,null,i);return new _(s,r)}delete(t){return fe(this.contents)?this.contents.delete(t):!1}deleteIn(t){return ye(
t)?this.contents==null?!1:(this.contents=null,!0):fe(this.contents)?this.contents.deleteIn(t):!1}get(t,n){return I(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return ye(t)?!n&&O(this.contents)?
this.contents.value:this.contents:I(this.contents)?this.contents.getIn(t,n):void 0}has(t){return I(this.contents)?this.contents.has(t):!1}hasIn(t){return ye(t)?this.contents!==void 0:I(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=Ae(this.schema,[t],n):fe(this.contents)&&this.contents.set(t,n)}setIn(t,n){ye(t)?this.contents=n:this.contents==null?this.contents=
Ae(this.schema,Array.from(t),n):fe(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let i;switch(t){case"1.1":this.directives?this.directives.yaml.version="\
1.1":this.directives=new re({version:"1.1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new re({version:t}),i={
resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argumen\
t, but found: ${s}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(i)this.schema=new Ai(Object.assign(i,n));else throw new Error("With a null YAML version, the { schema: Schema } option \
is required")}toJS({json:t,jsonArg:n,mapAsMap:i,maxAliasCount:s,onAnchor:r,reviver:o}={}){let l={anchors:new Map,doc:this,keep:!t,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},
a=B(this.contents,n??"",l);if(typeof r=="function")for(let{count:c,res:d}of l.anchors.values())r(d,c);return typeof o=="function"?oe(o,{"":a},"",a):a}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,
onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(
t.indent);throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Ti(this,t)}};function fe(e){if(I(e))return!0;throw new Error("Expected a YAML collection as document contents")}
var fn=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},ke=class extends fn{constructor(e,t,n){super("YAMLParseError",e,t,n)}},Ii=class extends fn{constructor(e,t,n){
super("YAMLWarning",e,t,n)}},Fe=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(l=>t.linePos(l));let{line:i,col:s}=n.linePos[0];n.message+=` at line ${i}, column ${s}`;let r=s-1,o=e.substring(t.
lineStarts[i-1],t.lineStarts[i]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let l=Math.min(r-39,o.length-79);o="\u2026"+o.substring(l),r-=l-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),i>1&&/^ *$/.
test(o.substring(0,r))){let l=e.substring(t.lineStarts[i-2],t.lineStarts[i-1]);l.length>80&&(l=l.substring(0,79)+`\u2026
`),o=l+o}if(/[^ ]/.test(o)){let l=1,a=n.linePos[1];a?.line===i&&a.col>s&&(l=Math.max(1,Math.min(a.col-s,80-r)));let c=" ".repeat(r)+"^".repeat(l);n.message+=`:

${o}
${c}
`}};function he(e,{flow:t,indicator:n,next:i,offset:s,onError:r,parentIndent:o,startOnNewline:l}){let a=!1,c=l,d=l,u="",f="",m=!1,g=!1,h=null,p=null,y=null,w=null,k=null,v=null,N=null;for(let b of e)switch(g&&
(b.type!=="space"&&b.type!=="newline"&&b.type!=="comma"&&r(b.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),h&&(c&&b.type!=="comment"&&b.type!=="n\
ewline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),b.type){case"space":!t&&(n!=="doc-start"||i?.type!=="flow-collection")&&b.source.includes("	")&&(h=b),d=!0;break;case"commen\
t":{d||r(b,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let $=b.source.substring(1)||" ";u?u+=f+$:u=$,f="",c=!1;break}case"newline":c?u?u+=b.source:(!v||n!==
"seq-item-ind")&&(a=!0):f+=b.source,c=!0,m=!0,(p||y)&&(w=b),d=!0;break;case"anchor":p&&r(b,"MULTIPLE_ANCHORS","A node can have at most one anchor"),b.source.endsWith(":")&&r(b.offset+b.source.length-1,
"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=b,N??(N=b.offset),c=!1,d=!1,g=!0;break;case"tag":{y&&r(b,"MULTIPLE_TAGS","A node can have at most one tag"),y=b,N??(N=b.offset),c=!1,d=!1,g=!0;break}case n:
(p||y)&&r(b,"BAD_PROP_ORDER",`Anchors and tags must be after the ${b.source} indicator`),v&&r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.source} in ${t??"collection"}`),v=b,c=n==="seq-item-ind"||n==="explic\
it-key-ind",d=!1;break;case"comma":if(t){k&&r(b,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),k=b,c=!1,d=!1;break}default:r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.type} token`),c=!1,d=!1}let E=e[e.length-1],
A=E?E.offset+E.source.length:s;return g&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&r(i.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),h&&(c&&h.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,found:v,spaceBefore:a,comment:u,
hasNewline:m,anchor:p,tag:y,newlineAfterProp:w,end:A,start:N??A}}function ve(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.
includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="newline")return!0;if(t.sep){for(let n of t.
sep)if(n.type==="newline")return!0}if(ve(t.key)||ve(t.value))return!0}return!1;default:return!0}}function mt(e,t,n){if(t?.type==="flow-collection"){let i=t.end[0];i.indent===e&&(i.source==="]"||i.source===
"}")&&ve(t)&&n(i,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}function hn(e,t,n){let{uniqueKeys:i}=e.options;if(i===!1)return!1;let s=typeof i=="function"?i:(r,o)=>r===o||
O(r)&&O(o)&&r.value===o.value;return t.some(r=>s(r.key,n))}var dn="All mapping items must start at the same column";function xi({composeNode:e,composeEmptyNode:t},n,i,s,r){let o=r?.nodeClass??j,l=new o(
n.schema);n.atRoot&&(n.atRoot=!1);let a=i.offset,c=null;for(let d of i.items){let{start:u,key:f,sep:m,value:g}=d,h=he(u,{indicator:"explicit-key-ind",next:f??m?.[0],offset:a,onError:s,parentIndent:i.indent,
startOnNewline:!0}),p=!h.found;if(p){if(f&&(f.type==="block-seq"?s(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.indent!==i.indent&&s(a,"BAD_INDE\
NT",dn)),!h.anchor&&!h.tag&&!m){c=h.end,h.comment&&(l.comment?l.comment+=`
`+h.comment:l.comment=h.comment);continue}(h.newlineAfterProp||ve(f))&&s(f??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==i.indent&&s(a,"BA\
D_INDENT",dn);n.atKey=!0;let y=h.end,w=f?e(n,f,h,s):t(n,y,u,null,h,s);n.schema.compat&&mt(i.indent,f,s),n.atKey=!1,hn(n,l.items,w)&&s(y,"DUPLICATE_KEY","Map keys must be unique");let k=he(m??[],{indicator:"\
map-value-ind",next:g,offset:w.range[2],onError:s,parentIndent:i.indent,startOnNewline:!f||f.type==="block-scalar"});if(a=k.end,k.found){p&&(g?.type==="block-map"&&!k.hasNewline&&s(a,"BLOCK_AS_IMPLICI\
T_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&h.start<k.found.offset-1024&&s(w.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start\
 of an implicit block mapping key"));let v=g?e(n,g,k,s):t(n,a,m,null,k,s);n.schema.compat&&mt(i.indent,g,s),a=v.range[2];let N=new _(w,v);n.options.keepSourceTokens&&(N.srcToken=d),l.items.push(N)}else{
p&&s(w.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),k.comment&&(w.comment?w.comment+=`
`+k.comment:w.comment=k.comment);let v=new _(w);n.options.keepSourceTokens&&(v.srcToken=d),l.items.push(v)}}return c&&c<a&&s(c,"IMPOSSIBLE","Map comment with trailing content"),l.range=[i.offset,a,c??
a],l}function $i({composeNode:e,composeEmptyNode:t},n,i,s,r){let o=r?.nodeClass??ee,l=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let a=i.offset,c=null;for(let{start:d,value:u}of i.items){
let f=he(d,{indicator:"seq-item-ind",next:u,offset:a,onError:s,parentIndent:i.indent,startOnNewline:!0});if(!f.found)if(f.anchor||f.tag||u)u?.type==="block-seq"?s(f.end,"BAD_INDENT","All sequence item\
s must start at the same column"):s(a,"MISSING_CHAR","Sequence item without - indicator");else{c=f.end,f.comment&&(l.comment=f.comment);continue}let m=u?e(n,u,f,s):t(n,f.end,d,null,f,s);n.schema.compat&&
mt(i.indent,u,s),a=m.range[2],l.items.push(m)}return l.range=[i.offset,a,c??a],l}function Se(e,t,n,i){let s="";if(e){let r=!1,o="";for(let l of e){let{source:a,type:c}=l;switch(c){case"space":r=!0;break;case"\
comment":{n&&!r&&i(l,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let d=a.substring(1)||" ";s?s+=o+d:s=d,o="";break}case"newline":s&&(o+=a),r=!0;break;default:
i(l,"UNEXPECTED_TOKEN",`Unexpected ${c} at node end`)}t+=a.length}}return{comment:s,offset:t}}var gt="Block collections are not allowed within flow collections",yt=e=>e&&(e.type==="block-map"||e.type===
"block-seq");function Li({composeNode:e,composeEmptyNode:t},n,i,s,r){let o=i.start.source==="{",l=o?"flow map":"flow sequence",a=r?.nodeClass??(o?j:ee),c=new a(n.schema);c.flow=!0;let d=n.atRoot;d&&(n.
atRoot=!1),n.atKey&&(n.atKey=!1);let u=i.offset+i.start.source.length;for(let p=0;p<i.items.length;++p){let y=i.items[p],{start:w,key:k,sep:v,value:N}=y,E=he(w,{flow:l,indicator:"explicit-key-ind",next:k??
v?.[0],offset:u,onError:s,parentIndent:i.indent,startOnNewline:!1});if(!E.found){if(!E.anchor&&!E.tag&&!v&&!N){p===0&&E.comma?s(E.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${l}`):p<i.items.length-1&&s(
E.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${l}`),E.comment&&(c.comment?c.comment+=`
`+E.comment:c.comment=E.comment),u=E.end;continue}!o&&n.options.strict&&ve(k)&&s(k,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)E.comma&&s(E.comma,
"UNEXPECTED_TOKEN",`Unexpected , in ${l}`);else if(E.comma||s(E.start,"MISSING_CHAR",`Missing , between ${l} items`),E.comment){let A="";e:for(let b of w)switch(b.type){case"comma":case"space":break;case"\
comment":A=b.source.substring(1);break e;default:break e}if(A){let b=c.items[c.items.length-1];T(b)&&(b=b.value??b.key),b.comment?b.comment+=`
`+A:b.comment=A,E.comment=E.comment.substring(A.length+1)}}if(!o&&!v&&!E.found){let A=N?e(n,N,E,s):t(n,E.end,v,null,E,s);c.items.push(A),u=A.range[2],yt(N)&&s(A.range,"BLOCK_IN_FLOW",gt)}else{n.atKey=
!0;let A=E.end,b=k?e(n,k,E,s):t(n,A,w,null,E,s);yt(k)&&s(b.range,"BLOCK_IN_FLOW",gt),n.atKey=!1;let $=he(v??[],{flow:l,indicator:"map-value-ind",next:N,offset:b.range[2],onError:s,parentIndent:i.indent,
startOnNewline:!1});if($.found){if(!o&&!E.found&&n.options.strict){if(v)for(let L of v){if(L===$.found)break;if(L.type==="newline"){s(L,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs n\
eed to be on a single line");break}}E.start<$.found.offset-1024&&s($.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else N&&
("source"in N&&N.source?.[0]===":"?s(N,"MISSING_CHAR",`Missing space after : in ${l}`):s($.start,"MISSING_CHAR",`Missing , or : between ${l} items`));let G=N?e(n,N,$,s):$.found?t(n,$.end,v,null,$,s):null;
G?yt(N)&&s(G.range,"BLOCK_IN_FLOW",gt):$.comment&&(b.comment?b.comment+=`
`+$.comment:b.comment=$.comment);let te=new _(b,G);if(n.options.keepSourceTokens&&(te.srcToken=y),o){let L=c;hn(n,L.items,b)&&s(A,"DUPLICATE_KEY","Map keys must be unique"),L.items.push(te)}else{let L=new j(
n.schema);L.flow=!0,L.items.push(te);let Ot=(G??b).range;L.range=[b.range[0],Ot[1],Ot[2]],c.items.push(L)}u=G?G.range[2]:$.end}}let f=o?"}":"]",[m,...g]=i.end,h=u;if(m?.source===f)h=m.offset+m.source.
length;else{let p=l[0].toUpperCase()+l.substring(1),y=d?`${p} must end with a ${f}`:`${p} in block collection must be sufficiently indented and end with a ${f}`;s(u,d?"MISSING_CHAR":"BAD_INDENT",y),m&&
m.source.length!==1&&g.unshift(m)}if(g.length>0){let p=Se(g,h,n.options.strict,s);p.comment&&(c.comment?c.comment+=`
`+p.comment:c.comment=p.comment),c.range=[i.offset,h,p.offset]}else c.range=[i.offset,h,h];return c}function bt(e,t,n,i,s,r){let o=n.type==="block-map"?xi(e,t,n,i,r):n.type==="block-seq"?$i(e,t,n,i,r):
Li(e,t,n,i,r),l=o.constructor;return s==="!"||s===l.tagName?(o.tag=l.tagName,o):(s&&(o.tag=s),o)}function Ci(e,t,n,i,s){let r=i.tag,o=r?t.directives.tagName(r.source,f=>s(r,"TAG_RESOLVE_FAILED",f)):null;
if(n.type==="block-seq"){let{anchor:f,newlineAfterProp:m}=i,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&s(g,"MISSING_CHAR","Missing newline after block sequence props")}let l=n.type===
"block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===j.tagName&&l==="map"||o===ee.tagName&&l==="seq")return bt(e,t,n,s,o);let a=t.schema.tags.find(f=>f.
tag===o&&f.collection===l);if(!a){let f=t.schema.knownTags[o];if(f?.collection===l)t.schema.tags.push(Object.assign({},f,{default:!1})),a=f;else return f?s(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${l}\
 collection, but expects ${f.collection??"scalar"}`,!0):s(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),bt(e,t,n,s,o)}let c=bt(e,t,n,s,o,a),d=a.resolve?.(c,f=>s(r,"TAG_RESOLVE_FAILED",f),t.options)??
c,u=x(d)?d:new S(d);return u.range=c.range,u.tag=o,a?.format&&(u.format=a.format),u}function _i(e,t,n){let i=t.offset,s=Ki(t,e.options.strict,n);if(!s)return{value:"",type:null,comment:"",range:[i,i,i]};
let r=s.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,o=t.source?Bi(t.source):[],l=o.length;for(let h=o.length-1;h>=0;--h){let p=o[h][1];if(p===""||p==="\r")l=h;else break}if(l===0){let h=s.chomp==="+"&&o.
length>0?`
`.repeat(Math.max(1,o.length-1)):"",p=i+s.length;return t.source&&(p+=t.source.length),{value:h,type:r,comment:s.comment,range:[i,p,p]}}let a=t.indent+s.indent,c=t.offset+s.length,d=0;for(let h=0;h<l;++h){
let[p,y]=o[h];if(y===""||y==="\r")s.indent===0&&p.length>a&&(a=p.length);else{p.length<a&&n(c+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),s.indent===0&&(a=p.length),d=h,a===0&&!e.atRoot&&n(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=p.length+y.length+1}for(let h=o.length-1;h>=l;--h)o[h][0].
length>a&&(l=h+1);let u="",f="",m=!1;for(let h=0;h<d;++h)u+=o[h][0].slice(a)+`
`;for(let h=d;h<l;++h){let[p,y]=o[h];c+=p.length+y.length+1;let w=y[y.length-1]==="\r";if(w&&(y=y.slice(0,-1)),y&&p.length<a){let k=`Block scalar lines must not be less indented than their ${s.indent?
"explicit indentation indicator":"first line"}`;n(c-y.length-(w?2:1),"BAD_INDENT",k),p=""}r===S.BLOCK_LITERAL?(u+=f+p.slice(a)+y,f=`
`):p.length>a||y[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),u+=f+p.slice(a)+y,f=`
`,m=!0):y===""?f===`
`?u+=`
`:f=`
`:(u+=f+y,f=" ",m=!1)}switch(s.chomp){case"-":break;case"+":for(let h=l;h<o.length;++h)u+=`
`+o[h][0].slice(a);u[u.length-1]!==`
`&&(u+=`
`);break;default:u+=`
`}let g=i+s.length+t.source.length;return{value:u,type:r,comment:s.comment,range:[i,g,g]}}function Ki({offset:e,props:t},n,i){if(t[0].type!=="block-scalar-header")return i(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:s}=t[0],r=s[0],o=0,l="",a=-1;for(let f=1;f<s.length;++f){let m=s[f];if(!l&&(m==="-"||m==="+"))l=m;else{let g=Number(m);!o&&g?o=g:a===-1&&(a=e+f)}}a!==-1&&i(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let c=!1,d="",u=s.length;for(let f=1;f<t.length;++f){let m=t[f];switch(m.type){case"space":c=!0;case"newline":u+=m.source.length;
break;case"comment":n&&!c&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=m.source.length,d=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),u+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",g);let h=m.source;h&&typeof h=="string"&&(u+=h.length)}}}return{mode:r,
indent:o,chomp:l,comment:d,length:u}}function Bi(e){let t=e.split(/\n( *)/),n=t[0],i=n.match(/^( *)/),s=[i?.[1]?[i[1],n.slice(i[1].length)]:["",n]];for(let r=1;r<t.length;r+=2)s.push([t[r],t[r+1]]);return s}
function ji(e,t,n){let{offset:i,type:s,source:r,end:o}=e,l,a,c=(f,m,g)=>n(i+f,m,g);switch(s){case"scalar":l=S.PLAIN,a=Mi(r,c);break;case"single-quoted-scalar":l=S.QUOTE_SINGLE,a=Di(r,c);break;case"dou\
ble-quoted-scalar":l=S.QUOTE_DOUBLE,a=Pi(r,c);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${s}`),{value:"",type:null,comment:"",range:[i,i+r.length,i+r.length]}}
let d=i+r.length,u=Se(o,d,t,n);return{value:a,type:l,comment:u.comment,range:[i,d,u.offset]}}function Mi(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator characte\
r ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALAR_\
START",`Plain value cannot start with ${n}`),pn(e)}function Di(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quote"),pn(e.slice(1,-1)).replace(/''/g,"'")}
function pn(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let i,s;try{i=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let r=n[1].
replace(i,""),o=" ",l=t.lastIndex;for(;n=t.exec(e);){let c=n[1].replace(s,"");c===""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),l=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=l,n=a.exec(e),r+o+(n?.[1]??"")}function Pi(e,t){let n="";for(let i=1;i<e.length-1;++i){let s=e[i];if(!(s==="\r"&&e[i+1]===`
`))if(s===`
`){let{fold:r,offset:o}=qi(e,i);n+=r,i=o}else if(s==="\\"){let r=e[++i],o=Ui[r];if(o)n+=o;else if(r===`
`)for(r=e[i+1];r===" "||r==="	";)r=e[++i+1];else if(r==="\r"&&e[i+1]===`
`)for(r=e[++i+1];r===" "||r==="	";)r=e[++i+1];else if(r==="x"||r==="u"||r==="U"){let l=r==="x"?2:r==="u"?4:8;n+=Ri(e,i+1,l,t),i+=l}else{let l=e.substr(i-1,2);t(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${l}`),n+=l}}else if(s===" "||s==="	"){let r=i,o=e[i+1];for(;o===" "||o==="	";)o=e[++i+1];o!==`
`&&!(o==="\r"&&e[i+2]===`
`)&&(n+=i>r?e.slice(r,i+1):s)}else n+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function qi(e,t){let n="",i=e[t+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&e[t+2]!==`
`);)i===`
`&&(n+=`
`),t+=1,i=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Ui={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Ri(e,t,n,i){let s=e.substr(t,n),r=s.length===n&&/^[0-9a-fA-F]+$/.test(s)?parseInt(s,16):
NaN;try{return String.fromCodePoint(r)}catch{let o=e.substr(t-2,n+2);return i(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${o}`),o}}function mn(e,t,n,i){let{value:s,type:r,comment:o,range:l}=t.type===
"block-scalar"?_i(e,t,i):ji(t,e.options.strict,i),a=n?e.directives.tagName(n.source,u=>i(n,"TAG_RESOLVE_FAILED",u)):null,c;e.options.stringKeys&&e.atKey?c=e.schema[q]:a?c=Fi(e.schema,s,a,n,i):t.type===
"scalar"?c=Vi(e,s,t,i):c=e.schema[q];let d;try{let u=c.resolve(s,f=>i(n??t,"TAG_RESOLVE_FAILED",f),e.options);d=O(u)?u:new S(u)}catch(u){let f=u instanceof Error?u.message:String(u);i(n??t,"TAG_RESOLV\
E_FAILED",f),d=new S(s)}return d.range=l,d.source=s,r&&(d.type=r),a&&(d.tag=a),c.format&&(d.format=c.format),o&&(d.comment=o),d}function Fi(e,t,n,i,s){if(n==="!")return e[q];let r=[];for(let l of e.tags)
if(!l.collection&&l.tag===n)if(l.default&&l.test)r.push(l);else return l;for(let l of r)if(l.test?.test(t))return l;let o=e.knownTags[n];return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(s(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:str"),e[q])}function Vi({atKey:e,directives:t,schema:n},i,s,r){let o=n.tags.find(l=>(l.default===!0||e&&l.default===
"key")&&l.test?.test(i))||n[q];if(n.compat){let l=n.compat.find(a=>a.default&&a.test?.test(i))??n[q];if(o.tag!==l.tag){let a=t.tagString(o.tag),c=t.tagString(l.tag),d=`Value may be parsed as either ${a}\
 or ${c}`;r(s,"TAG_RESOLVE_FAILED",d,!0)}}return o}function Ji(e,t,n){if(t){n??(n=t.length);for(let i=n-1;i>=0;--i){let s=t[i];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;
continue}for(s=t[++i];s?.type==="space";)e+=s.source.length,s=t[++i];break}}return e}var Yi={composeNode:gn,composeEmptyNode:wt};function gn(e,t,n,i){let s=e.atKey,{spaceBefore:r,comment:o,anchor:l,tag:a}=n,
c,d=!0;switch(t.type){case"alias":c=Gi(e,t,i),(l||a)&&i(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"b\
lock-scalar":c=mn(e,t,a,i),l&&(c.anchor=l.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Ci(Yi,e,t,n,i),l&&(c.anchor=l.source.substring(1))}catch(u){let f=u instanceof
Error?u.message:String(u);i(t,"RESOURCE_EXHAUSTION",f)}break;default:{let u=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;i(t,"UNEXPECTED_TOKEN",u),d=!1}}return c??(c=wt(e,t.offset,
void 0,null,n,i)),l&&c.anchor===""&&i(l,"BAD_ALIAS","Anchor cannot be an empty string"),s&&e.options.stringKeys&&(!O(c)||typeof c.value!="string"||c.tag&&c.tag!=="tag:yaml.org,2002:str")&&i(a??t,"NON_\
STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?c.comment=o:c.commentBefore=o),e.options.keepSourceTokens&&d&&(c.srcToken=t),c}function wt(e,t,n,i,{
spaceBefore:s,comment:r,anchor:o,tag:l,end:a},c){let d={type:"scalar",offset:Ji(t,n,i),indent:-1,source:""},u=mn(e,d,l,c);return o&&(u.anchor=o.source.substring(1),u.anchor===""&&c(o,"BAD_ALIAS","Anch\
or cannot be an empty string")),s&&(u.spaceBefore=!0),r&&(u.comment=r,u.range[2]=a),u}function Gi({options:e},{offset:t,source:n,end:i},s){let r=new Ze(n.substring(1));r.source===""&&s(t,"BAD_ALIAS","\
Alias cannot be an empty string"),r.source.endsWith(":")&&s(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,l=Se(i,o,e.strict,s);return r.range=[t,o,l.offset],l.comment&&
(r.comment=l.comment),r}function Wi(e,t,{offset:n,start:i,value:s,end:r},o){let l=Object.assign({_directives:t},e),a=new un(void 0,l),c={atKey:!1,atRoot:!0,directives:a.directives,options:a.options,schema:a.
schema},d=he(i,{indicator:"doc-start",next:s??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});d.found&&(a.directives.docStart=!0,s&&(s.type==="block-map"||s.type==="block-seq")&&!d.hasNewline&&
o(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=s?gn(c,s,d,o):wt(c,d.end,i,null,d,o);let u=a.contents.range[2],f=Se(r,u,!1,o);return f.comment&&
(a.comment=f.comment),a.range=[n,u,f.offset],a}function Ee(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="\
string"?n.length:1)]}function yn(e){let t="",n=!1,i=!1;for(let s=0;s<e.length;++s){let r=e[s];switch(r[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(r.substring(1)||" "),n=!0,i=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),n=!1;break;default:n||(i=!0),n=!1}}return{comment:t,afterEmptyLine:i}}var kt=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,s)=>{let r=Ee(t);s?this.warnings.push(new Ii(r,n,i)):this.errors.push(new ke(r,n,i))},this.directives=new re({version:e.version||
"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=yn(this.prelude);if(n){let s=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!s)e.commentBefore=n;else if(I(s)&&!s.flow&&s.items.length>0){let r=s.items[0];T(r)&&(r=r.key);let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}else{let r=s.commentBefore;s.commentBefore=r?`${n}
${r}`:n}}if(t){for(let s=0;s<this.errors.length;++s)e.errors.push(this.errors[s]);for(let s=0;s<this.warnings.length;++s)e.warnings.push(this.warnings[s])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:yn(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let s=Ee(e);s[0]+=t,this.onError(s,"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),
this.atDirectives=!0;break;case"document":{let t=Wi(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&this.onError(e,"MISSING_CHAR","Missing directives-end/doc-st\
art indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(e.source);
break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new ke(Ee(e),"UNEXPECTED_TOKEN",t);this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"\
doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new ke(Ee(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=Se(e.end,e.offset+e.source.
length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new ke(Ee(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(this.doc,!0),
yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new un(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missing directives-end indi\
cator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}},vt=Symbol("break visit"),Hi=Symbol("skip children"),bn=Symbol("remove item");function de(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,
value:e.value}),wn(Object.freeze([]),e,t)}de.BREAK=vt,de.SKIP=Hi,de.REMOVE=bn,de.itemAtPath=(e,t)=>{let n=e;for(let[i,s]of t){let r=n?.[i];if(r&&"items"in r)n=r.items[s];else return}return n},de.parentCollection=
(e,t)=>{let n=de.itemAtPath(e,t.slice(0,-1)),i=t[t.length-1][0],s=n?.[i];if(s&&"items"in s)return s;throw new Error("Parent collection not found")};function wn(e,t,n){let i=n(t,e);if(typeof i=="symbol")
return i;for(let s of["key","value"]){let r=t[s];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let l=wn(Object.freeze(e.concat([[s,o]])),r.items[o],n);if(typeof l=="number")o=l-1;else{if(l===vt)
return vt;l===bn&&(r.items.splice(o,1),o-=1)}}typeof i=="function"&&s==="key"&&(i=i(t,e))}}return typeof i=="function"?i(t,e):i}var kn="\uFEFF",vn="",Sn="",St="";function Qi(e){switch(e){case kn:return"\
byte-order-mark";case vn:return"doc-mode";case Sn:return"flow-error-end";case St:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}function D(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var En=new Set("0123456789ABCDEFabcdef"),Xi=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Ve=new Set(",[]{}"),
zi=new Set(` ,[]{}
\r	`),Et=e=>!e||zi.has(e),Nn=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&D(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===kn&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let s=e[n-1];if(s===" "||s==="	"){t=n-1;break}else
n=e.indexOf("#",n+1)}for(;;){let s=e[t-1];if(s===" "||s==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),"st\
ream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield vn,yield*this.parseLineStart()}*parseLineStart(){let e=this.
charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t==="...")&&D(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!D(this.
charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||e===":")&&
D(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let e=this.
getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Et),"doc";case'"':case"'":return yield*this.
parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),yield*this.parseBlockScalar();default:
return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,t+=yield*this.pushSpaces(!0);while(e+
t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&D(i[3]))&&!(n===this.indentNext-1&&this.
flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield Sn,yield*this.parseLineStart();let s=0;for(;i[s]===",";)s+=yield*this.pushCount(1),s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=
yield*this.pushIndicators(),i[s]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-s),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"\
}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Et),"flow";case'"':case"'":return this.flowKey=!0,yield*this.
parseQuotedScalar();case":":{let r=this.charAt(1);if(this.flowKey||D(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.
parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.buffer.indexOf("'",t+2);else for(;t!==-1;){let s=0;
for(;this.buffer[t-1-s]==="\\";)s+=1;if(s%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let s=this.continueScalar(i+1);if(s===-1)break;i=n.indexOf(`
`,s)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>D(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let s=this.pos;n=this.buffer[s];++s)switch(n){case" ":t+=1;break;case`
`:e=s,t=0;break;case"\r":{let r=this.buffer[s+1];if(!r&&!this.atEnd)return this.setNext("block-scalar");if(r===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let s=this.continueScalar(e+1);if(s===-1)break;e=this.buffer.indexOf(`
`,s)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let s=e-1,r=this.buffer[s];r==="\r"&&(r=this.buffer[--s]);let o=s;for(;r===" ";)r=this.buffer[--s];if(r===`
`&&s>=this.pos&&s+1+t>o)e=s;else break}while(!0);return yield St,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,i;for(;i=
this.buffer[++n];)if(i===":"){let s=this.buffer[n+1];if(D(s)||e&&Ve.has(s))break;t=n}else if(D(i)){let s=this.buffer[n+1];if(i==="\r"&&(s===`
`?(n+=1,i=`
`,s=this.buffer[n+1]):t=n),s==="#"||e&&Ve.has(s))break;if(i===`
`){let r=this.continueScalar(n+1);if(r===-1)break;n=Math.max(n,r-2)}}else{if(e&&Ve.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield St,yield*this.pushToIndex(t+1,!0),e?"flow":
"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(Et),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(D(n)||t&&Ve.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!D(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(Xi.has(t))t=this.buffer[++e];else if(t==="%"&&En.has(this.buffer[e+1])&&En.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}},On=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{
let t=0,n=this.lineStarts.length;for(;t<n;){let s=t+n>>1;this.lineStarts[s]<e?t=s+1:n=s}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{
line:t,col:e-i+1}}}};function H(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function An(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comment":case"newline":break;default:
return t}return-1}function Tn(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function Je(e){switch(e.
type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function pe(e){if(e.
length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.
splice(t,e.length)}function Ye(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function In(e){if(e.start.type==="flow-seq-start")for(let t of e.items)
t.sep&&!t.value&&!H(t.start,"explicit-key-ind")&&!H(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Tn(t.value)?t.value.end?Ye(t.value.end,t.sep):t.value.end=t.sep:Ye(t.start,t.sep),delete t.
sep)}var Nt=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Nn,this.onNewLine=e}*parse(e,t=!1){
this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){if(this.source=e,this.atScalar){this.atScalar=!1,yield*this.step(),
this.offset+=e.length;return}let t=Qi(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=
0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&
(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,
message:n,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){
let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.
stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.
blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.
documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield t;else{let n=this.peek(1);switch(t.type==="block-scalar"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type===
"flow-collection"&&In(t),n.type){case"document":n.value=t;break;case"block-scalar":n.props.push(t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),
this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{Object.assign(i,{key:t,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({
start:[],value:t}):i.value=t;break}case"flow-collection":{let i=n.items[n.items.length-1];!i||i.value?n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:
yield*this.pop(),yield*this.pop(t)}if((n.type==="document"||n.type==="block-map"||n.type==="block-seq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&
i.start.length>0&&An(i.start)===-1&&(t.indent===0||i.start.every(s=>s.type!=="comment"||s.indent<t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){
switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"\
doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{An(e.start)!==-1?(yield*this.pop(),yield*this.
step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{
type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=Je(this.peek(2)),n=pe(t),i;e.end?(i=e.end,
i.push(this.sourceToken),delete e.end):i=[this.sourceToken];let s={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=s}else
yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){Ye(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",s=[];if(i&&t.sep&&!t.value){let r=[];for(let o=0;o<t.sep.length;++o){let l=t.sep[o];switch(l.type){case"newline":r.push(o);break;case"\
space":break;case"comment":l.indent>e.indent&&(r.length=0);break;default:r.length=0}}r.length>=2&&(s=t.sep.splice(r[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(s.push(this.sourceToken),e.
items.push({start:s}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(s.push(this.sourceToken),e.items.push({start:s,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(H(t.sep,"map-value-ind"))this.stack.push({type:"block\
-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]});else if(Tn(t.key)&&!H(t.sep,"newline")){let r=pe(t.start),o=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:o,sep:l}]})}else s.length>0?t.sep=t.sep.concat(s,this.sourceToken):t.sep.push(this.sourceToken);else if(H(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let r=pe(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:s,key:null,sep:[this.sourceToken]}):H(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{
start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":{let r=this.flowScalar(this.type);i||t.value?(e.items.push({start:s,key:r,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(r):(Object.assign(t,{key:r,sep:[]}),this.onKeyLine=!0);
return}default:{let r=this.startBlockValue(e);if(r){if(r.type==="block-seq"){if(!t.explicitKey&&t.sep&&!H(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-se\
q-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:s});this.stack.push(r);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){Ye(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||H(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=Je(n),s=pe(i);In(e);let r=e.end.splice(1,e.end.length);r.push(this.sourceToken);let o={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:s,key:e,
sep:r}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=Je(e),n=pe(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=Je(e),n=pe(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function xn(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||
t&&new On||null,prettyErrors:t}}function Rn(e,t={}){let{lineCounter:n,prettyErrors:i}=xn(t),s=new Nt(n?.addNewLine),r=new kt(t),o=Array.from(r.compose(s.parse(e)));if(i&&n)for(let l of o)l.errors.forEach(
Fe(e,n)),l.warnings.forEach(Fe(e,n));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function Fn(e,t={}){let{lineCounter:n,prettyErrors:i}=xn(t),s=new Nt(n?.addNewLine),r=new kt(t),o=null;
for(let l of r.compose(s.parse(e),!0,e.length))if(!o)o=l;else if(o.options.logLevel!=="silent"){o.errors.push(new ke(l.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use \
YAML.parseAllDocuments()"));break}return i&&n&&(o.errors.forEach(Fe(e,n)),o.warnings.forEach(Fe(e,n))),o}var $n=16*1024*1024,Ln=200,Cn=1e6,Q=class extends Error{offset;constructor(e,t){super(e),this.offset=
t}};function Vn(e){let t=new On;t.addNewLine(0);try{if(e.length>$n)throw new Q(`it is larger than ${$n/2**20} MB`,0);if(e.includes("\0"))throw new Q("it is not UTF-8 text; save it as UTF-8",0);let n=es(),
i=new kt({uniqueKeys:!1,schema:"core",resolveKnownTags:!1});return{ok:!0,value:Array.from(i.compose(Zi((0,jn.h)(e),t)),s=>{let[r]=s.errors;if(r)throw new Q(r.message.replace(/: .*/s,""),r.pos[0]);let o=s.
contents;return{value:n.convert(o),lineOf(l){let a=Ge(o,l,n.resolve);return a===void 0?void 0:t.linePos(a).line}}})}}catch(n){if(!(n instanceof Q))throw n;let{line:i}=t.linePos(n.offset),s=e.split(`
`,i).at(-1)?.includes("\xA0")?`${n.message} (the line holds a no-break space)`:n.message;return{...(0,Bn.e)(`line ${i}: ${s}`),line:i,problem:s}}}function*Zi(e,t){let n=new Nt(t.addNewLine);for(let i of new Nn().
lex(e))if(yield*n.next(i),n.stack.length>Ln)throw new Q(`it is nested more than ${Ln} levels deep`,n.offset);yield*n.end()}function Ne(e){return e?.range?.[0]}function _n(e){return O(e)&&e.value==="<<"&&
e.type==="PLAIN"}function es(){let e=new Map,t=new Map,n=0,i=0;function s(o){if(J(o)){let c=e.get(o.source);if(!c)throw new Q("an alias (`*name`) has no anchor before it; quote the value",Ne(o)??0);if(n+=
c.size,i+=c.size,i>Cn)throw new Q(`its aliases stand for more than ${Cn} values`,Ne(o)??0);return t.set(o,c.node),c.value}if(!R(o)&&!P(o)&&!O(o))return null;let l=n++,a=R(o)?r(o.items):P(o)?o.items.map(
s):o.value;return o.anchor&&e.set(o.anchor,{node:o,value:a,size:n-l}),a}function r(o){let l=new Map,a=[];for(let c of o){let[d,u]=[s(c.key),s(c.value)],f=typeof d=="object"?JSON.stringify(d):String(d);
if(_n(c.key))a.push(...[u].flat().filter(Kn.a));else{if(l.has(f))throw new Q("a key appears twice in one mapping",Ne(c.key)??0);l.set(f,u)}}return Object.fromEntries([...a.reverse().flatMap(c=>Object.
entries(c)),...l])}return{convert:s,resolve:o=>t.get(o)??o}}function Ge(e,t,n){let[i,...s]=t;if(i===void 0)return Ne(e);let r=n(e);if(P(r))return typeof i=="number"?Ge(r.items[i],s,n):void 0;if(!R(r))
return;let o=r.items.find(({key:l})=>O(l)&&String(l.value)===String(i));return o?s.length===0?Ne(o.key):Ge(o.value,s,n):r.items.filter(({key:l})=>_n(l)).flatMap(({value:l})=>P(l)?l.items:[l]).map(l=>Ge(
l,t,n)).find(l=>l!==void 0)}
