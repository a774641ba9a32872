// What the trials attach to. These are never renamed.

export type Inputs = Record<string, unknown>;
export interface Declaration {
  name: string;
  /** As in the table of types: `s3:Bucket`. */
  type: string;
  /** The text `${role.arn}` stands for an owner's output. `role2` is a second owner like `role`. */
  inputs: Inputs;
}

export const policy = (statement: object): string =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Sid: "Proof", Effect: "Allow", ...statement }] });
export const TRUST = policy({ Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" });
export const PERMISSIONS = policy({ Action: "s3:GetObject", Resource: "*" });
export const FUNCTION = { role: "${role.arn}", runtime: "nodejs22.x", handler: "index.handler", code: "// empty" };
export const TABLE = { billingMode: "PAY_PER_REQUEST", hashKey: "id", attributes: [{ name: "id", type: "S" }] };
export const SUBNETS = ["${subnet.id}", "${subnet2.id}"];
export const REPLY = [{ type: "fixed-response", fixedResponse: { contentType: "text/plain", statusCode: "200" } }];
export const TASK = { containerDefinitions: JSON.stringify([{ name: "app", image: "app", memory: 128 }]) };
const ROOT = { restApi: "${restApi.id}", resourceId: "${restApi.rootResourceId}" };

/** Each gives its type and inputs, from a name of its own and its number. */
const OWNERS: Record<string, (name: string, number: number) => [string, Inputs]> = {
  bucket: (bucket) => ["s3:Bucket", { bucket }],
  repository: (name) => ["ecr:Repository", { name }],
  table: (name) => ["dynamodb:Table", { name, ...TABLE }],
  role: (name) => ["iam:Role", { name, assumeRolePolicy: TRUST }],
  user: (name) => ["iam:User", { name }],
  group: (name) => ["iam:Group", { name }],
  policy: (name) => ["iam:Policy", { name, policy: PERMISSIONS }],
  key: () => ["kms:Key", {}],
  secret: (name) => ["secretsmanager:Secret", { name }],
  userPool: (name) => ["cognito:UserPool", { name }],
  function: (name) => ["lambda:Function", { name, ...FUNCTION }],
  vpc: () => ["ec2:Vpc", { cidrBlock: "10.0.0.0/16" }],
  subnet: (_, number) => [
    "ec2:Subnet",
    { vpcId: "${vpc.id}", cidrBlock: `10.0.${number}.0/24`, availabilityZone: `eu-west-1${"abc"[number % 3]}` },
  ],
  gateway: () => ["ec2:InternetGateway", { vpcId: "${vpc.id}" }],
  routeTable: () => ["ec2:RouteTable", { vpcId: "${vpc.id}" }],
  networkAcl: () => ["ec2:NetworkAcl", { vpcId: "${vpc.id}" }],
  securityGroup: (name) => ["ec2:SecurityGroup", { name, vpcId: "${vpc.id}" }],
  balancer: (name) => ["lb:LoadBalancer", { name, subnets: SUBNETS }],
  listener: () => ["lb:Listener", { loadBalancerArn: "${balancer.arn}", port: 80, defaultActions: REPLY }],
  targetGroup: (name) => ["lb:TargetGroup", { name, vpcId: "${vpc.id}", port: 80, protocol: "HTTP", targetType: "ip" }],
  zone: () => ["route53:Zone", { name: "example.com" }],
  restApi: (name) => ["apigateway:RestApi", { name }],
  method: (_, number) => [
    "apigateway:Method",
    { ...ROOT, httpMethod: number === 1 ? "GET" : "PUT", authorization: "NONE" },
  ],
  integration: () => ["apigateway:Integration", { ...ROOT, httpMethod: "${method.httpMethod}", type: "MOCK" }],
  deployment: () => ["apigateway:Deployment", { restApi: "${integration.restApi}" }],
  api: (name) => ["apigatewayv2:Api", { name, protocolType: "HTTP" }],
  queue: (name) => ["sqs:Queue", { name }],
  topic: (name) => ["sns:Topic", { name }],
  rule: (name) => ["cloudwatch:EventRule", { name, scheduleExpression: "rate(1 day)" }],
  bus: (name) => ["cloudwatch:EventBus", { name }],
  logGroup: (name) => ["cloudwatch:LogGroup", { name }],
};

/** The owners that a value refers to, each after those that it refers to itself. */
export function ownersOf(value: unknown, found = new Map<string, Declaration>()): Declaration[] {
  for (const [, kind, number] of JSON.stringify(value).matchAll(/\$\{([a-z]+)(\d*)\./gi)) {
    const name = `${kind}${number}`;
    if (found.has(name)) continue;
    const [type, inputs] = OWNERS[kind](`owner-${name.toLowerCase()}`, Number(number || 1));
    ownersOf(inputs, found);
    found.set(name, { name, type, inputs });
  }
  return [...found.values()];
}
