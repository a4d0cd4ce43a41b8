// A submission: its failure first, since that is the point, and then every case.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fix, OpenKata } from "../api";
import { Button } from "../parts/Button";
import { Badge, toneOf } from "../parts/text";
import type { CaseRow, Failure, Place } from "../shown";
import type { Desk } from "../state/desk";
import { go } from "../state/route";
import type { Run } from "../state/run";
import { call } from "../state/server";
import { t } from "../state/session";
import { FailureView, Leads } from "./FailureView";
import { WayOn } from "./WayOn";

interface Props {
  run: Run;
  desk: Desk;
  kata: OpenKata;
}

export function Submission({ run, desk, kata }: Props): JSX.Element {
  const [failure, grade, rows] = [run.failure.value, run.grade.value, run.rows.value];
  const isSolved = grade?.verdict.code === "accepted" && !kata.isInExam;
  const fix = grade ? <SuspectFix place={run.draft.place} /> : "";
  return (
    <>
      {failure?.about && (
        <div class="failure-heading">
          <h3>
            <Badge of={failure.case.verdict} /> <span>{failure.about}</span>
          </h3>
          {!kata.isInExam && (
            <NextSteps
              key={failure.case.typed}
              failure={failure}
              desk={desk}
              slug={kata.kata.slug}
            />
          )}
        </div>
      )}
      {failure && <FailureView failure={failure} fix={fix} />}
      {grade?.isInconclusive && failure && <WayOn kata={kata} desk={desk} />}
      {grade?.isInconclusive && !failure && !kata.isInExam && (
        <div class="remark">
          <p>{t("partly-checked")}</p>
          <WayOn kata={kata} desk={desk} />
        </div>
      )}
      {isSolved && (
        <div class="solved">
          <p>{t("solved")}</p>
          {kata.hasSolution && (
            <Button label={t("compare-solution")} onPress={() => (desk.tab.value = "hints")} />
          )}
          <Button
            label={t("next")}
            shortcut="Alt+J"
            showsShortcut
            look="primary"
            onPress={() => go("#/")}
          />
        </div>
      )}
      {grade && <Leads leads={grade.leads} />}
      <Tiers rows={rows} isOpen={kata.isInExam} />
    </>
  );
}

function NextSteps({
  failure,
  desk,
  slug,
}: {
  failure: Failure;
  desk: Desk;
  slug: string;
}): JSX.Element | null {
  const [isKept, setKept] = useState(false);
  const input = failure.case.typed;
  if (input === null) return null;
  const keep = (): Promise<void> =>
    call("add-case", { kata: slug, input }).then(() => setKept(true));
  return (
    <div class="buttons">
      <Button
        label={t("step-code")}
        shortcut="Alt+R"
        look="primary"
        onPress={() => desk.stepThrough(failure)}
      />
      {failure.picture && (
        <Button
          label={t("step-picture")}
          shortcut="Alt+P"
          onPress={() => desk.showPicture(input)}
        />
      )}
      <Button
        label={isKept ? t("kept-case") : t("keep-case")}
        shortcut="Alt+M"
        disabled={isKept}
        onPress={keep}
      />
    </div>
  );
}

function SuspectFix({ place }: { place: Place }): JSX.Element {
  const [fix, setFix] = useState<Fix>();
  if (!fix)
    return (
      <Button
        label={t("show-fix")}
        shortcut="Alt+G"
        look="quiet"
        onPress={() => call("fix", place).then(setFix)}
      />
    );
  return (
    <>
      <pre class="fix">
        <del>- {fix.before}</del>
        <ins>+ {fix.after}</ins>
      </pre>
      <span class="faint">{fix.caution}</span>
    </>
  );
}

function Tiers({ rows, isOpen }: { rows: CaseRow[]; isOpen: boolean }): JSX.Element {
  const tiers = [...new Set(rows.map(({ tier }) => tier))];
  return (
    <>
      {tiers.map((tier) => {
        const all = rows.filter((row) => row.tier === tier);
        // A random input that fails comes after the count of those that were tried.
        const own = all.length > 1 ? all.filter(({ isSummary }) => !isSummary) : all;
        const passed = own.filter(({ verdict }) => verdict.code === "accepted");
        const failures = new Set(
          own
            .filter(({ verdict }) => ["bad", "warm"].includes(toneOf(verdict)))
            .map(({ verdict }) => verdict.words),
        );
        const tried = all.find(({ isSummary }) => isSummary)?.tried;
        const count = own[0].isSummary
          ? own[0].name
          : (tried ?? `${passed.length} / ${own.length}`);
        return (
          <details class="tier" key={tier} open={isOpen}>
            <summary>
              <span class="tier-name">{tier}</span>
              <span class="dots" aria-hidden>
                {own.map(({ verdict }) => (
                  <span class={`dot ${toneOf(verdict)}`} />
                ))}
              </span>
              <span class="faint">{[count, ...failures].join(" · ")}</span>
            </summary>
            <ul class="list">
              {own.map(({ name, verdict, used }) => (
                <li>
                  <span>
                    <Badge of={verdict} /> {name}
                  </span>
                  <span class="faint">{used}</span>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </>
  );
}
