import type { ArraySchema, MapSchema } from "@colyseus/schema";
import type { ModeSync } from "./mode-sync.ts";

/** A sync that runs `project` at once and before each patch, and sends viewers every event. */
export function mirrored<State>(state: State, project: () => void): ModeSync<State> {
  project();
  return {
    state,
    update(events) {
      project();
      return [...events];
    },
  };
}

/** Gives `map` an entry for each of `items` and no others. `create` is called once for each new key. */
export function mirrorKeys<Item, State>(
  map: MapSchema<State>,
  items: readonly (readonly [key: string, item: Item])[],
  create: (item: Item) => State,
): void {
  for (const [key, item] of items) if (!map.has(key)) map.set(key, create(item));
  if (map.size === items.length) return;
  const kept = new Set(items.map(([key]) => key));
  for (const key of [...map.keys()]) if (!kept.has(key)) map.delete(key);
}

/** Sends only the places that differ, unless the length has changed. */
export function mirrorNumbers(list: ArraySchema<number>, numbers: readonly number[]): void {
  if (list.length !== numbers.length) {
    list.clear();
    for (const value of numbers) list.push(value);
  }
  numbers.forEach((value, index) => {
    if (list[index] !== value) list[index] = value;
  });
}
