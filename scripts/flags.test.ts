import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../server/testing/built-server.ts";

test.each([
  ["fuzz", "--cases=100k"],
  ["fuzz", "--cases=0"],
  ["soak", "--seed=x"],
  ["soak", "--round=5"],
])("%s refuses %s in one line", (script, flag) => {
  const args = ["--import=tsx", `scripts/${script}/main.ts`, flag];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: PACKAGE_ROOT, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^.*${flag.split("=")[0]}.*\n$`));
});
