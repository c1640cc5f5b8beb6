package org.inlay.levels.ui.entity;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.core.Ref;
import org.inlay.levels.Inheritance;
import org.inlay.levels.Variations;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.play.Actor;
import org.inlay.levels.ui.LiveDrag;
import org.inlay.levels.ui.Scenery;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.Animation;
import org.inlay.ui.Refusals;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Carry;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.widgets.Clock;

/**
 * Shows an entity in the middle of the canvas, with its pivot and its collision box. The box has a handle on each
 * corner and side.
 */
final class EntityPart extends Part<Entity> {
    private static final int MARGIN = 24;
    private static final int BOX_ALPHA = 45;

    private final DocumentSession session;
    private Optional<Actor.Look> shown = Optional.empty();

    EntityPart(DocumentSession session, Entity entity) {
        super(entity);
        this.session = session;
    }

    /** Repaints if the frame has changed. Returns whether the entity is animated. */
    boolean tick() {
        if (!actor().look(session.project(), Clock.micros()).equals(shown)) {
            getFigure().repaint();
        }
        return isAnimated();
    }

    @Override
    public Rectangle area() {
        Rectangle art = new Scenery(session.project(), new Point(), viewer().zoom()).areaOf(actor());
        return new Rectangle(
                0, 0, 2 * (Math.max(-art.x, art.right()) + MARGIN), 2 * (Math.max(-art.y, art.bottom()) + MARGIN));
    }

    @Override
    protected void paint(Brush brush) {
        Actor actor = actor();
        Scenery scenery = scenery();
        long now = Clock.micros();
        shown = actor.look(session.project(), now);
        brush.fill(brush.clip(), brush.palette().backdrop(), Brush.OPAQUE);
        if (shown.isPresent()) {
            brush.checker(scenery.areaOf(actor));
            scenery.draw(brush, actor, now, Brush.OPAQUE);
        } else {
            brush.caption(
                    "No appearance. Drop an animation here.",
                    new Rectangle(viewer().sight().x, viewer().sight().y, viewer().sight().width, 2 * MARGIN),
                    brush.palette().faintInk());
        }
        actor.box().map(scenery::areaOf).ifPresent(box -> {
            brush.fill(box, brush.palette().accent(), BOX_ALPHA);
            brush.outline(box, brush.palette().accent(), 1, Brush.OPAQUE);
            grips().forEach(grip -> Scenery.handle(brush, placeOf(grip, box), true));
        });
        brush.cross(scenery.at(actor.pivot()), brush.palette().alert());
        if (isAnimated()) {
            Clock.wake();
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        Point at = viewer().toCanvas(((SelectionRequest) request).getLocation());
        return actor().box()
                .map(scenery()::areaOf)
                .flatMap(box -> grips().filter(grip -> Scenery.isNear(placeOf(grip, box), at))
                        .findFirst()
                        .or(() -> Optional.of(Spot.ORIGIN).filter(middle -> box.contains(at))))
                .<DragTracker>map(grip -> new Trace(drag(grip)))
                .orElseGet(() -> super.getDragTracker(request));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
            @Override
            protected Outcome consider(Carry carry) {
                EObject dropped = carry.load(Ref.class).stream()
                        .findFirst()
                        .flatMap(session.project()::resolve)
                        .orElse(null);
                if (dropped instanceof Entity template) {
                    return EntityEditor.whyNotTemplate(session.project(), model(), template)
                            .<Outcome>map(reason -> new Rejected(Refusals.sentence(reason)))
                            .orElseGet(() -> new Accepted(
                                    viewer().sight(),
                                    session.command("Set Template", () -> model().setTemplate(template))));
                }
                return dropped instanceof Animation
                        ? new Accepted(viewer().sight(), session.command("Set Animation", () -> wear(dropped)))
                        : new Rejected("Drop an animation or an entity here.");
            }
        });
    }

    private void wear(EObject animation) {
        if (actor().makeup().trait(Literals.APPEARANCE).isEmpty()) {
            Variations.add(
                    model(),
                    Literals.APPEARANCE,
                    Inheritance.of(session.project()).inherited(model()));
        }
        Variations.set(model(), Literals.APPEARANCE, Literals.APPEARANCE__ANIMATION, animation);
    }

    /** @param grip the dragged handle, as -1, 0 or 1 on each axis for the side that moves; 0,0 moves the whole box */
    private LiveDrag drag(Spot grip) {
        Box box = actor().makeup().valueOrDefault(Literals.COLLISION__BOX, Box.class);
        boolean isWhole = grip.equals(Spot.ORIGIN);
        return new LiveDrag(
                session,
                isWhole ? "Move Box" : "Resize Box",
                viewer().zoom(),
                delta -> {
                    int width = Math.max(1, box.width() + grip.x() * delta.x());
                    int height = Math.max(1, box.height() + grip.y() * delta.y());
                    int x = box.x() + (isWhole ? delta.x() : grip.x() < 0 ? box.width() - width : 0);
                    int y = box.y() + (isWhole ? delta.y() : grip.y() < 0 ? box.height() - height : 0);
                    Variations.set(model(), Literals.COLLISION, Literals.COLLISION__BOX, new Box(x, y, width, height));
                },
                getFigure()::repaint);
    }

    private static Stream<Spot> grips() {
        return IntStream.range(0, 9)
                .mapToObj(index -> new Spot(index % 3 - 1, index / 3 - 1))
                .filter(grip -> !grip.equals(Spot.ORIGIN));
    }

    private static Point placeOf(Spot grip, Rectangle box) {
        return new Point(box.x + (grip.x() + 1) * box.width / 2, box.y + (grip.y() + 1) * box.height / 2);
    }

    private boolean isAnimated() {
        return session.document().type().renderer().orElseThrow().isAnimated(session.project(), model());
    }

    private Actor actor() {
        return Actor.standing(Inheritance.of(session.project()).makeup(model()), Spot.ORIGIN);
    }

    private Scenery scenery() {
        Rectangle canvas =
                area().union(new Rectangle(new Point(), viewer().sight().getSize()));
        return new Scenery(session.project(), canvas.getCenter(), viewer().zoom());
    }
}
