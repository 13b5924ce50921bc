import { type SpriteName, spriteUrl } from "../../art/index.ts";

/** Decoration, unless it has a label. */
export function Sprite({ name, label = "", class: extra = "" }: { name: SpriteName; label?: string; class?: string }) {
  return <img class={`sprite ${extra}`} src={spriteUrl(name)} alt={label} draggable={false} />;
}
