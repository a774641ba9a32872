import pulumi
import pulumi_aws as aws

AUDITOR = "arn:aws:iam::123456789012:root"

bucket = aws.s3.Bucket("reports", bucket=f"shop-reports-{pulumi.get_stack()}")
aws.s3.BucketVersioning("reports-history", bucket=bucket.id, versioning_configuration={"status": "Enabled"})
aws.s3.BucketPublicAccessBlock("reports-private", bucket=bucket.id, block_public_acls=True, block_public_policy=True)
aws.s3.BucketPolicy(
    "reports-readers",
    bucket=bucket.id,
    policy=pulumi.Output.json_dumps({
        "Version": "2012-10-17",
        "Statement": [
            {"Effect": "Allow", "Principal": {"AWS": AUDITOR}, "Action": "s3:ListBucket", "Resource": bucket.arn},
        ],
    }),
)
