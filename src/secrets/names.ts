const SECRET_WORD =
  /secret|token|passw(?:or)?d|passphrase|credential|(?:private|api|access|account|client|signing|encryption|license|ssh|deploy)[-_]?key|[-_](?:key|pass|pwd?|pat|auth|dsn|creds)$|connection[-_]?string|webhook[-_]?url/i;
const NAMES_SOMETHING_ELSE =
  /(?:file|path|dir|names?|ref|arn|region|provider|manager|type|endpoint|uri|expir\w{1,10}|validation|helper|public[-_]?key|request[-_]url|(?:(?<!(?:vault|role)[-_]?)secret|kms[-_]?key)[-_]?id|application_credentials)$/i;

/** Whether a variable, config key or field of this name holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) && !NAMES_SOMETHING_ELSE.test(name);
}
