import { createRequire } from "node:module";
import { build } from "vite";
import { expect, test } from "vitest";
import { leanLibraries } from "./lean-libraries.ts";

const FILE = "uqr/dist/index.mjs";
const input = createRequire(import.meta.url)
  .resolve("uqr")
  .replace(/cjs$/, "mjs");

const buildWith = (cut) =>
  build({
    configFile: false,
    logLevel: "silent",
    plugins: [leanLibraries([cut])],
    build: { write: false, rolldownOptions: { input } },
  });

test("a library's module is bundled as it was cut", async () => {
  const { output } = await buildWith({ file: FILE, edit: () => "console.log('lean')" });
  expect(output[0].code.trim()).toMatch(/^console\.log\(.lean.\);$/);
});

test.each([
  ["its file has gone", { file: "uqr/dist/gone.mjs", edit: () => "" }],
  ["its text has gone", { file: FILE, edit: (code) => code.replace("no such text", "") }],
])("a cut fails the build when %s", async (_, cut) => {
  await expect(buildWith(cut)).rejects.toThrow(`Nothing to cut in ${cut.file}`);
});
