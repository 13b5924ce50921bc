import { area } from "./area.ts";

export const sideGames = area({}, {});
