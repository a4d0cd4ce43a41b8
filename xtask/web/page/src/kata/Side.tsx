// The left of a kata's screen: the statement, the hints, earlier code and the picture.

import type { JSX } from "preact";
import type { OpenKata } from "../api";
import { Button } from "../parts/Button";
import { keyed } from "../parts/keys";
import type { Desk, SideTab } from "../state/desk";
import type { Draft } from "../state/draft";
import { t } from "../state/session";
import { Hints } from "./Hints";
import { Limits } from "./Limits";
import { PicturePlayer } from "./PicturePlayer";
import { SecondSolutions } from "./SecondSolutions";
import { Statement } from "./Statement";
import { Versions } from "./Versions";

interface Props {
  kata: OpenKata;
  desk: Desk;
  draft?: Draft;
  onLanguage: (language: string) => void;
  onReview: () => Promise<void>;
}

export function Side({ kata, desk, draft, onLanguage, onReview }: Props): JSX.Element {
  const [tab, pictured] = [desk.tab.value, desk.pictured.value];
  const hasHelp = kata.hasHints || kata.hasSolution;
  const all: { name: SideTab; label: string; key: string; isThere: boolean }[] = [
    { name: "statement", label: t("statement"), key: "Alt+Q", isThere: true },
    { name: "hints", label: t("hints"), key: "Alt+H", isThere: hasHelp && !kata.isInExam },
    { name: "versions", label: t("versions"), key: "Alt+V", isThere: true },
    { name: "limits", label: t("limits"), key: "Alt+Shift+L", isThere: kata.takesLimits },
    { name: "seconds", label: t("seconds"), key: "Alt+Shift+A", isThere: kata.takesSolutions },
    { name: "picture", label: t("picture"), key: "Alt+Shift+P", isThere: pictured !== undefined },
  ];
  const tabs = all.filter(({ isThere }) => isThere);
  const choose = (name: SideTab, button: HTMLElement): void => {
    desk.tab.value = name;
    // The arrow keys should then scroll it.
    const side = button.closest("section");
    requestAnimationFrame(() => side?.querySelector<HTMLElement>(".panel:not([hidden])")?.focus());
  };
  return (
    <section class="side">
      <div class="bar" role="tablist">
        {tabs.map(({ name, label, key }) => (
          <button
            role="tab"
            aria-selected={name === tab}
            onClick={(event) => choose(name, event.currentTarget)}
            {...keyed(key, label)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="panels" role="tabpanel">
        <div class="panel" tabIndex={0} hidden={tab !== "statement"}>
          {kata.needsStarter && (
            <div class="remark">
              <p>{t("review-about")}</p>
              <Button label={t("begin-review")} shortcut="Alt+Shift+J" onPress={onReview} />
            </div>
          )}
          <Statement kata={kata} desk={desk} />
        </div>
        <div class="panel" tabIndex={0} hidden={tab === "statement"}>
          {tab === "hints" && <Hints kata={kata} desk={desk} />}
          {tab === "versions" && (
            <Versions slug={kata.kata.slug} desk={desk} draft={draft} onLanguage={onLanguage} />
          )}
          {tab === "limits" && <Limits slug={kata.kata.slug} desk={desk} />}
          {tab === "seconds" && <SecondSolutions kata={kata} desk={desk} />}
          {tab === "picture" && pictured !== undefined && (
            <PicturePlayer
              key={pictured}
              place={kata.place}
              input={pictured}
              opensAtEnd={desk.replayed.value !== undefined}
            />
          )}
        </div>
      </div>
    </section>
  );
}
