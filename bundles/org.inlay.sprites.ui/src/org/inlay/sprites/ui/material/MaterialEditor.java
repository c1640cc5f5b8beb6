package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Ref;
import org.inlay.sprites.Materials;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.Clip;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;

/** Edits a material: its name in the engine, its subtypes and their faces. */
public final class MaterialEditor extends CanvasEditor<Material> {
    /** How large a face should look at first, in screen pixels. */
    private static final int COMFORTABLE = 96;

    private BlockPreviews previews;
    private Verb choose;

    public MaterialEditor() {
        super(Material.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        previews = new BlockPreviews(frame.body(), session().project());
        WidgetFactory.label(SWT.NONE).text("Name in the engine").create(frame.header());
        field(
                        frame.header(),
                        SWT.NONE,
                        () -> model().isSetLabel() ? Objects.toString(model().getLabel(), "") : ref().name(),
                        text -> session().edit("Set Name", () -> model().setLabel(text)))
                .setLayoutData(new RowData(160, SWT.DEFAULT));
        Verb add = verbs().add("Add Subtype", this::addSubtype)
                .icon(Icons.of("add"))
                .hint("Add a subtype like the selected one, with the next modifier (Insert)");
        choose = verbs().add("Choose Tile…", () -> pick("Choose a Tile").ifPresent(this::setFaces))
                .icon(Icons.of(MaterialEditor.class, "replace"))
                .hint("Choose the tile of the selected faces (Enter)")
                .unless(this::whyNoFace);
        Verb follow = verbs().add(
                        "Same as Top",
                        () -> session()
                                .edit(
                                        "Clear Obscured Top",
                                        () -> subtypes().forEach(subtype -> subtype.setObscuredTop(null))))
                .unless(() -> Verb.when(
                        subtypes().stream().allMatch(subtype -> subtype.getObscuredTop() == null),
                        "No selected subtype has an obscured top of its own."));
        Verb remove = verbs().add("Remove Subtype", this::removeSubtypes)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .unless(this::whyNotRemove);
        Verb copy = verbs().add(
                        "Copy",
                        () -> Clip.copy(faces().stream()
                                .map(face -> Ref.to(face.tile()
                                                .orElse(face.subtype().getTop()))
                                        .toString())
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .unless(this::whyNoFace);
        Verb paste = verbs().add(
                        "Paste",
                        () -> firstTile(Clip.paste().stream()
                                        .flatMap(line -> Ref.parse(line.strip()).stream())
                                        .toList())
                                .ifPresentOrElse(
                                        this::setFaces,
                                        () -> viewer().explain("The clipboard holds no tile of this project.")))
                .command(IWorkbenchCommandConstants.EDIT_PASTE)
                .unless(this::whyNoFace);
        viewer().bind(SWT.INSERT, add);
        viewer().bind(SWT.CR, choose);
        viewer().acceptResources();
        frame.toolBar(add, choose, remove);
        Stream.of(choose, follow, copy, paste, add, remove).forEach(frame.menu()::add);
    }

    @Override
    protected Part<?> createContents(Material material) {
        return new MaterialPart(this, material);
    }

    @Override
    protected void refreshControls() {
        previews.show(active());
    }

    @Override
    protected int firstZoom(Point room) {
        return COMFORTABLE / session().project().settings().tileSize();
    }

    @Override
    protected String hint() {
        return session().project().target().loads(session().document().type())
                ? "Double-click a face to choose its tile, or drop one on it from Resources or from another face."
                : "This project's engine has no materials, so they are not built.";
    }

    @Override
    public void reveal(EObject object) {
        viewer().revealModels(List.of(object));
    }

    /** Opens the tile picker, deferred so that it does not open in the middle of a click. */
    void chooseTile() {
        session().openProject().later(choose::run);
    }

    Optional<Tile> firstTile(List<Ref> refs) {
        return refs.stream()
                .flatMap(ref -> session().project().resolve(ref).stream())
                .filter(Tile.class::isInstance)
                .map(Tile.class::cast)
                .findFirst();
    }

    private Optional<Tile> pick(String title) {
        return firstTile(ResourcePicker.pick(session().openProject(), SpriteTypes.TILE, title).stream()
                .toList());
    }

    private void setFaces(Tile tile) {
        List<Face> faces = faces();
        session().edit("Set Face", () -> faces.forEach(face -> face.set(tile)));
    }

    /**
     * Adds a subtype with a new modifier. One that was ever built is not reused, since blocks in the game may still
     * hold it.
     */
    private void addSubtype() {
        active().map(EcoreUtil::copy)
                .or(() -> pick("Tile of the First Subtype").map(tile -> {
                    Subtype first = SpritesFactory.eINSTANCE.createSubtype();
                    first.setFront(tile);
                    first.setTop(tile);
                    return first;
                }))
                .ifPresent(subtype -> {
                    subtype.unsetEngineLabel();
                    subtype.setModifier(Materials.nextModifier(session().project(), model()));
                    session().edit("Add Subtype", () -> model().getSubtypes().add(subtype));
                    reveal(subtype);
                });
    }

    private void removeSubtypes() {
        List<Subtype> going = subtypes();
        session().edit("Remove Subtype", () -> model().getSubtypes().removeAll(going));
    }

    private Optional<String> whyNotRemove() {
        return Verb.when(subtypes().isEmpty(), "Select a subtype first.")
                .or(() -> Verb.when(
                        subtypes().size() == model().getSubtypes().size(),
                        "The last subtype stays: without one, the engine's editor crashes."));
    }

    private Optional<String> whyNoFace() {
        return Verb.when(faces().isEmpty(), "Select a face first.");
    }

    private List<Face> faces() {
        return viewer().selected(Face.class);
    }

    /** Returns the subtypes that are selected or have a selected face. */
    private List<Subtype> subtypes() {
        return viewer().selected(Object.class).stream()
                .map(model -> model instanceof Face face ? face.subtype() : (Subtype) model)
                .distinct()
                .toList();
    }

    private Optional<Subtype> active() {
        return subtypes().stream().findFirst().or(() -> Materials.firstSubtype(model()));
    }
}
