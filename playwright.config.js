import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // The tests answer for Discord themselves, and must never reach it.
      args: ["--host-resolver-rules=MAP discord.com ~NOTFOUND"],
    },
  },
});
