import pulumi
import pulumi_kubernetes as k8s

namespace = k8s.core.v1.Namespace("edge", metadata={"name": "edge"})

gateway = k8s.yaml.ConfigFile(
    "gateway",
    file="manifests/gateway.yaml",
    opts=pulumi.ResourceOptions(depends_on=[namespace]),
)
