import type { Json } from "../../model/source.ts";

/** What an object holds that a new one would not have. */
export type Contents =
  | "database"
  | "bucket"
  | "volume"
  | "key"
  | "cluster"
  | "images"
  | "backups"
  | "users"
  | "secret"
  | "value"
  | "messages"
  | "logs"
  | "records";

/** Top-level properties of the deployed resource, which must all have these values. `null` stands for unset or empty. */
export type Condition = Record<string, Json>;

/** What the forecast knows of one type of resource. Property names are Pulumi's. */
export interface ResourceType {
  /** What its users call it, in the singular and with no article: "bucket policy". */
  noun: string;
  /**
   * The top-level inputs that together tell one live object from another, its own name first. An unset one counts as a value.
   * Empty when each create makes a new object, as for a VPC.
   */
  identity: string[];
  /** Where that identity is unique. `account` is also a project or a subscription. The default is `region`. */
  scope?: "global" | "account" | "region";
  /** Those inputs of `identity` that name another resource, with its type: `{ bucket: "s3:Bucket" }`. */
  attachedTo?: Record<string, string>;
  /**
   * What a create does when the object exists. `overwrites` also covers a create that just returns it, and
   * `overwrites-if-equal` fails unless the inputs are the same. The default is `fails`.
   */
  secondCreate?: "fails" | "overwrites" | "overwrites-if-equal" | "unknown";
  /** The input that, when true, makes a second create overwrite. */
  overwritesWith?: string;
  holds?: Contents;
  /** The delete is refused while any of these holds. */
  protectedBy?: Condition[];
  /** The delete leaves the object as it is while any of these holds. */
  keptBy?: Condition[];
  /** Unless this input is true, only an empty one can be deleted. */
  forceDelete?: string;
  /** `run`: its rename was seen in the lab. `read`: the row comes from the provider's source. */
  source: "run" | "read";
}

/** A provider's rows, by `module:Kind`, with no version in either: `s3:Bucket` also serves `aws:s3/bucketV2:BucketV2`. */
export type ResourceTypes = Record<string, ResourceType>;
