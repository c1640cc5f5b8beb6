package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Shows each case of a tile's layout, or the 15 of a corner terrain, as a small pattern. A missing case is highlighted,
 * and a click adds it.
 */
final class CoverageGrid extends Canvas {
    private static final int COLUMNS = 16;
    private static final int DOT = 5;
    private static final int PITCH = 3 * DOT + 4;

    private List<Integer> cases = List.of();
    private List<Integer> missing = List.of();
    private boolean hasCorners;

    CoverageGrid(Composite parent, IntConsumer add) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseUp, event -> {
            int index = event.y / PITCH * COLUMNS + event.x / PITCH;
            if (event.x < COLUMNS * PITCH && index >= 0 && index < cases.size() && missing.contains(cases.get(index))) {
                add.accept(cases.get(index));
            }
        });
    }

    void show(Tile tile) {
        int before = cases.size();
        hasCorners = !tile.getCorners().isEmpty();
        cases = hasCorners ? CornerTerrains.MASKS : tile.isSetLayout() ? Terrains.cases(tile.getLayout()) : List.of();
        missing = hasCorners ? CornerTerrains.missingMasks(tile) : Terrains.missingCases(tile);
        setToolTipText(
                missing.isEmpty()
                        ? "Every case has a card"
                        : Wording.count(missing.size(), "case") + " without a card; click one to add it");
        if (before != cases.size()) {
            requestLayout();
        }
        redraw();
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        return new Point(COLUMNS * PITCH, (cases.size() + COLUMNS - 1) / COLUMNS * PITCH);
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        for (int index = 0; index < cases.size(); index++) {
            int left = index % COLUMNS * PITCH;
            int top = index / COLUMNS * PITCH;
            gc.setBackground(palette.checkerDark());
            gc.fillRectangle(left, top, 3 * DOT, 3 * DOT);
            gc.setBackground(missing.contains(cases.get(index)) ? palette.alert() : palette.faintInk());
            if (hasCorners) {
                paintCorners(gc, cases.get(index), left, top);
                continue;
            }
            gc.fillRectangle(left + DOT, top + DOT, DOT, DOT);
            for (Direction direction : Direction.VALUES) {
                if ((cases.get(index) >> direction.getValue() & 1) == 1) {
                    gc.fillRectangle(
                            left + NeighbourSlot.placeOf(direction).column() * DOT,
                            top + NeighbourSlot.placeOf(direction).row() * DOT,
                            DOT,
                            DOT);
                }
            }
        }
    }

    private static void paintCorners(GC gc, int mask, int left, int top) {
        int side = 3 * DOT / 2;
        for (int corner = 0; corner < 4; corner++) {
            if ((mask >> corner & 1) == 1) {
                gc.fillRectangle(left + corner % 2 * (side + 1), top + corner / 2 * (side + 1), side, side);
            }
        }
    }
}
