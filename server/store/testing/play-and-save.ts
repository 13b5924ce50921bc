import { createCrew } from "../../../shared/bots/crew.ts";
import { advanceMatch, applyToMatch, createMatch } from "../../../shared/match/match.ts";
import { issueSeat } from "../../rooms/keys.ts";
import { Saver } from "../saver.ts";
import { FIRST_EPOCH } from "../store.ts";

/** Ada and two bots start a match, which is saved as a room would save it. */
export function playAndSave(store, id, settings) {
  const match = createMatch(settings, 7);
  const keys = { invite: "the-invite", seats: {}, removed: [] };
  const fail = (error) => Promise.reject(error);
  const saver = new Saver({ store, id, epoch: FIRST_EPOCH, onDisplaced: fail, onFailure: fail }, { match, keys });
  const crew = createCrew(1);

  function send(by, command) {
    const outcome = command.type === "cursor" ? {} : applyToMatch(match, by, command, []);
    if (command.type !== "cursor" && !outcome.code) saver.record({ beat: match.beat, by, command });
    return outcome;
  }
  async function run(beats) {
    for (let beat = 0; beat < beats; beat++) {
      crew.act(match, send);
      advanceMatch(match, []);
      saver.keepUp();
      await Promise.resolve();
    }
  }

  send("star", { type: "sit", name: "Ada" });
  for (const type of ["add-bot", "add-bot", "start"]) send("star", { type });
  return { match, keys, seat: issueSeat(keys, "star"), saver, send, run };
}
