// The events and the fight, from docs/playing.md. Nothing here draws.
const STEPS_A_SECOND = 60;
const STEP = Math.ceil(SECOND / STEPS_A_SECOND);
const FACINGS = ['East', 'Southeast', 'South', 'Southwest', 'West', 'Northwest', 'North', 'Northeast'];
const { Intersects, Line, Rectangle } = Phaser.Geom;
const { DegToRad } = Phaser.Math;

// A ship or a bullet. Its side is 'player' or 'foe'.
class Body {
  constructor({ components }, side, born, fields) {
    const all = kind => components.filter(component => component.$type === `${kind}Component`);
    for (const kind of ['appearance', 'spatial', 'collision', 'health', 'movement', 'player']) this[kind] = all(kind)[0];
    this.sounds = all('sound');
    this.weapons = all('weapon').map(weapon => ({ ...weapon, shotsLeft: 0 }));
    this.movement ??= { pattern: 'straight', speed: fields.isPlayer ? 120 : 60 };
    Object.assign(this, { side, born, damage: 0, safeUntil: 0 }, fields);
  }

  get pivot() {
    return plus(this.place, this.spatial?.offset ?? { x: 0, y: 0 });
  }

  get box() {
    const { x, y, width, height } = this.collision?.box ?? { x: 0, y: 0, width: 0, height: 0 };
    return new Rectangle(this.pivot.x + x, this.pivot.y + y, width, height);
  }

  get ahead() {
    return this.appearance?.facing ? FACINGS.indexOf(this.appearance.facing) * Math.PI / 4 : this.heading;
  }
}

class Play {
  steps = 0;
  time = 0;
  runs = [];
  bodies = [];
  beams = [];
  destroyed = 0;

  // `find` returns an exported document by its name, and `sound` plays an asset.
  constructor(level, find, sound) {
    Object.assign(this, { level, find, sound, view: viewOf(level, 0) });
    this.events = new Map(level.events.map(event => [event.name, { ...event, ended: new Set() }]));
    level.start.forEach(name => this.start(this.events.get(name), 0));
    this.endEvents();
  }

  // Advances by 1/60 s. `east` and `south` are -1, 0 or 1.
  step({ east, south, fires }) {
    const before = this.time;
    this.time = Math.floor(++this.steps * SECOND / STEPS_A_SECOND);
    this.endEvents();
    this.steer(east, south, this.time - before);
    this.bodies.filter(body => !body.isPlayer).forEach(body => this.fly(body));
    this.beams = this.beams.filter(beam => this.time < beam.end && !beam.shooter.isGone);
    this.bodies.filter(body => !body.isGone).forEach(body => this.fire(body, body.isPlayer ? fires : this.isInView(body)));
    this.beams.forEach(beam => this.burn(beam));
    this.bodies.filter(body => body.isBullet && !body.isGone).forEach(bullet => this.strike(bullet));
    this.bodies.filter(body => !body.isBullet && !body.isPlayer).forEach(member => this.ram(member));
    this.bodies = this.bodies.filter(body => !body.isGone);
    for (const run of this.runs) {
      if (run.event.content.until === 'cleared' && run.members.every(member => member.isGone)) run.end = this.time;
    }
  }

  start(event, time) {
    const { content } = event;
    const run = { event, end: time + event.duration, members: [] };
    this.runs.push(run);
    if (content.$type === 'soundEvent') this.sound(content.asset, { loop: event.duration === 0 });
    if (content.$type === 'playerSpawnEvent' && !this.player) {
      this.home = { entity: content.entity, x: content.place.x - this.view.x, y: content.place.y - this.view.y };
      this.spawnPlayer();
      this.lives = this.player.player?.lives ?? 3;
    }
    if (content.$type === 'waveEvent') {
      const route = { corners: cornersOf(content), waits: content.duration !== null };
      run.members = content.members.map(member => this.add(new Body(member, 'foe', time, { ...route, offset: member.offset })));
    }
  }

  // Ends the events that are over, earliest first, and starts each successor at that very microsecond.
  endEvents() {
    while (this.runs.sort((a, b) => a.end - b.end)[0]?.end <= this.time) {
      const { event, end, members } = this.runs.shift();
      members.forEach(member => member.isGone = true);
      for (const next of event.next.map(name => this.events.get(name))) {
        if (next.waitsFor.includes(event.name)) {
          if (next.ended.add(event.name).size < next.waitsFor.length) continue;
          next.ended.clear();
        }
        this.start(next, end);
      }
    }
  }

  add(body) {
    this.bodies.push(body);
    body.weapons.forEach(weapon => weapon.nextBurst = body.isPlayer ? -Infinity : this.time + weapon.interval);
    if (!body.isPlayer) this.fly(body);
    this.cue(body, 'spawn');
    return body;
  }

  cue(body, cue) {
    body.sounds.filter(sound => sound.cue === cue).forEach(sound => this.sound(sound.asset, { volume: sound.volume / 100 }));
  }

  isInView({ pivot }, margin = 0) {
    return Rectangle.Inflate(Rectangle.Clone(this.view), margin, margin).contains(pivot.x, pivot.y);
  }

  spawnPlayer(safeUntil = 0) {
    const fields = { isPlayer: true, place: plus(this.view, this.home), heading: 0, safeUntil };
    this.player = this.add(new Body(this.find(this.home.entity), 'player', this.time, fields));
  }

  // Moves the view, and the player within it.
  steer(east, south, elapsed) {
    if (this.player?.isGone && this.lives > 0 && this.time >= this.player.safeUntil) this.spawnPlayer(this.time + SECOND);
    const { player, view: before } = this;
    this.view = viewOf(this.level, this.time, player?.place);
    if (!player || player.isGone) return;
    if (!this.level.view.follow) player.place = plus(player.place, minus(this.view, before));
    player.isMoving = east !== 0 || south !== 0;
    if (player.isMoving) {
      player.heading = Math.atan2(south, east);
      player.place = plus(player.place, turned(player.movement.speed * elapsed / SECOND, 0, player.heading));
    }
    const { box } = player;
    player.place.x += Math.max(0, this.view.left - box.left) + Math.min(0, this.view.right - box.right);
    player.place.y += Math.max(0, this.view.top - box.top) + Math.min(0, this.view.bottom - box.bottom);
  }

  // Puts a member or a bullet where it is now. A member's exported offset includes its place in the formation.
  fly(body) {
    const { place, heading, isPast } = flown(body.corners, body.movement, this.time - body.born);
    if (body.isBullet) body.stride = minus(place, body.place ?? place);
    Object.assign(body, { place: body.isBullet ? place : plus(rounded(place), body.offset), heading, isMoving: !isPast });
    body.isGone ||= isPast && !body.waits || body.isBullet && !this.isInView(body, 64);
  }

  fire(body, isFiring) {
    for (const weapon of body.weapons) {
      if (weapon.shotsLeft === 0 && isFiring && this.time >= weapon.nextBurst) {
        // Counting on from the due time keeps the rate exact for an interval that is no multiple of a step.
        weapon.nextShot = this.time - weapon.nextBurst <= STEP ? weapon.nextBurst : this.time;
        weapon.nextBurst = weapon.nextShot + weapon.interval;
        weapon.shotsLeft = weapon.burstCount;
      }
      if (weapon.shotsLeft > 0 && this.time >= weapon.nextShot) {
        this.shoot(body, weapon);
        weapon.shotsLeft--;
        weapon.nextShot += weapon.burstGap;
      }
    }
  }

  shoot(shooter, weapon) {
    const muzzle = plus(shooter.pivot, weapon.muzzle);
    const distance = body => Phaser.Math.Distance.BetweenPoints(muzzle, body.pivot);
    const [nearest] = this.targetsOf(shooter).sort((a, b) => distance(a) - distance(b));
    const aim = { fixed: 0, player: nearest && angleTo(muzzle, Rectangle.GetCenter(nearest.box)) }[weapon.aim] ?? shooter.ahead;
    for (let i = 0; i < weapon.spreadCount; i++) {
      const angle = aim + DegToRad(weapon.direction + (i - (weapon.spreadCount - 1) / 2) * weapon.spreadAngle);
      if (weapon.beamLength > 0) {
        this.beams.push({ shooter, weapon, angle, end: this.time + weapon.beamDuration, touched: new Set() });
      } else if (weapon.bullet) {
        // A bullet's path is the line that it flies in its 10 seconds.
        const bullet = new Body(this.find(weapon.bullet), shooter.side, this.time, { isBullet: true });
        bullet.corners = [muzzle, plus(muzzle, turned(bullet.movement.speed * 10, 0, angle))];
        this.add(bullet);
      }
    }
    this.cue(shooter, 'fire');
  }

  targetsOf({ side }) {
    return this.bodies.filter(body => body.side !== side && body.collision && body.health && !body.isGone && Rectangle.Overlaps(body.box, this.view));
  }

  isExposed(body) {
    return !body.isGone && this.time >= body.safeUntil;
  }

  burn(beam) {
    const muzzle = plus(beam.shooter.pivot, beam.weapon.muzzle);
    beam.line = Line.SetToAngle(new Line(), muzzle.x, muzzle.y, beam.angle, beam.weapon.beamLength);
    for (const target of this.targetsOf(beam.shooter)) {
      if (beam.touched.has(target) || !this.isExposed(target) || !Intersects.LineToRectangle(beam.line, target.box)) continue;
      beam.touched.add(target);
      this.hurt(target, beam.weapon.beamDamage);
    }
  }

  // A bullet is spent on the first target along the way that it has come in this step.
  strike(bullet) {
    if (!bullet.collision) return;
    const { box, stride } = bullet;
    const way = new Line(box.centerX - stride.x, box.centerY - stride.y, box.centerX, box.centerY);
    const ahead = ({ place }) => place.x * stride.x + place.y * stride.y;
    const [first] = this.targetsOf(bullet)
      .filter(target => this.isExposed(target) && Intersects.LineToRectangle(way, Rectangle.Inflate(target.box, box.width / 2, box.height / 2)))
      .sort((a, b) => ahead(a) - ahead(b));
    if (!first) return;
    bullet.isGone = true;
    this.cue(bullet, 'death');
    this.hurt(first, bullet.collision.damage);
  }

  ram(member) {
    const { player } = this;
    if (!player?.collision || !member.collision || member.isGone || !this.isExposed(player)) return;
    if (player.collision.damage + member.collision.damage === 0 || !Rectangle.Overlaps(member.box, player.box)) return;
    this.hurt(member, player.collision.damage);
    this.hurt(player, member.collision.damage);
    player.safeUntil = this.time + SECOND;
  }

  hurt(body, damage) {
    if (damage <= 0 || !body.health || body.health.invulnerable) return;
    body.damage += damage;
    body.hurtAt = this.time;
    body.isGone = body.damage >= body.health.max;
    this.cue(body, body.isGone ? 'death' : 'hurt');
    if (body.isPlayer) body.safeUntil = this.time + SECOND;
    if (body.isGone && body.isPlayer) this.lives--;
    else if (body.isGone && !body.isBullet) this.destroyed++;
  }
}
