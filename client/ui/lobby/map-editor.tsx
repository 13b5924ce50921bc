import { useMemo, useRef, useState } from "preact/hooks";
import type { TileMap } from "../../../shared/core/grid.ts";
import { LIMITS } from "../../../shared/core/limits.ts";
import { isRefusal } from "../../../shared/core/refusals.ts";
import { type MapProblem, readMap, writeMap } from "../../../shared/defence/maps/reader.ts";
import { t } from "../../i18n/index.ts";
import type { MatchLink } from "../../net/link.ts";
import { Button, Dialog, MapThumbnail, Name } from "../kit/index.ts";
import "./map-editor.css";

/** Enough of a file to hold one character more than any map may, however it is encoded. */
const MOST_BYTES = (LIMITS.mapTextLength + 2) * 4;

interface Props {
  link: MatchLink;
  /** The map to start from. */
  from: TileMap;
  onClose(): void;
}

/** Where the host types, pastes, drops or opens a map, and sees it or its first mistake at once. */
export function MapEditor({ link, from, onClose }: Props) {
  const [text, setText] = useState(() => writeMap(from));
  const [failure, setFailure] = useState("");
  const reading = useMemo(() => readMap(text), [text]);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  const edit = (text: string) => {
    setText(text);
    setFailure("");
  };
  const open = (file: File | undefined) =>
    file
      ?.slice(0, MOST_BYTES)
      .text()
      .then(edit, () => setFailure(t("editor.unreadable")));
  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  }
  async function use() {
    const outcome = await link.request({ type: "configure", settings: { mapText: text } });
    if (isRefusal(outcome)) setFailure(t(`refusal.${outcome.code}`));
    else onClose();
  }

  return (
    <Dialog title={t("editor.title")} class="map-editor" onClose={onClose}>
      <p class="quiet">{t("editor.help")}</p>
      <div class="map-editor-panes">
        <textarea
          ref={field}
          class="field"
          aria-label={t("editor.text")}
          aria-invalid={"problem" in reading}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
          onDrop={drop}
        />
        <div class="map-preview" role="status">
          {"map" in reading ? (
            <>
              <MapThumbnail map={reading.map} label={t("editor.preview")} />
              <p>
                <Name>{reading.title}</Name> {reading.map.width}×{reading.map.height}
              </p>
            </>
          ) : (
            <>
              <p class="problem">{t("editor.problem", reading.problem)}</p>
              <Button icon="pin" onClick={() => field.current && selectPlace(field.current, reading.problem)}>
                {t("editor.showMe")}
              </Button>
            </>
          )}
        </div>
      </div>
      <ul class="map-key">
        {(["floor", "path", "rock", "nest", "hearth", "warp"] as const).map((tile, index) => (
          <li key={tile}>
            <kbd>{[".", "_", "#", "N", "H", "1–9"][index]}</kbd> {t(`editor.${tile}`)}
          </li>
        ))}
      </ul>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      <div class="even">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            void open(input.files?.[0]);
            // So that the same file, mended, can be opened again.
            input.value = "";
          }}
        />
        <Button icon="file" onClick={() => picker.current?.click()}>
          {t("editor.open")}
        </Button>
        <Button tone="gold" disabled={"problem" in reading} onClick={use}>
          {t("editor.use")}
        </Button>
      </div>
    </Dialog>
  );
}

function selectPlace(field: HTMLTextAreaElement, { line, column }: MapProblem): void {
  const lines = field.value.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const start = lineStart + characters.slice(0, column - 1).join("").length;
  // Focusing scrolls to a caret, but not to a range.
  field.setSelectionRange(start, start);
  field.focus();
  field.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
}
