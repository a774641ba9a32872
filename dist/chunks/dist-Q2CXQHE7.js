"use strict";
var T=Object.defineProperty;var M=Object.getOwnPropertyDescriptor;var U=Object.getOwnPropertyNames;var W=Object.prototype.hasOwnProperty;var q=(t,r)=>{for(var n in r)T(t,n,{get:r[n],enumerable:!0})},G=(t,r,n,l)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of U(r))!W.call(t,a)&&a!==n&&T(t,a,{get:()=>r[a],enumerable:!(l=M(r,
a))||l.enumerable});return t};var K=t=>G(T({},"__esModule",{value:!0}),t);var ot={};q(ot,{TomlDate:()=>y,TomlError:()=>s,default:()=>_,parse:()=>S,stringify:()=>$});module.exports=K(ot);var ct=require("./chunk-PHKIAKHS.js");function V(t,r){let n=t.slice(0,r).split(/\r?\n/);
return[n.length,n.pop().length+1]}function J(t,r,n){let l=t.split(/\r?\n/),a="",i=(Math.log10(r+1)|0)+1;for(let e=r-1;e<=r+1;e++){let o=l[e-1];o&&(a+=e.toString().padEnd(i," "),a+=":  ",a+=o,a+=`
`,e===r&&(a+=" ".repeat(i+n+2),a+=`^
`))}return a}var s=class L extends Error{line;column;codeblock;constructor(r,n){let[l,a]=V(n.toml,n.ptr),i=J(n.toml,l,a);super(`Invalid TOML document: ${r}

${i}`,n),this.line=l,this.column=a,this.codeblock=i}static x(r,n,l){throw new L(r,{toml:n.s,ptr:l??n.p})}};function I(t){let r=t.p,n=t.s.charCodeAt(t.p++),l=n,a=n===39,i=n===t.s.charCodeAt(t.p)&&n===t.
s.charCodeAt(t.p+1);i&&((n=t.s.charCodeAt(t.p+=2))===10?t.p++:n===13&&t.s.charCodeAt(t.p+1)===10&&(t.p+=2));let e="",o=t.p,c=0;for(;t.p<t.s.length;t.p++)if(n=t.s.charCodeAt(t.p),i&&(n===10||n===13&&t.
s.charCodeAt(t.p+1)===10))c=c&&3;else if(n<32&&n!==9||n===127)s.x("control characters are not allowed in strings",t);else if((!c||c===3)&&n===l&&(!i||t.s.charCodeAt(t.p+1)===l&&t.s.charCodeAt(t.p+2)===
l)){if(i&&(t.s.charCodeAt(t.p+3)===l&&t.p++,t.s.charCodeAt(t.p+3)===l&&t.p++),!c){let u=t.s.slice(o,t.p);e=e?e+u:u}return t.p+=i?3:1,e}else if(!c)!a&&n===92&&(e+=t.s.slice(o,o=t.p),c=1);else if(c===1)
if(n===120||n===117||n===85){let u=t.p++-1,p=0,d=n===120?2:n===117?4:8;for(let m=0;m<d;m++,t.p++){let h=t.s.charCodeAt(t.p),E=h>=48&&h<=57?h-48:h>=65&&h<=70?h-65+10:h>=97&&h<=102?h-97+10:-1;E<0&&s.x("\
invalid non-hex character in unicode escape",t),p=p<<4|E}(p<0||p>1114111||p>=55296&&p<=57343)&&s.x("invalid unicode escape",t,u),e+=String.fromCodePoint(p),o=t.p--,c=0}else i&&(n===32||n===9)?c=2:(n===
98?e+="\b":n===116?e+="	":n===110?e+=`
`:n===102?e+="\f":n===114?e+="\r":n===101?e+="\x1B":n===34?e+='"':n===92?e+="\\":s.x("unrecognised escape sequence",t),o=t.p+1,c=0);else n!==32&&n!==9&&(c===2&&s.x("invalid escape: only line-ending wh\
itespace may be escaped",t,o),c=!a&&n===92?1:0,o=t.p);s.x("unfinished string",t,r)}var R=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,y=class C extends Date{#r=!1;#n=!1;#t=null;constructor(r,n,l){
let a=!0,i=!0,e="Z",o;if(typeof r=="string")if(n)t:{if(n<3){if(+r.slice(11,13)>23){r="";break t}n===2?(e=null,r+="Z"):(o=r.charCodeAt(r.length-1))!==90&&o!==122&&(e=r.slice(r.length-6)),l&&(r=r.slice(
0,10)+"T"+r.slice(11))}else n===4&&(r=+r.slice(0,2)>23?"":`0000-01-01T${r}Z`);a=n!==4,i=n!==3}else{let c=r.match(R);c?(c[1]||(a=!1,r=`0000-01-01T${r}`),i=!!c[2],i&&r[10]===" "&&(r=r.replace(" ","T")),
c[2]&&+c[2]>23?r="":(e=c[3]||null,!e&&i&&(r+="Z"))):r=""}super(r),isNaN(this.getTime())||(this.#r=a,this.#n=i,this.#t=e)}isDateTime(){return this.#r&&this.#n}isLocal(){return!this.#r||!this.#n||!this.#t}isDate(){
return this.#r&&!this.#n}isTime(){return this.#n&&!this.#r}isValid(){return this.#r||this.#n}toISOString(){let r=super.toISOString();if(this.isDate())return r.slice(0,10);if(this.isTime())return r.slice(
11,23);if(this.#t===null)return r.slice(0,-1);if(this.#t==="Z"||this.#t==="z")return r;let n=+this.#t.slice(1,3)*60+ +this.#t.slice(4,6);return n=this.#t[0]==="-"?n:-n,new Date(this.getTime()-n*6e4).toISOString().
slice(0,-1)+this.#t}static wrapAsOffsetDateTime(r,n="Z"){let l=new C(r);return l.#t=n,l}static wrapAsLocalDateTime(r){let n=new C(r);return n.#t=null,n}static wrapAsLocalDate(r){let n=new C(r);return n.#n=
!1,n.#t=null,n}static wrapAsLocalTime(r){let n=new C(r);return n.#r=!1,n.#t=null,n}};function f(t,r=10){return r===16?t>47&&t<58||t>64&&t<71||t>96&&t<103:t>47&&t<48+r}function w(t,r){return t===32||t===
9||t===10||t===13||r&&(t===r||t===44)||t===35}function v(t,r){let n=t.p,l=t.s.charCodeAt(t.p);if(l===91||l===123){t.d--||s.x("document contains excessively nested structures. aborting.",t);let a=l===91?
tt(t):X(t);return t.d++,a}return l===34||l===39?I(t):l===116?((t.s.charCodeAt(++t.p)!==114||t.s.charCodeAt(++t.p)!==117||t.s.charCodeAt(++t.p)!==101)&&s.x("invalid value",t,n),t.p++,!0):l===102?((t.s.
charCodeAt(++t.p)!==97||t.s.charCodeAt(++t.p)!==108||t.s.charCodeAt(++t.p)!==115||t.s.charCodeAt(++t.p)!==101)&&s.x("invalid value",t,n),t.p++,!1):l===43||l===45?x(t,t.p,t.s.charCodeAt(++t.p),44-l,r):
t.s.charCodeAt(t.p+4)===45&&t.s.charCodeAt(t.p+7)===45?Y(t,l,r):t.s.charCodeAt(t.p+2)===58?H(t,l,r):x(t,t.p,l,0,r)}function x(t,r,n,l,a){let i=n,e=0,o=!1;if(i===105)return(t.s.charCodeAt(++t.p)!==110||
t.s.charCodeAt(++t.p)!==102)&&s.x("invalid value",t,r),t.p++,(l||1)/0;if(i===110)return(t.s.charCodeAt(++t.p)!==97||t.s.charCodeAt(++t.p)!==110)&&s.x("invalid value",t,r),t.p++,NaN;if(i===48){if(++t.p>=
t.s.length||w(i=t.s.charCodeAt(t.p),a))return t.bi===!0?0n:0;if(!l){if(i===120)return j(t,r,16,a);if(i===98)return j(t,r,2,a);if(i===111)return j(t,r,8,a)}i===46?e=2:i===101||i===69?e=4:s.x("illegal l\
eading zero",t,r)}else f(i)||s.x("invalid value",t,r);for(;++t.p<t.s.length&&(i=t.s.charCodeAt(t.p),!w(i,a));)e||(e=1),i===95?(e&1||s.x("illegal underscore",t),e+=11,o=!0):e===1&&i===46?e=2:(e===1||e===
3)&&(i===101||i===69)?e=4:e===4&&(i===43||i===45)?e=6:f(i)?e>9?e-=11:e&1||e++:s.x("illegal character in numeric literal",t);if(!e){let u=(n-48)*(l||1);return t.bi===!0?BigInt(u):u}e&1||s.x("unfinished\
 numeric value",t,r);let c=t.s.slice(r,t.p);return o&&(c=c.replaceAll("_","")),e>1?parseFloat(c):N(t,c,10,r)}function j(t,r,n,l){let a,i=1;for(;++t.p<t.s.length&&(a=t.s.charCodeAt(t.p),!w(a,l));)a===95?
(i&1&&s.x("illegal underscore",t),i=3):f(a,n)?i&1&&i--:s.x("illegal character in numeric literal",t);i&1&&s.x("unfinished numeric value",t);let e=t.s.slice(r+2,t.p);return i&&(e=e.replaceAll("_","")),
N(t,e,n,r)}function N(t,r,n,l){if(t.bi!==!0)t:{let a=parseInt(r,n);if(!Number.isSafeInteger(a)){if(t.bi)break t;s.x("integer value cannot be represented losslessly",t,l)}return a}return BigInt(n===10?
r:(n===2?"0b":n===8?"0o":"0x")+r)}function Y(t,r,n){let l=t.p++,a;if(!f(r)||!f(t.s.charCodeAt(t.p++))||!f(t.s.charCodeAt(t.p++))||!f(t.s.charCodeAt(t.p++)))return x(t,t.p=l,r,0,n);if(t.p+=5,f(t.s.charCodeAt(
t.p++))||s.x("invalid date-time: date part is malformed",t,l),t.p>=t.s.length||((r=t.s.charCodeAt(t.p))!==32||(a=!0,!f(t.s.charCodeAt(t.p+1))))&&r!==84&&r!==116){let e=t.s.slice(l,t.p);return A(t,e,3,
!1,l)}if(t.s.charCodeAt(t.p+=3)!==58&&s.x("invalid date-time: time part is malformed",t,l),t.s.charCodeAt(t.p+=3)===58&&(t.p+=3),t.s.charCodeAt(t.p)===46)for(;f(t.s.charCodeAt(++t.p)););if(r=t.s.charCodeAt(
t.p)){if(r===90||r===122){let e=t.s.slice(l,++t.p);return A(t,e,1,a,l,"[+00:00]")}if(r===43||r===45){let e=t.s.slice(l,t.p+=6);return A(t,e,1,a,l,!t.ld&&"["+t.s.slice(t.p-6,t.p)+"]")}}let i=t.s.slice(
l,t.p);return A(t,i,2,a,l)}function H(t,r,n){let l=t.p;if(!f(r)||!f(t.s.charCodeAt(++t.p)))return x(t,--t.p,r,0,n);if(t.s.charCodeAt(t.p+=4)===58&&(t.p+=3),t.s.charCodeAt(t.p)===46)for(;f(t.s.charCodeAt(
++t.p)););let a=t.s.slice(l,t.p);return A(t,a,4,!1,l)}function A(t,r,n,l,a,i){if(t.ld){let e=new y(r,n,l);return e.isValid()||s.x("invalid date",t,a),e}try{switch(i&&(r+=i),n){case 1:return Temporal.ZonedDateTime.
from(r);case 2:return Temporal.PlainDateTime.from(r);case 3:return Temporal.PlainDate.from(r);case 4:return Temporal.PlainTime.from(r)}}catch(e){s.x(e instanceof Error?e.message:""+e,t,a)}}function Q(t){
for(;t.p<t.s.length;t.p++){let r=t.s.charCodeAt(t.p);if(r===10)break;if(r===13&&t.s.charCodeAt(t.p+1)===10){t.p++;break}(r<32&&r!==9||r===127)&&s.x("control characters are not allowed in comments",t)}}
function g(t,r,n){let l;for(;t.p<t.s.length;){for(;t.p<t.s.length&&((l=t.s.charCodeAt(t.p))===32||l===9||!r&&(l===10||l===13&&t.s.charCodeAt(t.p+1)===10));)t.p++;if(n||l!==35)break;Q(t)}}function O(t,r=61){
let n,l=0,a=[],i,e=t.s.charCodeAt(n=t.p);do{if(e===r)return l||s.x("unexpected end of key",t),l===1&&a.push(t.s.slice(i,t.p)),t.p++,a;e===46?(l||s.x("illegal empty bare key",t),l===1&&a.push(t.s.slice(
i,t.p)),l=0):!l&&(e===34||e===39)?(e===t.s.charCodeAt(t.p+1)&&e===t.s.charCodeAt(t.p+2)&&s.x("illegal quoted key: multiline strings are not allowed",t),a.push(I(t)),l=2,t.p--):e===32||e===9?l===1&&(a.
push(t.s.slice(i,t.p)),l=2):l===2||e<48&&e!==45||e>57&&e<65||e>90&&e<97&&e!==95||e>122?s.x("illegal character in key",t):l||(l=1,i=t.p)}while(e=t.s.charCodeAt(++t.p));s.x("incomplete key-value: cannot\
 find end of key",t,n)}function X(t){let r=t.p++,n=Object.create(null),l=new Set,a;for(;t.p<t.s.length;){if(g(t),(a=t.s.charCodeAt(t.p))===125)return t.p++,n;let i,e=n,o=!1,c=t.p,u=O(t);for(let d=0;d<
u.length;d++){d&&(e=o?e[i]:e[i]=Object.create(null)),i=u[d],(o=Object.hasOwn(e,i))&&(typeof e[i]!="object"||l.has(e[i]))&&s.x("trying to redefine an already defined value",t,c);let m=i==="__proto__";if(t.
uk&&(m||i==="constructor")){e=t.uk!==1&&s.x("document contains an unsafe property",t,c);break}!o&&m&&Object.defineProperty(e,i,{enumerable:!0,configurable:!0,writable:!0})}o&&s.x("trying to redefine a\
n already defined value",t,c),g(t,!0,!0);let p=v(t,125);if(e&&typeof(e[i]=p)=="object"&&l.add(p),g(t),(a=t.s.charCodeAt(t.p++))===125)return n;a!==44&&s.x("expected comma or end of structure",t,t.p-1)}
s.x("unfinished table",t,r)}function tt(t){let r=t.p++,n=[],l;for(;t.p<t.s.length;){if(g(t),(l=t.s.charCodeAt(t.p))===93)return t.p++,n;if(n.push(v(t,93)),g(t),(l=t.s.charCodeAt(t.p++))===93)return n;
l!==44&&s.x("expected comma or end of structure",t,t.p-1)}s.x("unfinished array",t,r)}function P(t,r,n,l,a){let i=n,e=l,o,c=!1,u;for(let p=0;p<r.length;p++){if(p){if(i=c?i[o]:i[o]=Object.create(null),
e=(u=e[o]).c,a===0&&(u.t===1||u.t===2))return null;if(u.t===2){let d=i.length-1;i=i[d],e=e[d].c}}if(o=r[p],(c=Object.hasOwn(i,o))&&e[o]?.t===0&&e[o]?.d)return null;if(!c){let d=o==="__proto__";if(t.uk&&
(d||o==="constructor"))return!1;d&&(Object.defineProperty(i,o,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(e,o,{enumerable:!0,configurable:!0,writable:!0})),e[o]={t:p<r.length-1&&
a===2?3:a,d:!1,i:0,c:Object.create(null)}}}if(u=e[o],u.t!==a&&!(a===1&&u.t===3)||(a===2&&(u.d||(u.d=!0,i[o]=[]),i[o].push(i=Object.create(null)),u.c[u.i++]=u={t:1,d:!1,i:0,c:Object.create(null)}),u.d))
return null;if(u.d=!0,a===1)i=c?i[o]:i[o]=Object.create(null);else if(a===0&&c)return null;return[o,i,u.c]}function Z(t,r,n){(r===null||t.uk===2)&&s.x(r===null?"trying to redefine an already defined t\
able or value":"document contains an unsafe property",t,n)}function S(t,r={}){let n={s:t,p:0,d:r.maxDepth??1e3,bi:r.integersAsBigInt??!1,ld:r.useLegacyDate??!0,uk:r.unsafeKeyBehaviour==="throw"?2:r.unsafeKeyBehaviour===
"drop"?1:0},l=Object.create(null),a=Object.create(null),i,e=!1,o=l,c=a;for(t.charCodeAt(0)===65279&&n.p++,g(n);n.p<t.length;){if(t.charCodeAt(n.p)===91){let u=t.charCodeAt(++n.p)===91;i=n.p+=+u,e=!1;let p=O(
n,93);u&&(t.charCodeAt(n.p)!==93&&s.x("expected end of table array declaration",n),n.p++);let d=P(n,p,l,a,u?2:1);d?(c=d[2],o=d[1]):(Z(n,d,i),e=!0)}else{i=n.p;let u=O(n),p=P(n,u,o,c,0);!p&&!e&&Z(n,p,i),
g(n,!0,!0);let d=v(n,void 0);p&&!e&&(p[1][p[0]]=d)}g(n,!0),n.p<t.length&&(i=t.charCodeAt(n.p))!==10&&(i!==13||t.charCodeAt(n.p+1)!==10)&&s.x("each key-value declaration must be followed by an end-of-l\
ine",n),g(n)}return l}var rt=/^[a-z0-9-_]+$/i,z=!!"".isWellFormed;function b(t){let r=typeof t;if(r==="object"){if(Array.isArray(t))return"array";if(typeof t.getUTCDate=="function"&&t instanceof Date)
return"date";if(globalThis.Temporal){if(t.until){if(t instanceof Temporal.ZonedDateTime)return"temporal/tz+uc";if(t instanceof Temporal.PlainDateTime||t instanceof Temporal.PlainDate)return"temporal/u\
c";if(t instanceof Temporal.PlainTime||t instanceof Temporal.Instant)return"temporal";if(t instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(t.toPlainDate&&t instanceof Temporal.PlainMonthDay||
t.negated&&t instanceof Temporal.Duration)return"temporal/x"}}return r}function nt(t){for(let r=0;r<t.length;r++)if(b(t[r])!=="object")return!1;return t.length!=0}function F(t){return JSON.stringify(t).
replaceAll("\x7F","\\u007f")}function et(t){return F(z?t.toWellFormed():t)}function B(t){if(rt.test(t))return t;if(z&&!t.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return F(
t)}function k(t,r,n,l,a){if(n===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(r){case"number":if(isNaN(t))return"nan";if(t===1/0)return"inf";if(t===-1/0)return"\
-inf";if(Number.isInteger(t)&&(l||!Number.isSafeInteger(t)))return t.toFixed(1);case"bigint":case"boolean":case"temporal":return t.toString();case"string":return et(t);case"date":if(isNaN(t.getTime()))
throw new TypeError("cannot serialize invalid date");return t.toISOString();case"object":return it(t,n,l,a);case"array":return lt(t,n,l,a);case"temporal/tz+uc":if(a){let i=t.timeZoneId,e=i.charCodeAt(
0);if(e!==43&&e!==45&&(e!==85&&e!==71&&e!==90&&e!==69||i!=="UTC"&&i!=="UCT"&&i!=="Universal"&&i!=="Zulu"&&!i.startsWith("GMT")&&i!=="Greenwich"&&!i.startsWith("Etc/")))throw new TypeError("Temporal ob\
jects with an IANA timezone are not allowed in Temporal strict mode")}case"temporal/uc":if(a&&t.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-default calendar are not allowed\
 in Temporal strict mode");return t.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("Unsupported "+t[Symbol.toStringTag])}}function it(t,r,n,l){let a=Object.
keys(t);if(a.length===0)return"{}";let i="{ ";for(let e=0;e<a.length;e++){let o=a[e];e&&(i+=", "),i+=B(o)+" = "+k(t[o],b(t[o]),r-1,n,l)}return i+" }"}function lt(t,r,n,l){if(t.length===0)return"[]";let a="\
[ ";for(let i=0;i<t.length;i++){if(i&&(a+=", "),t[i]===null||t[i]===void 0)throw new TypeError("arrays cannot contain null or undefined values");a+=k(t[i],b(t[i]),r-1,n,l)}return a+" ]"}function at(t,r,n,l,a){
if(n===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let i="";for(let e=0;e<t.length;e++)i+=`${i&&`
`}[[${r}]]
`,i+=D(0,t[e],r,n,l,a);return i}function D(t,r,n,l,a,i){if(l===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let e="",o="",c=Object.keys(r);for(let u=0;u<c.length;u++){
let p=c[u];if(r[p]!==null&&r[p]!==void 0){let d=b(r[p]);if(d==="symbol"||d==="function")throw new TypeError(`cannot serialize values of type '${d}'`);let m=B(p);if(d==="array"&&nt(r[p]))o+=(o&&`
`)+at(r[p],n?`${n}.${m}`:m,l-1,a,i);else if(d==="object"){let h=n?`${n}.${m}`:m;o+=(o&&`
`)+D(h,r[p],h,l-1,a,i)}else e+=m,e+=" = ",e+=k(r[p],d,l,a,i),e+=`
`}}return t&&(e||!o)&&(e=e?`[${t}]
${e}`:`[${t}]`),e&&o?`${e}
${o}`:e||o}function $(t,{maxDepth:r=1e3,numbersAsFloat:n=!1,strictTemporal:l=!1}={}){if(b(t)!=="object")throw new TypeError("stringify can only be called with an object");let a=D(0,t,"",r,n,l);return a[a.
length-1]!==`
`?a+`
`:a}var _={parse:S,stringify:$,TomlDate:y,TomlError:s};
