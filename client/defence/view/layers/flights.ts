import type { Point } from "../../../../shared/core/grid.ts";
import { seconds } from "../../../../shared/core/time.ts";
import { CONFETTI, SPLASH_RADIUS } from "../../../../shared/defence/content/friends.ts";
import type { Picture } from "../../../stage/picture.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { dot, GOLD } from "../pictures/marks.ts";
import type { Scene } from "../scene.ts";

const TRAIL_DOTS = 7;
/** Cells between a trail's dots. */
const TRAIL_GAP = 0.23;
/** With more than this in the air, trails would only be clutter. */
const MOST_TRAILS = 40;

/** Something thrown. Its points are the scene's. */
interface Flight {
  picture: Picture;
  from: Point;
  to: Point;
  /** The ticks at which it leaves and lands. */
  tick: number;
  until: number;
  land?(): void;
}

export function drawFlight(scene: Scene, flight: Flight, trailColour?: string): void {
  const { picture, from, to } = flight;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const distance = Math.hypot(dx, dy);
  const height = 0.3 + 0.22 * Math.abs(dx);
  const flown = scene.progressOf(flight);
  for (let behind = trailColour ? TRAIL_DOTS : 0; behind >= 0; behind--) {
    const share = flown - (behind && ((behind + 0.4) * TRAIL_GAP) / (distance + height));
    if (share < 0) continue;
    const x = from.x + dx * share;
    const y = from.y + dy * share - 4 * height * share * (1 - share);
    const fresh = 1 - behind / (TRAIL_DOTS + 2);
    if (behind > 0 && trailColour) scene.stage.draw(dot(trailColour), x, y, fresh, fresh, fresh + 0.15);
    else scene.stage.draw(picture, x, y, 1, 1, 1, scene.calm ? 0 : Math.sign(dx) * (flown * 1.8 - 0.7));
  }
}

/** What is in the air, and the confetti that burns where it came down. Both run on game time. */
export class Flights {
  private flights: Flight[] = [];
  private readonly fires: (Point & { until: number })[] = [];

  constructor(private readonly scene: Scene) {}

  launch(flight: Flight): void {
    this.flights.push(flight);
  }

  burn({ x, y }: Point): void {
    this.fires.push({ x, y, until: this.scene.tick + seconds(CONFETTI.seconds) });
  }

  clear(): void {
    this.flights = [];
  }

  drawFires(): void {
    const { scene, fires } = this;
    while (fires.length > 0 && fires[0].until <= scene.tick) fires.shift();
    for (const { x, y, until } of fires) {
      const alpha = Math.min(1, (until - scene.tick) / 8);
      scene.stage.draw(EFFECTS.confetti, x, y, SPLASH_RADIUS, SPLASH_RADIUS * 0.85, alpha);
      for (let flame = 0; flame < 5; flame++) {
        const [angle, size] = [flame * 1.26 + until, 0.3 + 0.05 * scene.swing(4, flame * 2)];
        scene.stage.draw(EFFECTS.flame, x + Math.cos(angle) * 0.7, y + Math.sin(angle) * 0.6, 0.3, size, alpha);
      }
    }
  }

  draw(): void {
    const { scene, flights } = this;
    const trailColour = flights.length <= MOST_TRAILS ? GOLD : undefined;
    let kept = 0;
    for (const flight of flights) {
      if (scene.tick >= flight.until) {
        flight.land?.();
        continue;
      }
      flights[kept++] = flight;
      if (scene.stage.shows(flight.to.x, flight.to.y, 4)) drawFlight(scene, flight, trailColour);
    }
    flights.length = kept;
  }
}
