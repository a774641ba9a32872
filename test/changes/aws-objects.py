"""Looks at, seeds and creates objects in the mock of AWS: one JSON request and one JSON answer on each line."""

import functools
import json
import sys

import boto3
from botocore.exceptions import ClientError

aws = functools.cache(boto3.client)
SEED = "seeded"
MISSING = ("NoSuch", "NotFound", "ResourceNotFound", "ParameterNotFound")


def body(response):
    return {key: value for key, value in response.items() if key != "ResponseMetadata"}


def find(kind, name=None, owner=None, policy=None):
    """Returns the object's settings and whether it holds the seed, or None."""
    if kind == "Bucket":
        keys = [each["Key"] for each in aws("s3").list_objects_v2(Bucket=name).get("Contents", [])]
        return keys, SEED in keys
    if kind == "BucketPolicy":
        return aws("s3").get_bucket_policy(Bucket=owner)["Policy"], False
    if kind == "AccessBlock":
        return body(aws("s3").get_public_access_block(Bucket=owner)), False
    if kind == "Versioning":
        status = aws("s3").get_bucket_versioning(Bucket=owner).get("Status")
        return (status, False) if status == "Enabled" else None
    if kind == "IamRole":
        return aws("iam").get_role(RoleName=name)["Role"], False
    if kind == "Attachment":
        attached = aws("iam").list_attached_role_policies(RoleName=owner)["AttachedPolicies"]
        return (policy, False) if any(each["PolicyArn"] == policy for each in attached) else None
    if kind == "InlinePolicy":
        return body(aws("iam").get_role_policy(RoleName=owner, PolicyName=name)), False
    if kind == "Topic":
        return body(aws("sns").get_topic_attributes(TopicArn=f"arn:aws:sns:eu-west-1:123456789012:{name}")), False
    if kind == "Parameter":
        return aws("ssm").get_parameter(Name=name)["Parameter"], False
    if kind == "LogGroup":
        streams = [each["logStreamName"] for each in aws("logs").describe_log_streams(logGroupName=name)["logStreams"]]
        return streams, SEED in streams
    if kind == "Table":
        items = aws("dynamodb").scan(TableName=name)["Items"]
        return items, len(items) > 0
    raise ValueError(kind)


def look(**address):
    try:
        found = find(**address)
    except ClientError as error:
        if not error.response["Error"]["Code"].startswith(MISSING):
            raise
        found = None
    return found and {"version": json.dumps(found[0], default=str), "data": SEED if found[1] else None}


def seed(kind, name):
    if kind == "Bucket":
        aws("s3").put_object(Bucket=name, Key=SEED, Body=b"")
    elif kind == "LogGroup":
        aws("logs").create_log_stream(logGroupName=name, logStreamName=SEED)
    else:
        aws("dynamodb").put_item(TableName=name, Item={"id": {"S": SEED}})


def create(kind, name):
    assert kind == "LogGroup"
    aws("logs").create_log_group(logGroupName=name)
    aws("logs").put_retention_policy(logGroupName=name, retentionInDays=30)


for line in sys.stdin:
    request = json.loads(line)
    try:
        answer = {"result": {"look": look, "seed": seed, "create": create}[request["action"]](**request["address"])}
    except Exception as error:
        answer = {"error": f"{request}: {error!r}"}
    print(json.dumps(answer), flush=True)
