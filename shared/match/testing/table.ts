import { PLAYER_IDS } from "../../core/players.ts";
import { seconds } from "../../core/time.ts";
import { advanceMatch, applyToMatch, createMatch } from "../match.ts";

/** Monsters cross this in a few seconds, so an undefended wave is soon over. */
export const SHORT_MAP = ["N......H", ...Array(7).fill("........")].join("\n");

/** A lobby with `people` seated in order: star, moon, tree and so on. In a sandbox no lives are lost. */
export function sitDown(people: number, settings = {}, seed = 7) {
  const match = createMatch({ mapText: SHORT_MAP, sandbox: true, ...settings }, seed);
  const events = [];
  const send = (by, type, payload = {}) => applyToMatch(match, by, { type, ...payload }, events);
  const beat = () => advanceMatch(match, events);
  for (const id of PLAYER_IDS.slice(0, people)) send(id, "sit", { name: id });

  function wait(time: number) {
    for (let count = 0; count < seconds(time); count++) beat();
  }
  function waitOut(phase: string) {
    for (let count = 0; match.phase === phase; count++) {
      if (count > seconds(600)) throw new Error(`The ${phase} phase does not end`);
      beat();
    }
  }
  function beginWave() {
    for (const id of Object.keys(match.seats)) send(id, "ready", { ready: true });
    waitOut("build");
  }
  function playWave() {
    beginWave();
    waitOut("wave");
  }
  const drop = (id) => send(id, "disconnect", { onPurpose: false });
  return { match, events, send, beat, wait, waitOut, beginWave, playWave, drop };
}

/** The same, with the game started. */
export function startPlaying(...options: Parameters<typeof sitDown>) {
  const table = sitDown(...options);
  table.send("star", "start");
  return table;
}
