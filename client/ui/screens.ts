import { lazyScreen } from "./lazy.tsx";

const FILES = import.meta.glob<Record<string, never>>("../*/screen.tsx");

export const GAME_SCREENS = {
  defence: lazyScreen(async () => (await FILES["../defence/screen.tsx"]()).DefenceScreen),
  sleigh: lazyScreen(async () => (await FILES["../sleigh/screen.tsx"]()).SleighScreen),
  paint: lazyScreen(async () => (await FILES["../paint/screen.tsx"]()).PaintScreen),
};

export const LobbyScreen = lazyScreen(async () => (await import("./lobby/lobby.tsx")).Lobby);
