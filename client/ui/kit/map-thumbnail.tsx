import { useEffect, useRef } from "preact/hooks";
import type { TileMap } from "../../../shared/core/grid.ts";
import { paintMap } from "./paint-map.ts";

interface Props {
  map: TileMap;
  /** What a screen reader calls it. Without one it is decoration. */
  label?: string;
  class?: string;
}

/** A small picture of a Defence board, walls included. It fits whatever box its class gives it. */
export function MapThumbnail({ map, label, class: extra = "" }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) void paintMap(canvas.current, map);
  }, [map.width, map.grid.join()]);
  return <canvas ref={canvas} class={`map-thumbnail ${extra}`} role="img" aria-label={label} aria-hidden={!label} />;
}
