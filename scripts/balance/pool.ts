import { fork } from "node:child_process";
import type { Trial, Verdict } from "./trial.ts";

/** Plays the trials in child processes. The verdicts keep their order, so the number of workers changes nothing. */
export async function runTrials(trials: Trial[], workers: number, onDone: (done: number) => void): Promise<Verdict[]> {
  const verdicts = new Array<Verdict>(trials.length);
  let next = 0;
  let done = 0;
  const children = Array.from({ length: Math.min(workers, trials.length) }, () =>
    fork(new URL("./worker.ts", import.meta.url)),
  );
  const shifts = children.map(
    (child) =>
      new Promise<void>((resolve, reject) => {
        let index = 0;
        const feed = () => {
          index = next++;
          if (index < trials.length) child.send(trials[index]);
          else resolve();
        };
        child.on("message", (verdict: Verdict) => {
          verdicts[index] = verdict;
          onDone(++done);
          feed();
        });
        child.on("error", reject);
        child.on("exit", () => reject(new Error(`A worker stopped while playing ${JSON.stringify(trials[index])}.`)));
        feed();
      }),
  );
  try {
    await Promise.all(shifts);
  } finally {
    for (const child of children) child.kill();
  }
  return verdicts;
}
