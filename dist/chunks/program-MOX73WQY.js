"use strict";
var p=Object.defineProperty;var e=Object.getOwnPropertyDescriptor;var s=Object.getOwnPropertyNames;var c=Object.prototype.hasOwnProperty;var g=(r,o)=>{for(var i in o)p(r,i,{get:o[i],enumerable:!0})},b=(r,o,i,a)=>{if(o&&typeof o=="object"||typeof o=="function")for(let m of s(o))!c.call(r,m)&&m!==i&&p(r,m,{get:()=>o[m],enumerable:!(a=e(o,
m))||a.enumerable});return r};var d=r=>b(p({},"__esModule",{value:!0}),r);var f={};g(f,{editProgram:()=>t.h,locateResource:()=>t.g});module.exports=d(f);var t=require("./chunk-FL6DHI7W.js"),l=require("./chunk-Q5IAORIU.js"),u=require("./chunk-DIY2K4G4.js"),x=require("./chunk-VLBP6QGH.js"),
P=require("./chunk-JUEQFONV.js"),R=require("./chunk-VCY22XEG.js"),j=require("./chunk-UXLCJUEU.js"),k=require("./chunk-WDXH5EX5.js"),n=require("./chunk-EBWTCJLU.js"),q=require("./chunk-IU6X2LIB.js"),v=require("./chunk-Q4ASBJT7.js"),
w=require("./chunk-PHKIAKHS.js");
