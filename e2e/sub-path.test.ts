import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../server/testing/ports.ts";
import { statusOf } from "../server/testing/probes.ts";
import { HOST_NAME, launchBrowser, openPage } from "./testing/browser.ts";
import { startCluster } from "./testing/cluster.ts";
import { startHttpsProxy } from "./testing/nginx.ts";

test("players host, join and reconnect over https, under a sub-path, through nginx", async () => {
  const port = await freePort();
  const home = `https://${HOST_NAME}:${port}/games/hearth/`;
  const cluster = await startCluster(["--public-url", home, "--trust-proxy", "2"]);
  const proxy = await startHttpsProxy(port, cluster.port);
  const browser = await launchBrowser(["--ignore-certificate-errors"]);
  onTestFinished(() => Promise.all([browser.close(), proxy.stop("SIGKILL")]));

  const host = await openPage(browser, home);
  await host.page.getByRole("button", { name: "Host a game" }).click();
  const invite = await host.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  expect(invite).toMatch(new RegExp(`^${home}m/[\\w-]+#[\\w-]+$`));
  const guest = await openPage(browser, invite);
  await guest.page.getByRole("textbox", { name: "Watch link" }).waitFor();
  expect([...host.errors, ...guest.errors]).toEqual([]);

  const backAgain = [host, guest].map(async ({ page }) => {
    const socket = await page.waitForEvent("websocket", async (opened) =>
      opened.waitForEvent("framereceived").then(Boolean, () => false),
    );
    await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
    return socket.url();
  });
  await cluster.games[(await cluster.rooms()).indexOf(1)].stop("SIGKILL");
  for (const url of await Promise.all(backAgain)) expect(url).toContain(home.replace("https", "wss"));

  // The mode's screen and its art load only now, and must find the sub-path too.
  const missing = [];
  guest.page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));
  await host.page.getByRole("button", { name: "Start", exact: true }).click();
  for (const { page } of [host, guest]) await page.getByRole("button", { name: /Ready/ }).waitFor();
  expect(missing).toEqual([]);

  // A proxy that passes the sub-path on works as well as one that strips it.
  expect(await statusOf(`${cluster.url}/games/hearth/api/info`)).toBe(200);
});
