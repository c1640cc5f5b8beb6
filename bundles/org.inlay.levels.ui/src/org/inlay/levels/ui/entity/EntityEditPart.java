package org.inlay.levels.ui.entity;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.assets.AssetKind;
import org.inlay.assets.model.Asset;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.play.Actor;
import org.inlay.levels.ui.LiveDragGesture;
import org.inlay.levels.ui.StagePainter;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.Animation;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.AnimationClock;

/**
 * Shows an entity in the middle of the canvas, with its pivot, its weapons and its collision box. The box has a handle
 * on each corner and side.
 */
final class EntityEditPart extends BaseEditPart<Entity> {
    private static final int MARGIN = 24;
    private static final int BOX_ALPHA = 45;

    private final DocumentSession session;
    private final Consumer<Component> revealer;
    private Optional<Actor.Look> shown = Optional.empty();

    /** @param revealer shows the fields of the weapon whose muzzle is pressed */
    EntityEditPart(DocumentSession session, Entity entity, Consumer<Component> revealer) {
        super(entity);
        this.revealer = revealer;
        this.session = session;
    }

    /** Repaints if the frame has changed. Returns whether the entity is animated. */
    boolean tick() {
        if (!actor().replayingLook(session.project(), AnimationClock.micros()).equals(shown)) {
            getFigure().repaint();
        }
        return isAnimated();
    }

    /** Returns the size of an area that has the pivot in its middle, and holds the art and the muzzles. */
    static Dimension sizeAt(Project project, Entity entity, double zoom) {
        StagePainter painter = new StagePainter(project, new Point(), zoom);
        Actor actor = Actor.standing(EntityResolver.of(project).resolve(entity), Spot.ORIGIN);
        Rectangle all = painter.areaOf(actor);

        new MuzzleMarks(actor, painter).muzzles().forEach(all::union);
        return new Dimension(2 * Math.max(-all.x, all.right()), 2 * Math.max(-all.y, all.bottom()));
    }

    @Override
    public Rectangle area() {
        return new Rectangle(
                new Point(), sizeAt(session.project(), model(), viewer().zoom()).expand(2 * MARGIN, 2 * MARGIN));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Actor actor = actor();
        StagePainter painter = painter();
        long now = AnimationClock.micros();
        shown = actor.replayingLook(session.project(), now);
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        if (shown.isPresent()) {
            gc.drawChecker(painter.areaOf(actor));
            painter.draw(gc, actor, now, CanvasGraphics.OPAQUE);
        } else {
            gc.drawCaption(
                    "No appearance. Drop an animation or a bitmap here.",
                    new Rectangle(
                            viewer().visibleArea().x,
                            viewer().visibleArea().y,
                            viewer().visibleArea().width,
                            2 * MARGIN),
                    gc.palette().faintInk());
        }
        actor.box().map(painter::areaOf).ifPresent(box -> {
            gc.fill(box, gc.palette().accent(), BOX_ALPHA);
            gc.drawOutline(box, gc.palette().accent(), 1, CanvasGraphics.OPAQUE);
            handles().forEach(grip -> StagePainter.drawHandle(gc, handleLocation(grip, box), true));
        });
        gc.drawCross(painter.toCanvas(actor.pivot()), gc.palette().alert());
        new MuzzleMarks(actor, painter).draw(gc);
        if (isAnimated()) {
            AnimationClock.wake();
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        Point at = viewer().toCanvas(((SelectionRequest) request).getLocation());
        Optional<ResolvedComponent> weapon = new MuzzleMarks(actor(), painter()).weaponAt(at);
        if (weapon.isPresent()) {
            revealer.accept(weapon.get().declaration());
            return new GestureTracker(dragMuzzle(weapon.get()));
        }
        return actor().box()
                .map(painter()::areaOf)
                .flatMap(box -> handles()
                        .filter(grip -> StagePainter.isNear(handleLocation(grip, box), at))
                        .findFirst()
                        .or(() -> Optional.of(Spot.ORIGIN).filter(middle -> box.contains(at))))
                .<DragTracker>map(grip -> new GestureTracker(drag(grip)))
                .orElseGet(() -> super.getDragTracker(request));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
            @Override
            protected Outcome evaluateDrop(DropRequest drop) {
                EObject dropped = drop.items(Ref.class).stream()
                        .findFirst()
                        .flatMap(session.project()::resolve)
                        .orElse(null);
                if (dropped instanceof Entity template) {
                    return EntityEditor.whyNotTemplate(session.project(), model(), template)
                            .<Outcome>map(reason -> new Rejected(RefusalDialogs.asSentence(reason)))
                            .orElseGet(() -> new Accepted(
                                    viewer().visibleArea(),
                                    session.command("Set Template", () -> model().setTemplate(template))));
                }
                if (dropped instanceof Asset asset && AssetKind.of(asset) == AssetKind.BITMAP) {
                    return new Accepted(viewer().visibleArea(), wear(Literals.APPEARANCE__BITMAP, asset));
                }
                return dropped instanceof Animation
                        ? new Accepted(viewer().visibleArea(), wear(Literals.APPEARANCE__ANIMATION, dropped))
                        : new Rejected("Drop an animation, a bitmap or an entity here.");
            }
        });
    }

    private Command wear(EReference field, EObject art) {
        return session.command("Set " + ModelLabels.of(field), () -> {
            if (actor().entity().component(Literals.APPEARANCE).isEmpty()) {
                VariationEdits.add(
                        model(),
                        Literals.APPEARANCE,
                        Kinds.name(Literals.APPEARANCE),
                        EntityResolver.of(session.project()).inherited(model()));
            }
            VariationEdits.set(model(), Literals.APPEARANCE, field, art);
        });
    }

    private LiveDragGesture dragMuzzle(ResolvedComponent weapon) {
        String name = weapon.name();
        Spot start = weapon.value(Literals.WEAPON__MUZZLE, Spot.class);
        return new LiveDragGesture(
                session,
                "Move Muzzle",
                viewer().zoom(),
                delta -> VariationEdits.set(model(), Literals.WEAPON, name, Literals.WEAPON__MUZZLE, start.plus(delta)),
                getFigure()::repaint);
    }

    /** @param grip the dragged handle, as -1, 0 or 1 on each axis for the side that moves; 0,0 moves the whole box */
    private LiveDragGesture drag(Spot grip) {
        Box box = actor().entity().valueOrDefault(Literals.COLLISION__BOX, Box.class);
        boolean isWhole = grip.equals(Spot.ORIGIN);
        return new LiveDragGesture(
                session,
                isWhole ? "Move Box" : "Resize Box",
                viewer().zoom(),
                delta -> {
                    int width = Math.max(1, box.width() + grip.x() * delta.x());
                    int height = Math.max(1, box.height() + grip.y() * delta.y());
                    int x = box.x() + (isWhole ? delta.x() : grip.x() < 0 ? box.width() - width : 0);
                    int y = box.y() + (isWhole ? delta.y() : grip.y() < 0 ? box.height() - height : 0);
                    VariationEdits.set(
                            model(), Literals.COLLISION, Literals.COLLISION__BOX, new Box(x, y, width, height));
                },
                getFigure()::repaint);
    }

    private static Stream<Spot> handles() {
        return IntStream.range(0, 9)
                .mapToObj(index -> new Spot(index % 3 - 1, index / 3 - 1))
                .filter(grip -> !grip.equals(Spot.ORIGIN));
    }

    private static Point handleLocation(Spot grip, Rectangle box) {
        return new Point(box.x + (grip.x() + 1) * box.width / 2, box.y + (grip.y() + 1) * box.height / 2);
    }

    private boolean isAnimated() {
        return session.document().type().renderer().orElseThrow().isAnimated(session.project(), model());
    }

    private Actor actor() {
        return Actor.standing(EntityResolver.of(session.project()).resolve(model()), Spot.ORIGIN);
    }

    private StagePainter painter() {
        Rectangle canvas =
                area().union(new Rectangle(new Point(), viewer().visibleArea().getSize()));
        return new StagePainter(session.project(), canvas.getCenter(), viewer().zoom());
    }
}
