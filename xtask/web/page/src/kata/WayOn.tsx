// What a learner can do when a grading of their own problem has not settled the matter.

import type { JSX } from "preact";
import type { OpenKata } from "../api";
import { Button } from "../parts/Button";
import type { Desk, SideTab } from "../state/desk";
import { t } from "../state/session";

export function WayOn({ kata, desk }: { kata: OpenKata; desk: Desk }): JSX.Element | null {
  if (!kata.takesSolutions) return null;
  const open = (tab: SideTab): void => {
    desk.tab.value = tab;
    // On a phone it is above the editor.
    const side = document.querySelector(".side");
    side?.scrollIntoView({ block: "nearest" });
    requestAnimationFrame(() => side?.querySelector<HTMLElement>(".panel:not([hidden])")?.focus());
  };
  return (
    <div class="buttons way-on">
      {kata.takesLimits && <Button label={t("correct-limits")} onPress={() => open("limits")} />}
      <Button label={t("add-second")} onPress={() => open("seconds")} />
    </div>
  );
}
