"use strict";
var t=Object.defineProperty;var n=Object.getOwnPropertyDescriptor;var g=Object.getOwnPropertyNames;var s=Object.prototype.hasOwnProperty;var e=(p,i)=>{for(var m in i)t(p,m,{get:i[m],enumerable:!0})},l=(p,i,m,a)=>{if(i&&typeof i=="object"||typeof i=="function")for(let o of g(i))!s.call(p,o)&&o!==m&&t(p,o,{get:()=>i[o],enumerable:!(a=n(i,
o))||a.enumerable});return p};var u=p=>l(t({},"__esModule",{value:!0}),p);var b={};e(b,{pluginManager:()=>r.a,pluginPins:()=>r.b});module.exports=u(b);var r=require("./chunk-Q4A4VBN5.js"),x=require("./chunk-UVP2ASO4.js"),M=require("./chunk-TPNR2UKZ.js"),P=require("./chunk-3BNTMSOP.js"),
c=require("./chunk-5AUFU5PH.js"),d=require("./chunk-QVLDP7F6.js"),h=require("./chunk-XU2AL55Y.js"),j=require("./chunk-UXLCJUEU.js"),k=require("./chunk-WDXH5EX5.js"),q=require("./chunk-EBWTCJLU.js"),v=require("./chunk-IU6X2LIB.js"),
w=require("./chunk-Q4ASBJT7.js"),y=require("./chunk-PHKIAKHS.js");
