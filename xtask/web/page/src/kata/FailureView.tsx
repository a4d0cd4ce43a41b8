// A case as it ran, and a failure with its picture and its leads.

import type { ComponentChildren, JSX } from "preact";
import { Board } from "../parts/Board";
import { Reasons, Sentence, toneOf } from "../parts/text";
import type { Case, Failure, Lead, MarkedAnswer } from "../shown";
import { t } from "../state/session";

interface Props {
  failure: Failure;
  /** What follows the lead about a suspect line. */
  fix?: ComponentChildren;
}

export function FailureView({
  failure: { case: shown, picture, pictureNote, leads },
  fix,
}: Props): JSX.Element {
  return (
    <div class={`failure ${toneOf(shown.verdict)}`}>
      <div>
        <CaseRows shown={shown} />
        <Leads leads={leads} fix={fix} />
        <Aftermath shown={shown} />
      </div>
      {picture && (
        <figure>
          <Board picture={picture} height="8.5rem" />
          <figcaption>
            <b>{pictureNote}</b> {picture.frames.at(-1)?.caption}{" "}
            <span class="faint">{picture.legend}</span>
          </figcaption>
        </figure>
      )}
    </div>
  );
}

export function CaseRows({ shown: { input, expected, got, why } }: { shown: Case }): JSX.Element {
  return (
    <dl class="rows">
      <Row label={t("input")}>{input !== null && <pre>{input}</pre>}</Row>
      <Row label={t("expected")}>{expected && <Answer parts={expected} tone="good" />}</Row>
      <Row label={t("got")}>{got && <Answer parts={got} tone="bad" />}</Row>
      <Row label={t("why")}>{why && <span class="why">{why}</span>}</Row>
    </dl>
  );
}

/** Where it ended, and what it printed. That may be long, so the leads come before it. */
export function Aftermath({
  shown: { values, trace, stdout, stderr },
}: {
  shown: Case;
}): JSX.Element {
  return (
    <dl class="rows">
      <Row label={t("values")}>{values.length > 0 && <pre>{values.join(",  ")}</pre>}</Row>
      <Row label={t("where")}>{trace && <pre class="long">{trace}</pre>}</Row>
      <Row label={t("printed")}>{stdout && <pre class="long">{stdout}</pre>}</Row>
      <Row label={t("stderr")}>{stderr && <pre class="long">{stderr}</pre>}</Row>
    </dl>
  );
}

/** What follows the lead about a suspect line is its `fix`, or else that line. */
export function Leads({ leads, fix }: { leads: Lead[]; fix?: ComponentChildren }): JSX.Element {
  const row = ({ kind, label, text, code, lines, pair }: Lead): JSX.Element => (
    <li key={kind + text} class={kind}>
      <b>{label}</b>
      {pair ? (
        <dl class="rows pair">
          <Row label={t("right-on")}>
            <Answer parts={pair.right} tone="good" /> <span class="faint">{text}</span>
          </Row>
          <Row label={t("wrong-on")}>
            <Answer parts={pair.wrong} tone="bad" />
          </Row>
        </dl>
      ) : (
        <div>
          {lines ? <Reasons lines={lines} /> : <Sentence text={text} />}{" "}
          {code !== undefined && (fix ?? <pre>{code}</pre>)}
        </div>
      )}
    </li>
  );
  const folded = leads.filter(({ isFolded }) => isFolded);
  return (
    <>
      <ul class="leads">{leads.filter(({ isFolded }) => !isFolded).map(row)}</ul>
      {folded.length > 0 && (
        <details class="more-leads">
          <summary>{`${t("more-leads")} (${folded.length})`}</summary>
          <ul class="leads">{folded.map(row)}</ul>
        </details>
      )}
    </>
  );
}

function Row({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element | null {
  return children ? (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  ) : null;
}

function Answer({
  parts: [before, differing, after],
  tone,
}: {
  parts: MarkedAnswer;
  tone: string;
}): JSX.Element {
  if (before + differing + after === "") return <span class="faint">{t("nothing")}</span>;
  return (
    <pre>
      {before}
      {differing && <mark class={tone}>{differing}</mark>}
      {after}
    </pre>
  );
}
