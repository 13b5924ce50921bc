import { LIMITS } from "../../core/limits.ts";

/** Counted from 1, as a text editor shows them: blank lines, titles and separators all count. */
export interface Place {
  line: number;
  column: number;
}

export type Cause =
  | { cause: "empty" }
  | { cause: "too-long"; most: number }
  | { cause: "encoding" }
  /** `cell` counts cells along the row, which is what a spreadsheet shows. */
  | { cause: "stray-character"; character: string; cell: number }
  | { cause: "short-row" | "long-row"; found: number; expected: number }
  | { cause: "too-small" | "too-large"; width: number; height: number }
  | { cause: "lone-warp" | "extra-warp"; digit: number }
  | { cause: "no-nest" | "no-hearth" | "no-route" }
  | { cause: "too-many-nests"; most: number };

export type MapProblem = Place & Cause;

export const describeProblem = (problem: MapProblem): string =>
  `Line ${problem.line}, column ${problem.column}: ${explain(problem)}`;

function explain(problem: Cause): string {
  const { mapSideLeast: least, mapSideMost: most } = LIMITS;
  switch (problem.cause) {
    case "empty":
      return "there is no map here. Write one row a line, with . for floor, N for a nest and H for the hearth.";
    case "too-long":
      return `the text is longer than ${problem.most} characters.`;
    case "encoding":
      return "this is not UTF-8 text. Save the file as UTF-8 (in a spreadsheet, CSV UTF-8), or copy the map and paste it.";
    case "stray-character":
      return `${JSON.stringify(problem.character)} (cell ${problem.cell} of the row) is not a tile. Use . _ # N H or 1 to 9.`;
    case "short-row":
      return `this row has only ${problem.found} cells, where the others have ${problem.expected}. Floor is a dot, not a blank.`;
    case "long-row":
      return `this row has ${problem.found} cells, where the others have ${problem.expected}.`;
    case "too-small":
      return `the map is ${problem.width}×${problem.height}, and must be at least ${least}×${least}.`;
    case "too-large":
      return `the map is ${problem.width}×${problem.height}, and can be at most ${most}×${most}.`;
    case "lone-warp":
      return `warp ${problem.digit} has only one end. Add a second ${problem.digit}.`;
    case "extra-warp":
      return `warp ${problem.digit} already has two ends. Use another digit.`;
    case "no-nest":
      return "the map has no nest. Mark one with N.";
    case "no-hearth":
      return "the map has no hearth. Mark it with H.";
    case "no-route":
      return "this nest has no route to the hearth. Monsters cannot cross rock or step diagonally.";
    case "too-many-nests":
      return `the map has more than ${problem.most} nests.`;
  }
}
