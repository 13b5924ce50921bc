// Makes `npm start` and `npm test` work on a fresh clone: installs if nothing is installed, and builds if a source is
// newer than the build. Plain JavaScript, because it runs before any tool is there.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["client", "server", "shared"];
const SOURCE_FILES = ["package.json", "package-lock.json", "vite.config.ts"];
/** The build writes this last. */
const BUILT = "dist/server/main.js";

// A global install from git passes its own `global` setting down, which would put the tools in the wrong place.
const env = { ...process.env, npm_config_global: "false", NODE_ENV: "production" };
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2], env });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

if (!existsSync("node_modules/vite")) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");

const builtAt = changedAt(BUILT);
const sources = [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesIn)];
if (sources.some((path) => changedAt(path) > builtAt)) run("npm run build");
