// The rest of what a socket or the command line meets.
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { ask, dismiss, type Seat, seatTeam, stopDecoding, watch } from "../clients.ts";
import { Cursors } from "../cursors.ts";
import { Fleet } from "../fleet.ts";
import { LOADS } from "../loads.ts";
import { atMost, awaited, type Bench, figure, median, percentile, spread } from "../report.ts";
import { type Sample, sample } from "../sample.ts";
import { type Served, withServer } from "../servers.ts";

const SAMPLE_SECONDS = 5;
const SPECTATORS = 200;
const IDLE_LOBBIES = 100;

const cost = (runs: Sample[]) =>
  `${spread(
    runs.map(({ kilobytes }) => kilobytes),
    "kB/s",
  )} a viewer, ${spread(
    runs.map(({ cpuMs }) => cpuMs),
    "ms/s",
  )}`;

/** From one player's sending a wall until another's state has it, in a Large match. */
async function commandDelay({ url }: Served, seed: number): Promise<number> {
  const fleet = new Fleet(url, LOADS.large, seed);
  await fleet.growTo(1);
  const [host, builder] = fleet.teams[0];
  const { width, height } = LOADS.large;
  // The corner is walled in on every map, so no monster is ever in the way.
  const cells = [{ x: width - 1, y: height - 1 }];
  const delays: number[] = [];
  for (let turn = 0; turn < 100; turn++) {
    await sleep(20 + Math.random() * 60);
    const tile = turn % 2 === 0 ? "floor" : "wall";
    const seen = new Promise<void>((resolve) => {
      const look = () => {
        const isFloor = host.state.defence?.grid[width * height - 1] === 0;
        if (isFloor !== (tile === "floor")) return;
        host.onStateChange.remove(look);
        resolve();
      };
      host.onStateChange(look);
    });
    delays.push(await awaited(() => Promise.all([seen, void ask(builder, { type: "edit", tile, cells })])));
  }
  await fleet.leave();
  return percentile(delays, 0.95);
}

async function joinHuge({ url }: Served, seed: number): Promise<number> {
  const fleet = new Fleet(url, LOADS.huge, seed);
  await fleet.growTo(1);
  await sleep(4000);
  const times: number[] = [];
  while (times.length < 5) times.push(await awaited(async () => stopDecoding(await watch(url, fleet.leader.roomId))));
  fleet.stop();
  return median(times);
}

async function crowd({ url, metricsUrl }: Served, seed: number): Promise<Sample> {
  const fleet = new Fleet(url, LOADS.small, seed);
  await fleet.growTo(1);
  for (let count = 0; count < SPECTATORS; count++) stopDecoding(await watch(url, fleet.leader.roomId));
  await sleep(3000);
  return sample(metricsUrl, SAMPLE_SECONDS).finally(() => fleet.stop());
}

async function cursorsAlone({ url, metricsUrl }: Served): Promise<Sample> {
  const cursors = new Cursors(LOADS.small);
  cursors.add(await seatTeam(url, PLAYER_IDS.length, {}));
  await sleep(3000);
  return sample(metricsUrl, SAMPLE_SECONDS).finally(() => cursors.stop());
}

async function idleLobbies({ url, metricsUrl }: Served): Promise<Sample> {
  for (let count = 0; count < IDLE_LOBBIES; count++) await seatTeam(url, 4, {});
  await sleep(3000);
  return sample(metricsUrl, SAMPLE_SECONDS);
}

/** Seven bots play beside one person, who starts each round again as it ends. */
async function sideGame({ url, metricsUrl }: Served, mode: "sleigh" | "paint", seed: number): Promise<Sample> {
  const [host]: Seat[] = await seatTeam(url, 1, { mode, seed });
  for (let bots = 1; bots < PLAYER_IDS.length; bots++) await ask(host, { type: "add-bot" });
  const playing = setInterval(() => {
    const { phase, tick } = host.state;
    if (phase !== "playing") ask(host, { type: "start" }).catch(() => {});
    else if (mode === "paint") host.send("steer", { tick });
    else host.send("keys", { tick, held: tick % 2 === 0 ? ["right", "throw"] : ["left", "jump"] });
  }, 300);
  await sleep(4000);
  const figures = await sample(metricsUrl, 2 * SAMPLE_SECONDS);
  clearInterval(playing);
  await dismiss([host]);
  return figures;
}

export async function measureSockets(bench: Bench): Promise<void> {
  const ours = <T>(measure: (server: Served, seed: number) => Promise<T>) =>
    bench.repeat((seed) => withServer("ours", (server) => measure(server, seed)));

  const delays = await ours(commandDelay);
  bench.print({
    measure: "A command until a teammate has it, Large, 95th percentile",
    ours: spread(delays, "ms"),
    budget: atMost(median(delays), 40, "40 ms"),
  });
  bench.print({
    measure: "Joining a Huge match, until its state is decoded",
    ours: spread(await ours(joinHuge), "ms"),
  });
  const crowds = await ours(crowd);
  const onTime = figure(100 * median(crowds.map((run) => run.onTime)));
  bench.print({
    measure: `A Small room with ${SPECTATORS} spectators`,
    ours: `${cost(crowds)}, ${onTime}% of ticks on time`,
  });
  for (const [measure, scene] of [
    ["Eight cursors, and nothing else", cursorsAlone],
    [`${IDLE_LOBBIES} idle lobbies of four`, idleLobbies],
  ] as const) {
    const empty = await bench.repeat(() => withServer("empty", scene));
    bench.print({ measure, ours: cost(await ours(scene)), baseline: `Empty ${cost(empty)}` });
  }
  for (const [mode, name] of [
    ["sleigh", "Sleigh Run"],
    ["paint", "Paint"],
  ] as const) {
    const runs = await ours((server, seed) => sideGame(server, mode, seed));
    const budget = atMost(median(runs.map((run) => run.kilobytes)), 4, "4 kB/s");
    bench.print({ measure: `${name}, eight players`, ours: cost(runs), budget });
  }
  const starts = await bench.repeat(async () => {
    const began = performance.now();
    return withServer("ours", async () => performance.now() - began);
  });
  bench.print({ measure: "Start-up, until the server is ready", ours: spread(starts, "ms") });
}
