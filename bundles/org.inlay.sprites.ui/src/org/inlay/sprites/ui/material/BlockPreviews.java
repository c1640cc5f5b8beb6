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
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Live pictures of one subtype as a single block, as a stack, and as a cave with its roof hidden. */
final class BlockPreviews extends Canvas {
    private static final int WIDTH = 260;
    private static final int MARGIN = 10;
    private static final int TITLE = 24;

    private record PreviewScene(String title, BlockMap blocks, int topLevel, int heightWeight) {}

    private final Project project;
    private List<PreviewScene> scenes = List.of();
    private List<Pixels> painted = List.of();
    private boolean isAnimated;

    BlockPreviews(Composite parent, Project project) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.project = project;
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(this);
        addPaintListener(event -> paint(event.gc));
        AnimationClock.subscribe(this, () -> {
            if (isAnimated && !painted.equals(pictures())) {
                redraw();
            }
            return isAnimated;
        });
    }

    void show(Optional<Subtype> subtype) {
        scenes = subtype.filter(block -> block.eContainer() instanceof Material)
                .map(block -> new MapPaint(Ref.to(block.eContainer()), block.getModifier(), Flip.NONE))
                .map(block -> List.of(
                        new PreviewScene(
                                "Block", Maps.ofBlocks(project, block, new Size(1, 1), 1, (cell, level) -> true), 0, 3),
                        new PreviewScene(
                                "Stack",
                                Maps.ofBlocks(
                                        project,
                                        block,
                                        new Size(5, 3),
                                        2,
                                        (cell, level) ->
                                                level == 0 || cell.row() < 2 && cell.column() > 0 && cell.column() < 4),
                                1,
                                4),
                        new PreviewScene(
                                "Cave, roof hidden",
                                Maps.ofBlocks(
                                        project,
                                        block,
                                        new Size(6, 4),
                                        3,
                                        (cell, level) -> level != 1
                                                || cell.row() == 0
                                                || cell.column() == 0
                                                || cell.column() == 5),
                                1,
                                5)))
                .orElse(List.of());
        SpritePainter painter = SpritePainter.forPreview(project).replaying();
        isAnimated = subtype.stream()
                .flatMap(block -> Stream.of(block.getFront(), block.getTop(), block.getObscuredTop()))
                .flatMap(tile -> painter.animationsOf(tile).stream())
                .anyMatch(animation -> Animations.previewPhase(animation).isPresent());
        redraw();
    }

    private List<Pixels> pictures() {
        long micros = AnimationClock.micros();
        return scenes.stream()
                .map(scene -> MapPainter.cutAway(
                        new ResolvedMap(MapArt.forEditor(project), scene.blocks()), scene.topLevel(), micros))
                .toList();
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Rectangle area = getClientArea();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        gc.setForeground(palette.line());
        gc.drawLine(0, 0, 0, area.height);
        gc.setForeground(palette.faintInk());
        painted = pictures();
        int shares = scenes.stream().mapToInt(PreviewScene::heightWeight).sum();
        int top = 0;
        for (int i = 0; i < scenes.size(); i++) {
            int height = area.height * scenes.get(i).heightWeight() / shares;
            gc.drawString(scenes.get(i).title(), MARGIN, top + MARGIN / 2, true);
            PixelImages.drawFitted(
                    gc,
                    painted.get(i),
                    new Rectangle(
                            MARGIN, top + TITLE, area.width - 2 * MARGIN, Math.max(1, height - TITLE - MARGIN / 2)));
            top += height;
        }
        if (isAnimated) {
            AnimationClock.wake();
        }
    }
}
