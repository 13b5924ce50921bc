import { useState } from "preact/hooks";
import { PLAYER_IDS } from "../../../shared/core/players.ts";
import { PLAYER_COLOURS } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Dialog, Emblem, Group, Icon, Name, useIsHost, useSynced } from "../kit/index.ts";
import { roleOf, rosterOf } from "./roster.ts";
import "./people.css";

/** The eight seats and those who watch. The host adds bots and removes anyone here. */
export function People({ link }: { link: MatchLink }) {
  const roster = useSynced(link, rosterOf);
  const watchers = useSynced(link, (state) =>
    Array.from(state.spectators, ([key, { name, queued }]) => ({ key, name, queued })),
  );
  const isHost = useIsHost(link);
  const me = link.me.value.player;
  const firstFree = PLAYER_IDS.find((id) => !roster.some((seat) => seat.id === id));
  return (
    <>
      <Group label={t("people.seats", roster.length, PLAYER_IDS.length)}>
        <ul class="seats">
          {PLAYER_IDS.map((id) => {
            const seat = roster.find((taken) => taken.id === id);
            return seat ? (
              <li key={`${id} taken`} class="seat taken" style={{ "--player": PLAYER_COLOURS[id] }}>
                <Emblem player={id} />
                <span class="seat-words">
                  <Name>{seat.name}</Name>
                  <small class="quiet">{roleOf(seat, me)}</small>
                </span>
                {isHost && id !== me && <Remove link={link} who={id} name={seat.name} bot={seat.bot} />}
              </li>
            ) : (
              <li key={isHost && id === firstFree ? "add" : id} class="seat free">
                {isHost && id === firstFree ? (
                  <Button icon="plus" onClick={() => link.request({ type: "add-bot" })}>
                    {t("people.addBot")}
                  </Button>
                ) : (
                  <>
                    <Emblem player={id} />
                    <span class="quiet">{t("people.free")}</span>
                  </>
                )}
              </li>
            );
          })}
        </ul>
      </Group>
      {watchers.length > 0 && (
        <Group label={t("people.watching", watchers.length)}>
          <ul class="seats">
            {watchers.map(({ key, name, queued }) => (
              <li key={key} class="seat taken">
                <Icon name="eye" />
                <span class="seat-words">
                  <Name>{name}</Name>
                  {queued && <small class="quiet">{t("people.queued")}</small>}
                </span>
                {isHost && <Remove link={link} who={key} name={name} />}
              </li>
            ))}
          </ul>
        </Group>
      )}
    </>
  );
}

/** A bot goes at once. For a person, the host is asked first. */
function Remove({ link, who, name, bot }: { link: MatchLink; who: string; name: string; bot?: boolean }) {
  const [asking, setAsking] = useState(false);
  const remove = () => link.request({ type: "remove", key: who });
  return (
    <>
      <Button
        icon="close"
        class="bare"
        label={t("people.remove", name)}
        onClick={bot ? remove : () => setAsking(true)}
      />
      {asking && (
        <Dialog title={t("people.removeTitle")} onClose={() => setAsking(false)}>
          <p>
            <Name>{name}</Name>
          </p>
          <p class="quiet">{t(link.state.players.has(who) ? "people.removePlayer" : "people.removeWatcher")}</p>
          <div class="even">
            <Button onClick={() => setAsking(false)}>{t("cancel")}</Button>
            <Button tone="gold" onClick={remove}>
              {t("people.removeNow")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
