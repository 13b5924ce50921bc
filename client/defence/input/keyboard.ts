import { cellAt, NO_CELL, type Point, STEP_X, STEP_Y, turnLeft } from "../../../shared/core/grid.ts";
import { ITEMS } from "../../../shared/defence/kit.ts";
import { t } from "../../i18n/index.ts";
import { announce } from "../../ui/kit/index.ts";
import { defenceOf } from "../synced.ts";
import type { Controls } from "./controls.ts";
import { describeCell } from "./describe-cell.ts";
import type { Hand } from "./hand.ts";
import { cellUnder, middleOf, sameCell } from "./line.ts";
import type { Tool } from "./tools.ts";

/** In the order of headings. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** Cells that an arrow moves with Shift held. */
const STRIDE = 5;
const ZOOM_STEP = 1.25;
/** Holding an arrow announces only the cell where it stops. */
const SPEAK_AFTER_MS = 150;

/** The digit on a key, also on layouts where digits need Shift. Otherwise 0. */
export const digitOf = ({ code }: KeyboardEvent): number => Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? 0);

/** Keys work wherever the focus is, except in a field or a dialog. `shortcuts` are the panels' own, by letter. */
export function listenToKeys(controls: Controls, shortcuts: Record<string, () => void>, signal: AbortSignal): void {
  const { element, link, view, hand } = controls;
  const { width, height } = defenceOf(link.state);
  let cursor: Point = { x: width >> 1, y: height >> 1 };
  /** The key that stands in for a held mouse button. */
  let held: string | undefined;
  let speaking: ReturnType<typeof setTimeout> | undefined;

  /** The keys take over from where the mouse was. */
  function showCursor(cell = controls.aim ? cellUnder(controls.aim) : cursor): Point {
    cursor = cell;
    view.setKeyCursor(cellAt({ width, height }, cell.x, cell.y));
    if (!controls.aim || !sameCell(cell, cellUnder(controls.aim))) view.reveal(middleOf(cell));
    controls.pointAt(middleOf(cell));
    return middleOf(cell);
  }

  function speak(): void {
    clearTimeout(speaking);
    speaking = setTimeout(() => {
      announce([describeCell(link.state, cursor), controls.outlook.value.note?.text].filter(Boolean).join(". "));
    }, SPEAK_AFTER_MS);
  }

  function step(screenHeading: number, cells: number): void {
    const heading = view.turned ? turnLeft(screenHeading) : screenHeading;
    controls.focus();
    showCursor();
    for (let count = 0; count < cells; count++) {
      const next = { x: cursor.x + STEP_X[heading], y: cursor.y + STEP_Y[heading] };
      if (cellAt({ width, height }, next.x, next.y) !== NO_CELL) showCursor(next);
    }
    speak();
  }

  /** Enter is the mouse's button, except that a friend stays in hand until it is pressed again. */
  function use(hand: Hand, key: string, tool?: Tool): void {
    if (hand.gesture.value?.type === "carry") hand.release();
    else hand.press(showCursor(), tool);
    const begun = hand.gesture.peek();
    if (begun?.type === "carry") announce(t("cell.carrying", t(`item.${begun.kind}`)));
    else held = key;
  }

  function play(hand: Hand, event: KeyboardEvent): boolean {
    const onBoard = event.target === element || event.target === document.body;
    const item = ITEMS[digitOf(event) - 1];
    const key = event.key.toLowerCase();
    if (item || key === "e") {
      hand.choose(item ?? "eraser");
      controls.focus();
    } else if (key === "escape" && hand.gesture.value) hand.cancel();
    else if (key === "escape" || key === "0") hand.choose(undefined);
    else if (key === "delete" || key === "backspace") use(hand, event.code, "eraser");
    else if (key === "p") hand.ping(controls.aim ?? showCursor());
    else if (key === "enter" && onBoard) use(hand, event.code);
    else if (key === " " && onBoard) hand.turn() || use(hand, event.code);
    else return false;
    return true;
  }

  function handle(event: KeyboardEvent): boolean {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      const undoes = key.toLowerCase() === "z" && !event.altKey && !event.shiftKey;
      if (undoes) hand?.undo();
      return undoes;
    }
    const shortcut = shortcuts[key.toLowerCase()];
    if (ARROWS.includes(key)) step(ARROWS.indexOf(key), event.shiftKey ? STRIDE : 1);
    else if (event.repeat) return event.target === element && key !== "Tab";
    else if (hand && play(hand, event)) return true;
    else if (["+", "=", "-"].includes(key))
      view.zoomAt(view.toClient(showCursor()), key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else if (shortcut) shortcut();
    else return false;
    return true;
  }

  addEventListener(
    "keydown",
    (event) => {
      const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (!typing && !event.defaultPrevented && handle(event)) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    "keyup",
    ({ code }) => {
      if (code !== held) return;
      held = undefined;
      hand?.release();
      speak();
    },
    { signal },
  );
  // A key or button let go in another window never tells this one.
  addEventListener("blur", () => hand?.cancel(), { signal });
  element.addEventListener("focus", () => element.matches(":focus-visible") && showCursor(), { signal });
  element.addEventListener("pointermove", () => view.setKeyCursor(undefined), { signal });
  signal.addEventListener("abort", () => clearTimeout(speaking));
}
