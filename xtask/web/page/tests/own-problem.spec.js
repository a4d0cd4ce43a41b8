// The limits and the second solutions of a problem that the learner has added.

import { button, edit, expect, grade, results, test } from "./gym.js";

const PAGE = `# Parking
Return the minutes between a and b.

##### 제한사항
- 0 ≤ a, b ≤ 1,000
- 차는 정문으로 들어온 다음에만 나갈 수 있습니다.

##### 입출력 예
| a | b | result |
|---|---|---|
| 1 | 5 | 4 |
| 9 | 30 | 21 |
`;
const MANIFEST = "problems/parking/kata.toml";
const returning = (value) => `def solution(a, b):\n    return ${value}\n`;

test("a second solution and a corrected limit settle an own problem", async ({ page, gym }) => {
  gym.write("page.md", PAGE);
  gym.terminal(["new", "parking", "--from", "page.md"]);
  const lists = `[input]\nlimits = [\n  "0 <= a <= 99", # mine\n  "0 <= b <= 99",\n]\nunread = ["It leaves later."]\n\n`;
  gym.write(MANIFEST, gym.read(MANIFEST).replace(/\[input\].*?\n\n/s, lists));
  gym.write("parking.py", returning("abs(b - a)"));
  await gym.open("kata/parking");
  const side = page.locator(".side");
  await expect(await grade(page)).toContainText("partly checked");
  await expect(page.locator(".solved")).toHaveCount(0);

  await button(results(page), "Add a second solution").click();
  const add = async (code) => {
    await side.locator("[name=solution]").fill(code);
    await button(side, "Check and add").click();
  };
  await add(returning("a + b"));
  await expect(side.getByRole("alert")).toContainText("pasted.py gives 6");
  await expect(side.locator("[name=solution]")).toHaveValue(returning("a + b"));
  expect(gym.below("problems").join()).not.toContain("a + b");
  await add(returning("b - a"));
  await expect(side.locator(".seconds li")).toHaveCount(1);
  await add(returning("b  -  a"));
  await expect(side.getByRole("alert")).toContainText("there already");
  await expect((await grade(page)).locator(".badge.warm")).toHaveText("unconfirmed");
  await expect(results(page).locator(".note")).toContainText("It leaves later.");

  await button(results(page), "Correct the limits").click();
  const before = gym.read(MANIFEST);
  const save = async (line) => {
    await side.locator("[name=limits]").fill(`0 <= a <= 99\n0 <= b <= 99\n${line}`);
    await button(side, "Save").click();
  };
  await side.locator("[name=unread]").fill("");
  const refusals = { "a <=": "ends too early", "a < c": "no parameter", "b < a": "breaks the" };
  for (const [line, says] of Object.entries(refusals)) {
    await save(line);
    await expect(side.getByRole("alert")).toContainText(says);
  }
  expect(gym.read(MANIFEST)).toBe(before);
  gym.write(MANIFEST, edit(before, "It leaves later.", "From outside."));
  await save("a <= b");
  await expect(side.locator(".field .remark")).toContainText("From outside.");
  await button(side, "Save mine over them").click();
  await expect(side.getByRole("status")).toContainText("Saved");
  expect(gym.read(MANIFEST)).toContain(`"0 <= a <= 99", # mine`);
  await grade(page);
  await expect(page.locator(".solved")).toBeVisible();

  gym.write("problems/parking/own.py", returning("-a + b"));
  gym.write(MANIFEST, edit(gym.read(MANIFEST), "against = [", `against = ["own.py",`));
  await page.getByRole("tab", { name: "Second solutions" }).click();
  for (const count of [2, 1]) {
    await expect(side.locator(".seconds li")).toHaveCount(count);
    await button(side, "Remove").first().click();
    await button(page.getByRole("dialog"), "Remove").click();
  }
  await expect(side.locator(".seconds li")).toHaveCount(0);
  const files = gym.below("problems");
  expect(files).toContain(returning("-a + b"));
  expect(files).not.toContain(returning("b - a"));

  await gym.open("kata/light-cycle");
  await expect(page.getByRole("tab")).toHaveCount(3);
});
