import { cellAt, pointOf, type TileMap } from "../../../shared/core/grid.ts";
import { Tile, tileOf } from "../../../shared/defence/tiles.ts";
import { OUTLINE, spriteUrl } from "../../art/index.ts";

/** About how many pixels the longer side has. */
const SIZE = 560;

const BLOCKS = [
  { tile: Tile.rock, top: "#cfd2ea", front: "#6a6890" },
  { tile: Tile.trail, top: "#ffe9c0", front: "#d39a66" },
  { tile: Tile.wall, top: "#eef4ff", front: "#7d9bdc" },
];

/** `size` is the least width in cells, on a usual map. */
const LANDMARKS = [
  { tile: Tile.warp, sprite: "warp", size: 1.8, glow: "#4fe0e6" },
  { tile: Tile.nest, sprite: "nest", size: 3.4, glow: "#7a3fe0" },
  { tile: Tile.hearth, sprite: "hearth", size: 3.8, glow: "#ffb08c" },
] as const;

let pictures: Promise<HTMLImageElement[]> | undefined;

async function loadPicture({ sprite }: (typeof LANDMARKS)[number]): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = spriteUrl(sprite);
  await image.decode();
  return image;
}

export async function paintMap(canvas: HTMLCanvasElement, map: TileMap): Promise<void> {
  pictures ??= Promise.all(LANDMARKS.map(loadPicture));
  const images = await pictures;
  const cell = Math.round(SIZE / Math.max(map.width, map.height));
  canvas.width = map.width * cell;
  canvas.height = map.height * cell;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(cell, cell);
  paintFloor(pen, map);
  for (const block of BLOCKS) paintBlocks(pen, map, block);
  for (const [index, landmark] of LANDMARKS.entries()) paintLandmarks(pen, map, landmark, images[index]);
}

const isTile = (map: TileMap, tile: Tile, x: number, y: number) => tileOf(map.grid[cellAt(map, x, y)] ?? 0) === tile;
const cellsOf = (map: TileMap, tile: Tile) =>
  map.grid.flatMap((value, cell) => (tileOf(value) === tile ? [pointOf(map, cell)] : []));

function paintFloor(pen: CanvasRenderingContext2D, map: TileMap): void {
  pen.fillStyle = "#5876c6";
  pen.fillRect(0, 0, map.width, map.height);
  pen.fillStyle = "#607fcd";
  for (const { x, y } of cellsOf(map, Tile.floor)) if ((x + y) % 2) pen.fillRect(x, y, 1, 1);
  pen.fillStyle = "#93b1f0";
  for (const { x, y } of cellsOf(map, Tile.path)) pen.fillRect(x, y, 1, 1);
}

/** Touching blocks are one thick line through their middles, drawn as outline, front face and top. */
function paintBlocks(pen: CanvasRenderingContext2D, map: TileMap, { tile, top, front }: (typeof BLOCKS)[number]): void {
  const shape = new Path2D();
  for (const { x, y } of cellsOf(map, tile)) {
    const east = isTile(map, tile, x + 1, y);
    const south = isTile(map, tile, x, y + 1);
    shape.rect(x + 0.4, y + 0.4, east ? 1.2 : 0.2, 0.2);
    if (south) shape.rect(x + 0.4, y + 0.4, east && isTile(map, tile, x + 1, y + 1) ? 1.2 : 0.2, 1.2);
  }
  const layer = (colour: string, width: number, drop: number) => {
    pen.save();
    pen.translate(0, drop);
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.lineJoin = "round";
    pen.fill(shape);
    pen.stroke(shape);
    pen.restore();
  };
  layer(OUTLINE, 0.8, 0.1);
  layer(OUTLINE, 0.8, -0.15);
  layer(front, 0.58, 0.1);
  layer(top, 0.58, -0.15);
}

function paintLandmarks(
  pen: CanvasRenderingContext2D,
  map: TileMap,
  { tile, size: least, glow }: (typeof LANDMARKS)[number],
  image: HTMLImageElement,
): void {
  for (const { x, y } of cellsOf(map, tile)) {
    if (isTile(map, tile, x - 1, y) || isTile(map, tile, x, y - 1)) continue;
    let width = 1;
    let height = 1;
    while (isTile(map, tile, x + width, y)) width++;
    while (isTile(map, tile, x, y + height)) height++;
    const size = least * Math.max(1, Math.max(map.width, map.height) / 32);
    const middleX = x + width / 2;
    const middleY = y + height / 2;
    const light = pen.createRadialGradient(middleX, middleY, size / 4, middleX, middleY, size);
    light.addColorStop(0, `${glow}cc`);
    light.addColorStop(1, `${glow}00`);
    pen.fillStyle = light;
    pen.fillRect(middleX - size, middleY - size, size * 2, size * 2);
    pen.drawImage(image, middleX - size / 2, middleY - size * 0.55, size, size);
  }
}
