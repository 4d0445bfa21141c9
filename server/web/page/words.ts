export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The server's reasons and errors are clauses. */
export const sentence = (clause: string) => capitalised(clause) + (/[.\n]$/.test(clause) ? "" : ".");

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const duration = (seconds: number) =>
  seconds < 1 ? `${Number((seconds * 1000).toPrecision(2))} ms` : `${seconds.toFixed(1)} s`;

export const localTime = (iso: string) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
