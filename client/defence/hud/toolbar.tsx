import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ITEMS } from "../../../shared/defence/kit.ts";
import { LIFTED } from "../../../shared/defence/quotas.ts";
import type { Item } from "../../../shared/defence/world.ts";
import { t } from "../../i18n/index.ts";
import { Icon, type IconName, useSynced } from "../../ui/kit/index.ts";
import type { Controls } from "../input/controls.ts";
import type { Hand } from "../input/hand.ts";
import { defenceOf, ownKit } from "../synced.ts";
import { moveFocusByArrow } from "./arrow-focus.ts";
import { LevelMarks } from "./level-marks.tsx";
import { Sprite } from "./sprite.tsx";
import { StatList } from "./stat-list.tsx";
import { itemStats } from "./stats.ts";
import "./toolbar.css";

/** A larger quota is shown as a figure. */
const MOST_PIPS = 5;

interface ToolProps {
  controls: Controls;
  hand: Hand;
}

/** One stop for Tab, with the arrow keys inside it. Choosing a tool hands the keys back to the board. */
export function Toolbar({ controls, hand }: ToolProps) {
  const [stop, setStop] = useState(0);
  const shared = (index: number) => ({ controls, hand, tabIndex: index === stop ? 0 : -1 });
  const moveFocus = (event: KeyboardEvent) =>
    setStop(moveFocusByArrow(event, event.currentTarget as HTMLElement) ?? stop);

  return (
    <div class="toolbar panel" role="toolbar" aria-label={t("tool.bar")} onKeyDown={moveFocus}>
      {ITEMS.map((item, index) => (
        <ItemTool key={item} item={item} digit={index + 1} {...shared(index)} />
      ))}
      <PlainTool name="eraser" icon="eraser" keys="E" {...shared(ITEMS.length)} />
      <PlainTool name="undo" icon="undo" keys="Control+Z" {...shared(ITEMS.length + 1)} />
      <PlainTool name="ping" icon="pin" keys="P" {...shared(ITEMS.length + 2)} />
    </div>
  );
}

function ItemTool({
  controls,
  hand,
  item,
  digit,
  tabIndex,
}: ToolProps & { item: Item; digit: number; tabIndex: number }) {
  const ahead = hand.edits.unconfirmed.value;
  const { free, limit, level } = useSynced(controls.link, (state) => {
    const { walls, wallBudget } = defenceOf(state);
    const synced = ownKit(controls.link)?.items.get(item) ?? { used: 0, limit: 0, level: 1 };
    const { used, limit } = ahead?.quotas[item] ?? synced;
    const teamFree = item === "wall" ? wallBudget - (ahead?.teamWalls ?? walls) : limit;
    return { free: Math.max(0, Math.min(limit - used, teamFree)), limit, level: synced.level };
  });
  const name = t(`item.${item}`);
  const count = limit === 0 ? t("tool.fromPresents") : limit === LIFTED ? "" : t("tool.free", free, limit);
  return (
    <button
      type="button"
      class="tool has-tip"
      data-item={item}
      tabIndex={tabIndex}
      aria-description={count}
      aria-keyshortcuts={String(digit)}
      aria-pressed={hand.tool.value === item}
      aria-disabled={free === 0 && hand.tool.value !== item}
      onClick={() => {
        hand.choose(item);
        controls.focus();
      }}
    >
      <span class="keycap" aria-hidden="true">
        {digit}
      </span>
      <Sprite name={item} />
      <span aria-hidden="true">
        <LevelMarks level={level} />
      </span>
      <span class="tool-name">{name}</span>
      <span class={limit === 0 ? "pips none" : "pips"} aria-hidden="true">
        {pips(free, limit)}
      </span>
      <Tip title={level > 1 ? t("present.level", name, level) : name}>
        {t(`does.${item}`)}
        <StatList stats={itemStats(item, level)} />
        {count && <em>{count}</em>}
      </Tip>
    </button>
  );
}

/** A filled pip is one that is free to place. */
function pips(free: number, limit: number) {
  if (limit === 0) return t("tool.noneYet");
  if (limit > MOST_PIPS) return limit === LIFTED ? "∞" : `${free} / ${limit}`;
  return Array.from({ length: limit }, (_, index) => <i key={index} class={index < free ? "free" : undefined} />);
}

interface PlainToolProps extends ToolProps {
  name: "eraser" | "undo" | "ping";
  icon: IconName;
  keys: string;
  tabIndex: number;
}

function PlainTool({ controls, hand, name, icon, keys, tabIndex }: PlainToolProps) {
  return (
    <button
      type="button"
      class="button square has-tip"
      tabIndex={tabIndex}
      aria-keyshortcuts={keys}
      aria-pressed={name === "undo" ? undefined : hand.tool.value === name}
      aria-disabled={name === "undo" && !hand.edits.canUndo.value}
      onClick={() => {
        if (name === "undo") return hand.undo();
        hand.choose(name);
        controls.focus();
      }}
    >
      <Icon name={icon} />
      <span class="sr-only">{t(`tool.${name}`)}</span>
      <Tip title={`${t(`tool.${name}`)} (${keys.replace("Control", "Ctrl")})`}>
        {t(`tool.${name}Does`)}
        {name !== "undo" && <em>{t(name === "ping" ? "control.ping.mouse" : "control.erase.mouse")}</em>}
      </Tip>
    </button>
  );
}

function Tip({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <span class="tip" aria-hidden="true">
      <b>{title}</b>
      {children}
    </span>
  );
}
