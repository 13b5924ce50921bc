import { PLAYER_IDS, type PlayerId } from "../../shared/core/players.ts";
import { below, oneOf, type Random } from "../../shared/core/random.ts";
import { ownerOf } from "../../shared/defence/tiles.ts";
import type { Request } from "../../shared/match/protocol.ts";
import type { DefenceState } from "../../shared/state/defence.ts";

const WIDTH = 16;
/** Monsters walk the top row. Each player builds on a row of their own, behind rock and out of their reach. */
export const SOAK_MAP = [`N${"_".repeat(WIDTH - 2)}H`, "#".repeat(WIDTH), ...Array(14).fill(".".repeat(WIDTH))].join(
  "\n",
);
const rowOf = (player: PlayerId) => 12 + PLAYER_IDS.indexOf(player);

/** All that one player's commands have left on the board. */
export interface Ledger {
  /** Columns, in order. A doubled command would show as a repeat. */
  santas: number[];
  walls: number[];
  /** Only counted in a paused match, where none of them leaves. */
  monsters: number;
}

interface Move {
  request: Request;
  /** The ledger once the request has been carried out. */
  after: Ledger;
}

const sorted = (columns: number[]) => columns.toSorted((a, b) => a - b);
const without = (columns: number[], x: number) => columns.filter((column) => column !== x);
const including = (columns: number[], x: number) => sorted([...without(columns, x), x]);

export function readLedger(defence: DefenceState, player: PlayerId, summons: boolean): Ledger {
  const row = [...defence.grid].slice(rowOf(player) * WIDTH, (rowOf(player) + 1) * WIDTH);
  return {
    santas: sorted([...defence.friends.values()].filter(({ owner }) => owner === player).map(({ x }) => x)),
    walls: row.flatMap((value, x) => (ownerOf(value) === player ? [x] : [])),
    monsters: summons ? defence.enemies.size : 0,
  };
}

/** A command that changes the ledger, with its effect worked out here and not by the game's rules. */
export function chooseMove(
  defence: DefenceState,
  player: PlayerId,
  ledger: Ledger,
  summons: boolean,
  random: Random,
): Move {
  const { santas, walls, monsters } = ledger;
  const move = (request: Request, changes: Partial<Ledger>) => ({ request, after: { ...ledger, ...changes } });
  if (summons && below(random, 3) === 0)
    return move({ type: "summon", kind: "imp", count: 1 }, { monsters: monsters + 1 });

  const at = { x: below(random, WIDTH), y: rowOf(player) };
  const idAt = (x: number) => [...defence.friends].find(([, friend]) => friend.x === x && friend.y === at.y)?.[0] ?? "";
  const built = including(walls, at.x);
  const moves = santas.includes(at.x)
    ? [move({ type: "recall", id: idAt(at.x) }, { santas: without(santas, at.x) })]
    : [move({ type: "place", kind: "santa", ...at }, { santas: including(santas, at.x), walls: built })];
  if (walls.includes(at.x)) {
    const erased = { santas: without(santas, at.x), walls: without(walls, at.x) };
    moves.push(move({ type: "edit", tile: "floor", cells: [at] }, erased));
  } else {
    moves.push(move({ type: "edit", tile: "wall", cells: [at] }, { walls: built }));
  }
  if (santas.length > 0 && !santas.includes(at.x)) {
    const moved = { santas: including(santas.slice(1), at.x), walls: built };
    moves.push(move({ type: "move", id: idAt(santas[0]), ...at }, moved));
  }
  return oneOf(random, moves);
}
