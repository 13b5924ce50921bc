import { readOptions, USAGE } from "./options.ts";
import { runTrials } from "./pool.ts";
import { report } from "./report.ts";

const BAR_WIDTH = 30;

/** Redraws one line on a terminal. In a log, it adds a line at each tenth. */
function progressBar(total: number): (done: number) => void {
  const start = performance.now();
  const { stderr } = process;
  return (done) => {
    const reachedTenth = Math.floor((done * 10) / total) > Math.floor(((done - 1) * 10) / total);
    if (!stderr.isTTY && !reachedTenth) return;
    const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    const secondsLeft = Math.ceil((((performance.now() - start) / done) * (total - done)) / 1000);
    const line = `${bar} ${done}/${total} matches, ${secondsLeft} s left`;
    stderr.write(stderr.isTTY ? `\r${line}\x1b[K${done === total ? "\n" : ""}` : `${line}\n`);
  };
}

try {
  const { help, trials, workers } = readOptions(process.argv.slice(2));
  console.log(help ? USAGE : report(await runTrials(trials, workers, progressBar(trials.length))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
