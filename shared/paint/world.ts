import type { Point, TileMap } from "../core/grid.ts";
import type { InputQueue, Stamped } from "../core/inputs.ts";
import type { ByPlayer, PlayerId } from "../core/players.ts";
import type { Brush } from "./painter.ts";

export interface Painter extends Brush {
  inputs: InputQueue<Stamped>;
}

export interface PaintWorld extends TileMap {
  tick: number;
  /** One who leaves in mid-round stays here, stopped, with their paint and their points. */
  painters: ByPlayer<Painter>;
  /** The last tick at which anyone had yet to stop. */
  movingAt: number;
}

export interface PaintCommand {
  type: "steer";
  tick: number;
}

export type PaintEvent = { type: "painter-stopped"; player: PlayerId } & Point;
