import { spriteSource } from "../art/index.ts";
import { easeOut } from "./easing.ts";
import { type Picture, svgPicture } from "./picture.ts";
import type { Stage } from "./stage.ts";

const SPARKS_PER_BURST = 32;
/** Bursts are whole until this many sparks are in the air. Then each gets thinner, and at `MOST_SPARKS` there are none. */
const THIN_ABOVE = 12 * SPARKS_PER_BURST;
export const MOST_SPARKS = 1024;

interface SparkStyle {
  /** Cells across, at the largest. */
  size: number;
  /** Cells a second. */
  slowest: number;
  fastest: number;
  seconds: number;
  /** Sparks slow to a stop as they die, and droop. Without it they fly straight at one speed. */
  settles?: boolean;
}

/** A spark's life in six pictures: its share of the full size, and its colour. */
const AGES = [
  [0.7, "#fffbe6"],
  [1, "#ffe88a"],
  [0.9, "#ffc93c"],
  [0.75, "#ffc93c"],
  [0.55, "#ffb03c"],
  [0.35, "#ff8f4c"],
] as const;

interface Spark {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  age: number;
}

export class Sparks {
  /** How many are in the air. */
  count = 0;
  private readonly sparks: Spark[] = [];
  private readonly pictures: Picture[];

  constructor(private readonly style: SparkStyle) {
    this.pictures = AGES.map(([share, colour]) =>
      svgPicture(spriteSource("spark").replace("#ffc93c", colour), { width: style.size * share }),
    );
  }

  /** `force` multiplies the speed. Returns how many sparks flew. */
  burst(x: number, y: number, force = 1): number {
    const { slowest, fastest } = this.style;
    const room = Math.min(1, (MOST_SPARKS - this.count) / (MOST_SPARKS - THIN_ABOVE));
    const count = Math.ceil(SPARKS_PER_BURST * room * room);
    for (let made = 0; made < count; made++) {
      const angle = Math.random() * 2 * Math.PI;
      const speed = (slowest + Math.random() * (fastest - slowest)) * force;
      this.sparks[this.count++] = { x, y, speedX: Math.cos(angle) * speed, speedY: Math.sin(angle) * speed, age: 0 };
    }
    return count;
  }

  /** Ages the sparks by `elapsed` milliseconds, and draws them. */
  draw(stage: Pick<Stage, "draw">, elapsed: number): void {
    const { sparks, pictures } = this;
    const { seconds, settles } = this.style;
    if (this.count === 0) for (const picture of pictures) picture.isReady();
    for (let index = this.count - 1; index >= 0; index--) {
      const spark = sparks[index];
      spark.age += elapsed / 1000;
      const life = spark.age / seconds;
      if (life >= 1) {
        sparks[index] = sparks[--this.count];
        continue;
      }
      const flown = settles ? (seconds * easeOut(life)) / 3 : spark.age;
      const droop = settles ? 0.25 * life * life : 0;
      stage.draw(
        pictures[(life * AGES.length) | 0],
        spark.x + spark.speedX * flown,
        spark.y + spark.speedY * flown + droop,
      );
    }
  }
}
