import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "./camera.ts";

const INSETS = { top: 90, right: 0, bottom: 120, left: 0 };

function cameraOn(width: number, height: number, pixelRatio = 1, board = { width: 24, height: 14 }) {
  const camera = new Camera({ ...board, turns: true });
  camera.resize(width, height, pixelRatio);
  camera.setInsets(INSETS);
  return camera;
}

test.each([
  [1280, 720, false],
  [844, 390, false],
  [390, 844, true],
])("at %i×%i the whole board shows clear of the panels", (width, height, turned) => {
  const camera = cameraOn(width, height, 2);
  expect(camera.turned).toBe(turned);
  for (const corner of [
    { x: 0, y: 0 },
    { x: 24, y: 14 },
  ]) {
    const { x, y } = camera.boardToScreen(corner);
    expect(Math.min(x, width - x, y - INSETS.top, height - INSETS.bottom - y)).toBeGreaterThanOrEqual(0);
  }
});

test("a turned board has its east down the screen and its north to the right", () => {
  const camera = cameraOn(390, 844);
  const { x, y } = camera.boardToScreen({ x: 5, y: 5 });
  expect(camera.boardToScreen({ x: 6, y: 5 })).toEqual({ x, y: y + camera.cellSize });
  expect(camera.boardToScreen({ x: 5, y: 4 })).toEqual({ x: x + camera.cellSize, y });
});

test("a tall board stays upright on a phone", () => {
  expect(cameraOn(390, 844, 1, { width: 26, height: 29 }).turned).toBe(false);
});

test("a point maps back to itself at any size, pixel ratio, zoom and pan, and the board stays in view", () => {
  const side = fc.integer({ min: 320, max: 2000 });
  const pan = fc.integer({ min: -9000, max: 9000 });
  const ratio = fc.constantFrom(1, 1.25, 2, 3);
  const zoom = fc.double({ min: 0.1, max: 9, noNaN: true });
  const property = fc.property(side, side, ratio, zoom, pan, pan, (width, height, pixelRatio, factor, dx, dy) => {
    const camera = cameraOn(width, height, pixelRatio);
    camera.zoomAt({ x: 100, y: 200 }, factor);
    camera.panBy(dx, dy);
    const back = camera.screenToBoard(camera.boardToScreen({ x: 7.5, y: 3.25 }));
    expect(Math.hypot(back.x - 7.5, back.y - 3.25)).toBeLessThan(1e-9);
    const { x, y } = camera.screenToBoard({ x: width / 2, y: (height + INSETS.top - INSETS.bottom) / 2 });
    expect(Math.min(x, y, 24 - x, 14 - y)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1 });
});

test("zooming keeps what is under the pointer there", () => {
  const camera = cameraOn(1280, 720, 1, { width: 128, height: 128 });
  camera.zoomAt({ x: 640, y: 345 }, 6);
  const pointer = { x: 900, y: 200 };
  const held = camera.screenToBoard(pointer);
  camera.zoomAt(pointer, 1.7);
  const { x, y } = camera.boardToScreen(held);
  expect(Math.hypot(x - pointer.x, y - pointer.y)).toBeLessThan(1.5);
});

test("reveal brings a far cell clear of the panels, and leaves one in view alone", () => {
  const camera = cameraOn(1280, 720, 1, { width: 128, height: 128 });
  camera.zoomAt({ x: 0, y: 0 }, 10);
  camera.reveal({ x: 100, y: 100 });
  const shown = camera.boardToScreen({ x: 100, y: 100 });
  expect(shown.x).toBeLessThan(1280);
  expect(shown.y).toBeLessThan(720 - INSETS.bottom);
  camera.reveal({ x: 97, y: 97 });
  expect(camera.boardToScreen({ x: 100, y: 100 })).toEqual(shown);
});
