// Serves a baseline in place of the game: `tsx bench/baselines/server.ts stock|empty`. Neither saves anything.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { type Client, Room, Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { createMetrics } from "../../server/metrics.ts";
import type { Point } from "../../shared/core/grid.ts";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { defenceWorld } from "../../shared/match/games.ts";
import { advanceMatch, applyToMatch, createMatch } from "../../shared/match/match.ts";
import { type CreateOptions, type GameEvent, ROOM_NAME } from "../../shared/match/protocol.ts";
import { Cursor, StockState, syncStock } from "./stock.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
const isStock = process.argv[2] === "stock";
const metrics = createMetrics();
if (isStock) Encoder.BUFFER_SIZE = 512 * 1024;

/** The same clients, cursors and tick, and no game. */
class EmptyRoom extends Room<{ state: StockState }> {
  override state = new StockState();
  protected onTick = () => {};

  override onCreate(_options: CreateOptions): void {
    let due = performance.now();
    this.setFixedTimestep(() => {
      const now = performance.now();
      // Colyseus's timer runs up to one tick behind by design, which is not held against it.
      due = Math.min(now, Math.max(due + TICK_MS, now - 5 * TICK_MS));
      metrics.tickLate(Math.max(0, now - due - TICK_MS));
      this.onTick();
    }, TICKS_PER_SECOND);
    this.onMessage("cursor", (client, point: Point) => void this.state.cursors.get(client.sessionId)?.assign(point));
    this.onMessage("*", () => {});
    this.onMessage("whoami", () => ({}));
  }

  override onJoin(client: Client): void {
    this.state.cursors.set(client.sessionId, new Cursor());
  }
}

class StockRoom extends EmptyRoom {
  private seat = (_client: Client) => {};

  override onCreate(options: CreateOptions): void {
    super.onCreate(options);
    const { seed = 0, ...settings } = options.settings ?? {};
    const match = createMatch(settings, seed);
    const events: GameEvent[] = [];
    const playerOf = (client: Client) => PLAYER_IDS[this.clients.indexOf(client)];
    this.seat = (client) => void applyToMatch(match, playerOf(client), { type: "sit", name: "Stock" }, events);
    this.onTick = () => advanceMatch(match, events);
    this.onMessage("start", (client) => {
      applyToMatch(match, playerOf(client), { type: "start" }, events);
      const sync = syncStock(defenceWorld(match.game), this.state);
      this.onBeforePatch = () => sync(events);
    });
    for (const type of ["edit", "place", "summon"]) {
      this.onMessage(type, (client, payload) => applyToMatch(match, playerOf(client), { ...payload, type }, events));
    }
  }

  override onJoin(client: Client): void {
    super.onJoin(client);
    this.seat(client);
  }
}

const http = createServer().on("upgrade", (_request, socket) => metrics.watchSocket(socket as Socket));
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define(ROOM_NAME, isStock ? StockRoom : EmptyRoom);
await server.listen(0, "127.0.0.1");
const metricsServer = metrics.createServer().listen(0, "127.0.0.1");
await once(metricsServer, "listening");
const [port, metricsPort] = [http, metricsServer].map((listener) => (listener.address() as AddressInfo).port);
console.log(JSON.stringify({ port, metricsPort }));
