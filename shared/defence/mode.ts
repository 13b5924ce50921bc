import type { Mode } from "../core/mode.ts";
import { apply } from "./apply.ts";
import { type DefenceCommand, defenceCommands } from "./commands.ts";
import { WAVE_COUNT } from "./content/waves.ts";
import { createWorld } from "./create.ts";
import type { DefenceEvent } from "./events.ts";
import { step } from "./step.ts";
import type { World } from "./world.ts";

export const defence: Mode<World, DefenceCommand, DefenceEvent> = {
  commands: defenceCommands,
  create: createWorld,
  apply,
  step,
  result({ stage, wave }) {
    if (stage === "won") return { won: true, score: wave };
    // The fire going out in endless play does not take the win away.
    return stage === "lost" ? { won: wave > WAVE_COUNT, score: wave - 1 } : undefined;
  },
};
