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
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.TextClipboard;

/** The tile editor's actions on the selected cards, neighbours and layers. */
final class ContextActions {
    private final TileEditor editor;
    private final DocumentSession session;
    private final PixelViewer viewer;
    private final EditorAction chooseAction;
    private final EditorAction addLayerAction;

    ContextActions(TileEditor editor, EditorActions actions, EditorFrame frame) {
        this.editor = editor;
        this.session = editor.session();
        this.viewer = editor.viewer();
        EditorAction add = actions.add("Add Context", this::addContext)
                .icon(Icons.of("add"))
                .hint("Add a context like the selected one (Insert)");
        chooseAction = actions.add("Choose…", this::pickForSelection)
                .hint("Choose the tile of the selected neighbours, or the animation of the selected layers (Enter)")
                .disabledWhen(() -> EditorAction.reasonIf(
                        selectedSlots().isEmpty() && selectedLayers().isEmpty(), "Select neighbours or layers first."));
        addLayerAction =
                actions.add("Add a Layer to Each…", this::addLayerToEach).disabledWhen(this::whyNoCard);
        EditorAction replace =
                actions.add("Replace a Neighbour Tile…", this::replaceNeighbour).disabledWhen(this::whyNoCard);
        EditorAction rebind = actions.add(
                        "Rebind to Another Sheet…",
                        () -> ResourcePicker.pick(
                                        session.openProject(), SpriteTypes.SHEET, "Choose a Sheet of the Same Layout")
                                .ifPresent(sheet -> runOnSavedFiles(
                                        (project, cards) -> TileEdits.rebind(project, editor.ref(), cards, sheet))))
                .disabledWhen(this::whyNoCard);
        EditorAction animate = actions.add(
                        "Animate…",
                        () -> AnimateDialog.ask()
                                .ifPresent(answer -> runOnSavedFiles((project, cards) -> TileEdits.animate(
                                        project, editor.ref(), cards, answer.frames(), answer.offset()))))
                .disabledWhen(this::whyNoCard);
        EditorAction redraw = actions.add(
                        "Redraw from an Autotile…",
                        () -> TerrainRedrawOperation.chooseImageAndRun(session.openProject(), editor.ref()))
                .disabledWhen(() -> EditorAction.reasonIf(
                        !editor.tile().isSetLayout(), "Only a tile with a layout can be redrawn."));
        EditorAction remove = actions.add("Remove", this::remove)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(this::whyNotRemove);
        EditorAction all = actions.add(
                        "Select All", () -> viewer.selectModels(editor.tile().getContexts()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(selectedContexts().stream()
                                .map(ContextClipboardFormat::write)
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoCard);
        EditorAction cut = actions.add("Cut", () -> {
                    copy.run();
                    viewer.selectModels(selectedContexts());
                    remove.run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(
                        () -> whyNoCard().or(() -> TileEdits.whyDefaultMustStay(editor.tile(), selectedContexts())));
        EditorAction paste = actions.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        viewer.bind(SWT.INSERT, add);
        viewer.bind(SWT.CR, chooseAction);
        frame.toolBar(add, remove);
        for (List<EditorAction> group : List.of(
                List.of(chooseAction, add, remove),
                List.of(cut, copy, paste, all),
                List.of(addLayerAction, replace, rebind, animate, redraw))) {
            frame.menu().add(new Separator());
            group.forEach(frame.menu()::add);
        }
    }

    EditorAction chooseAction() {
        return chooseAction;
    }

    EditorAction addLayerAction() {
        return addLayerAction;
    }

    /** Returns the contexts that are selected, or that have a selected neighbour or layer. */
    List<Context> selectedContexts() {
        return viewer.selected(Object.class).stream()
                .map(model -> model instanceof NeighbourSlot slot
                        ? slot.context()
                        : model instanceof Layer layer ? layer.eContainer() : model)
                .filter(Context.class::isInstance)
                .map(Context.class::cast)
                .distinct()
                .toList();
    }

    List<NeighbourSlot> selectedSlots() {
        return viewer.selected(NeighbourSlot.class);
    }

    <T> Optional<T> pick(String type, String title, Class<T> kind) {
        return ResourcePicker.pick(session.openProject(), type, title)
                .flatMap(session.project()::resolve)
                .map(kind::cast);
    }

    private List<Layer> selectedLayers() {
        return viewer.selected(Layer.class);
    }

    private void addContext() {
        Tile tile = editor.tile();
        selectedContexts().stream()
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
        List<Context> pasted = TextClipboard.paste().stream()
                .flatMap(line -> ContextClipboardFormat.read(session.project(), line).stream())
                .toList();
        if (pasted.isEmpty()) {
            viewer.explain("The clipboard holds no cards of this project.");
        } else {
            session.edit("Paste Contexts", () -> editor.tile().getContexts().addAll(pasted));
            viewer.revealModels(pasted);
        }
    }

    private void pickForSelection() {
        if (selectedSlots().isEmpty()) {
            pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class).ifPresent(animation -> {
                List<Layer> layers = selectedLayers();
                session.edit("Set Layer", () -> layers.forEach(layer -> layer.setAnimation(animation)));
            });
        } else {
            pickDemand("Choose a Tile")
                    .ifPresent(demand -> editor.contextGestures().set(selectedSlots(), demand));
        }
    }

    private void replaceNeighbour() {
        pickDemand("Replace Which Tile?")
                .ifPresent(old -> pickDemand("Replace It by Which?").ifPresent(replacement -> {
                    List<Context> cards = selectedContexts();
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

    Optional<TileEdits.NeighbourDemand> pickDemand(String title) {
        return pick(SpriteTypes.TILE, title, Tile.class)
                .map(tile -> new TileEdits.NeighbourDemand(Condition.ANY, Optional.of(tile)));
    }

    /**
     * Saves all editors and runs an operation on the selected contexts. Such operations create or change animations,
     * which other editors may have open.
     */
    private void runOnSavedFiles(BiFunction<Project, List<Integer>, ChangeSet> operation) {
        List<Integer> positions = selectedContexts().stream()
                .map(editor.tile().getContexts()::indexOf)
                .toList();
        if (Operations.saveAll(session.openProject())) {
            Operations.runInBackground(
                    session.openProject(), "Changing contexts", saved -> operation.apply(saved, positions));
        }
    }

    /** Resets the selected neighbours to "any", and removes the selected layers and contexts. */
    private void remove() {
        List<NeighbourSlot> slots = selectedSlots();
        List<EObject> going = viewer.selected(EObject.class);
        session.edit("Remove", () -> {
            slots.forEach(
                    slot -> TileEdits.setNeighbour(slot.context(), slot.direction(), TileEdits.NeighbourDemand.ANY));
            going.forEach(EcoreUtil::remove);
        });
    }

    private Optional<String> whyNotRemove() {
        List<Context> going = viewer.selected(Context.class);
        return whyNoCard()
                .or(() -> TileEdits.whyDefaultMustStay(editor.tile(), going))
                .or(() -> EditorAction.reasonIf(
                        selectedContexts().stream()
                                .anyMatch(card -> !going.contains(card)
                                        && !card.getLayers().isEmpty()
                                        && selectedLayers().containsAll(card.getLayers())),
                        "A context keeps at least one layer."));
    }

    private Optional<String> whyNoCard() {
        return EditorAction.reasonIf(selectedContexts().isEmpty(), "Select cards first.");
    }

    private void addLayerToEach() {
        pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class).ifPresent(animation -> {
            List<Context> cards = selectedContexts();
            session.edit(
                    "Add Layer",
                    () -> cards.forEach(card -> editor.layersOf(card).add(TileEdits.newLayer(animation))));
        });
    }
}
