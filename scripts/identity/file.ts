// Reads site.toml: what a club or a school calls its site, how it looks, and who may come in.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import sharp from "sharp";
import { parse, TomlError } from "smol-toml";
import { Failure } from "../command.ts";
import { root } from "../paths.ts";
import { square } from "./pictures.ts";

export const SITE_FILE = join(root, "site.toml");

export interface Settings {
  name?: string;
  icon?: string;
  /** As `#rrggbb`. */
  accent?: string;
  contact?: string;
  pro_for_everyone?: boolean;
  private?: boolean;
}

export interface Identity {
  settings: Settings;
  /** As a PNG, so that nothing in the club's own file is ever served. */
  icon?: Buffer;
}

const wrong = (problem: string) => new Failure(`site.toml: ${problem}`);
const shown = (value: unknown) => JSON.stringify(value);

function text(key: string, value: unknown, longest: number): string | undefined {
  if (typeof value !== "string") throw wrong(`${key} must be text in double quotes, but is ${shown(value)}.`);
  const line = value
    .normalize()
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
  if (/\p{Cc}/u.test(line)) throw wrong(`${key} has a control character: ${shown(value)}.`);
  const { length } = [...line];
  if (length > longest) throw wrong(`${key} has ${length} characters, and can have ${longest}.`);
  return line || undefined;
}

function colour(key: string, value: unknown): string | undefined {
  const given = text(key, value, 100);
  if (!given) return undefined;
  const [, digits] = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(given.toLowerCase()) ?? [];
  if (!digits) throw wrong(`${key} must be a colour such as "#8a1538", but is ${shown(value)}.`);
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function flag(key: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrong(`${key} must be true or false, without quotes, but is ${shown(value)}.`);
  return value;
}

const READERS: { [Key in keyof Settings]-?: (key: string, value: unknown) => Settings[Key] } = {
  name: (key, value) => text(key, value, 60),
  icon: (key, value) => text(key, value, 500),
  accent: colour,
  contact: (key, value) => text(key, value, 200),
  pro_for_everyone: flag,
  private: flag,
};

function readTable(file: string): object {
  const bytes = readFileSync(file);
  try {
    // The decoder drops the byte order mark that Notepad may write.
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof TomlError)) throw wrong("it is not in UTF-8. Save it again, and choose that encoding.");
    const advice = `Write each line as in site.example.toml: text goes between straight quotes, as in name = "Oak Club".`;
    throw wrong(`line ${error.line}: ${error.message.trimEnd()}\n${advice}`);
  }
}

function readSettings(file: string): Settings {
  const entries = Object.entries(readTable(file)).map(([key, value]) => {
    if (!Object.hasOwn(READERS, key)) {
      throw wrong(`there is no setting ${shown(key)}. The settings are ${Object.keys(READERS).join(", ")}.`);
    }
    return [key, READERS[key as keyof Settings](key, value)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const SMALLEST_ICON = 48;

async function readIcon(path: string): Promise<Buffer> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw wrong(`the icon ${path} is not there.`);
  const unreadable = (error: Error): never => {
    throw wrong(`the icon ${path} is not a PNG, JPEG, WebP, GIF or SVG picture (${error.message}).`);
  };
  const bytes = readFileSync(path);
  const { format, width, height } = await Promise.resolve()
    .then(() => sharp(bytes).metadata())
    .catch(unreadable);
  if (format !== "svg" && Math.max(width, height) < SMALLEST_ICON) {
    throw wrong(`the icon ${path} has ${width} × ${height} pixels, and would be a blur. 512 × 512 is best.`);
  }
  return square(bytes, 512).catch(unreadable);
}

/** Undefined if there is no such file. */
export async function readIdentity(file = SITE_FILE): Promise<Identity | undefined> {
  if (!existsSync(file)) {
    // Notepad adds this, and Windows then hides it. The site would be deployed as a public one.
    if (existsSync(`${file}.txt`)) throw new Failure(`${file}.txt has to be named site.toml, without .txt.`);
    return undefined;
  }
  const settings = readSettings(file);
  return { settings, icon: settings.icon ? await readIcon(resolve(dirname(file), settings.icon)) : undefined };
}
