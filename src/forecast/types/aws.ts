import type { ResourceTypes } from "./resource-type.ts";

const ON_BUCKET = { identity: ["bucket"], attachedTo: { bucket: "s3:Bucket" } };

export const AWS: ResourceTypes = {
  "s3:Bucket": {
    noun: "bucket",
    identity: ["bucket"],
    scope: "global",
    holds: "bucket",
    forceDelete: "forceDestroy",
    source: "read",
  },
  "s3:BucketPolicy": {
    ...ON_BUCKET,
    scope: "global",
    noun: "bucket policy",
    secondCreate: "overwrites",
    source: "read",
  },
};
