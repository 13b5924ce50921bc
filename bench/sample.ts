// Reads a server's Prometheus figures before and after a stretch of time.
import { setTimeout as sleep } from "node:timers/promises";

export async function scrape(metricsUrl: string): Promise<(name: string) => number> {
  const lines = (await (await fetch(metricsUrl)).text()).split("\n");
  return (name) => Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1] ?? 0);
}

export interface Sample {
  /** Of the whole process, a second. */
  cpuMs: number;
  /** To each client, a second, with WebSocket framing. */
  kilobytes: number;
  /** The share of ticks that ran within 50 ms of when they were due. */
  onTime: number;
  residentMegabytes: number;
}

export async function sample(metricsUrl: string, seconds: number): Promise<Sample> {
  const before = await scrape(metricsUrl);
  const began = performance.now();
  await sleep(seconds * 1000);
  const after = await scrape(metricsUrl);
  const elapsed = (performance.now() - began) / 1000;
  const gain = (name: string) => after(name) - before(name);
  return {
    cpuMs: (gain("process_cpu_seconds_total") * 1000) / elapsed,
    kilobytes: gain('hearthmaze_socket_bytes_total{direction="sent"}') / after("hearthmaze_clients") / elapsed / 1000,
    onTime: gain('hearthmaze_tick_lateness_seconds_bucket{le="0.05"}') / gain("hearthmaze_tick_lateness_seconds_count"),
    residentMegabytes: after("process_resident_memory_bytes") / 1e6,
  };
}
