import { readFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { json } from "node:stream/consumers";
import { parse } from "yaml";

/** A client for the lab's cluster, far quicker than starting kubectl. What is not found reads as null. */
export function connect(kubeconfig) {
  const { clusters, users } = parse(readFileSync(kubeconfig, "utf8"));
  const agent = new Agent({ ca: readFileSync(clusters[0].cluster["certificate-authority"]), keepAlive: true });
  const headers = { authorization: `Bearer ${users[0].user.token}`, "content-type": "application/json" };

  const call =
    (method) =>
    async (path, body = undefined) => {
      const response = await new Promise((resolve, reject) => {
        request(clusters[0].cluster.server + path, { agent, headers, method }, resolve)
          .on("error", reject)
          .end(JSON.stringify(body));
      });
      if (response.statusCode === 404 && method !== "POST") {
        response.resume();
        return null;
      }
      const answer = await json(response);
      if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
      return answer;
    };
  return { get: call("GET"), post: call("POST"), delete: call("DELETE"), close: () => agent.destroy() };
}
