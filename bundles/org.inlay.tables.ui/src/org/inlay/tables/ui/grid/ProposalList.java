package org.inlay.tables.ui.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.inlay.ui.widgets.ThemePalette;

/**
 * The values that match what is being typed, listed under the cell with their pictures. Unlike JFace's pop-up, it is
 * up to date after each key and never takes the focus, so fast typing gives the same result as slow typing.
 */
final class ProposalList {
    private static final int MOST_ROWS = 8;
    private static final int NARROWEST = 240;

    private final CellGrid grid;
    private final Canvas canvas;
    private List<Proposal> matches = List.of();
    private int chosen = -1;
    private int top;
    private int rows;

    /** @param accept called when the user clicks a proposal */
    ProposalList(CellGrid grid, Runnable accept) {
        this.grid = grid;
        canvas = new Canvas(grid.control(), SWT.NO_FOCUS | SWT.DOUBLE_BUFFERED);
        canvas.setVisible(false);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> {
            chosen =
                    Math.min(matches.size() - 1, top + event.y / grid.geometry().rowHeight());
            accept.run();
        });
        canvas.addListener(SWT.MouseWheel, event -> {
            top = Math.max(0, Math.min(top - event.count, matches.size() - rows));
            event.doit = false;
            canvas.redraw();
        });
    }

    /**
     * Lists the proposals that contain a text. The one that equals it, or else the first that starts with it, is
     * chosen.
     */
    void showMatching(List<Proposal> all, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        List<Proposal> best = new ArrayList<>();
        List<Proposal> others = new ArrayList<>();
        for (Proposal proposal : all) {
            String text = proposal.text().toLowerCase(Locale.ROOT);
            String name = text.substring(proposal.picture().isPresent() ? text.indexOf('/') + 1 : 0);
            if (text.equals(wanted) || name.equals(wanted)) {
                best.add(0, proposal);
            } else if (text.startsWith(wanted) || name.startsWith(wanted)) {
                best.add(proposal);
            } else if (text.contains(wanted)) {
                others.add(proposal);
            }
        }
        int index = wanted.isEmpty() || best.isEmpty() ? -1 : 0;
        best.addAll(others);
        show(best, index);
    }

    void show(List<Proposal> listed, int index) {
        matches = listed;
        chosen = index;
        top = 0;
        place();
        move(0);
    }

    boolean isShown() {
        return !matches.isEmpty();
    }

    Optional<Proposal> chosen() {
        return chosen < 0 ? Optional.empty() : Optional.of(matches.get(chosen));
    }

    void move(int step) {
        if (step != 0) {
            chosen = Math.max(0, Math.min(chosen + step, matches.size() - 1));
        }
        top = Math.max(0, Math.min(chosen, Math.max(top, chosen - rows + 1)));
        canvas.redraw();
    }

    /** Puts the list below the cursor's cell or, if more of it fits there, above. */
    void place() {
        canvas.setVisible(isShown());
        if (isShown()) {
            Rectangle cell = grid.bounds(grid.cursor());
            Rectangle area = grid.control().getClientArea();
            int wanted = Math.min(MOST_ROWS, matches.size());
            int below = (area.height - cell.y) / cell.height - 1;
            int above = cell.y / cell.height;
            boolean isBelow = below >= Math.min(wanted, above);
            rows = Math.max(1, Math.min(wanted, isBelow ? below : above));
            int width = Math.max(NARROWEST, cell.width);
            canvas.setBounds(
                    Math.max(0, Math.min(cell.x, area.width - width)),
                    isBelow ? cell.y + cell.height : cell.y - rows * cell.height,
                    width,
                    rows * cell.height);
        }
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(canvas);
        Rectangle area = canvas.getClientArea();
        CellPainter painter = new CellPainter(gc, palette, grid::thumbnail);
        int height = grid.geometry().rowHeight();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        for (int index = top; index < Math.min(matches.size(), top + rows); index++) {
            Rectangle row = new Rectangle(0, (index - top) * height, area.width, height);
            if (index == chosen) {
                gc.setAlpha(90);
                gc.setBackground(palette.accent());
                gc.fillRectangle(row);
                gc.setAlpha(0xFF);
            }
            Proposal proposal = matches.get(index);
            int more = index == top + rows - 1 ? matches.size() - index - 1 : 0;
            painter.paint(
                    new GridCell(
                            proposal.text(),
                            false,
                            more > 0 ? more + " more" : "",
                            proposal.picture(),
                            Optional.empty()),
                    GridColumn.Style.TEXT,
                    row);
        }
        gc.setForeground(palette.faintInk());
        gc.drawRectangle(0, 0, area.width - 1, area.height - 1);
    }
}
