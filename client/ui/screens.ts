import { lazyScreen } from "./lazy.tsx";

export const GAME_SCREENS = {
  defence: lazyScreen(async () => (await import("../defence/screen.tsx")).DefenceScreen),
  sleigh: lazyScreen(async () => (await import("../sleigh/screen.tsx")).SleighScreen),
  paint: lazyScreen(async () => (await import("../paint/screen.tsx")).PaintScreen),
};

export const LobbyScreen = lazyScreen(async () => (await import("./lobby/lobby.tsx")).Lobby);
