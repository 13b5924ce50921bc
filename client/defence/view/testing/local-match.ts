import { Callbacks, Decoder, Encoder } from "@colyseus/schema";
import { syncDefence } from "../../../../server/sync/defence.ts";
import { DEFAULT_SETTINGS } from "../../../../shared/core/settings.ts";
import { defence } from "../../../../shared/defence/mode.ts";
import { MatchState } from "../../../../shared/state/match.ts";

/** A sandbox of Defence whose patches pass through the real encoder and decoder, but only when a test says so. */
export function localMatch(settings = {}) {
  Encoder.BUFFER_SIZE = 1 << 20;
  const world = defence.create({ ...DEFAULT_SETTINGS, sandbox: true, ...settings }, 1);
  const sync = syncDefence(world);
  const sent = new MatchState({ phase: "wave", tick: 0, speed: 1, defence: sync.state });
  const encoder = new Encoder(sent);
  const decoder = new Decoder(new MatchState());
  const listeners = new Set<(events) => void>();
  const events = [];
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();

  const link = {
    state: decoder.state,
    callbacks: Callbacks.get(decoder),
    onPatch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const step = () => defence.step(world, events);
  const send = (command, by = "star") => defence.apply(world, by, command, events);

  /** Takes a patch. Calling the result delivers it. */
  function cutPatch() {
    const told = sync.update(events.splice(0));
    sent.tick = world.tick;
    const bytes = Uint8Array.from(encoder.encode());
    encoder.discardChanges();
    return () => {
      decoder.decode(bytes);
      for (const listener of listeners) listener(told);
    };
  }

  send({ type: "joined" });
  return { world, sent, link, decoder, step, send, cutPatch, patch: () => cutPatch()() };
}
