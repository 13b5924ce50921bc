import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WAVE_COUNT } from "../../../shared/defence/content/waves.ts";
import type { ListedMatch } from "../../../shared/match/protocol.ts";
import { spriteUrl } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import { matchUrl } from "../../net/addresses.ts";
import { fetchListedMatches } from "../../net/api.ts";
import { forgetSeat, keptSeats } from "../../net/seats.ts";
import { goTo } from "../../net/visit.ts";
import { Button, Emblem, MapThumbnail, Name } from "../kit/index.ts";
import { MODE_SPRITES } from "./mode-cards.tsx";
import "./match-shelf.css";

const REFRESH_MS = 3000;
const MOST_UNFINISHED = 6;

const unfinishedMatches = () =>
  keptSeats()
    .filter((kept) => kept.phase !== "over")
    .slice(0, MOST_UNFINISHED);

function useListedMatches(): ListedMatch[] {
  const [matches, setMatches] = useState<ListedMatch[]>([]);
  useEffect(() => {
    const refresh = async () => document.hidden || setMatches((await fetchListedMatches()) ?? []);
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return matches;
}

/** This browser's unfinished matches, and those that anyone may watch. */
export function MatchShelf() {
  const listed = useListedMatches();
  const [unfinished, setUnfinished] = useState(unfinishedMatches);
  const forget = (seat: string) => {
    forgetSeat(seat);
    setUnfinished(unfinishedMatches());
  };
  return (
    <div class="shelf">
      {unfinished.length > 0 && (
        <section aria-label={t("home.unfinished")}>
          <h2>{t("home.unfinished")}</h2>
          <ul>
            {unfinished.map((kept) => (
              <MatchCard key={kept.seat} match={kept}>
                <Button tone="gold" onClick={() => goTo(matchUrl(kept), kept.seat)}>
                  {t("home.resume")}
                </Button>
                <Button icon="close" class="bare" label={t("home.forget")} onClick={() => forget(kept.seat)} />
              </MatchCard>
            ))}
          </ul>
        </section>
      )}
      <section aria-label={t("home.listed")}>
        <h2>
          {t("home.listed")}{" "}
          <small class="quiet">{listed.length > 0 ? t("home.playingNow", listed.length) : t("home.noneListed")}</small>
        </h2>
        {listed.length > 0 && (
          <ul>
            {listed.map((match) => (
              <MatchCard key={match.roomId} match={match}>
                <Button icon="eye" onClick={() => goTo(matchUrl({ roomId: match.roomId, invite: "" }))}>
                  {t("home.watch")}
                </Button>
              </MatchCard>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}

function progressOf({ mode, phase, wave, lives, score }: ListedMatch): string {
  if (phase === "lobby") return t("home.inLobby");
  if (mode !== "defence") return `${t(`mode.${mode}`)} · ${t("home.points", score)}`;
  const current = phase === "build" ? wave + 1 : wave;
  return t("home.progress", current, current > WAVE_COUNT ? 0 : WAVE_COUNT, lives);
}

function MatchCard({ match, children }: { match: ListedMatch; children: ComponentChildren }) {
  const { map, mode, hostName, players } = match;
  return (
    <li class="match-card panel">
      {map ? (
        <MapThumbnail map={{ ...map, grid: Array.from(map.tiles, (digit) => Number.parseInt(digit, 16)) }} />
      ) : (
        <img class="map-thumbnail" src={spriteUrl(MODE_SPRITES[mode])} alt="" />
      )}
      <div>
        <h3>
          <Name>{hostName}</Name>
          {t("hearthOf")}
        </h3>
        <p class="quiet">{progressOf(match)}</p>
        <p role="img" aria-label={t("home.players", players.length)}>
          {players.map((player) => (
            <Emblem key={player} player={player} />
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}
