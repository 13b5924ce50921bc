import { createQueue, type InputQueue } from "../../shared/core/inputs.ts";
import type { Holes } from "../../shared/sleigh/ground.ts";
import type { Launch } from "../../shared/sleigh/paths.ts";
import { centreOf, type KeysInput, type Runner, runnerOf, stepRunner } from "../../shared/sleigh/santa.ts";
import type { Lead } from "../prediction/lead-clock.ts";

/** Kept short, since the other Santas must be guessed as far ahead. */
export const SLEIGH_LEAD: Lead = { spare: 1.5, ticksPerFrame: Number.POSITIVE_INFINITY };

/** A Santa stepped on from what the server last sent. */
export interface Foresight {
  /** At a tick that may have a fraction. Outside the ticks that were stepped, the nearest of them. */
  at(tick: number): Runner;
  /** Every present that he threw on the way. */
  throws: Launch[];
}

type SentRunner = Runner & { tick: number };

/** Uses up `inputs`. */
export function foresee(sent: SentRunner, inputs: InputQueue<KeysInput>, holes: Holes, until: number): Foresight {
  const runner = runnerOf(sent);
  const path = [runnerOf(runner)];
  const throws: Launch[] = [];
  for (let tick = sent.tick + 1; tick <= Math.floor(until) + 1; tick++) {
    stepRunner(runner, inputs, holes, tick);
    path.push(runnerOf(runner));
    if (runner.threwAt === tick) throws.push({ tick, ...centreOf(runner) });
  }
  function at(tick: number): Runner {
    const steps = Math.max(0, Math.min(tick - sent.tick, path.length - 1));
    const from = path[Math.floor(steps)];
    const to = path[Math.floor(steps) + 1] ?? from;
    const between = (key: "x" | "height") => from[key] + (to[key] - from[key]) * (steps % 1);
    return { ...to, x: between("x"), height: between("height") };
  }
  return { at, throws };
}

/** Another player keeps their keys held. They may have jumped since, so only the server can say that they fell. */
export function foreseeOther(sent: SentRunner, until: number): Foresight {
  const unfalling = { ...runnerOf(sent), tick: sent.tick, safeUntil: Number.POSITIVE_INFINITY };
  const { at, throws } = foresee(unfalling, createQueue(), [], until);
  return { at: (tick) => ({ ...at(tick), safeUntil: sent.safeUntil }), throws };
}
