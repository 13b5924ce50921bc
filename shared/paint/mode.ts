import { z } from "zod";
import { COUNTDOWN_TICKS, createQueue, enqueue } from "../core/inputs.ts";
import type { Mode } from "../core/mode.ts";
import { bySeat, type PlayerId } from "../core/players.ts";
import { refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import { clearestEntrance, createField, entrancesOf, paintableCells } from "./field.ts";
import { aimBrush, BARE, cellAhead, moveBrush, paintOf } from "./painter.ts";
import type { PaintCommand, PaintEvent, Painter, PaintWorld } from "./world.ts";

/** To see the last stop before the result covers it. */
const CLOSING_TICKS = seconds(1);
const TARGET_SHARE = 0.4;

const paintCommands = z.object({ type: z.literal("steer"), tick: z.int() });

export const paint: Mode<PaintWorld, PaintCommand, PaintEvent> = {
  commands: paintCommands,

  create: () => ({ tick: 0, ...createField(1), painters: {}, movingAt: 0 }),

  apply(world, by, command) {
    const painter = world.painters[by];
    if (command.type === "joined") {
      if (!painter) addPainter(world, by);
    } else if (!painter) {
      return refuse("not-found");
    } else if (command.type === "left") {
      painter.stopped = true;
      if (world.tick < COUNTDOWN_TICKS) {
        delete world.painters[by];
        layOut(world);
      }
    } else if (!enqueue(painter.inputs, { tick: command.tick }, world.tick)) {
      return refuse("too-fast");
    }
    return {};
  },

  step(world, out) {
    const tick = ++world.tick;
    const painters = bySeat(world.painters);
    if (painters.some(([, painter]) => !painter.stopped)) world.movingAt = tick;
    const movers = painters.filter(([, painter]) => aimBrush(painter, painter.inputs, tick));
    const cells = movers.map(([, painter]) => cellAhead(world, painter));
    movers.forEach(([player, painter], index) => {
      const cell = cells[index];
      const isContested = cells.indexOf(cell) !== cells.lastIndexOf(cell);
      moveBrush(painter, world.grid[cell] === BARE && !isContested);
      if (painter.stopped) out.push({ type: "painter-stopped", player, x: painter.x, y: painter.y });
      else world.grid[cell] = paintOf(player);
    });
  },

  result(world) {
    if (world.tick < world.movingAt + CLOSING_TICKS) return undefined;
    const score = paintScore(world);
    return { won: score === paintableCells(world), score };
  },
};

/** During the countdown the field is made anew for everyone. Later, a newcomer has a countdown of their own. */
function addPainter(world: PaintWorld, player: PlayerId): void {
  const isLate = world.tick >= COUNTDOWN_TICKS;
  const { x, y, heading } = clearestEntrance(world, Object.values(world.painters));
  const painter: Painter = {
    x,
    y,
    heading,
    turns: 0,
    score: 0,
    stopped: false,
    startsAt: COUNTDOWN_TICKS + (isLate ? world.tick : 0),
    inputs: createQueue(),
  };
  world.painters[player] = painter;
  if (!isLate) layOut(world);
}

function layOut(world: PaintWorld): void {
  const painters = bySeat(world.painters);
  Object.assign(world, createField(painters.length));
  const entrances = entrancesOf(world);
  painters.forEach(([, painter], index) => {
    Object.assign(painter, entrances[Math.floor((index * entrances.length) / painters.length)]);
  });
}

export const paintScore = (world: PaintWorld): number =>
  bySeat(world.painters).reduce((total, [, painter]) => total + painter.score, 0);

export const paintTarget = (world: PaintWorld): number => 10 * Math.round((paintableCells(world) * TARGET_SHARE) / 10);
