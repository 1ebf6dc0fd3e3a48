/**
 * Drawings as one image, for CSS to show a part of. Chromium keeps a whole document for each SVG image, and visits them
 * all before and after every input, so an image for each face and icon would add a fifth to the cost of a move.
 */
export function sheet(viewBox: number[], [columns, rows]: number[], drawings: string): string {
  return `<svg xmlns='http://www.w3.org/2000/svg' width='${columns}' height='${rows}' viewBox='${viewBox.join(" ")}' stroke-linecap='round' stroke-linejoin='round'>${drawings}</svg>`;
}

/** An image as a CSS value that needs no request. */
export const inlined = (svg: string) => `url("data:image/svg+xml,${svg.replaceAll("#", "%23")}")`;
