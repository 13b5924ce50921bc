import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import Database from "libsql";
import type { Save, Store } from "./store.ts";

export const DATABASE_FILE = "matches.db";

// With a write-ahead log, NORMAL survives the death of the process and never waits for the disk in mid-tick.
// A snapshot has a table of its own so that noting a save's use does not rewrite it.
const SET_UP = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA foreign_keys = ON;
  PRAGMA busy_timeout = 250;
  PRAGMA journal_size_limit = 16000000;
  CREATE TABLE IF NOT EXISTS saves (id TEXT PRIMARY KEY, epoch INTEGER NOT NULL, used INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS snapshots (id TEXT PRIMARY KEY REFERENCES saves ON DELETE CASCADE, text TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS journal (id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS journal_by_save ON journal (id);
`;

/** The store of a single server: one SQLite file in `folder`, which is made if need be. */
export function openSqliteStore(folder: string): Store {
  // Saves hold invites, so the folder is its owner's alone.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return sqliteStore(new Database(join(folder, DATABASE_FILE)));
}

export function sqliteStore(database: Database.Database): Store {
  database.exec(SET_UP);
  const query = <Cell>(sql: string) => {
    const statement = database.prepare(sql).raw();
    return (...values: (string | number)[]) => (statement.all(values) as Cell[][]).map(([cell]) => cell);
  };
  const command = (sql: string) => {
    const statement = database.prepare(sql);
    return (...values: (string | number)[]) => statement.run(values).changes;
  };

  const snapshotOf = query<string>("SELECT text FROM snapshots WHERE id = ?");
  const journalOf = query<string>("SELECT text FROM journal WHERE id = ? ORDER BY rowid");
  const epochOf = query<number>("SELECT epoch FROM saves WHERE id = ?");
  const usedBytes = query<number>(
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
  );
  const raiseEpoch = command("UPDATE saves SET epoch = epoch + 1, used = ? WHERE id = ?");
  const noteUse = command(
    `INSERT INTO saves VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET epoch = excluded.epoch, used = excluded.used WHERE epoch <= excluded.epoch`,
  );
  const putSnapshot = command("INSERT OR REPLACE INTO snapshots VALUES (?, ?)");
  const emptyJournal = command("DELETE FROM journal WHERE id = ?");
  const addEntry = command("INSERT INTO journal SELECT id, ? FROM saves WHERE id = ? AND epoch <= ?");
  const deleteUnused = command("DELETE FROM saves WHERE used < ?");

  // A write takes its lock first. libsql never resets a prepared statement that met a lock, and every later COMMIT fails.
  async function atomically<T>(work: () => T, begin = "BEGIN IMMEDIATE"): Promise<T> {
    database.exec(begin);
    try {
      const result = work();
      database.exec("COMMIT");
      return result;
    } catch (error) {
      // A full disk rolls back by itself, and a second rollback would hide that error behind its own.
      if (database.inTransaction) database.exec("ROLLBACK");
      throw error;
    }
  }

  // A commit costs more than its rows, so all rooms' appends in one turn of the event loop share one.
  let batch: { works: (() => boolean)[]; results: Promise<boolean[]> } | undefined;
  async function together(work: () => boolean): Promise<boolean> {
    batch ??= { works: [], results: nextTurn().then(commitBatch) };
    const place = batch.works.push(work) - 1;
    return (await batch.results)[place];
  }
  function commitBatch(): Promise<boolean[]> {
    const works = batch?.works ?? [];
    batch = undefined;
    return atomically(() => works.map((work) => work()));
  }

  function read(id: string): Save | undefined {
    const [snapshot] = snapshotOf(id);
    return snapshot === undefined ? undefined : { snapshot, journal: journalOf(id) };
  }

  return {
    read: (id) => atomically(() => read(id), "BEGIN"),
    claim: (id) =>
      atomically(() => {
        raiseEpoch(Date.now(), id);
        const save = read(id);
        return save && { ...save, epoch: epochOf(id)[0] };
      }),
    writeSnapshot: (id, epoch, snapshot) =>
      atomically(() => {
        if (!noteUse(id, epoch, Date.now())) return false;
        putSnapshot(id, snapshot);
        emptyJournal(id);
        return true;
      }),
    async append(id, epoch, entries) {
      if (await together(() => entries.every((entry) => addEntry(entry, id, epoch) > 0))) return true;
      if (epochOf(id).length === 0) throw new Error("There is no save to append to");
      return false;
    },
    expire: (usedBefore) => atomically(() => void deleteUnused(usedBefore)),
    bytes: async () => usedBytes()[0],
    ping: async () => void database.exec("SELECT 1 FROM saves LIMIT 1"),
    async close() {
      await Promise.allSettled([batch?.results]);
      database.close();
    },
  };
}
