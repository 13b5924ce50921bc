import type { DefenceState } from "../../../../shared/state/defence.ts";
import type { MatchLink } from "../../../net/link.ts";

type Collection = "enemies" | "friends" | "omens";
type Entry<Name extends Collection> = NonNullable<ReturnType<DefenceState[Name]["get"]>>;

/** Notes which entries of one of the state's maps were added, changed or removed, so that no patch scans them all. */
export class Changes<Name extends Collection> {
  private readonly changed = new Map<string, Entry<Name> | undefined>();
  private readonly listeners = new Map<string, () => void>();
  private readonly stops: (() => void)[];

  constructor(callbacks: MatchLink["callbacks"], defence: DefenceState, name: Name) {
    const collection: Collection = name;
    this.stops = [
      callbacks.onAdd(defence, collection, (entry, key) => {
        const note = () => void this.changed.set(key, entry as Entry<Name>);
        this.listeners.set(key, callbacks.onChange(entry, note));
        note();
      }),
      // The decoder drops a removed entry's listeners itself.
      callbacks.onRemove(defence, collection, (_, key) => {
        this.listeners.delete(key);
        this.changed.set(key, undefined);
      }),
    ];
  }

  /** Visits each entry noted since the last call, with `undefined` for one that is gone. */
  take(visit: (id: number, entry: Entry<Name> | undefined) => void): void {
    for (const [key, entry] of this.changed) visit(Number(key), entry);
    this.changed.clear();
  }

  stop(): void {
    for (const stop of [...this.stops, ...this.listeners.values()]) stop();
  }
}
