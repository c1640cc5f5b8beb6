package org.inlay.sprites.collision;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * A character who walks over a project's maps. A small box at its feet slides along the collision, and doors take it to
 * their destinations. Positions are in the map's pixels.
 */
public final class TestWalk {
    /** The name or class of the object at which a walk begins. */
    static final String START = "start";

    private static final List<Facing> BY_DIRECTION = List.of(
            Facing.NORTHWEST,
            Facing.NORTH,
            Facing.NORTHEAST,
            Facing.WEST,
            Facing.SOUTH,
            Facing.EAST,
            Facing.SOUTHWEST,
            Facing.SOUTH,
            Facing.SOUTHEAST);
    private static final Size EMPTY_MAP = new Size(16, 16);

    /** How many cells away a free place is looked for. */
    private static final int SEARCH_CELLS = 12;
    /**
     * The height of the feet, the depth to which a door may lie in a wall, and the pitch of the search are this part of
     * a cell.
     */
    private static final int PARTS = 4;

    private record Door(int number, Path2D outline, EObject destination) {}

    private final Project project;
    private MapArt art;
    private Optional<Ref> place;
    private ResolvedMap map;
    private MapCollision collision;
    private List<Door> doors;
    private Position foot;
    private Facing facing = Facing.SOUTH;
    /** The numbers of the doors at which the character arrived, and which it has not left since. */
    private final Set<Integer> arrivalDoors = new HashSet<>();
    /** Whether the character has neither stopped nor turned since it came through a door. */
    private boolean isStillArriving;

    /** Starts a walk on a map, or on empty ground if there is none. */
    public TestWalk(Project project, Optional<Ref> place) {
        this.project = project;
        this.art = MapArt.forPreview(project);
        this.place = place;
        resolve();
        arriveAt(start());
    }

    /** The map that the character is on now. */
    public Optional<Ref> place() {
        return place;
    }

    public ResolvedMap map() {
        return map;
    }

    public MapCollision collision() {
        return collision;
    }

    /** The middle of the bottom edge of the feet. */
    public Position foot() {
        return foot;
    }

    public Facing facing() {
        return facing;
    }

    /** The box that collides. */
    public Rectangle2D feet() {
        return feetAt(foot);
    }

    /**
     * Takes in changes to documents, saved or not. The character stays where it is, unless the map has shrunk away from
     * there.
     */
    public void update(Set<Ref> changed) {
        if (changed.isEmpty() || !changed.stream().allMatch(ref -> ref.type().equals(SpriteTypes.MAP))) {
            art = MapArt.forPreview(project);
        }
        resolve();
        if (!isOnMap(foot)) {
            foot = freePlaceNear(foot);
        }
    }

    /**
     * Moves the character by at most one cell. One that an edit has walled in walks freely until it is out.
     *
     * @param east -1, 0 or 1, like {@code south}
     */
    public void walk(int east, int south, double cells) {
        if (east == 0 && south == 0) {
            isStillArriving = false;
            return;
        }
        Facing next = BY_DIRECTION.get(3 * (south + 1) + east + 1);
        isStillArriving &= next == facing;
        facing = next;
        double distance = Math.min(1, cells) * map.cell().width();
        int steps = (int) Math.ceil(distance / Sliding.LONGEST_STEP);
        double length = distance / steps / Math.hypot(east, south);
        List<Path2D> walls = collision.shapesIn(around(foot, 2));
        for (int count = 0; count < steps; count++) {
            Position step = new Position(east * length, south * length);
            boolean isBlocked = !move(step, isFree(foot, walls) ? walls : List.of());
            Optional<Door> door = enteredDoor(east, south, isBlocked);
            if (door.isPresent()) {
                goThrough(door.get());
                return;
            }
        }
    }

    /** Takes a step, or else slides along what is in the way. Returns whether the step itself was free. */
    private boolean move(Position step, List<Path2D> walls) {
        if (isFree(foot.plus(step), walls)) {
            foot = foot.plus(step);
            return true;
        }
        foot = Sliding.along(foot, step, at -> isFree(at, walls));
        return false;
    }

    /** Returns the door that the feet have stepped on, or that lies in the wall that they push against. */
    private Optional<Door> enteredDoor(int east, int south, boolean isBlocked) {
        Rectangle2D pushed = feetAt(foot.plus(new Position(east * reach(), south * reach())));
        arrivalDoors.retainAll(nearDoors());
        return doors.stream()
                .filter(door -> {
                    boolean isNew = !arrivalDoors.contains(door.number());
                    return isNew && door.outline().intersects(feet())
                            || isBlocked
                                    && (isNew || !isStillArriving)
                                    && door.outline().intersects(pushed.createUnion(feet()));
                })
                .findFirst();
    }

    private List<Integer> nearDoors() {
        Rectangle2D near = feetAt(foot.minus(new Position(reach(), reach())))
                .createUnion(feetAt(foot.plus(new Position(reach(), reach()))));
        return doors.stream()
                .filter(door -> door.outline().intersects(near))
                .map(Door::number)
                .toList();
    }

    /** A door to a whole map leads to its start, or else to its door back. */
    private void goThrough(Door door) {
        Optional<Ref> left = place;
        place = Optional.of(Ref.to(Maps.of(door.destination())));
        resolve();
        arriveAt(
                door.destination() instanceof MapObject target
                        ? Optional.of(target)
                        : start().or(() -> MapObjects.all(map.model()).stream()
                                .filter(object -> MapObjects.destination(object)
                                        .map(back -> Ref.to(Maps.of(back)))
                                        .equals(left))
                                .findFirst()));
        isStillArriving = true;
    }

    private Optional<MapObject> start() {
        return MapObjects.all(map.model()).stream()
                .filter(object -> Stream.of(object.getName(), object.getLabel(), object.getClass_())
                        .anyMatch(START::equalsIgnoreCase))
                .findFirst();
    }

    private void arriveAt(Optional<MapObject> object) {
        Size cell = map.cell();
        Position middle = object.map(this::outlineOf)
                .map(Path2D::getBounds2D)
                .map(box -> new Position(box.getCenterX(), box.getCenterY()))
                .orElse(new Position(
                        (map.size().width() / 2 + 0.5) * cell.width(),
                        (map.size().height() / 2 + 0.5) * cell.height()));
        foot = freePlaceNear(middle.plus(new Position(0, reach() / 2)));
        arrivalDoors.clear();
        arrivalDoors.addAll(nearDoors());
    }

    /** Of places that are equally near, this takes the southernmost, which is in front of a house. */
    private Position freePlaceNear(Position wanted) {
        Rectangle2D box = feetAt(wanted);
        Position from = new Position(
                Math.max(box.getWidth() / 2, Math.min(ground().getWidth() - box.getWidth() / 2, wanted.x())),
                Math.max(box.getHeight(), Math.min(ground().getHeight(), wanted.y())));
        for (int cells : new int[] {1, SEARCH_CELLS}) {
            List<Path2D> walls = collision.shapesIn(around(from, cells + 1));
            int span = cells * PARTS;
            Optional<Position> free = IntStream.rangeClosed(-span, span)
                    .boxed()
                    .flatMap(row -> IntStream.rangeClosed(-span, span)
                            .mapToObj(column -> new Position(column * reach(), -row * reach())))
                    .sorted(Comparator.comparingDouble(way -> Math.hypot(way.x(), way.y())))
                    .map(from::plus)
                    .filter(at -> isFree(at, walls))
                    .findFirst();
            if (free.isPresent()) {
                return free.get();
            }
        }
        return from;
    }

    private void resolve() {
        map = new ResolvedMap(
                art, place.flatMap(project::resolve).map(BlockMap.class::cast).orElseGet(() -> {
                    BlockMap empty = SpritesFactory.eINSTANCE.createBlockMap();
                    empty.setSize(EMPTY_MAP);
                    return empty;
                }));
        collision = new MapCollision(map);
        doors = MapObjects.all(map.model()).stream()
                .flatMap(object -> MapObjects.destination(object)
                        .filter(target -> isDoor(object))
                        .map(target -> new Door(object.getNumber(), outlineOf(object), target))
                        .stream())
                .toList();
    }

    /** An object that refers to a line or a polygon of its own map has that as its route, and is no door. */
    private static boolean isDoor(MapObject object) {
        return !(MapObjects.destination(object).orElseThrow() instanceof MapObject target
                && target.getShape() instanceof PathShape
                && Maps.of(target) == Maps.of(object));
    }

    /** Returns where an object lies on the map. One without an area, such as a point, counts as a small square. */
    private Path2D outlineOf(MapObject object) {
        Path2D outline = ObjectOutlines.outline(art, object);
        Rectangle2D box = outline.getBounds2D();
        Position offset = LayerStyle.of((MapLayer) object.eContainer()).offset();
        return new Path2D.Double(
                box.isEmpty()
                        ? new Rectangle2D.Double(
                                box.getX() - reach(),
                                box.getY() - reach(),
                                box.getWidth() + 2 * reach(),
                                box.getHeight() + 2 * reach())
                        : outline,
                AffineTransform.getTranslateInstance(offset.x(), offset.y()));
    }

    private boolean isFree(Position at, List<Path2D> walls) {
        Rectangle2D box = feetAt(at);
        return isOnMap(at) && walls.stream().noneMatch(wall -> wall.intersects(box));
    }

    private boolean isOnMap(Position at) {
        return ground().contains(feetAt(at));
    }

    private Rectangle2D ground() {
        return new Rectangle2D.Double(
                0,
                0,
                map.size().width() * map.cell().width(),
                map.size().height() * map.cell().height());
    }

    private Rectangle2D feetAt(Position at) {
        return new Rectangle2D.Double(at.x() - reach(), at.y() - reach(), 2 * reach(), reach());
    }

    private double reach() {
        return Math.min(map.cell().width(), map.cell().height()) / (double) PARTS;
    }

    private PixelArea around(Position at, int cells) {
        return new PixelArea((int) at.x(), (int) at.y(), 1, 1)
                .expanded(cells * Math.max(map.cell().width(), map.cell().height()));
    }
}
