// Shows the sample's level, with the art of `export phaser` and the data of `export levels`.
const LEVEL = 'level/raid';

class Level extends Phaser.Scene {
  preload() {
    this.load.on('filecomplete-json-table', (key, type, table) => {
      for (const { name, path } of table.assets) {
        if (/^(level|entity)\//.test(name)) this.load.json(name, new URL(`levels/${path}`, location).href);
      }
    });
    this.load.json('table', 'levels/assets.json');
    this.load.setPath('assets/');
    this.load.pack('inlay', 'pack.json');
  }

  create() {
    const level = this.cache.json.get(LEVEL);
    const { width, height } = level.view;
    this.scale.setGameSize(width, height);
    if (level.map) addMap(this, level.map);
    this.sound.stopAll();
    this.play = new Play(level, name => this.cache.json.get(name), (asset, options) => this.sound.locked || this.sound.play(asset, options));
    this.sprites = new Map();
    this.beams = this.add.graphics().setDepth(1000);
    const addText = (x, y) => this.add.bitmapText(x, y, 'asset/sprout').setScrollFactor(0).setDepth(1001).setDropShadow(1, 1, 0, 1);
    this.score = addText(8, 6);
    this.caption = addText(width / 2, height / 4).setOrigin(0.5).setCenterAlign();
    this.keys = this.input.keyboard.createCursorKeys();
    this.input.keyboard.on('keydown-R', () => this.scene.restart());
    this.lag = 0;
  }

  update(now, millis) {
    const { right, left, down, up, space } = this.keys;
    for (this.lag += millis * STEPS_A_SECOND / 1000; this.lag >= 0.5; this.lag--) {
      this.play.step({ east: right.isDown - left.isDown, south: down.isDown - up.isDown, fires: space.isDown });
    }
    const { view, bodies, beams, runs, player, lives, destroyed } = this.play;
    this.cameras.main.setScroll(view.x, view.y);
    bodies.filter(body => body.appearance).forEach(body => this.show(body));
    this.sprites.forEach((sprite, body) => body.isGone && this.remove(body));
    this.beams.clear();
    for (const { line } of beams) this.beams.lineStyle(6, 0xff5080, 0.7).strokeLineShape(line).lineStyle(2, 0xffffff).strokeLineShape(line);
    if (player?.health) this.score.setText(`Health ${Math.max(0, player.health.max - player.damage)}   Lives ${lives}   Destroyed ${destroyed}`);
    const messages = runs.filter(run => run.event.content.$type === 'messageEvent').map(run => run.event.content.text);
    this.caption.setText(lives === 0 || runs.length === 0 ? 'Press R to play again.' : messages);
  }

  show(body) {
    const { animation, bitmap, phase } = body.appearance;
    if (!this.sprites.has(body)) this.sprites.set(body, this.add.sprite(0, 0, 'atlas', bitmap || undefined));
    const sprite = this.sprites.get(body);
    if (!bitmap) {
      const facing = FACINGS.at(Math.round(body.ahead / (Math.PI / 4)) % 8);
      const phases = body.isMoving && phase === 'Default' ? ['Moving', phase] : [phase];
      const keys = phases.flatMap(name => [`${animation}/${name}/${facing}`, `${animation}/${name}/South`]);
      sprite.play(keys.find(key => this.anims.exists(key)), true);
    }
    const { x, y } = rounded(body.pivot);
    sprite.setPosition(x, y).setDepth(500 + (body.spatial?.layer ?? 0));
    sprite.setAlpha(this.play.time < body.safeUntil ? 0.5 : 1).setTint(this.play.time < body.hurtAt + SECOND / 10 ? 0xff6060 : 0xffffff);
  }

  // What has been destroyed swells and fades. Anything else just goes.
  remove(body) {
    const sprite = this.sprites.get(body);
    this.sprites.delete(body);
    if (body.damage >= body.health?.max) this.tweens.add({ targets: sprite, scale: 2, alpha: 0, duration: 250, onComplete: () => sprite.destroy() });
    else sprite.destroy();
  }
}

const game = new Phaser.Game({ pixelArt: true, scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH }, scene: Level });
