import { columnOf, type Point, rowOf, type TileMap } from "../../core/grid.ts";
import { seconds } from "../../core/time.ts";
import type { DefenceCommand } from "../../defence/commands.ts";
import type { Hands } from "../bot.ts";

/** The cursor travels to `at`, and then `click` happens there. */
export interface Gesture {
  at: Point;
  /** The button stays down from the gesture before, so there is no pause between them. */
  dragging?: boolean;
  click?(hands: Hands<DefenceCommand>): void;
}

interface Cursor {
  isBusy(): boolean;
  perform(gestures: Gesture[], tick: number): void;
  advance(tick: number, hands: Hands<DefenceCommand>): void;
}

const PAUSE_AFTER_CLICK = seconds(0.23);
const DRAG_TICKS = seconds(0.1);

/** As with a hand on a mouse, a far target takes only a little longer than a near one: 0.25 s for 1 cell, 0.5 s for 20. */
const travelTicks = (distance: number): number => seconds(0.17 + 0.07 * Math.sqrt(distance));

export const middleOf = (map: TileMap, cell: number): Point => ({
  x: columnOf(map, cell) + 0.5,
  y: rowOf(map, cell) + 0.5,
});

/** Holds a bot to a person's pace: it does one thing at a time, and only where its cursor has got to. */
export function createCursor(start: Point): Cursor {
  let gestures: Gesture[] = [];
  let from = start;
  let leaves = 0;
  let arrives = 0;

  function setOff(tick: number): void {
    const [next] = gestures;
    if (!next) return;
    leaves = next.dragging ? tick : tick + PAUSE_AFTER_CLICK;
    arrives = leaves + (next.dragging ? DRAG_TICKS : travelTicks(Math.hypot(next.at.x - from.x, next.at.y - from.y)));
  }

  return {
    isBusy: () => gestures.length > 0,
    perform(next, tick) {
      gestures = next;
      setOff(tick);
    },
    advance(tick, hands) {
      if (gestures.length === 0 || tick <= leaves) return;
      const { at, click, dragging } = gestures[0];
      if (tick < arrives) {
        const time = (tick - leaves) / (arrives - leaves);
        const part = dragging ? time : time * time * (3 - 2 * time);
        hands.point({ x: from.x + (at.x - from.x) * part, y: from.y + (at.y - from.y) * part });
        return;
      }
      from = at;
      hands.point(at);
      click?.(hands);
      gestures.shift();
      setOff(tick);
    },
  };
}
