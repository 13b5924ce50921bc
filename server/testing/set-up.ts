import { afterAll } from "vitest";
import { cleanUp } from "./built-server.ts";

// Vitest gives a worker half a second between SIGTERM and SIGKILL, which is too little to remove a large folder.
afterAll(cleanUp);
