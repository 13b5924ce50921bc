import { area } from "./area.ts";

export const defence = area({}, {});
