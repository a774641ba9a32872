"use strict";
var ee=Object.defineProperty;var Ne=Object.getOwnPropertyDescriptor;var Ue=Object.getOwnPropertyNames;var Me=Object.prototype.hasOwnProperty;var Pe=(e,t)=>{for(var r in t)ee(e,r,{get:t[r],enumerable:!0})},De=(e,t,r,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of Ue(t))!Me.call(e,a)&&a!==r&&ee(e,a,{get:()=>t[a],enumerable:!(i=
Ne(t,a))||i.enumerable});return e};var Ge=e=>De(ee({},"__esModule",{value:!0}),e);var qt={};Pe(qt,{fix:()=>ze});module.exports=Ge(qt);var Oe=require("./chunk-CNJZJ2HZ.js"),At=require("./chunk-XXAAZ3WX.js"),je=require("./chunk-4Q73QPHQ.js"),v=require("./chunk-U4BJVLHT.js"),T=require("./chunk-7XUOK6K2.js"),
Bt=require("./chunk-HPDWY6V2.js"),It=require("./chunk-O7ZSZMPF.js"),Z=require("./chunk-62UQLOL6.js"),se=require("./chunk-ZO6LQV7S.js"),Wt=require("./chunk-7C7QRNWD.js"),Ft=require("./chunk-L7KOZ35B.js"),
Nt=require("./chunk-X63TEH2D.js"),fe=require("./chunk-SFDNYNI4.js"),A=require("./chunk-7TMDA7PJ.js"),Ut=require("./chunk-KL6E6QQU.js"),Mt=require("./chunk-VLBP6QGH.js"),Pt=require("./chunk-VCY22XEG.js"),
Dt=require("./chunk-WDXH5EX5.js"),p=require("./chunk-EBWTCJLU.js"),d=require("./chunk-RJQRD64G.js"),Gt=require("./chunk-IU6X2LIB.js"),Rt=require("./chunk-PHKIAKHS.js"),qe=require("module"),Re=(0,qe.createRequire)(
"/"),F,Ee,Le;try{F=Re("worker_threads"),Ee=F.Worker,Le=F.isMarkedAsUntransferable}catch{}var w=Uint8Array,W=Uint16Array,Ze=Int32Array,ye=new w([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,
0,0,0,0]),be=new w([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),He=new w([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),$e=function(e,t){for(var r=new W(31),i=0;i<31;++i)
r[i]=t+=1<<e[i-1];for(var a=new Ze(r[30]),i=1;i<30;++i)for(var o=r[i];o<r[i+1];++o)a[o]=o-r[i]<<5|i;return{b:r,r:a}},F=$e(ye,2),ke=F.b,Qe=F.r;ke[28]=258,Qe[258]=28;var xe=$e(be,0),Je=xe.b,Et=xe.r,te=new W(
32768);for(u=0;u<32768;++u)j=(u&43690)>>1|(u&21845)<<1,j=(j&52428)>>2|(j&13107)<<2,j=(j&61680)>>4|(j&3855)<<4,te[u]=((j&65280)>>8|(j&255)<<8)>>1;var j,u,G=(function(e,t,r){for(var i=e.length,a=0,o=new W(
t);a<i;++a)e[a]&&++o[e[a]-1];var s=new W(t);for(a=1;a<t;++a)s[a]=s[a-1]+o[a-1]<<1;var f;if(r){f=new W(1<<t);var h=15-t;for(a=0;a<i;++a)if(e[a])for(var l=a<<4|e[a],m=t-e[a],n=s[e[a]-1]++<<m,c=n|(1<<m)-
1;n<=c;++n)f[te[n]>>h]=l}else for(f=new W(i),a=0;a<i;++a)e[a]&&(f[a]=te[s[e[a]-1]++]>>15-e[a]);return f}),R=new w(288);for(u=0;u<144;++u)R[u]=8;var u;for(u=144;u<256;++u)R[u]=9;var u;for(u=256;u<280;++u)
R[u]=7;var u;for(u=280;u<288;++u)R[u]=8;var u,Ce=new w(32);for(u=0;u<32;++u)Ce[u]=5;var u,Ke=G(R,9,1),Ve=G(Ce,5,1),re=function(e){for(var t=e[0],r=1;r<e.length;++r)e[r]>t&&(t=e[r]);return t},k=function(e,t,r){
var i=t/8|0;return(e[i]|e[i+1]<<8)>>(t&7)&r},ae=function(e,t){var r=t/8|0;return(e[r]|e[r+1]<<8|e[r+2]<<16)>>(t&7)},Xe=function(e){return(e+7)/8|0},ie=function(e,t,r){return(t==null||t<0)&&(t=0),(r==null||
r>e.length)&&(r=e.length),new w(e.subarray(t,r))},Ye=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UT\
F-8 data","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],g=function(e,t,r){var i=new Error(t||Ye[e]);if(i.code=e,Error.
captureStackTrace&&Error.captureStackTrace(i,g),!r)throw i;return i},et=function(e,t,r,i){var a=e.length,o=i?i.length:0,s=a*8,f=!r,h=t.i,l=f||h!=2,m=t.f||0,n=t.p||0,c=t.b||0,x=t.l,C=t.d,S=t.m,O=t.n;if(!a||
m&&!x)return f?new w(0):r.subarray(0,t.b||0);f&&(r=new w(a*3));var N=function(ve){var we=r.length;if(ve>we){var ge=new w(Math.max(we*2,ve));ge.set(r),r=ge}};do{if(!x){m=k(e,n,1);var U=k(e,n+1,3);if(n+=
3,U)if(U==1)x=Ke,C=Ve,S=9,O=5;else if(U==2){var M=k(e,n,31)+257,q=k(e,n+10,15)+4,ce=M+k(e,n+5,31)+1;n+=14;for(var P=new w(ce),Q=new w(19),y=0;y<q;++y)Q[He[y]]=k(e,n+y*3,7);n+=q*3;for(var ue=re(Q),Ae=(1<<
ue)-1,Be=G(Q,ue,1),y=0;y<ce;){var he=Be[k(e,n,Ae)];n+=he&15;var $=he>>4;if($<16)P[y++]=$;else{var B=0,H=0;for($==16?(H=3+k(e,n,3),n+=2,B=P[y-1]):$==17?(H=3+k(e,n,7),n+=3):$==18&&(H=11+k(e,n,127),n+=7);H--;)
P[y++]=B}}var le=P.subarray(0,M),z=P.subarray(M);S=re(le),O=re(z),x=G(le,S,1),C=G(z,O,1)}else g(1);else{var $=Xe(n)+4,J=e[$-4]|e[$-3]<<8,K=$+J;if(K>a){h&&g(0);break}l&&N(c+J),r.set(e.subarray($,Math.min(
K,$+r.length-c)),c),t.b=c+=J,t.p=n=K*8,t.f=m;continue}if(n>s){h&&g(0);break}}l&&N(c+131072);for(var Ie=(1<<S)-1,We=(1<<O)-1,V=n;;V=n){var B=x[ae(e,n)&Ie],I=B>>4;if(n+=B&15,n>s){h&&g(0);break}if(B||g(2),
I<256)r[c++]=I;else if(I==256){V=n,x=null;break}else{var me=I-254;if(I>264){var y=I-257,D=ye[y];me=k(e,n,(1<<D)-1)+ke[y],n+=D}var X=C[ae(e,n)&We],Y=X>>4;X||g(3),n+=X&15;var z=Je[Y];if(Y>3){var D=be[Y];
z+=ae(e,n)&(1<<D)-1,n+=D}if(n>s){h&&g(0);break}l&&N(c+131072);var de=c+me;if(c<z){var pe=o-z,Fe=Math.min(z,de);for(pe+c<0&&g(3);c<Fe;++c)r[c]=i[pe+c]}for(;c<de;++c)r[c]=r[c-z]}}t.l=x,t.p=V,t.b=c,t.f=m,
x&&(m=1,t.m=S,t.d=C,t.n=O)}while(!m&&(l||c<r.length));return c!=r.length&&f?ie(r,0,c):r.subarray(0,c)},tt=new w(0),_=function(e,t){return e[t]|e[t+1]<<8},b=function(e,t){return(e[t]|e[t+1]<<8|e[t+2]<<
16|e[t+3]<<24)>>>0},E=function(e,t){return b(e,t)+b(e,t+4)*4294967296};function rt(e,t){return et(e,{i:2},t&&t.out,t&&t.dictionary)}var oe=typeof TextDecoder<"u"&&new TextDecoder,at=0;try{oe.decode(tt,
{stream:!0}),at=1}catch{}var it=function(e){for(var t="",r=0;;){var i=e[r++],a=(i>127)+(i>223)+(i>239);if(r+a>e.length)return{s:t,r:ie(e,r-1)};a?a==3?(i=((i&15)<<18|(e[r++]&63)<<12|(e[r++]&63)<<6|e[r++]&
63)-65536,t+=String.fromCharCode(55296|i>>10,56320|i&1023)):a&1?t+=String.fromCharCode((i&31)<<6|e[r++]&63):t+=String.fromCharCode((i&15)<<12|(e[r++]&63)<<6|e[r++]&63):t+=String.fromCharCode(i)}};function _e(e,t){
if(t){for(var r="",i=0;i<e.length;i+=16384)r+=String.fromCharCode.apply(null,e.subarray(i,i+16384));return r}else{if(oe)return oe.decode(e);var a=it(e),o=a.s,r=a.r;return r.length&&g(8),o}}var ot=function(e,t){
return t+30+_(e,t+26)+_(e,t+28)},nt=function(e,t,r){return t?_e(e):r?r(e):_e(e,!0)},st=function(e){return new Date((e>>25)+1980,(e>>21&15)-1,e>>16&31,e>>11&31,e>>5&63,(e&31)<<1)},ft=function(e,t,r){var i=_(
e,t+28),a=_(e,t+30),o=nt(e.subarray(t+46,t+46+i),_(e,t+8)&2048,r),s=t+46+i,f=ct(e,s,a,b(e,t+20),b(e,t+24),b(e,t+42)),h=f[0],l=f[1],m=f[2];return[_(e,t+10),st(b(e,t+12)),h,l,o,s+a+_(e,t+32),b(e,t+38),m]},
ct=function(e,t,r,i,a,o){var s=i==4294967295,f=a==4294967295,h=o==4294967295,l=t+r,m=s+f+h;if(m){for(;t+4<l;t+=4+_(e,t+2))if(_(e,t)==1)return[s?E(e,t+4+8*f):i,f?E(e,t+4):a,h?E(e,t+4+8*(f+s)):o,1]}return[
i,a,o,0]};function ut(e,t){for(var r=Object.create(null),i=e.length,a=i-22;b(e,a)!=101010256;--a)(a<0||i-a>65558)&&g(13);var o=_(e,a+8),s=b(e,a+16);if(b(e,a-20)==117853008){var f=E(e,a-12);b(e,f)==101075792&&
(o=b(e,f+32),s=E(e,f+48))}if(!o)return r;for(var h=t&&t.filter,l=t&&t.filenameDecoder,m=0;m<o;++m){var n=ft(e,s,l),c=n[0],x=n[1],C=n[2],S=n[3],O=n[4],N=n[5],U=n[6],M=n[7],q=ot(e,M);s=N,(s>i||q+C>i||c==
8&&S>C*1032)&&g(13),(!h||h({name:O,compression:c,mtime:x,attrs:U,size:C,originalSize:S}))&&(c?c==8?r[O]=rt(e.subarray(q,q+C),{out:new w(S)}):g(14,"unknown compression type "+c):r[O]=ie(e,q,q+C))}return r}
var ht=30,lt=20,mt=16*1024*1024,dt=64*1024*1024,pt=["issue_comment","pull_request_target","workflow_run"];async function*vt(e,t){let r=(await e.list("actions/runs",{head_sha:t},"workflow_runs")).filter(
a=>a.head_repository?.full_name===e.repository&&!pt.includes(a.event)),i=[];for(let a of r.slice(0,ht))for(let o of await e.list(`actions/runs/${a.id}/artifacts`,{},"artifacts"))o.expired||o.size_in_bytes>
mt||(o.name.startsWith("preview-doctor")?yield*await Te(e,o):i.push(o));i.sort((a,o)=>a.size_in_bytes-o.size_in_bytes);for(let a of i.slice(0,lt))yield*await Te(e,a)}async function Te(e,t){try{return wt(
await e.download(`actions/artifacts/${t.id}/zip`))}catch(r){if((0,T.m)(r,410))return[];throw r}}function wt(e){let t=dt,r=({name:i,originalSize:a})=>!i.endsWith(".json")||a>t?!1:(t-=a,!0);try{return Object.
values(ut(e,{filter:r})).map(i=>Buffer.from(i).toString())}catch{return[]}}var gt=`mutation($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } } }`,L="Apply the diff yourself, with `git apply`.";async function yt(e,t){if(!await(0,v.t)(e,t.commenter))return(0,p.e)(`${(0,d.b)(t.commenter)}\
 has no write permission on this repository.`);let r=await(0,v.n)(e,t.pull);if(r.state!=="open")return(0,p.e)("This pull request is closed.");if((0,v.p)(r,e.repository))return(0,p.e)(`This pull reques\
t comes from a fork, which the workflow's token cannot write to. ${L}`);let i=await bt(e,r.head.sha,t.id);if(!i.ok)return i;let a=await xt(e,r.head.sha,i.value);if(!a.ok)return a;try{return(0,p.d)({commit:await Ct(
e,r,i.value,a.value,t),patch:i.value})}catch(o){if(!(0,T.m)(o,409))throw o;return(0,p.e)(`The branch has moved on from ${ne(r.head.sha)}. Use the id that its next preview gives.`)}}function ne(e){return(0,d.b)(
e.slice(0,7))}async function bt(e,t,r){let i;for await(let a of vt(e,t)){let o=a.includes(r)?$t(a,t):void 0;if(o?.id===r&&(i=kt(o),!i))return(0,p.d)(o)}return(0,p.e)(i??`No stored report for the head \
commit, ${ne(t)}, has the patch ${(0,d.b)(r)}. If the branch has moved, use the id that its latest preview gives. Otherwise check that the preview's job uploads \`artifact-path\`, and that the artifact \
has not expired.`)}function $t(e,t){try{let r=(0,Oe.a)(e);return r.commit===t&&r.patch||void 0}catch(r){if(r instanceof fe.a)return;throw r}}function kt(e){let t=(0,se.a)(e.diff).map(({path:s})=>s),r=e.
files.map(({path:s})=>s),i=new Set(t).size===t.length&&t.toSorted().join("\0")===r.toSorted().join("\0");if((0,A.d)(e.diff)!==e.id||t.length===0||!i)return"The stored report is damaged: its diff is no\
t the one that its id and its list of files describe.";if(e.verification!=="passes")return`The patch is not verified: no preview has passed with it. ${L}`;if(e.safety!=="safe")return`The patch is mark\
ed for review: it could do harm that a preview cannot show. ${L}`;let a=t.find(s=>s.split("/").some(f=>/^\.{0,2}$|^\.git$|[\\\p{Cc}]/iu.test(f)));if(a!==void 0)return`The patch changes ${(0,d.b)(a)}, \
which is outside the repository.`;let o=t.find(s=>/^\.github(?:\/|$)/i.test(s));return o&&`The patch changes ${(0,d.b)(o)}, and nothing under \`.github/\` is ever committed for you. ${L}`}async function xt(e,t,r){
let{tree:i}=await e.get(`git/trees/${t}`,{recursive:"1"}),a=[];for(let{path:o,diff:s}of(0,se.a)(r.diff)){if(i.some(m=>m.path===o&&m.mode!=="100644"))return(0,p.e)(`${(0,d.b)(o)} is an executable or a \
link, which a commit by API would not preserve. ${L}`);let f=r.files.find(m=>m.path===o),h=await(0,v.s)(e,t,o);if((h===void 0?null:(0,A.e)(h))!==f?.before)return(0,p.e)(`${(0,d.b)(o)} at ${ne(t)} is n\
ot the file that the patch was verified on. The base branch has probably changed it: update this branch, and use the id that its next preview gives.`);let l=(0,A.b)(h??"",s);if(l===void 0||(0,A.e)(l)!==
f.after)return(0,p.e)(`The stored report is damaged: its diff does not give the ${(0,d.b)(o)} that was verified.`);a.push({path:o,text:l})}return(0,p.d)(a)}async function Ct(e,t,r,i,a){let o=`Preview \
Doctor's verified patch ${r.id}, committed at the request of ${a.commenter}.`,s={branch:{repositoryNameWithOwner:e.repository,branchName:t.head.ref},expectedHeadOid:t.head.sha,message:{headline:_t(a.redact(
r.titles[0]??"")),body:o},fileChanges:{additions:i.map(({path:h,text:l})=>({path:h,contents:Buffer.from(l).toString("base64")}))}},f=async()=>{let h=(await(0,v.n)(e,t.number)).head.sha,l=await e.get(`\
git/commits/${h}`);return l.parents[0]?.sha===t.head.sha&&l.message.includes(o)?{createCommitOnBranch:{commit:{oid:h}}}:void 0};return(await e.graphql(gt,{input:s},f)).createCommitOnBranch.commit.oid}
function _t(e){let t=(0,d.c)(e).map(r=>r.text).join("");return/^[\w ./,'<>=^~()-]+$/.test(t)&&!/GH-\d/i.test(t)?(0,d.f)(t.replace(/\.$/,""),72):"Fix the Pulumi preview"}var Tt=/^\/doctor[ \t]+fix(?:[ \t]+(\S{1,100})|\s|$)/;
async function ze(e){let{issue:t,comment:r,action:i}=e.payload;if(e.event!=="issue_comment"||!t||!r)throw new fe.a("`command: fix` answers a comment, so it runs only under `issue_comment`.");let a=Tt.
exec(r.body.trim());if(!a||!t.pull_request||i!=="created")return e.log.info("This is not a new `/doctor fix` comment on a pull request, so there is nothing to do."),await(0,v.j)(e,{conclusion:"success"}),
!0;let o=await St(e,t.number,r.user.login,a[1]??"");await(0,v.j)(e,{conclusion:o.ok?"success":"failure",commit:o.ok?o.value.commit:""});let s=o.ok?await Ot(e,o.value):`\u274C Nothing was committed. ${(0,Z.b)(
Se(e,o.reason))}`;return o.ok?e.log.info(`Committed the patch ${o.value.patch.id} as ${o.value.commit}.`):e.log.error(o.reason),await(0,T.s)(e,{what:"reply",permission:"pull-requests: write"},()=>jt(e,
t.number,s)),o.ok}async function St(e,t,r,i){if(!/^[0-9a-f]{7,64}$/.test(i))return(0,p.e)("Write `/doctor fix ID`, with the id that is shown beside the diff.");try{return await yt(e.github,{pull:t,id:i,
commenter:r,redact:a=>e.redactor.text(a)})}catch(a){return(0,p.e)((0,T.n)(a,"contents: write"))}}function Se(e,t){return(0,d.f)(e.redactor.text(t),2e3)}async function Ot(e,{commit:t,patch:r}){let i=(0,Z.e)(
(0,d.b)(t.slice(0,7)),`${e.repositoryUrl}/commit/${t}`),a=Se(e,`It changes ${(0,d.d)(r.files.map(({path:s})=>(0,d.b)(s)))}. ${r.titles.join(" ")}`),o=await e.github.login().catch(()=>T.o)===T.o;return[
`\u2705 Committed the patch ${(0,d.b)(r.id)} as ${i}. ${(0,Z.b)(a)}`,...o?["The workflow's own token made this commit, so its checks wait until someone with write permission approves them, or pushes a\
gain. To have them start by themselves, set `github-token` to a GitHub App's token."]:[]].join(`

`)}async function jt({github:e,run:t,attempt:r},i,a){let o=(0,v.c)("reply",{run:String(t),attempt:String(r)}),s=`issues/${i}/comments`;await e.create(s,{body:`${o}
${a}`},async()=>{let f=(await e.list(s)).filter(({body:h})=>h?.startsWith(o));return(await(0,je.a)(e,f))[0]})}
