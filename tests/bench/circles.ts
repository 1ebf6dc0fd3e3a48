// Times a circle of 500 beside a circle of 5, on one server and by turns, so that both see the same load.
import { announce, main } from "../../scripts/command.ts";
import { execute, script } from "./database.ts";
import { median, printTable, target } from "./figures.ts";
import { type BenchWorker, type Reply, startWorker } from "./worker.ts";

const PASSES = 100;
/** The first passes let V8 finish optimising the wasm, and are not counted. */
const WARM_UP = 20;
/** Of wins, for each member. */
const DAYS = 60;

async function circleOf(worker: BenchWorker, size: number): Promise<{ id: string; token: string }> {
  const { id, token } = (await worker.call("POST /api/circles", { title: "Timed", name: "Owner" })).json;
  const sql = script("circle.sql").replaceAll(":circle", `'${id}'`);
  execute(worker, sql.replace(":size", `${size}`).replace(":days", `${DAYS}`));
  return { id, token };
}

main(async () => {
  announce("Filling a circle of 5 and a circle of 500...");
  const worker = await startWorker();
  const circles = [await circleOf(worker, 5), await circleOf(worker, 500)];
  const sunday = new Date(Date.now() - (new Date().getUTCDay() || 7) * 86_400_000).toISOString().slice(0, 10);
  const reads = [
    { name: "Opening it: a day's results", path: "{id}/results?limit=50", limit: 2 },
    { name: "Its members", path: "{id}/members?limit=50" },
    { name: "A whole week's standings", path: `{id}/standings?limit=50&date=${sunday}` },
    { name: "A win's rank in it", path: "ranks" },
  ].map((read) => ({ ...read, replies: [[], []] as Reply[][] }));

  for (const { path, replies } of reads) {
    for (let pass = -WARM_UP; pass < PASSES; pass++) {
      for (const [side, { id, token }] of circles.entries()) {
        // This lets the last call's after-work pass.
        await worker.call("GET /api/health");
        const reply = await worker.call(`GET /api/circles/${path.replace("{id}", id)}`, undefined, token);
        if (pass >= 0) replies[side].push(reply);
      }
    }
  }
  await worker.stop();

  const rows = reads.map(({ name, limit, replies }) => {
    const [few, many] = replies.map((side) => median(side.map(({ ms }) => ms)));
    const [small, large] = replies.map(([{ requestId }]) => worker.usage.get(requestId));
    return {
      Read: name,
      "5, ms": few,
      "500, ms": many,
      Ratio: many / few,
      Target: limit ? target(many / few, limit, "×") : "",
      "D1 trips": large?.round_trips,
      "Rows read, 5": small?.rows_read,
      "Rows read, 500": large?.rows_read,
    };
  });
  printTable(`Circles whose members have each won ${DAYS} dailies`, rows);
});
