export const MODE_NAMES = ["defence", "sleigh", "paint"] as const;
export type ModeName = (typeof MODE_NAMES)[number];
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a world is made from, with every default filled in. */
export interface Settings {
  mode: ModeName;
  /** A built-in map's name. `mapText`, where it is not empty, takes its place. */
  map: string;
  mapText: string;
  difficulty: Difficulty;
  sandbox: boolean;
  /** Players may erase only the walls that they built. */
  ownWallsOnly: boolean;
  /** Defence has a bonus round after wave 10. */
  bonusRound: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  mode: "defence",
  map: "meadow",
  mapText: "",
  difficulty: "normal",
  sandbox: false,
  ownWallsOnly: false,
  bonusRound: true,
};
