import type { PlayerId } from "../../core/players.ts";
import { createRandom } from "../../core/random.ts";
import { seconds } from "../../core/time.ts";
import { boardOf } from "../../defence/arena.ts";
import { nextWave } from "../../defence/waves.ts";
import type { World } from "../../defence/world.ts";
import { Blueprint } from "./blueprint.ts";
import { outlookOfMonsters, outlookOfRoutes } from "./outlook.ts";
import { Posts } from "./posts.ts";
import { type Allowance, draftsABeat } from "./search.ts";
import type { Style } from "./style.ts";

const OUTLOOK_LASTS = seconds(1);

/** What the bots in one world work out once and share, as people would by talking. */
export class Team {
  readonly blueprint: Blueprint;
  readonly allowance: Allowance = { drafts: 0 };
  /** Bots in the middle of a stretch of wall. */
  readonly building = new Set<PlayerId>();
  /** No bot drops a pellet before this tick. */
  pelletAt = 0;
  private current: { posts: Posts; until: number; stage: World["stage"] } | undefined;

  constructor(
    readonly world: World,
    readonly style: Style,
    seed: number,
  ) {
    this.blueprint = new Blueprint(world, createRandom(seed));
  }

  /** Once a beat, before its members act. */
  confer(members: readonly PlayerId[]): void {
    this.allowance.drafts = draftsABeat(this.world);
    if (this.style.buildsMaze) this.blueprint.study(members, this.building.size > 0, this.allowance);
  }

  posts(): Posts {
    const { world, current } = this;
    const { stage, tick, monsters } = world;
    if (current && tick < current.until && current.stage === stage) return current.posts;
    const board = boardOf(world);
    const outlook = monsters.length > 0 ? outlookOfMonsters(board, monsters) : outlookOfRoutes(board, nextWave(world));
    const posts = new Posts(world, outlook);
    this.current = { posts, until: tick + OUTLOOK_LASTS, stage };
    return posts;
  }
}
