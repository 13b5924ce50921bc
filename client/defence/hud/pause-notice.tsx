import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Icon, useIsHost, useSynced } from "../../ui/kit/index.ts";
import { request } from "../input/complaints.ts";
import "./banners.css";

export function PauseNotice({ link }: { link: MatchLink }) {
  const paused = useSynced(link, (state) => state.speed === 0 && state.phase !== "over");
  const anyoneResumes = useSynced(link, (state) => state.anyoneResumes);
  const isHost = useIsHost(link);
  const playing = link.me.value.role === "player";
  if (!paused) return null;
  return (
    <div class="pause-notice panel" role="status">
      <Icon name="pause" />
      <p>
        <b>{t("hud.paused")}</b> {playing && <span class="quiet">{t("hud.pausedNote")}</span>}
      </p>
      {playing && (isHost || anyoneResumes) && (
        <Button tone="gold" onClick={() => request(link, { type: "speed", speed: 1 })}>
          {t("hud.resume")}
        </Button>
      )}
    </div>
  );
}
