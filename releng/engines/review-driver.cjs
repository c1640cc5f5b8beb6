// Opens the page of `inlay diff --html` for ReviewPageEngineTest, and writes pictures and result.json beside it.
// Usage: node review-driver.cjs ENGINES PAGE
const fs = require('fs');
const path = require('path');
const url = require('url');

const [engines, file] = process.argv.slice(2);
const { chromium } = require(path.resolve(engines, 'node_modules/playwright-core'));
const beside = name => path.join(path.dirname(file), name);

(async () => {
  const browser = await chromium.launch({
    executablePath: process.env.INLAY_CHROMIUM ?? '/usr/bin/chromium',
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
  // The page's own policy is lifted, so that it cannot hide markup that got in. Being offline, a request reaches nothing.
  const page = await browser.newPage({ bypassCSP: true, offline: true, viewport: { width: 1280, height: 900 } });
  const address = url.pathToFileURL(file).href;
  const result = { requests: [], errors: [], colours: [] };
  page.on('request', request => request.url() === address || request.url().startsWith('data:') || result.requests.push(request.url()));
  page.on('pageerror', error => result.errors.push(error.message));
  page.on('console', message => result.errors.push(message.text()));
  await page.goto(address);
  result.text = await page.locator('body').innerText();
  result.elements = await page.evaluate(() => [...new Set([...document.querySelectorAll('*')].map(element => element.localName))]);
  result.running = await page.evaluate(() => document.getAnimations().filter(animation => animation.playState === 'running').length);

  const stage = page.locator('.pair', { hasText: 'Default South' }).locator('.after > .stage');
  for (const millis of [100, 300, 500, 700]) {
    await page.evaluate(time => document.getAnimations().forEach(animation => { animation.pause(); animation.currentTime = time; }), millis);
    await stage.screenshot({ path: beside(`at-${millis}.png`) });
  }
  await stage.hover();
  await page.mouse.down();
  await stage.screenshot({ path: beside('pressed.png') });
  await page.mouse.up();

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    result.colours.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  await page.setViewportSize({ width: 320, height: 600 });
  result.narrowWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  fs.writeFileSync(beside('result.json'), JSON.stringify(result));
  await browser.close();
})();
