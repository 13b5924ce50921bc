import { LIMITS } from "../core/limits.ts";
import type { Outcome } from "../core/mode.ts";
import { bySeat } from "../core/players.ts";
import { below } from "../core/random.ts";
import { refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import { type Arena, arenaOf, boardOf } from "./arena.ts";
import { MONSTER_KINDS, MONSTERS, type MonsterKind } from "./content/monsters.ts";
import {
  BUILD_SECONDS,
  crowdFactor,
  healthFactor,
  RELEASE_SECONDS,
  teamHealth,
  WAVE_COUNT,
  waveDefinition,
  waveSlots,
} from "./content/waves.ts";
import { settleEdits } from "./friends/index.ts";
import { admitArrivals, hatch } from "./nest.ts";
import { rechill } from "./planning.ts";
import { givePresent } from "./presents.ts";
import { meltOwnerlessTrails } from "./seats.ts";
import { ownerOf } from "./tiles.ts";
import type { Squad, World } from "./world.ts";

/** A guest who has placed no friend does not make the waves harder. */
export const teamSize = (world: World): number =>
  Math.max(1, bySeat(world.kits).filter(([, kit]) => kit.hasPlaced).length);

/** How long the coming build phase lasts. */
export const buildSeconds = ({ wave, difficulty }: World): number =>
  BUILD_SECONDS[difficulty][wave > 0 && waveDefinition(wave).boss ? "afterBoss" : "usual"];

/** The wave after `world.wave`, for the team as it stands. Empty after the last. */
export function nextWave(world: World): Squad[] {
  const wave = world.wave + 1;
  if (wave > WAVE_COUNT && !world.endless) return [];
  const { mix, boss } = waveDefinition(wave);
  const nests = boardOf(world).nests.length;
  const shares = Object.values(mix).reduce((sum, share) => sum + share, 0);
  const slots = Math.min(waveSlots(wave) * crowdFactor(teamSize(world)), MOST_SLOTS);
  const squads: Squad[] = [];
  let turn = wave;
  for (const kind of MONSTER_KINDS) {
    const { pack } = MONSTERS[kind];
    // A pack stays together, and packs are dealt round the nests.
    const together = Math.ceil(pack);
    const packs = kind === boss ? 1 : Math.ceil((slots * (mix[kind] ?? 0) * pack) / shares / together - 0.5);
    for (let index = 0; index < Math.min(packs, nests); index++) {
      squads.push({ kind, count: Math.ceil((packs - index) / nests) * together, nest: (turn + index) % nests });
    }
    turn += packs;
  }
  return squads;
}

/** Far into endless play, waves stop growing in number: even all Mites, this many leave room to spare. */
const MOST_SLOTS = LIMITS.monstersPerRoom / 16;

function healthOf(world: World, kind: MonsterKind): number {
  const { health, boss } = MONSTERS[kind];
  return Math.round(
    health * healthFactor(Math.max(1, world.wave), world.difficulty) * teamHealth(teamSize(world), boss),
  );
}

export function startWave(world: World): void {
  if (world.stage !== "build") return;
  const arena = arenaOf(world);
  const squads = nextWave(world);
  world.wave++;
  world.stage = "wave";
  world.waveSize = squads.reduce((sum, { count }) => sum + count, 0);
  world.teamRevision++;
  const span = seconds(RELEASE_SECONDS);
  let hatched = 0;
  for (const { kind, count, nest } of squads) {
    const { pack, boss } = MONSTERS[kind];
    const together = Math.ceil(pack);
    const gap = (span * together) / count;
    const first = boss ? span / 2 : below(world.random, Math.ceil(gap));
    for (let index = 0; index < count; index++) {
      const delay = Math.floor(first + Math.floor(index / together) * gap) + (index % together) * PACK_GAP;
      hatch(arena, kind, healthOf(world, kind), nest, Math.min(delay, span - 1), hatched++);
    }
  }
}

/** Ticks between the members of a pack. */
const PACK_GAP = 3;
/** Ticks between summoned monsters, and by which the last has set out however many there are. */
const SUMMONED_GAP = 8;
const SUMMONED_SPAN = seconds(3);

export function summon(arena: Arena, kind: MonsterKind, count: number): Outcome {
  const { world, board } = arena;
  if (!world.sandbox) return refuse("wrong-phase");
  if (world.monsters.length + world.arrivals.length + count > LIMITS.monstersPerRoom) return refuse("too-many");
  const gap = Math.min(SUMMONED_GAP, SUMMONED_SPAN / count);
  const health = healthOf(world, kind);
  const queued = world.arrivals.length;
  for (let index = 0; index < count; index++) {
    hatch(arena, kind, health, below(world.random, board.nests.length), Math.floor(index * gap), index);
  }
  // All that were asked for are on the board at once, red Ghosts too.
  for (const arrival of world.arrivals.slice(queued)) arrival.tick = world.tick;
  admitArrivals(arena);
  return {};
}

export function judgeWave(arena: Arena): void {
  const { world, board } = arena;
  const cleared = world.monsters.length === 0 && world.arrivals.length === 0;
  if (world.stage !== "wave" || (world.lives > 0 && !cleared)) return;
  world.livesByWave.push(Math.ceil(world.lives));
  world.teamRevision++;
  if (world.lives === 0) {
    world.stage = "lost";
    return;
  }
  world.stage = world.wave === WAVE_COUNT && !world.endless ? "won" : "build";
  for (const [player, kit] of bySeat(world.kits)) {
    kit.pelletsLaid = [...board.pellets].filter((cell) => ownerOf(world.grid[cell]) === player).length;
  }
  meltOwnerlessTrails(arena);
  settleEdits(arena);
  rechill(arena);
  if (world.stage === "build") givePresent(world);
}

/** Goes on after a win. */
export function playOn(world: World): void {
  if (world.stage !== "won") return;
  world.endless = true;
  world.stage = "build";
  givePresent(world);
}
