import { GHOST_COLOURS, type SpriteName, spriteSource, svgUrl } from "../../art/index.ts";
import scene from "../../art/scenery/home.svg?raw";
import "./backdrop.css";

/** The scene places a sprite as `#sprite-NAME`, 64 units wide. The page has their drawings already, and adds them. */
function withSprites(svg: string): string {
  const names = new Set(svg.match(/(?<="#sprite-)[\w-]+/g) as SpriteName[]);
  const drawings = [...names].map((name) =>
    spriteSource(name, name === "ghost" ? GHOST_COLOURS[1] : undefined).replace(
      "<svg",
      `<svg id="sprite-${name}" width="64" height="64"`,
    ),
  );
  return svg.replace("<defs>", `<defs>${drawings.join("")}`);
}

/** Made when first shown, since an invite to a match under way never shows it. */
let sceneUrl: string | undefined;

/** The winter night behind every page but a game's. */
export function Backdrop({ dimmed = false }) {
  sceneUrl ??= svgUrl(withSprites(scene));
  return (
    <div class={`backdrop ${dimmed ? "dimmed" : ""}`}>
      <img src={sceneUrl} alt="" />
      {!dimmed && <div class="snowfall" />}
    </div>
  );
}
