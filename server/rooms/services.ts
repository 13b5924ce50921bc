import type { Logger } from "pino";
import type { RefusalCode } from "../../shared/core/refusals.ts";
import type { Store } from "../store/store.ts";

export interface RoomMetrics {
  /** How long after it was due a turn of beats began. */
  tickLate(ms: number): void;
  refused(code: RefusalCode): void;
  saveFailed(): void;
}

/** What rooms need from the process around them. */
export interface RoomServices {
  store: Store;
  log: Logger;
  metrics: RoomMetrics;
}
