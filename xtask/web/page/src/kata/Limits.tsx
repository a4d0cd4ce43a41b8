// The limits of the learner's own problem, to correct beside the input that they are about.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LimitLists } from "../api";
import { Button } from "../parts/Button";
import { Loaded, Problem, useLoad } from "../parts/loading";
import { Sentence } from "../parts/text";
import type { Desk } from "../state/desk";
import { messageOf } from "../state/notices";
import { call } from "../state/server";
import { t } from "../state/session";

interface Props {
  slug: string;
  desk: Desk;
}

export function Limits({ slug, desk }: Props): JSX.Element {
  const loading = useLoad((signal) => call("limits", { kata: slug }, { signal }), []);
  return (
    <>
      <p class="faint">{t("limits-about")}</p>
      <Loaded of={loading}>{(first) => <Form slug={slug} desk={desk} first={first} />}</Loaded>
    </>
  );
}

function Form({ slug: kata, desk, first }: Props & { first: LimitLists }): JSX.Element {
  const [stored, setStored] = useState(first);
  const [outcome, setOutcome] = useState<{
    error?: string;
    conflict?: LimitLists;
    saved?: LimitLists;
  }>({});
  const edit = desk.editedLimits.value;
  const { base, lists } = edit ?? { base: stored, lists: stored };
  const take = (ofFile: LimitLists): void => {
    setStored(ofFile);
    setOutcome({});
    desk.editedLimits.value = undefined;
  };
  const save = async (base: LimitLists): Promise<void> => {
    try {
      const answer = await call("save-limits", { kata, base, lists });
      const now = desk.editedLimits.peek();
      // What has been typed in the meantime stays.
      if ("saved" in answer && now && now !== edit)
        desk.editedLimits.value = { ...now, base: answer.saved };
      else if ("saved" in answer) take(answer.saved);
      setOutcome(answer);
    } catch (error) {
      setOutcome({ error: messageOf(error) });
    }
  };
  const fields: { key: keyof LimitLists; title: string; about: string }[] = [
    { key: "limits", title: t("limits-stated"), about: t("limits-stated-about") },
    { key: "guessed", title: t("limits-guessed"), about: t("limits-guessed-about") },
    { key: "unread", title: t("limits-unread"), about: t("limits-unread-about") },
    { key: "unread_if_large", title: t("limits-if-large"), about: t("limits-if-large-about") },
  ];
  const { error, conflict, saved } = outcome;
  return (
    <>
      {fields.map(({ key, title, about }) => (
        <label class="field" key={key}>
          <span>
            <b>{title}</b> <code class="faint">{key}</code>
          </span>
          {about}
          <textarea
            name={key}
            rows={Math.min(lists[key].split("\n").length + 1, 12)}
            spellcheck={false}
            value={lists[key]}
            onInput={({ currentTarget: { value } }) =>
              (desk.editedLimits.value = { base, lists: { ...lists, [key]: value } })
            }
          />
          {conflict && conflict[key] !== base[key] && (
            <div class="remark">
              <b>{t("limits-in-file")}</b>
              <pre>{conflict[key] || t("nothing")}</pre>
            </div>
          )}
        </label>
      ))}
      <Forms />
      <div class="form-end">
        {error && <Problem text={error} />}
        {conflict ? (
          <div class="remark" role="alert">
            <p>{t("limits-conflict")}</p>
            <div class="buttons">
              <Button label={t("limits-take-file")} onPress={() => take(conflict)} />
              <Button label={t("limits-keep-mine")} onPress={() => save(conflict)} />
            </div>
          </div>
        ) : (
          <div class="buttons">
            <Button label={t("save")} look="primary" disabled={!edit} onPress={() => save(base)} />
            {edit && <Button label={t("limits-undo")} look="quiet" onPress={() => take(stored)} />}
            <span class="faint" role="status">
              {saved && !edit && t("limits-saved")}
            </span>
          </div>
        )}
      </div>
    </>
  );
}

function Forms(): JSX.Element {
  const forms = [
    ["1 <= k <= len(xs) <= 100,000", t("form-range")],
    ["-10^9 <= xs[i] <= 10^9", t("form-items")],
    ["starts[i] < ends[i]", t("form-pairs")],
    ["distinct(xs[i])", t("form-distinct")],
    ['s[i] in "a-z0-9"', t("form-letters")],
    ['t like "{00..23}:{00..59}"', t("form-like")],
  ];
  return (
    <>
      <h3>{t("limits-forms")}</h3>
      <ul class="list forms">
        {forms.map(([form, means]) => (
          <li>
            <code>{form}</code>
            <span class="faint">
              <Sentence text={means} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
