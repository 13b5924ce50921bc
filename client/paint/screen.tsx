import { useMemo } from "preact/hooks";
import { paintableCells } from "../../shared/paint/field.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { isRunning } from "../prediction/predictor.ts";
import { Control } from "../side-games/countdown.tsx";
import { SideFrame } from "../side-games/frame.tsx";
import { SideResult } from "../side-games/result.tsx";
import { Stat } from "../side-games/stat.tsx";
import { Icon, useSynced } from "../ui/kit/index.ts";
import { useSteering } from "./controls.ts";
import { PaintScene } from "./scene.ts";
import "./screen.css";

export function PaintScreen({ link }: { link: MatchLink }) {
  const scene = useMemo(() => new PaintScene(link), [link]);
  const me = link.me.value.player;
  const { running, over, hasPainter, finalScore } = useSynced(link, (state) => {
    const painter = me && state.paint?.painters.get(me);
    return {
      running: isRunning(state),
      over: state.phase === "over",
      hasPainter: painter !== undefined,
      finalScore: painter?.stopped ? painter.score : undefined,
    };
  });
  const playing = running && hasPainter;
  const steering = playing && finalScore === undefined && scene.countdown.value <= 0;
  useSteering(playing, steering, () => scene.steer());

  const controls = (
    <ul>
      <Control keys={[t("paint.click"), t("paint.tap"), t("side.space")]} does={t("paint.turn")} />
    </ul>
  );
  return (
    <SideFrame
      link={link}
      mode="paint"
      scene={scene}
      stats={hasPainter && <Score scene={scene} />}
      controls={controls}
      notice={finalScore === undefined ? undefined : t("paint.stopped", finalScore)}
    >
      {steering && (
        <p class="paint-hint panel">
          <Icon name="turn" />
          {t("paint.hint")}
        </p>
      )}
      {over && <Result link={link} />}
    </SideFrame>
  );
}

/** By itself, since it changes ten times a second. */
function Score({ scene }: { scene: PaintScene }) {
  return <Stat name={t("side.score")} value={scene.score.value} />;
}

function Result({ link }: { link: MatchLink }) {
  const { paint, score, won } = link.state;
  const share = paint && t("paint.share", Math.floor((100 * score) / paintableCells(paint)));
  return <SideResult link={link} mode="paint" title={t(won ? "paint.perfect" : "paint.over")} subtitle={share} />;
}
