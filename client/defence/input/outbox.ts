import { LIMITS } from "../../../shared/core/limits.ts";
import type { Outcome } from "../../../shared/core/mode.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import type { MatchLink } from "../../net/link.ts";

/** Building takes a third of the message rate, which leaves room for the cursor and everything else. */
const SEND_GAP_MS = 3000 / LIMITS.messagesPerSecond;

export interface Outbox {
  /** Commands not yet answered, oldest first. The server answers after the patch that shows a command. */
  pending(): BuildCommand[];
  add(command: BuildCommand): void;
  stop(): void;
}

/** Sends build commands in order and at a steady rate, joining the cells of a drag into as few messages as fit. */
export function createOutbox(
  link: Pick<MatchLink, "request">,
  onAnswer: (command: BuildCommand, outcome: Outcome) => void,
): Outbox {
  const unsent: BuildCommand[] = [];
  const sent = new Set<BuildCommand>();
  let gap: ReturnType<typeof setTimeout> | undefined;

  async function sendNext(): Promise<void> {
    const command = unsent.shift();
    gap = command && setTimeout(sendNext, SEND_GAP_MS);
    if (!command) return;
    sent.add(command);
    const outcome = await link.request(command);
    if (sent.delete(command)) onAnswer(command, outcome);
  }

  function queueCells({ tile, cells }: Extract<BuildCommand, { type: "edit" }>): void {
    for (const cell of cells) {
      const last = unsent.at(-1);
      if (last?.type === "edit" && last.tile === tile && last.cells.length < LIMITS.cellsPerEdit) last.cells.push(cell);
      else unsent.push({ type: "edit", tile, cells: [cell] });
    }
  }

  return {
    pending: () => [...sent, ...unsent],
    add(command) {
      if (command.type === "edit") queueCells(command);
      else unsent.push(command);
      if (gap === undefined) void sendNext();
    },
    stop() {
      clearTimeout(gap);
      sent.clear();
    },
  };
}
