import { matchMaker, type Presence } from "@colyseus/core";
import type { Config } from "./config.ts";
import { failure } from "./http/failures.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
/** Seconds after its last change at which an address's count is forgotten. */
const MEMORY = 24 * HOUR;
/** A larger body counts as several requests, which bounds the memory that one address's uploads can hold. */
const BYTES_PER_REQUEST = 10_000;

interface Opened {
  roomId: string;
}

/**
 * The limits for one address and for the server. The counts live in Colyseus's presence, which is Redis in a cluster.
 * None needs a dying process to clean up: each is checked against the rooms and processes that still exist.
 */
export class Admission {
  /** Rooms on their way into this process, with the address that asked: a burst must not slip past the count. */
  private readonly opening = new Map<string | symbol, { address: string; opened: Promise<Opened> }>();

  constructor(
    private readonly config: Config,
    private readonly presence: Presence,
  ) {}

  async countRequest(address: string, bodyBytes: number): Promise<void> {
    const most = this.config.maxRequestsPerMinute;
    const weight = Math.max(1, Math.ceil(bodyBytes / BYTES_PER_REQUEST));
    if ((await this.countInWindow(`requests:${address}`, MINUTE, weight)) > most) {
      throw failure("too-fast", `one address may make ${most} requests a minute`);
    }
  }

  async countNewRoom(address: string): Promise<void> {
    const most = this.config.maxNewRoomsPerHour;
    if ((await this.countInWindow(`new-rooms:${address}`, HOUR)) > most) {
      throw failure("too-fast", `one address may make ${most} new matches an hour`);
    }
  }

  /**
   * Runs `open`, which makes or revives a room, if there is space for it.
   * `key` is the room's id, where it has one: all who ask for it at once share one outcome.
   */
  openRoom(address: string, key: string | symbol, open: () => Promise<Opened>): Promise<Opened> {
    const underWay = this.opening.get(key);
    if (underWay) return underWay.opened;
    const opened = this.checkRooms(address)
      .then(open)
      .then(async (room) => {
        await this.presence.hincrbyex(`rooms:${address}`, room.roomId, 1, MEMORY);
        return room;
      })
      .finally(() => this.opening.delete(key));
    this.opening.set(key, { address, opened });
    return opened;
  }

  /** `change` is 1 for a socket that opens and -1 for one that closes. */
  async countConnection(address: string, change: 1 | -1): Promise<void> {
    await this.presence.hincrbyex(`connections:${address}`, matchMaker.processId, change, MEMORY);
  }

  /** `more` is the number of sockets that are wanted beside those already counted. */
  async checkConnections(address: string, more: number): Promise<void> {
    const most = this.config.maxConnectionsPerAddress;
    const byProcess = await this.presence.hgetall(`connections:${address}`);
    const fits = (processIds: string[]) => sum(processIds.map((id) => Number(byProcess[id] ?? 0))) + more <= most;
    if (fits(Object.keys(byProcess))) return;
    if (fits([matchMaker.processId, ...(await otherProcesses()).map(({ processId }) => processId)])) return;
    throw failure("too-many-connections", `one address may have ${most} connections`);
  }

  private async checkRooms(address: string): Promise<void> {
    const { maxRooms, maxRoomsPerAddress } = this.config;
    const leftOnServer = maxRooms - this.opening.size;
    const leftForAddress =
      maxRoomsPerAddress - [...this.opening.values()].filter((room) => room.address === address).length;
    const [onServer, forAddress] = await Promise.all([roomsOnServer(), this.roomsOf(address, leftForAddress)]);
    if (onServer >= leftOnServer) throw failure("server-full", `the server may have ${maxRooms} matches open`);
    if (forAddress >= leftForAddress) {
      throw failure("too-many-rooms", `one address may have ${maxRoomsPerAddress} matches open`);
    }
  }

  private countInWindow(name: string, seconds: number, weight = 1): Promise<number> {
    const window = Math.floor(Date.now() / 1000 / seconds);
    return this.presence.hincrbyex(`${name}:${window}`, "count", weight, seconds);
  }

  /** The rooms that an address opened. Those that have closed since are struck off only once it seems to have `most`. */
  private async roomsOf(address: string, most: number): Promise<number> {
    const key = `rooms:${address}`;
    const recorded = await this.presence.hlen(key);
    if (recorded < most) return recorded;
    const ids = Object.keys(await this.presence.hgetall(key));
    const open = await matchMaker.findRoomsByIds(ids);
    await Promise.all(ids.filter((id) => !open.has(id)).map((id) => this.presence.hdel(key, id)));
    return open.size;
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Those that are taken to be alive. */
async function otherProcesses() {
  return (await matchMaker.stats.fetchAll()).filter(({ processId }) => processId !== matchMaker.processId);
}

async function roomsOnServer(): Promise<number> {
  const others = await otherProcesses();
  return matchMaker.stats.local.roomCount + sum(others.map(({ roomCount }) => roomCount));
}
