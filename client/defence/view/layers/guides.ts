import { type Heading, STEP_X, STEP_Y } from "../../../../shared/core/grid.ts";
import { type RouteStep, traceRoute } from "../../../../shared/defence/route.ts";
import { isSolid } from "../../../../shared/defence/tiles.ts";
import type { Preview, Ring } from "../board-view.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { friendPicture } from "../pictures/figures.ts";
import { ALLOWED, BRACKETS, cellFrame, disc, dot, drawRing, GOLD, REFUSED } from "../pictures/marks.ts";
import type { Actor } from "../replay/actors.ts";
import type { Scene } from "../scene.ts";
import { drawHeading, feetOf, isSentry } from "./friends.ts";

const DOTS_PER_STEP = 4;

const stepKey = (cell: number, heading: Heading) => cell * 4 + heading;

/** What answers the player's own pointer and keys: the preview, the range, the selection and the keyboard's cursor. */
export class Guides {
  range?: Ring;
  keyCursor?: number;
  private preview?: Preview;
  /** The steps of the previewed route that today's does not take. */
  private detour: RouteStep[] = [];

  constructor(private readonly scene: Scene) {}

  setPreview(preview: Preview | undefined, route: readonly RouteStep[]): void {
    this.preview = preview;
    this.detour = [];
    if (!preview?.allowed || !preview.board) return;
    const trodden = new Set(route.map(({ cell, heading }) => stepKey(cell, heading)));
    this.detour = traceRoute(preview.board).filter(({ cell, heading }) => !trodden.has(stepKey(cell, heading)));
  }

  drawBelow(): void {
    const { scene, range } = this;
    const { stage } = scene;
    const crawl = (scene.time * 3) % 1;
    for (const { cell, heading } of this.detour) {
      const [x, y, way] = [scene.xOf(cell), scene.yOf(cell), scene.shown(heading)];
      if (!stage.shows(x, y, 1)) continue;
      for (let index = 0; index < DOTS_PER_STEP; index++) {
        const along = (index + crawl) / DOTS_PER_STEP;
        stage.draw(dot(ALLOWED), x + STEP_X[way] * along, y + STEP_Y[way] * along, 0.85);
      }
    }
    if (!range) return;
    const { x, y } = scene.pointAt(range.x, range.y);
    const colour = this.preview?.allowed === false ? REFUSED : GOLD;
    stage.draw(disc(colour === GOLD ? "#ffffff" : colour), x, y, range.radius, range.radius, 0.12);
    drawRing(stage, x, y, range.radius, colour, scene.time * 0.25);
  }

  drawAbove(selected: Actor | undefined): void {
    const { scene, preview, keyCursor } = this;
    if (preview) for (const cell of preview.cells) this.drawPreviewed(preview, cell);
    const pulse = 1 + 0.04 * scene.swing(1.2);
    if (selected) scene.stage.draw(BRACKETS, selected.x, selected.y - 0.25, 1.2 * pulse);
    if (keyCursor !== undefined) scene.stage.draw(BRACKETS, scene.xOf(keyCursor), scene.yOf(keyCursor), pulse);
  }

  private drawPreviewed({ item, allowed, heading }: Preview, cell: number): void {
    const { scene } = this;
    const { stage } = scene;
    const { x, y } = scene.middleOf(cell);
    const alpha = allowed ? 0.82 : 0.45;
    const friend = item === "wall" || item === "pellet" || item === "eraser" ? undefined : item;
    const builds = item === "wall" || (friend && isSentry(friend));
    if (builds && !isSolid(scene.board.grid[cell])) stage.draw(EFFECTS.wall, x, y, 1, 1, alpha);
    stage.draw(cellFrame(allowed ? (item === "eraser" ? GOLD : ALLOWED) : REFUSED), x, y);
    if (item === "pellet") stage.draw(EFFECTS.pellet, x, y, 1, 1, alpha);
    if (friend) stage.draw(friendPicture(friend), x, y + feetOf(friend), 1, 1, alpha);
    if (friend === "nurikabe" && heading !== undefined) drawHeading(scene, x, y, heading);
    if (!allowed) stage.draw(EFFECTS.cross, x, y, 0.85);
  }
}
