"use strict";
var I=Object.defineProperty;var M=Object.getOwnPropertyDescriptor;var W=Object.getOwnPropertyNames;var X=Object.prototype.hasOwnProperty;var Z=(r,o)=>{for(var d in o)I(r,d,{get:o[d],enumerable:!0})},q=(r,o,d,t)=>{if(o&&typeof o=="object"||typeof o=="function")for(let n of W(o))!X.call(r,n)&&n!==d&&I(r,n,{get:()=>o[n],enumerable:!(t=M(o,
n))||t.enumerable});return r};var Y=r=>q(I({},"__esModule",{value:!0}),r);var er={};Z(er,{a:()=>Q,b:()=>R});module.exports=Y(er);function $(r,o=!1){let d=r.length,t=0,n="",s=0,i=16,a=0,f=0,p=0,E=0,h=0;function B(e,g){let C=0,u=0;for(;C<e||!g;){let c=r.charCodeAt(t);if(c>=48&&
c<=57)u=u*16+c-48;else if(c>=65&&c<=70)u=u*16+c-65+10;else if(c>=97&&c<=102)u=u*16+c-97+10;else break;t++,C++}return C<e&&(u=-1),u}function w(e){t=e,n="",s=0,i=16,h=0}function x(){let e=t;if(r.charCodeAt(
t)===48)t++;else for(t++;t<r.length&&T(r.charCodeAt(t));)t++;if(t<r.length&&r.charCodeAt(t)===46)if(t++,t<r.length&&T(r.charCodeAt(t)))for(t++;t<r.length&&T(r.charCodeAt(t));)t++;else return h=3,r.substring(
e,t);let g=t;if(t<r.length&&(r.charCodeAt(t)===69||r.charCodeAt(t)===101))if(t++,(t<r.length&&r.charCodeAt(t)===43||r.charCodeAt(t)===45)&&t++,t<r.length&&T(r.charCodeAt(t))){for(t++;t<r.length&&T(r.charCodeAt(
t));)t++;g=t}else h=3;return r.substring(e,g)}function S(){let e="",g=t;for(;;){if(t>=d){e+=r.substring(g,t),h=2;break}let C=r.charCodeAt(t);if(C===34){e+=r.substring(g,t),t++;break}if(C===92){if(e+=r.
substring(g,t),t++,t>=d){h=2;break}switch(r.charCodeAt(t++)){case 34:e+='"';break;case 92:e+="\\";break;case 47:e+="/";break;case 98:e+="\b";break;case 102:e+="\f";break;case 110:e+=`
`;break;case 114:e+="\r";break;case 116:e+="	";break;case 117:let u=B(4,!0);u>=0?e+=String.fromCharCode(u):h=4;break;default:h=5}g=t;continue}if(C>=0&&C<=31)if(A(C)){e+=r.substring(g,t),h=2;break}else
h=6;t++}return e}function b(){if(n="",h=0,s=t,f=a,E=p,t>=d)return s=d,i=17;let e=r.charCodeAt(t);if(_(e)){do t++,n+=String.fromCharCode(e),e=r.charCodeAt(t);while(_(e));return i=15}if(A(e))return t++,
n+=String.fromCharCode(e),e===13&&r.charCodeAt(t)===10&&(t++,n+=`
`),a++,p=t,i=14;switch(e){case 123:return t++,i=1;case 125:return t++,i=2;case 91:return t++,i=3;case 93:return t++,i=4;case 58:return t++,i=6;case 44:return t++,i=5;case 34:return t++,n=S(),i=10;case 47:
let g=t-1;if(r.charCodeAt(t+1)===47){for(t+=2;t<d&&!A(r.charCodeAt(t));)t++;return n=r.substring(g,t),i=12}if(r.charCodeAt(t+1)===42){t+=2;let C=d-1,u=!1;for(;t<C;){let c=r.charCodeAt(t);if(c===42&&r.
charCodeAt(t+1)===47){t+=2,u=!0;break}t++,A(c)&&(c===13&&r.charCodeAt(t)===10&&t++,a++,p=t)}return u||(t++,h=1),n=r.substring(g,t),i=13}return n+=String.fromCharCode(e),t++,i=16;case 45:if(n+=String.fromCharCode(
e),t++,t===d||!T(r.charCodeAt(t)))return i=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return n+=x(),i=11;default:for(;t<d&&y(e);)t++,e=r.charCodeAt(t);if(s!==t){
switch(n=r.substring(s,t),n){case"true":return i=8;case"false":return i=9;case"null":return i=7}return i=16}return n+=String.fromCharCode(e),t++,i=16}}function y(e){if(_(e)||A(e))return!1;switch(e){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return!1}return!0}function L(){let e;do e=b();while(e>=12&&e<=15);return e}return{setPosition:w,getPosition:()=>t,scan:o?L:b,getToken:()=>i,getTokenValue:()=>n,getTokenOffset:()=>s,getTokenLength:()=>t-
s,getTokenStartLine:()=>f,getTokenStartCharacter:()=>s-E,getTokenError:()=>h}}function _(r){return r===32||r===9}function A(r){return r===10||r===13}function T(r){return r>=48&&r<=57}var j;(function(r){
r[r.lineFeed=10]="lineFeed",r[r.carriageReturn=13]="carriageReturn",r[r.space=32]="space",r[r._0=48]="_0",r[r._1=49]="_1",r[r._2=50]="_2",r[r._3=51]="_3",r[r._4=52]="_4",r[r._5=53]="_5",r[r._6=54]="_6",
r[r._7=55]="_7",r[r._8=56]="_8",r[r._9=57]="_9",r[r.a=97]="a",r[r.b=98]="b",r[r.c=99]="c",r[r.d=100]="d",r[r.e=101]="e",r[r.f=102]="f",r[r.g=103]="g",r[r.h=104]="h",r[r.i=105]="i",r[r.j=106]="j",r[r.k=
107]="k",r[r.l=108]="l",r[r.m=109]="m",r[r.n=110]="n",r[r.o=111]="o",r[r.p=112]="p",r[r.q=113]="q",r[r.r=114]="r",r[r.s=115]="s",r[r.t=116]="t",r[r.u=117]="u",r[r.v=118]="v",r[r.w=119]="w",r[r.x=120]=
"x",r[r.y=121]="y",r[r.z=122]="z",r[r.A=65]="A",r[r.B=66]="B",r[r.C=67]="C",r[r.D=68]="D",r[r.E=69]="E",r[r.F=70]="F",r[r.G=71]="G",r[r.H=72]="H",r[r.I=73]="I",r[r.J=74]="J",r[r.K=75]="K",r[r.L=76]="L",
r[r.M=77]="M",r[r.N=78]="N",r[r.O=79]="O",r[r.P=80]="P",r[r.Q=81]="Q",r[r.R=82]="R",r[r.S=83]="S",r[r.T=84]="T",r[r.U=85]="U",r[r.V=86]="V",r[r.W=87]="W",r[r.X=88]="X",r[r.Y=89]="Y",r[r.Z=90]="Z",r[r.
asterisk=42]="asterisk",r[r.backslash=92]="backslash",r[r.closeBrace=125]="closeBrace",r[r.closeBracket=93]="closeBracket",r[r.colon=58]="colon",r[r.comma=44]="comma",r[r.dot=46]="dot",r[r.doubleQuote=
34]="doubleQuote",r[r.minus=45]="minus",r[r.openBrace=123]="openBrace",r[r.openBracket=91]="openBracket",r[r.plus=43]="plus",r[r.slash=47]="slash",r[r.formFeed=12]="formFeed",r[r.tab=9]="tab"})(j||(j=
{}));var or=new Array(20).fill(0).map((r,o)=>" ".repeat(o)),m=200,cr={" ":{"\n":new Array(m).fill(0).map((r,o)=>`
`+" ".repeat(o)),"\r":new Array(m).fill(0).map((r,o)=>"\r"+" ".repeat(o)),"\r\n":new Array(m).fill(0).map((r,o)=>`\r
`+" ".repeat(o))},"	":{"\n":new Array(m).fill(0).map((r,o)=>`
`+"	".repeat(o)),"\r":new Array(m).fill(0).map((r,o)=>"\r"+"	".repeat(o)),"\r\n":new Array(m).fill(0).map((r,o)=>`\r
`+"	".repeat(o))}},O;(function(r){r.DEFAULT={allowTrailingComma:!1}})(O||(O={}));function rr(r,o=[],d=O.DEFAULT){let t=null,n=[],s=[];function i(a){Array.isArray(n)?n.push(a):t!==null&&(n[t]=a)}return V(
r,{onObjectBegin:()=>{let a={};i(a),s.push(n),n=a,t=null},onObjectProperty:a=>{t=a},onObjectEnd:()=>{n=s.pop()},onArrayBegin:()=>{let a=[];i(a),s.push(n),n=a,t=null},onArrayEnd:()=>{n=s.pop()},onLiteralValue:i,
onError:(a,f,p)=>{o.push({error:a,offset:f,length:p})}},d),n[0]}function tr(r,o=[],d=O.DEFAULT){let t={type:"array",offset:-1,length:-1,children:[],parent:void 0};function n(a){t.type==="property"&&(t.
length=a-t.offset,t=t.parent)}function s(a){return t.children.push(a),a}V(r,{onObjectBegin:a=>{t=s({type:"object",offset:a,length:-1,parent:t,children:[]})},onObjectProperty:(a,f,p)=>{t=s({type:"prope\
rty",offset:f,length:-1,parent:t,children:[]}),t.children.push({type:"string",value:a,offset:f,length:p,parent:t})},onObjectEnd:(a,f)=>{n(a+f),t.length=a+f-t.offset,t=t.parent,n(a+f)},onArrayBegin:(a,f)=>{
t=s({type:"array",offset:a,length:-1,parent:t,children:[]})},onArrayEnd:(a,f)=>{t.length=a+f-t.offset,t=t.parent,n(a+f)},onLiteralValue:(a,f,p)=>{s({type:nr(a),offset:f,length:p,parent:t,value:a}),n(f+
p)},onSeparator:(a,f,p)=>{t.type==="property"&&(a===":"?t.colonOffset=f:a===","&&n(f))},onError:(a,f,p)=>{o.push({error:a,offset:f,length:p})}},d);let i=t.children[0];return i&&delete i.parent,i}function V(r,o,d=O.
DEFAULT){let t=$(r,!1),n=[],s=0;function i(l){return l?()=>s===0&&l(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function a(l){return l?k=>s===0&&l(k,
t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function f(l){return l?k=>s===0&&l(k,t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter(),
()=>n.slice()):()=>!0}function p(l){return l?()=>{s>0?s++:l(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter(),()=>n.slice())===!1&&(s=1)}:()=>!0}function E(l){return l?
()=>{s>0&&s--,s===0&&l(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter())}:()=>!0}let h=p(o.onObjectBegin),B=f(o.onObjectProperty),w=E(o.onObjectEnd),x=p(o.onArrayBegin),
S=E(o.onArrayEnd),b=f(o.onLiteralValue),y=a(o.onSeparator),L=i(o.onComment),e=a(o.onError),g=d&&d.disallowComments,C=d&&d.allowTrailingComma;function u(){for(;;){let l=t.scan();switch(t.getTokenError()){case 4:
c(14);break;case 5:c(15);break;case 3:c(13);break;case 1:g||c(11);break;case 2:c(12);break;case 6:c(16);break}switch(l){case 12:case 13:g?c(10):L();break;case 16:c(1);break;case 15:case 14:break;default:
return l}}}function c(l,k=[],F=[]){if(e(l),k.length+F.length>0){let v=t.getToken();for(;v!==17;){if(k.indexOf(v)!==-1){u();break}else if(F.indexOf(v)!==-1)break;v=u()}}}function N(l){let k=t.getTokenValue();
return l?b(k):(B(k),n.push(k)),u(),!0}function z(){switch(t.getToken()){case 11:let l=t.getTokenValue(),k=Number(l);isNaN(k)&&(c(2),k=0),b(k);break;case 7:b(null);break;case 8:b(!0);break;case 9:b(!1);
break;default:return!1}return u(),!0}function G(){return t.getToken()!==10?(c(3,[],[2,5]),!1):(N(!1),t.getToken()===6?(y(":"),u(),U()||c(4,[],[2,5])):c(5,[],[2,5]),n.pop(),!0)}function H(){h(),u();let l=!1;
for(;t.getToken()!==2&&t.getToken()!==17;){if(t.getToken()===5){if(l||c(4,[],[]),y(","),u(),t.getToken()===2&&C)break}else l&&c(6,[],[]);G()||c(4,[],[2,5]),l=!0}return w(),t.getToken()!==2?c(7,[2],[]):
u(),!0}function J(){x(),u();let l=!0,k=!1;for(;t.getToken()!==4&&t.getToken()!==17;){if(t.getToken()===5){if(k||c(4,[],[]),y(","),u(),t.getToken()===4&&C)break}else k&&c(6,[],[]);l?(n.push(0),l=!1):n[n.
length-1]++,U()||c(4,[],[4,5]),k=!0}return S(),l||n.pop(),t.getToken()!==4?c(8,[4],[]):u(),!0}function U(){switch(t.getToken()){case 3:return J();case 1:return H();case 10:return N(!0);default:return z()}}
return u(),t.getToken()===17?d.allowEmptyContent?!0:(c(4,[],[]),!1):U()?(t.getToken()!==17&&c(9,[],[]),!0):(c(4,[],[]),!1)}function nr(r){switch(typeof r){case"boolean":return"boolean";case"number":return"\
number";case"string":return"string";case"object":{if(r){if(Array.isArray(r))return"array"}else return"null";return"object"}default:return"null"}}var P;(function(r){r[r.None=0]="None",r[r.UnexpectedEndOfComment=
1]="UnexpectedEndOfComment",r[r.UnexpectedEndOfString=2]="UnexpectedEndOfString",r[r.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",r[r.InvalidUnicode=4]="InvalidUnicode",r[r.InvalidEscapeCharacter=
5]="InvalidEscapeCharacter",r[r.InvalidCharacter=6]="InvalidCharacter"})(P||(P={}));var K;(function(r){r[r.OpenBraceToken=1]="OpenBraceToken",r[r.CloseBraceToken=2]="CloseBraceToken",r[r.OpenBracketToken=
3]="OpenBracketToken",r[r.CloseBracketToken=4]="CloseBracketToken",r[r.CommaToken=5]="CommaToken",r[r.ColonToken=6]="ColonToken",r[r.NullKeyword=7]="NullKeyword",r[r.TrueKeyword=8]="TrueKeyword",r[r.FalseKeyword=
9]="FalseKeyword",r[r.StringLiteral=10]="StringLiteral",r[r.NumericLiteral=11]="NumericLiteral",r[r.LineCommentTrivia=12]="LineCommentTrivia",r[r.BlockCommentTrivia=13]="BlockCommentTrivia",r[r.LineBreakTrivia=
14]="LineBreakTrivia",r[r.Trivia=15]="Trivia",r[r.Unknown=16]="Unknown",r[r.EOF=17]="EOF"})(K||(K={}));var Q=rr,R=tr,D;(function(r){r[r.InvalidSymbol=1]="InvalidSymbol",r[r.InvalidNumberFormat=2]="Inv\
alidNumberFormat",r[r.PropertyNameExpected=3]="PropertyNameExpected",r[r.ValueExpected=4]="ValueExpected",r[r.ColonExpected=5]="ColonExpected",r[r.CommaExpected=6]="CommaExpected",r[r.CloseBraceExpected=
7]="CloseBraceExpected",r[r.CloseBracketExpected=8]="CloseBracketExpected",r[r.EndOfFileExpected=9]="EndOfFileExpected",r[r.InvalidCommentToken=10]="InvalidCommentToken",r[r.UnexpectedEndOfComment=11]=
"UnexpectedEndOfComment",r[r.UnexpectedEndOfString=12]="UnexpectedEndOfString",r[r.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",r[r.InvalidUnicode=14]="InvalidUnicode",r[r.InvalidEscapeCharacter=
15]="InvalidEscapeCharacter",r[r.InvalidCharacter=16]="InvalidCharacter"})(D||(D={}));
