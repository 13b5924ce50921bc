import axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe-core finds serious or critical on the page as it stands, a line for each element. */
export async function seriousViolations(page: Page): Promise<string[]> {
  // Text that is fading in would be judged at part of its contrast.
  await page.evaluate(`document.documentElement.toggleAttribute("data-calm", true)`);
  // Evaluated, because the page's content security policy refuses an added script.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}
