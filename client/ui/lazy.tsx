import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { MatchLink } from "../net/link.ts";
import { failToLoad } from "../net/visit.ts";
import { Waiting } from "./status/waiting.tsx";

type Screen = ComponentType<{ link: MatchLink }>;

/** A screen whose code is fetched when it is first shown, or ahead of that by `preload`. */
export function lazyScreen(load: () => Promise<Screen>) {
  const loaded = signal<Screen | undefined>();
  const fetchCode = async () => {
    loaded.value = await load();
  };
  function Lazy({ link }: { link: MatchLink }) {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded link={link} />;
    fetchCode().catch(failToLoad);
    return <Waiting />;
  }
  // A failure matters only once the screen is needed, and is met again then.
  return Object.assign(Lazy, { preload: () => void fetchCode().catch(() => {}) });
}
