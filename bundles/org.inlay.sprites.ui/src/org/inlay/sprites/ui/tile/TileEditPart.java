package org.inlay.sprites.ui.tile;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.AnimationClock;

/**
 * A tile on a canvas: its contexts in the order in which the engine tries them, and then its corner cases. Variants
 * follow their case.
 */
final class TileEditPart extends BaseEditPart<Tile> {
    private static final int MIN_CELL_SIZE = 24;
    private static final int FRAME_MICROS = 100_000;

    private final TileEditor editor;
    private List<EObject> order = List.of();
    private final Map<EObject, Rectangle> cards = new HashMap<>();
    private CardLayout layout;
    private SpritePainter painter;
    private Findings findings;
    private Optional<String> buildProblem = Optional.empty();
    private long micros;
    private boolean isAnimated;

    TileEditPart(TileEditor editor, Tile tile) {
        super(tile);
        this.editor = editor;
    }

    TileEditor editor() {
        return editor;
    }

    CardLayout layout() {
        return layout;
    }

    SpritePainter painter() {
        return painter;
    }

    long micros() {
        return micros;
    }

    /** Returns the first problem that {@code inlay check} would report for a card, unsaved edits included. */
    Optional<String> problemWith(EObject card) {
        return findings.within(card).stream().findFirst().map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    /** Returns the first problem with the tile, wherever in it that lies. */
    Optional<String> firstProblem() {
        return buildProblem.or(() -> problemWith(model()));
    }

    Rectangle cardBounds(EObject card) {
        return cards.get(card).getCopy();
    }

    /** Draws art in a cell, cropped if it is larger. */
    void paintArt(CanvasGraphics gc, Pixels art, Rectangle cell, int alpha) {
        gc.drawChecker(cell);
        int side = (int) (cell.width / gc.zoom());
        Pixels shown = art.crop(
                0, Math.max(0, art.height() - side), Math.min(side, art.width()), Math.min(side, art.height()));
        gc.drawArt(
                shown,
                cell.getCenter().translate(-gc.scaled(shown.width()) / 2, -gc.scaled(shown.height()) / 2),
                alpha);
    }

    boolean tick() {
        if (isAnimated && AnimationClock.micros() - micros >= FRAME_MICROS) {
            micros = AnimationClock.micros();
            childParts().forEach(card -> getFigure().repaint(layout.preview(card.area())));
        }
        return isAnimated;
    }

    /** Returns the neighbour slot at a point. */
    Optional<NeighbourSlot> slotAt(Point at) {
        return order.stream()
                .filter(card -> cardBounds(card).contains(at))
                .flatMap(card -> TileCards.slotsOf(card).stream())
                .filter(slot -> layout.neighbour(cardBounds(slot.owner()), slot.direction())
                        .contains(at))
                .findFirst();
    }

    @Override
    public Rectangle area() {
        Rectangle last = layout.card(Math.max(0, order.size() - 1));
        return new Rectangle(0, 0, layout.card(0).right() + CardLayout.CAPTION, last.bottom() + CardLayout.CAPTION);
    }

    @Override
    protected void refreshVisuals() {
        Project project = editor.session().project();
        painter = SpritePainter.forPreview(project).replaying();
        order = Stream.<TerrainCase>concat(
                        SpriteEngine.of(project).order(model()).stream().filter(model().getContexts()::contains),
                        model().getCorners().stream())
                .flatMap(TileCards::withVariants)
                .toList();
        isAnimated = order.stream()
                .flatMap(card -> TileCards.layersOf(card).stream())
                .anyMatch(layer -> Animations.previewPhase(layer.getAnimation()).isPresent());
        List<Integer> layers =
                order.stream().map(card -> editor.layersOf(card).size()).toList();
        layout = new CardLayout(
                editor.isTable(),
                Math.max(MIN_CELL_SIZE, viewer().scaled(project.settings().tileSize())),
                layers,
                viewer().visibleArea().width);
        findings = Findings.in(editor.session().document());
        buildProblem = SpriteEngine.of(project).whyNotBuild(project, model()).map(RefusalDialogs::asSentence);
        cards.clear();
        IntStream.range(0, order.size()).forEach(position -> cards.put(order.get(position), layout.card(position)));
        super.refreshVisuals();
    }

    @Override
    protected List<EObject> childModels() {
        return order;
    }

    @Override
    protected EditPart createChild(Object card) {
        return new CardEditPart(this, (EObject) card);
    }

    @Override
    protected void collectTouched(Rectangle marquee, Collection<Object> models) {
        order.stream().filter(card -> cardBounds(card).intersects(marquee)).forEach(models::add);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        if (layout.table()) {
            Rectangle heading = layout.card(0).translate(0, -CardLayout.CAPTION - 4);
            Direction.VALUES.forEach(direction -> gc.drawCaption(
                    direction.getLiteral(),
                    layout.neighbour(heading, direction).resize(0, CardLayout.CAPTION - layout.cell()),
                    gc.palette().faintInk()));
            gc.drawText(
                    "Layers",
                    layout.layer(heading, 0).resize(0, CardLayout.CAPTION - layout.cell()),
                    gc.palette().faintInk());
        }
        if (isAnimated) {
            AnimationClock.wake();
        }
    }
}
