import { randomInt } from "node:crypto";
import { type Client, ClientState, CloseCode as ColyseusCode, type Deferred, Room } from "@colyseus/core";
import { LIMITS } from "../../shared/core/limits.ts";
import { createMatch } from "../../shared/match/match.ts";
import { CloseCode, type JoinOptions } from "../../shared/match/protocol.ts";
import { MatchState } from "../../shared/state/match.ts";
import { failure } from "../http/failures.ts";
import type { Snapshot } from "../store/format.ts";
import { FIRST_EPOCH } from "../store/store.ts";
import { broadcast } from "./broadcast.ts";
import { dispatchMessages } from "./dispatch.ts";
import { createKeys, newSecret } from "./keys.ts";
import { describeMatch, type RoomMetadata } from "./listing.ts";
import { LiveMatch } from "./live-match.ts";
import { checkJoinOptions, readSettings } from "./options.ts";
import { Roster } from "./roster.ts";
import { Runner } from "./runner.ts";
import { MatchSerializer } from "./serializer.ts";
import type { RoomServices } from "./services.ts";
import { cutOffIfStalled, tameReservations } from "./sockets.ts";
import { type Visitor, visitorOf } from "./visitor.ts";

/** How long the SDK's own reconnection is awaited. A seat is kept much longer, and needs none. */
const RECONNECT_SECONDS = 20;
const CHORES_MS = 1000;

/** Asks for a room under a saved match's id. Whatever a client posts is JSON, so it can never be one of these. */
export class Revival {
  readonly roomId: string;
  /** The room that was made, which may yet lose to a copy in another process. */
  room?: MatchRoom;

  constructor(roomId: string) {
    this.roomId = roomId;
  }
}

/** Connects sockets to a match. The rules are in shared/match, and who may do what is in the roster and messages. */
export abstract class MatchRoom extends Room<{ state: MatchState; metadata: RoomMetadata }> {
  protected abstract readonly services: RoomServices;
  override seatReservationTimeout = LIMITS.joinSeconds;
  private readonly serializer = new MatchSerializer();
  private live!: LiveMatch;
  private roster!: Roster;
  private runner!: Runner;
  private onDisposed = () => {};
  /** Resolves when the last snapshot is written. */
  readonly disposed = new Promise<void>((resolve) => (this.onDisposed = resolve));
  private onOpened = () => {};
  private readonly opened = new Promise<void>((resolve) => (this.onOpened = resolve));
  private readonly reconnections = new Map<Visitor, Deferred<Client>>();
  /** Until its maker has come in, who is the only one to know its id. */
  private isNew = false;
  private isAbandoned = false;

  /** Refuses bad options before a room is made or a place is reserved. */
  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    checkJoinOptions(options);
    return true;
  }

  /** Setting the state calls this with the stock serializer. Replacing that afterwards would number the state twice. */
  override setSerializer(): void {
    super.setSerializer(this.serializer);
  }

  override async onCreate(options: { revival?: unknown }): Promise<void> {
    this.state = new MatchState();
    // Patches follow beats. With no timestep set first, a null patch rate would start a 60 Hz timer of its own.
    this.setTimestep(() => this.doChores(), CHORES_MS);
    this.patchRate = null;
    await this.setPrivate(true);
    tameReservations(this);
    if (options.revival instanceof Revival) {
      this.roomId = options.revival.roomId;
      options.revival.room = this;
      return;
    }

    const { seed = randomInt(2 ** 32), ...settings } = readSettings(options);
    // A store that cannot even say its size stops nobody from playing. They are told that nothing is saved.
    if ((await this.services.store.bytes().catch(() => 0)) >= LIMITS.storeBytes) {
      throw failure("store-full", "this server has no room to save another match");
    }
    this.roomId = newSecret();
    this.isNew = true;
    this.open({ match: createMatch(settings, seed), keys: createKeys() }, FIRST_EPOCH);
  }

  /** Puts a match into the room. Joins wait for this. */
  open(snapshot: Snapshot, epoch: number): void {
    if (this.isAbandoned) return;
    const { store, log, metrics } = this.services;
    const onDisplaced = () => this.abandon();
    const onFailure = (err: unknown) => {
      metrics.saveFailed();
      if (!this.state.unsaved) log.error({ err, room: this.roomId }, "a match is not being saved");
    };
    this.live = new LiveMatch(snapshot, { store, id: this.roomId, epoch, onDisplaced, onFailure }, this.state);
    this.roster = new Roster(this.live, this.state, (client, code) => this.kickClient(client.sessionId, code));
    const { clients, serializer } = this;
    this.runner = new Runner(this.live, this.roster, {
      send: (events) => broadcast(clients, events, serializer.takePatch()),
      onLate: (ms) => metrics.tickLate(ms),
      onBroken: (err) => {
        log.error({ err, room: this.roomId }, "a match broke and was closed");
        this.abandon(CloseCode.broken);
      },
    });
    const { live, roster, runner } = this;
    dispatchMessages(this, { live, roster, runner, log, metrics, onConfigured: () => this.updateListing() });
    this.onOpened();
  }

  /** Closes this copy and leaves the save as it is. By default, pages come back and find whichever copy is running. */
  abandon(code: number = ColyseusCode.SERVER_SHUTDOWN): void {
    this.isAbandoned = true;
    this.live?.saver.stop();
    this.runner?.stop();
    this.onOpened();
    void this.disconnect(code);
  }

  override async onJoin(client: Client, options: JoinOptions): Promise<void> {
    await this.opened;
    if (client.state === ClientState.LEAVING) return;
    const invite = this.isNew ? this.live.keys.invite : options.invite;
    this.isNew = false;
    await this.admit(client, { ...options, invite });
  }

  override async onReconnect(client: Client): Promise<void> {
    this.roster.tellIdentity(await this.admit(client, (client.userData as Visitor).options));
  }

  override onDrop(client: Client): void {
    const visitor = this.release(client, false);
    if (!visitor) return;
    const reconnection = this.allowReconnection(client, RECONNECT_SECONDS);
    this.reconnections.set(visitor, reconnection);
    // An uncaught rejection would end the process.
    const forget = () => this.reconnections.delete(visitor);
    reconnection.then(forget, forget);
  }

  override onLeave(client: Client): void {
    this.release(client, true);
  }

  override async onDispose(): Promise<void> {
    this.runner?.stop();
    if (!this.isNew) await this.live?.saver.finish();
    this.onDisposed();
  }

  private async admit(client: Client, options: JoinOptions): Promise<Visitor> {
    this.runner.pace.wake();
    const visitor = this.roster.admit(client, options);
    // A token from an earlier connection to this seat would take it back.
    for (const [earlier, reconnection] of this.reconnections) {
      if (earlier.player && earlier.player === visitor.player) reconnection.reject?.(false);
    }
    await this.runner.confirm();
    return visitor;
  }

  private release(client: Client, onPurpose: boolean): Visitor | undefined {
    const visitor = visitorOf(client);
    if (!visitor) return;
    this.runner.pace.wake();
    this.roster.release(visitor, onPurpose);
    void this.live.saver.commit();
    return visitor;
  }

  private doChores(): void {
    if (!this.runner) return;
    this.runner.pace.countRest();
    if (this.live.saver.unsaved) void this.live.saver.commit();
    for (const visitor of this.roster.visitors.values()) cutOffIfStalled(visitor);
    void this.updateListing();
  }

  private async updateListing(): Promise<void> {
    const { match, isAttended } = this.live;
    const isListed = match.settings.listed && isAttended;
    const listing = isListed ? describeMatch(this.roomId, match, this.state.spectators.size) : undefined;
    if (JSON.stringify(listing) === JSON.stringify(this.metadata?.listing)) return;
    await this.setMetadata({ listing }).catch((err) => this.services.log.warn({ err }, "a listing was not updated"));
  }
}
