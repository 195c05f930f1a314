// Starts Firefox and WebKit at a phone's width, through the drivers that ./dev finds. Each keeps its files in `folder`.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

export const PHONE = { width: 390, height: 740 };

async function startFirefox(folder) {
  const options = new firefox.Options().setBinary(process.env.FIREFOX).addArguments("-headless").enableBidi();
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER).addArguments("--profile-root", folder);
  const driver = firefox.Driver.createSession(options, service.build());
  // Firefox's window cannot be made this narrow.
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.width, PHONE.height);
  return driver;
}

async function startWebKit(folder) {
  // The window can be no narrower than its toolbar, so this shrinks the toolbar.
  await mkdir(join(folder, "gtk-3.0"));
  await writeFile(join(folder, "gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0; font-size: 4px }");
  const homes = { XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder };
  const env = { ...process.env, ...homes, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const port = await portprober.findFreePort();
  const service = new remote.DriverService(process.env.WEBKIT_DRIVER, { port, args: [`--port=${port}`], env, hostname: "127.0.0.1" });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  // With no options, the driver starts its own package's MiniBrowser.
  const driver = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  await driver.manage().window().setRect(PHONE);
  return driver;
}

export const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
