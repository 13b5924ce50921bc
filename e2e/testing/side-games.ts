import type { Page } from "playwright-core";
import type { Match } from "../../shared/match/match.ts";
import { startPlaying } from "../../shared/match/testing/table.ts";

/** A run past its countdown whose Santa cannot be lost, however long a slow machine takes. */
export function endlessRun(): Match {
  const { match, wait } = startPlaying(1, { mode: "sleigh" });
  if (match.game.mode === "sleigh") Object.assign(match.game.world.santas.star ?? {}, { safeUntil: 1e9 });
  wait(6);
  return match;
}

/** A match of Defence, paused as a bonus round of this mode begins. */
export function bonusRound(mode: "sleigh" | "paint"): Match {
  for (let seed = 0; ; seed++) {
    const { match, playWave, send } = startPlaying(1, {}, seed);
    Object.assign(match.game.world, { wave: 9 });
    playWave();
    send("star", "speed", { speed: 0 });
    if (match.bonus?.game.mode === mode) return match;
  }
}

/** A figure in the bar, by its name. */
export const statOf = (page: Page, name: string) => page.locator(".side-stat", { hasText: name }).locator("b");

/** Shows once the stage has drawn the viewer's piece. */
export const pinOf = (page: Page) => page.locator(".side-pin span");
