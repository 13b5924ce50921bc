/** Strokes in a box of 24. */
const PATHS = {
  arrow: "M4 12h15M13 6l6 6-6 6",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2c2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4",
  check: "M5 13l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  crown: "M5 18L3 7l5 4l4-6l4 6l5-4l-2 11z",
  eraser: "M9 20l-5-5L14 5l7 7l-8 8zM9 10l7 7M13 20h7",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4",
  file: "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  leave: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11M17 8l4 4l-4 4",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  pin: "M12 21q-7-7-7-11a7 7 0 0 1 14 0q0 4-7 11M12 10h.01",
  play: "M7 5v14l12-7z",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  turn: "M19 13a7 7 0 1 1-3-6.5L19 9M19 4v5h-5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  warning: "M12 4L2 20h20zM12 10v4M12 17h.01",
};

export type IconName = keyof typeof PATHS;

/** Decoration, in the colour and about the size of the text round it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
