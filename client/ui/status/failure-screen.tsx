import { type SpriteName, spriteUrl } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import type { Failure } from "../../net/failures.ts";
import { goHome } from "../../net/visit.ts";
import { Backdrop } from "../home/backdrop.tsx";
import { Button } from "../kit/index.ts";
import { CornerButtons } from "../settings/settings.tsx";
import "./status.css";

/** Who bears the news. */
const BEARERS: Partial<Record<Failure, SpriteName>> = { "not-found": "mole", replaced: "elf", removed: "nurikabe" };
/** Opening the same address again would end the same way. */
const FINAL: Failure[] = ["not-found", "removed", "damaged-save", "invalid", "bad-map", "too-large"];

export function FailureScreen({ failure }: { failure: Failure }) {
  const isFinal = FINAL.includes(failure);
  return (
    <main class="status-page">
      <Backdrop dimmed />
      <CornerButtons />
      <div class="status-card panel" role="alert">
        <img src={spriteUrl(BEARERS[failure] ?? "snowman")} alt="" />
        <h1>{t(`failure.${failure}`)}</h1>
        <p class="quiet">{t(`failure.${failure}.next`)}</p>
        <div class="row">
          {!isFinal && (
            <Button tone="gold" onClick={() => location.reload()}>
              {t(failure === "replaced" ? "status.playHere" : "status.retry")}
            </Button>
          )}
          <Button tone={isFinal ? "gold" : undefined} onClick={goHome}>
            {t("status.home")}
          </Button>
        </div>
      </div>
    </main>
  );
}
