import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { remembered } from "./remembered.ts";

export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

const browserLanguage = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));

export const preferences = {
  language: remembered<Language>("language", browserLanguage?.startsWith("ja") ? "ja" : "en", (tag) =>
    LANGUAGES.includes(tag),
  ),
  volume: remembered("volume", 0.5, (level) => level >= 0 && level <= 1),
  muted: remembered("muted", false),
  music: remembered("music", true),
  /** Asks for less motion than the system's setting does. */
  calm: remembered("calm", false),
};

/** Whether a media query holds, kept up to date. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const systemIsCalm = mediaSignal("(prefers-reduced-motion: reduce)");
export const reducedMotion = computed(() => systemIsCalm.value || preferences.calm.value);
