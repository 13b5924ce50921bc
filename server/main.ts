#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runCommand } from "./command.ts";
import { builtSite } from "./http/site.ts";

// A full collection holds up every room. V8 would start one each time a large heap grew by a third, not when it doubled.
setFlagsFromString("--heap-growing-percent=100");

// This file runs as dist/server/main.js, beside dist/client.
await runCommand(process.argv.slice(2), () => builtSite(fileURLToPath(new URL("../client", import.meta.url))));
