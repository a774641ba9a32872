import type { ResourceTypes } from "../resource-type.ts";
import { mapRows } from "../rows.ts";
import { APIS } from "./apis.ts";
import { COMPUTE } from "./compute.ts";
import { DATABASES } from "./databases.ts";
import { EVENTS } from "./events.ts";
import { NETWORK } from "./network.ts";
import { SECURITY } from "./security.ts";
import { STORAGE } from "./storage.ts";

/** The types whose rename `npm run prove:aws` runs. */
const RUN = new Set(
  `
  acm:Certificate apigateway:ApiKey apigateway:Deployment apigateway:Integration apigateway:IntegrationResponse
  apigateway:RestApi apigateway:Stage apigateway:UsagePlan apigatewayv2:Api apigatewayv2:Integration backup:Vault
  cloudwatch:Dashboard cloudwatch:EventBus cloudwatch:EventRule cloudwatch:EventTarget cloudwatch:LogGroup
  cloudwatch:LogResourcePolicy cloudwatch:LogStream cloudwatch:LogSubscriptionFilter cloudwatch:MetricAlarm
  cognito:ResourceServer cognito:UserGroup cognito:UserPool cognito:UserPoolClient dynamodb:Table dynamodb:TableItem
  ebs:Volume ec2:Eip ec2:KeyPair ec2:LaunchTemplate ec2:NetworkAcl ec2:NetworkAclRule ec2:Route ec2:RouteTable
  ec2:RouteTableAssociation ec2:SecurityGroup ec2:SecurityGroupRule ec2:Subnet ec2:Tag ec2:Vpc ecr:LifecyclePolicy
  ecr:Repository ecr:RepositoryPolicy ecs:Cluster ecs:TaskDefinition efs:FileSystem eks:Cluster glue:CatalogDatabase
  iam:AccessKey iam:Group iam:GroupMembership iam:GroupPolicy iam:GroupPolicyAttachment iam:InstanceProfile
  iam:OpenIdConnectProvider iam:Policy iam:PolicyAttachment iam:Role iam:RolePolicy iam:RolePolicyAttachment
  iam:User iam:UserGroupMembership iam:UserPolicy iam:UserPolicyAttachment kinesis:Stream kms:Alias kms:Key
  kms:KeyPolicy lambda:Alias lambda:Function lambda:FunctionEventInvokeConfig lambda:LayerVersion lb:ListenerRule
  lb:LoadBalancer lb:TargetGroup lb:TargetGroupAttachment rds:ParameterGroup route53:HealthCheck route53:Record
  route53:Zone s3:Bucket s3:BucketAcl s3:BucketCorsConfiguration s3:BucketLifecycleConfiguration
  s3:BucketNotification s3:BucketObject s3:BucketOwnershipControls s3:BucketPolicy s3:BucketPublicAccessBlock
  s3:BucketServerSideEncryptionConfiguration s3:BucketVersioning s3:BucketWebsiteConfiguration scheduler:Schedule
  secretsmanager:Secret secretsmanager:SecretPolicy secretsmanager:SecretVersion ses:EmailIdentity sns:Topic
  sns:TopicPolicy sns:TopicSubscription sqs:Queue sqs:QueuePolicy sqs:RedrivePolicy ssm:Parameter
  vpc:SecurityGroupEgressRule vpc:SecurityGroupIngressRule
  `
    .trim()
    .split(/\s+/),
);

export const AWS: ResourceTypes = mapRows(
  { ...STORAGE, ...DATABASES, ...SECURITY, ...COMPUTE, ...NETWORK, ...APIS, ...EVENTS },
  (row, key) => (RUN.has(key) ? { ...row, source: "run" } : row),
);
