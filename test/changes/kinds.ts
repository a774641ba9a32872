// The resource types that programs are made of. Each is created and deleted without a long wait.
import type { Cloud, Resource } from "./program.ts";

/** An output of the resource's owner, such as `metadata.name`. */
export class OwnerOutput {
  readonly path: string;
  constructor(path: string) {
    this.path = path;
  }
}

/** A value that is passed as JSON text. */
export class JsonText {
  readonly value: object;
  constructor(value: object) {
    this.value = value;
  }
}

export interface Kind {
  cloud: Cloud;
  /** The class in the SDK, and the one that older programs use. */
  type: string;
  oldType?: string;
  /** The input that names the object. An attachment may have none. */
  nameInput?: string;
  alwaysNamed?: boolean;
  owner?: string;
  /** It holds something that the program cannot make again. */
  holdsData?: boolean;
  /** The input that `updated` changes. */
  updates?: string;
  /** Whether `replaced` changes an input. */
  replaces?: boolean;
  guards?: boolean;
  /** Where the Kubernetes API serves it. */
  api?: [groupVersion: string, plural: string];
  inputs(resource: Resource): Record<string, unknown>;
}

function kubernetes(type: string, api: [string, string], rest: Partial<Kind>): Kind {
  const common = { nameInput: "metadata.name", updates: "metadata.labels", inputs: () => ({}) };
  return { cloud: "kubernetes", type, api, ...common, ...rest };
}

function tagged(type: string, rest: Partial<Kind>): Kind {
  const inputs = (resource: Resource) => ({
    ...rest.inputs?.(resource),
    tags: resource.updated ? { billing: "shop" } : undefined,
  });
  return { cloud: "aws", type, nameInput: "name", updates: "tags", ...rest, inputs };
}

const RBAC = "rbac.authorization.k8s.io/v1";
const rules = ({ word }: Resource) => ({
  rules: [{ apiGroups: [""], resources: ["configmaps"], resourceNames: [word], verbs: ["get"] }],
});
const policy = (statement: object) =>
  new JsonText({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...statement }] });

export function managedPolicy({ replaced }: Resource): string {
  return `arn:aws:iam::aws:policy/${replaced ? "AmazonS3ReadOnlyAccess" : "AmazonSQSFullAccess"}`;
}

const kinds = {
  Namespace: kubernetes("core.v1.Namespace", ["v1", "namespaces"], { alwaysNamed: true }),
  ConfigMap: kubernetes("core.v1.ConfigMap", ["v1", "configmaps"], {
    replaces: true,
    inputs: ({ word, replaced }) => ({ data: { service: word, currency: replaced ? "USD" : "EUR" } }),
  }),
  Secret: kubernetes("core.v1.Secret", ["v1", "secrets"], {
    replaces: true,
    inputs: ({ replaced }) => ({ stringData: { login: replaced ? "second-example-login" : "first-example-login" } }),
  }),
  ServiceAccount: kubernetes("core.v1.ServiceAccount", ["v1", "serviceaccounts"], {}),
  Service: kubernetes("core.v1.Service", ["v1", "services"], {
    inputs: ({ word }) => ({ spec: { type: "ExternalName", externalName: `${word}.example.com` } }),
  }),
  Claim: kubernetes("core.v1.PersistentVolumeClaim", ["v1", "persistentvolumeclaims"], {
    holdsData: true,
    replaces: true,
    inputs: ({ replaced }) => ({
      // The lab has no volumes, so a claim is never bound.
      metadata: { annotations: { "pulumi.com/waitFor": "jsonpath={.status.phase}=Pending" } },
      spec: {
        accessModes: ["ReadWriteOnce"],
        storageClassName: replaced ? "fast" : "standard",
        resources: { requests: { storage: "1Gi" } },
      },
    }),
  }),
  Role: kubernetes("rbac.v1.Role", [RBAC, "roles"], { inputs: rules }),
  ClusterRole: kubernetes("rbac.v1.ClusterRole", [RBAC, "clusterroles"], { inputs: rules }),
  RoleBinding: kubernetes("rbac.v1.RoleBinding", [RBAC, "rolebindings"], {
    owner: "Role",
    inputs: ({ word }) => ({
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: new OwnerOutput("metadata.name") },
      subjects: [{ apiGroup: "rbac.authorization.k8s.io", kind: "Group", name: word }],
    }),
  }),
  Autoscaler: kubernetes("autoscaling.v2.HorizontalPodAutoscaler", ["autoscaling/v2", "horizontalpodautoscalers"], {
    oldType: "autoscaling.v1.HorizontalPodAutoscaler",
    inputs: ({ word }) => ({
      spec: { maxReplicas: 4, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: word } },
    }),
  }),
  Route: kubernetes("apiextensions.CustomResource", ["example.com/v1", "routes"], {
    oldType: "apiextensions.CustomResource",
    inputs: ({ word, oldType }) => ({
      apiVersion: oldType ? "example.com/v1beta1" : "example.com/v1",
      kind: "Route",
      spec: { host: `${word}.example.com` },
    }),
  }),

  Bucket: tagged("s3.Bucket", {
    oldType: "s3.BucketV2",
    nameInput: "bucket",
    holdsData: true,
    guards: true,
    inputs: ({ guarded }) => ({ forceDestroy: guarded ? undefined : true }),
  }),
  BucketPolicy: {
    cloud: "aws",
    type: "s3.BucketPolicy",
    owner: "Bucket",
    updates: "policy",
    inputs: ({ updated }) => ({
      bucket: new OwnerOutput("id"),
      policy: policy({
        Principal: { AWS: "arn:aws:iam::123456789012:root" },
        Action: updated ? "s3:ListBucketVersions" : "s3:ListBucket",
        Resource: new OwnerOutput("arn"),
      }),
    }),
  },
  AccessBlock: {
    cloud: "aws",
    type: "s3.BucketPublicAccessBlock",
    owner: "Bucket",
    updates: "ignorePublicAcls",
    inputs: ({ updated }) => ({ bucket: new OwnerOutput("id"), blockPublicAcls: true, ignorePublicAcls: updated }),
  },
  Versioning: {
    cloud: "aws",
    type: "s3.BucketVersioning",
    oldType: "s3.BucketVersioningV2",
    owner: "Bucket",
    inputs: () => ({ bucket: new OwnerOutput("id"), versioningConfiguration: { status: "Enabled" } }),
  },
  IamRole: tagged("iam.Role", {
    replaces: true,
    inputs: ({ replaced }) => ({
      path: replaced ? "/service/" : undefined,
      assumeRolePolicy: policy({ Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" }),
    }),
  }),
  Attachment: {
    cloud: "aws",
    type: "iam.RolePolicyAttachment",
    owner: "IamRole",
    replaces: true,
    inputs: (resource) => ({ role: new OwnerOutput("name"), policyArn: managedPolicy(resource) }),
  },
  InlinePolicy: {
    cloud: "aws",
    type: "iam.RolePolicy",
    nameInput: "name",
    owner: "IamRole",
    updates: "policy",
    inputs: ({ updated }) => ({
      role: new OwnerOutput("id"),
      policy: policy({ Action: updated ? "sns:*" : "sns:Publish", Resource: "*" }),
    }),
  },
  Topic: tagged("sns.Topic", {}),
  Parameter: tagged("ssm.Parameter", {
    alwaysNamed: true,
    inputs: ({ word }) => ({ type: "String", value: `https://${word}.example.com` }),
  }),
  LogGroup: tagged("cloudwatch.LogGroup", { holdsData: true, inputs: () => ({ retentionInDays: 30 }) }),
  Table: tagged("dynamodb.Table", {
    holdsData: true,
    replaces: true,
    guards: true,
    inputs({ replaced, guarded }) {
      const hashKey = replaced ? "orderId" : "id";
      const attributes = [{ name: hashKey, type: "S" }];
      return { billingMode: "PAY_PER_REQUEST", hashKey, attributes, deletionProtectionEnabled: guarded || undefined };
    },
  }),
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;
export const KINDS: Record<KindName, Kind> = kinds;

export function kindNames(wanted: (kind: Kind) => unknown): KindName[] {
  return (Object.keys(KINDS) as KindName[]).filter((name) => name !== "Namespace" && wanted(KINDS[name]));
}

export function typeOf({ kind, oldType }: Resource): string {
  return (oldType && KINDS[kind].oldType) || KINDS[kind].type;
}
