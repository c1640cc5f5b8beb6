package org.inlay.sprites.ui.map;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.PolygonShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.PixelViewer;

/** The gestures of the tools that add, select and change objects. */
final class ObjectGestures {
    /** A press that moves less than this many screen pixels is a click. */
    private static final int DRAG_THRESHOLD = 4;

    private final MapWorkspace workspace;
    private final Runnable showProperties;
    /** The corners of the line or polygon that is being drawn, in the map's pixels. */
    private final List<Position> corners = new ArrayList<>();

    private Optional<Rectangle> marquee = Optional.empty();

    ObjectGestures(MapWorkspace workspace, Runnable showProperties) {
        this.workspace = workspace;
        this.showProperties = showProperties;
    }

    List<Position> corners() {
        return corners;
    }

    Optional<Rectangle> marquee() {
        return marquee;
    }

    void showProperties() {
        showProperties.run();
    }

    /** Rounds a position in the map to the grid, or to whole pixels while snapping is off.
     * @param parts into how many steps a cell is divided */
    Position snapped(MapEditPart canvas, Position at, int parts) {
        Size cell = canvas.resolved().cell();
        boolean snaps = workspace.has(MapWorkspace.Option.SNAP);
        double across = snaps ? cell.width() / (double) parts : 1;
        double down = snaps ? cell.height() / (double) parts : 1;
        return new Position(Math.rint(at.x() / across) * across, Math.rint(at.y() / down) * down);
    }

    /** @throws Refusal if the tool cannot work now */
    GestureTracker.Gesture start(MapEditPart canvas, MapEditPart.Press press, Point at) {
        if (press.button() == 3) {
            return new PointGesture(point -> objectAt(canvas, point)
                    .filter(part -> part.getSelected() == EditPart.SELECTED_NONE)
                    .ifPresent(canvas.viewer()::select));
        }
        if (workspace.tool() == MapTool.SELECT_OBJECTS) {
            return select(canvas, press, at);
        }
        workspace.objectLayer().ifPresent(BrushStroke::requireEditable);
        SpritesFactory factory = SpritesFactory.eINSTANCE;
        return switch (workspace.tool()) {
            case POINT ->
                add(canvas, point -> newObject(factory.createPointShape(), snapped(canvas, canvas.toMap(point), 2)));
            case PICTURE -> {
                EObject resource = workspace
                        .placed()
                        .flatMap(workspace.project()::resolve)
                        .orElseThrow(
                                () -> Refusal.of("choose one sprite, an animation or an entity in the panel first"));
                yield add(canvas, point -> objectFor(canvas, resource, point).orElseThrow());
            }
            case POLYGON, POLYLINE -> addCorner(canvas);
            default -> add(canvas, point -> newBox(canvas, canvas.toMap(at), canvas.toMap(point)));
        };
    }

    /** Returns a new object that shows a resource at a point of the canvas, if the resource can be placed. */
    Optional<MapObject> objectFor(MapEditPart canvas, EObject resource, Point at) {
        return ObjectKinds.shapeFor(resource).map(shape -> {
            MapObject object = newObject(shape, Position.ZERO);
            Rectangle2D box =
                    ObjectOutlines.unplaced(canvas.resolved().art(), object).getBounds2D();
            boolean isPicture = shape instanceof PictureShape;
            object.setAt(snapped(
                    canvas,
                    canvas.toMap(at)
                            .minus(isPicture ? new Position(box.getCenterX(), box.getCenterY()) : Position.ZERO),
                    isPicture ? 1 : 2));
            return object;
        });
    }

    /**
     * Adds objects, whose places are in the map's pixels, to the layer for new objects. That layer is created if there
     * is none.
     */
    void addToLayer(List<MapObject> objects) {
        ObjectLayer layer = workspace
                .objectLayer()
                .orElseGet(() -> MapLayers.add(
                        workspace.map(),
                        (ObjectLayer) MapLayers.create(SpritesPackage.Literals.OBJECT_LAYER, "Objects"),
                        Optional.empty()));
        objects.forEach(object ->
                object.setAt(object.getAt().minus(LayerStyle.of(layer).offset()).tidy()));
        MapObjects.add(layer, objects);
    }

    /** Adds the line or polygon that is being drawn, if it has enough corners. */
    void finishCorners(MapEditPart canvas) {
        boolean isPolygon = workspace.tool() == MapTool.POLYGON;
        if (corners.size() < (isPolygon ? 3 : 2)) {
            return;
        }
        PathShape shape = isPolygon
                ? SpritesFactory.eINSTANCE.createPolygonShape()
                : SpritesFactory.eINSTANCE.createPolylineShape();
        shape.setPoints(new PointList(
                corners.stream().map(corner -> corner.minus(corners.get(0))).toList()));
        MapObject object = newObject(shape, corners.get(0));
        corners.clear();
        workspace.session().edit(workspace.tool().label(), () -> addToLayer(List.of(object)));
        selectNew(canvas, object);
    }

    private GestureTracker.Gesture add(MapEditPart canvas, Function<Point, MapObject> create) {
        MapObject[] added = new MapObject[1];
        return new PreviewedGesture(
                        workspace.session(),
                        canvas.viewer(),
                        workspace.tool().label(),
                        at -> Optional.of(() -> {
                            added[0] = create.apply(at);
                            addToLayer(List.of(added[0]));
                        }))
                .then(() -> selectNew(canvas, added[0]));
    }

    /** The panel stays on the palette while sprites are being placed. */
    private void selectNew(MapEditPart canvas, MapObject object) {
        canvas.viewer().selectModels(List.of(object));
        if (workspace.tool() != MapTool.PICTURE) {
            showProperties.run();
        }
    }

    /** With snapping, a box covers all the cells that the drag touches. */
    private MapObject newBox(MapEditPart canvas, Position from, Position to) {
        Size step = workspace.has(MapWorkspace.Option.SNAP) ? canvas.resolved().cell() : new Size(1, 1);
        double left = Math.floor(Math.min(from.x(), to.x()) / step.width()) * step.width();
        double top = Math.floor(Math.min(from.y(), to.y()) / step.height()) * step.height();
        TextShape text = SpritesFactory.eINSTANCE.createTextShape();
        text.setText("Text");
        text.setWrap(true);
        MapObject object = newObject(
                workspace.tool() == MapTool.TEXT
                        ? text
                        : workspace.tool() == MapTool.ELLIPSE ? SpritesFactory.eINSTANCE.createEllipseShape() : null,
                new Position(left, top));
        object.setSize(new ShapeSize(
                (Math.floor(Math.max(from.x(), to.x()) / step.width()) + 1) * step.width() - left,
                (Math.floor(Math.max(from.y(), to.y()) / step.height()) + 1) * step.height() - top));
        return object;
    }

    private static MapObject newObject(ObjectShape shape, Position at) {
        MapObject object = SpritesFactory.eINSTANCE.createMapObject();
        object.setShape(shape);
        object.setAt(at);
        return object;
    }

    private GestureTracker.Gesture addCorner(MapEditPart canvas) {
        return new GestureTracker.Gesture() {
            private Position corner;
            private boolean isLast;

            @Override
            public void pointerMoved(Point at) {
                corner = snapped(canvas, canvas.toMap(at), 2);
            }

            @Override
            public void doubleClicked() {
                isLast = true;
            }

            @Override
            public void end(boolean completed) {
                if (completed && !corners.contains(corner)) {
                    corners.add(corner);
                } else {
                    isLast = completed;
                }
                if (isLast) {
                    finishCorners(canvas);
                }
                canvas.getFigure().repaint();
            }
        };
    }

    private GestureTracker.Gesture select(MapEditPart canvas, MapEditPart.Press press, Point at) {
        PixelViewer viewer = canvas.viewer();
        for (MapObjectEditPart part : editableParts(canvas).toList()) {
            Optional<ObjectHandle> handle = part.handleAt(at);
            if (handle.isPresent()) {
                return onDoubleClick(
                        dragHandle(canvas, part, handle.get(), at),
                        () -> handle.get()
                                .corner()
                                .ifPresentOrElse(
                                        index -> removeCorner(part.model(), index), () -> open(canvas, part, at)));
            }
        }
        boolean extendsSelection = press.hasShift() || press.hasControl();
        Optional<MapObjectEditPart> hit = objectAt(canvas, at);
        if (hit.isEmpty()) {
            return marquee(canvas, at, extendsSelection ? viewer.selected(MapObject.class) : List.of());
        }
        MapObjectEditPart part = hit.get();
        if (part.getSelected() != EditPart.SELECTED_NONE && extendsSelection) {
            viewer.deselect(part);
            return new PointGesture(any -> {});
        }
        if (extendsSelection) {
            viewer.appendSelection(part);
        } else if (part.getSelected() == EditPart.SELECTED_NONE) {
            viewer.select(part);
        }
        showProperties.run();
        return onDoubleClick(move(canvas, part.model(), at), () -> open(canvas, part, at));
    }

    private GestureTracker.Gesture dragHandle(
            MapEditPart canvas, MapObjectEditPart part, ObjectHandle handle, Point from) {
        Position offset = part.layerOffset();
        return drag(
                canvas,
                handle.isTurn() ? "Turn Object" : "Reshape Object",
                from,
                at -> handle.drag()
                        .accept(
                                handle.isTurn()
                                        ? canvas.toMap(at).minus(offset)
                                        : snapped(canvas, canvas.toMap(at).minus(offset), 2)));
    }

    private GestureTracker.Gesture move(MapEditPart canvas, MapObject held, Point from) {
        List<MapObject> objects = canvas.viewer().selected(MapObject.class).stream()
                .filter(object -> !MapLayers.isLocked((MapLayer) object.eContainer()))
                .toList();
        return drag(canvas, "Move Objects", from, at -> {
            Position distance = snapped(
                            canvas, held.getAt().plus(canvas.toMap(at)).minus(canvas.toMap(from)), 2)
                    .minus(held.getAt());
            objects.forEach(object -> object.setAt(object.getAt().plus(distance).tidy()));
        });
    }

    private GestureTracker.Gesture drag(MapEditPart canvas, String label, Point from, Consumer<Point> change) {
        boolean[] hasMoved = {false};
        return new PreviewedGesture(workspace.session(), canvas.viewer(), label, at -> {
            hasMoved[0] |= at.getDistance(from) >= DRAG_THRESHOLD;
            return Optional.<Runnable>of(() -> change.accept(at)).filter(any -> hasMoved[0]);
        });
    }

    private GestureTracker.Gesture marquee(MapEditPart canvas, Point from, List<MapObject> kept) {
        return new GestureTracker.Gesture() {
            @Override
            public void pointerMoved(Point at) {
                marquee = Optional.of(new Rectangle(from, at));
                canvas.getFigure().repaint();
            }

            @Override
            public void end(boolean completed) {
                Rectangle band = marquee.orElseThrow();
                marquee = Optional.empty();
                canvas.getFigure().repaint();
                if (completed) {
                    canvas.viewer()
                            .selectModels(Stream.concat(
                                            kept.stream(),
                                            editableParts(canvas)
                                                    .filter(part -> band.width + band.height > DRAG_THRESHOLD
                                                            && part.area().intersects(band))
                                                    .map(BaseEditPart::model))
                                    .distinct()
                                    .toList());
                }
            }
        };
    }

    /** A double click adds a corner to an edge, or follows a door. */
    private void open(MapEditPart canvas, MapObjectEditPart part, Point at) {
        MapObject object = part.model();
        if (object.getShape() instanceof PathShape path && part.edgeAt(at).isPresent()) {
            int index = part.edgeAt(at).getAsInt() + 1;
            Position corner = ObjectHandle.within(object, canvas.toMap(at).minus(part.layerOffset()));
            workspace
                    .session()
                    .edit(
                            "Add Corner",
                            () -> ObjectHandle.editCorners(
                                    path, points -> points.add(Math.min(index, points.size()), corner)));
        } else {
            OpenProject open = workspace.session().openProject();
            MapObjects.destination(object)
                    .map(Ref::to)
                    .ifPresent(target -> open.runLater(() -> Editors.open(open, target)));
        }
    }

    private void removeCorner(MapObject object, int index) {
        PathShape path = (PathShape) object.getShape();
        if (path.getPoints().points().size() > (path instanceof PolygonShape ? 3 : 2)) {
            workspace
                    .session()
                    .edit("Remove Corner", () -> ObjectHandle.editCorners(path, points -> points.remove(index)));
        }
    }

    private static GestureTracker.Gesture onDoubleClick(GestureTracker.Gesture single, Runnable action) {
        return new GestureTracker.Gesture() {
            private boolean isDouble;

            @Override
            public void pointerMoved(Point at) {
                single.pointerMoved(at);
            }

            @Override
            public void doubleClicked() {
                isDouble = true;
            }

            @Override
            public void end(boolean completed) {
                single.end(completed && !isDouble);
                if (completed && isDouble) {
                    action.run();
                }
            }
        };
    }

    /**
     * Of several objects at a point, takes the smallest, since a large area would otherwise hide all that lies in it.
     */
    private static Optional<MapObjectEditPart> objectAt(MapEditPart canvas, Point at) {
        return editableParts(canvas)
                .filter(part -> part.isAt(at))
                .reduce((earlier, later) -> earlier.area().getSize().getArea()
                                < later.area().getSize().getArea()
                        ? earlier
                        : later);
    }

    private static Stream<MapObjectEditPart> editableParts(MapEditPart canvas) {
        return canvas.childParts().stream()
                .map(MapObjectEditPart.class::cast)
                .filter(part -> !MapLayers.isLocked((MapLayer) part.model().eContainer()));
    }
}
