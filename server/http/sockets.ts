import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { LIMITS } from "../../shared/core/limits.ts";
import { isRoomId } from "./api.ts";
import { addressOf, stripSubPath } from "./caller.ts";
import { admit, type Context } from "./context.ts";
import { answerFor, failure } from "./failures.ts";
import { Heartbeat } from "./heartbeat.ts";

/** `/PROCESS/ROOM?query`. Colyseus parses the address unguarded, so no other shape may reach it. */
const SOCKET_PATH = /^\/([\w-]+)\/([\w-]+)\?[\x21-\x7e]*$/;

/** Colyseus's transport, which sees an upgrade only once it has been let in. */
export class GatedTransport extends WebSocketTransport {
  private readonly heartbeat = new Heartbeat();

  constructor() {
    super({ noServer: true, maxPayload: LIMITS.messageBytes });
  }

  async upgrade(request: IncomingMessage, socket: Socket, head: Buffer, context: Context): Promise<void> {
    // Node takes its own listener off an upgraded socket, and an error without one ends the process.
    socket.on("error", () => socket.destroy());
    try {
      await letIn(request, socket, context);
      this.wss.handleUpgrade(request, socket, head, (client) => {
        context.metrics.watchSocket(socket);
        this.heartbeat.watch(client, socket);
        this.wss.emit("connection", client, request);
        // Colyseus logs each malformed frame as an error, with its stack. The fault is the client's, and ws closes it.
        client.removeAllListeners("error").on("error", () => context.metrics.refused("bad-frame"));
      });
    } catch (error) {
      refuse(socket, answerFor(error as Error, context));
    }
  }

  override shutdown(): void {
    this.heartbeat.stop();
    for (const client of this.wss.clients) client.terminate();
    super.shutdown();
  }
}

async function letIn(request: IncomingMessage, socket: Socket, context: Context): Promise<void> {
  const { config, admission } = context;
  stripSubPath(request, config);
  const [, processId, roomId = ""] = SOCKET_PATH.exec(request.url ?? "") ?? [];
  if (!isRoomId(roomId)) throw failure("not-found", "there is no socket at this address");
  // The proxy answers a 404 by trying the next process, so no process needs an address of its own.
  if (config.redis && processId !== matchMaker.processId) throw failure("not-found", "another process has that match");
  await admit(request, context);
  if (socket.destroyed) return;

  const address = addressOf(request, config);
  // A process that has stopped no longer counts at all.
  socket.once("close", () => context.draining || admission.countConnection(address, -1));
  await admission.countConnection(address, 1);
  await admission.checkConnections(address, 0);
}

function refuse(socket: Socket, answer: { code: number; error: string }): void {
  const body = JSON.stringify(answer);
  const head = [
    `HTTP/1.1 ${answer.code} ${STATUS_CODES[answer.code]}`,
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
