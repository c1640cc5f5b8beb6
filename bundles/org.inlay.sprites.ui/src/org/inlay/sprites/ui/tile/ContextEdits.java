package org.inlay.sprites.ui.tile;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.Command;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.canvas.Carry;
import org.inlay.ui.canvas.DropPolicy.Accepted;
import org.inlay.ui.canvas.DropPolicy.Outcome;
import org.inlay.ui.canvas.DropPolicy.Rejected;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.widgets.Verb;

/** The gestures that change a card: the neighbour brush, and drops. */
final class ContextEdits {
    private final TileEditor editor;
    /** The neighbours that the brush has passed in the current drag. They are set when the drag ends. */
    private final Set<Slot> wet = new LinkedHashSet<>();

    ContextEdits(TileEditor editor) {
        this.editor = editor;
    }

    TileEdits.Demand shown(Slot slot) {
        return wet.contains(slot) ? editor.ink() : slot.demand();
    }

    Optional<String> whyNotSet(Collection<Slot> slots, TileEdits.Demand demand) {
        if (demand.equals(TileEdits.Demand.ANY)) {
            return Optional.empty();
        }
        boolean hasDiagonal = slots.stream().anyMatch(slot -> slot.direction().getValue() % 2 == 1);
        return Verb.when(
                        hasDiagonal
                                && !SpriteEngine.of(editor.session().project()).seesDiagonals(),
                        "This project's engine has no diagonal neighbours.")
                .or(() -> TileEdits.whyNotGiveUp(
                                editor.tile(), slots.stream().map(Slot::context).toList())
                        .map(reason -> reason + " Add a context first."));
    }

    void set(Collection<Slot> slots, TileEdits.Demand demand) {
        List<Slot> all = List.copyOf(slots);
        whyNotSet(all, demand)
                .ifPresentOrElse(
                        editor.viewer()::explain,
                        () -> editor.viewer().getEditDomain().getCommandStack().execute(setting(all, demand)));
    }

    Trace.Gesture brush(TilePart tile) {
        return new Trace.Gesture() {
            @Override
            public void reach(Point at) {
                tile.slotAt(at)
                        .filter(wet::add)
                        .ifPresent(slot -> tile.getFigure().repaint());
            }

            @Override
            public void end(boolean completed) {
                List<Slot> passed = List.copyOf(wet);
                wet.clear();
                tile.getFigure().repaint();
                if (completed && !passed.isEmpty()) {
                    set(passed, editor.ink());
                }
            }
        };
    }

    /**
     * Decides what a drop on a card does. A tile or a neighbour sets the neighbour under the pointer. Animations and
     * layers are inserted among the card's layers.
     */
    Outcome drop(TilePart tile, Context context, Carry carry) {
        List<EObject> resources = carry.load(Ref.class).stream()
                .flatMap(ref -> editor.session().project().resolve(ref).stream())
                .toList();
        Optional<TileEdits.Demand> demand = carry.load(Slot.class).stream()
                .map(Slot::demand)
                .findFirst()
                .or(() -> resources.stream()
                        .filter(Tile.class::isInstance)
                        .findFirst()
                        .map(wanted -> new TileEdits.Demand(Condition.ANY, Optional.of((Tile) wanted))));
        if (demand.isPresent()) {
            return tile.slotAt(carry.at())
                    .map(List::of)
                    .map(slots -> whyNotSet(slots, demand.get())
                            .<Outcome>map(Rejected::new)
                            .orElseGet(() -> new Accepted(
                                    tile.layout()
                                            .neighbour(
                                                    tile.cardOf(context),
                                                    slots.get(0).direction()),
                                    setting(slots, demand.get()))))
                    .orElse(new Rejected("Drop it on one of the eight neighbours."));
        }
        EList<Layer> layers = editor.layersOf(context);
        int index = IntStream.range(0, layers.size())
                .filter(i -> tile.layout().layer(tile.cardOf(context), i).contains(carry.at()))
                .findFirst()
                .orElse(layers.size());
        org.eclipse.draw2d.geometry.Rectangle mark = tile.layout().layer(tile.cardOf(context), index);
        List<Layer> carried = carry.load(Layer.class);
        if (carried.size() == 1 && layers.contains(carried.get(0)) && !carry.isCopying()) {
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
                ? new Rejected("Only tiles and animations can be dropped on a card.")
                : new Accepted(mark, editor.session().command("Add Layer", () -> layers.addAll(index, added)));
    }

    private Command setting(List<Slot> slots, TileEdits.Demand demand) {
        return editor.session()
                .command(
                        "Set Neighbour",
                        () -> slots.forEach(slot -> TileEdits.setNeighbour(slot.context(), slot.direction(), demand)));
    }
}
