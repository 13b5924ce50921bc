import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { Hand } from "../input/hand.ts";

const SHOWN_MS = 3000;

/** A phone's toolbar has no names and no hover, so a tool says what it is when it is chosen. */
export function ToolCaption({ hand }: { hand: Hand }) {
  const tool = hand.tool.value;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    setShown(true);
    const timer = setTimeout(setShown, SHOWN_MS, false);
    return () => clearTimeout(timer);
  }, [tool]);
  if (!tool || !shown) return null;
  const plain = tool === "eraser" || tool === "ping";
  return (
    <p class="tool-caption">
      <b>{t(plain ? `tool.${tool}` : `item.${tool}`)}</b> {t(plain ? `tool.${tool}Does` : `does.${tool}`)}
    </p>
  );
}
