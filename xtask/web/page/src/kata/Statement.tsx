import type { JSX } from "preact";
import type { OpenKata } from "../api";
import { Board } from "../parts/Board";
import { Button } from "../parts/Button";
import { useLoad } from "../parts/loading";
import { Badge, ExampleRows, Facts, Prose, Reasons } from "../parts/text";
import type { Desk } from "../state/desk";
import { call } from "../state/server";
import { t } from "../state/session";

export function Statement({
  kata: { kata, state, statement, examples, limits, url },
  desk,
}: {
  kata: OpenKata;
  desk: Desk;
}): JSX.Element {
  // If the kata cannot draw, the statement is whole all the same.
  const illustrations = useLoad(
    (signal) => call("illustrations", { kata: kata.slug }, { signal }),
    [],
  ).value;
  return (
    <article>
      <h1>{kata.title}</h1>
      <p class="facts">
        <Facts kata={kata} />
        {state && state.code !== "new" && <Badge of={state} />}
      </p>
      <Prose nodes={statement} />
      <h2>{t("examples")}</h2>
      {examples.map((example, at) => {
        const { why = [], picture } = illustrations?.[at] ?? {};
        const { typed } = example;
        return (
          <div class="example">
            <ExampleRows example={example} />
            {why.length > 0 && <Reasons lines={why} />}
            {picture && (
              <figure>
                <Board picture={picture} height="15rem" />
                <figcaption>
                  {picture.frames.at(-1)?.caption}{" "}
                  {at === 0 && <span class="faint">{picture.legend}</span>}
                </figcaption>
                {typed !== null && (
                  <Button
                    label={t("step-picture")}
                    look="quiet"
                    onPress={() => desk.showPicture(typed)}
                  />
                )}
              </figure>
            )}
          </div>
        );
      })}
      <p class="faint">{limits.join(" · ")}</p>
      {url && (
        <a href={url} target="_blank" rel="noreferrer">
          {t("original")}
        </a>
      )}
    </article>
  );
}
