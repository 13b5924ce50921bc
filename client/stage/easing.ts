/** From 0 to 1 as `share` goes, quickly at first and slowing to a stop. `** 3` would cost more than drawing a spark. */
export function easeOut(share: number): number {
  const left = 1 - share;
  return 1 - left * left * left;
}
