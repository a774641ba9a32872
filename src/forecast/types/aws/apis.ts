import type { ResourceTypes } from "../resource-type.ts";
import { alwaysNew, type IdentityInput, unique, upserted } from "../rows.ts";

const REST_API = { restApi: "apigateway:RestApi" };
const METHOD: IdentityInput[] = ["httpMethod", { resourceId: "apigateway:Resource" }, REST_API];
const API = { apiId: "apigatewayv2:Api" };

export const APIS: ResourceTypes = {
  "apigateway:RestApi": alwaysNew("REST API"),
  "apigateway:Account": upserted("API Gateway logging role", ["region"]),
  "apigateway:RestApiPolicy": upserted("API policy", [{ restApiId: "apigateway:RestApi" }]),
  "apigateway:Resource": unique("API resource", ["pathPart", { parentId: "apigateway:Resource" }, REST_API]),
  "apigateway:Method": unique("method", METHOD),
  "apigateway:MethodResponse": unique("method response", ["statusCode", ...METHOD]),
  "apigateway:Integration": upserted("integration", METHOD),
  "apigateway:IntegrationResponse": upserted("integration response", ["statusCode", ...METHOD]),
  "apigateway:Authorizer": unique("authorizer", ["name", REST_API]),
  "apigateway:Deployment": alwaysNew("API deployment"),
  "apigateway:Stage": unique("stage", ["stageName", REST_API]),
  "apigateway:MethodSettings": upserted("method configuration", ["methodPath", "stageName", REST_API]),
  "apigateway:DomainName": unique("custom domain", ["domainName"]),
  "apigateway:BasePathMapping": unique("base path mapping", ["domainName", "basePath"]),
  "apigateway:VpcLink": alwaysNew("VPC link"),
  "apigateway:ApiKey": alwaysNew("API key"),
  "apigateway:UsagePlan": alwaysNew("usage plan"),
  "apigateway:UsagePlanKey": unique("usage plan key", [
    { keyId: "apigateway:ApiKey" },
    { usagePlanId: "apigateway:UsagePlan" },
  ]),

  "apigatewayv2:Api": alwaysNew("API"),
  "apigatewayv2:Route": unique("API route", ["routeKey", API]),
  "apigatewayv2:Integration": alwaysNew("integration"),
  "apigatewayv2:Authorizer": unique("authorizer", ["name", API]),
  "apigatewayv2:Deployment": alwaysNew("API deployment"),
  "apigatewayv2:Stage": unique("stage", ["name", API]),
  "apigatewayv2:DomainName": unique("custom domain", ["domainName"]),
  "apigatewayv2:ApiMapping": unique("API mapping", ["domainName", "apiMappingKey"]),
  "apigatewayv2:VpcLink": alwaysNew("VPC link"),

  "appsync:GraphQLApi": alwaysNew("GraphQL API"),
};
