import type { Page } from "playwright-core";

/**
 * Headless Chromium never hides a page, so this does what hiding does: it says so, and holds every frame back.
 * Resolves with the function that shows the page again.
 */
export async function hideTab(page: Page): Promise<() => Promise<void>> {
  const tab = await page.evaluateHandle(() => {
    const realFrame = requestAnimationFrame;
    const held: FrameRequestCallback[] = [];
    const setHidden = (hidden: boolean) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (callback) => held.push(callback);
    setHidden(true);
    return {
      show() {
        window.requestAnimationFrame = realFrame;
        for (const callback of held) requestAnimationFrame(callback);
        setHidden(false);
      },
    };
  });
  return () => tab.evaluate(({ show }) => show());
}
