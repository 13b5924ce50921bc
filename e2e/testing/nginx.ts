import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { PACKAGE_ROOT, startProgram, tempFolder } from "../../server/testing/built-server.ts";
import { HOST_NAME } from "./browser.ts";

const deployed = (name: string) => readFileSync(join(PACKAGE_ROOT, "deploy", name), "utf8");

/** Runs deploy/nginx.conf with one of the templates beside it, filled in as the nginx image fills it in. */
async function startNginx(template: string, port: number, values: Record<string, string | number>) {
  const folder = tempFolder();
  mkdirSync(join(folder, "conf.d"));
  const filled = { ...values, LISTEN: `127.0.0.1:${port}` };
  writeFileSync(join(folder, "nginx.conf"), deployed("nginx.conf"));
  writeFileSync(
    join(folder, "conf.d/default.conf"),
    deployed(template).replace(/\$\{(\w+)\}/g, (_, name) => filled[name]),
  );
  // Debian's build has the system's folders compiled in.
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(join(folder, "conf.d/paths.conf"), [...paths, "access_log off;"].join("\n"));

  // One process, so that killing it leaves no worker behind. Its output is a real pipe, which /dev/stdout can open.
  const nginx = `nginx -e stderr -p "$0" -c nginx.conf -g "daemon off; master_process off; pid nginx.pid;"`;
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const program = await startProgram(["bash", "-c", `echo starting; exec ${nginx} > >(cat)`, folder], /starting/, env);
  await vi.waitFor(async () => {
    const probe = connect(port, "127.0.0.1");
    await once(probe, "connect").catch(() => Promise.reject(new Error(program.output.join("\n"))));
    probe.destroy();
  }, 20_000);
  return program;
}

/** Stands in for Docker's DNS: whatever name is asked, the answer is `hosts`. */
async function startDns(hosts: string[]) {
  const socket = createSocket("udp4").unref();
  socket.on("message", (query, { port, address }) => {
    // Each record: the name in the question, type A, class IN, a second to live, four bytes.
    const records = hosts.map((host) => [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, ...host.split(".").map(Number)]);
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0];
    socket.send(Buffer.from([...header, ...query.subarray(12), ...records.flat()]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${socket.address().port}`;
}

/** The Compose stack's nginx, over game processes that share a port on different loopback addresses. */
export async function startBalancer(port: number, gamePort: number, hosts: string[]) {
  return startNginx("game.conf.template", port, { DNS_SERVER: await startDns(hosts), GAME_PORT: gamePort });
}

/** The example of https and a sub-path, with a certificate made on the spot. */
export function startHttpsProxy(port: number, gamePort: number) {
  const folder = tempFolder();
  const [KEY, CERTIFICATE] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST_NAME}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", KEY, "-out", CERTIFICATE], { stdio: "pipe" });
  return startNginx("https.conf.template", port, { KEY, CERTIFICATE, GAME: `127.0.0.1:${gamePort}` });
}
