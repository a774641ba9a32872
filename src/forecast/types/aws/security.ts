import type { ResourceTypes } from "../resource-type.ts";
import { alwaysNew, NEVER_DELETED, scoped, unique, upserted } from "../rows.ts";

const ROLE = { role: "iam:Role" };
const USER = { user: "iam:User" };
const GROUP = { group: "iam:Group" };
const POLICY = { policyArn: "iam:Policy" };
const KEY = { keyId: "kms:Key" };
const USER_POOL = { userPoolId: "cognito:UserPool" };

const IAM = scoped("account", {
  "iam:Role": unique("role", ["name"]),
  "iam:User": unique("user", ["name"]),
  "iam:Group": unique("group", ["name"]),
  "iam:Policy": unique("policy", ["name"]),
  "iam:InstanceProfile": unique("instance profile", ["name"]),
  "iam:RolePolicy": upserted("inline policy", ["name", ROLE]),
  "iam:UserPolicy": upserted("inline policy", ["name", USER]),
  "iam:GroupPolicy": upserted("inline policy", ["name", GROUP]),
  "iam:RolePolicyAttachment": upserted("policy attachment", [POLICY, ROLE]),
  "iam:UserPolicyAttachment": upserted("policy attachment", [POLICY, USER]),
  "iam:GroupPolicyAttachment": upserted("policy attachment", [POLICY, GROUP]),
  // These two have a `name`, which AWS never sees.
  "iam:PolicyAttachment": upserted("policy attachment", [POLICY, "roles", "users", "groups"]),
  "iam:GroupMembership": upserted("group membership", [GROUP, "users"]),
  "iam:UserGroupMembership": upserted("group membership", [USER, "groups"]),
  "iam:UserLoginProfile": unique("login profile", [USER]),
  // An account has one of each. An identity that holds only a place says so.
  "iam:AccountPasswordPolicy": upserted("password policy", ["region"]),
  "s3:AccountPublicAccessBlock": upserted("public access block", ["region"]),
  "iam:AccessKey": alwaysNew("access key"),
  "iam:OpenIdConnectProvider": unique("OIDC provider", ["url"]),
  "iam:ServiceLinkedRole": unique("service-linked role", ["awsServiceName", "customSuffix"]),
});

export const SECURITY: ResourceTypes = {
  ...IAM,
  "kms:Key": alwaysNew("key", { holds: "key" }),
  "kms:Alias": unique("key alias", ["name"]),
  // Its delete puts the default policy back.
  "kms:KeyPolicy": upserted("key policy", [KEY], { keptBy: [{ bypassPolicyLockoutSafetyCheck: true }] }),
  "kms:Grant": upserted("key grant", ["name", KEY, "granteePrincipal", "operations", "constraints"]),

  "secretsmanager:Secret": unique("secret", ["name"], { holds: "secret" }),
  "secretsmanager:SecretVersion": alwaysNew("secret version"),
  "secretsmanager:SecretPolicy": upserted("secret policy", [{ secretArn: "secretsmanager:Secret" }]),
  "secretsmanager:SecretRotation": upserted("rotation schedule", [{ secretId: "secretsmanager:Secret" }]),
  "ssm:Parameter": unique("parameter", ["name"], { holds: "value", overwritesWith: "overwrite" }),

  "ram:ResourceShare": alwaysNew("resource share"),
  "acm:Certificate": alwaysNew("certificate"),
  "acm:CertificateValidation": upserted("validation", [{ certificateArn: "acm:Certificate" }], NEVER_DELETED),

  "cognito:UserPool": alwaysNew("user pool", { holds: "users", protectedBy: [{ deletionProtection: "ACTIVE" }] }),
  "cognito:UserPoolClient": alwaysNew("app client"),
  "cognito:UserPoolDomain": unique("user pool domain", ["domain"]),
  "cognito:UserGroup": unique("user group", ["name", USER_POOL]),
  "cognito:IdentityProvider": unique("identity provider", ["providerName", USER_POOL]),
  "cognito:ResourceServer": unique("resource server", ["identifier", USER_POOL]),
  "cognito:IdentityPool": alwaysNew("identity pool"),
  "cognito:IdentityPoolRoleAttachment": upserted("role attachment", [{ identityPoolId: "cognito:IdentityPool" }]),

  "wafv2:WebAcl": unique("web ACL", ["name", "scope"]),
  "wafv2:IpSet": unique("IP set", ["name", "scope"]),
  "wafv2:WebAclAssociation": upserted("web ACL association", [{ resourceArn: "lb:LoadBalancer" }]),
  "wafv2:WebAclLoggingConfiguration": upserted("logging configuration", [{ resourceArn: "wafv2:WebAcl" }]),
};
