"use strict";
var I=Object.defineProperty;var X=Object.getOwnPropertyDescriptor;var Y=Object.getOwnPropertyNames;var G=Object.prototype.hasOwnProperty;var Z=(r,o)=>{for(var i in o)I(r,i,{get:o[i],enumerable:!0})},J=(r,o,i,t)=>{if(o&&typeof o=="object"||typeof o=="function")for(let e of Y(o))!G.call(r,e)&&e!==i&&I(r,e,{get:()=>o[e],enumerable:!(t=X(o,
e))||t.enumerable});return r};var $=r=>J(I({},"__esModule",{value:!0}),r);var or={};Z(or,{a:()=>Q,b:()=>R,c:()=>q});module.exports=$(or);function rr(r,o=!1){let i=r.length,t=0,e="",l=0,s=16,a=0,d=0,k=0,y=0,p=0;function B(n,g){let C=0,f=0;for(;C<n||!g;){let c=r.charCodeAt(t);
if(c>=48&&c<=57)f=f*16+c-48;else if(c>=65&&c<=70)f=f*16+c-65+10;else if(c>=97&&c<=102)f=f*16+c-97+10;else break;t++,C++}return C<n&&(f=-1),f}function w(n){t=n,e="",l=0,s=16,p=0}function x(){let n=t;if(r.
charCodeAt(t)===48)t++;else for(t++;t<r.length&&T(r.charCodeAt(t));)t++;if(t<r.length&&r.charCodeAt(t)===46)if(t++,t<r.length&&T(r.charCodeAt(t)))for(t++;t<r.length&&T(r.charCodeAt(t));)t++;else return p=
3,r.substring(n,t);let g=t;if(t<r.length&&(r.charCodeAt(t)===69||r.charCodeAt(t)===101))if(t++,(t<r.length&&r.charCodeAt(t)===43||r.charCodeAt(t)===45)&&t++,t<r.length&&T(r.charCodeAt(t))){for(t++;t<r.
length&&T(r.charCodeAt(t));)t++;g=t}else p=3;return r.substring(n,g)}function S(){let n="",g=t;for(;;){if(t>=i){n+=r.substring(g,t),p=2;break}let C=r.charCodeAt(t);if(C===34){n+=r.substring(g,t),t++;break}
if(C===92){if(n+=r.substring(g,t),t++,t>=i){p=2;break}switch(r.charCodeAt(t++)){case 34:n+='"';break;case 92:n+="\\";break;case 47:n+="/";break;case 98:n+="\b";break;case 102:n+="\f";break;case 110:n+=
`
`;break;case 114:n+="\r";break;case 116:n+="	";break;case 117:let f=B(4,!0);f>=0?n+=String.fromCharCode(f):p=4;break;default:p=5}g=t;continue}if(C>=0&&C<=31)if(E(C)){n+=r.substring(g,t),p=2;break}else
p=6;t++}return n}function b(){if(e="",p=0,l=t,d=a,y=k,t>=i)return l=i,s=17;let n=r.charCodeAt(t);if(_(n)){do t++,e+=String.fromCharCode(n),n=r.charCodeAt(t);while(_(n));return s=15}if(E(n))return t++,
e+=String.fromCharCode(n),n===13&&r.charCodeAt(t)===10&&(t++,e+=`
`),a++,k=t,s=14;switch(n){case 123:return t++,s=1;case 125:return t++,s=2;case 91:return t++,s=3;case 93:return t++,s=4;case 58:return t++,s=6;case 44:return t++,s=5;case 34:return t++,e=S(),s=10;case 47:
let g=t-1;if(r.charCodeAt(t+1)===47){for(t+=2;t<i&&!E(r.charCodeAt(t));)t++;return e=r.substring(g,t),s=12}if(r.charCodeAt(t+1)===42){t+=2;let C=i-1,f=!1;for(;t<C;){let c=r.charCodeAt(t);if(c===42&&r.
charCodeAt(t+1)===47){t+=2,f=!0;break}t++,E(c)&&(c===13&&r.charCodeAt(t)===10&&t++,a++,k=t)}return f||(t++,p=1),e=r.substring(g,t),s=13}return e+=String.fromCharCode(n),t++,s=16;case 45:if(e+=String.fromCharCode(
n),t++,t===i||!T(r.charCodeAt(t)))return s=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return e+=x(),s=11;default:for(;t<i&&A(n);)t++,n=r.charCodeAt(t);if(l!==t){
switch(e=r.substring(l,t),e){case"true":return s=8;case"false":return s=9;case"null":return s=7}return s=16}return e+=String.fromCharCode(n),t++,s=16}}function A(n){if(_(n)||E(n))return!1;switch(n){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return!1}return!0}function L(){let n;do n=b();while(n>=12&&n<=15);return n}return{setPosition:w,getPosition:()=>t,scan:o?L:b,getToken:()=>s,getTokenValue:()=>e,getTokenOffset:()=>l,getTokenLength:()=>t-
l,getTokenStartLine:()=>d,getTokenStartCharacter:()=>l-y,getTokenError:()=>p}}function _(r){return r===32||r===9}function E(r){return r===10||r===13}function T(r){return r>=48&&r<=57}var j;(function(r){
r[r.lineFeed=10]="lineFeed",r[r.carriageReturn=13]="carriageReturn",r[r.space=32]="space",r[r._0=48]="_0",r[r._1=49]="_1",r[r._2=50]="_2",r[r._3=51]="_3",r[r._4=52]="_4",r[r._5=53]="_5",r[r._6=54]="_6",
r[r._7=55]="_7",r[r._8=56]="_8",r[r._9=57]="_9",r[r.a=97]="a",r[r.b=98]="b",r[r.c=99]="c",r[r.d=100]="d",r[r.e=101]="e",r[r.f=102]="f",r[r.g=103]="g",r[r.h=104]="h",r[r.i=105]="i",r[r.j=106]="j",r[r.k=
107]="k",r[r.l=108]="l",r[r.m=109]="m",r[r.n=110]="n",r[r.o=111]="o",r[r.p=112]="p",r[r.q=113]="q",r[r.r=114]="r",r[r.s=115]="s",r[r.t=116]="t",r[r.u=117]="u",r[r.v=118]="v",r[r.w=119]="w",r[r.x=120]=
"x",r[r.y=121]="y",r[r.z=122]="z",r[r.A=65]="A",r[r.B=66]="B",r[r.C=67]="C",r[r.D=68]="D",r[r.E=69]="E",r[r.F=70]="F",r[r.G=71]="G",r[r.H=72]="H",r[r.I=73]="I",r[r.J=74]="J",r[r.K=75]="K",r[r.L=76]="L",
r[r.M=77]="M",r[r.N=78]="N",r[r.O=79]="O",r[r.P=80]="P",r[r.Q=81]="Q",r[r.R=82]="R",r[r.S=83]="S",r[r.T=84]="T",r[r.U=85]="U",r[r.V=86]="V",r[r.W=87]="W",r[r.X=88]="X",r[r.Y=89]="Y",r[r.Z=90]="Z",r[r.
asterisk=42]="asterisk",r[r.backslash=92]="backslash",r[r.closeBrace=125]="closeBrace",r[r.closeBracket=93]="closeBracket",r[r.colon=58]="colon",r[r.comma=44]="comma",r[r.dot=46]="dot",r[r.doubleQuote=
34]="doubleQuote",r[r.minus=45]="minus",r[r.openBrace=123]="openBrace",r[r.openBracket=91]="openBracket",r[r.plus=43]="plus",r[r.slash=47]="slash",r[r.formFeed=12]="formFeed",r[r.tab=9]="tab"})(j||(j=
{}));var ir=new Array(20).fill(0).map((r,o)=>" ".repeat(o)),m=200,lr={" ":{"\n":new Array(m).fill(0).map((r,o)=>`
`+" ".repeat(o)),"\r":new Array(m).fill(0).map((r,o)=>"\r"+" ".repeat(o)),"\r\n":new Array(m).fill(0).map((r,o)=>`\r
`+" ".repeat(o))},"	":{"\n":new Array(m).fill(0).map((r,o)=>`
`+"	".repeat(o)),"\r":new Array(m).fill(0).map((r,o)=>"\r"+"	".repeat(o)),"\r\n":new Array(m).fill(0).map((r,o)=>`\r
`+"	".repeat(o))}},O;(function(r){r.DEFAULT={allowTrailingComma:!1}})(O||(O={}));function tr(r,o=[],i=O.DEFAULT){let t=null,e=[],l=[];function s(a){Array.isArray(e)?e.push(a):t!==null&&(e[t]=a)}return V(
r,{onObjectBegin:()=>{let a={};s(a),l.push(e),e=a,t=null},onObjectProperty:a=>{t=a},onObjectEnd:()=>{e=l.pop()},onArrayBegin:()=>{let a=[];s(a),l.push(e),e=a,t=null},onArrayEnd:()=>{e=l.pop()},onLiteralValue:s,
onError:(a,d,k)=>{o.push({error:a,offset:d,length:k})}},i),e[0]}function er(r,o=[],i=O.DEFAULT){let t={type:"array",offset:-1,length:-1,children:[],parent:void 0};function e(a){t.type==="property"&&(t.
length=a-t.offset,t=t.parent)}function l(a){return t.children.push(a),a}V(r,{onObjectBegin:a=>{t=l({type:"object",offset:a,length:-1,parent:t,children:[]})},onObjectProperty:(a,d,k)=>{t=l({type:"prope\
rty",offset:d,length:-1,parent:t,children:[]}),t.children.push({type:"string",value:a,offset:d,length:k,parent:t})},onObjectEnd:(a,d)=>{e(a+d),t.length=a+d-t.offset,t=t.parent,e(a+d)},onArrayBegin:(a,d)=>{
t=l({type:"array",offset:a,length:-1,parent:t,children:[]})},onArrayEnd:(a,d)=>{t.length=a+d-t.offset,t=t.parent,e(a+d)},onLiteralValue:(a,d,k)=>{l({type:ar(a),offset:d,length:k,parent:t,value:a}),e(d+
k)},onSeparator:(a,d,k)=>{t.type==="property"&&(a===":"?t.colonOffset=d:a===","&&e(d))},onError:(a,d,k)=>{o.push({error:a,offset:d,length:k})}},i);let s=t.children[0];return s&&delete s.parent,s}function nr(r,o){
if(!r)return;let i=r;for(let t of o)if(typeof t=="string"){if(i.type!=="object"||!Array.isArray(i.children))return;let e=!1;for(let l of i.children)if(Array.isArray(l.children)&&l.children[0].value===
t&&l.children.length===2){i=l.children[1],e=!0;break}if(!e)return}else{let e=t;if(i.type!=="array"||e<0||!Array.isArray(i.children)||e>=i.children.length)return;i=i.children[e]}return i}function V(r,o,i=O.
DEFAULT){let t=rr(r,!1),e=[],l=0;function s(u){return u?()=>l===0&&u(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function a(u){return u?h=>l===0&&u(h,
t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter()):()=>!0}function d(u){return u?h=>l===0&&u(h,t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter(),
()=>e.slice()):()=>!0}function k(u){return u?()=>{l>0?l++:u(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter(),()=>e.slice())===!1&&(l=1)}:()=>!0}function y(u){return u?
()=>{l>0&&l--,l===0&&u(t.getTokenOffset(),t.getTokenLength(),t.getTokenStartLine(),t.getTokenStartCharacter())}:()=>!0}let p=k(o.onObjectBegin),B=d(o.onObjectProperty),w=y(o.onObjectEnd),x=k(o.onArrayBegin),
S=y(o.onArrayEnd),b=d(o.onLiteralValue),A=a(o.onSeparator),L=s(o.onComment),n=a(o.onError),g=i&&i.disallowComments,C=i&&i.allowTrailingComma;function f(){for(;;){let u=t.scan();switch(t.getTokenError()){case 4:
c(14);break;case 5:c(15);break;case 3:c(13);break;case 1:g||c(11);break;case 2:c(12);break;case 6:c(16);break}switch(u){case 12:case 13:g?c(10):L();break;case 16:c(1);break;case 15:case 14:break;default:
return u}}}function c(u,h=[],F=[]){if(n(u),h.length+F.length>0){let v=t.getToken();for(;v!==17;){if(h.indexOf(v)!==-1){f();break}else if(F.indexOf(v)!==-1)break;v=f()}}}function N(u){let h=t.getTokenValue();
return u?b(h):(B(h),e.push(h)),f(),!0}function z(){switch(t.getToken()){case 11:let u=t.getTokenValue(),h=Number(u);isNaN(h)&&(c(2),h=0),b(h);break;case 7:b(null);break;case 8:b(!0);break;case 9:b(!1);
break;default:return!1}return f(),!0}function H(){return t.getToken()!==10?(c(3,[],[2,5]),!1):(N(!1),t.getToken()===6?(A(":"),f(),U()||c(4,[],[2,5])):c(5,[],[2,5]),e.pop(),!0)}function M(){p(),f();let u=!1;
for(;t.getToken()!==2&&t.getToken()!==17;){if(t.getToken()===5){if(u||c(4,[],[]),A(","),f(),t.getToken()===2&&C)break}else u&&c(6,[],[]);H()||c(4,[],[2,5]),u=!0}return w(),t.getToken()!==2?c(7,[2],[]):
f(),!0}function W(){x(),f();let u=!0,h=!1;for(;t.getToken()!==4&&t.getToken()!==17;){if(t.getToken()===5){if(h||c(4,[],[]),A(","),f(),t.getToken()===4&&C)break}else h&&c(6,[],[]);u?(e.push(0),u=!1):e[e.
length-1]++,U()||c(4,[],[4,5]),h=!0}return S(),u||e.pop(),t.getToken()!==4?c(8,[4],[]):f(),!0}function U(){switch(t.getToken()){case 3:return W();case 1:return M();case 10:return N(!0);default:return z()}}
return f(),t.getToken()===17?i.allowEmptyContent?!0:(c(4,[],[]),!1):U()?(t.getToken()!==17&&c(9,[],[]),!0):(c(4,[],[]),!1)}function ar(r){switch(typeof r){case"boolean":return"boolean";case"number":return"\
number";case"string":return"string";case"object":{if(r){if(Array.isArray(r))return"array"}else return"null";return"object"}default:return"null"}}var P;(function(r){r[r.None=0]="None",r[r.UnexpectedEndOfComment=
1]="UnexpectedEndOfComment",r[r.UnexpectedEndOfString=2]="UnexpectedEndOfString",r[r.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",r[r.InvalidUnicode=4]="InvalidUnicode",r[r.InvalidEscapeCharacter=
5]="InvalidEscapeCharacter",r[r.InvalidCharacter=6]="InvalidCharacter"})(P||(P={}));var K;(function(r){r[r.OpenBraceToken=1]="OpenBraceToken",r[r.CloseBraceToken=2]="CloseBraceToken",r[r.OpenBracketToken=
3]="OpenBracketToken",r[r.CloseBracketToken=4]="CloseBracketToken",r[r.CommaToken=5]="CommaToken",r[r.ColonToken=6]="ColonToken",r[r.NullKeyword=7]="NullKeyword",r[r.TrueKeyword=8]="TrueKeyword",r[r.FalseKeyword=
9]="FalseKeyword",r[r.StringLiteral=10]="StringLiteral",r[r.NumericLiteral=11]="NumericLiteral",r[r.LineCommentTrivia=12]="LineCommentTrivia",r[r.BlockCommentTrivia=13]="BlockCommentTrivia",r[r.LineBreakTrivia=
14]="LineBreakTrivia",r[r.Trivia=15]="Trivia",r[r.Unknown=16]="Unknown",r[r.EOF=17]="EOF"})(K||(K={}));var Q=tr,R=er,q=nr,D;(function(r){r[r.InvalidSymbol=1]="InvalidSymbol",r[r.InvalidNumberFormat=2]=
"InvalidNumberFormat",r[r.PropertyNameExpected=3]="PropertyNameExpected",r[r.ValueExpected=4]="ValueExpected",r[r.ColonExpected=5]="ColonExpected",r[r.CommaExpected=6]="CommaExpected",r[r.CloseBraceExpected=
7]="CloseBraceExpected",r[r.CloseBracketExpected=8]="CloseBracketExpected",r[r.EndOfFileExpected=9]="EndOfFileExpected",r[r.InvalidCommentToken=10]="InvalidCommentToken",r[r.UnexpectedEndOfComment=11]=
"UnexpectedEndOfComment",r[r.UnexpectedEndOfString=12]="UnexpectedEndOfString",r[r.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",r[r.InvalidUnicode=14]="InvalidUnicode",r[r.InvalidEscapeCharacter=
15]="InvalidEscapeCharacter",r[r.InvalidCharacter=16]="InvalidCharacter"})(D||(D={}));
