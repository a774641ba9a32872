import type { ResourceTypes } from "../resource-type.ts";
import { alwaysNew, keptIf, NEVER_DELETED, scoped, unique, upserted } from "../rows.ts";

const BUCKET = { bucket: "s3:Bucket" };
const REPOSITORY = { repository: "ecr:Repository" };
const FILE_SYSTEM = { fileSystemId: "efs:FileSystem" };

const S3 = scoped("global", {
  "s3:Bucket": unique("bucket", ["bucket"], { holds: "bucket", forceDelete: "forceDestroy" }),
  "s3:BucketObject": upserted("S3 object", ["key", BUCKET]),
  "s3:BucketPolicy": upserted("bucket policy", [BUCKET]),
  "s3:BucketPublicAccessBlock": upserted("public access block", [BUCKET], keptIf("skipDestroy")),
  // Its delete suspends versioning.
  "s3:BucketVersioning": upserted("versioning configuration", [BUCKET]),
  "s3:BucketServerSideEncryptionConfiguration": upserted("encryption configuration", [BUCKET]),
  "s3:BucketLifecycleConfiguration": upserted("lifecycle configuration", [BUCKET]),
  "s3:BucketNotification": upserted("notification configuration", [BUCKET]),
  "s3:BucketCorsConfiguration": upserted("CORS configuration", [BUCKET]),
  "s3:BucketLogging": upserted("logging configuration", [BUCKET]),
  "s3:BucketOwnershipControls": upserted("ownership configuration", [BUCKET]),
  "s3:BucketWebsiteConfiguration": upserted("website configuration", [BUCKET]),
  "s3:BucketReplicationConfig": upserted("replication configuration", [BUCKET]),
  "s3:BucketAccelerateConfiguration": upserted("acceleration configuration", [BUCKET]),
  "s3:BucketObjectLockConfiguration": upserted("object lock configuration", [BUCKET]),
  "s3:BucketIntelligentTieringConfiguration": upserted("tiering configuration", ["name", BUCKET]),
  "s3:BucketMetric": upserted("metrics configuration", ["name", BUCKET]),
  "s3:BucketAcl": upserted("bucket ACL", [BUCKET], NEVER_DELETED),
});

export const STORAGE: ResourceTypes = {
  ...S3,
  "s3:DirectoryBucket": unique("directory bucket", ["bucket"], { holds: "bucket", forceDelete: "forceDestroy" }),
  "glacier:Vault": upserted("Glacier vault", ["name"], { holds: "backups" }),

  "ecr:Repository": unique("image repository", ["name"], { holds: "images", forceDelete: "forceDelete" }),
  "ecr:LifecyclePolicy": upserted("lifecycle policy", [REPOSITORY]),
  "ecr:RepositoryPolicy": upserted("repository policy", [REPOSITORY]),

  "backup:Vault": unique("backup vault", ["name"], { holds: "backups", forceDelete: "forceDestroy" }),
  "backup:VaultPolicy": upserted("vault policy", [{ backupVaultName: "backup:Vault" }]),

  "ebs:Volume": alwaysNew("volume", { holds: "volume" }),
  "ebs:Snapshot": alwaysNew("snapshot", { holds: "backups" }),

  "efs:FileSystem": unique("file system", ["creationToken"], { holds: "volume" }),
  "efs:MountTarget": unique("mount target", [{ subnetId: "ec2:Subnet" }, FILE_SYSTEM]),
  "efs:AccessPoint": alwaysNew("access point"),
  "efs:FileSystemPolicy": upserted("file system policy", [FILE_SYSTEM]),
  "efs:BackupPolicy": upserted("backup policy", [FILE_SYSTEM]),

  "fsx:LustreFileSystem": alwaysNew("file system", { holds: "volume" }),
  "fsx:WindowsFileSystem": alwaysNew("file system", { holds: "volume" }),
  "fsx:OntapFileSystem": alwaysNew("file system", { holds: "volume" }),
  "fsx:OpenZfsFileSystem": alwaysNew("file system", { holds: "volume" }),
  "fsx:OntapVolume": unique("volume", ["name", "storageVirtualMachineId"], { holds: "volume" }),
  "fsx:OpenZfsVolume": unique("volume", ["name", "parentVolumeId"], { holds: "volume" }),
};
