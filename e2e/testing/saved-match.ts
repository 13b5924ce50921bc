import type { Page } from "playwright-core";
import { createKeys, issueSeat, newSecret } from "../../server/rooms/keys.ts";
import { sealSnapshot } from "../../server/store/format.ts";
import { openSqliteStore } from "../../server/store/sqlite.ts";
import { FIRST_EPOCH } from "../../server/store/store.ts";
import type { BuiltServer } from "../../server/testing/built-server.ts";
import type { Match } from "../../shared/match/match.ts";
import { pageUrl } from "./browser.ts";

export type Saved = Awaited<ReturnType<typeof saveMatch>>;

/** Puts a match among a server's saves, so that a test can begin in the middle of it. */
export async function saveMatch(server: BuiltServer, match: Match) {
  const store = openSqliteStore(server.data);
  const keys = createKeys();
  const roomId = newSecret();
  const seat = issueSeat(keys, "star");
  await store.writeSnapshot(roomId, FIRST_EPOCH, sealSnapshot({ match, keys }));
  await store.close();
  return { roomId, seat, invitePath: `/m/${roomId}#${keys.invite}` };
}

/** Opens a saved match as its first player, on a server or through a proxy. */
export async function takeSeat(page: Page, server: { port: number }, { seat, invitePath }: Saved): Promise<void> {
  await page.addInitScript((seat) => history.state?.seat ?? history.replaceState({ seat }, ""), seat);
  await page.goto(pageUrl(server, invitePath));
}
