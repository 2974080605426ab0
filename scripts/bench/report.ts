/** Prints a figure beside its budget, and says whether it is within. */
export function report(name: string, value: number, limit: number, unit: string): boolean {
  const figure = `${value.toFixed(unit ? 1 : 4)} ${unit}`;
  const verdict = value > limit ? 'OVER' : 'within';
  console.log(`${name.padEnd(52)}${figure.padStart(10)}   ${verdict} ${limit} ${unit}`);
  return value <= limit;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
