// One page visits a busy match over and over without reloading. Each visit has a new connection, state and stage.
import { openPage, pageUrl } from "../../e2e/testing/browser.ts";
import { LOADS } from "../loads.ts";
import { atMost, type Bench, figure } from "../report.ts";
import { meterOn, withRoom } from "./watching.ts";

const VISITS = 200;
/** By then the code is compiled and the pictures are made. */
const SETTLED = 40;
/** One match's state, view and panels take far more than this, so a single leak of them would show. */
const FLAT_KILOBYTES = 10;

export function measurePageMemory(bench: Bench): Promise<void> {
  return withRoom(LOADS.small, bench.seed, async (browser, server, { leader }) => {
    const { page } = await openPage(browser, pageUrl(server), { viewport: { width: 640, height: 400 } });
    const meter = await meterOn(page);
    const goTo = (path: string) =>
      page.evaluate(async (path) => {
        history.pushState(null, "", path);
        dispatchEvent(new Event("popstate"));
        while (!document.querySelector("[data-board]") !== (path === "/")) await new Promise(requestAnimationFrame);
      }, path);
    async function weighAfter(visits: number) {
      for (let visit = 0; visit < visits; visit++) {
        await goTo(`/m/${leader.roomId}`);
        await goTo("/");
      }
      for (let sweep = 0; sweep < 3; sweep++) await page.requestGC();
      return meter();
    }
    const early = await weighAfter(SETTLED);
    const late = await weighAfter(VISITS - SETTLED);
    const growth = (late.JSHeapUsedSize - early.JSHeapUsedSize) / 1000 / (VISITS - SETTLED);
    const weight = ({ JSHeapUsedSize, Nodes }: typeof early) => `${figure(JSHeapUsedSize / 1e6)} MB and ${Nodes} nodes`;
    bench.print({
      measure: `The page's heap over ${VISITS} matches joined and left (one run)`,
      ours: `${weight(early)} after ${SETTLED}, ${weight(late)} after ${VISITS}: ${figure(growth)} kB a match`,
      budget: atMost(growth, FLAT_KILOBYTES, `Flat (under ${FLAT_KILOBYTES} kB a match)`),
    });
  });
}
