import { useState } from "preact/hooks";
import { FRIENDS, TOP_LEVEL } from "../../../shared/defence/content/friends.ts";
import { MONSTER_KINDS, MONSTERS } from "../../../shared/defence/content/monsters.ts";
import { ITEMS } from "../../../shared/defence/kit.ts";
import type { SpriteName } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import { Button, Dialog } from "../../ui/kit/index.ts";
import { Sprite } from "./sprite.tsx";
import { StatList } from "./stat-list.tsx";
import { isFriend, itemStats, monsterStats, type Stat } from "./stats.ts";
import "./guide.css";

const PAGES = { friends: Friends, monsters: Monsters, controls: ControlTable };
export type GuidePage = keyof typeof PAGES;

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const CONTROLS = ["choose", "build", "move", "erase", "undo", "toss", "turn", "ping", "pan", "ready"] as const;
const DEVICES = ["mouse", "touch", "keys"] as const;

export function Guide({ first, onClose }: { first: GuidePage; onClose(): void }) {
  const [page, setPage] = useState(first);
  const Page = PAGES[page];
  return (
    <Dialog class="guide" title={t("guide.title")} onClose={onClose}>
      <div class="guide-tabs">
        {(Object.keys(PAGES) as GuidePage[]).map((name) => (
          <Button key={name} aria-pressed={name === page} onClick={() => setPage(name)}>
            {t(`guide.${name}`)}
          </Button>
        ))}
      </div>
      <Page />
    </Dialog>
  );
}

interface Entry {
  sprite: SpriteName;
  name: string;
  tag?: string;
  text: string;
  stats: Stat[];
  /** What the top level adds. */
  ability?: string;
}

function Entries({ entries, class: extra = "", note }: { entries: Entry[]; class?: string; note: string }) {
  return (
    <>
      <ul class={`guide-entries ${extra}`}>
        {entries.map(({ sprite, name, tag, text, stats, ability }) => (
          <li key={sprite}>
            <Sprite name={sprite} />
            <div>
              <h3>
                {name} {tag && <small>{tag}</small>}
              </h3>
              <p>{text}</p>
              <StatList stats={stats} />
              {ability && (
                <p class="top-level">
                  <b>{t("stat.level", TOP_LEVEL)}</b> {ability}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <p class="quiet">{note}</p>
    </>
  );
}

function Friends() {
  const entries = ITEMS.map((item) => ({
    sprite: item,
    name: t(`item.${item}`),
    text: t(`does.${item}`),
    stats: itemStats(item, ...LEVELS),
    ...(isFriend(item) && { tag: t(`stands.${FRIENDS[item].stands}`), ability: t(`top.${item}`) }),
  }));
  return <Entries entries={entries} note={t("guide.levelNote")} />;
}

function Monsters() {
  const entries = MONSTER_KINDS.map((kind) => ({
    sprite: kind,
    name: t(`monster.${kind}`),
    tag: MONSTERS[kind].boss ? t("banner.boss") : undefined,
    text: t(`trick.${kind}`),
    stats: monsterStats(kind),
  }));
  return <Entries entries={entries} class="monsters" note={t("guide.healthNote")} />;
}

function ControlTable() {
  return (
    <table class="ledger">
      <thead>
        <tr>
          {(["action", ...DEVICES] as const).map((column) => (
            <th key={column} scope="col">
              {t(`guide.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {CONTROLS.map((control) => (
          <tr key={control}>
            <th scope="row">{t(`control.${control}`)}</th>
            {DEVICES.map((device) => (
              <td key={device}>{t(`control.${control}.${device}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
