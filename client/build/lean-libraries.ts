// Colyseus and Pixi tie parts that the page never runs to parts that it does, where tree shaking cannot part them.
// The build cuts those ties, and fails if an upgrade moves one. `npm run dev` serves the libraries whole.
import type { Plugin } from "vite";

interface Cut {
  /** The module's path under node_modules. */
  file: string;
  edit(code: string): string;
}

const emptied = (file: string, code = ""): Cut => ({ file, edit: () => code });

/** Leaves a class that says what is wrong, should the page ever come to need it. */
const withoutClass = (file: string, name: string): Cut =>
  emptied(file, `export class ${name} { constructor() { throw new Error("The build leaves out ${name}"); } }`);

const withoutText = (file: string, text: RegExp): Cut => ({ file, edit: (code) => code.replace(text, "") });

const CUTS: Cut[] = [
  // Rooms are reached by WebSocket and `fetch`, with no accounts, and commands are requests and not the SDK's input.
  withoutClass("@colyseus/sdk/build/transport/H3Transport.mjs", "H3TransportTransport"),
  withoutClass("@colyseus/sdk/build/input/RoomInput.mjs", "RoomInput"),
  emptied("@colyseus/sdk/build/Auth.mjs", "export class Auth {}"),
  // The page only decodes. This statement alone holds on to the encoder.
  withoutText("@colyseus/schema/build/index.mjs", /^Reflection\.encode = function .*?^};$/ms),
  // Pixi registers sprite sheets, masks, video, pointer events and the like on import. The stage uses none of them.
  emptied("pixi.js/lib/spritesheet/init.mjs"),
  emptied("pixi.js/lib/rendering/init.mjs"),
  emptied("pixi.js/lib/environment-browser/browserAll.mjs"),
  emptied("pixi.js/lib/environment-webworker/webworkerAll.mjs"),
  // The stage makes one WebGL draw call of its own: no scene graph, parsed colours, WebGPU, uniform buffers or particles.
  withoutText(
    "pixi.js/lib/rendering/renderers/shared/system/AbstractRenderer.mjs",
    /^ {2}(render|clear)\(.*?^ {2}\}$/gms,
  ),
  withoutClass("pixi.js/lib/rendering/renderers/gpu/shader/GpuProgram.mjs", "GpuProgram"),
  withoutText(
    "pixi.js/lib/unsafe-eval/init.mjs",
    /Object\.assign\((\w*UboSystem|ParticleBuffer)\.prototype, .*?\}\);/gs,
  ),
];

export function leanLibraries(cuts = CUTS): Plugin {
  const made = new Set<Cut>();
  return {
    name: "lean-libraries",
    apply: "build",
    enforce: "pre",
    transform(code, id) {
      const cut = cuts.find(({ file }) => id.endsWith(`/node_modules/${file}`));
      if (!cut) return;
      const edited = cut.edit(code);
      if (edited !== code) made.add(cut);
      return edited;
    },
    buildEnd(error) {
      const stale = cuts.filter((cut) => !made.has(cut)).map(({ file }) => file);
      if (!error && stale.length > 0) this.error(`Nothing to cut in ${stale.join(", ")}. Has the library changed?`);
    },
  };
}
