import { PLAYER_IDS, type PlayerId } from "../../../shared/core/players.ts";
import { ITEMS } from "../../../shared/defence/kit.ts";
import { LIFTED } from "../../../shared/defence/quotas.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Emblem, Icon, Name, useSynced } from "../../ui/kit/index.ts";
import { followed } from "../../ui/match/index.ts";
import { defenceOf, nameOf } from "../synced.ts";
import { LastPick } from "./last-pick.tsx";
import { LevelMarks } from "./level-marks.tsx";
import { Sprite } from "./sprite.tsx";
import "./team.css";

/** What a spectator has in place of the toolbar: everyone's quotas, picks and damage. A press follows that player. */
export function Team({ link }: { link: MatchLink }) {
  const players = useSynced(link, (state) => PLAYER_IDS.filter((player) => defenceOf(state).quotas.has(player)));
  return (
    <ul class="team" aria-label={t("watch.team")}>
      {players.map((player) => (
        <li key={player}>
          <Member link={link} player={player} />
        </li>
      ))}
    </ul>
  );
}

function Member({ link, player }: { link: MatchLink; player: PlayerId }) {
  const { name, holdings } = useSynced(link, (state) => {
    const kit = defenceOf(state).quotas.get(player);
    const holdings = ITEMS.flatMap((item) => {
      const { used = 0, limit = 0, level = 1 } = kit?.items.get(item) ?? {};
      return (limit === LIFTED ? used : limit) > 0 ? [{ item, used, limit, level }] : [];
    });
    return { name: nameOf(state, player), holdings };
  });
  const following = followed.value === player;
  return (
    <button
      type="button"
      class="panel teammate member"
      style={{ "--player": PLAYER_COLOURS[player] }}
      aria-pressed={following}
      title={t("people.follow", name)}
      onClick={() => {
        followed.value = following ? undefined : player;
      }}
    >
      <Emblem player={player} />
      <span class="member-name">
        <Name>{name}</Name>
        {following && <Icon name="eye" />}
        <small>
          <span>{t("stat.damage")}</span> <Damage link={link} player={player} />
        </small>
      </span>
      <LastPick link={link} player={player} />
      <span class="holdings">
        {holdings.map(({ item, used, limit, level }) => (
          <span key={item}>
            <Sprite name={item} label={t(`item.${item}`)} />
            {limit === LIFTED ? used : `${used}/${limit}`}
            <LevelMarks level={level} />
          </span>
        ))}
      </span>
    </button>
  );
}

/** It changes with nearly every patch, so it renders apart from the rest of the card. */
function Damage({ link, player }: { link: MatchLink; player: PlayerId }) {
  const damage = useSynced(link, (state) => defenceOf(state).quotas.get(player)?.damage ?? 0);
  return <b>{damage.toLocaleString()}</b>;
}
