import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../shared/core/grid.ts";
import type { FriendState } from "../../../shared/state/defence.ts";
import { t } from "../../i18n/index.ts";
import { Emblem } from "../../ui/kit/index.ts";
import { complaint } from "../input/complaints.ts";
import type { Controls } from "../input/controls.ts";
import { defenceOf } from "../synced.ts";
import { LOUPE_REACH } from "./loupe.tsx";
import { StatList } from "./stat-list.tsx";
import { itemStats } from "./stats.ts";
import "./labels.css";

/** Pixels kept between a label and the edge of the window. */
const MARGIN = 6;

/** Words over the board: a refusal, what a click would do to the route, or the friend that is pointed at. */
export function Labels({ controls }: { controls: Controls }) {
  const { view, link } = controls;
  const { note, friend: id } = controls.outlook.value;
  const finger = controls.finger.value;
  const refusal = complaint.value;
  const above = (point: Point, cells = 0.7): Point => {
    if (finger) return { x: finger.x, y: finger.y - LOUPE_REACH };
    const { x, y } = view.toClient(point);
    return { x, y: y - cells * view.cellSize };
  };
  if (refusal) {
    const at = refusal.at ? above(refusal.at) : { x: innerWidth / 2, y: innerHeight - 170 };
    return (
      <Floating key={refusal.id} at={at} class="board-note bad refusal">
        {refusal.text}
      </Floating>
    );
  }
  if (note) {
    return (
      <Floating at={above(note.at)} class={`board-note ${note.tone}`}>
        {note.text}
      </Floating>
    );
  }
  const friend = id && defenceOf(link.state).friends.get(id);
  const place = id && view.placeOf(id);
  if (!friend || !place || finger) return null;
  const mine = friend.owner === controls.hand?.player;
  const aside = troubleOf(friend, link.state.tick) ?? (mine && adviceFor(friend));
  return (
    <Floating at={above(place, 1.05)} class="tip friend-card">
      <span class="friend-title">
        <Emblem player={friend.owner} />
        <b>{t(`item.${friend.kind}`)}</b>
        <em>{t("stat.level", friend.level)}</em>
      </span>
      <StatList stats={itemStats(friend.kind, friend.level).slice(0, 2)} />
      {aside && <small>{aside}</small>}
    </Floating>
  );
}

const adviceFor = ({ kind }: FriendState): string => t(kind === "nurikabe" ? "label.clickToTurn" : "label.dragToMove");

function troubleOf({ bagged, stunnedUntil, frozen, wakeAt }: FriendState, tick: number): string | undefined {
  if (bagged) return t("label.bagged");
  if (tick < stunnedUntil) return t(frozen ? "label.frozen" : "label.stunned");
  return tick < wakeAt ? t("label.asleep") : undefined;
}

/** Stands on a client point, and stays inside the window. */
function Floating({ at, class: name, children }: { at: Point; class: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth, offsetHeight, style } = element.current as HTMLDivElement;
    const x = Math.max(MARGIN, Math.min(at.x - offsetWidth / 2, innerWidth - offsetWidth - MARGIN));
    style.transform = `translate(${Math.round(x)}px, ${Math.round(Math.max(MARGIN, at.y - offsetHeight))}px)`;
  });
  return (
    <div ref={element} class={`floating ${name}`}>
      {children}
    </div>
  );
}
