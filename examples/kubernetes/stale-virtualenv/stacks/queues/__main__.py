import pulumi_kubernetes as k8s

k8s.yaml.ConfigFile("topics", file="crd.yaml")
