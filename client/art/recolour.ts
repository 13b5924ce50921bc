import { OUTLINE } from "./index.ts";

type Rgb = [number, number, number];

function parse(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const value = Number.parseInt(digits.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const mix = (from: Rgb, to: Rgb, share: number) =>
  `rgb(${from.map((channel, index) => Math.round(channel + (to[index] - channel) * share))})`;

function mapColours(svg: string, change: (colour: Rgb) => string): string {
  return svg.replace(/(?<=(?:fill|stroke|color)=")#\w+/g, (hex) => (hex === OUTLINE ? hex : change(parse(hex))));
}

/** The drawing in shades of one colour, from `dark` to `light`. Its outline stays. */
export const inShades = (svg: string, dark: string, light: string): string =>
  mapColours(svg, ([red, green, blue]) => mix(parse(dark), parse(light), ((red + 2 * green + blue) / 1020) ** 2));

/** The drawing with every colour a share of the way to `colour`. Its outline stays. */
export const faded = (svg: string, colour: string, share: number): string =>
  mapColours(svg, (own) => mix(own, parse(colour), share));
