import { z } from "zod";
import { LIMITS } from "../core/limits.ts";
import { DIFFICULTIES, MODE_NAMES } from "../core/settings.ts";
import { MAP_NAMES } from "../defence/maps/built-in.ts";
import { describeProblem, readMap, writeMap } from "../defence/maps/reader.ts";
import { type MatchCommand, type MatchSettings, PHRASES } from "./protocol.ts";
import { cleanText } from "./text.ts";

const text = (most: number) => z.string().transform((typed) => cleanText(typed, most));
const visibleText = (most: number) => text(most).refine(Boolean, "there is nothing to show");

export const nameShape = text(LIMITS.nameLength);

/** A map is kept in its plain form, however it was typed. */
const mapText = z.string().transform((typed, context) => {
  if (typed === "") return "";
  const reading = readMap(typed);
  if ("map" in reading) return writeMap(reading.map);
  context.addIssue(describeProblem(reading.problem));
  return z.NEVER;
});

/** A client may send `undefined` for a setting that it leaves alone, and that must not wipe the setting. */
export const withoutUndefined = <T extends object>(values: T): T =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;

export const settingsShape = z
  .object({
    mode: z.enum(MODE_NAMES),
    map: z.enum(MAP_NAMES),
    mapText,
    difficulty: z.enum(DIFFICULTIES),
    sandbox: z.boolean(),
    ownWallsOnly: z.boolean(),
    bonusRound: z.boolean(),
    listed: z.boolean(),
    spectatorChat: z.boolean(),
  } satisfies Record<keyof MatchSettings, z.ZodType>)
  .partial();

export const matchCommands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), ready: z.boolean() }),
  z.object({ type: z.literal("rename"), name: visibleText(LIMITS.nameLength) }),
  z
    .object({
      type: z.literal("chat"),
      text: visibleText(LIMITS.chatLength).optional(),
      phrase: z.enum(PHRASES).optional(),
    })
    .refine((chat) => !chat.text !== !chat.phrase, "give either a text or a phrase"),
  z.object({ type: z.literal("speed"), speed: z.int().min(0).max(3) }),
  z.object({ type: z.literal("configure"), settings: settingsShape.transform(withoutUndefined) }),
  z.object({ type: z.literal("remove"), key: z.string().max(32) }),
  z.object({ type: z.literal(["leave", "start", "add-bot", "new-invite", "skip-bonus", "endless", "lobby"]) }),
]) satisfies z.ZodType<MatchCommand>;
