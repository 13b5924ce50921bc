/** Passes a value on at once, and then only the newest in each `gap` of milliseconds. The last is never lost. */
export function thinned<T>(pass: (value: T) => void, gap: number): (value: T) => void {
  let resting = false;
  let waiting: { value: T } | undefined;
  return function offer(value) {
    waiting = resting ? { value } : undefined;
    if (resting) return;
    resting = true;
    pass(value);
    setTimeout(() => {
      resting = false;
      if (waiting) offer(waiting.value);
    }, gap);
  };
}
