package org.inlay.sprites.ui.tile;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.Command;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.canvas.DropPolicy.Accepted;
import org.inlay.ui.canvas.DropPolicy.Outcome;
import org.inlay.ui.canvas.DropPolicy.Rejected;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.ProjectDropCommand;
import org.inlay.ui.widgets.EditorAction;

/** The gestures that change a card: the neighbour brush, and drops. */
final class ContextGestures {
    private final TileEditor editor;
    /** The neighbours that the brush has passed in the current drag. They are set when the drag ends. */
    private final Set<NeighbourSlot> brushedSlots = new LinkedHashSet<>();

    ContextGestures(TileEditor editor) {
        this.editor = editor;
    }

    TileEdits.NeighbourDemand shownDemand(NeighbourSlot slot) {
        return brushedSlots.contains(slot) ? editor.ink() : slot.demand();
    }

    Optional<String> whyNotSet(Collection<NeighbourSlot> slots, TileEdits.NeighbourDemand demand) {
        if (demand.equals(TileEdits.NeighbourDemand.ANY)) {
            return Optional.empty();
        }
        boolean hasDiagonal = slots.stream()
                .anyMatch(slot ->
                        slot.owner() instanceof Context && slot.direction().getValue() % 2 == 1);
        return EditorAction.reasonIf(
                        hasDiagonal
                                && !SpriteEngine.of(editor.session().project()).seesDiagonals(),
                        "This project's engine has no diagonal neighbours.")
                .or(() -> TileEdits.whyDefaultMustStay(
                                editor.tile(),
                                slots.stream()
                                        .map(NeighbourSlot::owner)
                                        .filter(Context.class::isInstance)
                                        .map(Context.class::cast)
                                        .toList())
                        .map(reason -> reason + " Add a context first."));
    }

    void set(Collection<NeighbourSlot> slots, TileEdits.NeighbourDemand demand) {
        List<NeighbourSlot> all = List.copyOf(slots);
        whyNotSet(all, demand)
                .ifPresentOrElse(
                        editor.viewer()::explain,
                        () -> editor.viewer()
                                .getEditDomain()
                                .getCommandStack()
                                .execute(setNeighbourCommand(all, demand)));
    }

    GestureTracker.Gesture brushGesture(TileEditPart tile) {
        return new GestureTracker.Gesture() {
            @Override
            public void pointerMoved(Point at) {
                tile.slotAt(at)
                        .filter(brushedSlots::add)
                        .ifPresent(slot -> tile.getFigure().repaint());
            }

            @Override
            public void end(boolean completed) {
                List<NeighbourSlot> passed = List.copyOf(brushedSlots);
                brushedSlots.clear();
                tile.getFigure().repaint();
                if (completed && !passed.isEmpty()) {
                    set(passed, editor.ink());
                }
            }
        };
    }

    /**
     * Decides what a drop on a card does. A tile or a neighbour sets the neighbour under the pointer. Animations,
     * sprites and layers are inserted among the card's layers.
     */
    Outcome drop(TileEditPart tile, EObject card, DropRequest drop) {
        List<EObject> resources = drop.items(Ref.class).stream()
                .flatMap(ref -> editor.session().project().resolve(ref).stream())
                .toList();
        Optional<TileEdits.NeighbourDemand> demand = drop.items(NeighbourSlot.class).stream()
                .map(NeighbourSlot::demand)
                .findFirst()
                .or(() -> resources.stream()
                        .filter(Tile.class::isInstance)
                        .findFirst()
                        .map(wanted -> NeighbourSlot.demandFor((Tile) wanted)));
        if (demand.isPresent()) {
            return tile.slotAt(drop.location())
                    .map(List::of)
                    .map(slots -> whyNotSet(slots, demand.get())
                            .<Outcome>map(Rejected::new)
                            .orElseGet(() -> new Accepted(
                                    tile.layout()
                                            .neighbour(
                                                    tile.cardBounds(card),
                                                    slots.get(0).direction()),
                                    setNeighbourCommand(slots, demand.get()))))
                    .orElse(new Rejected("Drop it on a neighbour or a corner."));
        }
        EList<Layer> layers = editor.layersOf(card);
        int index = IntStream.range(0, layers.size())
                .filter(i -> tile.layout().layer(tile.cardBounds(card), i).contains(drop.location()))
                .findFirst()
                .orElse(layers.size());
        Rectangle mark = tile.layout().layer(tile.cardBounds(card), index);
        List<Ref> sprites =
                resources.stream().filter(Sprite.class::isInstance).map(Ref::to).toList();
        if (!sprites.isEmpty()) {
            return sprites.size() == resources.size()
                    ? new Accepted(mark, new ProjectDropCommand(() -> addStills(layers, index, sprites)))
                    : new Rejected("Drop either sprites or animations, not both.");
        }
        List<Layer> carried = drop.items(Layer.class);
        if (carried.size() == 1 && layers.contains(carried.get(0)) && !drop.isCopying()) {
            return new Accepted(
                    mark,
                    editor.session()
                            .command(
                                    "Move Layer",
                                    () -> layers.move(Math.min(index, layers.size() - 1), carried.get(0))));
        }
        List<Layer> added = Stream.concat(
                        carried.stream().map(Layer::getAnimation),
                        resources.stream().filter(Animation.class::isInstance).map(Animation.class::cast))
                .map(TileEdits::newLayer)
                .toList();
        return added.isEmpty()
                ? new Rejected("Only tiles, animations and sprites can be dropped on a card.")
                : new Accepted(mark, editor.session().command("Add Layer", () -> layers.addAll(index, added)));
    }

    private Command setNeighbourCommand(List<NeighbourSlot> slots, TileEdits.NeighbourDemand demand) {
        return editor.session().command("Set Neighbour", () -> slots.forEach(slot -> slot.set(demand)));
    }

    private void addStills(EList<Layer> layers, int index, List<Ref> sprites) {
        List<Ref> stills = sprites.stream()
                .flatMap(sprite -> VariantActions.asAnimation(editor, sprite, "_layer").stream())
                .toList();
        if (!stills.isEmpty()) {
            editor.session()
                    .edit(
                            "Add Layer",
                            () -> layers.addAll(
                                    Math.min(index, layers.size()),
                                    stills.stream()
                                            .map(still -> TileEdits.newLayer((Animation)
                                                    editor.session().project().get(still)))
                                            .toList()));
        }
    }
}
