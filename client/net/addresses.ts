/** The address of the home page, with a closing slash. The server writes it into the page, sub-path and all. */
export const HOME = new URL("./", document.baseURI).href;

interface MatchAddress {
  roomId: string;
  /** Empty in a watch link. */
  invite: string;
}

export const matchUrl = ({ roomId, invite }: MatchAddress, home = HOME): string =>
  `${home}m/${roomId}${invite && `#${invite}`}`;

/** The match that this page's address names. Chat apps often leave a full stop or a bracket on the end of a link. */
export function currentMatch(): MatchAddress | undefined {
  const path = location.pathname.slice(new URL(HOME).pathname.length);
  const roomId = /^m\/([\w-]*)/.exec(path)?.[1];
  return roomId === undefined ? undefined : { roomId, invite: /^#([\w-]*)/.exec(location.hash)?.[1] ?? "" };
}

/** Nobody else can open an address like this page's. */
export const isLoopback = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
