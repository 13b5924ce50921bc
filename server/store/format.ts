import { crc32 } from "node:zlib";
import type { ByPlayer, PlayerId } from "../../shared/core/players.ts";
import { createMonster } from "../../shared/defence/nest.ts";
import { advanceMatch, applyToMatch, type Command, type Match } from "../../shared/match/match.ts";
import type { Save } from "./store.ts";

/** Raise this, and migrate older saves as they are read, when a save of the last version would no longer play as it is. */
export const FORMAT_VERSION = 1;

/** What lets people into a match. */
export interface Keys {
  invite: string;
  /** Hashes of the seats in use, and of the last few that the host took away. */
  seats: ByPlayer<string>;
  removed: string[];
}

export interface Snapshot {
  match: Match;
  keys: Keys;
}

export type Entry = { beat: number; by: PlayerId; command: Command } | { keys: Keys };

export class UnreadableSave extends Error {
  readonly kind: "damaged-save" | "newer-save";

  constructor(kind: UnreadableSave["kind"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

/** Monsters are most of a large save, and the names of their fields would be most of the monsters. */
interface StoredSnapshot extends Snapshot {
  monsters?: { fields: string[]; rows: unknown[][] };
}

export function sealSnapshot({ match, keys }: Snapshot): string {
  if (match.game.mode !== "defence") return seal({ match, keys });
  const { monsters } = match.game.world;
  const game = { ...match.game, world: { ...match.game.world, monsters: [] } };
  const table = { fields: Object.keys(monsters[0] ?? {}), rows: monsters.map((monster) => Object.values(monster)) };
  return seal({ match: { ...match, game }, keys, monsters: table });
}

function unsealSnapshot(text: string): Snapshot {
  const { match, keys, monsters } = unseal<StoredSnapshot>(text);
  if (monsters) {
    const monsterOf = (row: unknown[]) => {
      const monster = createMonster(0, 0, "imp", 0, 0, 0);
      for (const [at, field] of monsters.fields.entries()) Reflect.set(monster, field, row[at]);
      return monster;
    };
    Object.assign(match.game.world, { monsters: monsters.rows.map(monsterOf) });
  }
  return { match, keys };
}

export const sealEntries = (entries: Entry[]): string => seal(entries);

/** A snapshot, or one write to the journal, as `VERSION CHECKSUM JSON`. */
function seal(contents: StoredSnapshot | Entry[]): string {
  const json = JSON.stringify(contents);
  return `${FORMAT_VERSION} ${crc32(json)} ${json}`;
}

function unseal<Contents>(text: string): Contents {
  const [header = "", version, checksum] = /^([1-9]\d*) (\S+) /.exec(text) ?? [];
  if (Number(version) > FORMAT_VERSION) {
    throw new UnreadableSave("newer-save", `this match was saved in format ${version}, by a newer Hearthmaze`);
  }
  const json = text.slice(header.length);
  if (checksum !== String(crc32(json))) throw new Error("The checksum does not match");
  return JSON.parse(json);
}

/** The match as it stood after the last entry of its journal. */
export function restore(save: Save): Snapshot {
  try {
    let { match, keys } = unsealSnapshot(save.snapshot);
    for (const entry of save.journal.flatMap((text) => unseal<Entry[]>(text))) {
      if ("keys" in entry) {
        keys = entry.keys;
        continue;
      }
      while (match.beat < entry.beat) advanceMatch(match, []);
      applyToMatch(match, entry.by, entry.command, []);
    }
    return { match, keys };
  } catch (cause) {
    if (cause instanceof UnreadableSave) throw cause;
    throw new UnreadableSave("damaged-save", "this match's save is damaged", { cause });
  }
}
