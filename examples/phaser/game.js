// The sample's hero walks through the village. The arrow keys move him.
const SPEED = 96;

class Village extends Phaser.Scene {
  preload() {
    this.load.setPath('assets/');
    this.load.pack('inlay', 'pack.json');
  }

  create() {
    const map = addMap(this, 'map/village');
    const start = map.findObject('Objects', object => object.name === 'start');
    this.facing = 'South';
    this.hero = this.add.sprite(start.x, start.y).play('animation/hero/Default/South');
    this.physics.add.existing(this.hero);
    // Only the feet collide. The sprite's origin is its pivot, which lies between them.
    this.hero.body.setSize(14, 8).setOffset(this.hero.displayOriginX - 7, this.hero.displayOriginY - 8).setCollideWorldBounds(true);

    // Arcade physics knows no polygons, so each shape blocks with the box around it.
    const walls = map.getObjectLayer('collision').objects.map(({ x, y, width, height }) =>
      this.physics.add.existing(this.add.zone(x, y, width, height).setOrigin(0), true));
    this.physics.add.collider(this.hero, walls);
    this.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).setZoom(2).startFollow(this.hero, true);
    this.keys = this.input.keyboard.createCursorKeys();
  }

  update() {
    const east = this.keys.right.isDown - this.keys.left.isDown;
    const south = this.keys.down.isDown - this.keys.up.isDown;
    this.hero.body.velocity.set(east, south).normalize().scale(SPEED);
    if (east) this.facing = east > 0 ? 'East' : 'West';
    else if (south) this.facing = south > 0 ? 'South' : 'North';
    this.hero.play(`animation/hero/${east || south ? 'Moving' : 'Default'}/${this.facing}`, true);
  }
}

const game = new Phaser.Game({ width: 960, height: 640, pixelArt: true, physics: { default: 'arcade' }, scene: Village });
