// `npm run dev`: the server from source, with Vite serving and hot-reloading the page on the same port.
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { join } from "node:path";
import { createServer } from "vite";
import { runCommand } from "../server/command.ts";

// Vite serves any file of the checkout, so only this machine is let in unless --host says otherwise.
await runCommand(["--host", "127.0.0.1", ...process.argv.slice(2)], async () => {
  // It never listens: it stands in for the game's server, which hands over Vite's own sockets.
  const hotSockets = createHttpServer();
  const vite = await createServer({ appType: "custom", server: { middlewareMode: true, hmr: { server: hotSockets } } });
  const html = await readFile(join(vite.config.root, "index.html"), "utf8");
  return {
    build: "dev",
    html: await vite.transformIndexHtml("/", html),
    files: vite.middlewares,
    upgrade: (request, socket, head) =>
      /^vite-(hmr|ping)$/.test(request.headers["sec-websocket-protocol"] ?? "") &&
      hotSockets.emit("upgrade", request, socket, head),
    allowsInlineCode: true,
  };
});
