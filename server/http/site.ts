import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { type RequestHandler, Router } from "express";
import sirv from "sirv";
import type { Config } from "../config.ts";

/** The browser's side of the game: the built files, or Vite's while developing. */
export interface Site {
  /** Changes with every change to the page. */
  build: string;
  html: string;
  files: RequestHandler;
  /** Takes the sockets of hot reload, and says whether this was one. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Hot reload writes styles into the page, which the content security policy forbids. */
  allowsInlineCode?: boolean;
}

export function builtSite(folder: string): Site {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const serve = sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders: (response, path) =>
      response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache"),
  });
  const files: RequestHandler = (request, response, next) => {
    // sirv throws on a backward range after it has sent its headers, and no file here is large enough to need ranges.
    delete request.headers.range;
    serve(request, response, next);
  };
  // The page names its scripts by their hashes, so its own hash stands for all of them.
  return { build: createHash("sha256").update(html).digest("hex").slice(0, 12), html, files };
}

const PREVIEW = {
  "og:type": "website",
  "og:title": "Hearthmaze",
  "og:description": "Build a maze of snow with your friends, and keep the fire lit. Plays in the browser.",
};

function headTags(base: URL, build: string): string {
  const preview = Object.entries({ ...PREVIEW, "og:image": `${base.href}preview.jpg` });
  return [
    `<base href="${base.pathname}">`,
    `<meta name="build" content="${build}">`,
    ...preview.map(([property, content]) => `<meta property="${property}" content="${content}">`),
    `<meta name="twitter:card" content="summary_large_image">`,
  ].join("");
}

/** The picture of a link preview needs a whole address. `Host` is the caller's text, so only a plain one is used. */
function baseFromHost(host = ""): URL {
  const address = `http://${host}/`;
  return new URL(/^[\w.:[\]-]+$/.test(host) && URL.canParse(address) ? address : "http://localhost/");
}

export function siteRoutes({ build, html, files }: Site, { publicUrl }: Config): Router {
  return Router()
    .get(["/", "/index.html", "/m/:room"], (request, response) => {
      const tags = headTags(publicUrl ?? baseFromHost(request.headers.host), build);
      if (request.params.room) response.set("X-Robots-Tag", "noindex");
      response.set("Cache-Control", "no-cache").send(html.replace("<head>", `<head>${tags}`));
    })
    .get("/*file", files);
}
