import { useState } from "preact/hooks";
import { PLAYER_IDS } from "../../shared/core/players.ts";
import { PLAYER_COLOURS } from "../art/index.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { Emblem, Icon, Name, useSynced } from "../ui/kit/index.ts";
import { ResultFrame } from "../ui/match/index.ts";
import { keepIfBest, personalBests, type SideMode, scoreOf } from "./scores.ts";
import "./result.css";

interface Props {
  link: MatchLink;
  mode: SideMode;
  title: string;
  subtitle?: string;
}

/** Each player's score, the team's total, and this browser's best. */
export function SideResult({ link, mode, title, subtitle }: Props) {
  const { rows, total, won } = useSynced(link, (state) => ({
    rows: PLAYER_IDS.flatMap((player) => {
      const seat = state.players.get(player);
      return seat ? { player, name: seat.name, score: scoreOf(state, mode, player) } : [];
    }).sort((one, other) => other.score - one.score),
    total: state.score,
    won: state.won,
  }));
  const me = link.me.value.player;
  const [isRecord] = useState(() => keepIfBest(mode, me ? scoreOf(link.state, mode, me) : 0));

  return (
    <ResultFrame link={link} title={title} subtitle={subtitle} celebrate={won || (isRecord && mode === "paint")}>
      <div class="side-result">
        <p class="side-total">
          <span class="caption">{t(rows.length > 1 ? "side.result.total" : "side.score")}</span>
          <b>{total}</b>
        </p>
        {rows.length > 1 && (
          <ol>
            {rows.map(({ player, name, score }) => (
              <li key={player} class={player === me ? "mine" : ""} style={{ "--player": PLAYER_COLOURS[player] }}>
                <Emblem player={player} />
                <Name>{name}</Name>
                <span class="side-bar" style={{ "--share": score / Math.max(1, rows[0].score) }} />
                <b>{score}</b>
              </li>
            ))}
          </ol>
        )}
        {me && (
          <p class={`side-best ${isRecord ? "record" : "quiet"}`}>
            <Icon name="crown" />{" "}
            {isRecord ? t("side.result.record") : t("side.result.best", personalBests[mode].value)}
          </p>
        )}
      </div>
    </ResultFrame>
  );
}
