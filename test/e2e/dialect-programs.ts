import type { Language } from "../../src/model/source.ts";

/** What is deployed, what a pull request makes of it, and the same with a provider that compiles only once it is mended. */
export type Stage = "deployed" | "changed" | "to-mend";

export const ODD_NAME = 'it\'s "odd" \\ ${x} {y} 100%';

/** Each loader has a folder of its own with two Widgets, a ConfigMap that changes and a ConfigMap to empty. */
const LOADERS = ["chart3", "chart4", "file1", "file2", "group1", "group2", "dir1", "dir2"];

export function loadersIn(language: Language): string[] {
  // Go's other loaders import every API group, which takes many minutes to compile.
  if (language === "go") return ["chart4"];
  // Python's SDK fails on a kustomize/v2 Directory, whose `resources` the schema types as a string.
  if (language === "python") return LOADERS.filter((loader) => loader !== "dir2");
  return language === "yaml" ? [] : LOADERS;
}

export const WIDGET_CRD = JSON.stringify({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.dialects.example.com" },
  spec: {
    group: "dialects.example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: ["v1", "v2"].map((name) => ({
      name,
      served: true,
      storage: name === "v1",
      schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    })),
  },
});

function differences(stage: Stage) {
  const was = stage === "deployed";
  return {
    was,
    app: JSON.stringify(was ? ODD_NAME : "app"),
    suffix: was ? "old" : "new",
    apiVersion: `dialects.example.com/${was ? "v1" : "v2"}`,
    value: was ? "one" : "two",
    mend: (text: string) => (stage === "to-mend" ? text : ""),
  };
}

export function manifests(language: Language, stage: Stage): Record<string, string> {
  const { apiVersion, value } = differences(stage);
  const entries = loadersIn(language).flatMap((loader) => {
    const metadata = (name: string) => ({ name: `${language}-${loader}-${name}`, namespace: "default" });
    const objects = [
      { apiVersion, kind: "Widget", metadata: metadata("a") },
      { apiVersion, kind: "Widget", metadata: metadata("b") },
      { apiVersion: "v1", kind: "ConfigMap", metadata: metadata("ignored"), data: { key: value } },
      { apiVersion: "v1", kind: "ConfigMap", metadata: metadata("emptied"), binaryData: { key: "AA==" } },
    ];
    return [
      [`${loader}/templates/all.yaml`, objects.map((object) => JSON.stringify(object)).join("\n---\n")],
      [`${loader}/Chart.yaml`, `apiVersion: v2\nname: ${loader}\nversion: 1.0.0\n`],
      [`${loader}/kustomization.yaml`, "resources: [templates/all.yaml]\n"],
    ];
  });
  return Object.fromEntries(entries);
}

function typescript(stage: Stage) {
  const { was, app, suffix, apiVersion, value, mend } = differences(stage);
  return `import * as k8s from "@pulumi/kubernetes";

const shared = { protect: false };
const app = new k8s.core.v1.ConfigMap(${app}, { metadata: { name: "typescript-app" } }, shared);
for (const region of ["eu", "us"]) {
    new k8s.core.v1.ConfigMap(\`\${region}-${suffix}\`, { metadata: { name: "typescript-" + region } });
}
new k8s.core.v1.ConfigMap("adopted", {}${was ? "" : ", { ...shared, parent: app }"});
new k8s.core.v1.Secret("freed", {}${was ? ", { parent: app }" : ""});
new k8s.core.v1.ConfigMap("ignored", { data: { key: "${value}" } });
new k8s.core.v1.ServiceAccount("annotated", { metadata: { labels: { key: "typo" } } });
new k8s.apiextensions.CustomResource("widget", { apiVersion: "${apiVersion}", kind: "Widget", metadata: { name: "typescript" } });
new k8s.helm.v3.Chart("chart3", { path: "./chart3" });
new k8s.helm.v4.Chart("chart4", { chart: "./chart4" });
new k8s.yaml.ConfigFile("file1", { file: "file1/templates/all.yaml" });
new k8s.yaml.v2.ConfigFile("file2", { file: "file2/templates/all.yaml" }, shared);
new k8s.yaml.ConfigGroup("group1", { files: ["group1/templates/*.yaml"] });
new k8s.yaml.v2.ConfigGroup("group2", { files: ["group2/templates/*.yaml"] });
new k8s.kustomize.Directory("dir1", { directory: "./dir1" });
new k8s.kustomize.v2.Directory("dir2", { directory: "./dir2" });
${mend('new k8s.Provider("other", { kubeconfig: { kind: "Config" } });')}
`;
}

function python(stage: Stage) {
  const { was, app, suffix, apiVersion, value, mend } = differences(stage);
  return `import pulumi_kubernetes as k8s
from pulumi import ResourceOptions

shared = ResourceOptions(protect=False)
app = k8s.core.v1.ConfigMap(${app}, metadata={"name": "python-app"}, opts=shared)
for region in ["eu", "us"]:
    k8s.core.v1.ConfigMap(f"{region}-${suffix}", metadata={"name": "python-" + region})
k8s.core.v1.ConfigMap("adopted"${was ? "" : ", ResourceOptions(parent=app)"})
k8s.core.v1.Secret("freed"${was ? ", opts=ResourceOptions(parent=app)" : ""})
k8s.core.v1.ConfigMap("ignored", data={"key": "${value}"})
k8s.core.v1.ServiceAccount("annotated", metadata=k8s.meta.v1.ObjectMetaArgs(labels={"key": "typo"}))
k8s.apiextensions.CustomResource("widget", "${apiVersion}", "Widget", metadata={"name": "python"})
k8s.helm.v3.Chart("chart3", k8s.helm.v3.LocalChartOpts(path="./chart3"))
k8s.helm.v4.Chart("chart4", chart="./chart4")
k8s.yaml.ConfigFile("file1", "file1/templates/all.yaml")
k8s.yaml.v2.ConfigFile("file2", file="file2/templates/all.yaml", opts=shared)
k8s.yaml.ConfigGroup("group1", files=["group1/templates/*.yaml"])
k8s.yaml.v2.ConfigGroup("group2", files=["group2/templates/*.yaml"])
k8s.kustomize.Directory("dir1", "./dir1")
${mend('k8s.Provider("other", kubeconfig={"kind": "Config"})')}
`;
}

function go(stage: Stage) {
  const { was, app, suffix, apiVersion, value, mend } = differences(stage);
  const sdk = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes";
  return `package main

import (
	${mend(`"${sdk}"`)}
	"${sdk}/apiextensions"
	corev1 "${sdk}/core/v1"
	helmv4 "${sdk}/helm/v4"
	metav1 "${sdk}/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Name: pulumi.String("go-" + name)}
}

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		shared := []pulumi.ResourceOption{pulumi.Protect(false)}
		app := must(corev1.NewConfigMap(ctx, ${app}, &corev1.ConfigMapArgs{Metadata: named("app")}, shared...))
		for _, region := range []string{"eu", "us"} {
			must(corev1.NewConfigMap(ctx, region+"-${suffix}", &corev1.ConfigMapArgs{Metadata: named(region)}))
		}
		must(corev1.NewConfigMap(ctx, "adopted", nil${was ? "" : ", pulumi.Parent(app)"}))
		must(corev1.NewSecret(ctx, "freed", nil${was ? ", pulumi.Parent(app)" : ""}))
		must(corev1.NewConfigMap(ctx, "ignored", &corev1.ConfigMapArgs{Data: pulumi.StringMap{"key": pulumi.String("${value}")}}))
		must(corev1.NewServiceAccount(ctx, "annotated", &corev1.ServiceAccountArgs{
			Metadata: &metav1.ObjectMetaArgs{Labels: pulumi.StringMap{"key": pulumi.String("typo")}},
		}))
		must(apiextensions.NewCustomResource(ctx, "widget", &apiextensions.CustomResourceArgs{
			ApiVersion: pulumi.String("${apiVersion}"),
			Kind:       pulumi.String("Widget"),
			Metadata:   named("widget"),
		}))
		must(helmv4.NewChart(ctx, "chart4", &helmv4.ChartArgs{Chart: pulumi.String("./chart4")}, shared...))
		${mend('must(kubernetes.NewProvider(ctx, "other", &kubernetes.ProviderArgs{Kubeconfig: pulumi.Map{"kind": pulumi.String("Config")}}))')}
		return nil
	})
}
`;
}

function yaml(stage: Stage) {
  const { was, app, suffix, value, mend } = differences(stage);
  const [type, parent] = ["type: kubernetes:core/v1:ConfigMap", "\n    options:\n      parent: ${app}"];
  return `resources:
  app:
    ${type}
    name: ${app.replace("${", "$$${")}
    properties: { metadata: { name: yaml-app } }
  eu-${suffix}:
    ${type}
    properties: { metadata: { name: yaml-eu } }
  adopted:
    ${type}${was ? "" : parent}
  freed:
    type: kubernetes:core/v1:Secret${was ? parent : ""}
  ignored:
    ${type}
    properties: { data: { key: ${value} } }
  annotated:
    type: kubernetes:core/v1:ServiceAccount
    properties:
      metadata:
        labels: { key: typo }
${mend("  other:\n    type: pulumi:providers:kubernetes\n    properties:\n      kubeconfig:\n        kind: Config")}
`;
}

/** For each language: its runtime, the commands that provide its SDKs, its main file and that file's text. */
export const PROGRAMS = {
  typescript: { runtime: "nodejs", setup: "use_node", main: "index.ts", text: typescript },
  python: {
    runtime: "{ name: python, options: { virtualenv: .venv } }",
    setup: "use_python .venv",
    main: "__main__.py",
    text: python,
  },
  go: { runtime: "go", setup: "use_go", main: "main.go", text: go },
  yaml: { runtime: "yaml", setup: "true", main: "Main.yaml", text: yaml },
};

export const RENAMED_IN_GO = `package main

import (
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("go-renamed")},
		})
		return err
	})
}
`;
