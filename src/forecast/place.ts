/** The cluster, or the account and region, that an object is in. */
export interface Place {
  /** Equal for two providers whose settings lead to one place, wherever that is. */
  access: string;
  /** The server, account, project or subscription, where the plan shows it. */
  address?: string;
  /** What else tells places apart, where the plan shows it: a region, a kubeconfig's context. */
  details: Record<string, string | undefined>;
}

export type Sameness = "same" | "different" | "unknown";

export const EVERYWHERE: Place = { access: "global", address: "global", details: {} };

export function comparePlaces(a: Place, b: Place): Sameness {
  const differ = (one?: string, other?: string): boolean => Boolean(one && other && one !== other);
  if (differ(a.address, b.address)) return "different";
  if (Object.keys(a.details).some((key) => differ(a.details[key], b.details[key]))) return "different";
  return a.access === b.access || (a.address && a.address === b.address) ? "same" : "unknown";
}
