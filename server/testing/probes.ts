// Ways to look at a running server from outside, and to send it what a well-behaved client would not.
import { connect } from "node:net";
import type { BuiltServer } from "./built-server.ts";

/** Sends exact bytes, and gives all that comes back before the server closes or switches to WebSocket. */
export async function sendRaw({ port }: { port: number }, text: string): Promise<string> {
  const socket = connect(port, "127.0.0.1").setEncoding("latin1");
  let answer = "";
  socket.on("error", () => {});
  socket.on("data", (chunk) => {
    answer += chunk;
    if (answer.startsWith("HTTP/1.1 101")) socket.destroy();
  });
  socket.write(text, "latin1");
  await new Promise((resolve) => socket.once("close", resolve));
  return answer;
}

/** Or, with `code` and `error`, the refusal of one. */
interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
  code?: number;
  error?: string;
}

export async function matchmake(server: { url: string }, path: string, options: unknown = {}, headers = {}) {
  const body = typeof options === "string" ? options : JSON.stringify(options);
  const response = await fetch(`${server.url}/matchmake/${path}`, { method: "POST", body, headers });
  return { status: response.status, ...((await response.json()) as Reservation) };
}

export const statusOf = async (url: string) => (await fetch(url)).status;

/** One sample from a server that was started with `--metrics-port`. */
export async function metric(server: BuiltServer, name: string): Promise<number> {
  const text = await (await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`)).text();
  const line = text.split("\n").find((sample) => sample.startsWith(`hearthmaze_${name} `));
  return Number(line?.split(" ")[1]);
}
