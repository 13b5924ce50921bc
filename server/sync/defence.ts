import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { boardOf } from "../../shared/defence/arena.ts";
import { teamWalls, wallBudget } from "../../shared/defence/quotas.ts";
import { nextWave } from "../../shared/defence/waves.ts";
import type { Omen, World } from "../../shared/defence/world.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";
import { DefenceState, OmenState, SquadState } from "../../shared/state/defence.ts";
import { syncDamage, syncKits } from "./defence-kits.ts";
import { WalkerSync } from "./defence-walkers.ts";
import type { ModeSync } from "./mode-sync.ts";

export function syncDefence(world: World): ModeSync<DefenceState> {
  const state = new DefenceState();
  state.width = world.width;
  state.height = world.height;
  // Reading the state's own array costs a proxy call a cell.
  const shownGrid = [...world.grid];
  for (const value of shownGrid) state.grid.push(value);
  const walkers = new WalkerSync(world, state);
  let { gridRevision } = world;
  let teamRevision = -1;
  let damageTick = world.tick;
  let shownSquads = "";

  function syncGrid(): void {
    for (let cell = 0; cell < shownGrid.length; cell++) {
      if (shownGrid[cell] !== world.grid[cell]) state.grid[cell] = shownGrid[cell] = world.grid[cell];
    }
  }

  function syncTeam(): void {
    state.wave = world.wave;
    state.waveSize = world.waveSize;
    state.endless = world.endless;
    state.walls = teamWalls(boardOf(world));
    state.wallBudget = wallBudget(world);
    state.livesByWave.push(...world.livesByWave.slice(state.livesByWave.length));
    const squads = nextWave(world);
    if (JSON.stringify(squads) !== shownSquads) {
      shownSquads = JSON.stringify(squads);
      state.nextWave.clear();
      for (const squad of squads) state.nextWave.push(new SquadState(squad));
    }
    syncKits(world, state);
    syncDamage(world, state);
    walkers.dropAbsentFriends();
  }

  let shownOmens: Omen[] = [];
  function syncOmens(): void {
    if (world.omens.length === shownOmens.length && world.omens.at(-1) === shownOmens.at(-1)) return;
    // Both lists are in the order of their ids, and new omens go at the end.
    let kept = 0;
    for (const omen of shownOmens) {
      if (omen === world.omens[kept]) kept++;
      else state.omens.delete(String(omen.id));
    }
    for (; kept < world.omens.length; kept++)
      state.omens.set(String(world.omens[kept].id), omenState(world.omens[kept]));
    shownOmens = [...world.omens];
  }

  function update(events: readonly GameEvent[]): GameEvent[] {
    for (const event of events) if (event.type === "defeat" || event.type === "leak") walkers.dropEnemy(event.id);
    if (gridRevision !== world.gridRevision) syncGrid();
    if (gridRevision !== world.gridRevision || teamRevision !== world.teamRevision) syncTeam();
    ({ gridRevision, teamRevision } = world);
    walkers.update();
    syncOmens();
    state.lives = Math.ceil(world.lives);
    if (world.tick - damageTick >= DAMAGE_TICKS) {
      damageTick = world.tick;
      syncDamage(world, state);
    }
    return events.filter(({ type }) => type !== "defeat");
  }

  update([]);
  return { state, update };
}

function omenState({ kind, monster, from, cell, tick, until }: Omen): OmenState {
  const shown = new OmenState();
  shown.kind = kind;
  shown.monster = monster;
  shown.from = from;
  shown.cell = cell;
  shown.tick = tick;
  shown.until = until;
  return shown;
}

/** Damage changes in nearly every tick, and nobody reads it that fast. */
const DAMAGE_TICKS = TICKS_PER_SECOND;
