package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;
import org.inlay.ui.Operations;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.TextClipboard;

/** The tile editor's actions on the selected cards, neighbours and layers. */
final class ContextActions {
    private final TileEditor editor;
    private final DocumentSession session;
    private final PixelViewer viewer;
    private final EditorAction chooseAction;
    private final EditorAction addLayerAction;
    private final VariantActions variants;

    ContextActions(TileEditor editor, EditorActions actions, EditorFrame frame) {
        this.editor = editor;
        this.session = editor.session();
        this.viewer = editor.viewer();
        variants = new VariantActions(editor, actions, this::selectedCards);
        EditorAction add = actions.add("Add Context", this::addContext)
                .icon(Icons.of("add"))
                .hint("Add a case like the selected one");
        chooseAction = actions.add("Choose…", this::pickForSelection)
                .hint("Choose the tile of the selected neighbours, or the animation of the selected layers")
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
        EditorAction all = actions.add("Select All", () -> viewer.selectModels(Tiles.cases(editor.tile())))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(selectedCases().stream()
                                .map(ContextClipboardFormat::write)
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoCard);
        EditorAction cut = actions.add("Cut", () -> {
                    copy.run();
                    viewer.selectModels(selectedCases());
                    remove.run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(this::whyNotCut);
        EditorAction paste = actions.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        add.command(Keys.ADD);
        chooseAction.command(Keys.CHOOSE);
        frame.toolBar(add, variants.addAction(), remove);
        frame.menuGroup(chooseAction, add, variants.addAction(), variants.weightAction(), remove);
        frame.menuGroup(cut, copy, paste, all);
        frame.menuGroup(addLayerAction, replace, rebind, animate, redraw);
    }

    EditorAction chooseAction() {
        return chooseAction;
    }

    EditorAction addLayerAction() {
        return addLayerAction;
    }

    /** Returns the cards that are selected, or that have a selected neighbour or layer. */
    List<EObject> selectedCards() {
        return viewer.selected(Object.class).stream()
                .map(model -> model instanceof NeighbourSlot slot
                        ? slot.owner()
                        : model instanceof Layer layer ? layer.eContainer() : model)
                .filter(model -> model instanceof TerrainCase
                        || model instanceof Variant variant && variant.eContainer() != null)
                .map(EObject.class::cast)
                .distinct()
                .toList();
    }

    EditorAction weightAction() {
        return variants.weightAction();
    }

    private List<TerrainCase> selectedCases() {
        return selectedCards().stream().map(TileCards::caseOf).distinct().toList();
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
        selectedCases().stream()
                .findFirst()
                .or(() -> Contexts.defaultOf(tile))
                .or(() -> Tiles.cases(tile).stream().findFirst())
                .map(EcoreUtil::copy)
                .or(() -> pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class)
                        .map(animation -> Terrains.newContext(
                                tile, tile.getAgainst() == null ? 0 : 255, tile, List.of(animation))))
                .ifPresent(editor::add);
    }

    private void paste() {
        List<TerrainCase> pasted = TextClipboard.paste().stream()
                .flatMap(line -> ContextClipboardFormat.read(session.project(), line).stream())
                .toList();
        if (pasted.isEmpty()) {
            viewer.explain("The clipboard holds no cards of this project.");
        } else {
            session.edit("Paste Contexts", () -> pasted.forEach(each -> TileCards.add(editor.tile(), each)));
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
                    List<TerrainCase> cards = selectedCases();
                    Tile tile = editor.tile();
                    session.edit("Replace Neighbour", () -> {
                        cards.stream()
                                .flatMap(card -> TileCards.slotsOf(card).stream())
                                .filter(slot -> slot.demand().equals(old))
                                .toList()
                                .forEach(slot -> slot.set(replacement));
                        if (old.tile().equals(Optional.ofNullable(tile.getAgainst()))
                                && cards.containsAll(tile.getContexts())) {
                            tile.setAgainst(replacement.tile().orElseThrow());
                        }
                    });
                }));
    }

    Optional<TileEdits.NeighbourDemand> pickDemand(String title) {
        return pick(SpriteTypes.TILE, title, Tile.class).map(NeighbourSlot::demandFor);
    }

    /**
     * Saves all editors and runs an operation on the selected contexts. Such operations create or change animations,
     * which other editors may have open.
     */
    private void runOnSavedFiles(BiFunction<Project, List<Integer>, ChangeSet> operation) {
        List<Integer> positions = selectedCases().stream()
                .map(Tiles.cases(editor.tile())::indexOf)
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
            slots.forEach(slot -> slot.set(TileEdits.NeighbourDemand.ANY));
            going.forEach(EcoreUtil::remove);
        });
    }

    private Optional<String> whyNotRemove() {
        List<Context> going = viewer.selected(Context.class);
        return whyNoCard()
                .or(() -> TileEdits.whyDefaultMustStay(editor.tile(), going))
                .or(() -> EditorAction.reasonIf(
                        selectedCards().stream()
                                .anyMatch(
                                        card -> !viewer.selected(EObject.class).contains(card)
                                                && !TileCards.layersOf(card).isEmpty()
                                                && selectedLayers().containsAll(TileCards.layersOf(card))),
                        "A card keeps at least one layer."));
    }

    private Optional<String> whyNoCard() {
        return EditorAction.reasonIf(selectedCards().isEmpty(), "Select cards first.");
    }

    private void addLayerToEach() {
        pick(SpriteTypes.ANIMATION, "Choose an Animation", Animation.class).ifPresent(animation -> {
            List<EObject> cards = selectedCards();
            session.edit(
                    "Add Layer",
                    () -> cards.forEach(card -> editor.layersOf(card).add(TileEdits.newLayer(animation))));
        });
    }

    private Optional<String> whyNotCut() {
        return whyNoCard()
                .or(() -> EditorAction.reasonIf(
                        !selectedCards().containsAll(selectedCases()), "A variant is cut with its case; select that."))
                .or(() -> TileEdits.whyDefaultMustStay(
                        editor.tile(),
                        selectedCases().stream()
                                .filter(Context.class::isInstance)
                                .map(Context.class::cast)
                                .toList()));
    }
}
