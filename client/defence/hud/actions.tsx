import { seconds } from "../../../shared/core/time.ts";
import { TOSS } from "../../../shared/defence/content/friends.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, useSynced } from "../../ui/kit/index.ts";
import { request } from "../input/complaints.ts";
import type { Controls } from "../input/controls.ts";
import type { Hand } from "../input/hand.ts";
import { defenceOf, ownKit } from "../synced.ts";
import { secondsToWave } from "./clock.ts";
import { Sprite } from "./sprite.tsx";
import "./actions.css";

const GAUGE_STEPS = 8;

export const isReady = (link: MatchLink): boolean => link.state.players.get(link.me.value.player ?? "")?.ready === true;

export function toggleReady(link: MatchLink): void {
  void request(link, { type: "ready", ready: !isReady(link) });
}

export function ReadyButton({ controls }: { controls: Controls }) {
  const { link } = controls;
  const { building, ready, count, total, wave, left } = useSynced(link, (state) => {
    const people = [...state.players.values()].filter(({ connected, bot }) => connected && !bot);
    return {
      building: state.phase === "build",
      ready: isReady(link),
      count: people.filter(({ ready }) => ready).length,
      total: people.length,
      wave: defenceOf(state).wave + 1,
      left: secondsToWave(state),
    };
  });
  if (!building) return null;
  const detail = total > 1 ? t("hud.readyCount", count, total) : t("hud.startWave", wave);
  return (
    <Button
      class="action ready"
      tone="green"
      icon={ready ? "check" : "play"}
      aria-description={detail}
      aria-keyshortcuts="R"
      aria-pressed={ready}
      onClick={() => {
        toggleReady(link);
        controls.focus();
      }}
    >
      <span class="action-words">
        <b>{t("hud.ready")}</b>
        <small aria-hidden="true">{detail}</small>
      </span>
      {left !== undefined && (
        <span class="action-count" aria-hidden="true">
          {left}
        </span>
      )}
    </Button>
  );
}

/** Takes Ready's place during a wave. It puts the tool down, and fills up as the next present is wrapped. */
export function TossButton({ controls, hand }: { controls: Controls; hand: Hand }) {
  const { link } = controls;
  const wait = useSynced(link, ({ phase, tick }) => {
    const ticks = Math.max(0, (ownKit(link)?.tossAt ?? 0) - tick);
    return phase === "wave" ? Math.ceil((ticks / seconds(TOSS.period)) * GAUGE_STEPS) / GAUGE_STEPS : undefined;
  });
  if (wait === undefined) return null;
  return (
    <Button
      class="action toss"
      aria-description={t("tool.tossDoes")}
      aria-keyshortcuts="Escape"
      aria-pressed={hand.tool.value === undefined}
      onClick={() => {
        hand.choose(undefined);
        controls.focus();
      }}
    >
      <i class="toss-wait" style={{ scale: `${wait} 1` }} />
      <Sprite name="present" />
      <span class="action-words">
        <b>{t("tool.toss")}</b>
        <small aria-hidden="true">{t("tool.tossDoes")}</small>
      </span>
    </Button>
  );
}

export function PresentButton({ link, onOpen }: { link: MatchLink; onOpen(): void }) {
  const waiting = useSynced(link, () => ownKit(link)?.presents ?? 0);
  if (waiting === 0) return null;
  return (
    <Button
      class="action open-present"
      tone="red"
      aria-description={t("present.waiting", waiting)}
      aria-keyshortcuts="O"
      onClick={onOpen}
    >
      <Sprite name="present" />
      <span class="action-words">
        <b>{t("present.open")}</b>
        <small aria-hidden="true">{t("present.waiting", waiting)}</small>
      </span>
      <span class="action-count" aria-hidden="true">
        {waiting}
      </span>
    </Button>
  );
}

export function TurnButton({ controls, hand }: { controls: Controls; hand: Hand }) {
  const steering = useSynced(controls.link, () => hand.ownNurikabes().length > 0);
  if (!steering && hand.tool.value !== "nurikabe") return null;
  return (
    <Button class="turn" icon="turn" aria-keyshortcuts="Space" onClick={() => hand.turn()}>
      <Sprite name="nurikabe" />
      {t("tool.turn")}
    </Button>
  );
}
