import { TOP_LEVEL } from "../../../shared/defence/content/friends.ts";
import { WALLS_PER_CARD } from "../../../shared/defence/content/kit.ts";
import { LIFTED } from "../../../shared/defence/quotas.ts";
import type { Card, Item } from "../../../shared/defence/world.ts";
import { t } from "../../i18n/index.ts";
import { Icon } from "../../ui/kit/index.ts";
import { Sprite } from "./sprite.tsx";
import { StatList } from "./stat-list.tsx";
import { isFriend, itemStats, strengthStat } from "./stats.ts";
import "./card.css";
import "./card-phone.css";

/** A card, with what its player holds of its item now. */
export interface Offer extends Pick<Card, "gives" | "item"> {
  limit: number;
  level: number;
}

const SKIES: Record<Item, string> = {
  wall: "#5d8ff0",
  santa: "#f9a93f",
  snowman: "#9672f2",
  cracker: "#2fc7b0",
  elf: "#f78fb8",
  reindeer: "#56b4e9",
  muncher: "#43b97e",
  nurikabe: "#7480e8",
  pellet: "#ffc93c",
};

function wordsFor({ gives, item, limit, level }: Offer) {
  const name = t(`item.${item}`);
  if (gives === "level" && isFriend(item)) {
    const [before, after] = [strengthStat(item, level), strengthStat(item, level + 1)];
    return {
      ribbon: t("present.levelUp"),
      title: t("present.level", name, level + 1),
      text: level + 1 === TOP_LEVEL ? t(`top.${item}`) : t("present.levelDoes", name),
      change: [before.name, before.value, after.value],
    };
  }
  const gain = gives === "walls" ? WALLS_PER_CARD : 1;
  return {
    ribbon: t(gives !== "friend" ? "present.supplies" : limit === 0 ? "present.newFriend" : "present.oneMore"),
    title: gives === "walls" ? t("present.walls") : name,
    text: gives === "walls" ? t("present.wallsDoes") : t(`does.${item}`),
    change: [t("stat.owned"), ...(limit === LIFTED ? ["∞", "∞"] : [limit, limit + gain])],
  };
}

export function PresentCard({
  offer,
  index,
  chosen,
  onPick,
}: {
  offer: Offer;
  index: number;
  chosen: boolean;
  onPick(): void;
}) {
  const { ribbon, title, text, change } = wordsFor(offer);
  const [what, before, after] = change;
  return (
    <button
      type="button"
      class="present-card"
      data-gives={offer.gives}
      data-chosen={chosen}
      style={{ "--index": index, "--sky": SKIES[offer.item] }}
      aria-keyshortcuts={String(index + 1)}
      onClick={onPick}
    >
      <Bow />
      <span class="card-art">
        <Sprite name="spark" class="glint" />
        <Sprite name="spark" class="glint" />
        <Sprite name="spark" class="glint" />
        <Sprite name={offer.item} class="card-subject" />
      </span>
      <span class="card-ribbon">{ribbon}</span>
      <b class="card-title">{title}</b>
      <span class="card-text">{text}</span>
      {offer.gives === "friend" && <StatList stats={itemStats(offer.item, offer.level).slice(0, 2)} />}
      <span class="card-change">
        {what} <b>{before}</b> <Icon name="arrow" />
        <span class="sr-only">{t("stat.becomes")}</span> <b class="gain">{after}</b>
      </span>
      <span class="keycap" aria-hidden="true">
        {index + 1}
      </span>
      <span class="card-wrapping" />
    </button>
  );
}

function Bow() {
  return (
    <svg class="card-bow" viewBox="0 0 112 68" aria-hidden="true">
      {[undefined, "matrix(-1 0 0 1 112 0)"].map((mirror) => (
        <g key={mirror} transform={mirror}>
          <path d="M50 38L22 56l13 1l3 9l18-22z" fill="#ec9227" />
          <path d="M52 32C40 2 6-4 3 18c-2 20 26 26 49 22z" fill="#ffc93c" />
          <path d="M44 33C36 18 19 13 18 21c0 7 14 11 26 12z" fill="#e07f1c" stroke="none" />
        </g>
      ))}
      <rect x="44" y="24" width="24" height="24" rx="9" fill="#ffdc6a" />
    </svg>
  );
}
