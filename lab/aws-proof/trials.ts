// A type is missing here where the mock cannot serve it, or is laxer than AWS. Its row then stays `read`.
// For example, moto 5.2.7 accepts a second internet gateway, event source mapping or metric filter.
import { FUNCTION, type Inputs, PERMISSIONS, policy, REPLY, SUBNETS, TABLE, TASK, TRUST } from "./owners.ts";

export interface Trial {
  type: string;
  inputs: Inputs;
  change: "rename" | "remove";
  /** Inputs that change along with the logical name. */
  edits?: Inputs;
  /** Python that puts something into the deployed object. */
  fill?: string;
}

const name = "proof";
const bucket = "${bucket.id}";
const vpcId = "${vpc.id}";
const policyArn = "${policy.arn}";
const grant = (Action: string): string =>
  policy({ Principal: { AWS: "arn:aws:iam::123456789012:root" }, Action, Resource: "*" });
const RULE = {
  securityGroupId: "${securityGroup.id}",
  ipProtocol: "tcp",
  fromPort: 443,
  toPort: 443,
  cidrIpv4: "10.1.0.0/16",
};
const OLD_RULE = { type: "ingress", protocol: "tcp", fromPort: 80, toPort: 80, cidrBlocks: ["10.1.0.0/16"] };
const RECORD = { zoneId: "${zone.zoneId}", type: "A", ttl: 60, records: ["192.0.2.1"] };
const ROUTE = { routeTableId: "${routeTable.id}", gatewayId: "${gateway.id}" };
const ROOT = { restApi: "${restApi.id}", resourceId: "${restApi.rootResourceId}" };
const PARAMETER = { type: "String", value: "1" };
const PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
const DAILY = { scheduleExpression: "rate(1 day)" };
const PATTERN = { eventPattern: JSON.stringify({ source: ["proof"] }) };

/** One resource of each type. Its logical name changes, and nothing else. */
const RENAMED: Record<string, Inputs> = {
  "s3:Bucket": { bucket: name },
  "s3:BucketObjectv2": { bucket, key: name, content: "text" },
  "s3:BucketPolicy": { bucket, policy: grant("s3:GetObject") },
  "s3:BucketPublicAccessBlock": { bucket, blockPublicAcls: true },
  "s3:BucketVersioning": { bucket: "${bucket2.id}", versioningConfiguration: { status: "Enabled" } },
  "s3:BucketServerSideEncryptionConfiguration": {
    bucket: "${bucket2.id}",
    rules: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "aws:kms" } }],
  },
  "s3:BucketLifecycleConfiguration": {
    bucket,
    rules: [{ id: name, status: "Enabled", filter: { prefix: "old/" }, expiration: { days: 30 } }],
  },
  "s3:BucketNotification": {
    bucket: "${bucket2.id}",
    topics: [{ topicArn: "${topic.arn}", events: ["s3:ObjectCreated:*"] }],
  },
  "s3:BucketCorsConfiguration": { bucket, corsRules: [{ allowedMethods: ["GET"], allowedOrigins: ["*"] }] },
  "s3:BucketOwnershipControls": { bucket, rule: { objectOwnership: "BucketOwnerPreferred" } },
  "s3:BucketWebsiteConfiguration": { bucket, indexDocument: { suffix: "index.html" } },
  "s3:BucketAcl": { bucket: "${bucket3.id}", acl: "public-read" },
  "ecr:Repository": { name },
  "ecr:LifecyclePolicy": {
    repository: "${repository.name}",
    policy: JSON.stringify({
      rules: [
        {
          rulePriority: 1,
          selection: { tagStatus: "any", countType: "imageCountMoreThan", countNumber: 9 },
          action: { type: "expire" },
        },
      ],
    }),
  },
  "ecr:RepositoryPolicy": {
    repository: "${repository.name}",
    policy: policy({ Principal: "*", Action: "ecr:BatchGetImage" }),
  },
  "backup:Vault": { name },
  "ebs:Volume": { availabilityZone: "eu-west-1a", size: 1 },
  "efs:FileSystem": { creationToken: name },

  "rds:ParameterGroup": { name, family: "postgres16" },
  "dynamodb:Table": { name, ...TABLE },
  "dynamodb:TableItem": { tableName: "${table.name}", hashKey: "id", item: JSON.stringify({ id: { S: name } }) },
  "glue:CatalogDatabase": { name },

  "iam:Role": { name, assumeRolePolicy: TRUST },
  "iam:User": { name },
  "iam:Group": { name },
  "iam:Policy": { name, policy: PERMISSIONS },
  "iam:InstanceProfile": { name },
  "iam:RolePolicy": { name, role: "${role.name}", policy: PERMISSIONS },
  "iam:UserPolicy": { name, user: "${user.name}", policy: PERMISSIONS },
  "iam:GroupPolicy": { name, group: "${group.name}", policy: PERMISSIONS },
  "iam:RolePolicyAttachment": { role: "${role.name}", policyArn },
  "iam:UserPolicyAttachment": { user: "${user.name}", policyArn },
  "iam:GroupPolicyAttachment": { group: "${group.name}", policyArn },
  "iam:PolicyAttachment": { name, roles: ["${role.name}"], policyArn: "${policy2.arn}" },
  "iam:GroupMembership": { name, group: "${group.name}", users: ["${user.name}"] },
  "iam:UserGroupMembership": { user: "${user2.name}", groups: ["${group2.name}"] },
  "iam:AccessKey": { user: "${user.name}" },
  "iam:OpenIdConnectProvider": { url: "https://example.com", clientIdLists: [name], thumbprintLists: ["0".repeat(40)] },
  "kms:Key": { description: name },
  "kms:Alias": { name: "alias/proof", targetKeyId: "${key.id}" },
  "kms:KeyPolicy": { keyId: "${key.id}", policy: grant("kms:*") },
  "secretsmanager:Secret": { name },
  "secretsmanager:SecretVersion": { secretId: "${secret.id}", secretString: "text" },
  "secretsmanager:SecretPolicy": { secretArn: "${secret.arn}", policy: grant("secretsmanager:GetSecretValue") },
  "ssm:Parameter": { name, ...PARAMETER },
  "acm:Certificate": { domainName: "example.com", validationMethod: "DNS" },
  "cognito:UserPool": { name },
  "cognito:UserPoolClient": { name, userPoolId: "${userPool.id}" },
  "cognito:UserGroup": { name, userPoolId: "${userPool.id}" },
  "cognito:ResourceServer": { name, identifier: name, userPoolId: "${userPool.id}" },

  // The slowest trial: the provider retries this conflict for minutes.
  "lambda:Function": { name, ...FUNCTION },
  "lambda:Alias": { name, functionName: "${function.name}", functionVersion: "$LATEST" },
  "lambda:FunctionEventInvokeConfig": { functionName: "${function.name}", maximumRetryAttempts: 1 },
  "lambda:LayerVersion": { layerName: name, code: "// empty" },
  "ecs:Cluster": { name },
  "ecs:TaskDefinition": { family: name, ...TASK },
  "eks:Cluster": { name, roleArn: "${role.arn}", vpcConfig: { subnetIds: SUBNETS } },
  "ec2:LaunchTemplate": { name, instanceType: "t3.micro" },
  "ec2:KeyPair": { keyName: name, publicKey: PUBLIC_KEY },
  "ec2:Tag": { resourceId: "${routeTable.id}", key: name, value: "1" },

  "ec2:Vpc": { cidrBlock: "10.0.0.0/16" },
  "ec2:Subnet": { vpcId, cidrBlock: "10.0.100.0/24" },
  "ec2:Eip": { domain: "vpc" },
  "ec2:RouteTable": { vpcId },
  "ec2:Route": { ...ROUTE, destinationCidrBlock: "0.0.0.0/0" },
  "ec2:RouteTableAssociation": { routeTableId: "${routeTable.id}", subnetId: "${subnet.id}" },
  "ec2:NetworkAcl": { vpcId },
  "ec2:NetworkAclRule": {
    networkAclId: "${networkAcl.id}",
    ruleNumber: 10,
    protocol: "-1",
    ruleAction: "allow",
    cidrBlock: "10.1.0.0/16",
  },
  "ec2:SecurityGroup": { name, vpcId },
  "ec2:SecurityGroupRule": { ...OLD_RULE, securityGroupId: "${securityGroup2.id}" },
  "vpc:SecurityGroupIngressRule": RULE,
  "vpc:SecurityGroupEgressRule": RULE,
  "lb:LoadBalancer": { name, subnets: SUBNETS },
  "lb:TargetGroup": { name, vpcId, port: 80, protocol: "HTTP" },
  "lb:ListenerRule": {
    listenerArn: "${listener.arn}",
    priority: 1,
    actions: REPLY,
    conditions: [{ pathPattern: { values: ["/a"] } }],
  },
  "lb:TargetGroupAttachment": { targetGroupArn: "${targetGroup.arn}", targetId: "10.0.1.9", port: 80 },
  "route53:Zone": { name: "example.org" },
  "route53:Record": { ...RECORD, name: "a.example.com" },
  "route53:HealthCheck": { type: "HTTP", fqdn: "example.com", port: 80, requestInterval: 30, failureThreshold: 3 },

  "apigateway:RestApi": { name },
  "apigateway:Integration": { ...ROOT, httpMethod: "${method2.httpMethod}", type: "MOCK" },
  "apigateway:IntegrationResponse": { ...ROOT, httpMethod: "${integration.httpMethod}", statusCode: "200" },
  "apigateway:Deployment": { restApi: "${integration.restApi}" },
  "apigateway:Stage": { restApi: "${restApi.id}", deployment: "${deployment.id}", stageName: name },
  "apigateway:ApiKey": { name },
  "apigateway:UsagePlan": { name },
  "apigatewayv2:Api": { name, protocolType: "HTTP" },
  "apigatewayv2:Integration": {
    apiId: "${api.id}",
    integrationType: "HTTP_PROXY",
    integrationMethod: "GET",
    integrationUri: "https://example.com",
  },

  "sqs:Queue": { name },
  "sqs:QueuePolicy": { queueUrl: "${queue.url}", policy: grant("sqs:SendMessage") },
  "sqs:RedrivePolicy": {
    queueUrl: "${queue2.url}",
    redrivePolicy: JSON.stringify({
      deadLetterTargetArn: "arn:aws:sqs:eu-west-1:123456789012:owner-queue",
      maxReceiveCount: 3,
    }),
  },
  "sns:Topic": { name },
  "sns:TopicPolicy": { arn: "${topic.arn}", policy: grant("sns:Publish") },
  "sns:TopicSubscription": { topic: "${topic2.arn}", protocol: "lambda", endpoint: "${function.arn}" },
  "kinesis:Stream": { name, shardCount: 1 },
  "ses:EmailIdentity": { email: "proof@example.com" },
  "cloudwatch:EventBus": { name },
  "cloudwatch:EventRule": { name, ...DAILY },
  "cloudwatch:EventTarget": { targetId: name, rule: "${rule.name}", arn: "${topic.arn}" },
  "scheduler:Schedule": {
    name,
    ...DAILY,
    flexibleTimeWindow: { mode: "OFF" },
    target: { arn: "${topic.arn}", roleArn: "${role.arn}" },
  },
  "cloudwatch:LogGroup": { name },
  "cloudwatch:LogStream": { name, logGroupName: "${logGroup.name}" },
  "cloudwatch:LogSubscriptionFilter": {
    name,
    logGroup: "${logGroup.name}",
    filterPattern: "ERROR",
    destinationArn: "${function.arn}",
  },
  "cloudwatch:LogResourcePolicy": { policyName: name, policyDocument: grant("logs:PutLogEvents") },
  "cloudwatch:MetricAlarm": {
    name,
    namespace: name,
    metricName: name,
    statistic: "Sum",
    period: 60,
    evaluationPeriods: 1,
    comparisonOperator: "GreaterThanThreshold",
    threshold: 1,
  },
  "cloudwatch:Dashboard": { dashboardName: name, dashboardBody: JSON.stringify({ widgets: [] }) },
};

const rename = (type: string, inputs: Inputs, edits?: Inputs): Trial => ({ type, inputs, edits, change: "rename" });
const remove = (type: string, inputs: Inputs, fill?: string): Trial => ({ type, inputs, fill, change: "remove" });
const putObject = (bucket: string): string => `aws("s3").put_object(Bucket="${bucket}", Key="data", Body="1")`;
const putImage = (repository: string): string =>
  `aws("ecr").put_image(repositoryName="${repository}", imageTag="1", imageManifest='{"mediaType": "application/vnd.oci.image.manifest.v1+json", "layers": []}')`;

export const TRIALS: Trial[] = [
  ...Object.entries(RENAMED).map(([type, inputs]) => rename(type, inputs)),

  // One input of the identity changes too, so it is another object.
  rename("s3:BucketObjectv2", { bucket, key: "a", content: "text" }, { key: "b" }),
  rename("s3:BucketObjectv2", { bucket, key: "c", content: "text" }, { bucket: "${bucket3.id}" }),
  rename("iam:RolePolicy", { name: "a", role: "${role.name}", policy: PERMISSIONS }, { role: "${role2.name}" }),
  rename("iam:RolePolicy", { name: "b", role: "${role.name}", policy: PERMISSIONS }, { name: "c" }),
  rename("iam:RolePolicyAttachment", { role: "${role2.name}", policyArn }, { role: "${role3.name}" }),
  rename("ec2:Subnet", { vpcId, cidrBlock: "10.0.101.0/24" }, { vpcId: "${vpc2.id}" }),
  rename("ec2:SecurityGroup", { name: "a", vpcId }, { vpcId: "${vpc2.id}" }),
  rename("ec2:Route", { ...ROUTE, destinationCidrBlock: "10.2.0.0/16" }, { destinationCidrBlock: "10.3.0.0/16" }),
  rename("vpc:SecurityGroupIngressRule", { ...RULE, cidrIpv4: "10.2.0.0/16" }, { cidrIpv4: "10.3.0.0/16" }),
  rename("route53:Record", { ...RECORD, name: "b.example.com" }, { type: "TXT" }),
  rename("cloudwatch:EventRule", { name: "a", ...PATTERN }, { eventBusName: "${bus.name}" }),
  rename("cloudwatch:EventTarget", { targetId: "a", rule: "${rule.name}", arn: "${topic.arn}" }, { targetId: "b" }),

  // Another input changes too, and it is still the same object.
  rename("iam:Role", { name: "a", assumeRolePolicy: TRUST }, { path: "/team/" }),
  rename("iam:PolicyAttachment", { name: "a", roles: ["${role.name}"], policyArn: "${policy3.arn}" }, { name: "b" }),
  rename("ec2:SecurityGroupRule", { ...OLD_RULE, securityGroupId: "${securityGroup3.id}" }, { description: "web" }),
  rename("sqs:Queue", { name: "a", delaySeconds: 1 }, { delaySeconds: 2 }),

  rename("ssm:Parameter", { name: "a", ...PARAMETER, overwrite: true }),
  rename("route53:Record", { ...RECORD, name: "c.example.com", allowOverwrite: true }),

  remove("dynamodb:Table", { name: "plain", ...TABLE }),
  remove("dynamodb:Table", { name: "guarded", ...TABLE, deletionProtectionEnabled: true }),

  remove("cloudwatch:LogGroup", { name: "plain" }),
  remove("cloudwatch:LogGroup", { name: "kept", skipDestroy: true }),
  remove("lambda:Function", { name: "kept", ...FUNCTION, skipDestroy: true }),
  remove("lambda:LayerVersion", { layerName: "kept", code: "// empty", skipDestroy: true }),
  remove("ecs:TaskDefinition", { family: "kept", ...TASK, skipDestroy: true }),
  remove("rds:ParameterGroup", { name: "kept", family: "postgres16", skipDestroy: true }),
  rename("s3:BucketPublicAccessBlock", { bucket: "${bucket2.id}", blockPublicAcls: true, skipDestroy: true }),

  remove("s3:Bucket", { bucket: "empty" }),
  remove("s3:Bucket", { bucket: "full" }, putObject("full")),
  remove("s3:Bucket", { bucket: "forced", forceDestroy: true }, putObject("forced")),
  remove("ecr:Repository", { name: "full" }, putImage("full")),
  remove("ecr:Repository", { name: "forced", forceDelete: true }, putImage("forced")),
];
