import { expect, test } from "@playwright/test";
import { Player } from "../support/player.js";

test("a plain `trunk serve` gives a game to play, and lists no relay", async ({ page, baseURL, request }) => {
  const player = new Player(page, baseURL);
  await player.open("tic-tac-toe");
  await player.marks("B2");
  await expect(player.status).toContainText("Casual played");
  expect(await (await request.get("relays.txt")).text()).toBe("\n");
});
