import { type Attempt, declined, done } from "../../model/fact.ts";
import type { Language } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import type { Workspace } from "../workspace.ts";
import type { Manager } from "./manager.ts";

const MANAGERS: Record<Language, (workspace: Workspace) => Promise<Manager>> = {
  typescript: async (workspace) => (await import("./node/manager.ts")).nodeManager(workspace),
  python: async (workspace) => (await import("./python/manager.ts")).pythonManager(workspace),
  go: async (workspace) => (await import("./go/manager.ts")).goManager(workspace),
  csharp: async (workspace) => (await import("./nuget/manager.ts")).nugetManager(workspace),
  java: async (workspace) => (await import("./jvm/manager.ts")).jvmManager(workspace),
  yaml: async (workspace) => (await import("./plugins/manager.ts")).pluginManager(workspace),
};

export async function managerOf(workspace: Workspace): Promise<Attempt<Manager>> {
  const { language, runtime } = workspace.project;
  if (!language) return declined(`the packages of the runtime ${code(runtime)} cannot be read`);
  return done(await MANAGERS[language](workspace));
}
