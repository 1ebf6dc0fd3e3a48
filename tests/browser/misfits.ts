// Lays recorded screens out on the narrowest phone in each language, and finds the words that do not fit.
import type { Page } from "@playwright/test";
import { formatter, RIGHT_TO_LEFT } from "../../frontend/catalogue.ts";
import { LANGUAGES } from "../../frontend/locales/source.ts";
import { reword, type Screen } from "./screens-seen.ts";

/** A recorded screen has its styles in attributes, which the site's policy would refuse. */
export const PHONE = {
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  bypassCSP: true,
  reducedMotion: "reduce",
} as const;

const languages = LANGUAGES.map((lang) => ({
  lang,
  dir: RIGHT_TO_LEFT.includes(lang) ? "rtl" : "ltr",
  formatted: formatter(lang),
}));

/** Runs in the page. */
async function layOut(versions: { lang: string; dir: string; html: string }[]): Promise<string[]> {
  const root = document.documentElement;

  async function show(html: string, lang: string, dir: string): Promise<void> {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
      if (document.querySelector(`link[href="${link.getAttribute("href")}"]`)) continue;
      await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
      await Promise.allSettled([...document.fonts].map((font) => font.load()));
    }
    for (const name of root.getAttributeNames()) root.removeAttribute(name);
    for (const { name, value } of page.documentElement.attributes) root.setAttribute(name, value);
    Object.assign(root, { lang, dir });
    document.body.replaceWith(page.body);
    // A gallery's card that is out of sight has only a guess at its height.
    for (const card of document.querySelectorAll<HTMLElement>(".gallery :is(a, .choice)"))
      card.style.contentVisibility = "visible";
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.open = false;
      dialog.showModal();
    }
    for (const animation of document.getAnimations()) animation.cancel();
  }

  /** Whether a line of text is within each box around it. Up and down, what can be scrolled to is within. */
  function fits(line: DOMRect, parent: Element): boolean {
    const across = ({ left, right }: { left: number; right: number }) => line.left > left - 1 && line.right < right + 1;
    // A font's box is taller than its letters.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
    let [scrolls, floats] = [false, false];
    for (let box: Element | null = parent; box && box !== document.body; box = box.parentElement) {
      const { display, flexDirection, overflowX, overflowY, position } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      const edges = box.getBoundingClientRect();
      // A box that is one pixel wide is there for screen readers.
      if (edges.width <= 1 && overflowY !== "visible") return true;
      // A row of buttons may scroll sideways. A page or a dialog may not.
      if (box !== parent && display === "flex" && flexDirection === "row" && overflowX === "auto") return true;
      scrolls ||= ["auto", "scroll"].includes(overflowY);
      const holds = across(edges) && (scrolls || (top > edges.top - 1 && bottom < edges.bottom + 1));
      if (!holds && (!floats || overflowY !== "visible")) return false;
      if (position === "fixed") break;
      floats ||= position === "absolute";
    }
    return across({ left: 0, right: root.clientWidth });
  }

  const found: string[] = [];
  for (const { html, lang, dir } of versions) {
    await show(html, lang, dir);
    if (root.scrollWidth > root.clientWidth) found.push(`${lang}: the page scrolls sideways`);
    const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
    while (texts.nextNode()) {
      const { parentElement: parent, textContent: words } = texts.currentNode;
      // Names may be cut short, and code may scroll.
      if (
        !words?.trim() ||
        !parent?.checkVisibility({ visibilityProperty: true }) ||
        parent.closest("[translate=no], [data-verbatim], svg")
      )
        continue;
      range.selectNode(texts.currentNode);
      if (/[Ａ-Ｚａ-ｚ]{3}/.test(words)) found.push(`${lang}: “${words}” was not reworded`);
      else if (![...range.getClientRects()].every((line) => fits(line, parent)))
        found.push(`${lang}: “${words}” does not fit`);
    }
  }
  return found;
}

/** Each fault once, with the address at which it was first seen. `page` is to be a `PHONE`. */
export async function misfits(page: Page, screens: Screen[]): Promise<string[]> {
  await page.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  await page.goto("/blank");
  const found = new Map<string, string>();
  for (const screen of screens) {
    const versions = languages.map(({ formatted, ...language }) => ({ ...language, html: reword(screen, formatted) }));
    for (const fault of await page.evaluate(layOut, versions)) found.set(fault, found.get(fault) ?? screen.address);
  }
  return [...found].map(([fault, address]) => `${fault} at ${address}`);
}
