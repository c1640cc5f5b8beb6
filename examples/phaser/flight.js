// The formulas of movement, from docs/playing.md. Times are microseconds, as in the export, and angles are radians.
const SECOND = 1e6;

const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
const rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
const angleTo = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
const turned = (ahead, right, angle) => ({
  x: ahead * Math.cos(angle) - right * Math.sin(angle),
  y: ahead * Math.sin(angle) + right * Math.cos(angle),
});

// Returns the points between which a wave flies in straight lines.
function cornersOf({ path, curved }) {
  if (!curved) return path;
  const corners = [path[0]];
  for (let i = 0; i + 1 < path.length; i++) {
    const around = [path[i - 1] ?? path[i], path[i], path[i + 1], path[i + 2] ?? path[i + 1]];
    for (let u = 1 / 16; u <= 1; u += 1 / 16) {
      const spline = ([a, b, c, e]) => b + u * (c - a + u * (2 * a - 5 * b + 4 * c - e + u * (3 * b - a - 3 * c + e))) / 2;
      corners.push({ x: spline(around.map(point => point.x)), y: spline(around.map(point => point.y)) });
    }
  }
  return corners;
}

// Returns the point that lies a distance along a path, the heading there, and whether the distance is past the end.
function along(corners, distance) {
  let heading = Math.PI / 2;
  for (let i = 0; i + 1 < corners.length; i++) {
    const [from, to] = [corners[i], corners[i + 1]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length > 0) heading = angleTo(from, to);
    if (distance < length) return { point: plus(from, turned(distance, 0, heading)), heading, isPast: false };
    distance -= length;
  }
  return { point: corners.at(-1), heading, isPast: distance > 0 };
}

// Returns how far a pattern of movement has strayed from the path.
function weave({ pattern, amplitude, period }, age, heading) {
  const w = period ? 2 * Math.PI * age / period : 0;
  switch (pattern) {
    case 'sine': return turned(0, amplitude * Math.sin(w), heading);
    case 'zigzag': return turned(0, amplitude * Math.asin(Math.sin(w)) * 2 / Math.PI, heading);
    case 'circle': return turned(amplitude * (Math.cos(w) - 1), amplitude * Math.sin(w), heading);
    default: return { x: 0, y: 0 };
  }
}

// Returns the place of something that has flown along a path for a time, with its heading.
function flown(corners, movement, age) {
  const { point, heading, isPast } = along(corners, movement.speed * age / SECOND);
  return { place: plus(point, weave(movement, age, heading)), heading, isPast };
}

// Returns the rectangle of the stage that the player sees.
function viewOf({ width, height, view }, time, player) {
  const edge = (axis, size, room) => {
    const scrolled = Math.round(view.scroll[axis] * time / SECOND) + (view.scroll[axis] < 0 ? room : 0);
    const followed = Math.round(player?.[axis] ?? 0) - Math.floor(size / 2);
    return Math.max(0, Math.min(room, view.follow ? followed : scrolled));
  };
  return new Phaser.Geom.Rectangle(
    edge('x', view.width, width - view.width), edge('y', view.height, height - view.height), view.width, view.height);
}
