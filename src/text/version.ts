/** Release numbers, and whether a pre-release label follows: semver's `-alpha.1` or PEP 440's `a1`, `rc2`, `.dev0`. */
function parse(version: string): { numbers: number[]; prerelease: boolean } {
  const [, release = "0", rest = ""] = /^v?(\d+(?:\.\d+){0,3})(.*)/.exec(version.trim()) ?? [];
  return { numbers: release.split(".").map(Number), prerelease: /^(?:-|\.?(?:a|b|rc|dev))/.test(rest) };
}

/** Orders versions of any ecosystem by release number, a pre-release before its release. Ranges are not read here. */
export function compareVersions(left: string, right: string): number {
  const [a, b] = [parse(left), parse(right)];
  for (let index = 0; index < 4; index++) {
    const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0);
    if (difference !== 0) return Math.sign(difference);
  }
  return Number(b.prerelease) - Number(a.prerelease);
}

export function isBefore(version: string, other: string): boolean {
  return compareVersions(version, other) < 0;
}

export function majorOf(version: string): number {
  return parse(version).numbers[0] ?? 0;
}
