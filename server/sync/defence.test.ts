import { Decoder, Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createSpot, locate } from "../../shared/core/legs.ts";
import { boardOf } from "../../shared/defence/arena.ts";
import { healthInEighths } from "../../shared/defence/damage.ts";
import { ITEMS } from "../../shared/defence/kit.ts";
import { defence } from "../../shared/defence/mode.ts";
import { quotaOf } from "../../shared/defence/quotas.ts";
import { act, begin, commandFor, matches } from "../../shared/defence/testing/play.ts";
import { forecast } from "../../shared/state/forecast.ts";
import { MatchState } from "../../shared/state/match.ts";
import { syncDefence } from "./defence.ts";

Encoder.BUFFER_SIZE = 64 * 1024;

/** A viewer that has only ever decoded patches. */
function watch(world) {
  const sync = syncDefence(world);
  const state = new MatchState();
  state.defence = sync.state;
  state.settings.sandbox = world.sandbox;
  const encoder = new Encoder(state);
  const decoder = new Decoder(new MatchState());
  const events = [];
  const patch = () => {
    sync.update(events.splice(0));
    Object.assign(state, { tick: world.tick, phase: world.stage });
    decoder.decode(encoder.encode());
    encoder.discardChanges();
  };
  patch();
  return { seen: decoder.state, events, patch };
}

const check = (numRuns, property) =>
  fc.assert(fc.property(matches, property), { seed: 21, numRuns, endOnFailure: true });

it("lets a viewer work out every walker's exact place from the legs that it was sent", () => {
  check(25, (match) => {
    const world = begin(match);
    const { seen, events, patch } = watch(world);
    const place = (leg) => {
      const { x, y } = locate(boardOf(world), leg, world.tick, createSpot());
      return `${x},${y}`;
    };
    for (const action of [{ type: "wave", wait: 9 }, ...match.actions]) {
      act(world, action, events);
      for (let count = 0; count < action.wait; count++) {
        defence.step(world, events);
        if (count % 3 === 0) patch();
      }
      patch();
      const { enemies, friends, omens } = seen.defence;
      expect(
        [...enemies]
          .map(([id, enemy]) => `${id} ${enemy.status} ${enemy.health} ${place(enemy)}`)
          .sort()
          .join(),
      ).toBe(
        world.monsters
          .map((monster) => `${monster.id} ${monster.status} ${healthInEighths(monster)} ${place(monster)}`)
          .sort()
          .join(),
      );
      expect([...friends].map(([id, friend]) => `${id} ${friend.owner} ${place(friend)}`).join()).toBe(
        world.friends.map((friend) => `${friend.id} ${friend.owner} ${place(friend)}`).join(),
      );
      expect([...omens.keys()].join()).toBe(world.omens.map(({ id }) => id).join());
    }
    expect(seen.defence.grid.toArray()).toEqual(world.grid);
    for (const [player, { cards, presents }] of Object.entries(world.kits)) {
      const kit = seen.defence.quotas.get(player).toJSON();
      const items = Object.fromEntries(ITEMS.map((item) => [item, quotaOf(world, player, item)]));
      expect(kit).toMatchObject({ cards, presents, items });
    }
  });
});

it("gives the page a forecast of each edit that is what the server then does", () => {
  check(25, (match) => {
    const world = begin(match);
    const { seen, events, patch } = watch(world);
    for (const action of match.actions) {
      const command = commandFor(world, action);
      const builds = ["edit", "place", "move", "recall"].includes(command.type);
      const playing = world.kits[action.by] && !defence.result(world);
      const expected = builds && playing && forecast(seen, action.by, [command]);
      const { code, refused } = act(world, action, events);
      if (expected) {
        expect([expected.outcomes[0].code, expected.outcomes[0].refused]).toEqual([code, refused]);
        expect(expected.grid.join()).toBe(world.grid.join());
      }
      for (let count = 0; count < action.wait; count++) defence.step(world, events);
      patch();
    }
  });
});
