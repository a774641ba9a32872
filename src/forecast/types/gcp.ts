import type { ResourceTypes } from "./resource-type.ts";
import {
  alwaysNew,
  type IdentityInput,
  mapRows,
  NEVER_DELETED,
  named,
  protectedIf,
  scoped,
  type Traits,
  unique,
  upserted,
} from "./rows.ts";

const IN_PROJECT = ["name", "project"];
const IN_REGION = ["name", "region", "project"];
const IN_ZONE = ["name", "zone", "project"];
const IN_LOCATION = ["name", "location", "project"];
const SQL_INSTANCE = { instance: "sql:DatabaseInstance" };
const DATASET = { datasetId: "bigquery:Dataset" };
const BUCKET = { bucket: "storage:Bucket" };
const POOL = { workloadIdentityPoolId: "iam:WorkloadIdentityPool" };

const DATA: Traits = { holds: "database" };
const PROTECTED = protectedIf("deletionProtection");
const PROTECTED_DATA: Traits = { ...DATA, ...PROTECTED };

/** Nearly every type has a `deletionPolicy`, beside any guard of its own. */
function withDeletionPolicy(rows: ResourceTypes): ResourceTypes {
  return mapRows(rows, (row) => ({
    ...row,
    protectedBy: [...(row.protectedBy ?? []), { deletionPolicy: "PREVENT" }],
    keptBy: [...(row.keptBy ?? []), { deletionPolicy: "ABANDON" }],
  }));
}

/** The three types that edit a resource's IAM policy. Each create merges into the policy, and each delete takes its part out. */
function iam(prefix: string, resource: IdentityInput[]): ResourceTypes {
  return {
    [`${prefix}Member`]: upserted("IAM member", ["member", "role", ...resource, "condition"]),
    [`${prefix}Binding`]: upserted("IAM binding", ["role", ...resource, "condition"]),
    [`${prefix}Policy`]: upserted("IAM policy", resource),
  };
}

const DATA_STORES: ResourceTypes = {
  "sql:DatabaseInstance": unique("database instance", IN_PROJECT, PROTECTED_DATA),
  "sql:Database": unique("database", ["name", SQL_INSTANCE, "project"], DATA),
  "sql:User": named("database user", ["name", "host", SQL_INSTANCE, "project"]),
  "spanner:Instance": unique("Spanner instance", IN_PROJECT, DATA),
  "spanner:Database": unique("database", ["name", { instance: "spanner:Instance" }, "project"], {
    ...DATA,
    protectedBy: [{ deletionProtection: true }, { enableDropProtection: true }],
  }),
  "bigtable:Instance": unique("Bigtable instance", IN_PROJECT, PROTECTED_DATA),
  "bigtable:Table": unique("table", ["name", { instanceName: "bigtable:Instance" }, "project"], {
    ...DATA,
    protectedBy: [{ deletionProtection: "PROTECTED" }],
  }),
  "bigquery:Dataset": unique("dataset", ["datasetId", "project"], { ...DATA, forceDelete: "deleteContentsOnDestroy" }),
  "bigquery:Table": unique("table", ["tableId", DATASET, "project"], PROTECTED_DATA),
  "firestore:Database": unique("database", IN_PROJECT, {
    ...DATA,
    protectedBy: [{ deleteProtectionState: "DELETE_PROTECTION_ENABLED" }],
  }),
  "alloydb:Cluster": unique("database cluster", ["clusterId", "location", "project"], PROTECTED_DATA),
  "redis:Instance": unique("Redis instance", IN_REGION, PROTECTED_DATA),
  "redis:Cluster": unique("Redis cluster", IN_REGION, { ...DATA, ...protectedIf("deletionProtectionEnabled") }),

  "storage:Bucket": unique("bucket", ["name"], { scope: "global", holds: "bucket", forceDelete: "forceDestroy" }),
  "storage:BucketObject": upserted("storage object", ["name", BUCKET], { scope: "global" }),
  "artifactregistry:Repository": unique("repository", ["repositoryId", "location", "project"], { holds: "images" }),
  "compute:Disk": unique("disk", IN_ZONE, { holds: "volume" }),
  "compute:RegionDisk": unique("disk", IN_REGION, { holds: "volume" }),
  "compute:Snapshot": unique("snapshot", IN_PROJECT, { holds: "backups" }),
  "filestore:Instance": unique("file share", IN_LOCATION, {
    holds: "volume",
    ...protectedIf("deletionProtectionEnabled"),
  }),

  // The key's name stays taken, and all its versions are destroyed.
  "kms:CryptoKey": unique("key", ["name", { keyRing: "kms:KeyRing" }], { scope: "global", holds: "key" }),
  "secretmanager:Secret": unique("secret", ["secretId", "project"], { holds: "secret", ...PROTECTED }),
  "secretmanager:SecretVersion": alwaysNew("secret version"),
  "pubsub:Topic": unique("topic", IN_PROJECT),
  "pubsub:Subscription": unique("subscription", IN_PROJECT, { holds: "messages" }),
  "cloudtasks:Queue": unique("task queue", IN_LOCATION, { holds: "messages" }),
};

const COMPUTE: ResourceTypes = {
  "container:Cluster": unique("GKE cluster", IN_LOCATION, { holds: "cluster", ...PROTECTED }),
  "container:NodePool": unique("node pool", ["name", { cluster: "container:Cluster" }, "location", "project"]),
  "compute:Instance": unique("instance", IN_ZONE, PROTECTED),
  "cloudrun:Service": unique("Cloud Run service", IN_LOCATION),
  "cloudrunv2:Service": unique("Cloud Run service", IN_LOCATION, PROTECTED),
  "cloudrunv2:Job": unique("Cloud Run job", IN_LOCATION, PROTECTED),
  "cloudfunctions:Function": unique("function", IN_REGION),
  "cloudfunctionsv2:Function": unique("function", IN_LOCATION),
  "cloudscheduler:Job": unique("scheduler job", IN_REGION),
};

const NETWORK: ResourceTypes = {
  "compute:Network": unique("network", IN_PROJECT),
  "compute:Subnetwork": unique("subnetwork", IN_REGION),
  "compute:Firewall": unique("firewall rule", IN_PROJECT),
  "compute:Route": unique("route", IN_PROJECT),
  "compute:Router": unique("router", IN_REGION),
  "compute:RouterNat": unique("NAT gateway", ["name", { router: "compute:Router" }, "region", "project"]),
  "compute:Address": unique("IP address", IN_REGION),
  "compute:GlobalAddress": unique("IP address", IN_PROJECT),
  "compute:BackendService": unique("backend service", IN_PROJECT),
  "compute:HealthCheck": unique("health check", IN_PROJECT),
  "compute:URLMap": unique("URL map", IN_PROJECT),
  "compute:TargetHttpsProxy": unique("HTTPS proxy", IN_PROJECT),
  "compute:GlobalForwardingRule": unique("forwarding rule", IN_PROJECT),
  "compute:ManagedSslCertificate": unique("certificate", IN_PROJECT),
  "servicenetworking:Connection": named("service connection", ["service", { network: "compute:Network" }]),
  "dns:ManagedZone": unique("DNS zone", IN_PROJECT, { holds: "records", forceDelete: "forceDestroy" }),
  // The provider's create first removes any record set of that name and type.
  "dns:RecordSet": upserted("DNS record", ["name", "type", { managedZone: "dns:ManagedZone" }, "project"]),
};

const PROJECTS: ResourceTypes = {
  "organizations:Project": unique("project", ["projectId"], { scope: "global" }),
  "organizations:Folder": unique("folder", ["displayName", "parent"], { scope: "global", ...PROTECTED }),
  "projects:Service": upserted("enabled API", ["service", "project"], {
    keptBy: [{ disableOnDestroy: false }, { disableOnDestroy: null }],
  }),
  "projects:IAMCustomRole": unique("custom role", ["roleId", "project"]),
  "serviceaccount:Account": unique("service account", ["accountId", "project"], {
    overwritesWith: "createIgnoreAlreadyExists",
  }),
  "serviceaccount:Key": alwaysNew("service account key"),
  "iam:WorkloadIdentityPool": unique("identity pool", ["workloadIdentityPoolId", "project"]),
  "iam:WorkloadIdentityPoolProvider": unique("identity provider", ["workloadIdentityPoolProviderId", POOL, "project"]),
  "logging:ProjectSink": unique("log sink", IN_PROJECT),
  "logging:Metric": unique("log metric", IN_PROJECT),
  "monitoring:AlertPolicy": alwaysNew("alert policy"),
  "monitoring:NotificationChannel": alwaysNew("notification channel"),
};

const IAM: ResourceTypes = {
  ...scoped("global", {
    ...iam("folder:IAM", [{ folder: "organizations:Folder" }]),
    ...iam("organizations:IAM", ["orgId"]),
    ...iam("serviceaccount:IAM", [{ serviceAccountId: "serviceaccount:Account" }]),
    ...iam("storage:BucketIAM", [BUCKET]),
    ...iam("kms:CryptoKeyIAM", [{ cryptoKeyId: "kms:CryptoKey" }]),
  }),
  ...iam("projects:IAM", ["project"]),
  ...iam("secretmanager:SecretIam", [{ secretId: "secretmanager:Secret" }, "project"]),
  ...iam("pubsub:TopicIAM", [{ topic: "pubsub:Topic" }, "project"]),
  ...iam("pubsub:SubscriptionIAM", [{ subscription: "pubsub:Subscription" }, "project"]),
  ...iam("bigquery:DatasetIam", [DATASET, "project"]),
  ...iam("artifactregistry:RepositoryIam", [{ repository: "artifactregistry:Repository" }, "location", "project"]),
  ...iam("cloudrun:Iam", [{ service: "cloudrun:Service" }, "location", "project"]),
  ...iam("cloudrunv2:ServiceIam", [{ name: "cloudrunv2:Service" }, "location", "project"]),
  ...iam("cloudrunv2:JobIam", [{ name: "cloudrunv2:Job" }, "location", "project"]),
  ...iam("cloudfunctions:FunctionIam", [{ cloudFunction: "cloudfunctions:Function" }, "region", "project"]),
  ...iam("cloudfunctionsv2:FunctionIam", [{ cloudFunction: "cloudfunctionsv2:Function" }, "location", "project"]),
};

export const GCP: ResourceTypes = scoped("account", {
  ...withDeletionPolicy({ ...DATA_STORES, ...COMPUTE, ...NETWORK, ...PROJECTS }),
  ...IAM,
  "kms:KeyRing": unique("key ring", IN_LOCATION, NEVER_DELETED),
  "compute:InstanceTemplate": unique("instance template", IN_PROJECT),
  "storage:Notification": alwaysNew("bucket notification"),
});
