import { resolve } from "node:path";
import { expect, test } from "vitest";
import { localAddress, sharedAddresses } from "./addresses.ts";
import { helpText, readConfig } from "./config.ts";
import { readable } from "./log.ts";

test("with nothing set, the server is open to the network and believes no proxy", () => {
  const config = readConfig([], {});
  expect(config).toMatchObject({ port: 2567, host: "0.0.0.0", trustProxy: 0, metricsPort: undefined });
  expect(config.data).toContain("hearthmaze");
});

test("a flag wins over its variable, and an empty variable is unset", () => {
  const config = readConfig(["--port=1"], { PORT: "2", HOST: "::1", DATA_DIR: "saves", PUBLIC_URL: "" });
  expect(config).toMatchObject({ port: 1, host: "::1", data: resolve("saves"), publicUrl: undefined });
});

test.each(["https://example.org/games/hearth", "https://example.org:443/games/hearth/?x#y"])(
  "%s is one public address",
  (url) => expect(readConfig(["--public-url", url], {}).publicUrl?.href).toBe("https://example.org/games/hearth/"),
);

test.each([
  [["--prot", "1"], {}, /--prot/],
  [["--port"], {}, /--port/],
  [["--port", "--host", "x"], {}, /--port/],
  [["--port", "70000"], {}, /--port needs a whole number from 0 to 65535/],
  [["--port", "1e3"], {}, /--port needs/],
  [["--max-rooms", "0"], {}, /--max-rooms needs/],
  [["8080"], {}, /8080/],
  [[], { PORT: "http" }, /^PORT needs/],
  [["--public-url", "example.org"], {}, /--public-url needs an address/],
  [["--public-url", "https://example.org/api/"], {}, /not the game's own/],
  [["--public-url", "https://example.org/$&"], {}, /plain path/],
  [["--redis", "localhost:6379"], {}, /--redis needs an address/],
])("%j with %j is refused in one line", (args, env, message) => {
  expect(() => readConfig(args, env)).toThrow(message);
  expect(() => readConfig(args, env)).toThrow(/^[^\n]+$/);
});

test("help gives each flag with its variable and default", () => {
  expect(helpText()).toMatch(/--max-rooms-per-address N\n.*MAX_ROOMS_PER_ADDRESS; default \d+/);
});

test("friends are given the home network's address first, and never a container bridge", () => {
  const at = (address, internal = false) => [{ address, family: "IPv4", internal }];
  const interfaces = {
    lo: at("127.0.0.1", true),
    docker0: at("172.17.0.1"),
    tun0: at("10.8.0.2"),
    wlan0: at("192.168.1.5"),
  };
  const shared = (...args) => sharedAddresses(readConfig(args, {}), 80, interfaces);
  expect(shared()).toEqual(["http://192.168.1.5:80/", "http://10.8.0.2:80/"]);
  expect(shared("--host", "127.0.0.1")).toEqual([]);
  expect(shared("--public-url", "https://example.org")).toEqual(["https://example.org/"]);
  expect(localAddress(readConfig(["--host", "::1"], {}), 80)).toBe("http://[::1]:80/");
});

test("a terminal gets log lines as text", () => {
  const line = JSON.stringify({ level: "warn", time: "2027-01-04T09:00:00Z", room: "a\nb", msg: "slow" });
  expect(readable(line)).toMatch(/^\d\d:\d\d:00 warn {2}slow room="a\\nb"\n$/);
});
