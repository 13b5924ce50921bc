import { z } from "zod";
import { HEADING_NAMES } from "../core/grid.ts";
import { LIMITS } from "../core/limits.ts";
import { FRIEND_KINDS } from "./content/friends.ts";
import { MONSTER_KINDS } from "./content/monsters.ts";

const cell = { x: z.int(), y: z.int() };
const point = { x: z.number(), y: z.number() };
/** A key of `state.defence.friends`. Its number is taken too. */
const id = z.union([z.string().max(16), z.int().transform(String)]);

export const defenceCommands = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("place"),
    kind: z.enum(FRIEND_KINDS),
    ...cell,
    heading: z.enum(HEADING_NAMES).optional(),
  }),
  z.object({ type: z.literal("move"), id, ...cell }),
  z.object({ type: z.literal("recall"), id }),
  z.object({ type: z.literal("turn"), id }),
  z.object({
    type: z.literal("edit"),
    tile: z.enum(["wall", "pellet", "floor"]),
    cells: z.array(z.object(cell)).max(LIMITS.cellsPerEdit),
  }),
  z.object({ type: z.literal("toss"), ...point }),
  z.object({ type: z.literal("ping"), ...point }),
  z.object({ type: z.literal("pick"), card: z.int().min(0).max(2) }),
  z.object({ type: z.literal("pick-for-me") }),
  z.object({ type: z.literal("summon"), kind: z.enum(MONSTER_KINDS), count: z.int().min(1) }),
]);

export type DefenceCommand = z.output<typeof defenceCommands>;
export type BuildCommand = Extract<DefenceCommand, { type: "place" | "move" | "recall" | "edit" }>;
