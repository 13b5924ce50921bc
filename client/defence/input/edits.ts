import { signal } from "@preact/signals";
import type { Point } from "../../../shared/core/grid.ts";
import type { Outcome } from "../../../shared/core/mode.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { isRefusal, type RefusalCode } from "../../../shared/core/refusals.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import { type Forecast, forecast } from "../../../shared/state/forecast.ts";
import type { MatchLink } from "../../net/link.ts";
import { createOutbox, type Outbox } from "./outbox.ts";
import { type Change, createChange, isEmpty, record, reversal } from "./undo.ts";

const UNDO_DEPTH = 100;

/** Why a command, or one cell of an edit, is refused. */
export interface Objection {
  command: BuildCommand;
  code: RefusalCode;
  cell?: Point;
}

function objectionsTo(command: BuildCommand, outcome: Outcome): Objection[] {
  if (isRefusal(outcome)) return [{ command, code: outcome.code, cell: "x" in command ? command : undefined }];
  return (outcome.refused ?? []).map((cell) => ({ command, code: cell.code, cell }));
}

/** One player's building: tried by the server's rules here first, shown at once, and taken back if refused there. */
export class Edits {
  /** The board with the unconfirmed commands in it, for as long as there are any. */
  readonly unconfirmed = signal<Forecast | undefined>(undefined);
  readonly canUndo = signal(false);

  private readonly outbox: Outbox;
  private readonly history: Change[] = [];
  private change = createChange();
  private latest?: Forecast;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly link: Pick<MatchLink, "state" | "request">,
    private readonly by: PlayerId,
    private readonly onRefused: (objections: Objection[]) => void,
  ) {
    this.outbox = createOutbox(link, (command, outcome) => {
      this.refresh();
      onRefused(objectionsTo(command, outcome));
    });
  }

  /** The board as this player sees it. */
  get now(): Forecast {
    this.latest ??= forecast(this.link.state, this.by, this.outbox.pending());
    return this.latest;
  }

  /** What a command would do, without doing it. */
  attempt(command: BuildCommand): { after: Forecast; objections: Objection[] } {
    const after = forecast(this.link.state, this.by, [...this.outbox.pending(), command]);
    return { after, objections: objectionsTo(command, after.outcomes[after.outcomes.length - 1]) };
  }

  /** Sends as much of a command as the rules allow, and returns their objections to the rest. */
  submit(command: BuildCommand, change = this.change): Objection[] {
    const before = this.now;
    const { after, objections } = this.attempt(command);
    if (command.type === "edit") {
      const cells = command.cells.filter(({ x, y }) => !objections.some(({ cell }) => cell?.x === x && cell.y === y));
      if (cells.length === 0) return objections;
      this.outbox.add({ ...command, cells });
    } else if (objections.length > 0) return objections;
    else this.outbox.add(command);
    record(change, this.by, before, after);
    this.latest = after;
    this.unconfirmed.value = after;
    return objections;
  }

  /** Ends a click or a drag: all that was submitted since the last one is undone together. */
  finishChange(): void {
    if (isEmpty(this.change)) return;
    if (this.history.push(this.change) > UNDO_DEPTH) this.history.shift();
    this.change = createChange();
    this.canUndo.value = true;
  }

  /** A friend cannot be moved or recalled until the server has given it an id. Mostly this runs `action` at once. */
  whenFriendsAreNamed(action: () => void): void {
    if (this.outbox.pending().some(({ type }) => type === "place")) this.waiting.push(action);
    else action();
  }

  undo(): void {
    this.whenFriendsAreNamed(() => this.takeBackLastChange());
  }

  private takeBackLastChange(): void {
    for (let change = this.history.pop(); change; change = this.history.pop()) {
      const commands = reversal(change, this.now);
      if (commands.length === 0) continue;
      const undone = createChange();
      const objections = commands.flatMap((command) => this.submit(command, undone));
      if (isEmpty(undone) && objections[0]?.code === "wave-running") this.history.push(change);
      this.onRefused(objections);
      break;
    }
    this.canUndo.value = this.history.length > 0;
  }

  stop(): void {
    this.outbox.stop();
  }

  /** Call it after every patch. */
  refresh(): void {
    this.latest = undefined;
    this.unconfirmed.value = this.outbox.pending().length > 0 ? this.now : undefined;
    for (const action of this.waiting.splice(0)) this.whenFriendsAreNamed(action);
  }
}
