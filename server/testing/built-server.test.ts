import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { startProgram } from "./built-server.ts";
import { statusOf } from "./probes.ts";

const SCRIPT = `
  const { startBuiltServer } = await import("${new URL("built-server.ts", import.meta.url)}");
  const { url, data } = await startBuiltServer();
  console.log(JSON.stringify({ url, data }));`;

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("a script that gets %s leaves no server and no folder", async (signal) => {
  const script = await startProgram([process.execPath, "--import=tsx", "--input-type=module", "-e", SCRIPT], /"url"/);
  const { url, data } = JSON.parse(script.output.at(-1));
  expect(existsSync(data)).toBe(true);
  await script.stop(signal);
  expect(existsSync(data)).toBe(false);
  await expect.poll(() => statusOf(url).catch(() => "gone")).toBe("gone");
});
