// The dialog that gives a drill its title, its note and its shots.

import type { Scene } from "../../package/types/scene.js";
import * as ask from "../ask.js";
import { closeDialogs, openDialog } from "../controls/dialogs.js";
import { byId, html, setText } from "../dom.js";
import { isSame, mirrored } from "../edits.js";
import { on, tell } from "../notice.js";
import type { Drill, Lesson } from "../step.js";
import type { Studio } from "../studio.js";
import { showLesson, shotOf, untitled } from "./lesson.js";
import { UNKEPT, drillWith, isAllKept, keep, remove } from "./shelf.js";

/** What the drill's shots may become, and which of them is then shown. */
type Offer = [label: string, shots: Scene[], index: number];

export function connectEditor(studio: Studio): void {
  const [title, note] = [byId<HTMLInputElement>("drill-title"), byId<HTMLTextAreaElement>("drill-note")];
  const select = byId<HTMLSelectElement>("drill-shots");
  let [offers, original]: [Offer[], Drill?] = [[]];

  const open = (lesson?: Lesson) => {
    original = lesson?.drill;
    offers = lesson?.drill.id ? changesTo(lesson, untitled(studio.scene)) : sequences(studio);
    [title.value, note.value] = [original?.title ?? "", original?.note ?? ""];
    select.replaceChildren(...offers.map(([label], value) => html("option", { value }, label)));
    setText("drill-heading", original?.id ? "Edit the drill" : "A new drill");
    byId("drill-remove").hidden = !original?.id;
    openDialog("drill");
    title.focus();
  };
  on("new-drill", "click", () => open(studio.step.lesson?.drill.id ? undefined : studio.step.lesson));
  on("edit-drill", "click", () => open(studio.step.lesson));

  const save = (change: (drill: Drill) => Drill) => {
    const [, shots, index] = offers[Number(select.value)];
    if (title.value.trim() === "") throw new Error("Give the drill a title.");
    const drill = change({ id: original?.id, title: title.value.trim(), note: note.value.trim(), shots });
    // The engine refuses what a scene cannot hold.
    drill.shots.forEach((_, index) => shotOf({ drill, index }));
    const stored = drill.id ? drillWith(drill.id) : undefined;
    const isChangedElsewhere = stored !== undefined && !isSame(stored, original);
    const kept = keep(isChangedElsewhere ? { ...drill, id: undefined } : drill);
    closeDialogs();
    showLesson(studio, { drill: kept, index });
    if (!isAllKept()) tell(UNKEPT, "warning");
    else if (isChangedElsewhere) tell("The drill has changed since you opened it, so the book now has both.", "warning");
    else tell("It is in the book.");
  };
  on("drill-save", "click", () => save((drill) => drill));
  on("drill-mirror", "click", () =>
    save(({ title, note, shots }) => ({ title: `${title}, mirrored`, note, shots: shots.map((shot) => mirrored(ask.checked(shot))) })));
  on("drill-remove", "click", () => {
    const drill = original?.id ? drillWith(original.id) : undefined;
    closeDialogs();
    studio.advance({ lesson: studio.step.lesson && { ...studio.step.lesson, drill: { ...studio.step.lesson.drill, id: undefined } } });
    if (!drill) return;
    remove(drill.id);
    tell(`“${drill.title}” is out of the book.`, "news", { label: "Put it back", act: () => showLesson(studio, { drill: keep(drill), index: 0 }) });
  });
}

/** The shot on the table, or a run of those that were played up to it. */
function sequences({ scene, step: { before, isUnaimed } }: Studio): Offer[] {
  const all = [...before, ...(isUnaimed || scene.game?.break ? [] : [scene])].map(untitled);
  const runs = all.map((_, index): Offer => [index === 0 ? "The last shot" : `The last ${index + 1} shots`, all.slice(-1 - index), 0]);
  return [["The shot on the table", [untitled(scene)], 0], ...runs.slice(all.length > before.length ? 1 : 0)];
}

function changesTo({ drill: { shots }, index }: Lesson, scene: Scene): Offer[] {
  const place = shots.length > 1 ? `shot ${index + 1}` : "its shot";
  const offers: Offer[] = [
    ["As they are", shots, index],
    [`The table's in place of ${place}`, shots.with(index, scene), index],
    [`The table's after ${place}`, shots.toSpliced(index + 1, 0, scene), index + 1],
    [`Without ${place}`, shots.toSpliced(index, 1), Math.max(0, index - 1)],
  ];
  return offers.filter(([, { length }]) => length > 0);
}
