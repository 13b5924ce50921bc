/** Every limit on size and rate. The server enforces them, and the client reads them to stay inside. */
export const LIMITS = {
  mapSideLeast: 8,
  mapSideMost: 128,
  nestsPerMap: 32,
  /** Characters. The largest map, with every cell quoted by a spreadsheet, takes about 66,000. */
  mapTextLength: 100_000,
  cellsPerEdit: 64,
  monstersPerRoom: 6000,
  friendsPerRoom: 400,
  pelletsPerRoom: 200,

  /** Characters as a reader counts them: an emoji is one. */
  nameLength: 20,
  chatLength: 200,
  spectatorsPerRoom: 250,

  /** One WebSocket frame from the host, whose `configure` may hold the longest map, and from anyone else. */
  messageBytes: 320_000,
  guestMessageBytes: 16_000,
  /** Requests from one connection. Twice as many may come at once, as they do after a stall. */
  messagesPerSecond: 60,
  /** Frames of any kind, and their bytes. Past twice a second's worth at once, the connection is closed. */
  framesPerSecond: 300,
  bytesPerSecond: 200_000,
  /** What the page sends. The server takes more, and passes on the latest with each patch. */
  cursorsPerSecond: 15,
  /** Four times as many of these may come at once. */
  pingsPerSecond: 2,
  chatsPerSecond: 1,
  /** Sent to a viewer and not yet read. Past this the connection is closed. */
  unreadBytes: 1_000_000,
  /** With nothing from a connection, not even the answer to a ping. Past this it is closed. */
  silentSeconds: 7.5,
  /** To use a reservation, and then to acknowledge the join. */
  joinSeconds: 10,
  /** Milliseconds of work a second: on a room's ticks before it is slowed, and on one connection's messages. */
  roomWorkPerSecond: 400,
  connectionWorkPerSecond: 50,

  roomsPerServer: 1000,
  roomsPerAddress: 300,
  connectionsPerAddress: 1500,
  /** API and matchmaking, for one address. */
  requestsPerMinute: 12_000,
  newRoomsPerHour: 3000,
  requestBytes: 400_000,
  requestDepth: 8,

  /** Past this no new match is made. Those that exist go on. */
  storeBytes: 2_000_000_000,
  /** From a save's last use. */
  saveDays: 30,
} as const;
