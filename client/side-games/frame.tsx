import type { ComponentChildren } from "preact";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { useSynced } from "../ui/kit/index.ts";
import { Feed, MenuButton, PlayerChips, SpeedControls } from "../ui/match/index.ts";
import { BonusGoal, SkipButton } from "./bonus.tsx";
import { Countdown } from "./countdown.tsx";
import { Field, type Scene } from "./field.tsx";
import { personalBests, type SideMode, scoreOf, teamScoreOf } from "./scores.ts";
import { Stat } from "./stat.tsx";
import "./frame.css";

interface Props {
  link: MatchLink;
  mode: SideMode;
  scene: Scene;
  /** Figures for the bar, before the team's score. */
  stats: ComponentChildren;
  /** How to play, shown during the countdown. */
  controls: ComponentChildren;
  /** A line across the field. */
  notice?: string;
  /** A button beside the chat's. */
  option?: ComponentChildren;
  /** Goes under or over the field. */
  children?: ComponentChildren;
}

/** What both side games have round their field. */
export function SideFrame({ link, mode, scene, stats, controls, notice, option, children }: Props) {
  const { phase, paused, isTeam } = useSynced(link, (state) => ({
    phase: state.phase,
    paused: state.speed === 0,
    isTeam: state.players.size > 1,
  }));
  const me = link.me.value.player;
  const line = paused ? t("side.paused") : notice;
  return (
    <div class={`side-game ${mode}`}>
      <div class="side-stats">
        {stats}
        {phase === "bonus" ? (
          <BonusGoal link={link} mode={mode} />
        ) : isTeam || !me ? (
          <TeamScore link={link} mode={mode} />
        ) : (
          <Stat name={t("side.best")} value={personalBests[mode].value} quiet />
        )}
      </div>
      <PlayerChips link={link} detail={(player, state) => t("side.points", scoreOf(state, mode, player))} />
      <div class="side-buttons">
        {phase === "bonus" && <SkipButton link={link} />}
        <SpeedControls link={link} />
        <MenuButton link={link} />
      </div>
      <div class="side-room">
        <div class="side-field">
          <Field link={link} scene={scene} label={t(`${mode}.field`)} />
          <Countdown link={link} mode={mode} seconds={scene.countdown}>
            {controls}
          </Countdown>
          <div class="side-notice" role="status">
            {line && phase !== "over" && <p class="panel">{line}</p>}
          </div>
        </div>
      </div>
      {children}
      {phase !== "over" && (
        <div class="side-corner">
          <Feed link={link} />
          {option}
        </div>
      )}
    </div>
  );
}

function TeamScore({ link, mode }: { link: MatchLink; mode: SideMode }) {
  return <Stat name={t("side.team")} value={useSynced(link, (state) => teamScoreOf(state, mode))} />;
}
