import { signal } from "@preact/signals";
import type { PlayerId } from "../../../shared/core/players.ts";
import type { Phrase } from "../../../shared/match/protocol.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { rosterOf } from "./roster.ts";

export interface Line {
  id: number;
  /** Someone's own words, rather than the game's. */
  chat?: boolean;
  player?: PlayerId;
  name?: string;
  text?: string;
  /** Kept as a key, so that it follows the reader's language. */
  phrase?: Phrase;
}

const MOST_KEPT = 100;
const MOST_FRESH = 4;
const FRESH_MS = 7000;

export const chatLog = signal<Line[]>([]);
/** What has been said or has happened in the last few seconds. */
export const freshLines = signal<Line[]>([]);

let nextId = 0;
let watched: MatchLink | undefined;

function add(content: Omit<Line, "id">): void {
  const line = { ...content, id: nextId++ };
  if (line.chat) chatLog.value = [...chatLog.peek().slice(1 - MOST_KEPT), line];
  const isRepeat = (old: Line) => !old.chat && old.text === line.text && old.player === line.player;
  const others = freshLines.peek().filter((old) => !isRepeat(old));
  freshLines.value = [...others.slice(1 - MOST_FRESH), line];
  setTimeout(() => {
    freshLines.value = freshLines.peek().filter((other) => other !== line);
  }, FRESH_MS);
}

/** Puts a line in the feed, after a player's emblem and name if it is about one. */
export function notice(text: string, player?: PlayerId): void {
  add({ text, player, name: player && watched?.state.players.get(player)?.name });
}

/** Feeds in a match's chat, and who comes and goes. Returns how to stop. */
export function feedFrom(link: MatchLink): () => void {
  if (watched?.roomId !== link.roomId) chatLog.value = freshLines.value = [];
  watched = link;
  let before = rosterOf(link.state);
  return link.onPatch((events) => {
    for (const event of events) {
      if (event.type === "bonus-over") {
        notice(event.won ? t("side.bonus.won", event.score) : t("side.bonus.missed"));
        play(event.won ? "wave-clear" : "select");
      }
      if (event.type !== "chat") continue;
      add({ chat: true, player: event.player, name: event.name, text: event.text, phrase: event.phrase });
      play("chat");
    }
    const roster = rosterOf(link.state);
    for (const { id, name, bot } of before) {
      if (roster.some((seat) => seat.id === id && seat.bot === bot)) continue;
      add({ player: id, name, text: t("feed.left") });
      play("leave");
    }
    for (const { id, host, bot } of roster) {
      const was = before.find((seat) => seat.id === id && seat.bot === bot);
      if (was && host && !was.host) notice(t("feed.host"), id);
      if (was) continue;
      notice(t("feed.joined"), id);
      play("join");
    }
    before = roster;
  });
}
