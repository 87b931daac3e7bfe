import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const ENGINES = {
  firefox: { command: "geckodriver", browserName: "firefox" },
  webkit: { command: "WebKitWebDriver", browserName: "MiniBrowser" },
};
const PATIENCE_MILLIS = 15_000;
const SLIP_MILLIS = 320;

/** A browser with a profile of its own, in an engine that Playwright cannot drive from a system package. */
export class Device {
  /** `prefix` starts the path of each screenshot. */
  async start(engine, prefix) {
    const [{ command, browserName }, port] = [ENGINES[engine], await findFreePort()];
    const sockets = engine === "firefox" ? ["--websocket-port=0"] : [];
    this.prefix = prefix;
    this.server = spawn(command, [`--port=${port}`, ...sockets], { stdio: "ignore" });
    await sleep(2_000);
    this.driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName }).build();
    await this.driver.manage().window().setRect({ width: 500, height: 860 });
  }

  async stop() {
    await this.driver?.quit();
    this.server?.kill();
  }

  find(css) {
    return this.driver.wait(until.elementLocated(css.startsWith("//") ? By.xpath(css) : By.css(css)), PATIENCE_MILLIS);
  }

  async has(css) {
    return (await this.driver.findElements(By.css(css))).length > 0;
  }

  async click(css) {
    // WebKit's driver does not always scroll to what it clicks.
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", await this.find(css));
    await sleep(SLIP_MILLIS);
    await (await this.find(css)).click();
  }

  press(name) {
    return this.click(`//*[contains(@class,"button")][normalize-space()="${name}" or @aria-label="${name}"]`);
  }

  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.find("[data-state=ready]");
    await this.driver.executeScript("window.faults = []; addEventListener('error', (it) => faults.push(it.message))");
  }

  async says(pattern, css = "[role=status]") {
    const read = () => this.driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
    await this.driver.wait(async () => pattern.test(await read()), PATIENCE_MILLIS, `${css}: ${pattern}`);
  }

  /** Waits for the text, takes a screenshot, and fails on a script error or a page that scrolls sideways. */
  async check(name, pattern, css) {
    await this.says(pattern, css);
    await this.driver.executeScript("scrollTo(0, 0)");
    await sleep(900);
    await writeFile(`${this.prefix}-${name}.png`, await this.driver.takeScreenshot(), "base64");
    const page = "return [faults, document.documentElement.scrollWidth > innerWidth]";
    assert.deepEqual(await this.driver.executeScript(page), [[], false], name);
    console.log(`${this.prefix}: ${name} ok`);
  }
}
