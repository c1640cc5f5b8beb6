package org.inlay.sprites.ui.tile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * Edits a tile's contexts and corner cases, and their variants. The <em>ink</em> is what the brush puts on a neighbour,
 * and on the scratch map.
 */
public final class TileEditor extends CanvasEditor<Tile> {
    private static final int PREFERRED_CELL_SIZE = 32;

    private final ContextGestures contextGestures = new ContextGestures(this);
    /** Each tile's picture when surrounded by itself. Cleared whenever the project changes. */
    private final Map<Tile, Pixels> interiors = new HashMap<>();

    private ContextActions contextActions;
    private TilePanel panel;
    private Button solid;
    private TileEdits.NeighbourDemand ink;
    private boolean table;
    private boolean brushing;
    private boolean obscured;

    public TileEditor() {
        super(Tile.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        session().openProject().onChange(frame.body(), changed -> interiors.clear());
        panel = new TilePanel(frame.body(), this);
        frame.toolBar(
                actions()
                        .toggle("Cards", () -> !table, on -> changeView(() -> table = false))
                        .icon(icon("separate")),
                actions()
                        .toggle("Table", () -> table, on -> changeView(() -> table = true))
                        .icon(icon("table")));
        contextActions = new ContextActions(this, actions(), frame);
        EditorAction select = actions()
                .toggle("Select", () -> !brushing, on -> brushing = false)
                .icon(icon("select"));
        EditorAction brush = actions()
                .toggle("Brush", () -> brushing, on -> brushing = on)
                .icon(icon("brush"))
                .hint("Brush the ink onto neighbours and the scratch map");
        select.command(Keys.CANCEL);
        brush.command("org.inlay.sprites.ui.tile.brush");
        Keys.activate("org.inlay.sprites.ui.tile", viewer().getControl());
        frame.toolBar(select, brush);
        SpriteEngine engine = SpriteEngine.of(session().project());
        frame.labelledToolBar(
                inkAction(
                        "This Tile",
                        () -> ink().tile().equals(Optional.of(model())),
                        () -> Optional.of(NeighbourSlot.demandFor(model()))),
                inkAction(
                        "Other Tile…",
                        () -> ink().tile().filter(tile -> tile != model()).isPresent(),
                        () -> contextActions.pickDemand("Choose a Tile")),
                conditionAction("Any", Condition.ANY),
                conditionAction("Empty", Condition.EMPTY)
                        .disabledWhen(() -> EditorAction.reasonIf(
                                !SpriteEngine.of(session().project()).seesDiagonals(),
                                "This project's engine cannot ask for that.")));
        if (engine.hasObscuredLayers()) {
            frame.labelledToolBar(conditionAction("Obscured", Condition.OBSCURED));
            frame.toolBar(actions()
                    .toggle("Obscured Layers", () -> obscured, on -> changeView(() -> obscured = on))
                    .icon(icon("onion"))
                    .hint("Edit the obscured layers, which show under a covering block in place of the usual ones"));
        }
        solid = WidgetFactory.button(SWT.CHECK)
                .text("Solid")
                .tooltip(EcoreUtil.getDocumentation(SpritesPackage.Literals.TILE__SOLID))
                .onSelect(event -> {
                    boolean isSolid = solid.getSelection();
                    session().edit("Set Solid", () -> model().setSolid(isSolid));
                })
                .create(frame.header());
        viewer().acceptResourceDrops();
        AnimationClock.subscribe(
                viewer().getControl(), () -> viewer().getContents() instanceof TileEditPart cards && cards.tick());
    }

    @Override
    protected BaseEditPart<?> createContents(Tile tile) {
        return new TileEditPart(this, tile);
    }

    @Override
    protected void refreshControls() {
        solid.setSelection(model().isSolid());
        panel.refresh(model());
        contextActions.selectedCards().stream().findFirst().ifPresent(panel::enlarge);
    }

    @Override
    protected double initialZoom(Point room) {
        return Math.max(1, PREFERRED_CELL_SIZE / session().project().settings().tileSize());
    }

    @Override
    protected String hint() {
        return viewer().getContents() instanceof TileEditPart cards
                        && !cards.model().getCorners().isEmpty()
                ? "Each card is the picture between four cells. Drop an animation or a sprite on it, or select its corners and press an ink. Right-click for more."
                : "Cards are in the order in which the engine tries them. Select neighbours and press an ink, or brush it on. Right-click for more.";
    }

    @Override
    protected Optional<String> warningText() {
        return contextActions.selectedCards().stream()
                .flatMap(card -> ((TileEditPart) viewer().getContents()).problemWith(card).stream())
                .findFirst()
                .or(() ->
                        viewer().getContents() instanceof TileEditPart cards ? cards.firstProblem() : Optional.empty());
    }

    @Override
    public void reveal(EObject object) {
        viewer().revealModels(List.of(
                object instanceof Neighbour neighbour
                        ? new NeighbourSlot((Context) neighbour.eContainer(), neighbour.getDirection())
                        : object));
    }

    @Override
    protected List<? extends EObject> outlineChildren(EObject object) {
        return TileOutline.children(object);
    }

    @Override
    protected String outlineLabel(EObject object) {
        return TileOutline.label(model(), object).orElseGet(() -> super.outlineLabel(object));
    }

    Tile tile() {
        return model();
    }

    ContextGestures contextGestures() {
        return contextGestures;
    }

    boolean isTable() {
        return table;
    }

    boolean isBrushing() {
        return brushing;
    }

    /** Returns the chosen ink, which is at first the edited tile itself. */
    TileEdits.NeighbourDemand ink() {
        return ink == null
                ? NeighbourSlot.demandFor(model())
                : new TileEdits.NeighbourDemand(
                        ink.condition(),
                        ink.tile()
                                .map(tile -> SpritePainter.forPreview(session().project())
                                        .resolved(tile, Tile.class)
                                        .orElse(tile)));
    }

    EList<Layer> layersOf(EObject card) {
        return obscured && card instanceof Context context ? context.getObscuredLayers() : TileCards.layersOf(card);
    }

    Pixels interiorPictureOf(Tile tile) {
        return interiors.computeIfAbsent(tile, key -> {
            SpritePainter painter = SpritePainter.forPreview(session().project());
            return tile.eIsProxy()
                    ? painter.tile(tile, 0)
                    : painter.tile(
                            tile,
                            new Neighbourhood(
                                    Direction.VALUES.stream()
                                            .collect(Collectors.toMap(direction -> direction, direction -> tile)),
                                    Set.of()),
                            0);
        });
    }

    void hover(EObject card) {
        panel.enlarge(card);
    }

    void add(TerrainCase added) {
        session().edit("Add Context", () -> TileCards.add(model(), added));
        reveal(added);
    }

    /** Adds a context for a missing case. It starts with the layers that the engine now draws for that case. */
    void addCase(int mask) {
        if (!model().getCorners().isEmpty()) {
            addCornerCase(mask);
            return;
        }
        Tile neighbour = Objects.requireNonNullElse(model().getAgainst(), model());
        Neighbourhood around = new Neighbourhood(
                Terrains.demandedDirections(model(), mask).stream()
                        .collect(Collectors.toMap(direction -> direction, direction -> neighbour)),
                Set.of());
        List<Animation> layers = Contexts.choose(SpriteEngine.of(session().project()), model(), around)
                .winner()
                .or(() -> model().getContexts().stream().findFirst())
                .stream()
                .flatMap(context -> context.getLayers().stream())
                .map(Layer::getAnimation)
                .toList();
        Context context = Terrains.newContext(model(), mask, neighbour, layers);
        // The document's order breaks ties, so a case goes before those that name only some of its neighbours.
        Set<Direction> asked = Terrains.demandedDirections(model(), mask);
        int position = (int) model().getContexts().stream()
                .takeWhile(other -> !asked.containsAll(Contexts.demands(other).keySet()))
                .count();
        session().edit("Add Context", () -> model().getContexts().add(position, context));
        reveal(context);
    }

    /**
     * Adds a missing corner case. It starts with the pictures of its single corners or, without those, of the first
     * case.
     */
    private void addCornerCase(int mask) {
        List<CornerCase> pieces = IntStream.of(1, 2, 4, 8)
                .filter(corner -> (mask & corner) != 0)
                .mapToObj(corner -> CornerTerrains.find(model(), corner))
                .flatMap(Optional::stream)
                .toList();
        add(CornerTerrains.newCase(
                model(),
                mask,
                (pieces.isEmpty() ? model().getCorners().subList(0, 1) : pieces)
                        .stream()
                                .flatMap(piece -> piece.getLayers().stream())
                                .map(Layer::getAnimation)
                                .toList()));
    }

    void changeWeightLater() {
        session().openProject().runLater(contextActions.weightAction()::run);
    }

    /** Opens the picker for the selection, deferred so that it does not open in the middle of a click. */
    void chooseLater() {
        session().openProject().runLater(contextActions.chooseAction()::run);
    }

    void addLayerTo(EObject card) {
        viewer().selectModels(List.of(card));
        session().openProject().runLater(contextActions.addLayerAction()::run);
    }

    private EditorAction conditionAction(String text, Condition condition) {
        TileEdits.NeighbourDemand demand = new TileEdits.NeighbourDemand(condition, Optional.empty());
        return inkAction(text, () -> ink().equals(demand), () -> Optional.of(demand));
    }

    /** Returns an action that chooses an ink, and puts it on the selected neighbours. */
    private EditorAction inkAction(
            String text, BooleanSupplier isChosen, Supplier<Optional<TileEdits.NeighbourDemand>> demand) {
        return actions()
                .toggle(
                        text,
                        isChosen,
                        on -> demand.get().ifPresent(chosen -> {
                            ink = chosen;
                            if (!brushing && !contextActions.selectedSlots().isEmpty()) {
                                contextGestures.set(contextActions.selectedSlots(), chosen);
                            }
                        }))
                .icon(icon("ink"))
                .hint("The ink for the brush and for the selected neighbours");
    }

    private void changeView(Runnable change) {
        change.run();
        refresh();
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(TileEditor.class, name);
    }
}
