import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var PULUMI_PACKAGES={npm:[/^@pulumi(?:verse)?\/([\w.-]+)$/,/^(?:@[\w.-]+\/)?pulumi-([\w.-]+)$/],pypi:[/^(pulumi)$/,/^(?:[a-z\d]+-)?pulumi(?:verse)?-([\w-]+)$/],go:[/^github\.com\/pulumi\/(pulumi)\/sdk(?:\/v\d+)?$/,
/^github\.com\/pulumi\/pulumi\/(pkg)(?:\/v\d+)?$/,/^github\.com\/pulumi\/pulumi-(azure-native)-sdk(?:\/|$)/,/^[\w.-]+\/[\w.-]+\/pulumi-([\w-]+)\/sdk(?:\/|$)/],nuget:[/^(pulumi)$/i,/^(?:\w+\.)?pulumi(?:verse|package)?\.([\w.]+)$/i],
maven:[/^(?:com|io)\.pulumi(?:verse)?:([\w.-]+)$/],plugin:[/^(.+)$/]},NOT_PROVIDERS=/^(?:pkg|policy|query|esc-sdk|kubernetesx|automation|fsharp|compliance-.*)$/,LIBRARIES={npm:["typescript","ts-node"],
pypi:["protobuf","grpcio","setuptools"]};function keyOf(ecosystem,name){return ecosystem==="pypi"?name.toLowerCase().replace(/[-_.]+/g,"-"):ecosystem==="nuget"?name.toLowerCase():name}function pulumiName(ecosystem,name){
if(ecosystem!=="plugin"&&!/pulumi/i.test(name))return;let key=keyOf(ecosystem,name);return PULUMI_PACKAGES[ecosystem].map(pattern=>pattern.exec(key)?.[1]).find(Boolean)}function sdkName(ecosystem,name){
let found=pulumiName(ecosystem,name);if(!(!found||NOT_PROVIDERS.test(found)))return ecosystem!=="nuget"?found:found.replace(/^(aws|azure|google|docker|kubernetes)(native|build|apigateway|certmanager|coredns)$/,
"$1-$2")}function isTracked(ecosystem,name){return pulumiName(ecosystem,name)!==void 0||!!LIBRARIES[ecosystem]?.includes(keyOf(ecosystem,name))}export{keyOf,sdkName,isTracked};
