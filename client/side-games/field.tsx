import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../shared/core/grid.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";
import { PLAYER_COLOURS } from "../art/index.ts";
import { t } from "../i18n/index.ts";
import type { MatchLink } from "../net/link.ts";
import { Stage } from "../stage/stage.ts";
import { Emblem } from "../ui/kit/index.ts";
import { followed } from "../ui/match/index.ts";

/** What a side game draws. It follows one world, from its countdown to its result. */
export interface Scene {
  /** In cells. */
  readonly size: { width: number; height: number };
  /** Whole seconds until this viewer's play starts: 0 in its first second, and -1 from then on. */
  readonly countdown: ReadonlySignal<number>;
  notePatch(now: number): void;
  /** Sparks and sounds. Not called for what happens while the page is hidden. */
  react(event: GameEvent): void;
  draw(stage: Stage, now: number, elapsed: number): void;
  /** The point of the last frame that is just over a player's piece, if it showed. */
  headOf(player: PlayerId): Point | undefined;
}

export const countdownAt = (tick: number, startsAt: number): number =>
  Math.max(-1, Math.ceil((startsAt - tick) / TICKS_PER_SECOND)) || 0;

/** Runs a scene on a stage, with a pin over the viewer's own piece or the one that they follow. */
export function Field({ link, scene, label }: { link: MatchLink; scene: Scene; label: string }) {
  const element = useRef<HTMLDivElement>(null);
  const pin = useRef<HTMLDivElement>(null);
  const me = link.me.value.player;
  const pinned = me ?? followed.value;

  useLayoutEffect(() => {
    if (!element.current) return;
    const { round } = link.state;
    // The patch that brings the next world arrives a moment before this screen gives way.
    const isCurrent = () => link.state.round === round;
    let framed = scene.size;
    const stage = new Stage(element.current, framed, (now, elapsed) => {
      if (!isCurrent()) return;
      if (scene.size.width !== framed.width) {
        framed = scene.size;
        stage.camera.frame(framed);
      }
      scene.draw(stage, now, elapsed);
      const player = link.me.peek().player ?? followed.peek();
      const head = player && scene.headOf(player);
      const at = head && stage.camera.boardToScreen(head);
      const place = at && `transform: translate(${at.x}px, ${at.y}px); --across: ${head.x / framed.width}`;
      if (pin.current) pin.current.style.cssText = place ?? "display: none";
    });
    const stopListening = link.onPatch((events) => {
      if (!isCurrent()) return;
      scene.notePatch(performance.now());
      if (!document.hidden) for (const event of events) scene.react(event);
    });
    return () => {
      stopListening();
      stage.destroy();
    };
  }, [link, scene]);

  return (
    <div class="side-canvas" role="img" aria-label={label}>
      <div ref={element} />
      <div ref={pin} class="side-pin" style="display: none">
        {pinned && (
          <span style={{ "--player": PLAYER_COLOURS[pinned] }}>
            <Emblem player={pinned} />
            {me && t("you")}
          </span>
        )}
      </div>
    </div>
  );
}
