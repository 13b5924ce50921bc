import { expect, test } from "vitest";
import { readConfig } from "../config.ts";
import { addressOf, stripSubPath } from "./caller.ts";

test.each([
  [0, "::ffff:192.0.2.1", "192.0.2.9", "192.0.2.1"],
  [1, "127.0.0.1", "192.0.2.9, 192.0.2.2", "192.0.2.2"],
  [2, "127.0.0.1", "192.0.2.9, 192.0.2.2,192.0.2.3", "192.0.2.2"],
  [1, "127.0.0.1", undefined, "127.0.0.1"],
  [1, "127.0.0.1", "not an address", "127.0.0.1"],
  [0, "2001:db8::1:2:3:4", undefined, "2001:db8:0:0::/64"],
])("behind %i proxies, %s forwarding for %s counts as %s", (proxies, remoteAddress, forwarded, counted) => {
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
  expect(addressOf(request, readConfig(["--trust-proxy", `${proxies}`], {}))).toBe(counted);
});

test.each([
  ["/play", "/"],
  ["/play?x", "/?x"],
  ["/play/m/abc", "/m/abc"],
  ["/m/abc", "/m/abc"],
  ["/playground", "/playground"],
])("under /play/, %s is %s", (url, stripped) => {
  const request = { url };
  stripSubPath(request, readConfig(["--public-url", "https://example.org/play/"], {}));
  expect(request.url).toBe(stripped);
});
