// The report is Markdown that also lines up in a terminal.
import { FRIEND_KINDS } from "../../shared/defence/content/friends.ts";
import { LIVES } from "../../shared/defence/content/waves.ts";
import { lossesByWave, mean, sum, valuesOf, where, winMinutes, winPercent, workPercent } from "./figures.ts";
import { judge } from "./targets.ts";
import type { Verdict } from "./trial.ts";

const show = (figure: number, digits = 0): string => (Number.isFinite(figure) ? figure.toFixed(digits) : "–");
const teamOf = (size: number): string => (size === 1 ? "1 bot" : `${size} bots`);

function range(figures: number[]): string {
  if (figures.length === 0) return "–";
  return [...new Set([Math.min(...figures), Math.max(...figures)].map((figure) => show(figure, 1)))].join(" to ");
}

function table(head: string[], rows: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

function winsTable(verdicts: Verdict[]): string {
  const sizes = valuesOf(verdicts, "size");
  const rows = valuesOf(verdicts, "style").flatMap((style) =>
    valuesOf(where(verdicts, { style }), "difficulty").map((difficulty) => {
      const row = where(verdicts, { style, difficulty });
      const rates = [...sizes.map((size) => where(row, { size })), row].map((cell) => show(winPercent(cell)));
      return [style, difficulty, ...rates, show(mean(winMinutes(row)), 1), range(winMinutes(row))];
    }),
  );
  return table(["Style", "Difficulty", ...sizes.map(teamOf), "All", "Minutes a win", "Shortest to longest"], rows);
}

function mapsTable(verdicts: Verdict[]): string {
  const difficulties = valuesOf(verdicts, "difficulty");
  const rows = valuesOf(verdicts, "map")
    .sort()
    .map((map) => [
      map,
      ...difficulties.map((difficulty) => show(winPercent(where(verdicts, { map, difficulty })))),
      show(mean(winMinutes(where(verdicts, { map }))), 1),
    ]);
  return table(["Map", ...difficulties, "Minutes a win"], rows);
}

function workTable(verdicts: Verdict[]): string {
  const rows = valuesOf(verdicts, "size").map((size) => [
    teamOf(size),
    ...FRIEND_KINDS.map((kind) => show(workPercent(where(verdicts, { size }), kind), 1)),
  ]);
  return table(["Team", ...FRIEND_KINDS], rows);
}

/** A bar of the mean lives left after each wave, and that wave's share of all the lives lost. */
function livesChart(verdicts: Verdict[]): string {
  const difficulties = valuesOf(verdicts, "difficulty");
  const columns = difficulties.map((difficulty) => {
    const losses = lossesByWave(where(verdicts, { difficulty }));
    return losses.map((lost, wave) => {
      const left = Math.max(0, LIVES - sum(losses.slice(0, wave + 1)));
      const bar = "█".repeat(Math.round(left)).padEnd(LIVES, "░");
      return `${bar} ${show(left, 1).padStart(4)} ${show((100 * lost) / sum(losses)).padStart(3)}%`;
    });
  });
  const rows = columns[0].map((_, wave) => [String(wave + 1), ...columns.map((column) => column[wave])]);
  return table(["Wave", ...difficulties], rows);
}

function targetsTable(verdicts: Verdict[]): string {
  const rows = judge(verdicts).map(({ target, figures, met }) => {
    return [target, range(figures), figures.length === 0 ? "not measured" : met ? "met" : "MISSED"];
  });
  return table(["Target", "Measured", "Result"], rows);
}

export function report(verdicts: Verdict[]): string {
  const seeds = valuesOf(verdicts, "seed");
  const [{ style }] = verdicts;
  const ofStyle = where(verdicts, { style });
  const difficulty = ofStyle.find((verdict) => verdict.difficulty === "normal")?.difficulty ?? ofStyle[0].difficulty;
  return [
    `Bots' results: ${verdicts.length} matches, seeds ${seeds[0]} to ${seeds.at(-1)} in each cell.`,
    "### Matches won, %",
    winsTable(verdicts),
    `### Matches won by map, % (${style})`,
    mapsTable(ofStyle),
    `### Share of the work in winning teams that hold the friend, % (${style}, ${difficulty})`,
    workTable(where(ofStyle, { difficulty })),
    `### Mean lives left after each wave, and its share of those lost (${style})`,
    livesChart(ofStyle),
    "### Targets",
    targetsTable(verdicts),
  ].join("\n\n");
}
