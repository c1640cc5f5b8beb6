package org.inlay.sprites.ui.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.graphics.Point;
import org.inlay.core.Ref;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.sprites.ui.recolour.RecolourFollower;
import org.inlay.sprites.ui.repaint.Repaints;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Edits a sheet: its sprites on the canvas, and its cell size and credits in a panel beside it. */
public final class SheetEditor extends CanvasEditor<Sheet> implements SheetEditPart.Owner {
    /** What a click on a sprite does. */
    private enum Tool {
        SELECT,
        SHEET_PIVOT,
        SPRITE_PIVOT,
        RECTANGLE,
        POLYGON
    }

    private Tool tool = Tool.SELECT;
    private boolean separate;
    private boolean showsCollision = true;
    private SheetPanel panel;
    private CollisionTool collision;

    public SheetEditor() {
        super(Sheet.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        SheetActions sprites = new SheetActions(this, actions(), this::model);
        panel = new SheetPanel(frame.body(), session(), this::model, this::createField);
        frame.toolBar(
                actions()
                        .toggle("Whole Image", () -> !separate, on -> setSeparate(false))
                        .icon(icon("whole")),
                actions()
                        .toggle("Separate Sprites", () -> separate, on -> setSeparate(true))
                        .icon(icon("separate")));
        EditorAction select = toolAction("Select", Tool.SELECT, "select");
        frame.toolBar(
                select,
                toolAction("Set the Sheet's Pivot", Tool.SHEET_PIVOT, "pivot"),
                toolAction("Set One Sprite's Pivot", Tool.SPRITE_PIVOT, "pivot-one"));
        collision = new CollisionTool(session(), viewer());
        actions()
                .add("Cancel", () -> {
                    if (collision.isDrawing()) {
                        collision.cancel();
                    } else {
                        select.run();
                    }
                })
                .command(Keys.CANCEL);
        actions().add("Close Polygon", collision::finish).command(Keys.CHOOSE);
        sprites.addTo(frame);
        sprites.addRecolourTo(frame);
        sprites.addCollisionTo(
                frame,
                drawingAction("Draw a Collision Rectangle", Tool.RECTANGLE, "collision-rectangle"),
                drawingAction("Draw a Collision Polygon", Tool.POLYGON, "collision-polygon"),
                actions().toggle("Show Collision", () -> showsCollision, on -> {
                    showsCollision = on;
                    refresh();
                }),
                () -> showsCollision = true);
    }

    @Override
    protected BaseEditPart<?> createContents(Sheet sheet) {
        return new SheetEditPart(session().project(), sheet, this);
    }

    @Override
    protected void refreshControls() {
        panel.show(viewer().selected(Sprite.class));
    }

    @Override
    protected double initialZoom(Point room) {
        return SheetEditPart.fittingZoom(session().project(), model(), room);
    }

    @Override
    protected String hint() {
        return switch (tool) {
            case SHEET_PIVOT ->
                Keys.inText(
                        "Click the pixel, in any sprite, that is the pivot of all of them. {org.inlay.ui.cancel} goes back to selecting.");
            case SPRITE_PIVOT ->
                Keys.inText(
                        "Click a pixel to give that sprite a pivot of its own. {org.inlay.ui.cancel} goes back to selecting.");
            case RECTANGLE ->
                Keys.inText(
                        "Drag across any cells; each sprite gets its part of the rectangle. {org.inlay.ui.cancel} goes back to selecting.");
            case POLYGON ->
                Keys.inText(
                        "Click each corner, across any cells. {org.inlay.ui.choose}, a double click or the first corner closes the polygon.");
            case SELECT ->
                model().getSprites().isEmpty()
                        ? "This sheet has no sprites yet. Check the cell size, then generate them."
                        : "Drag across sprites, or Shift-click, to select a run. Double-click a sprite to name it.";
        };
    }

    @Override
    protected Optional<String> warningText() {
        return SheetImages.of(session().project()).failure(model()).map(RefusalDialogs::asSentence);
    }

    @Override
    protected Optional<Notice> notice() {
        OpenProject open = session().openProject();
        return Repaints.pending(open, ref())
                .map(repaint -> new Notice(
                        "The image was repainted, and some sprites no longer lie on their art.",
                        List.of(new Notice.Choice("Follow the Art…", () -> Repaints.review(open, ref())))))
                .or(() -> Optional.ofNullable(model().getRecolour())
                        .flatMap(recolouring -> RecolourFollower.notice(open, ref())))
                .or(() -> ImportRunner.staleSourceNotice(open, Stream.of(model())));
    }

    @Override
    public void reveal(EObject object) {
        if (object instanceof Sprite sprite) {
            if (!((SheetEditPart) viewer().getContents()).sprites().contains(sprite)) {
                setSeparate(true); // the sprite is outside the image, or under another sprite
            }
            viewer().revealModels(List.of(sprite));
        }
    }

    @Override
    public boolean isSeparate() {
        return separate;
    }

    @Override
    public Optional<BiConsumer<Sprite, Pivot>> pixelTool() {
        return switch (tool) {
            case SELECT, RECTANGLE, POLYGON -> Optional.empty();
            case SHEET_PIVOT ->
                Optional.of((sprite, pivot) -> session().edit("Set Pivot", () -> model().setPivot(pivot)));
            case SPRITE_PIVOT ->
                Optional.of((sprite, pivot) -> session().edit("Set Pivot", () -> sprite.setPivot(pivot)));
        };
    }

    @Override
    public Optional<DragTracker> drawingTool() {
        return switch (tool) {
            case RECTANGLE -> Optional.of(collision.rectangleTracker());
            case POLYGON -> Optional.of(collision.polygonTracker());
            case SELECT, SHEET_PIVOT, SPRITE_PIVOT -> Optional.empty();
        };
    }

    @Override
    public boolean showsCollision() {
        return showsCollision || tool == Tool.RECTANGLE || tool == Tool.POLYGON;
    }

    @Override
    public void paintOverImage(CanvasGraphics gc) {
        collision.paint(gc);
    }

    @Override
    public void open(Sprite sprite) {
        // Deferred, so that the dialog does not open in the middle of the double click.
        Ref ref = Ref.to(sprite);
        session()
                .openProject()
                .runLater(() -> RefusalDialogs.attempt(
                        "Name Sprite", () -> ResourceActions.rename(session().openProject(), ref)));
    }

    private EditorAction toolAction(String text, Tool choice, String icon) {
        return actions()
                .toggle(text, () -> tool == choice, on -> {
                    tool = on ? choice : Tool.SELECT;
                    collision.cancel();
                    separate &= drawingTool().isEmpty();
                    refresh();
                    setFocus();
                })
                .icon(icon(icon));
    }

    private EditorAction drawingAction(String text, Tool choice, String icon) {
        return toolAction(text, choice, icon).disabledWhen(this::warningText);
    }

    private void setSeparate(boolean value) {
        separate = value;
        if (separate && drawingTool().isPresent()) {
            tool = Tool.SELECT;
            collision.cancel();
        }
        refresh();
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(SheetEditor.class, name);
    }

    /** Only the sprites are listed, and not their shapes or the record of an import. */
    @Override
    protected List<? extends EObject> outlineChildren(EObject object) {
        return object instanceof Sheet sheet ? sheet.getSprites() : List.of();
    }
}
