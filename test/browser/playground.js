// Drives the playground as a visitor does.
import { newPage } from "./harness.js";

/** Opens the playground. Each of its actions waits for the results to catch up. */
export async function openPlayground(url, pageOptions, prepare) {
  const page = await newPage(pageOptions);
  const settle = () => page.locator(".results[aria-busy=false]:visible").waitFor();
  const field = (label) => page.getByLabel(new RegExp(`^\\s*${label}`)).filter({ visible: true });
  const control = (name, role) => page.getByRole(role, { name, exact: true });
  await prepare?.(page);
  await page.goto(url);
  await settle();
  return {
    page,
    settle,
    field,
    text: (selector) => page.locator(selector).first().textContent(),
    texts: (selector) => page.locator(selector).allTextContents(),
    summary: () => page.locator(".points button").allTextContents(),
    press: (name, role = "button") => control(name, role).click().then(settle),
    fill: (label, value) => field(label).fill(value).then(settle),
  };
}
