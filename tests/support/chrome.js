import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const launchOptions = {
  executablePath: process.env.CHROME ?? onPath,
  args: ["--disable-gpu", "--disable-quic"],
};
