import { useEffect } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { spriteUrl } from "../art/index.ts";
import { play } from "../audio/index.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { announce, Button, useIsHost, useSynced } from "../ui/kit/index.ts";
import { type SideMode, teamScoreOf } from "./scores.ts";
import { Stat } from "./stat.tsx";

/** How near the team is to its present, and the time that is left. */
export function BonusGoal({ link, mode }: { link: MatchLink; mode: SideMode }) {
  const { score, target, secondsLeft } = useSynced(link, (state) => ({
    score: teamScoreOf(state, mode),
    target: state.bonusTarget,
    secondsLeft: Math.max(0, Math.ceil((state.deadline - state.tick) / TICKS_PER_SECOND)),
  }));
  const reached = score >= target;
  useEffect(() => {
    if (!reached) return;
    play("present");
    announce(t("side.bonus.reached"));
  }, [reached]);
  return (
    <>
      <div class={`side-goal panel ${reached ? "reached" : ""}`}>
        <img src={spriteUrl("present")} alt="" />
        <span class="caption">{t(reached ? "side.bonus.reached" : "side.bonus.target")}</span>
        <b>
          {score} <small class="quiet">/ {target}</small>
        </b>
        <span class="side-bar" style={{ "--share": Math.min(1, score / target) }} />
      </div>
      <Stat name={t("side.bonus.time")} value={secondsLeft} quiet={secondsLeft > 10} />
    </>
  );
}

export function SkipButton({ link }: { link: MatchLink }) {
  if (!useIsHost(link)) return null;
  return (
    <Button class="side-skip" onClick={() => link.request({ type: "skip-bonus" })}>
      {t("side.bonus.skip")}
    </Button>
  );
}
