// Errands that put friends where they are needed.
import { pointOf } from "../../core/grid.ts";
import { seconds } from "../../core/time.ts";
import { FRIEND_KINDS, FRIENDS, type FriendKind } from "../../defence/content/friends.ts";
import { FROST } from "../../defence/content/monsters.ts";
import { levelOf } from "../../defence/friends/behaviour.ts";
import { Tile } from "../../defence/tiles.ts";
import { squareApart } from "../../defence/walker.ts";
import type { Friend, Omen, World } from "../../defence/world.ts";
import { spareWalls } from "./blueprint.ts";
import { middleOf } from "./cursor.ts";
import { clickOn, type Errand, type Seat } from "./errand.ts";
import type { Post, Posts } from "./posts.ts";

const POSTED_KINDS = FRIEND_KINDS.filter((kind) => kind !== "nurikabe");
/** A new post must be this many times as good as the old one. */
const WORTH_MOVING = { wave: 1.9, build: 1.15 };
/** A friend is left alone this long after a move, so that it wakes and does some work. */
const SETTLING = seconds(4);

function bestPost({ me, world, team }: Seat, kind: FriendKind, moving?: Friend): Post | undefined {
  const isSentry = FRIENDS[kind].stands === "sentry";
  const mayBuild = isSentry && world.stage === "build" && spareWalls(world, me) > 0;
  const allowed = (cell: number) => {
    if (world.grid[cell] !== Tile.floor) return true;
    return isSentry ? mayBuild : world.stage === "wave" || !team.blueprint.expects(cell);
  };
  return team.posts().best(kind, me, allowed, moving);
}

export function placeFriends(seat: Seat): Errand {
  const { me, kit, world, team } = seat;
  return () => {
    const own = world.friends.filter(({ owner }) => owner === me);
    for (const kind of POSTED_KINDS) {
      if (own.filter((friend) => friend.kind === kind).length >= kit.owned[kind]) continue;
      const post = bestPost(seat, kind);
      if (!post) continue;
      team.posts().claim(post.cell);
      return [clickOn(world, post.cell, { type: "place", kind, ...pointOf(world, post.cell) })];
    }
    return undefined;
  };
}

export function shiftFriends(seat: Seat): Errand {
  const { me, world, team } = seat;
  const movedAt = new WeakMap<Friend, number>();
  let fruitless: Posts | undefined;
  return () => {
    const posts = team.posts();
    if (posts === fruitless) return undefined;
    const margin = world.monsters.length > 0 ? WORTH_MOVING.wave : WORTH_MOVING.build;
    let move: { friend: Friend; cell: number; gain: number } | undefined;
    for (const friend of world.friends) {
      if (friend.owner !== me || friend.kind === "nurikabe" || friend.bagged !== 0) continue;
      if (world.tick < (movedAt.get(friend) ?? -SETTLING) + SETTLING) continue;
      // A Muncher in a fright is busy, wherever its post is.
      if (friend.kind === "muncher" && world.frights.some(({ swallows }) => swallows > 0)) continue;
      const post = bestPost(seat, friend.kind, friend);
      if (!post || post.worth === 0) continue;
      const marked = world.omens.some((omen) => threatens(world, omen, friend));
      const inTheWay =
        world.stage === "build" && world.grid[friend.post] === Tile.floor && team.blueprint.expects(friend.post);
      const staying = marked || inTheWay ? 0 : posts.worthOfStaying(friend);
      // The strongest goes first, and an Elf follows those that it helps.
      const priority = (friend.kind === "elf" ? 0.5 : 1) * (levelOf(world, friend) + 1);
      const gain = (1 - (staying * margin) / post.worth) * priority;
      if (gain > (move?.gain ?? 0)) move = { friend, cell: post.cell, gain };
    }
    if (!move) {
      fruitless = posts;
      return undefined;
    }
    const { friend, cell } = move;
    movedAt.set(friend, world.tick);
    posts.claim(cell);
    return [
      { at: middleOf(world, friend.cell) },
      clickOn(world, cell, { type: "move", id: String(friend.id), ...pointOf(world, cell) }),
    ];
  };
}

/** Krampus's bag and Yuki-onna's frost give enough warning to step out of, and last longer than waking does. */
function threatens(world: World, { kind, cell }: Omen, { post }: Friend): boolean {
  return kind === "bag" ? cell === post : kind === "frost" && squareApart(world, cell, post) <= FROST.radius ** 2;
}
