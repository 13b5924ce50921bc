// A module of its own, so that only a browser without WebGL downloads it.
export { CanvasRenderer } from "pixi.js";
