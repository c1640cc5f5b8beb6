package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.window.Window;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Stamp;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** The map editor's tool bars and context menu, apart from the clipboard and the layers. */
record MapActions(MapEditor editor, MapWorkspace workspace, EditorActions actions) {
    /** The context of the map editor's keys, with which the ids of its commands start. */
    static final String KEYS = "org.inlay.sprites.ui.map";

    void addTo(EditorFrame frame) {
        Keys.activate(KEYS, editor.viewer().getControl());
        for (boolean forObjects : List.of(false, true)) {
            frame.toolBar(Stream.of(MapTool.values())
                    .filter(tool -> tool.isForObjects() == forObjects)
                    .map(tool -> actions.toggle(
                                    tool.label(), () -> workspace.tool() == tool, on -> workspace.choose(tool))
                            .icon(tool.icon())
                            .command(tool.command()))
                    .toArray(IAction[]::new));
        }
        flip("Turn Left", Flip.DV, "map-turn").command(KEYS + ".turnLeft");
        frame.toolBar(
                flip("Flip Left to Right", Flip.H, "map-flip-h").command(KEYS + ".flipX"),
                flip("Flip Top to Bottom", Flip.V, "map-flip-v").command(KEYS + ".flipY"),
                flip("Turn Right", Flip.DH, "map-turn").command(KEYS + ".turnRight"),
                option("Paint at Random", MapWorkspace.Option.RANDOM, "map-random")
                        .command(KEYS + ".random"),
                option("Pick, Select and Erase on All Layers", MapWorkspace.Option.ALL_LAYERS, "map-layers"),
                actions.add("Save Brush as Stamp…", this::saveStamp)
                        .icon(icon("map-save-stamp"))
                        .disabledWhen(
                                () -> EditorAction.reasonIf(workspace.brush().isEmpty(), "Pick a brush first.")));
        frame.toolBar(
                option("Show Grid", MapWorkspace.Option.GRID, "map-grid").command(KEYS + ".grid"),
                option("Snap Objects to the Grid", MapWorkspace.Option.SNAP, "map-snap")
                        .command(KEYS + ".snap"),
                option("Show Collision", MapWorkspace.Option.COLLISION, "map-solid")
                        .command(KEYS + ".collision"),
                actions.add(
                                "Test Walk",
                                () -> WalkView.show(workspace.session().openProject(), Optional.of(editor.ref())))
                        .icon(icon("walk"))
                        .disabledWhen(() -> EditorAction.reasonIf(
                                workspace.map() instanceof Stamp, "Only a map can be walked on.")));
        frame.menu().add(new Separator());
        frame.menu().add(actions.add("Resize Map…", this::askForSize));
        frame.menu()
                .add(actions.add("Crop to the Selection", this::crop)
                        .disabledWhen(() ->
                                EditorAction.reasonIf(workspace.selection().isEmpty(), "Select cells first.")));
        frame.menu()
                .add(actions.add("Tidy the Legend", this::tidyLegend)
                        .hint("Forget what the map no longer shows, so that it can be deleted"));
    }

    void askForSize() {
        ResizeMapDialog dialog = new ResizeMapDialog(Maps.size(workspace.map()));
        if (dialog.open() == Window.OK) {
            resize(dialog.size(), dialog.shift());
        }
    }

    void resize(Size size, Cell shift) {
        if (!Maps.isSize(size)) {
            throw Refusal.of("a map has from 1 to " + Maps.MAX_SIDE + " cells each way");
        }
        workspace.session().edit("Resize", () -> Maps.resize(workspace.project(), workspace.map(), size, shift));
        workspace.select(new CellSet());
    }

    private void crop() {
        Cell corner = workspace.selection().corner();
        resize(
                new Size(
                        workspace.selection().stream()
                                        .mapToInt(Cell::column)
                                        .max()
                                        .orElseThrow()
                                - corner.column()
                                + 1,
                        workspace.selection().stream().mapToInt(Cell::row).max().orElseThrow() - corner.row() + 1),
                new Cell(0, 0).minus(corner));
    }

    /** Flips the selected pictures while objects are being selected, and otherwise the brush. */
    private EditorAction flip(String text, Flip flip, String icon) {
        return actions.add(text, () -> {
                    List<PictureShape> pictures = editor.viewer().selected(MapObject.class).stream()
                            .filter(object -> !MapLayers.isLocked((MapLayer) object.eContainer()))
                            .map(MapObject::getShape)
                            .filter(PictureShape.class::isInstance)
                            .map(PictureShape.class::cast)
                            .toList();
                    if (!pictures.isEmpty()) {
                        workspace.session().edit(text, () -> pictures.forEach(picture -> flip(picture, flip)));
                    } else if (!workspace.brush().isEmpty()) {
                        workspace.choose(workspace.brush().flipped(flip));
                    }
                })
                .icon(icon(icon));
    }

    /** A picture object is turned by its rotation, which other tools keep, and never by a diagonal flip. */
    private static void flip(PictureShape picture, Flip flip) {
        MapObject object = (MapObject) picture.eContainer();
        if (flip.isDiagonal()) {
            object.setRotation((object.getRotation() + (flip == Flip.DH ? 90 : 270)) % 360);
        } else {
            picture.setFlip(picture.getFlip().then(flip));
        }
    }

    private EditorAction option(String text, MapWorkspace.Option option, String icon) {
        return actions.toggle(text, () -> workspace.has(option), on -> workspace.set(option, on))
                .icon(icon(icon));
    }

    private void saveStamp() {
        Brush brush = workspace.brush();
        Size cell = Maps.cellSize(workspace.project(), workspace.map());
        ResourceType type = workspace
                .project()
                .types()
                .of(SpritesPackage.Literals.STAMP)
                .orElseThrow(() -> Refusal.of(
                        "another type has the name \"stamp\" here, so there are no stamps; rename that type"));
        OpenProject open = workspace.session().openProject();
        InputDialog dialog = new InputDialog(
                RefusalDialogs.shell(),
                "Save Brush as Stamp",
                "Name",
                open.project().draft().freeName(type, "stamp"),
                name -> Names.objection(name)
                        .or(() -> open.project()
                                .index()
                                .find(new Ref(type.name(), name))
                                .map(taken -> "another stamp has that name"))
                        .map(RefusalDialogs::asSentence)
                        .orElse(null));
        if (dialog.open() == Window.OK) {
            Operations.run(open, project -> {
                Draft draft = project.draft();
                return draft.changes("Create "
                        + draft.create(
                                type,
                                dialog.getValue(),
                                brush.copyInto(project, SpritesFactory.eINSTANCE.createStamp(), cell)));
            });
        }
    }

    private void tidyLegend() {
        List<Swatch> unused = Maps.unusedSwatches(workspace.map());
        if (unused.isEmpty()) {
            editor.viewer().explain("The map shows everything in its legend.");
        } else {
            workspace
                    .session()
                    .edit("Tidy the Legend", () -> workspace.map().getLegend().removeAll(unused));
        }
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(MapActions.class, name);
    }
}
