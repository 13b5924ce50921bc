import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** Not localhost, so pages run as on a home network: plain http, with no clipboard API or `crypto.randomUUID`. */
export const HOST_NAME = "hearth.test";

export const pageUrl = ({ port }: { port: number }, path = "/") => `http://${HOST_NAME}:${port}${path}`;

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/** Headless Chromium with software WebGL. It resolves `HOST_NAME` to loopback, and no outside name at all. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-quic",
      "--enable-unsafe-swiftshader",
      ...args,
    ],
  });
}

export interface Visitor {
  page: Page;
  /** Console errors and uncaught exceptions so far. */
  errors: string[];
  close(): Promise<void>;
}

/** One person's browser, with storage of its own. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Visitor> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  await page.goto(url);
  return { page, errors, close: () => context.close() };
}
