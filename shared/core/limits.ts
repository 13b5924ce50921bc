/** Every limit on size and rate. The server enforces them, and the client reads them to stay inside. */
export const LIMITS = {
  mapSideLeast: 8,
  mapSideMost: 128,
  /** Characters. The largest map, with every cell quoted by a spreadsheet, takes about 66,000. */
  mapTextLength: 100_000,
  cellsPerEdit: 64,
  monstersPerRoom: 6000,
  friendsPerRoom: 400,
  pelletsPerRoom: 200,
  messagesPerSecond: 60,
} as const;
