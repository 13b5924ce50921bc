import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { leanLibraries } from "./client/build/lean-libraries.ts";

const inPackage = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const isClient = ({ name }: { name: string }) => name === "client";

/** Writes .br and .gz beside each text asset, so that the server compresses nothing while it runs. */
const precompress: Plugin = {
  name: "precompress",
  applyToEnvironment: isClient,
  async writeBundle({ dir = "" }, bundle) {
    const texts = Object.keys(bundle).filter((name) => /\.(js|css|svg|json)$/.test(name));
    await Promise.all(
      texts.map(async (name) => {
        const path = join(dir, name);
        const bytes = await readFile(path);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
        await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
      }),
    );
  },
};

/** Vite gathers the licences of bundled code. The font's must travel with it too. */
const fontLicence: Plugin = {
  name: "font-licence",
  applyToEnvironment: isClient,
  async generateBundle() {
    const source = await readFile(createRequire(import.meta.url).resolve("@fontsource-variable/fredoka/LICENSE"));
    this.emitFile({ type: "asset", fileName: "font-license.txt", source });
  },
};

/** Every file costs 800 bytes of headers and compresses alone, so what is always fetched together is one file. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  { name: "match", test: /client[\\/](net|ui)[\\/]/ },
  { name: "stage", test: /client[\\/]stage[\\/]/ },
];

export default defineConfig({
  root: inPackage("client"),
  cacheDir: inPackage("node_modules/.vite"),
  // Relative, so that one build serves any sub-path: the server writes <base href>.
  base: "./",
  logLevel: "warn",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [{ ...leanLibraries(), applyToEnvironment: isClient }, precompress, fontLicence],
  builder: {},
  build: { emptyOutDir: true, reportCompressedSize: false, rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: {
      build: {
        outDir: inPackage("dist/client"),
        license: { fileName: "licenses.txt" },
        modulePreload: { polyfill: false },
        rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
        // The content security policy takes fonts only from files.
        assetsInlineLimit: (path) => (/\.woff2?$/.test(path) ? false : undefined),
      },
    },
    ssr: {
      build: {
        outDir: inPackage("dist/server"),
        target: "node20.19",
        copyPublicDir: false,
        rolldownOptions: { input: inPackage("server/main.ts") },
      },
    },
  },
});
