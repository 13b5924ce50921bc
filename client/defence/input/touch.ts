import type { Point } from "../../../shared/core/grid.ts";
import type { Controls } from "./controls.ts";
import { clientPoint } from "./mouse.ts";

/** A finger acts once it has been down this long or moved this far, so that the start of a pinch builds nothing. */
const SETTLE_MS = 140;
const SETTLE_PIXELS = 10;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** One finger uses the tool, or for a spectator pans. Two pan and zoom. */
export function listenToTouch(controls: Controls, signal: AbortSignal): void {
  const { element, view, hand } = controls;
  const fingers = new Map<number, Point>();
  /** Where a lone finger came down, until it acts. */
  let landing: Point | undefined;
  let settling: ReturnType<typeof setTimeout> | undefined;
  /** From a second finger until the last one lifts. */
  let pinching = false;
  const on = (type: `pointer${"down" | "move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void) =>
    element.addEventListener(type, (event) => event.pointerType === "touch" && listener(event), { signal });

  function follow(client: Point): void {
    controls.pointAt(view.toBoard(client));
    const gesture = hand?.gesture.value;
    controls.finger.value = gesture && gesture.type !== "toss" ? client : undefined;
  }

  function settle(): void {
    const client = landing;
    landing = undefined;
    if (!client) return;
    hand?.press(view.toBoard(client));
    follow(client);
  }

  function letGo(): void {
    clearTimeout(settling);
    landing = undefined;
    hand?.cancel();
    controls.finger.value = undefined;
    controls.pointAt(undefined);
  }

  on("pointerdown", (event) => {
    fingers.set(event.pointerId, clientPoint(event));
    pinching = fingers.size > 1;
    letGo();
    if (pinching) return;
    landing = clientPoint(event);
    settling = setTimeout(settle, SETTLE_MS);
  });
  on("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    const to = clientPoint(event);
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      // Zooming comes first: a board that fits the screen has no room to pan.
      view.zoomAt(midpoint(from, other), Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)));
      view.panBy((to.x - from.x) / fingers.size, (to.y - from.y) / fingers.size);
    } else if (pinching || !hand) view.panBy(to.x - from.x, to.y - from.y);
    else {
      if (landing && distance(landing, to) > SETTLE_PIXELS) settle();
      if (!landing) follow(to);
    }
  });
  on("pointerup", (event) => {
    if (!fingers.delete(event.pointerId) || pinching) return;
    settle();
    const inspected = controls.outlook.value.friend !== undefined;
    hand?.release();
    // A tapped friend keeps its card up until the next touch.
    if (inspected) controls.finger.value = undefined;
    else letGo();
  });
  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    letGo();
  });
  // Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap on a button.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  signal.addEventListener("abort", () => clearTimeout(settling));
}
