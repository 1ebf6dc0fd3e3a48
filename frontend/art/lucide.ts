import icons from "lucide-static/icon-nodes.json" with { type: "json" };

/** An icon's SVG elements: each a tag and its attributes. */
type Icon = [tag: string, attributes: Record<string, string>][];

/** One of Lucide's icons, in a square of 24, with no paint of its own. */
export function lucide(name: string): string {
  const icon = (icons as unknown as Record<string, Icon>)[name];
  if (!icon) throw new Error(`Lucide has no icon named ${name}`);
  const elements = icon.map(([tag, attributes]) => {
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}='${value}'`);
    return `<${tag}${written.join("")}/>`;
  });
  return elements.join("");
}
