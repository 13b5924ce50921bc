import type { Difficulty } from "../../shared/core/settings.ts";
import { FRIEND_KINDS } from "../../shared/defence/content/friends.ts";
import { mean, valuesOf, where, winMinutes, winPercent, workPercent, worstWavePercent } from "./figures.ts";
import { ONE_KIND_STYLES, type StyleName } from "./styles.ts";
import type { Verdict } from "./trial.ts";

interface Judgement {
  target: string;
  /** The figures that must all pass. Empty where the run did not play what the target needs. */
  figures: number[];
  met: boolean;
}

type Target = [words: string, figures: number[], passes: (figure: number) => boolean];

const within = (least: number, most: number) => (figure: number) => figure >= least && figure <= most;
const spread = (numbers: number[]) => Math.max(...numbers) - Math.min(...numbers);

/** Holds a run against what the game is tuned for. */
export function judge(verdicts: Verdict[]): Judgement[] {
  const sizes = valuesOf(verdicts, "size");
  const cells = (style: StyleName, difficulty: Difficulty) =>
    sizes.map((size) => where(verdicts, { style, difficulty, size }));
  const wins = (style: StyleName, difficulty: Difficulty) => cells(style, difficulty).map(winPercent);
  const leadOver = (style: StyleName) => wins(style, "normal").map((rate, size) => wins("best", "normal")[size] - rate);
  const difficulties = valuesOf(where(verdicts, { style: "best" }), "difficulty");
  const best = difficulties.map((difficulty) => cells("best", difficulty));
  const normal = cells("best", "normal");

  const targets: Target[] = [
    ["Easy: the best bot wins at least 90%", wins("best", "easy"), within(90, 100)],
    ["Normal: it wins 50 to 80%", wins("best", "normal"), within(50, 80)],
    ["Hard: it wins 10 to 35%", wins("best", "hard"), within(10, 35)],
    [
      "Team size moves that by at most 20 points",
      sizes.length > 1 ? best.map((bySize) => spread(bySize.map(winPercent))) : [],
      within(0, 20),
    ],
    ["Normal: with no maze it wins under 10%", wins("no-maze", "normal"), (rate) => rate < 10],
    ["Normal: idle in waves, it wins at least 15 points less", leadOver("idle-in-waves"), within(15, 100)],
    [
      "Normal: no one-kind bot beats it (its lead in points, over all sizes)",
      ONE_KIND_STYLES.map((style) => mean(leadOver(style))),
      within(0, 100),
    ],
    [
      "Normal: each friend does at least 5% of the work",
      FRIEND_KINDS.flatMap((kind) => normal.map((cell) => workPercent(cell, kind))),
      within(5, 100),
    ],
    ...difficulties.flatMap((difficulty): Target[] => {
      const matches = where(verdicts, { style: "best", difficulty });
      const name = difficulty[0].toUpperCase() + difficulty.slice(1);
      return [
        [`${name}: no wave takes over 40% of the lives lost`, [worstWavePercent(matches)], within(0, 40)],
        [`${name}: the mean win lasts 18 to 23 minutes`, [mean(winMinutes(matches))], within(18, 23)],
      ];
    }),
  ];
  return targets.map(([target, all, passes]) => {
    const figures = all.filter(Number.isFinite);
    return { target, figures, met: figures.length > 0 && figures.every(passes) };
  });
}
