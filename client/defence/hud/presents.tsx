import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PLAYER_IDS } from "../../../shared/core/players.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Dialog, Emblem, Name, reducedMotion, useSynced } from "../../ui/kit/index.ts";
import { request } from "../input/complaints.ts";
import type { Controls } from "../input/controls.ts";
import { digitOf } from "../input/keyboard.ts";
import { defenceOf, nameOf, ownKit } from "../synced.ts";
import { moveFocusByArrow } from "./arrow-focus.ts";
import { type Offer, PresentCard } from "./card.tsx";
import { secondsToWave } from "./clock.ts";
import { LastPick } from "./last-pick.tsx";
import { Sprite } from "./sprite.tsx";
import "./presents.css";

/** Milliseconds: the "wave cleared" banner has its moment before the present opens, and a chosen card has its own. */
const OPEN_AFTER = 1300;
const ADMIRE = 380;
const CONFETTI = Array.from({ length: 48 }, (_, index) => index);

interface PresentsProps {
  controls: Controls;
  open: boolean;
  onOpen(): void;
  onClose(): void;
}

/** Opens by itself after a wave, unless the player is in the middle of something, and closes when the next starts. */
export function Presents({ controls, open, onOpen, onClose }: PresentsProps) {
  const { link, hand } = controls;
  const waiting = useSynced(link, () => ownKit(link)?.presents ?? 0);
  const fighting = useSynced(link, (state) => state.phase === "wave");
  const fought = useRef(false);

  useLayoutEffect(() => {
    fought.current ||= fighting;
    if (fighting && open) onClose();
    if (fighting || !fought.current) return;
    const toolBefore = hand?.tool.value;
    const timer = setTimeout(() => {
      const gesture = hand?.gesture.value;
      const building = hand?.tool.value !== toolBefore || (gesture && gesture.type !== "toss");
      const elsewhere = document.querySelector("dialog[open], input:focus");
      if (!building && !elsewhere) onOpen();
    }, OPEN_AFTER);
    return () => clearTimeout(timer);
  }, [fighting]);
  useLayoutEffect(() => {
    if (open && waiting === 0) onClose();
    else if (open) hand?.cancel();
  }, [open, waiting]);

  return open && waiting > 0 ? <Choice link={link} waiting={waiting} onClose={onClose} /> : null;
}

function offersOf(link: MatchLink): Offer[] {
  const kit = ownKit(link);
  return [...(kit?.cards ?? [])].map(({ gives, item }) => {
    const { limit = 0, level = 1 } = kit?.items.get(item) ?? {};
    return { gives, item, limit, level };
  });
}

function Choice({ link, waiting, onClose }: { link: MatchLink; waiting: number; onClose(): void }) {
  const { wave, fighting } = useSynced(link, (state) => ({
    wave: defenceOf(state).wave,
    fighting: state.phase === "wave",
  }));
  const left = useSynced(link, secondsToWave);
  const occasion = wave === 0 ? t("present.welcome") : t("banner.cleared", wave);
  return (
    <Dialog class="presents" title={t("present.title")} onClose={onClose}>
      <p class="caption occasion">{waiting > 1 || fighting ? t("present.waiting", waiting) : occasion}</p>
      <Cards key={waiting} link={link} />
      <Teammates link={link} />
      <div class="presents-foot">
        <Button onClick={onClose}>{t("present.later")}</Button>
        <Button onClick={() => request(link, { type: "pick-for-me" })}>{t("present.forMe")}</Button>
        <p class="quiet">
          {left !== undefined && <b>{t("present.nextIn", left)}</b>} {t("present.theyWait")}
        </p>
      </div>
    </Dialog>
  );
}

function Cards({ link }: { link: MatchLink }) {
  const offers = useSynced(link, () => offersOf(link));
  const [chosen, setChosen] = useState<number>();
  const row = useRef<HTMLDivElement>(null);

  function pick(card: number): void {
    if (chosen !== undefined || !offers[card]) return;
    setChosen(card);
    play(offers[card].gives === "level" ? "level-up" : "pick");
    const send = () => request(link, { type: "pick", card }).then(() => setChosen(undefined));
    setTimeout(send, reducedMotion.value ? 0 : ADMIRE);
  }

  useEffect(() => {
    play("unwrap");
    // A second present in a row is not a new dialog, so `autofocus` does not reach it.
    if (!row.current?.contains(document.activeElement)) row.current?.focus();
  }, []);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || !row.current) return;
      moveFocusByArrow(event, row.current);
      if (!event.repeat) pick(digitOf(event) - 1);
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });

  return (
    <div ref={row} class="present-cards" autofocus tabIndex={-1} data-settled={chosen !== undefined}>
      <div class="present-confetti">
        {CONFETTI.map((index) => (
          <i key={index} style={{ "--index": index, "--throw": ((index * 7) % 10) / 10 }}>
            {index % 4 === 3 && <Sprite name="spark" />}
          </i>
        ))}
      </div>
      {offers.map((offer, index) => (
        <PresentCard
          key={offer.item}
          offer={offer}
          index={index}
          chosen={chosen === index}
          onPick={() => pick(index)}
        />
      ))}
    </div>
  );
}

const seatsOf = (state: MatchState) =>
  PLAYER_IDS.flatMap((player) => {
    const kit = defenceOf(state).quotas.get(player);
    return kit ? [{ player, name: nameOf(state, player), choosing: kit.presents > 0 }] : [];
  });

function Teammates({ link }: { link: MatchLink }) {
  const seats = useSynced(link, seatsOf);
  if (seats.length < 2) return null;
  return (
    <ul class="picks">
      {seats.map(({ player, name, choosing }) => (
        <li key={player} class="panel teammate" style={{ "--player": PLAYER_COLOURS[player] }}>
          <Emblem player={player} />
          <Name>{player === link.me.value.player ? t("you") : name}</Name>
          {choosing ? <span class="last-pick">{t("present.choosing")}</span> : <LastPick link={link} player={player} />}
        </li>
      ))}
    </ul>
  );
}
