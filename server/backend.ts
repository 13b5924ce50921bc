import { LocalDriver, LocalPresence, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";
import type { Logger } from "pino";
import { type Config, StartError } from "./config.ts";
import type { Store } from "./store/store.ts";

/** Everything that differs between one process on its own and a cluster. */
export interface Backend {
  store: Store;
  presence: Presence;
  driver: MatchMakerDriver;
  /** False while nothing that is shared can be reached, so that requests are refused and not left waiting. */
  reachable(): boolean;
  /** Whether a living process has the room. */
  isRunning(roomId: string): Promise<boolean>;
  /** Called once the matchmaker is up. `displace` closes a local room that another process has taken over. */
  watch?(displace: (roomId: string) => void): Promise<void>;
}

/** Each kind is loaded only when it is used, which shortens start-up. */
export async function openBackend({ redis, data }: Config, log: Logger): Promise<Backend> {
  if (redis) return (await import("./cluster/redis-backend.ts")).openRedisBackend(redis, log);
  const { openSqliteStore } = await import("./store/sqlite.ts");
  try {
    return {
      store: openSqliteStore(data),
      presence: new LocalPresence(),
      driver: new LocalDriver(),
      reachable: () => true,
      isRunning: async (roomId) => (await matchMaker.getRoomById(roomId)) !== undefined,
    };
  } catch (error) {
    throw new StartError(`Cannot keep saves in ${data} (${(error as Error).message}). Choose a folder with --data.`);
  }
}
