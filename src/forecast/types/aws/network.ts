import type { ResourceTypes } from "../resource-type.ts";
import { alwaysNew, type IdentityInput, idempotent, named, protectedIf, scoped, unique, upserted } from "../rows.ts";

const VPC = { vpcId: "ec2:Vpc" };
const ZONE = { zoneId: "route53:Zone" };
const SECURITY_GROUP = { securityGroupId: "ec2:SecurityGroup" };
const RULE: IdentityInput[] = [
  SECURITY_GROUP,
  "ipProtocol",
  "fromPort",
  "toPort",
  "cidrIpv4",
  "cidrIpv6",
  "prefixListId",
  { referencedSecurityGroupId: "ec2:SecurityGroup" },
];

/** The SDK has each of these types in two modules. */
function loadBalancing(module: "lb" | "alb"): ResourceTypes {
  const listener = { listenerArn: `${module}:Listener` };
  const targetGroup = { targetGroupArn: `${module}:TargetGroup` };
  return {
    // AWS would return the one that exists, but the provider looks for it first.
    [`${module}:LoadBalancer`]: unique("load balancer", ["name"], protectedIf("enableDeletionProtection")),
    [`${module}:TargetGroup`]: unique("target group", ["name"]),
    [`${module}:Listener`]: idempotent("listener", ["port", { loadBalancerArn: `${module}:LoadBalancer` }]),
    [`${module}:ListenerRule`]: unique("listener rule", ["priority", listener]),
    [`${module}:ListenerCertificate`]: upserted("listener certificate", [
      { certificateArn: "acm:Certificate" },
      listener,
    ]),
    [`${module}:TargetGroupAttachment`]: upserted("target", [{ targetId: "ec2:Instance" }, targetGroup, "port"]),
  };
}

export const NETWORK: ResourceTypes = {
  "ec2:Vpc": alwaysNew("VPC"),
  // Two subnets of one VPC cannot share a range.
  "ec2:Subnet": unique("subnet", ["cidrBlock", VPC]),
  "ec2:InternetGateway": unique("internet gateway", [VPC]),
  "ec2:NatGateway": unique("NAT gateway", [{ allocationId: "ec2:Eip" }]),
  "ec2:Eip": alwaysNew("Elastic IP address"),
  "ec2:ManagedPrefixList": alwaysNew("prefix list"),
  "ec2:VpcEndpoint": alwaysNew("VPC endpoint"),
  "ec2:RouteTable": alwaysNew("route table"),
  "ec2:Route": unique("route", [
    { routeTableId: "ec2:RouteTable" },
    "destinationCidrBlock",
    "destinationIpv6CidrBlock",
    "destinationPrefixListId",
  ]),
  "ec2:RouteTableAssociation": idempotent("route table association", [{ subnetId: "ec2:Subnet" }, "gatewayId"]),
  "ec2:NetworkAcl": alwaysNew("network ACL"),
  "ec2:NetworkAclRule": unique("network ACL rule", ["ruleNumber", { networkAclId: "ec2:NetworkAcl" }, "egress"]),
  "ec2:SecurityGroup": unique("security group", ["name", VPC]),
  "ec2:SecurityGroupRule": unique("security group rule", [
    SECURITY_GROUP,
    "type",
    "protocol",
    "fromPort",
    "toPort",
    "cidrBlocks",
    "ipv6CidrBlocks",
    "prefixListIds",
    "self",
    { sourceSecurityGroupId: "ec2:SecurityGroup" },
  ]),
  "vpc:SecurityGroupIngressRule": unique("ingress rule", RULE),
  "vpc:SecurityGroupEgressRule": unique("egress rule", RULE),

  ...loadBalancing("lb"),
  ...loadBalancing("alb"),
  "elb:LoadBalancer": named("load balancer", ["name"]),

  ...scoped("account", {
    "route53:Zone": alwaysNew("hosted zone", { holds: "records", forceDelete: "forceDestroy" }),
    "route53:Record": unique("DNS record", ["name", "type", ZONE, "setIdentifier"], {
      overwritesWith: "allowOverwrite",
    }),
    "route53:ZoneAssociation": unique("zone association", [VPC, ZONE]),
    "route53:HealthCheck": alwaysNew("health check"),

    "cloudfront:Distribution": alwaysNew("distribution"),
    "cloudfront:OriginAccessIdentity": alwaysNew("origin access identity"),
    "cloudfront:OriginAccessControl": unique("origin access control", ["name"]),
    "cloudfront:Function": unique("CloudFront function", ["name"]),
    "cloudfront:CachePolicy": unique("cache policy", ["name"]),
    "cloudfront:ResponseHeadersPolicy": unique("response headers policy", ["name"]),
  }),
};
