import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { useSynced } from "../ui/kit/index.ts";
import { Hud } from "./hud/hud.tsx";
import { Result } from "./hud/result.tsx";
import { Controls } from "./input/controls.ts";
import { listenToMouse } from "./input/mouse.ts";
import { listenToTouch } from "./input/touch.ts";
import { createBoardView } from "./view/index.ts";
import "./screen.css";

export function DefenceScreen({ link }: { link: MatchLink }) {
  const board = useRef<HTMLDivElement>(null);
  const [controls, setControls] = useState<Controls>();
  const over = useSynced(link, (state) => state.phase === "over");

  useLayoutEffect(() => {
    const element = board.current as HTMLDivElement;
    const view = createBoardView(element, link);
    const listening = new AbortController();
    const made = new Controls(link, view, element, listening.signal);
    listenToMouse(made, listening.signal);
    listenToTouch(made, listening.signal);
    setControls(made);
    return () => {
      listening.abort();
      view.destroy();
    };
  }, [link]);

  return (
    <div class="defence">
      <h1 class="sr-only">{t("mode.defence")}</h1>
      <div
        ref={board}
        class="defence-board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the arrow keys
        tabIndex={0}
        aria-label={t("hud.board")}
        aria-description={t("hud.boardKeys")}
      />
      {controls && <Hud controls={controls} />}
      {controls && over && <Result controls={controls} />}
    </div>
  );
}
