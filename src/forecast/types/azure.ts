import type { ResourceTypes } from "./resource-type.ts";
import { type IdentityInput, scoped, type Traits, unique, upserted } from "./rows.ts";

const GROUP = { resourceGroupName: "core:ResourceGroup" };
const IN_GROUP = ["name", GROUP];
const IN_STORAGE: IdentityInput[] = [
  "name",
  { storageAccountId: "storage:Account" },
  { storageAccountName: "storage:Account" },
];
const IN_VAULT = ["name", { keyVaultId: "keyvault:KeyVault" }];
const IN_POSTGRES = ["name", { serverId: "postgresql:FlexibleServer" }];
const IN_MYSQL = ["name", { serverName: "mysql:FlexibleServer" }];
const IN_MSSQL = ["name", { serverId: "mssql:Server" }];
const COSMOS = { accountName: "cosmosdb:Account" };
const SERVICE_BUS = { namespaceId: "servicebus:Namespace" };
const NETWORK = { virtualNetworkName: "network:VirtualNetwork" };
const SUBNET = { subnetId: "network:Subnet" };
const DATA: Traits = { holds: "database" };

const records = (module: string, kinds: string[]): ResourceTypes =>
  Object.fromEntries(
    kinds.map((kind) => [
      `${module}:${kind}Record`,
      unique("DNS record", ["name", { zoneName: `${module}:Zone` }, GROUP]),
    ]),
  );

/** The name is part of a host name, or the owner is given by such a name or by its whole ID. */
const GLOBAL = scoped("global", {
  "postgresql:Server": unique("database server", ["name"], DATA),
  "postgresql:Database": unique("database", ["name", { serverName: "postgresql:Server" }], DATA),
  "postgresql:FlexibleServer": unique("database server", ["name"], DATA),
  "postgresql:FlexibleServerDatabase": unique("database", IN_POSTGRES, DATA),
  "postgresql:FlexibleServerFirewallRule": unique("firewall rule", IN_POSTGRES),
  // The delete of a setting puts its default back.
  "postgresql:FlexibleServerConfiguration": upserted("server setting", IN_POSTGRES),
  "mysql:Server": unique("database server", ["name"], DATA),
  "mysql:FlexibleServer": unique("database server", ["name"], DATA),
  "mysql:FlexibleDatabase": unique("database", IN_MYSQL, DATA),
  "mysql:FlexibleServerFirewallRule": unique("firewall rule", IN_MYSQL),
  "mysql:FlexibleServerConfiguration": upserted("server setting", IN_MYSQL),
  "mssql:Server": unique("database server", ["name"], DATA),
  "mssql:Database": unique("database", IN_MSSQL, DATA),
  "mssql:FirewallRule": unique("firewall rule", IN_MSSQL),
  "mssql:ManagedInstance": unique("managed SQL instance", ["name"], DATA),
  "mssql:ManagedDatabase": unique("database", ["name", { managedInstanceId: "mssql:ManagedInstance" }], DATA),
  "cosmosdb:Account": unique("Cosmos DB account", ["name"], DATA),
  "cosmosdb:SqlDatabase": unique("database", ["name", COSMOS], DATA),
  "cosmosdb:SqlContainer": unique("container", ["name", { databaseName: "cosmosdb:SqlDatabase" }, COSMOS], DATA),
  "cosmosdb:MongoDatabase": unique("database", ["name", COSMOS], DATA),
  "cosmosdb:MongoCollection": unique("collection", ["name", { databaseName: "cosmosdb:MongoDatabase" }, COSMOS], DATA),
  "redis:Cache": unique("Redis cache", ["name"], DATA),

  "storage:Account": unique("storage account", ["name"], { holds: "bucket" }),
  "storage:Container": unique("storage container", IN_STORAGE, { holds: "bucket" }),
  "storage:Share": unique("file share", IN_STORAGE, { holds: "volume" }),
  "storage:Queue": unique("queue", IN_STORAGE, { holds: "messages" }),
  "storage:Table": unique("table", IN_STORAGE, DATA),
  "storage:Blob": unique("blob", [
    "name",
    { storageContainerId: "storage:Container" },
    { storageContainerName: "storage:Container" },
    { storageAccountName: "storage:Account" },
  ]),
  "storage:ManagementPolicy": unique("lifecycle policy", [{ storageAccountId: "storage:Account" }]),
  "storage:AccountStaticWebsite": upserted("website configuration", [{ storageAccountId: "storage:Account" }]),

  "keyvault:KeyVault": unique("key vault", ["name"], { holds: "key" }),
  "keyvault:Key": unique("key", IN_VAULT, { holds: "key" }),
  "keyvault:Secret": unique("secret", IN_VAULT, { holds: "secret" }),
  "keyvault:Certificate": unique("certificate", IN_VAULT),
  "keyvault:AccessPolicy": unique("access policy", ["objectId", "applicationId", { keyVaultId: "keyvault:KeyVault" }]),
  // Azure refuses a second assignment of one role, whatever its name.
  "authorization:Assignment": unique("role assignment", [
    { principalId: "authorization:UserAssignedIdentity" },
    "roleDefinitionName",
    "roleDefinitionId",
    "scope",
  ]),

  "containerservice:Registry": unique("container registry", ["name"], { holds: "images" }),
  "containerservice:KubernetesClusterNodePool": unique("node pool", [
    "name",
    { kubernetesClusterId: "containerservice:KubernetesCluster" },
  ]),
  "appservice:LinuxWebApp": unique("web app", ["name"]),
  "appservice:WindowsWebApp": unique("web app", ["name"]),
  "appservice:LinuxFunctionApp": unique("function app", ["name"]),
  "appservice:WindowsFunctionApp": unique("function app", ["name"]),
  "network:SubnetNetworkSecurityGroupAssociation": unique("security group association", [SUBNET]),
  "network:SubnetRouteTableAssociation": unique("route table association", [SUBNET]),

  "servicebus:Namespace": unique("Service Bus namespace", ["name"], { holds: "messages" }),
  "servicebus:Queue": unique("queue", ["name", SERVICE_BUS], { holds: "messages" }),
  "servicebus:Topic": unique("topic", ["name", SERVICE_BUS]),
  "servicebus:Subscription": unique("subscription", ["name", { topicId: "servicebus:Topic" }], { holds: "messages" }),
  "eventhub:EventHubNamespace": unique("Event Hubs namespace", ["name"], { holds: "messages" }),
  "eventhub:EventHub": unique("event hub", ["name", { namespaceId: "eventhub:EventHubNamespace" }, "namespaceName"], {
    holds: "messages",
  }),
  "monitoring:DiagnosticSetting": unique("diagnostic setting", ["name", "targetResourceId"]),
});

/** Azure's API would overwrite, but the provider looks for the object first, and refuses if it exists. */
export const AZURE: ResourceTypes = scoped("account", {
  ...GLOBAL,
  "core:ResourceGroup": unique("resource group", ["name"]),
  "authorization:UserAssignedIdentity": unique("managed identity", IN_GROUP),
  "containerservice:KubernetesCluster": unique("AKS cluster", IN_GROUP, { holds: "cluster" }),
  "compute:ManagedDisk": unique("disk", IN_GROUP, { holds: "volume" }),
  "compute:LinuxVirtualMachine": unique("virtual machine", IN_GROUP),
  "compute:WindowsVirtualMachine": unique("virtual machine", IN_GROUP),
  "appservice:ServicePlan": unique("App Service plan", IN_GROUP),
  "containerapp:App": unique("container app", IN_GROUP),
  "containerapp:Environment": unique("container app environment", IN_GROUP),
  "operationalinsights:AnalyticsWorkspace": unique("log workspace", IN_GROUP, { holds: "logs" }),
  "appinsights:Insights": unique("Application Insights component", IN_GROUP),

  "network:VirtualNetwork": unique("virtual network", IN_GROUP),
  "network:Subnet": unique("subnet", ["name", NETWORK, GROUP]),
  "network:VirtualNetworkPeering": unique("peering", ["name", NETWORK, GROUP]),
  "network:NetworkSecurityGroup": unique("security group", IN_GROUP),
  "network:NetworkSecurityRule": unique("security rule", [
    "name",
    { networkSecurityGroupName: "network:NetworkSecurityGroup" },
    GROUP,
  ]),
  "network:RouteTable": unique("route table", IN_GROUP),
  "network:Route": unique("route", ["name", { routeTableName: "network:RouteTable" }, GROUP]),
  "network:NetworkInterface": unique("network interface", IN_GROUP),
  "network:PublicIp": unique("IP address", IN_GROUP),
  "privatelink:Endpoint": unique("private endpoint", IN_GROUP),
  "dns:Zone": unique("DNS zone", IN_GROUP, { holds: "records" }),
  ...records("dns", ["A", "CName", "Txt"]),
  "privatedns:Zone": unique("DNS zone", IN_GROUP, { holds: "records" }),
  ...records("privatedns", ["A", "Cname"]),
  "privatedns:ZoneVirtualNetworkLink": unique("network link", [
    "name",
    { privateDnsZoneName: "privatedns:Zone" },
    GROUP,
  ]),
});
