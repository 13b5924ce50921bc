import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "hearthmaze.";

/** By name, because merely reading a blocked one throws. */
type Place = "localStorage" | "sessionStorage";

/** What this browser has stored under a key. Storage can be blocked or hold anything, and then `fallback` stands. */
export function recall<T>(key: string, fallback: T, place: Place = "localStorage"): T {
  try {
    const value: unknown = JSON.parse(window[place].getItem(PREFIX + key) ?? "null");
    return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

export function store(key: string, value: unknown, place: Place = "localStorage"): void {
  try {
    window[place].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Blocked or full: the game plays on, and forgets.
  }
}

/** A signal whose changes this browser remembers. `allows` narrows what is taken from storage, beyond its type. */
export function remembered<T>(key: string, fallback: T, allows = (_stored: T) => true): Signal<T> {
  const recalled = recall(key, fallback);
  const value = signal(allows(recalled) ? recalled : fallback);
  let stored = value.peek();
  effect(() => {
    if (value.value === stored) return;
    stored = value.value;
    store(key, stored);
  });
  return value;
}
