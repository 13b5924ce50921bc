import { type Signal, useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { LIMITS } from "../../../shared/core/limits.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Emblem, Icon } from "../kit/index.ts";
import { playerName, suggestedName, typedName } from "./player-name.ts";
import "./settings.css";

interface Props {
  player?: PlayerId;
  name: Signal<string>;
  /** Called for Enter, and on leaving the field after a change. */
  onDone?(): void;
}

export function NameField({ player, name, onDone }: Props) {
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
          value={name.value}
          onInput={(event) => {
            name.value = event.currentTarget.value;
          }}
          onChange={onDone}
        />
      </div>
    </div>
  );
}

/** The name that others see in this match. A change is also kept for the next one. */
export function Rename({ link }: { link: MatchLink }) {
  const { player, spectator = "" } = link.me.value;
  const shown = () => (player ? link.state.players.get(player) : link.state.spectators.get(spectator))?.name ?? "";
  const name = useSignal(shown());
  async function rename() {
    const typed = name.value;
    typedName.value = typed;
    await link.request({ type: "rename", name: playerName() });
    // The server may have tidied it or refused it.
    if (name.value === typed) name.value = shown();
  }
  return <NameField player={player} name={name} onDone={rename} />;
}
