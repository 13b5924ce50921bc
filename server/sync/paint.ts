import { bySeat } from "../../shared/core/players.ts";
import { paintScore } from "../../shared/paint/mode.ts";
import { brushOf } from "../../shared/paint/painter.ts";
import type { PaintWorld } from "../../shared/paint/world.ts";
import { PainterState, PaintState } from "../../shared/state/paint.ts";
import { mirrored, mirrorKeys, mirrorNumbers } from "./mirror.ts";
import type { ModeSync } from "./mode-sync.ts";

export function syncPaint(world: PaintWorld): ModeSync<PaintState> {
  const state = new PaintState();
  return mirrored(state, () => {
    const painters = bySeat(world.painters);
    mirrorKeys(state.painters, painters, () => new PainterState());
    for (const [player, painter] of painters) {
      state.painters.get(player)?.assign({ ...brushOf(painter), heard: painter.inputs.heard });
    }
    mirrorNumbers(state.grid, world.grid);
    state.assign({ width: world.width, height: world.height, score: paintScore(world) });
  });
}
