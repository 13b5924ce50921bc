import type { ListedMatch, ServerInfo } from "../../shared/match/protocol.ts";
import { recall, store } from "../ui/kit/remembered.ts";
import { HOME } from "./addresses.ts";

const TIMEOUT_MS = 5000;

/** Undefined while the server cannot be reached. */
async function get<T>(path: string): Promise<T | undefined> {
  try {
    const response = await fetch(`${HOME}api/${path}`, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

export const fetchInfo = () => get<ServerInfo>("info");
export const fetchListedMatches = () => get<ListedMatch[]>("matches");

const pageBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** Reloads a page that is not the server's own, but only once a build: an upgrading cluster serves both for a while. */
export function reloadIfStale({ build }: ServerInfo): boolean {
  if (build === pageBuild || recall("reloadedFor", "", "sessionStorage") === build) return false;
  store("reloadedFor", build, "sessionStorage");
  location.reload();
  return true;
}
