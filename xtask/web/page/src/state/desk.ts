// What is open at one kata. It stays when the screen changes, so a grading goes on meanwhile.

import { signal } from "@preact/signals";
import type { LimitLists } from "../api";
import type { Failure } from "../shown";
import type { Draft } from "./draft";
import { handIn, refreshExams, running } from "./exam";
import { Run } from "./run";

export type SideTab = "statement" | "hints" | "versions" | "limits" | "seconds" | "picture";

export class Desk {
  readonly tab = signal<SideTab>("statement");
  readonly run = signal<Run | undefined>(undefined);
  /** The inputs whose picture, and whose replay, are being stepped through. */
  readonly pictured = signal<string | undefined>(undefined);
  readonly replayed = signal<string | undefined>(undefined);
  /** What has been typed into the forms of an own problem, and is not saved yet. */
  readonly editedLimits = signal<{ base: LimitLists; lists: LimitLists } | undefined>(undefined);
  readonly pasted = signal<{ code: string; language?: string }>({ code: "" });
  /** Counts the changes to the history and the files, so that what shows them is loaded again. */
  readonly changes = signal(0);

  start(kind: Run["kind"], draft: Draft): void {
    this.run.peek()?.stop();
    this.replayed.value = this.pictured.value = undefined;
    if (this.tab.peek() === "picture") this.tab.value = "statement";
    const run = new Run(kind, draft);
    this.run.value = run;
    if (kind !== "submit") return;
    if (draft.place.exam === running.peek()?.number) handIn(run.ended);
    void run.ended.then(() => this.changed()).then(refreshExams);
  }

  /** Results stand only under the code that they are about. */
  runIn(language: string): Run | undefined {
    const run = this.run.value;
    return run?.draft.place.language === language ? run : undefined;
  }

  showPicture(input: string): void {
    this.pictured.value = input;
    this.tab.value = "picture";
  }

  /** Replays the code on the input of a failure, beside its picture. */
  stepThrough({ picture, case: { typed } }: Failure): void {
    if (typed === null) return;
    if (picture) this.showPicture(typed);
    this.replayed.value = typed;
  }

  changed(): void {
    this.changes.value += 1;
  }

  clear(): void {
    this.run.peek()?.stop();
    this.run.value = this.pictured.value = this.replayed.value = undefined;
    this.tab.value = "statement";
    this.changed();
  }
}

const desks = new Map<string, Desk>();

/** An exam has its own, which shows nothing from practice. */
export function deskOf(slug: string, exam?: number | null): Desk {
  const key = `${slug} ${exam ?? ""}`;
  const desk = desks.get(key) ?? new Desk();
  desks.set(key, desk);
  return desk;
}
