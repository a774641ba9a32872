"use strict";
var gn=Object.defineProperty;var Xo=Object.getOwnPropertyDescriptor;var ea=Object.getOwnPropertyNames;var ta=Object.prototype.hasOwnProperty;var na=(e,t)=>{for(var n in t)gn(e,n,{get:t[n],enumerable:!0})},sa=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of ea(t))!ta.call(e,r)&&r!==n&&gn(e,r,{get:()=>t[r],enumerable:!(s=
Xo(t,r))||s.enumerable});return e};var ra=e=>sa(gn({},"__esModule",{value:!0}),e);var xy={};na(xy,{a:()=>Zo});module.exports=ra(xy);var be=require("./chunk-NNQ7ZPX6.js"),f=require("./chunk-HOHDGEPD.js"),ye=require("./chunk-JPZ6MTHU.js"),pt=require("./chunk-DZLUVGGR.js"),Te=require("./chunk-MHL4VLOB.js"),
x=require("./chunk-3BNTMSOP.js"),k=require("./chunk-XU2AL55Y.js"),le=require("./chunk-DIY2K4G4.js"),y=require("./chunk-VLBP6QGH.js"),ve=require("./chunk-VCY22XEG.js"),Je=require("./chunk-UXLCJUEU.js"),
w=require("./chunk-WDXH5EX5.js"),m=require("./chunk-EBWTCJLU.js"),ht=require("./chunk-IU6X2LIB.js"),a=require("./chunk-Q4ASBJT7.js"),hn=require("node:path"),pn=require("node:path"),Ho=require("node:path"),
Rt=require("node:path"),Ps=require("node:path"),mn=require("node:path"),re=require("node:path"),Fo=require("node:path"),fn=require("node:path"),dt=require("node:path"),js=require("node:path"),Vo=require("node:path"),
Bo=require("node:path"),Ye=require("node:path"),Jo=require("node:path"),Yo=require("node:path"),Ot=require("node:path"),ia=/The Pulumi CLI encountered a fatal error|^Panic: {2,20}\S/m,Ss=/(?<![\w/.-])panic: |^Panic: {1,20}|^(?=fatal: An? (?:assertion|precondition|failure) has )|\bfatal error: (?=concurrent map|stack overflow|all goroutines|sync: )/m,
As=/Bridged provider panic \([^)]{1,2000}\):? ?/,oa=/\[signal (?:SIG[A-Z]{3,4}|0x[\da-f]{1,16})[: ]|goroutine \d{1,12} \[running\]:/,aa=[["provider",/\/pulumi-[\w-]{1,60}\/(?:provider|pkg\/provider)\b|\/terraform-(?:provider|plugin)-|\/pulumi-terraform(?:-bridge)?\/|\/pulumi-go-provider|\._ResourceProvider_| in RPC\[tf\.Provider\[/],
["cli",/\/pulumi-yaml(?:@[^/\s]{1,60})?\/pkg\/|\._LanguageRuntime_|\/cmd\/pulumi(?:-language-\w{1,20})?\//],["cli",/\/pulumi\/pkg(?:\/v\d)?\/(?:engine|backend|resource\/(?:deploy|stack))[./]/],["progr\
am",/\/sdk(?:\/v\d[^/\s]{0,60})?\/go\/pulumi[./]|\/pulumi\/pulumi-[\w-]{1,60}\/sdk\/|^[ \t]{0,40}main\.\w/m],["cli",/\/pulumi\/pulumi\/(?:pkg|vendor)\/|\/go\/common\/(?:resource\/plugin|workspace)\./]],
la=/^[ \t]{0,40}(?:[\w.-]{1,80}\/){0,12}([\w-]{1,60}\.(?:\(\*?\w{1,80}\)\.)?[\w.]{1,120})\(/gm,ua=/^(?:runtime|debug|contract)\.|^main\.panicHandler/;function _t(e){if(As.test(e))return{origin:"provid\
er",reason:(0,f.f)(e,As)};let t=ia.test(e);return!t&&!Ss.test(e)&&!oa.test(e)?void 0:{origin:t?"cli":aa.find(([,n])=>n.test(e))?.[0]??"unknown",reason:(0,f.f)(e,Ss),function:ca(e)}}function ca(e){for(let[
,t=""]of e.matchAll(la))if(!ua.test(t))return t}function b(e,...t){for(let n of t){let s=n.exec(e);if(s)return s.groups??{}}}function C(...e){return new RegExp(e.map(({source:t})=>t).join("|"),"m")}function T(e,...t){
for(let n of t){let s=n.exec(e)?.[1];if(s)return s}}function M(e,t){let n=new Map;for(let s of e){let r=t(s);if(r===void 0)continue;let i=n.get(r);i?i.push(s):n.set(r,[s])}return n}function ee(e){let t=new WeakMap;
return n=>{let s=t.get(n)??{value:e(n)};return t.set(n,s),s.value}}function Is({resource:e}){return`${e?.type}::${e?.name}`}var da=ee(e=>M(e.messages,Is));function Cs(e,t){return da(t).get(Is(e))??[e]}
var mt=/Detected that ([^\n]{1,250}?) exited prematurely/,Es=/error reading from server: (?:EOF|unexpected EOF|connection reset|read (?:tcp|unix) )|transport is closing|transport: Error while dialing:? dial tcp 127\.0\.0\.1:|could not read plugin \[/,
ha=/This is \*always\* a bug in the provider|To assist with debugging we have dumped/,pa=C(Es,mt,ha),ma=ee(({messages:e})=>e.filter(({text:t})=>pa.test(t)));function Pe({run:e}){return ma(e)}var Rs=new WeakMap;
function Ze(e,t){let n=(0,m.c)(e.files);if(!n||!t)return;let s=Rs.get(n)??new Map;return Rs.set(n,s),s.has(t)||s.set(t,fa(t,n.read(t))),s.get(t)}function fa(e,t){let n=t?(0,Je.j)(t):void 0,s=n?.ok?n.value[0]:
void 0;if(!s)return;let r=(...i)=>{let o=s.lineOf(i);return o===void 0?void 0:{path:e,line:o}};return{path:e,value:s.value,locate:r}}var ga=/\bpreview-doctor(?:@\S{1,40})? (?:preview|fix)\b/,ba=/\bpulumi (?:[^\n;&|]{1,200} )?(?:preview|up|refresh|destroy|import)\b/,
va=["actions","attestations","checks","contents","deployments","discussions","issues","packages","pages","pull-requests","security-events","statuses"],ya={contents:"read",packages:"read","pull-request\
s":"write"};function je(e){let{workflow:t,id:n=""}=(0,m.c)(e.job)??{},s=Ze(e,t),r=(0,w.b)(s?.value,"jobs",n);if(!s||!(0,w.a)(s.value)||!(0,w.a)(r)||!Array.isArray(r.steps))return;let i=(l,u)=>{let c=s.
locate(...l)??{path:s.path,line:1};return{path:l,value:u,location:c,locate:(...d)=>s.locate(...l,...d)??c}},o=r.steps.flatMap((l,u)=>(0,w.a)(l)?[i(["jobs",n,"steps",u],l)]:[]);return{...i(["jobs",n],r),
steps:o,workflow:s.value}}function Y(e){let t=je(e)?.steps??[],n=t.filter(Ns),s=t.some(o=>Ds(o)&&we(o,"command")==="explain"),r=n.length>0&&!s?n:[...n,...t.filter($a)],i=r.length>1?r.filter(o=>xa(o,e)):
r;return i.length===1?i[0]:void 0}function we(e,t){let n=(0,w.b)(e?.value,"with",t);return n==null||typeof n=="object"?void 0:String(n)}function Qe(e){return typeof e=="string"&&e.includes("${{")}function bn(e,t,n){
return Dt(e)===""?void 0:vn(e,"with",t,n)}function Os(e,t,n){return vn(e,"env",t,n)}function wa(e,t){return{kind:"insert-yaml-item",file:e.location.path,path:e.path,value:t}}function _s(e){return e.value.
permissions??e.workflow.permissions??void 0}function ka(e,t){let n=_s(e);if(n==="write-all"||(0,w.c)(n,t)==="write")return;if((0,w.a)(e.value.permissions))return vn(e,"permissions",t,"write");let s=Object.
fromEntries(va.map(o=>[o,"read"])),r=(0,w.a)(n)?n:n==="read-all"?s:ya,i=[...e.path,"permissions"];return{kind:"set-yaml",file:e.location.path,path:i,value:{...r,[t]:"write"}}}function vn(e,t,n,s){let r=e.
value[t];if(Qe(r)||Qe((0,w.b)(r,n)))return;let i=e.location.path;return(0,w.a)(r)?{kind:"set-yaml",file:i,path:[...e.path,t,n],value:s}:{kind:"set-yaml",file:i,path:[...e.path,t],value:{[n]:s}}}function Dt(e){
return((0,w.c)(e.value,"uses")??"").toLowerCase().split("@")[0]??""}function Ds(e){let t=Dt(e),n=["stack-name","work-dir","log-file"].some(s=>we(e,s)!==void 0);return t.includes("preview-doctor")||t.startsWith(
".")&&n}function Ns(e){let t=we(e,"command")??"preview";return Ds(e)?t==="preview"||Qe(t):ga.test((0,w.c)(e.value,"run")??"")}function $a(e){return Dt(e)==="pulumi/actions"?we(e,"command")!==void 0:!Ns(
e)&&ba.test((0,w.c)(e.value,"run")??"")}function xa(e,{directory:t,run:n}){let s=Dt(e)===""?(0,w.c)(e.value,"working-directory"):we(e,"work-dir")??".",r=we(e,"stack-name");return s&&!Qe(s)&&hn.posix.relative(
s,t)!==""?!1:!r||!n.stack||Qe(r)||hn.posix.basename(r)===hn.posix.basename(n.stack)}var Ta={id:"ci/cli-crash",summary:"The Pulumi CLI itself panicked",doc:"The CLI, or a language host that ships with \
it, hit a bug of its own. Another release is the quickest way out. An unusual input\nsometimes sets it off, such as an empty id in a `get`, or a run with `--target`.\n\nA snapshot integrity error also pr\
ints a Go trace, and is `stack/state-corrupt`. A provider's panic is `provider/crash`.",links:["https://github.com/pulumi/pulumi/issues/11140"],general:!0,explain({text:e},t){let n=_t(e);if(!n||!Pa(n,
t))return;let s=T(e,/Pulumi Version: {1,20}v?(\d[\w.+-]{1,40})/)??t.run.cliVersion??(0,m.c)(t.versions.cli),r=n.function?` in ${(0,a.b)(n.function)}`:"";return{headline:`The Pulumi CLI${s?` ${s}`:""} \
crashed`,cause:`It panicked${r}${n.reason?` with ${(0,a.b)(n.reason)}`:""}. That is a bug in Pulumi, even when an input sets it off.`,steps:[{text:"Set `pulumi-version` to the latest release, or to th\
e last one that worked."},{text:"If it crashes there too, look for an empty id or an unset value in what changed, run without `target`, and report the trace to pulumi/pulumi."}],subjects:[],at:Y(t)?.locate(
"with","pulumi-version"),explains:Pe(t)}}};function Pa({origin:e,reason:t},n){return e!=="unknown"?e==="cli":t?.startsWith("fatal: ")===!0&&Pe(n).length===0}var Ls=/PULUMI_ACCESS_TOKEN must be set for login|this command requires logging in/,
Ks=/passphrase must be set with|unable to find either `?PULUMI_CONFIG_PASSPHRASE/,Us=/incorrect passphrase/,zs=C(/Unable to get ACTIONS_ID_TOKEN_REQUEST_(?:URL|TOKEN) env variable/,/did not inject \$ACTIONS_ID_TOKEN_REQUEST_TOKEN/,
/OIDC authentication was requested via|no token and\/or request URL were configured/,/Did you mean to set the `id-token` permission/,/give write permissions to id-token/),ja={name:"AWS",variables:["AW\
S_ACCESS_KEY_ID","AWS_SECRET_ACCESS_KEY","AWS_WEB_IDENTITY_TOKEN_FILE"],login:{text:"Log in before the Pulumi step, in a job with `id-token: write`:",code:`- uses: aws-actions/configure-aws-credential\
s@v4
  with:
    role-to-assume: \${{ vars.AWS_ROLE_ARN }}
    aws-region: \${{ vars.AWS_REGION }}`,language:"yaml"},whoAmI:"aws sts get-caller-identity",faults:{expired:C(/\bExpiredToken(?:Exception)?\b|\bRequestExpired\b|security token included in the request is expired/,
/SSO session (?:has expired|associated with this profile has expired)|SSOProviderInvalidToken/,/Failed to refresh cached SSO credentials|refresh cached SSO token failed/),rejected:C(/\b(?:InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|UnrecognizedClientException)\b/,
/\b(?:InvalidIdentityToken|InvalidSignatureException|AuthFailure):|security token included in the request is invalid/,/Invalid credentials configured|Not authorized to perform sts:AssumeRoleWithWebIdentity/,
/[Cc]annot assume IAM Role|IAM Role \([^)\n]{1,300}\) cannot be assumed/),missing:C(/[Nn]o valid credential sources|\bNoCredentialProviders\b|no EC2 IMDS role found|Unable to locate credentials/,/unable to (?:validate|discover) AWS (?:credentials|AccessKeyID)|failed to (?:refresh cached|retrieve) credentials/,
/failed to get shared config profile|\bSharedConfigErr\b|Could not load credentials from any providers/,/Missing credentials in config|static credentials are empty|is configured to use SSO but is missing required/)}},
Sa={name:"Google Cloud",variables:["GOOGLE_CREDENTIALS","GOOGLE_APPLICATION_CREDENTIALS","GOOGLE_OAUTH_ACCESS_TOKEN"],login:{text:"Log in before the Pulumi step, in a job with `id-token: write`:",code:`\
- uses: google-github-actions/auth@v2
  with:
    workload_identity_provider: \${{ vars.GOOGLE_IDENTITY_PROVIDER }}
    service_account: \${{ vars.GOOGLE_SERVICE_ACCOUNT }}`,language:"yaml"},whoAmI:"gcloud auth list",faults:{expired:/reauth related error|\b(?:invalid_rapt|rapt_required|ACCESS_TOKEN_EXPIRED)\b|Token has been expired or revoked/,
rejected:C(/oauth2: (?:cannot fetch token|\\?"(?:invalid_grant|invalid_client|unauthorized_client))|oauth2\/google: (?:status code 40|unable to generate)/,/reauth related error|Token has been expired or revoked|Invalid JWT Signature/,
/googleapi: Error 401|Request had invalid authentication credentials/,/unable to parse credentials|google: error getting credentials using|JSON credentials (?:in [^\n]{1,200} )?are not valid/),missing:C(
/could not find default credentials|failed to load application credentials|Attempted to load application default credentials/,/Could not automatically determine credentials|Could not load the default credentials/)}},
Aa={name:"Azure",variables:["ARM_CLIENT_SECRET","ARM_CLIENT_CERTIFICATE_PATH","ARM_OIDC_TOKEN","AZURE_CLIENT_SECRET","AZURE_STORAGE_KEY"],login:{text:"Give the Pulumi step the service principal's iden\
tity, in a job with `id-token: write`:",code:`env:
  ARM_USE_OIDC: "true"
  ARM_CLIENT_ID: \${{ vars.AZURE_CLIENT_ID }}
  ARM_TENANT_ID: \${{ vars.AZURE_TENANT_ID }}
  ARM_SUBSCRIPTION_ID: \${{ vars.AZURE_SUBSCRIPTION_ID }}`,language:"yaml"},whoAmI:"az account show",faults:{expired:/\bAADSTS(?:70008|700082|70043|50173|50078|700024|7000222)\b|\bExpiredAuthenticationToken\b/,
rejected:C(/\bAADSTS\d{5,7}\b|\bInvalidAuthentication(?:Token(?:Tenant)?|Info)\b|ERROR CODE: AuthenticationFailed/,/Credential(?::)? authentication failed|Failed to refresh the Token for request|adal: Refresh request failed/,
/\b(?:githubAssertion|clientCredentialsToken): received HTTP status 4\d\d/),missing:C(/Azure CLI is only supported as a User|obtain (?:subscription|tenant)\([^)\n]{0,100}\) from Azure CLI|building auth config: /,
/[Pp]lease (?:run|re-authenticate using) \\?['`"]az login|[Bb]uilding AzureRM Client: |could not configure AzureCli Authorizer/,/DefaultAzureCredential(?:: failed to acquire| failed to retrieve)|AzureCLICredential: |unable to build authorizer/,
/(?:json result from|waiting for) the Azure CLI|must be configured when authenticating as a Service Principal/)}};function Ne(e){for(let t of["expired","rejected","missing"]){let n=[ja,Sa,Aa].find(({faults:s})=>s[t].
test(e));if(n)return{cloud:n,fault:t,pattern:n.faults[t]}}}var Ia={id:"ci/oidc-permission",summary:"The job may not request an OIDC token",doc:"A login without a stored secret needs the job's OIDC tok\
en, and GitHub issues one only to a job with `id-token: write`. A job's\n`permissions` block replaces the workflow's, and any scope that it leaves out is lost, so the patch copies those in. A reusable\n\
workflow gets no more than its caller grants.\n\nA fork's pull request never gets the token: see `ci/secrets-withheld`.",patch:"Adds `id-token: write` to the job's `permissions`",links:["https://githu\
b.com/pulumi/auth-actions/issues/47"],yieldsTo:["ci/secrets-withheld"],explain({text:e},t){if(!zs.test(e))return;let n=je(t),s=n&&ka(n,"id-token"),r=String(n?.path.at(-1)??""),i={headline:`${n?`Job ${(0,a.b)(
r)}`:"The job"} has no OIDC token to log in with`,subjects:["id-token"],at:n?.locate("permissions")};if(n&&!s)return{...i,cause:"The job has `id-token: write`, but the variables that request the token\
 did not reach the login.",steps:[{text:"Pass `ACTIONS_ID_TOKEN_REQUEST_URL` and `ACTIONS_ID_TOKEN_REQUEST_TOKEN` into any container or wrapper that runs it. If another workflow calls this one, grant \
the permission there too."}]};let o=`Grant \`id-token: write\` to the job${n&&_s(n)===void 0?". It had the repository's default permissions: add any other scope that it uses":""}.`;return{...i,cause:"\
The login exchanges GitHub's OIDC token for credentials, and GitHub issues that token only to a job with `id-token: write`.",steps:[{text:"Add it to the job's `permissions`, and keep the scopes that t\
he job uses: those left out are lost. A reusable workflow's caller must grant it too.",code:`permissions:
  contents: read
  pull-requests: write
  id-token: write`,language:"yaml"}],remedies:s?[{title:o,intents:[s],safety:"review"}]:[]}}},Ca=["pull_request_target","workflow_run","issue_comment"],Ea=/no configuration has been provided|unable to load Kubernetes client configuration/,
Ra=/secrets(?:\.(?!GITHUB_TOKEN\b)|\[)|"id-token":"write"|"write-all"/,Oa={id:"ci/secrets-withheld",summary:"A credential is missing because GitHub gives forks and Dependabot no secrets",doc:`On a for\
k's pull request every \`secrets.*\` is empty and there is no OIDC token. Dependabot's runs see only the separate
Dependabot secrets. Pulumi then reports a missing token, passphrase, cloud login or kubeconfig, though the workflow is right.

A preview runs the pull request's code with whatever credentials it has. So read a fork's change before you run it from a branch
of your own, never run it under a privileged trigger, and give Dependabot credentials that can only read.`,links:["https://github.com/pulumi/registry/pull/10103"],explain({text:e},t){let n=(0,m.c)(t.job);
if(!n||!(n.fork||n.dependabot)||Ca.includes(n.event))return;let s=Da(e,n,t);if(!s||!Na(s,t))return;let r=(0,m.c)(t.variables),i=s.variables.filter(l=>r?.[l]===""),o=i.length>0?`${(0,a.e)(i.map(a.b))} \
reached Pulumi empty`:`Pulumi has no ${s.name}`;return{headline:`GitHub withheld the ${s.name}, because ${n.fork?"this pull request is from a fork":"Dependabot started this run"}`,cause:n.fork?`A fork\
's run gets no secrets and no OIDC token, so ${o}. The change itself has not been previewed.`:`Dependabot's runs see only the separate Dependabot secrets, so ${o}. Running the job again changes nothin\
g.`,steps:n.fork?_a:La(i,t),subjects:i.length>0?i:s.variables.slice(0,1),at:Y(t)?.locate("env",i[0]??"")}}},_a=[{text:"A maintainer can read the whole change, dependencies included, and then push that\
 commit to a branch of this repository. A pull request from there gets the secrets."},{text:"Do not hand the secrets to forks: a preview runs the pull request's code, which could send them anywhere."}];
function Da(e,{fork:t},n){if(Ls.test(e))return{name:"Pulumi access token",variables:["PULUMI_ACCESS_TOKEN"]};if(Ks.test(e)&&!je(n)||Us.test(e))return{name:"passphrase",variables:["PULUMI_CONFIG_PASSPH\
RASE"]};if(zs.test(e))return t?{name:"OIDC token",variables:["ACTIONS_ID_TOKEN_REQUEST_TOKEN"]}:void 0;if(Ea.test(e))return{name:"kubeconfig",variables:[]};let s=Ne(e);return s?.fault==="missing"?{name:`${s.
cloud.name} credentials`,variables:s.cloud.variables}:void 0}function Na({variables:e},t){let n=e.map(r=>(0,m.c)(t.variables)?.[r]);if(n.includes(""))return!0;if(n.some(Boolean))return!1;let s=je(t);return!s||
Ra.test(JSON.stringify([s.value,s.workflow.env,s.workflow.permissions]))}function La(e,t){let n=je(t),s=[Y(t)?.value,n?.value,n?.workflow],r=i=>T(s.map(o=>(0,w.c)(o,"env",i)).find(Boolean)??"",/secrets\.(\w{1,200})/)??
i;return[{text:"Store a Dependabot secret under the name that the workflow reads. Use a credential that can only read, since the preview runs the new dependency's code.",code:e.map(i=>(0,x.a)("gh","se\
cret","set",r(i),"--app","dependabot")).join(`
`)||void 0},{text:"Or read the update, and push a commit to its branch yourself: that run gets the usual secrets."}]}var Ka=50,Ms=new WeakMap;function D(e){return(0,m.c)(e.run.plan)?.steps??[]}function Le({
run:e}){let t=(0,m.c)(e.plan);if(!t||e.command==="destroy"||e.command==="refresh")return[];let n=e.outcome==="timed-out"||e.outcome==="cancelled"||!!e.exitCode,s=t.detail==="names"&&!n&&e.messages.every(
({severity:r})=>r!=="error");return t.complete||s?t.steps:[]}function yn(e,t){return t===void 0?void 0:qs(D(e)).get(t)}function Xe(e,t,n){let s=qs(D(e));return yn(e,t.urn)??s.get(`${n} ${te(t)}`)??s.get(
te(t))}function qs(e){let t=Ms.get(e);if(!t){t=new Map;for(let n of e)for(let s of[n.old?.urn,n.urn,te(n),`${n.op} ${te(n)}`])s&&t.set(s,n);Ms.set(e,t)}return t}function Nt(e){let[t,n="",s]=e.split(":");
return t==="kubernetes"||s===void 0?e:`${t}:${n.split("/")[0]}:${s}`}function te({type:e,name:t}){return`${Nt(e)} ${t}`}function B(e,t){let n=yn(e,(t.new??t.old)?.parent)??(t.parent&&Xe(e,t.parent,t.op));
return n?.type===y.a||n===t?void 0:n}function Ke(e,t){let n=[];for(let s=B(e,t);s&&n.length<Ka;s=B(e,s))n.push(s);return n}function N(e,t){let n=Ke(e,t).map(({type:s,name:r})=>({type:s,name:r}));return n.
length>0?{type:t.type,name:t.name,parents:n}:(0,f.c)(t)}function ft(e){return e.replaceKeys.length>0?e.replaceKeys:e.diffs}function Lt(e){let t=[...new Set(e.flatMap(ft))];return t.length>0?` because ${(0,a.e)(
t.map(a.b),4)} changed`:""}function Kt(e){return(e.op==="delete"||e.op==="replace")&&!e.old?.retainOnDelete}var Ue="pulumi:providers:kubernetes";function Z(e){return/^kubernetes:(?:yaml|helm\.sh|kustomize)(?:\/v\d)?:(?:ConfigFile|ConfigGroup|Chart|Directory)$/.
test(e)}function Gs(e){return Z(e)&&/(?:yaml|kustomize)\/v2:|\/v4:/.test(e)}function wn(e){return`kubernetes:${e==="Chart"?"helm.sh":e==="Directory"?"kustomize":"yaml"}*:${e}`}function ze(e){return/^kubernetes:helm\.sh(?:\/v\d)?:Release$/.
test(e)}function gt(e){let[t,n,s]=e.split(":");if(t!=="kubernetes"||!n||!s||Z(e))return;if(/^v\d\w{0,12}$/.test(n))return{group:"",version:n,kind:s};let[r="",i]=n.split("/");return{group:r==="core"?"":
r,version:i,kind:s}}function bt(e){let{group:t,version:n}=gt(e)??{};return n&&(t?`${t}/${n}`:n)}function ke(e){let t=e.new??e.old,n=gt(e.type)?.kind;return n===void 0||t?.custom===!1?!1:!n.endsWith("P\
atch")||(0,w.c)(t?.inputs,"kind")===n}function ie(e,t){let n=ze(e)?[]:["metadata"],s=Me((0,w.b)(t?.outputs,...n,"name"))?t?.outputs:t?.inputs,r=l=>(0,w.b)(s,...n,l),[i,o]=[r("name"),r("namespace")];if(!(!Me(
i)||o&&!Me(o)))return{kind:(0,y.f)(e),name:i,namespace:Me(o)?o:void 0}}function Me(e){return typeof e=="string"&&e!==""&&e!==ye.a&&e!==ye.b}function K(e){return ie(e.type,e.old)??ie(e.type,e.new)??{kind:(0,y.f)(
e.type),name:e.name.replace(/^[^:/]{1,200}:(?=[^/]{1,63}\/)/,"")}}function Se({name:e,namespace:t}){return t?`${t}/${e}`:e}function ne(e){return`${e.kind} ${(0,a.b)(Se(e))}`}function $e(e){return`${e.
kind}/${Se(e)}`}function Ut({name:e,namespace:t}){return t?[e,"--namespace",t]:[e]}var kn=new Map([["Namespace","every object in it"],["CustomResourceDefinition","every object of its kind, in all name\
spaces"],["PersistentVolumeClaim","its volume's data, unless the reclaim policy is `Retain`"],["PersistentVolume","the storage behind it, unless its reclaim policy is `Retain`"]]);function Ws(e){let{group:t,
kind:n=""}=gt(e.type)??{};return kn.has(n)&&(t===""||t==="apiextensions.k8s.io"||t==="apiextensions")}function Hs(e){return/ "([^"\n]{1,253})" already exists/.exec(e)?.[1]}var Fs=/Retry #\d{1,3}; creation failed: /,
Ua=ee(e=>e.messages.some(t=>t.severity==="error"));function oe(e){return e.replace(/\\{1,7}"/g,'"')}function ue(e,{run:t}){let n=e.severity!=="error"&&Fs.test(e.text),s=Ua(t)||t.outcome==="passed"&&t.
command==="up";return n&&s?"":oe(e.text)}function Vs(e,{run:t}){return t.outcome==="passed"&&Fs.test(e.text)}var za=/\b(kubernetes:[\w./:-]{1,200}) resource '([^'\n]{1,300})'/,Ma=/"(urn:pulumi:[^"\n]{1,1000})"/,
qa=/\b([A-Z]\w{1,62})(?:\.[a-z0-9.-]{1,200})? "[^"\n]{0,253}" is invalid/,Ga=[/resource ((?:[\w-]{1,63}\/)?\w[\w.-]{0,252}) (?:was (?:not )?successfully|failed because)/,/reported that "((?:[\w-]{1,63}\/)?\w[\w.-]{0,252})" failed/,
/"(\w[\w.:-]{0,252})" is (?:invalid|forbidden)/,/'(\w[\w.-]{0,252})' (?:timed out waiting|was created but)/,/Timeout occurred (?:polling )?for '(\w[\w.-]{0,252})'/],Wa=/(?:^|:)([a-z0-9-]{1,63}\/[\w.-]{1,253})$/;
function Ha(e,t){if(e.resource?.type.startsWith("kubernetes:"))return e.resource;let[,n,s]=za.exec(t)??[];if(n&&s)return{type:n,name:s};let r=(0,y.b)(Ma.exec(t)?.[1]??"");return r?.type.startsWith("ku\
bernetes:")?r:void 0}function W(e,t){let n=oe(e.text),s=Ha(e,n),r=s&&Xe(t,s),i=r&&(ie(r.type,r.old)??ie(r.type,r.new)),o=Ga.map(j=>j.exec(n)?.[1]).find(Boolean),l=Wa.exec(s?.name??"")?.[1],[u,c]=(o?.includes(
"/")?o:l??o)?.split("/").reverse()??[],d=i?.name??u,h=i?.namespace??c,p=qa.exec(n)?.[1]??(s&&(0,y.f)(s.type).replace(/Patch$/,"")),v=d===void 0?s?.name:h?`${h}/${d}`:d;return{label:v?`${p??"object"} ${(0,a.b)(
(0,a.g)(v,80))}`:"the object",kind:p,name:d,namespace:h,resource:s,step:r,about:{subjects:[...new Set([v,s?.name].filter(j=>j!==void 0))],at:s&&s!==e.resource&&e.frames.every(j=>j.library)?(0,f.c)(s):
void 0}}}function zt(e,{kind:t,name:n,namespace:s},...r){let i=s?["--namespace",s]:[];return(0,x.a)("kubectl",e,t?.toLowerCase()??"KIND",n??"NAME",...i,...r)}function Fa({resource:e}){return e?.type.includes(
"helm.sh")||e?.urn?.includes(":Chart$")?[{text:"The object comes from a Helm chart, so change it through the chart's values."}]:[]}var Va=/failed calling (?:admission )?webhook "([^"\n]{1,253})"|conversion webhook for ([^\n]{1,300}?) failed/,
Ba=/admission webhook "([^"\n]{1,253})" does not support dry run/,Ja=[{by:"The webhook",pattern:/admission webhook "([^"\n]{1,253})" denied the request:?/},{by:"The admission policy",pattern:/ValidatingAdmissionPolicy '([^'\n]{1,253})'(?: with binding '[^'\n]{1,253}')? denied request:/},
{by:"The Pod Security level",pattern:/is forbidden: violates PodSecurity "([^"\n]{1,60})":/}],Bs="kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations";function Ya(e,t,n){let[,s,r]=/https:\/\/([\w-]{1,63})\.([\w-]{1,63})\.svc/.
exec(t)??[],i=t.includes("x509: ")?"The webhook's certificate does not match its `caBundle`, or has expired.":/service "[^"\n]{1,63}" not found/.test(t)?"The webhook's Service does not exist: its oper\
ator is not installed yet, or was removed and left its configuration behind.":/deadline exceeded|[Tt]imeout exceeded|i\/o timeout/.test(t)?"The call timed out: the webhook's Pods are not ready, or a f\
irewall keeps the control plane from their port.":"Nothing answers there, so the webhook's Pods are most likely not ready.";return{headline:`The API server cannot call the webhook ${(0,a.b)((0,a.g)(e,
55))}`,cause:`The cluster must ask ${(0,a.b)(e)} before it accepts ${n.label}, and the call failed. ${i}`,steps:[s&&r?{text:`Check the Pods behind the Service ${(0,a.b)(s)}:`,code:(0,x.a)("kubectl","g\
et","pods,endpoints","--namespace",r)}:{text:"Find the webhook's configuration, and check the server that it names:",code:Bs},{text:"If this program installs the webhook's operator, add it to the obje\
ct's `dependsOn`, so that it is ready first."}],...n.about,subjects:[e,...n.about.subjects]}}function Za(e,t){for(let{by:n,pattern:s}of Ja){let r=s.exec(e);if(!r)continue;let[i,o=""]=r,l=r.index+i.length,
u=(0,a.g)(e.slice(l,l+1e3).replace(/\s+/g," ").trim(),300),{label:c,about:d}=t();return{headline:`${n} ${(0,a.b)((0,a.g)(o,40))} denies ${c}`,cause:`The cluster's admission control refused the object${u?
`: ${(0,a.b)(u)}`:", and gave no reason"}. The rule is in the cluster, not in Pulumi.`,steps:[{text:`Change the object to meet that rule, or ask the owners of ${(0,a.b)(o)} for an exception.`}],...d,subjects:[
o,...d.subjects]}}}var Qa={id:"kubernetes/admission-webhook",summary:"A webhook denies the request or cannot be reached",doc:`Operators and policy engines register webhooks that the API server asks be\
fore it stores an object. The request fails when a
webhook denies it, and usually also when the webhook cannot be reached. Admission policies and Pod Security deny in the same way.

For a denial, change the object as its reason says. For a webhook that is down, repair its Pods, and make the object depend on
the operator if one program installs both.

The provider lets a preview pass when a denial comes as 403 Forbidden. The rule then reports a warning, since \`up\` will fail.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/1098"],whenPassing:"\
warning",explain(e,t){let n=ue(e,t),s=Za(n,()=>W(e,t));if(s)return Vs(e,t)?{...s,outlook:"`pulumi up` will be denied by the cluster"}:s;if(t.run.outcome==="passed")return;let r=Va.exec(n)?.slice(1).find(
Boolean);if(r)return Ya(r,n,W(e,t));let i=Ba.exec(n)?.[1];if(i)return{headline:`The webhook ${(0,a.b)((0,a.g)(i,55))} does not support dry runs`,cause:"A preview asks the API server for a dry run, whi\
ch it refuses while a matching webhook may have side effects.",steps:[{text:"Upgrade the Kubernetes provider: current versions preview without the dry run in this case."},{text:"Or upgrade the webhook\
, so that its configuration has `sideEffects: None`:",code:Bs}],subjects:[i]}}},A={name:"Pulumi CLI"},E={pypi:{name:"pulumi",sdk:"pulumi",ecosystem:"pypi"},npm:{name:"@pulumi/pulumi",sdk:"pulumi",ecosystem:"\
npm"},go:{name:"github.com/pulumi/pulumi/sdk/v3",sdk:"pulumi",ecosystem:"go"},nuget:{name:"Pulumi",sdk:"pulumi",ecosystem:"nuget"},maven:{name:"com.pulumi:pulumi",sdk:"pulumi",ecosystem:"maven"}},{pypi:S,
npm:_,go:ce,nuget:$n}=E,xn={name:"pulumi-kubernetes",sdk:"kubernetes"},Tn={...xn,ecosystem:"pypi"},Xa={name:"@pulumi/kubernetes",sdk:"kubernetes",ecosystem:"npm"},qe=(e,t="pulumi")=>`https://github.co\
m/pulumi/${t}/commit/${e}`,H=(e,t="pulumi")=>`https://github.com/pulumi/${t}/issues/${e}`;function $(e,t,n,s){let r=e===A&&!t.startsWith("--")?t:(0,a.b)(t);return{kind:"feature",component:e,feature:t,
fixed:n,effect:`lacks ${r}`,link:qe(s)}}function Q(e,t,n,s,r){let i=`needs ${n} ${s} or later`;return{kind:"runtime",component:e,from:t,runtime:{name:n,below:s},effect:i,warns:e===_||void 0,link:qe(r)}}
function Mt(e,t,n,s,r){let i=`predates support for ${n} ${s}`;return{kind:"runtime",component:e,fixed:t,runtime:{name:n,from:s},effect:i,link:qe(r)}}var Pn={kind:"bug",component:S,fixed:"3.36.0",effect:"\
cannot load under `protobuf` 4 or later",link:H(9694)},Ae=[Pn,{kind:"bug",component:S,from:"3.0.0",fixed:"3.2.0",warns:!0,link:H(6818),effect:"rejects a dict for an input of a union type, such as a CR\
D's `items`",symptoms:[/Unexpected type\. Expected 'dict' got /]},{kind:"bug",component:S,from:"3.92.0",fixed:"3.94.0",link:qe("d312b5560a"),effect:"breaks `pulumi-kubernetes` before 4.5.5 while the k\
ubeconfig is unknown",symptoms:[/KeyError: 'result'/,/pulumi_kubernetes/],explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"bug",component:Tn,from:"1.0.0",fixed:"3.21.3",warns:!0,link:H(1481,"pulumi\
-kubernetes"),effect:"crashes on a CRD whose manifest has a `status`",symptoms:[/unexpected keyword argument 'status'/,/CustomResourceDefinition/],explainedBy:"kubernetes/crd-status-field"},{kind:"bug",
component:Tn,from:"3.18.0",fixed:"3.21.2",warns:!0,link:H(2038,"pulumi-kubernetes"),effect:"crashes on a chart or manifest while the kubeconfig is unknown",symptoms:[/'NoneType' object is not subscriptable/,
/pulumi_kubernetes/],explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"bug",component:Xa,from:"3.19.3",fixed:"3.21.2",warns:!0,link:H(2038,"pulumi-kubernetes"),effect:"crashes on a manifest while th\
e kubeconfig is unknown",symptoms:[/'map' of undefined|reading 'map'/,/yaml[\\/]yaml\.[jt]s/],explainedBy:"kubernetes/kubeconfig-unknown"},{kind:"bug",component:xn,fixed:"2.7.0",warns:!0,link:qe("f1ea\
cfef2","pulumi-kubernetes"),effect:"panics on a kubeconfig that is an object",symptoms:[/is resource\.PropertyMap, not string/,/parseKubeconfigPropertyValue/],explainedBy:"kubernetes/kubeconfig-object"},
{kind:"bug",component:Tn,from:"4.13.0",fixed:"4.30.0",link:qe("d1122d16e","pulumi-kubernetes"),effect:"declares the wrong type for the `resources` of a `kustomize.v2.Directory`",symptoms:[/Unexpected type\. Expected 'list' got '<class 'str'>'/,
/translate_output_properties|resolve_outputs/,/kustomize/i]},{kind:"regression",component:A,from:"3.225.0",fixed:"3.225.1",lastGood:"3.224.0",warns:!0,link:H(22113),effect:"sends resources to the wron\
g provider",symptoms:[/unrecognized resource type|[Rr]esource type \S{1,200} not found/]},{kind:"regression",component:A,from:"3.211.0",fixed:"3.212.0",lastGood:"3.210.0",language:"yaml",warns:!0,link:H(
21217),effect:"cannot find some resource types in a YAML program",symptoms:[/unable to find resource type "/]},{kind:"regression",component:A,from:"3.135.0",through:"3.135.0",lastGood:"3.134.1",warns:!0,
link:H(17457),effect:"can rewrite a stack file's `encryptionsalt`, so that its secrets no longer decrypt",symptoms:[/cipher: message authentication failed/]},{kind:"regression",component:A,from:"3.120\
.0",through:"3.120.0",lastGood:"3.119.0",distinctive:!0,link:H(16393),effect:"cannot start Node through Volta on Windows",symptoms:[/\[eval\]:1\s{1,20}try \{/,/SyntaxError: Unexpected end of input/]},
{kind:"regression",component:S,from:"3.112.0",through:"3.113.0",lastGood:"3.111.1",warns:!0,link:H(15952),effect:"can raise an `IndexError` of its own as the program ends",symptoms:[/in wait_for_rpcs\n[^\n]{0,200}\n(?:[ ^~]{1,200}\n)? {0,20}IndexError: list index out of range/]},
{kind:"removal",component:S,from:"3.38.0",through:"3.38.0",lastGood:"3.37.2",link:H(10549),effect:"drops the private `_set_test_mode_enabled`",symptoms:[/has no attribute '_set_test_mode_enabled'/]},{
kind:"regression",component:xn,from:"4.5.1",fixed:"4.5.4",warns:!0,link:H(2631,"pulumi-kubernetes"),effect:"checks a chart's `kubeVersion` against Helm's default, not against the cluster",symptoms:[/chart requires kubeVersion/],
explainedBy:"helm/kube-version"},{kind:"regression",component:{name:"pulumi-command",sdk:"command",ecosystem:"pypi"},from:"0.11.0",through:"0.11.0",lastGood:"0.10.0",distinctive:!0,link:H(445,"pulumi-\
command"),effect:"refers to a `Logging` type that it does not export",symptoms:[/module 'pulumi_command\.common' has no attribute 'Logging'/]},{kind:"regression",component:$n,from:"3.60.0",through:"3.\
60.0",lastGood:"3.59.0",link:H(249,"pulumi-dotnet"),effect:"fails on deeply nested results of invokes",symptoms:[/InvalidProtocolBufferException: Protocol message had too many levels of nesting/]},{kind:"\
regression",component:{name:"pulumi-vultr",sdk:"vultr"},from:"2.21.0",fixed:"2.21.1",distinctive:!0,link:"https://github.com/dirien/pulumi-vultr/issues/355",effect:"has a plugin that cannot start",symptoms:[
/resource-vultr-v2\.21\.0|info\.P must be constructed with ShimProvider/]},{kind:"removal",component:S,from:"3.258.0",lastGood:"3.257.0",link:qe("73d0fe0e5c"),effect:"drops a private function that SDK\
s generated before 3.249.0 call",symptoms:[/has no attribute '_sync_monitor_supports_parameterization'/]},{kind:"removal",component:$n,from:"3.109.0",lastGood:"3.108.0",link:"https://github.com/pulumi\
/pulumi-terraform-module/pull/968",effect:"changes a constructor that generated SDKs call",symptoms:[/Method not found: [^\n]{1,100}Pulumi\.RegisterPackageRequest/]},{kind:"removal",component:$n,from:"\
3.66.0",fixed:"3.67.0",lastGood:"3.65.0",link:H(317,"pulumi-dotnet"),effect:"changes constructors and methods that provider SDKs call",symptoms:[/Method not found: [^\n]{1,200}Pulumi\.(?:(?:Provider|Custom|Component)?Resource\.\.ctor|DeploymentInstance\.)/]},
$(A,"the DeletedWith option","3.46.1","4bbe365f15"),$(A,"transforms","3.107.0","7422c44ca4"),$(A,"invoke transforms","3.124.0","b8226b7058"),$(A,"parameterization","3.133.0","a61972e642"),$(A,"resourc\
e hooks","3.182.0","44354bc719"),$(A,"the ReplaceWith option","3.207.0","32235a17d2"),$(A,"the `RequirePulumiVersion` RPC","3.217.0","93dfe5a8e3"),$(A,"error hooks","3.217.1","b2ecd0eb63"),$(A,"--impo\
rt-file","3.96.0","f36ce248b2"),$(A,"--suppress-progress","3.105.0","bb3aa1c529"),$(A,"--attach-debugger","3.131.0","39b088a564"),$(A,"--exclude","3.158.0","7758566b6f"),$(A,"--exclude-dependents","3.\
158.0","7758566b6f"),$(A,"--run-program","3.169.0","e5bc6c4f46"),$(S,"replace_on_changes","3.6.1","eb32039013"),$(S,"plugin_download_url","3.22.0","3926e523c5"),$(S,"retain_on_delete","3.25.0","5d91f8\
f322"),$(S,"InvokeOptions.merge","3.35.0","aae9c20ffc"),$(S,"get_organization","3.39.0","615ae91477"),$(S,"Output.format","3.40.3","c63813e0bc"),$(S,"deleted_with","3.46.1","4bbe365f15"),$(S,"Output.j\
son_dumps","3.50.0","2ffdcd0322"),$(S,"Output.json_loads","3.51.1","9961796909"),$(S,"transforms","3.115.0","a514601236"),$(S,"deprecated","3.121.0","e65c2aa368"),$(S,"package_ref","3.135.0","510111fe\
67"),$(S,"invoke_output","3.134.0","a7a4870864"),$(S,"InvokeOutputOptions","3.141.0","bd0be8e8ef"),$(S,"type_token","3.165.0","aff61b45e8"),$(S,"hooks","3.182.0","99c9d94f05"),$(S,"ResourceHook","3.18\
2.0","99c9d94f05"),$(S,"ResourceHookBinding","3.182.0","99c9d94f05"),$(S,"hide_diffs","3.202.0","f8ae033dba"),$(S,"replace_with","3.207.0","32235a17d2"),$(S,"replacement_trigger","3.214.0","09e3f7a8de"),
$(S,"register_package","3.247.0","a41e8b38ad"),$(_,"registerResourceModule","2.13.0","44376738f6"),$(_,"replaceOnChanges","3.6.1","eb32039013"),$(_,"retainOnDelete","3.25.0","5d91f8f322"),$(_,"getOrga\
nization","3.39.0","615ae91477"),$(_,"deletedWith","3.46.1","4bbe365f15"),$(_,"jsonStringify","3.50.0","390dd988ab"),$(_,"jsonParse","3.51.0","9fd6254f49"),$(_,"transforms","3.115.0","a514601236"),$(_,
"invokeOutput","3.133.0","f74a5dfec1"),$(_,"invokeSingleOutput","3.133.0","f74a5dfec1"),$(_,"InvokeOutputOptions","3.141.0","cfd7ce00ef"),$(_,"hooks","3.182.0","df59769a1a"),$(_,"ResourceHook","3.182.\
0","df59769a1a"),$(_,"hideDiffs","3.200.0","c22b82b28b"),$(_,"replaceWith","3.207.0","32235a17d2"),$(_,"replacementTrigger","3.211.0","407fdd46c8"),$(_,"registerPackage","3.238.0","4b708ecb32"),$(ce,"\
RegisterPackageResource","3.129.0","f14cec0776"),$(ce,"InvokePackageRaw","3.132.0","ebf838e02e"),$(ce,"InvokeOutput","3.143.0","42257d8137"),$(ce,"InvokeOutputOptions","3.143.0","42257d8137"),Mt(S,"3.\
50.2","Python","3.11","0752b7921a"),Mt(S,"3.103.0","Python","3.12","7309681b5b"),Mt(S,"3.137.0","Python","3.13","2c827bb0ab"),Mt(S,"3.210.0","Python","3.14","220cccd368"),Q(S,"3.39.1","Python","3.7","\
22fdbfea4f"),Q(S,"3.105.0","Python","3.8","0e20bcd58d"),Q(S,"3.145.0","Python","3.9","bdb4bd6b81"),Q(S,"3.202.0","Python","3.10","dad3f70821"),Q(_,"3.113.0","Node","18","70c74ecd1d"),Q(_,"3.174.0","No\
de","20","1b70d04ca6"),Q(_,"3.249.0","Node","22","d59bb06257"),Q(ce,"3.55.0","Go","1.18","79caac6b5a"),Q(ce,"3.131.0","Go","1.21","257bdb8460"),Q(ce,"3.147.0","Go","1.22","e69cddf4d0"),Q(ce,"3.168.0",
"Go","1.23","edd5f81bca"),Q(ce,"3.209.0","Go","1.24","8251f7b58f"),Q(ce,"3.225.0","Go","1.25","137e87ee09")];function Ge({from:e,fixed:t,through:n},s){return!(e&&(0,k.b)(s,e))&&!(t&&!(0,k.b)(s,t))&&!(n&&
(0,k.b)(n,s))}function jn({symptoms:e},t){return e?.every(n=>n.test(t))??!1}function vt(e,t){return Ae.find(n=>n.component===e&&n.feature===t)}function Js(e){return Ae.findLast(({runtime:t})=>t?.from&&
!(0,k.b)(e,t.from))?.fixed}function et(e,t){return e.versions.packages.find(n=>n.sdk===t)}function yt(e){return(0,m.c)(e?.installed)??(0,m.c)(e?.locked)}function de(e,t){for(let n of(0,m.c)(e.run.plan)?.
steps??[]){if(!(0,y.e)(n.type)||(0,y.d)(n.type)!==t||n.op==="delete")continue;let s=n.new?.inputs.version??(0,y.g)(n.name);if(typeof s=="string")return s}return yt(et(e,t))}var el={typescript:"npm",python:"\
pypi",go:"go",csharp:"nuget",java:"maven"};function Sn({project:e}){let t=(0,m.c)(e)?.language;return t&&el[t]}function L({versions:e},{name:t,sdk:n,ecosystem:s}){return e.packages.find(r=>(s??r.ecosystem)===
r.ecosystem&&(n?r.sdk===n:(0,Te.a)(r.ecosystem,r.name)===(0,Te.a)(r.ecosystem,t)))}function R(e,t){return t===A?(0,m.c)(e.versions.cli)??e.run.cliVersion:t.sdk&&!t.ecosystem?de(e,t.sdk):yt(L(e,t))}function Ie(e,t,n=R(
e,t)){let s=t===A?A.name:(0,a.b)(L(e,t)?.name??t.name);return n?`${s} ${n}`:`The installed ${s}`}function An(e,t){return e.run.outcome!=="passed"?[]:Ae.filter(n=>{if(n.kind!==t||!n.warns)return!1;let s=R(
e,n.component),r=(0,m.c)(e.project)?.language;return s!==void 0&&Ge(n,s)&&(n.language??r)===r})}function We({name:e}){return e.startsWith("the ")?e:(0,a.b)(e)}function tt(e,t){let n=(0,m.c)(e.versions.
environment),s=(0,m.c)(t?.installed);if(!t||!s||!n)return t?.locked?.known?`${(0,a.b)(t.locked.source)} locks ${(0,a.b)(t.name)} ${t.locked.value}.`:"";let r=`${(0,a.b)(t.name)} ${s}`;if(t.ecosystem===
"npm")return`Pulumi loads ${r} from ${We(n)}.`;if(t.ecosystem!=="pypi")return`The program is built with ${r}.`;let i=t.elsewhere.find(({kind:l,version:u})=>l==="shell"&&u!==s),o=i?`; the Python on you\
r PATH has ${i.version}`:"";return`Pulumi runs ${We(n)}, which has ${r}${o}.`}var tl=/annotations: Too long|Too long: (?:must have at most|may not be (?:more|longer) than) 262144/,nl=/Too long: [a-z ]{1,30} 1048576/,
sl={text:"Use server-side apply, which keeps no such copy. It is the default from provider 4.0; for an explicit provider, set `enableServerSideApply` there.",code:"pulumi config set kubernetes:enableS\
erverSideApply true"},Ys={text:"If the program itself sets a large annotation, move that text to a ConfigMap, or store a hash of it."},rl={id:"kubernetes/annotation-too-long",summary:"Client-side appl\
y overflows the annotation limit",doc:`An object's annotations may hold 256 KiB in all. Client-side apply stores a copy of the whole object in the annotation
\`kubectl.kubernetes.io/last-applied-configuration\`, so a large CRD or ConfigMap overflows it. Providers before 4.0 write that
annotation by default, and so does \`kubectl apply\`.

Switch to server-side apply. No patch is offered, because that changes how every object of the stack is applied. If the provider
is 4.0 or later, look for a large annotation in the program itself.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/1048"],explain(e,t){let n=ue(e,t);if(!tl.test(n))return;let s=W(e,t),r=de(
t,"kubernetes"),i=/kubectl apply|Error from server|The \w{1,80} "/.test(n),o=!i&&r!==void 0&&(0,k.c)(r)>=4,l=o?`Provider ${r} adds no copy of the object, so the size comes from the annotations that th\
e program or its manifest sets.`:"Client-side apply adds a copy of the whole object as `kubectl.kubernetes.io/last-applied-configuration`, which a large object overflows.",u=i?{text:"Pass `--server-si\
de` to `kubectl apply`."}:sl;return{headline:`The annotations of ${s.label} exceed 256 KiB`,cause:`Kubernetes allows an object 262,144 bytes of annotations. ${l}`,steps:[...o?[Ys]:[u,Ys],...nl.test(n)?
[{text:"Its data also exceeds 1 MiB, which no setting lifts: split it."}]:[]],...s.about}}},il=/^(?:(?:core|apps|autoscaling|batch|extensions|policy|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|settings|storage)\.k8s\.io)\/)?v\d\w*$/;
function Zs(e){return il.test(e)}var ol=[/no matches for kind "(?<kind>\w{1,100})" in version "(?<apiVersion>[\w./-]{1,300})"/,/(?:following GVK is namespaced:|no matches for|does not support resource type) '?\/?(?<apiVersion>[\w./-]{1,300}), Kind=(?<kind>\w{1,100})/];
function Qs(e){let{apiVersion:t,kind:n}=b(e,...ol)??{};return t&&n?{apiVersion:t,kind:n}:void 0}function Xs(e,t){return e.startsWith(`${t}:`)?/^[ \t]{0,80}["']?([\w./-]+)/.exec(e.slice(t.length+1))?.[1]:
void 0}function al(e,t,n,s,r){let i=[{first:1,lines:[]}];for(let[o,l]of(0,ht.h)(t).split(/\r?\n/).entries())l.startsWith("---")?i.push({first:o+2,lines:[]}):i.at(-1)?.lines.push(l);return i.flatMap(({
first:o,lines:l})=>{let u=l.findIndex(p=>Xs(p,"apiVersion")===n.apiVersion),c=l.join(`
`),d=c.includes("{{")||r.some(p=>c.includes(p));if(u===-1||!d||!l.some(p=>Xs(p,"kind")===s))return[];let h=l[u]?.replace(n.apiVersion,n.successor??"")??"";return[{kind:"replace-lines",file:e,line:o+u,
count:1,lines:[h]}]})}function ll(e,t,n,s,r){if(r.length===0)return[];let i=r.map(o=>o.name.split(/[:/]/).at(-1)??o.name);return e.paths().filter(o=>/\.ya?ml$/.test(o)&&(0,ve.b)(t.directory,o)).flatMap(
o=>{let l=e.read(o);return l?.includes(n.apiVersion)?al(o,l,n,s,i):[]})}function ul(e,t,n){let s=n.map(r=>B(e,r)).find(r=>r?.type.endsWith(":ConfigGroup"));return!s||!t.successor?[]:[{kind:"replace-li\
teral",target:N(e,s),from:t.apiVersion,to:t.successor}]}function cl(e){return(0,y.b)(e.urn??"")?.parentTypes.at(-1)??e.parent?.type}function dl(e,t,n,s){if(t.language!=="yaml"||n.length===0)return[];let r=(0,Je.j)(
e.read(t.file)??"");return n.filter(i=>r.ok&&(0,w.c)(r.value[0]?.value,"resources",i.name,"type")===i.type).map(i=>({kind:"set-yaml",file:t.file,path:["resources",i.name,"type"],value:s}))}function hl(e,t,n,s){
let[r,i]=[(0,m.c)(e.files),(0,m.c)(e.project)];if(!r||!i||!t.successor||t.migration)return[];let o=`kubernetes:${t.successor}:${n}`,l=s.filter(h=>Z(cl(h)??"")),u=ll(r,i,t,n,l),c=[...u.length>0?u:ul(e,
t,l),...dl(r,i,s,o)];if(c.length===0)return[];let d=s.filter(h=>h.op!=="create").map(h=>({kind:"add-alias",target:{...N(e,h),type:o},alias:{type:h.type}}));return[{title:`Move the ${n} to ${(0,a.b)(t.
successor)}.`,intents:[...c,...d],safety:t.caveat?"review":"safe"}]}var In={kinds:["Deployment","DaemonSet","ReplicaSet","StatefulSet"],removedIn:"1.16",successor:"apps/v1",migration:"`spec.selector` \
is required and immutable"},er={kinds:["Ingress"],removedIn:"1.22",successor:"networking.k8s.io/v1",migration:"each path needs a `pathType`, and `serviceName` and `servicePort` move under `backend.ser\
vice`"},tr={kinds:["PodSecurityPolicy"],migration:"Pod Security Admission replaces it"},Cn={kinds:["FlowSchema","PriorityLevelConfiguration"],successor:"flowcontrol.apiserver.k8s.io/v1",migration:"con\
currency shares are set in `nominalConcurrencyShares`"},pl=["ClusterRole","ClusterRoleBinding","Role","RoleBinding"];function J(e,t,n,s){return{apiVersion:`${e}/v1beta1`,kinds:t,removedIn:n,successor:`${e}\
/v1`,migration:s}}var ml=[{apiVersion:"extensions/v1beta1",...In},{apiVersion:"apps/v1beta1",...In},{apiVersion:"apps/v1beta2",...In},{apiVersion:"extensions/v1beta1",kinds:["NetworkPolicy"],removedIn:"\
1.16",successor:"networking.k8s.io/v1"},{apiVersion:"extensions/v1beta1",removedIn:"1.16",...tr},{apiVersion:"policy/v1beta1",removedIn:"1.25",...tr},{apiVersion:"extensions/v1beta1",...er},{apiVersion:"\
networking.k8s.io/v1beta1",...er},J("networking.k8s.io",["IngressClass"],"1.22"),J("admissionregistration.k8s.io",["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"],"1.22","`sideEffects\
` and `admissionReviewVersions` are required, and `failurePolicy` defaults to `Fail`"),J("apiextensions.k8s.io",["CustomResourceDefinition"],"1.22","each of `spec.versions` needs a structural `schema`"),
J("apiregistration.k8s.io",["APIService"],"1.22"),J("certificates.k8s.io",["CertificateSigningRequest"],"1.22","`signerName` and `usages` are required"),J("coordination.k8s.io",["Lease"],"1.22"),J("rb\
ac.authorization.k8s.io",pl,"1.22"),J("scheduling.k8s.io",["PriorityClass"],"1.22"),J("storage.k8s.io",["CSIDriver","CSINode","StorageClass","VolumeAttachment"],"1.22"),J("storage.k8s.io",["CSIStorage\
Capacity"],"1.27"),J("batch",["CronJob"],"1.25"),J("discovery.k8s.io",["EndpointSlice"],"1.25","`topology` gives way to `nodeName` and `zone`"),J("node.k8s.io",["RuntimeClass"],"1.25"),{...J("policy",
["PodDisruptionBudget"],"1.25"),caveat:"an empty `selector` selects every Pod of the namespace, where it selected none"},{apiVersion:"autoscaling/v2beta1",kinds:["HorizontalPodAutoscaler"],removedIn:"\
1.25",successor:"autoscaling/v2",migration:"each metric's `targetAverageUtilization` or `targetAverageValue` moves under `target`"},{apiVersion:"autoscaling/v2beta2",kinds:["HorizontalPodAutoscaler"],
removedIn:"1.26",successor:"autoscaling/v2"},{apiVersion:"flowcontrol.apiserver.k8s.io/v1beta1",removedIn:"1.26",...Cn},{apiVersion:"flowcontrol.apiserver.k8s.io/v1beta2",removedIn:"1.29",...Cn},{apiVersion:"\
flowcontrol.apiserver.k8s.io/v1beta3",removedIn:"1.32",...Cn}];function qt(e,t){return ml.find(n=>n.kinds.includes(t)&&[n.apiVersion,n.apiVersion.replace(/\.[^/]*/,"")].includes(e))}var fl=/apiVersion "(?<apiVersion>[\w./-]{1,100})\/(?<kind>\w{1,100})" was removed in (?:Kubernetes v?(?<removedIn>\d\.\d{1,3})|a previous)/,
gl=/(?:^|\s)(?<apiVersion>[a-z0-9.]{1,60}\/v\d\w{0,10})[/ ](?<kind>[A-Z]\w{1,60}) is (?:deprecated (?:by|in v)|not supported by Kubernetes)/,bl=/(?:Use "?|deprecated by |; use )([a-z0-9.]{1,60}\/v\d\w{0,10})/,
vl="from current release manifest";function yl(e,t){let n=ue(e,t),s=Qs(n),r=fl.exec(n)?.groups,{apiVersion:i,kind:o}=r??s??(n.includes(" is ")?gl.exec(n)?.groups:void 0)??{};if(!i||!o)return;let l=qt(
i,o);if(!l&&!r&&!Zs(i))return;let u=!!(r??s),c=l?l.successor:bl.exec(n)?.[1];return{apiVersion:l?.apiVersion??i,kind:o,messages:u||e.severity==="warning"?[e]:[],refused:u,removedIn:l?.removedIn??r?.removedIn,
successor:c===i?void 0:c}}function wl(e){let[t,n="",s=""]=e.type.split(":"),r=t==="kubernetes"&&["create","update","replace"].includes(e.op)?qt(n,s):void 0;return r&&{apiVersion:n,kind:s,messages:[],refused:!1,
removedIn:r.removedIn,successor:r.successor}}function kl({apiVersion:e,kind:t,successor:n,messages:s}){let r=qt(e,t);if(s.some(l=>l.text.includes(vl)))return[{text:"The old version is in the manifest \
that Helm stored for the release, so a newer chart does not help. Rewrite it with the mapkubeapis plugin:",code:"helm mapkubeapis RELEASE --namespace NAMESPACE"}];if(!n)return r?[{text:`Remove the obj\
ect, or turn it off in the chart's values: ${r.migration}.`}]:[{text:"Check the spelling, and use a version that the cluster serves:",code:`kubectl api-resources | ${(0,x.a)("grep","-w",t)}`}];let i=r?.
migration??r?.caveat,o=i?` There, ${i}.`:r?" The fields are the same.":"";return[{text:`Change the \`apiVersion\` to ${(0,a.b)(n)}, or upgrade the chart or component that renders it.${o}`},{text:"If t\
he object is deployed, the next preview must show an update. If it shows a create and a delete, add an alias."}]}function $l(e,t,n){let{apiVersion:s,kind:r,removedIn:i,refused:o,messages:l}=e,u=t.filter(
P=>P.type===`kubernetes:${s}:${r}`&&P.op!=="delete"),c=u.length>0?u:l.flatMap(({resource:P})=>P?[P]:[]),d=[...new Set(c.map(P=>P.name))],h=d.length>0?` It is used by ${(0,a.e)(d.map(a.b),3)}.`:"",p=qt(
s,r),v=i?`was removed in Kubernetes ${i}`:o?"is not served by this cluster":"is deprecated",j=o?`This cluster does not serve ${r} in ${(0,a.b)(s)}. The group is built into Kubernetes, so no CRD can su\
pply it.`:`${i?`Clusters from ${i} on refuse`:"A later Kubernetes will refuse"} ${r} in ${(0,a.b)(s)}.`;return{headline:`${(0,a.b)(s)} ${r} ${v}`,cause:j+h,steps:kl(e),subjects:[`${s}/${r}`,...d],remedies:p&&
hl(n,p,r,u),at:u[0]&&N(n,u[0]),explains:l,outlook:o&&u.some(P=>P.op!=="same")?"`pulumi up` will fail on a removed API":void 0}}var xl={id:"kubernetes/api-removed",summary:"A built-in API version is de\
precated or removed",doc:`Kubernetes stops serving the beta versions of its APIs a few releases after they become stable. The provider only warns
about a removed version in a preview, and \`up\` then fails. This rule reads those warnings and errors, and also checks the objects
that a passing plan writes, since the provider is silent when it has no cluster to ask.

Move to the version that the finding names, or upgrade the chart that renders the old one. The patch is offered only where the
fields are the same in both versions. For an object that is already deployed it also adds an alias, because the version is part
of the URN.

kubectl and Helm report a removed version as \`no matches for kind ... ensure CRDs are installed first\`. For a built-in group that
hint is wrong; for any other group it is \`kubernetes/crd-missing\`.`,patch:"the new `apiVersion`, where the schema is unchanged",links:["https://github.com/pulumi/pulumi-kubernetes/pull/1475","https:\
//kubernetes.io/docs/reference/using-api/deprecation-guide/"],inspect(e){let{run:t}=e,n=(0,m.c)(t.plan)?.steps??[],s=new Map,r=t.outcome==="passed"?n.map(wl):[];for(let i of[...t.messages.map(o=>yl(o,
e)),...r]){if(!i)continue;let o=`${i.apiVersion}/${i.kind}`,l=s.get(o);l?(l.messages.push(...i.messages),l.refused||=i.refused):s.set(o,i)}return[...s.values()].map(i=>$l(i,n,e))}},Tl=50;function En(e,t){
return(0,y.b)(t.urn??"")?.parentTypes??Ke(e,t).map(({type:n})=>n).reverse()}function Gt(e,{from:t,to:n}){return En(e,t).join("$")!==En(e,n).join("$")}function nr(e,t){let{from:n,to:s}=t,r={...n.name!==
s.name&&{name:n.name},...n.type!==s.type&&{type:n.type}};if(!(r.type&&!n.urn&&!bt(n.type)))return Gt(e,t)?En(e,n).length===0?{...r,noParent:!0}:n.urn?{urn:n.urn}:void 0:r.name||r.type?r:void 0}function sr(e,{
from:t,to:n}){let s=e.to.name.startsWith(n.name)?t.name+e.to.name.slice(n.name.length):e.to.name;return e.from.type===e.to.type&&e.from.name===s}function rr(e,t){let[n,s]=[Ke(e,t.from),Ke(e,t.to)],r=t;
for(let[i,o]of n.entries()){let l=s[i];if(o.op!=="delete"||l?.op!=="create"||o.type!==l.type||!sr(r,{from:o,to:l}))break;r={from:o,to:l}}return r}function ir(e,t){let n=({to:r})=>!Ke(e,r).some(({type:i})=>Gs(
i)),s=t.map(r=>n(r)?rr(e,r):r);return[...new Map(s.map(r=>[r.to,r])).values()]}function or(e,t){return!t.urn&&t.type.startsWith("kubernetes:")&&t.name.includes("/")&&!B(e,t)}function Rn(e,t,n="safe"){
let s=ir(e,t);return(s.some(({to:r},i)=>r!==t[i]?.to)?[s,t]:[t]).flatMap(r=>{if(r.length>Tl||r.some(({to:l})=>or(e,l)))return[];let i=r.flatMap(l=>{let u=nr(e,l);return u?[{kind:"add-alias",target:N(e,
l.to),alias:u}]:[]}),o=`Give ${(0,a.e)(r.map(({to:l})=>(0,a.b)(l.name)),3)} an alias to ${r.length===1?"its":"their"} old identity.`;return i.length===r.length?[{title:o,intents:i,safety:n}]:[]})}function On(e,t){
let[n=t[0],...s]=ir(e,t),r=Ke(e,n.to).find(({type:u})=>Z(u)),i=r?`${(0,y.f)(r.type)} ${(0,a.b)(r.name)}`:"the chart or manifest that makes it",o=r||or(e,n.to)?`, through a transform on ${i}`:"",l=s.length>
0?` Do likewise for the other${s.length===1?"":` ${s.length}`}.`:"";return{text:`Give ${(0,a.b)(n.to.name)} an alias ${Pl(nr(e,n))}${o}. Pulumi then keeps the resource that it has.${l}`}}function Pl(e){
if(!e)return`to its old URN, which ${(0,a.b)("pulumi stack --show-urns")} prints`;if("urn"in e)return`to its old URN, ${(0,a.b)(e.urn)}`;let t=[...e.name?[`the name ${(0,a.b)(e.name)}`]:[],...e.type?[
`the type ${(0,a.b)(e.type)}`]:[],...e.noParent?["no parent"]:[]];return`with ${(0,a.e)(t)}${t.length>1?" (one alias, since aliases do not combine)":""}`}function Wt(e,t){let n=rr(e,t),{from:s,to:r}=n,
i=l=>{let u=B(e,l);return u?`${(0,a.b)(u.name)} (${(0,a.b)(u.type)})`:"the top level"},o=[...s.name!==r.name?[`was renamed from ${(0,a.b)(s.name)} to ${(0,a.b)(r.name)}`]:[],...Gt(e,n)?[`moved from ${i(
s)} to ${i(r)}`]:[],...s.type!==r.type?[`changed its type from ${(0,a.b)(s.type)} to ${(0,a.b)(r.type)}`]:[]];return`${n===t?"The resource":`Its ${(0,y.f)(r.type)} component`} ${(0,a.e)(o)||"has a par\
ent of another type"}`}var ar=10;function q(...e){return e.filter(Boolean).join(" ")}function nt(e,t){let n=e.length-ar;return[...e.slice(0,ar).map(t),...n>0?[`And ${n} more.`]:[]]}function X({run:e}){
return e.stack?`stack ${(0,a.b)(e.stack)}`:"the stack"}function O(e){let t=typeof e=="string"?(0,y.b)(e):e;if(!t)return typeof e=="string"?(0,a.b)(e):"a resource";let n=(0,y.f)(t.type);return/^[\w-]{1,60}$/.
test(n)?`${n} ${(0,a.b)(t.name)}`:(0,a.b)(t.name)}function U({run:e},...t){return(0,x.a)("pulumi",...t,...e.stack?["--stack",e.stack]:[])}var lr=new WeakMap;function he(e,t,n){let s=t[n]?.provider;if(!s)
return;let r=lr.get(e)??new Map,i=`${n} ${s}`,o=r.get(i)??jl(e,(0,y.c)(s),n);return lr.set(e,r.set(i,o)),o}function jl(e,t,n){let s=yn(e,t),r=(0,y.b)(t)?.name??t,i=/^default(?:_\d|$)/.test(r),o=s?.op===
"replace"?s[n]:s?.new??s?.old,l=o?.inputs??(i?ur(e):{}),u=Sl(l),{kubeconfig:c="",context:d="",cluster:h=""}=l,p=[c,d,h].some(g=>g===ye.b||g===ye.a),v=c===(0,m.c)(e.variables)?.KUBECONFIG,j=`${i?"defau\
lt":s?.urn??t} ${s?.op==="replace"?n:""}`,P=JSON.stringify([v?"":c,d,h]);return{name:r,isDefault:i,step:s,inputs:l,server:u,cluster:u??(p||!(o||i)?j:P)}}function ur({run:e}){let t=Object.entries(e.config).
filter(([n])=>n.startsWith("kubernetes:"));return Object.fromEntries(t.map(([n,s])=>[n.slice(n.lastIndexOf(":")+1),s]))}function Sl({kubeconfig:e,context:t,cluster:n}){let s=typeof e=="string"?(0,Je.j)(
e):void 0,r=s?.ok?s.value[0]?.value:e,i=(u,c)=>{let d=(0,w.b)(r,u);return Array.isArray(d)?d.find(h=>(0,w.a)(h)&&h.name===c):void 0},o=i("contexts",t||(0,w.b)(r,"current-context")),l=(0,w.b)(i("cluste\
rs",n||(0,w.b)(o,"context","cluster")),"cluster","server");return Me(l)?l.replace(/(?::443)?\/?$/,""):void 0}function Ht(e){return!!e?.inputs.renderYamlToDirectory}var Al="4.29.0",_n="the create overw\
rites the object, the delete removes it, and `up` reports success",Ft='`up` fails with "already exists"';function cr(e,t){let n=(l,u)=>{let c=(t?.inputs??ur(e))[l]??(0,m.c)(e.variables)?.[u];return c==
null?void 0:String(c)},s=n("enableServerSideApply","PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY"),r=n("upsertExistingObjects","PULUMI_K8S_UPSERT_EXISTING_OBJECTS"),i=(0,w.c)(t?.inputs,"version")??(0,y.g)(t?.name??
"")??de(e,"kubernetes");if(s==="false")return{result:"fails",explanation:`With client-side apply (${(0,a.b)("enableServerSideApply")} is off), ${Ft}.`};if(i===void 0||s===ye.b||r===ye.b)return{result:"\
unknown",explanation:`With providers 4.0 to 4.28 ${_n}; with others, or with client-side apply, ${Ft}.`};let o=`With provider ${i}${t?"":" and its default settings"}`;return(0,k.b)(i,Al)?(s===void 0?i===
"3.22.0"||!(0,k.b)(i,"4.0.0"):s==="true")?{result:"deletes",explanation:`${o}, which applies server-side, ${_n}.`}:{result:"fails",explanation:`${o}, which applies client-side, ${Ft}.`}:r==="true"?{result:"\
deletes",explanation:`Since ${(0,a.b)("upsertExistingObjects")} is on, ${_n}.`}:{result:"fails",explanation:`${o}, ${Ft}.`}}function dr({result:e},t){let n=`delete ${t===1?"a live object":`${t} live o\
bjects`}`;return`${(0,a.b)("pulumi up")} will ${{deletes:n,fails:"fail",unknown:`fail or ${n}`}[e]}`}var hr=/cannot re-?use a name that is still in use/,Il=new Set(["apps","networking.k8s.io","network\
ing","policy"]);function pr({run:e}){let t=e.outcome==="passed"||e.command==="preview"?[]:e.messages;return M(t,({resource:n,text:s})=>n&&(Hs(s)||hr.test(s))?te(n):void 0)}function Cl(e){let t=Le(e).length>
0,n=pr(e),s=D(e).filter(l=>l.op==="delete"&&Kt(l)&&ke(l));if(s.length===0||!t&&n.size===0)return[];let r=M(s,l=>mr(e,l,"old")[0]),i=M(s,l=>l.old?void 0:Dn(l)),o=[];for(let l of D(e)){if(l.op!=="create"||
!ke(l))continue;let u=n.get(te(l))??[];if(!t&&u.length===0)continue;let c=mr(e,l,"new").map(g=>r.get(g)?.[0]).find(Boolean),d=u.length>0?i.get(Dn(l)):void 0,h=c??(d?.length===1?d[0]:void 0);if(!h)continue;
let p=l.name.includes("/")||Z(B(e,l)?.type??""),v=!!(c&&(l.new||p||u.length>0)),j=l.new?void 0:Hs(u[0]?.text??""),P=j&&!p?{...K(l),name:j}:K(h);o.push({from:h,to:l,object:P,change:El(e,{from:h,to:l}),
certain:v,failures:u})}return o}function Dn(e){let{group:t="",kind:n}=gt(e.type)??{};return`${Il.has(t)?"extensions":t} ${n}`}function mr(e,t,n){let s=t[n],r=(...d)=>JSON.stringify([Dn(t),...d]);if(!s){
let d=n==="new"?t.name.slice(t.name.indexOf(":")+1):t.name;return[r(K(t).name),r(d)]}let i=ie(t.type,s),o=he(e,t,n);if(!i||Ht(o))return[];let l=d=>r(o?.cluster,d,i.name),u=i.namespace??(0,w.c)(o?.inputs,
"namespace")??"default";if(n==="new")return[l(u),l("")];let c=(0,w.c)(s.outputs,"metadata","name")&&!(0,w.c)(s.outputs,"metadata","namespace");return[l(c?"":u)]}function El(e,t){let{from:n,to:s}=t;return ze(
s.type)?"release":n.name!==s.name||Gt(e,t)?"identity":n.type!==s.type||!gt(s.type)?.version?"api-version":"identity"}function Nn(e,t,n){let s=Cl(e).filter(i=>i.change===t),r=new Map;return[...M(s,i=>{
let o=i.to.new?.provider;return r.has(o)||r.set(o,fr(e,i).result),`${n(i)} ${i.certain} ${r.get(o)}`}).values()]}function fr(e,{to:t,change:n}){return n==="release"?{result:"fails",explanation:"`up` i\
nstalls the new one first, and Helm refuses a name that is in use."}:cr(e,he(e,t,"new"))}function Ln(e,t="objects"){return e.length===1?`${ne(e[0].object)} is`:`${e.length} ${t} are`}function gr(e){let t=e.
filter(Ws).map(K)[0];return t?[`Deleting ${ne(t)} also deletes ${kn.get(t.kind)}.`]:[]}function Kn(e,t,n){let[s]=t,r=fr(e,s),i=t.flatMap(d=>d.failures),o=e.run.command==="up"&&e.run.outcome==="passed",
l=s.certain?"":" A log does not show the objects' own names, so this holds only if both have the same fixed name.",u=i.length>0?"This `up` stopped at the create, because the name is taken, and never c\
ame to the delete.":o?"This `up` ran the delete after the create, so the object is gone although the state lists it.":r.explanation,c=r.result==="fails"||i.length>0?[]:gr(t.map(({from:d})=>d));return{
headline:n.headline,cause:[`${n.cause} ${u}${l}`,...c].join(" "),steps:o?[{text:"Bring the state up to date, and create what is missing:",code:"pulumi up --refresh"}]:[On(e,t),...n.steps??[]],subjects:t.
map(({object:d})=>$e(d)),remedies:o?[]:Rn(e,t,s.certain?"safe":"review"),at:N(e,s.to),facts:[...n.facts??[],...nt(t,Rl)],explains:i,severity:s.certain||i.length>0?"error":"warning",outlook:s.certain&&
!o?dr(r,t.length):void 0,accountsFor:t.flatMap(({from:d,to:h})=>[d,h])}}function Rl({object:e,from:t,to:n}){let s=({urn:r,type:i,name:o})=>(0,a.b)(r??`${i} ${o}`);return`${ne(e)} is deleted as ${s(t)}\
 and created as ${s(n)}.`}function Un(e,t,n){let s=(0,m.c)(e.files);return(0,m.c)(e.change)?.files.find(({path:r,before:i})=>{if(!i?.includes(t))return!1;let o=c=>new Set(c.split(`
`).map(d=>d.trim())),[l,u]=[o(i),o(s?.read(r)??"")];return[...l].some(c=>{let d=c.includes(t)&&!u.has(c)?c.replace(t,()=>n):void 0;return d!==void 0&&u.has(d)&&!l.has(d)})})?.path}function st(e,t){let n=(0,m.c)(
e.change)?.bumps.find(s=>s.sdk===t);return n?[`This pull request changes ${(0,a.b)(n.name)} from ${(0,a.b)(n.from)} to ${(0,a.b)(n.to)}.`]:[]}function Ol(e,t){let[{from:n,to:s}]=t,[r,i]=[bt(n.type),bt(
s.type)],o=r&&i?`from ${(0,a.b)(r)} to ${(0,a.b)(i)}`:void 0,l=r&&i&&Un(e,r,i),u=B(e,s),c=u?.type.endsWith(":Chart")?(0,a.b)(u.name):void 0,d=t.length===1;return Kn(e,t,{headline:`${Ln(t)} created and\
 deleted ${d||!i?"by the same update":`in the move to ${(0,a.b)(i)}`}`,cause:o?`${d?"Its":"Their"} \`apiVersion\` changed ${o}. Kubernetes sees one object where Pulumi sees two.`:"Two resources of one\
 kind and name differ in the `apiVersion`, which this log leaves out. Kubernetes sees one object where Pulumi sees two.",steps:c&&!l?[{text:`If chart ${c} was not meant to change, pin its \`version\` to\
 the one that is deployed.`}]:[],facts:l?[`This pull request changes the version in ${(0,a.b)(l)}.`]:[]})}var _l={id:"kubernetes/api-version-conflict",summary:"One live object is both created and dele\
ted, because its `apiVersion` changed",doc:'An object\'s `apiVersion` is part of its Pulumi type, and so of its URN. When it changes, Pulumi plans to create a new resource\nand then to delete the old on\
e, while Kubernetes serves both versions from one stored object. The preview passes. What `up` does\ndepends on the provider:\n\n| Provider | `pulumi up` |\n|---|---|\n| 4.0 to 4.28 and 3.22.0, or any with\
 `upsertExistingObjects` | Overwrites the object, **deletes it**, and reports success. A field that has a new value stops it with an apply conflict instead |\n| From 4.29, before 4.0, or with `enableSe\
rverSideApply: false` | Fails with "already exists", and loses nothing |\n\nAn alias to the old type turns the pair into an update. The SDKs add such aliases for built-in kinds, but not for custom resou\
rces,\nnor for the children of `yaml/v2`, `helm/v4` and `kustomize/v2`. A child gets its alias from a transform on its parent.\n`deleteBeforeReplace` does not help, since Pulumi sees no replacement.\n\nAu\
to-named objects, Patch resources, `retainOnDelete`, and one name in two namespaces or clusters are not reported. A text log shows no\n`metadata.name`, so there a resource that may be auto-named gives \
only a warning.',patch:"An alias to the old type; for a chart's or manifest's child, a transform that adds it",links:["https://github.com/pulumi/pulumi-kubernetes/issues/546"],yieldsTo:["kubernetes/ku\
beconfig-unknown"],whenPassing:"error",inspect:e=>Nn(e,"api-version",({from:t,to:n})=>`${bt(t.type)} ${bt(n.type)}`).map(t=>Ol(e,t))},rt=["kubernetes/kubeconfig-object","kubernetes/kubeconfig-invalid",
"kubernetes/kubeconfig-missing","kubernetes/auth-plugin","kubernetes/cluster-credentials","kubernetes/rbac-forbidden"],br=/failed to read resource state due to unreachable cluster|Kubernetes cluster is unreachable\. If the cluster/,
Dl=/Kubernetes cluster is unreachable: /;function zn(e){return Dl.test(e.text)}var vr=ee(e=>e.messages.find(zn));function it(e,t){if(!br.test(e.text)||zn(e))return ue(e,t);let{run:n}=t,s=vr(n)&&(Cs(e,
n).find(zn)??vr(n));return oe((s??e).text)}function yr(e){return/https?:\/\/(?:[^\s/@"]{1,200}@)?([\w.:[\]-]{1,260})(?:\/[\w./-]{0,200}?)?\/(?:openapi|version|apis?)\b/.exec(e)?.[1]}var Nl=[/exec: executable (\S{1,300}) not found/,
/getting credentials: exec: exec: "([^"\n]{1,300})": executable file not found/,/getting credentials: exec: fork\/exec ([^\n]{1,300}?): (?:no such file|permission denied|exec format)/],Ll=/exec: executable (\S{1,300}) failed with exit code (\d{1,3})|getting credentials: exec: exit status (\d{1,3})/,
Kl=/exec plugin: invalid apiVersion "([^"\n]{0,100})"/,Ul=/exec plugin is configured to use API version ([\w./]{1,100}), plugin returned version ([\w./]{1,100})/,zl=/no kind "ExecCredential" is registered(?: for version "([^"\n]{1,100})")?/,
Ml=/(?:[Tt]he (gcp|azure) auth plugin has been removed|no Auth Provider found for name "(\w{1,40})")/,ql=/getting credentials: (?=exec|decoding stdout)|error executing access token command |(?=exec plugin (?:didn't return|cannot support|returned only))/,
wr="client.authentication.k8s.io/v1beta1",kr={"gke-gcloud-auth-plugin":{text:"Install it in a step before Pulumi runs:",code:"gcloud components install gke-gcloud-auth-plugin"},kubelogin:{text:"Instal\
l it in a step before Pulumi runs. For AKS:",code:"az aks install-cli"}};function $r(e){let t=e.split(/[\\/]/).at(-1)??e,n=t!==e;return{headline:`The kubeconfig's exec plugin ${(0,a.b)(t)} is not inst\
alled`,cause:`The kubeconfig gets its token by running ${(0,a.b)(e)}, which ${n?"cannot be run on this machine":"is not on Pulumi's PATH"}.`,steps:[...n?[{text:`Set \`exec.command\` in the kubeconfig to\
 ${(0,a.b)(t)}, so that PATH finds it.`}]:[],Object.hasOwn(kr,t)&&kr[t]||{text:`Install ${(0,a.b)(t)} in a step before Pulumi runs.`}],subjects:[t]}}function xr(e){return{headline:`The kubeconfig's ex\
ec plugin is set to ${(0,a.b)(e.split("/").at(-1)??"")}, which is not supported`,cause:`The kubeconfig's \`exec.apiVersion\` is ${(0,a.b)(e)}. Kubernetes clients from 1.24 on, and current plugins, spe\
ak only \`v1beta1\` and \`v1\`.`,steps:[{text:`Set \`exec.apiVersion\` to ${(0,a.b)(wr)}, or generate the kubeconfig again with a current cloud CLI.`},{text:"If it comes from another stack or a cluste\
r component, upgrade and deploy that first. The provider's state keeps the old kubeconfig until an update without `--refresh` succeeds."}],subjects:[e]}}function Tr(e){return{headline:"The kubeconfig'\
s exec plugin answers in another API version",cause:`The program named in \`exec.command\` returns ${e?(0,a.b)(e):"a credential"}, which is not the version that the kubeconfig asks for. The plugin is \
most likely out of date.`,steps:[{text:"Upgrade the plugin (for EKS, the AWS CLI), so that it and `exec.apiVersion` agree on `v1beta1` or `v1`."}],subjects:e?[e]:[]}}function Pr(e,t){return{headline:`\
The kubeconfig's exec plugin${e?` ${(0,a.b)(e)}`:""} gave no token`,cause:`The kubeconfig gets its token by running ${e?(0,a.b)(e):"a program"}, which ${t}. Most often the job has not signed in to the\
 cloud, or lacks a profile that the kubeconfig names.`,steps:[{text:"Sign in to the cloud in a step before Pulumi runs."},{text:"To see the plugin's own error, run the command that this prints:",code:"\
kubectl config view --minify -o jsonpath='{.users[0].user.exec}'"}],subjects:e?[e]:[]}}var Gl={id:"kubernetes/auth-plugin",summary:"The kubeconfig's exec plugin is missing, fails or speaks a removed A\
PI",doc:'Kubeconfigs for EKS, GKE and AKS hold no token. They name a program (`aws`, `gke-gcloud-auth-plugin`, `kubelogin`) that the\nprovider runs to get one. That program has to be installed and sign\
ed in wherever Pulumi runs, and has to speak the\n`exec.apiVersion` that the kubeconfig names. Clients from Kubernetes 1.24 on reject `v1alpha1`, and those from 1.26 on have no\nbuilt-in `gcp` or `azure\
` auth provider.\n\nThe provider often wraps these errors in "cluster is unreachable". The cluster is fine, and its resources must stay in the state.',links:["https://github.com/pulumi/pulumi-kubernet\
es/issues/2160"],explain(e,t){let n=it(e,t),s=Nl.map(h=>h.exec(n)?.[1]).find(Boolean);if(s)return $r(s);let r=Kl.exec(n)?.[1];if(r!==void 0)return xr(r);let[,i,o]=Ul.exec(n)??[];if(i)return i.endsWith(
"alpha1")?xr(i):Tr(o);let l=zl.exec(n);if(l)return Tr(l[1]);let u=Ll.exec(n);if(u)return Pr(u[1],`exited with code ${u[2]??u[3]}`);let c=Ml.exec(n)?.slice(1).find(Boolean);if(c){let h=c==="gcp"?"gke-g\
cloud-auth-plugin":"kubelogin";return{headline:`The kubeconfig uses the ${(0,a.b)(c)} auth provider, which the client no longer has`,cause:`The kubeconfig's user has \`auth-provider\` set to ${(0,a.b)(
c)}. Kubernetes replaced these built-in providers with exec plugins.`,steps:[{text:`Replace \`auth-provider\` with an \`exec\` entry that runs ${(0,a.b)(h)}, with \`apiVersion\` ${(0,a.b)(wr)}.`},...$r(
h).steps],subjects:[c]}}let d=(0,f.f)(n,ql)?.replace(/[:"{].*/,"");return d===void 0?void 0:Pr(void 0,`failed${d?` (${(0,a.b)(d)})`:""}`)}},Wl=new Set(["default","kube-system","kube-public"]);function Hl(e,t){
return!Kt(t)||!Ws(t)||Ht(he(e,t,"old"))?!1:(0,w.c)(t.old?.outputs,"spec","persistentVolumeReclaimPolicy")!=="Retain"}function Fl(e,t){let n=(o,l)=>`${he(e,o,"old")?.cluster} ${l}`,s=new Set(t.map(o=>n(
o,K(o).name))),r=D(e).filter(o=>["same","update"].includes(o.op)&&ke(o)&&s.has(n(o,ie(o.type,o.old)?.namespace))),i=(0,a.e)(r.map(o=>ne(K(o))),3);return r.length>0?[`That includes ${i}, which the prog\
ram still declares.`]:[]}function Vl(e){return e.kind==="Namespace"?{text:"See what it holds:",code:(0,x.a)("kubectl","get","all,configmaps,secrets,persistentvolumeclaims","--namespace",e.name)}:e.kind===
"CustomResourceDefinition"?{text:"See which objects it takes along:",code:(0,x.a)("kubectl","get",e.name,"--all-namespaces")}:{text:"Find its volume, and back it up or set that volume's `persistentVol\
umeReclaimPolicy` to `Retain`:",code:(0,x.a)("kubectl","get",e.kind.toLowerCase(),...Ut(e))}}function Bl(e,t){let[n]=t,s=K(n),r=t.length===1?ne(s):(0,a.f)(t.length,s.kind),i=(0,a.e)(t.map(d=>(0,a.b)(Se(
K(d)))),3),o=n.op==="replace"?`Pulumi replaces ${i}${Lt(t)}, and a replacement deletes the old object.`:`The program no longer declares ${i}.`,l=s.kind==="Namespace"?t.map(K).find(({name:d})=>Wl.has(d)):
void 0,u=l?[`Kubernetes refuses to delete ${(0,a.b)(l.name)}, so \`up\` will fail there.`]:[`Deleting a ${s.kind} also deletes ${kn.get(s.kind)}.`,...s.kind==="Namespace"?Fl(e,t):[]],c=n.op==="replace"?
"If it must stay, take back the change that forces the replacement.":"If it must stay, declare it again. To have Pulumi forget it and leave it in the cluster, first deploy it with `retainOnDelete`, an\
d remove it in a later change.";return{headline:`The plan ${n.op}s ${r}`,cause:[o,...u].join(" "),steps:[...n.old&&!l?[Vl(s)]:[],{text:c}],subjects:t.map(d=>$e(K(d))),at:n.op==="replace"?N(e,n):void 0,
facts:st(e,"kubernetes"),severity:"warning",outlook:`${(0,a.b)("pulumi up")} will ${l?"fail":`${n.op} ${r}`}`}}function Jl({text:e,resource:t}){let n=/namespaces "([^"\n]{1,63})" is forbidden: this namespace may not be deleted/.
exec(e)?.[1];if(!(!n||!t))return{headline:`The plan deletes Namespace ${(0,a.b)(n)}, which Kubernetes never allows`,cause:`The state holds ${(0,a.b)(n)} as a Namespace that Pulumi owns. The API server\
 refuses to delete it whoever asks, so no permission is missing.`,steps:[t.urn?{text:"Drop it from the state, which leaves the cluster as it is:",code:(0,x.a)("pulumi","state","delete",t.urn)}:{text:`\
Drop ${(0,a.b)(t.name)} from the state with \`pulumi state delete\`, which leaves the cluster as it is.`},{text:"To set its labels or annotations, declare a `NamespacePatch`."}],subjects:[$e({kind:"Na\
mespace",name:n})]}}var Yl={id:"kubernetes/cascading-delete",summary:"The plan deletes or replaces a Namespace, CRD, PersistentVolumeClaim or PersistentVolume",doc:"The plan shows one delete, and the \
cluster does many. A Namespace takes every object in it, a CustomResourceDefinition every object\nof its kind, and a claim or a volume its data, whether or not Pulumi made them.\n\nThis is a warning, sin\
ce the delete may be what you want. If it is not, declare the resource again, or take back the change that forces\nits replacement. To stop managing an object without deleting it, deploy `retainOnDelet\
e` first and remove the resource afterwards.\n\nPatch resources, `retainOnDelete` and a volume whose reclaim policy is `Retain` are not reported. Kubernetes never deletes `default`,\n`kube-system` or `ku\
be-public`: `up` fails with `this namespace may not be deleted`, which is no matter of permissions.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],yieldsTo:["kubernetes/kubeconfig-\
unknown","kubernetes/provider-replaced","kubernetes/api-version-conflict","kubernetes/object-renamed"],explain:Jl,inspect(e){let t=Le(e).filter(n=>Hl(e,n));return[...M(t,n=>`${n.op} ${K(n).kind}`).values()].
map(n=>Bl(e,n))}},Zl=/the server has asked for the client to provide credentials|You must be logged in to the server/,Ql=/(?:API server ?|become live|from Kubernetes|cluster state|creation failed|cluster unreachable|failed to get server groups|unable to recognize "[^"\n]{0,500}"|error when \w{1,20} "[^"\n]{0,500}"): Unauthorized|Error from server \(Unauthorized\)/,
Xl=/^(?:Preview failed: |Plan apply failed: )?(?:\d{1,3} errors? occurred:\s{1,40}\* )?Unauthorized$/,eu=/remote error: tls: (?:bad certificate|expired certificate|unknown certificate|certificate required)/,
tu={id:"kubernetes/cluster-credentials",summary:"The API server rejects the credentials",doc:`The API server answered 401: it does not know who is calling. A token or client certificate in the kubecon\
fig has expired, or
the cloud identity that an exec plugin signs in with is not mapped to a user of the cluster.

A refresh and a delete use the kubeconfig that is stored in the state, so a short-lived token keeps failing there even though the
program computes a fresh one. An exec plugin in the kubeconfig avoids this.

An identity that is known but lacks a permission gets 403, which is \`kubernetes/rbac-forbidden\`.`,links:["https://github.com/pulumi/pulumi-eks/issues/669","https://github.com/pulumi/pulumi-kubernete\
s/issues/2236"],yieldsTo:["kubernetes/auth-plugin"],explain(e,t){let n=it(e,t),s=yr(n),r=eu.test(n)&&s!==void 0&&!n.includes("webhook"),i=e.resource?.type.startsWith("kubernetes:")&&Xl.test(n.trim());
if(!(!r&&!i&&!Zl.test(n)&&!Ql.test(n)))return{headline:`The cluster rejects the kubeconfig's ${r?"client certificate":"credentials"}`,cause:r?"The API server is up, but the client certificate has expi\
red or was signed for another cluster.":"The API server is up, but answers 401 Unauthorized. Either the kubeconfig's token has expired, or this job's cloud identity is not a user of the cluster.",steps:[
{text:"See who the cluster takes this job for, with the same kubeconfig:",code:"kubectl auth whoami"},{text:"If that works, the provider uses other credentials: a refresh or a delete takes the kubecon\
fig from the state. Run `pulumi up` without `--refresh` once to store a fresh one, and prefer an exec plugin to a fixed token."},{text:"If it fails too, issue new credentials, or give this job's ident\
ity access. On EKS, add an access entry for its role, or set `providerCredentialOpts` to a role that has one."}],subjects:["kubeconfig"]}}},jr=/unable to load schema information from the API server:?|Kubernetes cluster (?:is )?unreachable(?::|$)|Helm Release with unreachable cluster[.:]?|could not get (?:server version|apiVersions) from Kubernetes:?|Failed to fetch OpenAPI schema from the API server:?|Kubernetes API server [^\n]{0,300}?is unreachable\.|unable to determine cluster's API version:|couldn't get current server API group list:|Unable to connect to the server:|The connection to the server \S{1,260} was refused/m,
nu=/Kubernetes API server|[Uu]nable to fetch (?:schema|resource description)|unable to get cluster state|failed to get server groups|\/(?:openapi\/v[23]|version|apis?)\?timeout=|\/api(?:\/v1|s\/[\w.-]{1,200}\/v\w{1,20})\/namespaces\b|\/apis\/[\w.-]{1,200}\.k8s\.io\//,
su=/Internal error occurred|timed out waiting to be Ready|\[Pod |ErrImagePull|ImagePullBackOff/,Mn="If the cluster was re-created, its address and certificate have changed: generate the kubeconfig aga\
in.",Sr="If the endpoint is private or has an allow-list, run the job inside that network or allow the runner's address.",ru=[{pattern:/no such host|server misbehaving|[Tt]emporary failure in name resolution/,
what:"does not resolve",why:"DNS has no such name here. Either the cluster was deleted or re-created, or its name resolves only in a private network.",steps:[Mn,Sr]},{pattern:/x509: /,what:"has a cert\
ificate that is not trusted",why:"The server answers, but its certificate does not pass with the kubeconfig's certificate authority and server name.",steps:[Mn,"If a proxy inspects TLS, add the server\
 to `NO_PROXY`."]},{pattern:/connection refused|was refused|actively refused/,what:"refuses connections",why:"Nothing listens at that address: the cluster is stopped, or the kubeconfig points at a loc\
al cluster or a tunnel that this machine does not have.",steps:["Start the cluster or the tunnel before Pulumi runs, or correct `server` in the kubeconfig."]},{pattern:/while reading body|when reading response body/,
what:"is too slow to send its schema",why:"The server answers, but its OpenAPI schema did not arrive in time. Many CRDs or a slow link cause this.",steps:["Run it again. If it recurs, raise `PULUMI_K8\
S_CLIENT_TIMEOUT` (in seconds)."]},{pattern:/i\/o timeout|TLS handshake timeout|Client\.Timeout|no route to host|network is unreachable|connect: (?:connection|operation) timed out|connectex: /,what:"d\
oes not answer",why:"The connection timed out or found no route, as it does when a firewall drops it or the cluster is gone.",steps:[Sr,Mn]},{pattern:/connection reset by peer|": (?:unexpected )?EOF|client connection lost/,
what:"closed the connection",why:"The connection broke before an answer came. The control plane may be restarting, or a proxy may be in the way.",steps:["Run it again once the control plane is up."]}],
iu={id:"kubernetes/cluster-unreachable",summary:"The API server does not answer",doc:`The provider could not connect to the cluster's API server: its name does not resolve, the connection is refused o\
r times
out, or its certificate is not trusted. In CI the usual reasons are a private endpoint and a kubeconfig from before the cluster
was re-created.

A preview of ordinary resources passes without a cluster. The failure shows on \`up\`, with \`--refresh\`, on a \`get\`, and in the
yaml/v2, helm/v4 and kustomize/v2 components.

Restore access. The provider suggests dropping the resources from the state; that is right only when the cluster is gone for
good, and otherwise leaves live objects unmanaged. It also says "unreachable" for a bad kubeconfig, rejected credentials and a
missing exec plugin, which have rules of their own.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2463"],yieldsTo:[...rt,"kubernetes/admission-webhook","helm/kube-version"],explain(e,t){
let n=it(e,t),s=jr.test(n)||br.test(n);if(!s&&(!nu.test(n)||su.test(n)))return;let r=ru.find(({pattern:l})=>l.test(n));if(!s&&!r)return;let i=yr(n)??/connection to the server (\S{1,260})/.exec(n)?.[1],
o=(0,f.f)(n,/from the API server: |from Kubernetes: /)??(0,f.f)(n,jr);return{headline:`The Kubernetes API server${i&&i.length<=40?` at ${(0,a.b)(i)}`:""} ${r?.what??"cannot be reached"}`,cause:r?`The \
provider could not talk to ${i?(0,a.b)(i):"the cluster"}. ${r.why}`:`The provider has no working connection to the cluster${o?`: ${(0,a.b)(o)}`:", and this log does not say why"}. It says "unreachable\
" for a bad kubeconfig or bad credentials too; kubectl's own error tells them apart.`,steps:[...(r?.steps??[]).map(l=>({text:l})),{text:"Test the connection from the same machine, with the same kubeco\
nfig:",code:"kubectl get --raw /version"},{text:"Leave the resources in the state unless the cluster is gone for good, whatever the provider suggests."}],subjects:i?[i]:[]}}},ou=/Verify that any required CRDs have been created|apiVersion for this resource does not exist|ensure CRDs are installed first|resource mapping not found for name: |unable to fetch resource description|failed to determine if the following GVK is namespaced/,
au=ee(e=>(0,m.c)(e.plan)?.steps.find(t=>t.op==="create"&&/^kubernetes:.*:(?:CustomResourceDefinition|Release)$/.test(t.type))),lu={id:"kubernetes/crd-missing",summary:"A custom kind's CRD is not insta\
lled yet",doc:`The cluster serves a custom kind only once its CustomResourceDefinition is installed. Install the operator or its CRDs first,
and make the custom resource depend on them.

An ordinary custom resource passes the preview and fails on \`up\`. The yaml/v2, helm/v4 and kustomize/v2 components fail in the
preview, because they ask the cluster whether the kind is namespaced; from provider 4.32.0 they also know the CRDs that a Release
installs in the same run.

A misspelt kind, or a version that the installed CRD does not serve, gives the same message. For a built-in group it is
\`kubernetes/api-removed\`.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3176"],yieldsTo:[...rt,"kubernetes/cluster-unreachable"],explain(e,t){let n=ue(e,t),s=Qs(n);if((s?Zs(s.apiVersion):
!ou.test(n))||!s&&t.run.messages.some(d=>d.text.includes("no matches for kind")))return;let r=W(e,t),i=s?.kind??r.kind,o=s?.apiVersion.split("/")[0],l=au(t.run),u=n.includes("release manifest")?{text:"\
Helm checks all of a release's objects before it installs any, so the CRD must come from an earlier release or from the chart's `crds/` folder. Install it first and add it to `dependsOn`, or turn off \
the value that renders this kind."}:{text:`Install the operator or its CRDs first. If this program installs them${l&&l.name!==r.resource?.name?` (it creates ${(0,a.b)(l.name)})`:""}, add that resource\
 to \`dependsOn\`.`},c={text:"A preview installs nothing, so for CRDs that a Release brings in the same run, use Kubernetes provider 4.32.0 or later, or deploy the Release first."};return{headline:i?`\
The cluster has no CRD for ${(0,a.b)(i)}`:"The cluster has no CRD for a custom resource",cause:`The API server does not know ${s?`${(0,a.b)(s.kind)} in ${(0,a.b)(s.apiVersion)}`:"this kind"}. Either i\
ts CRD is not installed yet, or the installed one has another version or spelling.`,steps:[{text:"See what the cluster serves. If the kind is listed, use that version:",code:(0,x.a)("kubectl","api-res\
ources",...o?[`--api-group=${o}`]:[])},u,...n.includes("GVK is namespaced")?[c]:[]],...r.about,subjects:[...i?[i]:[],...r.about.subjects]}}},Ar={npm:{name:"@pulumi/kubernetes",core:"@pulumi/pulumi"},pypi:{
name:"pulumi-kubernetes",core:"pulumi"},nuget:{name:"Pulumi.Kubernetes",core:void 0}},Ir={since:"3.21.2",needs:"3.25.0"};function Cr(e,t){let{name:n,core:s}=Ar[e],r=[{kind:"set-dependency",ecosystem:e,
name:n,version:{atLeast:t}}];return s&&(0,k.c)(t)===3&&!(0,k.b)(t,Ir.since)&&r.push({kind:"set-dependency",ecosystem:e,name:s,version:{atLeast:Ir.needs},forced:!0}),{title:`Raise ${(0,a.b)(n)} to ${t}\
 or later.`,intents:r,safety:"safe"}}var Er=new Set(`APIService CertificateSigningRequest CronJob CustomResourceDefinition DaemonSet Deployment FlowSchema
  HorizontalPodAutoscaler Ingress Job Namespace NetworkPolicy Node PersistentVolume PersistentVolumeClaim Pod
  PodDisruptionBudget PriorityLevelConfiguration ReplicaSet ReplicationController ResourceClaim ResourceQuota Service
  StatefulSet ValidatingAdmissionPolicy VolumeAttachment`.split(/\s+/)),uu=/^(?:[a-z]+\/)?v\d|\.k8s\.io\/|^\{\{/;function cu(e,t){let n=[...(0,ht.h)(t).split(/\r?\n/),"---"],s=[],r=0;for(let[i,o]of n.
entries()){if(!o.startsWith("---"))continue;let l=du(n.slice(r,i));l&&s.push({...l,file:e,line:r+l.line}),r=i+1}return s}function du(e){let t=(d,h=0)=>e.find((p,v)=>v>=h&&p.startsWith(`${d}:`))?.slice(
d.length+1).split(" #")[0]?.replace(/["']/g,"").trim(),n=e.findIndex(d=>d.startsWith("status:")),s=t("kind")??"";if(n===-1||!Er.has(s)||!uu.test(t("apiVersion")??""))return;let r=e.findIndex((d,h)=>h>
n&&/^[^\s#]/.test(d)),i=e.slice(n,r===-1?void 0:r),o=i.findLastIndex(d=>/^(?:status:|\s+\S)/.test(d))+1,l=r===-1?void 0:e.slice(r).find(d=>!/^(?:\{\{|#|\s*$)/.test(d)),u=i.some(d=>d.includes("{{"))||/^\s/.
test(l??""),c=t("  name",e.findIndex(d=>d.startsWith("metadata:")));return{line:n+1,kind:s,name:c?.includes("{{")?void 0:c,count:u?void 0:o}}function Rr(e,t){return e.paths().filter(n=>n.endsWith(".py")&&
(0,ve.b)(t.programDirectory,n)).map(n=>e.read(n)??"")}function hu(e,t,n){let s=pn.posix.normalize(e.replace(/^\{[^}]{0,80}\}\//,"")).replace(/\/$/,""),r=pn.posix.join(n.programDirectory,s),i=r.indexOf(
"*");if(i===-1)return r===t||/\.ya?ml$/.test(s)&&t.endsWith(`/${s}`);let[o,l]=[r.slice(0,i),r.slice(r.lastIndexOf("*")+1)],u=r.includes("**")||t.split("/").length===r.split("/").length;return s.length>
1&&u&&t.startsWith(o)&&t.endsWith(l)}function Or(e,t,n){return t.filter(s=>e.test(s)).map(s=>pn.posix.dirname(s)).filter(s=>(0,ve.b)(s,n)).sort((s,r)=>r.length-s.length)}function pu(e,t){let n=Rr(e,t).
flatMap(o=>[...o.matchAll(/["']([^"'\s]{1,200})["']/g)]),s=[...new Set(n.map(([,o=""])=>o))],r=e.paths(),i=new Map;for(let o of r.filter(l=>/\.ya?ml$/.test(l))){let l=e.read(o)??"",u=l.includes("statu\
s:")?cu(o,l):[];if(u.length===0)continue;let c=Or(/(?:^|\/)Chart\.yaml$/,r,o),d=[["Config*",[o]],["Chart",c],["Directory",Or(/(?:^|\/)kustomization\.ya?ml$/,r,o)]];for(let[h,p]of d){let v=s.find(j=>p.
some(P=>hu(j,P,t)));if(v!==void 0){i.set(v,{literal:v,loader:h,fields:[...i.get(v)?.fields??[],...u]});break}}}return[...i.values()]}var wt="CustomResourceDefinition",kt="3.21.3",_r=/(?:\b([A-Z]\w{0,62})\.)?(?:_internal_init|__init__)\(\) got an unexpected keyword argument '?status\b/,
mu=/pulumi_kubernetes[\\/]yaml(?:[\\/]yaml)?\.py|\*\*obj\)/;function fu(e){return[_r,/pulumi_kubernetes[\\/]\w{1,40}[\\/]v\w{1,12}[\\/]([A-Z]\w{1,62})\.py/,/\b([A-Z]\w{1,62})\(f"\{x\}", opts, \*\*obj\)/].
map(t=>t.exec(e)?.[1]).find(Boolean)}function gu(e,t){if(t.length>0)return t.map(({loader:o,literal:l})=>({type:wn(o),mentions:l}));let n=D(e).filter(({type:o,op:l})=>l!=="delete"&&Z(o)&&!Gs(o));if(n.
length>0)return n.map(o=>N(e,o));let[s,r]=[(0,m.c)(e.files),(0,m.c)(e.project)],i=s&&r?Rr(s,r).join(`
`):"";return["Chart","ConfigFile","ConfigGroup","Directory"].filter(o=>i.includes(`${o}(`)).map(o=>({type:wn(o)}))}function bu(e,t){let n=e.toReversed().flatMap(({file:i,line:o,count:l})=>l===void 0?[]:
[{kind:"replace-lines",file:i,line:o,count:l,lines:[]}]),s={title:`Remove \`status\` from ${vu(e)}.`,intents:n,safety:"safe"},r={title:"Drop `status` from each manifest with a transformation.",intents:t.
map(i=>({kind:"drop-manifest-field",target:i,field:"status"})),safety:"safe"};return[...e.length>0&&n.length===e.length?[s]:[],...t.length===1||e.length>0?[r]:[]]}function vu(e){return(0,a.e)([...new Set(
e.map(({file:t})=>t))].map(a.b),2)}function yu({kind:e,name:t,file:n,line:s}){return`${e}${t?` ${(0,a.b)(t)}`:""} has a \`status\` at ${(0,a.b)(`${n}:${s}`)}.`}function wu({type:e,name:t}){return t?`${(0,y.f)(
e)} ${(0,a.b)(t)}`:`the ${(0,y.f)(e)}`}function ku(e,t){let n=`From ${kt} \`pulumi-kubernetes\` drops it from a CRD`;return e&&e!==wt?`No version of \`pulumi-kubernetes\` drops it from a ${e}.`:t?(0,k.b)(
t,kt)?`${n}; Pulumi runs ${t}.`:`\`pulumi-kubernetes\` ${t} drops it only from a CRD.`:`${n}, and from no other kind.`}function qn(e,t){let n=yt(et(t,"kubernetes")),s=n===void 0||(0,k.b)(n,kt),[r,i]=[
(0,m.c)(t.files),(0,m.c)(t.project)],o=(r&&i?pu(r,i):[]).map(g=>({...g,fields:g.fields.filter(G=>s||G.kind!==wt)})).filter(({fields:g})=>g.length>0),l=o.flatMap(({fields:g})=>g).find(g=>!e||g.kind===e),
u=l?o.toSorted((g,G)=>Number(G.fields.includes(l))-Number(g.fields.includes(l))):[],c=u.flatMap(g=>g.fields),d=e??l?.kind,h=gu(t,u),p=s&&(d??wt)===wt,v=l?(0,a.b)(l.file):h.length>0?(0,a.e)(h.map(wu),3,
"or"):"a manifest",j={text:`${d?"Raise":"If it is a CRD, raise"} \`pulumi-kubernetes\` to ${kt} or later, which needs \`pulumi\` 3.25.0 or later.`},P={text:`${p?"Or remove":"Remove"} the top-level \`st\
atus\` from the manifest. Where you cannot edit it, pass this in \`transformations\`:`,code:`def drop_status(obj, opts):
    obj.pop("status", None)`,language:"python"};return{headline:`${d?`A ${d===wt?"CRD":d}`:"An object"} in ${v} has a \`status\` field, which the Python SDK rejects`,cause:`The Python SDK passes each \
top-level key of a manifest to the ${d?(0,a.b)(d):"resource's"} constructor, which takes no \`status\`. Only the cluster writes that field, so nothing is lost without it. ${ku(d,n)}`,steps:p?[j,P]:[P],
subjects:l?[...new Set(c.map(({file:g})=>g))]:h.flatMap(({name:g})=>g??[]),remedies:[...p&&n&&(0,k.c)(n)===3?[Cr("pypi",kt)]:[],...bu(c,h)],at:l||h.length===1?h[0]:void 0,facts:nt(c,yu)}}function $u({
text:e,frames:t},n){if(!e.includes("got an unexpected keyword argument")||!_r.test(e))return;let s=fu(e);if(mu.test(e))return qn(s,n);if(!t[0]?.file.includes("pulumi_kubernetes")){let r=t.every(({library:l,
file:u})=>l&&!/[\\/]pulumi_[a-z]/.test(u)),i=D(n).map(({type:l})=>l),o=i.length<=1||i.some(l=>l.includes("kubernetes"));return r&&o&&(!s||Er.has(s))?qn(s,n):void 0}return t.every(({library:r})=>r)?qn(
s,n):{headline:`The program passes \`status\` to ${s?(0,a.b)(s):"a Kubernetes resource"}, which takes none`,cause:"Only the cluster writes an object's `status`, so no constructor accepts it. It usuall\
y arrives with the other keys of a parsed manifest.",steps:[{text:"Leave the argument out. If it comes from a parsed manifest, drop it first:",code:'manifest.pop("status", None)',language:"python"}],subjects:s?
[s]:[]}}var xu={id:"kubernetes/crd-status-field",summary:"A manifest's `status` reaches a Python constructor: a CRD's on old SDKs, any other kind's still today",doc:"Python's `ConfigFile`, `ConfigGrou\
p`, `helm.v3.Chart` and `kustomize.Directory` pass each top-level key of a manifest to the\nresource's class. Generated CRDs, and anything saved with `kubectl get -o yaml`, carry a `status`, which no c\
onstructor takes:\n\n    TypeError: _internal_init() got an unexpected keyword argument 'status'\n\nNo frame of the traceback is in your code, so the rule searches the manifests and charts that the progra\
m names.\n\n| Kind | Cure |\n|---|---|\n| CustomResourceDefinition | `pulumi-kubernetes` 3.21.3 drops the field. It needs `pulumi` 3.25.0, so a pin of that must move too |\n| Any other | Remove `status` fr\
om the manifest, or with a transformation that calls `obj.pop(\"status\", None)` |\n\nDo not write `del obj[\"status\"]`, which fails on each object that has none. The same error with another keyword, or fr\
om another\nprovider's class, is `program/invalid-arguments`.",patch:"Raise the SDK within its major version; else drop `status` from the manifest, or add a transformation",links:["https://github.com/\
pulumi/pulumi-kubernetes/issues/1481"],yieldsTo:["drift/stale-environment"],explain:$u},Tu=/Apply failed with \d{1,6} conflicts?|(?:[Ss]erver-[Ss]ide [Aa]pply|SSA) field conflict detected|patchForce`? to override the conflict|had an apply conflict/,
Pu=/conflicts? with "([^"\n]{1,128})"/g,ju=/(?:conflict with "[^"\n]{1,128}"[^\n]{0,200}?: |^[ \t]{0,40}- )(\.[^\n]{1,500})/gm,Su=/^((?:[\w.]{0,200}\.)?(?:annotations|labels|matchLabels|nodeSelector)|data|binaryData)\.(.+)$/,
Au=/^(?:kubectl|helm|pulumi|terraform|before-first-apply|k9s|Mozilla|dashboard)/i,Iu=50;function Cu(e){let t=e.slice(1);if(/[^\w./-]/.test(t))return;let[,n,s=""]=Su.exec(t)??[];return n&&/\W/.test(s)?
`${n}["${s}"]`:t}function Eu({resource:e,step:t},n,s,r){if(!e||e.type.includes("helm.sh"))return[];let i=t?N(n,t):(0,f.c)(e),o={title:"Take the fields over with `pulumi.com/patchForce`.",intents:[{kind:"\
set-input",target:i,path:["metadata","annotations","pulumi.com/patchForce"],value:"true"}],safety:"review"};if(s.length===0)return[o];let l={title:`Leave ${(0,a.e)(s.map(a.b),3)} to the other manager \
with \`ignoreChanges\`.`,intents:[{kind:"ignore-changes",target:i,properties:s}],safety:r?"review":"safe"};return r?[o,l]:[l,o]}var Ru={id:"kubernetes/field-conflict",summary:"Server-side apply: anoth\
er manager owns the field",doc:'With server-side apply, the cluster records who last set each field. It refuses to change a field that another manager owns:\nan autoscaler, an operator, or someone\'s `k\
ubectl`. Updates fail in the preview; creates and new Patch resources fail on `up`.\n\nDecide who should own the field. To leave it to the other manager, remove it from the program or list it in `ignore\
Changes`. To\ntake it over, set the annotation `pulumi.com/patchForce: "true"`. That overwrites the other value, and a controller will write\nit back, so this patch is always marked for review.',patch:"\
`ignoreChanges`, or `pulumi.com/patchForce`",links:["https://github.com/pulumi/pulumi/issues/13321"],explain(e,t){let n=ue(e,t);if(!Tu.test(n))return;let s=W(e,t),r=[...new Set(Array.from(n.matchAll(Pu),
([,P=""])=>P))],i=[...new Set(Array.from(n.matchAll(ju),([,P=""])=>P.trim()))],o=i.slice(0,Iu).flatMap(P=>Cu(P)??[]),l=s.step?.op==="create"||n.includes("not successfully created"),u=o.length===i.length&&
!l?o:[],c=r.length>0&&r.every(P=>Au.test(P)),d=r.length>0?(0,a.e)(r.map(P=>(0,a.b)((0,a.g)(P,40))),2):"Another manager",h=i.map(P=>(0,a.b)(P.slice(1))),p={text:'If the program\'s value should win, set \
the annotation `pulumi.com/patchForce: "true"` on the object. It overwrites what is there now.'},v={text:`If the live value should stay, remove the field from the program${l?"":`, or add ${u.length>0?
(0,a.e)(u.map(a.b)):"it"} to \`ignoreChanges\``}.`},j=r.some(P=>P.startsWith("pulumi-kubernetes"))?" That manager is another Pulumi resource: the object is declared twice, in this stack or another, or\
 its resource was renamed without an alias.":"";return{headline:`${d} ${r.length>1?"own":"owns"} ${i.length===1&&(i[0]?.length??0)<40?h[0]:"fields"} of ${s.label}`,cause:`The program sets ${h.length>0?
(0,a.e)(h,4):"a field"} to something other than the live value, and server-side apply does not overwrite what another manager set.${j}`,steps:[...c?[p,v]:[v,p],{text:"See who set what, and when:",code:zt(
"get",s,"--show-managed-fields","-o","yaml")}],remedies:r.length>0&&!j?Eu(s,t,u,c):[],...s.about}}},Ou=/is invalid:|\b(?:spec|metadata)\.[^\s,]{1,300}: (?:Required value|Invalid value: |Unsupported value: |Duplicate value: )/,
_u=/(?:is invalid: \[?|, |^(?:[ \t]{0,20}\* )?)([\w<[][^\s,]{0,300}): (Required value|Invalid value|Unsupported value|Duplicate value|Forbidden|Not found|Too long|Too many)/gm,Du=/^: (?:"(?:[^"\\]|\\.){0,2000}"|[^\s:{[]{1,80})(?=: |$)/;
function Nu(e,t){let n=t.split(`
`,1)[0]?.replace(/\]$/,"")??"";if(!/^(?:Invalid|Unsupported|Duplicate) value|Not found/.test(e))return n.slice(2);let s=Du.exec(n)?.[0];if(s)return n.slice(s.length+2);let r=Math.max(n.lastIndexOf("}:\
 "),n.lastIndexOf("]: "),n.lastIndexOf("): "));return r===-1?"":n.slice(r+3)}function Dr(e){let t=e.search(Ou);if(t===-1)return[];let n=e.slice(t),s=[];for(let r of n.matchAll(_u))if(s.push(r)===50)break;
return s.map(({0:r,1:i="",2:o="",index:l},u)=>{let c=n.slice(l+r.length,s[u+1]?.index).slice(0,2e4);return{field:i,type:o,detail:Nu(o,c)}})}var Nr=/(?:: |^)field is immutable|is immutable after creation|updates to (?:statefulset|poddisruptionbudget) spec (?:for fields other than|are forbidden)|pod updates may not change fields other than|cannot change roleRef|updates to (?:parameters|provisioner|reclaimPolicy) are forbidden/,
Lu=/immutable|may not change once set|may not be changed|cannot be (?:changed|updated|modified)|can not be less than/i,Lr={StatefulSet:"Deleting it with `--cascade=orphan` keeps its Pods and their cla\
ims for the new one to adopt.",PersistentVolumeClaim:"Back up its data first: deleting a claim usually deletes its volume.",PersistentVolume:"Back up its data first: deleting it can delete the disk.",
CustomResourceDefinition:"Deleting a CRD deletes every object of its kind.",Service:"It gets a new address, and a new load balancer if it has one.",Deployment:"Its Pods stop until the new one is ready\
.",DaemonSet:"Its Pods stop until the new one is ready.",Job:"The new Job runs again."},Ku={id:"kubernetes/immutable-field",summary:"The change touches an immutable field",doc:`Some fields are fixed w\
hen an object is created: a workload's selector, most of a StatefulSet's or a claim's spec, a Job's
template, a binding's \`roleRef\`. The API server refuses to change them, and with server-side apply the preview's dry run is
refused too.

Revert the change, or re-create the object. Re-creating can lose data or cause downtime, so no patch is offered.
\`replaceOnChanges\` does not help an object with a fixed name: the dry run of its replacement meets the old object.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3984"],yieldsTo:["kuber\
netes/admission-webhook"],explain(e,t){let n=ue(e,t),s=Dr(n).filter(({detail:p})=>Nr.test(p)||Lu.test(p));if(s.length===0&&!Nr.test(n))return;let r=W(e,t),i=[...new Set(s.map(p=>p.field))],o=/^[ \t]{0,20}\+[ \t\u00a0]{1,20}"?(\w{1,60})"?:/m.
exec(n)?.[1],l=/for fields other than ([^\n]{1,400}?)(?: are forbidden|\n|$)/.exec(n)?.[1]?.replace(/['`]/g,""),u=i.filter(p=>p!=="spec"),c=u.length>0?(0,a.e)(u.map(a.b),2):o&&(0,a.b)(o.charAt(0).toLowerCase()+
o.slice(1)),d=r.kind??"",h=Object.hasOwn(Lr,d)?` ${Lr[d]}`:"";return{headline:c?`${c} of ${r.label} cannot be changed`:`The change to ${r.label} touches an immutable field`,cause:`Kubernetes fixes ${c??
"this part of the spec"} when the object is created, and the program now asks for another value.${l?` Only these can be updated: ${l}.`:""}`,steps:[{text:"If the change is unintended (a chart upgrade \
or a new label often brings it), find it and revert it:",code:"pulumi preview --diff"},{text:`Otherwise give the object a new name, or delete it and deploy with \`--refresh\`.${h}`,code:zt("delete",r,
...d==="StatefulSet"?["--cascade=orphan"]:[])}],...r.about}}},Uu=/: field not declared in schema/,zu=/(?:strict decoding error:|ValidationError\(([^\n)]{1,300})\):) unknown field "([^"\n]{1,300})"/,Mu=/ValidationError\(([^\n)]{1,300})\): missing required field "([^"\n]{1,300})"/,
qu=/\s(\.[^\s]{1,300}): expected (string|numeric|boolean|list|map)\b/,Gu=/cannot unmarshal (\w{1,20})[^\n]{0,40}? into Go struct field \w{0,80}\.([\w.]{1,300}) of type (\S{1,80})/,Wu=/Kubernetes resources require a (?:kind and apiVersion|\.metadata\.name)|Object '(?:Kind|apiVersion)' is missing|(?:apiVersion|kind) not set|resource name may not be empty/,
Hu=/(?:kubernetes:yaml:decode returned an error|decoding YAML): (?=error converting YAML|error unmarshaling|yaml: |invalid Yaml)/,Kr=/failed to create typed patch object(?: \([^\n]{0,400}?\))?: |cannot be handled as a \w{1,80}: |error validating data: |(?=ValidationError\([A-Z][^\s()]{0,300}\): )|(?=quantities must match the regular expression)/,
Fu=/(?:RFC[ -]|DNS-)(?:1123|1035) (?:subdomain|label) must consist of/;function Vt({kind:e},t){let n=t.replace(/\[[^[\]]{0,300}\]/g,"").replace(/^\./,""),s=[e?.toLowerCase()??"KIND",n].filter(Boolean).
join(".");return{text:"See what this cluster accepts there:",code:(0,x.a)("kubectl","explain",s)}}function Ur(e){return e.slice(0,Math.max(0,e.lastIndexOf(".")))}function zr(e,t){let n=t.slice(t.lastIndexOf(
".")+1),s=n.includes("_")?" Kubernetes spells fields in camelCase or with hyphens, never with underscores.":"";return{headline:`${(0,a.h)(e.label)} has no field ${(0,a.b)((0,a.g)(n,40))}`,cause:`The c\
luster's schema has no ${(0,a.b)(t)}. It is misspelt or at the wrong level, or belongs to another version of the cluster or the CRD.${s}`,steps:[{text:`Correct or remove ${(0,a.b)(n)}.`},Vt(e,Ur(t))]}}
function Vu(e,t,n){let s=n==="string"?" Numbers and booleans must be quoted there.":"";return{headline:`${(0,a.b)((0,a.g)(t,50))} of ${e.label} has the wrong type`,cause:`The API server needs a value \
of type ${(0,a.b)(n)} in ${(0,a.b)(t)}.${s}`,steps:[{text:`Give ${(0,a.b)(t)} a value of that type.`},Vt(e,Ur(t))]}}function Bu(e,t){let n=/metadata\.name: Invalid value: "([^"\n]{1,253})"/.exec(t)?.[1],
s=n?.toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,""),r=t.includes("1035")?", and must start with a letter":"";return{headline:`${n?(0,a.b)((0,a.g)(n,50)):"This"} is not a valid ${e.kind??
"object"} name`,cause:`Names may hold only lower-case letters, digits and hyphens${t.includes("subdomain")?" or dots":""}${r}. Without \`metadata.name\`, Pulumi derives one from the resource's name.`,
steps:[{text:`Set \`metadata.name\` to a valid name${s&&s!==n?`, such as ${(0,a.b)(s)}`:""}.`}]}}function Ju({field:e,type:t,detail:n}){let s=t==="Required value"?"is required":`is refused as ${(0,a.b)(
t)}`,r=n.replace(/ ?\(e\.g\..*/,"");return`${(0,a.b)(e)} ${s}${r?` (${(0,a.b)((0,a.g)(r,160))})`:""}`}function Mr(e,t){let{field:n="",type:s}=t[0]??{},r=(0,a.b)((0,a.g)(n,50));return{headline:`${(0,a.h)(
e.label)} ${s==="Required value"?`lacks ${r}`:`has an invalid ${r}`}`,cause:`The API server's validation refused the object: ${(0,a.e)(t.map(Ju),4)}.`,steps:[{text:`Correct ${(0,a.e)([...new Set(t.map(
i=>(0,a.b)(i.field)))],4)}.`},Vt(e,n)]}}function Yu(e){let t=e.search(Uu);if(t!==-1){let c=e.slice(Math.max(0,t-300),t).split(/\s/).at(-1)??"";return d=>zr(d,c.replace(/^\./,""))}let n=(c,d)=>[...c?.split(
".").slice(1)??[],d].join("."),[,s,r]=zu.exec(e)??[];if(r)return c=>zr(c,n(s,r));let[,i,o]=Mu.exec(e)??[];if(o)return c=>Mr(c,[{field:n(i,o),type:"Required value",detail:""}]);let l=Dr(e);if((l.length===
0||l[0]?.field==="metadata.name")&&Fu.test(e)&&!e.includes("invalid release name"))return c=>Bu(c,e);if(l.length>0)return c=>Mr(c,l);if(Kr.test(e)){let[,c,d]=qu.exec(e)??[],[,,h=c?.slice(1),p=d]=Gu.exec(
e)??[];if(h&&p)return j=>Vu(j,h,p);let v=(0,f.f)(e,Kr)?.replace(/(?:, got |, error found in).*/,"")??"";return j=>({headline:`${(0,a.h)(j.label)} does not fit its schema`,cause:`The object could not b\
e read as its kind: ${(0,a.b)(v)}.`,steps:[{text:"Correct the field that the message names."},Vt(j,"")]})}let u=(0,f.f)(e,Hu);if(u)return()=>({headline:"A manifest is not valid YAML",cause:`One of the\
 loaded documents cannot be parsed: ${(0,a.b)(u.replace(/[`{].*/,""))}. Line numbers start again after each \`---\`.`,steps:[{text:"Correct that line. If the file is a template, render it first; if it\
 is a URL, use the raw file's."}]});if(Wu.test(e))return()=>({headline:"A manifest has no `apiVersion`, `kind` or name",cause:"One of the loaded documents is not a whole Kubernetes object. It is often\
 a values or kustomization file that a glob picks up, a template that renders nothing, or a URL that returns a web page.",steps:[{text:"Load only Kubernetes manifests, and give each an `apiVersion`, a\
 `kind` and a `metadata.name`."}]})}var Zu={id:"kubernetes/invalid-manifest",summary:"An unknown field, a missing value or an invalid name",doc:"The API server checked the object against its kind's sc\
hema and refused it: a field is unknown, missing or of the wrong type,\nor a name breaks the naming rules. The finding names the fields; `kubectl explain` shows what the cluster accepts.\n\nThe preview c\
atches this only when it can make a dry run: with server-side apply, a reachable cluster and no unknown input.\nOtherwise it shows on `up`.\n\nA valid value that cannot be changed is `kubernetes/immutabl\
e-field`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2125"],yieldsTo:["kubernetes/immutable-field","kubernetes/annotation-too-long","kubernetes/admission-webhook","kubernetes/kubeconf\
ig-invalid","kubernetes/kubeconfig-missing","kubernetes/cluster-unreachable","kubernetes/cluster-credentials","kubernetes/auth-plugin","kubernetes/kustomize-source","kubernetes/not-ready","program/out\
put-as-value"],explain(e,t){let n=Yu(ue(e,t));if(!n)return;let s=W(e,t),r=n(s);return{...r,steps:[...r.steps,...Fa(s)],...s.about}}},qr=/failed to (?:parse|unmarshal) kubeconfig(?: data in [^\n]{0,40}?kubeconfig`?[-;:]?|:)?|error loading config file "[^"\n]{0,500}":/,
Gr=/cannot unmarshal string into Go value of type struct \{ APIVersion/,Qu=/unable to read (certificate-authority|client-cert|client-key) (\S{1,500}) for /,Xu=/unable to load root certificates|tls: failed to find any PEM data|tls: private key does not match|more than one authentication method found|must be specified for \S{1,200} to use (?:exec authentication|the clientCert)|specifying a root certificates file with the insecure flag|unexpected kubeconfig format/,
Bt=["kubeconfig"],Wr={text:"Save the value that the provider gets to a file, and have kubectl read it:",code:"kubectl config view --kubeconfig FILE"},Hr={headline:"The kubeconfig is a bare string, mos\
t likely a path that does not exist here",cause:"When `kubeconfig` names no file on this machine, the provider parses the string itself. Base64 text that was never decoded fails in the same way.",steps:[
{text:"Pass the kubeconfig's contents to the provider, or create the file before Pulumi runs."},{text:"If the program is right, the path is in the state: an explicit provider records the `KUBECONFIG` \
of whoever last deployed it. Create a kubeconfig at that path and deploy once with the contents. This shows the recorded value:",code:`pulumi stack export | jq '.deployment.resources[] | select(.type \
== "pulumi:providers:kubernetes") | .inputs.kubeconfig'`}],subjects:Bt};function ec(e){let t=/yaml: line (\d{1,6}):/.exec(e)?.[1],n=/Go struct field \w{0,60}\.([\w.-]{1,200}) of type (\S{1,60})/.exec(
e),s=(0,f.f)(e,qr)?.replace(/(?:, error found in|: unmarshal errors|[`{]).*/,"").trim(),r=e.includes("cannot start any token")?" That character is usually a tab, which YAML does not allow as indentati\
on.":e.includes("mapping values are not allowed")?" This usually means that its line breaks or indentation were lost on the way to the provider.":"";return{headline:n?`The kubeconfig's ${(0,a.b)(n[1]??
"")} has the wrong type`:`The kubeconfig cannot be parsed${t?` at its line ${t}`:""}`,cause:n?`The provider could not load the kubeconfig, because ${(0,a.b)(n[1]??"")} must be of type ${(0,a.b)(n[2]??
"")}. It never contacted the cluster.`:`The provider could not parse the kubeconfig${s?` (${(0,a.b)(s)})`:""}, so it never contacted the cluster.${r}`,steps:[Wr,{text:"If the program builds the kubeco\
nfig, serialize an object as JSON instead of filling in a text template."}],subjects:Bt}}var tc={id:"kubernetes/kubeconfig-invalid",summary:"The kubeconfig cannot be parsed, or is a path that does not\
 exist here",doc:`The provider's \`kubeconfig\` is either a path or the file's contents. A path that does not exist is parsed as if it were
the contents, which fails with \`couldn't get version/kind; json parse error\`. Text that is built from a template fails with a
YAML error when it holds a tab or has lost its line breaks.

Pass the contents, and build them by serializing an object. An explicit provider records the \`KUBECONFIG\` of the machine that
deployed it, so a bad path can be in the state and nowhere in the program.

The provider often wraps this error in "cluster is unreachable". The cluster is fine, and its resources must stay in the state.`,links:["https://github.com/pulumi/pulumi/issues/14529","https://github.\
com/pulumi/pulumi-kubernetes/issues/2663"],yieldsTo:["kubernetes/kubeconfig-object","program/output-as-value"],explain(e,t){let n=it(e,t);if(qr.test(n))return Gr.test(n)?Hr:ec(n);if(Gr.test(n)&&!/helm|kustomiz|YAML/i.
test(n))return Hr;let[,s,r]=Qu.exec(n)??[];if(s&&r)return{headline:`The kubeconfig's ${(0,a.b)(s)} file cannot be read here`,cause:`The kubeconfig refers to ${(0,a.b)(r)}, which is missing or unreadab\
le on this machine.`,steps:[{text:"On the machine where it works, export a kubeconfig that embeds its certificates, and use that one:",code:"kubectl config view --minify --flatten"}],subjects:Bt};let i=Xu.
exec(n)?.[0];if(!(!i||!/kubeconfig|Kubernetes|discovery client/.test(n)))return{headline:"The kubeconfig has an entry that cannot be used",cause:`The provider could not build a client from the kubecon\
fig: ${(0,a.b)(i)}. It never contacted the cluster.`,steps:[{text:"Check that each `*-data` field is PEM text, encoded as base64 exactly once."},Wr],subjects:Bt}}},nc=/unable to load Kubernetes client configuration|no configuration has been provided|[Uu]nable to read kubectl config|try setting KUBERNETES_MASTER|current-context is not set|\.kube\/config: no such file/,
sc=/(?:the server |http:\/\/)localhost:8080(?: was refused|\/(?:apis?|version|openapi)[?"/])/,rc=[/(context) was not found for specified context: ([^\s,"\]]{1,300})/,/\b(context) "([^"\n]{1,300})" does not exist/,
/\b(cluster|user) "([^"\n]{1,300})" was not found for context/,/no server found for (cluster) "([^"\n]{1,300})"/],Fr=ee(e=>(0,m.c)(e.plan)?.steps.some(t=>t.type==="pulumi:providers:kubernetes"&&!t.name.
startsWith("default")));function ic({variables:e}){if(!e.known)return"It looks at its `kubeconfig` input, then `KUBECONFIG`, then `~/.kube/config`.";let t=e.value.KUBECONFIG;return t?`\`KUBECONFIG\` is ${(0,a.b)(
t)}; that file is missing or empty, or has no current context.`:"`KUBECONFIG` is not set, and `~/.kube/config` is missing or has no current context."}var oc={id:"kubernetes/kubeconfig-missing",summary:"\
No kubeconfig or context was found",doc:"The provider takes its connection from its `kubeconfig` input, then from `KUBECONFIG`, then from `~/.kube/config`. A CI\nrunner has none of them until a step wr\
ites one. A resource that is not given the program's explicit provider falls back to the\ndefault provider, and fails in the same way.\n\nA preview of ordinary resources passes without a kubeconfig. The \
failure shows on `up`, with `--refresh`, on a `get`, and in\nthe yaml/v2, helm/v4 and kustomize/v2 components.\n\nThe provider calls this an unreachable cluster. The cluster is fine, and its resources mu\
st stay in the state.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/3027"],yieldsTo:["kubernetes/kubeconfig-object","kubernetes/kubeconfig-invalid","kubernetes/auth-plugin","ci/secrets-w\
ithheld"],explain(e,t){let n=it(e,t),[,s,r]=rc.map(l=>l.exec(n)).find(Boolean)??[];if(s&&r&&!/docker/i.test(n))return{headline:`The kubeconfig has no ${s} ${(0,a.b)(r)}`,cause:`The provider is told to\
 use the ${s} ${(0,a.b)(r)}, which the kubeconfig on this machine does not define. Names often differ between a laptop's kubeconfig and the one that CI generates.`,steps:[{text:"List the names that ex\
ist:",code:`kubectl config get-${s}s`},{text:"Use one of them in the provider's `context` (`kubernetes:context` in the stack file) or the kubeconfig's `current-context`, or generate the kubeconfig wit\
h the expected name."}],subjects:[r]};if(!nc.test(n)&&!sc.test(n))return;let i={text:"Write the cluster's kubeconfig in a step before Pulumi runs, and point `KUBECONFIG` at it. Or store it in the stac\
k:",code:"pulumi config set --secret kubernetes:kubeconfig < FILE"},o={text:`${Fr(t.run)?"The program has an explicit Kubernetes provider:":"If the program has an explicit Kubernetes provider,"} check\
 that each resource gets it in its \`provider\` option, or it falls back to the default one.`};return{headline:"The Kubernetes provider found no kubeconfig",cause:`The provider does not know which clu\
ster to talk to. ${ic(t)}`,steps:Fr(t.run)?[o,i]:[i,o],subjects:["kubeconfig"]}}},Ce="2.7.0",Vr="interface conversion: interface {} is resource.PropertyMap, not string",ac=/parseKubeconfigPropertyValue|kubeProvider\)\.DiffConfig/,
lc=/property 'kubeconfig' value \{map\[|unexpected kubeconfig format, type/,uc=`(.deployment.resources[] | select(.type == "${Ue}") | (.inputs, .outputs) | .kubeconfig | objects | select(has("clusters\
"))) |= tojson`,Br={text:"Pass the kubeconfig as text: serialize it to JSON inside an `apply`, or use an EKS cluster's `kubeconfigJson`."};function cc({run:e}){let t=e.stack?["--stack",e.stack]:[];return{
text:"If you cannot raise it, turn the kubeconfig in the state into text too. Both files hold credentials: keep `state.json` as a backup until a preview passes, and commit neither.",code:[(0,x.a)("pul\
umi","stack","export",...t,"--file","state.json"),`${(0,x.a)("jq",uc,"state.json")} > repaired.json`,(0,x.a)("pulumi","stack","import",...t,"--file","repaired.json")].join(`
`)}}function Gn(e){return e.type===Ue&&[e.old,e.new].some(t=>(0,w.a)(t?.inputs.kubeconfig))}function Jr(e,t){let n=D(e).find(Gn);return n?N(e,n):t?.resource?.type===Ue?(0,f.c)(t.resource):{type:Ue}}function Yr(e){
return{title:"Pass the kubeconfig as a JSON string.",intents:[{kind:"stringify-input",target:e,input:"kubeconfig"}],safety:"safe"}}function dc(e,t,n){let s=D(e).some(l=>Gn(l)&&typeof l.new?.inputs.kubeconfig==
"string")?[]:[Yr(t)],r=et(e,"kubernetes");if(!r||n===void 0||!(0,k.b)(n,Ce)||(0,k.c)(n)!==(0,k.c)(Ce))return s;let i={kind:"set-dependency",ecosystem:r.ecosystem,name:r.name,version:{atLeast:Ce}},o=`r\
aise ${(0,a.b)(r.name)} to ${Ce} or later, which reads the object in the state.`;return[...s.map(l=>({...l,title:`Pass the kubeconfig as a JSON string, and ${o}`,intents:[...l.intents,i]})),{title:o.replace(
/^r/,"R"),intents:[i],safety:"safe"},...s]}function Zr(e,t){let n=Jr(e,t),s=de(e,"kubernetes"),r=s!==void 0&&(0,k.b)(s,Ce);return{headline:`The kubeconfig of ${n.name?`provider ${(0,a.b)(n.name)}`:"a \
Kubernetes provider"} is an object, not a string`,cause:`${r?`Provider ${s}`:`A provider before ${Ce}`} deploys with an object once, and then panics whenever it compares the kubeconfig with the one in\
 the state. It reads both, so changing the program alone does not stop the panic.`,steps:[Br,{text:`Raise the Kubernetes SDK to ${Ce} or later, which accepts the object that the state holds.`},cc(e)],
subjects:n.name?[n.name]:[],remedies:dc(e,n,s),at:n,explains:t&&Pe(e),outlook:"the Kubernetes provider panics on its kubeconfig"}}function hc(e,t){let{text:n,resource:s}=e;if(n.includes(Vr)&&ac.test(n))
return Zr(t,e);if(lc.test(n)){let r=Jr(t,e);return{headline:`The kubeconfig of ${r.name?`provider ${(0,a.b)(r.name)}`:"a Kubernetes provider"} is not a string`,cause:"The provider takes a kubeconfig's\
 text or path, and was given a parsed value. A cluster's `kubeconfig` output or a stack reference is often one.",steps:[Br],subjects:r.name?[r.name]:[],remedies:n.includes("{map[")?[Yr(r)]:[],at:r}}if(!(!(s?.
type.endsWith(":VpcCni")||n.includes("VpcCni"))||!n.includes("localhost:8080")))return{headline:"`VpcCni` got no usable kubeconfig, so `kubectl` tried `localhost:8080`",cause:"That address is what `ku\
bectl` falls back to without a kubeconfig. `VpcCni` loses one that is passed as an object, as an EKS cluster's `kubeconfig` output is.",steps:[{text:"Pass the cluster's `kubeconfigJson` in place of it\
s `kubeconfig`."}],subjects:(0,f.d)(e)}}var pc={id:"kubernetes/kubeconfig-object",summary:"The kubeconfig is an object, not a string; the state may hold it too",doc:"An EKS cluster's `kubeconfig` outp\
ut is an object, and its type lets it through to a provider that wants text. Providers before\n2.7.0 deploy with it once. From then on they panic while comparing it with the state, and Pulumi may still\
 exit with 0:\n\n    panic: interface conversion: interface {} is resource.PropertyMap, not string\n\nPass text (`kubeconfigJson`, or the object serialized inside an `apply`), and raise the provider to 2.\
7.0. On an older provider the\nprogram's change is not enough, because the object in the state is parsed too: export the stack, turn that value into a string, and\nimport it again.\n\nCurrent providers ac\
cept an object, and are not reported. The same panic with no `parseKubeconfigPropertyValue` or `DiffConfig` frame\nof this provider is `provider/crash`.",patch:"Stringify the kubeconfig, and raise the\
 SDK within its major version",links:["https://github.com/pulumi/pulumi-kubernetes/pull/1373"],yieldsTo:["drift/stale-environment"],whenPassing:"warning",explain:hc,inspect(e){let t=D(e).some(Gn)?de(e,
"kubernetes"):void 0,n=e.run.messages.some(({text:s})=>s.includes(Vr));return t!==void 0&&(0,k.b)(t,Ce)&&!n?[Zr(e)]:[]}};function Jt({new:e}){return Object.entries(e?.inputs??{}).filter(([,t])=>JSON.stringify(
t).includes(ye.a)).map(([t])=>t)}function Qr(e,t){let n=t.filter(({op:r})=>r!=="delete"),s=new Set(n.map(r=>B(e,r)));return new Set(n.filter(r=>Z(r.type)&&!s.has(r)))}function mc({op:e,new:t}){return e!==
"same"&&t?.inputs.kubeconfig===ye.b}function fc(e){let t=(0,w.b)(e.new?.inputs,"metadata"),n=typeof t=="string"||(0,w.b)(t,"name")||(0,w.b)(t,"generateName");return e.op==="replace"&&ke(e)&&!ze(e.type)&&
!n}function gc(e,t){let n=Le(e),s=n.filter(g=>g.type===Ue&&(Jt(g).length>0||mc(g)));if(s.length===0&&t.length===0)return{providers:[],loaders:[],deletes:[],replaces:[]};let r=(g,G)=>he(e,g,G)?.step,i=new Set(
t.flatMap(({resource:g})=>g?te(g):[])),o=Qr(e,n),l=n.flatMap(g=>{let G=g.op==="delete"?Ke(e,g).find(Qo=>o.has(Qo)):void 0;return G?[{step:g,loader:G,provider:r(g,"old")}]:[]}),u=new Set(l.map(({loader:g})=>g)),
c=[...o].filter(g=>!u.has(g)&&!i.has(te(g))),d=new Set([...l.flatMap(({loader:g,provider:G})=>i.has(te(g))&&G?.op!=="replace"?[]:[G]),...n.filter(fc).map(g=>r(g,"new"))]),h=s.filter(g=>Jt(g).length>0||
d.has(g)||g.op==="create"&&c.some(({op:G})=>G==="create")),p=new Set(h),v=l.filter(({loader:g,provider:G})=>i.has(te(g))||p.has(G)),j=new Set([...v.map(({loader:g})=>g),...h.length>0?c:[]]),P=n.filter(
g=>g.op==="replace"&&ft(g).includes("provider")&&p.has(r(g,"new"))&&r(g,"old")===r(g,"new"));return{providers:h,loaders:[...o].filter(g=>j.has(g)||i.has(te(g))),deletes:v.map(({step:g})=>g),replaces:P}}
var Wn=/when provider is not fully initialized|The provider is not fully configured\. Preview is incomplete/,bc=/\[Can't preview\] all chart values|nput properties have unknown values\. Preview is incomplete/,
vc="cannot construct components if the provider is configured with unknown values",Xr="3.130.0",$t={text:"For a whole preview, make that value known first: deploy what it comes from in an earlier chan\
ge, or keep the cluster in a stack of its own and read its kubeconfig through a `StackReference`."};function yc(e,t){if(/property 'map' of undefined|undefined \(reading 'map'\)/.test(e))return/@pulumi[\\/](?:kubernetes[\\/])?yaml[\\/]yaml\.[jt]s/.
test(e)?{ecosystem:"npm",loader:"Config*",fixedIn:"3.21.2"}:void 0;if(/default instance of ImmutableArray/.test(e)&&/Pulumi\.Kubernetes\.(?:Yaml|Helm|Kustomize)/.test(e))return e.includes("Pulumi.Kube\
rnetes.Helm")?{ecosystem:"nuget",loader:"Chart",fixedIn:"3.21.3"}:{ecosystem:"nuget",loader:e.includes("Kubernetes.Kustomize")?"Directory":"Config*",fixedIn:"4.11.0"};let n=/'NoneType' object is not subscriptable|KeyError: 'result'/.
exec(e),s=n?e.slice(Math.max(0,e.lastIndexOf('File "',n.index)),n.index):"";if(!/\[['"]result['"]\]/.test(s))return;let[,r]=/(?:pulumi_kubernetes[\\/]|['"]kubernetes:)(yaml|helm|kustomize)/.exec(s)??[];
if(!r)return;let i=r==="helm"?"Chart":r==="yaml"?"Config*":"Directory";if(n?.[0].startsWith("KeyError"))return{ecosystem:"pypi",loader:i,fixedIn:"4.5.5"};let o=e.includes("ConfigGroup")||t!==void 0&&!(0,k.b)(
t,"3.21.2");return{ecosystem:"pypi",loader:i,fixedIn:i==="Directory"?"3.25.0":i==="Config*"&&o?"3.24.1":"3.21.2"}}function Yt(e){let t=[...new Set(e.flatMap(Jt))].map(a.b);return e.length>0?`The ${(0,a.e)(
t)||"secret `kubeconfig`"} of ${e.length===1?"provider":"providers"} ${(0,a.e)(e.map(({name:n})=>(0,a.b)(n)),3)} is not known until \`up\``:"The provider's `kubeconfig`, or another of its inputs, is n\
ot known until `up`"}function Hn(e){return D(e).filter(t=>t.type===Ue&&Jt(t).length>0)}function Zt(e){return(0,a.e)(e.map(({type:t,name:n})=>`${(0,y.f)(t)} ${(0,a.b)(n)}`),2)}function wc({ecosystem:e,
loader:t,fixedIn:n},s,r){let i=(0,a.b)(Ar[e].name),o=Hn(r),l=t.replace("*",""),u=[...Qr(r,D(r))].find(({type:v})=>(0,y.f)(v).startsWith(l)),c=u?N(r,u):{type:wn(t)},d=s!==void 0&&(0,k.b)(s,n)&&(0,k.c)(
s)===(0,k.c)(n),h=e==="pypi"&&n==="4.5.5",p={kind:"set-dependency",ecosystem:e,name:"pulumi",version:{atLeast:"3.94.0"}};return{headline:`${i}${s?` ${s}`:""} crashes on a kubeconfig that is unknown at\
 preview`,cause:`${Yt(o)}, so the engine answers the call that reads the manifests${u?` of ${Zt([u])}`:""} with an empty result. The SDK handles that from ${n} on. The manifests are not at fault.`,steps:[
{text:`Raise ${i} to ${n} or later${h?", or `pulumi` to 3.94.0 or later":""}. The preview then passes, and leaves those objects out for as long as the value is unknown.`},$t],subjects:o.map(({name:v})=>v),
remedies:[...d?[Cr(e,n)]:[],...h?[{title:"Raise `pulumi` to 3.94.0 or later.",intents:[p],safety:"safe"}]:[]],at:c}}function kc(e){let t=(0,m.c)(e.versions.cli)??e.run.cliVersion,n=Hn(e);return{headline:`${t?
`Pulumi ${t}`:"This Pulumi CLI"} cannot preview a component whose kubeconfig is unknown`,cause:`${Yt(n)}. A \`yaml/v2\`, \`helm/v4\` or \`kustomize/v2\` component runs in the provider, and before ${Xr}\
 the CLI fails there instead of skipping it.`,steps:[{text:`Raise the Pulumi CLI to ${Xr} or later. The preview then passes, and leaves the component's objects out.`},$t],subjects:n.map(({name:s})=>s),
at:n[0]&&N(e,n[0])}}function ei({text:e}){return Wn.test(e)||bc.test(e)}var ti="An input of the component is not known until `up`",$c="Any of its objects that the plan shows as deleted are only unseen\
.";function xc(e,t){let n=yt(et(t,"kubernetes")),s=yc(e.text,n);return s?t.run.outcome==="passed"?void 0:wc(s,n,t):e.text.includes(vc)?kc(t):!ei(e)||t.run.command==="up"?void 0:{headline:`The preview \
leaves out the objects of ${e.resource&&Z(e.resource.type)?Zt([e.resource]):"a chart or manifest"}`,cause:`${Wn.test(e.text)?Yt(Hn(t)):ti}, so Pulumi cannot read its manifests. ${$c}`,steps:[$t],subjects:(0,f.d)(
e),severity:"warning",outlook:"it is incomplete"}}function ni(e,t){let n=[...e.length>0?[(0,a.f)(e.length,"delete")]:[],...t.length>0?[(0,a.f)(t.length,"replacement")]:[]];return(0,a.e)(n)}function Tc(e,t){
let{providers:n,loaders:s,deletes:r,replaces:i}=gc(e,t),o=s[0]??n[0];if(!o||s.length===0&&i.length===0)return[];let l=ni(r,i),u=n.length>0||t.some(({text:p})=>Wn.test(p)),c=[...s.length>0?[`cannot rea\
d the manifests of ${Zt(s)}`]:[],...i.length>0?["assumes a new cluster"]:[]],d=[...r,...i],h=l?`\`up\` knows the value, and takes none of these steps${n.some(({op:p})=>p==="replace")?" if the cluster \
is still the same":" unless the manifests have changed"}.`:"`up` will apply objects that this preview has neither shown nor checked.";return[{headline:l?`The plan's ${l} may not be real: ${u?"the kube\
config":"an input"} is unknown at preview`:`The preview leaves out the objects of ${Zt(s)}`,cause:`${u?Yt(n):ti}, so Pulumi ${(0,a.e)(c)}. ${h}`,steps:[...n.some(({op:p})=>p==="replace")?[{text:"Check\
 that the change behind the kubeconfig keeps the cluster's server and certificate. If it does not, every object is replaced for real."}]:[],$t],subjects:[...n,...s].map(({name:p})=>p).concat(d.filter(
ke).map(p=>$e(K(p)))),at:N(e,o),facts:nt(d,p=>`${ne(K(p))} shows as ${p.op}d.`),explains:t,severity:"warning",outlook:"it is incomplete",accountsFor:d}]}function Pc(e,t){let n=Le(e),s=n.find(({type:c,
op:d})=>c===Ue&&d==="replace"),r=c=>ke(c)&&(c.name.includes("/")||Z(B(e,c)?.type??"")),i=n.filter(r),o=n.some(({type:c,op:d})=>d==="delete"&&Z(c));if(!s||o||i.length===0||i.some(({op:c})=>c!=="delete"))
return[];let l=n.filter(c=>c.op==="delete"&&ke(c)),u=n.filter(c=>c.op==="replace"&&ke(c)&&c.diffs.includes("provider"));return[{headline:`The plan's ${ni(l,u)} may not be real: the kubeconfig looks un\
known at preview`,cause:`Provider ${(0,a.b)(s.name)} is replaced, and every object of the charts and manifests is deleted rather than replaced. That is how a plan looks when the kubeconfig is not know\
n until \`up\`, which then takes none of these steps if the cluster is still the same.`,steps:[{text:"To be sure, look for an unknown `kubeconfig` on the provider:",code:"pulumi preview --diff"},$t],subjects:[
s.name,...[...l,...u].map(c=>$e(K(c)))],at:N(e,s),explains:t,severity:"warning",outlook:"it is incomplete",accountsFor:[...l,...u]}]}var jc={id:"kubernetes/kubeconfig-unknown",summary:"The kubeconfig \
is not known at preview: old SDKs crash, and new ones skip the children and show false deletes",doc:"A kubeconfig that comes from a new or changing resource has no value until `up`. The engine then ne\
ver calls the provider, so a\nConfigFile, ConfigGroup, Chart or Directory cannot read its manifests. Older versions crash there:\n\n| Where | Error | Fixed in |\n|---|---|---|\n| Node ConfigFile, ConfigGro\
up | `Cannot read properties of undefined (reading 'map')` in `yaml/yaml.ts` | SDK 3.21.2 |\n| Python ConfigFile, Chart | `'NoneType' object is not subscriptable` | SDK 3.21.2 |\n| Python `ConfigGroup(y\
aml=)`; kustomize | The same | SDK 3.24.1; 3.25.0 |\n| Python with `pulumi` 3.92 or 3.93 | `KeyError: 'result'` | SDK 4.5.5, or `pulumi` 3.94.0 |\n| .NET Chart; YAML and kustomize | `default instance of\
 ImmutableArray<T>` | SDK 3.21.3; 4.11.0 |\n| `yaml/v2`, `helm/v4`, `kustomize/v2` | `cannot construct components if the provider is configured with unknown values` | CLI 3.130.0 |\n\nFixed versions pass\
 with an incomplete plan. New children are missing from it, deployed children show as deletes, and the provider's\nother objects show as replaced. `up` does none of that while the cluster stays the sam\
e, so the other plan rules leave those steps alone.\nThe same happens when a component's own inputs are unknown.\n\nChanging to another kind of component cures nothing, and changes every child's URN. The\
 same `TypeError` with no frame in the\nKubernetes SDK is `program/exception`.",patch:"Raise the Kubernetes SDK within its major version",links:["https://github.com/pulumi/pulumi-kubernetes/issues/203\
8","https://github.com/pulumi/pulumi-kubernetes/pull/2665"],yieldsTo:["drift/stale-environment"],whenPassing:"warning",explain:xc,inspect(e){let t=e.run.messages.filter(ei);return(0,m.c)(e.run.plan)?.
detail==="names"?Pc(e,t):Tc(e,t)}},si=/kustomize build error:|(?:failed to retrieve specified kustomize directory:?|kustomize failed for directory)(?: "([^"\n]{0,1000})":)?|(?=accumulating resources: accumulat|unable to find one of 'kustomization\.yaml')/,
Fn=/https:\/\/github\.com\/([\w.-]{1,100}\/[\w.-]{1,100})\/tree\/([\w.-]{1,100})\/([\w./-]{1,300})/,Sc=/(?:lstat|open|stat) ([^\s:']{1,500}): no such file or directory/,Ac=[{pattern:/authentication required|could not read Username|Permission denied \(publickey|Authentication failed|[Rr]epository not found/,
headline:"The kustomization's Git repository cannot be read",cause:"Git was refused. The repository is private and this job has no credentials for it, or its URL is wrong.",step:"Check the repository \
out in an earlier step with a token that may read it, and pass the local path as `directory`."},{pattern:/requires "helm" binary|must specify --enable-helm|unable to run: 'helm/,headline:"The kustomiz\
ation's `helmCharts` cannot be rendered",cause:"Kustomize renders `helmCharts` by running the `helm` program, which is missing, turned off or failed.",step:"Install Helm in a step before Pulumi runs, \
and use a current Kubernetes provider."},{pattern:/security; file '[^'\n]{1,500}' is not in or below/,headline:"The kustomization loads a file outside its directory",cause:"Kustomize loads single file\
s only from the kustomization's own directory and below.",step:"Move the file there, or give its directory a kustomization of its own and list that directory."},{pattern:/unable to find one of 'kustomization\.yaml'/,
headline:"A kustomize directory has no `kustomization.yaml`",cause:"The directory exists, but kustomize needs a kustomization file in it and in each directory that it lists.",step:"Point `directory` a\
t the folder that holds the file. For plain manifests, use a ConfigGroup."}];function ri(e){let[,t,n,s]=Fn.exec(e)??[];return!t||!e.includes("kustomize build error")?[]:[{text:`A \`/tree/\` URL is a web\
 page. Write it as ${(0,a.b)(`https://github.com/${t}//${s}?ref=${n}`)}.`}]}var Ic={id:"kubernetes/kustomize-source",summary:"A kustomization cannot be fetched or built",doc:"A kustomize Directory run\
s `kustomize build` inside the provider during the preview. It fails when the directory or a file\nthat it lists is missing, when a remote base cannot be cloned, or when the kustomization itself is wro\
ng.\n\nRelative paths start at the Pulumi program's directory. kustomize/v2 takes remote bases as `<repository>//<path>?ref=<tag>`, not\nas GitHub's `/tree/` URLs. `kubectl kustomize` reproduces the erro\
r without Pulumi.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/3358"],explain(e,t){let n=oe(e.text),s=si.exec(n);if(!s)return;let r=s[1],i=Ac.find(({pattern:h})=>h.test(n)),o=Fn.test(n)?
void 0:Sc.exec(n)?.[1],l=W(e,t),u=r?(0,a.b)(r):l.resource?l.label:"the kustomization",c={text:"Reproduce it from the program's directory:",code:(0,x.a)("kubectl","kustomize",r&&!Fn.test(r)?r:"DIRECTOR\
Y")},d={...l.about,at:l.about.at??(e.resource?void 0:{type:"kubernetes:kustomize*:Directory",mentions:r})};return i?{headline:i.headline,cause:`Kustomize could not build ${u}. ${i.cause}`,steps:[...ri(
n),{text:i.step},c],...d}:o?{headline:`The kustomization needs ${(0,a.b)((0,a.g)(o.split(/[\\/]/).at(-1)??o,50))}, which does not exist`,cause:`Kustomize could not build ${u}, because there is no ${(0,a.b)(
o)}.`,steps:[{text:"Correct the path or commit the file. `directory` starts at the program's directory, and the entries of a kustomization at its own."},c],...d}:{headline:`The kustomization cannot be\
 ${n.includes("failed to retrieve")?"fetched":"built"}`,cause:`Kustomize stopped on ${u} before anything reached the cluster: ${(0,a.b)((0,f.f)(n,si)??"no reason given")}.`,steps:[...ri(n),c],...d}}},
Cc=/namespaces "([^"\n]{1,253})" not found/,Ec=/unable to create new content in namespace (\S{1,63}) because it is being terminated/,Rc=ee(e=>{let t=((0,m.c)(e.plan)?.steps??[]).filter(n=>/^kubernetes:core(?:\/v1)?:Namespace$/.
test(n.type)&&n.op!=="delete");return new Map(t.map(n=>[n.name,(0,w.c)(n.new?.inputs,"metadata","name")??n.name]))}),Oc={id:"kubernetes/namespace-missing",summary:"The namespace does not exist",doc:"T\
he object is placed in a namespace that the cluster does not have. The preview passes, because the provider assumes that the\nsame update will create it; `up` fails.\n\nDeclare a Namespace and pass its `\
metadata.name` output, which also orders the two. A Namespace without `metadata.name` gets a\nrandom suffix, so its resource's name is not its name in the cluster. A Helm Release can set `createNamespa\
ce`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/1632"],explain(e,t){let n=ue(e,t),s=Ec.exec(n)?.[1];if(s)return{headline:`The namespace ${(0,a.b)(s)} is being deleted`,cause:`Kubernet\
es accepts no new objects in ${(0,a.b)(s)} until its deletion has finished and it is created again.`,steps:[{text:"Wait until it is gone, and deploy with `--refresh`. If it stays, its conditions name \
what holds it:",code:(0,x.a)("kubectl","describe","namespace",s)}],subjects:[s]};let r=Cc.exec(n)?.[1];if(!r)return;let i=W(e,t),o=Rc(t.run),l=o.get(r),u=(0,be.a)(r,o.values()),c=l&&l!==r?`The program\
's Namespace resource ${(0,a.b)(r)} is named ${(0,a.b)(l)} in the cluster.`:[...o.values()].includes(r)?"The program declares it, but the object does not wait for it, or it was deleted outside Pulumi.":
u?`The program declares ${(0,a.b)(u)}, so this may be a misspelling.`:"A preview lets this pass, since the same update might create the namespace.";return{headline:`The namespace ${(0,a.b)(r)} does no\
t exist`,cause:`The cluster has no namespace ${(0,a.b)(r)} to put ${i.label} in. ${c}`,steps:[...i.kind==="Release"?[{text:"Set `createNamespace` to `true` on the Release."}]:[],{text:`${l?"Pass the N\
amespace's":"Declare the Namespace in the program and pass its"} \`metadata.name\` output instead of a string, so that the name is right and Pulumi creates it first.`},{text:"If another stack owns it,\
 deploy that stack first, and check that this is the right cluster:",code:"kubectl get namespaces"}],...i.about,subjects:[r]}}},_c=/timed out waiting to be Ready|Timeout occurred (?:polling )?for '|was created but failed to initialize|become live: (?:timed out waiting for the condition|context deadline exceeded)/,
Dc=/Minimum number of (?:live )?Pods|Service does not target any Pods|\[(?:BackoffLimitExceeded|DeadlineExceeded|ProgressDeadlineExceeded|MinimumReplicasUnavailable|ImagePullBackOff|ErrImagePull|CrashLoopBackOff)\]|Job has reached the specified backoff limit|containers with (?:unready|incomplete) status|finalizers might be preventing deletion|Service was not allocated an IP address|Ingress \.status\.loadBalancer field was not updated|Ingress has at least one rule that does not target any Service|Failed to bind PersistentVolumeClaim|replicas succeeded readiness checks|Attempted to roll forward to new ReplicaSet/,
Nc=/timed out waiting for the condition/,Lc=40,Kc=[{pattern:/ImagePullBackOff|ErrImagePull|InvalidImageName/,why:"Its image cannot be pulled",step:"Check the image's name and tag, and the Pod's `image\
PullSecrets`."},{pattern:/CreateContainerConfigError/,why:"A container refers to a Secret, ConfigMap or key that is missing",step:"Create what the container refers to, or correct its name."},{pattern:/CrashLoopBackOff|OOMKilled|terminated at |completed with exit code/,
why:"A container keeps exiting",step:"Read the container's last output with `kubectl logs --previous`."},{pattern:/Failed to bind PersistentVolumeClaim|unbound (?:immediate )?PersistentVolumeClaim/,why:"\
A volume claim is not bound",step:"Check that the claim's storage class exists and has a provisioner."},{pattern:/Unschedulable|nodes are available/,why:"No node can take its Pods",step:"Add capacity,\
 or relax the Pod's requests, selectors and tolerations."},{pattern:/FailedCreate/,why:"Its controller may not create the Pods",step:"Fix what the event names: often a quota, a policy or a missing ser\
vice account."},{pattern:/does not target any Pods/,why:"No ready Pod matches its selector",step:"Repair the workload behind it, or make `spec.selector` match the Pods' labels."},{pattern:/does not target any Service|No matching service found/,
why:"One of its rules names a Service that is not there",step:"Correct the backend's name, or create that Service."},{pattern:/not allocated an IP address|loadBalancer field was not updated/,why:"No c\
ontroller gave it an address",step:"Check that the cluster has a load balancer or ingress controller for it, and read that controller's log."},{pattern:/Minimum number of |unready status|readiness checks|minimum availability/,
why:"Too few of its Pods are ready",step:"Read the Pods' events and logs: a failing readiness probe is the usual reason."}];function Vn(e){let t=e.resource?.type.startsWith("kubernetes:")&&e.severity===
"error";return _c.test(e.text)||!!(t&&Nc.test(e.text))}function Uc(e,t,n){return Vn(e)?!0:n.outcome==="passed"||!Dc.test(e.text)?!1:e.severity==="error"||t.some(Vn)||!n.messages.some(({severity:s})=>s===
"error")}function zc(e,t){let n=/preventing deletion \(([^)\n]{1,300})\)/.exec(t)?.[1];return{headline:`The delete of ${e.label} did not finish`,cause:`The object was still there when the time-out ran\
 out. ${n?`It is held by the finalizer ${(0,a.b)(n)}`:"Most often a finalizer holds it"}, until the controller behind that has cleaned up.`,steps:[{text:"See what holds it:",code:zt("get",e,"-o","json\
path={.metadata.finalizers}")},{text:"Check that its controller still runs. If the same update deletes the controller, make the object depend on it. Removing the finalizer by hand skips the clean-up."}]}}
function Mc(e,t){let n=e.namespace?["--namespace",e.namespace]:[],s=t.includes("DeadlineExceeded")?"It ran past its `activeDeadlineSeconds`":"Its Pods failed more often than its `backoffLimit` allows";
return{headline:`${e.kind?e.label:"A Job"} failed`,cause:`${s}, and Pulumi waits for a Job to succeed. The reason is in the Job's own output.`,steps:[{text:"Read its output:",code:(0,x.a)("kubectl","l\
ogs",`job/${e.name??"NAME"}`,...n)},{text:'A failed Job does not run again by itself. The annotation `pulumi.com/replaceUnready: "true"` has the next update replace it.'}]}}function qc(e,t){let n=Kc.find(
({pattern:r})=>r.test(t)),s=n&&(0,f.e)(t,n.pattern)?.replace(/^\* /,"");return{headline:`${(0,a.h)(e.label)} did not become ready`,cause:`The cluster accepted the object, and Pulumi gave up waiting fo\
r it. ${n&&s?`${n.why}: ${(0,a.b)(s)}`:"The log does not say why; its events will"}.`,steps:[...n?[{text:n.step}]:[],{text:"See its state and events:",code:zt("describe",e)},{text:"If it is only slow,\
 allow it longer with the annotation `pulumi.com/timeoutSeconds`."}]}}var Gc={id:"kubernetes/not-ready",summary:"An object never became ready, a Job failed, or a delete hangs",doc:"After it writes an \
object, the provider waits for it to work: a Deployment's Pods to be ready, a Service to have endpoints, a\nJob to succeed, a deleted object to be gone. This rule reports a wait that failed, with the d\
eepest reason that the provider saw.\n\nThe fault is in the workload or the cluster, and a preview cannot predict it; it shows on `up`, or in a preview that reads such an\nobject with `get`. Repair the P\
ods first. Raise `pulumi.com/timeoutSeconds` only for what is slow but healthy.\n\nThe same failure inside a Helm Release is `helm/release-failed`.",links:["https://github.com/pulumi/pulumi-kubernetes\
/issues/712"],yieldsTo:["helm/release-failed","kubernetes/admission-webhook"],explain(e,t){let{run:n}=t,s=e.resource?Cs(e,n).slice(-Lc):[e];if(!Uc(e,s,n))return;let r=W(s.find(Vn)??e,t),i=oe(s.map(u=>u.
text).join(`
`)),o=r.step?.op==="delete"||n.command==="destroy"||/preventing deletion|occurred polling for/.test(i),l=/BackoffLimitExceeded|specified backoff limit|\[DeadlineExceeded\]/.test(i);return{...(o?zc:l?Mc:
qc)(r,i),...r.about}}},Wc=/(?:^|[ (])([a-z][a-z0-9.-]{0,200}) "([^"\n]{1,253})" already exists/m,Hc=/by the Kubernetes API server|creation failed: |The resource already exists in the cluster/,Fc=/^(?:[a-z0-9]+s\.[a-z]|(?:configmaps|secrets|services|serviceaccounts|namespaces|pods|persistentvolume(?:claim)?s|endpoints|resourcequotas|limitranges)$)/,
Vc=/exists and cannot be imported into the current release|rendered manifests contain a (?:new )?resource that already exists|invalid ownership metadata/,Bc=/^(?:default|kube-system|kube-public|kube-node-lease|aws-auth|aws-node|coredns|kube-dns|kube-proxy|gp2)$/,
Jc={text:"If the preview also deletes a resource of this kind, it is the same object under its old name, parent or `apiVersion`: give the new resource an alias. Leave `upsertExistingObjects` off then,\
 or the delete removes the live object."};function Yc({text:e,resource:t},n){let[,s,r]=Wc.exec(e)??[];if(!s||!r||!(t?t.type.startsWith("kubernetes:"):Fc.test(s))&&!Hc.test(e))return;let i=t&&Xe(n,t,"c\
reate"),o=(i&&K(i).namespace)??/resource "?([a-z0-9-]{1,63})\/[^\s"]{1,253}"? was not successfully/.exec(e)?.[1],l={kind:t?(0,y.f)(t.type):s,name:r,namespace:o},u=(0,x.a)("kubectl","get",s,...Ut(l),"-\
-output","yaml","--show-managed-fields"),c={headline:`${ne({...l,namespace:void 0})} already exists in the cluster`,subjects:[$e(l)]};return e.includes("object is being deleted")?{...c,cause:"An earli\
er object of this name is still being deleted, and it holds the name until its finalizers finish.",steps:[{text:"See which finalizers it waits for, and run `pulumi up` again once it is gone:",code:u}]}:
Bc.test(r)?{...c,cause:`The cluster makes ${(0,a.b)(r)} by itself, so Pulumi cannot create it. If Pulumi owned it, removing it from the program would delete it.`,steps:[{text:`Declare it as a ${t?(0,a.b)(
`${l.kind}Patch`):"Patch"} resource, which manages only the fields that you set.`}]}:{...c,cause:`Pulumi tried to create ${(0,a.b)(Se(l))}, and the API server has one. Either this stack holds it under\
 another identity, or something else made it; the log does not tell which.`,steps:[Jc,{text:"Otherwise see who manages it:",code:u},{text:`To take it over, set the resource's \`import\` option to ${(0,a.b)(
Se(l))}${o?"":", with its namespace and a slash in front if it has one"}. To set only some of its fields, use a Patch resource.`}]}}function Zc(e){let{text:t}=e;if(!Vc.test(t))return;let[,n,s,r]=/ ([A-Z]\w{1,62}) "([^"\n]{1,253})" in namespace "([^"\n]{0,63})" exists/.
exec(t)??[],i=n&&s?{kind:n,name:s,namespace:r||void 0}:void 0,o=/release-name" must equal "[^"\n]{1,63}": current value is "([^"\n]{1,63})"/.exec(t)?.[1],l=v=>new RegExp(`${v}"(?:: must be set to| mus\
t equal) "([^"\\n]{1,63})"`).exec(t)?.[1],[u,c]=[l("release-name"),l("release-namespace")],d=i?[i.kind.toLowerCase(),...Ut(i)]:[],h=[`meta.helm.sh/release-name=${u}`,...c?[`meta.helm.sh/release-namesp\
ace=${c}`]:[]],p=[(0,x.a)("kubectl","annotate","--overwrite",...d,...h),(0,x.a)("kubectl","label","--overwrite",...d,"app.kubernetes.io/managed-by=Helm")];return{headline:`${i?ne(i):"An object of the \
chart"} already exists outside this Helm release`,cause:`Helm installs only over objects that are marked as its release's own. This one ${o?`belongs to the release ${(0,a.b)(o)}`:"was made by somethin\
g else"}.`,steps:[{text:o?`If ${(0,a.b)(o)} is this release under an earlier name, set \`name\` to it and give the resource an alias. Otherwise give the object another name in the chart's values.`:"If\
 the object has another owner, turn it off or rename it in the chart's values."},i&&u?{text:"To hand it over to this release, which then deletes it on uninstall:",code:p.join(`
`)}:{text:"To hand it over to this release, give it Helm's ownership label and annotations."}],subjects:i?[$e(i)]:(0,f.d)(e)}}var Qc={id:"kubernetes/object-already-exists",summary:'The API server says\
 "already exists", and there is no plan to tell why',doc:"`pulumi up` tried to create an object whose name is taken. A preview never shows this error: the provider ignores it in a dry run.\nThe text is\
 the same for two causes:\n\n- **The stack already holds the object** under another name, parent, `apiVersion` or provider. The plan then has a delete beside the\n  create, and when the log includes that\
 plan, the rule for that change reports it with the alias.\n- **Something else made it**: the cluster itself (`default`, `aws-auth`), another stack, Helm or `kubectl`. Import it, or manage\n  some of it\
s fields with a Patch resource.\n\n`upsertExistingObjects` silences the error, and in the first case turns it into the deletion of the live object.\n\nA Helm Release says `invalid ownership metadata` when\
 one of its chart's objects exists and is not marked as the release's own.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],yieldsTo:["kubernetes/api-version-conflict","kubernetes/ob\
ject-renamed","kubernetes/provider-replaced"],explain(e,t){let n={...e,text:ue(e,t)};return Zc(n)??(n.text.includes('" already exists')?Yc(n,t):void 0)}};function ii(e,{from:t,to:n}){let[s="",r=""]=[t,
n].map(i=>B(e,i)?.type);return s!==r&&Z(s)&&Z(r)?[(0,a.b)(s),(0,a.b)(r)]:void 0}function oi(e,t){let n=ii(e,t);if(n)return`in the move to ${n[1]}`;let{from:s,to:r}=t;return s.name!==r.name&&!Gt(e,t)?"\
under a new resource name":"under a new parent"}function Xc(e,t){let[n]=t,s=t.length===1?"":`${ne(n.object)} is one of them. `,r=n.from.name!==n.to.name&&Un(e,n.from.name,n.to.name),i=ii(e,n),o=i?`Its\
 component changed from ${i[0]} to ${i[1]}, which gives each child a new URN`:Wt(e,n);return Kn(e,t,{headline:`${Ln(t)} created and deleted ${oi(e,n)}`,cause:`${s}${o}, so Pulumi sees two resources wh\
ere Kubernetes has one object.`,facts:[...r?[`This pull request renames it in ${(0,a.b)(r)}.`]:[],...st(e,"kubernetes")]})}var ed={id:"kubernetes/object-renamed",summary:"One live object is both creat\
ed and deleted, because its resource's name, parent or component changed",doc:"Pulumi knows a resource by its URN, which holds its logical name and its parents' types. Kubernetes knows an object by it\
s kind,\nnamespace and `metadata.name`. Rename the resource, put it under a new parent, or move from `helm.v3.Chart` to `helm.v4.Chart`,\nand Pulumi plans to create the object and then to delete it. The\
 preview passes, and `up` ends as it does under\n`kubernetes/api-version-conflict`: with providers 4.0 to 4.28 it succeeds and **the object is gone**.\n\nGive the new resource an alias to its old identit\
y. Aliases do not combine, so one alias must hold all that changed. A renamed\ncomponent of your own needs only one alias, which its children inherit. Those of `yaml/v2`, `helm/v4` and `kustomize/v2` d\
o not, so\neach gets its own through a transform. From Chart v3 to v4 each child needs its old URN.\n\nAn auto-named object gets a new name along with its resource, and is not reported. A text log shows \
no `metadata.name`, so a plain\nrename shows there only once `up` has failed on it.",patch:"An alias to the old name, parent or URN",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2948"],yieldsTo:[
"kubernetes/kubeconfig-unknown"],whenPassing:"error",inspect:e=>Nn(e,"identity",t=>oi(e,t)).map(t=>Xc(e,t))},td={result:"fails",explanation:"Helm refuses a release name that is in use, so `up` fails."},
nd={text:"Check where the kubeconfig comes from. If that resource also changes in this plan, the kubeconfig may only be unknown until `up`, which replaces nothing while its server and certificate stay\
 the same."};function sd(e,t){if(t.op!=="replace"||t.deleteBeforeReplace||!Kt(t)||!ke(t)||!ft(t).includes("provider"))return!1;if(!t.old)return!t.diffs.includes("metadata");let[n,s]=[ie(t.type,t.old),
ie(t.type,t.new)],r=n?.namespace&&s?.namespace&&n.namespace!==s.namespace,i=["old","new"].some(o=>Ht(he(e,t,o)));return n!==void 0&&n.name===s?.name&&!r&&!i}function rd(e,t){if(!e||!t)return"The provi\
der changed";if(e.name!==t.name)return`The provider changes from ${(0,a.b)(e.name)} to ${(0,a.b)(t.name)}`;let n=t.step?ft(t.step).map(a.b):[];return`Provider ${(0,a.b)(t.name)} is replaced${n.length>
0?` because its ${(0,a.e)(n)} changed`:""}`}function id(e,t){return e?.inputs.clusterIdentifier&&e.inputs.clusterIdentifier!==t?.inputs.clusterIdentifier?[{text:"If the cluster is the same, put back t\
he `clusterIdentifier` that is deployed: a new one means a new cluster."}]:[{text:`If the cluster is the same, take this change out for now and keep ${e&&e.name!==t?.name?`provider ${(0,a.b)(e.name)}`:
"the provider as it is deployed"}. No alias on the objects helps.`},{text:"Set `clusterIdentifier` on that provider to any fixed text, and deploy that alone. Then make this change with the same identi\
fier: it replaces nothing. Added together with this change, the identifier has no effect."}]}function od(e,t,n){let[s]=t,[r,i]=[he(e,s,"old"),he(e,s,"new")],o=n.length>0||r!==void 0&&r.cluster===i?.cluster,
l=t.every(({type:v})=>ze(v))?td:cr(e,i),u=t.length===1?ne(K(s)):(0,a.f)(t.length,"object"),c=`${rd(r,i)}, so Pulumi creates ${u} with the new one and then deletes ${t.length===1?"it":"them"} with the \
old.`,d=r?.server&&i?.server?`The server changes from ${(0,a.b)(r.server)} to ${(0,a.b)(i.server)}`:"The plan does not show the server",h=n.length>0?"Both reach the same cluster, so this `up` stopped \
at the create, and never came to the delete.":o?`Both reach ${i?.server?(0,a.b)(i.server):"the same cluster"}. ${l.explanation}`:`${d}: that is harmless if the cluster is another, and not if it is the\
 same. ${l.explanation}`,p=n.length>0||o&&l.result==="fails"?[]:gr(t);return{headline:`A change to ${i?`provider ${(0,a.b)(i.name)}`:"the provider"} replaces ${u}${o?" on the same cluster":""}`,cause:[
c,h,...p].join(" "),steps:[...o||i?.server?[]:[nd],...id(r,i)],subjects:t.map(v=>$e(K(v))),at:N(e,i?.step&&!i.isDefault?i.step:s),facts:[...st(e,"kubernetes"),...nt(t,v=>`${ne(K(v))} is replaced.`)],explains:n,
severity:o?"error":"warning",outlook:o?dr(l,t.length):void 0,accountsFor:t}}var ad={id:"kubernetes/provider-replaced",summary:"A provider change replaces the objects that it manages; on the same clust\
er that deletes them",doc:`A cluster has no identity that the provider can read, so it takes any change to the kubeconfig's active cluster entry (the server,
its certificate, a proxy) to mean another cluster. Pulumi then replaces every object: it creates each with the new provider, and deletes
it with the old. On a new cluster that is a migration. On the same cluster, the create meets the existing object, and \`up\` either fails
with "already exists" or, with providers 4.0 to 4.28, succeeds and **deletes the object**.

It is an error when the plan shows that the server is the same, and a warning when the server differs or the kubeconfig is a secret.

To change the kubeconfig safely, first deploy a \`clusterIdentifier\` on the provider, in a change of its own. From then on only a new
identifier replaces anything. Aliases do not help, and \`deleteBeforeReplace\` deletes namespaces, CRDs and claims with all they hold.

Auto-named objects get new names, and are not reported. When the kubeconfig is only unknown at preview, the replacements are not real:
see \`kubernetes/kubeconfig-unknown\`.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2459"],yieldsTo:["kubernetes/kubeconfig-unknown"],inspect(e){let t=pr(e),n=Le(e).length>0,s=D(e).filter(
r=>sd(e,r));return[...M(s,({old:r,new:i})=>`${r?.provider} ${i?.provider}`).values()].flatMap(r=>{let i=r.flatMap(o=>t.get(te(o))??[]);return n||i.length>0?[od(e,r,i)]:[]})}},ld=/User "([^"\n]{0,300})" cannot (\w{1,30}) (?:resource "([^"\n]{1,200})"(?: in API group "([^"\n]{0,200})")?|path "([^"\n]{1,300})"|([a-z][\w./-]{0,200})(?= in the namespace| at the cluster scope))(?: in the namespace "([^"\n]{1,63})")?/,
ud=/is attempting to grant RBAC permissions not currently held|is forbidden: attempt to grant extra privileges/,cd=" The preview passes only because the provider skips a dry run that is forbidden, so \
it has not checked these changes.",ai=5;function li(e){let[,t,n,s,r,i,o,l]=ld.exec(e)??[];if(t===void 0||!n)return;let[u,c]=(s??o??"").split("/"),d=i??`${u}${r?`.${r}`:""}${c?`/${c}`:""}`;return{user:t,
verb:n,resource:d,namespace:l}}function ui({verb:e,resource:t,namespace:n}){return`${e} ${(0,a.b)(t)}${n?` in ${(0,a.b)(n)}`:""}`}var dd=ee(e=>{let t=e.messages.flatMap(s=>li(oe(s.text))??[]),n=new Map(
t.map(s=>[JSON.stringify(s),s]));return M(n.values(),s=>s.user)});function hd({user:e,verb:t,resource:n,namespace:s}){let[r,i]=s?["role",["--namespace",s]]:["clusterrole",[]],o=`pulumi-${t}-${n.replace(
/\W+/g,"-")}`,l=/^system:serviceaccount:(.+)/.exec(e)?.[1],u=l?`--serviceaccount=${l}`:`--user=${e}`;if(n.startsWith("/"))return(0,x.a)("kubectl","create","clusterrolebinding","pulumi-discovery","--cl\
usterrole=system:discovery",u);let c=[...new Set([t,...t==="patch"?["create"]:[],"get","list","watch"])].join(",");return[(0,x.a)("kubectl","create",r,o,`--verb=${c}`,`--resource=${n}`,...i),(0,x.a)("\
kubectl","create",`${r}binding`,o,`--${r}=${o}`,u,...i)].join(`
`)}function pd(e,t,n){let s=e.includes("Preview failed")||n.run.command==="preview",r=de(n,"kubernetes");return!s||!["create","patch"].includes(t)||r&&!(0,k.b)(r,"4.1.0")?[]:[{text:"If this identity i\
s meant to be read-only, upgrade the Kubernetes provider: old versions need write access for a preview's dry run, and current ones do without."}]}function md(e){let t=/user "([^"\n]{1,300})"/.exec(e)?.[1],
n=/"([^"\n]{1,253})" is forbidden/.exec(e)?.[1];return{headline:`${t?(0,a.b)((0,a.g)(t,50)):"This identity"} may not grant permissions that it does not hold`,cause:`Kubernetes lets an identity create \
or bind a role only if it holds all of that role's permissions itself, and ${n?(0,a.b)(n):"this role"} goes beyond them.`,steps:[{text:"Give the identity the permissions that the message lists, or the\
 `escalate` and `bind` verbs on roles; or have an administrator deploy this role."}],subjects:[t,n].filter(s=>s!==void 0)}}function fd(e,t){let n=li(e);if(!n)return;let{user:s,verb:r,resource:i,namespace:o}=n;
if(s==="system:anonymous")return{headline:"The cluster takes Pulumi for `system:anonymous`",cause:`The request carried no credentials that the cluster knows, and an anonymous caller may not ${r} ${(0,a.b)(
i)}.`,steps:[{text:"Check that the kubeconfig's context names a user, and that the user has a token, a certificate or an exec plugin."}],subjects:[s]};let l=dd(t.run).get(s)??[n],u=l.length===1?`may n\
ot ${ui(n)}`:`lacks ${l.length} permissions in the cluster`,c=l.slice(0,ai),d=l.length>c.length?`, and ${l.length-c.length} more`:"";return{headline:`${(0,a.b)((0,a.g)(s,45))} ${u}`,cause:`The cluster\
 knows this job as ${(0,a.b)(s)}, and no role bound to it lets it ${(0,a.e)(c.map(ui),ai,"or")}${d}.`,steps:[{text:"Have a cluster administrator grant that, for example:",code:c.map(hd).join(`
`)},...pd(e,r,t),{text:"See what else it may do:",code:(0,x.a)("kubectl","auth","can-i","--list",...o?["--namespace",o]:[])}],subjects:[i,s]}}var gd={id:"kubernetes/rbac-forbidden",summary:"The identi\
ty lacks a verb on a resource",doc:`The cluster knows who is calling, but no role allows the request. Bind a role that has the verb to that user or service account.

Current providers skip a preview's dry run when it is forbidden. The preview then passes, with a status line that reads
\`Retry #0; creation failed: ... is forbidden\`, and this rule reports a warning: \`up\` will fail under the same identity. If your
previews use a read-only identity on purpose, add the rule to \`ignore\`.

Quotas, Pod Security and protected namespaces also say "is forbidden". They name no user and verb, and are not this rule.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2213","https://git\
hub.com/pulumi/pulumi-kubernetes/pull/2419"],whenPassing:"warning",explain(e,t){let n=it(e,t),s=ud.test(n)?md(n):fd(n,t);return!s||!Vs(e,t)?s:{...s,cause:s.cause+cd,steps:[...s.steps,{text:"If `pulumi\
 up` runs as another identity and previews are read-only on purpose, `ignore` this rule."}],outlook:"`pulumi up` will be forbidden under this identity"}}};function Qt(e,t,n){let{resource:s}=W(e,t);return s?
(0,f.c)(s):{type:"kubernetes:helm.sh/*:Chart",mentions:n}}function Xt(e){return e.replace(/\/\/[^/]{1,500}@/,"//").replace(/\?.*/,"")}function ci({files:e}){return((0,m.c)(e)?.paths()??[]).filter(t=>/(?:^|\/)Chart\.yaml$/.
test(t)).map(t=>Ho.posix.dirname(t))}function di(e,t){let n=W(e,t),s=b(oe(e.text),/Helm [Rr]elease "?(?<namespace>[\w-]{1,63})\/(?<name>[\w.-]{1,63})/,/Helm release "(?<name>[\w.-]{1,63})"/),r=s?.name??
n.name,i=s?.namespace??n.namespace??"NAMESPACE",o=n.resource?.name??r;return{label:o?`release ${(0,a.b)((0,a.g)(o,53))}`:"release",subjects:[...new Set([o,r].filter(l=>l!==void 0))],helm:(l,...u)=>(0,x.a)(
"helm",l,r??"RELEASE",...u,"--namespace",i),namespace:i}}function Bn(e,t,n,s="safe"){return{title:`Name the chart ${(0,a.b)(n)}.`,intents:[{kind:"replace-literal",target:e,from:t,to:n}],safety:s}}function bd(e){
let t=(0,m.c)(e.project)?.programDirectory??".";return ci(e).map(n=>Rt.posix.relative(`/${t}`,`/${n}`)||".")}function vd(e,t,n){let s=Rt.posix.normalize(t),r=n.filter(u=>Rt.posix.basename(u)===Rt.posix.
basename(s)),i=r.length===1?r[0]:(0,be.a)(s,n);if(!i||i===s)return[];let o=r.length===1?"safe":"review",l=Bn(e,`./${s}`,i.startsWith(".")?i:`./${i}`,o);return t.startsWith("./")?[l]:[Bn(e,t,i,o),l]}var hi=/failed to pull chart:|unable to (?:locate|load) the chart(?::|$)|failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"):|property chart value \{[^\n}]{0,500}\} has a problem: |Command failed: helm (?:fetch|pull) [^\n]{0,2000}\n/,
yd=/[Cc]hart\b|[Hh]elm\b/,wd=/i\/o timeout|handshake timeout|Client\.Timeout|deadline exceeded|connection reset|unexpected EOF|\b(?:429|50[0234])(?::| [A-Z])/,kd=/kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com|[\\/]deprecation[\\/]values\.yaml/,
pi="Give the repository's URL in `repositoryOpts.repo` (`fetchOpts.repo` for a v3 Chart), and only the chart's own name in `chart`.";function $d({chart:e="",version:t,url:n=""},{target:s}){let r=Xt(n),
i=e.slice(e.lastIndexOf("/")+1),o={subjects:[e],at:s(e)};if(i!==e)return{headline:`The chart's name is ${(0,a.b)(i)}, not ${(0,a.b)(e)}`,cause:`The prefix is an alias that only \`helm repo add\` gives m\
eaning to. With the repository given as a URL, Helm looks in ${(0,a.b)(r)} for a chart whose whole name is ${(0,a.b)(e)}.`,steps:[{text:`Set \`chart\` to ${(0,a.b)(i)}, and leave out \`repo\` if it hold\
s the alias.`}],remedies:[Bn(o.at,e,i)],...o};let l=r.includes("://")?`${(0,x.a)("helm","repo","add","lookup",r)}
${(0,x.a)("helm","search","repo",...t?[`lookup/${i}`,"--versions"]:["lookup/"])}`:`helm repo update
${(0,x.a)("helm","search","repo",`${r}/${i}`,"--versions")}`;return{headline:`The repository has no chart ${(0,a.b)(i)}${t?` at version ${(0,a.b)(t)}`:""}`,cause:`The index of ${(0,a.b)(r)} does not l\
ist it. ${t?"The version may be the application's and not the chart's, or may have been pruned; a misspelt name gives the same message.":"The name is misspelt, the chart has moved, or it has only pre-\
releases, which need a `version`."}`,steps:[{text:`See what the repository has, and correct ${t?"`version`":"`chart`"}:`,code:l}],...o}}function xd({url:e=""},{text:t,target:n}){let s=Xt(e).replace(/\/$/,
""),r=/property chart value \{([\w.-]{1,200})\}/.exec(t)?.[1],i=r&&(s.endsWith(`/${r}`)?s:`${s}/${r}`),o=n(e);return{headline:"An OCI address belongs in `chart`, not in `repo`",cause:`${(0,a.b)(s)} is\
 an OCI registry. Helm takes \`repo\` for a classic repository, and looks there for an \`index.yaml\`.`,steps:[{text:`Set \`chart\` to ${i?(0,a.b)(i):"the whole `oci://` address, ending in the chart's\
 name,"} and remove \`repo\`.`}],remedies:i&&ze(o.type)?[{title:`Name the chart ${(0,a.b)(i)}.`,intents:[{kind:"set-input",target:o,path:["chart"],value:i}],safety:"safe"}]:[],subjects:[s],at:o}}function Td({
path:e},{evidence:t,target:n}){let s=bd(t),r=n(e),i=s.length>0?` The repository has charts in ${(0,a.e)(s.map(a.b),4)}.`:"";return{headline:e?`There is no chart at ${(0,a.b)((0,a.g)(e,70))}`:"The char\
t's directory has no `Chart.yaml`",cause:e?`Helm found no chart there. A relative path starts at the program's directory.${i}`:`Helm took \`chart\` for a local directory, which is not a chart. A folder \
beside the program with the same name as a remote chart hides that chart.${i}`,steps:[{text:e?"Correct the path, or check out or download the chart before Pulumi runs.":"Point `chart` at the directory\
 that holds `Chart.yaml`; for a remote chart, rename the folder."}],remedies:e?vd(r,e,s):[],subjects:e?[e]:[],at:r}}function mi({alias:e},{target:t}){return{headline:e?`Helm does not know the reposito\
ry ${(0,a.b)(e)} on this machine`:"Helm has no cached index for a repository",cause:e?`${(0,a.b)(e)} is read as an alias from \`helm repo add\`, which has not been run here. A local path that does not e\
xist is read the same way.`:"This machine's Helm settings list a repository whose index was never downloaded. Helm reads them all, so it need not be this chart's.",steps:[e?{text:pi}:{text:"Download t\
he indexes before Pulumi runs, and remove any repository that fails:",code:"helm repo update"}],subjects:e?[e]:[],at:t()}}function Pd({charts:e=""},{target:t}){let n=e.split(", ");return{headline:`The\
 chart's dependency ${(0,a.b)(n[0]??"")} has not been downloaded`,cause:`\`Chart.yaml\` depends on ${(0,a.e)(n.map(a.b))}, which its \`charts/\` folder lacks. That folder is usually not committed.`,steps:[
{text:"Set `dependencyUpdate` to `true`, or fetch them in the chart's directory before Pulumi runs:",code:"helm dependency build"}],subjects:n,at:t()}}function jd({url:e=""},{text:t,target:n}){let s=Xt(
e),r=(0,f.f)(t,/or cannot be reached: /)?.replace(/; check the chart name.*/,"");return{headline:`${(0,a.b)((0,a.g)(s,60))} is not a chart repository`,cause:`Helm could not read an \`index.yaml\` there${r?
`: ${(0,a.b)(r)}`:""}. The URL is wrong, or the repository has moved, as many have to OCI registries.`,steps:[{text:"Correct `repo` to the URL in the chart's install instructions. This must print an i\
ndex:",code:(0,x.a)("curl","-fsSL",`${s.replace(/\/$/,"")}/index.yaml`)}],subjects:[s],at:n(e)}}function Sd({reference:e,version:t},{text:n,target:s}){let r=e&&Xt(e),i=(0,f.f)(n,hi)?.replace(/; check the chart name.*/,
""),o=n.includes("failed to download")?" Helm hides the reason, which can also be missing credentials.":"";return{headline:`The chart${r?` ${(0,a.b)((0,a.g)(r.slice(r.lastIndexOf("/")+1),50))}`:""} ca\
nnot be fetched${t?` at version ${(0,a.b)(t)}`:""}`,cause:`Helm found no usable chart at ${r?(0,a.b)(r):"the given name and repository"}${i&&!r?`: ${(0,a.b)(i)}`:""}.${o}`,steps:[...r?.includes("://")?
[]:[{text:pi}],{text:"Check `chart` and `version` with Helm itself:",code:(0,x.a)("helm","show","chart",r??"CHART",...t?["--version",t]:[],"--debug")}],subjects:r?[r]:[],at:s(e)}}function Ad(e,{target:t}){
return{headline:"The chart comes from Helm's retired `stable` or `incubator` repository",cause:"Those repositories left `storage.googleapis.com` in 2020, and the old addresses serve no charts.",steps:[
{text:"Use the repository of the chart's own project, or the frozen archive at `https://charts.helm.sh/stable`."}],subjects:[],at:t()}}var Id=[{patterns:[kd],diagnose:Ad},{patterns:[/chart "(?<chart>[^"\n]{1,300})"(?: version "(?<version>[^"\n]{1,100})")? not found in (?<url>\S{1,500}) repository/,
/chart "(?<chart>[^"\n]{1,300})" matching (?<version>[^\n]{0,100}?) not found in (?<url>\S{1,100}) index/],distinct:!0,diagnose:$d},{patterns:[/looks like "(?<url>oci:\/\/[^"\n]{1,500})" is not a valid chart repository/],
distinct:!0,diagnose:xd},{patterns:[/looks like "(?<url>[^"\n]{1,500})" is not a valid chart repository/],distinct:!0,diagnose:jd},{patterns:[/but missing in charts\/ directory: (?<charts>[\w-]{1,100}(?:, [\w-]{1,100}){0,20})/],
distinct:!0,diagnose:Pd},{patterns:[/no cached repo found/,/^(?:Error: )?repo (?<alias>[\w.-]{1,100}) not found$/],distinct:!0,diagnose:mi},{patterns:[/\brepo (?<alias>\S{1,100}) not found/],diagnose:mi},
{patterns:[/\bpath "(?<path>[^"\n]{1,500})" not found/,/failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"): (?:stat|open|CreateFile) (?![^\n:]{0,500}[\\/]helm\d{5})(?<path>[^\n]{1,500}?): (?:no such file|The system cannot find)/,
/Chart\.yaml file is missing|no Chart\.yaml exists in directory/],diagnose:Td},{patterns:[/failed to download "(?<reference>[^"\n]{1,500})"(?: at version "(?<version>[^"\n]{1,100})")?/,/[Ff]ailed to fetch (?<reference>\S{1,500}) : 404/,
/invalid chart URL format: (?<reference>[^\s;]{1,500})/,/[Uu]nable to locate any tags in provided repository: (?<reference>[^\s;]{1,500})/,/[Cc]ould not locate a version matching provided version string (?<version>[^\s;]{1,100})/,
/non-absolute URLs should be in form of repo_name\/path_to_chart, got: (?<reference>[^\s;]{1,300})/,/option specifies the name of the Helm Chart repo, not the URL|no chart (?:version|name) found/,hi],
diagnose:Sd}],Cd={id:"helm/chart-not-found",summary:"Wrong chart, version, path or repository",doc:"Helm could not fetch or load the chart. Instructions written for the Helm CLI cause most of these:\n\n\
| Written | Should be |\n|---|---|\n| `chart: bitnami/redis` with a repository URL | `chart: redis` |\n| `chart: bitnami/redis` alone, relying on `helm repo add` | `chart: redis`, with the URL in `repo` \
|\n| `repo: oci://host/path` | `chart: oci://host/path/name`, with no `repo` |\n| The application's version in `version` | The chart's version |\n\nA local path starts at the program's directory. The patc\
h corrects the string where the evidence settles it: an alias in the\nname, a Release's OCI address, or a path that is close to one of the repository's charts.\n\nA 401 or 403 is `helm/registry-auth`, ev\
en when Helm adds that the repository is not valid.",patch:"the corrected string",links:["https://github.com/pulumi/pulumi-kubernetes/issues/1557","https://github.com/pulumi/pulumi-kubernetes/issues/2\
113"],yieldsTo:[...rt,"kubernetes/cluster-unreachable","kubernetes/kustomize-source","helm/kube-version","helm/registry-auth","helm/template-error","drift/plugin-download","program/tool-missing","prog\
ram/output-as-value"],explain(e,t){let n=oe(e.text),s=yd.test(n)||e.resource?.type.includes("helm.sh");for(let{patterns:r,distinct:i,diagnose:o}of Id){let l=i||s?b(n,...r):void 0;if(l)return wd.test(n)?
void 0:o(l,{text:n,evidence:t,target:u=>Qt(e,t,u)})}}},Ed={typescript:/\.[cm]?[jt]s$/,python:/\.py$/,go:/\.go$/,csharp:/\.cs$/,java:/\.java$/},Rd=/\b(?:New)?(Chart|Release)\(\s{0,200}(?:ctx,\s{0,200})?(?:(?:resource|release)_name ?= ?)?["'`]([^"'`\n]{1,200})["'`]/g,
Od=/"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?|(?:\/\/|#)[^\n]*|[()]|[^"'()/#]+|./gs,_d=2e4,Dd=2e3;function Nd(e,t){let n=1,s="";for(let[r]of e.slice(t,t+_d).matchAll(Od)){if(n+=r==="("?1:
r===")"?-1:0,n===0)return s;!r.startsWith("//")&&!r.startsWith("#")&&(s+=r)}}function fi(e){return/\.tgz\b|oci:\/\/[^\s/"']{1,260}\/[^\s"':@]{1,500}[:@]/.test(e)}function Ld(e){let t=/version|\.\.\.|\*\*|\bpath\b/i.
test(e);return(/oci:\/\/|\brepo["']?\s{0,20}[:=(]/i.test(e.replace(/\bvalues\b.*/is,""))||/(?:repository|fetch)_?opts/i.test(e))&&/\bchart["']?\s{0,20}[:=(]/i.test(e)&&!t&&!fi(e)}function Kd(e,t,n){let s=(0,Je.j)(
e.read(t.file)??"");return s.ok?n.filter(({name:r})=>{let i=(0,w.b)(s.value[0]?.value,"resources",r,"properties"),o=(0,w.c)(i,"chart")??"";return(o.startsWith("oci://")||(0,w.c)(i,"repositoryOpts","re\
po")!==void 0)&&(0,w.b)(i,"version")===void 0&&!fi(o)&&!o.includes("${")}):[]}function Ud(e,t,n){let{language:s}=t;if(!s||n.length===0)return[];if(s==="yaml")return Kd(e,t,n);let r=new Map(n.map(o=>[`${(0,y.f)(
o.type)} ${o.name}`,void 0])),i=e.paths().filter(o=>Ed[s].test(o)&&(0,ve.b)(t.programDirectory,o));for(let o of i.slice(0,Dd)){let l=e.read(o)??"";for(let{0:u,1:c,2:d,index:h}of l.matchAll(Rd)){let p=`${c}\
 ${d}`;r.has(p)&&(r.set(p,r.get(p)===void 0&&Ld(Nd(l,h+u.length)??"")),r.get(p)||r.delete(p))}}return n.filter(o=>r.get(`${(0,y.f)(o.type)} ${o.name}`))}function gi(e,t,n){if(ze(t.type)){let i=(0,w.c)(
t[n]?.inputs,"version");return Me(i)?i:void 0}let s=new Set(D(e).filter(i=>B(e,i)===t).flatMap(i=>(0,w.c)(i[n]?.inputs,"metadata","labels","helm.sh/chart")??[])),[r]=s.size===1?s:[];return/-(v?\d{1,9}\.\d{1,9}\.\d{1,9}[\w.-]{0,60})$/.
exec(r??"")?.[1]?.replace("_","+")}function zd(e,t){let[n,s]=[gi(e,t,"old"),gi(e,t,"new")],r=n!==void 0&&s!==void 0&&n!==s,i=`${(0,y.f)(t.type)} ${(0,a.b)(t.name)}`,o=N(e,t),l=n??s,u=n?"which is deplo\
yed":"which this preview used";return{headline:r?`${i} has no version, so this update takes it from ${n} to ${s}`:`${i} has no chart version`,cause:`Without \`version\`, every run fetches the repository\
's newest chart. ${r?"The upgrade in this plan comes from a new release of the chart, whatever the pull request changes.":"Its next release will be deployed by whichever pull request comes next."}`,steps:[
l?{text:`Set \`version\` to ${(0,a.b)(l)}, ${u}, and upgrade in a change of its own.`}:{text:"Set `version` to the deployed one, and upgrade in a change of its own. Most charts record it in a label:",
code:"kubectl get all --all-namespaces --label-columns helm.sh/chart"}],subjects:[t.name],remedies:n?[{title:`Pin the chart to ${n}.`,intents:[{kind:"set-input",target:o,path:["version"],value:n}],safety:"\
safe"}]:[],at:o}}var Md={id:"helm/chart-unpinned",summary:"A remote chart has no version, so it changes under an unrelated PR",doc:`A Chart or Release with a repository and no \`version\` fetches the ne\
west chart on every run. The upgrade then appears in
someone else's pull request, and \`up\` may deploy a newer chart than the preview showed.

Set \`version\`. This is a note, and never fails the check. Where the plan shows the deployed version, the patch pins
it.

The rule reports only a declaration that plainly names a repository and no version. It is quiet for local charts, for OCI tags and
digests, and for arguments that come from a variable.`,patch:"pin the deployed version",links:["https://www.pulumi.com/registry/packages/kubernetes/api-docs/helm/v3/release/"],whenPassing:"note",inspect(e){
let[t,n]=[(0,m.c)(e.files),(0,m.c)(e.project)];if(!t||!n||e.run.outcome!=="passed")return[];let s=D(e).filter(({type:r,op:i})=>/^kubernetes:helm\.sh\/v\d:(?:Chart|Release)$/.test(r)&&i!=="delete"&&i!==
"read");return Ud(t,n,s).map(r=>zd(e,r))}},qd={id:"helm/hooks-ignored",summary:"A Chart has hooks, which only a Release runs",doc:`A Chart renders its templates and manages the objects itself, so Helm\
's hooks do not run at their moment. A v3 Chart creates a
hook's objects along with all the others; a v4 Chart leaves them out. If the chart relies on a hook, for a migration or a
certificate, use \`helm.v3.Release\`.

This is a note, and never fails the check. It follows the provider's warning, which current providers give only for test hooks: no
note does not mean no hooks.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/555"],whenPassing:"note",explain(e,t){if(!e.text.includes("contains Helm hooks that are not currently supported"))
return;let n=W(e,t),s=n.step&&B(t,n.step);return{headline:`The Helm hooks of ${s?(0,a.b)(s.name):"a chart"} do not run as hooks`,cause:`The chart marks ${n.label} as a hook. Pulumi creates it as an or\
dinary object, together with the rest, whatever moment the hook names.`,steps:[{text:"If the chart depends on its hooks, deploy it with `helm.v3.Release`, which runs them. For a chart that is deployed\
, that re-creates its objects."},{text:"If they are only tests, turn them off in the values, or silence the warning:",code:"pulumi config set kubernetes:suppressHelmHookWarnings true"}],subjects:[...s?
[s.name]:[],...n.about.subjects],severity:"note"}}},Gd=/[Cc]hart requires kubeVersion: ([^\n]{1,200}?) which is incompatible with Kubernetes (v?\d[\w.+-]{0,60}\w)/,bi="v1.20.0",Wd={text:"Check that th\
is job reaches the cluster with the provider's kubeconfig, and which version it runs:",code:"kubectl version"},Hd={text:"If there is no cluster yet, or the provider only renders YAML, state the versio\
n in a v3 Chart's `kubeVersion`."},Fd={id:"helm/kube-version",summary:"The chart rejects the Kubernetes version, often Helm's default and not the cluster's",doc:"A chart's `kubeVersion` names the Kube\
rnetes versions that it supports. When the message says `v1.20.0`, that is almost never\nthe cluster: it is Helm's default, which applies when the provider could not ask. Restore access to the cluster,\
 and do not\nupgrade it. Providers 4.5.1 to 4.5.3 used the default for every Release.\n\nAny other version is the cluster's own. Use a chart version that supports it, or upgrade the cluster. Managed clus\
ters report\nversions such as `v1.30.2-eks-1552ad0`, which match only ranges that end in `-0`.",links:["https://github.com/pulumi/pulumi-kubernetes/issues/2631","https://github.com/pulumi/pulumi-kuber\
netes/issues/2374"],explain(e,t){let[,n,s]=Gd.exec(e.text)??[];if(!n||!s)return;let r=n.replaceAll("\\u003e",">").replaceAll("\\u003c","<"),i={subjects:W(e,t).about.subjects,at:Qt(e,t)};if(s!==bi){let d=s.
includes("-")&&!r.includes("-0");return{headline:`The chart needs Kubernetes ${(0,a.b)(r)}, and the cluster is ${(0,a.b)(s)}`,cause:`The chart's \`Chart.yaml\` limits the versions that it installs on.${d?
" The cluster's version has a suffix, so it counts as a pre-release, which only a range that ends in `-0` admits.":""}`,steps:[...d?[{text:"If the numbers fit, add `-0` to the range in `Chart.yaml`, o\
r use a chart version that has it."}]:[],{text:`Set \`version\` to a release of the chart that supports ${(0,a.b)(s)}, or move the cluster into the range.`}],...i}}let o=de(t,"kubernetes"),l=Ae.find(d=>d.
explainedBy==="helm/kube-version"),u={text:`Upgrade the Kubernetes provider${o?"":", if it is 4.5.1 to 4.5.3,"} to ${l?.fixed} or later.`},c=o!==void 0&&l!==void 0&&Ge(l,o);return{headline:`The chart \
was checked against Helm's default, Kubernetes ${bi}, and not the cluster`,cause:`The chart needs ${(0,a.b)(r)}. ${c?`Provider ${o} has a bug that uses the default for a Release.`:"Helm falls back to \
its default when the provider cannot ask the cluster: the kubeconfig is missing, stale or not known yet."} The cluster itself most likely needs no upgrade.`,steps:c?[u]:[Wd,Hd,...o?[]:[u]],...i,showVersions:c||
void 0}}},Vd=/401 Unauthorized|status code 401|no basic auth credentials|basic credential not found|failed to fetch (?:anonymous|oauth) token|unauthorized: authentication required|pull access denied|insufficient_scope/,
Bd=/basic credential not found|failed to fetch (?:anonymous|oauth) token|authorization failed: no basic auth|failed with status code \[manifests /,Jd=/[Dd]ocker(?!\.io|\.pkg)|[Ii]mage|failed to solve|\bpush/,
Yd=/403 Forbidden|status code 403|denied: (?:requested access|Your authorization token has expired)/,Zd=/\b[Cc]hart\b|\b[Hh]elm\b|oci:\/\//,Qd=/ErrImagePull|ImagePullBackOff|kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com/,
Xd=[/oci:\/\/([\w.:-]{1,260})/,/(?:looks like|failed to fetch|GET|HEAD|request to) "?https?:\/\/(?:[^\s/@"]{1,500}@)?([\w.:-]{1,260})/],Jn="4.27.0",eh={id:"helm/registry-auth",summary:"The chart's reg\
istry wants credentials",doc:`The chart's repository or OCI registry answered 401 or 403. On a laptop, an earlier \`helm registry login\` or \`docker login\`
often hides that the program passes no credentials.

For a classic repository, set \`username\` and \`password\` in \`repositoryOpts\` (\`fetchOpts\` for a v3 Chart), from a secret. For an
OCI registry, run \`helm registry login\` before Pulumi; from provider ${Jn} those options work there too.

Many registries give the same answer for a chart that does not exist, and for an expired login to a public registry.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/3193","https://github.c\
om/pulumi/pulumi-kubernetes/issues/1914"],yieldsTo:[...rt,"kubernetes/admission-webhook","drift/plugin-download","drift/plugin-rate-limited"],explain(e,t){let n=oe(e.text),s=Yd.test(n);if(!s&&!Vd.test(
n))return;let r=Zd.test(n)||e.resource?.type.includes("helm.sh"),i=!e.resource&&Bd.test(n)&&!Jd.test(n);if(Qd.test(n)||!(r||i))return;let o=Xd.map(p=>p.exec(n)?.[1]).find(Boolean),l=!n.includes("oci:/\
/")&&/index\.yaml|\.tgz/.test(n),u=de(t,"kubernetes"),c=u&&!(0,k.b)(u,Jn)?"":` A registry gets them only from provider ${Jn}${u?`, and this is ${u}`:""}.`,d="`username` and `password` in `repositoryOp\
ts` (`fetchOpts` for a v3 Chart), from a secret",h={text:"Log in before Pulumi runs, with the password on standard input:",code:(0,x.a)("helm","registry","login",o??"REGISTRY","--username","USER","--p\
assword-stdin")};return{headline:`The chart ${`${l?"repository":"registry"}${o?` ${(0,a.b)((0,a.g)(o,55))}`:""}`} ${s?"denies access":"wants credentials"}`,cause:`Helm ${s?"was refused the chart: its \
credentials are missing, have expired or may not read it":"sent no credentials that the server accepts"}. Many servers answer the same for a chart that does not exist, so check the name too.${r?"":" T\
he log names no chart: pulling a container image fails in the same words."}`,steps:l?[{text:`Set ${d}.`}]:[h,{text:`Or set ${d}.${c}`}],subjects:o?[o]:[],at:Qt(e,t)}}},th=/failed to initialize completely|was created but has a failed status|failed to become available within allocated timeout|due to atomic being set|failed (?:pre|post)-install:|(?:pre|post)-upgrade hooks failed|" has no deployed releases/,
en=/timed out waiting for the condition|context deadline exceeded|would exceed context deadline|resource not ready/,nh=/failed ((?:pre|post)-install)|((?:pre|post)-upgrade) hooks failed/,sh=/Error:\s{0,40}Helm Release \S{1,130}: |then retry\. Reason: /,
Yn="4.6.0";function rh(e,{helm:t,namespace:n},s){let r={text:"See the release's state:",code:t("status")},i=nh.exec(e)?.slice(1).find(Boolean);if(i)return{cause:`The chart's ${(0,a.b)(i)} hook ${en.test(
e)?"did not finish in time":"failed"}. A hook is usually a Job, and the reason is in its output.`,steps:[{text:"Find the hook's Job, and read its Pod's log:",code:(0,x.a)("kubectl","get","jobs,pods","\
--namespace",n)}]};if(e.includes("has no deployed releases"))return{cause:"Helm has no successful revision to upgrade from: the first install failed, or the release was removed outside Pulumi.",steps:[
r,{text:"If it is gone, run `pulumi refresh`, so that the next update installs it again."}]};if(e.includes("the server could not find the requested resource")){let u=de(s,"kubernetes"),c=u===void 0||(0,k.b)(
u,Yn);return{cause:`This is not a time-out: the API server did not find a resource that Helm asked for. ${c?`Providers before ${Yn} do this when several Releases install at once; otherwise a CRD is mi\
ssing.`:"Most likely a CRD that the chart uses is missing."}`,steps:[...c?[{text:`Upgrade the Kubernetes provider to ${Yn} or later, or chain the Releases with \`dependsOn\`.`}]:[],{text:"Check that t\
he CRDs which the chart uses are installed before it."}]}}let o=sh.exec(e),l=o&&e.slice(o.index+o[0].length).slice(0,1e3).replace(/\s+/g," ").trim();return l&&!en.test(e)?{cause:`The provider calls ev\
ery failure of a Release a time-out. Helm's own error is ${(0,a.b)((0,a.g)(l,300))}.`,steps:[r]}:!en.test(e)&&!e.includes("within allocated timeout")?{cause:"Helm marked the release as failed, and the\
 log does not give its reason.",steps:[r]}:{cause:"Helm applied the chart, and some of its objects were not ready when `timeout` ran out (300 seconds by default). It does not say which.",steps:[{text:"\
Find the Pod, claim or load balancer that is not ready, and read its events:",code:(0,x.a)("kubectl","get","pods,pvc,services","--namespace",n)},{text:"If they are healthy and only slow, raise the Rel\
ease's `timeout`."}]}}var ih={id:"helm/release-failed",summary:"The release was installed but failed or timed out",doc:`A Release is installed on \`up\`, where Helm runs its hooks and waits for its obje\
cts. A preview cannot predict the result.

The provider reports every such failure as "failed to become available within allocated timeout", so read the end of the message.
When that names a known cause, such as a missing namespace or a webhook, that cause's rule reports it. This rule covers the rest:
a real time-out, a failed hook, and Helm's other errors.

With \`atomic\`, Helm removes the objects before you can look at them; turn it off while you search.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/4389"],yieldsTo:[...rt,"kubernetes/clus\
ter-unreachable","kubernetes/admission-webhook","kubernetes/annotation-too-long","kubernetes/crd-missing","kubernetes/field-conflict","kubernetes/immutable-field","kubernetes/invalid-manifest","kubern\
etes/namespace-missing","kubernetes/object-already-exists","helm/chart-not-found","helm/kube-version","helm/registry-auth","helm/release-in-progress","helm/release-name-in-use","helm/template-error"],
explain(e,t){let n=oe(e.text);if(!(ze(e.resource?.type??"")&&en.test(n)&&!/chart|index\.yaml/.test(n))&&!th.test(n))return;let s=di(e,t),{cause:r,steps:i}=rh(n,s,t),o={text:"`atomic` has already undon\
e the release. Turn it off for one run, to look at what fails."};return{headline:`The Helm ${s.label} failed`,cause:r,steps:n.includes("due to atomic")?[...i,o]:i,subjects:s.subjects}}},oh={id:"helm/r\
elease-in-progress",summary:"An earlier Helm operation never finished",doc:`Helm marks a release as pending while it installs, upgrades or rolls it back, and refuses to start another operation. If tha\
t
process is killed, as by a cancelled job, the mark stays. It is kept in the cluster, so \`pulumi cancel\` does not clear it, and a
preview does not see it.

Make sure that nothing is still running, then roll the release back to its last deployed revision. A first install has none, and
must be uninstalled.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2054"],explain(e,t){if(!e.text.includes("another operation (install/upgrade/rollback) is in progress"))return;let{label:n,
subjects:s,helm:r}=di(e,t);return{headline:`The Helm ${n} is held by an unfinished operation`,cause:"Helm's record of the release is pending. Either another job is deploying it right now, or an earlie\
r one was cancelled before Helm could finish.",steps:[{text:"See when the pending revision started, and wait if its job still runs:",code:r("history")},{text:"Otherwise go back to the last revision th\
at was deployed, and run the update again:",code:r("rollback","REVISION")},{text:"If the only revision is `pending-install`, uninstall the release instead. That deletes what it has created."}],subjects:s}}};
function ah(e,t){if(!hr.test(e.text))return;let n=e.resource&&Xe(t,e.resource,"create"),s=n&&ie(n.type,n.new),r=e.resource?` of ${(0,a.b)(e.resource.name)}`:"",i=s?.namespace?Se(s):`<namespace>/${s?.name??
"<name>"}`;return{headline:s?`Helm already has a release ${(0,a.b)(Se(s))}`:`The Helm release name${r} is taken`,cause:"Pulumi tried to install a release, and the namespace has one of that name: this \
stack's own under an earlier resource name, one left by an `up` that failed or was cut short, or one that somebody else installed.",steps:[{text:"See what it is:",code:s?(0,x.a)("helm","history",...Ut(
s)):"helm list --all --all-namespaces"},{text:"If the preview also deletes a Release, the resource was renamed: give it an alias."},{text:`If it is deployed and should stay, adopt it by setting the \`i\
mport\` option to ${(0,a.b)(i)}. If it is a failed leftover, remove it with \`helm uninstall\`, which deletes its objects.`}],subjects:s?[$e(s)]:(0,f.d)(e)}}var lh={id:"helm/release-name-in-use",summary:"\
A Helm release of that name exists",doc:"A release's name is unique in its namespace, and Helm refuses to install over one: `cannot re-use a name that is still in use`.\nA Release installs only on `up`\
, so the preview passes.\n\nWhen a Release with a fixed `name` gets a new resource name or parent, the plan creates it and then deletes it. That is reported from\nthe preview, with the alias that makes i\
t an update.\n\nOtherwise the release is not in this stack's state. Import it if it should stay, or uninstall it if a failed `up` left it behind.",patch:"An alias, when the plan creates and deletes th\
e release",links:["https://github.com/pulumi/pulumi-kubernetes/issues/1727"],yieldsTo:["kubernetes/kubeconfig-unknown","kubernetes/provider-replaced"],whenPassing:"error",explain:ah,inspect:e=>Nn(e,"r\
elease",()=>"").map(t=>{let n=t.length===1?"":`${ne(t[0].object)} is one of them. `;return Kn(e,t,{headline:`${Ln(t,"Helm releases")} installed and uninstalled by the same update`,cause:`${n}${Wt(e,t[0])}\
, so Pulumi sees two releases of one name.`})})},uh=/execution error (?:at|in) \((?<file>[^\n():]{1,300})(?::(?<line>\d{1,6}))?(?::\d{1,6})?\):\s{0,20}(?<reason>[^\n]{0,1000})/,ch=/parse error (?:at|in) \((?<file>[^\n():]{1,300})(?::(?<line>\d{1,6}))?(?::\d{1,6})?\): (?<reason>[^\n]{0,1000})/,
dh=/template: (?<file>[^\s:]{0,200}templates\/[^\s:]{1,200}):(?<line>\d{1,6}):\d{1,6}: executing "/,hh=/at <([^\n>]{1,300})>: (?!error calling (?:include|tpl))([^\n]{1,500})/,ph=/YAML parse error on (?<file>[^\s:]{1,300}): (?<reason>[^\n]{0,1000})/,
mh=/values don\\?'t meet the specifications of the schema/,fh=/^[ \t]{0,40}- (?:at '\/?([^'\n]{0,200})'|([^\s:]{1,200})): ([^\n]{1,300})/gm,gh=/failed to create chart from template:|unable to process the chart values:|failed to decode YAML for specified Helm chart:|malformed chart or values:\s{0,10}|(?=render error in "|cannot load values\.yaml)/,
tn={text:"Render the chart with the same values to see the whole error:",code:"helm template CHART --values VALUES.yaml --debug"};function vi(e,t,n){let s=(0,m.c)(e.files),[r,...i]=t.split("/"),o=ci(e).
filter(l=>/^name: {0,20}["']?([\w.-]+)/m.exec(s?.read(Ps.posix.join(l,"Chart.yaml"))??"")?.[1]===r).map(l=>Ps.posix.join(l,...i)).filter(l=>s?.read(l)!==void 0);return o.length===1&&o[0]?{path:o[0],line:Number(
n??1)}:void 0}function xt(e){return(0,a.b)((0,a.g)(e?.replace(/; check the chart name.*/,"").trim()??"",250))}function bh(e,t){let n=({file:c="",line:d})=>(0,a.b)(d?`${c}:${d}`:c),s=(c="")=>(0,a.b)(c.
split("/")[0]??""),r=b(e,uh);if(r)return{headline:`The chart ${s(r.file)} rejects its values`,cause:`A check in ${n(r)} stopped the rendering, in the chart's own words: ${xt(r.reason)}.`,steps:[{text:"\
Set what it asks for in `values`. Keys are case-sensitive, and a subchart's go under its name."},tn]};if(mh.test(e)){let c=Array.from(e.slice(0,5e4).matchAll(fh),([,d,h,p=""])=>{let v=h??d?.replaceAll(
"/",".");return`${v&&v!=="(root)"?(0,a.b)(v):"the top level"} (${(0,a.b)(p.trim())})`});return{headline:"The values do not fit the chart's schema",cause:`The chart's \`values.schema.json\` rejects ${c.
length>0?(0,a.e)(c,4):"them"}.`,steps:[{text:"Correct those keys in `values`. After a chart upgrade, look for renamed keys in its release notes:",code:"helm show values CHART"}]}}let i=b(e,dh);if(i){let[
,c,d]=hh.exec(e)??[],h=/\.Values\.([\w.]{1,200})\.\w+$/.exec(c??"")?.[1],p=h!==void 0&&d?.includes("nil pointer");return{headline:`A template of the chart ${s(i.file)} fails on its values`,cause:`${n(
i)} could not be rendered${c?`: ${(0,a.b)(c)} gives ${xt(d)}`:""}.`,steps:[{text:p?`Set ${(0,a.b)(h)} in \`values\`: it is missing or null, and the template reads a key from it.`:"Give that value the \
shape that it has in the chart's `values.yaml`."},tn]}}let o=b(e,ch);if(o)return{headline:`A template of the chart ${s(o.file)} cannot be parsed`,cause:`Helm stopped at ${n(o)}: ${xt(o.reason)}.`,steps:[
{text:"Correct the template. If it calls a function that is not defined, the chart may need a newer Helm, which comes with a newer Kubernetes provider."}],at:vi(t,o.file??"",o.line)};let l=b(e,ph);if(l)
return{headline:`The chart ${s(l.file)} renders invalid YAML`,cause:`What ${n(l)} produced cannot be read: ${xt(l.reason)}. Line numbers count the rendered text. A value of the wrong type or indentati\
on usually causes this.`,steps:[tn],at:vi(t,l.file??"",void 0)};let u=(0,f.f)(e,gh);if(u)return{headline:"Helm cannot render the chart",cause:`The chart was fetched, and rendering it with these values\
 failed: ${xt(u)}.`,steps:[tn]}}var vh={id:"helm/template-error",summary:"The chart's templates or values schema reject the values",doc:"The chart was found, but rendering it failed: a `required` or `\
fail` in a template, a value that is missing or has the wrong\nshape, a breach of `values.schema.json`, or output that is not YAML. The text after the template's name is the chart author's,\neven when i\
t mentions a \"provider\".\n\nCorrect `values`; `helm template --debug` reproduces the error without Pulumi. A Chart is rendered in the preview. A Release is\nonly loaded there, so it fails on `up`.",
links:["https://github.com/pulumi/pulumi-kubernetes/issues/1928"],yieldsTo:[...rt,"kubernetes/cluster-unreachable","helm/kube-version","program/output-as-value"],explain(e,t){let n=bh(oe(e.text),t);if(n)
return{...n,at:n.at??Qt(e,t),subjects:W(e,t).about.subjects}}},yh=/(?:Pulumi CLI(?: version)?|installed version of the CLI) does not support (?<feature>[^.\n]{1,80})(?:\.|$)/m;function yi(e,t){let n=b(
e.text,yh)?.feature;if(!n)return;let s=R(t,A),r=l=>s!==void 0&&l!==void 0&&!(0,k.b)(s,l),i=n==="transforms"&&(0,m.c)(t.project)?.language==="typescript"&&r(vt(A,n)?.fixed)?"invoke transforms":n,o=vt(A,
i)?.fixed;return{feature:i,since:o,refuted:r(o)}}var He={Pulumi:{name:"the Pulumi CLI",input:"pulumi-version",action:"pulumi/actions",files:[".pulumi.version"],keys:["pulumi"]},Python:{name:"Python",input:"\
python-version",action:"actions/setup-python",files:[".python-version"],keys:["python"]},Node:{name:"Node",input:"node-version",action:"actions/setup-node",files:[".nvmrc",".node-version"],keys:["node\
js","node"]},Go:{name:"Go",input:"go-version",action:"actions/setup-go",files:[".go-version"],keys:["golang","go"]},".NET":{name:".NET",input:"dotnet-version",action:"actions/setup-dotnet",files:[],keys:[
"dotnet"]},Java:{name:"the JDK",input:"java-version",action:"actions/setup-java",files:[".java-version"],keys:[]}},wi=[".tool-versions","mise.toml",".mise.toml"];function Zn(e,t){let n=je(e);if(!n)return kh(
e,t);let s=Y(e)?.location.line??Number.POSITIVE_INFINITY;for(let r of n.steps.filter(({location:i})=>i.line<=s).reverse()){let i=we(r,`${t.input}-file`);if(i)return ki(e,t,mn.posix.normalize(i));let o=we(
r,t.input);if(!o)continue;let l=u=>o.trim().includes(`
`)?void 0:bn(r,t.input,wh(o,u));return{value:o,location:r.locate("with",t.input),set:l}}}function wh(e,t){return`${/^[\^~v]{0,2}/.exec(e)?.[0]}${t}`}function kh(e,t){let n=e.directory.split("/");return[
...n.map((s,r)=>n.slice(0,n.length-r).join("/")),"."].flatMap(s=>[...t.files,...wi].map(r=>mn.posix.join(s,r))).map(s=>ki(e,t,s)).find(Boolean)}function ki(e,t,n){let s=wi.includes(mn.posix.basename(n))?
`(?:${t.keys.join("|")})[ 	="']{1,20}`:"",r=new RegExp(String.raw`^(${s}[\^~v]{0,2})(\d[\w.-]{0,40})`),i=(0,ht.h)((0,m.c)(e.files)?.read(n)??"").split(/\r?\n/),o=i.findIndex(p=>r.test(p)),l=i[o]??"",[
u,c,d]=r.exec(l)??[];if(!u||!d)return;let h=o+1;return{value:d,location:{path:n,line:h},set:p=>({kind:"replace-lines",file:n,line:h,count:1,lines:[`${c}${p}${l.slice(u.length)}`]})}}function Qn({value:e,
location:t}){return`${(0,a.b)(t.path)} ${Qe(e)?"takes it from":"asks for"} ${(0,a.b)(e)}.`}function Xn(e,t,n){let s=e&&!e.value.includes(n)?e.set(n):void 0;return s?[{title:`Set the version of ${t.name}\
 to ${n}.`,intents:[s],safety:"safe"}]:[]}function es(e,t,n){if(e)return{text:`Set the version of ${t.name} to ${n} in ${(0,a.b)(e.location.path)}.`};let{name:s,action:r,input:i}=t;return{text:`Instal\
l ${s} ${n}. In a workflow, ${(0,a.b)(r)} does so with ${(0,a.b)(`${i}: "${n}"`)}.`}}var Tt=String.raw`v?\d{1,4}\.\d{1,4}\.\d{1,4}`,$h=new RegExp(String.raw`Pulumi CLI version (?<have>${Tt})\S{0,40} does not satisfy the version range \\?"(?<range>[^"\\\n]{1,100})`),
xh=[`minimum CLI version requirement is (?<need>${Tt})[^,
]{0,40}, your current CLI version is (?<have>${Tt})`,`Pulumi CLI version >= ?(?<need>${Tt})`,`requires (?:a )?Pulumi (?:CLI )?version >= ?(?<need>${Tt})`].map(e=>new RegExp(e)),Th=/is newer than what this version of the Pulumi CLI understands|not supported by this version of the Pulumi CLI|stack's deployment version is too new|encrypted by a newer version of the Pulumi CLI|'meta\.yaml' version \(\d{1,4}\) is not supported/,
Ph=ee(e=>e.messages.some(({text:t})=>/\b(?:kubectl|helm|docker|kustomize|gh) [a-z-]/.test(t))),jh={id:"drift/cli-too-old",summary:"The Pulumi CLI lacks a feature or a flag, or is outside the version r\
ange that the project requires",doc:'An SDK asks the CLI for each feature that the program uses, and stops when one is missing. Pulumi.yaml\'s\n`requiredPulumiVersion`, the Automation API and a state wr\
itten by a newer CLI each set a minimum too. Raise the CLI: in a\nworkflow, with `pulumi-version` or the file that `pulumi-version-file` names.\n\n"Please update the Pulumi CLI" can be false. When the CL\
I that ran is known to have the feature, the finding is\n`drift/sdk-too-old`. A CLI that is merely older than the SDK is no fault.',patch:"Raises the CLI's version in the workflow or in the version fi\
le",links:["https://github.com/pulumi/pulumi/issues/20470"],explain(e,t){let n=Sh(e,t)??Ah(e)??Ih(e,t)??Ch(e,t);if(!n)return;let{effect:s,why:r,subject:i,since:o,version:l,notes:u=[]}=n,c=Zn(t,He.Pulumi);
return{headline:`${Ie(t,A,l)} ${s}`,cause:q(r,c&&Qn(c)),steps:[o?es(c,He.Pulumi,o):{text:"Install the newest Pulumi CLI."},...u],subjects:[i],remedies:o?Xn(c,He.Pulumi,o):[],at:c?.location,showVersions:!0}}};
function Sh(e,t){let n=yi(e,t);if(!n||n.refuted)return;let{feature:s,since:r}=n,i={text:`Check the CLI that ran. If it is ${r} or later, the message is wrong, and it is the SDK that needs raising:`,code:"\
pulumi version"};return{effect:`does not support ${s}`,why:`The program or one of its SDKs uses ${s}, which ${r?`the CLI has from ${r} on`:"only a newer CLI has"}.`,subject:s,since:r,notes:r&&!R(t,A)?
[i]:[]}}function Ah({text:e}){let{have:t,range:n,need:s}=b(e,$h,...xh)??{},r=t?.replace(/^v/,"");if(s){let l=s.replace(/^v/,""),u=`The Automation API checks the CLI's version before it runs a command,\
 and this one needs ${l} or later.`;return{effect:`is older than the ${l} that the SDK requires`,why:u,subject:l,since:l,version:r}}if(!n||!r)return;let i=(0,pt.b)("npm",n),o=i!==void 0&&(0,k.b)(r,i);
return{effect:`is outside the required range ${(0,a.b)(n)}`,why:`The range comes from \`requiredPulumiVersion\` in Pulumi.yaml, or from the program or a plugin${o?`, and starts at ${i}`:". This CLI is\
 not too old: the range rules it out"}.`,subject:n,since:i==="0.0.0"?void 0:i,version:r,notes:o?[]:[{text:"If the range is only out of date, widen it instead."}]}}function Ih({text:e,resource:t},n){let s=b(
e,/unknown flag: (?<name>--[\w-]{1,60})/)?.name;if(!s||t||Ph(n.run))return;let r=vt(A,s)?.fixed,i=R(n,A),o=`does not know the flag ${(0,a.b)(s)}`;return r&&(!i||(0,k.b)(i,r))?{effect:o,why:`The flag c\
ame with ${r}.`,subject:s,since:r}:{effect:o,why:"Either the flag came with a later release, or it is misspelt or belongs to another command.",subject:s,notes:[{text:"If the newest CLI does not list i\
t either, correct the flag:",code:"pulumi preview --help"}]}}function Ch({text:e},t){if(Th.test(e))return{effect:"cannot read the stack's state",why:"A newer CLI has written this stack's state. Everyo\
ne who works on the stack now needs a CLI as new.",subject:"state"};if(e.includes("Value out of range: 8589934588"))return{effect:"passes a parallelism that the SDK cannot hold",why:"Before 3.100.0 th\
e CLI's default parallelism is so large that it overflows in newer Python SDKs.",subject:"parallel",since:"3.100.0"};let n=b(e,/unknown method (?<method>\w{1,60}) for service pulumirpc\.(?:ResourceMonitor|Engine)\b/)?.
method;if(n)return{effect:`has no ${(0,a.b)(n)} call`,why:"The SDK called a part of the engine that only a newer CLI has.",subject:n};if(!e.includes("unexpected unknown property value"))return;let s=R(
t,A);return s&&!(0,k.b)(s,"3.0.0")?void 0:{effect:"is probably too old for the provider",why:"The provider answered the preview with a value that is not known yet, which an old CLI does not accept.",subject:"\
provider"}}function F(e,t,n,s){let r="atLeast"in n?`Raise ${(0,a.b)(t)} to ${n.atLeast} or later.`:"below"in n?`Hold ${(0,a.b)(t)} below ${n.below}.`:`Pin ${(0,a.b)(t)} to ${n.exactly}.`,i="atLeast"in
n&&s!==void 0&&(0,k.c)(s)!==(0,k.c)(n.atLeast);return{title:r,intents:[{kind:"set-dependency",ecosystem:e,name:t,version:n}],safety:i?"review":"safe"}}function ts(e,t){let n=(0,m.c)(e.change)?.bumps.find(
s=>s.sdk===t);if(n)return{bump:n,told:`This pull request changes ${(0,a.b)(n.name)} from ${(0,a.b)(n.from)} to ${(0,a.b)(n.to)}.`,revert:[F(n.ecosystem,n.name,{exactly:n.from})]}}function Ee(e,{title:t,
intents:[n]}){if(n?.kind!=="set-dependency")return{text:t};let s=(0,m.c)(e.versions.environment)?.reinstall;return s?{text:`${t} Then reinstall, in the project's directory:`,code:s}:{text:`${t} Change\
 the manifest, and install into the environment that Pulumi runs:`,code:Eh(n)}}function Eh({ecosystem:e,name:t,version:n}){let[s,r]="atLeast"in n?[">=",n.atLeast]:"below"in n?["<",n.below]:["==",n.exactly];
switch(e){case"pypi":return(0,x.a)("python","-m","pip","install",`${t}${s}${r}`);case"npm":return(0,x.a)("npm","install",`${t}@${{">=":"^","<":"<","==":""}[s]}${r}`);case"go":return(0,x.a)("go","get",
`${t}@${s==="<"?"<":""}v${r.replace(/^v/,"")}`);case"nuget":return(0,x.a)("dotnet","add","package",t,"--version",r);default:return}}var Rh=/Found incompatible versions of @pulumi\/pulumi|referenced at \S{0,300}node_modules\/@pulumi\/pulumi\/package\.json/,
Oh=/is not assignable to|but cannot be named|cannot be named without|incorrectly extends|TS2(?:322|345|739|740|741)\b/,$i=/node_modules\/(?<holder>(?:@[\w.-]{1,60}\/)?\w[\w.-]{0,80})\/node_modules\/(?<name>@pulumi\/[\w-]{1,60})/,
_h=/\.pnpm\/@pulumi\+([\w-]{1,60})@(\d[\d.]{0,20}\d)/g,xi=/type '(\w{0,30}Resource)(?:<\w{1,20}>)?' is not a class derived from '\1[<']|separate declarations of a private property '__(?:pulumi|providers|transform|aliases|name|parent)/,
Dh=/github\.com\/pulumi\/(?<module>pulumi\/pkg(?:\/v\d)?|pulumi-(?:yaml|java|go-provider|terraform-bridge)[\w/]{0,20}|esc)@v(?<version>[\d.]{1,20})[^\s:]{0,300}\.go:\d{1,9}:\d{1,9}: (?!missing go\.sum|no required module)/,
Nh=/github\.com\/pulumi\/pulumi\/sdk\/(?:(v\d)\/)?go\/pulumi"\./g,Lh={id:"drift/duplicate-sdk",summary:"Two copies of an SDK are loaded, or Pulumi's modules are out of step",doc:`When two packages nee\
d different versions of an SDK, npm installs both. TypeScript then sees two unrelated classes of one
name, and says that a type "is not assignable" to itself. \`npm ls\` shows which package holds the other copy: raise that package,
or move your own version to meet it, and then dedupe.

In Go, \`pulumi/pkg\` and the modules that are built on it only compile against the \`pulumi/sdk\` of their own release, so raise
them together.

"Found incompatible versions of @pulumi/pulumi" does not fail a run by itself; on a passing preview it is a warning.`,patch:"Moves the project's version of the SDK to that of the other copy, or raises\
 the Go module that lags",links:["https://github.com/pulumi/pulumi/issues/3338","https://github.com/pulumi/pulumi-go-provider/pull/282"],whenPassing:"warning",yieldsTo:["program/out-of-resources"],explain({
text:e},t){let n=e.replaceAll("\\","/");return Uh(n,t)??Mh(n,t)??qh(e)??Gh(e)}};function Kh(e){if(Rh.test(e)){let i=[...e.matchAll(/Version (\d[\w.+-]{0,40}) referenced at/g)].map(([,o=""])=>o);return{
name:E.npm.name,versions:i}}if(e.includes("Detected multiple versions of '@pulumi/pulumi'"))return{name:E.npm.name,versions:[]};let t=b(e,/Cannot re-register (?:module|package) (?<sdk>[\w-]{1,60})/)?.
sdk;if(t)return{name:`@pulumi/${t}`,versions:[]};if(!Oh.test(e)&&!xi.test(e))return;let n=[...e.matchAll(_h)].slice(0,20),s=n.find(([,i,o])=>n.some(l=>l[1]===i&&l[2]!==o));if(s){let i=n.flatMap(([,o,l=""])=>o===
s[1]?[l]:[]);return{name:`@pulumi/${s[1]}`,versions:i}}let r=b(e,$i)?.name??(xi.test(e)?E.npm.name:void 0);return r?{name:r,versions:[]}:void 0}function Uh(e,t){let n=Kh(e);if(!n)return;let{name:s}=n,
r={name:s,sdk:(0,Te.b)("npm",s),ecosystem:"npm"},i=L(t,r),o=R(t,r),l=i?.elsewhere.find(({kind:h,version:p})=>h==="nested"&&p!==o),u=[...new Set(o&&l?[o,l.version]:n.versions)].sort(k.a),c=b(`${e}
${l?.source}`,$i)?.holder,d=o&&l?zh(s,o,l.version):[];return{headline:`Two copies of ${(0,a.b)(s)} are installed${u.length>1?`: ${(0,a.e)(u)}`:""}`,cause:q(`${c?(0,a.b)(c):"Another package"} brings it\
s own copy${l?`, ${l.version},`:""} beside the project's${o?` ${o}`:""}.`,"The classes of one copy are strangers to the other, so resources and options cannot pass between them."),steps:[...d.map(h=>Ee(
t,h)),{text:`${d.length>0?"Or move":"Move"} ${c?(0,a.b)(c):"the package that holds the other copy"} to a release that takes the same version, then check that one copy is left:`,code:`npm dedupe && ${(0,x.a)(
"npm","ls",s)}`}],subjects:[s],remedies:d,at:i?.declared?.location,showVersions:!0}}function zh(e,t,n){return(0,k.b)(t,n)?[F("npm",e,{atLeast:n},t)]:(0,k.c)(t)===(0,k.c)(n)?[{...F("npm",e,{exactly:n}),
safety:"review"}]:[]}function Mh(e,t){let{module:n,version:s=""}=b(e,Dh)??{};if(!n)return;let r=`github.com/pulumi/${n}`,i=R(t,E.go)?.replace(/^v/,""),o=i!==void 0&&n.startsWith("pulumi/pkg")&&(0,k.b)(
s,i);return{headline:`${(0,a.b)(n)} ${s} does not compile against ${i?`Pulumi's SDK ${i}`:"this version of Pulumi's SDK"}`,cause:"The error is inside that module, and not in the program. Pulumi's Go m\
odules use each other's internals, so they only build with releases of the same time.",steps:[{text:"Raise them together:",code:`${(0,x.a)("go","get",`${r}@${o?`v${i}`:"latest"}`)} && go mod tidy`}],subjects:[
r],remedies:o?[F("go",r,{atLeast:i})]:[],at:(L(t,{name:r,ecosystem:"go"})??L(t,E.go))?.declared?.location,showVersions:!0}}function qh(e){if(!e.includes("cannot use "))return;let t=[...new Set([...e.matchAll(
Nh)].map(([,n="v1"])=>n))].sort();if(!(t.length<2))return{headline:`The program mixes ${(0,a.e)(t)} of Pulumi's Go SDK`,cause:"Each major version is a module of its own, with its own types. The progra\
m imports one, and a provider's SDK was built on another.",steps:[{text:`Import ${(0,a.b)(`github.com/pulumi/pulumi/sdk/${t.at(-1)}`)} everywhere, with provider SDKs that use it too. Then:`,code:"go m\
od tidy"}],subjects:[E.go.name]}}function Gh(e){let t=b(e,/Unknown Invoke type \\?['"](?<token>kubernetes:[\w:]{1,80})/)?.token;if(t)return{headline:`The Kubernetes plugin that ran does not have ${(0,a.b)(
t)}, which the SDK calls`,cause:"The plugin is probably older than the SDK: one on PATH, or a provider with an old `version`, is used in place of the SDK's own.",steps:[{text:"Compare the plugins with\
 the SDK's version, and remove the old one:",code:"pulumi plugin ls; command -v pulumi-resource-kubernetes"}],subjects:["kubernetes"],showVersions:!0}}var Wh=[/(?:site-packages|dist-packages|sdks\/[\w-]{1,60})\/(\w{1,80})\//,
/node_modules\/((?:@[\w.-]{1,60}\/)?\w[\w.-]{0,80})\/(?!.{0,400}node_modules\/)/,/(?:^|\/)(sdks\/[\w-]{1,60})\//,/pkg\/mod\/([^@\s]{1,200})@/];function Re(e){let t=e.replaceAll("\\","/");return Wh.map(
n=>n.exec(t)?.[1]).find(Boolean)}function nn({frames:[e]}){if(!e)return;let t=Re(e.file);return t?{library:!0,name:(0,a.b)(t)}:{library:e.library,name:e.library?"a provider SDK":"the program"}}var Hh={
id:"drift/known-regression",summary:"This one release of the CLI, an SDK or a provider broke what worked before",doc:`Some releases fail on programs that are right, and a job that installs the latest \
one meets them with no change to the
repository. Their errors often read like the user's mistake, so this rule needs both the symptom and the version; only a symptom
that nothing else prints counts by itself. Move to the release with the fix, or else back to the last good one.

While the preview passes, a release that can do harm later is a warning.`,patch:"Moves to the fixed release, in the manifest, the workflow or the version file",links:["https://github.com/pulumi/pulumi\
/issues/22113"],explain(e,t){let n=Ae.find(s=>{if(s.kind!=="regression"||s.explainedBy||!jn(s,e.text))return!1;let r=R(t,s.component);return r?Ge(s,r):s.distinctive});return n?Ti(n,t,"The error is the\
 one that this regression gives, so the program need not change."):Fh(e,t)},inspect(e){return An(e,"regression").map(t=>({...Ti(t,e,"This preview did not run into it, but the next run can."),remedies:[],
severity:"warning"}))}};function Ti(e,t,n){let{component:s,fixed:r,lastGood:i,effect:o,link:l}=e,u=r??i??"",c={headline:`${Ie(t,s,R(t,s)??e.from)} has a known regression`,facts:[`Upstream: ${l}`],showVersions:!0},
d=`That release ${o}; ${r?`${r} has the fix`:`${i} works`}.`;if(s===A){let P=Zn(t,He.Pulumi);return{...c,cause:q(d,n,P&&Qn(P)),steps:[es(P,He.Pulumi,u)],subjects:["cli"],remedies:Xn(P,He.Pulumi,u),at:P?.
location}}let h=L(t,s),{name:p,ecosystem:v}=h??s,j=v&&F(v,p,r?{atLeast:r}:{exactly:u});return{...c,cause:q(tt(t,h),d,n),steps:[j?Ee(t,j):{text:`Move ${(0,a.b)(p)} to ${u}.`}],subjects:[p],remedies:j?[
j]:[],at:h?.declared?.location}}function Fh({text:e,frames:t},n){if(!/_configure\(\) got an unexpected keyword argument '__\w{1,20}__'/.test(e))return;let s=Re(t[0]?.file??"")?.replaceAll("_","-"),r=s?
L(n,{name:s,ecosystem:"pypi"}):void 0;return{headline:`This release of ${s?(0,a.b)(s):"the provider's SDK"} was generated with a known bug`,cause:q(tt(n,r),"Python SDKs generated by Pulumi 3.88, in Oc\
tober 2023, pass their own internal arguments on to `_configure`. The program's call is right."),steps:[{text:"Raise the provider's SDK to any release from November 2023 on."}],subjects:s?[s]:[],at:r?.
declared?.location,facts:["Upstream: https://github.com/pulumi/pulumi/issues/14239"]}}var Fe="(?<kind>resource|language|analyzer|converter|tool)",pe=String.raw`(?<name>[a-z][\w.-]{0,80}?)`,Pt=String.raw`(?<version>\d{1,5}\.\d{1,5}\.\d{1,9}(?:-(?:alpha|beta|rc|dev)[\w.+]{0,40})?)`,
Vh=[`pulumi plugin install ${Fe} ${pe} v?${Pt}`,`'pulumi-${Fe}-${pe}' ?(?:found in the workspace )?at version v${Pt}`,String.raw`\b${Fe}-${pe}-v${Pt}`,`${Fe} plugin '?${pe}-v?${Pt}`,`failed to downloa\
d plugin: ${pe}-${Pt}`,String.raw`pulumi-${Fe}-${pe}(?:\.exe|\.cmd)?(?![\w.-])`,`${Fe} plugin '${pe}'`,`(?:load ${Fe}|downloading) plugin ${pe}[: ]`,`could not load plugin for ${pe} provider`,String.raw`/repos/[\w.-]{1,60}/pulumi-${pe}/releases`].
map(e=>new RegExp(e)),Pi=/HTTP error fetching plugin from|failed to download plugin|[Ee]rror downloading (?:plugin|provider)|Could not automatically download and install (?!language)|plugin [\w.+-]{1,100}\] downloading from/;
function sn({text:e,resource:t}){let{kind:n="resource",name:s,version:r}=b(e,...Vh)??{},i=t&&(0,y.e)(t.type)?t:void 0,o=s??(i&&(0,y.d)(i.type));return o?{kind:n,name:o,version:r??(0,y.g)(i?.name??"")}:
void 0}function rn(e){return e?`the ${(0,a.b)(e.name)} plugin${e.version?` ${e.version}`:""}`:"a plugin"}function on(e,...t){if(!e)return"pulumi install --no-dependencies";let{kind:n,name:s,version:r}=e;
return(0,x.a)("pulumi","plugin","install",n,s,...r?[r]:[],...t)}var Bh=/(?<status>\d{3}) HTTP error fetching plugin from https?:\/\/(?:[^\s/@]{1,300}@)?(?<host>[^\s/]{1,200})(?<path>\S{0,400})/,Jh=/(?<fault>no such host|connection refused|connection reset|i\/o timeout|TLS handshake timeout|unexpected EOF|x509: [^\n]{1,80}|invalid checksum)/,
Yh={id:"drift/plugin-download",summary:"A plugin cannot be downloaded: the wrong server, an unpublished build or a bad token",doc:`Pulumi downloads a plugin from the server that its SDK names, or else\
 from Pulumi's own releases. The status tells why
that failed:

| Answer | Usual cause |
|---|---|
| 403 from \`get.pulumi.com\`, or 404 from \`api.github.com/repos/pulumi/...\` | A third-party plugin whose server was not given, or a version with no build for this system |
| 404 from another repository | The release does not exist, or the repository is private and there is no token |
| 401 | \`GITHUB_TOKEN\` is wrong or has expired |

When the stack's state names the version, raising the SDK is not enough: the old plugin is needed once more to move the state
on. A 403 can also be GitHub's rate limit, which is \`drift/plugin-rate-limited\` when the log says so.`,links:["https://github.com/pulumi/pulumi/issues/12379"],yieldsTo:["drift/plugin-rate-limited"],
explain(e,{run:t}){if(!Pi.test(e.text)||t.outcome==="passed")return;let n=sn(e),{cause:s,steps:r}=Zh(e,n),i=e.text.includes("could not load plugin for");return{headline:`Pulumi cannot download ${rn(n)}`,
cause:i?`${s} The stack's state names this version, so raising the SDK alone does not help.`:s,steps:r,subjects:n?[n.name]:[]}}};function Zh(e,t){let{status:n,host:s="",path:r=""}=b(e.text,Bh)??{},i=`${(0,a.b)(
s)} answered ${n}.`,o={text:"Try the download by itself:",code:on(t)};if(!n){let c=b(e.text,Jh)?.fault;return{cause:c?`The download ended in ${(0,a.b)(c)}.`:"Its server did not deliver it.",steps:[{text:"\
Check the plugin's download URL, and that this machine can reach it through any proxy."},o]}}if(n==="401")return{cause:`${i} It rejects the token that Pulumi sent, even if the release is public.`,steps:[
{text:`Renew ${s.includes("gitlab")?"`GITLAB_TOKEN`":"`GITHUB_TOKEN`"}, or unset it for a public plugin.`},o]};if(n.startsWith("5")||n==="429")return{cause:`${i} The fault is on the server's side.`,steps:[
{text:"Run the job again."}]};let l=b(r,/-(?<system>(?:linux|darwin|windows)-\w{1,10})\.tar\.gz/)?.system,u=`this version${l?` for ${(0,a.b)(l)}`:""}`;if(s!=="get.pulumi.com"&&!r.startsWith("/repos/pu\
lumi/")){let c=s.includes("github")?" A private repository gives the same answer without a token that can read it.":"";return{cause:`${i} It has no build of ${u} at that address.${c}`,steps:[{text:"Ch\
eck the version and the `pluginDownloadURL` against the plugin's releases."},o]}}return Qh(e,t,i,u)}function Qh({resource:e},t,n,s){let{scheme:r,place:i}=b(e?.name??"",/_(?<scheme>github|gitlab|https)_\/(?<place>[\w./-]{1,200})/)??
{},o=r&&i?`${r}://${i.replace("__VERSION_","${VERSION}")}`:void 0,l=on(t,"--server",o??"github://api.github.com/OWNER");return o?{cause:`${n} Pulumi asked its own server, but this plugin is published \
at ${(0,a.b)(o)}.`,steps:[{text:"Install it from there before the preview, and raise the CLI, which should have done so itself:",code:l}]}:{cause:`${n} Either the plugin is a third party's and its ser\
ver was not given, or there is no build of ${s}.`,steps:[{text:"For a third party's plugin, set `pluginDownloadURL`, or install it from its own server first:",code:l},{text:"For one of Pulumi's, choos\
e a version whose release lists this system, or run on `linux-amd64`."},{text:"If it works at other times, GitHub's rate limit sent Pulumi to this fallback: set `GITHUB_TOKEN`."}]}}var Xh=/no (?:resource|language|analyzer|converter|tool) plugin '[^'\n]{1,200}' found|Could not automatically download and install language plugin|failed to locate compatible plugin/,
ep=[/pulumi-(?:resource|language|analyzer)-[^\s:]{1,100}: (?<reason>plugin not found|exec format error|permission denied|no such file or directory|text file busy|bad CPU type in executable|language plugins must be executable binaries)/,
/loading PulumiPlugin\.yaml: open [^\n]{1,500}?: (?<reason>no such file or directory|The system cannot find the file)/,/plugin \[[^\]\n]{1,400}\] (?<reason>wrote an? (?:non-numeric|invalid) port|did not begin responding to RPC connections)/],
tp=/could not read plugin \[[^\]\n]{1,400}\](?:(?: stdout)?: (?<reason>EOF|exit status -?\d{1,10})|$)/,np=/^ {0,20}(?:panic|fatal|Traceback|Cannot find module|Failed to configure executor|\w{0,40}Error\b)/m,
sp=[[/format|CPU/,"Its file is damaged, or was built for another operating system or processor, as when a cache is shared between runners."],[/must be executable/,"Its file is not a program that this \
system runs. On Windows its name must end in `.exe`."],[/permission/,"Its file is not executable, as after a trip through an artifact or a zip file."],[/not found|no such file|cannot find/,"Its folder\
 is there and its program is not, as after an interrupted download."]],rp="It stopped before it answered Pulumi. Either its file is damaged, or this release cannot run here: if a fresh copy fails too,\
 try another version.",ip=ee(e=>e.messages.some(t=>np.test(t.text)&&!(0,f.a)(t))),ji=["nodejs","python","go","dotnet","java","yaml"],op=new Map(Object.entries({node:"nodejs",typescript:"nodejs",javascript:"\
nodejs",csharp:"dotnet",golang:"go"})),ap={id:"drift/plugin-missing",summary:"A provider or language plugin is absent or cannot be started",doc:"A provider's SDK is only half of it: the work is done b\
y a plugin of the same version, which the CLI keeps under\n`~/.pulumi/plugins`. Current CLIs download a missing one, unless `PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION` is set. The\nstack's state can a\
lso name an older version than the program does, and Pulumi needs that one too.\n\nLanguage plugins ship beside the `pulumi` binary. They go missing when only that binary is copied or packaged, or when\n\
Pulumi.yaml misspells the runtime.\n\nA plugin that is there but does not start is a cut download, or a cache from another operating system or processor. One that\npanics as it starts is `provider/crash`\
, and a failed download is `drift/plugin-download`.",links:["https://github.com/pulumi/pulumi/issues/5619"],yieldsTo:["drift/plugin-download","drift/plugin-rate-limited","drift/known-regression"],explain(e,t){
let{text:n}=e;if(Xh.test(n)){let r=sn(e);return r?.kind==="language"?cp(r):up(r,e,t)}let s=b(n,...ep)?.reason??lp(e,t);return s?{...dp(sn(e),s),explains:Pe(t)}:void 0}};function lp({text:e},{run:t}){let n=b(
e,tp);return n&&!ip(t)?n.reason??"could not read plugin":void 0}function up(e,{text:t},{variables:n}){let s=/^(?:1|true)$/i.test((0,m.c)(n)?.PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION??""),r=t.includes(
"could not load plugin for")?"The stack's state names it":"The program needs it",i=b(t,/--server (?<server>[^\s`]{1,300})/)?.server;return{headline:`Pulumi does not have ${rn(e)}`,cause:`${r}, and it \
is neither in Pulumi's plugin folder nor on PATH. ${s?"`PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION` is set, so Pulumi did not try to download it.":"Installing the provider's SDK does not always insta\
ll its plugin."}`,steps:[{text:"Install it before the preview:",code:on(e,...i?["--server",i]:[])}],subjects:e?[e.name]:[]}}function cp({name:e}){let t=ji.includes(e)?void 0:op.get(e)??(0,be.a)(e,ji),
n=(0,a.b)(`pulumi-language-${e}`);return t?{headline:`Pulumi has no runtime named ${(0,a.b)(e)}`,cause:`Pulumi.yaml's \`runtime\` makes Pulumi look for ${n}, which does not exist.`,steps:[{text:`Chang\
e the runtime to ${(0,a.b)(t)}.`}],subjects:[e]}:{headline:`This Pulumi installation lacks ${n}`,cause:`The CLI runs a program through ${n}, and looks for it beside \`pulumi\` and on PATH. It is missing\
 when only the \`pulumi\` binary was copied, or when a package manager ships the language hosts apart.`,steps:[{text:"Install the whole Pulumi release, and keep its files in one folder. In a workflow,\
 the `pulumi-version` input does so."}],subjects:[e]}}function dp(e,t){let n=sp.find(([s])=>s.test(t))?.[1]??rp;return{headline:`Pulumi cannot start ${rn(e)}`,cause:`Starting it ended in ${(0,a.b)(t)}\
. ${n}`,steps:[e?.kind==="language"?{text:"Install the whole Pulumi release again."}:{text:"Install it afresh, and drop any CI cache of `~/.pulumi/plugins`:",code:on(e,"--reinstall")}],subjects:e?[e.name]:
[]}}var ns=/GitHub rate limit exceeded|rate limit exceeded: \d{3} HTTP error fetching plugin|(?:403|429) HTTP error fetching plugin from https:\/\/api\.(?:github|\*\*\*)\.com/,Si="${{ github.token }}",
hp=ee(e=>e.messages.find(({text:t})=>ns.test(t))),pp={id:"drift/plugin-rate-limited",summary:"GitHub's rate limit stops the download of a plugin",doc:"Pulumi fetches plugins through GitHub's API, whic\
h allows few requests without a token, and counts them by address: hosted\nrunners share theirs. Pulumi sends `GITHUB_TOKEN` when it is in the environment, and Actions does not put it there by itself.\n\
\nPulumi logs the refusal and then tries `get.pulumi.com`, so the error that it ends with may name only that server.",patch:"Adds `GITHUB_TOKEN` to the step's `env`",links:["https://github.com/pulumi/\
actions/issues/815"],explain(e,t){let{outcome:n}=t.run;if(n==="passed"||!(ns.test(e.text)||Pi.test(e.text)))return;let s=ns.test(e.text)?e:hp(t.run);if(!s)return;let r=sn(e),i=b(s.text,/try again in (?<minutes>\d{1,3})m/)?.
minutes,o=Y(t),l=!!((0,m.c)(t.variables)?.GITHUB_TOKEN??(0,w.b)(o?.value,"env","GITHUB_TOKEN")),u=o&&!l?Os(o,"GITHUB_TOKEN",Si):void 0;return{headline:"GitHub's rate limit stopped the download of a pl\
ugin",cause:q(`GitHub refused the request for ${rn(r)}.`,l?"`GITHUB_TOKEN` is set, so that token's own allowance is used up.":"Without `GITHUB_TOKEN` in its environment, Pulumi shares a small allowanc\
e with every job on the same address.",i&&`The limit lifts about ${Number(i)+1} minutes after the run.`),steps:[l?{text:"Run the job again later."}:{text:"Give the step a token, which the program can \
then read too:",code:`env:
  GITHUB_TOKEN: ${Si}`,language:"yaml"},{text:"To download less, cache `~/.pulumi/plugins` between runs."}],subjects:r?[r.name]:[],remedies:u?[{title:"Pass `GITHUB_TOKEN` to the step.",intents:[u],safety:"\
review"}]:[],at:o?.location}}},jt=String.raw`(?<name>pulumi(?:verse)?_\w{1,60})`,ss=String.raw`(?<name>@pulumi(?:verse)?/(?!pulumi\b)[\w-]{1,60})`,mp=[["pypi",String.raw`module '${jt}(?:\.(?<owner>[\w.]{1,100}))?' has no attribute '(?<symbol>\w{1,80})'`],
["pypi",String.raw`cannot import name '(?<symbol>\w{1,80})' from '${jt}`],["pypi",String.raw`No module named '${jt}\.(?<symbol>[\w.]{1,100})'`],["pypi",String.raw`${jt}[\\/][^\n]{1,300}\n[^\n]{1,300}\n[^\n]{0,120}_internal_init\(\) got an unexpected keyword argument '(?!status')(?<symbol>\w{1,80})'`],
["npm",String.raw`Cannot find module '${ss}/(?<symbol>[\w./-]{1,100})'`],["npm",String.raw`Property '(?<symbol>\w{1,80})' does not exist on type 'typeof import\("[^"\n]{0,300}${ss}`],["npm",String.raw`${ss}[\w/]{0,100}"' has no exported member (?:named )?'(?<symbol>\w{1,80})'`],
["nuget",String.raw`name '(?<symbol>\w{1,80})' does not exist in the namespace '(?<name>Pulumi\.\w{1,60})`]],fp=mp.map(([e,t])=>({ecosystem:e,pattern:new RegExp(t)})),gp=[{pattern:/created by a newer provider version|Resource instance managed by newer provider version|State version \d{1,6} is greater than schema version/,
effect:"is older than the one that wrote the state",why:"A provider cannot read state from a later version of itself, so it cannot be downgraded once that version has deployed.",step:"Use the version \
that last deployed the stack, or a later one. If this branch is behind, merge the base branch."},{pattern:/Unexpected type; expected (?:a value of type|'dict' got)/,effect:"returned another type than \
its SDK expects",why:"Either the state holds the shape of another provider version, or the provider returns something other than its schema says. If the version has not changed since the last `up`, it\
 is the latter.",step:"After an upgrade, `pulumi refresh` can bring the state to the new shape. Otherwise report it to the provider."},{pattern:/Unable to Upgrade Resource State|Unable to Read Previously Saved State|(?:upgrading|failed to upgrade) (?:resource )?state|The source state is missing this field| in state has unexpected type |UpgradeResourceState (?:fail|error)|(?:marshal+ing|decoding|from) prior state/i,
effect:"cannot migrate the state that an earlier version wrote",why:"The resource need not have changed: the provider converts its saved state first, and that step failed.",step:"Look for a later rele\
ase with a fix, or upgrade one major version at a time, with a `pulumi up` for each."}],bp={id:"drift/provider-upgrade",summary:"After a provider's upgrade or downgrade, the program or the state no lo\
nger fits it",doc:`A provider's new major version can move or remove modules, classes and arguments. That error reads exactly like a typo,
so this rule reports it only when the pull request changes that provider's version. Without the diff it is left to
\`program/exception\` or \`program/compile-error\`, which name both causes.

A provider can also fail to read what another version wrote to the state. It cannot migrate old state, or it refuses state from a
newer version, as after a downgrade or on a branch that is behind.

Follow the provider's migration guide. Until then, hold the provider at the version that last deployed the stack.`,patch:"Takes back the pull request's change to the provider's version",links:["https:\
//github.com/pulumi/pulumi-azure-native/issues/4071","https://github.com/pulumi/pulumi-cloudflare/issues/1575"],yieldsTo:["drift/known-regression"],explain:(e,t)=>yp(e,t)??vp(e,t)};function vp({text:e},t){
let[n]=fp.flatMap(({ecosystem:u,pattern:c})=>{let{name:d,owner:h,symbol:p}=b(e,c)??{},v=d&&(0,Te.b)(u,d);return d&&v&&p?[{name:d,sdk:v,symbol:h?`${h}.${p}`:p}]:[]});if(!n)return;let{name:s,sdk:r,symbol:i}=n,
o=et(t,r);if(o&&!o.installed)return;let l=ts(t,r);if(l)return{headline:`${(0,a.b)(i)} is not in ${(0,a.b)(l.bump.name)} ${l.bump.to}, which this change brings in`,cause:`${l.told} The code uses ${(0,a.b)(
i)}, which that release does not have: unless the name is new here and misspelt, it was moved or removed.`,steps:[{text:`Look up ${(0,a.b)(i)} in the provider's migration guide or release notes, and c\
hange the code with the version.`},...l.revert.map(u=>Ee(t,{...u,title:`Or put the change off. ${u.title}`}))],subjects:[l.bump.name],remedies:l.revert,at:l.bump.location,showVersions:!0};if(!(!/\bv\d{8}/.
test(i)&&!/Require stack:\s{1,40}- [^\n]{0,300}node_modules/.test(e)))return{headline:`The installed ${(0,a.b)(s)} has no ${(0,a.b)(i)}`,cause:`The code was written for a release of the provider that \
had this module. If ${(0,a.b)(s)} is not installed at all, the error reads the same.`,steps:[{text:`Hold ${(0,a.b)(s)} at a release that has it, or move the importing code or package to one that is cu\
rrent.`}],subjects:[s],at:o?.declared?.location,showVersions:!0}}function yp(e,t){let{text:n,resource:s}=e,r=gp.find(({pattern:d})=>d.test(n));if(!r)return;let i=b(n,new RegExp(jt))?.name,o=s?(0,y.d)(
s.type):i&&(0,Te.b)("pypi",i),l=o?`The ${(0,a.b)(o)} provider`:"The provider",u=o?ts(t,o):void 0,c=b(n,/, property `?(?<property>[\w.]{1,80})/)?.property;return{headline:`${l} ${r.effect}${c?` for ${(0,a.b)(
c)}`:""}`,cause:q(u?.told,r.why),steps:[{text:r.step},{text:"This lists the provider versions in the state:",code:`pulumi stack export | grep -o 'pulumi:providers:[^"]*' | sort -u`}],subjects:[...o?[o]:
[],...(0,f.d)(e)],remedies:u?.revert,at:u?.bump.location??(o?et(t,o)?.declared?.location:void 0),showVersions:!0}}var rs=String.raw`\d{1,4}(?:\.\d{1,4}){0,2}`,me=`(?<need>${rs})`,ot=`(?<have>${rs})`,at="\
A package or the project states which versions it runs on, and this one is not among them.";function I(e,t,n,s={}){return{runtime:e,pattern:new RegExp(t),why:n,...s}}var wp=[I("Python",`requires a dif\
ferent Python: ${ot} not in '[^'
]{0,30}?>= ?${me}`,at),I("Python",String.raw`Python version ${ot} is not supported by the project \([\^~>=]{1,2}${me}`,at),I("Python","'(?:type|ABCMeta)' object is not subscriptable","The code writes \
types such as `list[str]`, which Python reads from 3.9 on.",{need:"3.9"}),I("Python",String.raw`unsupported operand type\(s\) for \|: '(?:type|_GenericAlias|types\.GenericAlias|ABCMeta)'`,"The code wr\
ites types such as `str | None`, which Python reads from 3.10 on.",{need:"3.10"}),I("Python","cannot import name '(?:NotRequired|Required|Self|Never|Unpack)' from 'typing'","The code imports a name th\
at `typing` has from 3.11 on.",{need:"3.11"}),I("Python","cannot import name '(?:ParamSpec|TypeAlias|TypeGuard|Concatenate)' from 'typing'","The code imports a name that `typing` has from 3.10 on.",{need:"\
3.10"}),I("Python","cannot import name '(?:Literal|Protocol|TypedDict|Final)' from 'typing'","The code imports a name that `typing` has from 3.8 on.",{need:"3.8"}),I("Python","No module named 'tomllib\
'","`tomllib` is part of Python from 3.11 on.",{need:"3.11"}),I("Python","SyntaxError: (?:invalid syntax|future feature annotations)","An installed package uses syntax that this Python cannot read.",{
inLibrary:!0}),I("Python","(?:module 'collections' has no attribute|cannot import name) '(?:Mutable)?(?:Mapping|Iterable|Sequence|Callable|Hashable)'(?! from '(?!collections'))","Python 3.10 removed t\
hese names from `collections`, and the code still uses them.",{brokenFrom:"3.10"}),I("Python","No module named '(?:distutils|imp)'","Python 3.12 removed this module, and the code still imports it.",{brokenFrom:"\
3.12"}),I("Python","Metaclasses with custom tp_new are not supported","The installed `protobuf` cannot load on Python 3.14.",{brokenFrom:"3.14"}),I("Node",`The engine "node" is incompatible with this \
module. Expected version "[^"\\d
]{0,4}${me}[^"
]{0,80}". Got "${ot}`,at),I("Node",String.raw`Your Node version is incompatible with [^\n]{1,300}\s{1,20}Expected version: [^\d\n]{0,4}${me}[^\n]{0,80}\s{1,20}Got: v${ot}`,at),I("Node","Should not cal\
l getSessionAsync unless on Node11 or above","Pulumi's SDK uses an inspector API that this Node lacks.",{need:"12"}),I("Node","Cannot find module 'node:","A package names a built-in module with `node:\
`, which this Node cannot resolve.",{need:"18"}),I("Node","ReferenceError: (?:fetch|structuredClone|ReadableStream|AbortController|globalThis) is not defined","The code uses a global that newer versio\
ns of Node provide.",{need:"18"}),I("Node",String.raw`SyntaxError: Unexpected token '?(?:[.?{=]|\?\?=|\|\|=)'?(?:\n|$)`,"An installed package uses syntax that this Node cannot read.",{inLibrary:!0}),I(
"Go",String.raw`go version must be ${me} or higher \((?:go)?${ot}`,"Pulumi's Go host sets that minimum."),I("Go",String.raw`requires go ?>= ?${me}(?: \(running go ${ot})?`,at),I("Go",`note: module req\
uires Go ${me}`,at),I("Go",`invalid go version '${me}': must match format`,"`go.mod` was written for a newer Go, in a form that this one cannot read."),I("Go","package (?:slices|maps|cmp|log/slog) is \
not in (?:GOROOT|std)|unknown directive: toolchain","The code uses what came with Go 1.21.",{need:"1.21"}),I(".NET",String.raw`[Ff]ramework:? 'Microsoft\.\w{1,20}\.App', version '(?<need>\d{1,2}\.\d{1,2})`,
"The program is built for that runtime, and .NET does not run it on another major version. Runner images drop old runtimes; changing `TargetFramework` to one that is installed works too."),I(".NET",String.
raw`does not support targeting \.NET (?:Core )?${me}`,"The project's `TargetFramework` is newer than the installed SDK."),I(".NET",String.raw`You must install or update \.NET to run|not possible to find any compatible framework version|A compatible (?:installed )?\.NET (?:Core )?SDK (?:was not found|for global\.json)`,
"The version that the project or its `global.json` names is not installed."),I("Java",`(?:release version|invalid (?:target|source) release:) ${me}(?: not supported|(?<!release version ${rs}))`,"The b\
uild compiles for that release of Java, which this JDK does not know."),I("Java","has been compiled by a more recent version of the Java Runtime|class file has wrong version","A class was compiled for\
 a later release of Java.")],Ai={name:"typescript",ecosystem:"npm"},kp=/TS6046: Argument for '--|TS5023: Unknown compiler option|node_modules[\\/][^\s(:]{1,200}\.d\.[cm]?ts(?:\([\d,]{3,20}\):|:[\d:]{3,20} -) error TS(?:1005|1109|1110|1128|1139|2694(?!: Namespace '"[^"\n]{0,300}@pulumi\/))\b/,
$p=/TS510[1278]: Option '|TS5011: /,xp={id:"drift/runtime-version",summary:"Python, Node, TypeScript, Go, .NET or the JDK is too old or too new for the project",doc:`Each release of Pulumi's SDKs runs\
 on a range of runtimes, and a runner image changes its defaults over time. Name the
version in the workflow, with the runtime's \`setup-\` action, so that the job does not depend on the image.

TypeScript is a dependency. Without one in package.json, Pulumi compiles with its bundled 3.8.3, which cannot read current
\`tsconfig.json\` options or type definitions. A project's own TypeScript is used from \`@pulumi/pulumi\` 3.113.0, version 6 from
3.229.0, and version 7 not at all.

A virtualenv keeps the Python that made it, so make it anew after a change of version.`,patch:"Changes the version in the workflow or the version file, or of TypeScript or the SDK in the manifest",links:[
"https://github.com/pulumi/pulumi/issues/14258","https://github.com/pulumi/pulumi/issues/11947"],yieldsTo:["drift/stale-environment"],explain:(e,t)=>Ip(e,t)??Sp(e,t)??Pp(e,t)??Ap(e),inspect(e){let t=is(
e,"Node"),n=An(e,"runtime").at(-1),s=n?.runtime?.below;if(!n||!s||!t||!(0,k.b)(t,s))return[];let r=`${Ie(e,n.component)} ${n.effect}. This preview passes, but other parts of the SDK can fail.`;return[
{...Ii(e,"Node",r,s,t),remedies:[],severity:"warning"}]}};function is({versions:e},t){let n=(0,m.c)(e.runtime);return n?.name.startsWith(t)?n.version:void 0}function Tp(e,t){return Ae.findLast(n=>{let s=n.
runtime?.name===t&&n.runtime.below&&R(e,n.component);return s&&Ge(n,s)})}function Pp(e,t){for(let{runtime:n,pattern:s,why:r,inLibrary:i,brokenFrom:o,...l}of wp){let u=b(e.text,s);if(!u||i&&!nn(e)?.library)
continue;let c=u.have??is(t,n);if(o)return c&&(0,k.b)(c,o)?void 0:jp(e,n,r,o,c);if(l.need&&c&&!(0,k.b)(c,l.need))return;let d=u.need??l.need,h=Tp(t,n)?.runtime?.below;return i&&c&&h&&!(0,k.b)(c,h)?void 0:
Ii(t,n,r,h&&(!d||(0,k.b)(d,h))?h:d,c)}}function Ii(e,t,n,s,r){let i=He[t],o=Zn(e,i),l=s&&(t===".NET"?`${s}.x`:s),u=r?`${t} ${r}`:`the installed ${t}`;return{headline:s?`The project needs ${t} ${s}, an\
d runs on ${r?u:"another version"}`:`The project needs a newer runtime than ${u}`,cause:q(n,o&&Qn(o)),steps:[l?es(o,i,l):{text:`Install a current version of ${i.name}; in a workflow, with ${(0,a.b)(i.
action)}.`},...t==="Python"?[{text:"Then make the virtualenv anew: it keeps the Python that made it."}]:[]],subjects:[t],remedies:l?Xn(o,i,l):[],at:o?.location,showVersions:!0}}function jp(e,t,n,s,r){
let i=nn(e)?.name??"the code that fails";return{headline:`${t} ${r??`${s} or later`} is too new for ${i}`,cause:n,steps:[{text:`Update ${i}, or run a ${t} before ${s}.`}],subjects:[t],showVersions:!0}}
function Sp({text:e},t){let n=/Failed (?:building wheel for|to build) `?grpcio|Could not build wheels for grpcio|(?:Running setup\.py install|Building wheel) for grpcio[^\n]{1,60}error/.test(e),s=e.includes(
"'asyncio.get_event_loop_policy' is deprecated")&&!e.includes("Traceback");if(!n&&!s)return;let r=is(t,"Python")??(s?"3.14":b(e,/(?:python|cpython-)(?<version>3\.\d{1,2})\b/)?.version),i=r&&Js(r),o=R(
t,E.pypi),l=i&&(!o||(0,k.b)(o,i))?F("pypi","pulumi",{atLeast:i},o):void 0;return{headline:`${Ie(t,E.pypi)} is not made for ${r?`Python ${r}`:"this Python"}`,cause:n?"The SDK needs a `grpcio` that has \
no ready-made wheel for this Python or system, and building it from source failed.":"Pulumi calls a part of `asyncio` that this Python deprecates. It is only a warning so far.",steps:[l?Ee(t,l):{text:"\
Raise `pulumi` and the CLI to their newest releases."},{text:"Or use the previous minor version of Python."}],subjects:["Python"],remedies:l&&n?[l]:[],at:L(t,E.pypi)?.declared?.location,severity:n?void 0:
"warning",showVersions:!0}}function Ap({text:e}){let{built:t,tool:n}=b(e,/version "go(?<built>[\w.]{1,20})" does not match go tool version "go(?<tool>[\w.]{1,20})"/)??{};if(t)return{headline:`Two inst\
allations of Go are mixed: ${t} and ${n}`,cause:`The \`go\` on PATH is ${n}, and \`GOROOT\` leads it to the compiler of ${t}.`,steps:[{text:"Unset `GOROOT`, and install one version; in a workflow, wit\
h `actions/setup-go`."}],subjects:["Go"]};if(e.includes("parsing go version: Malformed version"))return{headline:"Pulumi cannot read the version of this Go",cause:"Pulumi checks `go version` before it\
 builds, and does not understand a development or vendor build's answer.",steps:[{text:"Install a released version of Go; in a workflow, with `actions/setup-go`."}],subjects:["Go"]}}function Ip({text:e},t){
let n=/Cannot read properties of undefined \(reading '(?:readFile|fileExists)'\)/.test(e)&&e.includes("ts-node"),s=n||$p.test(e);if(!s&&!kp.test(e))return;let r=L(t,Ai),i=R(t,Ai);if(i&&(0,k.c)(i)>=5&&
!s&&/TS(?:6046|5023)/.test(e)||i&&(0,k.c)(i)<6&&s)return;let o=s?F("npm","typescript",{below:"6.0.0"}):Cp(t),l=i?`TypeScript ${i}`:"The TypeScript that Pulumi runs",[u,c]=n?[`${l} is too new for Pulum\
i`,"Pulumi compiles through `ts-node`, which needs the compiler's JavaScript API. TypeScript 7 no longer has it."]:s?[`${l} rejects the compiler options in use`,"TypeScript 6 deprecates options that `\
tsconfig.json` or an older `@pulumi/pulumi` still sets. The SDK supports it from 3.229.0."]:[`${l} is too old for this project`,`It cannot read ${/TS(?:6046|5023)/.test(e)?"an option in `tsconfig.json\
`, unless that is misspelt":"the type definitions of an installed package"}. Without a \`typescript\` dependency, Pulumi compiles with its bundled 3.8.3.`];return{headline:u,cause:c,steps:[Ee(t,o)],subjects:[
"TypeScript"],remedies:[o],at:(r??L(t,E.npm))?.declared?.location,showVersions:!0}}function Cp(e){let t={...F("npm","typescript",{atLeast:"5.9.0"}),title:"Depend on `typescript` 5.9."},n=R(e,E.npm);if(!n||
!(0,k.b)(n,"3.113.0"))return t;let{title:s,intents:r,safety:i}=F("npm",E.npm.name,{atLeast:"3.113.0"},n);return{title:`${t.title} ${s}`,intents:[...t.intents,...r],safety:i}}var Ep=[/Method not found: '[^\n]{0,300}? (?<symbol>Pulumi\.[\w.`]{1,120})\(/,
/Could not load type '(?<symbol>Pulumi\.[\w.`]{1,120})' from assembly 'Pulumi,/],Rp=[/module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>_[a-z]\w{0,80})'/,/cannot import name '(?<symbol>_[a-z]\w{0,80})' from 'pulumi(?:\.[\w.]{1,80})?'/],
Op={text:"The lasting cure is to raise the provider's SDK. If it came from `pulumi package add`, generate it again with a current CLI:",code:"pulumi install"},_p={id:"drift/sdk-too-new",summary:"The c\
ore SDK has dropped something that a provider SDK still calls",doc:"A provider SDK is generated against the core SDK of its day. When a later core SDK changes a .NET signature or removes a\nprivate Pyt\
hon function, the program still builds, and fails as it runs: with `MissingMethodException: Method not found`, or\nwith `has no attribute '_...'`. A floating version such as `3.*` brings this in with n\
o change to the repository.\n\nPin the core SDK to the last release that works, until the provider's SDK is raised or generated again.",patch:"Pins the core SDK to the last release that works",links:[
"https://github.com/pulumi/pulumi-dotnet/issues/317","https://github.com/pulumi/pulumi/issues/10549"],explain({text:e},t){let n=b(e,...Ep),s=(n??b(e,...Rp))?.symbol;if(!s)return;let r=n?"nuget":"pypi",
i=E[r],o=R(t,i),l=Ae.find(p=>p.kind==="removal"&&jn(p,e)&&(!o||Ge(p,o))),u=ts(t,"pulumi"),c=l?.lastGood?[F(r,i.name,{exactly:l.lastGood})]:u?.revert??[],[d]=c,h=L(t,i);return{headline:`${Ie(t,i)} lack\
s the ${(0,a.b)(s)} that other code calls`,cause:q(tt(t,h),u?.told,l?`Release ${l.from} ${l.effect}.`:"The caller was built against another release of the core SDK. Usually the core SDK has moved on; \
if it was not raised lately and the provider was, raise it instead."),steps:[d?Ee(t,d):{text:`Pin ${(0,a.b)(i.name)} to the release of the last run that passed.`},Op],subjects:[i.name],remedies:c,at:h?.
declared?.location,showVersions:!0}}},Dp=[["pypi",[/(?<!initialized )module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>\w{1,80})'/,/type object '(?<owner>Output|InvokeOptions|ResourceOptions)' has no attribute '(?<symbol>\w{1,80})'/,
/cannot import name '(?<symbol>\w{1,80})' from 'pulumi(?:\.[\w.]{1,80})?'/]],["npm",[/pulumi(?:_\d)?\.(?:runtime\.)?(?<symbol>\w{1,80})\)? is not a (?:function|constructor)/,/Property '(?<symbol>\w{1,80})' does not exist on type 'typeof import\("[^"\n]{0,300}@pulumi\/pulumi\//,
/@pulumi\/pulumi(?:\/[\w/]{1,40})?"' has no exported member (?:named )?'(?<symbol>\w{1,80})'/]],["go",[/type \*pulumi\.Context has no field or method (?<symbol>\w{1,80})/,/undefined: pulumi\.(?<symbol>\w{1,80})/]]],
Np=[["pypi",/TypeError: (?:\w{0,20}(?:Options|Resource)\.)?(?:__init__|invoke\w{0,20}|call)\(\) got an unexpected keyword argument '(?<symbol>\w{1,80})'/],["npm",/'(?<symbol>\w{1,80})' does not exist in type '(?:Custom|Component)?ResourceOptions'/]],
Lp=/^(?:\w{0,20}Resource|ResourceOptions|Config|Input|Output|export|runtime)$/;function Kp({frames:e,text:t}){let n=e.find(({file:s})=>Re(s)!=="pulumi");return n?n.library||Re(n.file)!==void 0:/pulumi\.runtime\b/.
test(t)}function Up(e){for(let[t,n]of Dp){let{owner:s,symbol:r}=b(e.text,...n)??{};if(!r)continue;let i=s?`${s}.${r}`:r,o=vt(E[t],i)?.fixed,l=Kp(e);if(o||l&&!i.startsWith("_")&&!Lp.test(i))return{ecosystem:t,
symbol:i,since:o}}for(let[t,n]of Np){let s=b(e.text,n)?.symbol,r=s&&vt(E[t],s)?.fixed;if(s&&r)return{ecosystem:t,symbol:s,since:r}}}function Ci(e,t){let n=[Mp,qp,Gp,Wp,Hp,Fp,Vp,Bp];for(let s of n){let r=s(
e,t);if(r)return r}}function lt(e,t,n){let s=L(e,t),r=s?.ecosystem??t.ecosystem;return!r||!n?[]:[F(r,s?.name??t.name,{atLeast:n},R(e,t))]}function Ei(e,t){let n=(0,m.c)(e.versions.runtime)?.version,s=n&&
Js(n);return s&&(0,k.b)(t,s)?s:t}var zp=/Descriptors cannot (?:not )?be created directly|_message' has no attribute 'Message'|must be regenerated with protoc >= 3\.19/,Mp=({text:e,frames:t},n)=>{if(!zp.
test(e))return;let s=t.find(({file:c})=>c.endsWith("_pb2.py")),{component:r,effect:i,fixed:o=""}=Pn,l=R(n,r);if(s&&!/pulumi[\\/]runtime/.test(s.file)||l&&!Ge(Pn,l))return;let u=R(n,{name:"protobuf",ecosystem:"\
pypi"});return{component:r,effect:u?`cannot load under \`protobuf\` ${u}`:i,why:`Before ${o} the SDK's generated code is in a form that \`protobuf\` 4 and later refuse, and before 3.33.2 nothing stops a\
n install from picking those. The program itself never started.`,cures:[F("pypi","protobuf",{below:"3.21"}),...lt(n,r,Ei(n,o))]}},qp=({text:e,frames:[t]})=>{if(!e.includes("No module named 'pkg_resour\
ces'"))return;let n=t?Re(t.file):"pulumi";if(n?.includes("pulumi"))return{component:{name:n.replaceAll("_","-"),ecosystem:"pypi"},effect:"imports `pkg_resources`, which this environment lacks",why:"Pr\
ovider SDKs generated before February 2024 import it. It came with `setuptools`, which a virtualenv lacks from Python 3.12 on, and whose newest releases have dropped it.",cures:[F("pypi","setuptools",
{below:"81"})],notes:[{text:"The lasting cure is a newer release of the provider's SDK, which needs no `setuptools`."}]}},Gp=({text:e},t)=>{let n=Ae.find(u=>{if(u.kind!=="bug"||!jn(u,e))return!1;let c=R(
t,u.component);return c===void 0||Ge(u,c)});if(!n)return;let{component:s,effect:r,fixed:i,explainedBy:o}=n,l=s.sdk==="pulumi"?"the Pulumi CLI or `pulumi-kubernetes`":"the Pulumi CLI";return{component:s,
effect:r,why:`This is a bug in that package, fixed in ${i}; upgrading ${l} does not help.`,cures:lt(t,s,i),explainedBy:o}},Wp=({text:e})=>{if(!(!e.includes("Unexpected type. Expected 'list' got")||!e.
includes("translate_output_properties")))return{component:{name:"pulumi_<provider>"},effect:"declares a single value for an output that is a list",why:"The error comes as the SDK reads a resource's ou\
tputs, so the program's arguments are not at fault. The trace does not name the resource.",cures:[],notes:[{text:"The known case is `kustomize.v2.Directory`, which `pulumi-kubernetes` 4.30.0 fixes. If\
 the latest SDK fails too, report it to the provider."}]}},Hp=(e,t)=>{let n=Up(e);if(!n)return;let{symbol:s,since:r}=n,i=E[n.ecosystem],o=R(t,i);if(o&&r&&!(0,k.b)(o,r))return;let l=nn(e)?.name,u=l===(0,a.b)(
i.name)?void 0:l;return{component:i,effect:`has no ${(0,a.b)(s)}${u?`, which ${u} uses`:""}`,why:r?`${(0,a.b)(s)} came with ${r}. It is part of the SDK, so the CLI's version plays no part.`:`The code \
that uses ${(0,a.b)(s)} was written for another release of the core SDK, most likely a newer one. The CLI's version plays no part.`,cures:lt(t,i,r&&n.ecosystem==="pypi"?Ei(t,r):r)}},Fp=({text:e},t)=>{
let n=b(e,/Detected package downgrade: (?<name>Pulumi[\w.]{0,60}) from (?<need>\d[\w.-]{0,40}) to (?<have>\d[\d.]{0,20}\d)/),s=b(e,/VersionConflict: \((?<name>pulumi) (?<have>\d[\w.]{0,30}) \([^)\n]{0,300}\), Requirement\.parse\('pulumi[^'\n]{0,40}>=(?<need>[\d.]{1,20})/),
r=b(e,/requires (?<name>@pulumi\/pulumi) >= (?<need>[\d.]{1,20}), but (?<have>\S{1,40}) is installed/),{name:i,need:o,have:l}=n??s??r??{};if(!i||!o||l&&!(0,k.b)(l,o))return;let u={name:i,ecosystem:n?"\
nuget":s?"pypi":"npm"};return{component:u,version:l,effect:`is older than the ${o} that ${r?"the runtime":"another package"} requires`,why:`The project holds ${(0,a.b)(i)} at ${l}, and the requirement\
 of ${o} or later is enforced before the program runs.`,cures:lt(t,u,o)}},Vp=({text:e},t)=>{let{cli:n,major:s}=b(e,/using Pulumi CLI version (?<cli>\d[\w.+-]{0,40}) with Automation SDK v(?<major>\d{1,3})/)??
{};if(n){let i=E[Sn(t)??"npm"];return{component:Sn(t)?i:{name:"Automation SDK"},version:`v${s}`,effect:`cannot drive Pulumi CLI ${n}`,why:"The Automation API refuses a CLI of a later major version tha\
n its own.",cures:[],notes:[{text:"If `pulumi/actions` printed this, the SDK is the one inside the action: raise the action's version."}]}}if(/Cannot find module '@pulumi\/pulumi\/cmd\/run-policy-pack'|pulumi SDK does not support policy as code/.
test(e))return{component:E.npm,effect:"cannot run a policy pack",why:"The CLI starts a policy pack through the SDK in the pack's own directory, and that SDK is too old or is not installed.",cures:[],notes:[
{text:"Do so in the policy pack's directory, which has dependencies of its own."}]};if(!/unhandled rejection: CONTEXT\(\d{1,9}\): transferDeps\(/.test(e))return;let r=R(t,E.npm);if(!(r&&!(0,k.b)(r,"3.\
0.0")))return{component:E.npm,effect:"cannot read what a version 3 component returns",why:"This rejection is known from programs on SDK 2 that use a component and a CLI of version 3.",cures:lt(t,E.npm,
"3.0.0")}},Bp=(e,t)=>{let n=yi(e,t);if(!n?.refuted)return;let s=Sn(t),r=s?E[s]:{name:"SDK"},i=R(t,r),o=n.feature==="the DeletedWith option"&&i!==void 0&&(0,k.b)(i,"3.88.0");return{component:r,effect:`\
wrongly reports that the CLI lacks ${n.feature}`,why:`Pulumi CLI ${R(t,A)} ran, and every CLI from ${n.since} on has that feature, so updating the CLI will not help. The SDK's own check is at fault.`,
cures:o?lt(t,r,"3.88.0"):[],notes:[{text:"If the project has SDKs from `pulumi package add`, generate them again:",code:"pulumi install"}]}},Jp={id:"drift/sdk-too-old",summary:"An installed Pulumi SDK\
 predates a fix, lacks what other code needs, or clashes with a newer library",doc:"The program, its provider SDKs and its libraries all lean on the core SDK (`pulumi`, `@pulumi/pulumi`). When that\non\
e is held back while the rest move on, the error names something else:\n\n| Error | Cause | Cure |\n|---|---|---|\n| `module 'pulumi' has no attribute ...`, `pulumi.runtime.x is not a function`, `ctx.X un\
defined` | The code uses something that came with a later SDK | Raise the core SDK |\n| `Unexpected type. Expected 'dict'` | A bug in Python's `pulumi` 3.0.0 and 3.1.0 | `pulumi` 3.2.0. A newer CLI or \
`pulumi-kubernetes` does not help |\n| `Descriptors cannot be created directly` | An old `pulumi` under `protobuf` 4 or later | Hold `protobuf` below 3.21, or raise `pulumi` |\n| `No module named 'pkg_r\
esources'` | An old provider SDK without an old `setuptools` | Hold `setuptools` below 81, or raise the provider SDK |\n| `NU1605: Detected package downgrade` | A provider needs a newer `Pulumi` packag\
e | Raise it |\n| `Please update the Pulumi CLI`, on a CLI that has the feature | The SDK's check is wrong | Raise the SDK |\n\nThe version that counts is the one in the environment that Pulumi runs, whi\
ch need not be your shell's. If the manifest\nalready asks for a good version, the finding is `drift/stale-environment`.\n\nWhile the preview passes, a release with a known bug is a warning. A gap betwee\
n the CLI's and the SDK's version is never\nreported: they do not have to match.",patch:"Raises the package to the first good version, or holds back the library that it clashes with",links:["https://g\
ithub.com/pulumi/pulumi/issues/6818","https://github.com/pulumi/pulumi/issues/9694","https://github.com/pulumi/ci-mgmt/issues/1091"],yieldsTo:["drift/stale-environment"],explain(e,t){let n=Ci(e,t);if(!n||
n.explainedBy)return;let{component:s,version:r,effect:i,why:o,cures:l,notes:u=[]}=n,c=L(t,s),d=c?.name??s.name,[h]=l;return{headline:`${Ie(t,s,r)} ${i}`,cause:q(tt(t,c),o),steps:[h?Ee(t,h):{text:`Rais\
e ${(0,a.b)(d)} to its newest release, and reinstall.`},...u],subjects:[d],remedies:l,at:c?.declared?.location,showVersions:!0}},inspect(e){return[...M(An(e,"bug"),({component:t})=>t.sdk).values()].flatMap(
t=>Yp(e,t))}};function Yp(e,t){let{component:n,fixed:s}=t.toSorted((l,u)=>(0,k.a)(u.fixed??"",l.fixed??""))[0]??{};if(!n||!s)return[];let r=L(e,n),i=r?.name??n.name,o=r&&F(r.ecosystem,i,{atLeast:s});return[
{headline:`${Ie(e,n)} has a known bug that ${s} fixes`,cause:q(tt(e,r),`That release ${(0,a.e)(t.map(({effect:l})=>l))}. This preview did not run into it, but a later change can.`),steps:[o?Ee(e,o):{text:`\
Raise ${(0,a.b)(i)} to ${s} or later.`}],subjects:[i],at:r?.declared?.location,facts:t.map(({link:l})=>`Upstream: ${l}`),severity:"warning"}]}var Zp={id:"drift/stale-environment",summary:"The environm\
ent that Pulumi runs does not hold what the manifest or lockfile asks for",doc:"Pulumi does not run the Python of your shell when Pulumi.yaml has a `virtualenv`, and it does not update an\nenvironment \
that exists already. So `pip install` can succeed and change nothing for Pulumi, and a cached `.venv` or\n`node_modules` can outlive a change to the manifest. The error is then that of an old SDK or a \
missing package, although the\nmanifest is right.\n\nReinstall into the environment that the finding names; no file has to change. In CI, put the hash of the manifest and the\nlockfile into the cache key.\
 `preview-doctor versions` shows the declared, locked and installed version of each package.\n\nIf the manifest still allows the bad version, the finding is `drift/sdk-too-old`. A mismatch that explains\
 no error is a\nwarning.",links:["https://github.com/pulumi/pulumi-aws/issues/2236"],explain:Ri,inspect(e){let t=(0,m.c)(e.versions.environment),n=e.versions.packages.flatMap(i=>i.sdk&&os(i)||[]),[s]=n;
if(!t||!s||e.run.messages.some(i=>Ri(i,e)))return[];let r=n.map(({entry:i,installed:o,wanted:l})=>`${(0,a.b)(i.name)} is at ${o}, while ${l}`);return[{headline:`The packages in ${We(t)} are not the on\
es that the project asks for`,cause:`${(0,a.e)(r,3)}. So this run may differ from one on a fresh install.`,steps:as(e,t),subjects:n.map(({entry:i})=>i.name),at:s.entry.declared?.location,severity:"war\
ning",showVersions:!0}]}};function Ri(e,t){let n=(0,m.c)(t.versions.environment);return n&&(Xp(e,t,n)??em(e,t,n))}function os(e){let t=(0,m.c)(e?.installed);if(!e||!t)return;let{ecosystem:n,declared:s,
locked:r}=e,i=l=>!s||(0,pt.a)(n,l,s.range)!==!1;if(r?.known&&i(r.value))return(0,k.a)(t,r.value)===0?void 0:{entry:e,installed:t,lowest:r.value,wanted:`${(0,a.b)(r.source)} locks ${r.value}`};if(!s||i(
t))return;let o=`${(0,a.b)(s.location.path)} asks for ${(0,a.b)(s.range)}`;return{entry:e,installed:t,lowest:(0,pt.b)(n,s.range),wanted:o}}function Qp({intents:[e]},t){if(e?.kind!=="set-dependency")return;
let n=os(L(t,e));if(!n)return;let{version:s}=e,{entry:r,lowest:i}=n;return"atLeast"in s?i&&!(0,k.b)(i,s.atLeast)?n:void 0:"below"in s&&(r.declared&&(0,pt.a)(r.ecosystem,s.below,r.declared.range)===!1||
r.locked?.known)&&(0,k.b)(i??"0",s.below)?n:void 0}function Xp(e,t,n){let s=Ci(e,t);if(!s)return;let{component:r,cures:i,effect:o,why:l}=s,u=os(L(t,r)),[c]=i.length>0?i.flatMap(v=>Qp(v,t)??[]):[u?.lowest&&
(0,k.b)(u.installed,u.lowest)?u:void 0];if(!c)return;let{entry:d,installed:h,wanted:p}=c;return{headline:`Pulumi runs a stale ${We(n)}: it has ${(0,a.b)(d.name)} ${h}, but ${p}`,cause:q(tt(t,d),`${d===
L(t,r)?"That release":Ie(t,r)} ${o}.`,l,"The project already asks for a good version, so no file needs to change."),steps:as(t,n),subjects:[d.name],at:d.declared?.location,showVersions:!0}}function em({
text:e},t,n){let s=b(e,/No module named '(?<name>\w{1,80})'/)?.name,r=s?L(t,{name:s,ecosystem:"pypi"}):void 0,i=r?.elsewhere.find(({kind:l})=>l==="shell");if(!r?.declared||r.installed||!i)return;let o=We(
n);return{headline:`${(0,a.b)(r.name)} is installed for the Python on your PATH, but Pulumi runs ${o}`,cause:`Pulumi runs ${o}, which has no ${(0,a.b)(r.name)}; the Python on your PATH has ${i.version}\
. ${(0,a.b)(r.declared.location.path)} already lists the package, so it was only installed into the wrong environment.`,steps:as(t,n),subjects:[r.name],at:r.declared.location,showVersions:!0}}function as(e,t){
let n=We(t),s={text:`Reinstall into ${n}, from the project's directory:`,code:t.reinstall};return e.job.known?[s,{text:`If the job restores ${n} from a cache, put the hash of the manifest into the cac\
he's key.`}]:[s]}var Oi=/failed to compute (?:asset|archive) hash|failed to open asset file '|couldn't read archive path '|asset path '[^'\n]{1,500}' is a directory/,tm=/(?:asset file|archive path|asset path) \\?'([^'\n]{1,500}?)\\?'/,
nm=/(?:open|l?stat|CreateFile) ([^\n]{1,500}?): (?:no such file|The system cannot find)/,sm=/failed to register new resource ([^\n]{1,200}?) \[([\w./:-]{1,200})\]/,rm=/not a recognized archive type|is neither a recognized archive type|zip: not a valid zip|gzip: invalid header|unrecognized archive/,
im={id:"stack/asset-missing",summary:"A file asset or archive is not there, or is of the wrong kind",doc:"Pulumi hashes every `FileAsset` and `FileArchive` during the preview. Relative paths start at \
the program's directory. A\nfile that exists on a laptop but not in CI is usually build output that git ignores: build it before the Pulumi step.\n\nA `FileAsset` is one file. A `FileArchive` is a direct\
ory, or a `.zip`, `.jar`, `.tar`, `.tgz` or `.tar.gz` file.",links:["https://github.com/pulumi/pulumi/issues/3405"],explain({text:e},t){if(!Oi.test(e))return;let n=T(e,tm,nm),s=n&&om(n,t),[,r,i]=sm.exec(
e)??[],[o,l,u]=am(e,s,t);return{headline:`${s?`The asset ${(0,a.b)(s)}`:"An asset"} ${o}`,cause:l,steps:[u],subjects:s?[s]:[],at:r&&i?(0,f.c)({type:i,name:r}):void 0}}};function om(e,{files:t,project:n}){
let s=e.split("/");if(!t.known||!n.known||s[0]!=="")return e;let r=t.value.paths(),i=s.slice(1,-1).map((o,l)=>s.slice(l+1).join("/")).find(o=>r.some(l=>(0,ve.b)(re.posix.dirname(o),l)));return i?re.posix.
relative(n.value.programDirectory,i):e}function am(e,t,n){if(e.includes("is a directory"))return["is a directory","A `FileAsset` is one file, and this path is a directory or a link to one.",{text:"Use\
 a `FileArchive` for it."}];if(rm.test(e))return["is not an archive","A `FileArchive` must be a directory, or a valid `.zip`, `.jar`, `.tar`, `.tgz` or `.tar.gz` file.",{text:"Use a `FileAsset` for a \
single file, or build the archive again."}];if(!/no such file|cannot find the/.test(e))return["cannot be read",`Pulumi reads every asset to hash it, and that failed: ${(0,a.b)((0,f.e)(e,Oi)??"")}.`,{text:"\
Check that the job can read that path or URL."}];let s=(0,m.c)(n.project)?.programDirectory,r=t&&s?lm(t,s,n):void 0;return["does not exist",`Pulumi reads every asset during the preview, to hash it. Re\
lative paths start at ${s&&s!=="."?(0,a.b)(s):"the program's directory"}.`,{text:r?`You probably mean ${(0,a.b)(r)}.`:"If it is build output, build it in a step before Pulumi. Otherwise correct the pa\
th, or commit the file."}]}function lm(e,t,{files:n}){let s=(0,m.c)(n)?.paths()??[],r=re.posix.join(t,e),i=re.posix.basename(e),o=s.filter(d=>re.posix.dirname(d)===re.posix.dirname(r)).map(d=>re.posix.
basename(d)),l=(0,be.a)(i,o);if(l)return re.posix.join(re.posix.dirname(e),l);let[u,c]=s.filter(d=>re.posix.basename(d)===i);return u&&!c?re.posix.relative(t,u):void 0}var ut=["kubernetes/*","helm/*",
"drift/*","stack/*","ci/secrets-withheld","ci/oidc-permission"],St=C(/\b(?:AccessDenied(?:Exception)?|UnauthorizedOperation|AuthorizationError)\b|is not authorized to perform:? /,/\b(?:(?:Linked)?AuthorizationFailed|AuthorizationPermissionMismatch|Authorization_RequestDenied|ForbiddenByRbac)\b/,
/does not have (?:authorization to perform action|(?:secrets|keys|certificates) \w{1,20} permission)/,/(?:googleapi: Error|RESPONSE|[Ss]tatus ?[Cc]ode:?) 403\b|\b(?:IAM_)?PERMISSION_DENIED\b|\bcode ?= ?PermissionDenied\b/,
/Resource not accessible by (?:integration|personal access token)|Insufficient privileges to complete the operation/),_i={throttled:C(/\b(?:Throttling(?:Exception)?:|ThrottlingException\b|(?:RequestLimitExceeded|TooManyRequests(?:Exception)?|SlowDown)\b)/,
/\b429:? Too Many Requests|\[429\]|(?:RESPONSE|googleapi: Error) 429\b|[Ss]tatus(?: ?[Cc]ode)?[:=] ?429\b|\bRate exceeded\b|failed to get rate limit token/,/\b(?:userR|r)ateLimitExceeded\b|\bRATE_LIMIT_EXCEEDED\b|exceeded a secondary rate limit|API rate limit (?:of \d{1,9} still )?exceeded/),
server:C(/(?:^|: )\[5(?:0[0234]|2\d)\]|(?:RESPONSE|googleapi: Error) 50[0234]\b|[Ss]tatus(?: ?[Cc]ode)?[:=] ?50[0234]\b/,/\b(?:500 Internal Server Error|502 Bad Gateway|503 Service (?:Temporarily )?Unavailable|504 Gateway Time-?out)/,
/Code="(?:InternalServerError|ServiceUnavailable|GatewayTimeout|RetryableError)"|ERROR CODE: RetryableError/),network:C(/TLS handshake timeout|(?:dial|read|write) (?:tcp|udp)[^\n]{1,200}?(?:i\/o timeout|(?:connection|operation) timed out)/,
/read: connection reset by peer|An existing connection was forcibly closed|Client\.Timeout exceeded/,/stream error: stream ID \d{1,12}; |http2: (?:client connection lost|server sent GOAWAY)/,/: server misbehaving|[Tt]emporary failure in name resolution|getaddrinfo EAI_AGAIN|read ECONNRESET|connect ETIMEDOUT/,
/(?:performing HTTP request|reading response from API): [^\n]{0,600}?(?:EOF|no such host|deadline exceeded|unreachable|refused|broken pipe)/)};function At(e){let t=["throttled","server","network"].find(
n=>_i[n].test(e));if(!(!t||t==="network"&&Es.test(e)))return{kind:t,pattern:_i[t]}}function ls(e){return T(e,/(?:[Ii]nvocation of|[Ii]nvoke of|invoking) '?([\w-]{1,60}:[\w./-]{0,120}:\w{1,120})/,/^([\w-]{1,60}:[\w./-]{0,120}:get[A-Z]\w{0,120}): /)}
function Oe({resource:e,text:t}){let n=e?.type??ls(t)??T(t,/(pulumi:providers:[\w-]{1,60})/),s=n&&(0,y.d)(n);return s==="pulumi"?void 0:s}function an(e){let t=(0,m.c)(e.project);return t&&e.run.stack?
(0,le.f)(t,Fo.posix.basename(e.run.stack)):void 0}function V(e){return Ze(e,an(e))}function Ve(e){let t=(0,w.b)(e?.value,"config");return(0,w.a)(t)?Object.keys(t):[]}function fe(e,t){let n=(0,m.c)(t.project)?.
name??t.run.project;return e.includes(":")||!n?e:`${n}:${e}`}function _e(e,t){let n=V(e),s=Ve(n).find(r=>fe(r,e)===fe(t,e));return s===void 0?void 0:n?.locate("config",s)}function Di(e){let t=V(e),n=(0,m.c)(
e.change)?.files.find(({path:r})=>r===t?.path)?.before,s=(0,w.b)(t?.value,"encryptionsalt");return typeof s=="string"&&n?.includes("encryptionsalt")===!0&&!n.includes(s)}var Ni=C(/(?:error listing stacks|failed to load checkpoint|problem logging in): blob \(/,
/blob \(key \\?"[^"\n]{0,200}\.pulumi[/\\]|read \\?"\.pulumi[/\\]{1,4}meta\.yaml/,/unable to open (?:state (?:directory|bucket|store)|bucket \\?"?(?:s3|gs|azblob|file):)|could not list bucket/,/unable to check if bucket|bucket (?:s3|gs|azblob|file):\/\/\S{1,300} is not accessible|missing google credentials/),
Li=/\b((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/,um=/MissingRegion|A region must be set|Invalid region|BucketRegionError|PermanentRedirect|AuthorizationHeaderMalformed/,Ki=/NoSuchBucket|ContainerNotFound|bucket doesn't exist|bucket does not exist/,
cm=/no such file or directory|cannot find the (?:file|path)/,dm=/failed to load checkpoint: blob (?:\(key [^)\n]{1,300}\) )?\(code=NotFound\)/,hm=/accountName is required|AZURE_STORAGE_ACCOUNT|decode account key/,
pm={id:"stack/backend-access",summary:"The self-managed backend's bucket or folder cannot be read",doc:"The CLI reads the state before it loads any provider, with the step's own credentials and region\
. Provider settings such as\n`aws:region` and `aws:profile`, and the `ARM_*` variables, do not apply to it.\n\nLog in to the cloud before the Pulumi step, and put the region or storage account in the bac\
kend's URL.",links:["https://github.com/pulumi/pulumi/issues/13007"],yieldsTo:["ci/secrets-withheld"],explain({text:e},t){if(!Ni.test(e)||At(e)&&!Ne(e))return;let n=(0,m.c)(t.variables)?.PULUMI_BACKEND_URL||
(0,m.c)(t.project)?.backendUrl,s=T(e,Li)??T(n??"",Li),[r,i]=mm(e,s,t);return{headline:`Pulumi cannot reach its state in ${s?(0,a.b)(s):"the self-managed backend"}`,cause:r,steps:[i],subjects:s?[s]:[]}}};
function mm(e,t,n){let s=Ne(e);if(s)return[`The ${s.cloud.name} credentials for the state bucket are ${s.fault}. The backend uses the step's own, and none of the provider's settings.`,s.cloud.name==="\
Azure"?{text:"Run `azure/login` before the Pulumi step, or pass `AZURE_STORAGE_KEY`: the backend does not read the `ARM_*` variables."}:s.cloud.login];if(um.test(e)){let r=(0,w.c)(V(n)?.value,"config",
"aws:region");return["The bucket's region is missing or wrong. The backend does not read `aws:region`.",{text:`Set \`AWS_REGION\` in the step's \`env\`, or add \`?region=\` to the backend's URL.${r?` \
The stack deploys to ${(0,a.b)(r)}; the bucket may be there too.`:""}`}]}return hm.test(e)?["The storage account's name or key is missing or malformed.",{text:"Set `AZURE_STORAGE_ACCOUNT` (or add `?st\
orage_account=` to the URL), and check `AZURE_STORAGE_KEY` if you use one."}]:dm.test(e)&&!Ki.test(e)?["The stack's state file is not there. Either the stack was never created in this backend, or a fa\
iled write lost the file.",{text:"Check the backend's URL and the stack's name. After a failed write, a `.bak` file beside it holds the last state."}]:Ki.test(e)||cm.test(e)?t?.startsWith("file:")?["T\
hat folder does not exist on this machine. A fresh runner has only what the job checks out or restores.",{text:"Correct the path, or restore the folder before this step. An empty folder would hold no \
stacks."}]:["The bucket or container does not exist, and Pulumi does not create one.",{text:"Correct its name in `cloud-url` or `backend.url`, and check that the job logs in to the account that owns i\
t."}]:St.test(e)||e.includes("permission denied")?["The storage refuses the step's identity. It is the wrong identity, or it lacks access to the `.pulumi/` prefix.",{text:"Let it read the state: `s3:L\
istBucket` and `s3:GetObject` on AWS, `roles/storage.objectViewer` on Google Cloud, or Storage Blob Data Reader on Azure. `pulumi up` must write and delete there too."}]:[`The storage says ${(0,a.b)((0,f.e)(
e,Ni)??"")}.`,{text:"Check the backend's URL, and that the job logs in to that cloud before the Pulumi step."}]}var ae="PULUMI_ACCESS_TOKEN",fm=C(/(?:^|error: |logging in: )invalid access token|Unauthorized: No credentials provided or are invalid/,
/(?:^|: )\[401\] |SAML SSO authentication is required|\[403\] [^\n]{0,80}SAML enforcement/),gm=/(?:unmarshalling|failed to read Pulumi) credentials file/,Ui=/unknown backend cloudUrl format|is not a valid self-hosted backend|URL [^\n]{1,300} has an illegal prefix/,
bm=/\b((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/,vm=/(?:pulumi login(?: --cloud-url| -c)?|cloud-url"?:|PULUMI_BACKEND_URL"?[:=]) ?["']?((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/,zi={code:`env:
  ${ae}: \${{ secrets.${ae} }}`,language:"yaml"},ym={id:"stack/backend-login",summary:"The Pulumi Cloud token is missing or bad, or the step does not know the self-managed backend",doc:"Pulumi takes i\
ts backend from `PULUMI_BACKEND_URL` (`cloud-url`), then `backend.url` in `Pulumi.yaml`, then the last\n`pulumi login`. With none of them it falls back to Pulumi Cloud and asks for a token, so that mes\
sage often reaches teams who\nkeep their state in a bucket and need no token. The finding looks for such a backend in the workflow and the projects first.\n\nOn a fork's or Dependabot's run, see `ci/secr\
ets-withheld`. A bucket that cannot be read is `stack/backend-access`.",links:["https://github.com/pulumi/pulumi/issues/3202","https://github.com/pulumi/actions/issues/1010"],yieldsTo:["ci/secrets-wit\
hheld","stack/environment"],explain({text:e},t){let n=wm(e,t);return n&&{...n,subjects:[ae],at:Y(t)?.locate("env",ae)}}};function wm(e,t){if(Ls.test(e))return km(t);if(gm.test(e))return{headline:"Pulu\
mi's credentials file is damaged",cause:"`credentials.json` in Pulumi's home directory is empty or cut short. Two Pulumi commands that log in at once can leave it so.",steps:[{text:"Delete it, and log\
 in again:",code:'rm "${PULUMI_HOME:-$HOME/.pulumi}/credentials.json"'},{text:"Give jobs that share a machine each their own `PULUMI_HOME`."}]};if(Ui.test(e))return{headline:"The backend's URL is not \
one that Pulumi knows",cause:`Pulumi says ${(0,a.b)((0,f.e)(e,Ui)??"")}.`,steps:[{text:"Start `cloud-url` with `https://`, `s3://`, `gs://`, `azblob://` or `file://`."}]};if(fm.test(e))return{headline:"\
Pulumi Cloud rejects the access token",cause:e.includes("SAML")?"The organization demands single sign-on, and the token's user has no current session there.":`The token in \`${ae}\` has expired, was re\
voked or miscopied, or belongs to another Pulumi Cloud installation.`,steps:[{text:"Create an organization or team token, and store it in the secret that the step reads:",code:`gh secret set ${ae}`},{
text:"If the state is in a bucket, set `cloud-url` instead: that backend takes no token."}]}}function km(e){let t=(0,m.c)(e.variables),n="Pulumi has no access token for Pulumi Cloud";if(t?.[ae]==="")return{
headline:n,cause:`The step sets \`${ae}\`, but to nothing. The secret does not exist, is misspelt, belongs to an environment that the job does not name, or was not passed to this reusable workflow.`,steps:[
{text:"Compare the name in the workflow with the repository's secrets, and set it:",code:`gh secret list
gh secret set ${ae}`}]};let s=t?.PULUMI_BACKEND_URL||(0,m.c)(e.project)?.backendUrl;if(s?.startsWith("http"))return{headline:n,cause:`The backend is ${(0,a.b)(s)}, and the step has no \`${ae}\`.`,steps:[
{text:"Pass a token to the step:",...zi}]};let r=$m(e);if(r)return{headline:`The step does not know that the state is in ${(0,a.b)(r.url)}`,cause:`With no backend given, Pulumi fell back to Pulumi Clo\
ud and asked for a token. ${r.source} names a self-managed backend, which needs none.`,steps:[{text:"Name the backend in this step, with any query that its URL has:",code:`with:
  cloud-url: ${r.url}`,language:"yaml"}]};let i=V(e)?.locate("encryptionsalt"),o=i?` ${(0,a.b)(i.path)} has a passphrase's salt, which is usual on a self-managed backend.`:"";return{headline:"Pulumi w\
as given neither a backend nor an access token",cause:`With no backend given, Pulumi falls back to Pulumi Cloud, which needs \`${ae}\`. A self-managed backend needs no token, only its URL.${o}`,steps:[
{text:"On a machine where the stack works, see which backend it uses:",code:"pulumi whoami --verbose"},{text:"If that is a bucket or a folder, set `cloud-url` (or `PULUMI_BACKEND_URL`) to it."},{text:"\
If it is Pulumi Cloud, pass a token to the step:",...zi}]}}function $m(e){let t=je(e),n=t&&T(JSON.stringify(t.workflow),vm);if(t&&n)return{url:n,source:`Another step of ${(0,a.b)(t.location.path)}`};let s=(0,m.c)(
e.files),r=(s?(0,le.d)(s):[]).filter(({backendUrl:l})=>l),i=T(r[0]?.backendUrl??"",bm),o=new Set(r.map(({backendUrl:l})=>l)).size===1;return i&&o?{url:i,source:(0,a.b)(r[0]?.file??"")}:void 0}var xm=/with configuration key '([^'\n]{1,200})' must be of type '([^'\n]{1,80})'/,
Tm=/with configuration key '([^'\n]{1,200})' must be encrypted as it's secret/,Pm=/Configuration '([^'\n]{1,200})' value '/,jm=/' is not a valid '?(JSON object|[\w.]{1,60})/,Sm=/' (?:is not a legal enum value|is outside of the legal range|does not match the regular expression) ([^\n]{1,200})/,
Am=/unable to (?:parse|unmarshall?) required configuration variable '([^'\n]{1,200})'/,Im=/unexpected configuration type '([^'\n]{1,100})'/,Cm={id:"stack/config-invalid",summary:"A configuration value\
 has the wrong type",doc:"The value does not fit the type that `Pulumi.yaml` declares, or that the program reads it as. Booleans are `true` and\n`false`; lists and objects are set with `pulumi config s\
et --path`. The finding names the key and never quotes the value.\n\nA wrong declaration is `stack/project-invalid`, and a provider's wrong setting is `provider/config`.",links:["https://github.com/pu\
lumi/pulumi/issues/21219","https://github.com/pulumi/pulumi-yaml/issues/450"],explain({text:e},t){let[,n,s=""]=xm.exec(e)??[];if(n)return ln(n,`is not of type ${(0,a.b)(s)}`,`\`Pulumi.yaml\` declares it\
 as ${(0,a.b)(s)}`,t);let r=T(e,Tm);if(r)return Em(r,t);let i=T(e,Pm),o=i&&T(e,jm);if(i&&o)return ln(i,`is not a valid ${(0,a.b)(o)}`,`The program reads it as ${(0,a.b)(o)}`,t);let l=i&&T(e,Sm);if(i&&
l)return ln(i,"has a value that the program does not allow",`The program demands ${(0,a.b)(l)}`,t);let u=T(e,Am);if(u)return ln(u,"has the wrong type","The program decodes it into a Go type",t);let c=T(
e,Im);if(c)return{headline:"Pulumi YAML cannot take the type of a configuration value",cause:`It met the type ${(0,a.b)(c)}, and takes only strings, numbers, booleans and lists of them. Older releases\
 check even the keys that the program does not use.`,steps:[{text:"Correct the declared `type`. If the value is an object, upgrade the CLI, or set it as a JSON string. To find it:",code:U(t,"config")}],
subjects:[]}}};function ln(e,t,n,s){let r=fe(e,s),i=_e(s,r),o=i!==void 0&&(0,w.b)(V(s)?.value,"config",r,"secure")===void 0?[]:["--secret"],l=/object|array|list|JSON/i.test(n);return{headline:`Configu\
ration key ${(0,a.b)(r)} ${t}`,cause:`${n}, and the value in ${X(s)} does not fit.`,steps:[l?{text:"Write it in the stack file as a YAML list or map, or build it with `pulumi config set --path`."}:{text:"\
Enter a value that fits:",code:U(s,"config","set",...o,r)},{text:"If the value is right, change the type that is asked for."}],subjects:[r],at:i}}function Em(e,t){let n=fe(e,t);return{headline:`Config\
uration key ${(0,a.b)(n)} must be a secret, but is set in plain text`,cause:`\`Pulumi.yaml\` declares it with \`secret: true\`, and ${X(t)} holds it unencrypted.`,steps:[{text:"Set it again, encrypted\
:",code:U(t,"config","set","--secret",n)},{text:"If the plain value was ever pushed, rotate it: it stays in the repository's history."}],subjects:[n],at:_e(t,n)}}var Rm=/\.(?:[cm]?[jt]s|py|go|cs|fs|java|kt)$/;
function It(e,t){let[n,s]=[(0,m.c)(t.files),(0,m.c)(t.project)];if(!n||!s)return;let r=n.paths().filter(i=>(0,ve.b)(s.programDirectory,i)&&Rm.test(i));for(let i of[`("${e}"`,`('${e}'`,`"${e}"`,`'${e}'`])
for(let o of r){let l=n.read(o)??"",u=l.indexOf(i);if(u!==-1)return{path:o,line:(0,ht.c)(l,u)}}}var Om=/[Mm]issing [Rr]equired configuration (?:variable|value) \\?['"‘]([^'"’\\\n]{1,300})/,_m=/Stack '[^'\n]{0,200}' is missing configuration values? /,
Dm=/password|secret|token|api_?key|private_?key/i,Nm={id:"stack/config-missing",summary:"A required configuration key is not set, or is read from the wrong namespace",doc:"The program requires a key, \
or `Pulumi.yaml` declares one with no default, and this stack does not set it. Each stack has its\nown file, so a key added to one is still missing from the others.\n\nA key with two colons, such as `app\
:aws:region`, was read from the project's namespace. The command that Pulumi suggests for it\nfails: open the other namespace in the program instead. A provider's own missing setting is `provider/confi\
g`.",patch:"Renames the key in the stack file, when it is only misspelt there",links:["https://github.com/pulumi/pulumi/issues/12540"],explain({text:e},t){let n=Om.exec(e)?.[1],s=(0,f.f)(e,_m)?.match(
/(?<=')[^'\s,]{1,200}(?=')/g)??[],r=(n?[n]:s).map(l=>fe(l,t)),[i]=r;if(!i)return;if(i.split(":").length>2)return Lm(i,t);if(r.length===1&&_e(t,i))return Km(i,t);let o=Um(r,e.includes(" --secret "),t);
return r.length===1&&zm(i,o,t)||o}};function Lm(e,t){let[n="",s="",...r]=e.split(":"),[i,o]=[JSON.stringify(s),JSON.stringify(r.join(":"))],l=(0,m.c)(t.project)?.language,u={python:`pulumi.Config(${i}\
).require(${o})`,go:`config.New(ctx, ${i}).Require(${o})`,csharp:`new Config(${i}).Require(${o})`,java:`ctx.config(${i}).require(${o})`}[l??""],c=e.slice(n.length+1);return{headline:`The program reads\
 ${(0,a.b)(c)} from the wrong namespace`,cause:`A \`Config\` puts its own namespace before every key, so this one looks for ${(0,a.b)(e)}, which no stack can set.`,steps:[{text:`Open the ${(0,a.b)(s)}\
 namespace, and read the bare name:`,code:u??`new pulumi.Config(${i}).require(${o})`,language:u?l:"typescript"}],subjects:[c],at:It(c,t)}}function Km(e,t){return{headline:`${(0,a.b)(e)} is in the stac\
k file, but did not reach the program`,cause:"Its value is empty, Pulumi was given another file with `--config-file`, or the program was started without Pulumi.",steps:[{text:"See what Pulumi reads, w\
ith the same `--config-file` if there is one:",code:U(t,"config")}],subjects:[e],at:_e(t,e)}}function Um(e,t,n){let[s=""]=e,r=V(n),i=an(n),o=us(s,n),l=Ve(r).find(d=>xe(d)===xe(s)&&fe(d,n)!==s),u=r?`${(0,a.b)(
r.path)} does not set ${e.length>1?"them":"it"}`:i&&n.files.known?`there are no settings in ${(0,a.b)(i)}`:"each stack needs its own value",c=e.map(d=>U(n,"config","set",...t||Dm.test(d)?["--secret"]:
[],d));return{headline:`${(0,a.h)(X(n))} has no value for ${(0,a.e)(e.map(a.b),2)}`,cause:[`The project requires ${e.length>1?"these keys":"this key"}, and ${u}.`,o.length>0?`${(0,a.b)(s)} is set for ${(0,a.e)(
o.map(a.b))}, but each stack has its own values.`:"",l?`The stack sets ${(0,a.b)(l)}, which is in another namespace: if that is the value meant, read it from there or rename it.`:""].filter(Boolean).join(
" "),steps:[{text:"Enter the value at the prompt, and commit the stack file:",code:c.join(`
`)}],subjects:e,at:It(xe(s),n)??qi(s,n)}}function zm(e,t,n){let s=V(n),r=s&&Mm(e,s,n);if(!s||!r)return;let i=fe(r,n),o=`The program requires ${(0,a.b)(e)}, but the stack sets ${(0,a.b)(i)}`;if(us(i,n).
length>0&&us(e,n).length===0){let c=[{text:`Read ${(0,a.b)(xe(i))} in the program, or rename the key in every stack file.`}];return{...t,headline:o,cause:`The other stacks set ${(0,a.b)(i)} too, so th\
e program probably has the misspelling.`,steps:c}}let l=r.includes(":")?e:xe(e),u=`Rename ${(0,a.b)(r)} to ${(0,a.b)(l)} in ${(0,a.b)(s.path)}.`;return{...t,headline:o,cause:`The program does not name\
 ${(0,a.b)(i)}, so one of the two is probably misspelt.`,steps:[{text:u}],remedies:[{title:u,intents:[{kind:"rename-yaml-key",file:s.path,path:["config",r],to:l}],safety:"safe"}]}}function Mm(e,t,n){let s=(i,o)=>(0,be.a)(
i(e),[i(o)])!==void 0,r=Ve(t).filter(i=>{let o=fe(i,n);return xe(o)===xe(e)?s(un,o)&&!Mi(o,n):un(o)!==un(e)||!s(xe,o)?!1:!Mi(o,n)&&!It(xe(o),n)&&!qi(o,n)});return r.length===1?r[0]:void 0}function Mi(e,{
versions:t}){return t.packages.some(({sdk:n})=>n===un(e))}function us(e,t){let[n,s]=[(0,m.c)(t.files),(0,m.c)(t.project)];return(n&&s?(0,le.e)(n,s):[]).filter(({path:r})=>r!==an(t)).filter(({path:r})=>Ve(
Ze(t,r)).some(i=>fe(i,t)===e)).map(({stack:r})=>r)}function qi(e,t){let n=Ze(t,(0,m.c)(t.project)?.file),s=Ve(n).find(r=>fe(r,t)===e);return s===void 0?void 0:n?.locate("config",s)}function xe(e){return e.
slice(e.indexOf(":")+1)}function un(e){return e.slice(0,Math.max(0,e.indexOf(":")))}var qm=["project","location","region","instance","resourceGroupName","serverName","serverId","accountName","datasetI\
d"];function Gi(e,t){let n=(0,y.f)(e).replace(/^[A-Z]/,s=>s.toLowerCase());return["bucket","identifier",`${n}Identifier`,`${n}Name`,`${n}Id`,"name"].map(s=>t?.[s]).find(Me)}function Wi(e,t){let n=t.op===
"delete"?"old":"new",s=t[n];if(t.type.startsWith("kubernetes:")){let i=ie(t.type,s);return i&&JSON.stringify([i.kind,Se(i),he(e,t,n)?.cluster])}let r=Gi(t.type,s?.inputs);return r&&JSON.stringify([Be(
t),r,qm.map(i=>(0,w.c)(s?.inputs,i))])}function Be(e){let t=(0,y.b)((0,y.c)((e.new??e.old)?.provider??""))?.name??"";return`${Nt(e.type)} ${t.replace(/^default_.*/s,"default")}`}function Gm({from:e,to:t}){
let[n,s]=[e,t].map(r=>{let i=r.new??r.old,o=ie(r.type,i)?.name??Gi(r.type,i?.inputs),l=o?.toLowerCase().startsWith(r.name.toLowerCase())?o.slice(r.name.length):"";return/^-?[0-9a-f]{7,8}$/.test(l)?void 0:
o});return n!==void 0&&s!==void 0&&n!==s}function Hi(e,t){let n=t.length>0?D(e).filter(({op:c})=>c==="create"):[],s=M(n,c=>Wi(e,c)),r=M(n,c=>`${Be(c)} ${c.name}`),[i,o]=[M(n,Be),M(t,Be)],l=new Map,u=new Set;
for(let c of t){let[d,...h]=i.get(Be(c))??[],p=h.length===0&&o.get(Be(c))?.length===1?d:void 0,v=s.get(Wi(e,c)??"")??r.get(`${Be(c)} ${c.name}`),j=v?.[0]??p;!j||u.has(j)||Gm({from:c,to:j})||(u.add(j),
l.set(c,{from:c,to:j,certain:v!==void 0||Wm(e,{from:c,to:j})}))}return l}function Wm(e,t){let[n,s]=[B(e,t.from),B(e,t.to)],r=n&&s&&n.name!==s.name&&sr(t,{from:n,to:s})?{from:n,to:s}:t;return Un(e,r.from.
name,r.to.name)!==void 0}var Hm={database:{aws:"rds:Instance rds:Cluster dynamodb:Table docdb:Cluster neptune:Cluster redshift:Cluster elasticache:Cluster elasticache:ReplicationGroup memorydb:Cluster\
 opensearch:Domain elasticsearch:Domain msk:Cluster timestreamwrite:Table cognito:UserPool","aws-native":"rds:DbInstance rds:DbCluster dynamodb:Table dynamodb:GlobalTable redshift:Cluster",gcp:"sql:Da\
tabaseInstance sql:Database spanner:Instance spanner:Database bigtable:Instance bigtable:Table bigquery:Dataset firestore:Database alloydb:Cluster redis:Instance",azure:"postgresql:Server postgresql:F\
lexibleServer postgresql:Database postgresql:FlexibleServerDatabase mysql:Server mysql:FlexibleServer mssql:Server mssql:Database cosmosdb:Account redis:Cache","azure-native":"sql:Server sql:Database \
dbforpostgresql:Server dbforpostgresql:Database dbformysql:Server dbformysql:Database documentdb:DatabaseAccount cosmosdb:DatabaseAccount cache:Redis redis:Redis",digitalocean:"index:DatabaseCluster i\
ndex:DatabaseDb",cloudflare:"index:D1Database",mongodbatlas:"index:Cluster index:AdvancedCluster",postgresql:"index:Database",mysql:"index:Database",kubernetes:"postgresql.cnpg.io:Cluster acid.zalan.d\
o:postgresql postgres-operator.crunchydata.com:PostgresCluster elasticsearch.k8s.elastic.co:Elasticsearch"},bucket:{aws:"s3:Bucket ecr:Repository glacier:Vault backup:Vault","aws-native":"s3:Bucket",gcp:"\
storage:Bucket artifactregistry:Repository","google-native":"storage:Bucket",azure:"storage:Account storage:Container","azure-native":"storage:StorageAccount storage:BlobContainer",digitalocean:"index\
:SpacesBucket",cloudflare:"index:R2Bucket"},volume:{aws:"ebs:Volume efs:FileSystem fsx:LustreFileSystem",gcp:"compute:Disk compute:RegionDisk filestore:Instance",azure:"compute:ManagedDisk storage:Sha\
re","azure-native":"compute:Disk storage:FileShare",digitalocean:"index:Volume",hcloud:"index:Volume",docker:"index:Volume"},key:{aws:"kms:Key","aws-native":"kms:Key",gcp:"kms:CryptoKey",azure:"keyvau\
lt:KeyVault keyvault:Key","azure-native":"keyvault:Vault keyvault:Key"},cluster:{aws:"eks:Cluster","aws-native":"eks:Cluster",gcp:"container:Cluster","google-native":"container:Cluster",azure:"contain\
erservice:KubernetesCluster","azure-native":"containerservice:ManagedCluster",digitalocean:"index:KubernetesCluster",linode:"index:LkeCluster"}},Fm=new Map(Object.entries(Hm).flatMap(([e,t])=>Object.entries(
t).flatMap(([n,s])=>s.split(" ").map(r=>[`${n}:${r}`,e]))));function Fi(e){return Fm.get(Nt(e).replace(/\/[^:]{0,40}:/,":").replace(/V2$/,""))}var cs={database:"A database's data goes with it",bucket:"\
A bucket's contents go with it",volume:"A volume's data goes with it",key:"Whatever a key encrypts cannot be read without it",cluster:"Everything that runs in a cluster goes with it"};function Vi(e,t){
return e.length===1?`the ${t} ${(0,a.b)(e[0].name)}`:(0,a.f)(e.length,t)}function Bi({old:e}){let{deletionProtection:t,forceDestroy:n,skipFinalSnapshot:s}=e?.inputs??{};return[...t===!0?["`deletionPro\
tection` is on, so `up` will fail at the delete."]:[],...n===!0?["`forceDestroy` is on, so it is deleted even if it is not empty."]:[],...s===!0?["`skipFinalSnapshot` is on, so no snapshot is kept."]:
[]]}function Ji(e,t){let n=s=>[`${(0,a.b)(s.name)} (${(0,a.b)(s.type)}) is ${s.op}d${Lt([s])}.`,...Bi(s)].join(" ");return{subjects:t.map(({type:s,name:r})=>`${Nt(s)}/${r}`),facts:[...st(e,(0,y.d)(t[0].
type)),...nt(t,n)]}}function Vm(e,t,n){let[s,...r]=t,i=[s.from,...r.map(({from:l})=>l)],o=Vi(i,n);return{...Ji(e,i),headline:s.certain?`A rename deletes ${o}`:`The plan deletes ${o} and creates ${r.length===
0?(0,a.b)(s.to.name):"as many"}`,cause:s.certain?`${Wt(e,s)}, so Pulumi creates a new ${n} and deletes the one that it has. ${cs[n]}.`:`${(0,a.b)(s.from.name)} and ${(0,a.b)(s.to.name)} are of one typ\
e, which is how a rename looks; the plan cannot tell it from a new ${n} that is meant to start empty. ${cs[n]}.`,steps:[On(e,t),{text:`If you do want a new ${n}, add it in one change and remove the ol\
d one in a later change.`}],remedies:Rn(e,t,s.certain?"safe":"review"),at:N(e,s.to),severity:s.certain?"error":"warning",outlook:`\`pulumi up\` will delete ${o}`}}function Bm(e,t,n){let[s]=t,r=Vi(t,n),
i=(0,a.e)(t.map(({name:d})=>(0,a.b)(d)),3),o=s.op==="replace",l=(0,a.e)([...new Set(t.flatMap(ft))].map(a.b),4),u=o?`Pulumi replaces ${i}${Lt(t)}: it makes a new ${n} and deletes the old one.`:`The pr\
ogram no longer declares ${i}.`,c=o?`If it must stay, take back the change${l?` to ${l}`:""}, or list ${l?"that":"the property"} under \`ignoreChanges\`.`:"If it must stay, declare it again; if it was\
 only renamed, give the new resource an alias. To have Pulumi forget it, first deploy it with `retainOnDelete`, and remove it in a later change.";return{...Ji(e,t),headline:`The plan ${s.op}s ${r}`,cause:[
u,`${cs[n]}.`,...t.length===1?Bi(s).slice(0,1):[]].join(" "),steps:[{text:c},{text:"If this is intended, make sure before you merge that what it holds is backed up or no longer needed."}],at:o?N(e,s):
void 0,severity:"warning",outlook:`\`pulumi up\` will ${s.op} ${r}`}}var Jm={id:"stack/data-loss",summary:"The plan deletes or replaces a database, bucket, volume, key or cluster",doc:`A new resource \
of these types does not have what the old one held. The rule knows the usual ones of AWS, Google Cloud, Azure and a
few other providers, and the databases of some Kubernetes operators.

| The plan | Severity |
|---|---|
| Deletes one and creates it again under a new name or parent: both have the same cloud name or the same logical name, or the pull request renames it | Error, with the alias |
| Deletes one and creates another of its type, with nothing to prove a rename | Warning, with an alias for review |
| Deletes or replaces one | Warning, with the properties that force the replacement |

Resources with \`retainOnDelete\` are not reported, and neither is the partial plan of a failed preview. To make such a plan fail
outright, set \`protect\` on the resource.`,patch:"An alias, when the resource was only renamed",links:["https://www.pulumi.com/docs/iac/concepts/options/aliases/"],yieldsTo:["kubernetes/kubeconfig-un\
known","kubernetes/provider-replaced","kubernetes/api-version-conflict","kubernetes/object-renamed","stack/protected-resource"],inspect(e){let t=Le(e).filter(s=>Kt(s)&&Fi(s.type)&&!Ht(he(e,s,"old"))),
n=Hi(e,t.filter(({op:s})=>s==="delete"));return[...M(t,({type:s})=>Fi(s))].flatMap(([s,r])=>{let i=s,o=M(r.flatMap(u=>n.get(u)??[]),({certain:u})=>String(u)),l=M(r,u=>n.has(u)?void 0:u.op);return[...[
...o.values()].map(u=>Vm(e,u,i)),...[...l.values()].map(u=>Bm(e,u,i))]})}},Ym=/Default provider for \\?'([^'\\\n]{1,100})\\?' disabled\.(?: \\?'([^'\\\n]{1,2000})\\?' must use)?/,Zm=/unknown provider ''/,
Qm=/:(?:get|list)[A-Z]\w{0,120}$|^kubernetes:(?:yaml:decode|helm:template|kustomize:directory)$/,Xm={id:"stack/default-provider-disabled",summary:"A resource or function falls back to a default provid\
er that is disabled",doc:"`pulumi:disable-default-providers` makes every resource and function call name its provider, so that nothing reaches the\nambient cluster or account by accident. A child inher\
its providers only through its `parent` option, and a function call needs\nits own options. A packaged component needs `provider` for itself as well as `providers` for its children.",links:["https://g\
ithub.com/pulumi/pulumi/issues/13071"],explain({text:e,resource:t}){let[n,s,r=""]=Ym.exec(e)??Zm.exec(e)??[];if(!n)return;let i=s?`${(0,a.b)(s)} provider`:"provider",o=(0,y.b)(r),l=o?.parentTypes.at(-1),
u=Qm.test(r),c=u?`the call to ${(0,a.b)(r)}`:O(o??(r||t)),d=u?`Pass the ${i} in the call's options, or a \`parent\` that has it.`:l?`Put the ${i} in the \`providers\` option of its parent, the ${(0,a.b)(
l)}, and check that every resource between them sets \`parent\`.`:`Pass the ${i} in its \`provider\` option.`;return{headline:`The default ${i} is disabled, and ${u?"a function call":"a resource"} was\
 given no other`,cause:`\`pulumi:disable-default-providers\` forbids the fallback to ambient credentials, and ${c} names no provider and inherits none.`,steps:[{text:d}],subjects:[o?.name??(r||t?.name)??
[]].flat(),at:o&&(0,f.c)(o)}}},ef=/Duplicate resource (URN|alias) \\?'?([^'\\\n]{0,2000})/,tf=/(?:conflicting with alias on|applied to) resource with URN \\?'([^'\\\n]{1,2000})/,nf={id:"stack/duplicat\
e-urn",summary:"Two resources share a URN or an alias",doc:`A URN is made of a resource's type, its logical name and its parents' types, but not its parents' names. So two instances of a
component clash unless each child's name includes the instance's, and so do two charts that render the same object.

Renaming a deployed resource replaces it, and a prefix on a deployed chart changes all of its URNs: rename the new one.`,links:["https://github.com/pulumi/pulumi-kubernetes/issues/2247"],explain({text:e}){
let[,t,n=""]=ef.exec(e)??[];if(!t)return;let s=(0,y.b)(n),r=T(e,tf),i=s?[s.name]:[];if(!r&&t==="URN")return{...sf(s),subjects:i,at:s&&(0,f.c)(s)};let o=(0,y.b)(r??"");return{headline:`Two resources cl\
aim the identity of ${O(s)}`,cause:`An alias on ${O(r)} says that it used to be that resource, but another one still has that name or the same alias.`,steps:[{text:"Keep the alias only on the resource\
 that should take over the existing one, and give the other a name that was never used."}],subjects:i,at:o&&(0,f.c)(o)}}};function sf(e){let t=e?.parentTypes.at(-1),n=`${e?O(e):"A resource"} is declar\
ed twice`;return t&&Z(t)?{headline:n,cause:`It is a child of ${(0,a.b)(t)}, which names its children after their objects. Either two such parents load the same object, or one holds it twice.`,steps:[{
text:"For two parents, set `resourcePrefix` on the new one only: on a deployed one it changes every child's URN. If both target one cluster, load the object just once."},{text:"For one parent, remove \
the second copy from the manifests, or turn it off in the chart's values."}]}:t?{headline:n,cause:`A URN holds the parent's type, ${(0,a.b)(t)}, but not its name. So children with a fixed name clash a\
s soon as there are two such parents.`,steps:[{text:"Start each child's name with its parent's name. Give the deployed children an alias to their old names, or they are replaced."}]}:{headline:n,cause:"\
Two resources of this type have the same logical name. That usually comes from a copied declaration, or a loop that leaves its key out of the name.",steps:[{text:"Give each its own logical name. Leave\
 the deployed one as it is: a new name replaces it."}]}}var Yi=/opening environment: (?:\[0\])?|failed to open environment:? /,rf=/backend [^\n]{1,200} does not support environments/,of={id:"stack/env\
ironment",summary:"A Pulumi ESC environment cannot be opened",doc:`The stack file's \`environment\` list is opened before the program runs. Opening evaluates the environment, so it fails when an
import is missing, the token may not open it, or a provider in it (a cloud login, a secret store) fails.

Environments need Pulumi Cloud: a self-managed backend cannot open them.`,links:["https://github.com/pulumi/pulumi/issues/20501"],explain({text:e},t){let n=rf.test(e);if(!n&&(!Yi.test(e)||At(e)&&!e.includes(
"Diags:")))return;let s=V(t),r=(0,w.b)(s?.value,"environment","imports")??(0,w.b)(s?.value,"environment"),i=(Array.isArray(r)?r:[]).filter(c=>typeof c=="string"),o={headline:`${i.length>0?`ESC environ\
ment ${(0,a.e)(i.map(a.b),2,"or")}`:`The ESC environment of ${X(t)}`} cannot be opened`,subjects:i,at:s?.locate("environment")};if(n)return{...o,cause:"The stack file imports an environment, which onl\
y Pulumi Cloud can open, and this run uses a self-managed backend.",steps:[{text:"If the stack is in Pulumi Cloud, remove `cloud-url` (or `PULUMI_BACKEND_URL`), and pass `PULUMI_ACCESS_TOKEN`."},{text:"\
Otherwise remove `environment` from the stack file, and set its values with `pulumi config set`."}]};let l=(0,f.f)(e,/Diags: /)??(0,f.f)(e,Yi),u=i.map(c=>`${(0,x.a)("pulumi","env","open",c)} > /dev/nu\
ll`);return{...o,cause:`Pulumi evaluates the environment before it runs the program, and that failed${l?`: ${(0,a.b)(l)}`:""}.`,steps:[u.length>0?{text:"Open it alone, to see where its definition fail\
s:",code:u.join(`
`)}:{text:"Run `pulumi env open` on each name in the stack file's `environment` list, to see where its definition fails."},{text:"If it opens for you, the job's token lacks the permission to open it o\
r one of its imports."}]}}},af=/inputs to import do not match the existing resource(?:: \[([^\]\n]{1,500})\])?/,lf={id:"stack/import-mismatch",summary:"An import's inputs differ from the live resource",
doc:"Before CLI 3.174.0, a resource with the `import` option must be declared exactly as it exists. The preview only warns, and\n`pulumi up` then fails. Later CLIs import the resource and update it to \
match the program.",links:["https://github.com/pulumi/pulumi/issues/16397"],explain(e,t){let{resource:n,text:s}=e,r=af.exec(s);if(!r)return;let i=n&&Xe(t,n),o=r[1]?.split(/,? /)??i?.diffs??[];return{headline:`\
The inputs of ${n?O(n):"an import"} differ from the live resource`,cause:`This CLI imports a resource only when its inputs equal the live ones${o.length>0?`, and they differ in ${(0,a.e)(o.map(a.b))}`:
""}.`,steps:[{text:"Copy the live values into the program, or list them in `ignoreChanges`, and change them after the import. This shows them:",code:U(t,"preview","--diff")},{text:"Or use CLI 3.174.0 \
or later, which imports the resource and then changes it to match the program."}],subjects:(0,f.d)(e),outlook:"`pulumi up` will fail on an import"}}},uf=/the stack is currently locked by|Another update is currently in progress|\bConcurrentUpdateError:? {1,4}code: /,
cf=/created by (\S{1,200}) \(pid (\d{1,10})\) at (\S{1,40})/,df={id:"stack/locked",summary:"Another update holds the stack's lock",doc:"Only one update may run on a stack. The other one is still runni\
ng, or was killed and left its lock behind. A preview takes no\nlock, so this shows on `up`, `refresh` and `destroy`.\n\nCancelling a live update leaves its operations pending, so make sure that it is de\
ad first.",links:["https://github.com/pulumi/pulumi/issues/8973"],explain({text:e},t){if(!uf.test(e))return;let[,n,s="",r=""]=cf.exec(e)??[],i=n?`${(0,a.b)(n)} (process ${s}) took the lock at ${(0,a.b)(
r)}.`:"Only one update may run on a stack at a time.",{stack:o}=t.run;return{headline:`${(0,a.h)(X(t))} is locked by another update`,cause:`${i} That update is still running, or it was killed and left\
 the lock behind.`,steps:[{text:"Wait for it, and run again. To make the workflow's updates queue:",code:`concurrency:
  group: ${JSON.stringify(o?`pulumi-${o}`:"pulumi")}
  cancel-in-progress: false`,language:"yaml"},{text:"Only when you know that the other update is dead, release the lock:",code:U(t,"cancel")}],subjects:o?[o]:[]}}},hf=/no stack named ['"]?([^'"\s]{1,300})['"]? found/,
pf=/\[404\] Not Found: Stack '([^'\n]{1,300})' not found/,mf=/no stack selected|this command requires a stack, but there are none|no current stack detected/,Zi=C(/provided project name \\?"[^"\n]{1,200}" doesn't match Pulumi\.yaml|organization name must be 'organization'/,
/could not parse stack name|a stack name (?:may only contain|cannot exceed|may not be empty)|stack name must not be empty/,/stack names? (?:may only contain|are limited to|must not contain slashes)|\[404\] Not Found: Organization /),
ds={text:"See which stacks these credentials can reach, and on which backend:",code:`pulumi whoami --verbose
pulumi stack ls --all`},ff={id:"stack/not-found",summary:"There is no such stack, none is selected, or its name is malformed",doc:'A stack lives in a backend; its `Pulumi.<stack>.yaml` holds only its \
settings. So "no stack named" can mean a misspelt name, a\nstack that was never created, another backend or organization, or a token that may not see the stack.\n\nA full name is `organization/project/st\
ack`. The project must be the one in `Pulumi.yaml`, and on a self-managed backend the\nfirst part is the literal word `organization`. A stack that a `StackReference` names is `stack/reference`.',patch:"\
Sets `stack-name`, when one name is close",links:["https://github.com/pulumi/pulumi/issues/9018"],yieldsTo:["stack/reference"],explain({text:e},t){let n=gf(t),s=n.length>0?` The project has stack file\
s for ${(0,a.e)(n.map(a.b))}.`:"";if(mf.test(e))return{headline:"No stack is selected",cause:`Pulumi remembers the selected stack in the home directory, which a fresh runner does not have.${s}`,steps:[
{text:"Name the stack in `stack-name` (or `--stack`)."},ds],subjects:[],at:Y(t)?.location};let r=T(e,hf,pf);if(!r&&!Zi.test(e))return;let i=t.run.stack,o=i&&(!r||fn.posix.basename(i)===fn.posix.basename(
r))?i:r,l=o&&bf(o,e,n,t),u=r?vf(o??r,l,n,s):yf(e,o);return wf(u,o,l,t)}};function gf(e){let[t,n]=[(0,m.c)(e.files),(0,m.c)(e.project)];return t&&n?(0,le.e)(t,n).map(s=>s.stack):[]}function bf(e,t,n,s){
let r=e.split("/"),i=r.pop()??"",o=(0,m.c)(s.project)?.name;o&&r.length===2&&(r[1]=o),t.includes("organization name must be")&&r.splice(0,r.length);let l=[...r,n.includes(i)?i:(0,be.a)(i,n)??i].join("\
/");return l===e?void 0:l}function vf(e,t,n,s){let r=`There is no stack ${(0,a.b)(e)}`;if(t)return{headline:r,cause:`${(0,a.b)(t)} is probably meant.${s}`,steps:[ds],subjects:[e]};let i=e.includes("/")?
"another organization":"an organization that the name leaves out",o=n.includes(fn.posix.basename(e))?"Its stack file is in the repository, but a stack lives in the backend, and the one that Pulumi is \
logged in to does not show it.":`The backend that Pulumi is logged in to does not show it.${s}`;return{headline:r,cause:`${o} It is in another backend or ${i}, the token may not see it, or it was neve\
r created.`,steps:[ds,{text:"If it is listed under an organization, give the full name: `organization/project/stack`. If the backend is the wrong one, set `cloud-url`."},{text:"Only if the stack is ne\
w, create it:",code:(0,x.a)("pulumi","stack","init",e)}],subjects:[e]}}function yf(e,t){return{headline:`${t?(0,a.b)(t):"The name"} is not a valid stack name here`,cause:`Pulumi says ${(0,a.b)((0,f.e)(
e,Zi)??"")}.`,steps:[{text:"A name is `stack` or `organization/project/stack`, in letters, digits, `-`, `_` and `.`. The project is the one in `Pulumi.yaml`; on a self-managed backend the first part i\
s the literal word `organization`."}],subjects:t?[t]:[]}}function wf(e,t,n,s){let r=Y(s),i=r?.locate("with","stack-name");if(!n)return{...e,at:i};let o=`Set \`stack-name\` to ${(0,a.b)(n)}.`,l=r&&we(r,
"stack-name")===t?bn(r,"stack-name",n):void 0;return{...e,at:i,steps:[{text:`Set \`stack-name\` (or \`--stack\`) to ${(0,a.b)(n)}.`},...e.steps],remedies:l?[{title:o,intents:[l],safety:"review"}]:[]}}
var z="PULUMI_CONFIG_PASSPHRASE",Qi=`\${{ secrets.${z} }}`,kf=/unable to read PULUMI_CONFIG_PASSPHRASE_FILE: /,$f={id:"stack/passphrase",summary:"The stack's passphrase is missing or wrong",doc:`A sta\
ck with the passphrase secrets provider needs \`${z}\` on every run, even if it holds no secret. An
empty passphrase must be set too, as an empty string. A repository secret that does not exist also reaches the step as an empty
string, and then reads as an incorrect passphrase.

A stack that should use a key service asks for a passphrase when its stack file, with the \`secretsprovider\` line, is not
committed. On a fork's or Dependabot's run, see \`ci/secrets-withheld\`.`,patch:"Passes the passphrase in the step's `env`",links:["https://github.com/pulumi/pulumi/issues/7001"],yieldsTo:["ci/secrets\
-withheld"],explain({text:e},t){if(Ks.test(e))return xf(t);if(Us.test(e))return Tf(t);let n=(0,f.f)(e,kf);if(n)return{headline:"The passphrase file cannot be read",cause:`\`${z}_FILE\` names a file tha\
t is not readable here: ${(0,a.b)(n)}.`,steps:[{text:`Write the file in an earlier step, or unset that variable and pass \`${z}\`.`}],subjects:[`${z}_FILE`]}}};function xf(e){let t=Y(e),n=t&&Os(t,z,Qi),
s=V(e)?.locate("encryptionsalt"),r={text:"If the stack should use a key service instead, commit its stack file with the `secretsprovider` and `encryptedkey` lines."};return{headline:`The passphrase of\
 ${X(e)} is not set`,cause:`The stack encrypts its secrets with a passphrase, and the step has neither \`${z}\` nor \`${z}_FILE\`. Even an empty passphrase has to be set.`,steps:[{text:"Store the pass\
phrase as a repository secret:",code:`gh secret set ${z}`},{text:"Pass it to the step:",code:`env:
  ${z}: ${Qi}`,language:"yaml"},...s?[]:[r]],subjects:[z],at:t?.location??s,remedies:n?[{title:`Pass the secret \`${z}\` to the step.`,intents:[n],safety:"safe"}]:[]}}function Tf(e){let t=(0,m.c)(e.variables),
n=Di(e),s={empty:`\`${z}\` is empty. That is what a step gets from a secret that does not exist, is misspelt, or belongs to an environment that the job does not name.`,salt:"This pull request changes \
the stack file's `encryptionsalt`, which ties the stack to its passphrase.",other:`\`${z}\` is not the passphrase that the stack was created with: it may be another stack's, or end in a stray line brea\
k.${t?"":" It may also be empty or unset, as it is when the secret does not exist."}`},r=V(e)?.locate("encryptionsalt");return{headline:`The passphrase does not unlock ${X(e)}`,cause:s[t?.[z]===""?"em\
pty":n?"salt":"other"],steps:[...n?[{text:"Restore the `encryptionsalt` line from the base branch."}]:[],{text:"Try the passphrase on your machine; this asks for it:",code:`${U(e,"config","--show-secr\
ets")} > /dev/null`},{text:"Store the one that works in the secret that the step reads:",code:`gh secret set ${z}`}],subjects:[z],at:n?r:Y(e)?.locate("env",z)??r}}var Pf=/the current deployment has (\d{1,9}) resource\(s\) with pending operations|with (\d{1,9}) pending operations from previous deployment|in an unknown state due to an interrupted update/,
jf=/(urn:pulumi:[^\n]{1,1000}?), interrupted while (\w{1,20})/g,Sf={id:"stack/pending-operations",summary:"An interrupted update left operations pending",doc:`Pulumi records an operation before it sta\
rts, and the update was killed before the result was saved. A resource that was being
created may exist without being in the state; the next update then makes a second one, or fails on its name.

From CLI 3.29.0 this is a warning, and never the reason that a run failed.`,links:["https://github.com/pulumi/pulumi/issues/4265"],explain({text:e},t){let n=Pf.exec(e),s=[...e.slice(0,5e4).matchAll(jf)].
map(([,l="",u])=>({urn:l,verb:u}));if(!n&&s.length===0)return;let r=Number(n?.[1]??n?.[2]??s.length),i=(0,a.e)(s.map(({urn:l,verb:u})=>`${u} ${O(l)}`),3),o=s.length===0||s.some(({verb:l})=>l==="creati\
ng");return{headline:`An interrupted update left ${r>0?(0,a.f)(r,"operation"):"operations"} pending in ${X(t)}`,cause:`It was stopped${i?` while ${i}`:" midway"}, so the state may not match what exist\
s.${o?" A resource that was created after all would be created again.":""}`,steps:[{text:`When no update is running, refresh from a terminal${o?". For each pending create, look whether the resource ex\
ists, and import or clear it when asked":""}:`,code:U(t,"refresh")},...n?.[1]?[{text:"This CLI refuses to go on; from 3.29.0 it only warns, and `refresh` clears the operations. Upgrade it first."}]:[]],
subjects:s.flatMap(({urn:l})=>(0,y.b)(l)?.name??[]),severity:n?.[2]?"warning":void 0}}},Xi=/\[mandatory\](?: \[severity: \w{1,20}\])? {1,4}(?:([\w.-]{1,120}) v\d[\w.+-]{0,40} {1,4})?([\w.:/-]{1,200})[^\n]{0,600}\s{0,80}/,
eo=/^mandatory: (?:\[([\w.-]{1,200})\] )?/m,Af=/(?:^|[ \t])([\w.-]{1,120})@v\d/m,If={id:"stack/policy-violation",summary:"A mandatory policy rejects the plan",doc:"A policy pack, given with `policyPac\
ks` or enforced by the organization, found a resource that breaks a mandatory policy. Pulumi\nlists violations under `Policies:`, outside the diagnostics, which say only `preview failed`. Advisory poli\
cies give no finding.",links:["https://github.com/pulumi/pulumi-policy/issues/174"],explain(e){let{text:t,resource:n}=e,s=Xi.exec(t),r=eo.exec(t);if(!s&&!r)return;let i=s?.[2]??r?.[1],o=s?.[1]??T(t,Af),
l=(0,f.f)(t,s?Xi:eo),u=n?O(n):"the stack";return{headline:`${i?`The mandatory policy ${(0,a.b)(i)}`:"A mandatory policy"} rejects the plan`,cause:`${o?`The policy pack ${(0,a.b)(o)}`:"A policy pack"} \
checks every plan, and ${u} breaks this policy${l?`: ${(0,a.b)(l)}`:"."}`,steps:[{text:`Change ${u} so that it complies.`},{text:"If the policy should not apply here, ask its owners for an exception. \
Its level is set in the pack's configuration, not in this program."}],subjects:[...i?[i]:[],...(0,f.d)(e)]}}},to=/(?:could not (?:unmarshal|validate) '|failed to load Pulumi project located at ")([^'"\n]{0,500}Pulumi[^'"\n/\\]{0,120})['"]: ?/,
no=/(?:getting (?:stack configuration|secrets manager)|(?:loading|could not load) (?:stack config\w{0,8}|project stack)|get stack secrets manager): (?=invalid YAML|yaml: |malformed secure data)/,so=/(?<!configuration key: )could not parse \S{1,200} as a configuration key|could not unmarshal map: \S{1,200} is not in config module|into workspace\.ProjectStack/,
ro=C(/could not load current project: (?![^\n]{0,80}no Pulumi)|invalid YAML file: |could not (?:create stack|get cloud url): yaml: /,/project is missing a (?:non-empty string )?'\w{1,20}' attribute|expected project to be an object/,
/is not namespaced by the project and should not|is namespaced and must provide an attribute 'value'/,/declares an array but does not specify|cannot have both a 'default' and 'value' attribute/,/The default value specified for configuration key|which is not defined by the project configuration/,
/\* #\/(?:config|runtime|options|backend|plugins|packages|template|main|name)\b/),Cf=/\* #(\/[^\s:]{1,200}(?::[^\s:]{1,200})?)?: ([^\n]{1,300})/g,Ef=/^oneOf failed|^doesn't validate with|^expected \w+, but got object/,
Rf={str:"string",int:"integer",number:"integer",bool:"boolean",list:"array"},Of=[[/should not define a (?:type|default)|must provide an attribute 'value'/,"A provider's key takes only `value` in `Pulu\
mi.yaml`: drop `type` and `default`."],[/does not specify the underlying type/,"Add `items`, with the `type` of the array's elements."],[/additionalProperties/,"To give a key an object in `Pulumi.yaml\
`, nest the object under `value`."],[/is missing a/,"Add the attribute at the top level: every project needs a `name` and a `runtime`."],[/not defined by the project configuration/,"Declare the key un\
der `config` in `Pulumi.yaml`, or upgrade the CLI: only the first releases with project configuration demand that."],[/already defined|already set/,"Remove one of the two entries. A merge often leaves\
 such a pair."],[/as a configuration key|not in config module/,"Write each key as `namespace:name`, with one colon."],[/yaml: /,"Correct the syntax on that line or just above it: indent with spaces, q\
uote a value that holds `: `, and remove any merge markers."]],_f={id:"stack/project-invalid",summary:"Pulumi.yaml or a stack file is not valid",doc:"Pulumi checks `Pulumi.yaml` against a schema, and \
parses the stack file, before it runs anything. One wrong entry prints a\nline for every alternative that the schema allows; the finding keeps the line that matters.\n\nA syntax error in the stack file c\
omes with no path, and older CLIs blame the secrets manager for it. A value that does not fit\nits declared type is `stack/config-invalid`.",links:["https://github.com/pulumi/pulumi/issues/11129","htt\
ps://github.com/pulumi/pulumi/issues/5023"],explain({text:e},t){let n=to.exec(e)?.[1]?.replaceAll("\\","/"),s=no.test(e)||so.test(e);if(!n&&!s&&!ro.test(e))return;let r=s&&!n?an(t):Lf(n??"Pulumi.yaml",
t),i=r??(n?dt.posix.basename(n):s?void 0:"Pulumi.yaml"),o=i?(0,a.b)(i):"The stack file";return{subjects:i?[i]:[],...Df(e,o,r,t)??Nf(e,o,r,t)}}};function Df(e,t,n,s){let r=[...e.slice(0,5e4).matchAll(Cf)],
[,i="",o]=r.find(p=>!Ef.test(p[2]??""))??r.at(-1)??[];if(!o)return;let l=i.split("/").slice(1),u=Ze(s,n),c=(0,w.c)(u?.value,...l)?.toLowerCase()??"",d=l.at(-1)==="type"?Rf[c]??c:"",h=l.length>0?(0,a.b)(
l.join(".")):"the top level";return{headline:`${t} has an invalid entry at ${h}`,cause:`Pulumi's project schema rejects it: ${(0,a.b)(o)}.`,steps:[{text:d&&o.includes(`"${d}"`)?`Write the type as ${(0,a.b)(
d)}.`:io(o)??`Correct ${h}.`}],at:u?.locate(...l)}}function Nf(e,t,n,s){let r=(0,f.f)(e,to)??(0,f.f)(e,no)??(0,f.e)(e,ro)??(0,f.e)(e,so)??"",i=r.endsWith(":")?`${r} ${(0,f.f)(e,/errors:\s{1,40}/)??""}`:
r,o=(0,Je.j)(n&&(0,m.c)(s.files)?.read(n)||""),l=(o.ok?void 0:o.line)??Number(T(i,/line (\d{1,7}):/)??1),u=T(i,/(?:[Cc]onfiguration key|project config) '([^'\n]{1,200})'/);return{headline:`${t} is not\
 valid${i.includes("yaml: ")?" YAML":""}`,cause:`Pulumi stopped while reading it, before it ran the program: ${(0,a.b)(i.trim())}.`,steps:[{text:io(i)??"Correct that entry."}],at:u&&Ze(s,n)?.locate("c\
onfig",u)||(n?{path:n,line:l}:void 0)}}function io(e){return Of.find(([t])=>t.test(e))?.[1]}function Lf(e,{files:t,directory:n}){for(let s=n;;s=dt.posix.dirname(s)){let r=dt.posix.join(s,dt.posix.basename(
e));if((0,m.c)(t)?.read(r)!==void 0)return r;if(s===dt.posix.dirname(s))return}}var Kf=/no Pulumi\.yaml (?:project file )?found|no Pulumi project found|no current project found|no project file found|pass the fully qualified (?:stack )?name \(org/,
Uf=/searching upwards from ([^\n]{1,300}?)\)/,zf=/spawn \S{0,200}pulumi(?:\.exe)? ENOENT/,Mf=/spawn \S{1,200}[/\\]pulumi(?:\.exe)? ENOENT|Command failed with ENOENT: pulumi /,qf=/Invalid workDir passed to local workspace: '([^'\n]{1,300})' does not exist/,
Gf={id:"stack/project-not-found",summary:"There is no Pulumi.yaml in the directory that Pulumi runs in",doc:"Pulumi looks for `Pulumi.yaml` in its working directory and then upward, never downward. A \
project in a subdirectory needs\n`work-dir` (or `--cwd`), and the job needs a checkout before it. The file's name is case-sensitive on Linux.\n\nA `work-dir` that does not exist makes pulumi/actions say \
`spawn pulumi ENOENT`, which reads like a missing CLI.",patch:"Sets `work-dir`, when one project fits",links:["https://github.com/pulumi/actions/issues/966"],explain({text:e},t){let n=(0,m.c)(t.files);
if(!Kf.test(e)&&!(zf.test(e)&&Wf(e,t)))return Hf(e,t);if(!n||t.project.known)return ao(e);let s=(0,le.d)(n);return s.length>0||n.paths().some(oo)?Ff(s,n,t):ao(e)}};function Wf(e,{files:t,directory:n}){
return e.includes("_actions/pulumi/actions")?!0:t.known&&n!=="."&&!t.value.paths().some(s=>(0,ve.b)(n,s))}function Hf(e,{project:t}){let n=qf.exec(e)?.[1];if(!(!n&&(t.known||!Mf.test(e))))return{headline:n?
`The working directory ${(0,a.b)((0,a.g)(n,55))} does not exist`:"Pulumi cannot be started, most likely because its working directory does not exist",cause:n?"The Automation API was told to run Pulumi\
 there. Either the path is wrong, or the job did not check the project out.":"Node says `spawn ENOENT` for a missing working directory just as for a missing program. If `pulumi version` works in the s\
ame job, it is the directory.",steps:[{text:"Correct `work-dir` (`cwd` or `workDir` in other tools), and check the repository out before this step."},...n?[]:[{text:"If `pulumi version` fails too, ins\
tall the CLI in an earlier step."}]],subjects:[]}}function oo(e){let t=js.posix.basename(e);return le.a.some(n=>n!==t&&n.toLowerCase()===t.toLowerCase())}function ao(e){let t=Uf.exec(e)?.[1];return{headline:`\
There is no \`Pulumi.yaml\` in ${t?(0,a.b)(t):"the directory that Pulumi ran in"}`,cause:"Pulumi searches its working directory and the ones above it, never those below. Either the project is in anoth\
er directory, or the job did not check it out.",steps:[{text:"Set `work-dir` (or `--cwd`) to the directory that holds the project:",code:"git ls-files '*Pulumi.y*ml'"},{text:"Check that `actions/check\
out` runs before the Pulumi step."}],subjects:[]}}function Ff(e,t,n){let{directory:s}=n,r=Vf(e,t,n)?.directory,i=Y(n),o=i&&r?bn(i,"work-dir",r):void 0,l=t.paths().find(h=>(0,ve.b)(s,h)&&oo(h)),u=(0,a.e)(
e.map(h=>(0,a.b)(h.directory))),c=e.length>0?`The repository has ${e.length>1?"projects":"one project,"} in ${u}.`:"The file's name is case-sensitive.",d={headline:`There is no \`Pulumi.yaml\` in ${s===
"."?"the repository's root":(0,a.b)(s)}`,cause:`Pulumi searches its working directory and the ones above it, never those below. ${c}`,subjects:[s],at:i?.locate("with","work-dir")};return l?{...d,steps:[
{text:`Rename ${(0,a.b)(l)} to \`Pulumi.yaml\`: on Linux the case matters.`}]}:{...d,steps:[{text:`Set \`work-dir\` (or \`--cwd\`) to ${r?(0,a.b)(r):"the directory of the project that you mean"}.`}],remedies:o&&
r?[{title:`Set \`work-dir\` to ${(0,a.b)(r)}.`,intents:[o],safety:"safe"}]:[]}}function Vf(e,t,{directory:n,run:s}){let r=(0,be.a)(n,e.map(o=>o.directory)),i=js.posix.basename(s.stack??"");return[e,e.
filter(o=>o.directory===r),e.filter(o=>(0,le.e)(t,o).some(l=>l.stack===i))].find(o=>o.length===1)?.[0]}var Bf=/because it is protected\.|currently marked for protection|(?:refusing to|[Cc]an't|[Cc]annot) delete protected resource|unable to (?:delete|replace) resource "urn:pulumi:[^"\n]{1,2000}"$|resource "urn:pulumi:[^"\n]{1,2000}" cannot be deleted$/,
Jf=10;function Yf(e,t){let{text:n}=e,s=n.includes("unable to replace resource")?"replace":"delete",r=/resource \\?["'](urn:pulumi:[^"'\n]{1,2000}?)\\?["']/.exec(n)??/unprotect '?(urn:pulumi:[^'`\n]{1,2000})/.
exec(n),{type:i,name:o,urn:l}=(0,y.b)(r?.[1]??"")??e.resource??{type:"",name:""},u=Xe(t,{type:i,name:o,urn:l},s),c=u?.op===s?u:{type:i,name:o,urn:l,op:s,diffs:[],replaceKeys:[],deleteBeforeReplace:!1},
d=(0,y.b)(/as part of replacing "([^"\n]{1,2000})"/.exec(n)?.[1]??"")?.name;return{step:c.urn||!l?c:{...c,urn:l},message:e,because:d}}function Zf(e){let t=e.run.messages.filter(({text:n})=>Bf.test(n)).
map(n=>Yf(n,e));return t.length>0?t:Le(e).flatMap(n=>n.op==="delete"&&n.old?.protect?[{step:n}]:[])}function lo(e,t){let n=e.run.stack?["--stack",e.run.stack]:[],s=t.flatMap(({urn:i})=>i?(0,x.a)("pulu\
mi","state","unprotect",...n,i):[]),r="Only if it is meant to be destroyed: deploy it with `protect` off first, in a change of its own";return s.length>0&&s.length<=Jf?{text:`${r}, or lift the protect\
ion in the state. The next \`up\` then deletes it.`,code:s.join(`
`)}:{text:`${r}.`}}function Qf(e,t,n){let[{step:s,because:r}]=t,i=[...new Map(t.map(({step:g})=>[g.urn??g.name,g])).values()],o=s.name?`the protected ${(0,y.f)(s.type)} ${(0,a.b)(s.name)}`:"a protecte\
d resource",l=i.length===1?o:`${i.length} protected resources`,u=s.name?(0,a.e)(i.map(({name:g})=>(0,a.b)(g)),3):"it",c={subjects:i.flatMap(({name:g})=>g||[]),explains:t.flatMap(({message:g})=>g??[]),
accountsFor:i,outlook:"`pulumi up` will fail"},[d,...h]=n;if(d)return{...c,headline:`${d.certain?"A rename":"What looks like a rename"} would delete ${l}`,cause:d.certain?`${Wt(e,d)}, so Pulumi plans \
to create it anew and delete the one that it has. \`protect\` stopped that.`:`The plan deletes ${(0,a.b)(d.from.name)} and creates ${(0,a.b)(d.to.name)}, of the same type. \`protect\` stopped the delete\
.`,steps:[On(e,[d,...h]),...d.certain?[]:[lo(e,i)]],remedies:Rn(e,n,d.certain?"safe":"review"),at:N(e,d.to)};let p=s.op==="replace",v=r?` along with ${(0,a.b)(r)}`:Lt(i)||" because an input changed th\
at cannot be updated",j=e.run.command==="destroy"?`A destroy deletes ${u}`:`The program no longer declares ${u}`,P=p?"To keep it, take back the change that forces the replacement; `pulumi preview --di\
ff` shows which.":"To keep it, declare it again. If it was renamed or moved, give the new resource an alias to the old one.";return{...c,headline:`The plan ${s.op}s ${l}`,cause:`${p?`Pulumi must repla\
ce ${u}${v}, and a replacement deletes the old resource`:j}. The state has \`protect\` set on ${i.length===1?"it":"them"}, so the engine refuses.`,steps:[...e.run.command==="destroy"?[]:[{text:P}],lo(
e,i)],at:p&&s.name?N(e,s):void 0}}var Xf={id:"stack/protected-resource",summary:"The plan deletes or replaces a protected resource",doc:`The engine refuses to delete or replace a resource whose state \
has \`protect\`. It reads the state and not the program, so removing the
resource or its option in the same change does not lift it.

Most often nothing was meant to be deleted. A resource that has a new name or parent needs an alias, and one that is replaced needs the
forcing change taken back.

\`pulumi state unprotect\` removes the only thing that stands between the plan and the delete. Use it only for a resource that should go.`,patch:"An alias, when the resource was only renamed",links:["\
https://github.com/pulumi/pulumi/issues/18103"],inspect(e){let t=Zf(e),n=new Map(t.filter(({step:i})=>i.op==="delete").map(({step:i})=>[i.urn??i.name,i])),s=Hi(e,[...n.values()]),r=({step:i})=>s.get(n.
get(i.urn??i.name)??i);return[...M(t,i=>`${i.step.op} ${r(i)?.certain}`).values()].map(i=>Qf(e,i,[...new Set(i.flatMap(o=>r(o)??[]))]))}},eg=/unknown stack \\?"([^"\\\n]{1,300})/,uo=/organization name must be|could not parse stack name|stack names? (?:may only|are limited|cannot exceed)|no stack named/,
tg=/(?:Required|stack reference) output \\?['"]([^'"\\\n]{1,200})\\?['"] does not exist on stack \\?['"]([^'"\\\n]{0,300})/,ng=/pulumi[/\\]stack_reference\.py", line/,sg=/^KeyError: '([^'\n]{1,200})'/m,
rg={id:"stack/reference",summary:"A referenced stack, or one of its outputs, does not exist",doc:"A `StackReference` reads the other stack's last deployed state, from the same backend and with the sam\
e credentials. An output\nthat the same pull request adds to the other stack is not there until that stack is deployed.\n\nThe full name is `organization/project/stack`; on a self-managed backend the fir\
st part is the literal word `organization`. In\nPython a missing output is a bare `KeyError`, raised in `stack_reference.py`.",links:["https://github.com/pulumi/pulumi/issues/2407"],explain(e,t){let{text:n,
resource:s}=e,[,r,i]=tg.exec(n)??[],o=r??(ng.test(n)?T(n,sg):void 0);if(o)return{...ig(o,i),at:It(o,t)};let l=T(n,eg);return l?co(l,e):s?.type==="pulumi:pulumi:StackReference"&&uo.test(n)?co(s.name,e):
void 0}};function ig(e,t){return{headline:`${t?`Stack ${(0,a.b)(t)}`:"The referenced stack"} has no output ${(0,a.b)(e)}`,cause:"A stack reference sees what the other stack exported when it was last d\
eployed. The name is misspelt, or the export has not been deployed yet.",steps:[{text:`See what it exports${t?"":", adding `--stack` with its name"}:`,code:(0,x.a)("pulumi","stack","output",...t?["--s\
tack",t]:[])},{text:"If this pull request adds the export, deploy that stack first, in a change of its own."}],subjects:[e]}}function co(e,{text:t}){let n=(0,f.e)(t,uo),s=e.split("/").length<3?" A nam\
e that leaves out the project is looked up in this project.":"";return{headline:`The referenced stack ${(0,a.b)(e)} does not exist`,cause:n?`The backend rejects the name: ${(0,a.b)(n)}.`:`This backend\
 has no such stack, or these credentials may not see it.${s}`,steps:[{text:"Find its name among the stacks that are visible here:",code:"pulumi stack ls --all"},{text:"Refer to it as `organization/pro\
ject/stack`; on a self-managed backend the first part is the literal word `organization`. If it is new, deploy it first."}],subjects:[e]}}var ho=/secrets \(code=\w{1,30}\)|secrets manager of type \\?"cloud|open keeper (?:awskms|gcpkms|azurekeyvault|hashivault)/,
og=/(?:getting|get stack) secrets manager: /,ag=C(/cipher: message authentication failed|(?:failed to|could not) decrypt (?:encrypted )?config|decrypting secret value/,/validating stack config: bad value|\[400\] [^\n]{0,40}(?:[Mm]essage authentication failed|invalid ciphertext)/),
lg=/decrypt (?:encrypted )?configuration (?:value|key) '([^'\n]{1,200})'/,ug={id:"stack/secret-decryption",summary:"A secret cannot be decrypted: the key is the wrong one, or the key service refuses",
doc:"Every stack has its own key, so a `secure:` value that was copied from another stack's file, or kept across a change of the\nsecrets provider, does not decrypt. Set it again in this stack.\n\nWith A\
WS KMS, Google Cloud KMS, Azure Key Vault or Vault as the secrets provider, the CLI itself calls that service before the\nprogram runs. It uses the step's own credentials, and none of the provider's se\
ttings. A wrong passphrase is `stack/passphrase`.",links:["https://github.com/pulumi/pulumi/issues/1763","https://github.com/pulumi/pulumi/issues/11482"],yieldsTo:["stack/passphrase","ci/secrets-withh\
eld","drift/known-regression"],explain({text:e},t){return At(e)&&!Ne(e)?void 0:og.test(e)&&(St.test(e)||Ne(e))||ho.test(e)?cg(e,t):ag.test(e)?hg(e,t):void 0}};function cg(e,t){let n=V(t),s=(0,w.c)(n?.
value,"secretsprovider")?.split("?")[0],r=s?(0,a.b)(s):"the key in the stack file's `secretsprovider`",[i,o]=dg(e,r);return{headline:`Pulumi cannot use the encryption key of ${X(t)}`,cause:`The CLI un\
locks the stack's secrets with ${r}, using the step's own credentials and none of the provider's settings. ${i}`,steps:[o],subjects:s?[s]:[],at:n?.locate("secretsprovider")}}function dg(e,t){let n=Ne(
e);return n?[`The ${n.cloud.name} credentials are ${n.fault}.`,n.cloud.login]:St.test(e)?["That identity may not decrypt with it.",{text:`Let the job's identity decrypt with ${t}: \`kms:Decrypt\` on AWS\
, \`roles/cloudkms.cryptoKeyDecrypter\` on Google Cloud, or Key Vault Crypto User on Azure.`}]:[`The key service says ${(0,a.b)((0,f.e)(e,ho)??"")}.`,{text:"Check that the key exists, is enabled and i\
s in the URL's region, and that `encryptedkey` was made with it."}]}function hg(e,t){let n=T(e,lg),s=n?[n]:pg(t,e.includes("config")),[r]=s,i=s.map(l=>U(t,"config","set","--secret",l));if(Di(t))return{
headline:`The secrets of ${X(t)} no longer decrypt, because its salt changed`,cause:"This pull request changes `encryptionsalt`, from which the key is derived, but the secrets are still encrypted with\
 the old key.",steps:[{text:"Restore the `encryptionsalt` line from the base branch. To change the passphrase, use:",code:U(t,"stack","change-secrets-provider","passphrase")}],subjects:s,at:V(t)?.locate(
"encryptionsalt")};let o=n||!r?"":` It is probably ${(0,a.e)(s.map(a.b),5,"or")}.`;return{headline:`${n?`Secret ${(0,a.b)(n)}`:"A secret"} was not encrypted with the key of ${X(t)}`,cause:`Each stack \
has its own key, so a value that was copied from another stack, or kept when the stack was created again, does not decrypt.${o}`,steps:r?[{text:"Enter the value again in this stack, and commit the sta\
ck file:",code:i.join(`
`)}]:[{text:"See whether the stack file holds it. If this fails, set each `secure:` value again with `pulumi config set --secret`:",code:`${U(t,"config","--show-secrets")} > /dev/null`},{text:"If it p\
asses, the secret is in the state or in a saved plan. Commit the stack file that they were made with, so that every job has the same key."}],subjects:s,at:r?_e(t,r):V(t)?.locate("config")}}function pg(e,t){
let n=V(e),s=(0,m.c)(e.change)?.files.find(({path:l})=>l===n?.path)?.before,r=l=>(0,w.c)(n?.value,"config",l,"secure"),i=Ve(n).filter(r),o=i.filter(l=>s?.includes(r(l)??"")===!1);return o.length===0&&
t&&i.length===1?i:o}var po=C(/snapshot integrity (?:failure|error)|failed to verify snapshot|magic cookie mismatch|SnapshotIntegrityErrorf/,/ refers to (?:unknown provider|missing (?:resource|parent|dependency))|duplicate resource urn:\S{1,1000} \(not marked for deletion\)/,
/'s (?:dependency|parent) urn:\S{1,1000} comes after it/),mg=/(?:failed to load checkpoint|could not deserialize deployment): (?:unexpected end of JSON input|invalid character|json: )/,fg=/resource (urn:pulumi:\S{1,1000}?)(?:'s)? /,
gg=/(?:unknown provider|parent|dependency|deleted with) (urn:pulumi:[^\s,]{1,1000})/,bg={id:"stack/state-corrupt",summary:"The stack's state fails its integrity check",doc:`The state names a provider,\
 parent or dependency that it does not hold, or holds resources out of order. A targeted or
interrupted update, or an edit by hand, wrote it; the program under review did not.

Back the state up, then let \`pulumi state repair\` sort and prune it. Pulumi prints a Go stack trace with this error, but it is no crash.`,links:["https://github.com/pulumi/pulumi/issues/20307"],yieldsTo:[
"stack/target"],explain({text:e},t){let n=(0,f.e)(e,mg);if(!n&&!po.test(e))return;let s=T(e,fg),r=U(t,"stack","export","--disable-integrity-checking","--file","state-backup.json");return{headline:`The\
 state of ${X(t)} is ${n?"not valid JSON":"inconsistent"}`,cause:`${n?`Pulumi says ${(0,a.b)(n)}.`:vg(e,s)} The fault is in the stored state, so no change to the program cures it.`,steps:n?[{text:"Res\
tore the stack's file under `.pulumi/stacks/` in the backend from its `.bak` copy, or from the bucket's earlier version."}]:[{text:"Keep a copy of the state, and do not commit it:",code:r},{text:"Repa\
ir it with a current CLI, which shows the changes before it writes them:",code:U(t,"state","repair")}],subjects:s?[(0,y.b)(s)?.name??s]:[],explains:s?t.run.messages.filter(i=>po.test(i.text)):[]}}};function vg(e,t){
let n=T(e,gg);if(t&&n){let r=e.includes("unknown provider")?`provider ${(0,a.b)((0,y.b)((0,y.c)(n))?.name??n)}`:O(n);return`${O(t)} needs ${r}, which the state ${e.includes("comes after it")?"lists to\
o late":"does not hold"}.`}let s=(0,f.f)(e,/refusing to use it: |failed to verify snapshot: /);return s?`The integrity check says ${(0,a.b)(s)}.`:"An earlier operation saved a snapshot that fails Pulu\
mi's integrity check."}var yg=/Target '([^'\n]{0,2000})' could not be found in the stack/,wg=/Resource '([^'\n]{1,2000})' depends on '([^'\n]{1,2000})' which was (?:was )?not specified in --target list/,
mo=/failed to verify snapshot: resource (urn:\S{1,2000}) refers to missing dependency (urn:\S{1,2000})/,kg=/Resource '([^'\n]{1,2000})' will be destroyed but was not specified in --target list/,$g=/Cannot delete parent resource '[^'\n]{1,2000}' without also deleting child '([^'\n]{1,2000})'/,
xg=/this is due to a change of providers mixed with --target/,Tg={id:"stack/target",summary:"A `--target` is not found, or leaves out what it needs",doc:`A target is a whole URN. A child's URN holds a\
 \`$\`, which a shell expands unless it is in single quotes.

A targeted run leaves every other resource as it is in the state. So it cannot create a dependency, delete a dependent or move to
a new provider version unless those are targeted too.`,links:["https://github.com/pulumi/pulumi/issues/6422"],explain({text:e},t){let n=yg.exec(e)?.[1];if(n!==void 0)return Pg(n,t);let[,s,r]=wg.exec(e)??
mo.exec(e)??[];if(s&&r)return{headline:`The targets leave out ${O(r)}`,cause:`${O(s)} depends on it, and a targeted run creates only what is targeted.`,steps:[{text:"Add it to `target`, or run without\
 targets:",code:(0,x.a)("--target",r)},...mo.test(e)?[{text:"If this run had no targets, the state itself is damaged: back it up, and run `pulumi state repair`."}]:[]],subjects:[(0,y.b)(r)?.name??r]};
let i=T(e,kg,$g);if(i)return{headline:"The targets leave out resources that would be destroyed with them",cause:`${O(i)} depends on a target that is deleted or replaced, so it cannot stay as it is.`,steps:[
{text:"If it may go too, set `target-dependents: true` (`--target-dependents`), and read the plan before you deploy."}],subjects:[(0,y.b)(i)?.name??i]};if(!xg.test(e))return;let o=T(e,/for resource (urn:\S{1,2000}) has not been registered/),
l=T(e,/::pulumi:providers:[\w-]{1,60}::([^\s:]{1,200})/);return{headline:"A provider changed, which a targeted run cannot handle",cause:`The targets leave ${O(o)} on its old provider${l?` ${(0,a.b)(l)}`:
""}, which the program no longer registers. A new SDK version does that.`,steps:[{text:"Deploy the provider change without targets first, or go back to the deployed SDK version for this run."}],subjects:l?
[l]:[]}}};function Pg(e,t){let n=(0,y.b)(e),s=D(t).flatMap(u=>(0,y.b)(u.urn??"")??[]),r=n?.name??e,i=s.some(u=>u.name===r)?r:(0,be.a)(r,s.map(u=>u.name)),o=s.filter(u=>u.name===i),l=o.length===1?o[0]?.
urn:void 0;return{headline:`The target ${(0,a.b)(r)} is neither in the stack nor in the program`,cause:n?"A target must match a URN exactly, with its stack, project and parents' types. A shell also cu\
ts a URN at its `$` unless it is in single quotes.":"A target is a whole URN, starting with `urn:pulumi:`, and not a resource's name.",steps:[l?{text:"You probably mean:",code:(0,x.a)("--target",l)}:{
text:"Copy the URN from this list, and put it in single quotes:",code:U(t,"stack","--show-urns")}],subjects:[r]}}var jg=/no changes were expected (?:for \w{1,20} )?but changes/,Sg=/expected resource operations for (\S{1,2000}) but none were seen/,
fo=/(?:violates plan|is not allowed by the plan): /,Ag={id:"stack/unexpected-changes",summary:"The plan has changes under `expect-no-changes`, or departs from a saved plan",doc:"`expect-no-changes` fa\
ils a run that would change anything: the program has changes that are not deployed, or a refresh found\ndrift. A saved plan (`--plan`) fails an update that does more, less or otherwise than the previe\
w that saved it.",links:["https://github.com/pulumi/pulumi/issues/5144"],explain(e,t){let{text:n}=e;if(jg.test(n))return Ig(t);let s=T(n,Sg);if(!s&&!fo.test(n))return;let r=O(s??e.resource??T(n,/resource (urn:\S{1,2000}) violates/));
return{headline:"The update departs from the saved plan",cause:`${s?`The plan has a step for ${r} that the update did not take.`:`The update treats ${r} otherwise than planned: ${(0,a.b)((0,f.f)(n,fo)??
"")}.`} The program, its configuration or the state changed after the plan was saved, or an input differs on each run.`,steps:[{text:"Save a new plan from the commit that you deploy, and review it:",code:U(
t,"preview","--save-plan","plan.json")},{text:"If that one fails too, look for a timestamp or a random value among the resource's inputs."}],subjects:(0,f.d)(e)}}};function Ig(e){let t=D(e).filter(({op:r,
type:i})=>!["same","read","other"].includes(r)&&i!==y.a&&!(0,y.e)(i)),n=(0,a.e)(t.map(r=>`${r.op} ${O(r)}`),3),s=t.find(({op:r})=>r!=="delete");return{headline:`No changes were expected, but ${X(e)} h\
as some`,cause:`The run has \`expect-no-changes\` set, and ${n?`it would ${n}`:"the program, the state and the live resources do not all agree"}.`,steps:[{text:"See what differs:",code:U(e,"preview","\
--diff")},{text:"Deploy the changes if they are meant, or revert them. A property that changes on every run needs a stable value or `ignoreChanges`."}],subjects:t.map(({name:r})=>r),at:s&&(0,f.c)(s)}}
var go="Either the name is misspelt, or a release of the provider's SDK has moved it. If the same code passes on the base branch, compare the SDK's versions there and here.",De=String.raw`(?<words>[^\n]{1,1000})`,
bo=400,Cg=C(/Property '[^'\n]{1,100}' does not exist on type '|Cannot find name '|Object literal may only specify/,/(?:Argument of type|Type) '[^\n]{1,400}' is not assignable to (?:parameter of )?type '/,
/(?:Namespace|Module) '"[^"\n]{1,400}"' has no exported member|Exported variable '\w{1,100}' has or is using/),Eg=[["TypeScript",new RegExp(String.raw`\berror (?<number>TS\d{4,5}): ${De}`)],["TypeScri\
pt",new RegExp(String.raw`\.[cm]?tsx? \(\d{1,9},\d{1,9}\): ${De}`)],[".NET",new RegExp(String.raw`\berror (?<number>(?:CS|FS|BC|MSB|NETSDK|NU)\d{4,5}) ?: ${De}`)],["Java",new RegExp(String.raw`\.java:(?:\[\d{1,9},\d{1,9}\]|\d{1,9}: error:) ${De}`)],
["Go",new RegExp(String.raw`\.go:\d{1,9}:\d{1,9}: ${De}`)],["Python",new RegExp(String.raw`\.py:\d{1,9}(?::\d{1,9} -|:) error: ${De}`)],["Pulumi YAML",new RegExp(String.raw`\.ya?ml:\d{1,9},\d{1,9}-[\d,]{1,20}: ${De}`)],
["TypeScript",new RegExp(`^ {0,20}(?=${Cg.source})${De}`,"m")]],Rg=/\bon \S{1,300}\.(?:ya?ml|json) line \d/,Og=/error resolving type of (?:resource|function) |resource(?:, variable, or config value| or variable named) "|[\w:/-]{3} is not assignable from |Existing (?:properties|fields) are: |Cannot assign (?:type )?'|circular dependency of resource '|^(?:Error: )?(?:resource "[\w-]{1,100}" not found|\w{1,80} does not exist on [\w.-]{1,100})$/;
function hs(e){for(let[s,r]of Eg){let{number:i,words:o}=b(e,r)??{};if(o)return{language:s,number:i,words:(0,a.g)(o.replace(/ \[[^[\]]{1,300}proj\]$/,"").trim(),bo)}}if(!Rg.test(e)&&!Og.test(e))return;
let t=e.split(`
`).map(s=>s.trim()),n=t.find(s=>s.startsWith("Error: "))??t[0]??"";return{language:"Pulumi YAML",words:(0,a.g)(n.replace(/^Error: /,""),bo)}}var _g=66,vo={TypeScript:"npx tsc --noEmit",Go:"go vet ./..\
.",".NET":"dotnet build"},Dg=/on type 'typeof import\("[^"]{0,300}@pulumi\/(?!pulumi\/)|does not exist in the namespace 'Pulumi\.|unable to find resource type/,Ng=[["TypeScript",/Unable to compile TypeScript/],
[".NET",/'dotnet build[^'\n]{0,100}' exited with non-zero exit code|^Build FAILED\./m],["Go",/error in compiling Go: /],["Java",/Execution failed for task '[\w:-]{0,100}:compileJava'|COMPILATION ERROR|: Compilation failure/]],
Lg=ee(e=>e.messages.some(({text:t})=>hs(t))),Kg={id:"program/compile-error",summary:"The program does not compile, or a Pulumi YAML program does not check",doc:`Pulumi builds a program before it runs \
it, and wraps the compiler's output in words of its own, such as "failed to
discover package requirements". This rule gives the compiler's first error with its file and line, since later ones often follow
from it. It names no deeper cause, so any other rule that recognises the message wins.`,links:["https://github.com/pulumi/pulumi/issues/3061"],general:!0,explain({text:e,frames:t},{run:n}){let s=hs(e);
if(!s)return Ug(e,n);let{language:r,number:i,words:o}=s,[l]=t,u=l&&(0,a.b)(`${Vo.posix.basename(l.file.replaceAll("\\","/"))}:${l.line}`),c=l?.library?Re(l.file):void 0,d=(0,a.g)(o,_g),h=(0,f.e)(e,/Existing (?:properties|fields) are:|Cannot assign '|Missing required property /),
p=vo[r],v=[c?{text:`The error is inside ${(0,a.b)(c)}: check that its version fits the compiler and the other packages.`}:{text:`Correct ${u??"that error"} first: later errors often follow from the fi\
rst.`},...Dg.test(o)?[{text:go}]:[],...p?[{text:"This shows every error, without Pulumi:",code:p}]:[]];return{headline:`${r} error: ${(0,a.b)(d)}`,cause:q(`The program was rejected${u?` at ${u}`:""}${i?
`, with ${(0,a.b)(i)}`:""}.`,d!==o&&`In full: ${(0,a.b)(o)}`,h&&!o.includes(h)&&`Pulumi adds: ${(0,a.b)(h)}`),steps:v,subjects:[i??r]}}};function Ug(e,t){let n=Ng.find(([,r])=>r.test(e))?.[0];if(!n||Lg(
t))return;let s=vo[n];return{headline:`The ${n} program does not build`,cause:"The log says that the build failed, but holds no error from the compiler. A missing dependency, or a compiler that was ki\
lled, ends the same way.",steps:[{text:"Build it without Pulumi, to see the error itself.",code:s}],subjects:[n]}}var yo="It looks like the Pulumi SDK has not been installed",zg=/Cannot find (?:module|package) '(?<name>(?:@\w[\w.-]{0,60}\/)?\w[\w.-]{0,100})(?:\/[^'\n]{0,200})?'/,
Mg=/Cannot find module '[^'\n]{1,400}node_modules[\\/]@pulumi[\\/]pulumi[\\/]cmd[\\/]run'/,qg=/No module named '?(?<name>(?:google|azure)\.\w{1,60}|\w{1,80})(?![\w.])/,Gg={npm:["package.json"],pypi:["\
requirements.txt","pyproject.toml"]},Wg=/\b(?:npm (?:ci|i|install)|pnpm i(?:nstall)?|yarn|bun install|pip3? install|uv sync|poetry install|pulumi install)\b/,Hg=new Map([["yaml","PyYAML"],["grpc","grp\
cio"],["google.protobuf","protobuf"],["dotenv","python-dotenv"],["pkg_resources","setuptools"]]),Fg=[{pattern:/missing go\.sum entry(?: for module providing package (?<name>[\w./-]{1,200}))?|updates to go\.(?:mod|sum) needed/,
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
t with:",code:"python -m pip install --dry-run -r requirements.txt"}}],Vg={id:"program/dependencies-missing",summary:"The program's dependencies are not installed, restored, built or recorded",doc:"`p\
ulumi preview` does not install a project's dependencies, so a job needs a step that does, in the project's directory\nand into the environment that Pulumi runs. `pulumi install` does so for every lang\
uage.\n\nA package that works on one machine only is usually missing from the manifest. An SDK from `pulumi package add` must be\ngenerated and built after each checkout, which `--ignore-scripts` prevent\
s.\n\nIf the package is installed for another Python than Pulumi's, the finding is `drift/stale-environment`. A missing\n`pkg_resources` inside a provider SDK is `drift/sdk-too-old`.",patch:"Adds an i\
nstall step to the workflow, or the missing Pulumi package to the manifest",links:["https://github.com/pulumi/actions/issues/1260"],yieldsTo:["drift/stale-environment","drift/sdk-too-old","drift/provi\
der-upgrade","drift/runtime-version","program/module-format","program/serialization","program/virtualenv-invalid"],explain(e,t){let n=Bg(e,t),s=Xg(e)??(n?Jg(e,t,...n):eb(e));return s&&{...s,explains:e.
text.includes(yo)?Pe(t):[]}}};function Bg({text:e},t){let n=b(e,qg)?.name;if(n)return wo(n,t)?void 0:["pypi",Hg.get(n)??n.replace(/[_.]/g,"-")];let s=b(e,zg)?.name;if(s)return wo(s,t)?void 0:["npm",s];
if(Mg.test(e))return["npm","@pulumi/pulumi"];if(e.includes(yo))return e.includes("pip install")?e.includes("ImportError")?void 0:["pypi","pulumi"]:(0,m.c)(t.project)?.language==="python"?["pypi","pulu\
mi"]:["npm","@pulumi/pulumi"]}function wo(e,t){if(/^@|pulumi/.test(e)||ps(t,"npm",e)||ps(t,"pypi",e))return!1;let n=[`/${e}.py`,`/${e}/__init__.py`,`/${e}.ts`,`/${e}/index.ts`];return(0,m.c)(t.files)?.
paths().some(s=>n.some(r=>`/${s}`.endsWith(r)))??!1}function ps(e,t,n){let s=L(e,{name:n,ecosystem:t})?.declared?.location,r=(0,m.c)(e.project);if(s||!r)return s;let i=[r.programDirectory,r.directory,
"."];for(let o of i.flatMap(l=>Gg[t].map(u=>Bo.posix.join(l,u)))){let l=((0,m.c)(e.files)?.read(o)?.split(`
`)??[]).findIndex(u=>(u.trim().startsWith("#")?[]:u.match(/[@\w][\w./-]{0,200}/g)??[]).some(c=>(0,Te.a)(t,c)===(0,Te.a)(t,n)));if(l!==-1)return{path:o,line:l+1}}}function Jg(e,t,n,s){let r=(0,m.c)(t.versions.
environment),i=r?We(r):"the environment that Pulumi runs",o=r?.reinstall??"pulumi install",l=ps(t,n,s),u=Yg(e),c={headline:`${(0,a.b)(s)} is not installed in ${i}`,subjects:[s]},d={text:"Install the d\
ependencies before the preview, in the project's directory:",code:o};if(l||r&&!r.exists)return{...c,cause:`${l?`${(0,a.b)(l.path)} lists it, but a`:"A"} preview installs nothing, and ${r?.exists===!1?
`${i} does not exist here`:"no install has put it there"}.`,steps:[d],remedies:Qg(t,o),at:l};if(u){let j=`${(0,a.b)(u)} imports it, so the install is incomplete, or that package does not declare it.`;
return{...c,cause:j,steps:[d,{text:`If it is still missing, add ${(0,a.b)(s)} to the project's own dependencies.`}]}}let h={text:"Check the name, which can differ from the import's, and add the packag\
e to the manifest:",code:Zg(r?.manager,n,s)};if(!t.project.known)return{...c,cause:"Either the dependencies were not installed before Pulumi ran, or the manifest does not list this one.",steps:[d,{...h,
text:"If the manifest does not list it, add it:"}]};let p=L(t,{name:s,ecosystem:n}),v=p?.sdk&&(yt(p)??p.elsewhere[0]?.version);return{...c,cause:"The program imports it, and the project's manifest doe\
s not list it.",steps:[h],remedies:v?[{...F(n,s,{atLeast:v}),title:`Add ${(0,a.b)(s)} to the manifest.`}]:[]}}function Yg({text:e,frames:t}){let n=b(e,/Require stack:\s{1,40}- (?<file>[^\n]{1,400})/)?.
file;return Re(n??(e.includes("No module named")?t[0]?.file??"":""))}function Zg(e,t,n){return e&&e!=="pip"?(0,x.a)(e,e==="npm"?"install":"add",n):t==="npm"?(0,x.a)("npm","install",n):`${(0,x.a)("echo",
n)} >> requirements.txt && pulumi install`}function Qg(e,t){let n=Y(e),s=(0,m.c)(e.project)?.directory??".",r=je(e)?.steps.some(({value:o})=>Wg.test((0,w.c)(o,"run")??""));if(!n||r)return[];let i={name:"\
Install dependencies",run:t,...s!=="."&&{"working-directory":s}};return[{title:"Install the dependencies before the preview.",intents:[wa(n,i)],safety:"safe"}]}function Xg({text:e}){if(!/Stripping types is currently unsupported for files under node_modules|node_modules[\\/][^'\n]{1,200}'\. Please verify that the package\.json has a valid "main"|sdks[\\/][^\s(]{1,200}\([\d,]{3,20}\): error TS2307/.
test(e))return;let t=b(e.replaceAll("\\","/"),/node_modules\/(?<name>@[\w.-]{1,60}\/[\w.-]{1,80})\/(?:index\.ts|bin\/)/,/(?<name>sdks\/[\w-]{1,60})\//)?.name;return{headline:`${t?(0,a.b)(t):"A package"}\
 is there, but has not been installed and built`,cause:"An SDK from `pulumi package add`, like a workspace package, comes as TypeScript source. Its install script fetches its own dependencies and comp\
iles it, and that has not run.",steps:[{text:"Install with scripts allowed (with pnpm, list the package under `onlyBuiltDependencies`):",code:"pulumi install"}],subjects:t?[t]:[]}}function eb({text:e}){
for(let{pattern:t,headline:n,cause:s,step:r}of Fg){let i=b(e,t);if(!i)continue;let o=i.name??i.other;return{headline:`${n} ${o?(0,a.b)(o):"the program's dependencies"}`,cause:s,steps:[r],subjects:o?[o]:
[]}}}function ms({file:e,runtime:t,options:n},s,r){return Object.keys(n).length>0?{kind:"set-yaml",file:e,path:["runtime","options",s],value:r}:{kind:"set-yaml",file:e,path:["runtime"],value:{name:t,options:{
[s]:r}}}}function ge(e,...t){let n=(0,m.c)(e.project)?.file,s=(0,Je.j)((n&&(0,m.c)(e.files)?.read(n))??""),r=s.ok?s.value[0]?.lineOf(t):void 0;return n&&r?{path:n,line:r}:void 0}var ct=String.raw`(?<path>[^\n'\x60]{1,400}?)`,
tb=[String.raw`We failed to locate the entry ?point for your program: ${ct}(?:\n|$)`,`project 'main' could not be read: (?:l?stat|CreateFile) ${ct}: `,"project 'main' could not be read",String.raw`unable to find main python program \x60${ct}\x60`,
"unable to find main python program",String.raw`can't find '__main__' module in '?${ct}(?:'|\n|$)`,String.raw`Running program '${ct}[\\/]?' failed with an unhandled exception:\s{1,20}Error: Cannot find module '\k<path>[\\/]?'`,
String.raw`(?:no Go files in|Failed to find go files for 'go (?:build|run)' matching) ${ct}(?:\n|$)`].map(e=>new RegExp(e)),nb=/Cannot find module '(?<path>(?![^'\n]{0,400}node_modules)[^'\n]{1,400})'\. Please verify that the package\.json has a valid "main"/,
sb=/Could not find entry point '(?<path>[^'\n]{1,400})' specified in package\.json/,rb=[[/error MSB10(?:03|11): |Couldn't find a project to run/,"`dotnet` needs exactly one project file in the program\
's directory, and finds none or several.",{text:"Set `main` in Pulumi.yaml to the folder that holds the `.csproj`, or to that file."}],[/error CS5001: /,"The .NET project builds a program, and has no \
`Main` method or top-level statements.",{text:"Add a `Program.cs` that calls `Deployment.RunAsync`, or point `main` in Pulumi.yaml at the project that has one."}],[/does your program have a 'main' package\?|function main is undeclared in the main package|cannot run non-main package|is not a main package/,
"The Go files in the program's directory do not make a `package main` with a `main` function.",{text:"Add one that calls `pulumi.Run`, or set `main` in Pulumi.yaml to the folder that has it."}],[/Failed to configure executor, tried: /,
"Pulumi's Java host finds no Maven, Gradle or JBang project in the program's directory.",{text:"Set `main` in Pulumi.yaml to the folder that holds `pom.xml` or `settings.gradle`."}],[/Could not find or load main class|while executing the Java class\. (?:\w{1,60}\.){1,10}[A-Z]\w{0,60}(?<!Exception|Error)(?: ->|$)|The parameters 'mainClass' for goal/m,
"The Java build names a main class that does not exist.",{text:"Set `mainClass` in `pom.xml` or `build.gradle` to the package and name of the class that calls `Pulumi.run`."}]],ib={python:["__main__.p\
y"],typescript:["index.ts","index.js","index.mjs"],go:["main.go"]},ob={id:"program/entry-point",summary:"Pulumi does not find the program to run",doc:"Pulumi starts at `main` in Pulumi.yaml, a path fr\
om that file, or else in the project's own directory. There it needs\n`__main__.py`, an `index.ts` or the `main` of package.json, a Go `main` package, or one .NET project. Pulumi runs no build\nscript, \
so an entry point under `bin/` or `dist/` exists only after a build step.",patch:"Sets `main` in Pulumi.yaml, when exactly one file fits",links:["https://github.com/pulumi/pulumi/issues/16274"],explain(e,t){
let{text:n}=e,s=b(n,nb)??ab(e,t),r=s??b(n,...tb);if(r)return ub(r.path,s!==void 0,t);let[,i,o]=rb.find(([l])=>l.test(n))??[];if(!(!i||!o))return{headline:"The build finds no program to run",cause:i,steps:[
o],subjects:[],at:ge(t,"main")}}};function ab({text:e},{run:t}){let n=b(e,sb),s=()=>t.messages.every(r=>r.severity!=="error"||(0,f.a)(r));return n&&t.outcome==="failed"&&s()?n:void 0}function lb(e,{directory:t,
language:n,main:s}){let r=((0,m.c)(e.files)?.paths()??[]).filter(c=>(0,ve.b)(t,c)).map(c=>Ye.posix.relative(t,c)),i=(n&&ib[n])??[],o=s&&(0,be.a)(Ye.posix.normalize(s),r),l=r.filter(c=>s&&Ye.posix.basename(
c)===Ye.posix.basename(s)),u=r.filter(c=>i.includes(Ye.posix.basename(c))&&!/(?:^|\/)(?:sdks|tests?)\//.test(c));return(o?[o]:l.length>0?l:u).map(c=>n==="go"||c.endsWith("__main__.py")?Ye.posix.dirname(
c):c)}function ub(e,t,n){let s=(0,m.c)(n.project),r=t?e?.split(/[\\/]/).slice(-2).join("/"):s?s.main:e,i=s?lb(n,s).filter(c=>c!==(s.main??".")):[],o=i.length===1?i[0]:void 0,l=/(?:^|[\\/])(?:bin|dist|build|out|lib)[\\/]/.
test(r??""),u=t?"`main` in package.json names it.":s?.main?"`main` in Pulumi.yaml names it.":"With no `main` in Pulumi.yaml, Pulumi looks in the project's own directory.";return{headline:r?`There is n\
o program at ${(0,a.b)(r)}`:"There is no program in the project's directory",cause:q((s||t)&&u,l?"That looks like a build's output, and Pulumi runs no build script.":"Pulumi found nothing there that i\
t can run.",i.length>0&&`The project does have ${(0,a.e)(i.map(a.b),3)}.`),steps:[{text:`Set \`main\` in Pulumi.yaml to ${o?(0,a.b)(o):"the program's file or folder, as a path from Pulumi.yaml"}.`},...l?
[{text:"Or build the program in a step before the preview."}]:[]],subjects:r?[r]:[],remedies:s&&o?[{title:`Set \`main\` to ${(0,a.b)(o)}.`,intents:[{kind:"set-yaml",file:s.file,path:["main"],value:o}],
safety:"safe"}]:[],at:ge(n,"main")??ge(n,"runtime")}}var fs=300,ko=/failed with an unhandled exception:|inline source runtime error:|Unhandled exception[.:]/i,cb=/^(?:<ref \*\d{1,3}> |Exception in thread "[^"]{1,80}" |Uncaught |\{ |\[ERROR\] |\| {1,20})/,
db=/^(?<type>(?:[A-Za-z_][\w$]{0,60}\.){0,10}[A-Za-z_][\w$]{0,80})(?: \[\w{1,60}\]| \([\w ]{1,20}\))?(?::(?: (?<words>.*))?)?$/,hb=/^ {0,20}(?:(?:module )?'[\w.]{1,100}' (?:object )?has no attribute '|'\w{1,60}' object is not |Cannot read propert(?:y|ies) |Object reference not set to an instance|This operation cannot be performed on a default instance)/,
pb=/has a problem: (?<typeError>Cannot read propert[^\n]{1,300})|(?<!failed to run policy: )Exception calling application: (?<words>[^\n]{1,300})/,$o=/(?:Error|Exception)$/;function xo(e){let{type:t,words:n=""}=db.
exec((0,a.g)(e.trim(),1e3).replace(cb,""))?.groups??{};return t?{type:t,words:(0,a.g)(n,fs)}:void 0}function To(e){return e.length-e.trimStart().length}function mb(e){let t=e.findLastIndex(s=>s.trimStart().
startsWith('File "'));if(t===-1)return;let n=To(e[t]??"");for(let s of e.slice(t+1,t+30)){let r=xo(s);if(r&&($o.test(r.type)||To(s)<n&&/[A-Z]/.test(r.type)))return r}}function Po(e){let t=ko.exec(e),n=e.
slice(t?t.index+t[0].length:0).split(`
`),s=mb(n);if(s)return s;for(let u of n){let c=xo(u);if(c&&$o.test(c.type))return c}let{typeError:r,words:i}=pb.exec(e)?.groups??{};if(r)return{type:"TypeError",words:r};if(i)return{words:i};let o=n.find(
u=>hb.test(u));if(o)return{words:(0,a.g)(o.trim(),fs)};let l=t&&n.find(u=>u.trim()!==""&&!/^\s{0,40}(?:at |Traceback |File ")/.test(u));return l?{words:(0,a.g)(l.trim(),fs)}:void 0}var fb=/automation-logs-[\w-]{1,60}[\\/]eventlog\.txt'|"resource":"IssueComment"|ValidationError: Validation failed:\s(?:\{|\*\*\*)/;
function jo(e){return fb.test(e)}function gb(e){return ko.test(e)}var bb=76,So=/resource monitor shut down|transport is closing|client connection is closing|no running event loop|Event loop is closed|^KeyboardInterrupt|CancelledError|StatusCode\.(?:UNAVAILABLE|CANCELLED)|^Error: (?:14 UNAVAILABLE|1 CANCELLED)|context canceled|cannot schedule new futures after|One or more errors occurred$/,
vb=/^pulumi\.(?:x\.)?automation\.errors\.|^(?:[\w.]{0,60}CommandError|Error): (?:code: -?\d|Command failed with exit code \d{1,3}: pulumi )/,yb=/^(?:\d{1,2} [A-Z_]{1,30}: )?invocation of \S{1,200} returned an error: /,
wb=[[/module 'pulumi_[\w.]{1,100}' has no attribute|from 'pulumi_|No module named 'pulumi_/,go],[/'NoneType' object|Cannot read propert|NullReferenceException|NullPointerException|nil pointer dereference|is not iterable/,
"A value there is absent. Check optional configuration, lookups that can find nothing, and transforms that run on every resource."],[/ENOENT|FileNotFound|[Nn]o such file or directory/,"A relative path\
 starts at the program's directory. In CI, the file must be committed or be built by an earlier step."],[/^KeyError/,"If the key is an environment variable or another stack's output, check that it is \
set for this stack and job."]],kb={id:"program/exception",summary:"The program stopped on an unhandled exception, a panic or a returned error",doc:`This rule names no deeper cause. It gives the except\
ion's own type and words, and points at the last frame in your
code, past the frames of the SDK and the runtime. Any other rule that recognises the message wins.

When every frame is inside a package, the fault is either in that package or in a value that the program handed to it earlier:
an \`apply\` runs long after the line that set it up.`,links:["https://github.com/pulumi/pulumi/issues/10222"],general:!0,yieldsTo:["program/compile-error","provider/invalid-input"],explain(e){let t=xb(
e)??$b(e);if(!t||jo(e.text))return;let n=[t.type,t.words].filter(Boolean).join(": ");if(So.test(n)||vb.test(n)||Tb(t,e))return;let s=e.frames.find(({library:o})=>!o),r=(0,a.g)(n,bb),i=wb.filter(([o])=>o.
test(n)).map(([,o])=>({text:o}));return{headline:`The program stopped on ${(0,a.b)(r)}`,cause:q(r!==n&&`In full: ${(0,a.b)(n)}.`,Pb(e,s)),steps:[jb(e,s),...i],subjects:[t.type??"error"]}}};function $b({
text:e,frames:t}){let n=Po(e);return n?.type==="Error"&&t.length===0&&!gb(e)&&!yb.test(n.words)?void 0:n}function xb({text:e}){let t=_t(e);if(t){let s=t.reason?.replace(/ \[recovered.{0,40}$/,"")??"";
return t.origin==="program"?{type:"panic",words:s}:void 0}let n=(0,f.f)(e,/program failed:\s{1,20}(?:\d{1,4} errors? occurred:\s{1,20}\* )?/);return n&&!/^(?:exit status \d|\d{1,4} errors? occurred)/.
test(n)?{words:n}:void 0}function Tb({type:e},{text:t}){return e?.endsWith("RpcError")===!0&&So.test(t)}function cn({file:e,line:t}){return(0,a.b)(`${Jo.posix.basename(e.replaceAll("\\","/"))}:${t}`)}
function Pb(e,t){let n=nn(e),[s]=e.frames;if(!n||!s)return"It comes with no stack trace that names a line, so the place that raised it is not known.";let r=n.name.startsWith("`")?n.name:"a library";return t?
t===s?`Your own code raised it, at ${cn(t)}.`:`It was raised inside ${r}; the last frame in your code is ${cn(t)}.`:`It was raised inside ${r}, at ${cn(s)}, and no frame is in your code.`}function jb({
frames:e},t){return t?{text:`Start at ${cn(t)}, and check the values that reach that line in this stack.`}:e.length===0?{text:"Look in the program for the place that gives these words, or read the ful\
l log for a stack trace."}:{text:"Check the values that the program hands to that package. If it was upgraded lately, try the version before."}}var Ct=String.raw`'(?<argument>\w{1,80})'`,gs=String.raw`(?:_internal_init|__init__)\(\)`,
Sb=new RegExp(String.raw`${gs} got an unexpected keyword argument ${Ct}(?:\. Did you mean '(?<meant>\w{1,80})')?`),Ab=new RegExp(`${gs} got multiple values for (?:keyword )?argument ${Ct}`),Ib=[`(?:Er\
ror: |^)Missing required property ${Ct}`,String.raw`TypeError(?:: |\(')Missing required property (?<argument>\w{1,80})`,String.raw`${gs} missing \d{1,3} required (?:keyword-only|positional) arguments?: ${Ct}`,
`(?:invalid value for|missing) required argument ${Ct}(?<='[A-Z]\\w{0,80}')`,String.raw`\[Input\] [\w.]{0,200}\.(?<argument>\w{1,80}) is required but was not given a value`,String.raw`MissingRequiredPropertyException: [^\n]{0,200}?"(?<argument>\w{1,80})"`].
map(e=>new RegExp(e)),Cb=[[/Expected resource name to be a string|Missing resource name argument/,"A resource was given something other than a string as its name","Pass a plain string as the first arg\
ument. It cannot be an Output, because Pulumi needs it before anything is created."],[/Expected resource options to be a ResourceOptions instance|Expected resource properties to be a mapping/,"A resou\
rce's inputs or options are in the wrong place","Pass inputs by keyword, and options as `opts=pulumi.ResourceOptions(...)`."],[/'depends(?:On|_on)' was passed a value [^\n]{0,200}?that was not a Resource|Resource parent is not a valid Resource/,
"`dependsOn` or `parent` was given something that is not a resource","Pass the resource itself, and not its id, its name, a lookup's result or a nested list."],[/providerCredentialOpts and (?:AWS_PROFILE|an AWS provider instance) must be set together/,
"An EKS cluster with its own AWS provider or profile lacks `providerCredentialOpts`","Set its `profileName` or `roleArn` to the identity that creates the cluster: the generated kubeconfig logs in with\
 that."],[/ValueError(?:: |\(['"])unexpected input of type \w/,"An input holds an object that Pulumi cannot send to a provider","Convert it to strings, numbers, lists and dicts. The error names its ty\
pe."]],Eb={id:"program/invalid-arguments",summary:"A constructor got an unknown, missing or wrongly typed argument",doc:"The SDK checks a resource's arguments as the program runs, before any provider \
sees them. Correct the call that the\nfinding points at.\n\n- Python's arguments are in `snake_case`, although the API reference and manifests often show `camelCase`.\n- A required argument counts as miss\
ing when its value is `None` or `undefined`, as from configuration that is not set.\n- `Unexpected type. Expected 'list' got '<class 'str'>'` reads backwards: the input is declared as a string, and the\
 program\n  passed a list. In Python, a trailing comma makes a tuple.\n\nThe keyword `status` from a manifest is `kubernetes/crd-status-field`, and `Expected 'dict'` is `drift/sdk-too-old`.",links:["h\
ttps://github.com/pulumi/pulumi/issues/19079"],yieldsTo:["kubernetes/crd-status-field","drift/sdk-too-old","drift/stale-environment","drift/provider-upgrade","provider/config"],explain:e=>Rb(e)??Ob(e)??
_b(e)??Db(e)};function bs({text:e}){let t=b(e,/\b(?<name>[A-Z]\w{0,80})\.(?:_internal_init|__init__)\(\)/,/\bat new (?<name>[A-Z]\w{0,80}) /,/[\\/](?<name>[A-Z]\w{0,80})\.py", line \d{1,9}, in _(?:_init__|internal_init)/)?.
name;return t?(0,a.b)(t):"A constructor"}function Rb(e){let t=b(e.text,Ab)?.argument;if(t)return{headline:`${bs(e)} got ${(0,a.b)(t)} twice`,cause:`A positional argument landed on ${(0,a.b)(t)}, which\
 is also passed by keyword. When a resource's second argument is not its own \`Args\` class, it is taken for \`opts\`.`,steps:[{text:"Pass the name alone by position, and everything else by keyword."}],
subjects:[t]};let{argument:n,meant:s}=b(e.text,Sb)??{};if(!n)return;let r=n.replace(/(?<=[a-z\d])[A-Z]/g,"_$&").toLowerCase(),i=/^(?:provider|parent|depends_on|protect|aliases|ignore_changes)$/.test(r),
o=s??(r===n?void 0:r);return{headline:`${bs(e)} has no argument ${(0,a.b)(n)}`,cause:i?`${(0,a.b)(r)} is a resource option, and not an input.`:r!==n?"Python's SDKs spell their arguments in `snake_case\
`.":"Either the name is wrong, or it belongs to another version of the SDK or to a nested input.",steps:[i?{text:`Pass it as ${(0,a.b)(`opts=pulumi.ResourceOptions(${r}=...)`)}.`}:{text:o?`Write ${(0,a.b)(
o)}.`:"Compare the call with the constructor's signature in the installed SDK."}],subjects:[n]}}function Ob(e){let t=b(e.text,...Ib)?.argument;if(!(!t||/\.ya?ml line \d/.test(e.text)))return{headline:`${bs(
e)} was called without the required ${(0,a.b)(t)}`,cause:"Either the call leaves it out, or its value is empty in this stack, as with optional configuration or an environment variable that is not set.",
steps:[{text:`Pass ${(0,a.b)(t)}. If the call already does, check where its value comes from.`}],subjects:[t]}}function _b({text:e}){let t=b(e,/Unexpected type\. Expected 'list' got '(?:<class ')?(?<declared>[^'\n]{1,200})/)?.
declared;if(!t)return;let n=b(e,/While processing input: '(?<input>\w{1,80})'/)?.input,s=(0,a.b)(/\b\w{1,80}(?=\W{0,9}$)/.exec(t.replace(/, (?:NoneType|None)\]$/,""))?.[0]??t);return{headline:`A list \
was passed where ${n?`${(0,a.b)(n)} takes`:"an input takes"} a single value`,cause:`The error reads backwards: ${s} is the declared type, and the list is what the program gave.`,steps:[{text:`Pass one\
 ${s} there. Look for brackets around the value, or a trailing comma that makes it a tuple.`}],subjects:n?[n]:[]}}function Db({text:e}){let[,t,n]=Cb.find(([s])=>s.test(e))??[];if(!(!t||!n))return{headline:t,
cause:"The SDK checks this as the resource is declared, before any provider sees it.",steps:[{text:n}],subjects:[]}}var Nb=[/Pulumi runtime detected that (?<count>\d{1,9}) promises? (?:were|was) still active/,
/program exited before the following resource\s{1,40}registrations? could complete/],Ao=/\* "(?<name>[^"\n]{1,200})" \[(?<type>[^\]\n]{1,200})\] was waiting /,Lb={id:"program/leaked-promises",summary:"\
The program ended while promises were pending, and no earlier error explains it",doc:`Node ends when it has nothing left to wait for. If a resource still waits for an input then, that input can never \
arrive:
a promise that nothing resolves, or two resources that wait for each other, such as a child that depends on its own parent.

Any crash leaves promises pending too, so this is reported only when the run has no other error.`,links:["https://github.com/pulumi/pulumi/issues/5349"],lastResort:!0,explain({text:e}){let t=b(e,...Nb);
if(!t)return;let{name:n,type:s}=b(e,Ao)??{},r=t.count?(0,a.f)(Number(t.count),"promise"):"resources";return{headline:n?`The program ended before ${(0,a.b)(n)} could be registered`:`The program ended w\
ith ${r} still pending`,cause:`${n?`It was waiting ${(0,a.b)((0,f.f)(e,Ao)??"")}, which never happened`:"Something that a resource waits for never arrives"}. Either a promise is never resolved, or res\
ources wait for each other through \`dependsOn\`, \`parent\` or their inputs.`,steps:[{text:"List what is pending, with the line that made each:",code:"PULUMI_DEBUG_PROMISE_LEAKS=true pulumi preview"},
{text:"Look first for a child that depends on its own component, and for `process.exit` or a promise with no `resolve` on some path."}],subjects:n?[n]:[],at:s?{type:s,name:n}:void 0}}},Et={text:'For C\
ommonJS, leave `"type": "module"` out of package.json, and set `"module": "commonjs"` in tsconfig.json.'},vs={text:'For ES modules, set `"type": "module"` in package.json and `"module": "nodenext"` in\
 tsconfig.json, and use `@pulumi/pulumi` 3.183.0 or later, which sets up the loader.'},Kb=[{pattern:/(?:require\(\) of ES Module|Must use import to load ES Module:) (?<file>\S{1,400})|ERR_REQUIRE_ASYNC_MODULE|error TS1479: /,
headline:e=>`${e} is an ES module, and is loaded with \`require\``,cause:"The code that loads it runs as CommonJS, and this Node cannot `require` that ES module.",steps:[vs,Et,{text:"If it is a depend\
ency that ships only as an ES module, load it with `await import()`, or hold it at its last CommonJS release."}]},{pattern:/Cannot use import statement outside a module|SyntaxError: Unexpected token '?(?:export|import)\b|Cannot use 'import\.meta' outside a module/,
headline:e=>`${e} uses \`import\` or \`export\`, and is run as CommonJS`,cause:'Node takes a file for CommonJS unless package.json says `"type": "module"`. With TypeScript, tsconfig.json\'s `module` de\
cides which syntax the compiled file has.',steps:[Et,vs]},{pattern:/\b(?:require|exports|module|__dirname|__filename) is not defined in ES module scope/,headline:e=>`${e} is written as CommonJS, and i\
s run as an ES module`,cause:'package.json\'s `"type": "module"`, or the file\'s own `import` lines, make it an ES module. Those have no `require`, `exports` or `__dirname`.',steps:[{text:"Use `import\
`, `export` and `import.meta.dirname` in their place."},Et]},{pattern:/Unknown file extension "\.[cm]?tsx?"(?: for (?<file>\S{1,400}))?/,headline:e=>`${e} is run as an ES module, with no TypeScript lo\
ader`,cause:"Pulumi's built-in `ts-node` hook only compiles CommonJS. An ES module needs a loader of its own.",steps:[vs,Et]},{pattern:/ERR_UNSUPPORTED_DIR_IMPORT|error TS283[45]: Relative import paths need|Cannot find module '[^'\n]{0,400}[\\/][^'\n./\\]{1,100}' imported from/,
headline:()=>"An ES module imports a path without naming the file",cause:"Unlike `require`, `import` adds neither an extension nor `/index.js`.",steps:[{text:"Write the whole path, with `.js` even for\
 a TypeScript file."},Et]},{pattern:/Named export '\w{1,80}' not found\. The requested module '(?<file>[^'\n]{1,200})' is a CommonJS module/,headline:e=>`${e} is CommonJS, and Node cannot see its name\
d exports`,cause:"An ES module can only import by name what Node finds in a CommonJS file without running it.",steps:[{text:"Import its default export, and take the name from that."}]},{pattern:/could not be resolved under your current 'moduleResolution' setting/,
headline:()=>"tsconfig.json's `moduleResolution` cannot resolve an installed package",cause:"The package declares its files in `exports`, which the old `node` resolution does not read.",steps:[{text:'\
Set both `module` and `moduleResolution` to `"nodenext"` in tsconfig.json.'}]}],Ub={id:"program/module-format",summary:"ES modules and CommonJS are mixed",doc:"Three settings have to agree: `type` in \
package.json, `module` in tsconfig.json, and the way that Pulumi loads the\nprogram. By default all three are CommonJS. ES module programs work from `@pulumi/pulumi` 3.21.1, and need no `nodeargs` from\
\n3.183.0. Choose one format, and set all three to it.",links:["https://github.com/pulumi/pulumi/issues/11243"],explain({text:e,frames:t}){let n=Kb.find(({pattern:o})=>o.test(e));if(!n)return;let s=b(
e,/^ {0,20}(?<file>(?:file:|\w:)?[\\/][^\n:]{1,400}):\d{1,9}$/m)?.file,r=b(e,n.pattern)?.file??s??t.find(({library:o})=>!o)?.file,i=r&&(Re(r)??Yo.posix.basename(r.replaceAll("\\","/")));return{headline:n.
headline(i?(0,a.b)(i):"A file"),cause:n.cause,steps:n.steps,subjects:i?[i]:[]}}},Io=/<--- Last few GCs --->|JavaScript heap out of memory|Fatal JavaScript out of memory|Check failed: needs_context && current_scope_ == closure_scope_|Detected a possible out of memory error/,
Co=/--max[-_]old[-_]space[-_]size[= ](?<megabytes>\d{1,7})/,Eo=/[\\/](?:compile|link)(?:\.exe)?: signal: killed|unable to run `go build`: signal: killed/,ys=/fatal error: (?:runtime: )?out of memory|^MemoryError\b|System\.OutOfMemoryException|Out of memory\.$|java\.lang\.OutOfMemoryError|[Cc]annot allocate memory/m,
Ro=/[Nn]o space left on device|There is not enough space on the disk|[Dd]isk quota exceeded/,zb=/[Pp]rogram exited (?:with non-zero exit code: (?:-1|137)\b|unexpectedly: signal: killed)/,Mb=4096,qb={id:"\
program/out-of-resources",summary:"The program or its compiler ran out of memory or disk, or was killed",doc:`Large provider SDKs take gigabytes to compile. Node stops at its own heap limit, which \`no\
deargs\` in Pulumi.yaml raises.
Go's compiler is killed by the system, and needs a larger runner or fewer parallel builds.

An exit code of -1 with no other error means that a signal ended the program. On a runner that is usually the kernel's
out-of-memory killer.`,patch:"Raises Node's heap limit through `nodeargs` in Pulumi.yaml",links:["https://github.com/pulumi/pulumi/issues/16596"],yieldsTo:["kubernetes/not-ready","helm/release-failed"],
explain(e,t){let{text:n}=e;return Io.test(n)?Gb(t):Ro.test(n)?{headline:"The disk is full",cause:"A write failed for lack of space. Plugins and the build caches of large provider SDKs take gigabytes, \
and a hosted runner has few to spare.",steps:[{text:"Use a runner with more disk, or free some before the preview. This shows what Pulumi and Go hold:",code:"df -h . && du -sh ~/.pulumi/plugins ~/go ~\
/.cache"}],subjects:["disk"]}:Wb(n)??Hb(e,t)}};function Gb(e){let t=(0,m.c)(e.project),n=(0,w.c)(t?.options,"nodeargs")??"",s=b(n,Co)?.megabytes,r=e.run.messages.map(({text:u})=>b(u,/ms: Mark-\w{1,10} (?:\(reduce\) )?(?<used>\d{1,7})/)?.
used).find(Boolean),i=Math.max(Mb,Math.round(2*Number(s??r??0)/1024)*1024),o=`--max-old-space-size=${i}`,l=s?n.replace(Co,o):`${n} ${o}`.trim();return{headline:"Node ran out of heap memory",cause:`The\
 program reached ${s?`the ${s} MB that \`nodeargs\` allows`:"Node's heap limit"}. Type-checking a large provider SDK is the usual reason; a loop that never ends looks the same.`,steps:[{text:`Set ${(0,a.b)(
`nodeargs: ${l}`)} among the runtime's options in Pulumi.yaml. The machine must have that much memory.`},{text:"Or skip the type check in Pulumi with `PULUMI_NODEJS_TRANSPILE_ONLY=true`, and run `tsc`\
 in a step of its own."}],subjects:["memory"],remedies:t?.language==="typescript"?[{title:`Raise Node's heap limit to ${i} MB.`,intents:[ms(t,"nodeargs",l)],safety:"safe"}]:[],at:ge(e,"runtime","optio\
ns","nodeargs")??ge(e,"runtime")}}function Wb(e){let t=Eo.test(e)||ys.test(e)&&e.includes("cmd/compile");if(!t&&!ys.test(e))return;let n={text:"Use a runner with more memory."};if(!t)return{headline:"\
The run is out of memory",cause:"A process asked for more memory than this machine or its container allows.",steps:[n,{text:"If the program is small, look for a loop that never ends."}],subjects:["mem\
ory"]};let s=b(e,/(?<built>github\.com\/[\w./-]{1,200}): /)?.built;return{headline:"Go's compiler ran out of memory",cause:`It was stopped while it built ${s?(0,a.b)(s):"the program"}. A large provide\
r SDK takes several gigabytes to compile.`,steps:[n,{text:"Or build one package at a time, and cache the result with `actions/setup-go`:",code:"GOFLAGS=-p=1 pulumi preview"}],subjects:["memory"]}}function Hb(e,{
run:t}){if(!zb.test(e.text)||t.outcome!=="failed")return;let n=[Io,ys,Eo,Ro,/^panic: |\^C received|Segmentation fault/m],s=r=>r.severity==="error"&&!(0,f.a)(r)||n.some(i=>i.test(r.text));if(!t.messages.
some(r=>r!==e&&s(r)))return{headline:"The program was killed, most likely for using too much memory",cause:"A signal ended it before it could print an error. On a runner that is usually the kernel's o\
ut-of-memory killer; a crash in native code, or a `kill`, looks the same.",steps:[{text:"If this shows a kill at that time, use a runner with more memory:",code:"sudo dmesg | grep -i 'killed process'"}],
subjects:["memory"]}}var dn=/Calling (?:\[to(?:String|JSON)\] on an \[Output|__str__ on an Output)|on an \[Output<T>\] is not supported|To get the value of an Output[<[]T[>\]] as an Output/i,Fb=/<pulumi\.output\.Output object at 0x/,
Vb=[["python",/'Output' object is not (?:iterable|callable)|Object of type Output is not JSON serializable|\(not "Output"\)|unsupported operand type\(s\) for [^\n:]{1,12}: (?:'Output'|'\w{1,40}' and 'Output')|instance, Output found|object of type 'Output' has no len|, (?:not|got) '?Output'?$|'Output' object (?:cannot be interpreted|does not support item assignment)|has type Output, but expected one of/m],
["typescript",/Cannot call '\.get' during update or preview/],["go",/[Oo]utputs can not be marshaled to JSON/]],Bb=[["typescript",/[Tt]ype 'Output(?:Instance)?<[^'\n]{1,200}' is not assignable to (?:parameter of )?type '(?:string|number|boolean)\b|does not exist on type 'Output<|^Type 'Output<[^'\n]{1,200}' (?:is not an array|must have a '\[Symbol\.iterator\])/],
["go",/pulumi"?\.\w{1,40}Output\) as (?:type )?(?:\[\])?\*?(?:string|int|bool)\b/],["csharp",/convert (?:from|type) 'Pulumi\.Output<[^'\n]{1,100}' to '(?:string|int|bool)/]],Jb=/repeated field Values has nil element|expected destination type to implement pulumi\.Input|reflect\.Set: value of type pulumi\.\w{0,60}Output is not assignable/,
Yb=[/interface conversion: (?:pulumi|internal)\.Output is (?<got>[\w.]{1,80}), not (?<want>[\w.]{1,80})/,/applier's first input parameter must be assignable from (?<want>[^\n,]{1,100}), got (?<got>\S{1,100})/,
/applier must have 1 input parameter assignable from (?<want>[^\n]{1,100})/],Oo={typescript:{text:"Build the value from the Output, so that Pulumi waits for it:",code:"pulumi.interpolate`https://${buc\
ket.id}/`\npulumi.jsonStringify({ id: bucket.id })\nbucket.id.apply((id) => id.toUpperCase())",language:"typescript"},python:{text:"Build the value from the Output, so that Pulumi waits for it:",code:`\
pulumi.Output.format("https://{0}/", bucket.id)
pulumi.Output.json_dumps({"id": bucket.id})
bucket.id.apply(lambda id: id.upper())`,language:"python"},go:{text:"Build the value with `pulumi.Sprintf` or `ApplyT`, or call the function's `Output` form."},csharp:{text:"Build the value with `Outp\
ut.Format` or `Apply`, or call the function's `Invoke` form."}},_o={text:"Do the work inside the Output's `apply`, or use the SDK's helpers for strings and JSON."},Zb={id:"program/output-as-value",summary:"\
An Output is used as a plain value, or an apply has the wrong type",doc:"An Output stands for a value that may be known only during `pulumi up`. Put into a string or into JSON, it gives the\ntext of a \
warning in place of the value. That usually fails nothing: the preview passes, and the text is deployed. This rule\ntherefore also looks for it in the plan's names and inputs. Set `PULUMI_ERROR_OUTPUT_\
STRING=true` to make it throw, with a stack\ntrace.\n\nUse `interpolate`, `Output.format`, `jsonStringify` or `apply`. A function that takes plain arguments has an `Output` form\nthat waits for them. A re\
source's logical name can never come from an Output.",links:["https://github.com/pulumi/pulumi/issues/4261"],yieldsTo:["drift/duplicate-sdk"],explain({text:e}){let t=hs(e)?.words??"",n=Bb.find(([,i])=>i.
test(t)),[s,r]=n??Vb.find(([,i])=>i.test(e))??[];return!s||!r?Xb(e)??ev(e):{headline:"An Output is used where a plain value is needed",cause:`An Output's value may be known only during \`pulumi up\`, so\
 ordinary code cannot read it. Hence ${(0,a.b)(n?t:(0,f.e)(e,r)??"")}`,steps:[Oo[s]??_o],subjects:[]}},inspect:Qb};function ws({name:e,new:t}){return[...dn.test(e)?["its name"]:[],...(t?.stringifiedOutputs??
[]).map(a.b)]}function ks({type:e,name:t}){return dn.test(t)?`a ${(0,a.b)((0,y.f)(e))}`:`${(0,y.f)(e)} ${(0,a.b)((0,a.g)(t,40))}`}function Qb(e){let t=D(e).filter(c=>c.op!=="delete"&&ws(c).length>0),n=e.
run.messages.filter(({text:c,severity:d,frames:h})=>dn.test(c)||d==="error"&&h.length===0&&Fb.test(c)),[s]=t;if(!s&&n.length===0)return[];let r=e.run.outcome!=="passed"&&n.some(({severity:c,text:d})=>c===
"error"||Po(d)),i=n.some(({text:c})=>/__str__|pulumi\.output\./.test(c)),o=(0,m.c)(e.project)?.language??(i?"python":"typescript"),l=s&&`${(0,a.e)(ws(s),3)} of ${ks(s)}`.replace(/^its name/,"the name"),
u=t.length>1?`, and in ${(0,a.f)(t.length-1,"other resource")}`:"";return[{headline:s?`An Output was turned into a string in ${ks(s)}`:"An Output was turned into a string",cause:s?`In place of the val\
ue, the text "Calling ... on an Output is not supported" stands in ${l}${u}.`:`The program formatted or serialized an Output, and got a placeholder text in place of its value.${r?"":" If that string i\
s only logged, no harm is done."}`,steps:[t.some(({name:c})=>dn.test(c))?{text:"Give the resource a name made of plain strings: a logical name cannot come from an Output."}:Oo[o]??_o,{text:"To get a s\
tack trace of the line that does it:",code:"PULUMI_ERROR_OUTPUT_STRING=true pulumi preview"}],subjects:t.map(({name:c})=>(0,a.g)(c,100)),at:s&&N(e,s),facts:t.length>1?nt(t,c=>`${ks(c)}: ${(0,a.e)(ws(c))}`):
[],explains:n,severity:r?"error":"warning",outlook:s&&"`pulumi up` will deploy a warning's text in place of a value"}]}function Xb(e){let{got:t,want:n}=b(e,...Yb)??{};if(!n)return;let s=e.includes("in\
terface conversion");return{headline:s?`An \`ApplyT\` gives ${(0,a.b)(t??"")}, and is asserted to be ${(0,a.b)(n)}`:`An \`ApplyT\` callback must take ${(0,a.b)(n)}${t?`, not ${(0,a.b)(t)}`:""}`,cause:`\
Go checks \`ApplyT\` only as the program runs. ${s?"The callback's return type decides which Output comes back; `interface{}` gives an `AnyOutput`.":"The callback's parameter must have the type of the\
 Output's value."}`,steps:[{text:s?`Make the callback return the element type of ${(0,a.b)(n)}, or change the assertion.`:`Declare the parameter as ${(0,a.b)(n)}, and convert it inside the callback.`}],
subjects:[n]}}function ev(e){if(!Jb.test(e))return;let t=b(e,/copying input \\?"(?<name>\w{1,80})/,/invocation of (?<name>[\w:/.-]{1,200})/)?.name;return{headline:`${t?(0,a.b)(t):"An argument"} takes \
plain values, and was probably given an Output`,cause:"The value could not be sent as it was. An Output or an empty value somewhere inside the argument does that.",steps:[{text:"Call the function's `O\
utput` form, or make the call inside an `apply` that unwraps the value."}],subjects:t?[t]:[]}}var tv=/Error serializing (?:function |property )?['"]|could not be serialized because|Secret outputs cannot be captured by a closure/,
nv=[/[Cc]an(?:no|')t pickle (?:local object |<(?:class|function) )?'?(?<what>[\w.<>]{0,120}\w)/,/PicklingError/],sv=/Exception calling application: (?:No module named '(?<module>[\w.]{1,100})'|Can't get attribute '(?<attribute>\w{1,100})')/,
rv={id:"program/serialization",summary:"A closure or a dynamic provider cannot be serialized",doc:`A dynamic provider, and a callback that becomes a cloud function, are saved with everything that they\
 refer to and run in
another process. That fails when they capture something that exists only in this one: native code, a client, a connection or a
lock.

Import modules and create clients inside the function or method that uses them. In Python, the provider's class must also be in a
module that the other process can import.`,links:["https://github.com/pulumi/pulumi/issues/5130"],explain:({text:e})=>iv(e)??ov(e)??av(e)};function iv(e){if(!tv.test(e))return;let t=[...e.matchAll(/(?:variable|module) '([^'\n]{1,100})'/g)].
map(([,s])=>s).find(s=>s!=="provider"),n=(0,f.f)(e,/could not be serialized because\s{1,200}/);return{headline:t?`A function cannot be serialized, because it captures ${(0,a.b)(t)}`:"A function captur\
es something that cannot be serialized",cause:`Pulumi saves a dynamic provider or a callback with all that it refers to, to run it in another process.${n?` It gave up because ${(0,a.b)(n)}`:""}`,steps:[
e.includes("Secret outputs cannot")?{text:"Pass the secret as an input or an environment variable, and read it inside the function."}:{text:`Create or import ${t?(0,a.b)(t):"what it uses"} inside the \
function, with \`await import()\` for a module, so that it is not captured.`}],subjects:t?[t]:[]}}function ov(e){let t=b(e,...nv);if(!t)return;let{what:n}=t;if(e.includes('File "')&&!/pulumi[\\/]dynamic|dill[\\/]/.
test(e))return;let s=/it's not (?:found|the same object) as/.test(e);return{headline:`The dynamic provider cannot be pickled${n?`, because of ${(0,a.b)(n)}`:""}`,cause:`Pulumi pickles the provider wit\
h all that it refers to, to run it in another process. ${s?"That process could not find this class again by its name.":"That object exists only in this process."}`,steps:[s?{text:"Move the class out o\
f `__main__.py` into a module of its own, and import it."}:{text:"Create clients, locks and connections inside the provider's methods, and not on `self` or at the top of the module."}],subjects:n?[n]:
[]}}function av(e){let{module:t,attribute:n}=b(e,sv)??{},s=t??n;if(s)return{headline:`The dynamic provider's process cannot import ${(0,a.b)(s)}`,cause:"The provider is unpickled in a process of its o\
wn, which imports by name what the pickle refers to. For an existing resource, that pickle is the one in the state, so a module that was moved or renamed is still needed.",steps:[{text:`Make ${(0,a.b)(
s)} importable from the project's directory: install it into the virtualenv, or put it on \`PYTHONPATH\`.`}],subjects:[s]}}var se=String.raw`(?<tool>[A-Za-z][\w.+-]{0,60})`,lv=[String.raw`could not find \x60?${se}\x60? on the \$PATH`,
String.raw`[Cc]ould not find \x60${se}\x60 executable`,`(?:unable to find '|could not find executable ['"])${se}['"]`,`(?:unable to find program: |couldn't find )${se}(?: binary|(?<=program: [\\w.+-]{1\
,61}))`,String.raw`[Ff]ailed to locate any of \[\\?"${se}`,String.raw`exec: \\?"${se}\\?": executable file not found`,`Could not find ${se} (?:CLI )?for EKS`,`Failed to locate '${se}' on your PATH`,"(\
?<tool>kubectl) is missing",`spawn(?:Sync)? ${se} ENOENT`,String.raw`(?:\bsh|bash|env): (?:(?:line )?\d{1,6}: )?[‘']?${se}[’']?: (?:(?:command )?not found|(?<=env: .{1,66})No such file or directory)`,
`'${se}' is not recognized as an internal or external command`,String.raw`in _execute_child\n[^\n]{0,200}\n {0,20}FileNotFoundError: \[Errno 2\] No such file or directory: '${se}'`,"The typechecker op\
tion is set to (?<tool>mypy|pyright), but"].map(e=>new RegExp(e)),uv=/OCI runtime (?:create|exec) failed|starting container process|returned a non-zero code: 127|did not complete successfully: exit code: 127/,
cv=[/At least v?(?<need>[\d.]{1,20}) of (?<tool>[\w -]{1,20}?) is required(?:\. Current version is:? v?(?<have>\d[\d.]{0,20}\d))?/,/(?<tool>uv|poetry) version (?<have>[\d.]{1,20}) is less than the minimum required version (?<need>\d[\d.]{0,20}\d)/],
dv=[[/determining go version: |failed to execute 'go version'/,"go"],[/assertCompatibleAWSCLIExists/,"aws"],[/assertCompatibleKubectlVersionExists/,"kubectl"],[/JAVA_HOME (?:is not set|environment variable is not defined correctly)/,
"java"]],hv=[[/^(?:node|npm|npx|yarn)$/,"actions/setup-node"],[/^pnpm$/,"pnpm/action-setup"],[/^bun$/,"oven-sh/setup-bun"],[/^python3?$/,"actions/setup-python"],[/^uv$/,"astral-sh/setup-uv"],[/^go$/,"\
actions/setup-go"],[/^dotnet$/,"actions/setup-dotnet"],[/^java$/,"actions/setup-java"],[/^kubectl$/,"azure/setup-kubectl"],[/^helm$/,"azure/setup-helm"]],pv={id:"program/tool-missing",summary:"A toolc\
hain or a helper program is not on PATH, or is too old",doc:"Pulumi brings no toolchains: it runs the `node`, `python`, `go`, `dotnet`, `uv` or `poetry` that it finds on PATH.\nComponents and programs \
start helpers of their own, as `@pulumi/eks` does with `aws` and `kubectl`. Install the tool in an\nearlier step of the same job. A change to PATH reaches later steps only through `$GITHUB_PATH`.\n\nA mi\
ssing credential helper that a kubeconfig names is `kubernetes/auth-plugin`.",links:["https://github.com/pulumi/pulumi/issues/11167"],yieldsTo:["kubernetes/auth-plugin","provider/credentials","stack/p\
roject-not-found","stack/backend-access","stack/secret-decryption"],explain({text:e},{run:t}){if(uv.test(e))return;let n=b(e,...lv)?.tool;return n?{headline:`${(0,a.b)(n)} is not on PATH`,cause:`${/EKS|kubectl is missing/.
test(e)?"`@pulumi/eks`":"This run"} has to start ${(0,a.b)(n)}, which is not installed here, or is in a folder that Pulumi's PATH lacks.`,steps:[$s(n),{text:"Check it in the same place where Pulumi ru\
ns:",code:(0,x.a)("command","-v",n)}],subjects:[n]}:mv(e)??fv(e,t)}};function $s(e,t){let n=hv.find(([r])=>r.test(e))?.[1],s=n?`In a workflow, add a step that uses ${(0,a.b)(n)}.`:"In a workflow, do s\
o in an earlier step of the same job.";return{text:`Install ${(0,a.b)(e)}${t?` ${t} or later`:""} before Pulumi runs. ${s}`}}function mv(e){let{tool:t,need:n,have:s}=b(e,...cv)??{};if(t)return{headline:`${(0,a.b)(
t)} ${s??"on PATH"} is older than the ${n} that is required`,cause:`Its version is checked before it is used, and the first ${(0,a.b)(t)} on PATH is the one that counts.`,steps:[$s(t,n)],subjects:[t]}}
function fv(e,t){if(/ensurepip is not\s{1,20}available|ensurepip is not$/m.test(e))return{headline:"This Python cannot make a virtualenv",cause:"Debian and Ubuntu ship Python without `ensurepip`, whic\
h Pulumi needs to create the project's environment.",steps:[{text:"Use `actions/setup-python`, or install the missing part:",code:"sudo apt-get install python3-venv"}],subjects:["python3-venv"],explains:t.
messages.filter(s=>s.text.includes("creating virtual environment at"))};let[,n]=dv.find(([s])=>s.test(e))??[];if(n)return{headline:`There is no working ${(0,a.b)(n)} on PATH`,cause:`${(0,a.b)(n)} was \
asked for its version and gave no usable answer. It may be absent, too old, or a version manager's shim with no version behind it.`,steps:[{text:"See what it says in the project's directory:",code:`${n}\
 ${n==="aws"||n==="java"?"--version":"version"}`},$s(n)],subjects:[n]}}var gv=[/'virtualenv' option in Pulumi\.yaml is set to \\?"(?<path>[^"\n]{1,300}?)\\?"/,/"(?<path>[^"\n]{1,300})" doesn't appear to be a virtual environment/,
/'(?<path>[^'\n]{1,300})' is not a virtualenv/,/(?<!python version command: )fork\/exec (?<path>[^\n:]{1,300})\/bin\/python[\d.]{0,5}: no such file or directory/,/creating virtual environment at '(?<path>[^'\n]{1,300})'/,
/failed to get venv path|expected a virtualenv path, got empty string/],bv=/calling `[^`\n]{0,400}list(?: -v)? --format[ =]json[^`\n]{0,40}`|python[\d.]{0,5}(?:\.exe)?: No module named pip\b/,vv=/could not find (?<lockfile>uv|poetry)\.lock/,
yv={id:"program/virtualenv-invalid",summary:"The Python environment that Pulumi.yaml or its toolchain names is absent or broken",doc:"The `virtualenv` option is a path from Pulumi.yaml, and it beats w\
hatever is active in the shell. A folder there that is\nnot a working environment stops Pulumi: one that was committed or cached without its interpreter, or whose Python has gone.\n\nWith the default too\
lchain, Pulumi lists the installed packages with `pip`. An environment made by uv or PDM has no pip, and from\n3.226.0 the SDK no longer brings it in. Set `toolchain: uv` or `toolchain: poetry`, or add\
 `pip` to the dependencies.",patch:"Points `virtualenv` at the environment that exists, or sets `toolchain` to match the lockfile",links:["https://github.com/pulumi/pulumi/issues/22231"],yieldsTo:["pr\
ogram/tool-missing"],explain({text:e},t){let n=b(e,...gv);if(n)return wv(n.path,e,t);if(bv.test(e))return $v(t);if(e.includes("externally-managed-environment"))return kv(t);let s=b(e,vv)?.lockfile;if(s)
return{headline:`Pulumi uses ${s}, and there is no ${(0,a.b)(`${s}.lock`)}`,cause:"With this toolchain Pulumi reads the program's packages from the lockfile.",steps:[{text:"Write the lockfile, and com\
mit it:",code:`${s} lock`}],subjects:[s],at:ge(t,"runtime","options","toolchain")}}};function Do(e,t){let n=(0,m.c)(e.project)?.directory;if(n===void 0)return[];let s=n==="."?0:n.split("/").length;return Array.
from({length:s+1},(r,i)=>t.map(o=>"../".repeat(i)+o)).flat().filter(r=>(0,m.c)(e.files)?.read(Ot.posix.join(n,r))!==void 0)}function wv(e,t,n){let s=(0,m.c)(n.project),r=(0,w.c)(s?.options,"virtualenv")??
e,i=Do(n,[".venv/pyvenv.cfg","venv/pyvenv.cfg"]).map(u=>Ot.posix.dirname(u)).filter(u=>u!==Ot.posix.normalize(r??"")),o=i.length===1?i[0]:void 0,l=t.includes("doesn't exist");return{headline:`${r?(0,a.b)(
r):"The project's environment"} ${l?"does not exist":"is not a working virtualenv"}`,cause:q(`Pulumi runs the program with the Python in ${r?"that folder":"it"}, whatever is active in the shell, and f\
inds none there.`,o?`There is a virtualenv at ${(0,a.b)(o)}.`:!l&&"A folder that was committed, cached or copied from another machine ends up like this."),steps:[...o?[{text:`If that is the one meant,\
 set \`virtualenv\` to ${(0,a.b)(o)} in Pulumi.yaml.`}]:[],{text:l?"Create it, in the project's directory:":"Move that folder away, and create it anew from the project's directory:",code:"pulumi insta\
ll"}],subjects:r?[r]:[],remedies:s&&o?[{title:`Point \`virtualenv\` at ${(0,a.b)(o)}.`,intents:[ms(s,"virtualenv",o)],safety:"safe"}]:[],at:ge(n,"runtime","options","virtualenv")}}function kv(e){return{
headline:"The dependencies are being installed into the system's Python, which refuses them",cause:"No virtualenv is in use, and the operating system or Homebrew keeps `pip` out of the Python that it \
manages.",steps:[{text:"Set `virtualenv: .venv` among the runtime's options in Pulumi.yaml, and then create it:",code:"pulumi install"}],subjects:["virtualenv"],at:ge(e,"runtime")}}function $v(e){let t=(0,m.c)(
e.project),n=(0,w.c)(t?.options,"virtualenv"),[s]=t?.options.toolchain?[]:Do(e,["uv.lock","poetry.lock"]),r=s&&Ot.posix.basename(s,".lock"),i=t&&r?[{title:`Set \`toolchain\` to ${(0,a.b)(r)}.`,intents:[
ms(t,"toolchain",r)],safety:"safe"}]:[];return{headline:`Pulumi cannot run \`pip\` in ${n?(0,a.b)(n):"the program's Python environment"}`,cause:q("With the default toolchain, Pulumi asks `pip` which p\
roviders are installed.",s?`${(0,a.b)(s)} shows that ${r} manages this project, and Pulumi.yaml does not say so.`:"Most likely the environment has no pip, as when uv or PDM made it; a broken install f\
ails in the same way."),steps:[{text:`${r?"Set":"If uv or Poetry manages the project, set"} ${(0,a.b)(`toolchain: ${r??"uv"}`)}${r?"":" or `toolchain: poetry`"} among the runtime's options in Pulumi.y\
aml.`},{text:"Or give the environment a pip:",code:(0,x.a)(n?`${n}/bin/python`:"python","-m","ensurepip")}],subjects:[n??"pip"],remedies:i,at:ge(e,"runtime","options","virtualenv")??ge(e,"runtime")}}var No=C(
/[a-z]AlreadyExists?(?:Exception|Fault)?\b|failed with \\?"AlreadyExists|\bAlreadyExistsException\b|\bBucketAlreadyOwnedByYou\b|\b(?:ResourceExistsException|QueueNameExists)\b/,/\bInvalid\w{1,40}\.Duplicate\b|\bDuplicate(?:LoadBalancer|TargetGroup)Name\b|\bStorageAccountAlreadyTaken\b/,
/googleapi: Error 409: [^\n]{0,400}(?:already (?:exists|own)|alreadyExists|name is not available)|code = AlreadyExists/,/already exists - to be managed via|cannot create already existing (?:sub)?resource/),
Lo=/already exists?\b/,xv=/\b[Cc]reating\b|\b(?:[Ff]ailed|[Uu]nable|Tried) to create\b|Plan apply failed/,Tv=/Kubernetes API server|\bEEXIST\b|[Ff]ile already exists|stack (?:named )?\S{1,200} already exists|^(?:Preview failed: )?resource 'urn:/,
Pv=[/with the ID \\?"([^"\\\n]{1,500})/,/already existing (?:sub)?resource '([^'\n]{1,500})'/,/The resource '([^'\n]{1,500})' already exists/],jv={id:"provider/already-exists",summary:"A cloud resourc\
e of that name exists already",doc:`Pulumi tried to create a resource whose fixed name is taken. It was made by hand or by another stack, an interrupted update
created it without recording it, or this update renames or replaces it and creates the new one before it deletes the old.

A preview cannot see this. For an object in a cluster, see \`kubernetes/object-already-exists\`.`,links:["https://github.com/pulumi/pulumi-aws-native/issues/172"],yieldsTo:ut,explain(e,t){let{text:n,resource:s}=e;
if(e.severity==="warning"||Tv.test(n)||/^(?:kubernetes|command):/.test(s?.type??""))return;let r=e.frames.length===0&&(s?e.severity==="error":xv.test(n)),i=No.test(n)?No:r&&Lo.test(n)?Lo:void 0;if(!i)
return;let o=D(t).filter(({type:h})=>h===s?.type),l=o.some(({op:h,name:p})=>h==="replace"&&p===s?.name),u=o.find(({op:h})=>h==="delete"),c=T(n,...Pv),d=l?"This update replaces it, and Pulumi creates t\
he new one first. Remove the fixed name so that Pulumi picks one, or set `deleteBeforeReplace` if losing the old one first is acceptable.":`If this update renames or moves it${u?` (it deletes ${O(u)})`:
""}, add an alias to the old name.`;return{headline:s?`The name of ${O(s)} is already taken`:"A new cloud resource's name is already taken",cause:`Pulumi tried to create it, and the cloud says ${(0,a.b)(
(0,f.e)(n,i)??"")}.`,steps:[{text:d},{text:`If the existing one is yours and no other stack manages it, adopt it with the \`import\` option${c?` and the id ${(0,a.b)(c)}`:""}. Otherwise choose another\
 name.`}],subjects:(0,f.d)(e)}}},Sv=[/missing required configuration key \\?"([\w:-]{1,120})/,/Provider is missing a required configuration key, try `pulumi config set ([\w:-]{1,120})/],Av=[[/[Mm]issing region information|unable to find an? (?:configured )?AWS Region|\bMissingRegion\b|Invalid AWS Region: *$|A region must be set|Invalid Configuration: Missing Region/m,
"region","aws"],[/^missing required property 'region'/m,"region","aws-native"],[/[Mm]issing required property '?location'?\. Either set it|missing required property 'location'/,"location","azure-nativ\
e"],[/`subscription_?[iI]d` is a required provider property|[Ss]ubscription ID could not be determined/,"subscriptionId","azure"],[/project\\?"?: required field is not set|unable to find a valid Project|Cannot determine project/,
"project","gcp"],[/Cannot determine region: set in this resource/,"region","gcp"],[/Cannot determine zone: set in this resource|Unable to determine location: region\/zone not configured/,"zone","gcp"]],
Ko=C(/(?:could not|failed to) validate provider config(?:uration)?: |required configuration keys were missing/,/pulumi:providers:[\w-]{1,60} resource '[^'\n]{1,300}'(?:: property [^\n]{1,400}?)? has a problem: /,
/is not a valid configuration key for the|Invalid AWS Region: \S|Invalid provider configuration|error unmarshalling config(?:uration)? /,/cannot encode provider configuration/),Iv=/[Ii]nvalid or unknown key|is not a valid configuration key/,
Cv=[/[Ii]nvalid or unknown key: ([\w-]{1,100})/,/pulumi config get ([\w:-]{1,120})/,/"([\w:-]{1,120})" is not a valid configuration key/],Ev={id:"provider/config",summary:"A region, project or other p\
rovider setting is missing or unknown",doc:"A default provider takes every key in its namespace (`aws:`, `gcp:`) from the stack's configuration, and rejects those that\nit does not know. So the project\
's own keys do not belong there. An explicit provider reads none of them, only its arguments.\n\nA setting that a laptop's profile supplies is missing on a runner: put it in the stack file. The warning \
`unable to detect a\nglobal setting for GCP Project` also appears on runs that pass, and gives no finding.",links:["https://github.com/pulumi/pulumi-aws/issues/2446"],yieldsTo:[...ut,"provider/credent\
ials","provider/docker-daemon"],explain(e,t){if(e.severity==="warning")return;let n=Rv(e);return n?Ov(n,e,t):Ko.test(e.text)?_v(e,t):void 0}};function Rv(e){let{text:t}=e,n=T(t,...Sv);if(n)return n.replace(
":config:",":");let[,s,r]=Av.find(([o])=>o.test(t))??[],i=T(t,/pulumi config set ([\w-]{1,60}):/)??Oe(e)??r;return s&&`${i}:${s}`}function Ov(e,{resource:t},n){let[s="",r=e]=e.split(":"),i=t&&(0,y.e)(
t.type)&&!t.name.startsWith("default"),o={headline:`The ${(0,a.b)(s)} provider has no ${(0,a.b)(r)}`,subjects:[e]};if(i||_e(n,e))return{...o,cause:`An explicit provider does not read ${(0,a.b)(e)} fro\
m the stack's configuration, and ${i?(0,a.b)(t.name):"the one in use"} is not given the setting.`,steps:[{text:`Pass ${(0,a.b)(r)} to the provider's constructor.`}]};let l=/token|secret|password|key$/i.
test(r)?["--secret"]:[];return{...o,cause:`Neither the stack's configuration nor the environment gives ${(0,a.b)(e)}. Where it works on a laptop, a local profile supplies it.`,steps:[{text:"Enter it a\
t the prompt, and commit the stack file:",code:U(n,"config","set",...l,e)},{text:`If the resource uses an explicit provider, pass ${(0,a.b)(r)} to that provider instead.`}]}}function _v(e,t){let{text:n}=e,
s=Oe(e),r=s?`The ${(0,a.b)(s)} provider`:"A provider",i=Ve(V(t)).filter(c=>c.startsWith(`${s}:`)),o=i.length>0?` The stack sets ${(0,a.e)(i.map(a.b),8)}.`:"";if(!Iv.test(n)){let c=(0,f.f)(n,/occurred:\s{1,40}\* /)??
(0,f.f)(n,/has a problem: /)??(0,f.e)(n,Ko);return{headline:`${r} rejects its configuration`,cause:`It says ${(0,a.b)(c??"")}.${o}`,steps:[{text:"Correct that setting in the stack file, or in the argu\
ments of an explicit provider. Lists and objects are set with `pulumi config set --path`."}],subjects:s?[s]:[]}}let l=T(n,...Cv),u=l&&s&&!l.includes(":")?`${s}:${l}`:l;return{headline:`${r} does not k\
now ${u?`the setting ${(0,a.b)(u)}`:"one of its settings"}`,cause:`Every key in a provider's namespace is handed to it, and it rejects those that are not its own.${u?"":o}`,steps:[{text:"Move the proj\
ect's own keys to the project's namespace, in the stack file and in the code that reads them. Correct or remove a key that is misspelt, or that this version dropped."}],subjects:[u??s??[]].flat(),at:u?
_e(t,u):void 0}}var Dv=[/pulumi-resource-([\w-]{1,60})/,/Bridged provider panic \(provider=([\w-]{1,60})/,/\/pulumi-(?!terraform|go-provider)([\w-]{1,60})\/(?:provider|pkg\/provider)\b/],Nv=[/[/\\]resource-[\w-]{1,60}-v(\d[\w.+-]{1,40})[/\\]/,
/panic \(provider=\S{1,60} v=v?(\d[\w.+-]{1,40})/],Uo="4.22.2",Lv={id:"provider/crash",summary:"A provider panicked or exited early",doc:"A provider's process died. The resource that it was working on\
 says only `error reading from server: EOF` or `transport is\nclosing`, and the panic is printed under the stack. An unusual input, such as a null in a list, often sets it off. With no panic,\nthe proce\
ss was usually killed for lack of memory.\n\nThe frames tell whose panic it is: the CLI's is `ci/cli-crash`, and a Go program's is `program/exception`.",links:["https://github.com/pulumi/pulumi-kubern\
etes/issues/3600"],general:!0,yieldsTo:["ci/cli-crash"],explain(e,t){let{messages:n}=t.run,s=_t(e.text);if(s)return Kv(s,n)?zo(e,s,t):void 0;let r=mt.test(e.text);if(!r&&e!==Pe(t)[0])return;let i=new Set(
Pe(t)),o=l=>_t(l.text)!==void 0||!r&&(mt.test(l.text)||l.severity==="error"&&!i.has(l)&&!(0,f.a)(l));return n.some(o)?void 0:zo(e,void 0,t)}};function Kv({origin:e},t){return e==="provider"?!0:t.some(
({text:n})=>mt.test(n))?e!=="cli":e==="unknown"&&!t.some(({text:n})=>/[Pp]rogram exited with non-zero exit code: [12]\b/.test(n))}function zo(e,t,n){let s=Pe(n),r=s.find(({text:P})=>mt.test(P)),i=s.find(
P=>Oe(P)!==void 0),o=`${e.text}
${r?.text??""}`,l=T(o,...Dv)??(i&&Oe(i)),u=T(o,...Nv)??(l&&de(n,l)),c=t?.origin==="provider"||s.length>0,d=l?`The ${(0,a.b)(l)} provider${u?` ${u}`:""}`:c?"A provider":"A Go process, probably a provid\
er,",h=i?.resource?` It was working on ${O(i.resource)}.`:"",p=t?`It panicked${t.function?` in ${(0,a.b)(t.function)}`:""}${t.reason?` with ${(0,a.b)(t.reason)}`:""}.`:"Its process ended and the log h\
olds no panic, so it may have been killed, most often for lack of memory.",v=Mv(l,u,o,n),j=c?"":" The log has no frame that tells a provider from the CLI or a Go program: the lines below the panic wou\
ld.";return{headline:`${d} ${t?"crashed":"exited unexpectedly"}`,cause:`${p}${h}${j}`,steps:t?[v,Uv]:[zv,v],subjects:l?[l]:[],at:i?.resource&&(0,f.c)(i.resource),explains:s}}var Uv={text:"Look for a n\
ull, an empty entry or a wrong type among the resource's inputs, and report the trace to the provider's maintainers."},zv={text:"Run it again with a lower `parallel` or more memory. If it dies at the \
same resource, keep the provider's own output for a report:",code:"pulumi preview --logtostderr --logflow --verbose 3"};function Mv(e,t,n,s){return n.includes("provider.decodeRelease(")&&(!t||(0,k.b)(
t,Uo))?{text:`Upgrade the provider: ${Uo} fixes a panic in \`decodeRelease\`.`}:{text:[...e?st(s,e):[],"Try the last release of the provider that worked, or its latest."].join(" ")}}var Mo=C(/\b401 (?:Bad credentials|Requires authentication|Unable to authenticate you|\(request \\?"[\w-]{1,60}\\?"\) Unable to authenticate)/,
/Invalid (?:request headers \(6003\)|API Token \(1000\)|access token \(9109\))|must provide (?:exactly )?one of \\?"api_?[kK]ey/,/unable to authenticate \(unauthorized\)|api_key and app_key must be set|no vault token (?:found|set)/),
qv={missing:e=>`Pulumi found no usable ${e} credentials`,expired:e=>`The ${e} credentials have expired`,rejected:e=>`${e} rejects the credentials`},Gv={id:"provider/credentials",summary:"A cloud's cre\
dentials are missing, wrong or expired",doc:"Most providers check their credentials as they start, so a preview needs them too. They come from the step's environment, a\nlogin step before it, or the st\
ack's configuration. A profile that the stack file names must exist on the runner as well.\n\nThe same errors from the state bucket are `stack/backend-access`, and from the key service `stack/secret-dec\
ryption`. A known\nidentity that lacks a permission is `provider/permission-denied`. On a fork's or Dependabot's run, see `ci/secrets-withheld`.",links:["https://github.com/pulumi/pulumi-aws/pull/3310"],
yieldsTo:ut,explain(e,t){let{text:n}=e,s=Ne(n);if(s){let{cloud:i,fault:o,pattern:l}=s,u=i.name==="AWS"&&o==="missing"?_e(t,"aws:profile"):void 0,c={text:"The stack file sets `aws:profile`, which a run\
ner does not have. Remove it, and set `AWS_PROFILE` on your own machine instead."};return{headline:qv[o](i.name),cause:Wv(s,n,t),steps:[...u?[c]:[],...Hv(s)],subjects:[Oe(e)??i.name],facts:[`The provi\
der says ${(0,a.b)((0,f.e)(n,l)??"")}.`],at:u??Y(t)?.location}}if(!Mo.test(n))return;let r=Oe(e);return{headline:`${r?`The ${(0,a.b)(r)} provider`:"A provider"} has no valid token`,cause:`Its token is\
 missing, expired or miscopied: ${(0,a.b)((0,f.e)(n,Mo)??"")}.`,steps:[{text:"Pass a current token in the step's `env`, or set it in the provider's namespace with `pulumi config set --secret`. An expl\
icit provider does not read the stack's configuration."}],subjects:r?[r]:[]}}};function Wv({cloud:e,fault:t,pattern:n},s,r){if(s.includes("only supported as a User"))return"The Azure CLI is logged in \
as a service principal, and this provider takes only a user's login from it. It needs the principal's identity in the `ARM_*` variables.";if(t==="expired")return"The session ended before or during thi\
s run. A token that is stored in a secret or in an explicit provider's state does not renew itself.";if(t==="rejected")return`Credentials were found, but the login fails with ${(0,a.b)(n.exec(s)?.[0]??
"")}. The key is revoked or miscopied, or the role does not trust this identity: a pull request's OIDC subject differs from a branch's.`;let i=T(s,/failed to get shared config profile, ([\w.@+-]{1,100})/);
if(i)return`The provider is told to use the profile ${(0,a.b)(i)}, which this machine does not have.`;let o=(0,m.c)(r.variables),l=e.variables.filter(u=>o?.[u]==="");return l.length>0?`The step sets ${(0,a.e)(
l.map(a.b))} to nothing, as it does when the secret is misspelt or is not available to this job.`:`The provider needs them even for a preview${o&&e.variables.every(u=>o[u]===void 0)?`, and the step ha\
s none of ${(0,a.e)(e.variables.map(a.b),5,"or")}`:", and found none in the environment, the configuration or a login"}.`}function Hv({cloud:e,fault:t}){if(t==="missing")return[e.login];let n={text:"T\
est the same credentials in a step just before Pulumi:",code:e.whoAmI};return t==="expired"?[{text:"Log in again, right before the Pulumi step, with a session that outlasts the run."},n]:[n,{text:"Rep\
lace the stored secret, or let the role trust this repository's `pull_request` runs."}]}var Fv=C(/[Cc]annot connect to the Docker daemon|failed to connect to (?:any docker daemon|the docker API)|Error pinging Docker server/,
/while trying to connect to the [Dd]ocker (?:daemon socket|API)|docker daemon is not running|Is the docker daemon running\?/,/open \/\/\.\/pipe\/docker\w{0,40}: The system cannot find|dial unix \S{0,200}(?:docker|buildkitd)\.sock: connect: /,
/Error initializing Docker client: (?:protocol not available|unable to parse docker host)/),qo=/\b((?:unix|npipe|tcp|ssh):\/\/[\w./:-]{0,200}\w)/,Vv={id:"provider/docker-daemon",summary:"The Docker da\
emon is not reachable",doc:"The Docker providers contact the daemon as they start, even in a preview. GitHub's Linux runners have one; macOS runners and\nmost jobs in a container do not. A `host` from \
a laptop can also be saved in the stack file or in an explicit provider's state.",links:["https://github.com/pulumi/pulumi-docker/issues/619"],explain({text:e},t){if(!Fv.test(e))return;let n=T(e,qo)??
T((0,m.c)(t.variables)?.DOCKER_HOST??"",qo),s=e.includes("permission denied");return{headline:`The Docker daemon${n?` at ${(0,a.b)(n)}`:""} ${s?"refuses this user":"does not answer"}`,cause:s?"The soc\
ket is there, but the user that runs Pulumi may not open it.":"The Docker provider needs a daemon even for a preview. None runs on this machine, or it listens at another address.",steps:s?[{text:"Add \
the runner's user to the `docker` group, and restart the runner."}]:[{text:"See whether one runs, and where:",code:`docker info
docker context inspect --format '{{.Endpoints.docker.Host}}'`},{text:"Point `DOCKER_HOST` or `docker:host` at it. If there is none, use a Linux runner, and mount the socket into a job's container."}],
subjects:n?[n]:[]}}},Bv=/(?:^|[ \t])([\w-]{1,60}:[\w./:-]{1,200}) resource '([^'\n]{1,300})'(?:(?::|s) property '?([^\s']{1,200})'? value | has a problem)/m,Jv=/ has a problem: /,Yv=/[Ee]rror diffing \S{1,2000} old and new state: |Preview failed: diffing urn:\S{1,2000}: (?:\d{1,4} errors? occurred:\s{1,40}\* )?/,
Zv=C(/\b(?:ValidationException|ValidationError|InvalidParameter(?:Value|Combination)?(?:Exception)?|MalformedPolicyDocument(?:Exception)?): /,/googleapi: Error 400: |Code="(?:InvalidParameter|BadRequest|InvalidRequestContent|InvalidRequestFormat|LinkedInvalidPropertyId)"/),
Qv=/^Cannot read propert|the client connection is closing|resource monitor shut down/,Xv=[/The argument \\?"([^"\\\n]{1,200})\\?" is required/,/Examine values at '[^'.\n]{1,300}\.([^'\n]{1,200})'/,/[Mm]issing required property '([^'\n]{1,200})'/],
ey=[[/[Ii]nvalid or unknown key|unknown property|[Uu]nsupported argument/,"Remove the property, or correct its name and nesting: this version of the provider does not have it."],[/[Mm]issing required|is required|required field/,
"Set it. If the program does, the value is empty here: look at the configuration or stack output that it comes from."],[/[Cc]onflict(?:s|ing) |only one of/,"Set only one of the properties that conflic\
t."]],ty={id:"provider/invalid-input",summary:"The provider rejects a resource's input",doc:"The provider checks each resource's inputs during the preview, and the cloud checks them again on `up`. The\
 finding names the\nresource, the property and the provider's reason. Providers built on Terraform's may spell the property in `snake_case`.\n\nThe same wrapper also surrounds credential and configuratio\
n errors, which have their own rules, and now and then a provider's bug.",links:["https://github.com/pulumi/pulumi/issues/6096"],general:!0,explain(e,t){let{text:n}=e;if(e.severity==="warning")return;
let[,s,r,i]=Bv.exec(n)??[],o=e.frames.length===0&&!jo(n)?(0,f.e)(n,Zv):void 0,l=(s&&(0,f.f)(n,Jv))??(0,f.f)(n,Yv)??o;if(!l||Qv.test(l))return;let u=e.resource??(s&&r?{type:s,name:r}:void 0),c=i??T(n,...Xv),
d=Oe({...e,resource:u}),h=d?st(t,d):[],p=ey.find(([v])=>v.test(l))?.[1];return{headline:`The provider rejects ${c?`${(0,a.b)(c)} of`:"an input of"} ${O(u)}`,cause:[`Its reason is ${(0,a.b)(l)}.`,...h].
join(" "),steps:[{text:p??`Correct ${c?(0,a.b)(c):"that input"}${u?`, following the documentation of ${(0,a.b)(u.type)}`:""}.`},{text:"If the input is right, see whether it comes from a resource that \
is not deployed yet."}],subjects:u?[u.name]:[],at:u&&(0,f.c)(u)}}},ny=[/not authorized to perform:? ([\w-]{1,60}:\w{1,100})/,/to perform action '([^'\n]{1,200})'/,/(?:Required|[Pp]ermission) \\?['"]?([a-z]{1,40}\.\w{1,60}\.\w{1,60})/,
/does not have ([a-z]{1,40}\.\w{1,60}\.\w{1,60}) access/,/does not have ((?:secrets|keys|certificates) \w{1,20}) permission/],sy=[/User: (arn:\S{1,300}) is not/,/The client '([^'\n]{1,200})'/,/: ([\w.+-]{1,100}@[\w.-]{1,150}) does not have/],
ry=[/on resource:? \\?['"]?([^\s'"\\]{1,300})/,/over scope '([^'\n]{1,400})'/,/permission(?:\(s\))? for \\?['"]([^'"\\\n]{1,300})/],iy=/operation error ([\w ]{1,60}: \w{1,100})/,oy=/has not been used in project (\S{1,100}) before or it is disabled/,
ay=/[Qq]uota (?:'|exceeded|project)|[Bb]illing (?:account|must be|is disabled)|billing to be enabled/,ly={id:"provider/permission-denied",summary:"The cloud identity lacks a permission",doc:"The crede\
ntials work, but their identity may not do this. A preview reads (functions, `get`, imports, a refresh), so a\nread-only role must cover those; everything else shows only on `up`. An explicit deny, fro\
m an organization's policy or a\npermissions boundary, beats any grant.\n\nThe same refusal from a cluster is `kubernetes/rbac-forbidden`, and from the state bucket `stack/backend-access`.",links:["ht\
tps://github.com/pulumi/pulumi-aws/issues/907"],yieldsTo:[...ut,"provider/credentials","provider/config"],explain(e){let{text:t,resource:n}=e;if(e.severity==="warning"||!St.test(t)||At(t))return;let s=T(
t,oy);if(s){let d=T(t,/\/apis\/api\/([\w.-]{1,100})\//);return{headline:`${d?(0,a.b)(d):"An API"} is not enabled in project ${(0,a.b)(s)}`,cause:"Google Cloud refuses every call to an API until the pr\
oject enables it, whatever roles the identity has.",steps:[d?{text:"Enable it, and allow a few minutes:",code:(0,x.a)("gcloud","services","enable",d,"--project",s)}:{text:"Enable it in the project, an\
d allow a few minutes."}],subjects:[d??s]}}if(ay.test(t))return;let r=T(t,...ny),i=T(t,...sy),o=T(t,...ry),l=T(t,iy)??ls(t),u=r?(0,a.b)(r):l?`the permission behind ${(0,a.b)(l)}`:"the missing permissi\
on",c=i?(0,a.b)(i):"the job's identity";return{headline:`The cloud identity lacks ${r||l?u:"a permission"}`,cause:r?`The credentials work, but ${c} may not do that${o?` on ${(0,a.b)(o)}`:""}${n?`, whi\
ch ${O(n)} needs`:""}.`:`The cloud refuses ${c}: ${(0,a.b)((0,f.e)(t,St)??"")}.`,steps:[t.includes("explicit deny")?{text:"A policy denies this explicitly, so no further grant helps. Ask the owner of \
that policy for an exception."}:{text:`Grant ${u} to ${c}.${r?"":" The cloud's audit log names the refused action."}`},{text:"If it should have that already, check that the job logs in to the right ac\
count, and as the right role."}],subjects:r?[r]:(0,f.d)(e)}}},uy=/resource \\?'([^'\n]{0,1000}?)\\?' does not exist/,Go=C(/[Yy]our query returned no results|no matching [\w /-]{1,80} found|\bParameterNotFound\b/,
/Cannot import non-existent remote object/),xs=C(/NotFound(?:Exception|Fault)?\b|\bNoSuch[A-Z]|\b(?:was )?not found\b|couldn't find resource|: empty result/,/\bdoes(?: not|n't) exist|could not be found|can't find the specified|(?:Error|[Ss]tatus ?(?:[Cc]ode)?[:=]|RESPONSE) ?404\b/),
cy=/executable (?:file )?not found|command not found|no such file or directory|(?:[Ii]nvoke|function|plugin) [^\n]{0,200}not found/,dy=/^(?:kubernetes|command):|:get(?:Client(?:Config|Token)|CallerIdentity)$/,
hy=/^Preview failed: (?:importing|reading) /,Ts={text:"If this program creates it, take the id from that resource's output, so that the read waits (a lookup must be in its `Output` form). If another s\
tack creates it, deploy that one first."},py={id:"provider/resource-not-found",summary:"A get, an import or a lookup names something that does not exist",doc:"A `get`, an `import` and a provider funct\
ion all read the real cloud during the preview. They fail when the id is wrong, when\nthe provider points at another account, region or cluster, or when the thing is not deployed yet.\n\n`dependsOn` does\
 not delay a `get` whose id is already known. A Kubernetes id is `namespace/name`.",links:["https://github.com/pulumi/pulumi/issues/20751"],yieldsTo:[...ut,"provider/credentials","provider/permission-\
denied","provider/config","provider/transient"],explain(e,t){let{text:n}=e;if(e.severity==="warning")return;let s=uy.exec(n)?.[1];if(s!==void 0)return{...my(s,e),at:s?It(s,t):void 0};let r=ls(n),i=r!==
void 0&&!dy.test(r)||hy.test(n),o=n.slice(Math.max(0,n.search(/returned an error|[Ii]nvoke of |invoking /))).slice(0,2e3),l=Go.test(n)?Go:i&&!cy.test(o)&&xs.test(o)?xs:void 0;if(!l)return;let u=(0,f.e)(
l===xs?o.replace(/^returned an error: /,""):n,l);return{headline:`${r?`The lookup ${(0,a.b)((0,y.f)(r))}`:"A lookup"} finds nothing`,cause:`It reads the real cloud during the preview, and the answer i\
s ${(0,a.b)(u??"")}.`,steps:[{text:"Check its name and filters, and that the provider points at the right account and region."},Ts],subjects:r?[r]:(0,f.d)(e)}}};function my(e,t){let n=O(t.resource);if(e===
"")return{headline:`The id that ${n} reads or imports is empty, or matches nothing`,cause:"Either the id comes from a value that is not set, or the provider found nothing and this CLI does not print t\
he id.",steps:[{text:"Print the id. If it is right, check that the provider points at the right account and region."},Ts],subjects:(0,f.d)(t)};let s=t.resource?.type.startsWith("kubernetes:")?"Check t\
he id, which is `namespace/name` for a namespaced object, and that the provider points at the right cluster.":"Check the id's format in the resource's import documentation, and that the provider point\
s at the right account and region.";return{headline:`${(0,a.b)(e)} does not exist, so it cannot be read or imported`,cause:`The program asks for ${n} by that id. The read runs at once, even in a previ\
ew, and does not wait for what this update would create.`,steps:[{text:s},Ts],subjects:[e]}}var fy=[/(?:Get|Post|Put|Patch|Delete|Head|GET|POST|PUT|PATCH|DELETE) \\?"?https?:\/\/([\w.-]{1,200})[:/"]/,
/dial tcp:? (?:lookup )?([\w.-]{1,200})/],gy=/(?:^|: )\[\d{3}\]|performing HTTP request|reading response from API/m,by={throttled:{fault:"is throttling this run",ifAgain:"If it happens again, lower `p\
arallel`, and run fewer stacks at once against the same account."},server:{fault:"answered with a server error",ifAgain:"If it happens again, look at the service's status page. The same error on the s\
ame request every time is no outage: report it there."},network:{fault:"could not be reached, or dropped the connection",ifAgain:"If it fails every time, it is not transient: check the address, and an\
y proxy, firewall or private network between the runner and it."}},vy={id:"provider/transient",summary:"A network error, throttling or a server error",doc:`A request to a cloud or to Pulumi Cloud fail\
ed in a way that usually passes. Run the job again. A time-out that comes every time
is a firewall, a proxy or a wrong address instead.

The same errors on the way to a cluster, a chart repository or a plugin download have their own rules. A resource that is slow to
become ready is not transient.`,links:["https://github.com/pulumi/pulumi/issues/16529"],yieldsTo:[...ut,"program/dependencies-missing","provider/credentials","provider/config","provider/docker-daemon"],
explain(e,{run:t}){let{text:n}=e,s=e.severity==="warning"?void 0:At(n);if(!s)return;let r=T(n,...fy),i=Oe(e),o=r?(0,a.b)(r):gy.test(n)?"Pulumi Cloud":i?`The API behind ${(0,a.b)(i)}`:"A remote service",
{fault:l,ifAgain:u}=by[s.kind],c=t.command==="up"?" An update that was cut off may have left operations pending, so preview first.":"";return{headline:`${o} ${l}`,cause:`A request ended in ${(0,a.b)((0,f.e)(
n,s.pattern)??"")}. That usually passes, and says nothing about the change under review.`,steps:[{text:`Run the job again.${c}`},{text:u}],subjects:r?[r]:(0,f.d)(e)}}},Wo="([\\w-]{1,60}:[\\w./-]{0,200}:\
\\w{1,120})",yy=new RegExp(`(?:[Uu]nrecognized|[Uu]nknown) (?:resource type|data function)(?: \\(\\w{1,20}\\))?:? \\\\?["']?${Wo}`),wy=new RegExp(`[Rr]esource type '?${Wo}'? not found`),ky=/unrecognized resource type \(\w{1,20}\)/,
$y={id:"provider/wrong-provider",summary:"A resource was handed to a provider that does not know its type",doc:"The `provider` option was given another package's provider, often through one options ob\
ject that several resources share, or\nthrough a component that passes its own options on. The same words come from a provider that is older than the SDK.\n\nCLI 3.225.0 printed this for correct programs\
; where the version is known, that is `drift/known-regression`.",links:["https://github.com/pulumi/pulumi/issues/7105"],yieldsTo:["drift/*"],explain({text:e,resource:t},{versions:n}){let s=T(e,yy,wy)??
(ky.test(e)?t?.type:void 0);if(!s)return;let r=(0,a.b)((0,y.d)(s)),i=e.includes("for this provider")&&(0,y.d)(s)!=="kubernetes"?"the `kubernetes` provider":void 0;return{headline:`${(0,a.b)(s)} was se\
nt to ${i??"a provider that does not know it"}`,cause:`The \`provider\` option of ${O(t)} holds ${i??`another package's provider, or a version of ${r} that lacks this type`}. Options that several reso\
urces share are the usual way in.`,steps:[{text:`Pass a provider of the ${r} package, or none. On a component, list each package's provider in \`providers\`.`},...i?[]:[{text:"If the provider is the r\
ight one, remove any `version` option or local plugin that holds it behind the SDK."}],...n.cli.known?[]:[{text:"CLI 3.225.0 says this of correct programs too: if `pulumi version` prints that, upgrade\
."}]],subjects:[t?.name??s]}}},Zo=[Ta,Ia,Oa,Qa,rl,xl,_l,Gl,Yl,tu,iu,lu,xu,Ru,Ku,Zu,tc,oc,pc,jc,Ic,Oc,Gc,Qc,ed,ad,gd,Cd,Md,qd,Fd,eh,ih,oh,lh,vh,jh,Lh,Hh,Yh,ap,pp,bp,xp,_p,Jp,Zp,im,pm,ym,Cm,Nm,Jm,Xm,nf,
of,lf,df,ff,$f,Sf,If,_f,Gf,Xf,rg,ug,bg,Tg,Ag,Kg,Vg,ob,kb,Eb,Lb,Ub,qb,Zb,rv,pv,yv,jv,Ev,Lv,Gv,Vv,ty,ly,py,vy,$y];
