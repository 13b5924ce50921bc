import { seconds } from "../../../shared/core/time.ts";
import { FRIGHT } from "../../../shared/defence/content/friends.ts";

const BLINKING = seconds(FRIGHT.blinkSeconds);
const BLINK = seconds(FRIGHT.blinkPeriod);

/** The colour at `tick` of a monster whose fright ends at `until`. */
export function frightColour(until: number, tick: number): "blue" | "white" {
  const blinked = tick - (until - BLINKING);
  return blinked >= 0 && blinked < BLINKING && Math.floor(blinked / BLINK) % 2 === 0 ? "white" : "blue";
}
