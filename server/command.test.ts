import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { version } from "../package.json";
import { hostMatch, joinMatch } from "./rooms/testing/guests.ts";
import { BUILT_MAIN, startBuiltServer, startProgram, tempFolder } from "./testing/built-server.ts";
import { freePort } from "./testing/ports.ts";
import { matchmake, statusOf } from "./testing/probes.ts";

const run = (...args) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [BUILT_MAIN, "--host", "127.0.0.1", "--data", tempFolder(), ...args],
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

async function start(options) {
  const server = await startBuiltServer(options);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("--version and --help answer and exit", async () => {
  expect(await run("--version")).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  expect(await run("--help")).toMatchObject({ code: 0, stdout: expect.stringContaining("--public-url URL") });
});

test("a bad flag, a taken port and an unusable folder each get one line", async () => {
  const { port } = await start();
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  const line = (text) => ({ code: 1, stdout: "", stderr: expect.stringMatching(`^hearthmaze: ${text}.*\n$`) });
  expect(await run("--prot", "1")).toEqual(line("Unknown option '--prot'"));
  expect(await run("--port", `${port}`)).toEqual(line(`Port ${port} is taken`));
  expect(await run("--data", file)).toEqual(line("Cannot keep saves in"));
});

test("SIGTERM ends the process cleanly, whoever is connected, and the seat works on the next", async () => {
  const server = await start();
  const room = await hostMatch(server);
  await room.ask("start");
  // Half a request, an unused reservation and a viewer that has stopped reading must not hold up the exit.
  const idler = connect(server.port, "127.0.0.1").on("error", () => {});
  await once(idler, "connect");
  idler.write("GET / HT");
  const { processId, sessionId } = await matchmake(server, `joinById/${room.roomId}`);
  const deaf = new WebSocket(`${server.url}/${processId}/${room.roomId}?sessionId=${sessionId}`);
  await once(deaf, "message");
  deaf.pause();
  await matchmake(server, `joinById/${room.roomId}`);

  // Past its deadline the process exits with 1.
  expect(await server.stop()).toBe(0);
  const next = await start({ data: server.data });
  const back = await joinMatch(next, room.roomId, { seat: room.me.seat });
  expect([back.me.player, back.state.phase]).toEqual([room.me.player, "build"]);
});

test("when its terminal is closed, the process still stops cleanly", async () => {
  const asTerminal = "--import=data:text/javascript,process.stdout.isTTY=true";
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", tempFolder()];
  const program = await startProgram([process.execPath, asTerminal, BUILT_MAIN, ...flags], /Saves:/);
  await once(program.child.stdout.destroy(), "close");
  expect(await program.stop("SIGHUP")).toBe(0);
});

test.runIf(existsSync("/dev/full"))("with its log on a full disk, the process still serves and stops", async () => {
  const port = await freePort();
  const command = [process.execPath, BUILT_MAIN, "--host", "127.0.0.1", "--port", `${port}`, "--data", tempFolder()];
  const program = await startProgram(["sh", "-c", 'echo starting; exec "$@" >/dev/full', "sh", ...command], /starting/);
  await expect.poll(() => statusOf(`http://127.0.0.1:${port}/healthz`)).toBe(200);
  expect(await program.stop()).toBe(0);
});
