import { spriteUrl } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import { goHome } from "../../net/visit.ts";
import { useModal } from "../kit/dialog.tsx";
import { Button } from "../kit/index.ts";
import "./status.css";

export function Waiting({ text = t("status.loading"), mayGiveUp = false }) {
  return (
    <div class="status-page waiting" role="status">
      <img class="trotting" src={spriteUrl("reindeer")} alt="" />
      <p>{text}</p>
      {mayGiveUp && <Button onClick={goHome}>{t("status.home")}</Button>}
    </div>
  );
}

/** Over the match as it last stood, and modal, because nothing pressed there could reach the server. */
export function Reconnecting() {
  return (
    <dialog
      ref={useModal()}
      class="dialog panel"
      aria-label={t("status.reconnecting")}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {/* The focus starts here and not on the button, which a player's next Space would press. */}
      <div class="status-card" tabIndex={-1} autofocus>
        <img class="trotting" src={spriteUrl("reindeer")} alt="" />
        <h2>{t("status.reconnecting")}</h2>
        <p class="quiet">{t("status.comingBack")}</p>
        <Button onClick={goHome}>{t("status.home")}</Button>
      </div>
    </dialog>
  );
}
