"use strict";
var h=Object.defineProperty;var D=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var H=Object.prototype.hasOwnProperty;var j=(e,r)=>{for(var o in r)h(e,o,{get:r[o],enumerable:!0})},F=(e,r,o,t)=>{if(r&&typeof r=="object"||typeof r=="function")for(let n of C(r))!H.call(e,n)&&n!==o&&h(e,n,{get:()=>r[n],enumerable:!(t=D(r,
n))||t.enumerable});return e};var S=e=>F(h({},"__esModule",{value:!0}),e);var O={};j(O,{a:()=>y,b:()=>k,c:()=>q,d:()=>A,e:()=>$,f:()=>x,g:()=>E});module.exports=S(O);var s=require("./chunk-U4BJVLHT.js"),m=require("./chunk-7XUOK6K2.js"),u=require("./chunk-62UQLOL6.js"),b=require("./chunk-SR5YHMDE.js"),
l=require("./chunk-SFDNYNI4.js"),c=require("./chunk-RJQRD64G.js"),v=require("node:timers/promises"),B=6e3;async function y(e,r){let o=new AbortController,t=new Promise((f,a)=>{process.on("uncaughtExce\
ption",i=>{o.abort(i),(0,v.setTimeout)(B).then(()=>a(i))})}),n=await Promise.race([r(AbortSignal.any([e.signal,o.signal])),t]);return o.signal.throwIfAborted(),n}function k(e,r){let o=r instanceof l.a;
!o&&r instanceof Error&&r.stack&&e.log.info(r.stack);let t=(0,c.f)(e.redactor.text(o?r.message:`Preview Doctor crashed: ${(0,l.b)(r)}`),2e3);return e.log.error(t),t}function q(e,r,o){return{...r,conclusion:"\
failure",reports:[],annotations:[],render:t=>(0,u.u)(`### \u274C ${(0,u.b)((0,c.f)(r.title,400))}`,(0,u.b)(e),(0,u.F)([],o,t))}}function A(e,r){return{schema:1,project:null,...r,conclusion:"failure",command:null,
changes:{},findings:[],unexplained:[{message:e,location:null}],patch:null,plan:null,unchecked:null,versions:[],notices:[]}}var _=["pull_request_target","issue_comment","workflow_run"];async function $(e,r){
let{github:o,payload:t}=e,{workflow_run:n,merge_group:f}=t,a=await(0,m.s)(e,{what:"read the pull request",permission:"pull-requests: read"},()=>I(e)),i=a?.head.sha??n?.head_sha,g=_.includes(e.event),p=(g&&
r?N(r,i):i)??e.sha,d=e.inputs.integer("comment-on-pr-number")||a?.number,w=f?.base_sha??(t.before&&/[^0]/.test(t.before)?t.before:void 0),P=()=>a?(0,s.q)(o,a.number):w?(0,s.r)(o,w,p):void 0,T;return{commit:p,
pull:d?{number:d,atHead:d===a?.number&&p===i}:void 0,base:a?.base.sha??f?.base_sha,merge:a&&!g?e.sha:a?.merge_commit_sha??void 0,fork:M(e,a),changes:()=>T??=P()}}async function I({github:e,payload:r}){
let{pull_request:o,issue:t,workflow_run:n}=r;return t?.pull_request?(0,s.n)(e,t.number):!n?.head_repository||!n.event.startsWith("pull_request")?o:(0,s.o)(e,{repository:n.head_repository.full_name,branch:n.
head_branch,commit:n.head_sha})}function M({github:e,payload:r},o){return r.workflow_run?r.workflow_run.head_repository?.full_name!==e.repository:o?(0,s.p)(o,e.repository):r.issue?.pull_request?void 0:
!1}function N(e,r){let o=(0,b.a)(e,"rev-parse","HEAD")?.trim();return(0,b.a)(e,"cat-file","commit","HEAD")?.split(`
`,3)[2]===`parent ${r}`?r:o}function x(e,r){if(e.inputs.flag("allow-fork-code")||!_.includes(e.event)||r.fork===!1)return;let o=r.fork?"comes from a fork":"could not be read, and may come from a fork";
throw new l.a(`This pull request ${o}. A preview runs its code, and under ${(0,c.b)(e.event)} that code would get this repository's secrets. Preview under \`pull_request\` and comment with \`command: pub\
lish\`, or set \`allow-fork-code: true\` in a job that a maintainer must approve.`)}async function E(e){try{return await e.changes()??"This event has no diff."}catch(r){return`The changed files could \
not be listed. ${(0,m.n)(r,e.pull?"pull-requests: read":"contents: read")}`}}
