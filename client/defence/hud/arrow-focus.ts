const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** For an arrow key, moves the focus round a group's buttons and returns the index of the one that has it. */
export function moveFocusByArrow(event: KeyboardEvent, group: HTMLElement): number | undefined {
  const step = STEPS[event.key];
  if (!step) return undefined;
  event.preventDefault();
  const buttons = [...group.querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  // From outside the buttons, a step forward reaches the first and a step back the last.
  const next = ((from < 0 && step < 0 ? 0 : from) + step + buttons.length) % buttons.length;
  buttons[next].focus();
  return next;
}
