import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";
import type { Board } from "./board.ts";
import type { BuildCommand } from "./commands.ts";
import type { DefenceEvent } from "./events.ts";
import type { Plot } from "./plot.ts";
import { moveFriend, placeFriend, recallFriend } from "./posts.ts";
import { editTiles } from "./walls.ts";

/** The server, the hover preview and the page's own unconfirmed edits all come through here. */
export function build(plot: Plot, board: Board, by: PlayerId, command: BuildCommand, out: DefenceEvent[]): Outcome {
  switch (command.type) {
    case "edit":
      return editTiles(plot, board, by, command, out);
    case "place":
      return placeFriend(plot, board, by, command);
    case "move":
      return moveFriend(plot, board, by, command);
    case "recall":
      return recallFriend(plot, board, by, command);
  }
}
