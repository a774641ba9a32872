import type { ResourceTypes } from "./resource-type.ts";
import { scoped, type Traits, unique, upserted } from "./rows.ts";

const GROUP = { resourceGroupName: "resources:ResourceGroup" };
const STORAGE = { accountName: "storage:StorageAccount" };
const VAULT = { vaultName: "keyvault:Vault" };
const SERVICE_BUS = { namespaceName: "servicebus:Namespace" };
const NETWORK = { virtualNetworkName: "network:VirtualNetwork" };
const PRIVATE_ZONE = { privateZoneName: "privatedns:PrivateZone" };
const DATA: Traits = { holds: "database" };

function databaseServer(module: string): ResourceTypes {
  const server = { serverName: `${module}:Server` };
  return {
    [`${module}:Server`]: unique("database server", ["serverName"], DATA),
    [`${module}:Database`]: unique("database", ["databaseName", server], DATA),
    [`${module}:FirewallRule`]: unique("firewall rule", ["firewallRuleName", server]),
  };
}

function cosmos(module: string): ResourceTypes {
  const account = { accountName: `${module}:DatabaseAccount` };
  const database = { databaseName: `${module}:SqlResourceSqlDatabase` };
  return {
    [`${module}:DatabaseAccount`]: unique("Cosmos DB account", ["accountName"], DATA),
    [`${module}:SqlResourceSqlDatabase`]: unique("database", ["databaseName", account], DATA),
    [`${module}:SqlResourceSqlContainer`]: unique("container", ["containerName", database, account], DATA),
    [`${module}:MongoDBResourceMongoDBDatabase`]: unique("database", ["databaseName", account], DATA),
  };
}

/** The name is part of a host name, or the owner is given by such a name or by its whole ID. */
const GLOBAL = scoped("global", {
  ...databaseServer("sql"),
  ...databaseServer("dbforpostgresql"),
  ...databaseServer("dbformysql"),
  // A setting always exists, so the provider does not look for it. Its delete puts the default back.
  "dbforpostgresql:Configuration": upserted("server setting", [
    "configurationName",
    { serverName: "dbforpostgresql:Server" },
  ]),
  "sql:ManagedInstance": unique("managed SQL instance", ["managedInstanceName"], DATA),
  "sql:ManagedDatabase": unique("database", ["databaseName", { managedInstanceName: "sql:ManagedInstance" }], DATA),
  // Version 3 renamed `documentdb` to `cosmosdb`, and `cache` to `redis`.
  ...cosmos("cosmosdb"),
  ...cosmos("documentdb"),
  "redis:Redis": unique("Redis cache", ["name"], DATA),
  "cache:Redis": unique("Redis cache", ["name"], DATA),

  "storage:StorageAccount": unique("storage account", ["accountName"], { holds: "bucket" }),
  "storage:BlobContainer": unique("storage container", ["containerName", STORAGE], { holds: "bucket" }),
  "storage:Blob": unique("blob", ["blobName", { containerName: "storage:BlobContainer" }, STORAGE]),
  "storage:FileShare": unique("file share", ["shareName", STORAGE], { holds: "volume" }),
  "storage:Queue": unique("queue", ["queueName", STORAGE], { holds: "messages" }),
  "storage:Table": unique("table", ["tableName", STORAGE], DATA),
  "storage:ManagementPolicy": unique("lifecycle policy", [STORAGE]),

  "keyvault:Vault": unique("key vault", ["vaultName"], { holds: "key" }),
  "keyvault:Key": unique("key", ["keyName", VAULT], { holds: "key" }),
  "keyvault:Secret": unique("secret", ["secretName", VAULT], { holds: "secret" }),
  // Azure refuses a second assignment of one role, whatever its name.
  "authorization:RoleAssignment": unique("role assignment", [
    { principalId: "managedidentity:UserAssignedIdentity" },
    "roleDefinitionId",
    "scope",
  ]),
  "containerregistry:Registry": unique("container registry", ["registryName"], { holds: "images" }),
  "web:WebApp": unique("web app", ["name"]),

  "servicebus:Namespace": unique("Service Bus namespace", ["namespaceName"], { holds: "messages" }),
  "servicebus:Queue": unique("queue", ["queueName", SERVICE_BUS], { holds: "messages" }),
  "servicebus:Topic": unique("topic", ["topicName", SERVICE_BUS]),
  "servicebus:Subscription": unique(
    "subscription",
    ["subscriptionName", { topicName: "servicebus:Topic" }, SERVICE_BUS],
    { holds: "messages" },
  ),
  "eventhub:Namespace": unique("Event Hubs namespace", ["namespaceName"], { holds: "messages" }),
  "eventhub:EventHub": unique("event hub", ["eventHubName", { namespaceName: "eventhub:Namespace" }], {
    holds: "messages",
  }),
});

/** A create is a PUT, which would overwrite, but the provider reads first: "cannot create already existing resource". */
export const AZURE_NATIVE: ResourceTypes = scoped("account", {
  ...GLOBAL,
  "resources:ResourceGroup": unique("resource group", ["resourceGroupName"]),
  "managedidentity:UserAssignedIdentity": unique("managed identity", ["resourceName", GROUP]),
  "managedidentity:FederatedIdentityCredential": unique("federated credential", [
    "federatedIdentityCredentialResourceName",
    { resourceName: "managedidentity:UserAssignedIdentity" },
    GROUP,
  ]),
  "containerservice:ManagedCluster": unique("AKS cluster", ["resourceName", GROUP], { holds: "cluster" }),
  "containerservice:AgentPool": unique("node pool", [
    "agentPoolName",
    { resourceName: "containerservice:ManagedCluster" },
    GROUP,
  ]),
  "compute:Disk": unique("disk", ["diskName", GROUP], { holds: "volume" }),
  "compute:VirtualMachine": unique("virtual machine", ["vmName", GROUP]),
  "web:AppServicePlan": unique("App Service plan", ["name", GROUP]),
  "app:ContainerApp": unique("container app", ["containerAppName", GROUP]),
  "app:ManagedEnvironment": unique("container app environment", ["environmentName", GROUP]),
  "operationalinsights:Workspace": unique("log workspace", ["workspaceName", GROUP], { holds: "logs" }),
  "applicationinsights:Component": unique("Application Insights component", ["resourceName", GROUP]),

  "network:VirtualNetwork": unique("virtual network", ["virtualNetworkName", GROUP]),
  "network:Subnet": unique("subnet", ["subnetName", NETWORK, GROUP]),
  "network:VirtualNetworkPeering": unique("peering", ["virtualNetworkPeeringName", NETWORK, GROUP]),
  "network:NetworkSecurityGroup": unique("security group", ["networkSecurityGroupName", GROUP]),
  "network:SecurityRule": unique("security rule", [
    "securityRuleName",
    { networkSecurityGroupName: "network:NetworkSecurityGroup" },
    GROUP,
  ]),
  "network:RouteTable": unique("route table", ["routeTableName", GROUP]),
  "network:Route": unique("route", ["routeName", { routeTableName: "network:RouteTable" }, GROUP]),
  "network:NetworkInterface": unique("network interface", ["networkInterfaceName", GROUP]),
  "network:PublicIPAddress": unique("IP address", ["publicIpAddressName", GROUP]),
  "network:PrivateEndpoint": unique("private endpoint", ["privateEndpointName", GROUP]),
  "dns:Zone": unique("DNS zone", ["zoneName", GROUP], { holds: "records" }),
  "dns:RecordSet": unique("DNS record", ["relativeRecordSetName", "recordType", { zoneName: "dns:Zone" }, GROUP]),
  "privatedns:PrivateZone": unique("DNS zone", ["privateZoneName", GROUP], { holds: "records" }),
  "privatedns:PrivateRecordSet": unique("DNS record", ["relativeRecordSetName", "recordType", PRIVATE_ZONE, GROUP]),
  "privatedns:VirtualNetworkLink": unique("network link", ["virtualNetworkLinkName", PRIVATE_ZONE, GROUP]),
});
