import { useEffect, useState } from "preact/hooks";
import type { ModeName } from "../../../shared/core/settings.ts";
import { t } from "../../i18n/index.ts";
import { hostMatch, loadNetwork } from "../../net/visit.ts";
import { Button } from "../kit/index.ts";
import { GAME_SCREENS, LobbyScreen } from "../screens.ts";
import { NameField } from "../settings/name-field.tsx";
import { typedName } from "../settings/player-name.ts";
import { CornerButtons } from "../settings/settings.tsx";
import { Backdrop } from "./backdrop.tsx";
import { Logo } from "./logo.tsx";
import { MatchShelf } from "./match-shelf.tsx";
import { ModeCards } from "./mode-cards.tsx";
import "./home.css";

export function Home({ hosting }: { hosting?: boolean }) {
  const [mode, setMode] = useState<ModeName>("defence");
  useEffect(() => {
    loadNetwork().catch(() => {});
    LobbyScreen.preload();
  }, []);
  const playSolo = () => {
    GAME_SCREENS[mode].preload();
    void hostMatch(mode, { solo: true });
  };
  return (
    <main class="home">
      <Backdrop />
      <CornerButtons />
      <div class="home-front">
        <header>
          <h1>
            <Logo />
          </h1>
          <p>{t("home.tagline")}</p>
        </header>
        <div class="home-card panel stack" aria-busy={hosting}>
          <NameField player="star" name={typedName} />
          <ModeCards chosen={mode} onChoose={setMode} />
          <Button tone="red" big disabled={hosting} onClick={() => hostMatch(mode)}>
            {t("home.host")}
          </Button>
          <Button class="solo" disabled={hosting} onClick={playSolo}>
            {t("home.solo")}
          </Button>
        </div>
      </div>
      <MatchShelf />
    </main>
  );
}
