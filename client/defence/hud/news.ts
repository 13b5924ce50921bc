import { useEffect } from "preact/hooks";
import type { Point } from "../../../shared/core/grid.ts";
import { t } from "../../i18n/index.ts";
import { announce } from "../../ui/kit/index.ts";
import { notice } from "../../ui/match/index.ts";
import type { Controls } from "../input/controls.ts";
import { defenceOf, nameOf } from "../synced.ts";

/** Erasures by one drag make one line, and lives lost together one announcement. */
const GATHER_MS = 900;
const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

/** Which ninth of the board a point is in, as this reader's screen shows it. */
function placeName({ link, view }: Controls, { x, y }: Point): string {
  const { width, height } = defenceOf(link.state);
  const [across, down] = [Math.floor((3 * x) / width), Math.floor((3 * y) / height)];
  return t(`place.${PLACES[view.turned ? across * 3 + 2 - down : down * 3 + across]}`);
}

/** Puts pings and erased walls in the feed, and tells a screen reader of lost lives. */
export function useNews(controls: Controls): void {
  useEffect(() => {
    const { link } = controls;
    const gathering = new Map<string, { count: number; timer: ReturnType<typeof setTimeout> }>();
    function gather(topic: string, count: number, tell: (total: number) => void): void {
      const entry = gathering.get(topic) ?? { count: 0, timer: setTimeout(flush, GATHER_MS) };
      entry.count += count;
      gathering.set(topic, entry);
      function flush() {
        gathering.delete(topic);
        tell(entry.count);
      }
    }
    const stop = link.onPatch((events) => {
      for (const event of events) {
        if (event.type === "ping") notice(t("feed.pinged", placeName(controls, event)), event.by);
        else if (event.type === "leak")
          gather("lives", 0, () => announce(t("hud.livesLeft", defenceOf(link.state).lives)));
        else if (event.type === "erased") {
          // The isolates keep a name's own direction from spilling into the sentence.
          const owner = `\u2068${nameOf(link.state, event.owner)}\u2069`;
          gather(`${event.by} ${event.owner}`, event.count, (total) =>
            notice(t("feed.erased", total, owner), event.by),
          );
        }
      }
    });
    return () => {
      stop();
      for (const { timer } of gathering.values()) clearTimeout(timer);
    };
  }, [controls]);
}
