import { createQueue } from "../../shared/core/inputs.ts";
import { bySeat } from "../../shared/core/players.ts";
import { seconds } from "../../shared/core/time.ts";
import { type KeysInput, type Runner, runnerOf, stepRunner } from "../../shared/sleigh/santa.ts";
import type { Santa, SleighWorld } from "../../shared/sleigh/world.ts";
import { BombState, PresentState, SantaState, SleighMonsterState, SleighState } from "../../shared/state/sleigh.ts";
import { mirrored, mirrorKeys, mirrorNumbers } from "./mirror.ts";
import type { ModeSync } from "./mode-sync.ts";

/** Keeps a viewer's replay short. */
const RESEND_TICKS = seconds(1);

const byId = <Item extends { id: number }>(items: Item[]) => items.map(({ id, ...item }) => [`${id}`, item] as const);

export function syncSleigh(world: SleighWorld): ModeSync<SleighState> {
  const state = new SleighState();
  return mirrored(state, () => {
    const santas = bySeat(world.santas);
    mirrorKeys(state.santas, santas, (santa) => new SantaState().assign({ ...runnerOf(santa), tick: world.tick }));
    for (const [player, santa] of santas) {
      const sent = state.santas.get(player) as SantaState;
      if (!isForeseen(sent, santa, world)) sent.assign({ ...runnerOf(santa), tick: world.tick });
      sent.assign({ heard: santa.inputs.heard, lives: santa.lives, score: santa.score });
    }
    mirrorKeys(state.monsters, byId(world.monsters), (monster) => new SleighMonsterState(monster));
    mirrorKeys(state.bombs, byId(world.bombs), (bomb) => new BombState(bomb));
    mirrorKeys(state.presents, byId(world.presents), (present) => new PresentState(present));
    mirrorNumbers(state.holes, world.holes);
    state.score = world.score;
  });
}

/** Whether viewers, stepping on from what they were last sent, have this Santa right. */
function isForeseen(sent: SantaState, santa: Santa, world: SleighWorld): boolean {
  if (world.tick - sent.tick >= RESEND_TICKS) return false;
  const foreseen = runnerOf(sent);
  const noInputs = createQueue<KeysInput>();
  for (let tick = sent.tick + 1; tick <= world.tick; tick++) stepRunner(foreseen, noInputs, world.holes, tick);
  return (Object.keys(foreseen) as (keyof Runner)[]).every((key) => foreseen[key] === santa[key]);
}
