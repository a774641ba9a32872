import { type Attempt, declined, done } from "../../model/fact.ts";
import type { Language } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import type { Workspace } from "../workspace.ts";
import { goManager } from "./go/manager.ts";
import { jvmManager } from "./jvm/manager.ts";
import type { Manager } from "./manager.ts";
import { nodeManager } from "./node/manager.ts";
import { nugetManager } from "./nuget/manager.ts";
import { pluginManager } from "./plugins/manager.ts";
import { pythonManager } from "./python/manager.ts";

const MANAGERS: Record<Language, (workspace: Workspace) => Manager | Promise<Manager>> = {
  typescript: nodeManager,
  python: pythonManager,
  go: goManager,
  csharp: nugetManager,
  java: jvmManager,
  yaml: pluginManager,
};

export async function managerOf(workspace: Workspace): Promise<Attempt<Manager>> {
  const { language, runtime } = workspace.project;
  if (!language) return declined(`the packages of the runtime ${code(runtime)} cannot be read`);
  return done(await MANAGERS[language](workspace));
}
