// One run of the learner's code, with its results as they arrive.

import { batch, computed, signal } from "@preact/signals";
import type { Case, CaseRow, Failure, Grade, GradingUpdate, LineMark, Progress } from "../shown";
import type { Draft } from "./draft";
import { messageOf } from "./notices";
import { call, connection } from "./server";

export class Run {
  readonly isRunning = signal(true);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly rows = signal<CaseRow[]>([]);
  readonly cases = signal<Case[]>([]);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly warnings = signal<string[]>([]);
  readonly canBeMended = signal(false);
  /** A run that has ended with neither of these was stopped. */
  readonly grade = signal<Grade | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  readonly marks = computed<LineMark[]>(
    () => this.failure.value?.marks ?? this.cases.value.flatMap(({ mark }) => mark ?? []),
  );
  /** The code that its lines are about. */
  code: string;
  readonly ended: Promise<void>;
  private readonly stopper = new AbortController();

  constructor(
    readonly kind: "run" | "submit",
    readonly draft: Draft,
  ) {
    this.code = draft.text.peek();
    this.ended = this.start().finally(() => (this.isRunning.value = false));
  }

  stop(): void {
    this.stopper.abort();
  }

  private async start(): Promise<void> {
    const { signal } = this.stopper;
    try {
      await this.draft.ensureSaved();
      this.code = this.draft.text.peek();
      const onUpdate = (update: GradingUpdate) => batch(() => this.follow(update));
      const onWarning = (text: string) => (this.warnings.value = [...this.warnings.peek(), text]);
      const grade = await call(this.kind, this.draft.place, { signal, onUpdate, onWarning });
      batch(() => {
        this.follow({ failure: grade.failure });
        this.grade.value = grade;
      });
    } catch (error) {
      // The banner says so if the server has gone.
      if (!signal.aborted && connection.peek() === "up") this.error.value = messageOf(error);
    }
  }

  private follow({ progress, row, case: detail, failure, canBeMended }: GradingUpdate): void {
    if (progress) this.progress.value = progress;
    if (row) this.rows.value = [...this.rows.peek(), row];
    if (detail) this.cases.value = [...this.cases.peek(), detail];
    if (canBeMended) this.canBeMended.value = true;
    if (failure) this.failure.value = failure;
  }
}
