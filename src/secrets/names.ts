const SECRET_WORD =
  /secret|token|passw(?:or)?d|passphrase|credential|(?:private|api|access|account|client|signing|encryption|license|ssh|deploy)[-_]?key|[-_](?:key|pass|pwd?|pat|auth|dsn|creds)$|client[-_]?assertion|connection[-_]?string|webhook[-_]?url/i;
/** Where a secret is kept, and the settings around it. */
const POINTS_AT_SECRET =
  /(?:file(?:_override)?|path|dir|names?|ref|arn|region|provider|manager|type|endpoint|uri|expir\w{1,10}|validation|helper|process|source|namespace|version|[-_]store|backend|audience|issuer|scopes?|[-_]ttl|length|enabled|(?:request|token(?:_info)?)[-_]?url|(?:(?<!(?:vault|role)[-_]?)secret|kms[-_]?key)[-_]?id|application_credentials)$/i;
/** Keys that unlock nothing. */
const OTHER_KEY = /(?:public|cache|partition|sort|range|topology)[-_]?key$/i;

/** Whether a variable, config key or field of this name holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) && !POINTS_AT_SECRET.test(name) && !OTHER_KEY.test(name);
}
