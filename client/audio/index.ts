import type { SoundName } from "./effects.ts";
import { startPlayer } from "./player.ts";

let playEffect: ((name: SoundName) => void) | undefined;

/** Plays an effect. Call it for everything that happens: it thins a crowd, and is silent while the page is hidden. */
export function play(name: SoundName): void {
  playEffect?.(name);
}

/** Browsers allow sound only after a gesture, and a phone takes the permission back when it sleeps. */
export function startSoundOnGesture(): void {
  let context: AudioContext | undefined;
  const wake = () => {
    context ??= new AudioContext();
    playEffect ??= startPlayer(context);
    void context.resume();
  };
  for (const gesture of ["mousedown", "pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
  document.addEventListener("visibilitychange", () => void (document.hidden ? context?.suspend() : context?.resume()));
}
