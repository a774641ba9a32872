"use strict";
var $n=Object.defineProperty;var ba=Object.getOwnPropertyDescriptor;var va=Object.getOwnPropertyNames;var ya=Object.prototype.hasOwnProperty;var wa=(e,t)=>{for(var n in t)$n(e,n,{get:t[n],enumerable:!0})},ka=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of va(t))!ya.call(e,r)&&r!==n&&$n(e,r,{get:()=>t[r],enumerable:!(s=
ba(t,r))||s.enumerable});return e};var $a=e=>ka($n({},"__esModule",{value:!0}),e);var By={};wa(By,{a:()=>fa});module.exports=$a(By);var be=require("./chunk-NNQ7ZPX6.js"),p=require("./chunk-ZQMI6ROY.js"),q=require("./chunk-JPZ6MTHU.js"),dt=require("./chunk-DZLUVGGR.js"),Pe=require("./chunk-MHL4VLOB.js"),
P=require("./chunk-3BNTMSOP.js"),k=require("./chunk-XU2AL55Y.js"),ve=require("./chunk-DIY2K4G4.js"),b=require("./chunk-VLBP6QGH.js"),Ke=require("./chunk-VCY22XEG.js"),vn=require("./chunk-UXLCJUEU.js"),
w=require("./chunk-WDXH5EX5.js"),f=require("./chunk-EBWTCJLU.js"),Ot=require("./chunk-IU6X2LIB.js"),a=require("./chunk-Q4ASBJT7.js"),ua=require("node:path"),ca=require("node:path"),da=require("node:path"),
yn=require("node:path"),ha=require("node:path"),Et=require("node:path"),Ks=require("node:path"),wn=require("node:path"),re=require("node:path"),kn=require("node:path"),pa=require("node:path"),ma=require("node:path"),
Je=require("node:path"),Rt=require("node:path"),xa=/The Pulumi CLI encountered a fatal error|^Panic: {2,20}\S/m,Us=/(?<![\w/.-])panic: |^Panic: {1,20}|^(?=fatal: An? (?:assertion|precondition|failure) has )|\bfatal error: (?=concurrent map|stack overflow|all goroutines|sync: )/m,
Ms=/Bridged provider panic \([^)]{1,2000}\):? ?/,Ta=/\[signal (?:SIG[A-Z]{3,4}|0x[\da-f]{1,16})[: ]|goroutine \d{1,12} \[running\]:/,Pa=[["provider",/\/pulumi-[\w-]{1,60}\/(?:provider|pkg\/provider)\b|\/terraform-(?:provider|plugin)-|\/pulumi-terraform(?:-bridge)?\/|\/pulumi-go-provider|\._ResourceProvider_| in RPC\[tf\.Provider\[/],
["cli",/\/pulumi-yaml(?:@[^/\s]{1,60})?\/pkg\/|\._LanguageRuntime_|\/cmd\/pulumi(?:-language-\w{1,20})?\//],["cli",/\/pulumi\/pkg(?:\/v\d)?\/(?:engine|backend|resource\/(?:deploy|stack))[./]/],["progr\
am",/\/sdk(?:\/v\d[^/\s]{0,60})?\/go\/pulumi[./]|\/pulumi\/pulumi-[\w-]{1,60}\/sdk\/|^[ \t]{0,40}main\.\w/m],["cli",/\/pulumi\/pulumi\/(?:pkg|vendor)\/|\/go\/common\/(?:resource\/plugin|workspace)\./]],
ja=/^[ \t]{0,40}(?:[\w.-]{1,80}\/){0,12}([\w-]{1,60}\.(?:\(\*?\w{1,80}\)\.)?[\w.]{1,120})\(/gm,Sa=/^(?:runtime|debug|contract)\.|^main\.panicHandler/;function _t(e){if(Ms.test(e))return{origin:"provid\
er",reason:(0,p.h)(e,Ms)};let t=xa.test(e);return!t&&!Us.test(e)&&!Ta.test(e)?void 0:{origin:t?"cli":Pa.find(([,n])=>n.test(e))?.[0]??"unknown",reason:(0,p.h)(e,Us),function:Aa(e)}}function zs({function:e,
reason:t}){return`It panicked${e?` in ${(0,a.b)(e)}`:""}${t?` with ${(0,a.b)(t)}`:""}.`}function Aa(e){for(let[,t=""]of e.matchAll(ja))if(!Sa.test(t))return t}function g(e,...t){for(let n of t){let s=n.
exec(e);if(s)return s.groups??{}}}function I(...e){return new RegExp(e.map(({source:t})=>t).join("|"),"m")}function T(e,...t){for(let n of t){let s=n.exec(e)?.[1];if(s)return s}}function J(e){let t=new WeakMap;
return n=>{let s=t.get(n)??{value:e(n)};return t.set(n,s),s.value}}var xn=J(e=>e.messages.some(({severity:t})=>t==="error"));function qs({resource:e}){return`${e?.type}::${e?.name}`}var Ia=J(e=>(0,p.d)(
e.messages,qs));function Gs(e,t){return Ia(t).get(qs(e))??[e]}var ht=/Detected that ([^\n]{1,250}?) exited prematurely/,Fs=/error reading from server: (?:EOF|unexpected EOF|connection reset|read (?:tcp|unix) )|transport is closing|transport: Error while dialing:? dial tcp 127\.0\.0\.1:|could not read plugin \[/,
Ca=/This is \*always\* a bug in the provider|To assist with debugging we have dumped/,Ea=I(Fs,ht,Ca),Ra=J(({messages:e})=>e.filter(({text:t})=>Ea.test(t)));function je({run:e}){return Ra(e)}var Hs=new WeakMap;
function Ye(e,t){let n=(0,f.c)(e.files);if(!n||!t)return;let s=Hs.get(n)??new Map;return Hs.set(n,s),s.has(t)||s.set(t,Oa(t,n.read(t))),s.get(t)}function Oa(e,t){let n=t?(0,vn.j)(t):void 0,s=n?.ok?n.value[0]:
void 0;if(!s)return;let r=(...i)=>{let o=s.lineOf(i);return o===void 0?void 0:{path:e,line:o}};return{path:e,value:s.value,locate:r}}var _a=/\bpreview-doctor(?:@\S{1,40})? (?:preview|fix)\b/,Da=/\bpulumi (?:[^\n;&|]{1,200} )?(?:preview|up|refresh|destroy|import)\b/,
Na=["actions","attestations","checks","contents","deployments","discussions","issues","packages","pages","pull-requests","security-events","statuses"],La={contents:"read",packages:"read","pull-request\
s":"write"};function Se(e){let{workflow:t,id:n=""}=(0,f.c)(e.job)??{},s=Ye(e,t),r=(0,w.b)(s?.value,"jobs",n);if(!s||!(0,w.a)(s.value)||!(0,w.a)(r)||!Array.isArray(r.steps))return;let i=(l,u)=>{let c=s.
locate(...l)??{path:s.path,line:1};return{path:l,value:u,location:c,locate:(...d)=>s.locate(...l,...d)??c}},o=r.steps.flatMap((l,u)=>(0,w.a)(l)?[i(["jobs",n,"steps",u],l)]:[]);return{...i(["jobs",n],r),
steps:o,workflow:s.value}}function Y(e){let t=Se(e)?.steps??[],n=t.filter(Js),s=t.some(o=>Bs(o)&&ye(o,"command")==="explain"),r=n.length>0&&!s?n:[...n,...t.filter(za)],i=r.length>1?r.filter(o=>qa(o,e)):
r;return i.length===1?i[0]:void 0}function ye(e,t){let n=(0,w.b)(e?.value,"with",t);return n==null||typeof n=="object"?void 0:String(n)}function Ze(e){return typeof e=="string"&&e.includes("${{")}function Tn(e,t,n){
return Dt(e)===""?void 0:Pn(e,"with",t,n)}function Ws(e,t,n){return Pn(e,"env",t,n)}function Ka(e,t){return{kind:"insert-yaml-item",file:e.location.path,path:e.path,value:t}}function Vs(e){return e.value.
permissions??e.workflow.permissions??void 0}function Ua(e,t){let n=Vs(e);if(n==="write-all"||(0,w.c)(n,t)==="write")return;if((0,w.a)(e.value.permissions))return Pn(e,"permissions",t,"write");let s=[...e.
path,"permissions"];return{kind:"set-yaml",file:e.location.path,path:s,value:{...Ma(n),[t]:"write"}}}function Ma(e){return(0,w.a)(e)?e:e==="read-all"?Object.fromEntries(Na.map(t=>[t,"read"])):La}function Pn(e,t,n,s){
let r=e.value[t];if(Ze(r)||Ze((0,w.b)(r,n)))return;let i=e.location.path;return(0,w.a)(r)?{kind:"set-yaml",file:i,path:[...e.path,t,n],value:s}:{kind:"set-yaml",file:i,path:[...e.path,t],value:{[n]:s}}}
function Dt(e){return((0,w.c)(e.value,"uses")??"").toLowerCase().split("@")[0]??""}function Bs(e){let t=Dt(e),n=["stack-name","work-dir","log-file"].some(s=>ye(e,s)!==void 0);return t.includes("previe\
w-doctor")||t.startsWith(".")&&n}function Js(e){let t=ye(e,"command")??"preview";return Bs(e)?t==="preview"||Ze(t):_a.test((0,w.c)(e.value,"run")??"")}function za(e){return Dt(e)==="pulumi/actions"?ye(
e,"command")!==void 0:!Js(e)&&Da.test((0,w.c)(e.value,"run")??"")}function qa(e,{directory:t,run:n}){let s=Dt(e)===""?(0,w.c)(e.value,"working-directory"):ye(e,"work-dir")??".",r=ye(e,"stack-name");return s&&
!Ze(s)&&ua.posix.relative(s,t)!==""?!1:!r||!n.stack||Ze(r)||(0,q.c)(r)===(0,q.c)(n.stack)}var Ga={id:"ci/cli-crash",summary:"The Pulumi CLI itself panicked",doc:"The CLI, or a language host that ships\
 with it, hit a bug of its own. Another release is the quickest way out. An unusual input\nsometimes sets it off, such as an empty id in a `get`, or a run with `--target`.\n\nA snapshot integrity error a\
lso prints a Go trace, and is `stack/state-corrupt`. A provider's panic is `provider/crash`.",links:["https://github.com/pulumi/pulumi/issues/11140"],general:!0,explain({text:e},t){let n=_t(e);if(!n||
!Fa(n,t))return;let s=T(e,/Pulumi Version: {1,20}v?(\d[\w.+-]{1,40})/)??t.run.cliVersion??(0,f.c)(t.versions.cli);return{headline:`The Pulumi CLI${s?` ${s}`:""} crashed`,cause:`${zs(n)} That is a bug \
in Pulumi, even when an input sets it off.`,steps:[{text:"Set `pulumi-version` to the latest release, or to the last one that worked."},{text:"If it crashes there too, look for an empty id or an unset\
 value in what changed, run without `target`, and report the trace to pulumi/pulumi."}],subjects:[],at:Y(t)?.locate("with","pulumi-version"),explains:je(t)}}};function Fa({origin:e,reason:t},n){return e!==
"unknown"?e==="cli":t?.startsWith("fatal: ")===!0&&je(n).length===0}var Ys=/PULUMI_ACCESS_TOKEN must be set for login|this command requires logging in/,Zs=/passphrase must be set with|unable to find either `?PULUMI_CONFIG_PASSPHRASE/,
Qs=/incorrect passphrase/,Xs=I(/Unable to get ACTIONS_ID_TOKEN_REQUEST_(?:URL|TOKEN) env variable/,/did not inject \$ACTIONS_ID_TOKEN_REQUEST_TOKEN/,/OIDC authentication was requested via|no token and\/or request URL were configured/,
/Did you mean to set the `id-token` permission/,/give write permissions to id-token/),Ha={name:"AWS",variables:["AWS_ACCESS_KEY_ID","AWS_SECRET_ACCESS_KEY","AWS_WEB_IDENTITY_TOKEN_FILE"],login:{text:"\
Log in before the Pulumi step, in a job with `id-token: write`:",code:`- uses: aws-actions/configure-aws-credentials@v4
  with:
    role-to-assume: \${{ vars.AWS_ROLE_ARN }}
    aws-region: \${{ vars.AWS_REGION }}`,language:"yaml"},whoAmI:"aws sts get-caller-identity",faults:{expired:I(/\bExpiredToken(?:Exception)?\b|\bRequestExpired\b|security token included in the request is expired/,
/SSO session (?:has expired|associated with this profile has expired)|SSOProviderInvalidToken/,/Failed to refresh cached SSO credentials|refresh cached SSO token failed/),rejected:I(/\b(?:InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|UnrecognizedClientException)\b/,
/\b(?:InvalidIdentityToken|InvalidSignatureException|AuthFailure):|security token included in the request is invalid/,/Invalid credentials configured|Not authorized to perform sts:AssumeRoleWithWebIdentity/,
/[Cc]annot assume IAM Role|IAM Role \([^)\n]{1,300}\) cannot be assumed/),missing:I(/[Nn]o valid credential sources|\bNoCredentialProviders\b|no EC2 IMDS role found|Unable to locate credentials/,/unable to (?:validate|discover) AWS (?:credentials|AccessKeyID)|failed to (?:refresh cached|retrieve) credentials/,
/failed to get shared config profile|\bSharedConfigErr\b|Could not load credentials from any providers/,/Missing credentials in config|static credentials are empty|is configured to use SSO but is missing required/)}},
Wa={name:"Google Cloud",variables:["GOOGLE_CREDENTIALS","GOOGLE_APPLICATION_CREDENTIALS","GOOGLE_OAUTH_ACCESS_TOKEN"],login:{text:"Log in before the Pulumi step, in a job with `id-token: write`:",code:`\
- uses: google-github-actions/auth@v2
  with:
    workload_identity_provider: \${{ vars.GOOGLE_IDENTITY_PROVIDER }}
    service_account: \${{ vars.GOOGLE_SERVICE_ACCOUNT }}`,language:"yaml"},whoAmI:"gcloud auth list",faults:{expired:/reauth related error|\b(?:invalid_rapt|rapt_required|ACCESS_TOKEN_EXPIRED)\b|Token has been expired or revoked/,
rejected:I(/oauth2: (?:cannot fetch token|\\?"(?:invalid_grant|invalid_client|unauthorized_client))|oauth2\/google: (?:status code 40|unable to generate)/,/reauth related error|Token has been expired or revoked|Invalid JWT Signature/,
/googleapi: Error 401|Request had invalid authentication credentials/,/unable to parse credentials|google: error getting credentials using|JSON credentials (?:in [^\n]{1,200} )?are not valid/),missing:I(
/could not find default credentials|failed to load application credentials|Attempted to load application default credentials/,/Could not automatically determine credentials|Could not load the default credentials/)}},
Va={name:"Azure",variables:["ARM_CLIENT_SECRET","ARM_CLIENT_CERTIFICATE_PATH","ARM_OIDC_TOKEN","AZURE_CLIENT_SECRET","AZURE_STORAGE_KEY"],login:{text:"Give the Pulumi step the service principal's iden\
tity, in a job with `id-token: write`:",code:`env:
  ARM_USE_OIDC: "true"
  ARM_CLIENT_ID: \${{ vars.AZURE_CLIENT_ID }}
  ARM_TENANT_ID: \${{ vars.AZURE_TENANT_ID }}
  ARM_SUBSCRIPTION_ID: \${{ vars.AZURE_SUBSCRIPTION_ID }}`,language:"yaml"},whoAmI:"az account show",faults:{expired:/\bAADSTS(?:70008|700082|70043|50173|50078|700024|7000222)\b|\bExpiredAuthenticationToken\b/,
rejected:I(/\bAADSTS\d{5,7}\b|\bInvalidAuthentication(?:Token(?:Tenant)?|Info)\b|ERROR CODE: AuthenticationFailed/,/Credential(?::)? authentication failed|Failed to refresh the Token for request|adal: Refresh request failed/,
/\b(?:githubAssertion|clientCredentialsToken): received HTTP status 4\d\d/),missing:I(/Azure CLI is only supported as a User|obtain (?:subscription|tenant)\([^)\n]{0,100}\) from Azure CLI|building auth config: /,
/[Pp]lease (?:run|re-authenticate using) \\?['`"]az login|[Bb]uilding AzureRM Client: |could not configure AzureCli Authorizer/,/DefaultAzureCredential(?:: failed to acquire| failed to retrieve)|AzureCLICredential: |unable to build authorizer/,
/(?:json result from|waiting for) the Azure CLI|must be configured when authenticating as a Service Principal/)}};function Qe(e){for(let t of["expired","rejected","missing"]){let n=[Ha,Wa,Va].find(({faults:s})=>s[t].
test(e));if(n)return{cloud:n,fault:t,pattern:n.faults[t]}}}function ee(e,t,n){return e?[{title:t,intents:[e],safety:n}]:[]}var Ba={id:"ci/oidc-permission",summary:"The job may not request an OIDC toke\
n",doc:"A login without a stored secret needs the job's OIDC token, and GitHub issues one only to a job with `id-token: write`. A job's\n`permissions` block replaces the workflow's, and any scope that \
it leaves out is lost, so the patch copies those in. A reusable\nworkflow gets no more than its caller grants.\n\nA fork's pull request never gets the token: see `ci/secrets-withheld`.",patch:"Adds `i\
d-token: write` to the job's `permissions`",links:["https://github.com/pulumi/auth-actions/issues/47"],yieldsTo:["ci/secrets-withheld"],explain({text:e},t){if(!Xs.test(e))return;let n=Se(t),s=n&&Ua(n,
"id-token"),r=String(n?.path.at(-1)??""),i={headline:`${n?`Job ${(0,a.b)(r)}`:"The job"} has no OIDC token to log in with`,subjects:["id-token"],at:n?.locate("permissions")};if(n&&!s)return{...i,cause:"\
The job has `id-token: write`, but the variables that request the token did not reach the login.",steps:[{text:"Pass `ACTIONS_ID_TOKEN_REQUEST_URL` and `ACTIONS_ID_TOKEN_REQUEST_TOKEN` into any contai\
ner or wrapper that runs it. If another workflow calls this one, grant the permission there too."}]};let o=`Grant \`id-token: write\` to the job${n&&Vs(n)===void 0?". It had the repository's default p\
ermissions: add any other scope that it uses":""}.`;return{...i,cause:"The login exchanges GitHub's OIDC token for credentials, and GitHub issues that token only to a job with `id-token: write`.",steps:[
{text:"Add it to the job's `permissions`, and keep the scopes that the job uses: those left out are lost. A reusable workflow's caller must grant it too.",code:`permissions:
  contents: read
  pull-requests: write
  id-token: write`,language:"yaml"}],remedies:ee(s,o,"review")}}},Ja=["pull_request_target","workflow_run","issue_comment"],Ya=/no configuration has been provided|unable to load Kubernetes client configuration/,
Za=/secrets(?:\.(?!GITHUB_TOKEN\b)|\[)|"id-token":"write"|"write-all"/,Qa={id:"ci/secrets-withheld",summary:"A credential is missing because GitHub gives forks and Dependabot no secrets",doc:`On a for\
k's pull request every \`secrets.*\` is empty and there is no OIDC token. Dependabot's runs see only the separate
Dependabot secrets. Pulumi then reports a missing token, passphrase, cloud login or kubeconfig, though the workflow is right.

A preview runs the pull request's code with whatever credentials it has. So read a fork's change before you run it from a branch
of your own, never run it under a privileged trigger, and give Dependabot credentials that can only read.`,links:["https://github.com/pulumi/registry/pull/10103"],explain({text:e},t){let n=(0,f.c)(t.job);
if(!n||!(n.fork||n.dependabot)||Ja.includes(n.event))return;let s=el(e,n,t);if(!s||!tl(s,t))return;let r=(0,f.c)(t.variables),i=s.variables.filter(l=>r?.[l]===""),o=i.length>0?`${(0,a.e)(i.map(a.b))} \
reached Pulumi empty`:`Pulumi has no ${s.name}`;return{headline:`GitHub withheld the ${s.name}, because ${n.fork?"this pull request is from a fork":"Dependabot started this run"}`,cause:n.fork?`A fork\
's run gets no secrets and no OIDC token, so ${o}. The change itself has not been previewed.`:`Dependabot's runs see only the separate Dependabot secrets, so ${o}. Running the job again changes nothin\
g.`,steps:n.fork?Xa:nl(i,t),subjects:i.length>0?i:s.variables.slice(0,1),at:Y(t)?.locate("env",i[0]??"")}}},Xa=[{text:"A maintainer can read the whole change, dependencies included, and then push that\
 commit to a branch of this repository. A pull request from there gets the secrets."},{text:"Do not hand the secrets to forks: a preview runs the pull request's code, which could send them anywhere."}];
function el(e,{fork:t},n){if(Ys.test(e))return{name:"Pulumi access token",variables:["PULUMI_ACCESS_TOKEN"]};if(Zs.test(e)&&!Se(n)||Qs.test(e))return{name:"passphrase",variables:["PULUMI_CONFIG_PASSPH\
RASE"]};if(Xs.test(e))return t?{name:"OIDC token",variables:["ACTIONS_ID_TOKEN_REQUEST_TOKEN"]}:void 0;if(Ya.test(e))return{name:"kubeconfig",variables:[]};let s=Qe(e);return s?.fault==="missing"?{name:`${s.
cloud.name} credentials`,variables:s.cloud.variables}:void 0}function tl({variables:e},t){let n=e.map(r=>(0,f.c)(t.variables)?.[r]);if(n.includes(""))return!0;if(n.some(Boolean))return!1;let s=Se(t);return!s||
Za.test(JSON.stringify([s.value,s.workflow.env,s.workflow.permissions]))}function nl(e,t){let n=Se(t),s=[Y(t)?.value,n?.value,n?.workflow],r=i=>T(s.map(o=>(0,w.c)(o,"env",i)).find(Boolean)??"",/secrets\.(\w{1,200})/)??
i;return[{text:"Store a Dependabot secret under the name that the workflow reads. Use a credential that can only read, since the preview runs the new dependency's code.",code:e.map(i=>(0,P.a)("gh","se\
cret","set",r(i),"--app","dependabot")).join(`
`)||void 0},{text:"Or read the update, and push a commit to its branch yourself: that run gets the usual secrets."}]}function ce(e,t){return t?[e,t]:[]}function U({run:e},...t){return(0,P.a)("pulumi",
...t,...ce("--stack",e.stack))}var sl=50,er=new WeakMap;function O(e){return(0,f.c)(e.run.plan)?.steps??[]}function Ue({run:e}){let t=(0,f.c)(e.plan);if(!t||e.command==="destroy"||e.command==="refresh")
return[];let n=e.outcome==="timed-out"||e.outcome==="cancelled"||!!e.exitCode,s=t.detail==="names"&&!n&&!xn(e);return t.complete||s?t.steps:[]}function jn(e,t){return t===void 0?void 0:tr(O(e)).get(t)}
function Xe(e,t,n){let s=tr(O(e));return jn(e,t.urn)??s.get(`${n} ${te(t)}`)??s.get(te(t))}function tr(e){let t=er.get(e);if(!t){t=new Map;for(let n of e)for(let s of[n.old?.urn,n.urn,te(n),`${n.op} ${te(
n)}`])s&&t.set(s,n);er.set(e,t)}return t}function Nt(e){let[t,n="",s]=e.split(":");return t==="kubernetes"||s===void 0?e:`${t}:${n.split("/")[0]}:${s}`}function te({type:e,name:t}){return`${Nt(e)} ${t}`}
function V(e,t){let n=jn(e,(t.new??t.old)?.parent)??(t.parent&&Xe(e,t.parent,t.op));return n?.type===b.a||n===t?void 0:n}function Me(e,t){let n=[];for(let s=V(e,t);s&&n.length<sl;s=V(e,s))n.push(s);return n}
function L(e,t){let n=Me(e,t).map(({type:s,name:r})=>({type:s,name:r}));return n.length>0?{type:t.type,name:t.name,parents:n}:(0,p.e)(t)}function pt(e){return e.replaceKeys.length>0?e.replaceKeys:e.diffs}
function Lt(e){let t=[...new Set(e.flatMap(pt))];return t.length>0?` because ${(0,a.e)(t.map(a.b),4)} changed`:""}function Kt(e){return(e.op==="delete"||e.op==="replace")&&!e.old?.retainOnDelete}var Ae="\
pulumi:providers:kubernetes";function Z(e){return/^kubernetes:(?:yaml|helm\.sh|kustomize)(?:\/v\d)?:(?:ConfigFile|ConfigGroup|Chart|Directory)$/.test(e)}function rl(e,t){return t.name.includes("/")||Z(
V(e,t)?.type??"")}function nr(e){return Z(e)&&/(?:yaml|kustomize)\/v2:|\/v4:/.test(e)}var il={Chart:"helm.sh",Directory:"kustomize",ConfigFile:"yaml",ConfigGroup:"yaml","Config*":"yaml"};function Ut(e){
return`kubernetes:${il[e]}*:${e}`}function ze(e){return/^kubernetes:helm\.sh(?:\/v\d)?:Release$/.test(e)}function mt(e){let[t,n,s]=e.split(":");if(t!=="kubernetes"||!n||!s||Z(e))return;if(/^v\d\w{0,12}$/.
test(n))return{group:"",version:n,kind:s};let[r="",i]=n.split("/");return{group:r==="core"?"":r,version:i,kind:s}}function ft(e){let{group:t,version:n}=mt(e)??{};return n&&(t?`${t}/${n}`:n)}function we(e){
let t=e.new??e.old,n=mt(e.type)?.kind;return n===void 0||t?.custom===!1?!1:!n.endsWith("Patch")||(0,w.c)(t?.inputs,"kind")===n}function oe(e,t){let n=ze(e)?[]:["metadata"],s=qe((0,w.b)(t?.outputs,...n,
"name"))?t?.outputs:t?.inputs,r=l=>(0,w.b)(s,...n,l),[i,o]=[r("name"),r("namespace")];if(!(!qe(i)||o&&!qe(o)))return{kind:(0,b.f)(e),name:i,namespace:qe(o)?o:void 0}}function qe(e){return typeof e=="s\
tring"&&e!==""&&e!==q.a&&e!==q.b}function M(e){return oe(e.type,e.old)??oe(e.type,e.new)??{kind:(0,b.f)(e.type),name:e.name.replace(/^[^:/]{1,200}:(?=[^/]{1,63}\/)/,"")}}function ke({name:e,namespace:t}){
return t?`${t}/${e}`:e}function ne(e){return`${e.kind} ${(0,a.b)(ke(e))}`}function $e(e){return`${e.kind}/${ke(e)}`}function Mt({name:e,namespace:t}){return[e,...ce("--namespace",t)]}var Sn=new Map([[
"Namespace","every object in it"],["CustomResourceDefinition","every object of its kind, in all namespaces"],["PersistentVolumeClaim","its volume's data, unless the reclaim policy is `Retain`"],["Pers\
istentVolume","the storage behind it, unless its reclaim policy is `Retain`"]]);function sr(e){let{group:t,kind:n=""}=mt(e.type)??{};return Sn.has(n)&&(t===""||t==="apiextensions.k8s.io"||t==="apiexte\
nsions")}function rr(e){return/ "([^"\n]{1,253})" already exists/.exec(e)?.[1]}var ir=/Retry #\d{1,3}; creation failed: /;function ae(e){return e.replace(/\\{1,7}"/g,'"')}function de(e,{run:t}){let n=e.
severity!=="error"&&ir.test(e.text),s=xn(t)||t.outcome==="passed"&&t.command==="up";return n&&s?"":ae(e.text)}function or(e,{run:t}){return t.outcome==="passed"&&ir.test(e.text)}var ol=/\b(kubernetes:[\w./:-]{1,200}) resource '([^'\n]{1,300})'/,
al=/"(urn:pulumi:[^"\n]{1,1000})"/,ll=/\b([A-Z]\w{1,62})(?:\.[a-z0-9.-]{1,200})? "[^"\n]{0,253}" is invalid/,ul=[/resource ((?:[\w-]{1,63}\/)?\w[\w.-]{0,252}) (?:was (?:not )?successfully|failed because)/,
/reported that "((?:[\w-]{1,63}\/)?\w[\w.-]{0,252})" failed/,/"(\w[\w.:-]{0,252})" is (?:invalid|forbidden)/,/'(\w[\w.-]{0,252})' (?:timed out waiting|was created but)/,/Timeout occurred (?:polling )?for '(\w[\w.-]{0,252})'/],
cl=/(?:^|:)([a-z0-9-]{1,63}\/[\w.-]{1,253})$/;function dl(e,t){if(e.resource?.type.startsWith("kubernetes:"))return e.resource;let[,n,s]=ol.exec(t)??[];if(n&&s)return{type:n,name:s};let r=(0,b.b)(al.exec(
t)?.[1]??"");return r?.type.startsWith("kubernetes:")?r:void 0}function hl(e,t){let n=T(e,...ul),s=n?.includes("/")?n:T(t?.name??"",cl)??n,[r,i]=s?.split("/").reverse()??[];return{name:r,namespace:i}}
function H(e,t){let n=ae(e.text),s=dl(e,n),r=s&&Xe(t,s),i=r&&(oe(r.type,r.old)??oe(r.type,r.new)),o=hl(n,s),l=i?.name??o.name,u=i?.namespace??o.namespace,c=ll.exec(n)?.[1]??(s&&(0,b.f)(s.type).replace(
/Patch$/,"")),d=l===void 0?s?.name:ke({name:l,namespace:u}),h=s&&s!==e.resource&&e.frames.every(m=>m.library);return{label:d?`${c??"object"} ${(0,a.b)((0,a.g)(d,80))}`:"the object",kind:c,name:l,namespace:u,
resource:s,step:r,about:{subjects:[...new Set([d,s?.name].filter(m=>m!==void 0))],at:h?(0,p.e)(s):void 0}}}function zt(e,{kind:t,name:n,namespace:s},...r){let i=ce("--namespace",s);return(0,P.a)("kube\
ctl",e,t?.toLowerCase()??"KIND",n??"NAME",...i,...r)}var pl=/failed calling (?:admission )?webhook "([^"\n]{1,253})"|conversion webhook for ([^\n]{1,300}?) failed/,ml=/admission webhook "([^"\n]{1,253})" does not support dry run/,
fl=[{by:"The webhook",pattern:/admission webhook "([^"\n]{1,253})" denied the request:?/},{by:"The admission policy",pattern:/ValidatingAdmissionPolicy '([^'\n]{1,253})'(?: with binding '[^'\n]{1,253}')? denied request:/},
{by:"The Pod Security level",pattern:/is forbidden: violates PodSecurity "([^"\n]{1,60})":/}],gl=[[/x509: /,"The webhook's certificate does not match its `caBundle`, or has expired."],[/service "[^"\n]{1,63}" not found/,
"The webhook's Service does not exist: its operator is not installed yet, or was removed and left its configuration behind."],[/deadline exceeded|[Tt]imeout exceeded|i\/o timeout/,"The call timed out:\
 the webhook's Pods are not ready, or a firewall keeps the control plane from their port."]],bl="Nothing answers there, so the webhook's Pods are most likely not ready.",ar="kubectl get validatingwebh\
ookconfigurations,mutatingwebhookconfigurations";function vl(e,t,n){let[,s,r]=/https:\/\/([\w-]{1,63})\.([\w-]{1,63})\.svc/.exec(t)??[],i=gl.find(([o])=>o.test(t))?.[1]??bl;return{headline:`The API se\
rver cannot call the webhook ${(0,a.b)((0,a.g)(e,55))}`,cause:`The cluster must ask ${(0,a.b)(e)} before it accepts ${n.label}, and the call failed. ${i}`,steps:[s&&r?{text:`Check the Pods behind the \
Service ${(0,a.b)(s)}:`,code:(0,P.a)("kubectl","get","pods,endpoints","--namespace",r)}:{text:"Find the webhook's configuration, and check the server that it names:",code:ar},{text:"If this program in\
stalls the webhook's operator, add it to the object's `dependsOn`, so that it is ready first."}],...n.about,subjects:[e,...n.about.subjects]}}function yl(e,t,n){for(let{by:s,pattern:r}of fl){let i=T(e,
r);if(!i)continue;let o=(0,p.i)(e,r),{label:l,about:u}=H(t,n);return{headline:`${s} ${(0,a.b)((0,a.g)(i,40))} denies ${l}`,cause:`The cluster's admission control refused the object${o?`: ${(0,a.b)(o)}`:
", and gave no reason"}. The rule is in the cluster, not in Pulumi.`,steps:[{text:`Change the object to meet that rule, or ask the owners of ${(0,a.b)(i)} for an exception.`}],...u,subjects:[i,...u.subjects],
outlook:or(t,n)?"`pulumi up` will be denied by the cluster":void 0}}}var wl={id:"kubernetes/admission-webhook",summary:"A webhook denies the request or cannot be reached",doc:`Operators and policy eng\
ines register webhooks that the API server asks before it stores an object. The request fails when a
webhook denies it, and usually also when the webhook cannot be reached. Admission policies and Pod Security deny in the same way.

For a denial, change the object as its reason says. For a webhook that is down, repair its Pods, and make the object depend on
the operator if one program installs both.

The provider lets a preview pass when a denial comes as 403 Forbidden. The rule then reports a warning, since \`up\` will fail.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/1098"],whenPassing:"\
warning",explain(e,t){let n=de(e,t),s=yl(n,e,t);if(s||t.run.outcome==="passed")return s;let r=pl.exec(n)?.slice(1).find(Boolean);if(r)return vl(r,n,H(e,t));let i=ml.exec(n)?.[1];if(i)return{headline:`\
The webhook ${(0,a.b)((0,a.g)(i,55))} does not support dry runs`,cause:"A preview asks the API server for a dry run, which it refuses while a matching webhook may have side effects.",steps:[{text:"Upg\
rade the Kubernetes provider: current versions preview without the dry run in this case."},{text:"Or upgrade the webhook, so that its configuration has `sideEffects: None`:",code:ar}],subjects:[i]}}},
A={name:"Pulumi CLI"},E={pypi:{name:"pulumi",sdk:"pulumi",ecosystem:"pypi"},npm:{name:"@pulumi/pulumi",sdk:"pulumi",ecosystem:"npm"},go:{name:"github.com/pulumi/pulumi/sdk/v3",sdk:"pulumi",ecosystem:"\
go"},nuget:{name:"Pulumi",sdk:"pulumi",ecosystem:"nuget"},maven:{name:"com.pulumi:pulumi",sdk:"pulumi",ecosystem:"maven"}},{pypi:S,npm:D,go:he,nuget:An}=E,In={name:"pulumi-kubernetes",sdk:"kubernetes"},
Cn={...In,ecosystem:"pypi"},kl={name:"@pulumi/kubernetes",sdk:"kubernetes",ecosystem:"npm"},Ge=(e,t="pulumi")=>`https://github.com/pulumi/${t}/commit/${e}`,W=(e,t="pulumi")=>`https://github.com/pulumi\
/${t}/issues/${e}`;function $(e,t,n,s){let r=e===A&&!t.startsWith("--")?t:(0,a.b)(t);return{kind:"feature",component:e,feature:t,fixed:n,effect:`lacks ${r}`,link:Ge(s)}}function Q(e,t,n,s,r){let i=`ne\
eds ${n} ${s} or later`;return{kind:"runtime",component:e,from:t,runtime:{name:n,below:s},effect:i,warns:e===D||void 0,link:Ge(r)}}function qt(e,t,n,s,r){let i=`predates support for ${n} ${s}`;return{
kind:"runtime",component:e,fixed:t,runtime:{name:n,from:s},effect:i,link:Ge(r)}}var En={kind:"bug",component:S,fixed:"3.36.0",effect:"cannot load under `protobuf` 4 or later",link:W(9694)},Ie=[En,{kind:"\
bug",component:S,from:"3.0.0",fixed:"3.2.0",warns:!0,link:W(6818),effect:"rejects a dict for an input of a union type, such as a CRD's `items`",symptoms:[/Unexpected type\. Expected 'dict' got /]},{kind:"\
bug",component:S,from:"3.92.0",fixed:"3.94.0",link:Ge("d312b5560a"),effect:"breaks `pulumi-kubernetes` before 4.5.5 while the kubeconfig is unknown",symptoms:[/KeyError: 'result'/,/pulumi_kubernetes/],
explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"bug",component:Cn,from:"1.0.0",fixed:"3.21.3",warns:!0,link:W(1481,"pulumi-kubernetes"),effect:"crashes on a CRD whose manifest has a `status`",symptoms:[
/unexpected keyword argument 'status'/,/CustomResourceDefinition/],explainedBy:"kubernetes/crd-status-field"},{kind:"bug",component:Cn,from:"3.18.0",fixed:"3.21.2",warns:!0,link:W(2038,"pulumi-kuberne\
tes"),effect:"crashes on a chart or manifest while the kubeconfig is unknown",symptoms:[/'NoneType' object is not subscriptable/,/pulumi_kubernetes/],explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"\
bug",component:kl,from:"3.19.3",fixed:"3.21.2",warns:!0,link:W(2038,"pulumi-kubernetes"),effect:"crashes on a manifest while the kubeconfig is unknown",symptoms:[/'map' of undefined|reading 'map'/,/yaml[\\/]yaml\.[jt]s/],
explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"bug",component:In,fixed:"2.7.0",warns:!0,link:Ge("f1eacfef2","pulumi-kubernetes"),effect:"panics on a kubeconfig that is an object",symptoms:[/is resource\.PropertyMap, not string/,
/parseKubeconfigPropertyValue/],explainedBy:"kubernetes/kubeconfig-object"},{kind:"bug",component:Cn,from:"4.13.0",fixed:"4.30.0",link:Ge("d1122d16e","pulumi-kubernetes"),effect:"declares the wrong ty\
pe for the `resources` of a `kustomize.v2.Directory`",symptoms:[/Unexpected type\. Expected 'list' got '<class 'str'>'/,/translate_output_properties|resolve_outputs/,/kustomize/i]},{kind:"regression",
component:A,from:"3.225.0",fixed:"3.225.1",lastGood:"3.224.0",warns:!0,link:W(22113),effect:"sends resources to the wrong provider",symptoms:[/unrecognized resource type|[Rr]esource type \S{1,200} not found/]},
{kind:"regression",component:A,from:"3.211.0",fixed:"3.212.0",lastGood:"3.210.0",language:"yaml",warns:!0,link:W(21217),effect:"cannot find some resource types in a YAML program",symptoms:[/unable to find resource type "/]},
{kind:"regression",component:A,from:"3.135.0",through:"3.135.0",lastGood:"3.134.1",warns:!0,link:W(17457),effect:"can rewrite a stack file's `encryptionsalt`, so that its secrets no longer decrypt",symptoms:[
/cipher: message authentication failed/]},{kind:"regression",component:A,from:"3.120.0",through:"3.120.0",lastGood:"3.119.0",distinctive:!0,link:W(16393),effect:"cannot start Node through Volta on Win\
dows",symptoms:[/\[eval\]:1\s{1,20}try \{/,/SyntaxError: Unexpected end of input/]},{kind:"regression",component:S,from:"3.112.0",through:"3.113.0",lastGood:"3.111.1",warns:!0,link:W(15952),effect:"ca\
n raise an `IndexError` of its own as the program ends",symptoms:[/in wait_for_rpcs\n[^\n]{0,200}\n(?:[ ^~]{1,200}\n)? {0,20}IndexError: list index out of range/]},{kind:"removal",component:S,from:"3.\
38.0",through:"3.38.0",lastGood:"3.37.2",link:W(10549),effect:"drops the private `_set_test_mode_enabled`",symptoms:[/has no attribute '_set_test_mode_enabled'/]},{kind:"regression",component:In,from:"\
4.5.1",fixed:"4.5.4",warns:!0,link:W(2631,"pulumi-kubernetes"),effect:"checks a chart's `kubeVersion` against Helm's default, not against the cluster",symptoms:[/chart requires kubeVersion/],explainedBy:"\
helm/kube-version"},{kind:"regression",component:{name:"pulumi-command",sdk:"command",ecosystem:"pypi"},from:"0.11.0",through:"0.11.0",lastGood:"0.10.0",distinctive:!0,link:W(445,"pulumi-command"),effect:"\
refers to a `Logging` type that it does not export",symptoms:[/module 'pulumi_command\.common' has no attribute 'Logging'/]},{kind:"regression",component:An,from:"3.60.0",through:"3.60.0",lastGood:"3.\
59.0",link:W(249,"pulumi-dotnet"),effect:"fails on deeply nested results of invokes",symptoms:[/InvalidProtocolBufferException: Protocol message had too many levels of nesting/]},{kind:"regression",component:{
name:"pulumi-vultr",sdk:"vultr"},from:"2.21.0",fixed:"2.21.1",distinctive:!0,link:"https://github.com/dirien/pulumi-vultr/issues/355",effect:"has a plugin that cannot start",symptoms:[/resource-vultr-v2\.21\.0|info\.P must be constructed with ShimProvider/]},
{kind:"removal",component:S,from:"3.258.0",lastGood:"3.257.0",link:Ge("73d0fe0e5c"),effect:"drops a private function that SDKs generated before 3.249.0 call",symptoms:[/has no attribute '_sync_monitor_supports_parameterization'/]},
{kind:"removal",component:An,from:"3.109.0",lastGood:"3.108.0",link:"https://github.com/pulumi/pulumi-terraform-module/pull/968",effect:"changes a constructor that generated SDKs call",symptoms:[/Method not found: [^\n]{1,100}Pulumi\.RegisterPackageRequest/]},
{kind:"removal",component:An,from:"3.66.0",fixed:"3.67.0",lastGood:"3.65.0",link:W(317,"pulumi-dotnet"),effect:"changes constructors and methods that provider SDKs call",symptoms:[/Method not found: [^\n]{1,200}Pulumi\.(?:(?:Provider|Custom|Component)?Resource\.\.ctor|DeploymentInstance\.)/]},
$(A,"the DeletedWith option","3.46.1","4bbe365f15"),$(A,"transforms","3.107.0","7422c44ca4"),$(A,"invoke transforms","3.124.0","b8226b7058"),$(A,"parameterization","3.133.0","a61972e642"),$(A,"resourc\
e hooks","3.182.0","44354bc719"),$(A,"the ReplaceWith option","3.207.0","32235a17d2"),$(A,"the `RequirePulumiVersion` RPC","3.217.0","93dfe5a8e3"),$(A,"error hooks","3.217.1","b2ecd0eb63"),$(A,"--impo\
rt-file","3.96.0","f36ce248b2"),$(A,"--suppress-progress","3.105.0","bb3aa1c529"),$(A,"--attach-debugger","3.131.0","39b088a564"),$(A,"--exclude","3.158.0","7758566b6f"),$(A,"--exclude-dependents","3.\
158.0","7758566b6f"),$(A,"--run-program","3.169.0","e5bc6c4f46"),$(S,"replace_on_changes","3.6.1","eb32039013"),$(S,"plugin_download_url","3.22.0","3926e523c5"),$(S,"retain_on_delete","3.25.0","5d91f8\
f322"),$(S,"InvokeOptions.merge","3.35.0","aae9c20ffc"),$(S,"get_organization","3.39.0","615ae91477"),$(S,"Output.format","3.40.3","c63813e0bc"),$(S,"deleted_with","3.46.1","4bbe365f15"),$(S,"Output.j\
son_dumps","3.50.0","2ffdcd0322"),$(S,"Output.json_loads","3.51.1","9961796909"),$(S,"transforms","3.115.0","a514601236"),$(S,"deprecated","3.121.0","e65c2aa368"),$(S,"package_ref","3.135.0","510111fe\
67"),$(S,"invoke_output","3.134.0","a7a4870864"),$(S,"InvokeOutputOptions","3.141.0","bd0be8e8ef"),$(S,"type_token","3.165.0","aff61b45e8"),$(S,"hooks","3.182.0","99c9d94f05"),$(S,"ResourceHook","3.18\
2.0","99c9d94f05"),$(S,"ResourceHookBinding","3.182.0","99c9d94f05"),$(S,"hide_diffs","3.202.0","f8ae033dba"),$(S,"replace_with","3.207.0","32235a17d2"),$(S,"replacement_trigger","3.214.0","09e3f7a8de"),
$(S,"register_package","3.247.0","a41e8b38ad"),$(D,"registerResourceModule","2.13.0","44376738f6"),$(D,"replaceOnChanges","3.6.1","eb32039013"),$(D,"retainOnDelete","3.25.0","5d91f8f322"),$(D,"getOrga\
nization","3.39.0","615ae91477"),$(D,"deletedWith","3.46.1","4bbe365f15"),$(D,"jsonStringify","3.50.0","390dd988ab"),$(D,"jsonParse","3.51.0","9fd6254f49"),$(D,"transforms","3.115.0","a514601236"),$(D,
"invokeOutput","3.133.0","f74a5dfec1"),$(D,"invokeSingleOutput","3.133.0","f74a5dfec1"),$(D,"InvokeOutputOptions","3.141.0","cfd7ce00ef"),$(D,"hooks","3.182.0","df59769a1a"),$(D,"ResourceHook","3.182.\
0","df59769a1a"),$(D,"hideDiffs","3.200.0","c22b82b28b"),$(D,"replaceWith","3.207.0","32235a17d2"),$(D,"replacementTrigger","3.211.0","407fdd46c8"),$(D,"registerPackage","3.238.0","4b708ecb32"),$(he,"\
RegisterPackageResource","3.129.0","f14cec0776"),$(he,"InvokePackageRaw","3.132.0","ebf838e02e"),$(he,"InvokeOutput","3.143.0","42257d8137"),$(he,"InvokeOutputOptions","3.143.0","42257d8137"),qt(S,"3.\
50.2","Python","3.11","0752b7921a"),qt(S,"3.103.0","Python","3.12","7309681b5b"),qt(S,"3.137.0","Python","3.13","2c827bb0ab"),qt(S,"3.210.0","Python","3.14","220cccd368"),Q(S,"3.39.1","Python","3.7","\
22fdbfea4f"),Q(S,"3.105.0","Python","3.8","0e20bcd58d"),Q(S,"3.145.0","Python","3.9","bdb4bd6b81"),Q(S,"3.202.0","Python","3.10","dad3f70821"),Q(D,"3.113.0","Node","18","70c74ecd1d"),Q(D,"3.174.0","No\
de","20","1b70d04ca6"),Q(D,"3.249.0","Node","22","d59bb06257"),Q(he,"3.55.0","Go","1.18","79caac6b5a"),Q(he,"3.131.0","Go","1.21","257bdb8460"),Q(he,"3.147.0","Go","1.22","e69cddf4d0"),Q(he,"3.168.0",
"Go","1.23","edd5f81bca"),Q(he,"3.209.0","Go","1.24","8251f7b58f"),Q(he,"3.225.0","Go","1.25","137e87ee09")];function Fe({from:e,fixed:t,through:n},s){return!(e&&(0,k.b)(s,e))&&!(t&&!(0,k.b)(s,t))&&!(n&&
(0,k.b)(n,s))}function Rn({symptoms:e},t){return e?.every(n=>n.test(t))??!1}function gt(e,t){return Ie.find(n=>n.component===e&&n.feature===t)}function lr(e){return Ie.findLast(({runtime:t})=>t?.from&&
!(0,k.b)(e,t.from))?.fixed}function et(e,t){return e.versions.packages.find(n=>n.sdk===t)}function bt(e){return(0,f.c)(e?.installed)??(0,f.c)(e?.locked)}function pe(e,t){for(let n of O(e)){if(!(0,b.e)(
n.type)||(0,b.d)(n.type)!==t||n.op==="delete")continue;let s=n.new?.inputs.version??(0,b.g)(n.name);if(typeof s=="string")return s}return bt(et(e,t))}var $l={typescript:"npm",python:"pypi",go:"go",csharp:"\
nuget",java:"maven"};function On({project:e}){let t=(0,f.c)(e)?.language;return t&&$l[t]}function K({versions:e},{name:t,sdk:n,ecosystem:s}){return e.packages.find(r=>(s??r.ecosystem)===r.ecosystem&&(n?
r.sdk===n:(0,Pe.a)(r.ecosystem,r.name)===(0,Pe.a)(r.ecosystem,t)))}function R(e,t){return t===A?(0,f.c)(e.versions.cli)??e.run.cliVersion:t.sdk&&!t.ecosystem?pe(e,t.sdk):bt(K(e,t))}function Ce(e,t,n=R(
e,t)){let s=t===A?A.name:(0,a.b)(K(e,t)?.name??t.name);return n?`${s} ${n}`:`The installed ${s}`}function _n(e,t){return e.run.outcome!=="passed"?[]:Ie.filter(n=>{if(n.kind!==t||!n.warns)return!1;let s=R(
e,n.component),r=(0,f.c)(e.project)?.language;return s!==void 0&&Fe(n,s)&&(n.language??r)===r})}function He({name:e}){return e.startsWith("the ")?e:(0,a.b)(e)}function tt(e,t){let n=(0,f.c)(e.versions.
environment),s=(0,f.c)(t?.installed);if(!t||!s||!n)return t?.locked?.known?`${(0,a.b)(t.locked.source)} locks ${(0,a.b)(t.name)} ${t.locked.value}.`:"";let r=`${(0,a.b)(t.name)} ${s}`;if(t.ecosystem===
"npm")return`Pulumi loads ${r} from ${He(n)}.`;if(t.ecosystem!=="pypi")return`The program is built with ${r}.`;let i=t.elsewhere.find(({kind:l,version:u})=>l==="shell"&&u!==s),o=i?`; the Python on you\
r PATH has ${i.version}`:"";return`Pulumi runs ${He(n)}, which has ${r}${o}.`}var xl=/annotations: Too long|Too long: (?:must have at most|may not be (?:more|longer) than) 262144/,Tl=/Too long: [a-z ]{1,30} 1048576/,
Pl={text:"Use server-side apply, which keeps no such copy. It is the default from provider 4.0; for an explicit provider, set `enableServerSideApply` there.",code:"pulumi config set kubernetes:enableS\
erverSideApply true"},ur={text:"If the program itself sets a large annotation, move that text to a ConfigMap, or store a hash of it."},jl={id:"kubernetes/annotation-too-long",summary:"Client-side appl\
y overflows the annotation limit",doc:`An object's annotations may hold 256 KiB in all. Client-side apply stores a copy of the whole object in the annotation
\`kubectl.kubernetes.io/last-applied-configuration\`, so a large CRD or ConfigMap overflows it. Providers before 4.0 write that
annotation by default, and so does \`kubectl apply\`.

Switch to server-side apply. No patch is offered, because that changes how every object of the stack is applied. If the provider
is 4.0 or later, look for a large annotation in the program itself.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/1048"],explain(e,t){let n=de(e,t);if(!xl.test(n))return;let s=H(e,t),r=pe(
t,"kubernetes"),i=/kubectl apply|Error from server|The \w{1,80} "/.test(n),o=!i&&r!==void 0&&(0,k.c)(r)>=4,l=o?`Provider ${r} adds no copy of the object, so the size comes from the annotations that th\
e program or its manifest sets.`:"Client-side apply adds a copy of the whole object as `kubectl.kubernetes.io/last-applied-configuration`, which a large object overflows.",u=i?{text:"Pass `--server-si\
de` to `kubectl apply`."}:Pl;return{headline:`The annotations of ${s.label} exceed 256 KiB`,cause:`Kubernetes allows an object 262,144 bytes of annotations. ${l}`,steps:[...o?[ur]:[u,ur],...Tl.test(n)?
[{text:"Its data also exceeds 1 MiB, which no setting lifts: split it."}]:[]],...s.about}}},Sl=/^(?:(?:core|apps|autoscaling|batch|extensions|policy|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|settings|storage)\.k8s\.io)\/)?v\d\w*$/;
function cr(e){return Sl.test(e)}var Al=[/no matches for kind "(?<kind>\w{1,100})" in version "(?<apiVersion>[\w./-]{1,300})"/,/(?:following GVK is namespaced:|no matches for|does not support resource type) '?\/?(?<apiVersion>[\w./-]{1,300}), Kind=(?<kind>\w{1,100})/];
function dr(e){let{apiVersion:t,kind:n}=g(e,...Al)??{};return t&&n?{apiVersion:t,kind:n}:void 0}function hr(e){let t=[{start:1,lines:[]}];for(let[n,s]of(0,Ot.h)(e).split(/\r?\n/).entries())s.startsWith(
"---")?t.push({start:n+2,lines:[]}):t.at(-1)?.lines.push(s);return t}function Dn(e,t){if(!e.startsWith(`${t}:`))return;let[n=""]=e.slice(t.length+1).split(/\s#/);return n.replace(/["']/g,"").trim()}var Il=/\.(?:[cm]?[jt]s|py|go|cs|fs|java|kt)$/;
function nt({files:e,project:t}){return e.known&&t.known?{files:e.value,project:t.value}:void 0}function Nn({files:e,project:t},n){return e.paths().filter(s=>n.test(s)&&(0,Ke.b)(t.programDirectory,s))}
function Gt(e){let t=ca.posix.dirname(e);return t===e?[e]:[e,...Gt(t)]}function vt(e,t){let n=nt(t);if(!n)return;let s=Nn(n,Il);for(let r of[`("${e}"`,`('${e}'`,`"${e}"`,`'${e}'`])for(let i of s){let o=n.
files.read(i)??"",l=o.indexOf(r);if(l!==-1)return{path:i,line:(0,Ot.c)(o,l)}}}function Ft(e){return Ye(e,(0,f.c)(e.project)?.file)}function Ln({project:e},t,n){if(!e.known)return;let{file:s,runtime:r,
options:i}=e.value;return Object.keys(i).length>0?{kind:"set-yaml",file:s,path:["runtime","options",t],value:n}:{kind:"set-yaml",file:s,path:["runtime"],value:{name:r,options:{[t]:n}}}}function le(e,...t){
return Ft(e)?.locate(...t)}var Kn=/\b((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/;function pr({variables:e,project:t}){return(0,f.c)(e)?.PULUMI_BACKEND_URL||(0,f.c)(t)?.backendUrl}function Cl(e,t,n,s){
let r=nt(e);if(!r||!t.successor||t.migration)return[];let i={kind:n,from:t.apiVersion,to:t.successor},o=`kubernetes:${i.to}:${n}`,l=s.filter(h=>Z(El(h)??"")),u=Rl(r,i,l),c=[...u.length>0?u:_l(e,i,l),...r.
project.language==="yaml"?Dl(e,s,o):[]];if(c.length===0)return[];let d=s.filter(h=>h.op!=="create").map(h=>({kind:"add-alias",target:{...L(e,h),type:o},alias:{type:h.type}}));return[{title:`Move the ${n}\
 to ${(0,a.b)(i.to)}.`,intents:[...c,...d],safety:t.caveat?"review":"safe"}]}function El(e){return(0,b.b)(e.urn??"")?.parentTypes.at(-1)??e.parent?.type}function Rl({files:e,project:t},n,s){if(s.length===
0)return[];let r=s.map(i=>i.name.split(/[:/]/).at(-1)??i.name);return e.paths().filter(i=>/\.ya?ml$/.test(i)&&(0,Ke.b)(t.directory,i)).flatMap(i=>{let o=e.read(i);return o?.includes(n.from)?Ol(i,o,n,r):
[]})}function Ol(e,t,{kind:n,from:s,to:r},i){return hr(t).flatMap(({start:o,lines:l})=>{let u=l.findIndex(d=>Dn(d,"apiVersion")===s);if(u===-1||!l.some(d=>Dn(d,"kind")===n))return[];let c=l.join(`
`);return!c.includes("{{")&&!i.some(d=>c.includes(d))?[]:[{kind:"replace-lines",file:e,line:o+u,count:1,lines:[l[u]?.replace(s,r)??""]}]})}function _l(e,{from:t,to:n},s){let r=s.map(i=>V(e,i)).find(i=>i?.
type.endsWith(":ConfigGroup"));return r?[{kind:"replace-literal",target:L(e,r),from:t,to:n}]:[]}function Dl(e,t,n){let s=Ft(e);return s?t.filter(r=>(0,w.c)(s.value,"resources",r.name,"type")===r.type).
map(r=>({kind:"set-yaml",file:s.path,path:["resources",r.name,"type"],value:n})):[]}var Un={kinds:["Deployment","DaemonSet","ReplicaSet","StatefulSet"],removedIn:"1.16",successor:"apps/v1",migration:"\
`spec.selector` is required and immutable"},mr={kinds:["Ingress"],removedIn:"1.22",successor:"networking.k8s.io/v1",migration:"each path needs a `pathType`, and `serviceName` and `servicePort` move un\
der `backend.service`"},fr={kinds:["PodSecurityPolicy"],migration:"Pod Security Admission replaces it"},Mn={kinds:["FlowSchema","PriorityLevelConfiguration"],successor:"flowcontrol.apiserver.k8s.io/v1",
migration:"concurrency shares are set in `nominalConcurrencyShares`"},Nl=["ClusterRole","ClusterRoleBinding","Role","RoleBinding"];function B(e,t,n,s){return{apiVersion:`${e}/v1beta1`,kinds:t,removedIn:n,
successor:`${e}/v1`,migration:s}}var Ll=[{apiVersion:"extensions/v1beta1",...Un},{apiVersion:"apps/v1beta1",...Un},{apiVersion:"apps/v1beta2",...Un},{apiVersion:"extensions/v1beta1",kinds:["NetworkPol\
icy"],removedIn:"1.16",successor:"networking.k8s.io/v1"},{apiVersion:"extensions/v1beta1",removedIn:"1.16",...fr},{apiVersion:"policy/v1beta1",removedIn:"1.25",...fr},{apiVersion:"extensions/v1beta1",
...mr},{apiVersion:"networking.k8s.io/v1beta1",...mr},B("networking.k8s.io",["IngressClass"],"1.22"),B("admissionregistration.k8s.io",["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"],
"1.22","`sideEffects` and `admissionReviewVersions` are required, and `failurePolicy` defaults to `Fail`"),B("apiextensions.k8s.io",["CustomResourceDefinition"],"1.22","each of `spec.versions` needs a\
 structural `schema`"),B("apiregistration.k8s.io",["APIService"],"1.22"),B("certificates.k8s.io",["CertificateSigningRequest"],"1.22","`signerName` and `usages` are required"),B("coordination.k8s.io",
["Lease"],"1.22"),B("rbac.authorization.k8s.io",Nl,"1.22"),B("scheduling.k8s.io",["PriorityClass"],"1.22"),B("storage.k8s.io",["CSIDriver","CSINode","StorageClass","VolumeAttachment"],"1.22"),B("stora\
ge.k8s.io",["CSIStorageCapacity"],"1.27"),B("batch",["CronJob"],"1.25"),B("discovery.k8s.io",["EndpointSlice"],"1.25","`topology` gives way to `nodeName` and `zone`"),B("node.k8s.io",["RuntimeClass"],
"1.25"),{...B("policy",["PodDisruptionBudget"],"1.25"),caveat:"an empty `selector` selects every Pod of the namespace, where it selected none"},{apiVersion:"autoscaling/v2beta1",kinds:["HorizontalPodA\
utoscaler"],removedIn:"1.25",successor:"autoscaling/v2",migration:"each metric's `targetAverageUtilization` or `targetAverageValue` moves under `target`"},{apiVersion:"autoscaling/v2beta2",kinds:["Hor\
izontalPodAutoscaler"],removedIn:"1.26",successor:"autoscaling/v2"},{apiVersion:"flowcontrol.apiserver.k8s.io/v1beta1",removedIn:"1.26",...Mn},{apiVersion:"flowcontrol.apiserver.k8s.io/v1beta2",removedIn:"\
1.29",...Mn},{apiVersion:"flowcontrol.apiserver.k8s.io/v1beta3",removedIn:"1.32",...Mn}];function Ht(e,t){return Ll.find(n=>n.kinds.includes(t)&&[n.apiVersion,n.apiVersion.replace(/\.[^/]*/,"")].includes(
e))}var Kl=/apiVersion "(?<apiVersion>[\w./-]{1,100})\/(?<kind>\w{1,100})" was removed in (?:Kubernetes v?(?<removedIn>\d\.\d{1,3})|a previous)/,Ul=/(?:^|\s)(?<apiVersion>[a-z0-9.]{1,60}\/v\d\w{0,10})[/ ](?<kind>[A-Z]\w{1,60}) is (?:deprecated (?:by|in v)|not supported by Kubernetes)/,
Ml=/(?:Use "?|deprecated by |; use )([a-z0-9.]{1,60}\/v\d\w{0,10})/,zl="from current release manifest";function ql(e,t){let n=de(e,t),s=dr(n),r=Kl.exec(n)?.groups,{apiVersion:i,kind:o}=r??s??(n.includes(
" is ")?Ul.exec(n)?.groups:void 0)??{};if(!i||!o)return;let l=Ht(i,o);if(!l&&!r&&!cr(i))return;let u=!!(r??s),c=l?l.successor:Ml.exec(n)?.[1];return{apiVersion:l?.apiVersion??i,kind:o,messages:u||e.severity===
"warning"?[e]:[],refused:u,removedIn:l?.removedIn??r?.removedIn,successor:c===i?void 0:c}}function Gl(e){let[t,n="",s=""]=e.type.split(":"),r=t==="kubernetes"&&["create","update","replace"].includes(e.
op)?Ht(n,s):void 0;return r&&{apiVersion:n,kind:s,messages:[],refused:!1,removedIn:r.removedIn,successor:r.successor}}function Fl({apiVersion:e,kind:t,successor:n,messages:s}){let r=Ht(e,t);if(s.some(
l=>l.text.includes(zl)))return[{text:"The old version is in the manifest that Helm stored for the release, so a newer chart does not help. Rewrite it with the mapkubeapis plugin:",code:"helm mapkubeap\
is RELEASE --namespace NAMESPACE"}];if(!n)return r?[{text:`Remove the object, or turn it off in the chart's values: ${r.migration}.`}]:[{text:"Check the spelling, and use a version that the cluster se\
rves:",code:`kubectl api-resources | ${(0,P.a)("grep","-w",t)}`}];let i=r?.migration??r?.caveat,o=i?` There, ${i}.`:r?" The fields are the same.":"";return[{text:`Change the \`apiVersion\` to ${(0,a.b)(
n)}, or upgrade the chart or component that renders it.${o}`},{text:"If the object is deployed, the next preview must show an update. If it shows a create and a delete, add an alias."}]}function Hl(e,t,n){
let{apiVersion:s,kind:r,removedIn:i,refused:o,messages:l}=e,u=t.filter(v=>v.type===`kubernetes:${s}:${r}`&&v.op!=="delete"),c=u.length>0?u:l.flatMap(({resource:v})=>v?[v]:[]),d=[...new Set(c.map(v=>v.
name))],h=d.length>0?` It is used by ${(0,a.e)(d.map(a.b),3)}.`:"",m=Ht(s,r),x=i?`was removed in Kubernetes ${i}`:o?"is not served by this cluster":"is deprecated",j=o?`This cluster does not serve ${r}\
 in ${(0,a.b)(s)}. The group is built into Kubernetes, so no CRD can supply it.`:`${i?`Clusters from ${i} on refuse`:"A later Kubernetes will refuse"} ${r} in ${(0,a.b)(s)}.`;return{headline:`${(0,a.b)(
s)} ${r} ${x}`,cause:j+h,steps:Fl(e),subjects:[`${s}/${r}`,...d],remedies:m&&Cl(n,m,r,u),at:u[0]&&L(n,u[0]),explains:l,outlook:o&&u.some(v=>v.op!=="same")?"`pulumi up` will fail on a removed API":void 0}}
var Wl={id:"kubernetes/api-removed",summary:"A built-in API version is deprecated or removed",doc:`Kubernetes stops serving the beta versions of its APIs a few releases after they become stable. The p\
rovider only warns
about a removed version in a preview, and \`up\` then fails. This rule reads those warnings and errors, and also checks the objects
that a passing plan writes, since the provider is silent when it has no cluster to ask.

Move to the version that the finding names, or upgrade the chart that renders the old one. The patch is offered only where the
fields are the same in both versions. For an object that is already deployed it also adds an alias, because the version is part
of the URN.

kubectl and Helm report a removed version as \`no matches for kind ... ensure CRDs are installed first\`. For a built-in group that
hint is wrong; for any other group it is \`kubernetes/crd-missing\`.`,patch:"the new `apiVersion`, where the schema is unchanged",links:["https://github.com/pulumi/pulumi-kubernetes/pull/1475","https:\
//kubernetes.io/docs/reference/using-api/deprecation-guide/"],inspect(e){let{run:t}=e,n=O(e),s=new Map,r=t.outcome==="passed"?n.map(Gl):[];for(let i of[...t.messages.map(o=>ql(o,e)),...r]){if(!i)continue;
let o=`${i.apiVersion}/${i.kind}`,l=s.get(o);l?(l.messages.push(...i.messages),l.refused||=i.refused):s.set(o,i)}return[...s.values()].map(i=>Hl(i,n,e))}},gr=10;function N(...e){return e.filter(Boolean).
join(" ")}function st(e,t){let n=e.length-gr;return[...e.slice(0,gr).map(t),...n>0?[`And ${n} more.`]:[]]}function X({run:e}){return e.stack?`stack ${(0,a.b)(e.stack)}`:"the stack"}function _(e){let t=typeof e==
"string"?(0,b.b)(e):e;if(!t)return typeof e=="string"?(0,a.b)(e):"a resource";let n=(0,b.f)(t.type);return/^[\w-]{1,60}$/.test(n)?`${n} ${(0,a.b)(t.name)}`:(0,a.b)(t.name)}function Wt(e){return(0,a.e)(
e.map(({name:t})=>(0,a.b)(t)),3)}function zn(e){return e?`The ${(0,a.b)(e)} provider`:"A provider"}var Vl=50;function qn(e,t){return(0,b.b)(t.urn??"")?.parentTypes??Me(e,t).map(({type:n})=>n).reverse()}
function Vt(e,{from:t,to:n}){return qn(e,t).join("$")!==qn(e,n).join("$")}function br(e,t){let{from:n,to:s}=t,r={...n.name!==s.name&&{name:n.name},...n.type!==s.type&&{type:n.type}};if(!(r.type&&!n.urn&&
!ft(n.type)))return Vt(e,t)?qn(e,n).length===0?{...r,noParent:!0}:n.urn?{urn:n.urn}:void 0:r.name||r.type?r:void 0}function vr(e,{from:t,to:n}){let s=e.to.name.startsWith(n.name)?t.name+e.to.name.slice(
n.name.length):e.to.name;return e.from.type===e.to.type&&e.from.name===s}function yr(e,t){let[n,s]=[Me(e,t.from),Me(e,t.to)],r=t;for(let[i,o]of n.entries()){let l=s[i];if(o.op!=="delete"||l?.op!=="cre\
ate"||o.type!==l.type||!vr(r,{from:o,to:l}))break;r={from:o,to:l}}return r}function wr(e,t){let n=({to:r})=>!Me(e,r).some(({type:i})=>nr(i)),s=t.map(r=>n(r)?yr(e,r):r);return[...new Map(s.map(r=>[r.to,
r])).values()]}function kr(e,t){return!t.urn&&t.type.startsWith("kubernetes:")&&t.name.includes("/")&&!V(e,t)}function Gn(e,t,n="safe"){let s=wr(e,t);return(s.some(({to:r},i)=>r!==t[i]?.to)?[s,t]:[t]).
flatMap(r=>{if(r.length>Vl||r.some(({to:l})=>kr(e,l)))return[];let i=r.flatMap(l=>{let u=br(e,l);return u?[{kind:"add-alias",target:L(e,l.to),alias:u}]:[]}),o=`Give ${Wt(r.map(({to:l})=>l))} an alias \
to ${r.length===1?"its":"their"} old identity.`;return i.length===r.length?[{title:o,intents:i,safety:n}]:[]})}function Fn(e,t){let[n=t[0],...s]=wr(e,t),r=Me(e,n.to).find(({type:u})=>Z(u)),i=r?`${(0,b.f)(
r.type)} ${(0,a.b)(r.name)}`:"the chart or manifest that makes it",o=r||kr(e,n.to)?`, through a transform on ${i}`:"",l=s.length>0?` Do likewise for the other${s.length===1?"":` ${s.length}`}.`:"";return{
text:`Give ${(0,a.b)(n.to.name)} an alias ${Bl(br(e,n))}${o}. Pulumi then keeps the resource that it has.${l}`}}function Bl(e){if(!e)return`to its old URN, which ${(0,a.b)("pulumi stack --show-urns")}\
 prints`;if("urn"in e)return`to its old URN, ${(0,a.b)(e.urn)}`;let t=[...e.name?[`the name ${(0,a.b)(e.name)}`]:[],...e.type?[`the type ${(0,a.b)(e.type)}`]:[],...e.noParent?["no parent"]:[]];return`\
with ${(0,a.e)(t)}${t.length>1?" (one alias, since aliases do not combine)":""}`}function Bt(e,t){let n=yr(e,t),{from:s,to:r}=n,i=l=>{let u=V(e,l);return u?`${(0,a.b)(u.name)} (${(0,a.b)(u.type)})`:"t\
he top level"},o=[...s.name!==r.name?[`was renamed from ${(0,a.b)(s.name)} to ${(0,a.b)(r.name)}`]:[],...Vt(e,n)?[`moved from ${i(s)} to ${i(r)}`]:[],...s.type!==r.type?[`changed its type from ${(0,a.b)(
s.type)} to ${(0,a.b)(r.type)}`]:[]];return`${n===t?"The resource":`Its ${(0,b.f)(r.type)} component`} ${(0,a.e)(o)||"has a parent of another type"}`}var $r=new WeakMap;function me(e,t,n){let s=t[n]?.
provider;if(!s)return;let r=$r.get(e)??new Map,i=`${n} ${s}`,o=r.get(i)??Jl(e,(0,b.c)(s),n);return $r.set(e,r.set(i,o)),o}function Jl(e,t,n){let s=jn(e,t),r=(0,b.b)(t)?.name??t,i=/^default(?:_\d|$)/.test(
r),o=s?.op==="replace"?s[n]:s?.new??s?.old,l=o?.inputs??(i?xr(e):{}),u=Yl(l),{kubeconfig:c="",context:d="",cluster:h=""}=l,m=[c,d,h].some(y=>y===q.b||y===q.a),x=`${i?"default":s?.urn??t} ${s?.op==="re\
place"?n:""}`,j=c===(0,f.c)(e.variables)?.KUBECONFIG,v=JSON.stringify([j?"":c,d,h]);return{name:r,isDefault:i,step:s,inputs:l,server:u,cluster:u??(!m&&(o!==void 0||i)?v:x)}}function xr({run:e}){let t=Object.
entries(e.config).filter(([n])=>n.startsWith("kubernetes:"));return Object.fromEntries(t.map(([n,s])=>[n.slice(n.lastIndexOf(":")+1),s]))}function Yl({kubeconfig:e,context:t,cluster:n}){let s=typeof e==
"string"?(0,vn.j)(e):void 0,r=s?.ok?s.value[0]?.value:e,i=(u,c)=>{let d=(0,w.b)(r,u);return Array.isArray(d)?d.find(h=>(0,w.a)(h)&&h.name===c):void 0},o=i("contexts",t||(0,w.b)(r,"current-context")),l=(0,w.b)(
i("clusters",n||(0,w.b)(o,"context","cluster")),"cluster","server");return qe(l)?l.replace(/(?::443)?\/?$/,""):void 0}function Jt(e){return!!e?.inputs.renderYamlToDirectory}var Zl="4.29.0",Hn="the cre\
ate overwrites the object, the delete removes it, and `up` reports success",Yt='`up` fails with "already exists"';function Tr(e,t){let n=(u,c)=>{let d=(t?.inputs??xr(e))[u]??(0,f.c)(e.variables)?.[c];
return d==null?void 0:String(d)},s=n("enableServerSideApply","PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY"),r=n("upsertExistingObjects","PULUMI_K8S_UPSERT_EXISTING_OBJECTS"),i=(0,w.c)(t?.inputs,"version")??(0,b.g)(
t?.name??"")??pe(e,"kubernetes");if(s==="false")return{result:"fails",explanation:`With client-side apply (${(0,a.b)("enableServerSideApply")} is off), ${Yt}.`};if(i===void 0||s===q.b||r===q.b)return{
result:"unknown",explanation:`With providers 4.0 to 4.28 ${Hn}; with others, or with client-side apply, ${Yt}.`};let o=`With provider ${i}${t?"":" and its default settings"}`;if(!(0,k.b)(i,Zl))return r===
"true"?{result:"deletes",explanation:`Since ${(0,a.b)("upsertExistingObjects")} is on, ${Hn}.`}:{result:"fails",explanation:`${o}, ${Yt}.`};let l=i==="3.22.0"||!(0,k.b)(i,"4.0.0");return(s===void 0?l:
s==="true")?{result:"deletes",explanation:`${o}, which applies server-side, ${Hn}.`}:{result:"fails",explanation:`${o}, which applies client-side, ${Yt}.`}}function Pr({result:e},t){let n=`delete ${t===
1?"a live object":`${t} live objects`}`;return`${(0,a.b)("pulumi up")} will ${{deletes:n,fails:"fail",unknown:`fail or ${n}`}[e]}`}var jr=/cannot re-?use a name that is still in use/,Ql=new Set(["apps",
"networking.k8s.io","networking","policy"]);function Sr({run:e}){let t=e.outcome==="passed"||e.command==="preview"?[]:e.messages;return(0,p.d)(t,({resource:n,text:s})=>n&&(rr(s)||jr.test(s))?te(n):void 0)}
function Xl(e){let t=Ue(e).length>0,n=Sr(e),s=O(e).filter(l=>l.op==="delete"&&Kt(l)&&we(l));if(s.length===0||!t&&n.size===0)return[];let r=(0,p.d)(s,l=>Ar(e,l,"old")[0]),i=(0,p.d)(s,l=>l.old?void 0:Wn(
l)),o=[];for(let l of O(e)){if(l.op!=="create"||!we(l))continue;let u=n.get(te(l))??[];if(!t&&u.length===0)continue;let c=Ar(e,l,"new").map(y=>r.get(y)?.[0]).find(Boolean),d=u.length>0?i.get(Wn(l)):void 0,
h=c??(d?.length===1?d[0]:void 0);if(!h)continue;let m=rl(e,l),x=!!(c&&(l.new||m||u.length>0)),j=l.new?void 0:rr(u[0]?.text??""),v=j&&!m?{...M(l),name:j}:M(h);o.push({from:h,to:l,object:v,change:eu(e,{
from:h,to:l}),certain:x,failures:u})}return o}function Wn(e){let{group:t="",kind:n}=mt(e.type)??{};return`${Ql.has(t)?"extensions":t} ${n}`}function Ar(e,t,n){let s=t[n],r=(...d)=>JSON.stringify([Wn(t),
...d]);if(!s){let d=n==="new"?t.name.slice(t.name.indexOf(":")+1):t.name;return[r(M(t).name),r(d)]}let i=oe(t.type,s),o=me(e,t,n);if(!i||Jt(o))return[];let l=d=>r(o?.cluster,d,i.name),u=i.namespace??(0,w.c)(
o?.inputs,"namespace")??"default";if(n==="new")return[l(u),l("")];let c=(0,w.c)(s.outputs,"metadata","name")&&!(0,w.c)(s.outputs,"metadata","namespace");return[l(c?"":u)]}function eu(e,t){let{from:n,to:s}=t;
return ze(s.type)?"release":n.name!==s.name||Vt(e,t)?"identity":n.type!==s.type||!mt(s.type)?.version?"api-version":"identity"}function Vn(e,t,n){let s=Xl(e).filter(i=>i.change===t),r=new Map;return[...(0,p.d)(
s,i=>{let o=i.to.new?.provider;return r.has(o)||r.set(o,Ir(e,i).result),`${n(i)} ${i.certain} ${r.get(o)}`}).values()]}function Ir(e,{to:t,change:n}){return n==="release"?{result:"fails",explanation:"\
`up` installs the new one first, and Helm refuses a name that is in use."}:Tr(e,me(e,t,"new"))}function Bn(e,t="objects"){return e.length===1?`${ne(e[0].object)} is`:`${e.length} ${t} are`}function Cr(e){
let t=e.filter(sr).map(M)[0];return t?[`Deleting ${ne(t)} also deletes ${Sn.get(t.kind)}.`]:[]}function Jn(e,t,n){let[s]=t,r=Ir(e,s),i=t.flatMap(d=>d.failures),o=e.run.command==="up"&&e.run.outcome===
"passed",l=!s.certain&&"A log does not show the objects' own names, so this holds only if both have the same fixed name.",u=r.explanation;i.length>0?u="This `up` stopped at the create, because the nam\
e is taken, and never came to the delete.":o&&(u="This `up` ran the delete after the create, so the object is gone although the state lists it.");let c=r.result==="fails"||i.length>0?[]:Cr(t.map(({from:d})=>d));
return{headline:n.headline,cause:N(n.cause,u,l,...c),steps:o?[{text:"Bring the state up to date, and create what is missing:",code:"pulumi up --refresh"}]:[Fn(e,t),...n.steps??[]],subjects:t.map(({object:d})=>$e(
d)),remedies:o?[]:Gn(e,t,s.certain?"safe":"review"),at:L(e,s.to),facts:[...n.facts??[],...st(t,tu)],explains:i,severity:s.certain||i.length>0?"error":"warning",outlook:s.certain&&!o?Pr(r,t.length):void 0,
accountsFor:t.flatMap(({from:d,to:h})=>[d,h])}}function tu({object:e,from:t,to:n}){let s=({urn:r,type:i,name:o})=>(0,a.b)(r??`${i} ${o}`);return`${ne(e)} is deleted as ${s(t)} and created as ${s(n)}.`}
function Yn(e,t,n){let s=(0,f.c)(e.files);return(0,f.c)(e.change)?.files.find(({path:r,before:i})=>{if(!i?.includes(t))return!1;let[o,l]=[Er(i),Er(s?.read(r)??"")];return[...o].some(u=>{let c=u.includes(
t)&&!l.has(u)?u.replace(t,()=>n):void 0;return c!==void 0&&l.has(c)&&!o.has(c)})})?.path}function Er(e){return new Set(e.split(`
`).map(t=>t.trim()))}function Zt(e,t){return t?(0,f.c)(e.change)?.bumps.find(n=>n.sdk===t):void 0}function xe(e,t){let n=Zt(e,t);return n?[`This pull request changes ${(0,a.b)(n.name)} from ${(0,a.b)(
n.from)} to ${(0,a.b)(n.to)}.`]:[]}function nu(e,t){let[{from:n,to:s}]=t,[r,i]=[ft(n.type),ft(s.type)],o=r&&i?`from ${(0,a.b)(r)} to ${(0,a.b)(i)}`:void 0,l=r&&i&&Yn(e,r,i),u=V(e,s),c=u?.type.endsWith(
":Chart")?(0,a.b)(u.name):void 0,d=t.length===1;return Jn(e,t,{headline:`${Bn(t)} created and deleted ${d||!i?"by the same update":`in the move to ${(0,a.b)(i)}`}`,cause:o?`${d?"Its":"Their"} \`apiVers\
ion\` changed ${o}. Kubernetes sees one object where Pulumi sees two.`:"Two resources of one kind and name differ in the `apiVersion`, which this log leaves out. Kubernetes sees one object where Pulum\
i sees two.",steps:c&&!l?[{text:`If chart ${c} was not meant to change, pin its \`version\` to the one that is deployed.`}]:[],facts:l?[`This pull request changes the version in ${(0,a.b)(l)}.`]:[]})}
var su={id:"kubernetes/api-version-conflict",summary:"One live object is both created and deleted, because its `apiVersion` changed",doc:'An object\'s `apiVersion` is part of its Pulumi type, and so of\
 its URN. When it changes, Pulumi plans to create a new resource\nand then to delete the old one, while Kubernetes serves both versions from one stored object. The preview passes. What `up` does\ndepend\
s on the provider:\n\n| Provider | `pulumi up` |\n|---|---|\n| 4.0 to 4.28 and 3.22.0, or any with `upsertExistingObjects` | Overwrites the object, **deletes it**, and reports success. A field that has a \
new value stops it with an apply conflict instead |\n| From 4.29, before 4.0, or with `enableServerSideApply: false` | Fails with "already exists", and loses nothing |\n\nAn alias to the old type turns t\
he pair into an update. The SDKs add such aliases for built-in kinds, but not for custom resources,\nnor for the children of `yaml/v2`, `helm/v4` and `kustomize/v2`. A child gets its alias from a trans\
form on its parent.\n`deleteBeforeReplace` does not help, since Pulumi sees no replacement.\n\nAuto-named objects, Patch resources, `retainOnDelete`, and one name in two namespaces or clusters are not re\
ported. A text log shows no\n`metadata.name`, so there a resource that may be auto-named gives only a warning.',patch:"An alias to the old type; for a chart's or manifest's child, a transform that add\
s it",links:["https://github.com/pulumi/pulumi-kubernetes/issues/546"],yieldsTo:["kubernetes/kubeconfig-unknown"],whenPassing:"error",inspect:e=>Vn(e,"api-version",({from:t,to:n})=>`${ft(t.type)} ${ft(
n.type)}`).map(t=>nu(e,t))},ru=[/(?:site-packages|dist-packages|sdks\/[\w-]{1,60})\/(\w{1,80})\//,/node_modules\/((?:@[\w.-]{1,60}\/)?\w[\w.-]{0,80})\/(?!.{0,400}node_modules\/)/,/(?:^|\/)(sdks\/[\w-]{1,60})\//,
/pkg\/mod\/([^@\s]{1,200})@/];function Ee(e){let t=e.replaceAll("\\","/");return T(t,...ru)}function Qt({frames:[e]}){if(!e)return;let t=Ee(e.file);return t?{library:!0,name:(0,a.b)(t)}:{library:e.library,
name:e.library?"a provider SDK":"the program"}}function Xt(e){return da.posix.basename(e.replaceAll("\\","/"))}function yt({file:e,line:t}){return(0,a.b)(`${Xt(e)}:${t}`)}var rt=["kubernetes/kubeconfi\
g-object","kubernetes/kubeconfig-invalid","kubernetes/kubeconfig-missing","kubernetes/auth-plugin","kubernetes/cluster-credentials","kubernetes/rbac-forbidden"],Rr=/failed to read resource state due to unreachable cluster|Kubernetes cluster is unreachable\. If the cluster/,
iu=/Kubernetes cluster is unreachable: /;function Zn(e){return iu.test(e.text)}var Or=J(e=>e.messages.find(Zn));function it(e,t){if(!Rr.test(e.text)||Zn(e))return de(e,t);let{run:n}=t,s=Or(n)&&(Gs(e,n).
find(Zn)??Or(n));return ae((s??e).text)}function _r(e){return/https?:\/\/(?:[^\s/@"]{1,200}@)?([\w.:[\]-]{1,260})(?:\/[\w./-]{0,200}?)?\/(?:openapi|version|apis?)\b/.exec(e)?.[1]}var ou=[/exec: executable (\S{1,300}) not found/,
/getting credentials: exec: exec: "([^"\n]{1,300})": executable file not found/,/getting credentials: exec: fork\/exec ([^\n]{1,300}?): (?:no such file|permission denied|exec format)/],au=/exec: executable (\S{1,300}) failed with exit code (\d{1,3})|getting credentials: exec: exit status (\d{1,3})/,
lu=/exec plugin: invalid apiVersion "([^"\n]{0,100})"/,uu=/exec plugin is configured to use API version ([\w./]{1,100}), plugin returned version ([\w./]{1,100})/,cu=/no kind "ExecCredential" is registered(?: for version "([^"\n]{1,100})")?/,
du=/(?:[Tt]he (gcp|azure) auth plugin has been removed|no Auth Provider found for name "(\w{1,40})")/,hu=/getting credentials: (?=exec|decoding stdout)|error executing access token command |(?=exec plugin (?:didn't return|cannot support|returned only))/,
Dr="client.authentication.k8s.io/v1beta1",Nr={"gke-gcloud-auth-plugin":{text:"Install it in a step before Pulumi runs:",code:"gcloud components install gke-gcloud-auth-plugin"},kubelogin:{text:"Instal\
l it in a step before Pulumi runs. For AKS:",code:"az aks install-cli"}};function Lr(e){let t=Xt(e),n=t!==e;return{headline:`The kubeconfig's exec plugin ${(0,a.b)(t)} is not installed`,cause:`The kub\
econfig gets its token by running ${(0,a.b)(e)}, which ${n?"cannot be run on this machine":"is not on Pulumi's PATH"}.`,steps:[...n?[{text:`Set \`exec.command\` in the kubeconfig to ${(0,a.b)(t)}, so \
that PATH finds it.`}]:[],Object.hasOwn(Nr,t)&&Nr[t]||{text:`Install ${(0,a.b)(t)} in a step before Pulumi runs.`}],subjects:[t]}}function Kr(e){return{headline:`The kubeconfig's exec plugin is set to\
 ${(0,a.b)(e.split("/").at(-1)??"")}, which is not supported`,cause:`The kubeconfig's \`exec.apiVersion\` is ${(0,a.b)(e)}. Kubernetes clients from 1.24 on, and current plugins, speak only \`v1beta1\` a\
nd \`v1\`.`,steps:[{text:`Set \`exec.apiVersion\` to ${(0,a.b)(Dr)}, or generate the kubeconfig again with a current cloud CLI.`},{text:"If it comes from another stack or a cluster component, upgrade \
and deploy that first. The provider's state keeps the old kubeconfig until an update without `--refresh` succeeds."}],subjects:[e]}}function Ur(e){return{headline:"The kubeconfig's exec plugin answers\
 in another API version",cause:`The program named in \`exec.command\` returns ${e?(0,a.b)(e):"a credential"}, which is not the version that the kubeconfig asks for. The plugin is most likely out of da\
te.`,steps:[{text:"Upgrade the plugin (for EKS, the AWS CLI), so that it and `exec.apiVersion` agree on `v1beta1` or `v1`."}],subjects:e?[e]:[]}}function Mr(e,t){return{headline:`The kubeconfig's exec\
 plugin${e?` ${(0,a.b)(e)}`:""} gave no token`,cause:`The kubeconfig gets its token by running ${e?(0,a.b)(e):"a program"}, which ${t}. Most often the job has not signed in to the cloud, or lacks a pr\
ofile that the kubeconfig names.`,steps:[{text:"Sign in to the cloud in a step before Pulumi runs."},{text:"To see the plugin's own error, run the command that this prints:",code:"kubectl config view \
--minify -o jsonpath='{.users[0].user.exec}'"}],subjects:e?[e]:[]}}var pu={id:"kubernetes/auth-plugin",summary:"The kubeconfig's exec plugin is missing, fails or speaks a removed API",doc:'Kubeconfigs\
 for EKS, GKE and AKS hold no token. They name a program (`aws`, `gke-gcloud-auth-plugin`, `kubelogin`) that the\nprovider runs to get one. That program has to be installed and signed in wherever Pulum\
i runs, and has to speak the\n`exec.apiVersion` that the kubeconfig names. Clients from Kubernetes 1.24 on reject `v1alpha1`, and those from 1.26 on have no\nbuilt-in `gcp` or `azure` auth provider.\n\nTh\
e provider often wraps these errors in "cluster is unreachable". The cluster is fine, and its resources must stay in the state.',links:["https://github.com/pulumi/pulumi-kubernetes/issues/2160"],explain(e,t){
let n=it(e,t),s=T(n,...ou);if(s)return Lr(s);let r=lu.exec(n)?.[1];if(r!==void 0)return Kr(r);let[,i,o]=uu.exec(n)??[];if(i)return i.endsWith("alpha1")?Kr(i):Ur(o);let l=cu.exec(n);if(l)return Ur(l[1]);
let u=au.exec(n);if(u)return Mr(u[1],`exited with code ${u[2]??u[3]}`);let c=du.exec(n)?.slice(1).find(Boolean);if(c){let h=c==="gcp"?"gke-gcloud-auth-plugin":"kubelogin";return{headline:`The kubeconf\
ig uses the ${(0,a.b)(c)} auth provider, which the client no longer has`,cause:`The kubeconfig's user has \`auth-provider\` set to ${(0,a.b)(c)}. Kubernetes replaced these built-in providers with exec\
 plugins.`,steps:[{text:`Replace \`auth-provider\` with an \`exec\` entry that runs ${(0,a.b)(h)}, with \`apiVersion\` ${(0,a.b)(Dr)}.`},...Lr(h).steps],subjects:[c]}}let d=(0,p.h)(n,hu)?.replace(/[:"{].*/,
"");return d===void 0?void 0:Mr(void 0,`failed${d?` (${(0,a.b)(d)})`:""}`)}},mu=new Set(["default","kube-system","kube-public"]);function fu(e,t){return!Kt(t)||!sr(t)||Jt(me(e,t,"old"))?!1:(0,w.c)(t.old?.
outputs,"spec","persistentVolumeReclaimPolicy")!=="Retain"}function gu(e,t){let n=(o,l)=>`${me(e,o,"old")?.cluster} ${l}`,s=new Set(t.map(o=>n(o,M(o).name))),r=O(e).filter(o=>["same","update"].includes(
o.op)&&we(o)&&s.has(n(o,oe(o.type,o.old)?.namespace))),i=(0,a.e)(r.map(o=>ne(M(o))),3);return r.length>0?[`That includes ${i}, which the program still declares.`]:[]}function bu(e){return e.kind==="Na\
mespace"?{text:"See what it holds:",code:(0,P.a)("kubectl","get","all,configmaps,secrets,persistentvolumeclaims","--namespace",e.name)}:e.kind==="CustomResourceDefinition"?{text:"See which objects it \
takes along:",code:(0,P.a)("kubectl","get",e.name,"--all-namespaces")}:{text:"Find its volume, and back it up or set that volume's `persistentVolumeReclaimPolicy` to `Retain`:",code:(0,P.a)("kubectl",
"get",e.kind.toLowerCase(),...Mt(e))}}function vu(e,t){let[n]=t,s=M(n),r=t.length===1?ne(s):(0,a.f)(t.length,s.kind),i=(0,a.e)(t.map(d=>(0,a.b)(ke(M(d)))),3),o=n.op==="replace"?`Pulumi replaces ${i}${Lt(
t)}, and a replacement deletes the old object.`:`The program no longer declares ${i}.`,l=s.kind==="Namespace"?t.map(M).find(({name:d})=>mu.has(d)):void 0,u=l?[`Kubernetes refuses to delete ${(0,a.b)(l.
name)}, so \`up\` will fail there.`]:[`Deleting a ${s.kind} also deletes ${Sn.get(s.kind)}.`,...s.kind==="Namespace"?gu(e,t):[]],c=n.op==="replace"?"If it must stay, take back the change that forces t\
he replacement.":"If it must stay, declare it again. To have Pulumi forget it and leave it in the cluster, first deploy it with `retainOnDelete`, and remove it in a later change.";return{headline:`The\
 plan ${n.op}s ${r}`,cause:[o,...u].join(" "),steps:[...n.old&&!l?[bu(s)]:[],{text:c}],subjects:t.map(d=>$e(M(d))),at:n.op==="replace"?L(e,n):void 0,facts:xe(e,"kubernetes"),severity:"warning",outlook:`${(0,a.b)(
"pulumi up")} will ${l?"fail":`${n.op} ${r}`}`}}function yu({text:e,resource:t}){let n=/namespaces "([^"\n]{1,63})" is forbidden: this namespace may not be deleted/.exec(e)?.[1];if(!(!n||!t))return{headline:`\
The plan deletes Namespace ${(0,a.b)(n)}, which Kubernetes never allows`,cause:`The state holds ${(0,a.b)(n)} as a Namespace that Pulumi owns. The API server refuses to delete it whoever asks, so no p\
ermission is missing.`,steps:[t.urn?{text:"Drop it from the state, which leaves the cluster as it is:",code:(0,P.a)("pulumi","state","delete",t.urn)}:{text:`Drop ${(0,a.b)(t.name)} from the state with\
 \`pulumi state delete\`, which leaves the cluster as it is.`},{text:"To set its labels or annotations, declare a `NamespacePatch`."}],subjects:[$e({kind:"Namespace",name:n})]}}var wu={id:"kubernetes/\
cascading-delete",summary:"The plan deletes or replaces a Namespace, CRD, PersistentVolumeClaim or PersistentVolume",doc:"The plan shows one delete, and the cluster does many. A Namespace takes every \
object in it, a CustomResourceDefinition every object\nof its kind, and a claim or a volume its data, whether or not Pulumi made them.\n\nThis is a warning, since the delete may be what you want. If it i\
s not, declare the resource again, or take back the change that forces\nits replacement. To stop managing an object without deleting it, deploy `retainOnDelete` first and remove the resource afterwards\
.\n\nPatch resources, `retainOnDelete` and a volume whose reclaim policy is `Retain` are not reported. Kubernetes never deletes `default`,\n`kube-system` or `kube-public`: `up` fails with `this namespace\
 may not be deleted`, which is no matter of permissions.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],yieldsTo:["kubernetes/kubeconfig-unknown","kubernetes/provider-replaced","ku\
bernetes/api-version-conflict","kubernetes/object-renamed"],explain:yu,inspect(e){let t=Ue(e).filter(n=>fu(e,n));return[...(0,p.d)(t,n=>`${n.op} ${M(n).kind}`).values()].map(n=>vu(e,n))}},ku=/the server has asked for the client to provide credentials|You must be logged in to the server/,
$u=/(?:API server ?|become live|from Kubernetes|cluster state|creation failed|cluster unreachable|failed to get server groups|unable to recognize "[^"\n]{0,500}"|error when \w{1,20} "[^"\n]{0,500}"): Unauthorized|Error from server \(Unauthorized\)/,
xu=/^(?:Preview failed: |Plan apply failed: )?(?:\d{1,3} errors? occurred:\s{1,40}\* )?Unauthorized$/,Tu=/remote error: tls: (?:bad certificate|expired certificate|unknown certificate|certificate required)/,
Pu={id:"kubernetes/cluster-credentials",summary:"The API server rejects the credentials",doc:`The API server answered 401: it does not know who is calling. A token or client certificate in the kubecon\
fig has expired, or
the cloud identity that an exec plugin signs in with is not mapped to a user of the cluster.

A refresh and a delete use the kubeconfig that is stored in the state, so a short-lived token keeps failing there even though the
program computes a fresh one. An exec plugin in the kubeconfig avoids this.

An identity that is known but lacks a permission gets 403, which is \`kubernetes/rbac-forbidden\`.`,links:["https://github.com/pulumi/pulumi-eks/issues/669","https://github.com/pulumi/pulumi-kubernete\
s/issues/2236"],yieldsTo:["kubernetes/auth-plugin"],explain(e,t){let n=it(e,t),s=_r(n),r=Tu.test(n)&&s!==void 0&&!n.includes("webhook"),i=e.resource?.type.startsWith("kubernetes:")&&xu.test(n.trim());
if(!(!r&&!i&&!ku.test(n)&&!$u.test(n)))return{headline:`The cluster rejects the kubeconfig's ${r?"client certificate":"credentials"}`,cause:r?"The API server is up, but the client certificate has expi\
red or was signed for another cluster.":"The API server is up, but answers 401 Unauthorized. Either the kubeconfig's token has expired, or this job's cloud identity is not a user of the cluster.",steps:[
{text:"See who the cluster takes this job for, with the same kubeconfig:",code:"kubectl auth whoami"},{text:"If that works, the provider uses other credentials: a refresh or a delete takes the kubecon\
fig from the state. Run `pulumi up` without `--refresh` once to store a fresh one, and prefer an exec plugin to a fixed token."},{text:"If it fails too, issue new credentials, or give this job's ident\
ity access. On EKS, add an access entry for its role, or set `providerCredentialOpts` to a role that has one."}],subjects:["kubeconfig"]}}},zr=/unable to load schema information from the API server:?|Kubernetes cluster (?:is )?unreachable(?::|$)|Helm Release with unreachable cluster[.:]?|could not get (?:server version|apiVersions) from Kubernetes:?|Failed to fetch OpenAPI schema from the API server:?|Kubernetes API server [^\n]{0,300}?is unreachable\.|unable to determine cluster's API version:|couldn't get current server API group list:|Unable to connect to the server:|The connection to the server \S{1,260} was refused/m,
ju=/Kubernetes API server|[Uu]nable to fetch (?:schema|resource description)|unable to get cluster state|failed to get server groups|\/(?:openapi\/v[23]|version|apis?)\?timeout=|\/api(?:\/v1|s\/[\w.-]{1,200}\/v\w{1,20})\/namespaces\b|\/apis\/[\w.-]{1,200}\.k8s\.io\//,
Su=/Internal error occurred|timed out waiting to be Ready|\[Pod |ErrImagePull|ImagePullBackOff/,Qn="If the cluster was re-created, its address and certificate have changed: generate the kubeconfig aga\
in.",qr="If the endpoint is private or has an allow-list, run the job inside that network or allow the runner's address.",Au=[{pattern:/no such host|server misbehaving|[Tt]emporary failure in name resolution/,
what:"does not resolve",why:"DNS has no such name here. Either the cluster was deleted or re-created, or its name resolves only in a private network.",steps:[Qn,qr]},{pattern:/x509: /,what:"has a cert\
ificate that is not trusted",why:"The server answers, but its certificate does not pass with the kubeconfig's certificate authority and server name.",steps:[Qn,"If a proxy inspects TLS, add the server\
 to `NO_PROXY`."]},{pattern:/connection refused|was refused|actively refused/,what:"refuses connections",why:"Nothing listens at that address: the cluster is stopped, or the kubeconfig points at a loc\
al cluster or a tunnel that this machine does not have.",steps:["Start the cluster or the tunnel before Pulumi runs, or correct `server` in the kubeconfig."]},{pattern:/while reading body|when reading response body/,
what:"is too slow to send its schema",why:"The server answers, but its OpenAPI schema did not arrive in time. Many CRDs or a slow link cause this.",steps:["Run it again. If it recurs, raise `PULUMI_K8\
S_CLIENT_TIMEOUT` (in seconds)."]},{pattern:/i\/o timeout|TLS handshake timeout|Client\.Timeout|no route to host|network is unreachable|connect: (?:connection|operation) timed out|connectex: /,what:"d\
oes not answer",why:"The connection timed out or found no route, as it does when a firewall drops it or the cluster is gone.",steps:[qr,Qn]},{pattern:/connection reset by peer|": (?:unexpected )?EOF|client connection lost/,
what:"closed the connection",why:"The connection broke before an answer came. The control plane may be restarting, or a proxy may be in the way.",steps:["Run it again once the control plane is up."]}],
Iu={id:"kubernetes/cluster-unreachable",summary:"The API server does not answer",doc:`The provider could not connect to the cluster's API server: its name does not resolve, the connection is refused o\
r times
out, or its certificate is not trusted. In CI the usual reasons are a private endpoint and a kubeconfig from before the cluster
was re-created.

A preview of ordinary resources passes without a cluster. The failure shows on \`up\`, with \`--refresh\`, on a \`get\`, and in the
yaml/v2, helm/v4 and kustomize/v2 components.

Restore access. The provider suggests dropping the resources from the state; that is right only when the cluster is gone for
good, and otherwise leaves live objects unmanaged. It also says "unreachable" for a bad kubeconfig, rejected credentials and a
missing exec plugin, which have rules of their own.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2463"],yieldsTo:[...rt,"kubernetes/admission-webhook","helm/kube-version"],explain(e,t){
let n=it(e,t),s=zr.test(n)||Rr.test(n);if(!s&&(!ju.test(n)||Su.test(n)))return;let r=Au.find(({pattern:l})=>l.test(n));if(!s&&!r)return;let i=_r(n)??/connection to the server (\S{1,260})/.exec(n)?.[1],
o=(0,p.h)(n,/from the API server: |from Kubernetes: /)??(0,p.h)(n,zr);return{headline:`The Kubernetes API server${i&&i.length<=40?` at ${(0,a.b)(i)}`:""} ${r?.what??"cannot be reached"}`,cause:r?`The \
provider could not talk to ${i?(0,a.b)(i):"the cluster"}. ${r.why}`:`The provider has no working connection to the cluster${o?`: ${(0,a.b)(o)}`:", and this log does not say why"}. It says "unreachable\
" for a bad kubeconfig or bad credentials too; kubectl's own error tells them apart.`,steps:[...(r?.steps??[]).map(l=>({text:l})),{text:"Test the connection from the same machine, with the same kubeco\
nfig:",code:"kubectl get --raw /version"},{text:"Leave the resources in the state unless the cluster is gone for good, whatever the provider suggests."}],subjects:i?[i]:[]}}},Cu=/Verify that any required CRDs have been created|apiVersion for this resource does not exist|ensure CRDs are installed first|resource mapping not found for name: |unable to fetch resource description|failed to determine if the following GVK is namespaced/,
Eu=J(e=>e.messages.some(({text:t})=>t.includes("no matches for kind"))),Ru=J(e=>(0,f.c)(e.plan)?.steps.find(t=>t.op==="create"&&/^kubernetes:.*:(?:CustomResourceDefinition|Release)$/.test(t.type))),Ou={
id:"kubernetes/crd-missing",summary:"A custom kind's CRD is not installed yet",doc:`The cluster serves a custom kind only once its CustomResourceDefinition is installed. Install the operator or its CR\
Ds first,
and make the custom resource depend on them.

An ordinary custom resource passes the preview and fails on \`up\`. The yaml/v2, helm/v4 and kustomize/v2 components fail in the
preview, because they ask the cluster whether the kind is namespaced; from provider 4.32.0 they also know the CRDs that a Release
installs in the same run.

A misspelt kind, or a version that the installed CRD does not serve, gives the same message. For a built-in group it is
\`kubernetes/api-removed\`.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3176"],yieldsTo:[...rt,"kubernetes/cluster-unreachable"],explain(e,t){let n=de(e,t),s=dr(n);if((s?cr(s.apiVersion):
!Cu.test(n))||!s&&Eu(t.run))return;let r=H(e,t),i=s?.kind??r.kind,o=s?.apiVersion.split("/")[0],l=Ru(t.run),u=n.includes("release manifest")?{text:"Helm checks all of a release's objects before it ins\
talls any, so the CRD must come from an earlier release or from the chart's `crds/` folder. Install it first and add it to `dependsOn`, or turn off the value that renders this kind."}:{text:`Install t\
he operator or its CRDs first. If this program installs them${l&&l.name!==r.resource?.name?` (it creates ${(0,a.b)(l.name)})`:""}, add that resource to \`dependsOn\`.`},c={text:"A preview installs not\
hing, so for CRDs that a Release brings in the same run, use Kubernetes provider 4.32.0 or later, or deploy the Release first."};return{headline:i?`The cluster has no CRD for ${(0,a.b)(i)}`:"The clust\
er has no CRD for a custom resource",cause:`The API server does not know ${s?`${(0,a.b)(s.kind)} in ${(0,a.b)(s.apiVersion)}`:"this kind"}. Either its CRD is not installed yet, or the installed one ha\
s another version or spelling.`,steps:[{text:"See what the cluster serves. If the kind is listed, use that version:",code:(0,P.a)("kubectl","api-resources",...o?[`--api-group=${o}`]:[])},u,...n.includes(
"GVK is namespaced")?[c]:[]],...r.about,subjects:[...i?[i]:[],...r.about.subjects]}}};function G(e,t,n,s){let r="atLeast"in n&&s!==void 0&&(0,k.c)(s)!==(0,k.c)(n.atLeast);return{title:_u((0,a.b)(t),n),
intents:[{kind:"set-dependency",ecosystem:e,name:t,version:n}],safety:r?"review":"safe"}}function _u(e,t){return"atLeast"in t?`Raise ${e} to ${t.atLeast} or later.`:"below"in t?`Hold ${e} below ${t.below}\
.`:`Pin ${e} to ${t.exactly}.`}function Xn({ecosystem:e,name:t,from:n}){return G(e,t,{exactly:n})}function Re(e,{title:t,intents:[n]}){if(n?.kind!=="set-dependency")return{text:t};let s=(0,f.c)(e.versions.
environment)?.reinstall;return s?{text:`${t} Then reinstall, in the project's directory:`,code:s}:{text:`${t} Change the manifest, and install into the environment that Pulumi runs:`,code:Nu(n)}}function Du(e){
return"atLeast"in e?{number:e.atLeast,pip:">=",npm:"^",go:""}:"below"in e?{number:e.below,pip:"<",npm:"<",go:"<"}:{number:e.exactly,pip:"==",npm:"",go:""}}function Nu({ecosystem:e,name:t,version:n}){let{
number:s,pip:r,npm:i,go:o}=Du(n);switch(e){case"pypi":return(0,P.a)("python","-m","pip","install",`${t}${r}${s}`);case"npm":return(0,P.a)("npm","install",`${t}@${i}${s}`);case"go":return(0,P.a)("go","\
get",`${t}@${o}v${s.replace(/^v/,"")}`);case"nuget":return(0,P.a)("dotnet","add","package",t,"--version",s);default:return}}var Gr={npm:{name:"@pulumi/kubernetes",core:"@pulumi/pulumi"},pypi:{name:"pu\
lumi-kubernetes",core:"pulumi"},nuget:{name:"Pulumi.Kubernetes",core:void 0}},Fr={since:"3.21.2",needs:"3.25.0"};function Hr(e,t){let{name:n,core:s}=Gr[e],r=G(e,n,{atLeast:t});if(!s||(0,k.c)(t)!==3||(0,k.b)(
t,Fr.since))return r;let i={kind:"set-dependency",ecosystem:e,name:s,version:{atLeast:Fr.needs},forced:!0};return{...r,intents:[...r.intents,i]}}var Wr=new Set(`APIService CertificateSigningRequest Cr\
onJob CustomResourceDefinition DaemonSet Deployment FlowSchema
  HorizontalPodAutoscaler Ingress Job Namespace NetworkPolicy Node PersistentVolume PersistentVolumeClaim Pod
  PodDisruptionBudget PriorityLevelConfiguration ReplicaSet ReplicationController ResourceClaim ResourceQuota Service
  StatefulSet ValidatingAdmissionPolicy VolumeAttachment`.split(/\s+/)),Lu=/^(?:[a-z]+\/)?v\d|\.k8s\.io\/|^\{\{/;function Ku(e,{start:t,lines:n}){let s=n.findIndex(l=>l.startsWith("status:")),r=es(n,"\
kind")??"";if(s===-1||!Wr.has(r)||!Lu.test(es(n,"apiVersion")??""))return;let i=n.findIndex(l=>l.startsWith("metadata:")),o=es(n.slice(i+1),"  name");return{file:e,line:t+s,kind:r,name:o?.includes("{{")?
void 0:o,count:Uu(n.slice(s))}}function es(e,t){return e.map(n=>Dn(n,t)).find(n=>n!==void 0)}function Uu([e="",...t]){let n=t.findIndex(l=>/^[^\s#]/.test(l)),[s,r]=n===-1?[t,[]]:[t.slice(0,n),t.slice(
n)],i=r.find(l=>!/^(?:\{\{|#|\s*$)/.test(l))??"";if([e,...s].some(l=>l.includes("{{"))||/^\s/.test(i))return;let o=s.findLastIndex(l=>/^\s+\S/.test(l));return[e,...s.slice(0,o+1)].length}function Vr(e){
return Nn(e,/\.py$/).map(t=>e.files.read(t)??"")}function Mu(e,t,n){let s=yn.posix.normalize(e.replace(/^\{[^}]{0,80}\}\//,"")).replace(/\/$/,""),r=yn.posix.join(n.programDirectory,s),i=r.indexOf("*");
if(i===-1)return r===t||/\.ya?ml$/.test(s)&&t.endsWith(`/${s}`);let[o,l]=[r.slice(0,i),r.slice(r.lastIndexOf("*")+1)],u=r.includes("**")||t.split("/").length===r.split("/").length;return s.length>1&&u&&
t.startsWith(o)&&t.endsWith(l)}function Br(e,t,n){return t.filter(s=>e.test(s)).map(s=>yn.posix.dirname(s)).filter(s=>(0,Ke.b)(s,n)).sort((s,r)=>r.length-s.length)}function zu(e){let{files:t,project:n}=e,
s=Vr(e).flatMap(l=>[...l.matchAll(/["']([^"'\s]{1,200})["']/g)]),r=[...new Set(s.map(([,l=""])=>l))],i=t.paths(),o=new Map;for(let l of i.filter(u=>/\.ya?ml$/.test(u))){let u=t.read(l)??"",c=u.includes(
"status:")?hr(u).flatMap(m=>Ku(l,m)??[]):[];if(c.length===0)continue;let d=Br(/(?:^|\/)Chart\.yaml$/,i,l),h=[["Config*",[l]],["Chart",d],["Directory",Br(/(?:^|\/)kustomization\.ya?ml$/,i,l)]];for(let[
m,x]of h){let j=r.find(v=>x.some(y=>Mu(v,y,n)));if(j!==void 0){o.set(j,{literal:j,loader:m,fields:[...o.get(j)?.fields??[],...c]});break}}}return[...o.values()]}var wt="CustomResourceDefinition",kt="3\
.21.3",Jr=/(?:\b([A-Z]\w{0,62})\.)?(?:_internal_init|__init__)\(\) got an unexpected keyword argument '?status\b/,qu=/pulumi_kubernetes[\\/]yaml(?:[\\/]yaml)?\.py|\*\*obj\)/;function Gu(e){return T(e,
Jr,/pulumi_kubernetes[\\/]\w{1,40}[\\/]v\w{1,12}[\\/]([A-Z]\w{1,62})\.py/,/\b([A-Z]\w{1,62})\(f"\{x\}", opts, \*\*obj\)/)}function Fu(e,t){if(t.length>0)return t.map(({loader:i,literal:o})=>({type:Ut(
i),mentions:o}));let n=O(e).filter(({type:i,op:o})=>o!=="delete"&&Z(i)&&!nr(i));if(n.length>0)return n.map(i=>L(e,i));let s=nt(e),r=s?Vr(s).join(`
`):"";return["Chart","ConfigFile","ConfigGroup","Directory"].filter(i=>r.includes(`${i}(`)).map(i=>({type:Ut(i)}))}function Hu(e,t){let n=e.toReversed().flatMap(({file:i,line:o,count:l})=>l===void 0?[]:
[{kind:"replace-lines",file:i,line:o,count:l,lines:[]}]),s={title:`Remove \`status\` from ${Wu(e)}.`,intents:n,safety:"safe"},r={title:"Drop `status` from each manifest with a transformation.",intents:t.
map(i=>({kind:"drop-manifest-field",target:i,field:"status"})),safety:"safe"};return[...e.length>0&&n.length===e.length?[s]:[],...t.length===1||e.length>0?[r]:[]]}function Wu(e){return(0,a.e)([...new Set(
e.map(({file:t})=>t))].map(a.b),2)}function Vu({kind:e,name:t,file:n,line:s}){return`${e}${t?` ${(0,a.b)(t)}`:""} has a \`status\` at ${(0,a.b)(`${n}:${s}`)}.`}function Bu({type:e,name:t}){return t?`${(0,b.f)(
e)} ${(0,a.b)(t)}`:`the ${(0,b.f)(e)}`}function Ju(e,t){let n=`From ${kt} \`pulumi-kubernetes\` drops it from a CRD`;return e&&e!==wt?`No version of \`pulumi-kubernetes\` drops it from a ${e}.`:t?(0,k.b)(
t,kt)?`${n}; Pulumi runs ${t}.`:`\`pulumi-kubernetes\` ${t} drops it only from a CRD.`:`${n}, and from no other kind.`}function ts(e,t){let n=bt(et(t,"kubernetes")),s=n===void 0||(0,k.b)(n,kt),r=nt(t),
i=(r?zu(r):[]).map(v=>({...v,fields:v.fields.filter(y=>s||y.kind!==wt)})).filter(({fields:v})=>v.length>0),o=i.flatMap(({fields:v})=>v).find(v=>!e||v.kind===e),l=o?i.toSorted((v,y)=>Number(y.fields.includes(
o))-Number(v.fields.includes(o))):[],u=l.flatMap(v=>v.fields),c=e??o?.kind,d=Fu(t,l),h=s&&(c??wt)===wt,m=o?(0,a.b)(o.file):d.length>0?(0,a.e)(d.map(Bu),3,"or"):"a manifest",x={text:`${c?"Raise":"If it\
 is a CRD, raise"} \`pulumi-kubernetes\` to ${kt} or later, which needs \`pulumi\` 3.25.0 or later.`},j={text:`${h?"Or remove":"Remove"} the top-level \`status\` from the manifest. Where you cannot edit\
 it, pass this in \`transformations\`:`,code:`def drop_status(obj, opts):
    obj.pop("status", None)`,language:"python"};return{headline:`${c?`A ${c===wt?"CRD":c}`:"An object"} in ${m} has a \`status\` field, which the Python SDK rejects`,cause:`The Python SDK passes each \
top-level key of a manifest to the ${c?(0,a.b)(c):"resource's"} constructor, which takes no \`status\`. Only the cluster writes that field, so nothing is lost without it. ${Ju(c,n)}`,steps:h?[x,j]:[j],
subjects:o?[...new Set(u.map(({file:v})=>v))]:d.flatMap(({name:v})=>v??[]),remedies:[...h&&n&&(0,k.c)(n)===3?[Hr("pypi",kt)]:[],...Hu(u,d)],at:o||d.length===1?d[0]:void 0,facts:st(u,Vu)}}function Yu({
text:e,frames:t},n){if(!e.includes("got an unexpected keyword argument")||!Jr.test(e))return;let s=Gu(e);if(qu.test(e))return ts(s,n);if(!t[0]?.file.includes("pulumi_kubernetes")){let r=t.every(({library:l,
file:u})=>l&&!/[\\/]pulumi_[a-z]/.test(u)),i=O(n).map(({type:l})=>l),o=i.length<=1||i.some(l=>l.includes("kubernetes"));return r&&o&&(!s||Wr.has(s))?ts(s,n):void 0}return t.every(({library:r})=>r)?ts(
s,n):{headline:`The program passes \`status\` to ${s?(0,a.b)(s):"a Kubernetes resource"}, which takes none`,cause:"Only the cluster writes an object's `status`, so no constructor accepts it. It usuall\
y arrives with the other keys of a parsed manifest.",steps:[{text:"Leave the argument out. If it comes from a parsed manifest, drop it first:",code:'manifest.pop("status", None)',language:"python"}],subjects:s?
[s]:[]}}var Zu={id:"kubernetes/crd-status-field",summary:"A manifest's `status` reaches a Python constructor: a CRD's on old SDKs, any other kind's still today",doc:"Python's `ConfigFile`, `ConfigGrou\
p`, `helm.v3.Chart` and `kustomize.Directory` pass each top-level key of a manifest to the\nresource's class. Generated CRDs, and anything saved with `kubectl get -o yaml`, carry a `status`, which no c\
onstructor takes:\n\n    TypeError: _internal_init() got an unexpected keyword argument 'status'\n\nNo frame of the traceback is in your code, so the rule searches the manifests and charts that the progra\
m names.\n\n| Kind | Cure |\n|---|---|\n| CustomResourceDefinition | `pulumi-kubernetes` 3.21.3 drops the field. It needs `pulumi` 3.25.0, so a pin of that must move too |\n| Any other | Remove `status` fr\
om the manifest, or with a transformation that calls `obj.pop(\"status\", None)` |\n\nDo not write `del obj[\"status\"]`, which fails on each object that has none. The same error with another keyword, or fr\
om another\nprovider's class, is `program/invalid-arguments`.",patch:"Raise the SDK within its major version; else drop `status` from the manifest, or add a transformation",links:["https://github.com/\
pulumi/pulumi-kubernetes/issues/1481"],yieldsTo:["drift/stale-environment"],explain:Yu},Qu=/Apply failed with \d{1,6} conflicts?|(?:[Ss]erver-[Ss]ide [Aa]pply|SSA) field conflict detected|patchForce`? to override the conflict|had an apply conflict/,
Xu=/conflicts? with "([^"\n]{1,128})"/g,ec=/(?:conflict with "[^"\n]{1,128}"[^\n]{0,200}?: |^[ \t]{0,40}- )(\.[^\n]{1,500})/gm,tc=/^((?:[\w.]{0,200}\.)?(?:annotations|labels|matchLabels|nodeSelector)|data|binaryData)\.(.+)$/,
nc=/^(?:kubectl|helm|pulumi|terraform|before-first-apply|k9s|Mozilla|dashboard)/i,sc=50;function rc(e){let t=e.slice(1);if(/[^\w./-]/.test(t))return;let[,n,s=""]=tc.exec(t)??[];return n&&/\W/.test(s)?
`${n}["${s}"]`:t}function ic({resource:e,step:t},n,s,r){if(!e||e.type.includes("helm.sh"))return[];let i=t?L(n,t):(0,p.e)(e),o={title:"Take the fields over with `pulumi.com/patchForce`.",intents:[{kind:"\
set-input",target:i,path:["metadata","annotations","pulumi.com/patchForce"],value:"true"}],safety:"review"};if(s.length===0)return[o];let l={title:`Leave ${(0,a.e)(s.map(a.b),3)} to the other manager \
with \`ignoreChanges\`.`,intents:[{kind:"ignore-changes",target:i,properties:s}],safety:r?"review":"safe"};return r?[o,l]:[l,o]}var oc={id:"kubernetes/field-conflict",summary:"Server-side apply: anoth\
er manager owns the field",doc:'With server-side apply, the cluster records who last set each field. It refuses to change a field that another manager owns:\nan autoscaler, an operator, or someone\'s `k\
ubectl`. Updates fail in the preview; creates and new Patch resources fail on `up`.\n\nDecide who should own the field. To leave it to the other manager, remove it from the program or list it in `ignore\
Changes`. To\ntake it over, set the annotation `pulumi.com/patchForce: "true"`. That overwrites the other value, and a controller will write\nit back, so this patch is always marked for review.',patch:"\
`ignoreChanges`, or `pulumi.com/patchForce`",links:["https://github.com/pulumi/pulumi/issues/13321"],explain(e,t){let n=de(e,t);if(!Qu.test(n))return;let s=H(e,t),r=[...new Set(Array.from(n.matchAll(Xu),
([,v=""])=>v))],i=[...new Set(Array.from(n.matchAll(ec),([,v=""])=>v.trim()))],o=i.slice(0,sc).flatMap(v=>rc(v)??[]),l=s.step?.op==="create"||n.includes("not successfully created"),u=o.length===i.length&&
!l?o:[],c=r.length>0&&r.every(v=>nc.test(v)),d=r.length>0?(0,a.e)(r.map(v=>(0,a.b)((0,a.g)(v,40))),2):"Another manager",h=i.map(v=>(0,a.b)(v.slice(1))),m={text:'If the program\'s value should win, set \
the annotation `pulumi.com/patchForce: "true"` on the object. It overwrites what is there now.'},x={text:`If the live value should stay, remove the field from the program${l?"":`, or add ${u.length>0?
(0,a.e)(u.map(a.b)):"it"} to \`ignoreChanges\``}.`},j=r.some(v=>v.startsWith("pulumi-kubernetes"))?" That manager is another Pulumi resource: the object is declared twice, in this stack or another, or\
 its resource was renamed without an alias.":"";return{headline:`${d} ${r.length>1?"own":"owns"} ${i.length===1&&(i[0]?.length??0)<40?h[0]:"fields"} of ${s.label}`,cause:`The program sets ${h.length>0?
(0,a.e)(h,4):"a field"} to something other than the live value, and server-side apply does not overwrite what another manager set.${j}`,steps:[...c?[m,x]:[x,m],{text:"See who set what, and when:",code:zt(
"get",s,"--show-managed-fields","-o","yaml")}],remedies:r.length>0&&!j?ic(s,t,u,c):[],...s.about}}},ac=/is invalid:|\b(?:spec|metadata)\.[^\s,]{1,300}: (?:Required value|Invalid value: |Unsupported value: |Duplicate value: )/,
lc=/(?:is invalid: \[?|, |^(?:[ \t]{0,20}\* )?)([\w<[][^\s,]{0,300}): (Required value|Invalid value|Unsupported value|Duplicate value|Forbidden|Not found|Too long|Too many)/gm,uc=/^: (?:"(?:[^"\\]|\\.){0,2000}"|[^\s:{[]{1,80})(?=: |$)/;
function cc(e,t){let n=t.split(`
`,1)[0]?.replace(/\]$/,"")??"";if(!/^(?:Invalid|Unsupported|Duplicate) value|Not found/.test(e))return n.slice(2);let s=uc.exec(n)?.[0];if(s)return n.slice(s.length+2);let r=Math.max(n.lastIndexOf("}:\
 "),n.lastIndexOf("]: "),n.lastIndexOf("): "));return r===-1?"":n.slice(r+3)}function Yr(e){let t=e.search(ac);if(t===-1)return[];let n=e.slice(t),s=[];for(let r of n.matchAll(lc))if(s.push(r)===50)break;
return s.map(({0:r,1:i="",2:o="",index:l},u)=>{let c=n.slice(l+r.length,s[u+1]?.index).slice(0,2e4);return{field:i,type:o,detail:cc(o,c)}})}var Zr=/(?:: |^)field is immutable|is immutable after creation|updates to (?:statefulset|poddisruptionbudget) spec (?:for fields other than|are forbidden)|pod updates may not change fields other than|cannot change roleRef|updates to (?:parameters|provisioner|reclaimPolicy) are forbidden/,
dc=/immutable|may not change once set|may not be changed|cannot be (?:changed|updated|modified)|can not be less than/i,Qr={StatefulSet:"Deleting it with `--cascade=orphan` keeps its Pods and their cla\
ims for the new one to adopt.",PersistentVolumeClaim:"Back up its data first: deleting a claim usually deletes its volume.",PersistentVolume:"Back up its data first: deleting it can delete the disk.",
CustomResourceDefinition:"Deleting a CRD deletes every object of its kind.",Service:"It gets a new address, and a new load balancer if it has one.",Deployment:"Its Pods stop until the new one is ready\
.",DaemonSet:"Its Pods stop until the new one is ready.",Job:"The new Job runs again."},hc={id:"kubernetes/immutable-field",summary:"The change touches an immutable field",doc:`Some fields are fixed w\
hen an object is created: a workload's selector, most of a StatefulSet's or a claim's spec, a Job's
template, a binding's \`roleRef\`. The API server refuses to change them, and with server-side apply the preview's dry run is
refused too.

Revert the change, or re-create the object. Re-creating can lose data or cause downtime, so no patch is offered.
\`replaceOnChanges\` does not help an object with a fixed name: the dry run of its replacement meets the old object.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3984"],yieldsTo:["kuber\
netes/admission-webhook"],explain(e,t){let n=de(e,t),s=Yr(n).filter(({detail:m})=>Zr.test(m)||dc.test(m));if(s.length===0&&!Zr.test(n))return;let r=H(e,t),i=[...new Set(s.map(m=>m.field))],o=/^[ \t]{0,20}\+[ \t\u00a0]{1,20}"?(\w{1,60})"?:/m.
exec(n)?.[1],l=/for fields other than ([^\n]{1,400}?)(?: are forbidden|\n|$)/.exec(n)?.[1]?.replace(/['`]/g,""),u=i.filter(m=>m!=="spec"),c=u.length>0?(0,a.e)(u.map(a.b),2):o&&(0,a.b)(o.charAt(0).toLowerCase()+
o.slice(1)),d=r.kind??"",h=Object.hasOwn(Qr,d)?` ${Qr[d]}`:"";return{headline:c?`${c} of ${r.label} cannot be changed`:`The change to ${r.label} touches an immutable field`,cause:`Kubernetes fixes ${c??
"this part of the spec"} when the object is created, and the program now asks for another value.${l?` Only these can be updated: ${l}.`:""}`,steps:[{text:"If the change is unintended (a chart upgrade \
or a new label often brings it), find it and revert it:",code:"pulumi preview --diff"},{text:`Otherwise give the object a new name, or delete it and deploy with \`--refresh\`.${h}`,code:zt("delete",r,
...d==="StatefulSet"?["--cascade=orphan"]:[])}],...r.about}}},pc=/: field not declared in schema/,mc=/(?:strict decoding error:|ValidationError\(([^\n)]{1,300})\):) unknown field "([^"\n]{1,300})"/,fc=/ValidationError\(([^\n)]{1,300})\): missing required field "([^"\n]{1,300})"/,
gc=/\s(\.[^\s]{1,300}): expected (string|numeric|boolean|list|map)\b/,bc=/cannot unmarshal (\w{1,20})[^\n]{0,40}? into Go struct field \w{0,80}\.([\w.]{1,300}) of type (\S{1,80})/,vc=/Kubernetes resources require a (?:kind and apiVersion|\.metadata\.name)|Object '(?:Kind|apiVersion)' is missing|(?:apiVersion|kind) not set|resource name may not be empty/,
yc=/(?:kubernetes:yaml:decode returned an error|decoding YAML): (?=error converting YAML|error unmarshaling|yaml: |invalid Yaml)/,Xr=/failed to create typed patch object(?: \([^\n]{0,400}?\))?: |cannot be handled as a \w{1,80}: |error validating data: |(?=ValidationError\([A-Z][^\s()]{0,300}\): )|(?=quantities must match the regular expression)/,
wc=/(?:RFC[ -]|DNS-)(?:1123|1035) (?:subdomain|label) must consist of/;function en({kind:e},t){let n=t.replace(/\[[^[\]]{0,300}\]/g,"").replace(/^\./,""),s=[e?.toLowerCase()??"KIND",n].filter(Boolean).
join(".");return{text:"See what this cluster accepts there:",code:(0,P.a)("kubectl","explain",s)}}function ei(e){return e.slice(0,Math.max(0,e.lastIndexOf(".")))}function ti(e,t){let n=t.slice(t.lastIndexOf(
".")+1),s=n.includes("_")?" Kubernetes spells fields in camelCase or with hyphens, never with underscores.":"";return{headline:`${(0,a.h)(e.label)} has no field ${(0,a.b)((0,a.g)(n,40))}`,cause:`The c\
luster's schema has no ${(0,a.b)(t)}. It is misspelt or at the wrong level, or belongs to another version of the cluster or the CRD.${s}`,steps:[{text:`Correct or remove ${(0,a.b)(n)}.`},en(e,ei(t))]}}
function kc(e,t,n){let s=n==="string"?" Numbers and booleans must be quoted there.":"";return{headline:`${(0,a.b)((0,a.g)(t,50))} of ${e.label} has the wrong type`,cause:`The API server needs a value \
of type ${(0,a.b)(n)} in ${(0,a.b)(t)}.${s}`,steps:[{text:`Give ${(0,a.b)(t)} a value of that type.`},en(e,ei(t))]}}function $c(e,t){let n=/metadata\.name: Invalid value: "([^"\n]{1,253})"/.exec(t)?.[1],
s=n?.toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,""),r=t.includes("1035")?", and must start with a letter":"";return{headline:`${n?(0,a.b)((0,a.g)(n,50)):"This"} is not a valid ${e.kind??
"object"} name`,cause:`Names may hold only lower-case letters, digits and hyphens${t.includes("subdomain")?" or dots":""}${r}. Without \`metadata.name\`, Pulumi derives one from the resource's name.`,
steps:[{text:`Set \`metadata.name\` to a valid name${s&&s!==n?`, such as ${(0,a.b)(s)}`:""}.`}]}}function xc({field:e,type:t,detail:n}){let s=t==="Required value"?"is required":`is refused as ${(0,a.b)(
t)}`,r=n.replace(/ ?\(e\.g\..*/,"");return`${(0,a.b)(e)} ${s}${r?` (${(0,a.b)((0,a.g)(r,160))})`:""}`}function ni(e,t){let{field:n="",type:s}=t[0]??{},r=(0,a.b)((0,a.g)(n,50));return{headline:`${(0,a.h)(
e.label)} ${s==="Required value"?`lacks ${r}`:`has an invalid ${r}`}`,cause:`The API server's validation refused the object: ${(0,a.e)(t.map(xc),4)}.`,steps:[{text:`Correct ${(0,a.e)([...new Set(t.map(
i=>(0,a.b)(i.field)))],4)}.`},en(e,n)]}}function Tc(e){let t=e.search(pc);if(t!==-1){let c=e.slice(Math.max(0,t-300),t).split(/\s/).at(-1)??"";return d=>ti(d,c.replace(/^\./,""))}let n=(c,d)=>[...c?.split(
".").slice(1)??[],d].join("."),[,s,r]=mc.exec(e)??[];if(r)return c=>ti(c,n(s,r));let[,i,o]=fc.exec(e)??[];if(o)return c=>ni(c,[{field:n(i,o),type:"Required value",detail:""}]);let l=Yr(e);if((l.length===
0||l[0]?.field==="metadata.name")&&wc.test(e)&&!e.includes("invalid release name"))return c=>$c(c,e);if(l.length>0)return c=>ni(c,l);if(Xr.test(e)){let[,c,d]=gc.exec(e)??[],[,,h=c?.slice(1),m=d]=bc.exec(
e)??[];if(h&&m)return j=>kc(j,h,m);let x=(0,p.h)(e,Xr)?.replace(/(?:, got |, error found in).*/,"")??"";return j=>({headline:`${(0,a.h)(j.label)} does not fit its schema`,cause:`The object could not b\
e read as its kind: ${(0,a.b)(x)}.`,steps:[{text:"Correct the field that the message names."},en(j,"")]})}let u=(0,p.h)(e,yc);if(u)return()=>({headline:"A manifest is not valid YAML",cause:`One of the\
 loaded documents cannot be parsed: ${(0,a.b)(u.replace(/[`{].*/,""))}. Line numbers start again after each \`---\`.`,steps:[{text:"Correct that line. If the file is a template, render it first; if it\
 is a URL, use the raw file's."}]});if(vc.test(e))return()=>({headline:"A manifest has no `apiVersion`, `kind` or name",cause:"One of the loaded documents is not a whole Kubernetes object. It is often\
 a values or kustomization file that a glob picks up, a template that renders nothing, or a URL that returns a web page.",steps:[{text:"Load only Kubernetes manifests, and give each an `apiVersion`, a\
 `kind` and a `metadata.name`."}]})}var Pc={id:"kubernetes/invalid-manifest",summary:"An unknown field, a missing value or an invalid name",doc:"The API server checked the object against its kind's sc\
hema and refused it: a field is unknown, missing or of the wrong type,\nor a name breaks the naming rules. The finding names the fields; `kubectl explain` shows what the cluster accepts.\n\nThe preview c\
atches this only when it can make a dry run: with server-side apply, a reachable cluster and no unknown input.\nOtherwise it shows on `up`.\n\nA valid value that cannot be changed is `kubernetes/immutabl\
e-field`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2125"],yieldsTo:["kubernetes/immutable-field","kubernetes/annotation-too-long","kubernetes/admission-webhook","kubernetes/kubeconf\
ig-invalid","kubernetes/kubeconfig-missing","kubernetes/cluster-unreachable","kubernetes/cluster-credentials","kubernetes/auth-plugin","kubernetes/kustomize-source","kubernetes/not-ready","program/out\
put-as-value"],explain(e,t){let n=Tc(de(e,t));if(!n)return;let s=H(e,t),r=n(s);return{...r,steps:[...r.steps,...jc(s)],...s.about}}};function jc({resource:e}){return e?.type.includes("helm.sh")||e?.urn?.
includes(":Chart$")?[{text:"The object comes from a Helm chart, so change it through the chart's values."}]:[]}var si=/failed to (?:parse|unmarshal) kubeconfig(?: data in [^\n]{0,40}?kubeconfig`?[-;:]?|:)?|error loading config file "[^"\n]{0,500}":/,
ri=/cannot unmarshal string into Go value of type struct \{ APIVersion/,Sc=/unable to read (certificate-authority|client-cert|client-key) (\S{1,500}) for /,Ac=/unable to load root certificates|tls: failed to find any PEM data|tls: private key does not match|more than one authentication method found|must be specified for \S{1,200} to use (?:exec authentication|the clientCert)|specifying a root certificates file with the insecure flag|unexpected kubeconfig format/,
tn=["kubeconfig"],ii={text:"Save the value that the provider gets to a file, and have kubectl read it:",code:"kubectl config view --kubeconfig FILE"},oi={headline:"The kubeconfig is a bare string, mos\
t likely a path that does not exist here",cause:"When `kubeconfig` names no file on this machine, the provider parses the string itself. Base64 text that was never decoded fails in the same way.",steps:[
{text:"Pass the kubeconfig's contents to the provider, or create the file before Pulumi runs."},{text:"If the program is right, the path is in the state: an explicit provider records the `KUBECONFIG` \
of whoever last deployed it. Create a kubeconfig at that path and deploy once with the contents. This shows the recorded value:",code:`pulumi stack export | jq '.deployment.resources[] | select(.type \
== "pulumi:providers:kubernetes") | .inputs.kubeconfig'`}],subjects:tn};function Ic(e){let t=/yaml: line (\d{1,6}):/.exec(e)?.[1],n=/Go struct field \w{0,60}\.([\w.-]{1,200}) of type (\S{1,60})/.exec(
e),s=(0,p.h)(e,si)?.replace(/(?:, error found in|: unmarshal errors|[`{]).*/,"").trim(),r=e.includes("cannot start any token")?" That character is usually a tab, which YAML does not allow as indentati\
on.":e.includes("mapping values are not allowed")?" This usually means that its line breaks or indentation were lost on the way to the provider.":"";return{headline:n?`The kubeconfig's ${(0,a.b)(n[1]??
"")} has the wrong type`:`The kubeconfig cannot be parsed${t?` at its line ${t}`:""}`,cause:n?`The provider could not load the kubeconfig, because ${(0,a.b)(n[1]??"")} must be of type ${(0,a.b)(n[2]??
"")}. It never contacted the cluster.`:`The provider could not parse the kubeconfig${s?` (${(0,a.b)(s)})`:""}, so it never contacted the cluster.${r}`,steps:[ii,{text:"If the program builds the kubeco\
nfig, serialize an object as JSON instead of filling in a text template."}],subjects:tn}}var Cc={id:"kubernetes/kubeconfig-invalid",summary:"The kubeconfig cannot be parsed, or is a path that does not\
 exist here",doc:`The provider's \`kubeconfig\` is either a path or the file's contents. A path that does not exist is parsed as if it were
the contents, which fails with \`couldn't get version/kind; json parse error\`. Text that is built from a template fails with a
YAML error when it holds a tab or has lost its line breaks.

Pass the contents, and build them by serializing an object. An explicit provider records the \`KUBECONFIG\` of the machine that
deployed it, so a bad path can be in the state and nowhere in the program.

The provider often wraps this error in "cluster is unreachable". The cluster is fine, and its resources must stay in the state.`,links:["https://github.com/pulumi/pulumi/issues/14529","https://github.\
com/pulumi/pulumi-kubernetes/issues/2663"],yieldsTo:["kubernetes/kubeconfig-object","program/output-as-value"],explain(e,t){let n=it(e,t);if(si.test(n))return ri.test(n)?oi:Ic(n);if(ri.test(n)&&!/helm|kustomiz|YAML/i.
test(n))return oi;let[,s,r]=Sc.exec(n)??[];if(s&&r)return{headline:`The kubeconfig's ${(0,a.b)(s)} file cannot be read here`,cause:`The kubeconfig refers to ${(0,a.b)(r)}, which is missing or unreadab\
le on this machine.`,steps:[{text:"On the machine where it works, export a kubeconfig that embeds its certificates, and use that one:",code:"kubectl config view --minify --flatten"}],subjects:tn};let i=Ac.
exec(n)?.[0];if(!(!i||!/kubeconfig|Kubernetes|discovery client/.test(n)))return{headline:"The kubeconfig has an entry that cannot be used",cause:`The provider could not build a client from the kubecon\
fig: ${(0,a.b)(i)}. It never contacted the cluster.`,steps:[{text:"Check that each `*-data` field is PEM text, encoded as base64 exactly once."},ii],subjects:tn}}},Ec=/unable to load Kubernetes client configuration|no configuration has been provided|[Uu]nable to read kubectl config|try setting KUBERNETES_MASTER|current-context is not set|\.kube\/config: no such file/,
Rc=/(?:the server |http:\/\/)localhost:8080(?: was refused|\/(?:apis?|version|openapi)[?"/])/,Oc=[/(context) was not found for specified context: ([^\s,"\]]{1,300})/,/\b(context) "([^"\n]{1,300})" does not exist/,
/\b(cluster|user) "([^"\n]{1,300})" was not found for context/,/no server found for (cluster) "([^"\n]{1,300})"/],ai=J(e=>(0,f.c)(e.plan)?.steps.some(t=>t.type===Ae&&!t.name.startsWith("default")));function _c({
variables:e}){if(!e.known)return"It looks at its `kubeconfig` input, then `KUBECONFIG`, then `~/.kube/config`.";let t=e.value.KUBECONFIG;return t?`\`KUBECONFIG\` is ${(0,a.b)(t)}; that file is missing\
 or empty, or has no current context.`:"`KUBECONFIG` is not set, and `~/.kube/config` is missing or has no current context."}var Dc={id:"kubernetes/kubeconfig-missing",summary:"No kubeconfig or contex\
t was found",doc:"The provider takes its connection from its `kubeconfig` input, then from `KUBECONFIG`, then from `~/.kube/config`. A CI\nrunner has none of them until a step writes one. A resource th\
at is not given the program's explicit provider falls back to the\ndefault provider, and fails in the same way.\n\nA preview of ordinary resources passes without a kubeconfig. The failure shows on `up`, \
with `--refresh`, on a `get`, and in\nthe yaml/v2, helm/v4 and kustomize/v2 components.\n\nThe provider calls this an unreachable cluster. The cluster is fine, and its resources must stay in the state.",
links:["https://github.com/pulumi/pulumi-kubernetes/issues/3027"],yieldsTo:["kubernetes/kubeconfig-object","kubernetes/kubeconfig-invalid","kubernetes/auth-plugin","ci/secrets-withheld"],explain(e,t){
let n=it(e,t),[,s,r]=Oc.map(l=>l.exec(n)).find(Boolean)??[];if(s&&r&&!/docker/i.test(n))return{headline:`The kubeconfig has no ${s} ${(0,a.b)(r)}`,cause:`The provider is told to use the ${s} ${(0,a.b)(
r)}, which the kubeconfig on this machine does not define. Names often differ between a laptop's kubeconfig and the one that CI generates.`,steps:[{text:"List the names that exist:",code:`kubectl conf\
ig get-${s}s`},{text:"Use one of them in the provider's `context` (`kubernetes:context` in the stack file) or the kubeconfig's `current-context`, or generate the kubeconfig with the expected name."}],
subjects:[r]};if(!Ec.test(n)&&!Rc.test(n))return;let i={text:"Write the cluster's kubeconfig in a step before Pulumi runs, and point `KUBECONFIG` at it. Or store it in the stack:",code:"pulumi config \
set --secret kubernetes:kubeconfig < FILE"},o={text:`${ai(t.run)?"The program has an explicit Kubernetes provider:":"If the program has an explicit Kubernetes provider,"} check that each resource gets\
 it in its \`provider\` option, or it falls back to the default one.`};return{headline:"The Kubernetes provider found no kubeconfig",cause:`The provider does not know which cluster to talk to. ${_c(t)}`,
steps:ai(t.run)?[o,i]:[i,o],subjects:["kubeconfig"]}}},Oe="2.7.0",li="interface conversion: interface {} is resource.PropertyMap, not string",Nc=/parseKubeconfigPropertyValue|kubeProvider\)\.DiffConfig/,
Lc=/property 'kubeconfig' value \{map\[|unexpected kubeconfig format, type/,Kc=`(.deployment.resources[] | select(.type == "${Ae}") | (.inputs, .outputs) | .kubeconfig | objects | select(has("clusters\
"))) |= tojson`,ui={text:"Pass the kubeconfig as text: serialize it to JSON inside an `apply`, or use an EKS cluster's `kubeconfigJson`."};function Uc({run:e}){let t=ce("--stack",e.stack);return{text:"\
If you cannot raise it, turn the kubeconfig in the state into text too. Both files hold credentials: keep `state.json` as a backup until a preview passes, and commit neither.",code:[(0,P.a)("pulumi","\
stack","export",...t,"--file","state.json"),`${(0,P.a)("jq",Kc,"state.json")} > repaired.json`,(0,P.a)("pulumi","stack","import",...t,"--file","repaired.json")].join(`
`)}}function ns(e){return e.type===Ae&&[e.old,e.new].some(t=>(0,w.a)(t?.inputs.kubeconfig))}function ci(e,t){let n=O(e).find(ns);return n?L(e,n):t?.resource?.type===Ae?(0,p.e)(t.resource):{type:Ae}}function di(e){
return{title:"Pass the kubeconfig as a JSON string.",intents:[{kind:"stringify-input",target:e,input:"kubeconfig"}],safety:"safe"}}function Mc(e,t,n){let s=O(e).some(l=>ns(l)&&typeof l.new?.inputs.kubeconfig==
"string")?[]:[di(t)],r=et(e,"kubernetes");if(!r||n===void 0||!(0,k.b)(n,Oe)||(0,k.c)(n)!==(0,k.c)(Oe))return s;let i={kind:"set-dependency",ecosystem:r.ecosystem,name:r.name,version:{atLeast:Oe}},o=`r\
aise ${(0,a.b)(r.name)} to ${Oe} or later, which reads the object in the state.`;return[...s.map(l=>({...l,title:`Pass the kubeconfig as a JSON string, and ${o}`,intents:[...l.intents,i]})),{title:o.replace(
/^r/,"R"),intents:[i],safety:"safe"},...s]}function hi(e,t){let n=ci(e,t),s=pe(e,"kubernetes"),r=s!==void 0&&(0,k.b)(s,Oe);return{headline:`The kubeconfig of ${n.name?`provider ${(0,a.b)(n.name)}`:"a \
Kubernetes provider"} is an object, not a string`,cause:`${r?`Provider ${s}`:`A provider before ${Oe}`} deploys with an object once, and then panics whenever it compares the kubeconfig with the one in\
 the state. It reads both, so changing the program alone does not stop the panic.`,steps:[ui,{text:`Raise the Kubernetes SDK to ${Oe} or later, which accepts the object that the state holds.`},Uc(e)],
subjects:n.name?[n.name]:[],remedies:Mc(e,n,s),at:n,explains:t&&je(e),outlook:"the Kubernetes provider panics on its kubeconfig"}}function zc(e,t){let{text:n,resource:s}=e;if(n.includes(li)&&Nc.test(n))
return hi(t,e);if(Lc.test(n)){let r=ci(t,e);return{headline:`The kubeconfig of ${r.name?`provider ${(0,a.b)(r.name)}`:"a Kubernetes provider"} is not a string`,cause:"The provider takes a kubeconfig's\
 text or path, and was given a parsed value. A cluster's `kubeconfig` output or a stack reference is often one.",steps:[ui],subjects:r.name?[r.name]:[],remedies:n.includes("{map[")?[di(r)]:[],at:r}}if(!(!(s?.
type.endsWith(":VpcCni")||n.includes("VpcCni"))||!n.includes("localhost:8080")))return{headline:"`VpcCni` got no usable kubeconfig, so `kubectl` tried `localhost:8080`",cause:"That address is what `ku\
bectl` falls back to without a kubeconfig. `VpcCni` loses one that is passed as an object, as an EKS cluster's `kubeconfig` output is.",steps:[{text:"Pass the cluster's `kubeconfigJson` in place of it\
s `kubeconfig`."}],subjects:(0,p.f)(e)}}var qc={id:"kubernetes/kubeconfig-object",summary:"The kubeconfig is an object, not a string; the state may hold it too",doc:"An EKS cluster's `kubeconfig` outp\
ut is an object, and its type lets it through to a provider that wants text. Providers before\n2.7.0 deploy with it once. From then on they panic while comparing it with the state, and Pulumi may still\
 exit with 0:\n\n    panic: interface conversion: interface {} is resource.PropertyMap, not string\n\nPass text (`kubeconfigJson`, or the object serialized inside an `apply`), and raise the provider to 2.\
7.0. On an older provider the\nprogram's change is not enough, because the object in the state is parsed too: export the stack, turn that value into a string, and\nimport it again.\n\nCurrent providers ac\
cept an object, and are not reported. The same panic with no `parseKubeconfigPropertyValue` or `DiffConfig` frame\nof this provider is `provider/crash`.",patch:"Stringify the kubeconfig, and raise the\
 SDK within its major version",links:["https://github.com/pulumi/pulumi-kubernetes/pull/1373"],yieldsTo:["drift/stale-environment"],whenPassing:"warning",explain:zc,inspect(e){let t=O(e).some(ns)?pe(e,
"kubernetes"):void 0,n=e.run.messages.some(({text:s})=>s.includes(li));return t!==void 0&&(0,k.b)(t,Oe)&&!n?[hi(e)]:[]}};function nn({new:e}){return Object.entries(e?.inputs??{}).filter(([,t])=>JSON.stringify(
t).includes(q.a)).map(([t])=>t)}function pi(e,t){let n=t.filter(({op:r})=>r!=="delete"),s=new Set(n.map(r=>V(e,r)));return new Set(n.filter(r=>Z(r.type)&&!s.has(r)))}function Gc({op:e,new:t}){return e!==
"same"&&t?.inputs.kubeconfig===q.b}function Fc(e){let t=(0,w.b)(e.new?.inputs,"metadata"),n=typeof t=="string"||(0,w.b)(t,"name")||(0,w.b)(t,"generateName");return e.op==="replace"&&we(e)&&!ze(e.type)&&
!n}function Hc(e,t){let n=Ue(e),s=n.filter(y=>y.type===Ae&&(nn(y).length>0||Gc(y)));if(s.length===0&&t.length===0)return{providers:[],loaders:[],deletes:[],replaces:[]};let r=(y,ie)=>me(e,y,ie)?.step,
i=new Set(t.flatMap(({resource:y})=>y?te(y):[])),o=pi(e,n),l=n.flatMap(y=>{let ie=y.op==="delete"?Me(e,y).find(ga=>o.has(ga)):void 0;return ie?[{step:y,loader:ie,provider:r(y,"old")}]:[]}),u=new Set(l.
map(({loader:y})=>y)),c=[...o].filter(y=>!u.has(y)&&!i.has(te(y))),d=new Set([...l.flatMap(({loader:y,provider:ie})=>i.has(te(y))&&ie?.op!=="replace"?[]:[ie]),...n.filter(Fc).map(y=>r(y,"new"))]),h=s.
filter(y=>nn(y).length>0||d.has(y)||y.op==="create"&&c.some(({op:ie})=>ie==="create")),m=new Set(h),x=l.filter(({loader:y,provider:ie})=>i.has(te(y))||m.has(ie)),j=new Set([...x.map(({loader:y})=>y),...h.
length>0?c:[]]),v=n.filter(y=>y.op==="replace"&&pt(y).includes("provider")&&m.has(r(y,"new"))&&r(y,"old")===r(y,"new"));return{providers:h,loaders:[...o].filter(y=>j.has(y)||i.has(te(y))),deletes:x.map(
({step:y})=>y),replaces:v}}var ss=/when provider is not fully initialized|The provider is not fully configured\. Preview is incomplete/,Wc=/\[Can't preview\] all chart values|nput properties have unknown values\. Preview is incomplete/,
Vc="cannot construct components if the provider is configured with unknown values",mi="3.130.0",$t={text:"For a whole preview, make that value known first: deploy what it comes from in an earlier chan\
ge, or keep the cluster in a stack of its own and read its kubeconfig through a `StackReference`."};function Bc(e,t){if(/property 'map' of undefined|undefined \(reading 'map'\)/.test(e))return/@pulumi[\\/](?:kubernetes[\\/])?yaml[\\/]yaml\.[jt]s/.
test(e)?{ecosystem:"npm",loader:"Config*",fixedIn:"3.21.2"}:void 0;if(/default instance of ImmutableArray/.test(e)&&/Pulumi\.Kubernetes\.(?:Yaml|Helm|Kustomize)/.test(e))return e.includes("Pulumi.Kube\
rnetes.Helm")?{ecosystem:"nuget",loader:"Chart",fixedIn:"3.21.3"}:{ecosystem:"nuget",loader:e.includes("Kubernetes.Kustomize")?"Directory":"Config*",fixedIn:"4.11.0"};let n=/'NoneType' object is not subscriptable|KeyError: 'result'/.
exec(e),s=n?e.slice(Math.max(0,e.lastIndexOf('File "',n.index)),n.index):"";if(!/\[['"]result['"]\]/.test(s))return;let[,r]=/(?:pulumi_kubernetes[\\/]|['"]kubernetes:)(yaml|helm|kustomize)/.exec(s)??[];
if(!r)return;let i=r==="helm"?"Chart":r==="yaml"?"Config*":"Directory";if(n?.[0].startsWith("KeyError"))return{ecosystem:"pypi",loader:i,fixedIn:"4.5.5"};let o=e.includes("ConfigGroup")||t!==void 0&&!(0,k.b)(
t,"3.21.2");return{ecosystem:"pypi",loader:i,fixedIn:i==="Directory"?"3.25.0":i==="Config*"&&o?"3.24.1":"3.21.2"}}function sn(e){let t=[...new Set(e.flatMap(nn))].map(a.b);return e.length>0?`The ${(0,a.e)(
t)||"secret `kubeconfig`"} of ${e.length===1?"provider":"providers"} ${Wt(e)} is not known until \`up\``:"The provider's `kubeconfig`, or another of its inputs, is not known until `up`"}function rs(e){
return O(e).filter(t=>t.type===Ae&&nn(t).length>0)}function rn(e){return(0,a.e)(e.map(({type:t,name:n})=>`${(0,b.f)(t)} ${(0,a.b)(n)}`),2)}function Jc({ecosystem:e,loader:t,fixedIn:n},s,r){let i=(0,a.b)(
Gr[e].name),o=rs(r),l=t.replace("*",""),u=[...pi(r,O(r))].find(({type:x})=>(0,b.f)(x).startsWith(l)),c=u?L(r,u):{type:Ut(t)},d=s!==void 0&&(0,k.b)(s,n)&&(0,k.c)(s)===(0,k.c)(n),h=e==="pypi"&&n==="4.5.\
5",m={kind:"set-dependency",ecosystem:e,name:"pulumi",version:{atLeast:"3.94.0"}};return{headline:`${i}${s?` ${s}`:""} crashes on a kubeconfig that is unknown at preview`,cause:`${sn(o)}, so the engin\
e answers the call that reads the manifests${u?` of ${rn([u])}`:""} with an empty result. The SDK handles that from ${n} on. The manifests are not at fault.`,steps:[{text:`Raise ${i} to ${n} or later${h?
", or `pulumi` to 3.94.0 or later":""}. The preview then passes, and leaves those objects out for as long as the value is unknown.`},$t],subjects:o.map(({name:x})=>x),remedies:[...d?[Hr(e,n)]:[],...h?
[{title:"Raise `pulumi` to 3.94.0 or later.",intents:[m],safety:"safe"}]:[]],at:c}}function Yc(e){let t=(0,f.c)(e.versions.cli)??e.run.cliVersion,n=rs(e);return{headline:`${t?`Pulumi ${t}`:"This Pulum\
i CLI"} cannot preview a component whose kubeconfig is unknown`,cause:`${sn(n)}. A \`yaml/v2\`, \`helm/v4\` or \`kustomize/v2\` component runs in the provider, and before ${mi} the CLI fails there ins\
tead of skipping it.`,steps:[{text:`Raise the Pulumi CLI to ${mi} or later. The preview then passes, and leaves the component's objects out.`},$t],subjects:n.map(({name:s})=>s),at:n[0]&&L(e,n[0])}}function fi({
text:e}){return ss.test(e)||Wc.test(e)}var gi="An input of the component is not known until `up`",Zc="Any of its objects that the plan shows as deleted are only unseen.";function Qc(e,t){let n=bt(et(t,
"kubernetes")),s=Bc(e.text,n);return s?t.run.outcome==="passed"?void 0:Jc(s,n,t):e.text.includes(Vc)?Yc(t):!fi(e)||t.run.command==="up"?void 0:{headline:`The preview leaves out the objects of ${e.resource&&
Z(e.resource.type)?rn([e.resource]):"a chart or manifest"}`,cause:`${ss.test(e.text)?sn(rs(t)):gi}, so Pulumi cannot read its manifests. ${Zc}`,steps:[$t],subjects:(0,p.f)(e),severity:"warning",outlook:"\
it is incomplete"}}function bi(e,t){let n=[...e.length>0?[(0,a.f)(e.length,"delete")]:[],...t.length>0?[(0,a.f)(t.length,"replacement")]:[]];return(0,a.e)(n)}function Xc(e,t){let{providers:n,loaders:s,
deletes:r,replaces:i}=Hc(e,t),o=s[0]??n[0];if(!o||s.length===0&&i.length===0)return[];let l=bi(r,i),u=n.length>0||t.some(({text:m})=>ss.test(m)),c=[...s.length>0?[`cannot read the manifests of ${rn(s)}`]:
[],...i.length>0?["assumes a new cluster"]:[]],d=[...r,...i],h=l?`\`up\` knows the value, and takes none of these steps${n.some(({op:m})=>m==="replace")?" if the cluster is still the same":" unless th\
e manifests have changed"}.`:"`up` will apply objects that this preview has neither shown nor checked.";return[{headline:l?`The plan's ${l} may not be real: ${u?"the kubeconfig":"an input"} is unknown\
 at preview`:`The preview leaves out the objects of ${rn(s)}`,cause:`${u?sn(n):gi}, so Pulumi ${(0,a.e)(c)}. ${h}`,steps:[...n.some(({op:m})=>m==="replace")?[{text:"Check that the change behind the ku\
beconfig keeps the cluster's server and certificate. If it does not, every object is replaced for real."}]:[],$t],subjects:[...n,...s].map(({name:m})=>m).concat(d.filter(we).map(m=>$e(M(m)))),at:L(e,o),
facts:st(d,m=>`${ne(M(m))} shows as ${m.op}d.`),explains:t,severity:"warning",outlook:"it is incomplete",accountsFor:d}]}function ed(e,t){let n=Ue(e),s=n.find(({type:c,op:d})=>c===Ae&&d==="replace"),r=c=>we(
c)&&(c.name.includes("/")||Z(V(e,c)?.type??"")),i=n.filter(r),o=n.some(({type:c,op:d})=>d==="delete"&&Z(c));if(!s||o||i.length===0||i.some(({op:c})=>c!=="delete"))return[];let l=n.filter(c=>c.op==="de\
lete"&&we(c)),u=n.filter(c=>c.op==="replace"&&we(c)&&c.diffs.includes("provider"));return[{headline:`The plan's ${bi(l,u)} may not be real: the kubeconfig looks unknown at preview`,cause:`Provider ${(0,a.b)(
s.name)} is replaced, and every object of the charts and manifests is deleted rather than replaced. That is how a plan looks when the kubeconfig is not known until \`up\`, which then takes none of these\
 steps if the cluster is still the same.`,steps:[{text:"To be sure, look for an unknown `kubeconfig` on the provider:",code:"pulumi preview --diff"},$t],subjects:[s.name,...[...l,...u].map(c=>$e(M(c)))],
at:L(e,s),explains:t,severity:"warning",outlook:"it is incomplete",accountsFor:[...l,...u]}]}var td={id:"kubernetes/kubeconfig-unknown",summary:"The kubeconfig is not known at preview: old SDKs crash,\
 and new ones skip the children and show false deletes",doc:"A kubeconfig that comes from a new or changing resource has no value until `up`. The engine then never calls the provider, so a\nConfigFile,\
 ConfigGroup, Chart or Directory cannot read its manifests. Older versions crash there:\n\n| Where | Error | Fixed in |\n|---|---|---|\n| Node ConfigFile, ConfigGroup | `Cannot read properties of undefine\
d (reading 'map')` in `yaml/yaml.ts` | SDK 3.21.2 |\n| Python ConfigFile, Chart | `'NoneType' object is not subscriptable` | SDK 3.21.2 |\n| Python `ConfigGroup(yaml=)`; kustomize | The same | SDK 3.24.\
1; 3.25.0 |\n| Python with `pulumi` 3.92 or 3.93 | `KeyError: 'result'` | SDK 4.5.5, or `pulumi` 3.94.0 |\n| .NET Chart; YAML and kustomize | `default instance of ImmutableArray<T>` | SDK 3.21.3; 4.11.0\
 |\n| `yaml/v2`, `helm/v4`, `kustomize/v2` | `cannot construct components if the provider is configured with unknown values` | CLI 3.130.0 |\n\nFixed versions pass with an incomplete plan. New children a\
re missing from it, deployed children show as deletes, and the provider's\nother objects show as replaced. `up` does none of that while the cluster stays the same, so the other plan rules leave those s\
teps alone.\nThe same happens when a component's own inputs are unknown.\n\nChanging to another kind of component cures nothing, and changes every child's URN. The same `TypeError` with no frame in the\nK\
ubernetes SDK is `program/exception`.",patch:"Raise the Kubernetes SDK within its major version",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2038","https://github.com/pulumi/pulumi-kube\
rnetes/pull/2665"],yieldsTo:["drift/stale-environment"],whenPassing:"warning",explain:Qc,inspect(e){let t=e.run.messages.filter(fi);return(0,f.c)(e.run.plan)?.detail==="names"?ed(e,t):Xc(e,t)}},vi=/kustomize build error:|(?:failed to retrieve specified kustomize directory:?|kustomize failed for directory)(?: "([^"\n]{0,1000})":)?|(?=accumulating resources: accumulat|unable to find one of 'kustomization\.yaml')/,
is=/https:\/\/github\.com\/([\w.-]{1,100}\/[\w.-]{1,100})\/tree\/([\w.-]{1,100})\/([\w./-]{1,300})/,nd=/(?:lstat|open|stat) ([^\s:']{1,500}): no such file or directory/,sd=[{pattern:/authentication required|could not read Username|Permission denied \(publickey|Authentication failed|[Rr]epository not found/,
headline:"The kustomization's Git repository cannot be read",cause:"Git was refused. The repository is private and this job has no credentials for it, or its URL is wrong.",step:"Check the repository \
out in an earlier step with a token that may read it, and pass the local path as `directory`."},{pattern:/requires "helm" binary|must specify --enable-helm|unable to run: 'helm/,headline:"The kustomiz\
ation's `helmCharts` cannot be rendered",cause:"Kustomize renders `helmCharts` by running the `helm` program, which is missing, turned off or failed.",step:"Install Helm in a step before Pulumi runs, \
and use a current Kubernetes provider."},{pattern:/security; file '[^'\n]{1,500}' is not in or below/,headline:"The kustomization loads a file outside its directory",cause:"Kustomize loads single file\
s only from the kustomization's own directory and below.",step:"Move the file there, or give its directory a kustomization of its own and list that directory."},{pattern:/unable to find one of 'kustomization\.yaml'/,
headline:"A kustomize directory has no `kustomization.yaml`",cause:"The directory exists, but kustomize needs a kustomization file in it and in each directory that it lists.",step:"Point `directory` a\
t the folder that holds the file. For plain manifests, use a ConfigGroup."}];function yi(e){let[,t,n,s]=is.exec(e)??[];return!t||!e.includes("kustomize build error")?[]:[{text:`A \`/tree/\` URL is a web\
 page. Write it as ${(0,a.b)(`https://github.com/${t}//${s}?ref=${n}`)}.`}]}var rd={id:"kubernetes/kustomize-source",summary:"A kustomization cannot be fetched or built",doc:"A kustomize Directory run\
s `kustomize build` inside the provider during the preview. It fails when the directory or a file\nthat it lists is missing, when a remote base cannot be cloned, or when the kustomization itself is wro\
ng.\n\nRelative paths start at the Pulumi program's directory. kustomize/v2 takes remote bases as `<repository>//<path>?ref=<tag>`, not\nas GitHub's `/tree/` URLs. `kubectl kustomize` reproduces the erro\
r without Pulumi.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/3358"],explain(e,t){let n=ae(e.text),s=vi.exec(n);if(!s)return;let r=s[1],i=sd.find(({pattern:h})=>h.test(n)),o=is.test(n)?
void 0:nd.exec(n)?.[1],l=H(e,t),u=r?(0,a.b)(r):l.resource?l.label:"the kustomization",c={text:"Reproduce it from the program's directory:",code:(0,P.a)("kubectl","kustomize",r&&!is.test(r)?r:"DIRECTOR\
Y")},d={...l.about,at:l.about.at??(e.resource?void 0:{type:Ut("Directory"),mentions:r})};return i?{headline:i.headline,cause:`Kustomize could not build ${u}. ${i.cause}`,steps:[...yi(n),{text:i.step},
c],...d}:o?{headline:`The kustomization needs ${(0,a.b)((0,a.g)(Xt(o),50))}, which does not exist`,cause:`Kustomize could not build ${u}, because there is no ${(0,a.b)(o)}.`,steps:[{text:"Correct the \
path or commit the file. `directory` starts at the program's directory, and the entries of a kustomization at its own."},c],...d}:{headline:`The kustomization cannot be ${n.includes("failed to retriev\
e")?"fetched":"built"}`,cause:`Kustomize stopped on ${u} before anything reached the cluster: ${(0,a.b)((0,p.h)(n,vi)??"no reason given")}.`,steps:[...yi(n),c],...d}}},id=/namespaces "([^"\n]{1,253})" not found/,
od=/unable to create new content in namespace (\S{1,63}) because it is being terminated/,ad=J(e=>{let t=((0,f.c)(e.plan)?.steps??[]).filter(n=>/^kubernetes:core(?:\/v1)?:Namespace$/.test(n.type)&&n.op!==
"delete");return new Map(t.map(n=>[n.name,(0,w.c)(n.new?.inputs,"metadata","name")??n.name]))}),ld={id:"kubernetes/namespace-missing",summary:"The namespace does not exist",doc:"The object is placed i\
n a namespace that the cluster does not have. The preview passes, because the provider assumes that the\nsame update will create it; `up` fails.\n\nDeclare a Namespace and pass its `metadata.name` output\
, which also orders the two. A Namespace without `metadata.name` gets a\nrandom suffix, so its resource's name is not its name in the cluster. A Helm Release can set `createNamespace`.",links:["https:\
//github.com/pulumi/pulumi-kubernetes/issues/1632"],explain(e,t){let n=de(e,t),s=od.exec(n)?.[1];if(s)return{headline:`The namespace ${(0,a.b)(s)} is being deleted`,cause:`Kubernetes accepts no new ob\
jects in ${(0,a.b)(s)} until its deletion has finished and it is created again.`,steps:[{text:"Wait until it is gone, and deploy with `--refresh`. If it stays, its conditions name what holds it:",code:(0,P.a)(
"kubectl","describe","namespace",s)}],subjects:[s]};let r=id.exec(n)?.[1];if(!r)return;let i=H(e,t),o=ad(t.run),l=o.get(r),u=(0,be.a)(r,o.values()),c=l&&l!==r?`The program's Namespace resource ${(0,a.b)(
r)} is named ${(0,a.b)(l)} in the cluster.`:[...o.values()].includes(r)?"The program declares it, but the object does not wait for it, or it was deleted outside Pulumi.":u?`The program declares ${(0,a.b)(
u)}, so this may be a misspelling.`:"A preview lets this pass, since the same update might create the namespace.";return{headline:`The namespace ${(0,a.b)(r)} does not exist`,cause:`The cluster has no\
 namespace ${(0,a.b)(r)} to put ${i.label} in. ${c}`,steps:[...i.kind==="Release"?[{text:"Set `createNamespace` to `true` on the Release."}]:[],{text:`${l?"Pass the Namespace's":"Declare the Namespace\
 in the program and pass its"} \`metadata.name\` output instead of a string, so that the name is right and Pulumi creates it first.`},{text:"If another stack owns it, deploy that stack first, and chec\
k that this is the right cluster:",code:"kubectl get namespaces"}],...i.about,subjects:[r]}}},ud=/timed out waiting to be Ready|Timeout occurred (?:polling )?for '|was created but failed to initialize|become live: (?:timed out waiting for the condition|context deadline exceeded)/,
cd=/Minimum number of (?:live )?Pods|Service does not target any Pods|\[(?:BackoffLimitExceeded|DeadlineExceeded|ProgressDeadlineExceeded|MinimumReplicasUnavailable|ImagePullBackOff|ErrImagePull|CrashLoopBackOff)\]|Job has reached the specified backoff limit|containers with (?:unready|incomplete) status|finalizers might be preventing deletion|Service was not allocated an IP address|Ingress \.status\.loadBalancer field was not updated|Ingress has at least one rule that does not target any Service|Failed to bind PersistentVolumeClaim|replicas succeeded readiness checks|Attempted to roll forward to new ReplicaSet/,
dd=/timed out waiting for the condition/,hd=40,pd=[{pattern:/ImagePullBackOff|ErrImagePull|InvalidImageName/,why:"Its image cannot be pulled",step:"Check the image's name and tag, and the Pod's `image\
PullSecrets`."},{pattern:/CreateContainerConfigError/,why:"A container refers to a Secret, ConfigMap or key that is missing",step:"Create what the container refers to, or correct its name."},{pattern:/CrashLoopBackOff|OOMKilled|terminated at |completed with exit code/,
why:"A container keeps exiting",step:"Read the container's last output with `kubectl logs --previous`."},{pattern:/Failed to bind PersistentVolumeClaim|unbound (?:immediate )?PersistentVolumeClaim/,why:"\
A volume claim is not bound",step:"Check that the claim's storage class exists and has a provisioner."},{pattern:/Unschedulable|nodes are available/,why:"No node can take its Pods",step:"Add capacity,\
 or relax the Pod's requests, selectors and tolerations."},{pattern:/FailedCreate/,why:"Its controller may not create the Pods",step:"Fix what the event names: often a quota, a policy or a missing ser\
vice account."},{pattern:/does not target any Pods/,why:"No ready Pod matches its selector",step:"Repair the workload behind it, or make `spec.selector` match the Pods' labels."},{pattern:/does not target any Service|No matching service found/,
why:"One of its rules names a Service that is not there",step:"Correct the backend's name, or create that Service."},{pattern:/not allocated an IP address|loadBalancer field was not updated/,why:"No c\
ontroller gave it an address",step:"Check that the cluster has a load balancer or ingress controller for it, and read that controller's log."},{pattern:/Minimum number of |unready status|readiness checks|minimum availability/,
why:"Too few of its Pods are ready",step:"Read the Pods' events and logs: a failing readiness probe is the usual reason."}];function os(e){let t=e.resource?.type.startsWith("kubernetes:")&&e.severity===
"error";return ud.test(e.text)||!!(t&&dd.test(e.text))}function md(e,t,n){return os(e)?!0:n.outcome==="passed"||!cd.test(e.text)?!1:e.severity==="error"||t.some(os)||!xn(n)}function fd(e,t){let n=/preventing deletion \(([^)\n]{1,300})\)/.
exec(t)?.[1];return{headline:`The delete of ${e.label} did not finish`,cause:`The object was still there when the time-out ran out. ${n?`It is held by the finalizer ${(0,a.b)(n)}`:"Most often a finali\
zer holds it"}, until the controller behind that has cleaned up.`,steps:[{text:"See what holds it:",code:zt("get",e,"-o","jsonpath={.metadata.finalizers}")},{text:"Check that its controller still runs\
. If the same update deletes the controller, make the object depend on it. Removing the finalizer by hand skips the clean-up."}]}}function gd(e,t){let n=ce("--namespace",e.namespace),s=t.includes("Dea\
dlineExceeded")?"It ran past its `activeDeadlineSeconds`":"Its Pods failed more often than its `backoffLimit` allows";return{headline:`${e.kind?e.label:"A Job"} failed`,cause:`${s}, and Pulumi waits f\
or a Job to succeed. The reason is in the Job's own output.`,steps:[{text:"Read its output:",code:(0,P.a)("kubectl","logs",`job/${e.name??"NAME"}`,...n)},{text:'A failed Job does not run again by itse\
lf. The annotation `pulumi.com/replaceUnready: "true"` has the next update replace it.'}]}}function bd(e,t){let n=pd.find(({pattern:r})=>r.test(t)),s=n&&(0,p.g)(t,n.pattern)?.replace(/^\* /,"");return{
headline:`${(0,a.h)(e.label)} did not become ready`,cause:`The cluster accepted the object, and Pulumi gave up waiting for it. ${n&&s?`${n.why}: ${(0,a.b)(s)}`:"The log does not say why; its events wi\
ll"}.`,steps:[...n?[{text:n.step}]:[],{text:"See its state and events:",code:zt("describe",e)},{text:"If it is only slow, allow it longer with the annotation `pulumi.com/timeoutSeconds`."}]}}var vd={id:"\
kubernetes/not-ready",summary:"An object never became ready, a Job failed, or a delete hangs",doc:"After it writes an object, the provider waits for it to work: a Deployment's Pods to be ready, a Serv\
ice to have endpoints, a\nJob to succeed, a deleted object to be gone. This rule reports a wait that failed, with the deepest reason that the provider saw.\n\nThe fault is in the workload or the cluster,\
 and a preview cannot predict it; it shows on `up`, or in a preview that reads such an\nobject with `get`. Repair the Pods first. Raise `pulumi.com/timeoutSeconds` only for what is slow but healthy.\n\nT\
he same failure inside a Helm Release is `helm/release-failed`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/712"],yieldsTo:["helm/release-failed","kubernetes/admission-webhook"],explain(e,t){
let{run:n}=t,s=e.resource?Gs(e,n).slice(-hd):[e];if(!md(e,s,n))return;let r=H(s.find(os)??e,t),i=ae(s.map(u=>u.text).join(`
`)),o=r.step?.op==="delete"||n.command==="destroy"||/preventing deletion|occurred polling for/.test(i),l=/BackoffLimitExceeded|specified backoff limit|\[DeadlineExceeded\]/.test(i);return{...(o?fd:l?gd:
bd)(r,i),...r.about}}},yd=/(?:^|[ (])([a-z][a-z0-9.-]{0,200}) "([^"\n]{1,253})" already exists/m,wd=/by the Kubernetes API server|creation failed: |The resource already exists in the cluster/,kd=/^(?:[a-z0-9]+s\.[a-z]|(?:configmaps|secrets|services|serviceaccounts|namespaces|pods|persistentvolume(?:claim)?s|endpoints|resourcequotas|limitranges)$)/,
$d=/exists and cannot be imported into the current release|rendered manifests contain a (?:new )?resource that already exists|invalid ownership metadata/,xd=/^(?:default|kube-system|kube-public|kube-node-lease|aws-auth|aws-node|coredns|kube-dns|kube-proxy|gp2)$/,
Td={text:"If the preview also deletes a resource of this kind, it is the same object under its old name, parent or `apiVersion`: give the new resource an alias. Leave `upsertExistingObjects` off then,\
 or the delete removes the live object."};function Pd({text:e,resource:t},n){let[,s,r]=yd.exec(e)??[];if(!s||!r||!(t?t.type.startsWith("kubernetes:"):kd.test(s))&&!wd.test(e))return;let i=t&&Xe(n,t,"c\
reate"),o=(i&&M(i).namespace)??/resource "?([a-z0-9-]{1,63})\/[^\s"]{1,253}"? was not successfully/.exec(e)?.[1],l={kind:t?(0,b.f)(t.type):s,name:r,namespace:o},u=(0,P.a)("kubectl","get",s,...Mt(l),"-\
-output","yaml","--show-managed-fields"),c={headline:`${ne({...l,namespace:void 0})} already exists in the cluster`,subjects:[$e(l)]};return e.includes("object is being deleted")?{...c,cause:"An earli\
er object of this name is still being deleted, and it holds the name until its finalizers finish.",steps:[{text:"See which finalizers it waits for, and run `pulumi up` again once it is gone:",code:u}]}:
xd.test(r)?{...c,cause:`The cluster makes ${(0,a.b)(r)} by itself, so Pulumi cannot create it. If Pulumi owned it, removing it from the program would delete it.`,steps:[{text:`Declare it as a ${t?(0,a.b)(
`${l.kind}Patch`):"Patch"} resource, which manages only the fields that you set.`}]}:{...c,cause:`Pulumi tried to create ${(0,a.b)(ke(l))}, and the API server has one. Either this stack holds it under\
 another identity, or something else made it; the log does not tell which.`,steps:[Td,{text:"Otherwise see who manages it:",code:u},{text:`To take it over, set the resource's \`import\` option to ${(0,a.b)(
ke(l))}${o?"":", with its namespace and a slash in front if it has one"}. To set only some of its fields, use a Patch resource.`}]}}function jd(e){let{text:t}=e;if(!$d.test(t))return;let[,n,s,r]=/ ([A-Z]\w{1,62}) "([^"\n]{1,253})" in namespace "([^"\n]{0,63})" exists/.
exec(t)??[],i=n&&s?{kind:n,name:s,namespace:r||void 0}:void 0,o=/release-name" must equal "[^"\n]{1,63}": current value is "([^"\n]{1,63})"/.exec(t)?.[1],l=x=>new RegExp(`${x}"(?:: must be set to| mus\
t equal) "([^"\\n]{1,63})"`).exec(t)?.[1],[u,c]=[l("release-name"),l("release-namespace")],d=i?[i.kind.toLowerCase(),...Mt(i)]:[],h=[`meta.helm.sh/release-name=${u}`,...c?[`meta.helm.sh/release-namesp\
ace=${c}`]:[]],m=[(0,P.a)("kubectl","annotate","--overwrite",...d,...h),(0,P.a)("kubectl","label","--overwrite",...d,"app.kubernetes.io/managed-by=Helm")];return{headline:`${i?ne(i):"An object of the \
chart"} already exists outside this Helm release`,cause:`Helm installs only over objects that are marked as its release's own. This one ${o?`belongs to the release ${(0,a.b)(o)}`:"was made by somethin\
g else"}.`,steps:[{text:o?`If ${(0,a.b)(o)} is this release under an earlier name, set \`name\` to it and give the resource an alias. Otherwise give the object another name in the chart's values.`:"If\
 the object has another owner, turn it off or rename it in the chart's values."},i&&u?{text:"To hand it over to this release, which then deletes it on uninstall:",code:m.join(`
`)}:{text:"To hand it over to this release, give it Helm's ownership label and annotations."}],subjects:i?[$e(i)]:(0,p.f)(e)}}var Sd={id:"kubernetes/object-already-exists",summary:'The API server says\
 "already exists", and there is no plan to tell why',doc:"`pulumi up` tried to create an object whose name is taken. A preview never shows this error: the provider ignores it in a dry run.\nThe text is\
 the same for two causes:\n\n- **The stack already holds the object** under another name, parent, `apiVersion` or provider. The plan then has a delete beside the\n  create, and when the log includes that\
 plan, the rule for that change reports it with the alias.\n- **Something else made it**: the cluster itself (`default`, `aws-auth`), another stack, Helm or `kubectl`. Import it, or manage\n  some of it\
s fields with a Patch resource.\n\n`upsertExistingObjects` silences the error, and in the first case turns it into the deletion of the live object.\n\nA Helm Release says `invalid ownership metadata` when\
 one of its chart's objects exists and is not marked as the release's own.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],yieldsTo:["kubernetes/api-version-conflict","kubernetes/ob\
ject-renamed","kubernetes/provider-replaced"],explain(e,t){let n={...e,text:de(e,t)};return jd(n)??(n.text.includes('" already exists')?Pd(n,t):void 0)}};function wi(e,{from:t,to:n}){let[s="",r=""]=[t,
n].map(i=>V(e,i)?.type);return s!==r&&Z(s)&&Z(r)?[(0,a.b)(s),(0,a.b)(r)]:void 0}function ki(e,t){let n=wi(e,t);if(n)return`in the move to ${n[1]}`;let{from:s,to:r}=t;return s.name!==r.name&&!Vt(e,t)?"\
under a new resource name":"under a new parent"}function Ad(e,t){let[n]=t,s=t.length===1?"":`${ne(n.object)} is one of them. `,r=n.from.name!==n.to.name&&Yn(e,n.from.name,n.to.name),i=wi(e,n),o=i?`Its\
 component changed from ${i[0]} to ${i[1]}, which gives each child a new URN`:Bt(e,n);return Jn(e,t,{headline:`${Bn(t)} created and deleted ${ki(e,n)}`,cause:`${s}${o}, so Pulumi sees two resources wh\
ere Kubernetes has one object.`,facts:[...r?[`This pull request renames it in ${(0,a.b)(r)}.`]:[],...xe(e,"kubernetes")]})}var Id={id:"kubernetes/object-renamed",summary:"One live object is both creat\
ed and deleted, because its resource's name, parent or component changed",doc:"Pulumi knows a resource by its URN, which holds its logical name and its parents' types. Kubernetes knows an object by it\
s kind,\nnamespace and `metadata.name`. Rename the resource, put it under a new parent, or move from `helm.v3.Chart` to `helm.v4.Chart`,\nand Pulumi plans to create the object and then to delete it. The\
 preview passes, and `up` ends as it does under\n`kubernetes/api-version-conflict`: with providers 4.0 to 4.28 it succeeds and **the object is gone**.\n\nGive the new resource an alias to its old identit\
y. Aliases do not combine, so one alias must hold all that changed. A renamed\ncomponent of your own needs only one alias, which its children inherit. Those of `yaml/v2`, `helm/v4` and `kustomize/v2` d\
o not, so\neach gets its own through a transform. From Chart v3 to v4 each child needs its old URN.\n\nAn auto-named object gets a new name along with its resource, and is not reported. A text log shows \
no `metadata.name`, so a plain\nrename shows there only once `up` has failed on it.",patch:"An alias to the old name, parent or URN",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2948"],yieldsTo:[
"kubernetes/kubeconfig-unknown"],whenPassing:"error",inspect:e=>Vn(e,"identity",t=>ki(e,t)).map(t=>Ad(e,t))},Cd={result:"fails",explanation:"Helm refuses a release name that is in use, so `up` fails."},
Ed={text:"Check where the kubeconfig comes from. If that resource also changes in this plan, the kubeconfig may only be unknown until `up`, which replaces nothing while its server and certificate stay\
 the same."};function Rd(e,t){if(t.op!=="replace"||t.deleteBeforeReplace||!Kt(t)||!we(t)||!pt(t).includes("provider"))return!1;if(!t.old)return!t.diffs.includes("metadata");let[n,s]=[oe(t.type,t.old),
oe(t.type,t.new)],r=n?.namespace&&s?.namespace&&n.namespace!==s.namespace,i=["old","new"].some(o=>Jt(me(e,t,o)));return n!==void 0&&n.name===s?.name&&!r&&!i}function Od(e,t){if(!e||!t)return"The provi\
der changed";if(e.name!==t.name)return`The provider changes from ${(0,a.b)(e.name)} to ${(0,a.b)(t.name)}`;let n=t.step?pt(t.step).map(a.b):[];return`Provider ${(0,a.b)(t.name)} is replaced${n.length>
0?` because its ${(0,a.e)(n)} changed`:""}`}function _d(e,t){return e?.inputs.clusterIdentifier&&e.inputs.clusterIdentifier!==t?.inputs.clusterIdentifier?[{text:"If the cluster is the same, put back t\
he `clusterIdentifier` that is deployed: a new one means a new cluster."}]:[{text:`If the cluster is the same, take this change out for now and keep ${e&&e.name!==t?.name?`provider ${(0,a.b)(e.name)}`:
"the provider as it is deployed"}. No alias on the objects helps.`},{text:"Set `clusterIdentifier` on that provider to any fixed text, and deploy that alone. Then make this change with the same identi\
fier: it replaces nothing. Added together with this change, the identifier has no effect."}]}function Dd(e,t,n){let[s]=t,[r,i]=[me(e,s,"old"),me(e,s,"new")],o=n.length>0||r!==void 0&&r.cluster===i?.cluster,
l=t.every(({type:x})=>ze(x))?Cd:Tr(e,i),u=t.length===1?ne(M(s)):(0,a.f)(t.length,"object"),c=`${Od(r,i)}, so Pulumi creates ${u} with the new one and then deletes ${t.length===1?"it":"them"} with the \
old.`,d=r?.server&&i?.server?`The server changes from ${(0,a.b)(r.server)} to ${(0,a.b)(i.server)}`:"The plan does not show the server",h=n.length>0?"Both reach the same cluster, so this `up` stopped \
at the create, and never came to the delete.":o?`Both reach ${i?.server?(0,a.b)(i.server):"the same cluster"}. ${l.explanation}`:`${d}: that is harmless if the cluster is another, and not if it is the\
 same. ${l.explanation}`,m=n.length>0||o&&l.result==="fails"?[]:Cr(t);return{headline:`A change to ${i?`provider ${(0,a.b)(i.name)}`:"the provider"} replaces ${u}${o?" on the same cluster":""}`,cause:[
c,h,...m].join(" "),steps:[...o||i?.server?[]:[Ed],..._d(r,i)],subjects:t.map(x=>$e(M(x))),at:L(e,i?.step&&!i.isDefault?i.step:s),facts:[...xe(e,"kubernetes"),...st(t,x=>`${ne(M(x))} is replaced.`)],explains:n,
severity:o?"error":"warning",outlook:o?Pr(l,t.length):void 0,accountsFor:t}}var Nd={id:"kubernetes/provider-replaced",summary:"A provider change replaces the objects that it manages; on the same clust\
er that deletes them",doc:`A cluster has no identity that the provider can read, so it takes any change to the kubeconfig's active cluster entry (the server,
its certificate, a proxy) to mean another cluster. Pulumi then replaces every object: it creates each with the new provider, and deletes
it with the old. On a new cluster that is a migration. On the same cluster, the create meets the existing object, and \`up\` either fails
with "already exists" or, with providers 4.0 to 4.28, succeeds and **deletes the object**.

It is an error when the plan shows that the server is the same, and a warning when the server differs or the kubeconfig is a secret.

To change the kubeconfig safely, first deploy a \`clusterIdentifier\` on the provider, in a change of its own. From then on only a new
identifier replaces anything. Aliases do not help, and \`deleteBeforeReplace\` deletes namespaces, CRDs and claims with all they hold.

Auto-named objects get new names, and are not reported. When the kubeconfig is only unknown at preview, the replacements are not real:
see \`kubernetes/kubeconfig-unknown\`.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2459"],yieldsTo:["kubernetes/kubeconfig-unknown"],inspect(e){let t=Sr(e),n=Ue(e).length>0,s=O(e).filter(
r=>Rd(e,r));return[...(0,p.d)(s,({old:r,new:i})=>`${r?.provider} ${i?.provider}`).values()].flatMap(r=>{let i=r.flatMap(o=>t.get(te(o))??[]);return n||i.length>0?[Dd(e,r,i)]:[]})}},Ld=/User "([^"\n]{0,300})" cannot (\w{1,30}) (?:resource "([^"\n]{1,200})"(?: in API group "([^"\n]{0,200})")?|path "([^"\n]{1,300})"|([a-z][\w./-]{0,200})(?= in the namespace| at the cluster scope))(?: in the namespace "([^"\n]{1,63})")?/,
Kd=/is attempting to grant RBAC permissions not currently held|is forbidden: attempt to grant extra privileges/,Ud=" The preview passes only because the provider skips a dry run that is forbidden, so \
it has not checked these changes.",$i=5;function xi(e){let[,t,n,s,r,i,o,l]=Ld.exec(e)??[];if(t===void 0||!n)return;let[u,c]=(s??o??"").split("/"),d=i??`${u}${r?`.${r}`:""}${c?`/${c}`:""}`;return{user:t,
verb:n,resource:d,namespace:l}}function Ti({verb:e,resource:t,namespace:n}){return`${e} ${(0,a.b)(t)}${n?` in ${(0,a.b)(n)}`:""}`}var Md=J(e=>{let t=e.messages.flatMap(s=>xi(ae(s.text))??[]),n=new Map(
t.map(s=>[JSON.stringify(s),s]));return(0,p.d)(n.values(),s=>s.user)});function zd({user:e,verb:t,resource:n,namespace:s}){let[r,i]=s?["role",["--namespace",s]]:["clusterrole",[]],o=`pulumi-${t}-${n.replace(
/\W+/g,"-")}`,l=/^system:serviceaccount:(.+)/.exec(e)?.[1],u=l?`--serviceaccount=${l}`:`--user=${e}`;if(n.startsWith("/"))return(0,P.a)("kubectl","create","clusterrolebinding","pulumi-discovery","--cl\
usterrole=system:discovery",u);let c=[...new Set([t,...t==="patch"?["create"]:[],"get","list","watch"])].join(",");return[(0,P.a)("kubectl","create",r,o,`--verb=${c}`,`--resource=${n}`,...i),(0,P.a)("\
kubectl","create",`${r}binding`,o,`--${r}=${o}`,u,...i)].join(`
`)}function qd(e,t,n){let s=e.includes("Preview failed")||n.run.command==="preview",r=pe(n,"kubernetes");return!s||!["create","patch"].includes(t)||r&&!(0,k.b)(r,"4.1.0")?[]:[{text:"If this identity i\
s meant to be read-only, upgrade the Kubernetes provider: old versions need write access for a preview's dry run, and current ones do without."}]}function Gd(e){let t=/user "([^"\n]{1,300})"/.exec(e)?.[1],
n=/"([^"\n]{1,253})" is forbidden/.exec(e)?.[1];return{headline:`${t?(0,a.b)((0,a.g)(t,50)):"This identity"} may not grant permissions that it does not hold`,cause:`Kubernetes lets an identity create \
or bind a role only if it holds all of that role's permissions itself, and ${n?(0,a.b)(n):"this role"} goes beyond them.`,steps:[{text:"Give the identity the permissions that the message lists, or the\
 `escalate` and `bind` verbs on roles; or have an administrator deploy this role."}],subjects:[t,n].filter(s=>s!==void 0)}}function Fd(e,t){let n=xi(e);if(!n)return;let{user:s,verb:r,resource:i,namespace:o}=n;
if(s==="system:anonymous")return{headline:"The cluster takes Pulumi for `system:anonymous`",cause:`The request carried no credentials that the cluster knows, and an anonymous caller may not ${r} ${(0,a.b)(
i)}.`,steps:[{text:"Check that the kubeconfig's context names a user, and that the user has a token, a certificate or an exec plugin."}],subjects:[s]};let l=Md(t.run).get(s)??[n],u=l.length===1?`may n\
ot ${Ti(n)}`:`lacks ${l.length} permissions in the cluster`,c=l.slice(0,$i),d=l.length>c.length?`, and ${l.length-c.length} more`:"";return{headline:`${(0,a.b)((0,a.g)(s,45))} ${u}`,cause:`The cluster\
 knows this job as ${(0,a.b)(s)}, and no role bound to it lets it ${(0,a.e)(c.map(Ti),$i,"or")}${d}.`,steps:[{text:"Have a cluster administrator grant that, for example:",code:c.map(zd).join(`
`)},...qd(e,r,t),{text:"See what else it may do:",code:(0,P.a)("kubectl","auth","can-i","--list",...ce("--namespace",o))}],subjects:[i,s]}}var Hd={id:"kubernetes/rbac-forbidden",summary:"The identity \
lacks a verb on a resource",doc:`The cluster knows who is calling, but no role allows the request. Bind a role that has the verb to that user or service account.

Current providers skip a preview's dry run when it is forbidden. The preview then passes, with a status line that reads
\`Retry #0; creation failed: ... is forbidden\`, and this rule reports a warning: \`up\` will fail under the same identity. If your
previews use a read-only identity on purpose, add the rule to \`ignore\`.

Quotas, Pod Security and protected namespaces also say "is forbidden". They name no user and verb, and are not this rule.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2213","https://git\
hub.com/pulumi/pulumi-kubernetes/pull/2419"],whenPassing:"warning",explain(e,t){let n=it(e,t),s=Kd.test(n)?Gd(n):Fd(n,t);return!s||!or(e,t)?s:{...s,cause:s.cause+Ud,steps:[...s.steps,{text:"If `pulumi\
 up` runs as another identity and previews are read-only on purpose, `ignore` this rule."}],outlook:"`pulumi up` will be forbidden under this identity"}}};function on(e,t,n){let{resource:s}=H(e,t);return s?
(0,p.e)(s):{type:"kubernetes:helm.sh/*:Chart",mentions:n}}var Pi=/kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com/;function as(e){return e?.replace(/; check the chart name.*/,"")}function ji({
files:e}){return((0,f.c)(e)?.paths()??[]).filter(t=>/(?:^|\/)Chart\.yaml$/.test(t)).map(t=>ha.posix.dirname(t))}function Si(e,t){let n=H(e,t),s=g(ae(e.text),/Helm [Rr]elease "?(?<namespace>[\w-]{1,63})\/(?<name>[\w.-]{1,63})/,
/Helm release "(?<name>[\w.-]{1,63})"/),r=s?.name??n.name,i=s?.namespace??n.namespace??"NAMESPACE",o=n.resource?.name??r;return{label:o?`release ${(0,a.b)((0,a.g)(o,53))}`:"release",subjects:[...new Set(
[o,r].filter(l=>l!==void 0))],helm:(l,...u)=>(0,P.a)("helm",l,r??"RELEASE",...u,"--namespace",i),namespace:i}}function ls(e,t,n,s="safe"){return{title:`Name the chart ${(0,a.b)(n)}.`,intents:[{kind:"r\
eplace-literal",target:e,from:t,to:n}],safety:s}}function Wd({path:e},{evidence:t,target:n}){let s=Bd(t),r=n(e),i=s.length>0&&`The repository has charts in ${(0,a.e)(s.map(a.b),4)}.`;return e?{headline:`\
There is no chart at ${(0,a.b)((0,a.g)(e,70))}`,cause:N("Helm found no chart there. A relative path starts at the program's directory.",i),steps:[{text:"Correct the path, or check out or download the \
chart before Pulumi runs."}],remedies:Jd(r,e,s),subjects:[e],at:r}:{headline:"The chart's directory has no `Chart.yaml`",cause:N("Helm took `chart` for a local directory, which is not a chart. A folde\
r beside the program with the same name as a remote chart hides that chart.",i),steps:[{text:"Point `chart` at the directory that holds `Chart.yaml`; for a remote chart, rename the folder."}],subjects:[],
at:r}}function Vd({charts:e=""},{target:t}){let n=e.split(", ");return{headline:`The chart's dependency ${(0,a.b)(n[0]??"")} has not been downloaded`,cause:`\`Chart.yaml\` depends on ${(0,a.e)(n.map(a.b))}\
, which its \`charts/\` folder lacks. That folder is usually not committed.`,steps:[{text:"Set `dependencyUpdate` to `true`, or fetch them in the chart's directory before Pulumi runs:",code:"helm depe\
ndency build"}],subjects:n,at:t()}}function Bd(e){let t=(0,f.c)(e.project)?.programDirectory??".";return ji(e).map(n=>Et.posix.relative(`/${t}`,`/${n}`)||".")}function Jd(e,t,n){let s=Et.posix.normalize(
t),r=n.filter(u=>Et.posix.basename(u)===Et.posix.basename(s)),i=r.length===1?r[0]:(0,be.a)(s,n);if(!i||i===s)return[];let o=r.length===1?"safe":"review",l=ls(e,`./${s}`,i.startsWith(".")?i:`./${i}`,o);
return t.startsWith("./")?[l]:[ls(e,t,i,o),l]}var Ai=/failed to pull chart:|unable to (?:locate|load) the chart(?::|$)|failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"):|property chart value \{[^\n}]{0,500}\} has a problem: |Command failed: helm (?:fetch|pull) [^\n]{0,2000}\n/,
Ii="Give the repository's URL in `repositoryOpts.repo` (`fetchOpts.repo` for a v3 Chart), and only the chart's own name in `chart`.";function Yd(e,{target:t}){return{headline:"The chart comes from Hel\
m's retired `stable` or `incubator` repository",cause:"Those repositories left `storage.googleapis.com` in 2020, and the old addresses serve no charts.",steps:[{text:"Use the repository of the chart's\
 own project, or the frozen archive at `https://charts.helm.sh/stable`."}],subjects:[],at:t()}}function Zd({chart:e="",version:t,url:n=""},{target:s}){let r=an(n),i=e.slice(e.lastIndexOf("/")+1),o={subjects:[
e],at:s(e)};if(i!==e)return{headline:`The chart's name is ${(0,a.b)(i)}, not ${(0,a.b)(e)}`,cause:`The prefix is an alias that only \`helm repo add\` gives meaning to. With the repository given as a URL\
, Helm looks in ${(0,a.b)(r)} for a chart whose whole name is ${(0,a.b)(e)}.`,steps:[{text:`Set \`chart\` to ${(0,a.b)(i)}, and leave out \`repo\` if it holds the alias.`}],remedies:[ls(o.at,e,i)],...o};
let l=Qd(r,i,t);return{headline:`The repository has no chart ${(0,a.b)(i)}${t?` at version ${(0,a.b)(t)}`:""}`,cause:`The index of ${(0,a.b)(r)} does not list it. ${t?"The version may be the applicati\
on's and not the chart's, or may have been pruned; a misspelt name gives the same message.":"The name is misspelt, the chart has moved, or it has only pre-releases, which need a `version`."}`,steps:[{
text:`See what the repository has, and correct ${t?"`version`":"`chart`"}:`,code:l}],...o}}function Qd(e,t,n){let s=(...r)=>(0,P.a)("helm","search","repo",...r);return e.includes("://")?`${(0,P.a)("he\
lm","repo","add","lookup",e)}
${n?s(`lookup/${t}`,"--versions"):s("lookup/")}`:`helm repo update
${s(`${e}/${t}`,"--versions")}`}function Xd({url:e=""},{text:t,target:n}){let s=an(e).replace(/\/$/,""),r=/property chart value \{([\w.-]{1,200})\}/.exec(t)?.[1],i=r&&(s.endsWith(`/${r}`)?s:`${s}/${r}`),
o=n(e),l=i&&ze(o.type)?{kind:"set-input",target:o,path:["chart"],value:i}:void 0;return{headline:"An OCI address belongs in `chart`, not in `repo`",cause:`${(0,a.b)(s)} is an OCI registry. Helm takes \
\`repo\` for a classic repository, and looks there for an \`index.yaml\`.`,steps:[{text:`Set \`chart\` to ${i?(0,a.b)(i):"the whole `oci://` address, ending in the chart's name,"} and remove \`repo\`.`}],
remedies:i?ee(l,`Name the chart ${(0,a.b)(i)}.`,"safe"):[],subjects:[s],at:o}}function eh({url:e=""},{text:t,target:n}){let s=an(e),r=as((0,p.h)(t,/or cannot be reached: /));return{headline:`${(0,a.b)(
(0,a.g)(s,60))} is not a chart repository`,cause:`Helm could not read an \`index.yaml\` there${r?`: ${(0,a.b)(r)}`:""}. The URL is wrong, or the repository has moved, as many have to OCI registries.`,
steps:[{text:"Correct `repo` to the URL in the chart's install instructions. This must print an index:",code:(0,P.a)("curl","-fsSL",`${s.replace(/\/$/,"")}/index.yaml`)}],subjects:[s],at:n(e)}}function th(e,{
target:t}){return{headline:"Helm has no cached index for a repository",cause:"This machine's Helm settings list a repository whose index was never downloaded. Helm reads them all, so it need not be th\
is chart's.",steps:[{text:"Download the indexes before Pulumi runs, and remove any repository that fails:",code:"helm repo update"}],subjects:[],at:t()}}function Ci({alias:e=""},{target:t}){return{headline:`\
Helm does not know the repository ${(0,a.b)(e)} on this machine`,cause:`${(0,a.b)(e)} is read as an alias from \`helm repo add\`, which has not been run here. A local path that does not exist is read th\
e same way.`,steps:[{text:Ii}],subjects:[e],at:t()}}function nh({reference:e,version:t},{text:n,target:s}){let r=e&&an(e),i=as((0,p.h)(n,Ai)),o=n.includes("failed to download")?" Helm hides the reason\
, which can also be missing credentials.":"";return{headline:`The chart${r?` ${(0,a.b)((0,a.g)(r.slice(r.lastIndexOf("/")+1),50))}`:""} cannot be fetched${t?` at version ${(0,a.b)(t)}`:""}`,cause:`Hel\
m found no usable chart at ${r?(0,a.b)(r):"the given name and repository"}${i&&!r?`: ${(0,a.b)(i)}`:""}.${o}`,steps:[...r?.includes("://")?[]:[{text:Ii}],{text:"Check `chart` and `version` with Helm i\
tself:",code:(0,P.a)("helm","show","chart",r??"CHART",...ce("--version",t),"--debug")}],subjects:r?[r]:[],at:s(e)}}function an(e){return e.replace(/\/\/[^/]{1,500}@/,"//").replace(/\?.*/,"")}var sh=/[Cc]hart\b|[Hh]elm\b/,
rh=/i\/o timeout|handshake timeout|Client\.Timeout|deadline exceeded|connection reset|unexpected EOF|\b(?:429|50[0234])(?::| [A-Z])/,ih=[{patterns:[Pi,/[\\/]deprecation[\\/]values\.yaml/],diagnose:Yd},
{patterns:[/chart "(?<chart>[^"\n]{1,300})"(?: version "(?<version>[^"\n]{1,100})")? not found in (?<url>\S{1,500}) repository/,/chart "(?<chart>[^"\n]{1,300})" matching (?<version>[^\n]{0,100}?) not found in (?<url>\S{1,100}) index/],
distinct:!0,diagnose:Zd},{patterns:[/looks like "(?<url>oci:\/\/[^"\n]{1,500})" is not a valid chart repository/],distinct:!0,diagnose:Xd},{patterns:[/looks like "(?<url>[^"\n]{1,500})" is not a valid chart repository/],
distinct:!0,diagnose:eh},{patterns:[/but missing in charts\/ directory: (?<charts>[\w-]{1,100}(?:, [\w-]{1,100}){0,20})/],distinct:!0,diagnose:Vd},{patterns:[/no cached repo found/],distinct:!0,diagnose:th},
{patterns:[/^(?:Error: )?repo (?<alias>[\w.-]{1,100}) not found$/],distinct:!0,diagnose:Ci},{patterns:[/\brepo (?<alias>\S{1,100}) not found/],diagnose:Ci},{patterns:[/\bpath "(?<path>[^"\n]{1,500})" not found/,
/failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"): (?:stat|open|CreateFile) (?![^\n:]{0,500}[\\/]helm\d{5})(?<path>[^\n]{1,500}?): (?:no such file|The system cannot find)/,/Chart\.yaml file is missing|no Chart\.yaml exists in directory/],
diagnose:Wd},{patterns:[/failed to download "(?<reference>[^"\n]{1,500})"(?: at version "(?<version>[^"\n]{1,100})")?/,/[Ff]ailed to fetch (?<reference>\S{1,500}) : 404/,/invalid chart URL format: (?<reference>[^\s;]{1,500})/,
/[Uu]nable to locate any tags in provided repository: (?<reference>[^\s;]{1,500})/,/[Cc]ould not locate a version matching provided version string (?<version>[^\s;]{1,100})/,/non-absolute URLs should be in form of repo_name\/path_to_chart, got: (?<reference>[^\s;]{1,300})/,
/option specifies the name of the Helm Chart repo, not the URL|no chart (?:version|name) found/,Ai],diagnose:nh}],oh={id:"helm/chart-not-found",summary:"Wrong chart, version, path or repository",doc:"\
Helm could not fetch or load the chart. Instructions written for the Helm CLI cause most of these:\n\n| Written | Should be |\n|---|---|\n| `chart: bitnami/redis` with a repository URL | `chart: redis` |\n\
| `chart: bitnami/redis` alone, relying on `helm repo add` | `chart: redis`, with the URL in `repo` |\n| `repo: oci://host/path` | `chart: oci://host/path/name`, with no `repo` |\n| The application's ve\
rsion in `version` | The chart's version |\n\nA local path starts at the program's directory. The patch corrects the string where the evidence settles it: an alias in the\nname, a Release's OCI address, \
or a path that is close to one of the repository's charts.\n\nA 401 or 403 is `helm/registry-auth`, even when Helm adds that the repository is not valid.",patch:"the corrected string",links:["https://\
github.com/pulumi/pulumi-kubernetes/issues/1557","https://github.com/pulumi/pulumi-kubernetes/issues/2113"],yieldsTo:[...rt,"kubernetes/cluster-unreachable","kubernetes/kustomize-source","helm/kube-ve\
rsion","helm/registry-auth","helm/template-error","drift/plugin-download","program/tool-missing","program/output-as-value"],explain(e,t){let n=ae(e.text),s=sh.test(n)||e.resource?.type.includes("helm.\
sh");for(let{patterns:r,distinct:i,diagnose:o}of ih){let l=i||s?g(n,...r):void 0;if(l)return rh.test(n)?void 0:o(l,{text:n,evidence:t,target:u=>on(e,t,u)})}}},ah={typescript:/\.[cm]?[jt]s$/,python:/\.py$/,
go:/\.go$/,csharp:/\.cs$/,java:/\.java$/},lh=/\b(?:New)?(Chart|Release)\(\s{0,200}(?:ctx,\s{0,200})?(?:(?:resource|release)_name ?= ?)?["'`]([^"'`\n]{1,200})["'`]/g,uh=/"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?|(?:\/\/|#)[^\n]*|[()]|[^"'()/#]+|./gs,
ch=2e4,dh=2e3;function hh(e,t){let n=1,s="";for(let[r]of e.slice(t,t+ch).matchAll(uh)){if(r==="("&&n++,r===")"&&n--,n===0)return s;!r.startsWith("//")&&!r.startsWith("#")&&(s+=r)}}function Ei(e){return/\.tgz\b|oci:\/\/[^\s/"']{1,260}\/[^\s"':@]{1,500}[:@]/.
test(e)}function ph(e){let t=/version|\.\.\.|\*\*|\bpath\b/i.test(e);return(/oci:\/\/|\brepo["']?\s{0,20}[:=(]/i.test(e.replace(/\bvalues\b.*/is,""))||/(?:repository|fetch)_?opts/i.test(e))&&/\bchart["']?\s{0,20}[:=(]/i.
test(e)&&!t&&!Ei(e)}function mh(e,t){return t.filter(({name:n})=>{let s=(0,w.b)(e?.value,"resources",n,"properties"),r=(0,w.c)(s,"chart")??"";return(r.startsWith("oci://")||(0,w.c)(s,"repositoryOpts",
"repo")!==void 0)&&(0,w.b)(s,"version")===void 0&&!Ei(r)&&!r.includes("${")})}function fh(e,t){let n=nt(e),s=n?.project.language;if(!n||!s||t.length===0)return[];if(s==="yaml")return mh(Ft(e),t);let r=Nn(
n,ah[s]).slice(0,dh).flatMap(o=>[...(n.files.read(o)??"").matchAll(lh)]),i=(0,p.d)(r,([,o,l])=>`${o} ${l}`);return t.filter(({type:o,name:l})=>{let[u,c]=i.get(`${(0,b.f)(o)} ${l}`)??[];return u&&!c&&ph(
hh(u.input,u.index+u[0].length)??"")})}function Ri(e,t,n){if(ze(t.type)){let i=(0,w.c)(t[n]?.inputs,"version");return qe(i)?i:void 0}let s=new Set(O(e).filter(i=>V(e,i)===t).flatMap(i=>(0,w.c)(i[n]?.inputs,
"metadata","labels","helm.sh/chart")??[])),[r]=s.size===1?s:[];return/-(v?\d{1,9}\.\d{1,9}\.\d{1,9}[\w.-]{0,60})$/.exec(r??"")?.[1]?.replace("_","+")}function gh(e,t){let[n,s]=[Ri(e,t,"old"),Ri(e,t,"n\
ew")],r=n!==void 0&&s!==void 0&&n!==s,i=`${(0,b.f)(t.type)} ${(0,a.b)(t.name)}`,o=L(e,t),l=n??s,u=n?{kind:"set-input",target:o,path:["version"],value:n}:void 0,c=n?"which is deployed":"which this prev\
iew used";return{headline:r?`${i} has no version, so this update takes it from ${n} to ${s}`:`${i} has no chart version`,cause:`Without \`version\`, every run fetches the repository's newest chart. ${r?
"The upgrade in this plan comes from a new release of the chart, whatever the pull request changes.":"Its next release will be deployed by whichever pull request comes next."}`,steps:[l?{text:`Set \`ve\
rsion\` to ${(0,a.b)(l)}, ${c}, and upgrade in a change of its own.`}:{text:"Set `version` to the deployed one, and upgrade in a change of its own. Most charts record it in a label:",code:"kubectl get\
 all --all-namespaces --label-columns helm.sh/chart"}],subjects:[t.name],remedies:ee(u,`Pin the chart to ${n}.`,"safe"),at:o}}var bh={id:"helm/chart-unpinned",summary:"A remote chart has no version, s\
o it changes under an unrelated PR",doc:`A Chart or Release with a repository and no \`version\` fetches the newest chart on every run. The upgrade then appears in
someone else's pull request, and \`up\` may deploy a newer chart than the preview showed.

Set \`version\`. This is a note, and never fails the check. Where the plan shows the deployed version, the patch pins
it.

The rule reports only a declaration that plainly names a repository and no version. It is quiet for local charts, for OCI tags and
digests, and for arguments that come from a variable.`,patch:"pin the deployed version",links:["https://www.pulumi.com/registry/packages/kubernetes/api-docs/helm/v3/release/"],whenPassing:"note",inspect(e){
if(e.run.outcome!=="passed")return[];let t=O(e).filter(({type:n,op:s})=>/^kubernetes:helm\.sh\/v\d:(?:Chart|Release)$/.test(n)&&s!=="delete"&&s!=="read");return fh(e,t).map(n=>gh(e,n))}},vh={id:"helm/\
hooks-ignored",summary:"A Chart has hooks, which only a Release runs",doc:`A Chart renders its templates and manages the objects itself, so Helm's hooks do not run at their moment. A v3 Chart creates \
a
hook's objects along with all the others; a v4 Chart leaves them out. If the chart relies on a hook, for a migration or a
certificate, use \`helm.v3.Release\`.

This is a note, and never fails the check. It follows the provider's warning, which current providers give only for test hooks: no
note does not mean no hooks.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/555"],whenPassing:"note",explain(e,t){if(!e.text.includes("contains Helm hooks that are not currently supported"))
return;let n=H(e,t),s=n.step&&V(t,n.step);return{headline:`The Helm hooks of ${s?(0,a.b)(s.name):"a chart"} do not run as hooks`,cause:`The chart marks ${n.label} as a hook. Pulumi creates it as an or\
dinary object, together with the rest, whatever moment the hook names.`,steps:[{text:"If the chart depends on its hooks, deploy it with `helm.v3.Release`, which runs them. For a chart that is deployed\
, that re-creates its objects."},{text:"If they are only tests, turn them off in the values, or silence the warning:",code:"pulumi config set kubernetes:suppressHelmHookWarnings true"}],subjects:[...s?
[s.name]:[],...n.about.subjects],severity:"note"}}},yh=/[Cc]hart requires kubeVersion: ([^\n]{1,200}?) which is incompatible with Kubernetes (v?\d[\w.+-]{0,60}\w)/,Oi="v1.20.0",wh={text:"Check that th\
is job reaches the cluster with the provider's kubeconfig, and which version it runs:",code:"kubectl version"},kh={text:"If there is no cluster yet, or the provider only renders YAML, state the versio\
n in a v3 Chart's `kubeVersion`."},$h={id:"helm/kube-version",summary:"The chart rejects the Kubernetes version, often Helm's default and not the cluster's",doc:"A chart's `kubeVersion` names the Kube\
rnetes versions that it supports. When the message says `v1.20.0`, that is almost never\nthe cluster: it is Helm's default, which applies when the provider could not ask. Restore access to the cluster,\
 and do not\nupgrade it. Providers 4.5.1 to 4.5.3 used the default for every Release.\n\nAny other version is the cluster's own. Use a chart version that supports it, or upgrade the cluster. Managed clus\
ters report\nversions such as `v1.30.2-eks-1552ad0`, which match only ranges that end in `-0`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2631","https://github.com/pulumi/pulumi-kuber\
netes/issues/2374"],explain(e,t){let[,n,s]=yh.exec(e.text)??[];if(!n||!s)return;let r=n.replaceAll("\\u003e",">").replaceAll("\\u003c","<"),i={subjects:H(e,t).about.subjects,at:on(e,t)};if(s!==Oi){let d=s.
includes("-")&&!r.includes("-0");return{headline:`The chart needs Kubernetes ${(0,a.b)(r)}, and the cluster is ${(0,a.b)(s)}`,cause:`The chart's \`Chart.yaml\` limits the versions that it installs on.${d?
" The cluster's version has a suffix, so it counts as a pre-release, which only a range that ends in `-0` admits.":""}`,steps:[...d?[{text:"If the numbers fit, add `-0` to the range in `Chart.yaml`, o\
r use a chart version that has it."}]:[],{text:`Set \`version\` to a release of the chart that supports ${(0,a.b)(s)}, or move the cluster into the range.`}],...i}}let o=pe(t,"kubernetes"),l=Ie.find(d=>d.
explainedBy==="helm/kube-version"),u={text:`Upgrade the Kubernetes provider${o?"":", if it is 4.5.1 to 4.5.3,"} to ${l?.fixed} or later.`},c=o!==void 0&&l!==void 0&&Fe(l,o);return{headline:`The chart \
was checked against Helm's default, Kubernetes ${Oi}, and not the cluster`,cause:`The chart needs ${(0,a.b)(r)}. ${c?`Provider ${o} has a bug that uses the default for a Release.`:"Helm falls back to \
its default when the provider cannot ask the cluster: the kubeconfig is missing, stale or not known yet."} The cluster itself most likely needs no upgrade.`,steps:c?[u]:[wh,kh,...o?[]:[u]],...i,showVersions:c||
void 0}}},xh=/401 Unauthorized|status code 401|no basic auth credentials|basic credential not found|failed to fetch (?:anonymous|oauth) token|unauthorized: authentication required|pull access denied|insufficient_scope/,
Th=/basic credential not found|failed to fetch (?:anonymous|oauth) token|authorization failed: no basic auth|failed with status code \[manifests /,Ph=/[Dd]ocker(?!\.io|\.pkg)|[Ii]mage|failed to solve|\bpush/,
jh=/403 Forbidden|status code 403|denied: (?:requested access|Your authorization token has expired)/,Sh=/\b[Cc]hart\b|\b[Hh]elm\b|oci:\/\//,Ah=I(/ErrImagePull|ImagePullBackOff/,Pi),Ih=[/oci:\/\/([\w.:-]{1,260})/,
/(?:looks like|failed to fetch|GET|HEAD|request to) "?https?:\/\/(?:[^\s/@"]{1,500}@)?([\w.:-]{1,260})/],us="4.27.0",Ch={id:"helm/registry-auth",summary:"The chart's registry wants credentials",doc:`T\
he chart's repository or OCI registry answered 401 or 403. On a laptop, an earlier \`helm registry login\` or \`docker login\`
often hides that the program passes no credentials.

For a classic repository, set \`username\` and \`password\` in \`repositoryOpts\` (\`fetchOpts\` for a v3 Chart), from a secret. For an
OCI registry, run \`helm registry login\` before Pulumi; from provider ${us} those options work there too.

Many registries give the same answer for a chart that does not exist, and for an expired login to a public registry.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3193","https://github.c\
om/pulumi/pulumi-kubernetes/issues/1914"],yieldsTo:[...rt,"kubernetes/admission-webhook","drift/plugin-download","drift/plugin-rate-limited"],explain(e,t){let n=ae(e.text),s=jh.test(n);if(!s&&!xh.test(
n))return;let r=Sh.test(n)||e.resource?.type.includes("helm.sh"),i=!e.resource&&Th.test(n)&&!Ph.test(n);if(Ah.test(n)||!(r||i))return;let o=T(n,...Ih),l=!n.includes("oci://")&&/index\.yaml|\.tgz/.test(
n),u=pe(t,"kubernetes"),c=u&&!(0,k.b)(u,us)?"":` A registry gets them only from provider ${us}${u?`, and this is ${u}`:""}.`,d="`username` and `password` in `repositoryOpts` (`fetchOpts` for a v3 Char\
t), from a secret",h={text:"Log in before Pulumi runs, with the password on standard input:",code:(0,P.a)("helm","registry","login",o??"REGISTRY","--username","USER","--password-stdin")};return{headline:`\
The chart ${`${l?"repository":"registry"}${o?` ${(0,a.b)((0,a.g)(o,55))}`:""}`} ${s?"denies access":"wants credentials"}`,cause:`Helm ${s?"was refused the chart: its credentials are missing, have expi\
red or may not read it":"sent no credentials that the server accepts"}. Many servers answer the same for a chart that does not exist, so check the name too.${r?"":" The log names no chart: pulling a c\
ontainer image fails in the same words."}`,steps:l?[{text:`Set ${d}.`}]:[h,{text:`Or set ${d}.${c}`}],subjects:o?[o]:[],at:on(e,t)}}},Eh=/failed to initialize completely|was created but has a failed status|failed to become available within allocated timeout|due to atomic being set|failed (?:pre|post)-install:|(?:pre|post)-upgrade hooks failed|" has no deployed releases/,
ln=/timed out waiting for the condition|context deadline exceeded|would exceed context deadline|resource not ready/,Rh=/failed ((?:pre|post)-install)|((?:pre|post)-upgrade) hooks failed/,Oh=/Error:\s{0,40}Helm Release \S{1,130}: |then retry\. Reason: /,
cs="4.6.0";function _h(e,{helm:t,namespace:n},s){let r={text:"See the release's state:",code:t("status")},i=Rh.exec(e)?.slice(1).find(Boolean);if(i)return{cause:`The chart's ${(0,a.b)(i)} hook ${ln.test(
e)?"did not finish in time":"failed"}. A hook is usually a Job, and the reason is in its output.`,steps:[{text:"Find the hook's Job, and read its Pod's log:",code:(0,P.a)("kubectl","get","jobs,pods","\
--namespace",n)}]};if(e.includes("has no deployed releases"))return{cause:"Helm has no successful revision to upgrade from: the first install failed, or the release was removed outside Pulumi.",steps:[
r,{text:"If it is gone, run `pulumi refresh`, so that the next update installs it again."}]};if(e.includes("the server could not find the requested resource")){let l=pe(s,"kubernetes"),u=l===void 0||(0,k.b)(
l,cs);return{cause:`This is not a time-out: the API server did not find a resource that Helm asked for. ${u?`Providers before ${cs} do this when several Releases install at once; otherwise a CRD is mi\
ssing.`:"Most likely a CRD that the chart uses is missing."}`,steps:[...u?[{text:`Upgrade the Kubernetes provider to ${cs} or later, or chain the Releases with \`dependsOn\`.`}]:[],{text:"Check that t\
he CRDs which the chart uses are installed before it."}]}}let o=(0,p.i)(e,Oh);return o&&!ln.test(e)?{cause:`The provider calls every failure of a Release a time-out. Helm's own error is ${(0,a.b)(o)}.`,
steps:[r]}:!ln.test(e)&&!e.includes("within allocated timeout")?{cause:"Helm marked the release as failed, and the log does not give its reason.",steps:[r]}:{cause:"Helm applied the chart, and some of\
 its objects were not ready when `timeout` ran out (300 seconds by default). It does not say which.",steps:[{text:"Find the Pod, claim or load balancer that is not ready, and read its events:",code:(0,P.a)(
"kubectl","get","pods,pvc,services","--namespace",n)},{text:"If they are healthy and only slow, raise the Release's `timeout`."}]}}var Dh={id:"helm/release-failed",summary:"The release was installed b\
ut failed or timed out",doc:`A Release is installed on \`up\`, where Helm runs its hooks and waits for its objects. A preview cannot predict the result.

The provider reports every such failure as "failed to become available within allocated timeout", so read the end of the message.
When that names a known cause, such as a missing namespace or a webhook, that cause's rule reports it. This rule covers the rest:
a real time-out, a failed hook, and Helm's other errors.

With \`atomic\`, Helm removes the objects before you can look at them; turn it off while you search.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/4389"],yieldsTo:[...rt,"kubernetes/clus\
ter-unreachable","kubernetes/admission-webhook","kubernetes/annotation-too-long","kubernetes/crd-missing","kubernetes/field-conflict","kubernetes/immutable-field","kubernetes/invalid-manifest","kubern\
etes/namespace-missing","kubernetes/object-already-exists","helm/chart-not-found","helm/kube-version","helm/registry-auth","helm/release-in-progress","helm/release-name-in-use","helm/template-error"],
explain(e,t){let n=ae(e.text);if(!(ze(e.resource?.type??"")&&ln.test(n)&&!/chart|index\.yaml/.test(n))&&!Eh.test(n))return;let s=Si(e,t),{cause:r,steps:i}=_h(n,s,t),o={text:"`atomic` has already undon\
e the release. Turn it off for one run, to look at what fails."};return{headline:`The Helm ${s.label} failed`,cause:r,steps:n.includes("due to atomic")?[...i,o]:i,subjects:s.subjects}}},Nh={id:"helm/r\
elease-in-progress",summary:"An earlier Helm operation never finished",doc:`Helm marks a release as pending while it installs, upgrades or rolls it back, and refuses to start another operation. If tha\
t
process is killed, as by a cancelled job, the mark stays. It is kept in the cluster, so \`pulumi cancel\` does not clear it, and a
preview does not see it.

Make sure that nothing is still running, then roll the release back to its last deployed revision. A first install has none, and
must be uninstalled.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2054"],explain(e,t){if(!e.text.includes("another operation (install/upgrade/rollback) is in progress"))return;let{label:n,
subjects:s,helm:r}=Si(e,t);return{headline:`The Helm ${n} is held by an unfinished operation`,cause:"Helm's record of the release is pending. Either another job is deploying it right now, or an earlie\
r one was cancelled before Helm could finish.",steps:[{text:"See when the pending revision started, and wait if its job still runs:",code:r("history")},{text:"Otherwise go back to the last revision th\
at was deployed, and run the update again:",code:r("rollback","REVISION")},{text:"If the only revision is `pending-install`, uninstall the release instead. That deletes what it has created."}],subjects:s}}};
function Lh(e,t){if(!jr.test(e.text))return;let n=e.resource&&Xe(t,e.resource,"create"),s=n&&oe(n.type,n.new),r=e.resource?` of ${(0,a.b)(e.resource.name)}`:"",i=s?.namespace?ke(s):`<namespace>/${s?.name??
"<name>"}`;return{headline:s?`Helm already has a release ${(0,a.b)(ke(s))}`:`The Helm release name${r} is taken`,cause:"Pulumi tried to install a release, and the namespace has one of that name: this \
stack's own under an earlier resource name, one left by an `up` that failed or was cut short, or one that somebody else installed.",steps:[{text:"See what it is:",code:s?(0,P.a)("helm","history",...Mt(
s)):"helm list --all --all-namespaces"},{text:"If the preview also deletes a Release, the resource was renamed: give it an alias."},{text:`If it is deployed and should stay, adopt it by setting the \`i\
mport\` option to ${(0,a.b)(i)}. If it is a failed leftover, remove it with \`helm uninstall\`, which deletes its objects.`}],subjects:s?[$e(s)]:(0,p.f)(e)}}var Kh={id:"helm/release-name-in-use",summary:"\
A Helm release of that name exists",doc:"A release's name is unique in its namespace, and Helm refuses to install over one: `cannot re-use a name that is still in use`.\nA Release installs only on `up`\
, so the preview passes.\n\nWhen a Release with a fixed `name` gets a new resource name or parent, the plan creates it and then deletes it. That is reported from\nthe preview, with the alias that makes i\
t an update.\n\nOtherwise the release is not in this stack's state. Import it if it should stay, or uninstall it if a failed `up` left it behind.",patch:"An alias, when the plan creates and deletes th\
e release",links:["https://github.com/pulumi/pulumi-kubernetes/issues/1727"],yieldsTo:["kubernetes/kubeconfig-unknown","kubernetes/provider-replaced"],whenPassing:"error",explain:Lh,inspect:e=>Vn(e,"r\
elease",()=>"").map(t=>{let n=t.length===1?"":`${ne(t[0].object)} is one of them. `;return Jn(e,t,{headline:`${Bn(t,"Helm releases")} installed and uninstalled by the same update`,cause:`${n}${Bt(e,t[0])}\
, so Pulumi sees two releases of one name.`})})},Uh=/execution error (?:at|in) \((?<file>[^\n():]{1,300})(?::(?<line>\d{1,6}))?(?::\d{1,6})?\):\s{0,20}(?<reason>[^\n]{0,1000})/,Mh=/parse error (?:at|in) \((?<file>[^\n():]{1,300})(?::(?<line>\d{1,6}))?(?::\d{1,6})?\): (?<reason>[^\n]{0,1000})/,
zh=/template: (?<file>[^\s:]{0,200}templates\/[^\s:]{1,200}):(?<line>\d{1,6}):\d{1,6}: executing "/,qh=/at <([^\n>]{1,300})>: (?!error calling (?:include|tpl))([^\n]{1,500})/,Gh=/YAML parse error on (?<file>[^\s:]{1,300}): (?<reason>[^\n]{0,1000})/,
Fh=/values don\\?'t meet the specifications of the schema/,Hh=/^[ \t]{0,40}- (?:at '\/?([^'\n]{0,200})'|([^\s:]{1,200})): ([^\n]{1,300})/gm,Wh=/failed to create chart from template:|unable to process the chart values:|failed to decode YAML for specified Helm chart:|malformed chart or values:\s{0,10}|(?=render error in "|cannot load values\.yaml)/,
un={text:"Render the chart with the same values to see the whole error:",code:"helm template CHART --values VALUES.yaml --debug"};function _i(e,t,n){let s=(0,f.c)(e.files),[r,...i]=t.split("/"),o=ji(e).
filter(l=>/^name: {0,20}["']?([\w.-]+)/m.exec(s?.read(Ks.posix.join(l,"Chart.yaml"))??"")?.[1]===r).map(l=>Ks.posix.join(l,...i)).filter(l=>s?.read(l)!==void 0);return o.length===1&&o[0]?{path:o[0],line:Number(
n??1)}:void 0}function xt(e){return(0,a.b)((0,a.g)(as(e)?.trim()??"",250))}function Vh(e,t){let n=({file:c="",line:d})=>(0,a.b)(d?`${c}:${d}`:c),s=(c="")=>(0,a.b)(c.split("/")[0]??""),r=g(e,Uh);if(r)return{
headline:`The chart ${s(r.file)} rejects its values`,cause:`A check in ${n(r)} stopped the rendering, in the chart's own words: ${xt(r.reason)}.`,steps:[{text:"Set what it asks for in `values`. Keys a\
re case-sensitive, and a subchart's go under its name."},un]};if(Fh.test(e)){let c=Array.from(e.slice(0,5e4).matchAll(Hh),([,d,h,m=""])=>{let x=h??d?.replaceAll("/",".");return`${x&&x!=="(root)"?(0,a.b)(
x):"the top level"} (${(0,a.b)(m.trim())})`});return{headline:"The values do not fit the chart's schema",cause:`The chart's \`values.schema.json\` rejects ${c.length>0?(0,a.e)(c,4):"them"}.`,steps:[{text:"\
Correct those keys in `values`. After a chart upgrade, look for renamed keys in its release notes:",code:"helm show values CHART"}]}}let i=g(e,zh);if(i){let[,c,d]=qh.exec(e)??[],h=/\.Values\.([\w.]{1,200})\.\w+$/.
exec(c??"")?.[1],m=h!==void 0&&d?.includes("nil pointer");return{headline:`A template of the chart ${s(i.file)} fails on its values`,cause:`${n(i)} could not be rendered${c?`: ${(0,a.b)(c)} gives ${xt(
d)}`:""}.`,steps:[{text:m?`Set ${(0,a.b)(h)} in \`values\`: it is missing or null, and the template reads a key from it.`:"Give that value the shape that it has in the chart's `values.yaml`."},un]}}let o=g(
e,Mh);if(o)return{headline:`A template of the chart ${s(o.file)} cannot be parsed`,cause:`Helm stopped at ${n(o)}: ${xt(o.reason)}.`,steps:[{text:"Correct the template. If it calls a function that is \
not defined, the chart may need a newer Helm, which comes with a newer Kubernetes provider."}],at:_i(t,o.file??"",o.line)};let l=g(e,Gh);if(l)return{headline:`The chart ${s(l.file)} renders invalid YA\
ML`,cause:`What ${n(l)} produced cannot be read: ${xt(l.reason)}. Line numbers count the rendered text. A value of the wrong type or indentation usually causes this.`,steps:[un],at:_i(t,l.file??"",void 0)};
let u=(0,p.h)(e,Wh);if(u)return{headline:"Helm cannot render the chart",cause:`The chart was fetched, and rendering it with these values failed: ${xt(u)}.`,steps:[un]}}var Bh={id:"helm/template-error",
summary:"The chart's templates or values schema reject the values",doc:"The chart was found, but rendering it failed: a `required` or `fail` in a template, a value that is missing or has the wrong\nsha\
pe, a breach of `values.schema.json`, or output that is not YAML. The text after the template's name is the chart author's,\neven when it mentions a \"provider\".\n\nCorrect `values`; `helm template --debu\
g` reproduces the error without Pulumi. A Chart is rendered in the preview. A Release is\nonly loaded there, so it fails on `up`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/1928"],yieldsTo:[
...rt,"kubernetes/cluster-unreachable","helm/kube-version","program/output-as-value"],explain(e,t){let n=Vh(ae(e.text),t);if(n)return{...n,at:n.at??on(e,t),subjects:H(e,t).about.subjects}}},Jh=/(?:Pulumi CLI(?: version)?|installed version of the CLI) does not support (?<feature>[^.\n]{1,80})(?:\.|$)/m;
function Di(e,t){let n=g(e.text,Jh)?.feature;if(!n)return;let s=R(t,A),r=l=>s!==void 0&&l!==void 0&&!(0,k.b)(s,l),i=n==="transforms"&&(0,f.c)(t.project)?.language==="typescript"&&r(gt(A,n)?.fixed)?"in\
voke transforms":n,o=gt(A,i)?.fixed;return{feature:i,since:o,refuted:r(o)}}var We={Pulumi:{name:"the Pulumi CLI",input:"pulumi-version",action:"pulumi/actions",files:[".pulumi.version"],keys:["pulumi"]},
Python:{name:"Python",input:"python-version",action:"actions/setup-python",files:[".python-version"],keys:["python"]},Node:{name:"Node",input:"node-version",action:"actions/setup-node",files:[".nvmrc",
".node-version"],keys:["nodejs","node"]},Go:{name:"Go",input:"go-version",action:"actions/setup-go",files:[".go-version"],keys:["golang","go"]},".NET":{name:".NET",input:"dotnet-version",action:"actio\
ns/setup-dotnet",files:[],keys:["dotnet"]},Java:{name:"the JDK",input:"java-version",action:"actions/setup-java",files:[".java-version"],keys:[]}},Ni=[".tool-versions","mise.toml",".mise.toml"];function ds(e,t){
let n=Se(e);if(!n)return Zh(e,t);let s=Y(e)?.location.line??Number.POSITIVE_INFINITY;for(let r of n.steps.filter(({location:i})=>i.line<=s).reverse()){let i=ye(r,`${t.input}-file`);if(i)return Li(e,t,
wn.posix.normalize(i));let o=ye(r,t.input);if(!o)continue;let l=u=>o.trim().includes(`
`)?void 0:Tn(r,t.input,Yh(o,u));return{value:o,location:r.locate("with",t.input),set:l}}}function Yh(e,t){return`${/^[\^~v]{0,2}/.exec(e)?.[0]}${t}`}function Zh(e,t){return Gt(e.directory).flatMap(n=>[
...t.files,...Ni].map(s=>wn.posix.join(n,s))).map(n=>Li(e,t,n)).find(Boolean)}function Li(e,t,n){let s=Ni.includes(wn.posix.basename(n))?`(?:${t.keys.join("|")})[ 	="']{1,20}`:"",r=new RegExp(String.raw`^(${s}[\^~v]{0,2})(\d[\w.-]{0,40})`),
i=(0,Ot.h)((0,f.c)(e.files)?.read(n)??"").split(/\r?\n/),o=i.findIndex(m=>r.test(m)),l=i[o]??"",[u,c,d]=r.exec(l)??[];if(!u||!d)return;let h=o+1;return{value:d,location:{path:n,line:h},set:m=>({kind:"\
replace-lines",file:n,line:h,count:1,lines:[`${c}${m}${l.slice(u.length)}`]})}}function hs({value:e,location:t}){return`${(0,a.b)(t.path)} ${Ze(e)?"takes it from":"asks for"} ${(0,a.b)(e)}.`}function ps(e,t,n){
let s=e&&!e.value.includes(n)?e.set(n):void 0;return ee(s,`Set the version of ${t.name} to ${n}.`,"safe")}function ms(e,t,n){if(e)return{text:`Set the version of ${t.name} to ${n} in ${(0,a.b)(e.location.
path)}.`};let{name:s,action:r,input:i}=t;return{text:`Install ${s} ${n}. In a workflow, ${(0,a.b)(r)} does so with ${(0,a.b)(`${i}: "${n}"`)}.`}}var Tt=String.raw`v?\d{1,4}\.\d{1,4}\.\d{1,4}`,Qh=new RegExp(
String.raw`Pulumi CLI version (?<have>${Tt})\S{0,40} does not satisfy the version range \\?"(?<range>[^"\\\n]{1,100})`),Xh=[`minimum CLI version requirement is (?<need>${Tt})[^,
]{0,40}, your current CLI version is (?<have>${Tt})`,`Pulumi CLI version >= ?(?<need>${Tt})`,`requires (?:a )?Pulumi (?:CLI )?version >= ?(?<need>${Tt})`].map(e=>new RegExp(e)),ep=/is newer than what this version of the Pulumi CLI understands|not supported by this version of the Pulumi CLI|stack's deployment version is too new|encrypted by a newer version of the Pulumi CLI|'meta\.yaml' version \(\d{1,4}\) is not supported/,
tp=J(e=>e.messages.some(({text:t})=>/\b(?:kubectl|helm|docker|kustomize|gh) [a-z-]/.test(t))),np={id:"drift/cli-too-old",summary:"The Pulumi CLI lacks a feature or a flag, or is outside the version ra\
nge that the project requires",doc:'An SDK asks the CLI for each feature that the program uses, and stops when one is missing. Pulumi.yaml\'s\n`requiredPulumiVersion`, the Automation API and a state wri\
tten by a newer CLI each set a minimum too. Raise the CLI: in a\nworkflow, with `pulumi-version` or the file that `pulumi-version-file` names.\n\n"Please update the Pulumi CLI" can be false. When the CLI\
 that ran is known to have the feature, the finding is\n`drift/sdk-too-old`. A CLI that is merely older than the SDK is no fault.',patch:"Raises the CLI's version in the workflow or in the version fil\
e",links:["https://github.com/pulumi/pulumi/issues/20470"],explain(e,t){let n=sp(e,t)??rp(e)??ip(e,t)??op(e,t);if(!n)return;let{effect:s,why:r,subject:i,since:o,version:l,notes:u=[]}=n,c=ds(t,We.Pulumi);
return{headline:`${Ce(t,A,l)} ${s}`,cause:N(r,c&&hs(c)),steps:[o?ms(c,We.Pulumi,o):{text:"Install the newest Pulumi CLI."},...u],subjects:[i],remedies:o?ps(c,We.Pulumi,o):[],at:c?.location,showVersions:!0}}};
function sp(e,t){let n=Di(e,t);if(!n||n.refuted)return;let{feature:s,since:r}=n,i={text:`Check the CLI that ran. If it is ${r} or later, the message is wrong, and it is the SDK that needs raising:`,code:"\
pulumi version"};return{effect:`does not support ${s}`,why:`The program or one of its SDKs uses ${s}, which ${r?`the CLI has from ${r} on`:"only a newer CLI has"}.`,subject:s,since:r,notes:r&&!R(t,A)?
[i]:[]}}function rp({text:e}){let{have:t,range:n,need:s}=g(e,Qh,...Xh)??{},r=t?.replace(/^v/,"");if(s){let l=s.replace(/^v/,""),u=`The Automation API checks the CLI's version before it runs a command,\
 and this one needs ${l} or later.`;return{effect:`is older than the ${l} that the SDK requires`,why:u,subject:l,since:l,version:r}}if(!n||!r)return;let i=(0,dt.b)("npm",n),o=i!==void 0&&(0,k.b)(r,i);
return{effect:`is outside the required range ${(0,a.b)(n)}`,why:`The range comes from \`requiredPulumiVersion\` in Pulumi.yaml, or from the program or a plugin${o?`, and starts at ${i}`:". This CLI is\
 not too old: the range rules it out"}.`,subject:n,since:i==="0.0.0"?void 0:i,version:r,notes:o?[]:[{text:"If the range is only out of date, widen it instead."}]}}function ip({text:e,resource:t},n){let s=g(
e,/unknown flag: (?<name>--[\w-]{1,60})/)?.name;if(!s||t||tp(n.run))return;let r=gt(A,s)?.fixed,i=R(n,A),o=`does not know the flag ${(0,a.b)(s)}`;return r&&(!i||(0,k.b)(i,r))?{effect:o,why:`The flag c\
ame with ${r}.`,subject:s,since:r}:{effect:o,why:"Either the flag came with a later release, or it is misspelt or belongs to another command.",subject:s,notes:[{text:"If the newest CLI does not list i\
t either, correct the flag:",code:"pulumi preview --help"}]}}function op({text:e},t){if(ep.test(e))return{effect:"cannot read the stack's state",why:"A newer CLI has written this stack's state. Everyo\
ne who works on the stack now needs a CLI as new.",subject:"state"};if(e.includes("Value out of range: 8589934588"))return{effect:"passes a parallelism that the SDK cannot hold",why:"Before 3.100.0 th\
e CLI's default parallelism is so large that it overflows in newer Python SDKs.",subject:"parallel",since:"3.100.0"};let n=g(e,/unknown method (?<method>\w{1,60}) for service pulumirpc\.(?:ResourceMonitor|Engine)\b/)?.
method;if(n)return{effect:`has no ${(0,a.b)(n)} call`,why:"The SDK called a part of the engine that only a newer CLI has.",subject:n};if(!e.includes("unexpected unknown property value"))return;let s=R(
t,A);return s&&!(0,k.b)(s,"3.0.0")?void 0:{effect:"is probably too old for the provider",why:"The provider answered the preview with a value that is not known yet, which an old CLI does not accept.",subject:"\
provider"}}var ap=/Found incompatible versions of @pulumi\/pulumi|referenced at \S{0,300}node_modules\/@pulumi\/pulumi\/package\.json/,lp=/is not assignable to|but cannot be named|cannot be named without|incorrectly extends|TS2(?:322|345|739|740|741)\b/,
Ki=/node_modules\/(?<holder>(?:@[\w.-]{1,60}\/)?\w[\w.-]{0,80})\/node_modules\/(?<name>@pulumi\/[\w-]{1,60})/,up=/\.pnpm\/@pulumi\+([\w-]{1,60})@(\d[\d.]{0,20}\d)/g,Ui=/type '(\w{0,30}Resource)(?:<\w{1,20}>)?' is not a class derived from '\1[<']|separate declarations of a private property '__(?:pulumi|providers|transform|aliases|name|parent)/,
cp=/github\.com\/pulumi\/(?<module>pulumi\/pkg(?:\/v\d)?|pulumi-(?:yaml|java|go-provider|terraform-bridge)[\w/]{0,20}|esc)@v(?<version>[\d.]{1,20})[^\s:]{0,300}\.go:\d{1,9}:\d{1,9}: (?!missing go\.sum|no required module)/,
dp=/github\.com\/pulumi\/pulumi\/sdk\/(?:(v\d)\/)?go\/pulumi"\./g,hp={id:"drift/duplicate-sdk",summary:"Two copies of an SDK are loaded, or Pulumi's modules are out of step",doc:`When two packages nee\
d different versions of an SDK, npm installs both. TypeScript then sees two unrelated classes of one
name, and says that a type "is not assignable" to itself. \`npm ls\` shows which package holds the other copy: raise that package,
or move your own version to meet it, and then dedupe.

In Go, \`pulumi/pkg\` and the modules that are built on it only compile against the \`pulumi/sdk\` of their own release, so raise
them together.

"Found incompatible versions of @pulumi/pulumi" does not fail a run by itself; on a passing preview it is a warning.`,patch:"Moves the project's version of the SDK to that of the other copy, or raises\
 the Go module that lags",links:["https://github.com/pulumi/pulumi/issues/3338","https://github.com/pulumi/pulumi-go-provider/pull/282"],whenPassing:"warning",yieldsTo:["program/out-of-resources"],explain({
text:e},t){let n=e.replaceAll("\\","/");return mp(n,t)??gp(n,t)??bp(e)??vp(e)}};function pp(e){if(ap.test(e)){let i=[...e.matchAll(/Version (\d[\w.+-]{0,40}) referenced at/g)].map(([,o=""])=>o);return{
name:E.npm.name,versions:i}}if(e.includes("Detected multiple versions of '@pulumi/pulumi'"))return{name:E.npm.name,versions:[]};let t=g(e,/Cannot re-register (?:module|package) (?<sdk>[\w-]{1,60})/)?.
sdk;if(t)return{name:`@pulumi/${t}`,versions:[]};if(!lp.test(e)&&!Ui.test(e))return;let n=[...e.matchAll(up)].slice(0,20),s=n.find(([,i,o])=>n.some(l=>l[1]===i&&l[2]!==o));if(s){let i=n.flatMap(([,o,l=""])=>o===
s[1]?[l]:[]);return{name:`@pulumi/${s[1]}`,versions:i}}let r=g(e,Ki)?.name??(Ui.test(e)?E.npm.name:void 0);return r?{name:r,versions:[]}:void 0}function mp(e,t){let n=pp(e);if(!n)return;let{name:s}=n,
r={name:s,sdk:(0,Pe.b)("npm",s),ecosystem:"npm"},i=K(t,r),o=R(t,r),l=i?.elsewhere.find(({kind:h,version:m})=>h==="nested"&&m!==o),u=[...new Set(o&&l?[o,l.version]:n.versions)].sort(k.a),c=g(`${e}
${l?.source}`,Ki)?.holder,d=o&&l?fp(s,o,l.version):[];return{headline:`Two copies of ${(0,a.b)(s)} are installed${u.length>1?`: ${(0,a.e)(u)}`:""}`,cause:N(`${c?(0,a.b)(c):"Another package"} brings it\
s own copy${l?`, ${l.version},`:""} beside the project's${o?` ${o}`:""}.`,"The classes of one copy are strangers to the other, so resources and options cannot pass between them."),steps:[...d.map(h=>Re(
t,h)),{text:`${d.length>0?"Or move":"Move"} ${c?(0,a.b)(c):"the package that holds the other copy"} to a release that takes the same version, then check that one copy is left:`,code:`npm dedupe && ${(0,P.a)(
"npm","ls",s)}`}],subjects:[s],remedies:d,at:i?.declared?.location,showVersions:!0}}function fp(e,t,n){return(0,k.b)(t,n)?[G("npm",e,{atLeast:n},t)]:(0,k.c)(t)===(0,k.c)(n)?[{...G("npm",e,{exactly:n}),
safety:"review"}]:[]}function gp(e,t){let{module:n,version:s=""}=g(e,cp)??{};if(!n)return;let r=`github.com/pulumi/${n}`,i=R(t,E.go)?.replace(/^v/,""),o=i!==void 0&&n.startsWith("pulumi/pkg")&&(0,k.b)(
s,i);return{headline:`${(0,a.b)(n)} ${s} does not compile against ${i?`Pulumi's SDK ${i}`:"this version of Pulumi's SDK"}`,cause:"The error is inside that module, and not in the program. Pulumi's Go m\
odules use each other's internals, so they only build with releases of the same time.",steps:[{text:"Raise them together:",code:`${(0,P.a)("go","get",`${r}@${o?`v${i}`:"latest"}`)} && go mod tidy`}],subjects:[
r],remedies:o?[G("go",r,{atLeast:i})]:[],at:(K(t,{name:r,ecosystem:"go"})??K(t,E.go))?.declared?.location,showVersions:!0}}function bp(e){if(!e.includes("cannot use "))return;let t=[...new Set([...e.matchAll(
dp)].map(([,n="v1"])=>n))].sort();if(!(t.length<2))return{headline:`The program mixes ${(0,a.e)(t)} of Pulumi's Go SDK`,cause:"Each major version is a module of its own, with its own types. The progra\
m imports one, and a provider's SDK was built on another.",steps:[{text:`Import ${(0,a.b)(`github.com/pulumi/pulumi/sdk/${t.at(-1)}`)} everywhere, with provider SDKs that use it too. Then:`,code:"go m\
od tidy"}],subjects:[E.go.name]}}function vp(e){let t=g(e,/Unknown Invoke type \\?['"](?<token>kubernetes:[\w:]{1,80})/)?.token;if(t)return{headline:`The Kubernetes plugin that ran does not have ${(0,a.b)(
t)}, which the SDK calls`,cause:"The plugin is probably older than the SDK: one on PATH, or a provider with an old `version`, is used in place of the SDK's own.",steps:[{text:"Compare the plugins with\
 the SDK's version, and remove the old one:",code:"pulumi plugin ls; command -v pulumi-resource-kubernetes"}],subjects:["kubernetes"],showVersions:!0}}var yp={id:"drift/known-regression",summary:"This\
 one release of the CLI, an SDK or a provider broke what worked before",doc:`Some releases fail on programs that are right, and a job that installs the latest one meets them with no change to the
repository. Their errors often read like the user's mistake, so this rule needs both the symptom and the version; only a symptom
that nothing else prints counts by itself. Move to the release with the fix, or else back to the last good one.

While the preview passes, a release that can do harm later is a warning.`,patch:"Moves to the fixed release, in the manifest, the workflow or the version file",links:["https://github.com/pulumi/pulumi\
/issues/22113"],explain(e,t){let n=Ie.find(s=>{if(s.kind!=="regression"||s.explainedBy||!Rn(s,e.text))return!1;let r=R(t,s.component);return r?Fe(s,r):s.distinctive});return n?Mi(n,t,"The error is the\
 one that this regression gives, so the program need not change."):wp(e,t)},inspect(e){return _n(e,"regression").map(t=>({...Mi(t,e,"This preview did not run into it, but the next run can."),remedies:[],
severity:"warning"}))}};function Mi(e,t,n){let{component:s,fixed:r,lastGood:i,effect:o,link:l}=e,u=r??i??"",c={headline:`${Ce(t,s,R(t,s)??e.from)} has a known regression`,facts:[`Upstream: ${l}`],showVersions:!0},
d=`That release ${o}; ${r?`${r} has the fix`:`${i} works`}.`;if(s===A){let v=ds(t,We.Pulumi);return{...c,cause:N(d,n,v&&hs(v)),steps:[ms(v,We.Pulumi,u)],subjects:["cli"],remedies:ps(v,We.Pulumi,u),at:v?.
location}}let h=K(t,s),{name:m,ecosystem:x}=h??s,j=x&&G(x,m,r?{atLeast:r}:{exactly:u});return{...c,cause:N(tt(t,h),d,n),steps:[j?Re(t,j):{text:`Move ${(0,a.b)(m)} to ${u}.`}],subjects:[m],remedies:j?[
j]:[],at:h?.declared?.location}}function wp({text:e,frames:t},n){if(!/_configure\(\) got an unexpected keyword argument '__\w{1,20}__'/.test(e))return;let s=Ee(t[0]?.file??"")?.replaceAll("_","-"),r=s?
K(n,{name:s,ecosystem:"pypi"}):void 0;return{headline:`This release of ${s?(0,a.b)(s):"the provider's SDK"} was generated with a known bug`,cause:N(tt(n,r),"Python SDKs generated by Pulumi 3.88, in Oc\
tober 2023, pass their own internal arguments on to `_configure`. The program's call is right."),steps:[{text:"Raise the provider's SDK to any release from November 2023 on."}],subjects:s?[s]:[],at:r?.
declared?.location,facts:["Upstream: https://github.com/pulumi/pulumi/issues/14239"]}}var Ve="(?<kind>resource|language|analyzer|converter|tool)",fe=String.raw`(?<name>[a-z][\w.-]{0,80}?)`,Pt=String.raw`(?<version>\d{1,5}\.\d{1,5}\.\d{1,9}(?:-(?:alpha|beta|rc|dev)[\w.+]{0,40})?)`,
kp=[`pulumi plugin install ${Ve} ${fe} v?${Pt}`,`'pulumi-${Ve}-${fe}' ?(?:found in the workspace )?at version v${Pt}`,String.raw`\b${Ve}-${fe}-v${Pt}`,`${Ve} plugin '?${fe}-v?${Pt}`,`failed to downloa\
d plugin: ${fe}-${Pt}`,String.raw`pulumi-${Ve}-${fe}(?:\.exe|\.cmd)?(?![\w.-])`,`${Ve} plugin '${fe}'`,`(?:load ${Ve}|downloading) plugin ${fe}[: ]`,`could not load plugin for ${fe} provider`,String.raw`/repos/[\w.-]{1,60}/pulumi-${fe}/releases`].
map(e=>new RegExp(e)),zi=/HTTP error fetching plugin from|failed to download plugin|[Ee]rror downloading (?:plugin|provider)|Could not automatically download and install (?!language)|plugin [\w.+-]{1,100}\] downloading from/;
function cn({text:e,resource:t}){let{kind:n="resource",name:s,version:r}=g(e,...kp)??{},i=t&&(0,b.e)(t.type)?t:void 0,o=s??(i&&(0,b.d)(i.type));return o?{kind:n,name:o,version:r??(0,b.g)(i?.name??"")}:
void 0}function dn(e){return e?`the ${(0,a.b)(e.name)} plugin${e.version?` ${e.version}`:""}`:"a plugin"}function hn(e,...t){if(!e)return"pulumi install --no-dependencies";let{kind:n,name:s,version:r}=e;
return(0,P.a)("pulumi","plugin","install",n,s,...r?[r]:[],...t)}var $p=/(?<status>\d{3}) HTTP error fetching plugin from https?:\/\/(?:[^\s/@]{1,300}@)?(?<host>[^\s/]{1,200})(?<path>\S{0,400})/,xp=/(?<fault>no such host|connection refused|connection reset|i\/o timeout|TLS handshake timeout|unexpected EOF|x509: [^\n]{1,80}|invalid checksum)/,
Tp={id:"drift/plugin-download",summary:"A plugin cannot be downloaded: the wrong server, an unpublished build or a bad token",doc:`Pulumi downloads a plugin from the server that its SDK names, or else\
 from Pulumi's own releases. The status tells why
that failed:

| Answer | Usual cause |
|---|---|
| 403 from \`get.pulumi.com\`, or 404 from \`api.github.com/repos/pulumi/...\` | A third-party plugin whose server was not given, or a version with no build for this system |
| 404 from another repository | The release does not exist, or the repository is private and there is no token |
| 401 | \`GITHUB_TOKEN\` is wrong or has expired |

When the stack's state names the version, raising the SDK is not enough: the old plugin is needed once more to move the state
on. A 403 can also be GitHub's rate limit, which is \`drift/plugin-rate-limited\` when the log says so.`,links:["https://github.com/pulumi/pulumi/issues/12379"],yieldsTo:["drift/plugin-rate-limited"],
explain(e,{run:t}){if(!zi.test(e.text)||t.outcome==="passed")return;let n=cn(e),{cause:s,steps:r}=Pp(e,n),i=e.text.includes("could not load plugin for");return{headline:`Pulumi cannot download ${dn(n)}`,
cause:i?`${s} The stack's state names this version, so raising the SDK alone does not help.`:s,steps:r,subjects:n?[n.name]:[]}}};function Pp(e,t){let{status:n,host:s="",path:r=""}=g(e.text,$p)??{},i=`${(0,a.b)(
s)} answered ${n}.`,o={text:"Try the download by itself:",code:hn(t)};if(!n){let c=g(e.text,xp)?.fault;return{cause:c?`The download ended in ${(0,a.b)(c)}.`:"Its server did not deliver it.",steps:[{text:"\
Check the plugin's download URL, and that this machine can reach it through any proxy."},o]}}if(n==="401")return{cause:`${i} It rejects the token that Pulumi sent, even if the release is public.`,steps:[
{text:`Renew ${s.includes("gitlab")?"`GITLAB_TOKEN`":"`GITHUB_TOKEN`"}, or unset it for a public plugin.`},o]};if(n.startsWith("5")||n==="429")return{cause:`${i} The fault is on the server's side.`,steps:[
{text:"Run the job again."}]};let l=g(r,/-(?<system>(?:linux|darwin|windows)-\w{1,10})\.tar\.gz/)?.system,u=`this version${l?` for ${(0,a.b)(l)}`:""}`;if(s!=="get.pulumi.com"&&!r.startsWith("/repos/pu\
lumi/")){let c=s.includes("github")?" A private repository gives the same answer without a token that can read it.":"";return{cause:`${i} It has no build of ${u} at that address.${c}`,steps:[{text:"Ch\
eck the version and the `pluginDownloadURL` against the plugin's releases."},o]}}return jp(e,t,i,u)}function jp({resource:e},t,n,s){let{scheme:r,place:i}=g(e?.name??"",/_(?<scheme>github|gitlab|https)_\/(?<place>[\w./-]{1,200})/)??
{},o=r&&i?`${r}://${i.replace("__VERSION_","${VERSION}")}`:void 0,l=hn(t,"--server",o??"github://api.github.com/OWNER");return o?{cause:`${n} Pulumi asked its own server, but this plugin is published \
at ${(0,a.b)(o)}.`,steps:[{text:"Install it from there before the preview, and raise the CLI, which should have done so itself:",code:l}]}:{cause:`${n} Either the plugin is a third party's and its ser\
ver was not given, or there is no build of ${s}.`,steps:[{text:"For a third party's plugin, set `pluginDownloadURL`, or install it from its own server first:",code:l},{text:"For one of Pulumi's, choos\
e a version whose release lists this system, or run on `linux-amd64`."},{text:"If it works at other times, GitHub's rate limit sent Pulumi to this fallback: set `GITHUB_TOKEN`."}]}}var Sp=/no (?:resource|language|analyzer|converter|tool) plugin '[^'\n]{1,200}' found|Could not automatically download and install language plugin|failed to locate compatible plugin/,
Ap=[/pulumi-(?:resource|language|analyzer)-[^\s:]{1,100}: (?<reason>plugin not found|exec format error|permission denied|no such file or directory|text file busy|bad CPU type in executable|language plugins must be executable binaries)/,
/loading PulumiPlugin\.yaml: open [^\n]{1,500}?: (?<reason>no such file or directory|The system cannot find the file)/,/plugin \[[^\]\n]{1,400}\] (?<reason>wrote an? (?:non-numeric|invalid) port|did not begin responding to RPC connections)/],
Ip=/could not read plugin \[[^\]\n]{1,400}\](?:(?: stdout)?: (?<reason>EOF|exit status -?\d{1,10})|$)/,Cp=/^ {0,20}(?:panic|fatal|Traceback|Cannot find module|Failed to configure executor|\w{0,40}Error\b)/m,
Ep=[[/format|CPU/,"Its file is damaged, or was built for another operating system or processor, as when a cache is shared between runners."],[/must be executable/,"Its file is not a program that this \
system runs. On Windows its name must end in `.exe`."],[/permission/,"Its file is not executable, as after a trip through an artifact or a zip file."],[/not found|no such file|cannot find/,"Its folder\
 is there and its program is not, as after an interrupted download."]],Rp="It stopped before it answered Pulumi. Either its file is damaged, or this release cannot run here: if a fresh copy fails too,\
 try another version.",Op=J(e=>e.messages.some(t=>Cp.test(t.text)&&!(0,p.a)(t))),qi=["nodejs","python","go","dotnet","java","yaml"],_p=new Map(Object.entries({node:"nodejs",typescript:"nodejs",javascript:"\
nodejs",csharp:"dotnet",golang:"go"})),Dp={id:"drift/plugin-missing",summary:"A provider or language plugin is absent or cannot be started",doc:"A provider's SDK is only half of it: the work is done b\
y a plugin of the same version, which the CLI keeps under\n`~/.pulumi/plugins`. Current CLIs download a missing one, unless `PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION` is set. The\nstack's state can a\
lso name an older version than the program does, and Pulumi needs that one too.\n\nLanguage plugins ship beside the `pulumi` binary. They go missing when only that binary is copied or packaged, or when\n\
Pulumi.yaml misspells the runtime.\n\nA plugin that is there but does not start is a cut download, or a cache from another operating system or processor. One that\npanics as it starts is `provider/crash`\
, and a failed download is `drift/plugin-download`.",links:["https://github.com/pulumi/pulumi/issues/5619"],yieldsTo:["drift/plugin-download","drift/plugin-rate-limited","drift/known-regression"],explain(e,t){
let{text:n}=e;if(Sp.test(n)){let r=cn(e);return r?.kind==="language"?Kp(r):Lp(r,e,t)}let s=g(n,...Ap)?.reason??Np(e,t);return s?{...Up(cn(e),s),explains:je(t)}:void 0}};function Np({text:e},{run:t}){let n=g(
e,Ip);return n&&!Op(t)?n.reason??"could not read plugin":void 0}function Lp(e,{text:t},{variables:n}){let s=/^(?:1|true)$/i.test((0,f.c)(n)?.PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION??""),r=t.includes(
"could not load plugin for")?"The stack's state names it":"The program needs it",i=g(t,/--server (?<server>[^\s`]{1,300})/)?.server;return{headline:`Pulumi does not have ${dn(e)}`,cause:`${r}, and it \
is neither in Pulumi's plugin folder nor on PATH. ${s?"`PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION` is set, so Pulumi did not try to download it.":"Installing the provider's SDK does not always insta\
ll its plugin."}`,steps:[{text:"Install it before the preview:",code:hn(e,...ce("--server",i))}],subjects:e?[e.name]:[]}}function Kp({name:e}){let t=qi.includes(e)?void 0:_p.get(e)??(0,be.a)(e,qi),n=(0,a.b)(
`pulumi-language-${e}`);return t?{headline:`Pulumi has no runtime named ${(0,a.b)(e)}`,cause:`Pulumi.yaml's \`runtime\` makes Pulumi look for ${n}, which does not exist.`,steps:[{text:`Change the runt\
ime to ${(0,a.b)(t)}.`}],subjects:[e]}:{headline:`This Pulumi installation lacks ${n}`,cause:`The CLI runs a program through ${n}, and looks for it beside \`pulumi\` and on PATH. It is missing when only\
 the \`pulumi\` binary was copied, or when a package manager ships the language hosts apart.`,steps:[{text:"Install the whole Pulumi release, and keep its files in one folder. In a workflow, the `pulu\
mi-version` input does so."}],subjects:[e]}}function Up(e,t){let n=Ep.find(([s])=>s.test(t))?.[1]??Rp;return{headline:`Pulumi cannot start ${dn(e)}`,cause:`Starting it ended in ${(0,a.b)(t)}. ${n}`,steps:[
e?.kind==="language"?{text:"Install the whole Pulumi release again."}:{text:"Install it afresh, and drop any CI cache of `~/.pulumi/plugins`:",code:hn(e,"--reinstall")}],subjects:e?[e.name]:[]}}var fs=/GitHub rate limit exceeded|rate limit exceeded: \d{3} HTTP error fetching plugin|(?:403|429) HTTP error fetching plugin from https:\/\/api\.(?:github|\*\*\*)\.com/,
Gi="${{ github.token }}",Mp=J(e=>e.messages.find(({text:t})=>fs.test(t))),zp={id:"drift/plugin-rate-limited",summary:"GitHub's rate limit stops the download of a plugin",doc:"Pulumi fetches plugins th\
rough GitHub's API, which allows few requests without a token, and counts them by address: hosted\nrunners share theirs. Pulumi sends `GITHUB_TOKEN` when it is in the environment, and Actions does not \
put it there by itself.\n\nPulumi logs the refusal and then tries `get.pulumi.com`, so the error that it ends with may name only that server.",patch:"Adds `GITHUB_TOKEN` to the step's `env`",links:["h\
ttps://github.com/pulumi/actions/issues/815"],explain(e,t){let{outcome:n}=t.run;if(n==="passed"||!(fs.test(e.text)||zi.test(e.text)))return;let s=fs.test(e.text)?e:Mp(t.run);if(!s)return;let r=cn(e),i=g(
s.text,/try again in (?<minutes>\d{1,3})m/)?.minutes,o=Y(t),l=!!((0,f.c)(t.variables)?.GITHUB_TOKEN??(0,w.b)(o?.value,"env","GITHUB_TOKEN")),u=o&&!l?Ws(o,"GITHUB_TOKEN",Gi):void 0;return{headline:"Git\
Hub's rate limit stopped the download of a plugin",cause:N(`GitHub refused the request for ${dn(r)}.`,l?"`GITHUB_TOKEN` is set, so that token's own allowance is used up.":"Without `GITHUB_TOKEN` in it\
s environment, Pulumi shares a small allowance with every job on the same address.",i&&`The limit lifts about ${Number(i)+1} minutes after the run.`),steps:[l?{text:"Run the job again later."}:{text:"\
Give the step a token, which the program can then read too:",code:`env:
  GITHUB_TOKEN: ${Gi}`,language:"yaml"},{text:"To download less, cache `~/.pulumi/plugins` between runs."}],subjects:r?[r.name]:[],remedies:ee(u,"Pass `GITHUB_TOKEN` to the step.","review"),at:o?.location}}},
jt=String.raw`(?<name>pulumi(?:verse)?_\w{1,60})`,gs=String.raw`(?<name>@pulumi(?:verse)?/(?!pulumi\b)[\w-]{1,60})`,qp=[["pypi",String.raw`module '${jt}(?:\.(?<owner>[\w.]{1,100}))?' has no attribute '(?<symbol>\w{1,80})'`],
["pypi",String.raw`cannot import name '(?<symbol>\w{1,80})' from '${jt}`],["pypi",String.raw`No module named '${jt}\.(?<symbol>[\w.]{1,100})'`],["pypi",String.raw`${jt}[\\/][^\n]{1,300}\n[^\n]{1,300}\n[^\n]{0,120}_internal_init\(\) got an unexpected keyword argument '(?!status')(?<symbol>\w{1,80})'`],
["npm",String.raw`Cannot find module '${gs}/(?<symbol>[\w./-]{1,100})'`],["npm",String.raw`Property '(?<symbol>\w{1,80})' does not exist on type 'typeof import\("[^"\n]{0,300}${gs}`],["npm",String.raw`${gs}[\w/]{0,100}"' has no exported member (?:named )?'(?<symbol>\w{1,80})'`],
["nuget",String.raw`name '(?<symbol>\w{1,80})' does not exist in the namespace '(?<name>Pulumi\.\w{1,60})`]],Gp=qp.map(([e,t])=>({ecosystem:e,pattern:new RegExp(t)})),Fp=[{pattern:/created by a newer provider version|Resource instance managed by newer provider version|State version \d{1,6} is greater than schema version/,
effect:"is older than the one that wrote the state",why:"A provider cannot read state from a later version of itself, so it cannot be downgraded once that version has deployed.",step:"Use the version \
that last deployed the stack, or a later one. If this branch is behind, merge the base branch."},{pattern:/Unexpected type; expected (?:a value of type|'dict' got)/,effect:"returned another type than \
its SDK expects",why:"Either the state holds the shape of another provider version, or the provider returns something other than its schema says. If the version has not changed since the last `up`, it\
 is the latter.",step:"After an upgrade, `pulumi refresh` can bring the state to the new shape. Otherwise report it to the provider."},{pattern:/Unable to Upgrade Resource State|Unable to Read Previously Saved State|(?:upgrading|failed to upgrade) (?:resource )?state|The source state is missing this field| in state has unexpected type |UpgradeResourceState (?:fail|error)|(?:marshal+ing|decoding|from) prior state/i,
effect:"cannot migrate the state that an earlier version wrote",why:"The resource need not have changed: the provider converts its saved state first, and that step failed.",step:"Look for a later rele\
ase with a fix, or upgrade one major version at a time, with a `pulumi up` for each."}],Hp={id:"drift/provider-upgrade",summary:"After a provider's upgrade or downgrade, the program or the state no lo\
nger fits it",doc:`A provider's new major version can move or remove modules, classes and arguments. That error reads exactly like a typo,
so this rule reports it only when the pull request changes that provider's version. Without the diff it is left to
\`program/exception\` or \`program/compile-error\`, which name both causes.

A provider can also fail to read what another version wrote to the state. It cannot migrate old state, or it refuses state from a
newer version, as after a downgrade or on a branch that is behind.

Follow the provider's migration guide. Until then, hold the provider at the version that last deployed the stack.`,patch:"Takes back the pull request's change to the provider's version",links:["https:\
//github.com/pulumi/pulumi-azure-native/issues/4071","https://github.com/pulumi/pulumi-cloudflare/issues/1575"],yieldsTo:["drift/known-regression"],explain:(e,t)=>Vp(e,t)??Wp(e,t)};function Wp({text:e},t){
let[n]=Gp.flatMap(({ecosystem:u,pattern:c})=>{let{name:d,owner:h,symbol:m}=g(e,c)??{},x=d&&(0,Pe.b)(u,d);return d&&x&&m?[{name:d,sdk:x,symbol:h?`${h}.${m}`:m}]:[]});if(!n)return;let{name:s,sdk:r,symbol:i}=n,
o=et(t,r);if(o&&!o.installed)return;let l=Zt(t,r);if(l){let u=Xn(l);return{headline:`${(0,a.b)(i)} is not in ${(0,a.b)(l.name)} ${l.to}, which this change brings in`,cause:N(...xe(t,r),`The code uses ${(0,a.b)(
i)}, which that release does not have: unless the name is new here and misspelt, it was moved or removed.`),steps:[{text:`Look up ${(0,a.b)(i)} in the provider's migration guide or release notes, and \
change the code with the version.`},Re(t,{...u,title:`Or put the change off. ${u.title}`})],subjects:[l.name],remedies:[u],at:l.location,showVersions:!0}}if(!(!/\bv\d{8}/.test(i)&&!/Require stack:\s{1,40}- [^\n]{0,300}node_modules/.
test(e)))return{headline:`The installed ${(0,a.b)(s)} has no ${(0,a.b)(i)}`,cause:`The code was written for a release of the provider that had this module. If ${(0,a.b)(s)} is not installed at all, th\
e error reads the same.`,steps:[{text:`Hold ${(0,a.b)(s)} at a release that has it, or move the importing code or package to one that is current.`}],subjects:[s],at:o?.declared?.location,showVersions:!0}}
function Vp(e,t){let{text:n,resource:s}=e,r=Fp.find(({pattern:d})=>d.test(n));if(!r)return;let i=g(n,new RegExp(jt))?.name,o=s?(0,b.d)(s.type):i&&(0,Pe.b)("pypi",i),l=o?`The ${(0,a.b)(o)} provider`:"T\
he provider",u=Zt(t,o),c=g(n,/, property `?(?<property>[\w.]{1,80})/)?.property;return{headline:`${l} ${r.effect}${c?` for ${(0,a.b)(c)}`:""}`,cause:N(...xe(t,o),r.why),steps:[{text:r.step},{text:"Thi\
s lists the provider versions in the state:",code:`pulumi stack export | grep -o 'pulumi:providers:[^"]*' | sort -u`}],subjects:[...o?[o]:[],...(0,p.f)(e)],remedies:u&&[Xn(u)],at:u?.location??(o?et(t,
o)?.declared?.location:void 0),showVersions:!0}}var bs=String.raw`\d{1,4}(?:\.\d{1,4}){0,2}`,ge=`(?<need>${bs})`,ot=`(?<have>${bs})`,at="A package or the project states which versions it runs on, and \
this one is not among them.";function C(e,t,n,s={}){return{runtime:e,pattern:new RegExp(t),why:n,...s}}var Bp=[C("Python",`requires a different Python: ${ot} not in '[^'
]{0,30}?>= ?${ge}`,at),C("Python",String.raw`Python version ${ot} is not supported by the project \([\^~>=]{1,2}${ge}`,at),C("Python","'(?:type|ABCMeta)' object is not subscriptable","The code writes \
types such as `list[str]`, which Python reads from 3.9 on.",{need:"3.9"}),C("Python",String.raw`unsupported operand type\(s\) for \|: '(?:type|_GenericAlias|types\.GenericAlias|ABCMeta)'`,"The code wr\
ites types such as `str | None`, which Python reads from 3.10 on.",{need:"3.10"}),C("Python","cannot import name '(?:NotRequired|Required|Self|Never|Unpack)' from 'typing'","The code imports a name th\
at `typing` has from 3.11 on.",{need:"3.11"}),C("Python","cannot import name '(?:ParamSpec|TypeAlias|TypeGuard|Concatenate)' from 'typing'","The code imports a name that `typing` has from 3.10 on.",{need:"\
3.10"}),C("Python","cannot import name '(?:Literal|Protocol|TypedDict|Final)' from 'typing'","The code imports a name that `typing` has from 3.8 on.",{need:"3.8"}),C("Python","No module named 'tomllib\
'","`tomllib` is part of Python from 3.11 on.",{need:"3.11"}),C("Python","SyntaxError: (?:invalid syntax|future feature annotations)","An installed package uses syntax that this Python cannot read.",{
inLibrary:!0}),C("Python","(?:module 'collections' has no attribute|cannot import name) '(?:Mutable)?(?:Mapping|Iterable|Sequence|Callable|Hashable)'(?! from '(?!collections'))","Python 3.10 removed t\
hese names from `collections`, and the code still uses them.",{brokenFrom:"3.10"}),C("Python","No module named '(?:distutils|imp)'","Python 3.12 removed this module, and the code still imports it.",{brokenFrom:"\
3.12"}),C("Python","Metaclasses with custom tp_new are not supported","The installed `protobuf` cannot load on Python 3.14.",{brokenFrom:"3.14"}),C("Node",`The engine "node" is incompatible with this \
module. Expected version "[^"\\d
]{0,4}${ge}[^"
]{0,80}". Got "${ot}`,at),C("Node",String.raw`Your Node version is incompatible with [^\n]{1,300}\s{1,20}Expected version: [^\d\n]{0,4}${ge}[^\n]{0,80}\s{1,20}Got: v${ot}`,at),C("Node","Should not cal\
l getSessionAsync unless on Node11 or above","Pulumi's SDK uses an inspector API that this Node lacks.",{need:"12"}),C("Node","Cannot find module 'node:","A package names a built-in module with `node:\
`, which this Node cannot resolve.",{need:"18"}),C("Node","ReferenceError: (?:fetch|structuredClone|ReadableStream|AbortController|globalThis) is not defined","The code uses a global that newer versio\
ns of Node provide.",{need:"18"}),C("Node",String.raw`SyntaxError: Unexpected token '?(?:[.?{=]|\?\?=|\|\|=)'?(?:\n|$)`,"An installed package uses syntax that this Node cannot read.",{inLibrary:!0}),C(
"Go",String.raw`go version must be ${ge} or higher \((?:go)?${ot}`,"Pulumi's Go host sets that minimum."),C("Go",String.raw`requires go ?>= ?${ge}(?: \(running go ${ot})?`,at),C("Go",`note: module req\
uires Go ${ge}`,at),C("Go",`invalid go version '${ge}': must match format`,"`go.mod` was written for a newer Go, in a form that this one cannot read."),C("Go","package (?:slices|maps|cmp|log/slog) is \
not in (?:GOROOT|std)|unknown directive: toolchain","The code uses what came with Go 1.21.",{need:"1.21"}),C(".NET",String.raw`[Ff]ramework:? 'Microsoft\.\w{1,20}\.App', version '(?<need>\d{1,2}\.\d{1,2})`,
"The program is built for that runtime, and .NET does not run it on another major version. Runner images drop old runtimes; changing `TargetFramework` to one that is installed works too."),C(".NET",String.
raw`does not support targeting \.NET (?:Core )?${ge}`,"The project's `TargetFramework` is newer than the installed SDK."),C(".NET",String.raw`You must install or update \.NET to run|not possible to find any compatible framework version|A compatible (?:installed )?\.NET (?:Core )?SDK (?:was not found|for global\.json)`,
"The version that the project or its `global.json` names is not installed."),C("Java",`(?:release version|invalid (?:target|source) release:) ${ge}(?: not supported|(?<!release version ${bs}))`,"The b\
uild compiles for that release of Java, which this JDK does not know."),C("Java","has been compiled by a more recent version of the Java Runtime|class file has wrong version","A class was compiled for\
 a later release of Java.")],Fi={name:"typescript",ecosystem:"npm"},Jp=/TS6046: Argument for '--|TS5023: Unknown compiler option|node_modules[\\/][^\s(:]{1,200}\.d\.[cm]?ts(?:\([\d,]{3,20}\):|:[\d:]{3,20} -) error TS(?:1005|1109|1110|1128|1139|2694(?!: Namespace '"[^"\n]{0,300}@pulumi\/))\b/,
Yp=/TS510[1278]: Option '|TS5011: /,Zp={id:"drift/runtime-version",summary:"Python, Node, TypeScript, Go, .NET or the JDK is too old or too new for the project",doc:`Each release of Pulumi's SDKs runs\
 on a range of runtimes, and a runner image changes its defaults over time. Name the
version in the workflow, with the runtime's \`setup-\` action, so that the job does not depend on the image.

TypeScript is a dependency. Without one in package.json, Pulumi compiles with its bundled 3.8.3, which cannot read current
\`tsconfig.json\` options or type definitions. A project's own TypeScript is used from \`@pulumi/pulumi\` 3.113.0, version 6 from
3.229.0, and version 7 not at all.

A virtualenv keeps the Python that made it, so make it anew after a change of version.`,patch:"Changes the version in the workflow or the version file, or of TypeScript or the SDK in the manifest",links:[
"https://github.com/pulumi/pulumi/issues/14258","https://github.com/pulumi/pulumi/issues/11947"],yieldsTo:["drift/stale-environment"],explain:(e,t)=>sm(e,t)??tm(e,t)??Xp(e,t)??nm(e),inspect(e){let t=vs(
e,"Node"),n=_n(e,"runtime").at(-1),s=n?.runtime?.below;if(!n||!s||!t||!(0,k.b)(t,s))return[];let r=`${Ce(e,n.component)} ${n.effect}. This preview passes, but other parts of the SDK can fail.`;return[
{...Hi(e,"Node",r,s,t),remedies:[],severity:"warning"}]}};function vs({versions:e},t){let n=(0,f.c)(e.runtime);return n?.name.startsWith(t)?n.version:void 0}function Qp(e,t){return Ie.findLast(n=>{let s=n.
runtime?.name===t&&n.runtime.below&&R(e,n.component);return s&&Fe(n,s)})}function Xp(e,t){for(let{runtime:n,pattern:s,why:r,inLibrary:i,brokenFrom:o,...l}of Bp){let u=g(e.text,s);if(!u||i&&!Qt(e)?.library)
continue;let c=u.have??vs(t,n);if(o)return c&&(0,k.b)(c,o)?void 0:em(e,n,r,o,c);if(l.need&&c&&!(0,k.b)(c,l.need))return;let d=u.need??l.need,h=Qp(t,n)?.runtime?.below;return i&&c&&h&&!(0,k.b)(c,h)?void 0:
Hi(t,n,r,h&&(!d||(0,k.b)(d,h))?h:d,c)}}function Hi(e,t,n,s,r){let i=We[t],o=ds(e,i),l=s&&(t===".NET"?`${s}.x`:s),u=r?`${t} ${r}`:`the installed ${t}`;return{headline:s?`The project needs ${t} ${s}, an\
d runs on ${r?u:"another version"}`:`The project needs a newer runtime than ${u}`,cause:N(n,o&&hs(o)),steps:[l?ms(o,i,l):{text:`Install a current version of ${i.name}; in a workflow, with ${(0,a.b)(i.
action)}.`},...t==="Python"?[{text:"Then make the virtualenv anew: it keeps the Python that made it."}]:[]],subjects:[t],remedies:l?ps(o,i,l):[],at:o?.location,showVersions:!0}}function em(e,t,n,s,r){
let i=Qt(e)?.name??"the code that fails";return{headline:`${t} ${r??`${s} or later`} is too new for ${i}`,cause:n,steps:[{text:`Update ${i}, or run a ${t} before ${s}.`}],subjects:[t],showVersions:!0}}
function tm({text:e},t){let n=/Failed (?:building wheel for|to build) `?grpcio|Could not build wheels for grpcio|(?:Running setup\.py install|Building wheel) for grpcio[^\n]{1,60}error/.test(e),s=e.includes(
"'asyncio.get_event_loop_policy' is deprecated")&&!e.includes("Traceback");if(!n&&!s)return;let r=vs(t,"Python")??(s?"3.14":g(e,/(?:python|cpython-)(?<version>3\.\d{1,2})\b/)?.version),i=r&&lr(r),o=R(
t,E.pypi),l=i&&(!o||(0,k.b)(o,i))?G("pypi","pulumi",{atLeast:i},o):void 0;return{headline:`${Ce(t,E.pypi)} is not made for ${r?`Python ${r}`:"this Python"}`,cause:n?"The SDK needs a `grpcio` that has \
no ready-made wheel for this Python or system, and building it from source failed.":"Pulumi calls a part of `asyncio` that this Python deprecates. It is only a warning so far.",steps:[l?Re(t,l):{text:"\
Raise `pulumi` and the CLI to their newest releases."},{text:"Or use the previous minor version of Python."}],subjects:["Python"],remedies:l&&n?[l]:[],at:K(t,E.pypi)?.declared?.location,severity:n?void 0:
"warning",showVersions:!0}}function nm({text:e}){let{built:t,tool:n}=g(e,/version "go(?<built>[\w.]{1,20})" does not match go tool version "go(?<tool>[\w.]{1,20})"/)??{};if(t)return{headline:`Two inst\
allations of Go are mixed: ${t} and ${n}`,cause:`The \`go\` on PATH is ${n}, and \`GOROOT\` leads it to the compiler of ${t}.`,steps:[{text:"Unset `GOROOT`, and install one version; in a workflow, wit\
h `actions/setup-go`."}],subjects:["Go"]};if(e.includes("parsing go version: Malformed version"))return{headline:"Pulumi cannot read the version of this Go",cause:"Pulumi checks `go version` before it\
 builds, and does not understand a development or vendor build's answer.",steps:[{text:"Install a released version of Go; in a workflow, with `actions/setup-go`."}],subjects:["Go"]}}function sm({text:e},t){
let n=/Cannot read properties of undefined \(reading '(?:readFile|fileExists)'\)/.test(e)&&e.includes("ts-node"),s=n||Yp.test(e);if(!s&&!Jp.test(e))return;let r=K(t,Fi),i=R(t,Fi);if(i&&(0,k.c)(i)>=5&&
!s&&/TS(?:6046|5023)/.test(e)||i&&(0,k.c)(i)<6&&s)return;let o=s?G("npm","typescript",{below:"6.0.0"}):rm(t),l=i?`TypeScript ${i}`:"The TypeScript that Pulumi runs",[u,c]=n?[`${l} is too new for Pulum\
i`,"Pulumi compiles through `ts-node`, which needs the compiler's JavaScript API. TypeScript 7 no longer has it."]:s?[`${l} rejects the compiler options in use`,"TypeScript 6 deprecates options that `\
tsconfig.json` or an older `@pulumi/pulumi` still sets. The SDK supports it from 3.229.0."]:[`${l} is too old for this project`,`It cannot read ${/TS(?:6046|5023)/.test(e)?"an option in `tsconfig.json\
`, unless that is misspelt":"the type definitions of an installed package"}. Without a \`typescript\` dependency, Pulumi compiles with its bundled 3.8.3.`];return{headline:u,cause:c,steps:[Re(t,o)],subjects:[
"TypeScript"],remedies:[o],at:(r??K(t,E.npm))?.declared?.location,showVersions:!0}}function rm(e){let t={...G("npm","typescript",{atLeast:"5.9.0"}),title:"Depend on `typescript` 5.9."},n=R(e,E.npm);if(!n||
!(0,k.b)(n,"3.113.0"))return t;let{title:s,intents:r,safety:i}=G("npm",E.npm.name,{atLeast:"3.113.0"},n);return{title:`${t.title} ${s}`,intents:[...t.intents,...r],safety:i}}var im=[/Method not found: '[^\n]{0,300}? (?<symbol>Pulumi\.[\w.`]{1,120})\(/,
/Could not load type '(?<symbol>Pulumi\.[\w.`]{1,120})' from assembly 'Pulumi,/],om=[/module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>_[a-z]\w{0,80})'/,/cannot import name '(?<symbol>_[a-z]\w{0,80})' from 'pulumi(?:\.[\w.]{1,80})?'/],
am={text:"The lasting cure is to raise the provider's SDK. If it came from `pulumi package add`, generate it again with a current CLI:",code:"pulumi install"},lm={id:"drift/sdk-too-new",summary:"The c\
ore SDK has dropped something that a provider SDK still calls",doc:"A provider SDK is generated against the core SDK of its day. When a later core SDK changes a .NET signature or removes a\nprivate Pyt\
hon function, the program still builds, and fails as it runs: with `MissingMethodException: Method not found`, or\nwith `has no attribute '_...'`. A floating version such as `3.*` brings this in with n\
o change to the repository.\n\nPin the core SDK to the last release that works, until the provider's SDK is raised or generated again.",patch:"Pins the core SDK to the last release that works",links:[
"https://github.com/pulumi/pulumi-dotnet/issues/317","https://github.com/pulumi/pulumi/issues/10549"],explain({text:e},t){let n=g(e,...im),s=(n??g(e,...om))?.symbol;if(!s)return;let r=n?"nuget":"pypi",
i=E[r],o=R(t,i),l=Ie.find(h=>h.kind==="removal"&&Rn(h,e)&&(!o||Fe(h,o))),u=Zt(t,"pulumi"),c=l?.lastGood?G(r,i.name,{exactly:l.lastGood}):u&&Xn(u),d=K(t,i);return{headline:`${Ce(t,i)} lacks the ${(0,a.b)(
s)} that other code calls`,cause:N(tt(t,d),...xe(t,"pulumi"),l?`Release ${l.from} ${l.effect}.`:"The caller was built against another release of the core SDK. Usually the core SDK has moved on; if it \
was not raised lately and the provider was, raise it instead."),steps:[c?Re(t,c):{text:`Pin ${(0,a.b)(i.name)} to the release of the last run that passed.`},am],subjects:[i.name],remedies:c?[c]:[],at:d?.
declared?.location,showVersions:!0}}},um=[["pypi",[/(?<!initialized )module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>\w{1,80})'/,/type object '(?<owner>Output|InvokeOptions|ResourceOptions)' has no attribute '(?<symbol>\w{1,80})'/,
/cannot import name '(?<symbol>\w{1,80})' from 'pulumi(?:\.[\w.]{1,80})?'/]],["npm",[/pulumi(?:_\d)?\.(?:runtime\.)?(?<symbol>\w{1,80})\)? is not a (?:function|constructor)/,/Property '(?<symbol>\w{1,80})' does not exist on type 'typeof import\("[^"\n]{0,300}@pulumi\/pulumi\//,
/@pulumi\/pulumi(?:\/[\w/]{1,40})?"' has no exported member (?:named )?'(?<symbol>\w{1,80})'/]],["go",[/type \*pulumi\.Context has no field or method (?<symbol>\w{1,80})/,/undefined: pulumi\.(?<symbol>\w{1,80})/]]],
cm=[["pypi",/TypeError: (?:\w{0,20}(?:Options|Resource)\.)?(?:__init__|invoke\w{0,20}|call)\(\) got an unexpected keyword argument '(?<symbol>\w{1,80})'/],["npm",/'(?<symbol>\w{1,80})' does not exist in type '(?:Custom|Component)?ResourceOptions'/]],
dm=/^(?:\w{0,20}Resource|ResourceOptions|Config|Input|Output|export|runtime)$/;function hm({frames:e,text:t}){let n=e.find(({file:s})=>Ee(s)!=="pulumi");return n?n.library||Ee(n.file)!==void 0:/pulumi\.runtime\b/.
test(t)}function pm(e){for(let[t,n]of um){let{owner:s,symbol:r}=g(e.text,...n)??{};if(!r)continue;let i=s?`${s}.${r}`:r,o=gt(E[t],i)?.fixed,l=hm(e);if(o||l&&!i.startsWith("_")&&!dm.test(i))return{ecosystem:t,
symbol:i,since:o}}for(let[t,n]of cm){let s=g(e.text,n)?.symbol,r=s&&gt(E[t],s)?.fixed;if(s&&r)return{ecosystem:t,symbol:s,since:r}}}function Wi(e,t){let n=[fm,gm,bm,vm,ym,wm,km,$m];for(let s of n){let r=s(
e,t);if(r)return r}}function lt(e,t,n){let s=K(e,t),r=s?.ecosystem??t.ecosystem;return!r||!n?[]:[G(r,s?.name??t.name,{atLeast:n},R(e,t))]}function Vi(e,t){let n=(0,f.c)(e.versions.runtime)?.version,s=n&&
lr(n);return s&&(0,k.b)(t,s)?s:t}var mm=/Descriptors cannot (?:not )?be created directly|_message' has no attribute 'Message'|must be regenerated with protoc >= 3\.19/,fm=({text:e,frames:t},n)=>{if(!mm.
test(e))return;let s=t.find(({file:c})=>c.endsWith("_pb2.py")),{component:r,effect:i,fixed:o=""}=En,l=R(n,r);if(s&&!/pulumi[\\/]runtime/.test(s.file)||l&&!Fe(En,l))return;let u=R(n,{name:"protobuf",ecosystem:"\
pypi"});return{component:r,effect:u?`cannot load under \`protobuf\` ${u}`:i,why:`Before ${o} the SDK's generated code is in a form that \`protobuf\` 4 and later refuse, and before 3.33.2 nothing stops a\
n install from picking those. The program itself never started.`,cures:[G("pypi","protobuf",{below:"3.21"}),...lt(n,r,Vi(n,o))]}},gm=({text:e,frames:[t]})=>{if(!e.includes("No module named 'pkg_resour\
ces'"))return;let n=t?Ee(t.file):"pulumi";if(n?.includes("pulumi"))return{component:{name:n.replaceAll("_","-"),ecosystem:"pypi"},effect:"imports `pkg_resources`, which this environment lacks",why:"Pr\
ovider SDKs generated before February 2024 import it. It came with `setuptools`, which a virtualenv lacks from Python 3.12 on, and whose newest releases have dropped it.",cures:[G("pypi","setuptools",
{below:"81"})],notes:[{text:"The lasting cure is a newer release of the provider's SDK, which needs no `setuptools`."}]}},bm=({text:e},t)=>{let n=Ie.find(u=>{if(u.kind!=="bug"||!Rn(u,e))return!1;let c=R(
t,u.component);return c===void 0||Fe(u,c)});if(!n)return;let{component:s,effect:r,fixed:i,explainedBy:o}=n,l=s.sdk==="pulumi"?"the Pulumi CLI or `pulumi-kubernetes`":"the Pulumi CLI";return{component:s,
effect:r,why:`This is a bug in that package, fixed in ${i}; upgrading ${l} does not help.`,cures:lt(t,s,i),explainedBy:o}},vm=({text:e})=>{if(!(!e.includes("Unexpected type. Expected 'list' got")||!e.
includes("translate_output_properties")))return{component:{name:"pulumi_<provider>"},effect:"declares a single value for an output that is a list",why:"The error comes as the SDK reads a resource's ou\
tputs, so the program's arguments are not at fault. The trace does not name the resource.",cures:[],notes:[{text:"The known case is `kustomize.v2.Directory`, which `pulumi-kubernetes` 4.30.0 fixes. If\
 the latest SDK fails too, report it to the provider."}]}},ym=(e,t)=>{let n=pm(e);if(!n)return;let{symbol:s,since:r}=n,i=E[n.ecosystem],o=R(t,i);if(o&&r&&!(0,k.b)(o,r))return;let l=Qt(e)?.name,u=l===(0,a.b)(
i.name)?void 0:l;return{component:i,effect:`has no ${(0,a.b)(s)}${u?`, which ${u} uses`:""}`,why:r?`${(0,a.b)(s)} came with ${r}. It is part of the SDK, so the CLI's version plays no part.`:`The code \
that uses ${(0,a.b)(s)} was written for another release of the core SDK, most likely a newer one. The CLI's version plays no part.`,cures:lt(t,i,r&&n.ecosystem==="pypi"?Vi(t,r):r)}},wm=({text:e},t)=>{
let n=g(e,/Detected package downgrade: (?<name>Pulumi[\w.]{0,60}) from (?<need>\d[\w.-]{0,40}) to (?<have>\d[\d.]{0,20}\d)/),s=g(e,/VersionConflict: \((?<name>pulumi) (?<have>\d[\w.]{0,30}) \([^)\n]{0,300}\), Requirement\.parse\('pulumi[^'\n]{0,40}>=(?<need>[\d.]{1,20})/),
r=g(e,/requires (?<name>@pulumi\/pulumi) >= (?<need>[\d.]{1,20}), but (?<have>\S{1,40}) is installed/),{name:i,need:o,have:l}=n??s??r??{};if(!i||!o||l&&!(0,k.b)(l,o))return;let u={name:i,ecosystem:n?"\
nuget":s?"pypi":"npm"};return{component:u,version:l,effect:`is older than the ${o} that ${r?"the runtime":"another package"} requires`,why:`The project holds ${(0,a.b)(i)} at ${l}, and the requirement\
 of ${o} or later is enforced before the program runs.`,cures:lt(t,u,o)}},km=({text:e},t)=>{let{cli:n,major:s}=g(e,/using Pulumi CLI version (?<cli>\d[\w.+-]{0,40}) with Automation SDK v(?<major>\d{1,3})/)??
{};if(n){let i=E[On(t)??"npm"];return{component:On(t)?i:{name:"Automation SDK"},version:`v${s}`,effect:`cannot drive Pulumi CLI ${n}`,why:"The Automation API refuses a CLI of a later major version tha\
n its own.",cures:[],notes:[{text:"If `pulumi/actions` printed this, the SDK is the one inside the action: raise the action's version."}]}}if(/Cannot find module '@pulumi\/pulumi\/cmd\/run-policy-pack'|pulumi SDK does not support policy as code/.
test(e))return{component:E.npm,effect:"cannot run a policy pack",why:"The CLI starts a policy pack through the SDK in the pack's own directory, and that SDK is too old or is not installed.",cures:[],notes:[
{text:"Do so in the policy pack's directory, which has dependencies of its own."}]};if(!/unhandled rejection: CONTEXT\(\d{1,9}\): transferDeps\(/.test(e))return;let r=R(t,E.npm);if(!(r&&!(0,k.b)(r,"3.\
0.0")))return{component:E.npm,effect:"cannot read what a version 3 component returns",why:"This rejection is known from programs on SDK 2 that use a component and a CLI of version 3.",cures:lt(t,E.npm,
"3.0.0")}},$m=(e,t)=>{let n=Di(e,t);if(!n?.refuted)return;let s=On(t),r=s?E[s]:{name:"SDK"},i=R(t,r),o=n.feature==="the DeletedWith option"&&i!==void 0&&(0,k.b)(i,"3.88.0");return{component:r,effect:`\
wrongly reports that the CLI lacks ${n.feature}`,why:`Pulumi CLI ${R(t,A)} ran, and every CLI from ${n.since} on has that feature, so updating the CLI will not help. The SDK's own check is at fault.`,
cures:o?lt(t,r,"3.88.0"):[],notes:[{text:"If the project has SDKs from `pulumi package add`, generate them again:",code:"pulumi install"}]}},xm={id:"drift/sdk-too-old",summary:"An installed Pulumi SDK\
 predates a fix, lacks what other code needs, or clashes with a newer library",doc:"The program, its provider SDKs and its libraries all lean on the core SDK (`pulumi`, `@pulumi/pulumi`). When that\non\
e is held back while the rest move on, the error names something else:\n\n| Error | Cause | Cure |\n|---|---|---|\n| `module 'pulumi' has no attribute ...`, `pulumi.runtime.x is not a function`, `ctx.X un\
defined` | The code uses something that came with a later SDK | Raise the core SDK |\n| `Unexpected type. Expected 'dict'` | A bug in Python's `pulumi` 3.0.0 and 3.1.0 | `pulumi` 3.2.0. A newer CLI or \
`pulumi-kubernetes` does not help |\n| `Descriptors cannot be created directly` | An old `pulumi` under `protobuf` 4 or later | Hold `protobuf` below 3.21, or raise `pulumi` |\n| `No module named 'pkg_r\
esources'` | An old provider SDK without an old `setuptools` | Hold `setuptools` below 81, or raise the provider SDK |\n| `NU1605: Detected package downgrade` | A provider needs a newer `Pulumi` packag\
e | Raise it |\n| `Please update the Pulumi CLI`, on a CLI that has the feature | The SDK's check is wrong | Raise the SDK |\n\nThe version that counts is the one in the environment that Pulumi runs, whi\
ch need not be your shell's. If the manifest\nalready asks for a good version, the finding is `drift/stale-environment`.\n\nWhile the preview passes, a release with a known bug is a warning. A gap betwee\
n the CLI's and the SDK's version is never\nreported: they do not have to match.",patch:"Raises the package to the first good version, or holds back the library that it clashes with",links:["https://g\
ithub.com/pulumi/pulumi/issues/6818","https://github.com/pulumi/pulumi/issues/9694","https://github.com/pulumi/ci-mgmt/issues/1091"],yieldsTo:["drift/stale-environment"],explain(e,t){let n=Wi(e,t);if(!n||
n.explainedBy)return;let{component:s,version:r,effect:i,why:o,cures:l,notes:u=[]}=n,c=K(t,s),d=c?.name??s.name,[h]=l;return{headline:`${Ce(t,s,r)} ${i}`,cause:N(tt(t,c),o),steps:[h?Re(t,h):{text:`Rais\
e ${(0,a.b)(d)} to its newest release, and reinstall.`},...u],subjects:[d],remedies:l,at:c?.declared?.location,showVersions:!0}},inspect(e){return[...(0,p.d)(_n(e,"bug"),({component:t})=>t.sdk).values()].
flatMap(t=>Tm(e,t))}};function Tm(e,t){let{component:n,fixed:s}=t.toSorted((l,u)=>(0,k.a)(u.fixed??"",l.fixed??""))[0]??{};if(!n||!s)return[];let r=K(e,n),i=r?.name??n.name,o=r&&G(r.ecosystem,i,{atLeast:s});
return[{headline:`${Ce(e,n)} has a known bug that ${s} fixes`,cause:N(tt(e,r),`That release ${(0,a.e)(t.map(({effect:l})=>l))}. This preview did not run into it, but a later change can.`),steps:[o?Re(
e,o):{text:`Raise ${(0,a.b)(i)} to ${s} or later.`}],subjects:[i],at:r?.declared?.location,facts:t.map(({link:l})=>`Upstream: ${l}`),severity:"warning"}]}var Pm={id:"drift/stale-environment",summary:"\
The environment that Pulumi runs does not hold what the manifest or lockfile asks for",doc:"Pulumi does not run the Python of your shell when Pulumi.yaml has a `virtualenv`, and it does not update an\n\
environment that exists already. So `pip install` can succeed and change nothing for Pulumi, and a cached `.venv` or\n`node_modules` can outlive a change to the manifest. The error is then that of an o\
ld SDK or a missing package, although the\nmanifest is right.\n\nReinstall into the environment that the finding names; no file has to change. In CI, put the hash of the manifest and the\nlockfile into th\
e cache key. `preview-doctor versions` shows the declared, locked and installed version of each package.\n\nIf the manifest still allows the bad version, the finding is `drift/sdk-too-old`. A mismatch t\
hat explains no error is a\nwarning.",links:["https://github.com/pulumi/pulumi-aws/issues/2236"],explain:Bi,inspect(e){let t=(0,f.c)(e.versions.environment),n=e.versions.packages.flatMap(i=>i.sdk&&ys(
i)||[]),[s]=n;if(!t||!s||e.run.messages.some(i=>Bi(i,e)))return[];let r=n.map(({entry:i,installed:o,wanted:l})=>`${(0,a.b)(i.name)} is at ${o}, while ${l}`);return[{headline:`The packages in ${He(t)} \
are not the ones that the project asks for`,cause:`${(0,a.e)(r,3)}. So this run may differ from one on a fresh install.`,steps:ws(e,t),subjects:n.map(({entry:i})=>i.name),at:s.entry.declared?.location,
severity:"warning",showVersions:!0}]}};function Bi(e,t){let n=(0,f.c)(t.versions.environment);return n&&(Sm(e,t,n)??Am(e,t,n))}function ys(e){let t=(0,f.c)(e?.installed);if(!e||!t)return;let{ecosystem:n,
declared:s,locked:r}=e,i=l=>!s||(0,dt.a)(n,l,s.range)!==!1;if(r?.known&&i(r.value))return(0,k.a)(t,r.value)===0?void 0:{entry:e,installed:t,lowest:r.value,wanted:`${(0,a.b)(r.source)} locks ${r.value}`};
if(!s||i(t))return;let o=`${(0,a.b)(s.location.path)} asks for ${(0,a.b)(s.range)}`;return{entry:e,installed:t,lowest:(0,dt.b)(n,s.range),wanted:o}}function jm({intents:[e]},t){if(e?.kind!=="set-depen\
dency")return;let n=ys(K(t,e));if(!n)return;let{version:s}=e,{entry:r,lowest:i}=n;return"atLeast"in s?i&&!(0,k.b)(i,s.atLeast)?n:void 0:"below"in s&&(r.declared&&(0,dt.a)(r.ecosystem,s.below,r.declared.
range)===!1||r.locked?.known)&&(0,k.b)(i??"0",s.below)?n:void 0}function Sm(e,t,n){let s=Wi(e,t);if(!s)return;let{component:r,cures:i,effect:o,why:l}=s,u=ys(K(t,r)),[c]=i.length>0?i.flatMap(x=>jm(x,t)??
[]):[u?.lowest&&(0,k.b)(u.installed,u.lowest)?u:void 0];if(!c)return;let{entry:d,installed:h,wanted:m}=c;return{headline:`Pulumi runs a stale ${He(n)}: it has ${(0,a.b)(d.name)} ${h}, but ${m}`,cause:N(
tt(t,d),`${d===K(t,r)?"That release":Ce(t,r)} ${o}.`,l,"The project already asks for a good version, so no file needs to change."),steps:ws(t,n),subjects:[d.name],at:d.declared?.location,showVersions:!0}}
function Am({text:e},t,n){let s=g(e,/No module named '(?<name>\w{1,80})'/)?.name,r=s?K(t,{name:s,ecosystem:"pypi"}):void 0,i=r?.elsewhere.find(({kind:l})=>l==="shell");if(!r?.declared||r.installed||!i)
return;let o=He(n);return{headline:`${(0,a.b)(r.name)} is installed for the Python on your PATH, but Pulumi runs ${o}`,cause:`Pulumi runs ${o}, which has no ${(0,a.b)(r.name)}; the Python on your PATH\
 has ${i.version}. ${(0,a.b)(r.declared.location.path)} already lists the package, so it was only installed into the wrong environment.`,steps:ws(t,n),subjects:[r.name],at:r.declared.location,showVersions:!0}}
function ws(e,t){let n=He(t),s={text:`Reinstall into ${n}, from the project's directory:`,code:t.reinstall};return e.job.known?[s,{text:`If the job restores ${n} from a cache, put the hash of the mani\
fest into the cache's key.`}]:[s]}var Ji=/failed to compute (?:asset|archive) hash|failed to open asset file '|couldn't read archive path '|asset path '[^'\n]{1,500}' is a directory/,Im=/(?:asset file|archive path|asset path) \\?'([^'\n]{1,500}?)\\?'/,
Cm=/(?:open|l?stat|CreateFile) ([^\n]{1,500}?): (?:no such file|The system cannot find)/,Em=/failed to register new resource ([^\n]{1,200}?) \[([\w./:-]{1,200})\]/,Rm=/not a recognized archive type|is neither a recognized archive type|zip: not a valid zip|gzip: invalid header|unrecognized archive/,
Om={id:"stack/asset-missing",summary:"A file asset or archive is not there, or is of the wrong kind",doc:"Pulumi hashes every `FileAsset` and `FileArchive` during the preview. Relative paths start at \
the program's directory. A\nfile that exists on a laptop but not in CI is usually build output that git ignores: build it before the Pulumi step.\n\nA `FileAsset` is one file. A `FileArchive` is a direct\
ory, or a `.zip`, `.jar`, `.tar`, `.tgz` or `.tar.gz` file.",links:["https://github.com/pulumi/pulumi/issues/3405"],explain({text:e},t){if(!Ji.test(e))return;let n=T(e,Im,Cm),s=n&&_m(n,t),[,r,i]=Em.exec(
e)??[],[o,l,u]=Dm(e,s,t);return{headline:`${s?`The asset ${(0,a.b)(s)}`:"An asset"} ${o}`,cause:l,steps:[u],subjects:s?[s]:[],at:r&&i?(0,p.e)({type:i,name:r}):void 0}}};function _m(e,{files:t,project:n}){
let s=e.split("/");if(!t.known||!n.known||s[0]!=="")return e;let r=t.value.paths(),i=s.slice(1,-1).map((o,l)=>s.slice(l+1).join("/")).find(o=>r.some(l=>(0,Ke.b)(re.posix.dirname(o),l)));return i?re.posix.
relative(n.value.programDirectory,i):e}function Dm(e,t,n){if(e.includes("is a directory"))return["is a directory","A `FileAsset` is one file, and this path is a directory or a link to one.",{text:"Use\
 a `FileArchive` for it."}];if(Rm.test(e))return["is not an archive","A `FileArchive` must be a directory, or a valid `.zip`, `.jar`, `.tar`, `.tgz` or `.tar.gz` file.",{text:"Use a `FileAsset` for a \
single file, or build the archive again."}];if(!/no such file|cannot find the/.test(e))return["cannot be read",`Pulumi reads every asset to hash it, and that failed: ${(0,a.b)((0,p.g)(e,Ji)??"")}.`,{text:"\
Check that the job can read that path or URL."}];let s=(0,f.c)(n.project)?.programDirectory,r=t&&s?Nm(t,s,n):void 0;return["does not exist",`Pulumi reads every asset during the preview, to hash it. Re\
lative paths start at ${s&&s!=="."?(0,a.b)(s):"the program's directory"}.`,{text:r?`You probably mean ${(0,a.b)(r)}.`:"If it is build output, build it in a step before Pulumi. Otherwise correct the pa\
th, or commit the file."}]}function Nm(e,t,{files:n}){let s=(0,f.c)(n)?.paths()??[],r=re.posix.join(t,e),i=re.posix.basename(e),o=s.filter(d=>re.posix.dirname(d)===re.posix.dirname(r)).map(d=>re.posix.
basename(d)),l=(0,be.a)(i,o);if(l)return re.posix.join(re.posix.dirname(e),l);let[u,c]=s.filter(d=>re.posix.basename(d)===i);return u&&!c?re.posix.relative(t,u):void 0}var ut=["kubernetes/*","helm/*",
"drift/*","stack/*","ci/secrets-withheld","ci/oidc-permission"],St=I(/\b(?:AccessDenied(?:Exception)?|UnauthorizedOperation|AuthorizationError)\b|is not authorized to perform:? /,/\b(?:(?:Linked)?AuthorizationFailed|AuthorizationPermissionMismatch|Authorization_RequestDenied|ForbiddenByRbac)\b/,
/does not have (?:authorization to perform action|(?:secrets|keys|certificates) \w{1,20} permission)/,/(?:googleapi: Error|RESPONSE|[Ss]tatus ?[Cc]ode:?) 403\b|\b(?:IAM_)?PERMISSION_DENIED\b|\bcode ?= ?PermissionDenied\b/,
/Resource not accessible by (?:integration|personal access token)|Insufficient privileges to complete the operation/),Yi={throttled:I(/\b(?:Throttling(?:Exception)?:|ThrottlingException\b|(?:RequestLimitExceeded|TooManyRequests(?:Exception)?|SlowDown)\b)/,
/\b429:? Too Many Requests|\[429\]|(?:RESPONSE|googleapi: Error) 429\b|[Ss]tatus(?: ?[Cc]ode)?[:=] ?429\b|\bRate exceeded\b|failed to get rate limit token/,/\b(?:userR|r)ateLimitExceeded\b|\bRATE_LIMIT_EXCEEDED\b|exceeded a secondary rate limit|API rate limit (?:of \d{1,9} still )?exceeded/),
server:I(/(?:^|: )\[5(?:0[0234]|2\d)\]|(?:RESPONSE|googleapi: Error) 50[0234]\b|[Ss]tatus(?: ?[Cc]ode)?[:=] ?50[0234]\b/,/\b(?:500 Internal Server Error|502 Bad Gateway|503 Service (?:Temporarily )?Unavailable|504 Gateway Time-?out)/,
/Code="(?:InternalServerError|ServiceUnavailable|GatewayTimeout|RetryableError)"|ERROR CODE: RetryableError/),network:I(/TLS handshake timeout|(?:dial|read|write) (?:tcp|udp)[^\n]{1,200}?(?:i\/o timeout|(?:connection|operation) timed out)/,
/read: connection reset by peer|An existing connection was forcibly closed|Client\.Timeout exceeded/,/stream error: stream ID \d{1,12}; |http2: (?:client connection lost|server sent GOAWAY)/,/: server misbehaving|[Tt]emporary failure in name resolution|getaddrinfo EAI_AGAIN|read ECONNRESET|connect ETIMEDOUT/,
/(?:performing HTTP request|reading response from API): [^\n]{0,600}?(?:EOF|no such host|deadline exceeded|unreachable|refused|broken pipe)/)};function pn(e){let t=["throttled","server","network"].find(
n=>Yi[n].test(e));if(!(!t||t==="network"&&Fs.test(e)))return{kind:t,pattern:Yi[t]}}function Zi(e){return pn(e)!==void 0&&!Qe(e)}function ks(e){return T(e,/(?:[Ii]nvocation of|[Ii]nvoke of|invoking) '?([\w-]{1,60}:[\w./-]{0,120}:\w{1,120})/,
/^([\w-]{1,60}:[\w./-]{0,120}:get[A-Z]\w{0,120}): /)}function _e({resource:e,text:t}){let n=e?.type??ks(t)??T(t,/(pulumi:providers:[\w-]{1,60})/),s=n&&(0,b.d)(n);return s==="pulumi"?void 0:s}function mn(e){
let t=(0,f.c)(e.project);return t&&e.run.stack?(0,ve.f)(t,(0,q.c)(e.run.stack)):void 0}function F(e){return Ye(e,mn(e))}function At(e){let t=(0,w.b)(e?.value,"config");return(0,w.a)(t)?Object.keys(t):
[]}function De(e,t){let n=(0,f.c)(t.project)?.name??t.run.project;return e.includes(":")||!n?e:`${n}:${e}`}function $s(e,t,n){return At(e).find(s=>De(s,n)===De(t,n))}function Ne(e,t){let n=F(e),s=$s(n,
t,e);return s===void 0?void 0:n?.locate("config",s)}function Qi(e){let t=F(e);return(0,f.c)(e.change)?.files.find(({path:n})=>n===t?.path)?.before}function Xi(e){let t=nt(e);return t?(0,ve.e)(t.files,
t.project):[]}function eo(e){let t=Qi(e),n=(0,w.c)(F(e)?.value,"encryptionsalt");return n!==void 0&&t?.includes("encryptionsalt")===!0&&!t.includes(n)}var to=I(/(?:error listing stacks|failed to load checkpoint|problem logging in): blob \(/,
/blob \(key \\?"[^"\n]{0,200}\.pulumi[/\\]|read \\?"\.pulumi[/\\]{1,4}meta\.yaml/,/unable to open (?:state (?:directory|bucket|store)|bucket \\?"?(?:s3|gs|azblob|file):)|could not list bucket/,/unable to check if bucket|bucket (?:s3|gs|azblob|file):\/\/\S{1,300} is not accessible|missing google credentials/),
Lm=/MissingRegion|A region must be set|Invalid region|BucketRegionError|PermanentRedirect|AuthorizationHeaderMalformed/,no=/NoSuchBucket|ContainerNotFound|bucket doesn't exist|bucket does not exist/,Km=/no such file or directory|cannot find the (?:file|path)/,
Um=/failed to load checkpoint: blob (?:\(key [^)\n]{1,300}\) )?\(code=NotFound\)/,Mm=/accountName is required|AZURE_STORAGE_ACCOUNT|decode account key/,zm={id:"stack/backend-access",summary:"The self-\
managed backend's bucket or folder cannot be read",doc:"The CLI reads the state before it loads any provider, with the step's own credentials and region. Provider settings such as\n`aws:region` and `aw\
s:profile`, and the `ARM_*` variables, do not apply to it.\n\nLog in to the cloud before the Pulumi step, and put the region or storage account in the backend's URL.",links:["https://github.com/pulumi\
/pulumi/issues/13007"],yieldsTo:["ci/secrets-withheld"],explain({text:e},t){if(!to.test(e)||Zi(e))return;let n=T(e,Kn)??T(pr(t)??"",Kn);return{headline:`Pulumi cannot reach its state in ${n?(0,a.b)(n):
"the self-managed backend"}`,...qm(e,n,t),subjects:n?[n]:[]}}};function qm(e,t,n){let s=Qe(e);if(s)return{cause:`The ${s.cloud.name} credentials for the state bucket are ${s.fault}. The backend uses t\
he step's own, and none of the provider's settings.`,steps:[s.cloud.name==="Azure"?{text:"Run `azure/login` before the Pulumi step, or pass `AZURE_STORAGE_KEY`: the backend does not read the `ARM_*` v\
ariables."}:s.cloud.login]};if(Lm.test(e)){let r=(0,w.c)(F(n)?.value,"config","aws:region");return{cause:"The bucket's region is missing or wrong. The backend does not read `aws:region`.",steps:[{text:`\
Set \`AWS_REGION\` in the step's \`env\`, or add \`?region=\` to the backend's URL.${r?` The stack deploys to ${(0,a.b)(r)}; the bucket may be there too.`:""}`}]}}return Mm.test(e)?{cause:"The storage\
 account's name or key is missing or malformed.",steps:[{text:"Set `AZURE_STORAGE_ACCOUNT` (or add `?storage_account=` to the URL), and check `AZURE_STORAGE_KEY` if you use one."}]}:Um.test(e)&&!no.test(
e)?{cause:"The stack's state file is not there. Either the stack was never created in this backend, or a failed write lost the file.",steps:[{text:"Check the backend's URL and the stack's name. After \
a failed write, a `.bak` file beside it holds the last state."}]}:no.test(e)||Km.test(e)?t?.startsWith("file:")?{cause:"That folder does not exist on this machine. A fresh runner has only what the job\
 checks out or restores.",steps:[{text:"Correct the path, or restore the folder before this step. An empty folder would hold no stacks."}]}:{cause:"The bucket or container does not exist, and Pulumi d\
oes not create one.",steps:[{text:"Correct its name in `cloud-url` or `backend.url`, and check that the job logs in to the account that owns it."}]}:St.test(e)||e.includes("permission denied")?{cause:"\
The storage refuses the step's identity. It is the wrong identity, or it lacks access to the `.pulumi/` prefix.",steps:[{text:"Let it read the state: `s3:ListBucket` and `s3:GetObject` on AWS, `roles/\
storage.objectViewer` on Google Cloud, or Storage Blob Data Reader on Azure. `pulumi up` must write and delete there too."}]}:{cause:`The storage says ${(0,a.b)((0,p.g)(e,to)??"")}.`,steps:[{text:"Che\
ck the backend's URL, and that the job logs in to that cloud before the Pulumi step."}]}}var ue="PULUMI_ACCESS_TOKEN",Gm=I(/(?:^|error: |logging in: )invalid access token|Unauthorized: No credentials provided or are invalid/,
/(?:^|: )\[401\] |SAML SSO authentication is required|\[403\] [^\n]{0,80}SAML enforcement/),Fm=/(?:unmarshalling|failed to read Pulumi) credentials file/,so=/unknown backend cloudUrl format|is not a valid self-hosted backend|URL [^\n]{1,300} has an illegal prefix/,
Hm=/(?:pulumi login(?: --cloud-url| -c)?|cloud-url"?:|PULUMI_BACKEND_URL"?[:=]) ?["']?((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/,ro={code:`env:
  ${ue}: \${{ secrets.${ue} }}`,language:"yaml"},Wm={id:"stack/backend-login",summary:"The Pulumi Cloud token is missing or bad, or the step does not know the self-managed backend",doc:"Pulumi takes i\
ts backend from `PULUMI_BACKEND_URL` (`cloud-url`), then `backend.url` in `Pulumi.yaml`, then the last\n`pulumi login`. With none of them it falls back to Pulumi Cloud and asks for a token, so that mes\
sage often reaches teams who\nkeep their state in a bucket and need no token. The finding looks for such a backend in the workflow and the projects first.\n\nOn a fork's or Dependabot's run, see `ci/secr\
ets-withheld`. A bucket that cannot be read is `stack/backend-access`.",links:["https://github.com/pulumi/pulumi/issues/3202","https://github.com/pulumi/actions/issues/1010"],yieldsTo:["ci/secrets-wit\
hheld","stack/environment"],explain({text:e},t){let n=Vm(e,t);return n&&{...n,subjects:[ue],at:Y(t)?.locate("env",ue)}}};function Vm(e,t){if(Ys.test(e))return Bm(t);if(Fm.test(e))return{headline:"Pulu\
mi's credentials file is damaged",cause:"`credentials.json` in Pulumi's home directory is empty or cut short. Two Pulumi commands that log in at once can leave it so.",steps:[{text:"Delete it, and log\
 in again:",code:'rm "${PULUMI_HOME:-$HOME/.pulumi}/credentials.json"'},{text:"Give jobs that share a machine each their own `PULUMI_HOME`."}]};if(so.test(e))return{headline:"The backend's URL is not \
one that Pulumi knows",cause:`Pulumi says ${(0,a.b)((0,p.g)(e,so)??"")}.`,steps:[{text:"Start `cloud-url` with `https://`, `s3://`, `gs://`, `azblob://` or `file://`."}]};if(Gm.test(e))return{headline:"\
Pulumi Cloud rejects the access token",cause:e.includes("SAML")?"The organization demands single sign-on, and the token's user has no current session there.":`The token in \`${ue}\` has expired, was re\
voked or miscopied, or belongs to another Pulumi Cloud installation.`,steps:[{text:"Create an organization or team token, and store it in the secret that the step reads:",code:`gh secret set ${ue}`},{
text:"If the state is in a bucket, set `cloud-url` instead: that backend takes no token."}]}}function Bm(e){let t=(0,f.c)(e.variables),n="Pulumi has no access token for Pulumi Cloud";if(t?.[ue]==="")return{
headline:n,cause:`The step sets \`${ue}\`, but to nothing. The secret does not exist, is misspelt, belongs to an environment that the job does not name, or was not passed to this reusable workflow.`,steps:[
{text:"Compare the name in the workflow with the repository's secrets, and set it:",code:`gh secret list
gh secret set ${ue}`}]};let s=pr(e);if(s?.startsWith("http"))return{headline:n,cause:`The backend is ${(0,a.b)(s)}, and the step has no \`${ue}\`.`,steps:[{text:"Pass a token to the step:",...ro}]};let r=Jm(
e);if(r)return{headline:`The step does not know that the state is in ${(0,a.b)(r.url)}`,cause:`With no backend given, Pulumi fell back to Pulumi Cloud and asked for a token. ${r.source} names a self-m\
anaged backend, which needs none.`,steps:[{text:"Name the backend in this step, with any query that its URL has:",code:`with:
  cloud-url: ${r.url}`,language:"yaml"}]};let i=F(e)?.locate("encryptionsalt"),o=i?` ${(0,a.b)(i.path)} has a passphrase's salt, which is usual on a self-managed backend.`:"";return{headline:"Pulumi w\
as given neither a backend nor an access token",cause:`With no backend given, Pulumi falls back to Pulumi Cloud, which needs \`${ue}\`. A self-managed backend needs no token, only its URL.${o}`,steps:[
{text:"On a machine where the stack works, see which backend it uses:",code:"pulumi whoami --verbose"},{text:"If that is a bucket or a folder, set `cloud-url` (or `PULUMI_BACKEND_URL`) to it."},{text:"\
If it is Pulumi Cloud, pass a token to the step:",...ro}]}}function Jm(e){let t=Se(e),n=t&&T(JSON.stringify(t.workflow),Hm);if(t&&n)return{url:n,source:`Another step of ${(0,a.b)(t.location.path)}`};let s=(0,f.c)(
e.files),r=(s?(0,ve.d)(s):[]).filter(({backendUrl:l})=>l),i=T(r[0]?.backendUrl??"",Kn),o=new Set(r.map(({backendUrl:l})=>l)).size===1;return i&&o?{url:i,source:(0,a.b)(r[0]?.file??"")}:void 0}var Ym=/with configuration key '([^'\n]{1,200})' must be of type '([^'\n]{1,80})'/,
Zm=/with configuration key '([^'\n]{1,200})' must be encrypted as it's secret/,Qm=/Configuration '([^'\n]{1,200})' value '/,Xm=/' is not a valid '?(JSON object|[\w.]{1,60})/,ef=/' (?:is not a legal enum value|is outside of the legal range|does not match the regular expression) ([^\n]{1,200})/,
tf=/unable to (?:parse|unmarshall?) required configuration variable '([^'\n]{1,200})'/,nf=/unexpected configuration type '([^'\n]{1,100})'/,sf={id:"stack/config-invalid",summary:"A configuration value\
 has the wrong type",doc:"The value does not fit the type that `Pulumi.yaml` declares, or that the program reads it as. Booleans are `true` and\n`false`; lists and objects are set with `pulumi config s\
et --path`. The finding names the key and never quotes the value.\n\nA wrong declaration is `stack/project-invalid`, and a provider's wrong setting is `provider/config`.",links:["https://github.com/pu\
lumi/pulumi/issues/21219","https://github.com/pulumi/pulumi-yaml/issues/450"],explain({text:e},t){let[,n,s=""]=Ym.exec(e)??[];if(n)return fn(n,`is not of type ${(0,a.b)(s)}`,`\`Pulumi.yaml\` declares it\
 as ${(0,a.b)(s)}`,t);let r=T(e,Zm);if(r)return rf(r,t);let i=T(e,Qm),o=i&&T(e,Xm);if(i&&o)return fn(i,`is not a valid ${(0,a.b)(o)}`,`The program reads it as ${(0,a.b)(o)}`,t);let l=i&&T(e,ef);if(i&&
l)return fn(i,"has a value that the program does not allow",`The program demands ${(0,a.b)(l)}`,t);let u=T(e,tf);if(u)return fn(u,"has the wrong type","The program decodes it into a Go type",t);let c=T(
e,nf);if(c)return{headline:"Pulumi YAML cannot take the type of a configuration value",cause:`It met the type ${(0,a.b)(c)}, and takes only strings, numbers, booleans and lists of them. Older releases\
 check even the keys that the program does not use.`,steps:[{text:"Correct the declared `type`. If the value is an object, upgrade the CLI, or set it as a JSON string. To find it:",code:U(t,"config")}],
subjects:[]}}};function fn(e,t,n,s){let r=De(e,s),i=Ne(s,r),o=i!==void 0&&(0,w.b)(F(s)?.value,"config",r,"secure")===void 0?[]:["--secret"],l=/object|array|list|JSON/i.test(n);return{headline:`Configu\
ration key ${(0,a.b)(r)} ${t}`,cause:`${n}, and the value in ${X(s)} does not fit.`,steps:[l?{text:"Write it in the stack file as a YAML list or map, or build it with `pulumi config set --path`."}:{text:"\
Enter a value that fits:",code:U(s,"config","set",...o,r)},{text:"If the value is right, change the type that is asked for."}],subjects:[r],at:i}}function rf(e,t){let n=De(e,t);return{headline:`Config\
uration key ${(0,a.b)(n)} must be a secret, but is set in plain text`,cause:`\`Pulumi.yaml\` declares it with \`secret: true\`, and ${X(t)} holds it unencrypted.`,steps:[{text:"Set it again, encrypted\
:",code:U(t,"config","set","--secret",n)},{text:"If the plain value was ever pushed, rotate it: it stays in the repository's history."}],subjects:[n],at:Ne(t,n)}}var of=/[Mm]issing [Rr]equired configuration (?:variable|value) \\?['"‘]([^'"’\\\n]{1,300})/,
af=/Stack '[^'\n]{0,200}' is missing configuration values? /,lf=/password|secret|token|api_?key|private_?key/i,uf={id:"stack/config-missing",summary:"A required configuration key is not set, or is rea\
d from the wrong namespace",doc:"The program requires a key, or `Pulumi.yaml` declares one with no default, and this stack does not set it. Each stack has its\nown file, so a key added to one is still \
missing from the others.\n\nA key with two colons, such as `app:aws:region`, was read from the project's namespace. The command that Pulumi suggests for it\nfails: open the other namespace in the program\
 instead. A provider's own missing setting is `provider/config`.",patch:"Renames the key in the stack file, when it is only misspelt there",links:["https://github.com/pulumi/pulumi/issues/12540"],explain({
text:e},t){let n=of.exec(e)?.[1],s=(0,p.h)(e,af)?.match(/(?<=')[^'\s,]{1,200}(?=')/g)??[],r=(n?[n]:s).map(l=>De(l,t)),[i]=r;if(!i)return;if(i.split(":").length>2)return cf(i,t);if(r.length===1&&Ne(t,i))
return df(i,t);let o=hf(r,e.includes(" --secret "),t);return r.length===1&&pf(i,o,t)||o}};function cf(e,t){let[n="",s="",...r]=e.split(":"),[i,o]=[JSON.stringify(s),JSON.stringify(r.join(":"))],l=(0,f.c)(
t.project)?.language,u={python:`pulumi.Config(${i}).require(${o})`,go:`config.New(ctx, ${i}).Require(${o})`,csharp:`new Config(${i}).Require(${o})`,java:`ctx.config(${i}).require(${o})`}[l??""],c=e.slice(
n.length+1);return{headline:`The program reads ${(0,a.b)(c)} from the wrong namespace`,cause:`A \`Config\` puts its own namespace before every key, so this one looks for ${(0,a.b)(e)}, which no stack \
can set.`,steps:[{text:`Open the ${(0,a.b)(s)} namespace, and read the bare name:`,code:u??`new pulumi.Config(${i}).require(${o})`,language:u?l:"typescript"}],subjects:[c],at:vt(c,t)}}function df(e,t){
return{headline:`${(0,a.b)(e)} is in the stack file, but did not reach the program`,cause:"Its value is empty, Pulumi was given another file with `--config-file`, or the program was started without Pu\
lumi.",steps:[{text:"See what Pulumi reads, with the same `--config-file` if there is one:",code:U(t,"config")}],subjects:[e],at:Ne(t,e)}}function hf(e,t,n){let[s=""]=e,r=F(n),i=mn(n),o=xs(s,n),l=At(r).
find(d=>Te(d)===Te(s)&&De(d,n)!==s),u=r?`${(0,a.b)(r.path)} does not set ${e.length>1?"them":"it"}`:i&&n.files.known?`there are no settings in ${(0,a.b)(i)}`:"each stack needs its own value",c=e.map(d=>U(
n,"config","set",...t||lf.test(d)?["--secret"]:[],d));return{headline:`${(0,a.h)(X(n))} has no value for ${(0,a.e)(e.map(a.b),2)}`,cause:[`The project requires ${e.length>1?"these keys":"this key"}, a\
nd ${u}.`,o.length>0?`${(0,a.b)(s)} is set for ${(0,a.e)(o.map(a.b))}, but each stack has its own values.`:"",l?`The stack sets ${(0,a.b)(l)}, which is in another namespace: if that is the value meant\
, read it from there or rename it.`:""].filter(Boolean).join(" "),steps:[{text:"Enter the value at the prompt, and commit the stack file:",code:c.join(`
`)}],subjects:e,at:vt(Te(s),n)??oo(s,n)}}function pf(e,t,n){let s=F(n),r=s&&mf(e,s,n);if(!s||!r)return;let i=De(r,n),o=`The program requires ${(0,a.b)(e)}, but the stack sets ${(0,a.b)(i)}`;if(xs(i,n).
length>0&&xs(e,n).length===0){let c=[{text:`Read ${(0,a.b)(Te(i))} in the program, or rename the key in every stack file.`}];return{...t,headline:o,cause:`The other stacks set ${(0,a.b)(i)} too, so th\
e program probably has the misspelling.`,steps:c}}let l=r.includes(":")?e:Te(e),u=`Rename ${(0,a.b)(r)} to ${(0,a.b)(l)} in ${(0,a.b)(s.path)}.`;return{...t,headline:o,cause:`The program does not name\
 ${(0,a.b)(i)}, so one of the two is probably misspelt.`,steps:[{text:u}],remedies:[{title:u,intents:[{kind:"rename-yaml-key",file:s.path,path:["config",r],to:l}],safety:"safe"}]}}function mf(e,t,n){let s=(i,o)=>(0,be.a)(
i(e),[i(o)])!==void 0,r=At(t).filter(i=>{let o=De(i,n);return Te(o)===Te(e)?s(gn,o)&&!io(o,n):gn(o)!==gn(e)||!s(Te,o)?!1:!io(o,n)&&!vt(Te(o),n)&&!oo(o,n)});return r.length===1?r[0]:void 0}function io(e,{
versions:t}){return t.packages.some(({sdk:n})=>n===gn(e))}function xs(e,t){return Xi(t).filter(({path:n})=>n!==mn(t)&&$s(Ye(t,n),e,t)).map(({stack:n})=>n)}function oo(e,t){let n=$s(Ft(t),e,t);return n===
void 0?void 0:le(t,"config",n)}function Te(e){return e.slice(e.indexOf(":")+1)}function gn(e){return e.slice(0,Math.max(0,e.indexOf(":")))}var ff=["project","location","region","instance","resourceGro\
upName","serverName","serverId","accountName","datasetId"];function ao(e,t){let n=(0,b.f)(e).replace(/^[A-Z]/,s=>s.toLowerCase());return["bucket","identifier",`${n}Identifier`,`${n}Name`,`${n}Id`,"nam\
e"].map(s=>t?.[s]).find(qe)}function lo(e,t){let n=t.op==="delete"?"old":"new",s=t[n];if(t.type.startsWith("kubernetes:")){let i=oe(t.type,s);return i&&JSON.stringify([i.kind,ke(i),me(e,t,n)?.cluster])}
let r=ao(t.type,s?.inputs);return r&&JSON.stringify([Be(t),r,ff.map(i=>(0,w.c)(s?.inputs,i))])}function Be(e){let t=(0,b.b)((0,b.c)((e.new??e.old)?.provider??""))?.name??"";return`${Nt(e.type)} ${t.replace(
/^default_.*/s,"default")}`}function gf({from:e,to:t}){let[n,s]=[e,t].map(r=>{let i=r.new??r.old,o=oe(r.type,i)?.name??ao(r.type,i?.inputs),l=o?.toLowerCase().startsWith(r.name.toLowerCase())?o.slice(
r.name.length):"";return/^-?[0-9a-f]{7,8}$/.test(l)?void 0:o});return n!==void 0&&s!==void 0&&n!==s}function uo(e,t){let n=t.length>0?O(e).filter(({op:c})=>c==="create"):[],s=(0,p.d)(n,c=>lo(e,c)),r=(0,p.d)(
n,c=>`${Be(c)} ${c.name}`),[i,o]=[(0,p.d)(n,Be),(0,p.d)(t,Be)],l=new Map,u=new Set;for(let c of t){let[d,...h]=i.get(Be(c))??[],m=h.length===0&&o.get(Be(c))?.length===1?d:void 0,x=s.get(lo(e,c)??"")??
r.get(`${Be(c)} ${c.name}`),j=x?.[0]??m;!j||u.has(j)||gf({from:c,to:j})||(u.add(j),l.set(c,{from:c,to:j,certain:x!==void 0||bf(e,{from:c,to:j})}))}return l}function bf(e,t){let[n,s]=[V(e,t.from),V(e,t.
to)],r=n&&s&&n.name!==s.name&&vr(t,{from:n,to:s})?{from:n,to:s}:t;return Yn(e,r.from.name,r.to.name)!==void 0}var vf={database:{aws:"rds:Instance rds:Cluster dynamodb:Table docdb:Cluster neptune:Clust\
er redshift:Cluster elasticache:Cluster elasticache:ReplicationGroup memorydb:Cluster opensearch:Domain elasticsearch:Domain msk:Cluster timestreamwrite:Table cognito:UserPool","aws-native":"rds:DbIns\
tance rds:DbCluster dynamodb:Table dynamodb:GlobalTable redshift:Cluster",gcp:"sql:DatabaseInstance sql:Database spanner:Instance spanner:Database bigtable:Instance bigtable:Table bigquery:Dataset fir\
estore:Database alloydb:Cluster redis:Instance",azure:"postgresql:Server postgresql:FlexibleServer postgresql:Database postgresql:FlexibleServerDatabase mysql:Server mysql:FlexibleServer mssql:Server \
mssql:Database cosmosdb:Account redis:Cache","azure-native":"sql:Server sql:Database dbforpostgresql:Server dbforpostgresql:Database dbformysql:Server dbformysql:Database documentdb:DatabaseAccount co\
smosdb:DatabaseAccount cache:Redis redis:Redis",digitalocean:"index:DatabaseCluster index:DatabaseDb",cloudflare:"index:D1Database",mongodbatlas:"index:Cluster index:AdvancedCluster",postgresql:"index\
:Database",mysql:"index:Database",kubernetes:"postgresql.cnpg.io:Cluster acid.zalan.do:postgresql postgres-operator.crunchydata.com:PostgresCluster elasticsearch.k8s.elastic.co:Elasticsearch"},bucket:{
aws:"s3:Bucket ecr:Repository glacier:Vault backup:Vault","aws-native":"s3:Bucket",gcp:"storage:Bucket artifactregistry:Repository","google-native":"storage:Bucket",azure:"storage:Account storage:Cont\
ainer","azure-native":"storage:StorageAccount storage:BlobContainer",digitalocean:"index:SpacesBucket",cloudflare:"index:R2Bucket"},volume:{aws:"ebs:Volume efs:FileSystem fsx:LustreFileSystem",gcp:"co\
mpute:Disk compute:RegionDisk filestore:Instance",azure:"compute:ManagedDisk storage:Share","azure-native":"compute:Disk storage:FileShare",digitalocean:"index:Volume",hcloud:"index:Volume",docker:"in\
dex:Volume"},key:{aws:"kms:Key","aws-native":"kms:Key",gcp:"kms:CryptoKey",azure:"keyvault:KeyVault keyvault:Key","azure-native":"keyvault:Vault keyvault:Key"},cluster:{aws:"eks:Cluster","aws-native":"\
eks:Cluster",gcp:"container:Cluster","google-native":"container:Cluster",azure:"containerservice:KubernetesCluster","azure-native":"containerservice:ManagedCluster",digitalocean:"index:KubernetesClust\
er",linode:"index:LkeCluster"}},yf=new Map(Object.entries(vf).flatMap(([e,t])=>Object.entries(t).flatMap(([n,s])=>s.split(" ").map(r=>[`${n}:${r}`,e]))));function co(e){return yf.get(Nt(e).replace(/\/[^:]{0,40}:/,
":").replace(/V2$/,""))}var Ts={database:"A database's data goes with it",bucket:"A bucket's contents go with it",volume:"A volume's data goes with it",key:"Whatever a key encrypts cannot be read with\
out it",cluster:"Everything that runs in a cluster goes with it"};function ho(e,t){return e.length===1?`the ${t} ${(0,a.b)(e[0].name)}`:(0,a.f)(e.length,t)}function po({old:e}){let{deletionProtection:t,
forceDestroy:n,skipFinalSnapshot:s}=e?.inputs??{};return[...t===!0?["`deletionProtection` is on, so `up` will fail at the delete."]:[],...n===!0?["`forceDestroy` is on, so it is deleted even if it is \
not empty."]:[],...s===!0?["`skipFinalSnapshot` is on, so no snapshot is kept."]:[]]}function mo(e,t){let n=s=>[`${(0,a.b)(s.name)} (${(0,a.b)(s.type)}) is ${s.op}d${Lt([s])}.`,...po(s)].join(" ");return{
subjects:t.map(({type:s,name:r})=>`${Nt(s)}/${r}`),facts:[...xe(e,(0,b.d)(t[0].type)),...st(t,n)]}}function wf(e,t,n){let[s,...r]=t,i=[s.from,...r.map(({from:l})=>l)],o=ho(i,n);return{...mo(e,i),headline:s.
certain?`A rename deletes ${o}`:`The plan deletes ${o} and creates ${r.length===0?(0,a.b)(s.to.name):"as many"}`,cause:s.certain?`${Bt(e,s)}, so Pulumi creates a new ${n} and deletes the one that it h\
as. ${Ts[n]}.`:`${(0,a.b)(s.from.name)} and ${(0,a.b)(s.to.name)} are of one type, which is how a rename looks; the plan cannot tell it from a new ${n} that is meant to start empty. ${Ts[n]}.`,steps:[
Fn(e,t),{text:`If you do want a new ${n}, add it in one change and remove the old one in a later change.`}],remedies:Gn(e,t,s.certain?"safe":"review"),at:L(e,s.to),severity:s.certain?"error":"warning",
outlook:`\`pulumi up\` will delete ${o}`}}function kf(e,t,n){let[s]=t,r=ho(t,n),i=Wt(t),o=s.op==="replace",l=(0,a.e)([...new Set(t.flatMap(pt))].map(a.b),4),u=o?`Pulumi replaces ${i}${Lt(t)}: it makes\
 a new ${n} and deletes the old one.`:`The program no longer declares ${i}.`,c=o?`If it must stay, take back the change${l?` to ${l}`:""}, or list ${l?"that":"the property"} under \`ignoreChanges\`.`:
"If it must stay, declare it again; if it was only renamed, give the new resource an alias. To have Pulumi forget it, first deploy it with `retainOnDelete`, and remove it in a later change.";return{...mo(
e,t),headline:`The plan ${s.op}s ${r}`,cause:[u,`${Ts[n]}.`,...t.length===1?po(s).slice(0,1):[]].join(" "),steps:[{text:c},{text:"If this is intended, make sure before you merge that what it holds is \
backed up or no longer needed."}],at:o?L(e,s):void 0,severity:"warning",outlook:`\`pulumi up\` will ${s.op} ${r}`}}var $f={id:"stack/data-loss",summary:"The plan deletes or replaces a database, bucket\
, volume, key or cluster",doc:`A new resource of these types does not have what the old one held. The rule knows the usual ones of AWS, Google Cloud, Azure and a
few other providers, and the databases of some Kubernetes operators.

| The plan | Severity |
|---|---|
| Deletes one and creates it again under a new name or parent: both have the same cloud name or the same logical name, or the pull request renames it | Error, with the alias |
| Deletes one and creates another of its type, with nothing to prove a rename | Warning, with an alias for review |
| Deletes or replaces one | Warning, with the properties that force the replacement |

Resources with \`retainOnDelete\` are not reported, and neither is the partial plan of a failed preview. To make such a plan fail
outright, set \`protect\` on the resource.`,patch:"An alias, when the resource was only renamed",links:["https://www.pulumi.com/docs/iac/concepts/options/aliases/"],yieldsTo:["kubernetes/kubeconfig-un\
known","kubernetes/provider-replaced","kubernetes/api-version-conflict","kubernetes/object-renamed","stack/protected-resource"],inspect(e){let t=Ue(e).filter(s=>Kt(s)&&co(s.type)&&!Jt(me(e,s,"old"))),
n=uo(e,t.filter(({op:s})=>s==="delete"));return[...(0,p.d)(t,({type:s})=>co(s))].flatMap(([s,r])=>{let i=s,o=(0,p.d)(r.flatMap(u=>n.get(u)??[]),({certain:u})=>String(u)),l=(0,p.d)(r,u=>n.has(u)?void 0:
u.op);return[...[...o.values()].map(u=>wf(e,u,i)),...[...l.values()].map(u=>kf(e,u,i))]})}},xf=/Default provider for \\?'([^'\\\n]{1,100})\\?' disabled\.(?: \\?'([^'\\\n]{1,2000})\\?' must use)?/,Tf=/unknown provider ''/,
Pf=/:(?:get|list)[A-Z]\w{0,120}$|^kubernetes:(?:yaml:decode|helm:template|kustomize:directory)$/,jf={id:"stack/default-provider-disabled",summary:"A resource or function falls back to a default provid\
er that is disabled",doc:"`pulumi:disable-default-providers` makes every resource and function call name its provider, so that nothing reaches the\nambient cluster or account by accident. A child inher\
its providers only through its `parent` option, and a function call needs\nits own options. A packaged component needs `provider` for itself as well as `providers` for its children.",links:["https://g\
ithub.com/pulumi/pulumi/issues/13071"],explain({text:e,resource:t}){let[n,s,r=""]=xf.exec(e)??Tf.exec(e)??[];if(!n)return;let i=s?`${(0,a.b)(s)} provider`:"provider",o=(0,b.b)(r),l=o?.parentTypes.at(-1),
u=Pf.test(r),c=u?`the call to ${(0,a.b)(r)}`:_(o??(r||t)),d=u?`Pass the ${i} in the call's options, or a \`parent\` that has it.`:l?`Put the ${i} in the \`providers\` option of its parent, the ${(0,a.b)(
l)}, and check that every resource between them sets \`parent\`.`:`Pass the ${i} in its \`provider\` option.`;return{headline:`The default ${i} is disabled, and ${u?"a function call":"a resource"} was\
 given no other`,cause:`\`pulumi:disable-default-providers\` forbids the fallback to ambient credentials, and ${c} names no provider and inherits none.`,steps:[{text:d}],subjects:[o?.name??(r||t?.name)??
[]].flat(),at:o&&(0,p.e)(o)}}},Sf=/Duplicate resource (URN|alias) \\?'?([^'\\\n]{0,2000})/,Af=/(?:conflicting with alias on|applied to) resource with URN \\?'([^'\\\n]{1,2000})/,If={id:"stack/duplicat\
e-urn",summary:"Two resources share a URN or an alias",doc:`A URN is made of a resource's type, its logical name and its parents' types, but not its parents' names. So two instances of a
component clash unless each child's name includes the instance's, and so do two charts that render the same object.

Renaming a deployed resource replaces it, and a prefix on a deployed chart changes all of its URNs: rename the new one.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2247"],explain({text:e}){
let[,t,n=""]=Sf.exec(e)??[];if(!t)return;let s=(0,b.b)(n),r=T(e,Af),i=s?[s.name]:[];if(!r&&t==="URN")return{...Cf(s),subjects:i,at:s&&(0,p.e)(s)};let o=(0,b.b)(r??"");return{headline:`Two resources cl\
aim the identity of ${_(s)}`,cause:`An alias on ${_(r)} says that it used to be that resource, but another one still has that name or the same alias.`,steps:[{text:"Keep the alias only on the resource\
 that should take over the existing one, and give the other a name that was never used."}],subjects:i,at:o&&(0,p.e)(o)}}};function Cf(e){let t=e?.parentTypes.at(-1),n=`${e?_(e):"A resource"} is declar\
ed twice`;return t&&Z(t)?{headline:n,cause:`It is a child of ${(0,a.b)(t)}, which names its children after their objects. Either two such parents load the same object, or one holds it twice.`,steps:[{
text:"For two parents, set `resourcePrefix` on the new one only: on a deployed one it changes every child's URN. If both target one cluster, load the object just once."},{text:"For one parent, remove \
the second copy from the manifests, or turn it off in the chart's values."}]}:t?{headline:n,cause:`A URN holds the parent's type, ${(0,a.b)(t)}, but not its name. So children with a fixed name clash a\
s soon as there are two such parents.`,steps:[{text:"Start each child's name with its parent's name. Give the deployed children an alias to their old names, or they are replaced."}]}:{headline:n,cause:"\
Two resources of this type have the same logical name. That usually comes from a copied declaration, or a loop that leaves its key out of the name.",steps:[{text:"Give each its own logical name. Leave\
 the deployed one as it is: a new name replaces it."}]}}var fo=/opening environment: (?:\[0\])?|failed to open environment:? /,Ef=/backend [^\n]{1,200} does not support environments/,Rf={id:"stack/env\
ironment",summary:"A Pulumi ESC environment cannot be opened",doc:`The stack file's \`environment\` list is opened before the program runs. Opening evaluates the environment, so it fails when an
import is missing, the token may not open it, or a provider in it (a cloud login, a secret store) fails.

Environments need Pulumi Cloud: a self-managed backend cannot open them.`,links:["https://github.com/pulumi/pulumi/issues/20501"],explain({text:e},t){let n=Ef.test(e);if(!n&&(!fo.test(e)||pn(e)&&!e.includes(
"Diags:")))return;let s=F(t),r=(0,w.b)(s?.value,"environment","imports")??(0,w.b)(s?.value,"environment"),i=(Array.isArray(r)?r:[]).filter(c=>typeof c=="string"),o={headline:`${i.length>0?`ESC environ\
ment ${(0,a.e)(i.map(a.b),2,"or")}`:`The ESC environment of ${X(t)}`} cannot be opened`,subjects:i,at:s?.locate("environment")};if(n)return{...o,cause:"The stack file imports an environment, which onl\
y Pulumi Cloud can open, and this run uses a self-managed backend.",steps:[{text:"If the stack is in Pulumi Cloud, remove `cloud-url` (or `PULUMI_BACKEND_URL`), and pass `PULUMI_ACCESS_TOKEN`."},{text:"\
Otherwise remove `environment` from the stack file, and set its values with `pulumi config set`."}]};let l=(0,p.h)(e,/Diags: /)??(0,p.h)(e,fo),u=i.map(c=>`${(0,P.a)("pulumi","env","open",c)} > /dev/nu\
ll`);return{...o,cause:`Pulumi evaluates the environment before it runs the program, and that failed${l?`: ${(0,a.b)(l)}`:""}.`,steps:[u.length>0?{text:"Open it alone, to see where its definition fail\
s:",code:u.join(`
`)}:{text:"Run `pulumi env open` on each name in the stack file's `environment` list, to see where its definition fails."},{text:"If it opens for you, the job's token lacks the permission to open it o\
r one of its imports."}]}}},Of=/inputs to import do not match the existing resource(?:: \[([^\]\n]{1,500})\])?/,_f={id:"stack/import-mismatch",summary:"An import's inputs differ from the live resource",
doc:"Before CLI 3.174.0, a resource with the `import` option must be declared exactly as it exists. The preview only warns, and\n`pulumi up` then fails. Later CLIs import the resource and update it to \
match the program.",links:["https://github.com/pulumi/pulumi/issues/16397"],explain(e,t){let{resource:n,text:s}=e,r=Of.exec(s);if(!r)return;let i=n&&Xe(t,n),o=r[1]?.split(/,? /)??i?.diffs??[];return{headline:`\
The inputs of ${n?_(n):"an import"} differ from the live resource`,cause:`This CLI imports a resource only when its inputs equal the live ones${o.length>0?`, and they differ in ${(0,a.e)(o.map(a.b))}`:
""}.`,steps:[{text:"Copy the live values into the program, or list them in `ignoreChanges`, and change them after the import. This shows them:",code:U(t,"preview","--diff")},{text:"Or use CLI 3.174.0 \
or later, which imports the resource and then changes it to match the program."}],subjects:(0,p.f)(e),outlook:"`pulumi up` will fail on an import"}}},Df=/the stack is currently locked by|Another update is currently in progress|\bConcurrentUpdateError:? {1,4}code: /,
Nf=/created by (\S{1,200}) \(pid (\d{1,10})\) at (\S{1,40})/,Lf={id:"stack/locked",summary:"Another update holds the stack's lock",doc:"Only one update may run on a stack. The other one is still runni\
ng, or was killed and left its lock behind. A preview takes no\nlock, so this shows on `up`, `refresh` and `destroy`.\n\nCancelling a live update leaves its operations pending, so make sure that it is de\
ad first.",links:["https://github.com/pulumi/pulumi/issues/8973"],explain({text:e},t){if(!Df.test(e))return;let[,n,s="",r=""]=Nf.exec(e)??[],i=n?`${(0,a.b)(n)} (process ${s}) took the lock at ${(0,a.b)(
r)}.`:"Only one update may run on a stack at a time.",{stack:o}=t.run;return{headline:`${(0,a.h)(X(t))} is locked by another update`,cause:`${i} That update is still running, or it was killed and left\
 the lock behind.`,steps:[{text:"Wait for it, and run again. To make the workflow's updates queue:",code:`concurrency:
  group: ${JSON.stringify(o?`pulumi-${o}`:"pulumi")}
  cancel-in-progress: false`,language:"yaml"},{text:"Only when you know that the other update is dead, release the lock:",code:U(t,"cancel")}],subjects:o?[o]:[]}}},Kf=/no stack named ['"]?([^'"\s]{1,300})['"]? found/,
Uf=/\[404\] Not Found: Stack '([^'\n]{1,300})' not found/,Mf=/no stack selected|this command requires a stack, but there are none|no current stack detected/,go=I(/provided project name \\?"[^"\n]{1,200}" doesn't match Pulumi\.yaml|organization name must be 'organization'/,
/could not parse stack name|a stack name (?:may only contain|cannot exceed|may not be empty)|stack name must not be empty/,/stack names? (?:may only contain|are limited to|must not contain slashes)|\[404\] Not Found: Organization /),
Ps={text:"See which stacks these credentials can reach, and on which backend:",code:`pulumi whoami --verbose
pulumi stack ls --all`},zf={id:"stack/not-found",summary:"There is no such stack, none is selected, or its name is malformed",doc:'A stack lives in a backend; its `Pulumi.<stack>.yaml` holds only its \
settings. So "no stack named" can mean a misspelt name, a\nstack that was never created, another backend or organization, or a token that may not see the stack.\n\nA full name is `organization/project/st\
ack`. The project must be the one in `Pulumi.yaml`, and on a self-managed backend the\nfirst part is the literal word `organization`. A stack that a `StackReference` names is `stack/reference`.',patch:"\
Sets `stack-name`, when one name is close",links:["https://github.com/pulumi/pulumi/issues/9018"],yieldsTo:["stack/reference"],explain({text:e},t){let n=T(e,Kf,Uf),s=Mf.test(e);if(!n&&!s&&!go.test(e))
return;let r=Xi(t).map(({stack:d})=>d),i=r.length>0?` The project has stack files for ${(0,a.e)(r.map(a.b))}.`:"";if(s)return{headline:"No stack is selected",cause:`Pulumi remembers the selected stack\
 in the home directory, which a fresh runner does not have.${i}`,steps:[{text:"Name the stack in `stack-name` (or `--stack`)."},Ps],subjects:[],at:Y(t)?.location};let o=t.run.stack,l=o&&(!n||(0,q.c)(o)===
(0,q.c)(n))?o:n,u=l&&qf(l,e,r,t),c=n?Gf(l??n,u,r,i):Ff(e,l);return Hf(c,l,u,t)}};function qf(e,t,n,s){let r=e.split("/"),i=r.pop()??"",o=(0,f.c)(s.project)?.name;o&&r.length===2&&(r[1]=o),t.includes("\
organization name must be")&&r.splice(0,r.length);let l=[...r,n.includes(i)?i:(0,be.a)(i,n)??i].join("/");return l===e?void 0:l}function Gf(e,t,n,s){let r=`There is no stack ${(0,a.b)(e)}`;if(t)return{
headline:r,cause:`${(0,a.b)(t)} is probably meant.${s}`,steps:[Ps],subjects:[e]};let i=e.includes("/")?"another organization":"an organization that the name leaves out",o=n.includes((0,q.c)(e))?"Its s\
tack file is in the repository, but a stack lives in the backend, and the one that Pulumi is logged in to does not show it.":`The backend that Pulumi is logged in to does not show it.${s}`;return{headline:r,
cause:`${o} It is in another backend or ${i}, the token may not see it, or it was never created.`,steps:[Ps,{text:"If it is listed under an organization, give the full name: `organization/project/stac\
k`. If the backend is the wrong one, set `cloud-url`."},{text:"Only if the stack is new, create it:",code:(0,P.a)("pulumi","stack","init",e)}],subjects:[e]}}function Ff(e,t){return{headline:`${t?(0,a.b)(
t):"The name"} is not a valid stack name here`,cause:`Pulumi says ${(0,a.b)((0,p.g)(e,go)??"")}.`,steps:[{text:"A name is `stack` or `organization/project/stack`, in letters, digits, `-`, `_` and `.`.\
 The project is the one in `Pulumi.yaml`; on a self-managed backend the first part is the literal word `organization`."}],subjects:t?[t]:[]}}function Hf(e,t,n,s){let r=Y(s),i=r?.locate("with","stack-n\
ame");if(!n)return{...e,at:i};let o=`Set \`stack-name\` to ${(0,a.b)(n)}.`,l=r&&ye(r,"stack-name")===t?Tn(r,"stack-name",n):void 0;return{...e,at:i,steps:[{text:`Set \`stack-name\` (or \`--stack\`) to ${(0,a.b)(
n)}.`},...e.steps],remedies:ee(l,o,"review")}}var z="PULUMI_CONFIG_PASSPHRASE",bo=`\${{ secrets.${z} }}`,Wf=/unable to read PULUMI_CONFIG_PASSPHRASE_FILE: /,Vf={id:"stack/passphrase",summary:"The stac\
k's passphrase is missing or wrong",doc:`A stack with the passphrase secrets provider needs \`${z}\` on every run, even if it holds no secret. An
empty passphrase must be set too, as an empty string. A repository secret that does not exist also reaches the step as an empty
string, and then reads as an incorrect passphrase.

A stack that should use a key service asks for a passphrase when its stack file, with the \`secretsprovider\` line, is not
committed. On a fork's or Dependabot's run, see \`ci/secrets-withheld\`.`,patch:"Passes the passphrase in the step's `env`",links:["https://github.com/pulumi/pulumi/issues/7001"],yieldsTo:["ci/secrets\
-withheld"],explain({text:e},t){if(Zs.test(e))return Bf(t);if(Qs.test(e))return Jf(t);let n=(0,p.h)(e,Wf);if(n)return{headline:"The passphrase file cannot be read",cause:`\`${z}_FILE\` names a file tha\
t is not readable here: ${(0,a.b)(n)}.`,steps:[{text:`Write the file in an earlier step, or unset that variable and pass \`${z}\`.`}],subjects:[`${z}_FILE`]}}};function Bf(e){let t=Y(e),n=t&&Ws(t,z,bo),
s=F(e)?.locate("encryptionsalt"),r={text:"If the stack should use a key service instead, commit its stack file with the `secretsprovider` and `encryptedkey` lines."};return{headline:`The passphrase of\
 ${X(e)} is not set`,cause:`The stack encrypts its secrets with a passphrase, and the step has neither \`${z}\` nor \`${z}_FILE\`. Even an empty passphrase has to be set.`,steps:[{text:"Store the pass\
phrase as a repository secret:",code:`gh secret set ${z}`},{text:"Pass it to the step:",code:`env:
  ${z}: ${bo}`,language:"yaml"},...s?[]:[r]],subjects:[z],at:t?.location??s,remedies:ee(n,`Pass the secret \`${z}\` to the step.`,"safe")}}function Jf(e){let t=(0,f.c)(e.variables),n=eo(e),s={empty:`\`${z}\
\` is empty. That is what a step gets from a secret that does not exist, is misspelt, or belongs to an environment that the job does not name.`,salt:"This pull request changes the stack file's `encryp\
tionsalt`, which ties the stack to its passphrase.",other:`\`${z}\` is not the passphrase that the stack was created with: it may be another stack's, or end in a stray line break.${t?"":" It may also \
be empty or unset, as it is when the secret does not exist."}`},r=F(e)?.locate("encryptionsalt");return{headline:`The passphrase does not unlock ${X(e)}`,cause:s[t?.[z]===""?"empty":n?"salt":"other"],
steps:[...n?[{text:"Restore the `encryptionsalt` line from the base branch."}]:[],{text:"Try the passphrase on your machine; this asks for it:",code:`${U(e,"config","--show-secrets")} > /dev/null`},{text:"\
Store the one that works in the secret that the step reads:",code:`gh secret set ${z}`}],subjects:[z],at:n?r:Y(e)?.locate("env",z)??r}}var Yf=/the current deployment has (\d{1,9}) resource\(s\) with pending operations|with (\d{1,9}) pending operations from previous deployment|in an unknown state due to an interrupted update/,
Zf=/(urn:pulumi:[^\n]{1,1000}?), interrupted while (\w{1,20})/g,Qf={id:"stack/pending-operations",summary:"An interrupted update left operations pending",doc:`Pulumi records an operation before it sta\
rts, and the update was killed before the result was saved. A resource that was being
created may exist without being in the state; the next update then makes a second one, or fails on its name.

From CLI 3.29.0 this is a warning, and never the reason that a run failed.`,links:["https://github.com/pulumi/pulumi/issues/4265"],explain({text:e},t){let n=Yf.exec(e),s=[...e.slice(0,5e4).matchAll(Zf)].
map(([,l="",u])=>({urn:l,verb:u}));if(!n&&s.length===0)return;let r=Number(n?.[1]??n?.[2]??s.length),i=(0,a.e)(s.map(({urn:l,verb:u})=>`${u} ${_(l)}`),3),o=s.length===0||s.some(({verb:l})=>l==="creati\
ng");return{headline:`An interrupted update left ${r>0?(0,a.f)(r,"operation"):"operations"} pending in ${X(t)}`,cause:`It was stopped${i?` while ${i}`:" midway"}, so the state may not match what exist\
s.${o?" A resource that was created after all would be created again.":""}`,steps:[{text:`When no update is running, refresh from a terminal${o?". For each pending create, look whether the resource ex\
ists, and import or clear it when asked":""}:`,code:U(t,"refresh")},...n?.[1]?[{text:"This CLI refuses to go on; from 3.29.0 it only warns, and `refresh` clears the operations. Upgrade it first."}]:[]],
subjects:s.flatMap(({urn:l})=>(0,b.b)(l)?.name??[]),severity:n?.[2]?"warning":void 0}}},vo=/\[mandatory\](?: \[severity: \w{1,20}\])? {1,4}(?:([\w.-]{1,120}) v\d[\w.+-]{0,40} {1,4})?([\w.:/-]{1,200})[^\n]{0,600}\s{0,80}/,
yo=/^mandatory: (?:\[([\w.-]{1,200})\] )?/m,Xf=/(?:^|[ \t])([\w.-]{1,120})@v\d/m,eg={id:"stack/policy-violation",summary:"A mandatory policy rejects the plan",doc:"A policy pack, given with `policyPac\
ks` or enforced by the organization, found a resource that breaks a mandatory policy. Pulumi\nlists violations under `Policies:`, outside the diagnostics, which say only `preview failed`. Advisory poli\
cies give no finding.",links:["https://github.com/pulumi/pulumi-policy/issues/174"],explain(e){let{text:t,resource:n}=e,s=vo.exec(t),r=yo.exec(t);if(!s&&!r)return;let i=s?.[2]??r?.[1],o=s?.[1]??T(t,Xf),
l=(0,p.h)(t,s?vo:yo),u=n?_(n):"the stack";return{headline:`${i?`The mandatory policy ${(0,a.b)(i)}`:"A mandatory policy"} rejects the plan`,cause:`${o?`The policy pack ${(0,a.b)(o)}`:"A policy pack"} \
checks every plan, and ${u} breaks this policy${l?`: ${(0,a.b)(l)}`:"."}`,steps:[{text:`Change ${u} so that it complies.`},{text:"If the policy should not apply here, ask its owners for an exception. \
Its level is set in the pack's configuration, not in this program."}],subjects:[...i?[i]:[],...(0,p.f)(e)]}}},wo=/(?:could not (?:unmarshal|validate) '|failed to load Pulumi project located at ")([^'"\n]{0,500}Pulumi[^'"\n/\\]{0,120})['"]: ?/,
ko=/(?:getting (?:stack configuration|secrets manager)|(?:loading|could not load) (?:stack config\w{0,8}|project stack)|get stack secrets manager): (?=invalid YAML|yaml: |malformed secure data)/,$o=/(?<!configuration key: )could not parse \S{1,200} as a configuration key|could not unmarshal map: \S{1,200} is not in config module|into workspace\.ProjectStack/,
xo=I(/could not load current project: (?![^\n]{0,80}no Pulumi)|invalid YAML file: |could not (?:create stack|get cloud url): yaml: /,/project is missing a (?:non-empty string )?'\w{1,20}' attribute|expected project to be an object/,
/is not namespaced by the project and should not|is namespaced and must provide an attribute 'value'/,/declares an array but does not specify|cannot have both a 'default' and 'value' attribute/,/The default value specified for configuration key|which is not defined by the project configuration/,
/\* #\/(?:config|runtime|options|backend|plugins|packages|template|main|name)\b/),tg=/\* #(\/[^\s:]{1,200}(?::[^\s:]{1,200})?)?: ([^\n]{1,300})/g,ng=/^oneOf failed|^doesn't validate with|^expected \w+, but got object/,
sg={str:"string",int:"integer",number:"integer",bool:"boolean",list:"array"},rg=[[/should not define a (?:type|default)|must provide an attribute 'value'/,"A provider's key takes only `value` in `Pulu\
mi.yaml`: drop `type` and `default`."],[/does not specify the underlying type/,"Add `items`, with the `type` of the array's elements."],[/additionalProperties/,"To give a key an object in `Pulumi.yaml\
`, nest the object under `value`."],[/is missing a/,"Add the attribute at the top level: every project needs a `name` and a `runtime`."],[/not defined by the project configuration/,"Declare the key un\
der `config` in `Pulumi.yaml`, or upgrade the CLI: only the first releases with project configuration demand that."],[/already defined|already set/,"Remove one of the two entries. A merge often leaves\
 such a pair."],[/as a configuration key|not in config module/,"Write each key as `namespace:name`, with one colon."],[/yaml: /,"Correct the syntax on that line or just above it: indent with spaces, q\
uote a value that holds `: `, and remove any merge markers."]],ig={id:"stack/project-invalid",summary:"Pulumi.yaml or a stack file is not valid",doc:"Pulumi checks `Pulumi.yaml` against a schema, and \
parses the stack file, before it runs anything. One wrong entry prints a\nline for every alternative that the schema allows; the finding keeps the line that matters.\n\nA syntax error in the stack file c\
omes with no path, and older CLIs blame the secrets manager for it. A value that does not fit\nits declared type is `stack/config-invalid`.",links:["https://github.com/pulumi/pulumi/issues/11129","htt\
ps://github.com/pulumi/pulumi/issues/5023"],explain({text:e},t){let n=wo.exec(e)?.[1]?.replaceAll("\\","/"),s=ko.test(e)||$o.test(e);if(!n&&!s&&!xo.test(e))return;let r=s&&!n?mn(t):lg(n??"Pulumi.yaml",
t),i=r??(n?kn.posix.basename(n):s?void 0:"Pulumi.yaml"),o=i?(0,a.b)(i):"The stack file";return{subjects:i?[i]:[],...og(e,o,r,t)??ag(e,o,r,t)}}};function og(e,t,n,s){let r=[...e.slice(0,5e4).matchAll(tg)],
[,i="",o]=r.find(m=>!ng.test(m[2]??""))??r.at(-1)??[];if(!o)return;let l=i.split("/").slice(1),u=Ye(s,n),c=(0,w.c)(u?.value,...l)?.toLowerCase()??"",d=l.at(-1)==="type"?sg[c]??c:"",h=l.length>0?(0,a.b)(
l.join(".")):"the top level";return{headline:`${t} has an invalid entry at ${h}`,cause:`Pulumi's project schema rejects it: ${(0,a.b)(o)}.`,steps:[{text:d&&o.includes(`"${d}"`)?`Write the type as ${(0,a.b)(
d)}.`:To(o)??`Correct ${h}.`}],at:u?.locate(...l)}}function ag(e,t,n,s){let r=(0,p.h)(e,wo)??(0,p.h)(e,ko)??(0,p.g)(e,xo)??(0,p.g)(e,$o)??"",i=r.endsWith(":")?`${r} ${(0,p.h)(e,/errors:\s{1,40}/)??""}`:
r,o=(0,vn.j)(n&&(0,f.c)(s.files)?.read(n)||""),l=(o.ok?void 0:o.line)??Number(T(i,/line (\d{1,7}):/)??1),u=T(i,/(?:[Cc]onfiguration key|project config) '([^'\n]{1,200})'/);return{headline:`${t} is not\
 valid${i.includes("yaml: ")?" YAML":""}`,cause:`Pulumi stopped while reading it, before it ran the program: ${(0,a.b)(i.trim())}.`,steps:[{text:To(i)??"Correct that entry."}],at:u&&Ye(s,n)?.locate("c\
onfig",u)||(n?{path:n,line:l}:void 0)}}function To(e){return rg.find(([t])=>t.test(e))?.[1]}function lg(e,{files:t,directory:n}){return Gt(n).map(s=>kn.posix.join(s,kn.posix.basename(e))).find(s=>(0,f.c)(
t)?.read(s)!==void 0)}var ug=/no Pulumi\.yaml (?:project file )?found|no Pulumi project found|no current project found|no project file found|pass the fully qualified (?:stack )?name \(org/,cg=/searching upwards from ([^\n]{1,300}?)\)/,
dg=/spawn \S{0,200}pulumi(?:\.exe)? ENOENT/,hg=/spawn \S{1,200}[/\\]pulumi(?:\.exe)? ENOENT|Command failed with ENOENT: pulumi /,pg=/Invalid workDir passed to local workspace: '([^'\n]{1,300})' does not exist/,
mg={id:"stack/project-not-found",summary:"There is no Pulumi.yaml in the directory that Pulumi runs in",doc:"Pulumi looks for `Pulumi.yaml` in its working directory and then upward, never downward. A \
project in a subdirectory needs\n`work-dir` (or `--cwd`), and the job needs a checkout before it. The file's name is case-sensitive on Linux.\n\nA `work-dir` that does not exist makes pulumi/actions say \
`spawn pulumi ENOENT`, which reads like a missing CLI.",patch:"Sets `work-dir`, when one project fits",links:["https://github.com/pulumi/actions/issues/966"],explain({text:e},t){let n=(0,f.c)(t.files);
if(!ug.test(e)&&!(dg.test(e)&&fg(e,t)))return gg(e,t);if(!n||t.project.known)return jo(e);let s=(0,ve.d)(n);return s.length>0||n.paths().some(Po)?bg(s,n,t):jo(e)}};function fg(e,{files:t,directory:n}){
return e.includes("_actions/pulumi/actions")?!0:t.known&&n!=="."&&!t.value.paths().some(s=>(0,Ke.b)(n,s))}function gg(e,{project:t}){let n=pg.exec(e)?.[1];if(!(!n&&(t.known||!hg.test(e))))return{headline:n?
`The working directory ${(0,a.b)((0,a.g)(n,55))} does not exist`:"Pulumi cannot be started, most likely because its working directory does not exist",cause:n?"The Automation API was told to run Pulumi\
 there. Either the path is wrong, or the job did not check the project out.":"Node says `spawn ENOENT` for a missing working directory just as for a missing program. If `pulumi version` works in the s\
ame job, it is the directory.",steps:[{text:"Correct `work-dir` (`cwd` or `workDir` in other tools), and check the repository out before this step."},...n?[]:[{text:"If `pulumi version` fails too, ins\
tall the CLI in an earlier step."}]],subjects:[]}}function Po(e){let t=pa.posix.basename(e);return ve.a.some(n=>n!==t&&n.toLowerCase()===t.toLowerCase())}function jo(e){let t=cg.exec(e)?.[1];return{headline:`\
There is no \`Pulumi.yaml\` in ${t?(0,a.b)(t):"the directory that Pulumi ran in"}`,cause:"Pulumi searches its working directory and the ones above it, never those below. Either the project is in anoth\
er directory, or the job did not check it out.",steps:[{text:"Set `work-dir` (or `--cwd`) to the directory that holds the project:",code:"git ls-files '*Pulumi.y*ml'"},{text:"Check that `actions/check\
out` runs before the Pulumi step."}],subjects:[]}}function bg(e,t,n){let{directory:s}=n,r=vg(e,t,n)?.directory,i=Y(n),o=i&&r?Tn(i,"work-dir",r):void 0,l=t.paths().find(h=>(0,Ke.b)(s,h)&&Po(h)),u=(0,a.e)(
e.map(h=>(0,a.b)(h.directory))),c=e.length>0?`The repository has ${e.length>1?"projects":"one project,"} in ${u}.`:"The file's name is case-sensitive.",d={headline:`There is no \`Pulumi.yaml\` in ${s===
"."?"the repository's root":(0,a.b)(s)}`,cause:`Pulumi searches its working directory and the ones above it, never those below. ${c}`,subjects:[s],at:i?.locate("with","work-dir")};return l?{...d,steps:[
{text:`Rename ${(0,a.b)(l)} to \`Pulumi.yaml\`: on Linux the case matters.`}]}:{...d,steps:[{text:`Set \`work-dir\` (or \`--cwd\`) to ${r?(0,a.b)(r):"the directory of the project that you mean"}.`}],remedies:r?
ee(o,`Set \`work-dir\` to ${(0,a.b)(r)}.`,"safe"):[]}}function vg(e,t,{directory:n,run:s}){let r=(0,be.a)(n,e.map(o=>o.directory)),i=(0,q.c)(s.stack??"");return[e,e.filter(o=>o.directory===r),e.filter(
o=>(0,ve.e)(t,o).some(l=>l.stack===i))].find(o=>o.length===1)?.[0]}var yg=/because it is protected\.|currently marked for protection|(?:refusing to|[Cc]an't|[Cc]annot) delete protected resource|unable to (?:delete|replace) resource "urn:pulumi:[^"\n]{1,2000}"$|resource "urn:pulumi:[^"\n]{1,2000}" cannot be deleted$/,
wg=10;function kg(e,t){let{text:n}=e,s=n.includes("unable to replace resource")?"replace":"delete",r=/resource \\?["'](urn:pulumi:[^"'\n]{1,2000}?)\\?["']/.exec(n)??/unprotect '?(urn:pulumi:[^'`\n]{1,2000})/.
exec(n),{type:i,name:o,urn:l}=(0,b.b)(r?.[1]??"")??e.resource??{type:"",name:""},u=Xe(t,{type:i,name:o,urn:l},s),c=u?.op===s?u:{type:i,name:o,urn:l,op:s,diffs:[],replaceKeys:[],deleteBeforeReplace:!1},
d=(0,b.b)(/as part of replacing "([^"\n]{1,2000})"/.exec(n)?.[1]??"")?.name;return{step:c.urn||!l?c:{...c,urn:l},message:e,because:d}}function $g(e){let t=e.run.messages.filter(({text:n})=>yg.test(n)).
map(n=>kg(n,e));return t.length>0?t:Ue(e).flatMap(n=>n.op==="delete"&&n.old?.protect?[{step:n}]:[])}function So(e,t){let n=ce("--stack",e.run.stack),s=t.flatMap(({urn:i})=>i?(0,P.a)("pulumi","state","\
unprotect",...n,i):[]),r="Only if it is meant to be destroyed: deploy it with `protect` off first, in a change of its own";return s.length>0&&s.length<=wg?{text:`${r}, or lift the protection in the st\
ate. The next \`up\` then deletes it.`,code:s.join(`
`)}:{text:`${r}.`}}function xg(e,t,n){let[{step:s,because:r}]=t,i=[...new Map(t.map(({step:y})=>[y.urn??y.name,y])).values()],o=s.name?`the protected ${(0,b.f)(s.type)} ${(0,a.b)(s.name)}`:"a protecte\
d resource",l=i.length===1?o:`${i.length} protected resources`,u=s.name?Wt(i):"it",c={subjects:i.flatMap(({name:y})=>y||[]),explains:t.flatMap(({message:y})=>y??[]),accountsFor:i,outlook:"`pulumi up` \
will fail"},[d,...h]=n;if(d)return{...c,headline:`${d.certain?"A rename":"What looks like a rename"} would delete ${l}`,cause:d.certain?`${Bt(e,d)}, so Pulumi plans to create it anew and delete the on\
e that it has. \`protect\` stopped that.`:`The plan deletes ${(0,a.b)(d.from.name)} and creates ${(0,a.b)(d.to.name)}, of the same type. \`protect\` stopped the delete.`,steps:[Fn(e,[d,...h]),...d.certain?
[]:[So(e,i)]],remedies:Gn(e,n,d.certain?"safe":"review"),at:L(e,d.to)};let m=s.op==="replace",x=r?` along with ${(0,a.b)(r)}`:Lt(i)||" because an input changed that cannot be updated",j=e.run.command===
"destroy"?`A destroy deletes ${u}`:`The program no longer declares ${u}`,v=m?"To keep it, take back the change that forces the replacement; `pulumi preview --diff` shows which.":"To keep it, declare i\
t again. If it was renamed or moved, give the new resource an alias to the old one.";return{...c,headline:`The plan ${s.op}s ${l}`,cause:`${m?`Pulumi must replace ${u}${x}, and a replacement deletes t\
he old resource`:j}. The state has \`protect\` set on ${i.length===1?"it":"them"}, so the engine refuses.`,steps:[...e.run.command==="destroy"?[]:[{text:v}],So(e,i)],at:m&&s.name?L(e,s):void 0}}var Tg={
id:"stack/protected-resource",summary:"The plan deletes or replaces a protected resource",doc:`The engine refuses to delete or replace a resource whose state has \`protect\`. It reads the state and not \
the program, so removing the
resource or its option in the same change does not lift it.

Most often nothing was meant to be deleted. A resource that has a new name or parent needs an alias, and one that is replaced needs the
forcing change taken back.

\`pulumi state unprotect\` removes the only thing that stands between the plan and the delete. Use it only for a resource that should go.`,patch:"An alias, when the resource was only renamed",links:["\
https://github.com/pulumi/pulumi/issues/18103"],inspect(e){let t=$g(e),n=new Map(t.filter(({step:i})=>i.op==="delete").map(({step:i})=>[i.urn??i.name,i])),s=uo(e,[...n.values()]),r=({step:i})=>s.get(n.
get(i.urn??i.name)??i);return[...(0,p.d)(t,i=>`${i.step.op} ${r(i)?.certain}`).values()].map(i=>xg(e,i,[...new Set(i.flatMap(o=>r(o)??[]))]))}},Pg=/unknown stack \\?"([^"\\\n]{1,300})/,Ao=/organization name must be|could not parse stack name|stack names? (?:may only|are limited|cannot exceed)|no stack named/,
jg=/(?:Required|stack reference) output \\?['"]([^'"\\\n]{1,200})\\?['"] does not exist on stack \\?['"]([^'"\\\n]{0,300})/,Sg=/pulumi[/\\]stack_reference\.py", line/,Ag=/^KeyError: '([^'\n]{1,200})'/m,
Ig={id:"stack/reference",summary:"A referenced stack, or one of its outputs, does not exist",doc:"A `StackReference` reads the other stack's last deployed state, from the same backend and with the sam\
e credentials. An output\nthat the same pull request adds to the other stack is not there until that stack is deployed.\n\nThe full name is `organization/project/stack`; on a self-managed backend the fir\
st part is the literal word `organization`. In\nPython a missing output is a bare `KeyError`, raised in `stack_reference.py`.",links:["https://github.com/pulumi/pulumi/issues/2407"],explain(e,t){let{text:n,
resource:s}=e,[,r,i]=jg.exec(n)??[],o=r??(Sg.test(n)?T(n,Ag):void 0);if(o)return{...Cg(o,i),at:vt(o,t)};let l=T(n,Pg);return l?Io(l,e):s?.type==="pulumi:pulumi:StackReference"&&Ao.test(n)?Io(s.name,e):
void 0}};function Cg(e,t){return{headline:`${t?`Stack ${(0,a.b)(t)}`:"The referenced stack"} has no output ${(0,a.b)(e)}`,cause:"A stack reference sees what the other stack exported when it was last d\
eployed. The name is misspelt, or the export has not been deployed yet.",steps:[{text:`See what it exports${t?"":", adding `--stack` with its name"}:`,code:(0,P.a)("pulumi","stack","output",...ce("--s\
tack",t))},{text:"If this pull request adds the export, deploy that stack first, in a change of its own."}],subjects:[e]}}function Io(e,{text:t}){let n=(0,p.g)(t,Ao),s=e.split("/").length<3?" A name t\
hat leaves out the project is looked up in this project.":"";return{headline:`The referenced stack ${(0,a.b)(e)} does not exist`,cause:n?`The backend rejects the name: ${(0,a.b)(n)}.`:`This backend ha\
s no such stack, or these credentials may not see it.${s}`,steps:[{text:"Find its name among the stacks that are visible here:",code:"pulumi stack ls --all"},{text:"Refer to it as `organization/projec\
t/stack`; on a self-managed backend the first part is the literal word `organization`. If it is new, deploy it first."}],subjects:[e]}}var Co=/secrets \(code=\w{1,30}\)|secrets manager of type \\?"cloud|open keeper (?:awskms|gcpkms|azurekeyvault|hashivault)/,
Eg=/(?:getting|get stack) secrets manager: /,Rg=I(/cipher: message authentication failed|(?:failed to|could not) decrypt (?:encrypted )?config|decrypting secret value/,/validating stack config: bad value|\[400\] [^\n]{0,40}(?:[Mm]essage authentication failed|invalid ciphertext)/),
Og=/decrypt (?:encrypted )?configuration (?:value|key) '([^'\n]{1,200})'/,_g={id:"stack/secret-decryption",summary:"A secret cannot be decrypted: the key is the wrong one, or the key service refuses",
doc:"Every stack has its own key, so a `secure:` value that was copied from another stack's file, or kept across a change of the\nsecrets provider, does not decrypt. Set it again in this stack.\n\nWith A\
WS KMS, Google Cloud KMS, Azure Key Vault or Vault as the secrets provider, the CLI itself calls that service before the\nprogram runs. It uses the step's own credentials, and none of the provider's se\
ttings. A wrong passphrase is `stack/passphrase`.",links:["https://github.com/pulumi/pulumi/issues/1763","https://github.com/pulumi/pulumi/issues/11482"],yieldsTo:["stack/passphrase","ci/secrets-withh\
eld","drift/known-regression"],explain({text:e},t){return Zi(e)?void 0:Eg.test(e)&&(St.test(e)||Qe(e))||Co.test(e)?Dg(e,t):Rg.test(e)?Lg(e,t):void 0}};function Dg(e,t){let n=F(t),s=(0,w.c)(n?.value,"s\
ecretsprovider")?.split("?")[0],r=s?(0,a.b)(s):"the key in the stack file's `secretsprovider`",{cause:i,steps:o}=Ng(e,r);return{headline:`Pulumi cannot use the encryption key of ${X(t)}`,cause:`The CL\
I unlocks the stack's secrets with ${r}, using the step's own credentials and none of the provider's settings. ${i}`,steps:o,subjects:s?[s]:[],at:n?.locate("secretsprovider")}}function Ng(e,t){let n=Qe(
e);return n?{cause:`The ${n.cloud.name} credentials are ${n.fault}.`,steps:[n.cloud.login]}:St.test(e)?{cause:"That identity may not decrypt with it.",steps:[{text:`Let the job's identity decrypt with\
 ${t}: \`kms:Decrypt\` on AWS, \`roles/cloudkms.cryptoKeyDecrypter\` on Google Cloud, or Key Vault Crypto User on Azure.`}]}:{cause:`The key service says ${(0,a.b)((0,p.g)(e,Co)??"")}.`,steps:[{text:"\
Check that the key exists, is enabled and is in the URL's region, and that `encryptedkey` was made with it."}]}}function Lg(e,t){let n=T(e,Og),s=n?[n]:Kg(t,e.includes("config")),[r]=s,i=s.map(l=>U(t,"\
config","set","--secret",l));if(eo(t))return{headline:`The secrets of ${X(t)} no longer decrypt, because its salt changed`,cause:"This pull request changes `encryptionsalt`, from which the key is deri\
ved, but the secrets are still encrypted with the old key.",steps:[{text:"Restore the `encryptionsalt` line from the base branch. To change the passphrase, use:",code:U(t,"stack","change-secrets-provi\
der","passphrase")}],subjects:s,at:F(t)?.locate("encryptionsalt")};let o=n||!r?"":` It is probably ${(0,a.e)(s.map(a.b),5,"or")}.`;return{headline:`${n?`Secret ${(0,a.b)(n)}`:"A secret"} was not encry\
pted with the key of ${X(t)}`,cause:`Each stack has its own key, so a value that was copied from another stack, or kept when the stack was created again, does not decrypt.${o}`,steps:r?[{text:"Enter t\
he value again in this stack, and commit the stack file:",code:i.join(`
`)}]:[{text:"See whether the stack file holds it. If this fails, set each `secure:` value again with `pulumi config set --secret`:",code:`${U(t,"config","--show-secrets")} > /dev/null`},{text:"If it p\
asses, the secret is in the state or in a saved plan. Commit the stack file that they were made with, so that every job has the same key."}],subjects:s,at:r?Ne(t,r):F(t)?.locate("config")}}function Kg(e,t){
let n=F(e),s=Qi(e),r=l=>(0,w.c)(n?.value,"config",l,"secure"),i=At(n).filter(r),o=i.filter(l=>s?.includes(r(l)??"")===!1);return o.length===0&&t&&i.length===1?i:o}var Eo=I(/snapshot integrity (?:failure|error)|failed to verify snapshot|magic cookie mismatch|SnapshotIntegrityErrorf/,
/ refers to (?:unknown provider|missing (?:resource|parent|dependency))|duplicate resource urn:\S{1,1000} \(not marked for deletion\)/,/'s (?:dependency|parent) urn:\S{1,1000} comes after it/),Ug=/(?:failed to load checkpoint|could not deserialize deployment): (?:unexpected end of JSON input|invalid character|json: )/,
Mg=/resource (urn:pulumi:\S{1,1000}?)(?:'s)? /,zg=/(?:unknown provider|parent|dependency|deleted with) (urn:pulumi:[^\s,]{1,1000})/,qg={id:"stack/state-corrupt",summary:"The stack's state fails its in\
tegrity check",doc:`The state names a provider, parent or dependency that it does not hold, or holds resources out of order. A targeted or
interrupted update, or an edit by hand, wrote it; the program under review did not.

Back the state up, then let \`pulumi state repair\` sort and prune it. Pulumi prints a Go stack trace with this error, but it is no crash.`,links:["https://github.com/pulumi/pulumi/issues/20307"],yieldsTo:[
"stack/target"],explain({text:e},t){let n=(0,p.g)(e,Ug);if(!n&&!Eo.test(e))return;let s=T(e,Mg),r=U(t,"stack","export","--disable-integrity-checking","--file","state-backup.json");return{headline:`The\
 state of ${X(t)} is ${n?"not valid JSON":"inconsistent"}`,cause:`${n?`Pulumi says ${(0,a.b)(n)}.`:Gg(e,s)} The fault is in the stored state, so no change to the program cures it.`,steps:n?[{text:"Res\
tore the stack's file under `.pulumi/stacks/` in the backend from its `.bak` copy, or from the bucket's earlier version."}]:[{text:"Keep a copy of the state, and do not commit it:",code:r},{text:"Repa\
ir it with a current CLI, which shows the changes before it writes them:",code:U(t,"state","repair")}],subjects:s?[(0,b.b)(s)?.name??s]:[],explains:s?t.run.messages.filter(i=>Eo.test(i.text)):[]}}};function Gg(e,t){
let n=T(e,zg);if(t&&n){let r=e.includes("unknown provider")?`provider ${(0,a.b)((0,b.b)((0,b.c)(n))?.name??n)}`:_(n);return`${_(t)} needs ${r}, which the state ${e.includes("comes after it")?"lists to\
o late":"does not hold"}.`}let s=(0,p.h)(e,/refusing to use it: |failed to verify snapshot: /);return s?`The integrity check says ${(0,a.b)(s)}.`:"An earlier operation saved a snapshot that fails Pulu\
mi's integrity check."}var Fg=/Target '([^'\n]{0,2000})' could not be found in the stack/,Hg=/Resource '([^'\n]{1,2000})' depends on '([^'\n]{1,2000})' which was (?:was )?not specified in --target list/,
Ro=/failed to verify snapshot: resource (urn:\S{1,2000}) refers to missing dependency (urn:\S{1,2000})/,Wg=/Resource '([^'\n]{1,2000})' will be destroyed but was not specified in --target list/,Vg=/Cannot delete parent resource '[^'\n]{1,2000}' without also deleting child '([^'\n]{1,2000})'/,
Bg=/this is due to a change of providers mixed with --target/,Jg={id:"stack/target",summary:"A `--target` is not found, or leaves out what it needs",doc:`A target is a whole URN. A child's URN holds a\
 \`$\`, which a shell expands unless it is in single quotes.

A targeted run leaves every other resource as it is in the state. So it cannot create a dependency, delete a dependent or move to
a new provider version unless those are targeted too.`,links:["https://github.com/pulumi/pulumi/issues/6422"],explain({text:e},t){let n=Fg.exec(e)?.[1];if(n!==void 0)return Yg(n,t);let[,s,r]=Hg.exec(e)??
Ro.exec(e)??[];if(s&&r)return{headline:`The targets leave out ${_(r)}`,cause:`${_(s)} depends on it, and a targeted run creates only what is targeted.`,steps:[{text:"Add it to `target`, or run without\
 targets:",code:(0,P.a)("--target",r)},...Ro.test(e)?[{text:"If this run had no targets, the state itself is damaged: back it up, and run `pulumi state repair`."}]:[]],subjects:[(0,b.b)(r)?.name??r]};
let i=T(e,Wg,Vg);if(i)return{headline:"The targets leave out resources that would be destroyed with them",cause:`${_(i)} depends on a target that is deleted or replaced, so it cannot stay as it is.`,steps:[
{text:"If it may go too, set `target-dependents: true` (`--target-dependents`), and read the plan before you deploy."}],subjects:[(0,b.b)(i)?.name??i]};if(!Bg.test(e))return;let o=T(e,/for resource (urn:\S{1,2000}) has not been registered/),
l=T(e,/::pulumi:providers:[\w-]{1,60}::([^\s:]{1,200})/);return{headline:"A provider changed, which a targeted run cannot handle",cause:`The targets leave ${_(o)} on its old provider${l?` ${(0,a.b)(l)}`:
""}, which the program no longer registers. A new SDK version does that.`,steps:[{text:"Deploy the provider change without targets first, or go back to the deployed SDK version for this run."}],subjects:l?
[l]:[]}}};function Yg(e,t){let n=(0,b.b)(e),s=O(t).flatMap(u=>(0,b.b)(u.urn??"")??[]),r=n?.name??e,i=s.some(u=>u.name===r)?r:(0,be.a)(r,s.map(u=>u.name)),o=s.filter(u=>u.name===i),l=o.length===1?o[0]?.
urn:void 0;return{headline:`The target ${(0,a.b)(r)} is neither in the stack nor in the program`,cause:n?"A target must match a URN exactly, with its stack, project and parents' types. A shell also cu\
ts a URN at its `$` unless it is in single quotes.":"A target is a whole URN, starting with `urn:pulumi:`, and not a resource's name.",steps:[l?{text:"You probably mean:",code:(0,P.a)("--target",l)}:{
text:"Copy the URN from this list, and put it in single quotes:",code:U(t,"stack","--show-urns")}],subjects:[r]}}var Zg=/no changes were expected (?:for \w{1,20} )?but changes/,Qg=/expected resource operations for (\S{1,2000}) but none were seen/,
Oo=/(?:violates plan|is not allowed by the plan): /,Xg={id:"stack/unexpected-changes",summary:"The plan has changes under `expect-no-changes`, or departs from a saved plan",doc:"`expect-no-changes` fa\
ils a run that would change anything: the program has changes that are not deployed, or a refresh found\ndrift. A saved plan (`--plan`) fails an update that does more, less or otherwise than the previe\
w that saved it.",links:["https://github.com/pulumi/pulumi/issues/5144"],explain(e,t){let{text:n}=e;if(Zg.test(n))return eb(t);let s=T(n,Qg);if(!s&&!Oo.test(n))return;let r=_(s??e.resource??T(n,/resource (urn:\S{1,2000}) violates/));
return{headline:"The update departs from the saved plan",cause:`${s?`The plan has a step for ${r} that the update did not take.`:`The update treats ${r} otherwise than planned: ${(0,a.b)((0,p.h)(n,Oo)??
"")}.`} The program, its configuration or the state changed after the plan was saved, or an input differs on each run.`,steps:[{text:"Save a new plan from the commit that you deploy, and review it:",code:U(
t,"preview","--save-plan","plan.json")},{text:"If that one fails too, look for a timestamp or a random value among the resource's inputs."}],subjects:(0,p.f)(e)}}};function eb(e){let t=O(e).filter(({op:r,
type:i})=>!["same","read","other"].includes(r)&&i!==b.a&&!(0,b.e)(i)),n=(0,a.e)(t.map(r=>`${r.op} ${_(r)}`),3),s=t.find(({op:r})=>r!=="delete");return{headline:`No changes were expected, but ${X(e)} h\
as some`,cause:`The run has \`expect-no-changes\` set, and ${n?`it would ${n}`:"the program, the state and the live resources do not all agree"}.`,steps:[{text:"See what differs:",code:U(e,"preview","\
--diff")},{text:"Deploy the changes if they are meant, or revert them. A property that changes on every run needs a stable value or `ignoreChanges`."}],subjects:t.map(({name:r})=>r),at:s&&(0,p.e)(s)}}
var _o="Either the name is misspelt, or a release of the provider's SDK has moved it. If the same code passes on the base branch, compare the SDK's versions there and here.",Le=String.raw`(?<words>[^\n]{1,1000})`,
Do=400,tb=I(/Property '[^'\n]{1,100}' does not exist on type '|Cannot find name '|Object literal may only specify/,/(?:Argument of type|Type) '[^\n]{1,400}' is not assignable to (?:parameter of )?type '/,
/(?:Namespace|Module) '"[^"\n]{1,400}"' has no exported member|Exported variable '\w{1,100}' has or is using/),nb=[["TypeScript",new RegExp(String.raw`\berror (?<number>TS\d{4,5}): ${Le}`)],["TypeScri\
pt",new RegExp(String.raw`\.[cm]?tsx? \(\d{1,9},\d{1,9}\): ${Le}`)],[".NET",new RegExp(String.raw`\berror (?<number>(?:CS|FS|BC|MSB|NETSDK|NU)\d{4,5}) ?: ${Le}`)],["Java",new RegExp(String.raw`\.java:(?:\[\d{1,9},\d{1,9}\]|\d{1,9}: error:) ${Le}`)],
["Go",new RegExp(String.raw`\.go:\d{1,9}:\d{1,9}: ${Le}`)],["Python",new RegExp(String.raw`\.py:\d{1,9}(?::\d{1,9} -|:) error: ${Le}`)],["Pulumi YAML",new RegExp(String.raw`\.ya?ml:\d{1,9},\d{1,9}-[\d,]{1,20}: ${Le}`)],
["TypeScript",new RegExp(`^ {0,20}(?=${tb.source})${Le}`,"m")]],sb=/\bon \S{1,300}\.(?:ya?ml|json) line \d/,rb=/error resolving type of (?:resource|function) |resource(?:, variable, or config value| or variable named) "|[\w:/-]{3} is not assignable from |Existing (?:properties|fields) are: |Cannot assign (?:type )?'|circular dependency of resource '|^(?:Error: )?(?:resource "[\w-]{1,100}" not found|\w{1,80} does not exist on [\w.-]{1,100})$/;
function js(e){for(let[s,r]of nb){let{number:i,words:o}=g(e,r)??{};if(o)return{language:s,number:i,words:(0,a.g)(o.replace(/ \[[^[\]]{1,300}proj\]$/,"").trim(),Do)}}if(!sb.test(e)&&!rb.test(e))return;
let t=e.split(`
`).map(s=>s.trim()),n=t.find(s=>s.startsWith("Error: "))??t[0]??"";return{language:"Pulumi YAML",words:(0,a.g)(n.replace(/^Error: /,""),Do)}}var ib=66,No={TypeScript:"npx tsc --noEmit",Go:"go vet ./..\
.",".NET":"dotnet build"},ob=/on type 'typeof import\("[^"]{0,300}@pulumi\/(?!pulumi\/)|does not exist in the namespace 'Pulumi\.|unable to find resource type/,ab=[["TypeScript",/Unable to compile TypeScript/],
[".NET",/'dotnet build[^'\n]{0,100}' exited with non-zero exit code|^Build FAILED\./m],["Go",/error in compiling Go: /],["Java",/Execution failed for task '[\w:-]{0,100}:compileJava'|COMPILATION ERROR|: Compilation failure/]],
lb=J(e=>e.messages.some(({text:t})=>js(t))),ub={id:"program/compile-error",summary:"The program does not compile, or a Pulumi YAML program does not check",doc:`Pulumi builds a program before it runs i\
t, and wraps the compiler's output in words of its own, such as "failed to
discover package requirements". This rule gives the compiler's first error with its file and line, since later ones often follow
from it. It names no deeper cause, so any other rule that recognises the message wins.`,links:["https://github.com/pulumi/pulumi/issues/3061"],general:!0,explain({text:e,frames:t},{run:n}){let s=js(e);
if(!s)return cb(e,n);let{language:r,number:i,words:o}=s,[l]=t,u=l&&yt(l),c=l?.library?Ee(l.file):void 0,d=(0,a.g)(o,ib),h=(0,p.g)(e,/Existing (?:properties|fields) are:|Cannot assign '|Missing required property /),
m=No[r],x=[c?{text:`The error is inside ${(0,a.b)(c)}: check that its version fits the compiler and the other packages.`}:{text:`Correct ${u??"that error"} first: later errors often follow from the fi\
rst.`},...ob.test(o)?[{text:_o}]:[],...m?[{text:"This shows every error, without Pulumi:",code:m}]:[]];return{headline:`${r} error: ${(0,a.b)(d)}`,cause:N(`The program was rejected${u?` at ${u}`:""}${i?
`, with ${(0,a.b)(i)}`:""}.`,d!==o&&`In full: ${(0,a.b)(o)}`,h&&!o.includes(h)&&`Pulumi adds: ${(0,a.b)(h)}`),steps:x,subjects:[i??r]}}};function cb(e,t){let n=ab.find(([,r])=>r.test(e))?.[0];if(!n||lb(
t))return;let s=No[n];return{headline:`The ${n} program does not build`,cause:"The log says that the build failed, but holds no error from the compiler. A missing dependency, or a compiler that was ki\
lled, ends the same way.",steps:[{text:"Build it without Pulumi, to see the error itself.",code:s}],subjects:[n]}}var Lo="It looks like the Pulumi SDK has not been installed",db=/Cannot find (?:module|package) '(?<name>(?:@\w[\w.-]{0,60}\/)?\w[\w.-]{0,100})(?:\/[^'\n]{0,200})?'/,
hb=/Cannot find module '[^'\n]{1,400}node_modules[\\/]@pulumi[\\/]pulumi[\\/]cmd[\\/]run'/,pb=/No module named '?(?<name>(?:google|azure)\.\w{1,60}|\w{1,80})(?![\w.])/,mb={npm:["package.json"],pypi:["\
requirements.txt","pyproject.toml"]},fb=/\b(?:npm (?:ci|i|install)|pnpm i(?:nstall)?|yarn|bun install|pip3? install|uv sync|poetry install|pulumi install)\b/,gb=new Map([["yaml","PyYAML"],["grpc","grp\
cio"],["google.protobuf","protobuf"],["dotenv","python-dotenv"],["pkg_resources","setuptools"]]),bb=[{pattern:/missing go\.sum entry(?: for module providing package (?<name>[\w./-]{1,200}))?|updates to go\.(?:mod|sum) needed/,
headline:"`go.mod` and `go.sum` do not cover",cause:"Go builds only with modules whose checksums are recorded, and an import or a version was changed without them.",step:{text:"Run this in the program\
's directory, and commit both files:",code:"go mod tidy"}},{pattern:/(?:no required module provides|cannot find module providing) package (?<name>[\w./-]{1,200}\w)|cannot find package "(?<other>[\w./-]{1,200})"|go\.mod file not found|no go\.mod file found/,
headline:"No Go module provides",cause:"Either `go.mod` does not require the module, or the import path is wrong, such as in its major version.",step:{text:"Run this in the program's directory, and co\
mmit `go.mod` and `go.sum`:",code:"go mod tidy"}},{pattern:/Failed to load gRPC binary module|was compiled against a different Node\.js version/,headline:"This Node cannot load the native code among",
cause:"`node_modules` was installed on another system or for another version of Node, and then copied or cached.",step:{text:"Build it again here:",code:"npm rebuild"}},{pattern:/go: inconsistent vendoring/,
headline:"The `vendor` folder does not hold",cause:"`go.mod` has changed since the folder was written.",step:{text:"Write it again, and commit it:",code:"go mod vendor"}},{pattern:/error NU110[1-3]: Unable to find (?:a stable )?package '?(?<name>[\w.]{0,100}\w)|error (?:NU1301|NETSDK1004):/,
headline:"NuGet cannot restore",cause:"A package source does not exist, cannot be reached from here, or lacks that version. A source that is a folder on one developer's machine is a common reason.",step:{
text:"Check the sources in `nuget.config` and the version in the project, then:",code:"dotnet nuget list source && dotnet restore"}},{pattern:/Could not resolve (?:dependencies for project|all (?:files|dependencies|artifacts) for configuration)/,
headline:"The Java build cannot fetch",cause:"A dependency's version does not exist in the repositories that the build names, or they cannot be reached from here.",step:{text:"Check the coordinates of\
 the artifact that the error names, and the build's repositories."}},{pattern:/No matching distribution found for (?<name>\S{1,100})|ResolutionImpossible|installing dependencies via '/,headline:"pip c\
annot install",cause:"No release fits the requirements as they are written: a version does not exist for this Python, or two pins rule each other out.",step:{text:"Correct the requirement, and check i\
t with:",code:"python -m pip install --dry-run -r requirements.txt"}}],vb={id:"program/dependencies-missing",summary:"The program's dependencies are not installed, restored, built or recorded",doc:"`p\
ulumi preview` does not install a project's dependencies, so a job needs a step that does, in the project's directory\nand into the environment that Pulumi runs. `pulumi install` does so for every lang\
uage.\n\nA package that works on one machine only is usually missing from the manifest. An SDK from `pulumi package add` must be\ngenerated and built after each checkout, which `--ignore-scripts` prevent\
s.\n\nIf the package is installed for another Python than Pulumi's, the finding is `drift/stale-environment`. A missing\n`pkg_resources` inside a provider SDK is `drift/sdk-too-old`.",patch:"Adds an i\
nstall step to the workflow, or the missing Pulumi package to the manifest",links:["https://github.com/pulumi/actions/issues/1260"],yieldsTo:["drift/stale-environment","drift/sdk-too-old","drift/provi\
der-upgrade","drift/runtime-version","program/module-format","program/serialization","program/virtualenv-invalid"],explain(e,t){let n=yb(e,t),s=Tb(e)??(n?wb(e,t,...n):Pb(e));return s&&{...s,explains:e.
text.includes(Lo)?je(t):[]}}};function yb({text:e},t){let n=g(e,pb)?.name;if(n)return Ko(n,t)?void 0:["pypi",gb.get(n)??n.replace(/[_.]/g,"-")];let s=g(e,db)?.name;if(s)return Ko(s,t)?void 0:["npm",s];
if(hb.test(e))return["npm","@pulumi/pulumi"];if(e.includes(Lo))return e.includes("pip install")?e.includes("ImportError")?void 0:["pypi","pulumi"]:(0,f.c)(t.project)?.language==="python"?["pypi","pulu\
mi"]:["npm","@pulumi/pulumi"]}function Ko(e,t){if(/^@|pulumi/.test(e)||Ss(t,"npm",e)||Ss(t,"pypi",e))return!1;let n=[`/${e}.py`,`/${e}/__init__.py`,`/${e}.ts`,`/${e}/index.ts`];return(0,f.c)(t.files)?.
paths().some(s=>n.some(r=>`/${s}`.endsWith(r)))??!1}function Ss(e,t,n){let s=K(e,{name:n,ecosystem:t})?.declared?.location,r=(0,f.c)(e.project);if(s||!r)return s;let i=[r.programDirectory,r.directory,
"."];for(let o of i.flatMap(l=>mb[t].map(u=>ma.posix.join(l,u)))){let l=((0,f.c)(e.files)?.read(o)?.split(`
`)??[]).findIndex(u=>(u.trim().startsWith("#")?[]:u.match(/[@\w][\w./-]{0,200}/g)??[]).some(c=>(0,Pe.a)(t,c)===(0,Pe.a)(t,n)));if(l!==-1)return{path:o,line:l+1}}}function wb(e,t,n,s){let r=(0,f.c)(t.versions.
environment),i=r?He(r):"the environment that Pulumi runs",o=r?.reinstall??"pulumi install",l=Ss(t,n,s),u=kb(e),c={headline:`${(0,a.b)(s)} is not installed in ${i}`,subjects:[s]},d={text:"Install the d\
ependencies before the preview, in the project's directory:",code:o};if(l||r&&!r.exists)return{...c,cause:`${l?`${(0,a.b)(l.path)} lists it, but a`:"A"} preview installs nothing, and ${r?.exists===!1?
`${i} does not exist here`:"no install has put it there"}.`,steps:[d],remedies:xb(t,o),at:l};if(u){let j=`${(0,a.b)(u)} imports it, so the install is incomplete, or that package does not declare it.`;
return{...c,cause:j,steps:[d,{text:`If it is still missing, add ${(0,a.b)(s)} to the project's own dependencies.`}]}}let h={text:"Check the name, which can differ from the import's, and add the packag\
e to the manifest:",code:$b(r?.manager,n,s)};if(!t.project.known)return{...c,cause:"Either the dependencies were not installed before Pulumi ran, or the manifest does not list this one.",steps:[d,{...h,
text:"If the manifest does not list it, add it:"}]};let m=K(t,{name:s,ecosystem:n}),x=m?.sdk&&(bt(m)??m.elsewhere[0]?.version);return{...c,cause:"The program imports it, and the project's manifest doe\
s not list it.",steps:[h],remedies:x?[{...G(n,s,{atLeast:x}),title:`Add ${(0,a.b)(s)} to the manifest.`}]:[]}}function kb({text:e,frames:t}){let n=g(e,/Require stack:\s{1,40}- (?<file>[^\n]{1,400})/)?.
file;return Ee(n??(e.includes("No module named")?t[0]?.file??"":""))}function $b(e,t,n){return e&&e!=="pip"?(0,P.a)(e,e==="npm"?"install":"add",n):t==="npm"?(0,P.a)("npm","install",n):`${(0,P.a)("echo",
n)} >> requirements.txt && pulumi install`}function xb(e,t){let n=Y(e),s=(0,f.c)(e.project)?.directory??".",r=Se(e)?.steps.some(({value:o})=>fb.test((0,w.c)(o,"run")??""));if(!n||r)return[];let i={name:"\
Install dependencies",run:t,...s!=="."&&{"working-directory":s}};return ee(Ka(n,i),"Install the dependencies before the preview.","safe")}function Tb({text:e}){if(!/Stripping types is currently unsupported for files under node_modules|node_modules[\\/][^'\n]{1,200}'\. Please verify that the package\.json has a valid "main"|sdks[\\/][^\s(]{1,200}\([\d,]{3,20}\): error TS2307/.
test(e))return;let t=g(e.replaceAll("\\","/"),/node_modules\/(?<name>@[\w.-]{1,60}\/[\w.-]{1,80})\/(?:index\.ts|bin\/)/,/(?<name>sdks\/[\w-]{1,60})\//)?.name;return{headline:`${t?(0,a.b)(t):"A package"}\
 is there, but has not been installed and built`,cause:"An SDK from `pulumi package add`, like a workspace package, comes as TypeScript source. Its install script fetches its own dependencies and comp\
iles it, and that has not run.",steps:[{text:"Install with scripts allowed (with pnpm, list the package under `onlyBuiltDependencies`):",code:"pulumi install"}],subjects:t?[t]:[]}}function Pb({text:e}){
for(let{pattern:t,headline:n,cause:s,step:r}of bb){let i=g(e,t);if(!i)continue;let o=i.name??i.other;return{headline:`${n} ${o?(0,a.b)(o):"the program's dependencies"}`,cause:s,steps:[r],subjects:o?[o]:
[]}}}var ct=String.raw`(?<path>[^\n'\x60]{1,400}?)`,jb=[String.raw`We failed to locate the entry ?point for your program: ${ct}(?:\n|$)`,`project 'main' could not be read: (?:l?stat|CreateFile) ${ct}:\
 `,"project 'main' could not be read",String.raw`unable to find main python program \x60${ct}\x60`,"unable to find main python program",String.raw`can't find '__main__' module in '?${ct}(?:'|\n|$)`,String.
raw`Running program '${ct}[\\/]?' failed with an unhandled exception:\s{1,20}Error: Cannot find module '\k<path>[\\/]?'`,String.raw`(?:no Go files in|Failed to find go files for 'go (?:build|run)' matching) ${ct}(?:\n|$)`].
map(e=>new RegExp(e)),Sb=/Cannot find module '(?<path>(?![^'\n]{0,400}node_modules)[^'\n]{1,400})'\. Please verify that the package\.json has a valid "main"/,Ab=/Could not find entry point '(?<path>[^'\n]{1,400})' specified in package\.json/,
Ib=[[/error MSB10(?:03|11): |Couldn't find a project to run/,"`dotnet` needs exactly one project file in the program's directory, and finds none or several.",{text:"Set `main` in Pulumi.yaml to the fo\
lder that holds the `.csproj`, or to that file."}],[/error CS5001: /,"The .NET project builds a program, and has no `Main` method or top-level statements.",{text:"Add a `Program.cs` that calls `Deploy\
ment.RunAsync`, or point `main` in Pulumi.yaml at the project that has one."}],[/does your program have a 'main' package\?|function main is undeclared in the main package|cannot run non-main package|is not a main package/,
"The Go files in the program's directory do not make a `package main` with a `main` function.",{text:"Add one that calls `pulumi.Run`, or set `main` in Pulumi.yaml to the folder that has it."}],[/Failed to configure executor, tried: /,
"Pulumi's Java host finds no Maven, Gradle or JBang project in the program's directory.",{text:"Set `main` in Pulumi.yaml to the folder that holds `pom.xml` or `settings.gradle`."}],[/Could not find or load main class|while executing the Java class\. (?:\w{1,60}\.){1,10}[A-Z]\w{0,60}(?<!Exception|Error)(?: ->|$)|The parameters 'mainClass' for goal/m,
"The Java build names a main class that does not exist.",{text:"Set `mainClass` in `pom.xml` or `build.gradle` to the package and name of the class that calls `Pulumi.run`."}]],Cb={python:["__main__.p\
y"],typescript:["index.ts","index.js","index.mjs"],go:["main.go"]},Eb={id:"program/entry-point",summary:"Pulumi does not find the program to run",doc:"Pulumi starts at `main` in Pulumi.yaml, a path fr\
om that file, or else in the project's own directory. There it needs\n`__main__.py`, an `index.ts` or the `main` of package.json, a Go `main` package, or one .NET project. Pulumi runs no build\nscript, \
so an entry point under `bin/` or `dist/` exists only after a build step.",patch:"Sets `main` in Pulumi.yaml, when exactly one file fits",links:["https://github.com/pulumi/pulumi/issues/16274"],explain(e,t){
let{text:n}=e,s=g(n,Sb)??Rb(e,t),r=s??g(n,...jb);if(r)return _b(r.path,s!==void 0,t);let[,i,o]=Ib.find(([l])=>l.test(n))??[];if(!(!i||!o))return{headline:"The build finds no program to run",cause:i,steps:[
o],subjects:[],at:le(t,"main")}}};function Rb({text:e},{run:t}){let n=g(e,Ab);return n&&t.outcome==="failed"&&!t.messages.some(p.c)?n:void 0}function Ob(e,{directory:t,language:n,main:s}){let r=((0,f.c)(
e.files)?.paths()??[]).filter(c=>(0,Ke.b)(t,c)).map(c=>Je.posix.relative(t,c)),i=(n&&Cb[n])??[],o=s&&(0,be.a)(Je.posix.normalize(s),r),l=r.filter(c=>s&&Je.posix.basename(c)===Je.posix.basename(s)),u=r.
filter(c=>i.includes(Je.posix.basename(c))&&!/(?:^|\/)(?:sdks|tests?)\//.test(c));return(o?[o]:l.length>0?l:u).map(c=>n==="go"||c.endsWith("__main__.py")?Je.posix.dirname(c):c)}function _b(e,t,n){let s=(0,f.c)(
n.project),r=t?e?.split(/[\\/]/).slice(-2).join("/"):s?s.main:e,i=s?Ob(n,s).filter(c=>c!==(s.main??".")):[],o=i.length===1?i[0]:void 0,l=/(?:^|[\\/])(?:bin|dist|build|out|lib)[\\/]/.test(r??""),u=t?"`\
main` in package.json names it.":s?.main?"`main` in Pulumi.yaml names it.":"With no `main` in Pulumi.yaml, Pulumi looks in the project's own directory.";return{headline:r?`There is no program at ${(0,a.b)(
r)}`:"There is no program in the project's directory",cause:N((s||t)&&u,l?"That looks like a build's output, and Pulumi runs no build script.":"Pulumi found nothing there that it can run.",i.length>0&&
`The project does have ${(0,a.e)(i.map(a.b),3)}.`),steps:[{text:`Set \`main\` in Pulumi.yaml to ${o?(0,a.b)(o):"the program's file or folder, as a path from Pulumi.yaml"}.`},...l?[{text:"Or build the \
program in a step before the preview."}]:[]],subjects:r?[r]:[],remedies:s&&o?[{title:`Set \`main\` to ${(0,a.b)(o)}.`,intents:[{kind:"set-yaml",file:s.file,path:["main"],value:o}],safety:"safe"}]:[],at:le(
n,"main")??le(n,"runtime")}}var As=300,Uo=/failed with an unhandled exception:|inline source runtime error:|Unhandled exception[.:]/i,Db=/^(?:<ref \*\d{1,3}> |Exception in thread "[^"]{1,80}" |Uncaught |\{ |\[ERROR\] |\| {1,20})/,
Nb=/^(?<type>(?:[A-Za-z_][\w$]{0,60}\.){0,10}[A-Za-z_][\w$]{0,80})(?: \[\w{1,60}\]| \([\w ]{1,20}\))?(?::(?: (?<words>.*))?)?$/,Lb=/^ {0,20}(?:(?:module )?'[\w.]{1,100}' (?:object )?has no attribute '|'\w{1,60}' object is not |Cannot read propert(?:y|ies) |Object reference not set to an instance|This operation cannot be performed on a default instance)/,
Kb=/has a problem: (?<typeError>Cannot read propert[^\n]{1,300})|(?<!failed to run policy: )Exception calling application: (?<words>[^\n]{1,300})/,Mo=/(?:Error|Exception)$/;function zo(e){let{type:t,words:n=""}=Nb.
exec((0,a.g)(e.trim(),1e3).replace(Db,""))?.groups??{};return t?{type:t,words:(0,a.g)(n,As)}:void 0}function qo(e){return e.length-e.trimStart().length}function Ub(e){let t=e.findLastIndex(s=>s.trimStart().
startsWith('File "'));if(t===-1)return;let n=qo(e[t]??"");for(let s of e.slice(t+1,t+30)){let r=zo(s);if(r&&(Mo.test(r.type)||qo(s)<n&&/[A-Z]/.test(r.type)))return r}}function Go(e){let t=Uo.exec(e),n=e.
slice(t?t.index+t[0].length:0).split(`
`),s=Ub(n);if(s)return s;for(let u of n){let c=zo(u);if(c&&Mo.test(c.type))return c}let{typeError:r,words:i}=Kb.exec(e)?.groups??{};if(r)return{type:"TypeError",words:r};if(i)return{words:i};let o=n.find(
u=>Lb.test(u));if(o)return{words:(0,a.g)(o.trim(),As)};let l=t&&n.find(u=>u.trim()!==""&&!/^\s{0,40}(?:at |Traceback |File ")/.test(u));return l?{words:(0,a.g)(l.trim(),As)}:void 0}var Mb=/automation-logs-[\w-]{1,60}[\\/]eventlog\.txt'|"resource":"IssueComment"|ValidationError: Validation failed:\s(?:\{|\*\*\*)/;
function Fo(e){return Mb.test(e)}function zb(e){return Uo.test(e)}var qb=76,Ho=/resource monitor shut down|transport is closing|client connection is closing|no running event loop|Event loop is closed|^KeyboardInterrupt|CancelledError|StatusCode\.(?:UNAVAILABLE|CANCELLED)|^Error: (?:14 UNAVAILABLE|1 CANCELLED)|context canceled|cannot schedule new futures after|One or more errors occurred$/,
Gb=/^pulumi\.(?:x\.)?automation\.errors\.|^(?:[\w.]{0,60}CommandError|Error): (?:code: -?\d|Command failed with exit code \d{1,3}: pulumi )/,Fb=/^(?:\d{1,2} [A-Z_]{1,30}: )?invocation of \S{1,200} returned an error: /,
Hb=[[/module 'pulumi_[\w.]{1,100}' has no attribute|from 'pulumi_|No module named 'pulumi_/,_o],[/'NoneType' object|Cannot read propert|NullReferenceException|NullPointerException|nil pointer dereference|is not iterable/,
"A value there is absent. Check optional configuration, lookups that can find nothing, and transforms that run on every resource."],[/ENOENT|FileNotFound|[Nn]o such file or directory/,"A relative path\
 starts at the program's directory. In CI, the file must be committed or be built by an earlier step."],[/^KeyError/,"If the key is an environment variable or another stack's output, check that it is \
set for this stack and job."]],Wb={id:"program/exception",summary:"The program stopped on an unhandled exception, a panic or a returned error",doc:`This rule names no deeper cause. It gives the except\
ion's own type and words, and points at the last frame in your
code, past the frames of the SDK and the runtime. Any other rule that recognises the message wins.

When every frame is inside a package, the fault is either in that package or in a value that the program handed to it earlier:
an \`apply\` runs long after the line that set it up.`,links:["https://github.com/pulumi/pulumi/issues/10222"],general:!0,yieldsTo:["program/compile-error","provider/invalid-input"],explain(e){let t=Bb(
e)??Vb(e);if(!t||Fo(e.text))return;let n=[t.type,t.words].filter(Boolean).join(": ");if(Ho.test(n)||Gb.test(n)||Jb(t,e))return;let s=e.frames.find(({library:o})=>!o),r=(0,a.g)(n,qb),i=Hb.filter(([o])=>o.
test(n)).map(([,o])=>({text:o}));return{headline:`The program stopped on ${(0,a.b)(r)}`,cause:N(r!==n&&`In full: ${(0,a.b)(n)}.`,Yb(e,s)),steps:[Zb(e,s),...i],subjects:[t.type??"error"]}}};function Vb({
text:e,frames:t}){let n=Go(e);return n?.type==="Error"&&t.length===0&&!zb(e)&&!Fb.test(n.words)?void 0:n}function Bb({text:e}){let t=_t(e);if(t){let s=t.reason?.replace(/ \[recovered.{0,40}$/,"")??"";
return t.origin==="program"?{type:"panic",words:s}:void 0}let n=(0,p.h)(e,/program failed:\s{1,20}(?:\d{1,4} errors? occurred:\s{1,20}\* )?/);return n&&!/^(?:exit status \d|\d{1,4} errors? occurred)/.
test(n)?{words:n}:void 0}function Jb({type:e},{text:t}){return e?.endsWith("RpcError")===!0&&Ho.test(t)}function Yb(e,t){let n=Qt(e),[s]=e.frames;if(!n||!s)return"It comes with no stack trace that nam\
es a line, so the place that raised it is not known.";let r=n.name.startsWith("`")?n.name:"a library";return t?t===s?`Your own code raised it, at ${yt(t)}.`:`It was raised inside ${r}; the last frame \
in your code is ${yt(t)}.`:`It was raised inside ${r}, at ${yt(s)}, and no frame is in your code.`}function Zb({frames:e},t){return t?{text:`Start at ${yt(t)}, and check the values that reach that lin\
e in this stack.`}:e.length===0?{text:"Look in the program for the place that gives these words, or read the full log for a stack trace."}:{text:"Check the values that the program hands to that packag\
e. If it was upgraded lately, try the version before."}}var It=String.raw`'(?<argument>\w{1,80})'`,Is=String.raw`(?:_internal_init|__init__)\(\)`,Qb=new RegExp(String.raw`${Is} got an unexpected keyword argument ${It}(?:\. Did you mean '(?<meant>\w{1,80})')?`),
Xb=new RegExp(`${Is} got multiple values for (?:keyword )?argument ${It}`),ev=[`(?:Error: |^)Missing required property ${It}`,String.raw`TypeError(?:: |\(')Missing required property (?<argument>\w{1,80})`,
String.raw`${Is} missing \d{1,3} required (?:keyword-only|positional) arguments?: ${It}`,`(?:invalid value for|missing) required argument ${It}(?<='[A-Z]\\w{0,80}')`,String.raw`\[Input\] [\w.]{0,200}\.(?<argument>\w{1,80}) is required but was not given a value`,
String.raw`MissingRequiredPropertyException: [^\n]{0,200}?"(?<argument>\w{1,80})"`].map(e=>new RegExp(e)),tv=[[/Expected resource name to be a string|Missing resource name argument/,"A resource was gi\
ven something other than a string as its name","Pass a plain string as the first argument. It cannot be an Output, because Pulumi needs it before anything is created."],[/Expected resource options to be a ResourceOptions instance|Expected resource properties to be a mapping/,
"A resource's inputs or options are in the wrong place","Pass inputs by keyword, and options as `opts=pulumi.ResourceOptions(...)`."],[/'depends(?:On|_on)' was passed a value [^\n]{0,200}?that was not a Resource|Resource parent is not a valid Resource/,
"`dependsOn` or `parent` was given something that is not a resource","Pass the resource itself, and not its id, its name, a lookup's result or a nested list."],[/providerCredentialOpts and (?:AWS_PROFILE|an AWS provider instance) must be set together/,
"An EKS cluster with its own AWS provider or profile lacks `providerCredentialOpts`","Set its `profileName` or `roleArn` to the identity that creates the cluster: the generated kubeconfig logs in with\
 that."],[/ValueError(?:: |\(['"])unexpected input of type \w/,"An input holds an object that Pulumi cannot send to a provider","Convert it to strings, numbers, lists and dicts. The error names its ty\
pe."]],nv={id:"program/invalid-arguments",summary:"A constructor got an unknown, missing or wrongly typed argument",doc:"The SDK checks a resource's arguments as the program runs, before any provider \
sees them. Correct the call that the\nfinding points at.\n\n- Python's arguments are in `snake_case`, although the API reference and manifests often show `camelCase`.\n- A required argument counts as miss\
ing when its value is `None` or `undefined`, as from configuration that is not set.\n- `Unexpected type. Expected 'list' got '<class 'str'>'` reads backwards: the input is declared as a string, and the\
 program\n  passed a list. In Python, a trailing comma makes a tuple.\n\nThe keyword `status` from a manifest is `kubernetes/crd-status-field`, and `Expected 'dict'` is `drift/sdk-too-old`.",links:["h\
ttps://github.com/pulumi/pulumi/issues/19079"],yieldsTo:["kubernetes/crd-status-field","drift/sdk-too-old","drift/stale-environment","drift/provider-upgrade","provider/config"],explain:e=>sv(e)??rv(e)??
iv(e)??ov(e)};function Cs({text:e}){let t=g(e,/\b(?<name>[A-Z]\w{0,80})\.(?:_internal_init|__init__)\(\)/,/\bat new (?<name>[A-Z]\w{0,80}) /,/[\\/](?<name>[A-Z]\w{0,80})\.py", line \d{1,9}, in _(?:_init__|internal_init)/)?.
name;return t?(0,a.b)(t):"A constructor"}function sv(e){let t=g(e.text,Xb)?.argument;if(t)return{headline:`${Cs(e)} got ${(0,a.b)(t)} twice`,cause:`A positional argument landed on ${(0,a.b)(t)}, which\
 is also passed by keyword. When a resource's second argument is not its own \`Args\` class, it is taken for \`opts\`.`,steps:[{text:"Pass the name alone by position, and everything else by keyword."}],
subjects:[t]};let{argument:n,meant:s}=g(e.text,Qb)??{};if(!n)return;let r=n.replace(/(?<=[a-z\d])[A-Z]/g,"_$&").toLowerCase(),i=/^(?:provider|parent|depends_on|protect|aliases|ignore_changes)$/.test(r),
o=s??(r===n?void 0:r);return{headline:`${Cs(e)} has no argument ${(0,a.b)(n)}`,cause:i?`${(0,a.b)(r)} is a resource option, and not an input.`:r!==n?"Python's SDKs spell their arguments in `snake_case\
`.":"Either the name is wrong, or it belongs to another version of the SDK or to a nested input.",steps:[i?{text:`Pass it as ${(0,a.b)(`opts=pulumi.ResourceOptions(${r}=...)`)}.`}:{text:o?`Write ${(0,a.b)(
o)}.`:"Compare the call with the constructor's signature in the installed SDK."}],subjects:[n]}}function rv(e){let t=g(e.text,...ev)?.argument;if(!(!t||/\.ya?ml line \d/.test(e.text)))return{headline:`${Cs(
e)} was called without the required ${(0,a.b)(t)}`,cause:"Either the call leaves it out, or its value is empty in this stack, as with optional configuration or an environment variable that is not set.",
steps:[{text:`Pass ${(0,a.b)(t)}. If the call already does, check where its value comes from.`}],subjects:[t]}}function iv({text:e}){let t=g(e,/Unexpected type\. Expected 'list' got '(?:<class ')?(?<declared>[^'\n]{1,200})/)?.
declared;if(!t)return;let n=g(e,/While processing input: '(?<input>\w{1,80})'/)?.input,s=(0,a.b)(/\b\w{1,80}(?=\W{0,9}$)/.exec(t.replace(/, (?:NoneType|None)\]$/,""))?.[0]??t);return{headline:`A list \
was passed where ${n?`${(0,a.b)(n)} takes`:"an input takes"} a single value`,cause:`The error reads backwards: ${s} is the declared type, and the list is what the program gave.`,steps:[{text:`Pass one\
 ${s} there. Look for brackets around the value, or a trailing comma that makes it a tuple.`}],subjects:n?[n]:[]}}function ov({text:e}){let[,t,n]=tv.find(([s])=>s.test(e))??[];if(!(!t||!n))return{headline:t,
cause:"The SDK checks this as the resource is declared, before any provider sees it.",steps:[{text:n}],subjects:[]}}var av=[/Pulumi runtime detected that (?<count>\d{1,9}) promises? (?:were|was) still active/,
/program exited before the following resource\s{1,40}registrations? could complete/],Wo=/\* "(?<name>[^"\n]{1,200})" \[(?<type>[^\]\n]{1,200})\] was waiting /,lv={id:"program/leaked-promises",summary:"\
The program ended while promises were pending, and no earlier error explains it",doc:`Node ends when it has nothing left to wait for. If a resource still waits for an input then, that input can never \
arrive:
a promise that nothing resolves, or two resources that wait for each other, such as a child that depends on its own parent.

Any crash leaves promises pending too, so this is reported only when the run has no other error.`,links:["https://github.com/pulumi/pulumi/issues/5349"],lastResort:!0,explain({text:e}){let t=g(e,...av);
if(!t)return;let{name:n,type:s}=g(e,Wo)??{},r=t.count?(0,a.f)(Number(t.count),"promise"):"resources";return{headline:n?`The program ended before ${(0,a.b)(n)} could be registered`:`The program ended w\
ith ${r} still pending`,cause:`${n?`It was waiting ${(0,a.b)((0,p.h)(e,Wo)??"")}, which never happened`:"Something that a resource waits for never arrives"}. Either a promise is never resolved, or res\
ources wait for each other through \`dependsOn\`, \`parent\` or their inputs.`,steps:[{text:"List what is pending, with the line that made each:",code:"PULUMI_DEBUG_PROMISE_LEAKS=true pulumi preview"},
{text:"Look first for a child that depends on its own component, and for `process.exit` or a promise with no `resolve` on some path."}],subjects:n?[n]:[],at:s?{type:s,name:n}:void 0}}},Ct={text:'For C\
ommonJS, leave `"type": "module"` out of package.json, and set `"module": "commonjs"` in tsconfig.json.'},Es={text:'For ES modules, set `"type": "module"` in package.json and `"module": "nodenext"` in\
 tsconfig.json, and use `@pulumi/pulumi` 3.183.0 or later, which sets up the loader.'},uv=[{pattern:/(?:require\(\) of ES Module|Must use import to load ES Module:) (?<file>\S{1,400})|ERR_REQUIRE_ASYNC_MODULE|error TS1479: /,
headline:e=>`${e} is an ES module, and is loaded with \`require\``,cause:"The code that loads it runs as CommonJS, and this Node cannot `require` that ES module.",steps:[Es,Ct,{text:"If it is a depend\
ency that ships only as an ES module, load it with `await import()`, or hold it at its last CommonJS release."}]},{pattern:/Cannot use import statement outside a module|SyntaxError: Unexpected token '?(?:export|import)\b|Cannot use 'import\.meta' outside a module/,
headline:e=>`${e} uses \`import\` or \`export\`, and is run as CommonJS`,cause:'Node takes a file for CommonJS unless package.json says `"type": "module"`. With TypeScript, tsconfig.json\'s `module` de\
cides which syntax the compiled file has.',steps:[Ct,Es]},{pattern:/\b(?:require|exports|module|__dirname|__filename) is not defined in ES module scope/,headline:e=>`${e} is written as CommonJS, and i\
s run as an ES module`,cause:'package.json\'s `"type": "module"`, or the file\'s own `import` lines, make it an ES module. Those have no `require`, `exports` or `__dirname`.',steps:[{text:"Use `import\
`, `export` and `import.meta.dirname` in their place."},Ct]},{pattern:/Unknown file extension "\.[cm]?tsx?"(?: for (?<file>\S{1,400}))?/,headline:e=>`${e} is run as an ES module, with no TypeScript lo\
ader`,cause:"Pulumi's built-in `ts-node` hook only compiles CommonJS. An ES module needs a loader of its own.",steps:[Es,Ct]},{pattern:/ERR_UNSUPPORTED_DIR_IMPORT|error TS283[45]: Relative import paths need|Cannot find module '[^'\n]{0,400}[\\/][^'\n./\\]{1,100}' imported from/,
headline:()=>"An ES module imports a path without naming the file",cause:"Unlike `require`, `import` adds neither an extension nor `/index.js`.",steps:[{text:"Write the whole path, with `.js` even for\
 a TypeScript file."},Ct]},{pattern:/Named export '\w{1,80}' not found\. The requested module '(?<file>[^'\n]{1,200})' is a CommonJS module/,headline:e=>`${e} is CommonJS, and Node cannot see its name\
d exports`,cause:"An ES module can only import by name what Node finds in a CommonJS file without running it.",steps:[{text:"Import its default export, and take the name from that."}]},{pattern:/could not be resolved under your current 'moduleResolution' setting/,
headline:()=>"tsconfig.json's `moduleResolution` cannot resolve an installed package",cause:"The package declares its files in `exports`, which the old `node` resolution does not read.",steps:[{text:'\
Set both `module` and `moduleResolution` to `"nodenext"` in tsconfig.json.'}]}],cv={id:"program/module-format",summary:"ES modules and CommonJS are mixed",doc:"Three settings have to agree: `type` in \
package.json, `module` in tsconfig.json, and the way that Pulumi loads the\nprogram. By default all three are CommonJS. ES module programs work from `@pulumi/pulumi` 3.21.1, and need no `nodeargs` from\
\n3.183.0. Choose one format, and set all three to it.",links:["https://github.com/pulumi/pulumi/issues/11243"],explain({text:e,frames:t}){let n=uv.find(({pattern:o})=>o.test(e));if(!n)return;let s=g(
e,/^ {0,20}(?<file>(?:file:|\w:)?[\\/][^\n:]{1,400}):\d{1,9}$/m)?.file,r=g(e,n.pattern)?.file??s??t.find(({library:o})=>!o)?.file,i=r&&(Ee(r)??Xt(r));return{headline:n.headline(i?(0,a.b)(i):"A file"),
cause:n.cause,steps:n.steps,subjects:i?[i]:[]}}},Vo=/<--- Last few GCs --->|JavaScript heap out of memory|Fatal JavaScript out of memory|Check failed: needs_context && current_scope_ == closure_scope_|Detected a possible out of memory error/,
Bo=/--max[-_]old[-_]space[-_]size[= ](?<megabytes>\d{1,7})/,Jo=/[\\/](?:compile|link)(?:\.exe)?: signal: killed|unable to run `go build`: signal: killed/,Rs=/fatal error: (?:runtime: )?out of memory|^MemoryError\b|System\.OutOfMemoryException|Out of memory\.$|java\.lang\.OutOfMemoryError|[Cc]annot allocate memory/m,
Yo=/[Nn]o space left on device|There is not enough space on the disk|[Dd]isk quota exceeded/,dv=/[Pp]rogram exited (?:with non-zero exit code: (?:-1|137)\b|unexpectedly: signal: killed)/,hv=4096,pv={id:"\
program/out-of-resources",summary:"The program or its compiler ran out of memory or disk, or was killed",doc:`Large provider SDKs take gigabytes to compile. Node stops at its own heap limit, which \`no\
deargs\` in Pulumi.yaml raises.
Go's compiler is killed by the system, and needs a larger runner or fewer parallel builds.

An exit code of -1 with no other error means that a signal ended the program. On a runner that is usually the kernel's
out-of-memory killer.`,patch:"Raises Node's heap limit through `nodeargs` in Pulumi.yaml",links:["https://github.com/pulumi/pulumi/issues/16596"],yieldsTo:["kubernetes/not-ready","helm/release-failed"],
explain(e,t){let{text:n}=e;return Vo.test(n)?mv(t):Yo.test(n)?{headline:"The disk is full",cause:"A write failed for lack of space. Plugins and the build caches of large provider SDKs take gigabytes, \
and a hosted runner has few to spare.",steps:[{text:"Use a runner with more disk, or free some before the preview. This shows what Pulumi and Go hold:",code:"df -h . && du -sh ~/.pulumi/plugins ~/go ~\
/.cache"}],subjects:["disk"]}:fv(n)??gv(e,t)}};function mv(e){let t=(0,f.c)(e.project),n=(0,w.c)(t?.options,"nodeargs")??"",s=g(n,Bo)?.megabytes,r=e.run.messages.map(({text:c})=>g(c,/ms: Mark-\w{1,10} (?:\(reduce\) )?(?<used>\d{1,7})/)?.
used).find(Boolean),i=Math.max(hv,Math.round(2*Number(s??r??0)/1024)*1024),o=`--max-old-space-size=${i}`,l=s?n.replace(Bo,o):`${n} ${o}`.trim(),u=t?.language==="typescript"?Ln(e,"nodeargs",l):void 0;return{
headline:"Node ran out of heap memory",cause:`The program reached ${s?`the ${s} MB that \`nodeargs\` allows`:"Node's heap limit"}. Type-checking a large provider SDK is the usual reason; a loop that n\
ever ends looks the same.`,steps:[{text:`Set ${(0,a.b)(`nodeargs: ${l}`)} among the runtime's options in Pulumi.yaml. The machine must have that much memory.`},{text:"Or skip the type check in Pulumi \
with `PULUMI_NODEJS_TRANSPILE_ONLY=true`, and run `tsc` in a step of its own."}],subjects:["memory"],remedies:ee(u,`Raise Node's heap limit to ${i} MB.`,"safe"),at:le(e,"runtime","options","nodeargs")??
le(e,"runtime")}}function fv(e){let t=Jo.test(e)||Rs.test(e)&&e.includes("cmd/compile");if(!t&&!Rs.test(e))return;let n={text:"Use a runner with more memory."};if(!t)return{headline:"The run is out of\
 memory",cause:"A process asked for more memory than this machine or its container allows.",steps:[n,{text:"If the program is small, look for a loop that never ends."}],subjects:["memory"]};let s=g(e,
/(?<built>github\.com\/[\w./-]{1,200}): /)?.built;return{headline:"Go's compiler ran out of memory",cause:`It was stopped while it built ${s?(0,a.b)(s):"the program"}. A large provider SDK takes sever\
al gigabytes to compile.`,steps:[n,{text:"Or build one package at a time, and cache the result with `actions/setup-go`:",code:"GOFLAGS=-p=1 pulumi preview"}],subjects:["memory"]}}function gv(e,{run:t}){
if(!dv.test(e.text)||t.outcome!=="failed")return;let n=[Vo,Rs,Jo,Yo,/^panic: |\^C received|Segmentation fault/m],s=r=>(0,p.c)(r)||n.some(i=>i.test(r.text));if(!t.messages.some(r=>r!==e&&s(r)))return{headline:"\
The program was killed, most likely for using too much memory",cause:"A signal ended it before it could print an error. On a runner that is usually the kernel's out-of-memory killer; a crash in native\
 code, or a `kill`, looks the same.",steps:[{text:"If this shows a kill at that time, use a runner with more memory:",code:"sudo dmesg | grep -i 'killed process'"}],subjects:["memory"]}}var bn=/Calling (?:\[to(?:String|JSON)\] on an \[Output|__str__ on an Output)|on an \[Output<T>\] is not supported|To get the value of an Output[<[]T[>\]] as an Output/i,
bv=/<pulumi\.output\.Output object at 0x/,vv=[["python",/'Output' object is not (?:iterable|callable)|Object of type Output is not JSON serializable|\(not "Output"\)|unsupported operand type\(s\) for [^\n:]{1,12}: (?:'Output'|'\w{1,40}' and 'Output')|instance, Output found|object of type 'Output' has no len|, (?:not|got) '?Output'?$|'Output' object (?:cannot be interpreted|does not support item assignment)|has type Output, but expected one of/m],
["typescript",/Cannot call '\.get' during update or preview/],["go",/[Oo]utputs can not be marshaled to JSON/]],yv=[["typescript",/[Tt]ype 'Output(?:Instance)?<[^'\n]{1,200}' is not assignable to (?:parameter of )?type '(?:string|number|boolean)\b|does not exist on type 'Output<|^Type 'Output<[^'\n]{1,200}' (?:is not an array|must have a '\[Symbol\.iterator\])/],
["go",/pulumi"?\.\w{1,40}Output\) as (?:type )?(?:\[\])?\*?(?:string|int|bool)\b/],["csharp",/convert (?:from|type) 'Pulumi\.Output<[^'\n]{1,100}' to '(?:string|int|bool)/]],wv=/repeated field Values has nil element|expected destination type to implement pulumi\.Input|reflect\.Set: value of type pulumi\.\w{0,60}Output is not assignable/,
kv=[/interface conversion: (?:pulumi|internal)\.Output is (?<got>[\w.]{1,80}), not (?<want>[\w.]{1,80})/,/applier's first input parameter must be assignable from (?<want>[^\n,]{1,100}), got (?<got>\S{1,100})/,
/applier must have 1 input parameter assignable from (?<want>[^\n]{1,100})/],Zo={typescript:{text:"Build the value from the Output, so that Pulumi waits for it:",code:"pulumi.interpolate`https://${buc\
ket.id}/`\npulumi.jsonStringify({ id: bucket.id })\nbucket.id.apply((id) => id.toUpperCase())",language:"typescript"},python:{text:"Build the value from the Output, so that Pulumi waits for it:",code:`\
pulumi.Output.format("https://{0}/", bucket.id)
pulumi.Output.json_dumps({"id": bucket.id})
bucket.id.apply(lambda id: id.upper())`,language:"python"},go:{text:"Build the value with `pulumi.Sprintf` or `ApplyT`, or call the function's `Output` form."},csharp:{text:"Build the value with `Outp\
ut.Format` or `Apply`, or call the function's `Invoke` form."}},Qo={text:"Do the work inside the Output's `apply`, or use the SDK's helpers for strings and JSON."},$v={id:"program/output-as-value",summary:"\
An Output is used as a plain value, or an apply has the wrong type",doc:"An Output stands for a value that may be known only during `pulumi up`. Put into a string or into JSON, it gives the\ntext of a \
warning in place of the value. That usually fails nothing: the preview passes, and the text is deployed. This rule\ntherefore also looks for it in the plan's names and inputs. Set `PULUMI_ERROR_OUTPUT_\
STRING=true` to make it throw, with a stack\ntrace.\n\nUse `interpolate`, `Output.format`, `jsonStringify` or `apply`. A function that takes plain arguments has an `Output` form\nthat waits for them. A re\
source's logical name can never come from an Output.",links:["https://github.com/pulumi/pulumi/issues/4261"],yieldsTo:["drift/duplicate-sdk"],explain({text:e}){let t=js(e)?.words??"",n=yv.find(([,i])=>i.
test(t)),[s,r]=n??vv.find(([,i])=>i.test(e))??[];return!s||!r?Tv(e)??Pv(e):{headline:"An Output is used where a plain value is needed",cause:`An Output's value may be known only during \`pulumi up\`, so\
 ordinary code cannot read it. Hence ${(0,a.b)(n?t:(0,p.g)(e,r)??"")}`,steps:[Zo[s]??Qo],subjects:[]}},inspect:xv};function Os({name:e,new:t}){return[...bn.test(e)?["its name"]:[],...(t?.stringifiedOutputs??
[]).map(a.b)]}function _s({type:e,name:t}){return bn.test(t)?`a ${(0,a.b)((0,b.f)(e))}`:`${(0,b.f)(e)} ${(0,a.b)((0,a.g)(t,40))}`}function xv(e){let t=O(e).filter(c=>c.op!=="delete"&&Os(c).length>0),n=e.
run.messages.filter(({text:c,severity:d,frames:h})=>bn.test(c)||d==="error"&&h.length===0&&bv.test(c)),[s]=t;if(!s&&n.length===0)return[];let r=e.run.outcome!=="passed"&&n.some(({severity:c,text:d})=>c===
"error"||Go(d)),i=n.some(({text:c})=>/__str__|pulumi\.output\./.test(c)),o=(0,f.c)(e.project)?.language??(i?"python":"typescript"),l=s&&`${(0,a.e)(Os(s),3)} of ${_s(s)}`.replace(/^its name/,"the name"),
u=t.length>1?`, and in ${(0,a.f)(t.length-1,"other resource")}`:"";return[{headline:s?`An Output was turned into a string in ${_s(s)}`:"An Output was turned into a string",cause:s?`In place of the val\
ue, the text "Calling ... on an Output is not supported" stands in ${l}${u}.`:`The program formatted or serialized an Output, and got a placeholder text in place of its value.${r?"":" If that string i\
s only logged, no harm is done."}`,steps:[t.some(({name:c})=>bn.test(c))?{text:"Give the resource a name made of plain strings: a logical name cannot come from an Output."}:Zo[o]??Qo,{text:"To get a s\
tack trace of the line that does it:",code:"PULUMI_ERROR_OUTPUT_STRING=true pulumi preview"}],subjects:t.map(({name:c})=>(0,a.g)(c,100)),at:s&&L(e,s),facts:t.length>1?st(t,c=>`${_s(c)}: ${(0,a.e)(Os(c))}`):
[],explains:n,severity:r?"error":"warning",outlook:s&&"`pulumi up` will deploy a warning's text in place of a value"}]}function Tv(e){let{got:t,want:n}=g(e,...kv)??{};if(!n)return;let s=e.includes("in\
terface conversion");return{headline:s?`An \`ApplyT\` gives ${(0,a.b)(t??"")}, and is asserted to be ${(0,a.b)(n)}`:`An \`ApplyT\` callback must take ${(0,a.b)(n)}${t?`, not ${(0,a.b)(t)}`:""}`,cause:`\
Go checks \`ApplyT\` only as the program runs. ${s?"The callback's return type decides which Output comes back; `interface{}` gives an `AnyOutput`.":"The callback's parameter must have the type of the\
 Output's value."}`,steps:[{text:s?`Make the callback return the element type of ${(0,a.b)(n)}, or change the assertion.`:`Declare the parameter as ${(0,a.b)(n)}, and convert it inside the callback.`}],
subjects:[n]}}function Pv(e){if(!wv.test(e))return;let t=g(e,/copying input \\?"(?<name>\w{1,80})/,/invocation of (?<name>[\w:/.-]{1,200})/)?.name;return{headline:`${t?(0,a.b)(t):"An argument"} takes \
plain values, and was probably given an Output`,cause:"The value could not be sent as it was. An Output or an empty value somewhere inside the argument does that.",steps:[{text:"Call the function's `O\
utput` form, or make the call inside an `apply` that unwraps the value."}],subjects:t?[t]:[]}}var jv=/Error serializing (?:function |property )?['"]|could not be serialized because|Secret outputs cannot be captured by a closure/,
Sv=[/[Cc]an(?:no|')t pickle (?:local object |<(?:class|function) )?'?(?<what>[\w.<>]{0,120}\w)/,/PicklingError/],Av=/Exception calling application: (?:No module named '(?<module>[\w.]{1,100})'|Can't get attribute '(?<attribute>\w{1,100})')/,
Iv={id:"program/serialization",summary:"A closure or a dynamic provider cannot be serialized",doc:`A dynamic provider, and a callback that becomes a cloud function, are saved with everything that they\
 refer to and run in
another process. That fails when they capture something that exists only in this one: native code, a client, a connection or a
lock.

Import modules and create clients inside the function or method that uses them. In Python, the provider's class must also be in a
module that the other process can import.`,links:["https://github.com/pulumi/pulumi/issues/5130"],explain:({text:e})=>Cv(e)??Ev(e)??Rv(e)};function Cv(e){if(!jv.test(e))return;let t=[...e.matchAll(/(?:variable|module) '([^'\n]{1,100})'/g)].
map(([,s])=>s).find(s=>s!=="provider"),n=(0,p.h)(e,/could not be serialized because\s{1,200}/);return{headline:t?`A function cannot be serialized, because it captures ${(0,a.b)(t)}`:"A function captur\
es something that cannot be serialized",cause:`Pulumi saves a dynamic provider or a callback with all that it refers to, to run it in another process.${n?` It gave up because ${(0,a.b)(n)}`:""}`,steps:[
e.includes("Secret outputs cannot")?{text:"Pass the secret as an input or an environment variable, and read it inside the function."}:{text:`Create or import ${t?(0,a.b)(t):"what it uses"} inside the \
function, with \`await import()\` for a module, so that it is not captured.`}],subjects:t?[t]:[]}}function Ev(e){let t=g(e,...Sv);if(!t)return;let{what:n}=t;if(e.includes('File "')&&!/pulumi[\\/]dynamic|dill[\\/]/.
test(e))return;let s=/it's not (?:found|the same object) as/.test(e);return{headline:`The dynamic provider cannot be pickled${n?`, because of ${(0,a.b)(n)}`:""}`,cause:`Pulumi pickles the provider wit\
h all that it refers to, to run it in another process. ${s?"That process could not find this class again by its name.":"That object exists only in this process."}`,steps:[s?{text:"Move the class out o\
f `__main__.py` into a module of its own, and import it."}:{text:"Create clients, locks and connections inside the provider's methods, and not on `self` or at the top of the module."}],subjects:n?[n]:
[]}}function Rv(e){let{module:t,attribute:n}=g(e,Av)??{},s=t??n;if(s)return{headline:`The dynamic provider's process cannot import ${(0,a.b)(s)}`,cause:"The provider is unpickled in a process of its o\
wn, which imports by name what the pickle refers to. For an existing resource, that pickle is the one in the state, so a module that was moved or renamed is still needed.",steps:[{text:`Make ${(0,a.b)(
s)} importable from the project's directory: install it into the virtualenv, or put it on \`PYTHONPATH\`.`}],subjects:[s]}}var se=String.raw`(?<tool>[A-Za-z][\w.+-]{0,60})`,Ov=[String.raw`could not find \x60?${se}\x60? on the \$PATH`,
String.raw`[Cc]ould not find \x60${se}\x60 executable`,`(?:unable to find '|could not find executable ['"])${se}['"]`,`(?:unable to find program: |couldn't find )${se}(?: binary|(?<=program: [\\w.+-]{1\
,61}))`,String.raw`[Ff]ailed to locate any of \[\\?"${se}`,String.raw`exec: \\?"${se}\\?": executable file not found`,`Could not find ${se} (?:CLI )?for EKS`,`Failed to locate '${se}' on your PATH`,"(\
?<tool>kubectl) is missing",`spawn(?:Sync)? ${se} ENOENT`,String.raw`(?:\bsh|bash|env): (?:(?:line )?\d{1,6}: )?[‘']?${se}[’']?: (?:(?:command )?not found|(?<=env: .{1,66})No such file or directory)`,
`'${se}' is not recognized as an internal or external command`,String.raw`in _execute_child\n[^\n]{0,200}\n {0,20}FileNotFoundError: \[Errno 2\] No such file or directory: '${se}'`,"The typechecker op\
tion is set to (?<tool>mypy|pyright), but"].map(e=>new RegExp(e)),_v=/OCI runtime (?:create|exec) failed|starting container process|returned a non-zero code: 127|did not complete successfully: exit code: 127/,
Dv=[/At least v?(?<need>[\d.]{1,20}) of (?<tool>[\w -]{1,20}?) is required(?:\. Current version is:? v?(?<have>\d[\d.]{0,20}\d))?/,/(?<tool>uv|poetry) version (?<have>[\d.]{1,20}) is less than the minimum required version (?<need>\d[\d.]{0,20}\d)/],
Nv=[[/determining go version: |failed to execute 'go version'/,"go"],[/assertCompatibleAWSCLIExists/,"aws"],[/assertCompatibleKubectlVersionExists/,"kubectl"],[/JAVA_HOME (?:is not set|environment variable is not defined correctly)/,
"java"]],Lv=[[/^(?:node|npm|npx|yarn)$/,"actions/setup-node"],[/^pnpm$/,"pnpm/action-setup"],[/^bun$/,"oven-sh/setup-bun"],[/^python3?$/,"actions/setup-python"],[/^uv$/,"astral-sh/setup-uv"],[/^go$/,"\
actions/setup-go"],[/^dotnet$/,"actions/setup-dotnet"],[/^java$/,"actions/setup-java"],[/^kubectl$/,"azure/setup-kubectl"],[/^helm$/,"azure/setup-helm"]],Kv={id:"program/tool-missing",summary:"A toolc\
hain or a helper program is not on PATH, or is too old",doc:"Pulumi brings no toolchains: it runs the `node`, `python`, `go`, `dotnet`, `uv` or `poetry` that it finds on PATH.\nComponents and programs \
start helpers of their own, as `@pulumi/eks` does with `aws` and `kubectl`. Install the tool in an\nearlier step of the same job. A change to PATH reaches later steps only through `$GITHUB_PATH`.\n\nA mi\
ssing credential helper that a kubeconfig names is `kubernetes/auth-plugin`.",links:["https://github.com/pulumi/pulumi/issues/11167"],yieldsTo:["kubernetes/auth-plugin","provider/credentials","stack/p\
roject-not-found","stack/backend-access","stack/secret-decryption"],explain({text:e},{run:t}){if(_v.test(e))return;let n=g(e,...Ov)?.tool;return n?{headline:`${(0,a.b)(n)} is not on PATH`,cause:`${/EKS|kubectl is missing/.
test(e)?"`@pulumi/eks`":"This run"} has to start ${(0,a.b)(n)}, which is not installed here, or is in a folder that Pulumi's PATH lacks.`,steps:[Ds(n),{text:"Check it in the same place where Pulumi ru\
ns:",code:(0,P.a)("command","-v",n)}],subjects:[n]}:Uv(e)??Mv(e,t)}};function Ds(e,t){let n=Lv.find(([r])=>r.test(e))?.[1],s=n?`In a workflow, add a step that uses ${(0,a.b)(n)}.`:"In a workflow, do s\
o in an earlier step of the same job.";return{text:`Install ${(0,a.b)(e)}${t?` ${t} or later`:""} before Pulumi runs. ${s}`}}function Uv(e){let{tool:t,need:n,have:s}=g(e,...Dv)??{};if(t)return{headline:`${(0,a.b)(
t)} ${s??"on PATH"} is older than the ${n} that is required`,cause:`Its version is checked before it is used, and the first ${(0,a.b)(t)} on PATH is the one that counts.`,steps:[Ds(t,n)],subjects:[t]}}
function Mv(e,t){if(/ensurepip is not\s{1,20}available|ensurepip is not$/m.test(e))return{headline:"This Python cannot make a virtualenv",cause:"Debian and Ubuntu ship Python without `ensurepip`, whic\
h Pulumi needs to create the project's environment.",steps:[{text:"Use `actions/setup-python`, or install the missing part:",code:"sudo apt-get install python3-venv"}],subjects:["python3-venv"],explains:t.
messages.filter(s=>s.text.includes("creating virtual environment at"))};let[,n]=Nv.find(([s])=>s.test(e))??[];if(n)return{headline:`There is no working ${(0,a.b)(n)} on PATH`,cause:`${(0,a.b)(n)} was \
asked for its version and gave no usable answer. It may be absent, too old, or a version manager's shim with no version behind it.`,steps:[{text:"See what it says in the project's directory:",code:`${n}\
 ${n==="aws"||n==="java"?"--version":"version"}`},Ds(n)],subjects:[n]}}var zv=[/'virtualenv' option in Pulumi\.yaml is set to \\?"(?<path>[^"\n]{1,300}?)\\?"/,/"(?<path>[^"\n]{1,300})" doesn't appear to be a virtual environment/,
/'(?<path>[^'\n]{1,300})' is not a virtualenv/,/(?<!python version command: )fork\/exec (?<path>[^\n:]{1,300})\/bin\/python[\d.]{0,5}: no such file or directory/,/creating virtual environment at '(?<path>[^'\n]{1,300})'/,
/failed to get venv path|expected a virtualenv path, got empty string/],qv=/calling `[^`\n]{0,400}list(?: -v)? --format[ =]json[^`\n]{0,40}`|python[\d.]{0,5}(?:\.exe)?: No module named pip\b/,Gv=/could not find (?<lockfile>uv|poetry)\.lock/,
Fv={id:"program/virtualenv-invalid",summary:"The Python environment that Pulumi.yaml or its toolchain names is absent or broken",doc:"The `virtualenv` option is a path from Pulumi.yaml, and it beats w\
hatever is active in the shell. A folder there that is\nnot a working environment stops Pulumi: one that was committed or cached without its interpreter, or whose Python has gone.\n\nWith the default too\
lchain, Pulumi lists the installed packages with `pip`. An environment made by uv or PDM has no pip, and from\n3.226.0 the SDK no longer brings it in. Set `toolchain: uv` or `toolchain: poetry`, or add\
 `pip` to the dependencies.",patch:"Points `virtualenv` at the environment that exists, or sets `toolchain` to match the lockfile",links:["https://github.com/pulumi/pulumi/issues/22231"],yieldsTo:["pr\
ogram/tool-missing"],explain({text:e},t){let n=g(e,...zv);if(n)return Hv(n.path,e,t);if(qv.test(e))return Vv(t);if(e.includes("externally-managed-environment"))return Wv(t);let s=g(e,Gv)?.lockfile;if(s)
return{headline:`Pulumi uses ${s}, and there is no ${(0,a.b)(`${s}.lock`)}`,cause:"With this toolchain Pulumi reads the program's packages from the lockfile.",steps:[{text:"Write the lockfile, and com\
mit it:",code:`${s} lock`}],subjects:[s],at:le(t,"runtime","options","toolchain")}}};function Xo(e,t){let n=(0,f.c)(e.project)?.directory;return n===void 0?[]:Gt(n).flatMap((s,r)=>t.map(i=>"../".repeat(
r)+i)).filter(s=>(0,f.c)(e.files)?.read(Rt.posix.join(n,s))!==void 0)}function Hv(e,t,n){let s=(0,f.c)(n.project),r=(0,w.c)(s?.options,"virtualenv")??e,i=Xo(n,[".venv/pyvenv.cfg","venv/pyvenv.cfg"]).map(
u=>Rt.posix.dirname(u)).filter(u=>u!==Rt.posix.normalize(r??"")),o=i.length===1?i[0]:void 0,l=t.includes("doesn't exist");return{headline:`${r?(0,a.b)(r):"The project's environment"} ${l?"does not exi\
st":"is not a working virtualenv"}`,cause:N(`Pulumi runs the program with the Python in ${r?"that folder":"it"}, whatever is active in the shell, and finds none there.`,o?`There is a virtualenv at ${(0,a.b)(
o)}.`:!l&&"A folder that was committed, cached or copied from another machine ends up like this."),steps:[...o?[{text:`If that is the one meant, set \`virtualenv\` to ${(0,a.b)(o)} in Pulumi.yaml.`}]:
[],{text:l?"Create it, in the project's directory:":"Move that folder away, and create it anew from the project's directory:",code:"pulumi install"}],subjects:r?[r]:[],remedies:o?ee(Ln(n,"virtualenv",
o),`Point \`virtualenv\` at ${(0,a.b)(o)}.`,"safe"):[],at:le(n,"runtime","options","virtualenv")}}function Wv(e){return{headline:"The dependencies are being installed into the system's Python, which r\
efuses them",cause:"No virtualenv is in use, and the operating system or Homebrew keeps `pip` out of the Python that it manages.",steps:[{text:"Set `virtualenv: .venv` among the runtime's options in P\
ulumi.yaml, and then create it:",code:"pulumi install"}],subjects:["virtualenv"],at:le(e,"runtime")}}function Vv(e){let t=(0,f.c)(e.project),n=(0,w.c)(t?.options,"virtualenv"),[s]=t?.options.toolchain?
[]:Xo(e,["uv.lock","poetry.lock"]),r=s&&Rt.posix.basename(s,".lock"),i=r?ee(Ln(e,"toolchain",r),`Set \`toolchain\` to ${(0,a.b)(r)}.`,"safe"):[];return{headline:`Pulumi cannot run \`pip\` in ${n?(0,a.b)(
n):"the program's Python environment"}`,cause:N("With the default toolchain, Pulumi asks `pip` which providers are installed.",s?`${(0,a.b)(s)} shows that ${r} manages this project, and Pulumi.yaml do\
es not say so.`:"Most likely the environment has no pip, as when uv or PDM made it; a broken install fails in the same way."),steps:[{text:`${r?"Set":"If uv or Poetry manages the project, set"} ${(0,a.b)(
`toolchain: ${r??"uv"}`)}${r?"":" or `toolchain: poetry`"} among the runtime's options in Pulumi.yaml.`},{text:"Or give the environment a pip:",code:(0,P.a)(n?`${n}/bin/python`:"python","-m","ensurepi\
p")}],subjects:[n??"pip"],remedies:i,at:le(e,"runtime","options","virtualenv")??le(e,"runtime")}}var ea=I(/[a-z]AlreadyExists?(?:Exception|Fault)?\b|failed with \\?"AlreadyExists|\bAlreadyExistsException\b|\bBucketAlreadyOwnedByYou\b|\b(?:ResourceExistsException|QueueNameExists)\b/,
/\bInvalid\w{1,40}\.Duplicate\b|\bDuplicate(?:LoadBalancer|TargetGroup)Name\b|\bStorageAccountAlreadyTaken\b/,/googleapi: Error 409: [^\n]{0,400}(?:already (?:exists|own)|alreadyExists|name is not available)|code = AlreadyExists/,
/already exists - to be managed via|cannot create already existing (?:sub)?resource/),ta=/already exists?\b/,Bv=/\b[Cc]reating\b|\b(?:[Ff]ailed|[Uu]nable|Tried) to create\b|Plan apply failed/,Jv=/Kubernetes API server|\bEEXIST\b|[Ff]ile already exists|stack (?:named )?\S{1,200} already exists|^(?:Preview failed: )?resource 'urn:/,
Yv=[/with the ID \\?"([^"\\\n]{1,500})/,/already existing (?:sub)?resource '([^'\n]{1,500})'/,/The resource '([^'\n]{1,500})' already exists/],Zv={id:"provider/already-exists",summary:"A cloud resourc\
e of that name exists already",doc:`Pulumi tried to create a resource whose fixed name is taken. It was made by hand or by another stack, an interrupted update
created it without recording it, or this update renames or replaces it and creates the new one before it deletes the old.

A preview cannot see this. For an object in a cluster, see \`kubernetes/object-already-exists\`.`,links:["https://github.com/pulumi/pulumi-aws-native/issues/172"],yieldsTo:ut,explain(e,t){let{text:n,resource:s}=e;
if(e.severity==="warning"||Jv.test(n)||/^(?:kubernetes|command):/.test(s?.type??""))return;let r=e.frames.length===0&&(s?e.severity==="error":Bv.test(n)),i=ea.test(n)?ea:r&&ta.test(n)?ta:void 0;if(!i)
return;let o=O(t).filter(({type:h})=>h===s?.type),l=o.some(({op:h,name:m})=>h==="replace"&&m===s?.name),u=o.find(({op:h})=>h==="delete"),c=T(n,...Yv),d=l?"This update replaces it, and Pulumi creates t\
he new one first. Remove the fixed name so that Pulumi picks one, or set `deleteBeforeReplace` if losing the old one first is acceptable.":`If this update renames or moves it${u?` (it deletes ${_(u)})`:
""}, add an alias to the old name.`;return{headline:s?`The name of ${_(s)} is already taken`:"A new cloud resource's name is already taken",cause:`Pulumi tried to create it, and the cloud says ${(0,a.b)(
(0,p.g)(n,i)??"")}.`,steps:[{text:d},{text:`If the existing one is yours and no other stack manages it, adopt it with the \`import\` option${c?` and the id ${(0,a.b)(c)}`:""}. Otherwise choose another\
 name.`}],subjects:(0,p.f)(e)}}},Qv=[/missing required configuration key \\?"([\w:-]{1,120})/,/Provider is missing a required configuration key, try `pulumi config set ([\w:-]{1,120})/],Xv=[[/[Mm]issing region information|unable to find an? (?:configured )?AWS Region|\bMissingRegion\b|Invalid AWS Region: *$|A region must be set|Invalid Configuration: Missing Region/m,
"region","aws"],[/^missing required property 'region'/m,"region","aws-native"],[/[Mm]issing required property '?location'?\. Either set it|missing required property 'location'/,"location","azure-nativ\
e"],[/`subscription_?[iI]d` is a required provider property|[Ss]ubscription ID could not be determined/,"subscriptionId","azure"],[/project\\?"?: required field is not set|unable to find a valid Project|Cannot determine project/,
"project","gcp"],[/Cannot determine region: set in this resource/,"region","gcp"],[/Cannot determine zone: set in this resource|Unable to determine location: region\/zone not configured/,"zone","gcp"]],
na=I(/(?:could not|failed to) validate provider config(?:uration)?: |required configuration keys were missing/,/pulumi:providers:[\w-]{1,60} resource '[^'\n]{1,300}'(?:: property [^\n]{1,400}?)? has a problem: /,
/is not a valid configuration key for the|Invalid AWS Region: \S|Invalid provider configuration|error unmarshalling config(?:uration)? /,/cannot encode provider configuration/),ey=/[Ii]nvalid or unknown key|is not a valid configuration key/,
ty=[/[Ii]nvalid or unknown key: ([\w-]{1,100})/,/pulumi config get ([\w:-]{1,120})/,/"([\w:-]{1,120})" is not a valid configuration key/],ny={id:"provider/config",summary:"A region, project or other p\
rovider setting is missing or unknown",doc:"A default provider takes every key in its namespace (`aws:`, `gcp:`) from the stack's configuration, and rejects those that\nit does not know. So the project\
's own keys do not belong there. An explicit provider reads none of them, only its arguments.\n\nA setting that a laptop's profile supplies is missing on a runner: put it in the stack file. The warning \
`unable to detect a\nglobal setting for GCP Project` also appears on runs that pass, and gives no finding.",links:["https://github.com/pulumi/pulumi-aws/issues/2446"],yieldsTo:[...ut,"provider/credent\
ials","provider/docker-daemon"],explain(e,t){if(e.severity==="warning")return;let n=sy(e);return n?ry(n,e,t):na.test(e.text)?iy(e,t):void 0}};function sy(e){let{text:t}=e,n=T(t,...Qv);if(n)return n.replace(
":config:",":");let[,s,r]=Xv.find(([o])=>o.test(t))??[],i=T(t,/pulumi config set ([\w-]{1,60}):/)??_e(e)??r;return s&&`${i}:${s}`}function ry(e,{resource:t},n){let[s="",r=e]=e.split(":"),i=t&&(0,b.e)(
t.type)&&!t.name.startsWith("default"),o={headline:`The ${(0,a.b)(s)} provider has no ${(0,a.b)(r)}`,subjects:[e]};if(i||Ne(n,e))return{...o,cause:`An explicit provider does not read ${(0,a.b)(e)} fro\
m the stack's configuration, and ${i?(0,a.b)(t.name):"the one in use"} is not given the setting.`,steps:[{text:`Pass ${(0,a.b)(r)} to the provider's constructor.`}]};let l=/token|secret|password|key$/i.
test(r)?["--secret"]:[];return{...o,cause:`Neither the stack's configuration nor the environment gives ${(0,a.b)(e)}. Where it works on a laptop, a local profile supplies it.`,steps:[{text:"Enter it a\
t the prompt, and commit the stack file:",code:U(n,"config","set",...l,e)},{text:`If the resource uses an explicit provider, pass ${(0,a.b)(r)} to that provider instead.`}]}}function iy(e,t){let{text:n}=e,
s=_e(e),r=zn(s),i=At(F(t)).filter(c=>c.startsWith(`${s}:`)),o=i.length>0?` The stack sets ${(0,a.e)(i.map(a.b),8)}.`:"";if(!ey.test(n)){let c=(0,p.h)(n,/occurred:\s{1,40}\* /)??(0,p.h)(n,/has a problem: /)??
(0,p.g)(n,na);return{headline:`${r} rejects its configuration`,cause:`It says ${(0,a.b)(c??"")}.${o}`,steps:[{text:"Correct that setting in the stack file, or in the arguments of an explicit provider.\
 Lists and objects are set with `pulumi config set --path`."}],subjects:s?[s]:[]}}let l=T(n,...ty),u=l&&s&&!l.includes(":")?`${s}:${l}`:l;return{headline:`${r} does not know ${u?`the setting ${(0,a.b)(
u)}`:"one of its settings"}`,cause:`Every key in a provider's namespace is handed to it, and it rejects those that are not its own.${u?"":o}`,steps:[{text:"Move the project's own keys to the project's\
 namespace, in the stack file and in the code that reads them. Correct or remove a key that is misspelt, or that this version dropped."}],subjects:[u??s??[]].flat(),at:u?Ne(t,u):void 0}}var oy=[/pulumi-resource-([\w-]{1,60})/,
/Bridged provider panic \(provider=([\w-]{1,60})/,/\/pulumi-(?!terraform|go-provider)([\w-]{1,60})\/(?:provider|pkg\/provider)\b/],ay=[/[/\\]resource-[\w-]{1,60}-v(\d[\w.+-]{1,40})[/\\]/,/panic \(provider=\S{1,60} v=v?(\d[\w.+-]{1,40})/],
sa="4.22.2",ly={id:"provider/crash",summary:"A provider panicked or exited early",doc:"A provider's process died. The resource that it was working on says only `error reading from server: EOF` or `tra\
nsport is\nclosing`, and the panic is printed under the stack. An unusual input, such as a null in a list, often sets it off. With no panic,\nthe process was usually killed for lack of memory.\n\nThe fram\
es tell whose panic it is: the CLI's is `ci/cli-crash`, and a Go program's is `program/exception`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/3600"],general:!0,yieldsTo:["ci/cli-crash"],
explain(e,t){let{messages:n}=t.run,s=_t(e.text);if(s)return uy(s,n)?ra(e,s,t):void 0;let r=ht.test(e.text);if(!r&&e!==je(t)[0])return;let i=new Set(je(t)),o=u=>ht.test(u.text)||(0,p.c)(u)&&!i.has(u),l=u=>_t(
u.text)!==void 0||!r&&o(u);return n.some(l)?void 0:ra(e,void 0,t)}};function uy({origin:e},t){return e==="provider"?!0:t.some(({text:n})=>ht.test(n))?e!=="cli":e==="unknown"&&!t.some(({text:n})=>/[Pp]rogram exited with non-zero exit code: [12]\b/.
test(n))}function ra(e,t,n){let s=je(n),r=s.find(({text:v})=>ht.test(v)),i=s.find(v=>_e(v)!==void 0),o=`${e.text}
${r?.text??""}`,l=T(o,...oy)??(i&&_e(i)),u=T(o,...ay)??(l&&pe(n,l)),c=t?.origin==="provider"||s.length>0,d=l?`${zn(l)}${u?` ${u}`:""}`:c?"A provider":"A Go process, probably a provider,",h=i?.resource?
` It was working on ${_(i.resource)}.`:"",m=t?zs(t):"Its process ended and the log holds no panic, so it may have been killed, most often for lack of memory.",x=hy(l,u,o,n),j=c?"":" The log has no fra\
me that tells a provider from the CLI or a Go program: the lines below the panic would.";return{headline:`${d} ${t?"crashed":"exited unexpectedly"}`,cause:`${m}${h}${j}`,steps:t?[x,cy]:[dy,x],subjects:l?
[l]:[],at:i?.resource&&(0,p.e)(i.resource),explains:s}}var cy={text:"Look for a null, an empty entry or a wrong type among the resource's inputs, and report the trace to the provider's maintainers."},
dy={text:"Run it again with a lower `parallel` or more memory. If it dies at the same resource, keep the provider's own output for a report:",code:"pulumi preview --logtostderr --logflow --verbose 3"};
function hy(e,t,n,s){return n.includes("provider.decodeRelease(")&&(!t||(0,k.b)(t,sa))?{text:`Upgrade the provider: ${sa} fixes a panic in \`decodeRelease\`.`}:{text:[...xe(s,e),"Try the last release \
of the provider that worked, or its latest."].join(" ")}}var ia=I(/\b401 (?:Bad credentials|Requires authentication|Unable to authenticate you|\(request \\?"[\w-]{1,60}\\?"\) Unable to authenticate)/,
/Invalid (?:request headers \(6003\)|API Token \(1000\)|access token \(9109\))|must provide (?:exactly )?one of \\?"api_?[kK]ey/,/unable to authenticate \(unauthorized\)|api_key and app_key must be set|no vault token (?:found|set)/),
py={missing:e=>`Pulumi found no usable ${e} credentials`,expired:e=>`The ${e} credentials have expired`,rejected:e=>`${e} rejects the credentials`},my={id:"provider/credentials",summary:"A cloud's cre\
dentials are missing, wrong or expired",doc:"Most providers check their credentials as they start, so a preview needs them too. They come from the step's environment, a\nlogin step before it, or the st\
ack's configuration. A profile that the stack file names must exist on the runner as well.\n\nThe same errors from the state bucket are `stack/backend-access`, and from the key service `stack/secret-dec\
ryption`. A known\nidentity that lacks a permission is `provider/permission-denied`. On a fork's or Dependabot's run, see `ci/secrets-withheld`.",links:["https://github.com/pulumi/pulumi-aws/pull/3310"],
yieldsTo:ut,explain(e,t){let{text:n}=e,s=Qe(n);if(s){let{cloud:i,fault:o,pattern:l}=s,u=i.name==="AWS"&&o==="missing"?Ne(t,"aws:profile"):void 0,c={text:"The stack file sets `aws:profile`, which a run\
ner does not have. Remove it, and set `AWS_PROFILE` on your own machine instead."};return{headline:py[o](i.name),cause:fy(s,n,t),steps:[...u?[c]:[],...gy(s)],subjects:[_e(e)??i.name],facts:[`The provi\
der says ${(0,a.b)((0,p.g)(n,l)??"")}.`],at:u??Y(t)?.location}}if(!ia.test(n))return;let r=_e(e);return{headline:`${zn(r)} has no valid token`,cause:`Its token is missing, expired or miscopied: ${(0,a.b)(
(0,p.g)(n,ia)??"")}.`,steps:[{text:"Pass a current token in the step's `env`, or set it in the provider's namespace with `pulumi config set --secret`. An explicit provider does not read the stack's co\
nfiguration."}],subjects:r?[r]:[]}}};function fy({cloud:e,fault:t,pattern:n},s,r){if(s.includes("only supported as a User"))return"The Azure CLI is logged in as a service principal, and this provider \
takes only a user's login from it. It needs the principal's identity in the `ARM_*` variables.";if(t==="expired")return"The session ended before or during this run. A token that is stored in a secret \
or in an explicit provider's state does not renew itself.";if(t==="rejected")return`Credentials were found, but the login fails with ${(0,a.b)(n.exec(s)?.[0]??"")}. The key is revoked or miscopied, or\
 the role does not trust this identity: a pull request's OIDC subject differs from a branch's.`;let i=T(s,/failed to get shared config profile, ([\w.@+-]{1,100})/);if(i)return`The provider is told to \
use the profile ${(0,a.b)(i)}, which this machine does not have.`;let o=(0,f.c)(r.variables),l=e.variables.filter(u=>o?.[u]==="");return l.length>0?`The step sets ${(0,a.e)(l.map(a.b))} to nothing, as\
 it does when the secret is misspelt or is not available to this job.`:`The provider needs them even for a preview${o&&e.variables.every(u=>o[u]===void 0)?`, and the step has none of ${(0,a.e)(e.variables.
map(a.b),5,"or")}`:", and found none in the environment, the configuration or a login"}.`}function gy({cloud:e,fault:t}){if(t==="missing")return[e.login];let n={text:"Test the same credentials in a st\
ep just before Pulumi:",code:e.whoAmI};return t==="expired"?[{text:"Log in again, right before the Pulumi step, with a session that outlasts the run."},n]:[n,{text:"Replace the stored secret, or let t\
he role trust this repository's `pull_request` runs."}]}var by=I(/[Cc]annot connect to the Docker daemon|failed to connect to (?:any docker daemon|the docker API)|Error pinging Docker server/,/while trying to connect to the [Dd]ocker (?:daemon socket|API)|docker daemon is not running|Is the docker daemon running\?/,
/open \/\/\.\/pipe\/docker\w{0,40}: The system cannot find|dial unix \S{0,200}(?:docker|buildkitd)\.sock: connect: /,/Error initializing Docker client: (?:protocol not available|unable to parse docker host)/),
oa=/\b((?:unix|npipe|tcp|ssh):\/\/[\w./:-]{0,200}\w)/,vy={id:"provider/docker-daemon",summary:"The Docker daemon is not reachable",doc:"The Docker providers contact the daemon as they start, even in a\
 preview. GitHub's Linux runners have one; macOS runners and\nmost jobs in a container do not. A `host` from a laptop can also be saved in the stack file or in an explicit provider's state.",links:["h\
ttps://github.com/pulumi/pulumi-docker/issues/619"],explain({text:e},t){if(!by.test(e))return;let n=T(e,oa)??T((0,f.c)(t.variables)?.DOCKER_HOST??"",oa),s=e.includes("permission denied");return{headline:`\
The Docker daemon${n?` at ${(0,a.b)(n)}`:""} ${s?"refuses this user":"does not answer"}`,cause:s?"The socket is there, but the user that runs Pulumi may not open it.":"The Docker provider needs a daem\
on even for a preview. None runs on this machine, or it listens at another address.",steps:s?[{text:"Add the runner's user to the `docker` group, and restart the runner."}]:[{text:"See whether one run\
s, and where:",code:`docker info
docker context inspect --format '{{.Endpoints.docker.Host}}'`},{text:"Point `DOCKER_HOST` or `docker:host` at it. If there is none, use a Linux runner, and mount the socket into a job's container."}],
subjects:n?[n]:[]}}},yy=/(?:^|[ \t])([\w-]{1,60}:[\w./:-]{1,200}) resource '([^'\n]{1,300})'(?:(?::|s) property '?([^\s']{1,200})'? value | has a problem)/m,wy=/ has a problem: /,ky=/[Ee]rror diffing \S{1,2000} old and new state: |Preview failed: diffing urn:\S{1,2000}: (?:\d{1,4} errors? occurred:\s{1,40}\* )?/,
$y=I(/\b(?:ValidationException|ValidationError|InvalidParameter(?:Value|Combination)?(?:Exception)?|MalformedPolicyDocument(?:Exception)?): /,/googleapi: Error 400: |Code="(?:InvalidParameter|BadRequest|InvalidRequestContent|InvalidRequestFormat|LinkedInvalidPropertyId)"/),
xy=/^Cannot read propert|the client connection is closing|resource monitor shut down/,Ty=[/The argument \\?"([^"\\\n]{1,200})\\?" is required/,/Examine values at '[^'.\n]{1,300}\.([^'\n]{1,200})'/,/[Mm]issing required property '([^'\n]{1,200})'/],
Py=[[/[Ii]nvalid or unknown key|unknown property|[Uu]nsupported argument/,"Remove the property, or correct its name and nesting: this version of the provider does not have it."],[/[Mm]issing required|is required|required field/,
"Set it. If the program does, the value is empty here: look at the configuration or stack output that it comes from."],[/[Cc]onflict(?:s|ing) |only one of/,"Set only one of the properties that conflic\
t."]],jy={id:"provider/invalid-input",summary:"The provider rejects a resource's input",doc:"The provider checks each resource's inputs during the preview, and the cloud checks them again on `up`. The\
 finding names the\nresource, the property and the provider's reason. Providers built on Terraform's may spell the property in `snake_case`.\n\nThe same wrapper also surrounds credential and configuratio\
n errors, which have their own rules, and now and then a provider's bug.",links:["https://github.com/pulumi/pulumi/issues/6096"],general:!0,explain(e,t){let{text:n}=e;if(e.severity==="warning")return;
let[,s,r,i]=yy.exec(n)??[],o=e.frames.length===0&&!Fo(n)?(0,p.g)(n,$y):void 0,l=(s&&(0,p.h)(n,wy))??(0,p.h)(n,ky)??o;if(!l||xy.test(l))return;let u=e.resource??(s&&r?{type:s,name:r}:void 0),c=i??T(n,...Ty),
d=_e({...e,resource:u}),h=xe(t,d),m=Py.find(([x])=>x.test(l))?.[1];return{headline:`The provider rejects ${c?`${(0,a.b)(c)} of`:"an input of"} ${_(u)}`,cause:[`Its reason is ${(0,a.b)(l)}.`,...h].join(
" "),steps:[{text:m??`Correct ${c?(0,a.b)(c):"that input"}${u?`, following the documentation of ${(0,a.b)(u.type)}`:""}.`},{text:"If the input is right, see whether it comes from a resource that is no\
t deployed yet."}],subjects:u?[u.name]:[],at:u&&(0,p.e)(u)}}},Sy=[/not authorized to perform:? ([\w-]{1,60}:\w{1,100})/,/to perform action '([^'\n]{1,200})'/,/(?:Required|[Pp]ermission) \\?['"]?([a-z]{1,40}\.\w{1,60}\.\w{1,60})/,
/does not have ([a-z]{1,40}\.\w{1,60}\.\w{1,60}) access/,/does not have ((?:secrets|keys|certificates) \w{1,20}) permission/],Ay=[/User: (arn:\S{1,300}) is not/,/The client '([^'\n]{1,200})'/,/: ([\w.+-]{1,100}@[\w.-]{1,150}) does not have/],
Iy=[/on resource:? \\?['"]?([^\s'"\\]{1,300})/,/over scope '([^'\n]{1,400})'/,/permission(?:\(s\))? for \\?['"]([^'"\\\n]{1,300})/],Cy=/operation error ([\w ]{1,60}: \w{1,100})/,Ey=/has not been used in project (\S{1,100}) before or it is disabled/,
Ry=/[Qq]uota (?:'|exceeded|project)|[Bb]illing (?:account|must be|is disabled)|billing to be enabled/,Oy={id:"provider/permission-denied",summary:"The cloud identity lacks a permission",doc:"The crede\
ntials work, but their identity may not do this. A preview reads (functions, `get`, imports, a refresh), so a\nread-only role must cover those; everything else shows only on `up`. An explicit deny, fro\
m an organization's policy or a\npermissions boundary, beats any grant.\n\nThe same refusal from a cluster is `kubernetes/rbac-forbidden`, and from the state bucket `stack/backend-access`.",links:["ht\
tps://github.com/pulumi/pulumi-aws/issues/907"],yieldsTo:[...ut,"provider/credentials","provider/config"],explain(e){let{text:t,resource:n}=e;if(e.severity==="warning"||!St.test(t)||pn(t))return;let s=T(
t,Ey);if(s){let d=T(t,/\/apis\/api\/([\w.-]{1,100})\//);return{headline:`${d?(0,a.b)(d):"An API"} is not enabled in project ${(0,a.b)(s)}`,cause:"Google Cloud refuses every call to an API until the pr\
oject enables it, whatever roles the identity has.",steps:[d?{text:"Enable it, and allow a few minutes:",code:(0,P.a)("gcloud","services","enable",d,"--project",s)}:{text:"Enable it in the project, an\
d allow a few minutes."}],subjects:[d??s]}}if(Ry.test(t))return;let r=T(t,...Sy),i=T(t,...Ay),o=T(t,...Iy),l=T(t,Cy)??ks(t),u=r?(0,a.b)(r):l?`the permission behind ${(0,a.b)(l)}`:"the missing permissi\
on",c=i?(0,a.b)(i):"the job's identity";return{headline:`The cloud identity lacks ${r||l?u:"a permission"}`,cause:r?`The credentials work, but ${c} may not do that${o?` on ${(0,a.b)(o)}`:""}${n?`, whi\
ch ${_(n)} needs`:""}.`:`The cloud refuses ${c}: ${(0,a.b)((0,p.g)(t,St)??"")}.`,steps:[t.includes("explicit deny")?{text:"A policy denies this explicitly, so no further grant helps. Ask the owner of \
that policy for an exception."}:{text:`Grant ${u} to ${c}.${r?"":" The cloud's audit log names the refused action."}`},{text:"If it should have that already, check that the job logs in to the right ac\
count, and as the right role."}],subjects:r?[r]:(0,p.f)(e)}}},_y=/resource \\?'([^'\n]{0,1000}?)\\?' does not exist/,aa=I(/[Yy]our query returned no results|no matching [\w /-]{1,80} found|\bParameterNotFound\b/,
/Cannot import non-existent remote object/),Ns=I(/NotFound(?:Exception|Fault)?\b|\bNoSuch[A-Z]|\b(?:was )?not found\b|couldn't find resource|: empty result/,/\bdoes(?: not|n't) exist|could not be found|can't find the specified|(?:Error|[Ss]tatus ?(?:[Cc]ode)?[:=]|RESPONSE) ?404\b/),
Dy=/executable (?:file )?not found|command not found|no such file or directory|(?:[Ii]nvoke|function|plugin) [^\n]{0,200}not found/,Ny=/^(?:kubernetes|command):|:get(?:Client(?:Config|Token)|CallerIdentity)$/,
Ly=/^Preview failed: (?:importing|reading) /,Ls={text:"If this program creates it, take the id from that resource's output, so that the read waits (a lookup must be in its `Output` form). If another s\
tack creates it, deploy that one first."},Ky={id:"provider/resource-not-found",summary:"A get, an import or a lookup names something that does not exist",doc:"A `get`, an `import` and a provider funct\
ion all read the real cloud during the preview. They fail when the id is wrong, when\nthe provider points at another account, region or cluster, or when the thing is not deployed yet.\n\n`dependsOn` does\
 not delay a `get` whose id is already known. A Kubernetes id is `namespace/name`.",links:["https://github.com/pulumi/pulumi/issues/20751"],yieldsTo:[...ut,"provider/credentials","provider/permission-\
denied","provider/config","provider/transient"],explain(e,t){let{text:n}=e;if(e.severity==="warning")return;let s=_y.exec(n)?.[1];if(s!==void 0)return{...Uy(s,e),at:s?vt(s,t):void 0};let r=ks(n),i=r!==
void 0&&!Ny.test(r)||Ly.test(n),o=n.slice(Math.max(0,n.search(/returned an error|[Ii]nvoke of |invoking /))).slice(0,2e3),l=aa.test(n)?aa:i&&!Dy.test(o)&&Ns.test(o)?Ns:void 0;if(!l)return;let u=(0,p.g)(
l===Ns?o.replace(/^returned an error: /,""):n,l);return{headline:`${r?`The lookup ${(0,a.b)((0,b.f)(r))}`:"A lookup"} finds nothing`,cause:`It reads the real cloud during the preview, and the answer i\
s ${(0,a.b)(u??"")}.`,steps:[{text:"Check its name and filters, and that the provider points at the right account and region."},Ls],subjects:r?[r]:(0,p.f)(e)}}};function Uy(e,t){let n=_(t.resource);if(e===
"")return{headline:`The id that ${n} reads or imports is empty, or matches nothing`,cause:"Either the id comes from a value that is not set, or the provider found nothing and this CLI does not print t\
he id.",steps:[{text:"Print the id. If it is right, check that the provider points at the right account and region."},Ls],subjects:(0,p.f)(t)};let s=t.resource?.type.startsWith("kubernetes:")?"Check t\
he id, which is `namespace/name` for a namespaced object, and that the provider points at the right cluster.":"Check the id's format in the resource's import documentation, and that the provider point\
s at the right account and region.";return{headline:`${(0,a.b)(e)} does not exist, so it cannot be read or imported`,cause:`The program asks for ${n} by that id. The read runs at once, even in a previ\
ew, and does not wait for what this update would create.`,steps:[{text:s},Ls],subjects:[e]}}var My=[/(?:Get|Post|Put|Patch|Delete|Head|GET|POST|PUT|PATCH|DELETE) \\?"?https?:\/\/([\w.-]{1,200})[:/"]/,
/dial tcp:? (?:lookup )?([\w.-]{1,200})/],zy=/(?:^|: )\[\d{3}\]|performing HTTP request|reading response from API/m,qy={throttled:{fault:"is throttling this run",ifAgain:"If it happens again, lower `p\
arallel`, and run fewer stacks at once against the same account."},server:{fault:"answered with a server error",ifAgain:"If it happens again, look at the service's status page. The same error on the s\
ame request every time is no outage: report it there."},network:{fault:"could not be reached, or dropped the connection",ifAgain:"If it fails every time, it is not transient: check the address, and an\
y proxy, firewall or private network between the runner and it."}},Gy={id:"provider/transient",summary:"A network error, throttling or a server error",doc:`A request to a cloud or to Pulumi Cloud fail\
ed in a way that usually passes. Run the job again. A time-out that comes every time
is a firewall, a proxy or a wrong address instead.

The same errors on the way to a cluster, a chart repository or a plugin download have their own rules. A resource that is slow to
become ready is not transient.`,links:["https://github.com/pulumi/pulumi/issues/16529"],yieldsTo:[...ut,"program/dependencies-missing","provider/credentials","provider/config","provider/docker-daemon"],
explain(e,{run:t}){let{text:n}=e,s=e.severity==="warning"?void 0:pn(n);if(!s)return;let r=T(n,...My),i=_e(e),o=r?(0,a.b)(r):zy.test(n)?"Pulumi Cloud":i?`The API behind ${(0,a.b)(i)}`:"A remote service",
{fault:l,ifAgain:u}=qy[s.kind],c=t.command==="up"?" An update that was cut off may have left operations pending, so preview first.":"";return{headline:`${o} ${l}`,cause:`A request ended in ${(0,a.b)((0,p.g)(
n,s.pattern)??"")}. That usually passes, and says nothing about the change under review.`,steps:[{text:`Run the job again.${c}`},{text:u}],subjects:r?[r]:(0,p.f)(e)}}},la="([\\w-]{1,60}:[\\w./-]{0,200}:\
\\w{1,120})",Fy=new RegExp(`(?:[Uu]nrecognized|[Uu]nknown) (?:resource type|data function)(?: \\(\\w{1,20}\\))?:? \\\\?["']?${la}`),Hy=new RegExp(`[Rr]esource type '?${la}'? not found`),Wy=/unrecognized resource type \(\w{1,20}\)/,
Vy={id:"provider/wrong-provider",summary:"A resource was handed to a provider that does not know its type",doc:"The `provider` option was given another package's provider, often through one options ob\
ject that several resources share, or\nthrough a component that passes its own options on. The same words come from a provider that is older than the SDK.\n\nCLI 3.225.0 printed this for correct programs\
; where the version is known, that is `drift/known-regression`.",links:["https://github.com/pulumi/pulumi/issues/7105"],yieldsTo:["drift/*"],explain({text:e,resource:t},{versions:n}){let s=T(e,Fy,Hy)??
(Wy.test(e)?t?.type:void 0);if(!s)return;let r=(0,a.b)((0,b.d)(s)),i=e.includes("for this provider")&&(0,b.d)(s)!=="kubernetes"?"the `kubernetes` provider":void 0;return{headline:`${(0,a.b)(s)} was se\
nt to ${i??"a provider that does not know it"}`,cause:`The \`provider\` option of ${_(t)} holds ${i??`another package's provider, or a version of ${r} that lacks this type`}. Options that several reso\
urces share are the usual way in.`,steps:[{text:`Pass a provider of the ${r} package, or none. On a component, list each package's provider in \`providers\`.`},...i?[]:[{text:"If the provider is the r\
ight one, remove any `version` option or local plugin that holds it behind the SDK."}],...n.cli.known?[]:[{text:"CLI 3.225.0 says this of correct programs too: if `pulumi version` prints that, upgrade\
."}]],subjects:[t?.name??s]}}},fa=[Ga,Ba,Qa,wl,jl,Wl,su,pu,wu,Pu,Iu,Ou,Zu,oc,hc,Pc,Cc,Dc,qc,td,rd,ld,vd,Sd,Id,Nd,Hd,oh,bh,vh,$h,Ch,Dh,Nh,Kh,Bh,np,hp,yp,Tp,Dp,zp,Hp,Zp,lm,xm,Pm,Om,zm,Wm,sf,uf,$f,jf,If,
Rf,_f,Lf,zf,Vf,Qf,eg,ig,mg,Tg,Ig,_g,qg,Jg,Xg,ub,vb,Eb,Wb,nv,lv,cv,pv,$v,Iv,Kv,Fv,Zv,ny,ly,my,vy,jy,Oy,Ky,Gy,Vy];
