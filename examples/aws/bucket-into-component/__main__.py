import pulumi
import pulumi_aws as aws

AUDITOR = "arn:aws:iam::123456789012:root"


class Archive(pulumi.ComponentResource):
    """A private bucket that keeps every version, and that one reader may list."""

    def __init__(self, name, reader, opts=None):
        super().__init__("shop:storage:Archive", name, None, opts)
        child = pulumi.ResourceOptions(parent=self)

        bucket = aws.s3.Bucket(name, bucket=f"shop-{name}-{pulumi.get_stack()}", opts=child)
        aws.s3.BucketVersioning(
            f"{name}-history",
            bucket=bucket.id,
            versioning_configuration={"status": "Enabled"},
            opts=child,
        )
        aws.s3.BucketPublicAccessBlock(
            f"{name}-private",
            bucket=bucket.id,
            block_public_acls=True,
            block_public_policy=True,
            opts=child,
        )
        aws.s3.BucketPolicy(
            f"{name}-readers",
            bucket=bucket.id,
            policy=pulumi.Output.json_dumps({
                "Version": "2012-10-17",
                "Statement": [
                    {"Effect": "Allow", "Principal": {"AWS": reader}, "Action": "s3:ListBucket", "Resource": bucket.arn},
                ],
            }),
            opts=child,
        )


Archive("reports", reader=AUDITOR)
