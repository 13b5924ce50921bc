// A page behind a slow, uneven line, checked frame by frame against the legs that a viewer with no delay is sent.
import { setTimeout as sleep } from "node:timers/promises";
import type { ShownBoard } from "../../client/defence/view/probe.ts";
import { startDelayProxy } from "../../e2e/testing/delay-proxy.ts";
import { cellAt } from "../../shared/core/grid.ts";
import { CELL, copyLeg, createSpot, type Leg, locate } from "../../shared/core/legs.ts";
import { readTerrain } from "../../shared/defence/terrain.ts";
import { isSolid } from "../../shared/defence/tiles.ts";
import { Status } from "../../shared/defence/world.ts";
import type { Seat } from "../clients.ts";
import { LOADS } from "../loads.ts";
import { type Bench, median, spread } from "../report.ts";
import { type BoardElement, watchWholeBoard, withRoom } from "./watching.ts";

const WARM_UP_MS = 5000;
const SAMPLE_MS = 8000;

function recordLegs(seat: Seat): Map<number, Leg[]> {
  const legsById = new Map<number, Leg[]>();
  seat.onStateChange(() =>
    seat.state.defence?.enemies.forEach((enemy, id) => {
      const legs = legsById.get(Number(id)) ?? [];
      if (JSON.stringify(legs.at(-1)) !== JSON.stringify(copyLeg(enemy))) legs.push(copyLeg(enemy));
      legsById.set(Number(id), legs);
    }),
  );
  return legsById;
}

function judge(frames: ShownBoard[], legsById: Map<number, Leg[]>) {
  const terrain = readTerrain(frames[0]);
  let [seen, close, inWalls] = [0, 0, 0];
  for (const frame of frames) {
    for (const { id, status, x, y } of frame.monsters) {
      const leg = legsById.get(id)?.findLast(({ tick }) => tick <= frame.tick);
      if (!leg || status === Status.waiting) continue;
      const truth = locate(terrain, leg, frame.tick, createSpot());
      seen++;
      if (Math.hypot(x - truth.x / CELL, y - truth.y / CELL) <= 1 / 8) close++;
      if (status !== Status.tunnelling && isSolid(frame.grid[cellAt(frame, Math.floor(x), Math.floor(y))])) inWalls++;
    }
  }
  const stalls = frames.filter((frame, index) => index > 0 && frame.tick === frames[index - 1].tick).length;
  return { close: (100 * close) / seen, inWalls, stalls: (100 * stalls) / frames.length };
}

function watchThroughProxy(seed: number) {
  return withRoom(LOADS.small, seed, async (browser, server, fleet) => {
    const legsById = recordLegs(fleet.leader);
    const proxy = await startDelayProxy(server);
    const page = await watchWholeBoard(browser, proxy, fleet);
    await sleep(WARM_UP_MS);
    const frames = await page.locator("[data-board]").evaluate(async (element: BoardElement, duration) => {
      const shown = [];
      for (const end = performance.now() + duration; performance.now() < end; shown.push(element.board.shown())) {
        await new Promise(requestAnimationFrame);
      }
      return JSON.stringify(shown);
    }, SAMPLE_MS);
    proxy.close();
    return judge(JSON.parse(frames), legsById);
  });
}

export async function measureSmoothness(bench: Bench): Promise<void> {
  const runs = await bench.repeat(watchThroughProxy);
  const close = runs.map((run) => run.close);
  const inWalls = runs.reduce((sum, run) => sum + run.inWalls, 0);
  const stalls = runs.map((run) => run.stalls);
  bench.print({
    measure: "Drawn monsters within 1/8 cell of the server's legs, with 150 ± 50 ms of delay, Small",
    ours: `${spread(close, "%")}; ${inWalls} inside a wall; frames that stood still: ${spread(stalls, "%")}`,
    budget: { text: "99%, and none inside a wall", met: median(close) >= 99 && inWalls === 0 },
  });
}
