import { useLayoutEffect } from "preact/hooks";

type Listeners = { [Name in keyof WindowEventMap]?: (event: WindowEventMap[Name]) => void };

/** While `active`, hears the page's events before any element does. `listen` is called each time that begins. */
export function usePageEvents(active: boolean, listen: () => Listeners): void {
  useLayoutEffect(() => {
    if (!active) return;
    const stop = new AbortController();
    for (const [name, listener] of Object.entries(listen())) {
      addEventListener(name, listener as EventListener, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, [active]);
}

/** An open menu or chat keeps the keys and the pointer for itself. */
export const isPanelOpen = (): boolean => document.querySelector("dialog[open], [popover]:popover-open") !== null;

/** The browser's own shortcuts, such as Alt+←, stay the browser's. */
export const isGameKey = (event: KeyboardEvent): boolean =>
  !(event.altKey || event.ctrlKey || event.metaKey || isPanelOpen());
