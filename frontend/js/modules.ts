// The parts of the site that a game does not need in order to start.

// The glue is bundled, because a browser remembers a failed dynamic import and never tries it again.
import initPages from "tileflow:glue/pages";
import pages from "tileflow:wasm/pages";

let loading: Promise<unknown> | undefined;

/** Runs the `pages` binary, once. After a failure, the next call tries again. */
export async function loadPages(): Promise<void> {
  loading ??= initPages({ module_or_path: pages }).catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

/** The worker posts "ready" once it can answer, and fires `error` if it cannot load. */
export function startCoach(): Worker {
  return new Worker(COACH_SCRIPT, { type: "module", name: "coach" });
}
