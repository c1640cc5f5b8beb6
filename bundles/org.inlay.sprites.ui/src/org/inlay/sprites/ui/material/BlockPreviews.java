package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Painter;
import org.inlay.sprites.maps.Blocks;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.widgets.Clock;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Pictures;

/** Live pictures of one subtype as a single block, as a stack, and as a cave with its roof hidden. */
final class BlockPreviews extends Canvas {
    private static final int WIDTH = 260;
    private static final int MARGIN = 10;
    private static final int TITLE = 24;

    private record Example(String title, Blocks blocks, int topLevel, int share) {}

    private final Project project;
    private List<Example> scenes = List.of();
    private List<Pixels> painted = List.of();
    private boolean moves;

    BlockPreviews(Composite parent, Project project) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.project = project;
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(this);
        addPaintListener(event -> paint(event.gc));
        Clock.subscribe(this, () -> {
            if (moves && !painted.equals(pictures())) {
                redraw();
            }
            return moves;
        });
    }

    void show(Optional<Subtype> subtype) {
        scenes = subtype.isEmpty()
                ? List.of()
                : List.of(
                        new Example("Block", new Blocks(1, 1, 1, (x, y, z) -> subtype), 0, 3),
                        new Example(
                                "Stack",
                                new Blocks(
                                        5,
                                        3,
                                        2,
                                        (x, y, z) -> subtype.filter(block -> z == 0 || y > 0 && x > 0 && x < 4)),
                                1,
                                4),
                        new Example(
                                "Cave, roof hidden",
                                new Blocks(
                                        6,
                                        4,
                                        3,
                                        (x, y, z) -> subtype.filter(block -> z != 1 || y == 3 || x == 0 || x == 5)),
                                1,
                                5));
        Painter painter = new Painter(project);
        moves = subtype.stream()
                .flatMap(block -> Stream.of(block.getFront(), block.getTop(), block.getObscuredTop()))
                .flatMap(tile -> painter.animationsOf(tile).stream())
                .anyMatch(animation -> Animations.liveliest(animation).isPresent());
        redraw();
    }

    private List<Pixels> pictures() {
        long micros = Clock.micros();
        return scenes.stream()
                .map(scene -> new ScenePainter(project, scene.blocks(), scene.topLevel(), micros).drawShown())
                .toList();
    }

    private void paint(GC gc) {
        Palette palette = Palette.of(this);
        Rectangle area = getClientArea();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        gc.setForeground(palette.line());
        gc.drawLine(0, 0, 0, area.height);
        gc.setForeground(palette.faintInk());
        painted = pictures();
        int shares = scenes.stream().mapToInt(Example::share).sum();
        int top = 0;
        for (int i = 0; i < scenes.size(); i++) {
            int height = area.height * scenes.get(i).share() / shares;
            gc.drawString(scenes.get(i).title(), MARGIN, top + MARGIN / 2, true);
            Pictures.drawFitted(
                    gc,
                    painted.get(i),
                    new Rectangle(
                            MARGIN, top + TITLE, area.width - 2 * MARGIN, Math.max(1, height - TITLE - MARGIN / 2)));
            top += height;
        }
        if (moves) {
            Clock.wake();
        }
    }
}
