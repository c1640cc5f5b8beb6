package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.Operations;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.Clip;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;

/** The tile editor's actions on the selected cards, neighbours and layers. */
final class ContextVerbs {
    private final TileEditor editor;
    private final DocumentSession session;
    private final PixelViewer viewer;
    private final Verb choose;
    private final Verb addLayer;

    ContextVerbs(TileEditor editor, Verbs verbs, EditorFrame frame) {
        this.editor = editor;
        this.session = editor.session();
        this.viewer = editor.viewer();
        Verb add = verbs.add("Add Context", this::addContext)
                .icon(Icons.of("add"))
                .hint("Add a context like the selected one (Insert)");
        choose = verbs.add("Choose…", this::pickForSelection)
                .hint("Choose the tile of the selected neighbours, or the animation of the selected layers (Enter)")
                .unless(() -> Verb.when(slots().isEmpty() && layers().isEmpty(), "Select neighbours or layers first."));
        addLayer = verbs.add(
                        "Add a Layer to Each…",
                        () -> pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class)
                                .ifPresent(animation -> {
                                    List<Context> cards = cards();
                                    session.edit(
                                            "Add Layer",
                                            () -> cards.forEach(card ->
                                                    editor.layersOf(card).add(TileEdits.newLayer(animation))));
                                }))
                .unless(this::whyNoCard);
        Verb replace =
                verbs.add("Replace a Neighbour Tile…", this::replaceNeighbour).unless(this::whyNoCard);
        Verb rebind = verbs.add(
                        "Rebind to Another Sheet…",
                        () -> ResourcePicker.pick(
                                        session.openProject(), SpriteTypes.SHEET, "Choose a Sheet of the Same Layout")
                                .ifPresent(sheet -> operate(
                                        (project, cards) -> TileEdits.rebind(project, editor.ref(), cards, sheet))))
                .unless(this::whyNoCard);
        Verb animate = verbs.add(
                        "Animate…",
                        () -> AnimateDialog.ask()
                                .ifPresent(answer -> operate((project, cards) -> TileEdits.animate(
                                        project, editor.ref(), cards, answer.frames(), answer.offset()))))
                .unless(this::whyNoCard);
        Verb redraw = verbs.add("Redraw from an Autotile…", () -> Redrawing.ask(session.openProject(), editor.ref()))
                .unless(() -> Verb.when(!editor.tile().isSetLayout(), "Only a tile with a layout can be redrawn."));
        Verb remove = verbs.add("Remove", this::remove)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .unless(this::whyNotRemove);
        Verb all = verbs.add(
                        "Select All", () -> viewer.selectModels(editor.tile().getContexts()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        Verb copy = verbs.add(
                        "Copy",
                        () -> Clip.copy(cards().stream().map(CardText::write).toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .unless(this::whyNoCard);
        Verb cut = verbs.add("Cut", () -> {
                    copy.run();
                    viewer.selectModels(cards());
                    remove.run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .unless(() -> whyNoCard().or(() -> TileEdits.whyNotGiveUp(editor.tile(), cards())));
        Verb paste = verbs.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        viewer.bind(SWT.INSERT, add);
        viewer.bind(SWT.CR, choose);
        frame.toolBar(add, remove);
        for (List<Verb> group : List.of(
                List.of(choose, add, remove),
                List.of(cut, copy, paste, all),
                List.of(addLayer, replace, rebind, animate, redraw))) {
            frame.menu().add(new Separator());
            group.forEach(frame.menu()::add);
        }
    }

    Verb choose() {
        return choose;
    }

    Verb addLayer() {
        return addLayer;
    }

    /** Returns the contexts that are selected, or that have a selected neighbour or layer. */
    List<Context> cards() {
        return viewer.selected(Object.class).stream()
                .map(model -> model instanceof Slot slot
                        ? slot.context()
                        : model instanceof Layer layer ? layer.eContainer() : model)
                .filter(Context.class::isInstance)
                .map(Context.class::cast)
                .distinct()
                .toList();
    }

    List<Slot> slots() {
        return viewer.selected(Slot.class);
    }

    <T> Optional<T> pick(String type, String title, Class<T> kind) {
        return ResourcePicker.pick(session.openProject(), type, title)
                .flatMap(session.project()::resolve)
                .map(kind::cast);
    }

    private List<Layer> layers() {
        return viewer.selected(Layer.class);
    }

    private void addContext() {
        Tile tile = editor.tile();
        cards().stream()
                .findFirst()
                .or(() -> Contexts.defaultOf(tile))
                .or(() -> tile.getContexts().stream().findFirst())
                .map(EcoreUtil::copy)
                .or(() -> pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class)
                        .map(animation -> Terrains.newContext(
                                tile, tile.getAgainst() == null ? 0 : 255, tile, List.of(animation))))
                .ifPresent(editor::add);
    }

    private void paste() {
        List<Context> pasted = Clip.paste().stream()
                .flatMap(line -> CardText.read(session.project(), line).stream())
                .toList();
        if (pasted.isEmpty()) {
            viewer.explain("The clipboard holds no cards of this project.");
        } else {
            session.edit("Paste Contexts", () -> editor.tile().getContexts().addAll(pasted));
            viewer.revealModels(pasted);
        }
    }

    private void pickForSelection() {
        if (slots().isEmpty()) {
            pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class).ifPresent(animation -> {
                List<Layer> layers = layers();
                session.edit("Set Layer", () -> layers.forEach(layer -> layer.setAnimation(animation)));
            });
        } else {
            pickDemand("Choose a Tile")
                    .ifPresent(demand -> editor.contextEdits().set(slots(), demand));
        }
    }

    private void replaceNeighbour() {
        pickDemand("Replace Which Tile?")
                .ifPresent(old -> pickDemand("Replace It by Which?").ifPresent(replacement -> {
                    List<Context> cards = cards();
                    Tile tile = editor.tile();
                    session.edit("Replace Neighbour", () -> {
                        TileEdits.replaceNeighbour(cards, old, replacement);
                        if (old.tile().equals(Optional.ofNullable(tile.getAgainst()))
                                && cards.containsAll(tile.getContexts())) {
                            tile.setAgainst(replacement.tile().orElseThrow());
                        }
                    });
                }));
    }

    Optional<TileEdits.Demand> pickDemand(String title) {
        return pick(SpriteTypes.TILE, title, Tile.class)
                .map(tile -> new TileEdits.Demand(Condition.ANY, Optional.of(tile)));
    }

    /**
     * Saves all editors and runs an operation on the selected contexts. Such operations create or change animations,
     * which other editors may have open.
     */
    private void operate(BiFunction<Project, List<Integer>, ChangeSet> operation) {
        List<Integer> positions =
                cards().stream().map(editor.tile().getContexts()::indexOf).toList();
        if (Operations.saveAll(session.openProject())) {
            Operations.runApart(session.openProject(), "Changing contexts", saved -> operation.apply(saved, positions));
        }
    }

    /** Resets the selected neighbours to "any", and removes the selected layers and contexts. */
    private void remove() {
        List<Slot> slots = slots();
        List<EObject> going = viewer.selected(EObject.class);
        session.edit("Remove", () -> {
            slots.forEach(slot -> TileEdits.setNeighbour(slot.context(), slot.direction(), TileEdits.Demand.ANY));
            going.forEach(EcoreUtil::remove);
        });
    }

    private Optional<String> whyNotRemove() {
        List<Context> going = viewer.selected(Context.class);
        return whyNoCard()
                .or(() -> TileEdits.whyNotGiveUp(editor.tile(), going))
                .or(() -> Verb.when(
                        cards().stream()
                                .anyMatch(card -> !going.contains(card)
                                        && !card.getLayers().isEmpty()
                                        && layers().containsAll(card.getLayers())),
                        "A context keeps at least one layer."));
    }

    private Optional<String> whyNoCard() {
        return Verb.when(cards().isEmpty(), "Select cards first.");
    }
}
