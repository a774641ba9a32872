import type { ResourceTypes } from "./resource-type.ts";
import { alwaysNew, keptIf, named, protectedIf, scoped, type Traits, unique, upserted } from "./rows.ts";

const DATA: Traits = { holds: "database" };
const PROTECTED = protectedIf("deletionProtection");
const TABLE = { ...DATA, ...protectedIf("deletionProtectionEnabled") };
const ATLAS_CLUSTER = named("database cluster", ["name", "projectId"], {
  ...DATA,
  ...protectedIf("terminationProtectionEnabled"),
});

/** Providers of which only a few types are covered: those that hold data, and those whose `name` need not be unique. */
export const OTHER_PROVIDERS: Record<string, ResourceTypes> = {
  "aws-native": {
    "rds:DbInstance": unique("database", ["dbInstanceIdentifier"], { ...DATA, ...PROTECTED }),
    "rds:DbCluster": unique("database cluster", ["dbClusterIdentifier"], { ...DATA, ...PROTECTED }),
    "dynamodb:Table": unique("table", ["tableName"], TABLE),
    "dynamodb:GlobalTable": unique("table", ["tableName"], DATA),
    "redshift:Cluster": unique("Redshift cluster", ["clusterIdentifier"], DATA),
    "s3:Bucket": unique("bucket", ["bucketName"], { scope: "global", holds: "bucket" }),
    "kms:Key": alwaysNew("key", { holds: "key" }),
    "eks:Cluster": unique("EKS cluster", ["name"], { holds: "cluster", ...PROTECTED }),
  },
  "google-native": {
    "storage:Bucket": unique("bucket", ["name"], { scope: "global", holds: "bucket" }),
    "container:Cluster": unique("GKE cluster", ["name", "location", "project"], { scope: "account", holds: "cluster" }),
  },
  digitalocean: scoped("account", {
    "index:DatabaseCluster": named("database cluster", ["name"], DATA),
    "index:DatabaseDb": named("database", ["name", { clusterId: "index:DatabaseCluster" }], DATA),
    "index:SpacesBucket": named("bucket", ["name", "region"], { holds: "bucket", forceDelete: "forceDestroy" }),
    "index:Volume": named("volume", ["name", "region"], { holds: "volume" }),
    "index:KubernetesCluster": named("Kubernetes cluster", ["name"], { holds: "cluster" }),
    "index:Droplet": alwaysNew("droplet"),
    "index:DnsRecord": named("DNS record", ["name", "type", "value", "domain"]),
  }),
  cloudflare: scoped("global", {
    "index:D1Database": named("database", ["name", "accountId"], DATA),
    "index:R2Bucket": named("bucket", ["name", "accountId", "jurisdiction"], { holds: "bucket" }),
    // Records of one name and type may stand side by side if their contents differ.
    "index:DnsRecord": named("DNS record", ["name", "type", "content", "data", "zoneId"]),
    "index:Record": named("DNS record", ["name", "type", "content", "data", "zoneId"]),
    "index:WorkersScript": upserted("Worker", ["scriptName", "accountId"]),
  }),
  mongodbatlas: scoped("global", { "index:Cluster": ATLAS_CLUSTER, "index:AdvancedCluster": ATLAS_CLUSTER }),
  postgresql: scoped("account", { "index:Database": unique("database", ["name"], DATA) }),
  mysql: scoped("account", { "index:Database": unique("database", ["name"], DATA) }),
  hcloud: scoped("account", {
    "index:Volume": named("volume", ["name"], { holds: "volume", ...protectedIf("deleteProtection") }),
  }),
  linode: scoped("account", { "index:LkeCluster": named("Kubernetes cluster", ["label"], { holds: "cluster" }) }),
  docker: scoped("account", {
    "index:Volume": upserted("volume", ["name"], { holds: "volume" }),
    "index:Image": alwaysNew("image"),
    "index:RemoteImage": alwaysNew("image"),
    "index:RegistryImage": upserted("pushed image", ["name"], { scope: "global", ...keptIf("keepRemotely") }),
  }),
  "docker-build": { "index:Image": alwaysNew("image") },
};
