import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Switch, useIsHost, useSynced } from "../kit/index.ts";

/** The match's settings that are on or off. Only the host changes them. */
export function RuleSwitches({ link }: { link: MatchLink }) {
  const settings = useSynced(link, (state) => state.settings);
  const inLobby = useSynced(link, (state) => state.phase === "lobby");
  const isHost = useIsHost(link);
  const isDefence = settings.mode === "defence";
  const rules = [
    "listed",
    "spectatorChat",
    ...(isDefence ? (["bonusRound", "ownWallsOnly"] as const) : []),
    ...(isDefence && inLobby ? (["sandbox"] as const) : []),
  ] as const;
  return (
    <div class="switches">
      {rules.map((rule) => (
        <Switch
          key={rule}
          label={t(`rule.${rule}`)}
          hint={t(`rule.${rule}.hint`)}
          on={settings[rule]}
          disabled={!isHost}
          onChange={(on) => link.request({ type: "configure", settings: { [rule]: on } })}
        />
      ))}
    </div>
  );
}
