import { effect, signal } from "@preact/signals";
import type { Point } from "../../../shared/core/grid.ts";
import type { MatchLink } from "../../net/link.ts";
import { defenceOf } from "../synced.ts";
import type { BoardView } from "../view/board-view.ts";
import { Hand } from "./hand.ts";
import { type Outlook, outlookAt } from "./outlook.ts";

/** Joins the board's view, the player's hand and the place that they point at. Pointers and keys both drive it. */
export class Controls {
  /** A spectator has none. */
  readonly hand?: Hand;
  readonly outlook = signal<Outlook>({});
  /** The client point of a finger that is building. */
  readonly finger = signal<Point | undefined>(undefined);

  private point?: Point;

  constructor(
    readonly link: MatchLink,
    readonly view: BoardView,
    readonly element: HTMLElement,
    ended: AbortSignal,
  ) {
    const { player } = link.me.peek();
    const hand = player && new Hand(link, view, player);
    this.hand = hand;
    const stops = [
      link.onPatch(() => {
        // Going back to the lobby can take Defence out of the state a moment before this screen goes.
        if (!link.state.defence) return;
        hand?.edits.refresh();
        hand?.follow();
        this.look();
      }),
      effect(() => {
        const ahead = hand?.edits.unconfirmed.value;
        const friends = ahead?.friends.map((friend) => ({ ...friend, heading: friend.facing })) ?? [];
        view.setPending(ahead && { grid: ahead.grid, friends });
      }),
      ...(hand ? [hand.tool, hand.heading, hand.gesture] : []).map((choice) => choice.subscribe(() => this.look())),
    ];
    ended.addEventListener("abort", () => {
      hand?.edits.stop();
      for (const stop of stops) stop();
    });
  }

  /** Moves the player's cursor to a board point, and drags whatever they hold. `undefined` lifts it off the board. */
  pointAt(point: Point | undefined): void {
    this.point = point;
    if (point) this.hand?.drag(point);
    if (point && this.hand?.isOnBoard(point)) this.link.send({ type: "cursor", ...point });
    this.look();
  }

  /** Where the player points, if it is on the board. */
  get aim(): Point | undefined {
    return this.point && this.hand?.isOnBoard(this.point) ? this.point : undefined;
  }

  /** Gives the keys to the board. */
  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  private look(): void {
    const { view, point } = this;
    const outlook = point ? outlookAt(point, this.link.state, view, this.hand) : {};
    view.setPreview(outlook.preview);
    view.setRange(outlook.ring);
    view.setSelection(outlook.friend);
    const grabbable =
      outlook.friend && defenceOf(this.link.state).friends.get(outlook.friend)?.owner === this.hand?.player;
    const cursor = this.hand?.gesture.value?.type === "carry" ? "grabbing" : grabbable ? "grab" : "";
    if (this.element.style.cursor !== cursor) this.element.style.cursor = cursor;
    // Labels follow the camera and a roamer's steps, so any outlook with one counts as new.
    const labelled = ({ note, friend }: Outlook) => note !== undefined || friend !== undefined;
    if (labelled(outlook) || labelled(this.outlook.peek())) this.outlook.value = outlook;
  }
}
