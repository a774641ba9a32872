"use strict";
var s=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var x=Object.getOwnPropertyNames;var h=Object.prototype.hasOwnProperty;var j=(t,e)=>{for(var r in e)s(t,r,{get:e[r],enumerable:!0})},v=(t,e,r,u)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of x(e))!h.call(t,i)&&i!==r&&s(t,i,{get:()=>e[i],enumerable:!(u=m(e,
i))||u.enumerable});return t};var _=t=>v(s({},"__esModule",{value:!0}),t);var g={};j(g,{a:()=>l,b:()=>c,c:()=>p,d:()=>o,e:()=>n,f:()=>f,g:()=>d});module.exports=_(g);var l="pulumi:pulumi:Stack";function c(t){if(!t.startsWith("urn:pulumi:"))return;let[e="",r="",u,...i]=t.slice(
11).split("::");if(u===void 0||i.length===0)return;let a=u.split("$");return{urn:t,stack:e,project:r,type:a.pop()??"",parentTypes:a,name:i.join("::")}}function p(t){return t.slice(0,t.lastIndexOf("::"))}
function o(t){return n(t)?t.slice(17):t.split(":")[0]??""}function n(t){return t.startsWith("pulumi:providers:")}function f(t){return t.slice(t.lastIndexOf(":")+1)}function d(t){return/^default_(\d+)_(\d+)_(\d+)/.
exec(t)?.slice(1).join(".")}
