"use strict";
var m=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var e=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var h=(i,r)=>{for(var t in r)m(i,t,{get:r[t],enumerable:!0})},b=(i,r,t,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let p of e(r))!f.call(i,p)&&p!==t&&m(i,p,{get:()=>r[p],enumerable:!(a=s(r,
p))||a.enumerable});return i};var c=i=>b(m({},"__esModule",{value:!0}),i);var n={};h(n,{benchFor:()=>o.i,offerUnproved:()=>o.h,withOffer:()=>o.j});module.exports=c(n);var o=require("./chunk-LLQFU3VL.js"),j=require("./chunk-7NKKC3CZ.js"),v=require("./chunk-SFDNYNI4.js"),w=require("./chunk-SWO2AP2V.js"),
x=require("./chunk-Y2IHBWMI.js"),F=require("./chunk-DZLUVGGR.js"),O=require("./chunk-MHL4VLOB.js"),U=require("./chunk-W3RFQHQI.js"),g=require("./chunk-XU2AL55Y.js"),k=require("./chunk-7TMDA7PJ.js"),l=require("./chunk-KL6E6QQU.js"),
q=require("./chunk-Q5IAORIU.js"),u=require("./chunk-VCY22XEG.js"),y=require("./chunk-UXLCJUEU.js"),z=require("./chunk-WDXH5EX5.js"),A=require("./chunk-EBWTCJLU.js"),B=require("./chunk-IU6X2LIB.js"),C=require("./chunk-Q4ASBJT7.js"),
D=require("./chunk-PHKIAKHS.js");
