package org.inlay.sprites.ui.map;

import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Display;
import org.inlay.core.Ref;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.PolylineShape;
import org.inlay.sprites.model.TextAlignment;
import org.inlay.sprites.model.TextShape;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Position;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.PackedColours;

/**
 * One object on a map's canvas: its outline, its text, its caption and, while it is selected, its handles. The map
 * draws its picture.
 */
final class MapObjectEditPart extends BaseEditPart<MapObject> {
    /** How near, in screen pixels, the pointer must be to hit a line or a handle. */
    static final int TOLERANCE = 6;

    private static final int CAPTION_WIDTH = 240;
    private static final int CAPTION_HEIGHT = 16;
    private static final int MIN_CAPTIONED_CELL = 24;
    private static final int HANDLE = 3;
    private static final int FILL_ALPHA = 45;
    private static final Color DEFAULT_COLOUR = new Color(0xF0, 0xF2, 0xF5);
    private static final Color SOLID_COLOUR = new Color(0xFF, 0x60, 0x50);

    private final MapEditPart map;
    /** The object's outline, in the map's pixels. */
    private Path2D outline;

    MapObjectEditPart(MapEditPart map, MapObject object) {
        super(object);
        this.map = map;
    }

    /** The offset of the object's layer, in the map's pixels. */
    Position layerOffset() {
        return LayerStyle.of((MapLayer) model().eContainer()).offset();
    }

    /** Whether a point of the canvas lies on the object's outline or within it. */
    boolean isAt(Point at) {
        Position place = map.toMap(at);
        double reach = TOLERANCE / viewer().zoom();
        return isClosed() && outline.contains(place.x(), place.y())
                || edgeAt(at).isPresent()
                || outline.getBounds2D().isEmpty()
                        && new Point2D.Double(place.x(), place.y()).distance(outline.getCurrentPoint()) <= 2 * reach;
    }

    /** Returns the index of the corner at which the edge under a point of the canvas starts. */
    OptionalInt edgeAt(Point at) {
        List<Point> corners = ObjectOutlines.corners(outline).get(0).stream()
                .map(map::toCanvas)
                .toList();
        return IntStream.range(0, corners.size() - (isClosed() ? 0 : 1))
                .filter(index -> {
                    Point from = corners.get(index);
                    Point to = corners.get((index + 1) % corners.size());
                    return Line2D.ptSegDist(from.x, from.y, to.x, to.y, at.x, at.y)
                            <= (isClosed() ? TOLERANCE / 2 : TOLERANCE);
                })
                .findFirst();
    }

    /** The handles, which show only while nothing else is selected. */
    List<ObjectHandle> handles() {
        return isSelected() && viewer().getSelectedEditParts().size() == 1
                ? ObjectHandle.allOf(map.resolved().art(), model(), viewer().zoom())
                : List.of();
    }

    /**
     * Returns the nearest handle within reach. The middle of a small box has none, so that the box can still be moved.
     */
    Optional<ObjectHandle> handleAt(Point at) {
        double toMiddle = area().getCenter().getDistance(at);
        return handles().stream()
                .filter(handle -> pointOf(handle).getDistance(at)
                        <= (handle.corner().isPresent() ? TOLERANCE : Math.min(TOLERANCE, toMiddle)))
                .min(Comparator.comparingDouble(handle -> pointOf(handle).getDistance(at)));
    }

    private Point pointOf(ObjectHandle handle) {
        return map.toCanvas(layerOffset().plus(model().getAt()).plus(handle.at().rotated(model().getRotation())));
    }

    @Override
    public Rectangle area() {
        Rectangle2D box = outline.getBounds2D();
        return new Rectangle(
                map.toCanvas(new Position(box.getMinX(), box.getMinY())),
                map.toCanvas(new Position(box.getMaxX(), box.getMaxY())));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return map.getDragTracker(request);
    }

    @Override
    protected void refreshVisuals() {
        outline = ObjectOutlines.outline(map.resolved().art(), model());
        outline.transform(AffineTransform.getTranslateInstance(
                layerOffset().x(), layerOffset().y()));
        // Text may run past its box, and the caption and the handles lie outside it.
        getFigure().setBounds(area().expand(CAPTION_WIDTH / 2, ObjectHandle.TURN_DISTANCE + 2 * CAPTION_HEIGHT));
        getFigure().repaint();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.of(caption()).filter(text -> isAt(at) && !text.isEmpty());
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        MapObject object = model();

        Color colour = isSelected() ? gc.palette().accent() : outlineColour();
        boolean hasPicture = object.isVisible()
                && ObjectPicture.of(map.resolved().art(), object, 0).isPresent();
        if (object.getShape() instanceof TextShape text && object.isVisible()) {
            paintText(gc, text);
        }
        if (outline.getBounds2D().getWidth() == 0 && outline.getBounds2D().getHeight() == 0) {
            // The cross is edged with the backdrop's colour, which is as light as the default in the light theme.
            gc.drawCross(
                    area().getLocation(),
                    colour == DEFAULT_COLOUR ? gc.palette().ink() : colour);
        } else if (isSelected() || !hasPicture) {
            map.drawOutline(
                    gc,
                    outline,
                    isClosed(),
                    colour,
                    hasPicture || !object.isVisible() || object.getShape() instanceof TextShape ? 0 : FILL_ALPHA);
        }
        if (!caption().isEmpty()
                && (isSelected()
                        || !hasPicture
                                && viewer().scaled(map.resolved().cell().width()) >= MIN_CAPTIONED_CELL
                                && isNamedOrDoor())) {
            paintCaption(gc);
        }
        paintHandles(gc);
    }

    private Color outlineColour() {
        Colour own = ((ObjectLayer) model().eContainer()).getColour();
        return own != null ? colourOf(own) : MapObjects.isSolid(model()) ? SOLID_COLOUR : DEFAULT_COLOUR;
    }

    /** A selected object without handles gets a frame, since its outline alone is easy to miss. */
    private void paintHandles(CanvasGraphics gc) {
        if (isSelected() && handles().isEmpty()) {
            gc.drawOutline(area().expand(TOLERANCE, TOLERANCE), gc.palette().accent(), 2, CanvasGraphics.OPAQUE);
        }
        for (ObjectHandle handle : handles()) {
            Rectangle square = new Rectangle(pointOf(handle), new Dimension(1, 1)).expand(HANDLE, HANDLE);
            gc.fill(
                    square,
                    handle.isTurn() ? gc.palette().alert() : gc.palette().band(),
                    CanvasGraphics.OPAQUE);
            gc.drawOutline(square, gc.palette().accent(), 1, CanvasGraphics.OPAQUE);
        }
    }

    private boolean isNamedOrDoor() {
        return model().getName() != null || MapObjects.destination(model()).isPresent();
    }

    private boolean isClosed() {
        return !(model().getShape() instanceof PolylineShape);
    }

    private String caption() {
        return (MapObjects.title(model()).isEmpty()
                        ? Objects.toString(model().getClass_(), "")
                        : MapObjects.title(model()))
                + MapObjects.destination(model())
                        .map(target -> " → " + Ref.to(target).name())
                        .orElse("");
    }

    private void paintCaption(CanvasGraphics gc) {
        gc.graphics().setFont(JFaceResources.getDialogFont());
        int width = Math.min(
                CAPTION_WIDTH, FigureUtilities.getStringExtents(caption(), JFaceResources.getDialogFont()).width + 8);
        // An area's caption goes above it and its handle for turning, since a door's arrival point often lies below.
        int top = model().getShape() instanceof PointShape
                ? area().bottom() + TOLERANCE + 2
                : area().y
                        - CAPTION_HEIGHT
                        - TOLERANCE
                        - (handles().stream().anyMatch(ObjectHandle::isTurn) ? ObjectHandle.TURN_DISTANCE : 0);
        Rectangle box = new Rectangle(area().getCenter().x - width / 2, top, width, CAPTION_HEIGHT + 2);
        gc.fill(box, gc.palette().backdrop(), 220);
        gc.drawCaption(caption(), box, gc.palette().ink());
    }

    private void paintText(CanvasGraphics gc, TextShape text) {
        Display display = Display.getCurrent();
        int points = (int) Math.round(Math.min(1000, text.getFontSize() * gc.zoom()) * 72 / display.getDPI().y);
        if (points < 2 || text.getText() == null || text.getText().isEmpty()) {
            return;
        }
        Font font = new Font(
                display, text.getFont(), points, (text.isBold() ? SWT.BOLD : 0) | (text.isItalic() ? SWT.ITALIC : 0));
        TextLayout layout = new TextLayout(display);
        gc.graphics().pushState();
        try {
            Rectangle2D unturned =
                    ObjectOutlines.unplaced(map.resolved().art(), model()).getBounds2D();
            Dimension box = new Dimension(gc.scaled(unturned.getWidth()), gc.scaled(unturned.getHeight()));
            layout.setFont(font);
            layout.setText(text.getText());
            TextStyle style = new TextStyle();
            style.underline = text.isUnderline();
            style.strikeout = text.isStrikeout();
            layout.setStyle(style, 0, text.getText().length() - 1);
            layout.setWidth(Math.max(1, text.isWrap() ? box.width : layout.getBounds().width));
            layout.setAlignment(
                    text.getAcross() == TextAlignment.CENTRE
                            ? SWT.CENTER
                            : text.getAcross() == TextAlignment.END ? SWT.RIGHT : SWT.LEFT);
            gc.graphics().setForegroundColor(colourOf(text.getColour()));
            gc.graphics()
                    .setAlpha(LayerStyle.of((MapLayer) model().eContainer())
                                    .colour(model().getOpacity()
                                            * (text.getColour().argb() >>> 24)
                                            / 255)
                            >>> 24);
            gc.graphics().translate(map.toCanvas(layerOffset().plus(model().getAt())));
            if (model().getRotation() != 0) {
                gc.graphics().rotate((float) model().getRotation());
            }
            gc.graphics()
                    .drawTextLayout(
                            layout,
                            share(text.getAcross(), box.width - layout.getWidth()),
                            share(text.getDown(), box.height - layout.getBounds().height));
        } finally {
            gc.graphics().popState();
            layout.dispose();
            font.dispose();
        }
    }

    private static int share(TextAlignment alignment, int spare) {
        return alignment == TextAlignment.CENTRE ? spare / 2 : alignment == TextAlignment.END ? spare : 0;
    }

    private static Color colourOf(Colour colour) {
        return new Color(PackedColours.unpack(colour.argb()));
    }
}
