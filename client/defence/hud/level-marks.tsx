import { t } from "../../i18n/index.ts";

/** Gold diamonds, as on the board. The first level has none. */
export function LevelMarks({ level }: { level: number }) {
  if (level < 2) return null;
  return (
    <span class="level-marks" role="img" aria-label={t("stat.level", level)}>
      {Array.from({ length: level }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}
