// The main thread's whole work for each frame: drawing, decoding, panels, and handing the canvas to the screen.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { openPage } from "../../e2e/testing/browser.ts";
import { LOADS, type Load } from "../loads.ts";
import { atLeast, atMost, type Bench, figure, median, spread } from "../report.ts";
import { type BoardElement, meterOn, watchWholeBoard, withRoom } from "./watching.ts";

/** The first monsters take this long to leave their nests. */
const WARM_UP_MS = 10_000;
/** From one pellet to the next, so that every sample holds a fright. */
const SAMPLE_MS = 10_000;
const BARE_SAMPLE_MS = 3000;
const BUDGET_MS: Record<string, number> = { Large: 2, Huge: 5 };
const LEAST_FPS = 45;

async function sampleFrames(page: Page, countFrames: () => Promise<number>, duration: number) {
  const meter = await meterOn(page);
  const [framesBefore, before] = [await countFrames(), await meter()];
  await sleep(duration);
  const [after, framesAfter] = await Promise.all([meter(), countFrames()]);
  const frames = framesAfter - framesBefore;
  const perFrame = (name: string) => ((after[name] - before[name]) * 1000) / frames;
  return {
    ms: perFrame("TaskDuration"),
    scriptMs: perFrame("ScriptDuration"),
    fps: frames / (after.Timestamp - before.Timestamp),
  };
}

/** The main thread's milliseconds a frame on a page with no game. `script` defines `draw(frame)` for its `canvas`. */
async function barePage(browser: Browser, script: string) {
  const { page, close } = await openPage(browser, "about:blank");
  await page.setContent(`<canvas width="1280" height="720" style="position:fixed;inset:0"></canvas><script>
    const canvas = document.querySelector("canvas");
    ${script}
    var drawn = 0;
    (function loop() {
      draw(drawn++);
      requestAnimationFrame(loop);
    })();
  </script>`);
  await sleep(500);
  const { ms } = await sampleFrames(page, () => page.evaluate("drawn"), BARE_SAMPLE_MS);
  await close();
  return ms;
}

/** The floor: with no GPU, Chromium reads the whole canvas back on the main thread, whatever is on it. */
const EMPTY_WEBGL = `
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  const draw = () => gl.clear(gl.COLOR_BUFFER_BIT);`;

/** The plainest way to draw as many moving sprites of the same size. */
function bareSprites(count: number, size: number): string {
  const svg = readFileSync(new URL("../../client/art/sprites/imp.svg", import.meta.url), "utf8");
  return `
    const pen = canvas.getContext("2d");
    const sprite = Object.assign(document.createElement("canvas"), { width: ${size}, height: ${size} });
    const image = Object.assign(new Image(), { src: "data:image/svg+xml,${encodeURIComponent(svg)}" });
    image.onload = () => sprite.getContext("2d").drawImage(image, 0, 0, ${size}, ${size});
    function draw(frame) {
      pen.clearRect(0, 0, 1280, 720);
      for (let index = 0; index < ${count}; index++) pen.drawImage(sprite, (index * 37 + frame) % 1240, (index * 53) % 680);
    }`;
}

function watchLoad(load: Load, seed: number) {
  return withRoom(load, seed, async (browser, server, fleet) => {
    const page = await watchWholeBoard(browser, server, fleet);
    const read = (name: "frames" | "monstersDrawn" | "cellSize") =>
      page.locator("[data-board]").evaluate((element: BoardElement, name) => element.board.shown()[name], name);
    await sleep(WARM_UP_MS);
    const ours = await sampleFrames(page, () => read("frames"), SAMPLE_MS);
    const [drawn, cellSize] = [await read("monstersDrawn"), await read("cellSize")];
    await page.close();
    const bareMs = await barePage(browser, bareSprites(load.monsters, cellSize));
    return { ...ours, drawn, bareMs, emptyMs: await barePage(browser, EMPTY_WEBGL) };
  });
}

export async function measureFrames(bench: Bench): Promise<void> {
  for (const load of Object.values(LOADS)) {
    const runs = await bench.repeat((seed) => watchLoad(load, seed));
    const pick = (name: keyof (typeof runs)[number]) => runs.map((run) => run[name]);
    const budget = BUDGET_MS[load.name];
    bench.print({
      measure: `Browser main thread a frame, ${load.name} (${figure(median(pick("drawn")))} monsters in view)`,
      ours: `${spread(pick("ms"), "ms")}, of which script ${figure(median(pick("scriptMs")))}`,
      baseline: `As many bare sprites by Canvas drawImage: ${spread(pick("bareMs"), "ms")}; an empty WebGL canvas: ${spread(pick("emptyMs"), "ms")}`,
      budget: budget ? atMost(median(pick("ms")), budget, `${budget} ms`) : undefined,
    });
    bench.print({
      measure: `Frames a second with no GPU, 1280×720, ${load.name}`,
      ours: spread(pick("fps"), ""),
      budget: load === LOADS.small ? atLeast(median(pick("fps")), LEAST_FPS, String(LEAST_FPS)) : undefined,
    });
  }
}
