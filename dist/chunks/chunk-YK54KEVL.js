"use strict";
var f=Object.defineProperty;var q=Object.getOwnPropertyDescriptor;var $=Object.getOwnPropertyNames;var x=Object.prototype.hasOwnProperty;var D=(e,t)=>{for(var a in t)f(e,a,{get:t[a],enumerable:!0})},E=(e,t,a,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of $(t))!x.call(e,r)&&r!==a&&f(e,r,{get:()=>t[r],enumerable:!(n=q(t,
r))||n.enumerable});return e};var H=e=>E(f({},"__esModule",{value:!0}),e);var F={};D(F,{a:()=>_,b:()=>b,c:()=>y,d:()=>v,e:()=>w});module.exports=H(F);var o=require("./chunk-IVJHRUR4.js"),u=require("./chunk-PIWJ2URA.js"),d=require("./chunk-Z7AD5VI4.js"),h=require("./chunk-SR5YHMDE.js"),
i=require("./chunk-SFDNYNI4.js"),s=require("./chunk-EBWTCJLU.js"),g=require("./chunk-Q4ASBJT7.js");async function _(e,t){let{workflow_run:a,merge_group:n}=e.payload,r=await(0,u.s)(e,{what:"read the pu\
ll request",permission:"pull-requests: read"},()=>T(e)),l=r?.head.sha??a?.head_sha,c=o.a.includes(e.event),m=(c&&t?A(t,l):l)??e.sha,p=e.inputs.integer("comment-on-pr-number")||r?.number,k;return{commit:m,
pull:p?{number:p,atHead:p===r?.number&&m===l}:void 0,base:r?.base.sha??n?.base_sha,merge:r&&!c?e.sha:r?.merge_commit_sha??void 0,fork:j(e,r),privileged:c,changes:()=>k??=P(e,r,m)}}async function T({github:e,
payload:t}){let{pull_request:a,issue:n,workflow_run:r}=t;return n?.pull_request?(0,o.c)(e,n.number):!r?.head_repository||!r.event.startsWith("pull_request")?a:(0,o.d)(e,{repository:r.head_repository.full_name,
branch:r.head_branch,commit:r.head_sha})}function j({github:e,payload:t},a){return t.workflow_run?t.workflow_run.head_repository?.full_name!==e.repository:a?(0,o.e)(a,e.repository):t.issue?.pull_request?
void 0:!1}function A(e,t){let[a,n,r]=(0,h.a)(e,"cat-file","commit","HEAD")?.split(`
`)??[];return r===`parent ${t}`?t:(0,h.a)(e,"rev-parse","HEAD")?.trim()}function P({github:e,payload:t},a,n){if(a)return(0,o.f)(e,a.number);let r=t.merge_group?.base_sha??t.before;return r&&!/^0+$/.test(
r)?(0,o.g)(e,r,n):void 0}async function b({changes:e,pull:t}){try{let a=await e();return a?(0,s.a)(a,"GitHub"):(0,s.b)("This event has no diff.")}catch(a){let n=(0,u.c)(a,t?"pull-requests: read":"cont\
ents: read");return(0,s.b)(`The changed files could not be listed. ${n}`)}}var B=2e3;function y(e,t){let a=t instanceof i.a;!a&&t instanceof Error&&t.stack&&e.log.info(t.stack);let n=a?t.message:`Prev\
iew Doctor crashed: ${(0,i.b)(t)}`,r=(0,g.g)(e.redactor.text(n),B);return e.log.error(r),r}function v(e,t,a){return{...t,conclusion:"failure",reports:[],annotations:[],render:n=>(0,d.c)(t.title,e,a,n)}}
function w(e,t){return{schema:1,project:null,...t,conclusion:"failure",command:null,changes:{},findings:[],unexplained:[{message:e,location:null}],patch:null,plan:null,unchecked:null,versions:[],notices:[]}}
