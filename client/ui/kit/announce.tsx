import { signal } from "@preact/signals";

const KEPT = 4;
const spoken = signal<{ id: number; text: string }[]>([]);
let nextId = 0;

/** Has a screen reader say this. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - KEPT), { id: nextId++, text }];
}

export function Announcer() {
  return (
    <div class="sr-only" aria-live="polite" data-testid="announcer">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
