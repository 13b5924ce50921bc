// This import lets Pixi run without `eval`, which the content security policy forbids.
import "pixi.js/unsafe-eval";
import { type CanvasRenderer, Ticker } from "pixi.js";
import { ParticleRenderer } from "./particle-renderer.ts";

export type Renderer = ParticleRenderer | CanvasRenderer;

/** A see-through renderer: WebGL where the browser has it, and Canvas where not. */
export async function createRenderer(canvas: HTMLCanvasElement, size: { width: number; height: number }) {
  // Pixi's own frame loop only collects unused textures, and the stage frees its one itself.
  Ticker.system.autoStart = false;
  // Asking this canvas spares the throwaway context that Pixi's detection makes. Pixi warns if there is no stencil.
  const context = canvas.getContext("webgl2", { antialias: false, depth: false, stencil: true });
  const renderer: Renderer = context
    ? new ParticleRenderer()
    : new (await import("./canvas-renderer.ts")).CanvasRenderer();
  await renderer.init({ ...size, canvas, context, backgroundAlpha: 0, skipExtensionImports: true });
  return renderer;
}
