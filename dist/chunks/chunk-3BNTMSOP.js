"use strict";
var e=Object.defineProperty;var p=Object.getOwnPropertyDescriptor;var u=Object.getOwnPropertyNames;var i=Object.prototype.hasOwnProperty;var f=(r,t)=>{for(var a in t)e(r,a,{get:t[a],enumerable:!0})},g=(r,t,a,c)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of u(t))!i.call(r,n)&&n!==a&&e(r,n,{get:()=>t[n],enumerable:!(c=p(t,
n))||c.enumerable});return r};var l=r=>g(e({},"__esModule",{value:!0}),r);var $={};f($,{a:()=>o});module.exports=l($);function s(r){return r===""?"''":/[^\w@%\-+=:,./]/.test(r)?("'"+r.replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,""):r}function o(...r){return r.map(s).join(
" ")}
