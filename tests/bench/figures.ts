export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const quantile = (numbers: number[], share: number) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];

export const median = (numbers: number[]) => quantile(numbers, 0.5);

export const round = (number: number) => Number(number.toPrecision(3));

/** The cell that stands beside a figure which has an upper limit. */
export const target = (figure: number, limit: number, unit: string) =>
  `${limit}${unit}${figure <= limit ? "" : ", **missed**"}`;

export type Row = Record<string, string | number | undefined>;

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(title: string, rows: Row[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: Row[string]) => (typeof value === "number" && !Number.isInteger(value) ? round(value) : value);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((name) => cell(row[name])))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
