"use strict";
var O=Object.defineProperty;var J=Object.getOwnPropertyDescriptor;var K=Object.getOwnPropertyNames;var Q=Object.prototype.hasOwnProperty;var X=(t,e)=>{for(var r in e)O(t,r,{get:e[r],enumerable:!0})},Y=(t,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of K(e))!Q.call(t,o)&&o!==r&&O(t,o,{get:()=>e[o],enumerable:!(n=J(e,
o))||n.enumerable});return t};var Z=t=>Y(O({},"__esModule",{value:!0}),t);var ce={};X(ce,{a:()=>R,b:()=>I,c:()=>V,d:()=>z,e:()=>U});module.exports=Z(ce);var _=0,D=0;function A(t){if(++_%10==0&&Date.now()-D>=50){D=Date.now(),setTimeout(t,0);return}let{port1:e,port2:r}=new MessageChannel;
e.onmessage=()=>{e.close(),t()},r.postMessage(void 0)}var $=class G{diff(e,r,n={}){let o;typeof n=="function"?(o=n,n={}):"callback"in n&&(o=n.callback);let f=this.castInput(e,n),g=this.castInput(r,n),
h=this.removeEmpty(this.tokenize(f,n)),c=this.removeEmpty(this.tokenize(g,n));return this.diffWithOptionsObj(h,c,n,o)}diffWithOptionsObj(e,r,n,o){var f;let g=k=>{let F=[];for(let x=k;x;){let S=x.previousComponent;
delete x.previousComponent,F.push(x),x=S}F.reverse(),m&&(F=this.expandDiscarded(F,m,n));let T=this.buildValues(F,r,e);if(T=this.postProcess(T,n),o){A(function(){o(T)});return}else return T},h=1,c=e.length+
r.length;n.maxEditLength!=null&&(c=Math.min(c,n.maxEditLength));let w=(f=n.timeout)!==null&&f!==void 0?f:1/0,v=Date.now()+w,W=e.map(k=>this.normalizeToken(k,n)),y=r.map(k=>this.normalizeToken(k,n)),m=this.
buildDiscardPlan(e,r,W,y,n),N=m?m.discard.oldSkNorm:W,L=m?m.discard.newSkNorm:y,a=L.length,l=N.length;if(m&&(c-=m.discard.discardedOld+m.discard.discardedNew),c<0){o&&A(function(){o(void 0)});return}let i={
oldPos:-1,lastComponent:void 0},s=this.extractCommon(i,L,N,0,n);if(i.oldPos+1>=l&&s+1>=a)return g(i.lastComponent);let d=a+1,u=new Array(l+a+3);u[d]=i;let b=-1/0,p=1/0;i.oldPos+1>=l&&(p=-1),s+1>=a&&(b=
1);let C=()=>{for(let k=Math.max(b,-h);k<=Math.min(p,h);k+=2){let F,T=u[d+k-1],x=u[d+k+1];T&&(u[d+k-1]=void 0);let S=x&&x.oldPos-k<a,P=T&&T.oldPos+1<l;if(!S&&!P){u[d+k]=void 0;continue}if(!P||S&&T.oldPos<
x.oldPos?F=this.addToPath(x,!0,!1,0,n):F=this.addToPath(T,!1,!0,1,n),s=this.extractCommon(F,L,N,k,n),F.oldPos+1>=l&&s+1>=a)return g(F.lastComponent)||!0;u[d+k]=F,F.oldPos+1>=l&&(p=Math.min(p,k-1)),s+1>=
a&&(b=Math.max(b,k+1))}h++};if(o)(function k(){A(function(){if(h>c||Date.now()>v)return o(void 0);C()||k()})})();else for(;h<=c&&Date.now()<=v;){let k=C();if(k)return k}}addToPath(e,r,n,o,f){let g=e.lastComponent;
return g&&!f.oneChangePerToken&&g.added===r&&g.removed===n?{oldPos:e.oldPos+o,lastComponent:{count:g.count+1,added:r,removed:n,previousComponent:g.previousComponent}}:{oldPos:e.oldPos+o,lastComponent:{
count:1,added:r,removed:n,previousComponent:g}}}extractCommon(e,r,n,o,f){let g=r.length,h=n.length,c=e.oldPos,w=c-o,v=0;for(;w+1<g&&c+1<h&&this.equals(n[c+1],r[w+1],f);)w++,c++,v++,f.oneChangePerToken&&
(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return v&&!f.oneChangePerToken&&(e.lastComponent={count:v,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=
c,w}equals(e,r,n){return n.comparator?n.comparator(e,r):e===r}normalizeToken(e,r){return r.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,r,n,o,f){if(f.comparator||this.equals!==G.
prototype.equals)return;let g=Math.min(n.length,o.length),h=0;for(;h<g&&n[h]===o[h];)h++;let c=new Set;for(let m=h;m<n.length;m++)c.add(n[m]);let w=new Set;for(let m=h;m<o.length;m++)w.add(o[m]);function v(m,N){
let L=[],a=[];for(let l=h;l<m.length;l++)!Number.isNaN(m[l])&&N.has(m[l])&&(L.push(m[l]),a.push(l));return{skNorm:L,skToOrig:a}}let W=v(n,w),y=v(o,c);return{prefixLen:h,discard:{oldSkNorm:W.skNorm,newSkNorm:y.
skNorm,oldSkToOrig:W.skToOrig,newSkToOrig:y.skToOrig,discardedOld:n.length-h-W.skNorm.length,discardedNew:o.length-h-y.skNorm.length}}}expandDiscarded(e,r,n){let{prefixLen:o,discard:f}=r,g=o+f.discardedOld+
f.oldSkNorm.length,h=o+f.discardedNew+f.newSkNorm.length,c=[];function w(N,L,a){if(n.oneChangePerToken)for(let l=0;l<N;l++)c.push({added:L,removed:a,count:1});else N&&c.push({added:L,removed:a,count:N})}
w(o,!1,!1);let v=0,W=0,y=o,m=o;for(let N of e)if(N.added)W+=N.count;else if(N.removed)v+=N.count;else{let L=0;for(let a=0;a<N.count;a++){let l=f.oldSkToOrig[v++],i=f.newSkToOrig[W++];(l!==y||i!==m)&&(w(
L,!1,!1),L=0,w(l-y,!1,!0),w(i-m,!0,!1)),L++,y=l+1,m=i+1}w(L,!1,!1)}return w(g-y,!1,!0),w(h-m,!0,!1),c}removeEmpty(e){let r=[];for(let n=0;n<e.length;n++)e[n]&&r.push(e[n]);return r}castInput(e,r){return e}tokenize(e,r){
return Array.from(e)}join(e){return e.join("")}postProcess(e,r){return e}get useLongestToken(){return!1}buildValues(e,r,n){let o=e.length,f=0,g=0,h=0;for(;f<o;f++){let c=e[f];if(c.removed)c.value=this.
join(n.slice(h,h+c.count)),h+=c.count;else{if(!c.added&&this.useLongestToken){let w=r.slice(g,g+c.count);w=w.map(function(v,W){let y=n[h+W];return y.length>v.length?y:v}),c.value=this.join(w)}else c.value=
this.join(r.slice(g,g+c.count));g+=c.count,c.added||(h+=c.count)}}return e}},ee=class extends ${tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},te=new ee;function R(t,e,r){return te.
diff(t,e,r)}function I(t){let e=t.split(/\n/),r=[];e[e.length-1]==""&&e.pop();let n=e.length>0&&e.every(a=>a.endsWith("\r")),o=0;function f(a){return/^diff --git /.test(a)}function g(a){return f(a)||/^Index:\s/.
test(a)||/^diff(?: -r \w+)+\s/.test(a)}function h(a){return/^(---|\+\+\+)\s/.test(a)}function c(a){return/^@@\s/.test(a)}function w(a){return a==="-- "}function v(){var a;let l={};l.hunks=[],r.push(l);
let i=!1;for(;o<e.length;){let s=e[o];if(h(s)||c(s))break;if(f(s)){if(i)return;i=!0,l.isGit=!0;let d=W(s);for(d&&(l.oldFileName=d.oldFileName,l.newFileName=d.newFileName),o++;o<e.length;){let u=e[o];if(h(
u)||c(u)||g(u))break;let b=/^rename from (.*)/.exec(u);b&&(l.oldFileName="a/"+y(b[1]),l.isRename=!0);let p=/^rename to (.*)/.exec(u);p&&(l.newFileName="b/"+y(p[1]),l.isRename=!0);let C=/^copy from (.*)/.
exec(u);C&&(l.oldFileName="a/"+y(C[1]),l.isCopy=!0);let k=/^copy to (.*)/.exec(u);k&&(l.newFileName="b/"+y(k[1]),l.isCopy=!0);let F=/^new file mode (\d+)/.exec(u);F&&(l.isCreate=!0,l.newMode=F[1]);let T=/^deleted file mode (\d+)/.
exec(u);T&&(l.isDelete=!0,l.oldMode=T[1]);let x=/^old mode (\d+)/.exec(u);x&&(l.oldMode=x[1]);let S=/^new mode (\d+)/.exec(u);S&&(l.newMode=S[1]),/^Binary files /.test(u)&&(l.isBinary=!0),o++}continue}else if(g(
s)){if(i)return;i=!0;let d=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(s);d&&(l.index=y(s.substring(d[0].length).trim()))}o++}if(N(l),N(l),l.oldFileName===void 0!=(l.newFileName===void 0))throw new Error("\
Missing "+(l.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" file header for "+((a=l.oldFileName)!==null&&a!==void 0?a:l.newFileName));for(;o<e.length;){let s=e[o];if(g(s)||h(s)||/^===================================================================/.
test(s))break;c(s)?l.hunks.push(L()):o++}}function W(a){let l=a.substring(11);if(l.startsWith('"')){let s=m(l);if(s===null)return null;let d=l.substring(s.rawLength+1),u;if(d.startsWith('"')){let b=m(
d);if(b===null)return null;u=b.fileName}else u=d;return{oldFileName:s.fileName,newFileName:u}}let i=l.indexOf('"');if(i>0){let s=l.substring(0,i-1),d=m(l.substring(i));return d===null?null:{oldFileName:s,
newFileName:d.fileName}}if(l.startsWith("a/")){let s=[],d=0;for(;d=l.indexOf(" b/",d+1),d!==-1;)s.push(d);if(s.length>0){let u=s[Math.floor(s.length/2)];return{oldFileName:l.substring(0,u),newFileName:l.
substring(u+1)}}}return null}function y(a){if(a.startsWith('"')){let l=m(a);if(l)return l.fileName}return a}function m(a){if(!a.startsWith('"'))return null;let l="",i=1;for(;i<a.length;){if(a[i]==='"')
return{fileName:l,rawLength:i+1};if(a[i]==="\\"&&i+1<a.length)switch(i++,a[i]){case"a":l+="\x07";break;case"b":l+="\b";break;case"f":l+="\f";break;case"n":l+=`
`;break;case"r":l+="\r";break;case"t":l+="	";break;case"v":l+="\v";break;case"\\":l+="\\";break;case'"':l+='"';break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{if(i+2>=a.length||
a[i+1]<"0"||a[i+1]>"7"||a[i+2]<"0"||a[i+2]>"7")return null;let s=[parseInt(a.substring(i,i+3),8)];for(i+=3;a[i]==="\\"&&a[i+1]>="0"&&a[i+1]<="7";){if(i+3>=a.length||a[i+2]<"0"||a[i+2]>"7"||a[i+3]<"0"||
a[i+3]>"7")return null;s.push(parseInt(a.substring(i+1,i+4),8)),i+=4}l+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(s));continue}default:return null}else l+=a[i];i++}return null}function N(a){
let l=/^(---|\+\+\+)\s+/.exec(e[o]);if(l){let i=l[1],s=e[o].substring(3).trim().split("	",2),d=(s[1]||"").trim(),u=s[0];u.startsWith('"')?u=y(u):u=u.replace(/\\\\/g,"\\"),i==="---"?(a.oldFileName=u,a.
oldHeader=d):(a.newFileName=u,a.newHeader=d),o++}}function L(){var a;let l=o,i=e[o++],s=i.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),d={oldStart:+s[1],oldLines:typeof s[2]>"u"?1:+s[2],newStart:+s[3],
newLines:typeof s[4]>"u"?1:+s[4],lines:[]};d.oldLines===0&&(d.oldStart+=1),d.newLines===0&&(d.newStart+=1);let u=0,b=0;for(;o<e.length&&(b<d.oldLines||u<d.newLines||!((a=e[o])===null||a===void 0)&&a.startsWith(
"\\"));o++){let p=e[o]===""||n&&e[o]==="\r"?" ":e[o][0];if(p==="+"||p==="-"||p===" "||p==="\\")d.lines.push(e[o]),p==="+"?u++:p==="-"?b++:p===" "&&(u++,b++);else throw new Error(`Hunk at line ${l+1} c\
ontained invalid line ${e[o]}`)}if(!u&&d.newLines===1&&(d.newLines=0),!b&&d.oldLines===1&&(d.oldLines=0),u!==d.newLines)throw new Error(`New line count did not match for hunk at line ${l+1}; expected ${d.
newLines} but got ${u}`);if(b!==d.oldLines)throw new Error(`Old line count did not match for hunk at line ${l+1}; expected ${d.oldLines} but got ${b}`);if(o<e.length&&e[o]&&/^[+ -]/.test(e[o])&&!h(e[o])&&
!w(e[o]))throw new Error("Hunk at line "+(l+1)+" has more lines than expected (expected "+d.oldLines+" old lines and "+d.newLines+" new lines)");return d}for(;o<e.length;)v();return r}function ne(t){return t.
includes(`\r
`)&&!t.startsWith(`
`)&&!t.match(/[^\r]\n/)}function re(t){return!t.includes(`\r
`)&&t.includes(`
`)}function H(t){return Array.isArray(t)?t.map(e=>H(e)):{...t,hunks:t.hunks.map(e=>({...e,lines:e.lines.map((r,n)=>{var o;return r.startsWith("\\")||r.endsWith("\r")||!((o=e.lines[n+1])===null||o===void 0)&&
o.startsWith("\\")?r:r+"\r"})}))}}function j(t){return Array.isArray(t)?t.map(e=>j(e)):{...t,hunks:t.hunks.map(e=>({...e,lines:e.lines.map((r,n)=>{var o;return r.endsWith("\r")&&!(!((o=e.lines[n+1])===
null||o===void 0)&&o.startsWith("\\"))?r.substring(0,r.length-1):r})}))}}function le(t){return Array.isArray(t)||(t=[t]),!t.some(e=>e.hunks.some(r=>r.lines.some((n,o)=>{var f;return!n.startsWith("\\")&&
n.endsWith("\r")&&!(!((f=r.lines[o+1])===null||f===void 0)&&f.startsWith("\\"))})))}function oe(t){return Array.isArray(t)||(t=[t]),t.some(e=>e.hunks.some(r=>r.lines.some((n,o)=>{var f;return n.endsWith(
"\r")&&!(!((f=r.lines[o+1])===null||f===void 0)&&f.startsWith("\\"))})))&&t.every(e=>e.hunks.every(r=>r.lines.every((n,o)=>{var f;return n.startsWith("\\")||n.endsWith("\r")||((f=r.lines[o+1])===null||
f===void 0?void 0:f.startsWith("\\"))})))}function*ie(t,e,r){if(!(e>r)){t<e&&(t=e),t>r&&(t=r),yield t;for(let n=1;t-n>=e||t+n<=r;n++)t+n<=r&&(yield t+n),t-n>=e&&(yield t-n)}}function V(t,e,r={}){let n;
if(typeof e=="string"?n=I(e):Array.isArray(e)?n=e:n=[e],n.length>1)throw new Error("applyPatch only works with a single input.");return n.length==0&&(n=[{oldFileName:void 0,newFileName:void 0,oldHeader:void 0,
newHeader:void 0,hunks:[]}]),se(t,n[0],r)}function se(t,e,r={}){(r.autoConvertLineEndings||r.autoConvertLineEndings==null)&&(ne(t)&&le(e)?e=H(e):re(t)&&oe(e)&&(e=j(e)));let n=t.split(`
`),o=e.hunks,f=r.compareLine||((i,s,d,u)=>s===u),g=r.fuzzFactor||0,h=0;if(g<0||!Number.isInteger(g))throw new Error("fuzzFactor must be a non-negative integer");if(!o.length)return t;let c="",w=!1,v=!1;
for(let i=0;i<o[o.length-1].lines.length;i++){let s=o[o.length-1].lines[i];s[0]=="\\"&&(c[0]=="+"?w=!0:(c[0]=="-"||(w=!0),v=!0)),c=s}let W=n[n.length-1]=="";if(!g&&(v&&W||!v&&w&&!W))return!1;W&&n.pop();
let y=v&&!w||W&&v==w,m;function N(i,s,d,u=0,b=!0,p=[],C=0){let k=`${s},${u},${b}`,F=m.get(k);if(F!==void 0&&F>=d)return null;let T=L(i,s,d,u,b,p,C);return T||m.set(k,d),T}function L(i,s,d,u,b,p,C){var k;
let F=0,T=!1;for(;u<i.length;u++){let x=i[u],S=x===""||x==="\r",P=S?" ":x[0],E=S?x:x.substr(1),M=n[s];if(P==="-")if(M!==void 0&&f(s+1,M,P,E))s++,F=0;else return!d||M===void 0?null:(p[C]=M,N(i,s+1,d-1,
u,!1,p,C+1));if(P==="+"){if(!b)return null;p[C]=E,C++,F=0,T=!0}if(P===" ")if(F++,p[C]=M,M!==void 0&&f(s+1,M,P,E)){if(!g&&((k=i[u+1])===null||k===void 0?void 0:k[0])==="\\"&&s!==n.length-1)return null;
C++,b=!0,T=!1,s++}else return T||!d?null:M!==void 0&&(N(i,s+1,d-1,u+1,!1,p,C+1)||N(i,s+1,d-1,u,!1,p,C+1))||N(i,s,d-1,u+1,!1,p,C)}return C-=F,s-=F,p.length=C,{patchedLines:p,oldLineLastI:s-1}}let a=[],
l=0;for(let i=0;i<o.length;i++){let s=o[i];m=new Map;let d,u=n.length-s.oldLines+g,b;for(let p=0;p<=g;p++){let C=s.oldStart+l-1;C=Math.min(C,n.length-s.oldLines);for(b of ie(C,h,u))if(d=N(s.lines,b,p),
d)break;if(d)break}if(!d)return!1;for(let p=h;p<b;p++)a.push(n[p]);for(let p=0;p<d.patchedLines.length;p++){let C=d.patchedLines[p];a.push(C)}h=d.oldLineLastI+1,l=b+1-s.oldStart}for(let i=h;i<n.length;i++)
a.push(n[i]);return y&&a.push(""),a.join(`
`)}function q(t){return t===void 0||t==="/dev/null"?t:t.startsWith("a/")?"b/"+t.slice(2):t.startsWith("b/")?"a/"+t.slice(2):t}function z(t){if(Array.isArray(t))return t.map(r=>z(r)).reverse();let e={...t,
oldFileName:t.isGit?q(t.newFileName):t.newFileName,oldHeader:t.newHeader,newFileName:t.isGit?q(t.oldFileName):t.oldFileName,newHeader:t.oldHeader,oldMode:t.newMode,newMode:t.oldMode,isCreate:t.isDelete,
isDelete:t.isCreate,hunks:t.hunks.map(r=>({oldLines:r.newLines,oldStart:r.newStart,newLines:r.oldLines,newStart:r.oldStart,lines:r.lines.map(n=>n.startsWith("-")?`+${n.slice(1)}`:n.startsWith("+")?`-${n.
slice(1)}`:n)}))};return t.isCopy&&(e.newFileName="/dev/null",e.newHeader=void 0,e.isDelete=!0,delete e.isCreate,delete e.isCopy,delete e.isRename,e.hunks=[]),e}var ae=class extends ${constructor(){super(
...arguments),this.tokenize=ue}normalizeToken(t,e){return t=super.normalizeToken(t,e),e.ignoreWhitespace?(!e.newlineIsToken||!t.includes(`
`))&&(t=t.trim()):e.ignoreNewlineAtEof&&!e.newlineIsToken&&t.endsWith(`
`)&&(t=t.slice(0,-1)),t}},de=new ae;function B(t,e,r){return de.diff(t,e,r)}function ue(t,e){if(e.stripTrailingCr&&(t=t.replace(/\r\n/g,`
`)),e.newlineIsToken){let r=t.split(/(\n|\r\n)/);return r[r.length-1]||r.pop(),r}return t.match(/.*?\n|.+$/gs)||[]}function U(t,e,r,n,o,f,g){let h;g?typeof g=="function"?h={callback:g}:h=g:h={};let{context:c=4}=h;
if(h.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");if(h.callback){let{callback:v}=h;B(r,n,{...h,callback:W=>{let y=w(W);
v(y)}})}else return w(B(r,n,h));function w(v){if(!v)return;v.push({value:"",lines:[]});function W(i){return i.map(function(s){return" "+s})}let y=[],m=0,N=0,L=[],a=1,l=1;for(let i=0;i<v.length;i++){let s=v[i],
d=s.lines||he(s.value);if(s.lines=d,s.added||s.removed){if(!m){let u=v[i-1];m=a,N=l,u&&(L=c>0?W(u.lines.slice(-c)):[],m-=L.length,N-=L.length)}for(let u of d)L.push((s.added?"+":"-")+u);s.added?l+=d.length:
a+=d.length}else{if(m)if(d.length<=c*2&&i<v.length-2)for(let u of W(d))L.push(u);else{let u=Math.min(d.length,c);for(let p of W(d.slice(0,u)))L.push(p);let b={oldStart:m,oldLines:a-m+u,newStart:N,newLines:l-
N+u,lines:L};y.push(b),m=0,N=0,L=[]}a+=d.length,l+=d.length}}for(let i of y)for(let s=0;s<i.lines.length;s++)i.lines[s].endsWith(`
`)?i.lines[s]=i.lines[s].slice(0,-1):(i.lines.splice(s+1,0,"\\ No newline at end of file"),s++);return{oldFileName:t,newFileName:e,oldHeader:o,newHeader:f,hunks:y}}}function he(t){let e=t.endsWith(`
`),r=t.split(`
`).map(n=>n+`
`);return e?r.pop():r.push(r.pop().slice(0,-1)),r}
