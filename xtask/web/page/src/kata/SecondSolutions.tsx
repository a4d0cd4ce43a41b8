// Other people's solutions to the learner's own problem, which give the right answers.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpenKata, SecondSolution } from "../api";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Loaded, Problem, useLoad } from "../parts/loading";
import { Sentence } from "../parts/text";
import type { Desk } from "../state/desk";
import { messageOf } from "../state/notices";
import { call } from "../state/server";
import { session, t, titleOf } from "../state/session";

export function SecondSolutions({ kata, desk }: { kata: OpenKata; desk: Desk }): JSX.Element {
  const { slug } = kata.kata;
  const loading = useLoad(
    (signal) => call("second-solutions", { kata: slug }, { signal }),
    [desk.changes.value],
  );
  const [status, setStatus] = useState<{ error?: string; text?: string }>({});
  const [doomed, setDoomed] = useState<SecondSolution>();
  const { code, language = kata.place.language } = desk.pasted.value;
  const add = async (): Promise<void> => {
    setStatus({ text: t("second-trying") });
    try {
      await call("add-solution", { kata: slug, language, code });
      if (desk.pasted.peek().code === code) desk.pasted.value = { language, code: "" };
      setStatus({ text: t("second-added") });
      desk.changed();
    } catch (error) {
      setStatus({ error: messageOf(error) });
    }
  };
  const close = (): void => setDoomed(undefined);
  const remove = async ({ id }: SecondSolution): Promise<void> => {
    setStatus({});
    await call("remove-solution", { kata: slug, id }).finally(close);
    desk.changed();
  };
  return (
    <>
      <p>{t("second-about")}</p>
      <p class="faint">
        <Sentence text={t("second-more")} />
      </p>
      {kata.needsGenerator && (
        <p class="remark">
          <Sentence text={t("second-needs-generator")} />
        </p>
      )}
      <Loaded of={loading}>
        {(solutions) => (
          <ul class="list seconds">
            {solutions.map((solution) => (
              <li key={solution.id}>
                <span>
                  <b>{solution.language && titleOf(solution.language)}</b>{" "}
                  <span class="faint">{solution.name}</span>
                </span>
                <Button label={t("remove")} look="quiet" onPress={() => setDoomed(solution)} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <label class="field">
        {t("second-language")}
        <select
          value={language}
          onChange={(event) => (desk.pasted.value = { code, language: event.currentTarget.value })}
        >
          {session.value.languages.map(({ name, title }) => (
            <option value={name}>{title}</option>
          ))}
        </select>
      </label>
      <label class="field">
        {t("second-code")}
        <textarea
          name="solution"
          rows={9}
          wrap="off"
          spellcheck={false}
          value={code}
          onInput={(event) => (desk.pasted.value = { language, code: event.currentTarget.value })}
        />
      </label>
      <div class="form-end">
        {status.error && <Problem text={status.error} />}
        <div class="buttons">
          <Button label={t("second-add")} look="primary" disabled={!code.trim()} onPress={add} />
          <span class="faint" role="status">
            {status.text}
          </span>
        </div>
      </div>
      {doomed && (
        <Dialog
          title={doomed.name}
          onClose={close}
          actions={<Button label={t("remove")} look="danger" onPress={() => remove(doomed)} />}
        >
          <p>{doomed.isPasted ? t("second-remove-pasted") : t("second-remove-other")}</p>
        </Dialog>
      )}
    </>
  );
}
