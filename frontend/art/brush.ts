import { readFile } from "node:fs/promises";
import { create, type Font, type Glyph } from "fontkit";

/** Outlines are rounded to this many steps an em: coarse enough to compress well, fine enough for the largest tile. */
const STEPS = 110;
const LETTERS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };

/** Paints a character, centred on `x`, `y` and `size` to the em, as a path that needs no font on the device. */
type Brush = (character: string, x: number, y: number, size: number, colour: string) => string;

/**
 * A brush in LXGW WenKai TC Bold, a typeface in the regular script that tiles are carved in. Its strokes are widened by
 * `weight` steps, to stay legible on a phone.
 */
export async function brush(subset: "chinese-traditional" | "latin", weight: number): Promise<Brush> {
  const file = import.meta.resolve(`@fontsource/lxgw-wenkai-tc/files/lxgw-wenkai-tc-${subset}-700-normal.woff2`);
  const font = create(await readFile(new URL(file))) as Font;
  return (character, x, y, size, colour) => {
    const [glyph] = font.glyphsForString(character);
    if (!glyph?.id) throw new Error(`The ${subset} font has no ${character}`);
    const transform = `translate(${x} ${y})scale(${(size / STEPS).toFixed(2)})`;
    return `<path transform='${transform}' fill='${colour}' stroke='${colour}' stroke-width='${weight}' d='${outline(glyph, STEPS / font.unitsPerEm)}'/>`;
  };
}

/** A glyph's path about its own centre, in whole steps relative to the pen. */
function outline({ path, bbox }: Glyph, scale: number): string {
  const [centreX, centreY] = [(bbox.minX + bbox.maxX) / 2, (bbox.minY + bbox.maxY) / 2];
  const { commands } = path.translate(-centreX, -centreY).scale(scale, -scale);
  let pen = [0, 0];
  let start = pen;
  let previous = "";
  let data = "";
  for (const { command, args } of commands) {
    const points = args.map(Math.round);
    const steps = points.map((value, index) => value - (pen[index % 2] as number));
    const letter = LETTERS[command];
    if (!"mz".includes(letter) && steps.every((step) => step === 0)) continue;
    data += (letter === previous ? " " : letter) + steps.join(" ");
    previous = letter;
    pen = letter === "z" ? start : points.slice(-2);
    if (letter === "m") start = pen;
  }
  return data.replaceAll(" -", "-");
}
