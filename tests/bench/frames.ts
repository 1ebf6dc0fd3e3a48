// The longest frame of each of a series of moves, timed in the page.
import type { Page } from "@playwright/test";

declare const window: Window & { longestFrame?: Promise<number> };

/**
 * Times the frames that follow each event of the type `input`, until nothing on the board is moving and the coach has
 * answered. The first frame runs from the input itself, and each later one from the end of the one before.
 */
function timeFrames(input: string): void {
  /** Asking what is moving costs a little, so it waits until the shortest animation may have ended. */
  const AT_LEAST_MS = 200;
  const isMoving = () =>
    document.querySelector("[aria-busy]") ||
    document
      .querySelector(".stage")
      ?.getAnimations({ subtree: true })
      .some(({ playState }) => playState === "running");
  // A message posted from a frame's callback comes once that frame has been painted. After a late frame the browser may
  // begin the next one first, and that then marks the end.
  const longestFrom = (start: number) =>
    new Promise<number>((resolve) => {
      const [ends, { port1, port2 }] = [[start], new MessageChannel()];
      let next = requestAnimationFrame(function begin() {
        ends[ends.length - 1] ||= performance.now();
        port2.postMessage(ends.push(0) - 1);
        next = requestAnimationFrame(begin);
      });
      port1.onmessage = ({ data: frame }) => {
        ends[frame] ||= performance.now();
        if (frame < ends.length - 1 || ends[frame] - start < AT_LEAST_MS || isMoving()) return;
        cancelAnimationFrame(next);
        resolve(Math.max(...ends.slice(1).map((end, index) => end - ends[index])));
      };
    });
  addEventListener(input, ({ timeStamp }) => (window.longestFrame ??= longestFrom(timeStamp)), true);
}

/** In ms. Call it before the page loads, so that it hears each input ahead of the page. */
export async function watchFrames(page: Page, input: string) {
  await page.addInitScript(timeFrames, input);
  return async function longestFrameOf(move: () => Promise<unknown>): Promise<number> {
    await page.evaluate(() => delete window.longestFrame);
    await move();
    return page.evaluate(() => window.longestFrame ?? Promise.reject(new Error("The move raised no input event.")));
  };
}
