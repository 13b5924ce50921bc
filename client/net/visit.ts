import { effect, signal } from "@preact/signals";
import type { ModeName } from "../../shared/core/settings.ts";
import { playerName } from "../ui/settings/player-name.ts";
import { currentMatch, HOME, matchUrl } from "./addresses.ts";
import { fetchInfo, reloadIfStale } from "./api.ts";
import { endingOfClose, type Failure, failureOfError, isOutage, passes } from "./failures.ts";
import type { MatchLink } from "./link.ts";
import type { Connection } from "./room-link.ts";
import { forgetSeat, keepSeat, seatFor, seatOfTab } from "./seats.ts";

type Visit =
  | { at: "home"; hosting?: boolean }
  | { at: "joining"; retrying?: boolean }
  /** `serial` differs for each link. After a drop the old link stays on show until there is a new one. */
  | { at: "match"; link: MatchLink; serial: number; dropped?: boolean }
  | { at: "failure"; failure: Failure };

/** Where this page is. */
export const visit = signal<Visit>({ at: "joining" });

/** With up to as much again at random, so that a restarted server is not met by everyone at once. */
const RETRY_MS = 350;

/** The SDK is a large part of the page, and the home screen shows without it. */
export const loadNetwork = () => import("./room-link.ts");

let current = new AbortController();
let serial = 0;

/** Ends whatever the page was doing. The signal aborts when it moves on again. */
function moveOn(next: Visit): AbortSignal {
  current.abort();
  current = new AbortController();
  visit.value = next;
  return current.signal;
}

export function fail(failure: Failure): void {
  if (failure === "not-found" || failure === "removed") forgetSeat(seatOfTab());
  moveOn({ at: "failure", failure });
}

/** A part of the page did not load: most often an upgrade has replaced it. */
export async function failToLoad(): Promise<void> {
  const info = await fetchInfo();
  if (!info || !reloadIfStale(info)) fail(info ? "page-broken" : "unreachable");
}

/** Goes where the page's address says. */
export function followAddress(): void {
  const address = currentMatch();
  if (!address) moveOn({ at: "home" });
  else if (!address.roomId) fail("not-found");
  else stayInMatch(moveOn({ at: "joining" })).catch(failToLoad);
}

export function goTo(url: string, seat?: string): void {
  history.pushState({ seat }, "", url);
  followAddress();
}

export const goHome = (): void => goTo(HOME);

export async function hostMatch(mode: ModeName, { solo = false } = {}): Promise<void> {
  const gone = moveOn({ at: "home", hosting: true });
  try {
    const { createMatch } = await loadNetwork();
    const connection = await createMatch({ name: playerName(), settings: { mode } });
    if (solo) await startAlone(connection);
    if (gone.aborted) return connection.close();
    history.pushState(null, "", matchUrl({ roomId: connection.link.roomId, invite: "" }));
    void stayInMatch(gone, connection);
  } catch (error) {
    if (!gone.aborted) fail(failureOfError(error));
  }
}

/** Resolves once the game is on, so that the lobby never flashes by. */
async function startAlone({ link, closed }: Connection): Promise<void> {
  const started = new Promise((resolve) => {
    const stop = link.onPatch(() => link.state.phase !== "lobby" && resolve(stop()));
  });
  void link.request({ type: "start" });
  await Promise.race([started, closed]);
}

/** Joins the match in the address, and comes back after every drop, until it ends for good or the page moves on. */
async function stayInMatch(gone: AbortSignal, made?: Connection): Promise<void> {
  let connection = made ?? (await join(gone, false));
  while (connection) {
    const ending = endingOfClose(await occupy(connection, gone));
    if (gone.aborted) return;
    if (ending === "left") forgetSeat(seatOfTab());
    if (ending) return ending === "left" ? goHome() : fail(ending);
    visit.value = { at: "match", link: connection.link, serial, dropped: true };
    connection = await join(gone, true);
  }
}

async function join(gone: AbortSignal, returning: boolean): Promise<Connection | undefined> {
  const { roomId = "", invite } = currentMatch() ?? {};
  // A watch link only ever watches, even in a browser that holds a seat.
  const [{ joinMatch }, seat] = await Promise.all([loadNetwork(), invite ? seatFor(roomId) : undefined]);
  for (let retrying = returning; !gone.aborted; retrying = true) {
    try {
      if (retrying && !(await isServerBack())) throw new Error("unavailable");
      const connection = await joinMatch(roomId, {
        name: playerName(),
        ...(invite && { invite }),
        ...(seat && { seat }),
      });
      if (!gone.aborted) return connection;
      connection.close();
    } catch (error) {
      if (gone.aborted) return;
      const failure = failureOfError(error);
      if (!(returning ? passes(failure) : isOutage(failure))) return void fail(failure);
      if (!returning) visit.value = { at: "joining", retrying: true };
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (1 + Math.random())));
    }
  }
}

async function isServerBack(): Promise<boolean> {
  const info = await fetchInfo();
  return info !== undefined && !reloadIfStale(info);
}

/** Shows the match, and keeps the address and the seat up to date. Resolves with the close code. */
async function occupy({ link, closed, close }: Connection, gone: AbortSignal): Promise<number> {
  const stopAddressing = effect(() => {
    const { seat, invite = currentMatch()?.invite ?? "" } = link.me.value;
    if (seat !== seatOfTab()) forgetSeat(seatOfTab());
    history.replaceState({ seat }, "", matchUrl({ roomId: link.roomId, invite }));
    keepSeat(link);
  });
  let phase = link.state.phase;
  link.onPatch(() => {
    if (phase !== link.state.phase) keepSeat(link);
    phase = link.state.phase;
  });
  const keep = () => keepSeat(link, { inUse: false });
  const hangUp = () => {
    keep();
    close();
  };
  addEventListener("pagehide", keep);
  gone.addEventListener("abort", hangUp);
  visit.value = { at: "match", link, serial: ++serial };

  const code = await closed;
  stopAddressing();
  removeEventListener("pagehide", keep);
  gone.removeEventListener("abort", hangUp);
  return code;
}
