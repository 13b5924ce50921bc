import type { PlayerId } from "../../../shared/core/players.ts";
import { spriteUrl } from "../../art/index.ts";

/** A player's emblem in their colour, about as high as the text round it. */
export function Emblem({ player }: { player: PlayerId }) {
  return <img class="emblem" src={spriteUrl(`emblem-${player}`)} alt="" draggable={false} />;
}

/** A name that someone typed: it stays on one line, and cannot turn the text round it right to left. */
export function Name({ children }: { children: string }) {
  return <bdi class="name">{children}</bdi>;
}
