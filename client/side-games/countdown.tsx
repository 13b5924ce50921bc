import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../audio/index.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { announce, useSynced } from "../ui/kit/index.ts";
import type { SideMode } from "./scores.ts";
import "./countdown.css";

interface Props {
  link: MatchLink;
  mode: SideMode;
  seconds: ReadonlySignal<number>;
  /** The controls. */
  children: ComponentChildren;
}

/** The seconds to the start, with the aim of the game and its controls. */
export function Countdown({ link, mode, seconds: { value: seconds }, children }: Props) {
  const target = useSynced(link, (state) => (state.phase === "bonus" ? state.bonusTarget : 0));
  useEffect(() => {
    if (seconds < 0) return;
    play(seconds > 0 ? "tick" : "go");
    announce(seconds > 0 ? `${seconds}` : t("side.go"));
  }, [seconds]);

  if (seconds < 0) return null;
  // The last second leaves the field clear, to find one's own piece on it.
  if (seconds <= 1) {
    return (
      <p key={seconds} class="side-go">
        {seconds || t("side.go")}
      </p>
    );
  }
  return (
    <section class="side-countdown panel">
      <b key={seconds} class="side-count">
        {seconds}
      </b>
      <header>
        {target > 0 && <p class="caption">{t("side.bonus")}</p>}
        <h2>{t(`mode.${mode}`)}</h2>
      </header>
      <p>{t(`${mode}.goal`)}</p>
      {link.me.value.player ? children : <p class="quiet">{t("side.watching")}</p>}
      {target > 0 && <p class="side-prize">{t("side.bonus.goal", target)}</p>}
    </section>
  );
}

/** A row of the controls: what to press, and what it does. */
export function Control({ keys, does }: { keys: string[]; does: string }) {
  return (
    <li>
      {keys.map((key) => (
        <kbd key={key} class="tool">
          {key}
        </kbd>
      ))}
      {does}
    </li>
  );
}
