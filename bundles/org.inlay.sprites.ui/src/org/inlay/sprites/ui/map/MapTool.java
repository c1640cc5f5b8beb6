package org.inlay.sprites.ui.map;

import org.eclipse.jface.resource.ImageDescriptor;
import org.inlay.ui.widgets.Icons;

/** The map editor's mouse tools. */
enum MapTool {
    BRUSH(
            "Brush",
            'b',
            "brush",
            "Click or drag to paint. Right-drag picks a brush from this layer, and with Shift from all. X and Y flip it, Z turns it."),
    LINE("Line", 'l', "map-line", "Drag to paint a straight line."),
    RECTANGLE("Rectangle", 'r', "rectangle", "Drag to fill a rectangle with the brush."),
    FILL("Fill", 'f', "fill", "Click to fill the connected cells that hold the same."),
    ERASER("Eraser", 'e', "eraser", "Drag to erase cells of this layer, and with Shift of all layers."),
    PIPETTE("Pipette", 'i', "pipette", "Click or drag to pick a brush from this layer, and with Shift from all."),
    SELECT_CELLS(
            "Select Cells",
            's',
            "map-select-cells",
            "Drag to select. Shift adds, Ctrl takes away. Drag the selection to move it. Esc drops it."),
    SELECT_ALIKE(
            "Select Alike",
            'm',
            "map-select-alike",
            "Click to select the connected cells that hold the same. Shift adds; Ctrl takes them from the whole layer."),
    EXPLAIN(
            "Explain",
            'w',
            "explain",
            "Click a cell to see which context won and why. Double-click a line of the answer to edit that context."),
    SELECT_OBJECTS(
            "Select Objects",
            'v',
            "select",
            "Click or drag to select objects, and drag them or their handles. Double-click a door to follow it, or a line to add a corner."),
    POINT("Add Point", 'p', "map-point", "Click to add a point."),
    BOX("Add Rectangle", 'u', "map-box", "Drag to add a rectangle, such as a door or a wall."),
    ELLIPSE("Add Ellipse", 'o', "map-ellipse", "Drag to add an ellipse."),
    POLYGON("Add Polygon", 'g', "map-polygon", "Click each corner, and double-click the last. Esc drops them."),
    POLYLINE("Add Polyline", 'n', "map-polyline", "Click each corner, and double-click the last. Esc drops them."),
    PICTURE(
            "Add Sprite or Entity",
            'a',
            "map-picture",
            "Click to place the sprite, animation or entity that is chosen in the panel."),
    TEXT("Add Text", 't', "map-text", "Drag a box, and type its text under Properties.");

    private final String label;
    private final char key;
    private final String icon;
    private final String hint;

    MapTool(String label, char key, String icon, String hint) {
        this.label = label;
        this.key = key;
        this.icon = icon;
        this.hint = hint;
    }

    String label() {
        return label;
    }

    char key() {
        return key;
    }

    ImageDescriptor icon() {
        return Icons.of(MapTool.class, icon);
    }

    String hint() {
        return hint;
    }

    boolean usesBrush() {
        return compareTo(FILL) <= 0;
    }

    boolean isForObjects() {
        return compareTo(SELECT_OBJECTS) >= 0;
    }
}
