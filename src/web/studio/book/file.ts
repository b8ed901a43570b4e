// The book as one file: `{"drills": [{"title", "note", "shots": [scene, …]}]}`.

import { toJson } from "../../package/json.js";
import * as ask from "../ask.js";
import { openDialog } from "../controls/dialogs.js";
import { messageOf, tell } from "../notice.js";
import { withBriefTable } from "../setups.js";
import type { Drill } from "../step.js";
import { counted } from "../words.js";
import { untitled } from "./lesson.js";
import { UNKEPT, checkSize, drills, isAllKept, shelve } from "./shelf.js";

const written = ({ title, note, shots }: Drill) => toJson({ title, note, shots: shots.map(withBriefTable) }, "drill");

/** A drill to a line. */
export const bookFile = (): string => `{"drills": [\n${drills().map(written).join(",\n")}\n]}\n`;

/** Adds a book's drills to this one: all of them or, if one is refused, none. Gives whether the file was a book. */
export function openBook(name: string, file: Uint8Array): boolean {
  const listed = listedIn(file);
  if (listed === undefined) return false;
  if (!Array.isArray(listed)) throw new Error('its "drills" must be a list');
  checkSize(listed);
  const read = listed.map((drill, index) => {
    try {
      return checked(drill);
    } catch (error) {
      throw new Error(`drill ${index + 1}: ${messageOf(error)}`, { cause: error });
    }
  });
  const known = new Set(drills().map(({ title, note, shots }) => written(checked({ title, note, shots }))));
  const added = read.filter((drill) => !known.has(written(drill)));
  checkSize([...drills(), ...added]);
  added.forEach(shelve);
  const twins = read.length > added.length ? `, and ${read.length - added.length} that the book has already` : "";
  openDialog("book");
  tell(`Opened ${name}: ${counted(added.length, "new drill")}${twins}. ${isAllKept() ? "" : UNKEPT}`.trim(), isAllKept() ? "news" : "warning");
  return true;
}

/** A file that is not JSON is left to the engine, which says where it goes wrong. */
function listedIn(file: Uint8Array): unknown {
  try {
    return JSON.parse(ask.textOf(file) ?? "").drills;
  } catch {
    return undefined;
  }
}

/** The engine judges the title and the note, as a scene's. */
function checked(drill: Partial<Drill> | null): Drill {
  const { title, note, shots, ...others } = drill ?? {};
  if (!Array.isArray(shots) || shots.length === 0) throw new Error('it needs "shots", a list of scenes');
  const [stray] = Object.keys(others);
  if (stray) throw new Error(`unknown key “${stray}”; expected title, note and shots`);
  const scenes = shots.map((shot) => {
    if (!shot?.balls) throw new Error('each of its shots needs "balls"');
    return ask.checked({ ...shot, title: title ?? shot.title, note: note ?? shot.note });
  });
  return { title: scenes[0].title ?? "", note: scenes[0].note ?? "", shots: scenes.map(untitled) };
}
