package org.inlay.sprites.ui.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.recolour.RecolourDialog;
import org.inlay.sprites.ui.repaint.RecutPage;
import org.inlay.sprites.ui.wizards.AutotileWizard;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.TextClipboard;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/** The sheet editor's actions on sprites. Actions that add or remove an id or a name work on the saved files. */
final class SheetActions {
    private final SheetEditor editor;
    private final DocumentSession session;
    private final Supplier<Sheet> sheet;
    private final PixelViewer viewer;
    private final EditorActions actions;

    SheetActions(SheetEditor editor, EditorActions actions, Supplier<Sheet> sheet) {
        this.editor = editor;
        this.session = editor.session();
        this.viewer = editor.viewer();
        this.actions = actions;
        this.sheet = sheet;
    }

    void addTo(EditorFrame frame) {
        OpenProject open = session.openProject();
        EditorAction generate = actions.add("Generate Missing Sprites", this::generate)
                .hint("Give every cell that has no sprite one, with the next engine ids")
                .disabledWhen(this::whyNotGenerate);
        EditorAction animate = actions.add("Make Animation…", this::animate)
                .hint("Make an animation that plays the selected sprites")
                .disabledWhen(this::whyNoSelection);
        EditorAction stills = actions.add(
                        "Make a Still of Each",
                        () -> Operations.run(open, project -> SheetEdits.createStills(project, selectedRefs()))
                                .ifPresent(changes ->
                                        frame.showSuccess(changes.label().replace("Create", "Created") + ".")))
                .icon(icon("stills"))
                .hint("Make a still animation for each selected sprite")
                .disabledWhen(this::whyNoSelection);
        EditorAction name = actions.add(
                        "Name…",
                        () -> ResourceActions.rename(open, selectedRefs().get(0)))
                .icon(icon("name"))
                .hint("Name the selected sprite")
                .disabledWhen(() -> EditorAction.reasonIf(selected().size() != 1, "Select one sprite first."));
        EditorAction clearPivot = actions.add(
                        "Use the Sheet's Pivot",
                        () -> session.edit("Clear Pivot", () -> selected().forEach(Sprite::unsetPivot)))
                .disabledWhen(() -> EditorAction.reasonIf(
                        selected().stream().noneMatch(Sprite::isSetPivot),
                        "No selected sprite has a pivot of its own."));
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(
                                selectedRefs().stream().map(Ref::toString).toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoSelection);
        EditorAction delete = actions.add(
                        "Delete…",
                        () -> ResourceActions.delete(
                                open,
                                selectedRefs().stream()
                                        .map(ref -> open.project()
                                                .index()
                                                .find(ref)
                                                .orElseThrow()
                                                .ref())
                                        .toList()))
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(this::whyNoSelection);
        EditorAction all = actions.add(
                        "Select All", () -> viewer.selectModels(((SheetEditPart) viewer.getContents()).sprites()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        EditorAction properties = actions.add(
                        "Properties…", () -> new SpritePropertiesDialog(editor, selected()).open())
                .icon(icon("table"))
                .hint("Set the class, weight, animation and properties of the selected sprites")
                .disabledWhen(this::whyNoSelection);
        frame.toolBar(generate, animate, stills, name, properties);
        EditorAction recut = actions.add(
                "Change Cell Size…",
                () -> RecutPage.openDialog(open, session.document(), Sheets.cellSize(sheet.get())));
        EditorAction terrain = actions.add("Make Terrain…", () -> {
                    if (Operations.save(open, session.document())) {
                        AutotileWizard.openOn(open, selected());
                    }
                })
                .hint("Make a terrain from the selected block of cells")
                .disabledWhen(this::whyNoSelection);
        Stream.of(animate, terrain, stills, properties, clearPivot, recut).forEach(frame.menu()::add);
        frame.menuGroup(copy, delete, all);
    }

    /** Adds the editor's collision tools, and the actions on the collision of the selected sprites.
     *
     * @param reveal makes the shapes show */
    void addCollisionTo(
            EditorFrame frame, EditorAction rectangle, EditorAction polygon, EditorAction show, Runnable reveal) {
        BiConsumer<String, Consumer<Sprite>> edit = (label, change) -> {
            List<Sprite> sprites = selected();
            reveal.run();
            session.edit(label, () -> sprites.forEach(change));
        };
        EditorAction trace = actions.add(
                        "Trace from Alpha",
                        () -> edit.accept(
                                "Trace Collision",
                                sprite -> CollisionEdits.trace(
                                        sprite, new SpritePainter(session.project()).sprite(sprite))))
                .icon(icon("collision-trace"))
                .hint("Trace the collision of the selected sprites from their opaque pixels")
                .disabledWhen(() -> whyNoSelection()
                        .or(() -> SheetImages.of(session.project())
                                .failure(sheet.get())
                                .map(RefusalDialogs::asSentence)));
        EditorAction fill = actions.add("Whole Cell", () -> edit.accept("Fill Collision", CollisionEdits::fill))
                .icon(icon("collision-cell"))
                .hint("Make the whole of each selected sprite collide")
                .disabledWhen(this::whyNoSelection);
        EditorAction clear = actions.add("Clear Collision", () -> edit.accept("Clear Collision", CollisionEdits::clear))
                .icon(icon("collision-clear"))
                .hint("Remove the collision of the selected sprites")
                .disabledWhen(() -> EditorAction.reasonIf(
                        selected().stream()
                                .allMatch(sprite -> sprite.getCollision().isEmpty()),
                        "No selected sprite has a collision shape."));
        frame.toolBar(rectangle, polygon, trace, fill, clear);
        frame.menuGroup(trace, fill, clear, show);
    }

    void addRecolourTo(EditorFrame frame) {
        OpenProject open = session.openProject();
        EditorAction create = actions.add(
                        "Recolour…",
                        () -> RecolourDialog.openToCreate(
                                open, session.document().ref(), selected()))
                .icon(icon("recolour"))
                .hint("Make a sheet in other colours, with copies of this one's animations")
                .disabledWhen(() ->
                        SheetImages.of(session.project()).failure(sheet.get()).map(RefusalDialogs::asSentence));
        EditorAction edit = actions.add("Edit Colours…", () -> RecolourDialog.openToEdit(open, sheet.get(), selected()))
                .icon(icon("colours"))
                .hint("Change the colours of this recoloured sheet")
                .disabledWhen(() -> EditorAction.reasonIf(
                        sheet.get().getRecolour() == null, "This sheet is not recoloured from another."));
        frame.toolBar(create, edit);
        frame.menuGroup(create, edit);
    }

    private void generate() {
        if (Operations.save(session.openProject(), session.document())) {
            Operations.run(
                    session.openProject(),
                    project -> SheetEdits.generate(project, session.document().ref()));
        }
    }

    private void animate() {
        List<Ref> sprites = selectedRefs();
        Micros frameTime = SheetPanel.frameTime();
        if (FacingRowsWizard.suits(selected())) {
            NewWizards.open(new FacingRowsWizard(session.openProject(), selected(), frameTime));
            return;
        }
        NewWizards.open(new NamingWizard(
                        session.openProject(),
                        session.project().types().get(SpriteTypes.ANIMATION),
                        "Make Animation",
                        sprites.get(0).name(),
                        (project, name) -> SheetEdits.animate(project, name, sprites, frameTime))
                .describedAs("It plays " + Wording.count(sprites.size(), "sprite") + ", facing South, at " + frameTime
                        + " a frame."));
    }

    private Optional<String> whyNotGenerate() {
        if (sheet.get().getRecolour() != null) {
            return Optional.of("A recoloured sheet takes its sprites from its source.");
        }
        SheetImages images = SheetImages.of(session.project());
        return images.failure(sheet.get())
                .map(RefusalDialogs::asSentence)
                .or(() -> images.grid(sheet.get())
                        .filter(grid -> SheetEdits.countMissingSprites(sheet.get(), grid) == 0)
                        .map(grid -> grid.size() == 0
                                ? "No cell of this size fits into the image."
                                : "Every cell has a sprite."));
    }

    private Optional<String> whyNoSelection() {
        return EditorAction.reasonIf(selected().isEmpty(), "Select sprites first.");
    }

    private List<Sprite> selected() {
        return viewer.selected(Sprite.class);
    }

    private List<Ref> selectedRefs() {
        return selected().stream().map(Ref::to).toList();
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(SheetActions.class, name);
    }
}
