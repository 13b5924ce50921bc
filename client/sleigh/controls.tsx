import { useLayoutEffect } from "preact/hooks";
import { KEYS, type Key } from "../../shared/sleigh/santa.ts";
import { spriteUrl } from "../art/index.ts";
import { t } from "../i18n/index.ts";
import { isGameKey, usePageEvents } from "../side-games/page-events.ts";
import { Icon } from "../ui/kit/index.ts";
import type { HeldKeys } from "./held-keys.ts";

const KEYBOARD: Record<string, Key | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "jump",
  " ": "throw",
};

function buttonUnder({ clientX, clientY }: PointerEvent): Key | undefined {
  const button = document.elementFromPoint(clientX, clientY)?.closest(".sleigh-pad button");
  return KEYS.find((key) => button?.classList.contains(key));
}

/** Takes the keys from the browser, and follows fingers and the mouse across the page, only while `active`. */
export function useControls(active: boolean, keys: HeldKeys): void {
  usePageEvents(active, () => ({
    keydown(event) {
      const key = KEYBOARD[event.key];
      if (!key || !isGameKey(event)) return;
      event.preventDefault();
      keys.press(event.key, key);
    },
    keyup(event) {
      // Some browsers press the focused button as Space comes up.
      if (keys.has(event.key)) event.preventDefault();
      keys.release(event.key);
    },
    pointerdown(event) {
      const key = event.button === 0 && buttonUnder(event);
      if (!key) return;
      event.preventDefault();
      keys.press(event.pointerId, key);
    },
    // A thumb rolls from one button to the next without lifting.
    pointermove(event) {
      const key = keys.has(event.pointerId) && buttonUnder(event);
      if (key) keys.press(event.pointerId, key);
    },
    pointerup: (event) => keys.release(event.pointerId),
    pointercancel: (event) => keys.release(event.pointerId),
    blur: (event) => event.target === window && keys.releaseAll(),
  }));
  useLayoutEffect(() => {
    if (!active) keys.releaseAll();
  }, [active, keys]);
}

/** The on-screen buttons. The keyboard has keys of its own, so they take no focus. */
export function Pad({ keys }: { keys: HeldKeys }) {
  return (
    <div class="sleigh-pad">
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          class={`tool ${key}`}
          tabIndex={-1}
          aria-label={t(`sleigh.${key}`)}
          aria-pressed={keys.held.value.includes(key)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {key === "throw" ? <img src={spriteUrl("present")} alt="" draggable={false} /> : <Icon name="arrow" />}
        </button>
      ))}
    </div>
  );
}
