import type { Atlas } from "./atlas.ts";
import { createCanvasRenderer } from "./canvas-renderer.ts";
import type { Quads } from "./quads.ts";
import { createWebGlRenderer } from "./webgl-renderer.ts";

export interface Renderer {
  /** Replaces all that the canvas shows. */
  render(quads: Quads, atlas: Atlas): void;
  destroy(): void;
}

/** A see-through renderer: WebGL where the browser has it, and Canvas where not. */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  // Pixi warns if there is no stencil. `desynchronized` is left off: with no GPU it makes the read-back much slower.
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false, stencil: true });
  return gl ? createWebGlRenderer(canvas, gl) : createCanvasRenderer(canvas);
}
