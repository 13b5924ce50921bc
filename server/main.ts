#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { runCommand } from "./command.ts";
import { builtSite } from "./http/site.ts";

// This file runs as dist/server/main.js, beside dist/client.
await runCommand(process.argv.slice(2), () => builtSite(fileURLToPath(new URL("../client", import.meta.url))));
