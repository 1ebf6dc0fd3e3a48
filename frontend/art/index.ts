import { classicFaces } from "./classic.ts";
import { elementalFaces } from "./elemental.ts";

/** The CSS that gives each of the 42 pictures its face, in both skins. */
export async function faceStyles(): Promise<string> {
  return rules("classic", await classicFaces()) + rules("elemental", await elementalFaces());
}

/** One rule for each distinct drawing. `faces` is indexed by picture. */
function rules(skin: string, faces: string[]): string {
  const pictures = Map.groupBy(faces.keys(), (picture) => faces[picture] as string);
  return Array.from(pictures, ([face, shown]) => {
    const selector = shown.map((picture) => `.${skin} .p${picture}`).join(",");
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 80' stroke-linecap='round' stroke-linejoin='round'>${face}</svg>`;
    return `${selector}{background-image:url("data:image/svg+xml,${svg.replaceAll("#", "%23")}")}\n`;
  }).join("");
}
