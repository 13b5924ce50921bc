import type { Signal } from "@preact/signals";
import { useId, useState } from "preact/hooks";
import { play } from "../../audio/index.ts";
import { t } from "../../i18n/index.ts";
import { Button, Dialog, Group, preferences, Switch } from "../kit/index.ts";
import { LANGUAGES, type Language } from "../kit/preferences.ts";
import "./settings.css";

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語" };

const setter =
  <T,>(preference: Signal<T>) =>
  (value: T) => {
    preference.value = value;
  };

export function Settings() {
  const { volume, muted, music, calm, language } = preferences;
  const volumeId = useId();
  return (
    <>
      <div class="volume">
        <label class="caption" for={volumeId}>
          {t("settings.volume")}
        </label>
        <div class="row">
          <input
            id={volumeId}
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={volume.value}
            onInput={(event) => setter(volume)(event.currentTarget.valueAsNumber)}
          />
          <output for={volumeId}>{volume.value}</output>
          <Button icon="sound" disabled={muted.value} onClick={() => play("test")}>
            {t("settings.test")}
          </Button>
        </div>
      </div>
      <div class="switches">
        <Switch label={t("settings.mute")} on={muted.value} onChange={setter(muted)} />
        <Switch label={t("settings.music")} on={music.value} onChange={setter(music)} />
        <Switch label={t("settings.calm")} on={calm.value} onChange={setter(calm)} />
      </div>
      <Group label={t("settings.language")} class="even">
        {LANGUAGES.map((each) => (
          <Button key={each} lang={each} aria-pressed={language.value === each} onClick={() => setter(language)(each)}>
            {LANGUAGE_NAMES[each]}
          </Button>
        ))}
      </Group>
    </>
  );
}

/** The other language, mute and settings, for the corner of a page. */
export function CornerButtons() {
  const { language, muted } = preferences;
  const [open, setOpen] = useState(false);
  const other = language.value === "en" ? "ja" : "en";
  return (
    <div class="corner-buttons row">
      <Button lang={other} class="language" onClick={() => setter(language)(other)}>
        {LANGUAGE_NAMES[other]}
      </Button>
      <Button
        icon={muted.value ? "muted" : "sound"}
        label={t(muted.value ? "settings.unmute" : "settings.mute")}
        onClick={() => setter(muted)(!muted.value)}
      />
      <Button icon="settings" label={t("menu.settings")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("menu.settings")} onClose={() => setOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </div>
  );
}
