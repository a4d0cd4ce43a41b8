// Running and submitting, and what a failure shows.

import fs from "node:fs";
import {
  button,
  edit,
  editor,
  ENDLESS,
  expect,
  grade,
  replaceCode,
  results,
  solution,
  test,
  UNSORTED,
} from "./gym.js";

const run = (page) => grade(page, "Control+Enter");

test("the examples and one's own cases run, each with its answers and its prints", async ({
  page,
  gym,
}) => {
  await gym.attempt("def solution(grid):\n    print(len(grid))\n    return [16]\n");
  await page.keyboard.press("Alt+a");
  const [dialog, grid] = [page.getByRole("dialog"), page.getByLabel("grid")];
  for (const [typed, complaint] of [
    ['["SL"', "cannot read grid"],
    ['["SX"]', "X"],
  ]) {
    await grid.fill(typed);
    await page.keyboard.press("Control+Enter");
    await expect(dialog.getByRole("alert")).toContainText(complaint);
  }
  await grid.fill('["S", "S", "S"]');
  await page.keyboard.press("Control+Enter");
  await expect(dialog.locator(".own")).toContainText('grid = ["S", "S", "S"]');
  await page.keyboard.press("Escape");

  await expect(await run(page)).toContainText("1 of 4 passed");
  await expect(page.locator(".case").last().locator("dd")).toHaveText([
    'grid = ["S", "S", "S"]',
    "[1, 1, 1, 1, 1, 1, 3, 3]",
    "[16]",
    "3",
  ]);
  expect(gym.read("history.jsonl")).not.toContain('"judge"');
  expect(gym.json("judge", "light-cycle", "--cases", "cases/light-cycle").cases).toHaveLength(1);

  gym.write("cases/light-cycle/2.toml", "[input]\ngrid = []");
  await expect(await run(page)).toContainText("1 of 4 passed");
  await expect(results(page)).toContainText("skipped a case of yours");
  await page.keyboard.press("Alt+a");
  await button(dialog, "Remove").first().click();
  await expect.poll(() => gym.below("cases")).toHaveLength(1);
});

for (const locale of ["en", "ko"]) {
  test(`a failure fits a laptop without scrolling, in ${locale}`, async ({ page, gym }) => {
    gym.env.KATA_LANG = locale;
    await gym.attempt(UNSORTED);
    await grade(page);
    const failure = page.locator(".failure");
    await expect(failure.locator("dd:visible")).toHaveText([
      'grid = ["L", "S"]',
      "[1, 1, 6]",
      "[6, 1, 1]",
    ]);
    await expect(failure.locator("mark:visible")).toHaveText(["1", "6"]);
    await expect(failure.locator(".leads li").first()).toContainText(
      locale === "en" ? "The loops are right" : "사이클은 맞지만",
    );
    for (const part of ["dl:visible", "svg", ".leads li:first-child:visible"])
      await expect(failure.locator(part)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".mark.suspect")).toHaveText("    return lengths");
    await expect(page.locator(".mark.suspect")).toBeInViewport();
  });
}

test("from a failure one keeps its input, sees the change, and steps through picture and code", async ({
  page,
  gym,
}) => {
  await gym.attempt(UNSORTED);
  await grade(page);
  await page.keyboard.press("Alt+m");
  await expect.poll(() => gym.below("cases")).toEqual(['[input]\ngrid = ["L", "S"]\n']);
  await page.keyboard.press("Alt+g");
  await expect(page.locator(".fix ins")).toContainText("sorted");
  expect(gym.read("history.jsonl")).toContain('"fix":true');

  await expect(page.locator(".failure .leads li:visible > b")).toHaveText([
    "Mistake",
    "Line",
    "Note",
  ]);
  await page.locator(".more-leads summary").click();
  await expect(page.locator(".pair")).toBeVisible();
  await expect(page.locator(".failure .reasons")).toContainText("shortest first: 1, 1, 6.");

  await page.keyboard.press("Alt+r");
  const [picture, step] = [page.locator(".player output"), results(page).locator("output")];
  await expect(step).toHaveText(/^1 \//);
  await expect(picture).toHaveText("9 / 9");
  for (const key of ["]", "]", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(picture).toHaveText("2 / 9");
  await expect(step).toHaveText(/^3 \//);
  await page.keyboard.press("End");
  await expect(page.locator(".mark.current")).toHaveText("    return lengths");
  await expect(page.locator(".texts")).toContainText("returns [6, 1, 1]");
  await page.keyboard.press("Escape");
  await expect(page.locator(".failure")).toBeVisible();
});

test("a crash and a compile error are marked in the editor", async ({ page, gym }) => {
  await gym.attempt("def solution(grid):\n    at = 7\n    return [grid[at]]\n");
  await run(page);
  await expect(page.locator(".mark.fault")).toHaveText("    return [grid[at]]");
  await expect(page.locator(".case").first()).toContainText("at = 7");

  await replaceCode(page, "def solution(grid):\n    at = 7\n    return [at]\n");
  await expect(page.locator(".mark")).toHaveCount(0);

  await page.getByLabel("Language").selectOption("java");
  await expect(editor(page)).toContainText("class Solution");
  await replaceCode(
    page,
    "class Solution {\n  int[] solution(String[] grid) {\n    return oops;\n  }\n}\n",
  );
  await expect(await run(page)).toContainText("compile error");
  await expect(page.locator(".mark.fault")).toHaveText("    return oops;");
  await expect(results(page)).toContainText("cannot find symbol");
});

test("the hot line of a timeout is marked", async ({ page, gym }) => {
  const slow = "    wasted = sum(1 for _ in range(len(prices) ** 2))";
  gym.write(
    "stock-prices.py",
    edit(solution("py", "stock-prices"), "\n    return ", `\n${slow}\n    return `),
  );
  await gym.open("kata/stock-prices");
  await expect(await grade(page)).toContainText("time limit");
  await expect(page.locator(".mark", { hasText: slow })).toHaveAttribute(
    "data-mark",
    /time goes here|suspect/,
  );
  await expect(page.locator(".leads li", { hasText: /^Time/ })).toBeVisible();
});

test("each of the five languages runs", async ({ page, gym }) => {
  await gym.open("kata/kth-number");
  for (const [language, word] of [
    ["java", "class"],
    ["cpp", "#include"],
    ["javascript", "function"],
    ["rust", "fn "],
    ["python", "def "],
  ]) {
    await page.getByLabel("Language").selectOption(language);
    await expect(editor(page)).toContainText(word);
    for (let hint = 0; hint < 3; hint++) gym.terminal(["hint", "kth-number"]);
    await replaceCode(page, gym.json("hint", "kth-number", "--solution", "--lang", language).code);
    await expect(await run(page)).toContainText(/(\d) of \1 passed/);
  }
});

test("a stdin kata takes text for a case", async ({ page, gym }) => {
  gym.write("knapsack.py", solution("py", "knapsack"));
  await gym.open("kata/knapsack");
  await page.keyboard.press("Alt+a");
  await page.getByRole("dialog").getByLabel("Input").fill("1 5\n5 9");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".own")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(await run(page)).toContainText(/(\d) of \1 passed/);
  await expect(page.locator(".case").last().locator("dd")).toHaveText(["1 5\n5 9", "9", "9"]);
});

test("results arrive before the end, and a failure is kept though the rest is stopped", async ({
  page,
  gym,
}) => {
  await gym.attempt(
    edit(
      UNSORTED,
      "    return lengths",
      "    while len(grid) > 100:\n        pass\n    return lengths",
    ),
  );
  await page.keyboard.press("Control+Shift+Enter");
  await expect(page.locator(".failure")).toContainText("[6, 1, 1]");
  await button(page, "Stop").click();
  await expect(results(page)).toContainText("Stopped");
  await expect.poll(() => gym.processes()).toEqual([]);
  await expect.poll(() => gym.read("history.jsonl")).toContain('"verdict":"wrong-answer"');
  await page.keyboard.press("Alt+v");
  await expect(page.locator(".side .list")).toContainText("wrong answer");
});

test("a newer run cancels the older, from any tab", async ({ page, context, gym }) => {
  await gym.attempt(ENDLESS);
  const other = await context.newPage();
  await gym.open("kata/light-cycle", other);
  await page.keyboard.press("Control+Enter");
  await expect(results(page)).toContainText("still running");
  await replaceCode(other, solution("py"));
  await expect(await run(other)).toContainText("3 of 3 passed");
  await expect(results(page)).toContainText("A newer run");
});

for (const [how, end] of [
  ["closing the tab", ({ page }) => page.close()],
  ["Ctrl-C", ({ gym }) => gym.stop({ byCtrlC: true })],
  ["killing the server", ({ gym }) => gym.stop()],
]) {
  test(`${how} leaves no process, and no verdict`, async ({ page, gym }) => {
    await gym.attempt(ENDLESS);
    await page.keyboard.press("Control+Shift+Enter");
    await expect(results(page)).toContainText("still running");
    expect(gym.processes().length).toBeGreaterThan(1);
    await end({ page, gym });
    await expect.poll(() => gym.processes()).toEqual([]);
    expect(gym.read("history.jsonl")).not.toContain('"judge"');
  });
}

test("a missing tool is said, with the way to get it", async ({ page, gym }) => {
  await gym.start({ env: { KATA_JAVA: "no-such-java" } });
  await gym.open();
  await page.getByRole("radio", { name: /^Java / }).check();
  await expect(page.getByRole("alert")).toContainText("adoptium.net");
  await page.keyboard.press("Alt+j");
  await expect(editor(page)).toContainText("class Solution");
  await run(page);
  await expect(results(page).getByRole("alert")).toContainText("adoptium.net");
});

test("a submission that is stopped before it fails leaves no copy", async ({ page, gym }) => {
  await gym.attempt(ENDLESS);
  await page.keyboard.press("Control+Shift+Enter");
  await expect(results(page)).toContainText("still running");
  expect(gym.below("submissions")).toEqual([ENDLESS]);
  await page.keyboard.press("Alt+s");
  await expect.poll(() => fs.readdirSync(`${gym.home}/submissions/light-cycle`)).toEqual([]);
});

test("the change that is shown is that of the code in the editor", async ({ page, gym }) => {
  await gym.attempt(UNSORTED);
  await grade(page);
  gym.write("other.py", UNSORTED);
  expect(gym.json("judge", "light-cycle", "other.py").suspect).not.toBeNull();
  await page.keyboard.press("Alt+g");
  await expect(page.getByRole("log")).toContainText("Other code has been graded since");
  expect(gym.read("history.jsonl")).not.toContain('"hint"');
});

test("results and a picture stand only beside the code that they are about", async ({
  page,
  gym,
}) => {
  await gym.attempt(UNSORTED);
  await grade(page);
  await page.keyboard.press("Alt+p");
  await expect(page.locator(".player output")).toHaveText(/^1 \//);
  await page.getByRole("combobox").selectOption("java");
  await expect(results(page)).toContainText("runs the examples");
  await page.getByRole("combobox").selectOption("python");
  await expect(results(page)).toContainText("wrong answer");
  await replaceCode(page, "def solution(grid):\n    print(1)\n");
  await run(page);
  await expect(page.locator(".player")).toBeHidden();
  await expect(page.locator(".case").last()).toContainText("Got(nothing)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1366);
});

test("a near miss stands beside the failure, and the replay goes to where they part", async ({
  page,
  gym,
}) => {
  const code = `${solution("py")}\nright = solution\ndef solution(grid):\n    if grid[0] == "LR":\n        return [grid.count("<b>")]\n    return right(grid)\n`;
  await gym.attempt(code);
  await grade(page);
  await expect(page.locator(".pair mark")).toHaveText(["RL", "LR"]);
  await page.keyboard.press("Alt+r");
  await expect(results(page).locator("output")).toHaveText(/^1 \//);
  await page.keyboard.press("d");
  await expect(page.locator(".mark.current")).toContainText("grid.count");
  await expect(page.locator(".calls")).toContainText('With grid = ["RL"], which it gets right');
});
