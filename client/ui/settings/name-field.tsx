import { useId } from "preact/hooks";
import { LIMITS } from "../../../shared/core/limits.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Emblem, Icon } from "../kit/index.ts";
import { playerName, suggestedName, typedName } from "./player-name.ts";
import "./settings.css";

/** `onDone` is called for Enter, and on leaving the field after a change. */
export function NameField({ player, onDone }: { player?: PlayerId; onDone?(): void }) {
  const id = useId();
  return (
    <div class="name-field">
      <label class="caption" for={id}>
        {t("name.label")}
      </label>
      <div>
        {player ? <Emblem player={player} /> : <Icon name="eye" />}
        <input
          id={id}
          class="field"
          autocomplete="nickname"
          spellcheck={false}
          enterkeyhint="done"
          maxLength={LIMITS.nameLength}
          placeholder={suggestedName}
          value={typedName.value}
          onInput={(event) => {
            typedName.value = event.currentTarget.value;
          }}
          onChange={onDone}
        />
      </div>
    </div>
  );
}

export function Rename({ link }: { link: MatchLink }) {
  return (
    <NameField player={link.me.value.player} onDone={() => link.request({ type: "rename", name: playerName() })} />
  );
}
