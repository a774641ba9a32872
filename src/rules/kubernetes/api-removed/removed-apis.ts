/** A built-in API version that Kubernetes no longer serves. */
export interface RemovedApi {
  apiVersion: string;
  kinds: string[];
  removedIn: string;
  /** Absent when the kind itself is gone. */
  successor?: string;
  /** What has to change besides `apiVersion`. Absent when the schema is the same. */
  migration?: string;
  /** How the same fields behave differently in the successor. */
  caveat?: string;
}

const WORKLOADS = {
  kinds: ["Deployment", "DaemonSet", "ReplicaSet", "StatefulSet"],
  removedIn: "1.16",
  successor: "apps/v1",
  migration: "`spec.selector` is required and immutable",
};
const INGRESS = {
  kinds: ["Ingress"],
  removedIn: "1.22",
  successor: "networking.k8s.io/v1",
  migration: "each path needs a `pathType`, and `serviceName` and `servicePort` move under `backend.service`",
};
const POD_SECURITY = { kinds: ["PodSecurityPolicy"], migration: "Pod Security Admission replaces it" };
const FLOW_CONTROL = {
  kinds: ["FlowSchema", "PriorityLevelConfiguration"],
  successor: "flowcontrol.apiserver.k8s.io/v1",
  migration: "concurrency shares are set in `nominalConcurrencyShares`",
};
const RBAC_KINDS = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];

function promoted(group: string, kinds: string[], removedIn: string, migration?: string): RemovedApi {
  return { apiVersion: `${group}/v1beta1`, kinds, removedIn, successor: `${group}/v1`, migration };
}

const REMOVED_APIS: RemovedApi[] = [
  { apiVersion: "extensions/v1beta1", ...WORKLOADS },
  { apiVersion: "apps/v1beta1", ...WORKLOADS },
  { apiVersion: "apps/v1beta2", ...WORKLOADS },
  { apiVersion: "extensions/v1beta1", kinds: ["NetworkPolicy"], removedIn: "1.16", successor: "networking.k8s.io/v1" },
  { apiVersion: "extensions/v1beta1", removedIn: "1.16", ...POD_SECURITY },
  { apiVersion: "policy/v1beta1", removedIn: "1.25", ...POD_SECURITY },
  { apiVersion: "extensions/v1beta1", ...INGRESS },
  { apiVersion: "networking.k8s.io/v1beta1", ...INGRESS },
  promoted("networking.k8s.io", ["IngressClass"], "1.22"),
  promoted(
    "admissionregistration.k8s.io",
    ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
    "1.22",
    "`sideEffects` and `admissionReviewVersions` are required, and `failurePolicy` defaults to `Fail`",
  ),
  promoted(
    "apiextensions.k8s.io",
    ["CustomResourceDefinition"],
    "1.22",
    "each of `spec.versions` needs a structural `schema`",
  ),
  promoted("apiregistration.k8s.io", ["APIService"], "1.22"),
  promoted("certificates.k8s.io", ["CertificateSigningRequest"], "1.22", "`signerName` and `usages` are required"),
  promoted("coordination.k8s.io", ["Lease"], "1.22"),
  promoted("rbac.authorization.k8s.io", RBAC_KINDS, "1.22"),
  promoted("scheduling.k8s.io", ["PriorityClass"], "1.22"),
  promoted("storage.k8s.io", ["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"], "1.22"),
  promoted("storage.k8s.io", ["CSIStorageCapacity"], "1.27"),
  promoted("batch", ["CronJob"], "1.25"),
  promoted("discovery.k8s.io", ["EndpointSlice"], "1.25", "`topology` is replaced by `nodeName` and `zone`"),
  promoted("node.k8s.io", ["RuntimeClass"], "1.25"),
  {
    ...promoted("policy", ["PodDisruptionBudget"], "1.25"),
    caveat: "an empty `selector` selects every Pod of the namespace, where it selected none",
  },
  {
    apiVersion: "autoscaling/v2beta1",
    kinds: ["HorizontalPodAutoscaler"],
    removedIn: "1.25",
    successor: "autoscaling/v2",
    migration: "each metric's `targetAverageUtilization` or `targetAverageValue` moves under `target`",
  },
  {
    apiVersion: "autoscaling/v2beta2",
    kinds: ["HorizontalPodAutoscaler"],
    removedIn: "1.26",
    successor: "autoscaling/v2",
  },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta1", removedIn: "1.26", ...FLOW_CONTROL },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta2", removedIn: "1.29", ...FLOW_CONTROL },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta3", removedIn: "1.32", ...FLOW_CONTROL },
];

export function removedApi(apiVersion: string, kind: string): RemovedApi | undefined {
  // The provider's warnings shorten `networking.k8s.io/v1beta1` to `networking/v1beta1`.
  return REMOVED_APIS.find(
    (api) => api.kinds.includes(kind) && [api.apiVersion, api.apiVersion.replace(/\.[^/]*/, "")].includes(apiVersion),
  );
}
