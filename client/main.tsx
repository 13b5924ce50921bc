import "./ui/kit/base.css";
import "./ui/kit/surfaces.css";
import "./ui/kit/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { startSoundOnGesture } from "./audio/index.ts";
import { followAddress } from "./net/visit.ts";
import { App } from "./ui/app.tsx";
import { preferences, reducedMotion } from "./ui/kit/index.ts";

effect(() => {
  document.documentElement.lang = preferences.language.value;
  document.documentElement.toggleAttribute("data-calm", reducedMotion.value);
});
startSoundOnGesture();
addEventListener("popstate", followAddress);
followAddress();
render(<App />, document.getElementById("app") as HTMLElement);
