import { classicFaces } from "./classic.ts";
import { elementalFaces } from "./elemental.ts";
import type { Pose } from "./ink.ts";
import { largePrintFaces } from "./large-print.ts";
import { inlined, sheet } from "./sheet.ts";

const COLUMNS = 7;
const ROWS = 6;
/** The side of a face's square on the sheet. What the face leaves of it keeps its neighbours off the tile. */
const SQUARE = 100;
const FACE = { upright: [60, 80], lying: [80, 60] };

const squareOf = (picture: number) => ({ column: picture % COLUMNS, row: Math.floor(picture / COLUMNS) });

/**
 * The CSS that gives each of the 42 pictures its face, in every set and pose. In a tile, 1em is a square's side. Only
 * the Classic sheets are in it: `publish` makes each other one a file, and gives its address.
 */
export async function faceStyles(publish: (name: string, svg: string) => string): Promise<string> {
  const places = Array.from({ length: COLUMNS * ROWS }, (_, picture) => {
    const { column, row } = squareOf(picture);
    const [x, y] = [(COLUMNS - 1) / 2 - column, (ROWS - 1) / 2 - row];
    return `.p${picture}{background-position:calc(50% + ${x}em) calc(50% + ${y}em)}`;
  });
  const sets = async (pose: Pose, board: string) => {
    const file = (name: string, faces: string[]) => `url(${publish(name, faceSheet(faces, pose))})`;
    return [
      `${board}.classic .mould{background-image:${inlined(faceSheet(await classicFaces(pose), pose))}}`,
      `[data-large-print] ${board}.classic .mould{background-image:${file("large-print", await largePrintFaces(pose))}}`,
      `${board}.elemental .mould{background-image:${file("elemental", elementalFaces(pose))}}`,
    ];
  };
  return [
    `.tile::before{background-size:${COLUMNS}em ${ROWS}em}`,
    ...places,
    ...(await sets("upright", "")),
    ...(await sets("lying", ".turned")),
  ].join("\n");
}

/** `faces` is indexed by picture. */
function faceSheet(faces: string[], pose: Pose): string {
  const placed = faces.map((face, picture) => {
    const { column, row } = squareOf(picture);
    const ownIds = face.replaceAll(/(?<=id='|href='#)\w+/g, `$&${picture}`);
    return `<g transform='translate(${column * SQUARE} ${row * SQUARE})'>${ownIds}</g>`;
  });
  const corner = FACE[pose].map((side) => (side - SQUARE) / 2);
  return sheet([...corner, COLUMNS * SQUARE, ROWS * SQUARE], [COLUMNS, ROWS], placed.join(""));
}
