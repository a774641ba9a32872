import type { Condition, ResourceTypes } from "../resource-type.ts";
import { keptIf, NEVER_DELETED, protectedIf, type Traits, unique, upserted } from "../rows.ts";

const DATA: Traits = { holds: "database" };
// The provider refuses to delete until it is told to skip the final snapshot, or what to call it.
const NO_FINAL_SNAPSHOT: Condition = { skipFinalSnapshot: false, finalSnapshotIdentifier: null };
const RDS: Traits = { ...DATA, protectedBy: [{ deletionProtection: true }, NO_FINAL_SNAPSHOT] };
const PROXY = { dbProxyName: "rds:Proxy" };

export const DATABASES: ResourceTypes = {
  "rds:Instance": unique("database", ["identifier"], RDS),
  "rds:Cluster": unique("database cluster", ["clusterIdentifier"], RDS),
  "rds:ClusterInstance": unique("cluster instance", ["identifier"]),
  "rds:Snapshot": unique("snapshot", ["dbSnapshotIdentifier"], { holds: "backups" }),
  "rds:ClusterSnapshot": unique("snapshot", ["dbClusterSnapshotIdentifier"], { holds: "backups" }),
  "rds:SubnetGroup": unique("subnet group", ["name"]),
  "rds:ParameterGroup": unique("parameter group", ["name"], keptIf("skipDestroy")),
  "rds:ClusterParameterGroup": unique("parameter group", ["name"]),
  "rds:OptionGroup": unique("option group", ["name"], keptIf("skipDestroy")),
  "rds:Proxy": unique("database proxy", ["name"]),
  "rds:ProxyDefaultTargetGroup": upserted("proxy target group", [PROXY], NEVER_DELETED),
  "rds:ProxyTarget": unique("proxy target", [PROXY, "targetGroupName", "dbInstanceIdentifier", "dbClusterIdentifier"]),
  "docdb:Cluster": unique("database cluster", ["clusterIdentifier"], RDS),
  "docdb:ClusterInstance": unique("cluster instance", ["identifier"]),
  "neptune:Cluster": unique("database cluster", ["clusterIdentifier"], RDS),

  "dynamodb:Table": unique("table", ["name"], { ...DATA, ...protectedIf("deletionProtectionEnabled") }),
  "dynamodb:TableItem": unique("table item", ["item", { tableName: "dynamodb:Table" }]),
  "dynamodb:ResourcePolicy": upserted("table policy", [{ resourceArn: "dynamodb:Table" }]),

  "redshift:Cluster": unique("Redshift cluster", ["clusterIdentifier"], { ...DATA, protectedBy: [NO_FINAL_SNAPSHOT] }),
  "redshiftserverless:Namespace": unique("Redshift namespace", ["namespaceName"], DATA),
  "redshiftserverless:Workgroup": unique("Redshift workgroup", ["workgroupName"]),

  "elasticache:Cluster": unique("cache cluster", ["clusterId"], DATA),
  "elasticache:ReplicationGroup": unique("replication group", ["replicationGroupId"], DATA),
  "elasticache:ServerlessCache": unique("cache", ["name"], DATA),
  "elasticache:SubnetGroup": unique("subnet group", ["name"]),
  "elasticache:ParameterGroup": unique("parameter group", ["name"]),
  "memorydb:Cluster": unique("MemoryDB cluster", ["name"], DATA),

  "opensearch:Domain": unique("OpenSearch domain", ["domainName"], DATA),
  "opensearch:DomainPolicy": upserted("domain policy", [{ domainName: "opensearch:Domain" }]),
  "opensearch:ServerlessCollection": unique("OpenSearch collection", ["name"], DATA),
  "elasticsearch:Domain": unique("Elasticsearch domain", ["domainName"], DATA),

  "msk:Cluster": unique("Kafka cluster", ["clusterName"], DATA),
  "msk:ServerlessCluster": unique("Kafka cluster", ["clusterName"], DATA),
  "timestreamwrite:Table": unique("table", ["tableName", "databaseName"], DATA),
  "glue:CatalogDatabase": unique("Glue database", ["name", "catalogId"]),
  "glue:CatalogTable": unique("Glue table", ["name", { databaseName: "glue:CatalogDatabase" }, "catalogId"]),
};
