export { Feed } from "./feed.tsx";
export { notice } from "./feed-lines.ts";
export { MenuButton } from "./menu.tsx";
export { followed, PlayerChips } from "./player-chips.tsx";
export { ResultFrame } from "./result-frame.tsx";
export { SpeedControls } from "./speed-controls.tsx";
