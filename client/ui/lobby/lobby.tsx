import { DIFFICULTIES } from "../../../shared/core/settings.ts";
import type { MatchSettings } from "../../../shared/match/protocol.ts";
import { spriteUrl } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Backdrop } from "../home/backdrop.tsx";
import { Logo } from "../home/logo.tsx";
import { MODE_SPRITES, ModeCards } from "../home/mode-cards.tsx";
import { Button, Group, Name, useIsHost, useSynced } from "../kit/index.ts";
import { Feed } from "../match/feed.tsx";
import { Links } from "../match/links.tsx";
import { LeaveButton } from "../match/menu.tsx";
import { People } from "../match/people.tsx";
import { RuleSwitches } from "../match/rule-switches.tsx";
import { Rename } from "../settings/name-field.tsx";
import { CornerButtons } from "../settings/settings.tsx";
import { MapPicker } from "./map-picker.tsx";
import "./game-choices.css";
import "./lobby.css";

const CAST = ["reindeer", "elf", "santa", "snowman"] as const;

export function Lobby({ link }: { link: MatchLink }) {
  const isHost = useIsHost(link);
  const hostName = useSynced(link, (state) => state.players.get(state.host)?.name);
  return (
    <div class="lobby">
      <Backdrop dimmed />
      <header>
        <Logo />
        <h1>
          {hostName && <Name>{hostName}</Name>}
          {hostName ? t("hearthOf") : t("lobby.title")}
        </h1>
        <div class="lobby-cast">
          {CAST.map((name) => (
            <img key={name} src={spriteUrl(name)} alt="" />
          ))}
        </div>
        <CornerButtons />
      </header>
      <div class="stack">
        <section class="panel" aria-label={t("menu.invite")}>
          <Links link={link} />
        </section>
        <section class="panel stack" aria-label={t("menu.people")}>
          <Rename link={link} />
          <People link={link} />
        </section>
      </div>
      <section class="panel stack" aria-label={t("lobby.game")}>
        <GameChoices link={link} />
        <RuleSwitches link={link} />
      </section>
      <footer>
        <Feed link={link} />
        <LeaveButton link={link} />
        <p class="lobby-note">{t(isHost ? "lobby.joinLater" : "lobby.waiting")}</p>
        {isHost && (
          <Button tone="red" big icon="play" onClick={() => link.request({ type: "start" })}>
            {t("lobby.start")}
          </Button>
        )}
      </footer>
    </div>
  );
}

function GameChoices({ link }: { link: MatchLink }) {
  const { mode, difficulty } = useSynced(link, (state) => state.settings);
  const isHost = useIsHost(link);
  const configure = (settings: Partial<MatchSettings>) => link.request({ type: "configure", settings });
  return (
    <>
      <ModeCards chosen={mode} disabled={!isHost} onChoose={(mode) => configure({ mode })} />
      {mode === "defence" ? (
        <>
          <MapPicker link={link} />
          <Group label={t("lobby.difficulty")} class="even">
            {DIFFICULTIES.map((each) => (
              <Button
                key={each}
                aria-pressed={each === difficulty}
                disabled={!isHost}
                onClick={() => configure({ difficulty: each })}
              >
                {t(`difficulty.${each}`)}
              </Button>
            ))}
          </Group>
        </>
      ) : (
        <div class="mode-story">
          <img src={spriteUrl(MODE_SPRITES[mode])} alt="" />
          <p>{t(`mode.${mode}.story`)}</p>
        </div>
      )}
    </>
  );
}
