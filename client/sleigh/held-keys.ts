import { signal } from "@preact/signals";
import { KEYS, type Key } from "../../shared/sleigh/santa.ts";

/** A key of the keyboard by its name, or a finger or the mouse by its pointer id. */
type Source = string | number;

/** What is held, and by what. A move goes on until the last thing that holds it lets go. */
export class HeldKeys {
  readonly held = signal<Key[]>([]);
  private readonly sources = new Map<Source, Key>();

  constructor(private readonly onChange: (held: Key[]) => void) {}

  has(source: Source): boolean {
    return this.sources.has(source);
  }

  press(source: Source, key: Key): void {
    this.sources.set(source, key);
    this.update();
  }

  release(source: Source): void {
    this.sources.delete(source);
    this.update();
  }

  releaseAll(): void {
    this.sources.clear();
    this.update();
  }

  private update(): void {
    const pressed = [...this.sources.values()];
    const held = KEYS.filter((key) => pressed.includes(key));
    if (held.join() === this.held.peek().join()) return;
    this.held.value = held;
    this.onChange(held);
  }
}
