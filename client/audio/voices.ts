/** Effects that sound together. One that is rare enough to matter gets a place even past this. */
export const MOST_VOICES = 5;
/** Seconds between two starts of one effect. Closer than this, they add up to one loud click. */
const LEAST_GAP = 0.05;

/** Decides which effects sound, so that a hundred hits at once are no louder than five. Times are in seconds. */
export function createVoiceLimit(): (name: string, now: number, length: number) => boolean {
  let sounding: { name: string; start: number; end: number }[] = [];
  return (name, now, length) => {
    sounding = sounding.filter((voice) => voice.end > now);
    const same = sounding.findLast((voice) => voice.name === name);
    if (same && (sounding.length >= MOST_VOICES || now - same.start < LEAST_GAP)) return false;
    sounding.push({ name, start: now, end: now + Math.max(length, LEAST_GAP) });
    return true;
  };
}
