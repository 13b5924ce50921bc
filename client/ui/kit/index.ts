export { announce } from "./announce.tsx";
export { Button } from "./button.tsx";
export { Dialog } from "./dialog.tsx";
export { Emblem, Name } from "./emblem.tsx";
export { Icon, type IconName } from "./icon.tsx";
export { mediaSignal, preferences, reducedMotion } from "./preferences.ts";
export { remembered } from "./remembered.ts";
export { useIsHost, useSynced } from "./use-synced.ts";
