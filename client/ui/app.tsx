import { useEffect, useErrorBoundary } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { fail, loadNetwork, visit } from "../net/visit.ts";
import { Home } from "./home/home.tsx";
import { Announcer } from "./kit/announce.tsx";
import { MatchPage } from "./match/match-page.tsx";
import { GAME_SCREENS } from "./screens.ts";
import { FailureScreen } from "./status/failure-screen.tsx";
import { Reconnecting, Waiting } from "./status/waiting.tsx";

export function App() {
  useErrorBoundary((error) => {
    console.error(error);
    fail("page-broken");
  });
  useEffect(() => {
    // Most links lead to Defence, so its code comes down while the page joins, but after the code that joins.
    if (visit.peek().at === "joining") loadNetwork().then(GAME_SCREENS.defence.preload, () => {});
  }, []);
  const now = visit.value;
  return (
    <>
      {now.at === "home" && <Home hosting={now.hosting} />}
      {now.at === "joining" && (
        <main>
          <Waiting text={now.retrying ? t("status.noAnswer") : t("status.joining")} mayGiveUp={now.retrying} />
        </main>
      )}
      {now.at === "match" && <MatchPage key={now.serial} link={now.link} />}
      {now.at === "match" && now.dropped && <Reconnecting />}
      {now.at === "failure" && <FailureScreen failure={now.failure} />}
      <Announcer />
    </>
  );
}
