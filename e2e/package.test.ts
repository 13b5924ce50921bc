import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { version } from "../package.json";
import { hostMatch } from "../server/rooms/testing/guests.ts";
import { PACKAGE_ROOT, startBuiltServer, startProgram, tempFolder } from "../server/testing/built-server.ts";
import { freePort } from "../server/testing/ports.ts";
import { statusOf } from "../server/testing/probes.ts";

const env = { ...process.env, npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** The files of this checkout as they are now, committed to a repository of their own: a fresh clone. */
const source = tempFolder();
beforeAll(async () => {
  const listed = await run(PACKAGE_ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  const files = listed.split("\0").filter((file) => file && existsSync(join(PACKAGE_ROOT, file)));
  for (const file of files) cpSync(join(PACKAGE_ROOT, file), join(source, file));
  await run(source, "git", "init");
  await run(source, "git", "add", ".");
  await run(source, "git", "-c", "user.name=test", "-c", "user.email=test@hearth.test", "commit", "-m", "Test");
});

async function playWave(url) {
  const page = await (await fetch(url)).text();
  expect(await statusOf(`${url}/${/assets\/[\w-]+\.js/.exec(page)[0]}`)).toBe(200);
  const { room } = await hostMatch({ url }, { settings: { map: "meadow", difficulty: "easy", seed: 7 } });
  await room.request("start");
  await room.request("place", { kind: "santa", x: 10, y: 7 });
  await room.request("speed", { speed: 3 });
  await room.request("ready", { ready: true });
  await expect.poll(() => [room.state.phase, room.state.defence.wave], { timeout: 90_000 }).toEqual(["build", 1]);
  await room.leave();
}

async function installAndPlay(spec) {
  const folder = tempFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", spec);
  const modules = readdirSync(join(folder, "node_modules"));
  expect(modules.filter((name) => ["vite", "vitest", "tsx", "pixi.js", "preact"].includes(name))).toEqual([]);

  const command = join(folder, "node_modules/.bin/hearthmaze");
  expect(await run(folder, command, "--version")).toBe(`${version}\n`);
  const server = await startBuiltServer({ command: [command] });
  onTestFinished(() => server.stop());
  await playWave(server.url);
}

test("on a fresh clone, npm start alone serves the game, and stopping npm stops the server", async () => {
  const port = await freePort();
  const flags = ["--host", "127.0.0.1", "--port", `${port}`, "--data", tempFolder()];
  const npm = await startProgram(["npm", "--prefix", source, "start", "--", ...flags], /is ready at/, env);
  expect(await statusOf(`http://127.0.0.1:${port}/healthz`)).toBe(200);
  await npm.stop();
  expect(npm.output.at(-1)).toContain("saving matches and stopping");
});

test("the tarball installs in an empty folder and plays a wave", async () => {
  await run(source, "npm", "pack");
  await installAndPlay(join(source, `hearthmaze-${version}.tgz`));
});

test("a git URL installs in an empty folder and plays a wave", () => installAndPlay(`git+${pathToFileURL(source)}`));
