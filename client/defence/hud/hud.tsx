import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayerId } from "../../../shared/core/players.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { t } from "../../i18n/index.ts";
import { Button, useSynced } from "../../ui/kit/index.ts";
import { Feed, followed, MenuButton, PlayerChips, SpeedControls } from "../../ui/match/index.ts";
import type { Controls } from "../input/controls.ts";
import { listenToKeys } from "../input/keyboard.ts";
import { defenceOf } from "../synced.ts";
import { PresentButton, ReadyButton, TossButton, TurnButton, toggleReady } from "./actions.tsx";
import { Banners } from "./banners.tsx";
import { Guide, type GuidePage } from "./guide.tsx";
import { Hints } from "./hints.tsx";
import { Labels } from "./labels.tsx";
import { Loupe } from "./loupe.tsx";
import { useNews } from "./news.ts";
import { PauseNotice } from "./pause-notice.tsx";
import { Presents } from "./presents.tsx";
import { Lives, NextWave, WaveProgress } from "./status.tsx";
import { Summon } from "./summon.tsx";
import { Team } from "./team.tsx";
import { ToolCaption } from "./tool-caption.tsx";
import { Toolbar } from "./toolbar.tsx";
import "./layout.css";

type Opened = GuidePage | "presents" | undefined;

/** Every panel round and over the board. */
export function Hud({ controls }: { controls: Controls }) {
  const { link, view, hand } = controls;
  const opened = useSignal<Opened>(undefined);
  const show = (what?: Opened) => () => {
    opened.value = what;
  };
  const opening = useOpening(controls);
  const over = useSynced(link, (state) => state.phase === "over");
  useNews(controls);
  useSignalEffect(() => view.follow(hand ? undefined : followed.value));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const shortcuts = { g: show("friends"), ...(hand && { o: show("presents"), r: () => toggleReady(link) }) };
    listenToKeys(controls, shortcuts, listening.signal);
    return () => listening.abort();
  }, [controls]);

  return (
    <div class={hand ? "hud" : "hud watching"}>
      <div class="hud-top">
        <div class="hud-status">
          <Lives link={link} />
          <WaveProgress link={link} />
          <NextWave link={link} view={view} onOpenGuide={show("monsters")} />
        </div>
        <div class="hud-players">
          <PlayerChips link={link} detail={countFriends} />
        </div>
        <div class="hud-controls panel">
          <SpeedControls link={link} />
          <Button class="guide-button" icon="book" label={t("guide.title")} onClick={show("friends")} />
          <MenuButton link={link} guide={show("friends")} />
        </div>
      </div>
      <div ref={opening} class="hud-opening">
        <PauseNotice link={link} />
        <Banners link={link} />
        <Summon link={link} />
        {hand && <ToolCaption hand={hand} />}
        {hand && <TurnButton controls={controls} hand={hand} />}
        {hand && !over && <Hints link={link} hand={hand} />}
      </div>
      <div class="hud-bottom">
        <div class="hud-feed">
          <Feed link={link} />
        </div>
        {hand ? <Toolbar controls={controls} hand={hand} /> : <Team link={link} />}
        {hand && (
          <div class="hud-actions">
            <PresentButton link={link} onOpen={show("presents")} />
            <ReadyButton controls={controls} />
            <TossButton controls={controls} hand={hand} />
          </div>
        )}
      </div>
      <Labels controls={controls} />
      <Loupe controls={controls} />
      {hand && !over && (
        <Presents controls={controls} open={opened.value === "presents"} onOpen={show("presents")} onClose={show()} />
      )}
      {opened.value && opened.value !== "presents" && <Guide first={opened.value} onClose={show()} />}
    </div>
  );
}

function countFriends(player: PlayerId, state: MatchState): string {
  let count = 0;
  for (const { owner } of defenceOf(state).friends.values()) if (owner === player) count++;
  return t("chip.friends", count);
}

/** Fits the board into the element that the panels leave free. */
function useOpening(controls: Controls) {
  const opening = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { view, element } = controls;
    const free = opening.current as HTMLDivElement;
    const fit = () => {
      const [inner, outer] = [free.getBoundingClientRect(), element.getBoundingClientRect()];
      view.setInsets({
        top: inner.top - outer.top,
        left: inner.left - outer.left,
        right: outer.right - inner.right,
        bottom: outer.bottom - inner.bottom,
      });
      controls.pointAt(undefined);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(free);
    return () => observer.disconnect();
  }, [controls]);
  return opening;
}
