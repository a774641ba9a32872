"use strict";
var p=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var q=Object.getOwnPropertyNames;var k=Object.prototype.hasOwnProperty;var H=(e,r)=>{for(var t in r)p(e,t,{get:r[t],enumerable:!0})},D=(e,r,t,o)=>{if(r&&typeof r=="object"||typeof r=="function")for(let a of q(r))!k.call(e,a)&&a!==t&&p(e,a,{get:()=>r[a],enumerable:!(o=w(r,
a))||o.enumerable});return e};var E=e=>D(p({},"__esModule",{value:!0}),e);var G={};H(G,{a:()=>h,b:()=>_,c:()=>b,d:()=>g,e:()=>y});module.exports=E(G);var s=require("./chunk-YGT6UTXG.js"),i=require("./chunk-HNPEV6JH.js"),m=require("./chunk-Z7AD5VI4.js"),d=require("./chunk-SR5YHMDE.js"),
l=require("./chunk-SFDNYNI4.js"),n=require("./chunk-EBWTCJLU.js"),f=require("./chunk-Q4ASBJT7.js");async function h(e,r){let t=await(0,i.t)(e,{what:"read the pull request",permission:"pull-requests: r\
ead"},()=>T(e)),o=t?.head.sha??e.payload.workflow_run?.head_sha,a=s.a.includes(e.event),u=(a&&r?A(r,o):o)??e.sha,c=e.inputs.integer("comment-on-pr-number")||t?.number,v;return{commit:u,pull:c?{number:c,
atHead:c===t?.number&&u===o}:void 0,base:$(e,t),merge:t&&!a?e.sha:t?.merge_commit_sha??void 0,fork:x(e,t),privileged:a,besideHead:t!==void 0&&u!==o,changes:()=>v??=W(e,t,u)}}async function T({github:e,
payload:r}){let{pull_request:t,issue:o,workflow_run:a}=r;return o?.pull_request?(0,s.c)(e,o.number):!a?.head_repository||!a.event.startsWith("pull_request")?t:(0,s.d)(e,{repository:a.head_repository.full_name,
branch:a.head_branch,commit:a.head_sha})}function $({payload:e},r){let t=r?.base.sha??e.merge_group?.base_sha;return t?(0,n.a)(t,"GitHub"):e.issue?.pull_request||e.workflow_run?.event.startsWith("pull\
_request")?(0,n.b)("The pull request could not be read."):void 0}function x({github:e,payload:r},t){return r.workflow_run?r.workflow_run.head_repository?.full_name!==e.repository:t?(0,s.e)(t,e.repository):
r.issue?.pull_request?void 0:!1}function A(e,r){let[t,o,a]=(0,d.a)(e,"cat-file","commit","HEAD")?.split(`
`)??[];return a===`parent ${r}`?r:(0,d.a)(e,"rev-parse","HEAD")?.trim()}function W({github:e,payload:r},t,o){if(t)return(0,s.f)(e,t.number);if(r.forced)return;let a=r.merge_group?.base_sha??r.before;return a&&
!/^0+$/.test(a)?(0,s.g)(e,a,o):void 0}async function _({changes:e,pull:r}){try{let t=await e();return t?(0,n.a)(t,"GitHub"):(0,n.b)("This event has no diff.")}catch(t){let o=(0,i.c)(t,r?"pull-requests\
: read":"contents: read");return(0,n.b)(`The changed files could not be listed. ${o}`)}}var j=2e3;function b(e,r){let t=r instanceof l.a;!t&&r instanceof Error&&r.stack&&e.log.info(r.stack);let o=t?r.
message:`Preview Doctor crashed: ${(0,l.b)(r)}`,a=(0,f.g)(e.redactor.text(o),j);return e.log.error(a),a}function g(e,r,t){return{...r,conclusion:"failure",reports:[],annotations:[],render:o=>(0,m.c)(r.
title,e,t,o)}}function y(e,r){return{schema:1,project:null,...r,conclusion:"failure",command:null,changes:{},findings:[],unexplained:[{message:e,location:null}],patch:null,plan:null,unchecked:null,versions:[],
notices:[]}}
