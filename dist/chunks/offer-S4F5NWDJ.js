"use strict";
var m=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var e=Object.getOwnPropertyNames;var f=Object.prototype.hasOwnProperty;var h=(i,r)=>{for(var t in r)m(i,t,{get:r[t],enumerable:!0})},b=(i,r,t,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let p of e(r))!f.call(i,p)&&p!==t&&m(i,p,{get:()=>r[p],enumerable:!(a=s(r,
p))||a.enumerable});return i};var c=i=>b(m({},"__esModule",{value:!0}),i);var n={};h(n,{benchFor:()=>o.i,offerUnproved:()=>o.h,withOffer:()=>o.j});module.exports=c(n);var o=require("./chunk-QGLQS7TV.js"),j=require("./chunk-DMOKQPDL.js"),v=require("./chunk-IAT5LD5S.js"),w=require("./chunk-SFDNYNI4.js"),
x=require("./chunk-DZLUVGGR.js"),F=require("./chunk-MHL4VLOB.js"),O=require("./chunk-W3RFQHQI.js"),U=require("./chunk-QCBYS7MJ.js"),g=require("./chunk-XU2AL55Y.js"),k=require("./chunk-7TMDA7PJ.js"),l=require("./chunk-KL6E6QQU.js"),
q=require("./chunk-PIV3RA3O.js"),u=require("./chunk-VCY22XEG.js"),y=require("./chunk-CUJY3LGH.js"),z=require("./chunk-WDXH5EX5.js"),A=require("./chunk-EBWTCJLU.js"),B=require("./chunk-RJQRD64G.js"),C=require("./chunk-K2LY3VMZ.js"),
D=require("./chunk-PHKIAKHS.js");
