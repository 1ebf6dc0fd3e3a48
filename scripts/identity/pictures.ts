// The site's icons, and its picture in link previews.
import sharp from "sharp";

/** The ground of Tileflow's own icon and preview. */
export const GREEN = "#2f6b5e";

const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };
const PNG = { palette: true };

/** The whole picture in a square. A phone's photograph is turned upright first. */
export const square = (picture: Buffer, size: number): Promise<Buffer> =>
  sharp(picture, { autoOrient: true }).resize(size, size, { fit: "contain", background: CLEAR }).png(PNG).toBuffer();

/** In the middle of a filled square, `share` as wide. */
async function framed(picture: Buffer, size: number, share: number, background: string): Promise<Buffer> {
  const ground = sharp({ create: { width: size, height: size, channels: 3, background } });
  const input = await square(picture, Math.round(size * share));
  return ground.composite([{ input }]).png(PNG).toBuffer();
}

/** For the tab and the page's header, which ask for an SVG. */
export async function asSvg(picture: Buffer): Promise<Buffer> {
  const png = (await square(picture, 96)).toString("base64");
  const image = `<image width="96" height="96" href="data:image/png;base64,${png}"/>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">${image}</svg>`);
}

/** By file name. Launchers cut their own shape out of the last, so its corners are filled. */
export async function appIcons(icon: Buffer, ground = GREEN, share = 1): Promise<[string, Buffer][]> {
  return [
    ["icon-192.png", await square(icon, 192)],
    ["icon-512.png", await square(icon, 512)],
    ["icon-maskable.png", await framed(icon, 512, share, ground)],
  ];
}

/** A row of tiles on a ground. A club's `icon` lies on a card over the middle three. */
export async function previewPicture(tiles: Buffer, ground = GREEN, icon?: Buffer): Promise<Buffer> {
  const card = `<svg xmlns='http://www.w3.org/2000/svg' width='540' height='440'>
    <rect width='540' height='440' rx='36' fill='#fff'/></svg>`;
  const layers = icon ? [Buffer.from(card), await square(icon, 380)] : [];
  const picture = sharp(tiles).flatten({ background: ground });
  return picture
    .composite(layers.map((input) => ({ input })))
    .png(PNG)
    .toBuffer();
}
