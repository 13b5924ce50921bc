import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { between, createRandom } from "../../shared/core/random.ts";

/** A loopback port that leads to another, with 150 ± 50 ms added each way. Bytes keep their order, as TCP's do. */
export async function startDelayProxy(target: { port: number }) {
  const random = createRandom(1);
  const sockets = new Set<Socket>();
  let stalledUntil = 0;

  function relay(from: Socket, to: Socket) {
    let last = Promise.resolve();
    const later = (pass: () => void) => {
      const due = Math.max(performance.now() + between(random, 100, 200), stalledUntil);
      last = last.then(async () => {
        const wait = due - performance.now();
        if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
        pass();
      });
    };
    sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  }

  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: target.port, noDelay: true });
    relay(near, far);
    relay(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    port: (proxy.address() as AddressInfo).port,
    /** Holds back everything for this long on top of the delay. Resolves once it has all been let through. */
    stall(milliseconds: number) {
      stalledUntil = performance.now() + 150 + milliseconds;
      return new Promise((resolve) => setTimeout(resolve, 150 + milliseconds));
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
