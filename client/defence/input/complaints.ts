import { signal } from "@preact/signals";
import type { Point } from "../../../shared/core/grid.ts";
import { isRefusal } from "../../../shared/core/refusals.ts";
import type { Request } from "../../../shared/match/protocol.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { announce } from "../../ui/kit/index.ts";

const SHOWN_MS = 2200;

/** The latest refusal, and the point on the board that it is about, if any. */
export const complaint = signal<{ id: number; text: string; at?: Point } | undefined>(undefined);
let nextId = 0;

/** Tells the player why not: in words, by a sound and to a screen reader. */
export function complain(text: string, at?: Point): void {
  const id = nextId++;
  complaint.value = { id, text, at };
  play("refusal");
  announce(text);
  setTimeout(() => {
    if (complaint.value?.id === id) complaint.value = undefined;
  }, SHOWN_MS);
}

/** Sends a command that is not forecast, and complains if it is refused. */
export async function request(link: MatchLink, command: Request, at?: Point): Promise<void> {
  const outcome = await link.request(command);
  if (isRefusal(outcome)) complain(t(`refusal.${outcome.code}`), at);
}
