// The main thread's work for each of a series of inputs, read from a trace.
import { setTimeout as wait } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { Failure } from "../../scripts/command.ts";
import { sum } from "./figures.ts";

/** Longer than a slide's animation, so that one move's work is not counted in the next. */
const MOVE_MS = 300;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  /** The thread's CPU time, which holds the slowing down but not the waits for other processes. */
  tdur?: number;
  args: { data?: { type?: string } };
}

/** In ms of CPU time. */
export interface Work {
  /** From the start of the input's task until the frame that answers it is handed over. */
  answer: number;
  /** The heaviest of the frames that follow, with the tasks that lead up to it. */
  later: number;
}

function workPerInput(trace: TraceEvent[], input: string): Work[] {
  trace.sort((a, b) => a.ts - b.ts);
  const dispatched = (type: string) =>
    trace.filter(({ name, args }) => name === "EventDispatch" && args.data?.type === type);
  const [inputs, clicks] = [dispatched(input), dispatched("click")];
  const onMain = trace.filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid);
  const [tasks, commits] = ["RunTask", "Commit"].map((wanted) => onMain.filter(({ name }) => name === wanted));
  return inputs.map(({ ts: began }) => {
    const over = began + MOVE_MS * 1000;
    // Where the browser makes a click of the input, that is what the page answers.
    const acted = clicks.find(({ ts }) => ts >= began && ts < over)?.ts ?? began;
    let rest = tasks.filter(({ ts, dur }) => ts + dur > began && ts < over);
    const [answer, ...later] = commits
      .filter(({ ts }) => ts > acted && ts < over)
      .map((commit) => {
        const frame = rest.filter(({ ts }) => ts <= commit.ts);
        rest = rest.slice(frame.length);
        return sum(frame.map(({ tdur }) => tdur ?? 0)) / 1000;
      });
    if (answer === undefined) throw new Failure(`No frame answered a ${input}. Is the machine idle?`);
    return { answer, later: Math.max(0, ...later) };
  });
}

/** Each step raises one event of the type `input`. */
export async function measure(page: Page, input: string, steps: (() => Promise<unknown>)[]): Promise<Work[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (const step of steps) {
    await step();
    await wait(MOVE_MS);
  }
  const work = workPerInput(JSON.parse(String(await browser?.stopTracing())).traceEvents, input);
  if (work.length !== steps.length) throw new Failure(`${steps.length} steps raised ${work.length} of ${input}.`);
  return work;
}
