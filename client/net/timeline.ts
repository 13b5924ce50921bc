/** Changes that wait for the draw clock to reach their tick. Those of one tick keep the order they came in. */
export class Timeline<Change> {
  private readonly entries: { tick: number; change: Change }[] = [];

  constructor(private readonly apply: (change: Change) => void) {}

  get length(): number {
    return this.entries.length;
  }

  add(tick: number, change: Change): void {
    const { entries } = this;
    let index = entries.length;
    while (index > 0 && entries[index - 1].tick > tick) index--;
    if (index === entries.length) entries.push({ tick, change });
    else entries.splice(index, 0, { tick, change });
  }

  /** Applies every change up to and including `tick`. */
  playTo(tick: number): void {
    const { entries } = this;
    let played = 0;
    while (played < entries.length && entries[played].tick <= tick) this.apply(entries[played++].change);
    if (played > 0) entries.splice(0, played);
  }
}
