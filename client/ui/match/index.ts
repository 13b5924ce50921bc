export { Feed } from "./feed.tsx";
export { notice } from "./feed-lines.ts";
export { MenuButton } from "./menu.tsx";
export { PlayerChips } from "./player-chips.tsx";
export { ResultFrame } from "./result-frame.tsx";
export { followed } from "./roster.ts";
export { SpeedControls } from "./speed-controls.tsx";
