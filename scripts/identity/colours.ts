// A club's colour, made as readable as the theme's own. Contrast depends on luminance alone, so each of the theme's
// accents is replaced by the club's hue at that luminance, or further from the page's.

/** Red, green and blue in linear light, in which mixing two colours mixes their luminances. */
type Light = number[];

const WHITE = [1, 1, 1];
const BLACK = [0, 0, 0];
/** The luminance that has as much contrast with black as with white. */
const MIDDLE = 0.18;
/** How much of the club's hue a background keeps. */
const WASH = 0.6;

function fromHex(hex: string): Light {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const channels = [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function toHex(light: Light, round = Math.round): string {
  const channels = light.map((value) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055));
  return `#${Buffer.from(channels.map((value) => Math.min(255, round(255 * value)))).toString("hex")}`;
}

const luminance = ([red, green, blue]: Light) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

const mix = (from: Light, to: Light, share: number) => from.map((value, at) => value + (to[at] - value) * share);

/** A colour is made as bright as it can be before any white is added, which would turn it grey. */
function atLuminance(colour: Light, wanted: number): Light {
  const strongest = Math.max(...colour);
  const light = strongest > 0 ? colour.map((value) => value / strongest) : WHITE;
  const now = luminance(light);
  return wanted <= now ? mix(light, BLACK, 1 - wanted / now) : mix(light, WHITE, (wanted - now) / (1 - now));
}

/** For text and buttons, in place of the theme's `own`. A colour that stands out as well is left as it is. */
export function readable(accent: string, own: string): string {
  const [light, wanted] = [fromHex(accent), luminance(fromHex(own))];
  const isDark = wanted < MIDDLE;
  if (isDark ? luminance(light) <= wanted : luminance(light) >= wanted) return accent;
  return toHex(atLuminance(light, wanted), isDark ? Math.floor : Math.ceil);
}

/** A tint for backgrounds, in place of the theme's `own`. */
function wash(accent: string, own: string): string {
  const wanted = luminance(fromHex(own));
  const grey = mix(BLACK, WHITE, wanted);
  const tint = atLuminance(fromHex(accent), wanted);
  return toHex(mix(grey, tint, WASH));
}

/** Gives every theme in a style sheet the club's accent. */
export const recolour = (css: string, accent: string) =>
  css.replace(
    /(--accent(-wash)?:\s*)(#[0-9a-f]{6}|#[0-9a-f]{3})\b/g,
    (_, property, isWash, own) => property + (isWash ? wash : readable)(accent, own),
  );
