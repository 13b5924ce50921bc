import { Atlas } from "./atlas.ts";
import { Camera, type Framing } from "./camera.ts";
import type { Picture } from "./picture.ts";
import { Quads } from "./quads.ts";
import { createRenderer, type Renderer } from "./renderer.ts";

/** While a zoom goes on, pictures are stretched, and rasterised afresh no more often than this. */
const SHARPEN_MS = 200;
/** Device pixels. Past this, all that one frame draws might not fit in the atlas. */
const SHARPEST_CELL = 200;

/** `now` and `elapsed` are milliseconds. After a hidden tab, `elapsed` is the whole time away. */
type DrawFrame = (now: number, elapsed: number) => void;

/**
 * A see-through canvas that fills its element. Every frame starts empty, and `drawFrame` calls `draw` from the back
 * to the front. All of it reaches the screen as one batch of quads.
 */
export class Stage {
  readonly camera: Camera;
  readonly canvas = document.createElement("canvas");
  /** The pixels a cell that pictures are rasterised for. It lags behind the camera's during a zoom. */
  sharpness = 0;
  /** The size in device pixels. */
  pixels = { width: 1, height: 1 };

  private renderer?: Renderer;
  private atlas = new Atlas(1, 1);
  private readonly quads = new Quads();
  private readonly observer = new ResizeObserver(() => this.measure());
  private resized = true;
  private request = 0;
  private lastFrame = 0;
  private sharpenedAt = Number.NEGATIVE_INFINITY;
  private destroyed = false;

  constructor(
    readonly element: HTMLElement,
    framing: Framing,
    private readonly drawFrame: DrawFrame,
  ) {
    this.camera = new Camera(framing);
    Object.assign(this.canvas.style, { position: "absolute", left: 0, top: 0, pointerEvents: "none" });
    element.append(this.canvas);
    this.measure();
    this.observer.observe(element);
    void this.start();
  }

  /** Puts a picture's anchor at a point of the scene. A negative `scaleX` mirrors it; `rotation` is clockwise radians. */
  draw(picture: Picture, x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX), alpha = 1, rotation = 0): void {
    const slot = this.atlas.slotOf(picture);
    if (!slot || alpha <= 0) return;
    const { cellPixels, pixelRatio, originX, originY } = this.camera;
    const stretch = (slot.unzoomed ? pixelRatio : cellPixels) / slot.density;
    // Whole pixels keep a picture sharp. `Math.round` would branch, and thousands of times a frame that shows.
    const pixelX = Math.floor(originX + x * cellPixels + 0.5);
    const pixelY = Math.floor(originY + y * cellPixels + 0.5);
    this.quads.add(slot, pixelX, pixelY, scaleX * stretch, scaleY * stretch, Math.min(alpha, 1), rotation);
  }

  /** Whether anything within `reach` cells of a scene point is on screen. */
  shows(x: number, y: number, reach: number): boolean {
    const { view } = this.camera;
    return x + reach > view.left && x - reach < view.right && y + reach > view.top && y - reach < view.bottom;
  }

  destroy(): void {
    this.destroyed = true;
    cancelAnimationFrame(this.request);
    this.observer.disconnect();
    this.renderer?.destroy();
    this.atlas.destroy();
    this.canvas.remove();
  }

  private async start(): Promise<void> {
    const renderer = await createRenderer(this.canvas);
    if (this.destroyed) return renderer.destroy();
    this.renderer = renderer;
    this.lastFrame = performance.now();
    this.request = requestAnimationFrame(this.onFrame);
  }

  private measure(): void {
    const { clientWidth, clientHeight } = this.element;
    const width = Math.max(1, Math.ceil(clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.ceil(clientHeight * devicePixelRatio));
    this.pixels = { width, height };
    this.resized = true;
    this.camera.resize(clientWidth, clientHeight, devicePixelRatio);
  }

  private readonly onFrame = (now: number): void => {
    const { renderer, camera, quads } = this;
    this.request = requestAnimationFrame(this.onFrame);
    if (!renderer || document.hidden) return;
    if (camera.pixelRatio !== devicePixelRatio) this.measure();
    if (this.resized) this.fitCanvas();
    if (this.sharpness !== camera.cellPixels && now - this.sharpenedAt > SHARPEN_MS) {
      this.sharpness = camera.cellPixels;
      this.sharpenedAt = now;
    }
    const retired = this.atlas;
    this.atlas = retired.renewed(Math.min(this.sharpness, SHARPEST_CELL), camera.pixelRatio);

    quads.count = 0;
    this.drawFrame(now, Math.max(0, now - this.lastFrame));
    this.lastFrame = now;
    if (this.destroyed) return;
    renderer.render(quads, this.atlas);
    if (retired !== this.atlas) retired.destroy();
  };

  private fitCanvas(): void {
    const { width, height } = this.pixels;
    const { style } = this.canvas;
    this.resized = false;
    Object.assign(this.canvas, { width, height });
    style.width = `${width / this.camera.pixelRatio}px`;
    style.height = `${height / this.camera.pixelRatio}px`;
  }
}
