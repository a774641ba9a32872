export class ProxyAgent {
  constructor() {
    throw new Error("undici is not in the bundle: see scripts/build.ts");
  }
}
