import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ModeName } from "../../../shared/core/settings.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Icon, useSynced } from "../kit/index.ts";
import { GAME_SCREENS, LobbyScreen } from "../screens.ts";
import { feedFrom } from "./feed-lines.ts";
import { followed } from "./roster.ts";
import "./match-page.css";

/** In a bonus round that is the side game, though the match's mode is Defence. */
const modeOnShow = (state: MatchState): ModeName => (state.sleigh ? "sleigh" : state.paint ? "paint" : "defence");

export function MatchPage({ link }: { link: MatchLink }) {
  const inLobby = useSynced(link, (state) => state.phase === "lobby");
  const mode = useSynced(link, modeOnShow);
  const round = useSynced(link, (state) => state.round);
  const isPlayer = link.me.value.role === "player";
  const followedIsHere = useSynced(link, (state) => state.players.has(followed.value ?? ""));

  useLayoutEffect(() => feedFrom(link), [link]);
  useEffect(keepScreenAwake, []);
  useEffect(() => GAME_SCREENS[mode].preload(), [mode]);
  useEffect(() => {
    // The bonus round's countdown leaves no time to fetch its code.
    if (inLobby || mode !== "defence" || !link.state.settings.bonusRound) return;
    const later = setTimeout(() => {
      GAME_SCREENS.sleigh.preload();
      GAME_SCREENS.paint.preload();
    }, 30_000);
    return () => clearTimeout(later);
  }, [inLobby, mode]);
  useEffect(() => {
    if (isPlayer || !followedIsHere) followed.value = undefined;
  }, [isPlayer, followedIsHere]);

  const Game = GAME_SCREENS[mode];
  return (
    <main class={inLobby ? "" : "playing"}>
      {!inLobby && <h1 class="sr-only">{t(`mode.${mode}`)}</h1>}
      {inLobby ? <LobbyScreen link={link} /> : <Game key={`${round} ${link.me.value.player}`} link={link} />}
      <Banners link={link} />
    </main>
  );
}

function Banners({ link }: { link: MatchLink }) {
  const unsaved = useSynced(link, (state) => state.unsaved);
  const { reason } = link.me.value;
  const [dismissed, setDismissed] = useState<string>();
  return (
    <div class="banners" role="status">
      {unsaved && (
        <p class="banner panel warning">
          <Icon name="warning" />
          {t("status.unsaved")}
        </p>
      )}
      {reason && reason !== dismissed && (
        <p class="banner panel">
          <Icon name="eye" />
          {t(`watching.${reason}`)}
          <Button icon="close" label={t("close")} onClick={() => setDismissed(reason)} />
        </p>
      )}
    </div>
  );
}

/** Browsers offer this only on https and localhost, and let go of it whenever the page is hidden. */
function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
