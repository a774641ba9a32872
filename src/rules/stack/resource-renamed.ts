import type { Rule } from "../rule.ts";
import { diagnoseCloudRename, diagnoseEmptied } from "../shared/plan/cloud-renames.ts";
import { collisionsFor } from "../shared/plan/collisions.ts";
import { isStore } from "../shared/plan/objects.ts";

export default {
  id: "stack/resource-renamed",
  summary:
    "A resource outside Kubernetes changed its name, parent or type, so `up` loses its object, empties it or fails",
  doc: `Pulumi knows a resource by its URN, which holds its logical name, its type and its parents' types. When that changes, the plan creates
the resource and then deletes it. The preview passes. What \`up\` does depends on the type:

| The resource | \`pulumi up\` | Severity |
|---|---|---|
| Has a fixed name, and a second create overwrites: a bucket policy, an attachment, a topic | Succeeds, and **the object is gone** | Error |
| Has a fixed name, and a second create is refused: a role, a log group, a route | Fails with "already exists" | Error |
| Gets a new name from Pulumi, and holds data: a queue, a secret | Makes an empty one, and deletes the old one | Error |
| Has a name or an account that the plan hides | One of the above | Error if the other inputs are equal, and else a warning |
| Is of a type that [the forecast](../../forecast.md) has no row for | One of the above | Error if the name is equal, and a warning if only the inputs are |
| Gets a new name from Pulumi, and holds nothing | Creates it again | Not reported |

An alias to the old identity makes Pulumi keep the object. Give one to every resource that moved, in the same change: with only some of
them, an \`up\` that would have failed safely goes on and deletes the rest. The patch holds them all.

The rename of a database, bucket, volume, key or cluster is reported as \`stack/data-loss\`.`,
  patch: "Adds an alias to each resource that moved",
  links: ["https://www.pulumi.com/docs/iac/concepts/options/aliases/"],
  whenPassing: "error",
  inspect: (evidence) => [
    ...collisionsFor(evidence, "resource-renamed", ({ object }) => object.kind).map((group) =>
      diagnoseCloudRename(evidence, group),
    ),
    ...diagnoseEmptied(evidence, (object) => !isStore(object)),
  ],
} satisfies Rule;
