import { lucide } from "./lucide.ts";
import { inlined, sheet } from "./sheet.ts";

/** Lucide's name for each `data-icon`. */
const ICONS = Object.entries({
  statistics: "chart-line",
  leaderboards: "trophy",
  circles: "users-round",
  quests: "compass",
  account: "user-round",
  settings: "settings-2",
  close: "x",
  back: "arrow-left",
  undo: "undo-2",
  hint: "lightbulb",
  shuffle: "shuffle",
  coach: "graduation-cap",
  preview: "eye",
  pause: "pause",
  play: "play",
  restart: "rotate-ccw",
  zoom: "zoom-in",
  unzoom: "zoom-out",
  turn: "rotate-cw-square",
  check: "check",
  calendar: "calendar",
  timer: "timer",
  edit: "pencil",
  layouts: "layout-grid",
  previous: "chevron-left",
  next: "chevron-right",
  first: "chevrons-left",
  last: "chevrons-right",
  help: "circle-question-mark",
});

/**
 * The CSS that gives each icon its shape, as a mask. They stand in one column, and each is 1em high. Percentages would
 * not do: WebKit takes them of a box that it has rounded to whole pixels, and shows parts of two icons.
 */
export function iconStyles(): string {
  const placed = ICONS.map(([, name], row) => `<g transform='translate(0 ${24 * row})'>${lucide(name)}</g>`);
  const image = sheet(
    [0, 0, 24, 24 * ICONS.length],
    [1, ICONS.length],
    `<g fill='none' stroke='#000' stroke-width='2'>${placed.join("")}</g>`,
  );
  const places = ICONS.map(([name], row) => `[data-icon="${name}"]{mask-position:0 ${-row}em}`);
  return [`.icon{mask-image:${inlined(image)};mask-size:1em ${ICONS.length}em;mask-repeat:no-repeat}`, ...places].join(
    "\n",
  );
}
