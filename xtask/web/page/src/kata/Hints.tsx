// The hints, one at a time, and then the solution. Looking at this tab takes none.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpenKata, Solution } from "../api";
import { Code } from "../editor/Code";
import { Button } from "../parts/Button";
import { Loaded, useLoad } from "../parts/loading";
import { Prose, Sentence } from "../parts/text";
import type { Desk } from "../state/desk";
import { call } from "../state/server";
import { t } from "../state/session";

export function Hints({
  kata: { place, hasSolution },
  desk,
}: {
  kata: OpenKata;
  desk: Desk;
}): JSX.Element {
  const { kata } = place;
  const loading = useLoad(
    (signal) => call("hints", { kata, takesNext: false }, { signal }),
    [desk.changes.value],
  );
  const [solution, setSolution] = useState<Solution>();
  const take = (): Promise<void> =>
    call("hints", { kata, takesNext: true }).then(() => desk.changed());
  const reveal = (): Promise<void> => call("solution", place).then(setSolution);
  return (
    <Loaded of={loading}>
      {({ hints, next, opensSolution }) => (
        <>
          <ol class="hints">
            {hints.map((hint) => (
              <li>
                <Sentence text={hint} />
              </li>
            ))}
          </ol>
          {!solution && <p class="faint">{t("hints-about")}</p>}
          <div class="buttons">
            {next && <Button label={next} shortcut="Alt+Shift+H" showsShortcut onPress={take} />}
            {hasSolution && (
              <Button
                label={t("solution")}
                shortcut="Alt+O"
                disabled={!opensSolution}
                onPress={reveal}
              />
            )}
          </div>
          {solution && (
            <>
              <Prose nodes={solution.explanation} />
              {solution.remark && <p class="remark">{solution.remark}</p>}
              <Code label={t("solution")} language={solution.language} code={solution.code} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
