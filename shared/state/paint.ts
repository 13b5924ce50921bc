import { type SchemaType, schema, t } from "@colyseus/schema";

/** A `Brush` at the match's tick. */
export const PainterState = schema(
  {
    x: t.uint8(),
    y: t.uint8(),
    heading: t.uint8(),
    turns: t.uint8(),
    score: t.number(),
    stopped: t.boolean(),
    startsAt: t.number(),
    /** The stamp of the last `steer` that was applied. */
    heard: t.number(),
  },
  "Painter",
);
export type PainterState = SchemaType<typeof PainterState>;

export const PaintState = schema(
  {
    width: t.uint8(),
    height: t.uint8(),
    /** Row by row: 0 is bare, 1 the border, and from 2 the paint of each seat. */
    grid: t.array("uint8"),
    painters: t.map(PainterState),
    score: t.number(),
  },
  "Paint",
);
export type PaintState = SchemaType<typeof PaintState>;
