import { setTimeout as sleep } from "node:timers/promises";
import { scrape } from "./sample.ts";
import type { Served } from "./servers.ts";

/** `NODE_OPTIONS` that let `liveMegabytes` ask a server for a full collection. */
export const COLLECT = "--expose-gc --import=data:text/javascript,process.on('SIGUSR2',()=>{gc();gc()})";

/** The heap and buffers that a full collection leaves. */
export async function liveMegabytes({ child, metricsUrl }: Pick<Served, "child" | "metricsUrl">): Promise<number> {
  child.kill("SIGUSR2");
  await sleep(300);
  const read = await scrape(metricsUrl);
  return (read("nodejs_heap_size_used_bytes") + read("nodejs_external_memory_bytes")) / 1e6;
}
