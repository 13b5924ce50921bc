import {
  Block,
  blockAt,
  columnsInView,
  GROUND,
  GROUND_ROW,
  type Holes,
  isSolid,
  TILE,
  VIEW_COLUMNS,
} from "../../shared/sleigh/ground.ts";
import brickSvg from "../art/sleigh/block-brick.svg?raw";
import iceSvg from "../art/sleigh/block-ice.svg?raw";
import brickCapSvg from "../art/sleigh/cap-brick.svg?raw";
import iceCapSvg from "../art/sleigh/cap-ice.svg?raw";
import hillsSvg from "../art/sleigh/hills.svg?raw";
import ledgeSvg from "../art/sleigh/ledge.svg?raw";
import mountainsSvg from "../art/sleigh/mountains.svg?raw";
import valleySvg from "../art/sleigh/valley.svg?raw";
import { type Picture, paintedPicture, svgPicture } from "../stage/picture.ts";
import type { Stage } from "../stage/stage.ts";
import { visitTiles } from "../stage/tile-map.ts";

/** A strip as wide as the view that repeats, at `pace` times the ground's speed. */
const layer = (svg: string, top: number, height: number, pace: number) => ({
  picture: svgPicture(svg, { width: VIEW_COLUMNS, height, anchorX: 0, anchorY: 0 }),
  top,
  pace,
});
const LAYERS = [layer(mountainsSvg, 2.7, 4, 0.08), layer(hillsSvg, 4.9, 3.2, 0.22), layer(valleySvg, 6.4, 5.6, 0.5)];

const CORNER = { width: 1, anchorX: 0, anchorY: 0 };

/** A block for each row of the ground, darker the deeper it lies. */
function rowsOf(svg: string): Picture[] {
  const block = svgPicture(svg, CORNER);
  return Array.from({ length: GROUND.height - GROUND_ROW }, (_, depth) =>
    paintedPicture({ ...CORNER, isReady: block.isReady }, (pen) => {
      block.paint(pen);
      const shade = pen.createLinearGradient(0, 0.6 - depth, 0, 4 - depth);
      shade.addColorStop(0, "#1a1a5000");
      shade.addColorStop(1, "#1a1a50b8");
      pen.fillStyle = shade;
      pen.fillRect(0, 0, 1, 1);
    }),
  );
}

const capOf = (svg: string) => svgPicture(svg, { ...CORNER, anchorY: 4 / 64 });
const BLOCKS: Record<number, { rows: Picture[]; cap: Picture }> = {
  [Block.ice]: { rows: rowsOf(iceSvg), cap: capOf(iceCapSvg) },
  [Block.brick]: { rows: rowsOf(brickSvg), cap: capOf(brickCapSvg) },
};
const LEDGE = svgPicture(ledgeSvg, { width: 0.5, height: 264 / 64, anchorX: 12 / 32, anchorY: 4 / 264 });

/** The mountains, the village and the valley. `scroll` is in pixels. */
export function drawDistance(stage: Stage, scroll: number): void {
  for (const { picture, top, pace } of LAYERS) {
    const left = -(((scroll * pace) / TILE) % VIEW_COLUMNS);
    stage.draw(picture, left, top);
    stage.draw(picture, left + VIEW_COLUMNS, top);
  }
}

/** Only the columns in view. */
export function drawGround(stage: Pick<Stage, "draw">, holes: Holes, scroll: number): void {
  const [first, last] = columnsInView(scroll);
  const xOf = (column: number) => column - scroll / TILE;
  const drawBlock = (column: number, row: number) => {
    const block = BLOCKS[blockAt(holes, column, row)];
    if (!block) return;
    stage.draw(block.rows[row - GROUND_ROW], xOf(column), row);
    if (row === GROUND_ROW) stage.draw(block.cap, xOf(column), row);
  };
  visitTiles(GROUND, { left: first, right: last + 1, top: GROUND_ROW, bottom: GROUND.height }, drawBlock, true);
  for (let column = first; column <= last + 1; column++) {
    const isStart = isSolid(holes, column);
    if (isStart !== isSolid(holes, column - 1)) stage.draw(LEDGE, xOf(column), GROUND_ROW, isStart ? 1 : -1);
  }
}
