import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { goHome } from "../../net/visit.ts";
import { Button, Dialog, useIsHost, useSynced } from "../kit/index.ts";
import { Rename } from "../settings/name-field.tsx";
import { Settings } from "../settings/settings.tsx";
import { Links } from "./links.tsx";
import { People } from "./people.tsx";
import { RuleSwitches } from "./rule-switches.tsx";
import "./menu.css";

const TABS = ["invite", "people", "settings"] as const;

interface Props {
  link: MatchLink;
  /** Opens the mode's guide, if it has one. */
  guide?(): void;
}

export function MenuButton({ link, guide }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="menu" label={t("menu.title")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <Menu link={link} guide={guide} close={() => setOpen(false)} />}
    </>
  );
}

function Menu({ link, guide, close }: Props & { close(): void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("invite");
  const isHost = useIsHost(link);
  const isRunning = useSynced(link, (state) => state.speed > 0 && state.phase !== "over");
  const closeAnd = (action: () => void) => () => {
    close();
    action();
  };
  return (
    <Dialog title={t("menu.title")} class="menu" onClose={close}>
      <div class="even menu-tabs">
        {TABS.map((name) => (
          <Button key={name} aria-pressed={tab === name} onClick={() => setTab(name)}>
            {t(`menu.${name}`)}
          </Button>
        ))}
      </div>
      <div class="stack">
        {tab === "invite" && <Links link={link} />}
        {tab === "invite" && isHost && <RuleSwitches link={link} />}
        {tab === "people" && <Rename link={link} />}
        {tab === "people" && <People link={link} />}
        {tab === "settings" && <Settings />}
      </div>
      <div class="menu-actions">
        {guide && (
          <Button icon="book" onClick={closeAnd(guide)}>
            {t("menu.guide")}
          </Button>
        )}
        {isHost && isRunning && (
          <Button icon="pause" onClick={closeAnd(() => link.request({ type: "speed", speed: 0 }))}>
            {t("speed.pause")}
          </Button>
        )}
        <LeaveButton link={link} />
      </div>
    </Dialog>
  );
}

/** A player is asked whether to keep their seat, unless the game has not begun. */
export function LeaveButton({ link }: { link: MatchLink }) {
  const [asking, setAsking] = useState(false);
  const giveUpSeat = () => link.request({ type: "leave" });
  const leave = () => {
    if (link.me.value.role === "spectator") goHome();
    else if (link.state.phase === "lobby") void giveUpSeat();
    else setAsking(true);
  };
  return (
    <>
      <Button icon="leave" onClick={leave}>
        {t("leave.button")}
      </Button>
      {asking && (
        <Dialog title={t("leave.title")} onClose={() => setAsking(false)}>
          <p>{t("leave.explanation")}</p>
          <Button tone="gold" onClick={goHome}>
            {t("leave.keep")}
          </Button>
          <Button onClick={giveUpSeat}>{t("leave.free")}</Button>
        </Dialog>
      )}
    </>
  );
}
