import { type IParticle, ParticleContainer } from "pixi.js";
import { Atlas } from "./atlas.ts";
import { Camera, type Framing } from "./camera.ts";
import type { Picture } from "./picture.ts";
import { createRenderer, type Renderer } from "./renderer.ts";

/** While a zoom goes on, pictures are stretched, and rasterised afresh no more often than this. */
const SHARPEN_MS = 200;
/** Device pixels. Past this, all that one frame draws might not fit in the atlas. */
const SHARPEST_CELL = 200;

/** `now` and `elapsed` are milliseconds. After a hidden tab, `elapsed` is the whole time away. */
export type DrawFrame = (now: number, elapsed: number) => void;

/**
 * A see-through canvas that fills its element. Every frame starts empty, and `drawFrame` calls `draw` from the back
 * to the front. All of it reaches the screen as one batch of particles.
 */
export class Stage {
  readonly camera: Camera;
  readonly canvas = document.createElement("canvas");
  /** The pixels a cell that pictures are rasterised for. It lags behind the camera's during a zoom. */
  sharpness = 0;
  /** How many pictures the last frame drew. */
  drawn = 0;

  private renderer?: Renderer;
  private atlas = new Atlas(1, 1);
  private readonly pool: IParticle[] = [];
  private readonly batch = new ParticleContainer({
    dynamicProperties: { vertex: true, position: true, rotation: true, uvs: true, color: true },
  });
  private readonly observer = new ResizeObserver(() => this.measure());
  private pixels = { width: 1, height: 1 };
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
    const stretch = (picture.unzoomed ? pixelRatio : cellPixels) / slot.density;
    const particle = this.pool[this.drawn] ?? this.addParticle(slot.texture);
    particle.texture = slot.texture;
    particle.anchorX = slot.anchorX;
    particle.anchorY = slot.anchorY;
    particle.x = Math.round(originX + x * cellPixels);
    particle.y = Math.round(originY + y * cellPixels);
    particle.scaleX = scaleX * stretch;
    particle.scaleY = scaleY * stretch;
    particle.rotation = rotation;
    // Only alpha varies: Pixi's Canvas fallback cannot tint a particle that comes from an atlas.
    particle.color = alpha >= 1 ? -1 : ((alpha * 255) << 24) | 0xffffff;
    this.batch.particleChildren[this.drawn++] = particle;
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
    this.batch.destroy();
    this.renderer?.destroy();
    this.atlas.destroy();
    this.canvas.remove();
  }

  private async start(): Promise<void> {
    const renderer = await createRenderer(this.canvas, this.pixels);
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
    const { renderer, camera, batch } = this;
    this.request = requestAnimationFrame(this.onFrame);
    if (!renderer || document.hidden) return;
    if (camera.pixelRatio !== devicePixelRatio) this.measure();
    if (this.resized) this.fitCanvas(renderer);
    if (this.sharpness !== camera.cellPixels && now - this.sharpenedAt > SHARPEN_MS) {
      this.sharpness = camera.cellPixels;
      this.sharpenedAt = now;
    }
    const retired = this.atlas;
    this.atlas = retired.renewed(Math.min(this.sharpness, SHARPEST_CELL), camera.pixelRatio);

    this.drawn = 0;
    this.drawFrame(now, Math.max(0, now - this.lastFrame));
    this.lastFrame = now;
    if (this.destroyed) return;
    batch.particleChildren.length = this.drawn;
    batch.texture = this.atlas.texture;
    this.atlas.upload();
    renderer.render(batch);
    if (retired !== this.atlas) retired.destroy();
  };

  private fitCanvas(renderer: Renderer): void {
    const { width, height } = this.pixels;
    const { style } = this.canvas;
    this.resized = false;
    renderer.resize(width, height);
    style.width = `${width / this.camera.pixelRatio}px`;
    style.height = `${height / this.camera.pixelRatio}px`;
  }

  private addParticle(texture: IParticle["texture"]): IParticle {
    const particle = { x: 0.5, y: 0.5, scaleX: 1, scaleY: 1, anchorX: 0, anchorY: 0, rotation: 0, color: -1, texture };
    this.pool.push(particle);
    return particle;
  }
}
