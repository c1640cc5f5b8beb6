package org.inlay.sprites.ui.map;

import org.eclipse.jface.resource.ImageDescriptor;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** The map editor's mouse tools. */
enum MapTool {
    BRUSH(
            "Brush",
            "brush",
            "brush",
            "Click or drag to paint. Right-drag picks a brush from this layer, and with Shift from all. {org.inlay.sprites.ui.map.flipX} and {org.inlay.sprites.ui.map.flipY} flip it, {org.inlay.sprites.ui.map.turnRight} turns it."),
    LINE("Line", "line", "map-line", "Drag to paint a straight line."),
    RECTANGLE("Rectangle", "rectangle", "rectangle", "Drag to fill a rectangle with the brush."),
    FILL("Fill", "fill", "fill", "Click to fill the connected cells that hold the same."),
    ERASER("Eraser", "eraser", "eraser", "Drag to erase cells of this layer, and with Shift of all layers."),
    PIPETTE("Pipette", "pipette", "pipette", "Click or drag to pick a brush from this layer, and with Shift from all."),
    SELECT_CELLS(
            "Select Cells",
            "selectCells",
            "map-select-cells",
            "Drag to select. Shift adds, {M1} takes away. Drag the selection to move it. {org.inlay.ui.cancel} drops it."),
    SELECT_ALIKE(
            "Select Alike",
            "selectAlike",
            "map-select-alike",
            "Click to select the connected cells that hold the same. Shift adds; {M1} takes them from the whole layer."),
    EXPLAIN(
            "Explain",
            "explain",
            "explain",
            "Click a cell to see which context won and why. Double-click a line of the answer to edit that context."),
    SELECT_OBJECTS(
            "Select Objects",
            "selectObjects",
            "select",
            "Click or drag to select objects, and drag them or their handles. Double-click a door to follow it, or a line to add a corner."),
    POINT("Add Point", "point", "map-point", "Click to add a point."),
    BOX("Add Rectangle", "box", "map-box", "Drag to add a rectangle, such as a door or a wall."),
    ELLIPSE("Add Ellipse", "ellipse", "map-ellipse", "Drag to add an ellipse."),
    POLYGON(
            "Add Polygon",
            "polygon",
            "map-polygon",
            "Click each corner, and double-click the last. {org.inlay.ui.cancel} drops them."),
    POLYLINE(
            "Add Polyline",
            "polyline",
            "map-polyline",
            "Click each corner, and double-click the last. {org.inlay.ui.cancel} drops them."),
    PICTURE(
            "Add Sprite or Entity",
            "picture",
            "map-picture",
            "Click to place the sprite, animation or entity that is chosen in the panel."),
    TEXT("Add Text", "text", "map-text", "Drag a box, and type its text under Properties.");

    private final String label;
    private final String command;
    private final String icon;
    private final String hint;

    MapTool(String label, String command, String icon, String hint) {
        this.label = label;
        this.command = command;
        this.icon = icon;
        this.hint = hint;
    }

    String label() {
        return label;
    }

    String command() {
        return MapActions.KEYS + "." + command;
    }

    ImageDescriptor icon() {
        return Icons.of(MapTool.class, icon);
    }

    String hint() {
        return Keys.inText(hint);
    }

    boolean usesBrush() {
        return compareTo(FILL) <= 0;
    }

    boolean isForObjects() {
        return compareTo(SELECT_OBJECTS) >= 0;
    }
}
