import type { PlayerId } from "../../../shared/core/players.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Emblem, Icon, Name, useSynced } from "../kit/index.ts";
import { followed, roleOf, rosterOf, type Seated } from "./roster.ts";
import "./player-chips.css";

interface Props {
  link: MatchLink;
  /** A short line under each name, such as a score. */
  detail?(player: PlayerId, state: MatchState): string;
}

/** Who is playing, and how many are watching. A spectator presses a chip to follow that player. */
export function PlayerChips({ link, detail }: Props) {
  const roster = useSynced(link, (state) => rosterOf(state).map((seat) => ({ seat, line: detail?.(seat.id, state) })));
  const watching = useSynced(link, (state) => state.spectators.size);
  const me = link.me.value.player;
  return (
    <ul class="chips" aria-label={t("people.players")}>
      {roster.map(({ seat, line }) => (
        <li key={seat.id} style={{ "--player": PLAYER_COLOURS[seat.id] }}>
          <Chip seat={seat} line={line} me={me} />
        </li>
      ))}
      {watching > 0 && (
        <li class="watchers panel" title={t("people.watching", watching)}>
          <Icon name="eye" />
          <span aria-hidden="true">{watching}</span>
          <span class="sr-only">{t("people.watching", watching)}</span>
        </li>
      )}
    </ul>
  );
}

function Chip({ seat, line, me }: { seat: Seated; line?: string; me?: PlayerId }) {
  const { id, name, ready, bot, connected } = seat;
  const away = !connected && !bot;
  const role = roleOf(seat, me);
  const classes = `chip panel ${away ? "away" : ""} ${id === me ? "mine" : ""}`;
  const face = (
    <>
      <Emblem player={id} />
      <span class="chip-words">
        <Name>{name}</Name>
        <small class="name quiet">{away || id === me || !(line || bot) ? role : line}</small>
      </span>
      {bot && <span class="chip-bot">{t("people.bot")}</span>}
      {ready && !bot && (
        <span class="chip-ready" role="img" aria-label={t("people.ready")}>
          <Icon name="check" />
        </span>
      )}
    </>
  );
  if (me) {
    return (
      <div class={classes} title={[name, role].filter(Boolean).join(" · ")}>
        {face}
      </div>
    );
  }
  const follow = () => {
    followed.value = followed.value === id ? undefined : id;
  };
  return (
    <button
      type="button"
      class={classes}
      aria-pressed={followed.value === id}
      title={t("people.follow", name)}
      onClick={follow}
    >
      {face}
    </button>
  );
}
