// Today, the catalogue, help, and what holds on every screen.

import {
  button,
  editor,
  expect,
  grade,
  replaceCode,
  results,
  solution,
  test,
  UNSORTED,
} from "./gym.js";

test("a review begins from a new starter, and counts", async ({ page, gym }) => {
  gym.write("light-cycle.py", solution("py"));
  gym.terminal(["judge", "light-cycle"], { KATA_NOW: "2020-01-01T09:00:00+09:00" });
  await gym.open();
  await expect(page.locator(".next")).toContainText(/Light Cycle.*Its review fell due/);
  await expect(page.locator("main")).toContainText(/1 of \d+ solved/);
  await page.keyboard.press("Alt+j");
  await expect(editor(page)).not.toContainText("sorted");
  expect(gym.below("earlier")).toEqual([solution("py")]);
  await replaceCode(page, solution("py"));
  await expect(await grade(page)).toContainText("accepted");
  await page.keyboard.press("Alt+j");
  await expect(page.locator("main")).toContainText("Nothing is due");
});

test("in a review, the old code cannot be undone back, and reading it is help", async ({
  page,
  gym,
}) => {
  gym.write("light-cycle.py", solution("py"));
  gym.terminal(["judge", "light-cycle"], { KATA_NOW: "2020-01-01T09:00:00+09:00" });
  await gym.open("kata/light-cycle");
  await button(page, "Begin the review").click();
  await expect(button(page, "Begin the review")).toBeHidden();
  await editor(page).press("Control+z");
  await editor(page).pressSequentially("# new");
  await expect.poll(() => gym.read("light-cycle.py")).toContain("# new");
  await expect(editor(page)).not.toContainText("sorted");
  await page.keyboard.press("Alt+v");
  await expect(page.locator(".side .remark")).toContainText("counts as reading the solution");
  expect(gym.read("history.jsonl")).not.toContain('"solution"');
  await button(page, "Compare (counts as the solution)").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(gym.read("history.jsonl")).toContain('"solution"');
});

test("katas are found in either language, by number and by filters", async ({ page, gym }) => {
  gym.terminal(["start", "h-index"]);
  await gym.open("katas");
  const [titles, search] = [page.locator(".katas a"), page.getByRole("searchbox")];
  for (const part of [
    "빛의 경ㄹ",
    "LIGHT cy",
    "86052",
    "https://example.test/lessons/86052?language=java",
  ]) {
    await search.fill("no such thing");
    await expect(page.locator(".empty")).toContainText("pasting it");
    await search.fill(part);
    await expect(titles).toHaveText(["Light Cycle"]);
  }
  await search.fill("kakao 2020");
  await expect(titles).toHaveCount(7);
  await search.fill("");
  await page.getByLabel("All sets").selectOption("kakao-2020");
  await expect(titles).toHaveCount(7);
  await page.getByLabel("All sets").selectOption("kit");
  await page.getByLabel("All topics").selectOption("heap");
  await page.getByLabel("All levels").selectOption("2");
  await expect(titles).toHaveText(["Spicy Mix"]);
  await gym.open("katas?state=begun");
  await expect(page.locator(".katas tbody tr")).toHaveText([/H-Index.*Begun/]);
});

test("a statement is rendered, with an explanation and a picture for each example", async ({
  page,
  gym,
}) => {
  await gym.open("kata/light-cycle");
  await expect(page.locator(".prose li code").first()).toHaveText("S");
  await expect(page.locator(".example svg")).toHaveCount(3);
  await expect(page.locator(".example .reasons")).toHaveText([
    /: 16\.$/,
    /: 1, 1, 1, 1\.$/,
    /: 4, 4\.$/,
  ]);
  await button(page, "Step through the picture").first().click();
  await expect(page.locator(".player")).toContainText("[16]");
});

test("hints come one at a time, and then the solution in the learner's language", async ({
  page,
  gym,
}) => {
  await gym.attempt("// mine", "java");
  await page.keyboard.press("Alt+h");
  await expect(button(page, "Show the solution")).toBeDisabled();
  expect(gym.read("history.jsonl")).toBe("");
  for (const number of [1, 2, 3]) {
    await expect(button(page, `Show hint ${number} of 3`)).toHaveAttribute("aria-busy", "false");
    await page.keyboard.press("Alt+Shift+h");
    await expect(page.locator(".hints li")).toHaveCount(number);
  }
  await page.keyboard.press("Alt+o");
  await expect(page.locator(".side .cm-content")).toContainText("class Solution");
  expect(gym.read("history.jsonl").match(/"hint"|"solution"/g)).toHaveLength(4);
});

test("a pasted problem is added, and markup in any text stays text", async ({ page, gym }) => {
  const markup = "<img src=x onerror=alert(1)>";
  page.on("dialog", () => expect("a script has run").toBe(""));
  await gym.open("katas");
  await page.keyboard.press("Alt+a");
  await page.keyboard.insertText("nothing of use");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("example");
  const statement = `Return the text. ${markup} ![a](/b.png) [c](javascript:alert(1))`;
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(`${statement}\n\n입출력 예\ns\tresult\n"${markup}"\t"${markup}"\n`);
  await page.keyboard.press("Control+Enter");
  await page.getByLabel("Title", { exact: true }).fill(`나의 ${markup}`);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("h1")).toHaveText(`나의 ${markup}`);
  await expect(page.locator(".prose")).toContainText(`Return the text. ${markup}`);

  await replaceCode(page, `def solution(s):\n    print(s)\n    raise ValueError(s)\n`);
  await grade(page);
  await expect(page.locator(".failure dd")).toContainText([markup, markup, markup, markup]);
  await page.keyboard.press("Alt+r");
  await expect(page.locator(".texts")).toContainText(markup);
  await expect(page.locator("main img, main [href^=javascript]")).toHaveCount(0);
  await page.getByLabel("Language").selectOption("java");
  await expect(editor(page)).toContainText("class Solution");
  await replaceCode(page, `class Solution { ${markup} }`);
  await grade(page, "Control+Enter");
  await expect(results(page)).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
  await replaceCode(page, "class Solution { String solution(String s) { return s; } }");
  await expect(await grade(page)).toContainText("only examples were checked");
});

test("the language and the theme are chosen with keys, and stay", async ({ page, gym }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await gym.open("kata/light-cycle");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.keyboard.press("Alt+y");
  await page.keyboard.press("Alt+w");
  await expect(page.locator("h1")).toHaveText("빛의 경로 사이클");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator(".actions button")).toContainText([
    "테스트 케이스 추가하기",
    "초기화",
    "코드 실행",
    "제출 후 채점하기",
  ]);
});

test("each key has one action, the help lists them, and the editor can be left", async ({
  page,
  gym,
}) => {
  await gym.attempt(UNSORTED);
  await grade(page);
  const keys = await page
    .locator("[data-key]")
    .evaluateAll((all) => all.map((it) => it.dataset.key));
  expect(keys).toEqual([...new Set(keys)]);
  await expect(page.locator("button:not([data-key]):not(.example *)")).toHaveCount(0);
  await page.keyboard.press("Alt+c");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Alt+/");
  await expect(page.locator(".key-list li")).toHaveCount(keys.length);
  await page.keyboard.press("Escape");
  await expect(editor(page)).toBeFocused();
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(editor(page)).not.toBeFocused();
  expect(gym.read("light-cycle.py")).toBe(UNSORTED);
});

test("every screen fits 360 px", async ({ page, gym }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const overflow = () =>
    page
      .locator("html, main, .top, .actions, .results .panel")
      .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth).filter(Boolean));
  for (const screen of ["", "katas", "exams"]) {
    await gym.open(screen);
    await expect(page.locator(".waiting")).toHaveCount(0);
    expect(await overflow(), screen).toEqual([]);
  }
  await gym.attempt(UNSORTED);
  await grade(page);
  await expect(page.locator(".failure dd").first()).toBeInViewport();
  expect(await overflow()).toEqual([]);
  await page.keyboard.press("Alt+r");
  await expect(page.locator(".variables")).toContainText("grid");
  expect(await overflow()).toEqual([]);
});
