import { useEffect, useMemo } from "preact/hooks";
import { LIVES } from "../../shared/sleigh/world.ts";
import { spriteUrl } from "../art/index.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { isRunning } from "../prediction/predictor.ts";
import { Control } from "../side-games/countdown.tsx";
import { SideFrame } from "../side-games/frame.tsx";
import { SideResult } from "../side-games/result.tsx";
import { scoreOf } from "../side-games/scores.ts";
import { Stat } from "../side-games/stat.tsx";
import { announce, Button, remembered, useSynced } from "../ui/kit/index.ts";
import { Pad, useControls } from "./controls.tsx";
import { HeldKeys } from "./held-keys.ts";
import { SleighScene } from "./scene.ts";
import "./screen.css";

const showsButtons = remembered("sleigh.buttons", true);

export function SleighScreen({ link }: { link: MatchLink }) {
  const scene = useMemo(() => new SleighScene(link), [link]);
  const keys = useMemo(() => new HeldKeys((held) => scene.hold(held)), [scene]);
  const me = link.me.value.player;
  const { running, over, lives, teamLives, score } = useSynced(link, (state) => ({
    running: isRunning(state),
    over: state.phase === "over",
    lives: me && state.sleigh?.santas.get(me)?.lives,
    teamLives: [...(state.sleigh?.santas.values() ?? [])].reduce((sum, santa) => sum + santa.lives, 0),
    score: me && scoreOf(state, "sleigh", me),
  }));
  const playing = running && lives !== undefined;
  useControls(playing, keys);
  useEffect(() => {
    // Keys that were down as the last connection dropped are still down for the server.
    if (playing) scene.hold(keys.held.peek());
  }, [playing]);

  const stats =
    lives === undefined ? (
      <Stat name={t("sleigh.lives")} value={teamLives} />
    ) : (
      <>
        <Lives lives={lives} />
        <Stat name={t("side.score")} value={score ?? 0} />
      </>
    );
  return (
    <SideFrame
      link={link}
      mode="sleigh"
      scene={scene}
      stats={stats}
      controls={<Controls />}
      notice={lives === 0 && teamLives > 0 ? t("sleigh.out") : undefined}
      option={me && <ButtonsSwitch />}
    >
      {playing && showsButtons.value && <Pad keys={keys} />}
      {over && <SideResult link={link} mode="sleigh" title={t("sleigh.over")} />}
    </SideFrame>
  );
}

function Lives({ lives }: { lives: number }) {
  useEffect(() => {
    if (lives < LIVES) announce(t("sleigh.livesLeft", lives));
  }, [lives]);
  return (
    <p class="side-stat panel">
      <span class="caption">{t("sleigh.lives")}</span>
      <span class="sleigh-lives" role="img" aria-label={t("sleigh.livesLeft", lives)}>
        {Array.from({ length: LIVES }, (_, life) => (
          <img key={life} class={life < lives ? "" : "lost"} src={spriteUrl("santa")} alt="" />
        ))}
      </span>
    </p>
  );
}

function Controls() {
  return (
    <>
      <ul>
        <Control keys={["←", "→"]} does={t("sleigh.move")} />
        <Control keys={["↑"]} does={t("sleigh.jump")} />
        <Control keys={[t("side.space")]} does={t("sleigh.throw")} />
      </ul>
      <p class="quiet">{t("sleigh.tip")}</p>
    </>
  );
}

function ButtonsSwitch() {
  const toggle = () => {
    showsButtons.value = !showsButtons.value;
  };
  return (
    <Button class="square" role="switch" label={t("sleigh.buttons")} aria-checked={showsButtons.value} onClick={toggle}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 6h10q5 0 5 9q0 6-6 1H8q-6 5-6-1q0-9 5-9M8 9.5v3M6.5 11h3M16 11h.01" />
      </svg>
    </Button>
  );
}
