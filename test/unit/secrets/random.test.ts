import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { randomWordsIn } from "../../../src/secrets/random.ts";

test.each(["hex", "base64", "base64url"] as const)("nearly every key of 24 characters of %s is found", (encoding) => {
  const keys = Array.from({ length: 2000 }, (_, seed) =>
    createHash("sha256").update(String(seed)).digest(encoding).slice(0, 24),
  );
  expect(keys.filter((key) => !randomWordsIn(key).includes(key)).length).toBeLessThan(10);
});

test.each([
  "Tr0ub4dor&3",
  "7KQ2M-X9F4T-B3WZ8-R6HJD",
  "0f8fad5b-d9cb-469f-a165-70867728950e",
  "/Jq8rW2mZx7Kd9/Lp4Tn6Vb",
])("%s is random", (word) => expect(randomWordsIn(word)).toEqual([word]));

test.each(["https://hooks.example.com/T0/KEY?v=1", '{"a":"KEY","b":"large"}', "--verbose --licence=KEY"])(
  "only the key in %s is random",
  (text) => expect(randomWordsIn(text.replace("KEY", "Xk29dkLq0pZz"))).toEqual(["Xk29dkLq0pZz"]),
);

test.each([
  "prod-cluster-7f3a9c1d",
  "shop-prod-2024-west",
  "MyCompanyProduction2024",
  "AmazonS3ReadOnlyAccess",
  "ELBSecurityPolicy-TLS13-1-2-2021-06",
  "Standard_D2s_v3",
  "PostgreSQL15",
  "-XX:MaxRAMPercentage=75",
  "feature/JIRA-1234-AddS3Bucket",
  "2026-12-01T10:00:00Z",
  "arn:aws:iam::123456789012:role/ci-Role-1Q2W3E4R5T6Y7",
  "ghcr.io/acme/app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
  "https://A1B2C3D4E5F60718293A4B5C6D7E8F90.gr7.eu-west-1.eks.amazonaws.com",
  "s3://acme-state/prod?region=eu-west-1&awssdk=v2",
  String.raw`C:\Users\RUNNER~1\AppData\Local\Temp\Xk29dkLq0p`,
])("%s is not random", (text) => expect(randomWordsIn(text)).toEqual([]));
