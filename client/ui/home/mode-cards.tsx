import { MODE_NAMES, type ModeName } from "../../../shared/core/settings.ts";
import { type SpriteName, spriteUrl } from "../../art/index.ts";
import { t } from "../../i18n/index.ts";
import { ChoiceCard, Group } from "../kit/index.ts";

export const MODE_SPRITES: Record<ModeName, SpriteName> = { defence: "hearth", sleigh: "santa", paint: "nurikabe" };

interface Props {
  chosen: ModeName;
  disabled?: boolean;
  onChoose(mode: ModeName): void;
}

export function ModeCards({ chosen, disabled, onChoose }: Props) {
  return (
    <Group label={t("home.mode")} class="even mode-cards">
      {MODE_NAMES.map((mode) => (
        <ChoiceCard key={mode} chosen={mode === chosen} disabled={disabled} onChoose={() => onChoose(mode)}>
          <img src={spriteUrl(MODE_SPRITES[mode])} alt="" />
          <b>{t(`mode.${mode}`)}</b>
          <small>{t(`mode.${mode}.short`)}</small>
        </ChoiceCard>
      ))}
    </Group>
  );
}
