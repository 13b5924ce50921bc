import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { gatherTeam, leaveAll, until } from "../../../server/rooms/testing/guests.ts";
import { startLocalServer } from "../../../server/testing/local-server.ts";
import { Tile, tileOf } from "../../../shared/defence/tiles.ts";
import { Edits } from "./edits.ts";

const MAP = ["........", "N......H", ...Array(6).fill("........")].join("\n");

let server;
beforeAll(async () => {
  server = await startLocalServer();
});
afterEach(leaveAll);
afterAll(() => server.stop());

const column = (x, rows) => rows.map((y) => ({ x, y }));
const wall = (cells) => ({ type: "edit", tile: "wall", cells }) as const;
const erase = (cells) => ({ type: "edit", tile: "floor", cells }) as const;

/** Ada builds through `Edits`, and Bo is her teammate. */
async function setUp() {
  const [ada, bo] = await gatherTeam(server, 2, { mapText: MAP });
  await ada.ask("start");
  const refusals = [];
  const link = { state: ada.state, request: ({ type, ...payload }) => ada.ask(type, payload) };
  const edits = new Edits(link, ada.me.player, (objections) => refusals.push(...objections.map(({ code }) => code)));
  ada.room.onStateChange(() => edits.refresh());
  const settled = () => until(() => edits.unconfirmed.value === undefined);
  const board = () => ({
    grid: ada.state.defence.grid.toArray(),
    friends: [...ada.state.defence.friends.values()].map(({ kind, x, y }) => `${kind} ${x},${y}`).sort(),
  });
  async function change(command) {
    expect(edits.submit(command)).toEqual([]);
    edits.finishChange();
    await settled();
  }
  const idOf = (kind) => [...ada.state.defence.friends].find(([, friend]) => friend.kind === kind)[0];
  return { ada, bo, edits, refusals, settled, board, change, idOf };
}

test("a drag keeps the cells that the rules allow, and shows them before the server answers", async () => {
  const { edits, settled, board } = await setUp();
  const objections = edits.submit(wall(column(3, [0, 1, 2, 3, 4, 5, 6, 7])));
  expect(objections).toMatchObject([{ code: "seals-route", cell: { x: 3, y: 7 } }]);
  const shown = edits.unconfirmed.value.grid;
  expect(shown.filter((value) => tileOf(value) === Tile.wall)).toHaveLength(7);
  expect(board().grid).not.toEqual(shown);
  await settled();
  expect(board().grid).toEqual(shown);
});

test("undo steps back through every kind of change to each earlier board", async () => {
  const { edits, refusals, settled, board, change, idOf } = await setUp();
  const steps = [
    () => wall(column(3, [0, 1, 2])),
    () => ({ type: "place", kind: "santa", x: 5, y: 5 }),
    () => ({ type: "move", id: idOf("santa"), x: 6, y: 6 }),
    () => ({ type: "move", id: idOf("santa"), x: 3, y: 1 }),
    () => ({ type: "edit", tile: "pellet", cells: column(3, [3]) }),
    () => erase(column(3, [1, 2, 3])),
    () => ({ type: "place", kind: "muncher", x: 1, y: 6 }),
    () => ({ type: "recall", id: idOf("muncher") }),
  ];
  const boards = [];
  for (const step of steps) {
    boards.push(board());
    await change(step());
  }
  for (const earlier of boards.reverse()) {
    edits.undo();
    await settled();
    expect(board()).toEqual(earlier);
  }
  expect({ refusals, canUndo: edits.canUndo.value }).toEqual({ refusals: [], canUndo: false });
});

test("undo pressed before the server has named a friend still recalls it", async () => {
  const { edits, refusals, settled, board } = await setUp();
  const empty = board();
  edits.submit({ type: "place", kind: "santa", x: 5, y: 5 });
  edits.finishChange();
  edits.undo();
  await settled();
  expect({ board: board(), refusals }).toEqual({ board: empty, refusals: [] });
});

test("undo leaves alone what a teammate has built there since", async () => {
  const { ada, bo, edits, settled, board, change } = await setUp();
  await change(wall(column(3, [0, 1])));
  await bo.ask("edit", erase(column(3, [0])));
  await bo.ask("edit", wall(column(3, [0])));
  await ada.catchUp();
  edits.undo();
  await settled();
  expect([3, 11].map((cell) => tileOf(board().grid[cell]))).toEqual([Tile.wall, Tile.floor]);
});

test("a wall cannot be undone in a wave, and stays undoable for afterwards", async () => {
  const { ada, bo, edits, refusals, change } = await setUp();
  await change(wall(column(3, [0])));
  for (const guest of [ada, bo]) await guest.ask("ready", { ready: true });
  await until(() => ada.state.phase === "wave");
  edits.undo();
  expect({ refusals, canUndo: edits.canUndo.value }).toEqual({ refusals: ["wave-running"], canUndo: true });
});
