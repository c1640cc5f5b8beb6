// Loads exports in Phaser and PixiJS for the engine tests, draws them with the functions that docs/web.md shows, and plays the examples.
// Usage: node web-driver.cjs ENGINES REPOSITORY WORK. It reads WORK/jobs.json, and writes pictures and JSON into WORK.
const fs = require('fs');
const http = require('http');
const path = require('path');

const [engines, repository, work] = process.argv.slice(2);
const { chromium } = require(path.resolve(engines, 'node_modules/playwright-core'));
const manual = [...fs.readFileSync(path.join(repository, 'docs/web.md'), 'utf8').matchAll(/```js\r?\n(.*?)```/gs)].map(block => block[1]);

async function inPhaser(job) {
  const scene = await new Promise(resolve => new Phaser.Game({
    type: Phaser.WEBGL, pixelArt: true, backgroundColor: job.background, banner: false, render: { preserveDrawingBuffer: true },
    scene: {
      preload() { this.load.setPath(`${job.folder}/`); this.load.pack('inlay', 'pack.json'); },
      create() { resolve(this); },
    },
  }));
  const game = scene.game;
  game.loop.stop();
  const result = { pictures: {}, maps: {}, timing: {} };
  let now = 0;
  const advance = millis => { for (let i = 0; i < millis; i += 10) game.headlessStep(now += 10, 10); };
  const clear = (width, height) => { [...scene.children.list].forEach(child => child.destroy()); game.scale.resize(width, height); };
  const shoot = name => { game.step(now, 0); result.pictures[name] = game.canvas.toDataURL(); };
  for (const name of job.maps) {
    const { widthInPixels, heightInPixels } = scene.make.tilemap({ key: `map/${name}` });
    clear(widthInPixels, heightInPixels);
    const map = addMap(scene, `map/${name}`);
    shoot(`${name}-0`);
    advance(job.later);
    shoot(`${name}-${job.later}`);
    result.maps[name] = {
      objects: map.objects.filter(layer => layer.name !== 'collision').flatMap(layer => layer.objects),
      collision: map.getObjectLayer('collision').objects,
    };
  }
  if (job.frames) {
    clear(job.width, job.height);
    for (const { key, index, x, y } of job.frames) scene.add.sprite(x, y).play({ key, startFrame: index });
    shoot('frames');
    for (const key of job.timed) {
      const sprite = scene.add.sprite(0, 0).play(key);
      result.timing[key] = job.moments.map(wait => { advance(wait); return sprite.anims.currentFrame.index - 1; });
    }
    const layer = addMap(scene, 'map/odd').getLayer('Same').tilemapLayer;
    layer.setCollisionByProperty({ $sprite: 'sprite/village@13' });
    result.colliding = [...new Set(layer.filterTiles(tile => tile.collides).map(spriteOf))];
    result.placed = spriteOf(layer.putTileAt(tileIndex(scene, 'map/odd', 'sprite/small@1'), 0, 0));
    result.markers = scene.cache.json.get('sequences');
    result.advance = scene.cache.bitmapFont.get('asset/sprout').data.chars[65].xAdvance;
    result.sound = Math.round(scene.sound.add('asset/chime').duration * 100);
  }
  return result;
}

async function inPixi(job) {
  Object.assign(window, PIXI);
  TextureSource.defaultOptions.scaleMode = 'nearest';
  const app = new Application();
  await app.init({ preference: 'webgl', autoStart: false, background: job.background, preserveDrawingBuffer: true });
  Ticker.shared.autoStart = false;
  Ticker.shared.stop();
  await Assets.init({ basePath: `${job.folder}/`, manifest: 'manifest.json' });
  await Assets.loadBundle('inlay');
  const result = { pictures: {}, maps: {}, timing: {} };
  const advance = (node, millis) => node instanceof AnimatedSprite
    ? node.update({ deltaTime: millis * 0.06 }) : node.children.forEach(child => advance(child, millis));
  const clear = (width, height) => { app.stage.removeChildren(); app.renderer.resize(width, height); };
  const shoot = name => { app.render(); result.pictures[name] = app.canvas.toDataURL(); };
  for (const name of job.maps) {
    const { width, height, layers, collision } = Assets.get(`map/${name}`).data.map;
    clear(width, height);
    app.stage.addChild(makeMap(`map/${name}`));
    shoot(`${name}-0`);
    advance(app.stage, job.later + 0.001);
    shoot(`${name}-${job.later}`);
    result.maps[name] = { objects: layers.flatMap(layer => layer.objects ?? []), collision };
  }
  if (job.frames) {
    clear(job.width, job.height);
    const atlas = Assets.get('atlas');
    const animations = Object.assign({}, ...[atlas, ...atlas.linkedSheets].map(page => page.animations));
    for (const { key, index, x, y } of job.frames) {
      const sprite = app.stage.addChild(new AnimatedSprite({ textures: animations[key], updateAnchor: true, x, y }));
      sprite.gotoAndStop(index);
    }
    shoot('frames');
    for (const key of job.timed) {
      const sprite = makeAnimation(key);
      result.timing[key] = job.moments.map(wait => { advance(sprite, wait); return sprite.currentFrame; });
    }
    result.markers = Assets.get('sequences');
    result.advance = Assets.get('asset/sprout').chars.A.xAdvance;
    const sounds = await Assets.loadBundle('sounds');
    result.sound = Math.round(sound.duration('asset/chime') * 100);
    result.playing = Object.keys(sounds).filter(key => key.startsWith('asset/') && sound.play(key) && sound.find(key).isPlaying);
  }
  return result;
}

// Holds each key down for some steps of the game, and notes where the hero then is.
async function walk(page, job) {
  await page.waitForFunction(() => game.scene.scenes[0]?.keys);
  await page.evaluate(() => game.loop.stop());
  const result = { pictures: {}, places: [] };
  for (const [key, steps] of job.keys) {
    await page.keyboard.down(key);
    result.places.push(await page.evaluate(count => {
      for (let i = 0; i < count; i++) game.headlessStep(window.now = (window.now ?? performance.now()) + 1000 / 60, 1000 / 60);
      const hero = game.scene.scenes[0].hero;
      return { x: Math.round(hero.x), y: Math.round(hero.y), animation: hero.anims.currentAnim.key };
    }, steps));
    await page.keyboard.up(key);
  }
  result.pictures.end = await page.evaluate(() => { game.step(window.now, 0); return game.canvas.toDataURL(); });
  return result;
}

// Starts the example's level afresh, holds each set of keys down for some steps, and notes what is then on the screen.
async function fly(page, job) {
  await page.waitForFunction(() => game.scene.scenes[0]?.keys);
  const earlier = await page.evaluateHandle(() => { game.loop.stop(); return game.scene.scenes[0].play; });
  await page.keyboard.press('r');
  await page.waitForFunction(play => { game.headlessStep(performance.now(), 0); return game.scene.scenes[0].play !== play; }, earlier);
  const result = { pictures: {}, moments: [] };
  result.window = page.viewportSize();
  result.canvas = await page.locator('canvas').boundingBox();
  let held = [];
  for (const keys of job.moves) {
    for (const key of held.filter(key => !keys.includes(key))) await page.keyboard.up(key);
    for (const key of keys.filter(key => !held.includes(key))) await page.keyboard.down(key);
    held = keys;
    result.moments.push(await page.evaluate(count => {
      for (let i = 0; i < count; i++) game.headlessStep(performance.now(), 1000 / 60);
      const { sprites, cameras, score } = game.scene.scenes[0];
      return {
        sprites: [...sprites].map(([body, { x, y }]) => ({ role: body.isPlayer ? 'PLAYER' : body.isBullet ? 'BULLET' : 'MEMBER', place: [x, y] })),
        view: [cameras.main.scrollX, cameras.main.scrollY],
        score: score.text,
      };
    }, job.steps));
  }
  return result;
}

const server = http.createServer((request, response) => {
  const wanted = path.posix.normalize(decodeURIComponent(request.url.split('?')[0]));
  const engine = wanted.match(/node_modules\/.*/);
  fs.readFile(engine ? path.join(engines, engine[0]) : path.join(work, wanted), (error, content) => {
    response.writeHead(error ? 404 : 200, wanted.endsWith('.html') ? { 'Content-Type': 'text/html' } : {}).end(content);
  });
});

server.listen(0, '127.0.0.1', async () => {
  const browser = await chromium.launch({
    executablePath: process.env.INLAY_CHROMIUM ?? '/usr/bin/chromium',
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
  });
  fs.writeFileSync(path.join(work, 'blank.html'), '<!doctype html><link rel="icon" href="data:,"><body>');
  for (const job of JSON.parse(fs.readFileSync(path.join(work, 'jobs.json')))) {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', error => { errors.push(error.stack); page.close(); });
    page.on('console', message => /error|warning/.test(message.type()) && !/GL Driver|GPU stall|AudioContext/.test(message.text()) && errors.push(message.text()));
    await page.goto(`http://127.0.0.1:${server.address().port}/${job.page ?? 'blank.html'}`);
    const isPhaser = job.engine === 'phaser';
    const run = async () => {
      await page.addScriptTag({ url: isPhaser ? 'node_modules/phaser/dist/phaser.js' : 'node_modules/pixi.js/dist/pixi.js' });
      if (!isPhaser) await page.addScriptTag({ url: 'node_modules/@pixi/sound/dist/pixi-sound.js' });
      await page.addScriptTag({ content: isPhaser ? manual[0] + manual[1] : manual[2] });
      return page.evaluate(isPhaser ? inPhaser : inPixi, job);
    };
    const { pictures, ...result } = await (job.keys ? walk(page, job) : job.moves ? fly(page, job) : run()).catch(error => { errors.push(error.stack); return { pictures: {} }; });
    for (const [name, url] of Object.entries(pictures)) {
      fs.writeFileSync(path.join(work, `${job.folder}-${name}.png`), Buffer.from(url.split(',')[1], 'base64'));
    }
    fs.writeFileSync(path.join(work, `${job.folder}.json`), JSON.stringify({ ...result, errors }));
    await page.close();
  }
  await browser.close();
  server.close();
});
