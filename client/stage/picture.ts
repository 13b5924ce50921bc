import { svgUrl } from "../art/index.ts";

export type Pen = CanvasRenderingContext2D;

/** Something to draw, at any sharpness. Make each one once: the atlas knows it by identity. */
export interface Picture {
  /** In cells, or in CSS pixels if `unzoomed`. */
  readonly width: number;
  readonly height: number;
  /** The point that is put where it is drawn, as a share of its size. */
  readonly anchorX: number;
  readonly anchorY: number;
  /** Keeps its size on screen at any zoom, as a cursor does. */
  readonly unzoomed?: boolean;
  /** Starts loading whatever it needs, and says whether it has it yet. */
  isReady(): boolean;
  /** Paints from (0, 0) to (`width`, `height`). */
  paint(pen: Pen): void;
}

export type Shape = Pick<Picture, "width"> & Partial<Omit<Picture, "paint">>;

/** A picture painted by code. It is square and anchored at its middle unless `shape` says otherwise. */
export function paintedPicture(shape: Shape, paint: (pen: Pen) => void): Picture {
  return { height: shape.width, anchorX: 0.5, anchorY: 0.5, isReady: () => true, ...shape, paint };
}

/** A picture from SVG text, such as `spriteSource(name)` or a `?raw` import. */
export function svgPicture(svg: string, shape: Shape): Picture {
  let image: HTMLImageElement;
  let loaded = false;
  const onload = () => {
    loaded = true;
  };
  const isReady = () => {
    image ??= Object.assign(new Image(), { onload, src: svgUrl(svg) });
    return loaded;
  };
  return paintedPicture({ ...shape, isReady }, (pen) =>
    pen.drawImage(image, 0, 0, shape.width, shape.height ?? shape.width),
  );
}

/** Starts loading them all, so that none is missing from the first frame that needs it. */
export const allReady = (pictures: readonly Picture[]): boolean =>
  pictures.reduce((ready, picture) => picture.isReady() && ready, true);

/** `picture`, made to load its other looks with it, so that changing to one never leaves a blank frame. */
export const loadedWith = (picture: Picture, others: readonly Picture[]): Picture => ({
  ...picture,
  isReady: () => allReady([picture, ...others]),
});

/** Paints a picture inside another, or on a backdrop, with its anchor at (`x`, `y`). */
export function paintAt(pen: Pen, picture: Picture, x: number, y: number, scale = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.translate(-picture.anchorX * picture.width, -picture.anchorY * picture.height);
  pen.beginPath();
  pen.rect(0, 0, picture.width, picture.height);
  pen.clip();
  pen.beginPath();
  pen.lineCap = pen.lineJoin = "round";
  picture.paint(pen);
  pen.restore();
}

/**
 * The pixels that a picture takes at `density` pixels to a unit. Its anchor falls on a whole pixel, `left` and `top`
 * from the corner, so it is copied without blur. One clear pixel all round keeps neighbours from bleeding in.
 */
export function pixelBox({ width, height, anchorX, anchorY }: Picture, density: number) {
  const span = (size: number) => Math.ceil(size * density) + 1;
  const left = span(width * anchorX);
  const top = span(height * anchorY);
  return { left, top, width: left + span(width * (1 - anchorX)), height: top + span(height * (1 - anchorY)) };
}

/** Makes each of a family of pictures once, when it is first asked for. */
export function family<Key, Member = Picture>(make: (key: Key) => Member): (key: Key) => Member {
  const members = new Map<Key, Member>();
  return (key) => {
    let member = members.get(key);
    if (member === undefined) {
      member = make(key);
      members.set(key, member);
    }
    return member;
  };
}

export function createPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }), settings);
}

export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}
