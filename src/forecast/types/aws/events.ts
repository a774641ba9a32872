import type { ResourceTypes } from "../resource-type.ts";
import { idempotent, keptIf, protectedIf, unique, upserted } from "../rows.ts";

const QUEUE = { queueUrl: "sqs:Queue" };
const BUS = { eventBusName: "cloudwatch:EventBus" };
const LOG_GROUP = { logGroupName: "cloudwatch:LogGroup" };

/** Messages, events, logs and alarms. */
export const EVENTS: ResourceTypes = {
  "sqs:Queue": idempotent("queue", ["name"], { holds: "messages" }),
  "sqs:QueuePolicy": upserted("queue policy", [QUEUE]),
  "sqs:RedrivePolicy": upserted("redrive policy", [QUEUE]),
  "sqs:RedriveAllowPolicy": upserted("redrive allow policy", [QUEUE]),

  "sns:Topic": upserted("topic", ["name"]),
  // Its delete puts the default policy back.
  "sns:TopicPolicy": upserted("topic policy", [{ arn: "sns:Topic" }]),
  "sns:TopicSubscription": idempotent("subscription", [{ endpoint: "sqs:Queue" }, "protocol", { topic: "sns:Topic" }]),

  "kinesis:Stream": unique("stream", ["name"], { holds: "messages" }),
  "kinesis:FirehoseDeliveryStream": unique("delivery stream", ["name"]),
  "mq:Broker": unique("broker", ["brokerName"], { holds: "messages" }),
  "ses:DomainIdentity": upserted("domain identity", ["domain"]),
  "ses:EmailIdentity": upserted("email identity", ["email"]),
  "sesv2:EmailIdentity": unique("email identity", ["emailIdentity"]),

  "cloudwatch:EventBus": unique("event bus", ["name"]),
  "cloudwatch:EventBusPolicy": upserted("event bus policy", [BUS]),
  "cloudwatch:EventRule": upserted("event rule", ["name", BUS]),
  "cloudwatch:EventTarget": upserted("event target", ["targetId", { rule: "cloudwatch:EventRule" }, BUS]),
  "cloudwatch:EventArchive": unique("event archive", ["name"], { holds: "messages" }),
  "scheduler:Schedule": unique("schedule", ["name", "groupName"]),
  "sfn:StateMachine": idempotent("state machine", ["name"]),

  "cloudwatch:LogGroup": unique("log group", ["name"], {
    holds: "logs",
    ...protectedIf("deletionProtectionEnabled"),
    ...keptIf("skipDestroy"),
  }),
  "cloudwatch:LogStream": unique("log stream", ["name", LOG_GROUP], { holds: "logs" }),
  "cloudwatch:LogMetricFilter": upserted("metric filter", ["name", LOG_GROUP]),
  "cloudwatch:LogSubscriptionFilter": upserted("subscription filter", ["name", { logGroup: "cloudwatch:LogGroup" }]),
  "cloudwatch:LogResourcePolicy": upserted("log resource policy", ["policyName"]),
  "cloudwatch:MetricAlarm": upserted("alarm", ["name"]),
  "cloudwatch:CompositeAlarm": upserted("alarm", ["alarmName"]),
  "cloudwatch:Dashboard": upserted("dashboard", ["dashboardName"], { scope: "account" }),
  "cloudtrail:Trail": unique("trail", ["name"]),
};
