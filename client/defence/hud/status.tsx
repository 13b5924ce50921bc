import { useEffect, useRef } from "preact/hooks";
import { MONSTERS, type MonsterKind } from "../../../shared/defence/content/monsters.ts";
import { LIVES, WAVE_COUNT, waveDefinition } from "../../../shared/defence/content/waves.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { useSynced } from "../../ui/kit/index.ts";
import { defenceOf } from "../synced.ts";
import type { BoardView } from "../view/board-view.ts";
import { secondsToWave } from "./clock.ts";
import { Sprite } from "./sprite.tsx";
import "./status.css";

const LOW_LIVES = LIVES / 4;
/** The build clock ticks aloud from here down. */
const LAST_SECONDS = 5;

export function Lives({ link }: { link: MatchLink }) {
  const lives = useSynced(link, (state) => defenceOf(state).lives);
  const first = useRef(lives);
  return (
    <div class="lives panel" data-low={lives <= LOW_LIVES}>
      <Sprite name="hearth" />
      <p>
        <span class="caption">{t("hud.lives")}</span>
        <span class="figure">
          <b key={lives} class={lives < first.current ? "lost" : undefined}>
            {lives}
          </b>
          <small>/ {LIVES}</small>
        </span>
      </p>
    </div>
  );
}

export function WaveProgress({ link }: { link: MatchLink }) {
  const { wave, endless, building } = useSynced(link, (state) => {
    const { wave, endless } = defenceOf(state);
    return { wave, endless, building: state.phase === "build" };
  });
  return (
    <div class="wave panel">
      <p>
        <span class="caption">{t("hud.wave")}</span>
        <span class="figure">
          <b>{building ? wave + 1 : wave}</b>
          <small>/ {endless ? "∞" : WAVE_COUNT}</small>
        </span>
      </p>
      {building ? <BuildClock link={link} /> : <Remaining link={link} />}
    </div>
  );
}

function Gauge({ text, share, tone }: { text: string; share: number; tone: "clock" | "monsters" | "boss" }) {
  return (
    <p class={`gauge ${tone}`}>
      <span>{text}</span>
      <span class="gauge-track">
        <i style={{ scale: `${Math.min(1, share)} 1` }} />
      </span>
    </p>
  );
}

function BuildClock({ link }: { link: MatchLink }) {
  const left = useSynced(link, secondsToWave);
  const longest = useRef(1);
  longest.current = Math.max(longest.current, left ?? 0);
  useEffect(() => {
    if (left && left <= LAST_SECONDS) play("tick");
  }, [left]);
  if (left === undefined) return <Gauge tone="clock" text={t("hud.build")} share={1} />;
  return <Gauge tone="clock" text={t("hud.startsIn", left)} share={left / longest.current} />;
}

function progressOf(state: MatchState): { boss?: MonsterKind; left: number; whole: number } {
  const { enemies, wave, waveSize } = defenceOf(state);
  const boss = wave > 0 ? waveDefinition(wave).boss : undefined;
  if (boss) for (const { kind, health } of enemies.values()) if (kind === boss) return { boss, left: health, whole: 8 };
  return { left: enemies.size, whole: Math.max(1, waveSize) };
}

function Remaining({ link }: { link: MatchLink }) {
  const { boss, left, whole } = useSynced(link, progressOf);
  const text = boss ? t(`monster.${boss}`) : t("hud.left", left);
  return <Gauge tone={boss ? "boss" : "monsters"} text={text} share={left / whole} />;
}

function nextKinds(state: MatchState) {
  const kinds = new Map<MonsterKind, { kind: MonsterKind; count: number; nests: number[] }>();
  for (const { kind, count, nest } of defenceOf(state).nextWave) {
    const entry = kinds.get(kind) ?? { kind, count: 0, nests: [] };
    kinds.set(kind, { kind, count: entry.count + count, nests: [...entry.nests, nest] });
  }
  return [...kinds.values()];
}

/** Pointing at a kind lights its nests on the board, and a press opens the guide. */
export function NextWave({ link, view, onOpenGuide }: { link: MatchLink; view: BoardView; onOpenGuide(): void }) {
  const kinds = useSynced(link, nextKinds);
  const building = useSynced(link, (state) => state.phase === "build");
  const allNests = [...new Set(kinds.flatMap(({ nests }) => nests))];
  const severalNests = allNests.some((nest) => nest > 0);
  // Others come from every nest, so only a boss's stays lit.
  const bossNests = building && severalNests ? kinds.find(({ kind }) => MONSTERS[kind].boss)?.nests : undefined;
  const light =
    (nests = bossNests) =>
    () =>
      view.highlightNests(nests);
  useEffect(() => view.highlightNests(bossNests), [view, bossNests?.[0]]);
  if (kinds.length === 0) return null;
  return (
    <button
      type="button"
      class="next-wave panel"
      data-crowded={kinds.length > 3}
      onFocus={light(allNests)}
      onBlur={light()}
      onPointerLeave={light()}
      onClick={onOpenGuide}
    >
      <span class="caption">{t("hud.nextWave")}</span>
      {kinds.map(({ kind, count, nests }) => (
        <span
          key={kind}
          class={MONSTERS[kind].boss ? "squad boss has-tip" : "squad has-tip"}
          onPointerEnter={light(nests)}
        >
          <Sprite name={kind} label={t(`monster.${kind}`)} />
          <b class="squad-count">{count}</b>
          <span class="tip" aria-hidden="true">
            <b>
              {t(`monster.${kind}`)} × {count}
            </b>
            {t(`trick.${kind}`)}
            {severalNests && <em>{t("hud.fromNests", nests.length)}</em>}
          </span>
        </span>
      ))}
    </button>
  );
}
