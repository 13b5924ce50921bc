import { useEffect, useRef, useState } from "preact/hooks";
import type { MonsterKind } from "../../../shared/defence/content/monsters.ts";
import { LIVES, WAVE_COUNT, WAVES, waveDefinition } from "../../../shared/defence/content/waves.ts";
import type { DefenceState } from "../../../shared/state/defence.ts";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { announce, useSynced } from "../../ui/kit/index.ts";
import { defenceOf } from "../synced.ts";
import { Sprite } from "./sprite.tsx";
import "./banners.css";

interface Banner {
  tone: "wave" | "boss" | "wave-clear";
  over?: string;
  title: string;
  under?: string;
  monster?: MonsterKind;
}

/** Milliseconds. One that introduces a monster has more to read. */
const SHOWN = { plain: 1900, monster: 4200 };

/** The kind that this wave is the first to bring. The first wave's needs no introduction. */
function newcomerOf(wave: number): MonsterKind | undefined {
  const kinds = Object.keys(waveDefinition(wave).mix) as MonsterKind[];
  return wave > 1 ? kinds.find((kind) => !WAVES.slice(0, wave - 1).some(({ mix }) => kind in mix)) : undefined;
}

function waveBanner({ wave, endless }: DefenceState): Banner {
  const title = wave === WAVE_COUNT && !endless ? t("banner.lastWave") : t("banner.wave", wave);
  const { boss } = waveDefinition(wave);
  if (boss) {
    const over = `${title} · ${t("banner.boss")}`;
    return { tone: "boss", over, title: t(`monster.${boss}`), under: t(`trick.${boss}`), monster: boss };
  }
  const monster = newcomerOf(wave);
  if (!monster) return { tone: "wave", title };
  return {
    tone: "wave",
    title,
    monster,
    over: t("banner.newMonster", t(`monster.${monster}`)),
    under: t(`trick.${monster}`),
  };
}

function clearedBanner({ wave, lives, livesByWave }: DefenceState): Banner {
  const flawless = lives === (livesByWave[wave - 2] ?? LIVES);
  return { tone: "wave-clear", title: t("banner.cleared", wave), under: flawless ? t("banner.flawless") : undefined };
}

/** Announces the start and the end of each wave. */
export function Banners({ link }: { link: MatchLink }) {
  const moment = useSynced(link, (state) => `${state.phase} ${defenceOf(state).wave}`);
  const seen = useRef(moment);
  const [banner, setBanner] = useState<Banner>();

  useEffect(() => {
    const { phase } = link.state;
    const defence = defenceOf(link.state);
    const fresh = seen.current !== moment && (phase === "wave" || phase === "build") && !document.hidden;
    seen.current = moment;
    const next = fresh ? (phase === "wave" ? waveBanner : clearedBanner)(defence) : undefined;
    setBanner(next);
    if (!next) return;
    play(next.tone);
    announce([next.over, next.title, next.under, t("hud.livesLeft", defence.lives)].filter(Boolean).join(". "));
    const timer = setTimeout(setBanner, next.monster ? SHOWN.monster : SHOWN.plain, undefined);
    return () => clearTimeout(timer);
  }, [link, moment]);

  if (!banner) return null;
  const shown = `${banner.monster ? SHOWN.monster : SHOWN.plain}ms`;
  return (
    <div key={banner.title} class="wave-banner" data-tone={banner.tone} style={{ "--shown": shown }} aria-hidden="true">
      {banner.monster && <Sprite name={banner.monster} />}
      <div>
        {banner.over && <p class="caption">{banner.over}</p>}
        <p class="headline">{banner.title}</p>
        {banner.under && <p>{banner.under}</p>}
      </div>
    </div>
  );
}
