import type { PlayerId } from "../../../shared/core/players.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { useSynced } from "../../ui/kit/index.ts";
import { defenceOf } from "../synced.ts";
import { Sprite } from "./sprite.tsx";
import "./team.css";

/** The card that a player took last. */
export function LastPick({ link, player }: { link: MatchLink; player: PlayerId }) {
  const pick = useSynced(link, (state) => {
    const kit = defenceOf(state).quotas.get(player);
    const card = kit?.lastCard;
    return card && { gives: card.gives, item: card.item, level: kit.items.get(card.item)?.level ?? 1 };
  });
  if (!pick) return null;
  const name = t(`item.${pick.item}`);
  return (
    <>
      <span class="last-pick">
        {pick.gives === "level" ? t("present.level", name, pick.level) : t("present.took", name)}
      </span>
      <Sprite name={pick.item} class="picked" />
    </>
  );
}
