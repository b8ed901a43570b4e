// The book as this browser keeps it. Each drill is stored by itself, so two tabs never write over each other's.

import { forget, keysAfter, recall, remember } from "../files/memory.js";
import { withBriefTable } from "../setups.js";
import type { Drill } from "../step.js";

export type Shelved = Required<Drill>;

const MOST_SHOTS = 2000;

/** Those that the browser refused, which last as long as the page. */
const unkept = new Map<string, Shelved>();
let lastStamp = 0;

/** In the order in which they were added. */
export function drills(): Shelved[] {
  const ids = new Set([...keysAfter("drill."), ...unkept.keys()]);
  return [...ids].sort().flatMap((id) => drillWith(id) ?? []);
}

export function drillWith(id: string): Shelved | undefined {
  try {
    const { title, note, shots } = unkept.get(id) ?? JSON.parse(recall(`drill.${id}`) ?? "");
    return { id, title, note, shots };
  } catch {
    return undefined;
  }
}

/** No book may grow past what a book's file may hold, or it could be saved and never opened. */
export function checkSize(book: Drill[]): void {
  if (book.flatMap((drill) => drill?.shots).length > MOST_SHOTS) throw new Error(`a book may hold ${MOST_SHOTS} shots at most`);
}

/** Shelves it, if the book has room. */
export function keep(drill: Drill): Shelved {
  checkSize([...drills().filter(({ id }) => id !== drill.id), drill]);
  return shelve(drill);
}

/** A drill with no id is added at the end. */
export function shelve({ id = newId(), title, note, shots }: Drill): Shelved {
  const drill = { id, title, note, shots: shots.map(withBriefTable) };
  if (remember(`drill.${id}`, JSON.stringify(drill))) unkept.delete(id);
  else unkept.set(id, drill);
  return drill;
}

export function remove(id: string): void {
  unkept.delete(id);
  forget(`drill.${id}`);
}

export const UNKEPT = "This browser will not keep the book. Save it as a file before you leave.";

export const isAllKept = (): boolean => unkept.size === 0;

/** Ids sort by time, and two tabs never make the same one. */
function newId(): string {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${String(lastStamp).padStart(15, "0")}.${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}
