import { bamboo } from "./bamboo.ts";
import { flowers, seasons } from "./bonus.ts";
import { brush } from "./brush.ts";
import { dots } from "./dots.ts";
import { BLACK, BLUE, GREEN, line, RED } from "./ink.ts";

const WHITE_DRAGON =
  line("M11 11h38v58h-38z", BLUE, 4) +
  line("M22 18h16l4 4v36l-4 4h-16l-4-4v-36zM11 11l9 9M49 11l-9 9M11 69l9-9M49 69l-9-9", BLUE, 1.8);

/** The traditional faces, by picture. Characters and winds have a corner index for those who do not read Chinese. */
export async function classicFaces(): Promise<string[]> {
  const [chinese, latin] = await Promise.all([brush("chinese-traditional", 2), brush("latin", 5)]);
  const characters = Array.from(
    "一二三四五六七八九",
    (numeral, index) =>
      latin(`${index + 1}`, 11, 13, 20, BLUE) + chinese(numeral, 36, 21, 34, BLACK) + chinese("萬", 30, 57, 39, RED),
  );
  const winds = Object.entries({ E: "東", S: "南", W: "西", N: "北" }).map(
    ([initial, wind]) => latin(initial, 13, 13, 19, RED) + chinese(wind, 30, 48, 50, BLACK),
  );
  const dragons = [chinese("中", 30, 40, 62, RED), chinese("發", 30, 40, 52, GREEN), WHITE_DRAGON];
  return [...dots(), ...bamboo(), ...characters, ...winds, ...dragons, ...flowers(), ...seasons()];
}
