// Adding a problem: paste it, see what was understood, and keep it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pasted } from "../api";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Problem } from "../parts/loading";
import { ExampleRows, Sentence } from "../parts/text";
import { messageOf } from "../state/notices";
import { go, toKata } from "../state/route";
import { call } from "../state/server";
import { t } from "../state/session";

/** It outlives the dialog, which Esc closes so easily. */
const pastedText = signal("");

export function Paste({ onClose }: { onClose: () => void }): JSX.Element {
  const text = pastedText.value;
  const [title, setTitle] = useState("");
  const [preview, setPreview] = useState<Pasted>();
  const [error, setError] = useState<string>();
  const send = async (): Promise<void> => {
    try {
      const pasted = await call("import", { text, title, isPreview: !preview });
      if (preview) {
        pastedText.value = "";
        return go(toKata(pasted.slug));
      }
      setTitle(pasted.title ?? "");
      setPreview(pasted);
      setError(undefined);
    } catch (error) {
      setError(messageOf(error));
    }
  };
  const actions = (
    <>
      {preview && (
        <Button label={t("paste-back")} shortcut="Alt+B" onPress={() => setPreview(undefined)} />
      )}
      <Button
        label={preview ? t("paste-add") : t("paste-read")}
        shortcut="Mod+Enter"
        showsShortcut
        look="primary"
        onPress={send}
      />
    </>
  );
  return (
    <Dialog title={t("paste")} isWide onClose={onClose} actions={actions}>
      {error && <Problem text={error} />}
      {preview ? (
        <>
          <label class="field">
            {t("title")}
            <input value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
          </label>
          <Understood pasted={preview} />
        </>
      ) : (
        <label class="field">
          {t("paste-about")}
          <textarea
            autofocus
            rows={14}
            value={text}
            onInput={(event) => (pastedText.value = event.currentTarget.value)}
          />
        </label>
      )}
    </Dialog>
  );
}

function Understood({
  pasted: { read, examples, limits, guessed, unread, unreadIfLarge, warnings },
}: {
  pasted: Pasted;
}): JSX.Element {
  const lists = [
    { heading: t("paste-limits"), lines: limits },
    { heading: t("limits-guessed"), lines: guessed },
    { heading: t("limits-unread"), lines: unread },
    { heading: t("limits-if-large"), lines: unreadIfLarge },
  ];
  return (
    <>
      <p>{read}</p>
      {warnings.map((text) => (
        <p class="remark">
          <Sentence text={text} />
        </p>
      ))}
      {examples.map((example) => (
        <div class="example">
          <ExampleRows example={example} />
        </div>
      ))}
      {lists.map(
        ({ heading, lines }) =>
          lines.length > 0 && (
            <>
              <h3>{heading}</h3>
              <pre>{lines.join("\n")}</pre>
            </>
          ),
      )}
      {lists.some(({ lines }) => lines.length > 0) && <p class="faint">{t("paste-correct")}</p>}
    </>
  );
}
