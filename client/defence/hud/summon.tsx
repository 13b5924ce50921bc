import { useState } from "preact/hooks";
import { LIMITS } from "../../../shared/core/limits.ts";
import { MONSTER_KINDS } from "../../../shared/defence/content/monsters.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, useIsHost, useSynced } from "../../ui/kit/index.ts";
import { request } from "../input/complaints.ts";
import { Sprite } from "./sprite.tsx";
import "./summon.css";

/** For the host of a sandbox: a press on a monster sends that many of it. */
export function Summon({ link }: { link: MatchLink }) {
  const sandbox = useSynced(link, (state) => state.settings.sandbox);
  const isHost = useIsHost(link);
  const [open, setOpen] = useState(false);
  if (!sandbox || !isHost) return null;

  function summon(event: SubmitEvent) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    const kind = MONSTER_KINDS.find((name) => name === fields.get("kind"));
    if (kind) void request(link, { type: "summon", kind, count: Number(fields.get("count")) });
  }

  return (
    <div class="summon">
      <Button aria-expanded={open} onClick={() => setOpen(!open)}>
        <Sprite name="nest" />
        {t("summon.title")}
      </Button>
      <form class="panel" hidden={!open} onSubmit={summon}>
        <label>
          <span class="caption">{t("summon.count")}</span>
          <input
            class="field"
            name="count"
            type="number"
            required
            min={1}
            max={LIMITS.monstersPerRoom}
            defaultValue="10"
          />
        </label>
        {MONSTER_KINDS.map((kind) => (
          <Button key={kind} type="submit" name="kind" value={kind} label={t(`monster.${kind}`)}>
            <Sprite name={kind} />
          </Button>
        ))}
      </form>
    </div>
  );
}
