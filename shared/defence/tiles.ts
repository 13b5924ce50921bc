import { PLAYER_IDS, type PlayerId } from "../core/players.ts";

/** The low four bits of a number in the grid. The high four hold a mark: an owner's seat + 1, or a warp's digit. */
export const Tile = {
  floor: 0,
  path: 1,
  rock: 2,
  nest: 3,
  hearth: 4,
  warp: 5,
  wall: 6,
  pellet: 7,
  /** Left behind by a Nurikabe. */
  trail: 8,
} as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

export const tileOf = (value: number): Tile => (value & 15) as Tile;
export const markOf = (value: number): number => value >> 4;
export const marked = (tile: Tile, mark: number): number => tile | (mark << 4);
export const ownedBy = (tile: Tile, owner: PlayerId): number => marked(tile, PLAYER_IDS.indexOf(owner) + 1);

/** Who built a wall, pellet or trail: nobody, once their seat is freed. */
export function ownerOf(value: number): PlayerId | undefined {
  return tileOf(value) >= Tile.wall ? PLAYER_IDS[markOf(value) - 1] : undefined;
}

/** A grid without its marks, as one hexadecimal digit a cell. */
export const tileDigits = (grid: Iterable<number>): string =>
  Array.from(grid, (value) => tileOf(value).toString(16)).join("");

const SOLID_TILES = (1 << Tile.rock) | (1 << Tile.wall) | (1 << Tile.trail);
export const isSolid = (value: number): boolean => ((SOLID_TILES >> (value & 15)) & 1) === 1;

const ROAMING_TILES = (1 << Tile.floor) | (1 << Tile.path) | (1 << Tile.pellet);
export const canRoam = (value: number): boolean => ((ROAMING_TILES >> (value & 15)) & 1) === 1;
