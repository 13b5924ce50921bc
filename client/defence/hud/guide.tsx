import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FRIENDS, TOP_LEVEL } from "../../../shared/defence/content/friends.ts";
import { MONSTER_KINDS, MONSTERS } from "../../../shared/defence/content/monsters.ts";
import { ITEMS } from "../../../shared/defence/kit.ts";
import type { SpriteName } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import { Button, Dialog } from "../../ui/kit/index.ts";
import { Sprite } from "./sprite.tsx";
import { StatList } from "./stat-list.tsx";
import { isFriend, itemStats, monsterStats } from "./stats.ts";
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

function Entry({
  sprite,
  name,
  tag,
  children,
}: {
  sprite: SpriteName;
  name: string;
  tag?: string;
  children: ComponentChildren;
}) {
  return (
    <li>
      <Sprite name={sprite} />
      <div>
        <h3>
          {name} {tag && <small>{tag}</small>}
        </h3>
        {children}
      </div>
    </li>
  );
}

function Friends() {
  return (
    <>
      <ul class="guide-entries">
        {ITEMS.map((item) => (
          <Entry
            key={item}
            sprite={item}
            name={t(`item.${item}`)}
            tag={isFriend(item) ? t(`stands.${FRIENDS[item].stands}`) : undefined}
          >
            <p>{t(`does.${item}`)}</p>
            <StatList stats={itemStats(item, ...LEVELS)} />
            {isFriend(item) && (
              <p class="top-level">
                <b>{t("stat.level", TOP_LEVEL)}</b> {t(`top.${item}`)}
              </p>
            )}
          </Entry>
        ))}
      </ul>
      <p class="quiet">{t("guide.levelNote")}</p>
    </>
  );
}

function Monsters() {
  return (
    <>
      <ul class="guide-entries monsters">
        {MONSTER_KINDS.map((kind) => (
          <Entry
            key={kind}
            sprite={kind}
            name={t(`monster.${kind}`)}
            tag={MONSTERS[kind].boss ? t("banner.boss") : undefined}
          >
            <p>{t(`trick.${kind}`)}</p>
            <StatList stats={monsterStats(kind)} />
          </Entry>
        ))}
      </ul>
      <p class="quiet">{t("guide.healthNote")}</p>
    </>
  );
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
