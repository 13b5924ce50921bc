import type { Client } from "@colyseus/core";
import { LIMITS } from "../../shared/core/limits.ts";
import type { Outcome } from "../../shared/core/mode.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import { isRefusal } from "../../shared/core/refusals.ts";
import { CloseCode, type Identity, type JoinOptions } from "../../shared/match/protocol.ts";
import { seatToOffer } from "../../shared/match/seats.ts";
import { type MatchState, SpectatorState } from "../../shared/state/match.ts";
import { failure } from "../http/failures.ts";
import { isInvite, issueSeat, markRemoved, newSecret, seatOwner, wasRemoved } from "./keys.ts";
import type { LiveMatch } from "./live-match.ts";
import { createVisitor, type Visitor } from "./visitor.ts";

const NAMELESS_SPECTATOR = "Guest";
const namelessPlayer = (id: PlayerId): string => id[0].toUpperCase() + id.slice(1);

/** Who is connected, and in which seat. */
export class Roster {
  /** By session, in order of arrival. */
  readonly visitors = new Map<string, Visitor>();
  private readonly live: LiveMatch;
  private readonly spectators: MatchState["spectators"];
  private readonly close: (client: Client, code: number) => void;
  /** Invited, and waiting for a seat. */
  private readonly queue = new Set<Visitor>();
  private spectatorsSeen = 0;

  constructor(live: LiveMatch, state: MatchState, close: Roster["close"]) {
    this.live = live;
    this.spectators = state.spectators;
    this.close = close;
    this.settle();
  }

  /** A seat comes before an invite, and whoever has neither watches. Throws for those who may not even do that. */
  admit(client: Client, options: JoinOptions): Visitor {
    const { keys, match } = this.live;
    const { seat, invite } = options;
    const visitor = createVisitor(client, options);
    const owner = seat && seatOwner(keys, seat);
    if (owner) {
      this.returnToSeat(visitor, owner);
    } else if (invite && isInvite(keys, invite)) {
      const offered = seatToOffer(match);
      if (offered) this.seat(visitor, offered);
      else this.letWatch(visitor, "full");
    } else {
      if (seat && wasRemoved(keys, seat)) throw failure("removed", "the host removed you from this match");
      this.letWatch(visitor, seat ? "seat-gone" : invite ? "old-invite" : undefined);
    }
    this.visitors.set(client.sessionId, visitor);
    client.userData = visitor;
    return visitor;
  }

  /** The connection has gone. A player's seat is kept. */
  release(visitor: Visitor, onPurpose: boolean): void {
    if (visitor.hasGone) return;
    visitor.hasGone = true;
    this.visitors.delete(visitor.client.sessionId);
    this.stopWatching(visitor);
    if (visitor.player) this.live.apply(visitor.player, { type: "disconnect", onPurpose });
  }

  /** Closes a connection, which may not resume. */
  dismiss(visitor: Visitor, code: number): void {
    this.release(visitor, false);
    this.close(visitor.client, code);
  }

  identify({ player, spectator, reason, options }: Visitor): Identity {
    if (player) return { role: "player", player, invite: this.live.keys.invite, seat: options.seat };
    return { role: "spectator", spectator, ...(reason && { reason }) };
  }

  tellIdentity(visitor: Visitor): void {
    visitor.client.send("whoami", this.identify(visitor));
  }

  nameOf({ player, options }: Visitor): string {
    return (player && this.live.match.seats[player]?.name) || options.name || NAMELESS_SPECTATOR;
  }

  renameSpectator(visitor: Visitor, name: string): void {
    visitor.options.name = name;
    this.showSpectator(visitor);
  }

  /** Frees the visitor's seat. The connection stays, as nobody, for long enough to be answered. */
  leave(visitor: Visitor): void {
    if (visitor.player) this.live.apply(visitor.player, { type: "leave" });
    visitor.player = undefined;
    visitor.options = {};
    this.stopWatching(visitor);
  }

  /** Whoever is removed while holding the invite takes it with them, so there is a new one. */
  remove(host: PlayerId, key: string): Outcome {
    const target = this.find((visitor) => visitor.player === key || visitor.spectator === key);
    let heldInvite = target?.reason === "full";
    if (!target?.spectator) {
      const outcome = this.live.apply(host, { type: "remove", key });
      if (isRefusal(outcome)) return outcome;
      heldInvite = key in this.live.keys.seats;
      markRemoved(this.live.keys, key as PlayerId);
    }
    if (target) this.dismiss(target, CloseCode.removed);
    if (heldInvite) this.changeInvite();
    return {};
  }

  /** Unlike a removal, which is often meant to make room, this also sends the queue away. */
  voidInvite(): void {
    for (const visitor of this.queue) {
      visitor.reason = "old-invite";
      this.showSpectator(visitor);
      this.tellIdentity(visitor);
    }
    this.queue.clear();
    this.changeInvite();
  }

  /** Call after anything that may have freed a seat: its key is voided, and the queue moves up. */
  settle(): void {
    const { keys, match } = this.live;
    for (const id in keys.seats) {
      if (match.seats[id as PlayerId]?.bot === false) continue;
      delete keys.seats[id as PlayerId];
      this.live.noteKeysChanged();
    }
    if (this.queue.size === 0) return;
    for (const visitor of this.queue) {
      const offered = seatToOffer(match);
      if (!offered) return;
      this.stopWatching(visitor);
      this.seat(visitor, offered);
      // The seat must be in the save before its secret is given out.
      void this.live.saver.commit().then(() => this.tellIdentity(visitor));
    }
  }

  private find(isWanted: (visitor: Visitor) => boolean): Visitor | undefined {
    return [...this.visitors.values()].find(isWanted);
  }

  private seat(visitor: Visitor, id: PlayerId): void {
    this.live.apply(id, { type: "sit", name: visitor.options.name ?? namelessPlayer(id) });
    visitor.player = id;
    visitor.options.seat = issueSeat(this.live.keys, id);
    this.live.noteKeysChanged();
  }

  private returnToSeat(visitor: Visitor, id: PlayerId): void {
    const earlier = this.find(({ player }) => player === id);
    if (earlier) this.dismiss(earlier, CloseCode.replaced);
    visitor.player = id;
    this.live.apply(id, { type: "connect" });
  }

  private letWatch(visitor: Visitor, reason: Identity["reason"]): void {
    const most = LIMITS.spectatorsPerRoom;
    if (this.spectators.size >= most) throw failure("too-many-spectators", `a match holds ${most} spectators`);
    visitor.spectator = `spectator-${++this.spectatorsSeen}`;
    visitor.reason = reason;
    if (reason === "full") this.queue.add(visitor);
    this.spectators.set(visitor.spectator, new SpectatorState());
    this.showSpectator(visitor);
  }

  private showSpectator(visitor: Visitor): void {
    const shown = this.spectators.get(visitor.spectator ?? "");
    shown?.assign({ name: this.nameOf(visitor), queued: visitor.reason === "full" });
  }

  private stopWatching(visitor: Visitor): void {
    if (visitor.spectator) this.spectators.delete(visitor.spectator);
    visitor.spectator = undefined;
    visitor.reason = undefined;
    this.queue.delete(visitor);
  }

  private changeInvite(): void {
    this.live.keys.invite = newSecret();
    this.live.noteKeysChanged();
    for (const visitor of this.visitors.values()) if (visitor.player) this.tellIdentity(visitor);
  }
}
