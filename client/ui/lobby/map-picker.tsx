import { useState } from "preact/hooks";
import type { TileMap } from "../../../shared/core/grid.ts";
import { isMapName, MAP_NAMES, MAPS } from "../../../shared/defence/maps/built-in.ts";
import { readMap } from "../../../shared/defence/maps/reader.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { ChoiceCard, Group, Icon, MapThumbnail, useIsHost, useSynced } from "../kit/index.ts";
import { MapEditor } from "./map-editor.tsx";

const BUILT_IN = MAP_NAMES.flatMap((name) => {
  const reading = readMap(MAPS[name]);
  return "map" in reading ? [{ name, map: reading.map }] : [];
});

export function MapPicker({ link }: { link: MatchLink }) {
  const isHost = useIsHost(link);
  const [editing, setEditing] = useState(false);
  // The grid is too large to compare on every patch, and changes in the lobby only with the round.
  const [chosen] = useSynced(link, (state) => [state.settings.map, state.round] as const);
  const { width = 0, height = 0, grid = [] } = link.state.defence ?? {};
  const current: TileMap = { width, height, grid: Array.from(grid) };
  const isOwn = !isMapName(chosen);
  return (
    <Group label={t("lobby.map")}>
      <div class="map-cards">
        {BUILT_IN.map(({ name, map }) => (
          <ChoiceCard
            key={name}
            chosen={name === chosen}
            disabled={!isHost}
            title={t(`map.${name}.about`)}
            onChoose={() => link.request({ type: "configure", settings: { map: name } })}
          >
            <MapThumbnail map={map} />
            <small>{t(`map.${name}`)}</small>
          </ChoiceCard>
        ))}
        <ChoiceCard chosen={isOwn} disabled={!isHost} title={t("map.own.about")} onChoose={() => setEditing(true)}>
          {isOwn ? (
            <MapThumbnail map={current} />
          ) : (
            <span class="map-thumbnail">
              <Icon name="pencil" />
            </span>
          )}
          <small>{t("map.own")}</small>
        </ChoiceCard>
      </div>
      <p class="map-about">
        <b>
          {width}×{height}
        </b>{" "}
        {t(`map.${isOwn ? "own" : chosen}.about`)}
      </p>
      {editing && <MapEditor link={link} from={current} onClose={() => setEditing(false)} />}
    </Group>
  );
}
