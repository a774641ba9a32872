import type { ResourceTypes } from "../resource-type.ts";
import { alwaysNew, idempotent, keptIf, protectedIf, unique, upserted } from "../rows.ts";

const FUNCTION = { functionName: "lambda:Function" };
const EKS_CLUSTER = { clusterName: "eks:Cluster" };
const PRINCIPAL = { principalArn: "iam:Role" };
const GROUP = { autoscalingGroupName: "autoscaling:Group" };
const SCALED = ["resourceId", "scalableDimension", "serviceNamespace"];

export const COMPUTE: ResourceTypes = {
  "lambda:Function": unique("function", ["name"], keptIf("skipDestroy")),
  "lambda:Permission": unique("permission", ["statementId", { function: "lambda:Function" }, "qualifier"]),
  "lambda:Alias": unique("function alias", ["name", FUNCTION]),
  "lambda:FunctionUrl": unique("function URL", [FUNCTION, "qualifier"]),
  "lambda:FunctionEventInvokeConfig": upserted("invoke configuration", [FUNCTION, "qualifier"]),
  "lambda:ProvisionedConcurrencyConfig": upserted(
    "concurrency setting",
    [FUNCTION, "qualifier"],
    keptIf("skipDestroy"),
  ),
  "lambda:EventSourceMapping": unique("event source mapping", [{ eventSourceArn: "sqs:Queue" }, FUNCTION, "topics"]),
  "lambda:Invocation": alwaysNew("invocation"),
  "lambda:LayerVersion": alwaysNew("layer version", keptIf("skipDestroy")),

  "ecs:Cluster": idempotent("ECS cluster", ["name"]),
  "ecs:Service": unique("ECS service", ["name", { cluster: "ecs:Cluster" }]),
  "ecs:TaskDefinition": alwaysNew("task definition", keptIf("skipDestroy")),
  "ecs:CapacityProvider": unique("capacity provider", ["name"]),
  "ecs:ClusterCapacityProviders": upserted("capacity provider list", [{ clusterName: "ecs:Cluster" }]),

  "eks:Cluster": unique("EKS cluster", ["name"], { holds: "cluster", ...protectedIf("deletionProtection") }),
  "eks:NodeGroup": unique("node group", ["nodeGroupName", EKS_CLUSTER]),
  "eks:FargateProfile": unique("Fargate profile", ["fargateProfileName", EKS_CLUSTER]),
  "eks:Addon": unique("add-on", ["addonName", EKS_CLUSTER], keptIf("preserve")),
  "eks:AccessEntry": unique("access entry", [PRINCIPAL, EKS_CLUSTER]),
  "eks:AccessPolicyAssociation": upserted("access policy association", ["policyArn", PRINCIPAL, EKS_CLUSTER]),
  "eks:PodIdentityAssociation": unique("pod identity association", ["serviceAccount", "namespace", EKS_CLUSTER]),

  "ec2:Instance": alwaysNew("instance", {
    protectedBy: [
      { disableApiTermination: true, forceDestroy: false },
      { disableApiTermination: true, forceDestroy: null },
    ],
  }),
  "ec2:LaunchTemplate": unique("launch template", ["name"]),
  "ec2:KeyPair": unique("key pair", ["keyName"]),
  "ec2:Tag": upserted("tag", ["key", "resourceId"]),
  "ec2:VolumeAttachment": idempotent(
    "volume attachment",
    [{ volumeId: "ebs:Volume" }, { instanceId: "ec2:Instance" }],
    keptIf("skipDestroy"),
  ),

  "autoscaling:Group": unique("Auto Scaling group", ["name"]),
  "autoscaling:Policy": upserted("scaling policy", ["name", GROUP]),
  "autoscaling:Schedule": upserted("scheduled action", ["scheduledActionName", GROUP]),
  "autoscaling:LifecycleHook": upserted("lifecycle hook", ["name", GROUP]),
  "autoscaling:Attachment": upserted("load balancer attachment", [
    GROUP,
    { lbTargetGroupArn: "lb:TargetGroup" },
    "elb",
  ]),
  "appautoscaling:Target": upserted("scalable target", SCALED),
  "appautoscaling:Policy": upserted("scaling policy", ["name", ...SCALED]),
  "appautoscaling:ScheduledAction": upserted("scheduled action", ["name", ...SCALED]),

  "batch:JobDefinition": alwaysNew("job definition"),
  "emr:Cluster": alwaysNew("EMR cluster"),
  "amplify:App": alwaysNew("Amplify app"),
  "ssm:MaintenanceWindow": alwaysNew("maintenance window"),
  "ssm:Association": alwaysNew("State Manager association"),
  "glue:Job": idempotent("Glue job", ["name"]),
  "codebuild:Project": unique("build project", ["name"]),
  "cloudformation:Stack": unique("CloudFormation stack", ["name"]),
};
