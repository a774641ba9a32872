import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { clusterPool } from "../support/clusters.ts";
import { WIDGET_CRD } from "./dialect-programs.ts";

const kubectl = (kubeconfig, command, input = "") =>
  execFileSync("kubectl", ["--kubeconfig", kubeconfig, ...command.split(" ")], { input, encoding: "utf8" });

test("a cluster is lent again without what a case added, and not at all once a case has altered it", async () => {
  const clusters = clusterPool();
  onTestFinished(clusters.stop);
  const first = await clusters.lend((kubeconfig) => {
    kubectl(kubeconfig, "apply --filename -", WIDGET_CRD);
    kubectl(kubeconfig, "create configmap left-behind");
    kubectl(kubeconfig, "create namespace left-behind");
    return kubeconfig;
  });
  await clusters.lend((kubeconfig) => {
    expect(kubeconfig).toBe(first);
    expect(kubectl(kubeconfig, "get crd,configmap,namespace --output name")).not.toMatch(/left-behind|widgets/);
    kubectl(kubeconfig, "label namespace default team=shop");
  });
  expect(await clusters.stop()).toEqual([]);
});
