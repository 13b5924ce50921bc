import type { Point } from "../../../shared/core/grid.ts";
import type { Controls } from "./controls.ts";

const Button = { left: 0, middle: 1, right: 2 } as const;
/** Pixels of scrolling that double the zoom. A trackpad's pinch comes as a much shorter scroll with Ctrl held. */
const WHEEL_PIXELS = 400;
const PINCH_PIXELS = 70;
const PIXELS_PER_LINE = 33;

export const clientPoint = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** A pen counts as a mouse: it hovers, and hides nothing. */
export function listenToMouse(controls: Controls, signal: AbortSignal): void {
  const { element, view, hand } = controls;
  let grip: Point | undefined;
  const on = (type: `pointer${"down" | "move" | "up" | "leave" | "cancel"}`, listener: (event: PointerEvent) => void) =>
    element.addEventListener(type, (event) => event.pointerType !== "touch" && listener(event), { signal });

  on("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    const point = view.toBoard(clientPoint(event));
    if (event.button === Button.middle || !hand) grip = clientPoint(event);
    // Ctrl and a click are a Mac's right-click.
    else if (event.button === Button.right || event.ctrlKey) hand.press(point, "eraser");
    else if (event.button === Button.left) hand.press(point, event.altKey ? "ping" : undefined);
    controls.pointAt(point);
  });
  on("pointermove", (event) => {
    if (grip) {
      view.panBy(event.clientX - grip.x, event.clientY - grip.y);
      grip = clientPoint(event);
    }
    // A slow frame merges a curved drag into one straight move. Plain http hides the parts, and then that has to do.
    const parts = hand?.gesture.value?.type === "stroke" ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const part of parts) hand?.drag(view.toBoard(clientPoint(part)));
    controls.pointAt(view.toBoard(clientPoint(event)));
  });
  on("pointerup", () => {
    grip = undefined;
    hand?.release();
  });
  on("pointercancel", () => {
    grip = undefined;
    hand?.cancel();
  });
  on("pointerleave", () => controls.pointAt(undefined));

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      view.zoomAt(clientPoint(event), 2 ** (-pixels / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS)));
      controls.pointAt(view.toBoard(clientPoint(event)));
    },
    { signal, passive: false },
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // The middle button would start the browser's own scrolling.
  element.addEventListener("mousedown", (event) => event.button === Button.middle && event.preventDefault(), {
    signal,
  });
}
