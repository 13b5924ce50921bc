import { useRef } from "preact/hooks";
import { isGameKey, isPanelOpen, usePageEvents } from "../side-games/page-events.ts";

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * While `steering`, a press anywhere turns the painter and does nothing else. Until then and afterwards the page's
 * buttons work as usual, and Enter presses them at any time. Space is kept for as long as the round is `playing`.
 */
export function useSteering(playing: boolean, steering: boolean, steer: () => void): void {
  const latest = useRef({ steering, steer });
  latest.current = { steering, steer };
  usePageEvents(playing, () => {
    // The painter may stop between a press and its click.
    let pressSteered = false;
    const isSpace = (event: KeyboardEvent) => event.key === " " && isGameKey(event);
    return {
      pointerdown(event) {
        pressSteered = latest.current.steering && event.button === 0 && !isPanelOpen();
        if (!pressSteered) return;
        swallow(event);
        latest.current.steer();
      },
      // A click made by the keyboard counts no presses.
      click: (event) => pressSteered && event.detail > 0 && swallow(event),
      contextmenu: (event) => pressSteered && swallow(event),
      keydown(event) {
        if (!isSpace(event)) return;
        swallow(event);
        if (latest.current.steering && !event.repeat) latest.current.steer();
      },
      keyup: (event) => isSpace(event) && swallow(event),
    };
  });
}
