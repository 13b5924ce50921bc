import { Protocol, type Serializer } from "@colyseus/core";
import { Encoder, Reflection } from "@colyseus/schema";
import type { MatchState } from "../../shared/state/match.ts";

/** Twice the largest state: 128×128 cells and every monster allowed. */
const scratch = new Uint8Array(1024 * 1024);
/** Every room has the same schema. */
let reflection: Uint8Array | undefined;

/**
 * Colyseus's own format, from one buffer for all rooms. The stock serializer gives each room two buffers that must
 * fit the largest state, and hands sockets a view of one, which the next patch overwrites under a slow reader.
 */
export class MatchSerializer implements Serializer<MatchState> {
  readonly id = "schema";
  private encoder!: Encoder<MatchState>;
  /** For a crowd that joins between two patches. */
  private fullState?: Uint8Array;

  reset(state: MatchState): void {
    this.encoder = new Encoder(state);
    this.encoder.sharedBuffer = scratch;
    this.fullState = undefined;
  }

  handshake(): Uint8Array {
    reflection ??= Buffer.from(Reflection.encode(this.encoder));
    return reflection;
  }

  getFullState(): Uint8Array {
    if (!this.fullState || this.encoder.hasChanges) {
      this.fullState = Buffer.from(withCode(Protocol.ROOM_STATE, this.encoder.encodeAll({ offset: 1 })));
    }
    return this.fullState;
  }

  /** The changes since the last call. The bytes last only until any room next encodes. */
  takePatch(): Uint8Array | undefined {
    if (!this.encoder.hasChanges) return;
    this.fullState = undefined;
    const patch = withCode(Protocol.ROOM_STATE_PATCH, this.encoder.encode({ offset: 1 }));
    this.encoder.discardChanges();
    return patch;
  }

  /** Colyseus's own patch timer is off. */
  applyPatches = (): boolean => false;
}

function withCode(code: number, encoded: Uint8Array): Uint8Array {
  encoded[0] = code;
  return encoded;
}
