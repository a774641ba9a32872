import { shortType } from "../../../forecast/steps.ts";

export type Store = "database" | "bucket" | "volume" | "key" | "cluster";

/** Each provider's `module:Kind` tokens, by what they hold. A version in a module or a kind is left out. */
const TYPES: Record<Store, Record<string, string>> = {
  database: {
    aws: "rds:Instance rds:Cluster dynamodb:Table docdb:Cluster neptune:Cluster redshift:Cluster elasticache:Cluster elasticache:ReplicationGroup memorydb:Cluster opensearch:Domain elasticsearch:Domain msk:Cluster timestreamwrite:Table cognito:UserPool",
    "aws-native": "rds:DbInstance rds:DbCluster dynamodb:Table dynamodb:GlobalTable redshift:Cluster",
    gcp: "sql:DatabaseInstance sql:Database spanner:Instance spanner:Database bigtable:Instance bigtable:Table bigquery:Dataset firestore:Database alloydb:Cluster redis:Instance",
    azure:
      "postgresql:Server postgresql:FlexibleServer postgresql:Database postgresql:FlexibleServerDatabase mysql:Server mysql:FlexibleServer mssql:Server mssql:Database cosmosdb:Account redis:Cache",
    "azure-native":
      "sql:Server sql:Database dbforpostgresql:Server dbforpostgresql:Database dbformysql:Server dbformysql:Database documentdb:DatabaseAccount cosmosdb:DatabaseAccount cache:Redis redis:Redis",
    digitalocean: "index:DatabaseCluster index:DatabaseDb",
    cloudflare: "index:D1Database",
    mongodbatlas: "index:Cluster index:AdvancedCluster",
    postgresql: "index:Database",
    mysql: "index:Database",
    kubernetes:
      "postgresql.cnpg.io:Cluster acid.zalan.do:postgresql postgres-operator.crunchydata.com:PostgresCluster elasticsearch.k8s.elastic.co:Elasticsearch",
  },
  bucket: {
    aws: "s3:Bucket ecr:Repository glacier:Vault backup:Vault",
    "aws-native": "s3:Bucket",
    gcp: "storage:Bucket artifactregistry:Repository",
    "google-native": "storage:Bucket",
    azure: "storage:Account storage:Container",
    "azure-native": "storage:StorageAccount storage:BlobContainer",
    digitalocean: "index:SpacesBucket",
    cloudflare: "index:R2Bucket",
  },
  volume: {
    aws: "ebs:Volume efs:FileSystem fsx:LustreFileSystem",
    gcp: "compute:Disk compute:RegionDisk filestore:Instance",
    azure: "compute:ManagedDisk storage:Share",
    "azure-native": "compute:Disk storage:FileShare",
    digitalocean: "index:Volume",
    hcloud: "index:Volume",
    docker: "index:Volume",
  },
  key: {
    aws: "kms:Key",
    "aws-native": "kms:Key",
    gcp: "kms:CryptoKey",
    azure: "keyvault:KeyVault keyvault:Key",
    "azure-native": "keyvault:Vault keyvault:Key",
  },
  cluster: {
    aws: "eks:Cluster",
    "aws-native": "eks:Cluster",
    gcp: "container:Cluster",
    "google-native": "container:Cluster",
    azure: "containerservice:KubernetesCluster",
    "azure-native": "containerservice:ManagedCluster",
    digitalocean: "index:KubernetesCluster",
    linode: "index:LkeCluster",
  },
};

const STORES = new Map<string, Store>(
  Object.entries(TYPES).flatMap(([store, providers]) =>
    Object.entries(providers).flatMap(([provider, tokens]) =>
      tokens.split(" ").map((token) => [`${provider}:${token}`, store as Store] as const),
    ),
  ),
);

/** What a type holds that a new resource would not have. */
export function storeOf(type: string): Store | undefined {
  const unversioned = shortType(type)
    .replace(/\/[^:]{0,40}:/, ":")
    .replace(/V2$/, "");
  return STORES.get(unversioned);
}
