import { area } from "./area.ts";

export const board = area({}, {});
