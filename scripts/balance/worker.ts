import { runTrial, type Trial } from "./trial.ts";

process.on("message", (trial: Trial) => process.send?.(runTrial(trial)));
