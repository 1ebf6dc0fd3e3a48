import { around, at, BLUE, disc, GREEN, IVORY, RED, shape } from "./ink.ts";

type Coin = [x: number, y: number, colour: string];

const across = (xs: number[], y: number, colour: string): Coin[] => xs.map((x) => [x, y, colour]);

/** The radius and places of the coins on the two to the nine. */
const PATTERNS: [number, Coin[]][] = [
  [
    15,
    [
      [30, 23, GREEN],
      [30, 57, BLUE],
    ],
  ],
  [
    11.5,
    [
      [16, 17, BLUE],
      [30, 40, RED],
      [44, 63, GREEN],
    ],
  ],
  [
    11.5,
    [
      [17, 24, BLUE],
      [43, 24, GREEN],
      [17, 56, GREEN],
      [43, 56, BLUE],
    ],
  ],
  [
    10.5,
    [
      [16, 18, BLUE],
      [44, 18, GREEN],
      [30, 40, RED],
      [16, 62, GREEN],
      [44, 62, BLUE],
    ],
  ],
  [9.5, [...across([19, 41], 15, GREEN), ...across([19, 41], 44, RED), ...across([19, 41], 65, RED)]],
  [8, [[13, 13, GREEN], [30, 20, GREEN], [47, 27, GREEN], ...across([20, 40], 49, RED), ...across([20, 40], 67, RED)]],
  [8, [13, 31, 49, 67].flatMap((y) => across([20, 40], y, BLUE))],
  [
    8,
    [
      ...across([12.5, 30, 47.5], 17, BLUE),
      ...across([12.5, 30, 47.5], 40, RED),
      ...across([12.5, 30, 47.5], 63, GREEN),
    ],
  ],
];

/** The one to the nine of dots. */
export function dots(): string[] {
  const rosette = at(
    30,
    40,
    disc(26, GREEN) +
      around(12, shape("M0-24q5 4 0 9q-5-5 0-9", IVORY)) +
      disc(14, IVORY) +
      disc(12, RED) +
      around(6, shape("M0-10q4 3 0 7q-4-4 0-7", IVORY)) +
      disc(1.6, IVORY),
  );
  return [rosette, ...PATTERNS.map(([radius, coins]) => pattern(radius, coins))];
}

function pattern(radius: number, coins: Coin[]): string {
  const petal = "<circle cy='-3.2' r='2.1'/>";
  const coin = `<g id='c' transform='scale(${radius / 10})'><circle r='10'/>${disc(7, IVORY)}${around(5, petal)}<circle r='3'/>${disc(1.3, IVORY)}</g>`;
  return `<defs>${coin}</defs>${coins.map(([x, y, colour]) => `<use href='#c' x='${x}' y='${y}' fill='${colour}'/>`).join("")}`;
}
