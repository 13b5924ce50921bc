import { useEffect, useState } from "preact/hooks";
import { PLAYER_IDS } from "../../../shared/core/players.ts";
import { FRIEND_KINDS } from "../../../shared/defence/content/friends.ts";
import { LIVES, WAVE_COUNT, waveDefinition } from "../../../shared/defence/content/waves.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Emblem, Name, useSynced } from "../../ui/kit/index.ts";
import { ResultFrame } from "../../ui/match/index.ts";
import type { Controls } from "../input/controls.ts";
import { defenceOf, nameOf } from "../synced.ts";
import { Sprite } from "./sprite.tsx";
import "./result.css";

const MAZE_PIXELS = 900;

/** A page that opens on the result has yet to draw the board. */
function FinalMaze({ controls: { view, element } }: { controls: Controls }) {
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    const take = () => element.hasAttribute("data-board") && setPicture(view.snapshot(MAZE_PIXELS));
    const drawn = new MutationObserver(take);
    drawn.observe(element, { attributeFilter: ["data-board"] });
    take();
    return () => drawn.disconnect();
  }, [view, element]);
  return picture ? <img class="final-maze" src={picture} alt="" /> : null;
}

export function Result({ controls }: { controls: Controls }) {
  const { link } = controls;
  const { won, score } = useSynced(link, ({ won, score }) => ({ won, score }));

  return (
    <ResultFrame
      link={link}
      title={t(won ? "result.won" : "result.lost")}
      subtitle={t("result.cleared", score)}
      celebrate={won}
    >
      <div class="defence-result">
        <figure>
          <figcaption class="caption">{t("result.maze")}</figcaption>
          <FinalMaze controls={controls} />
        </figure>
        <LivesChart link={link} />
        <Parts link={link} />
      </div>
    </ResultFrame>
  );
}

function LivesChart({ link }: { link: MatchLink }) {
  const lives = useSynced(link, (state) => [...defenceOf(state).livesByWave]);
  const waves = Array.from({ length: Math.max(WAVE_COUNT, lives.length) }, (_, index) => index + 1);
  return (
    <figure>
      <figcaption class="caption">{t("result.lives")}</figcaption>
      <div class="lives-chart" role="img" aria-label={lives.join(", ")}>
        {waves.map((wave) => {
          const [left, before = LIVES] = [lives[wave - 1], lives[wave - 2]];
          const { boss } = waveDefinition(wave);
          const shares = { "--left": (left ?? 0) / LIVES, "--before": left === undefined ? 0 : before / LIVES };
          return (
            <div key={wave} style={{ ...shares, "--index": wave }}>
              <span class="lives-bar">
                {left !== undefined && (left !== before || wave === lives.length) && <b>{left}</b>}
              </span>
              <span class="lives-wave">
                {boss && <Sprite name={boss} />}
                {(boss || wave === 1) && wave}
              </span>
            </div>
          );
        })}
      </div>
    </figure>
  );
}

function partsOf(state: MatchState) {
  const parts = PLAYER_IDS.flatMap((player) => {
    const kit = defenceOf(state).quotas.get(player);
    if (!kit) return [];
    const dealt = (item: string) => kit.items.get(item)?.damage ?? 0;
    const best = FRIEND_KINDS.filter(dealt)
      .sort((one, other) => dealt(other) - dealt(one))
      .at(0);
    return [{ player, name: nameOf(state, player), damage: kit.damage, walls: kit.items.get("wall")?.used ?? 0, best }];
  });
  return parts.sort((one, other) => other.damage - one.damage);
}

function Parts({ link }: { link: MatchLink }) {
  const parts = useSynced(link, partsOf);
  const most = Math.max(1, parts[0]?.damage ?? 0);
  return (
    <table class="ledger parts">
      <thead>
        <tr>
          {(["result.player", "stat.damage", "result.walls", "result.best"] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map(({ player, name, damage, walls, best }) => (
          <tr key={player} style={{ "--player": PLAYER_COLOURS[player], "--share": damage / most }}>
            <th scope="row">
              <span class="part">
                <Emblem player={player} />
                <Name>{name}</Name>
              </span>
            </th>
            <td>
              <span class="part damage">
                <span>{damage.toLocaleString()}</span>
              </span>
            </td>
            <td>{walls}</td>
            <td>
              <span class="part">
                {best && <Sprite name={best} />}
                <span class="best-name">{best ? t(`item.${best}`) : "–"}</span>
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
