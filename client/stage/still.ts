/** Frames without a change after which a canvas counts as resting. */
const REST_FRAMES = 30;

/**
 * Shows a resting canvas as a bitmap. With no GPU, Chromium copies every visible 2D canvas in every frame,
 * changed or not, but a bitmap only once.
 */
export class Still {
  private readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("bitmaprenderer", { alpha: false }) as ImageBitmapRenderingContext;
  private changes = 0;
  private restingFrames = 0;

  constructor(private readonly live: HTMLCanvasElement) {}

  /** Call in each frame that changes the live canvas. */
  wake(): void {
    this.changes++;
    this.restingFrames = 0;
    this.live.style.visibility = "";
    this.canvas.remove();
  }

  /** Call in each frame that does not. */
  rest(): void {
    if (++this.restingFrames !== REST_FRAMES) return;
    const { canvas, live, changes } = this;
    const show = (bitmap: ImageBitmap) => {
      if (changes !== this.changes) return bitmap.close();
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
      canvas.style.cssText = live.style.cssText;
      this.context.transferFromImageBitmap(bitmap);
      live.after(canvas);
      live.style.visibility = "hidden";
    };
    // Should the browser have no room for a bitmap, the live canvas simply stays.
    createImageBitmap(live).then(show, () => {});
  }
}
