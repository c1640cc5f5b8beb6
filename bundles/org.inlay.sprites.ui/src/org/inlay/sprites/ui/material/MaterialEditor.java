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
import org.eclipse.swt.widgets.Button;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Ref;
import org.inlay.sprites.Materials;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.TextClipboard;

/** Edits a material: its name in the engine, its subtypes and their faces. */
public final class MaterialEditor extends CanvasEditor<Material> {
    /** How large a face should look at first, in screen pixels. */
    private static final int PREFERRED_FACE_SIZE = 96;

    private BlockPreviews previews;
    private Button solid;
    private EditorAction chooseAction;

    public MaterialEditor() {
        super(Material.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        previews = new BlockPreviews(frame.body(), session().project());
        WidgetFactory.label(SWT.NONE).text("Name in the engine").create(frame.header());
        createField(
                        frame.header(),
                        SWT.NONE,
                        () -> model().isSetLabel() ? Objects.toString(model().getLabel(), "") : ref().name(),
                        text -> session().edit("Set Name", () -> model().setLabel(text)))
                .setLayoutData(new RowData(160, SWT.DEFAULT));
        solid = WidgetFactory.button(SWT.CHECK)
                .text("Solid")
                .tooltip(EcoreUtil.getDocumentation(SpritesPackage.Literals.MATERIAL__SOLID))
                .onSelect(event -> {
                    boolean isSolid = solid.getSelection();
                    session().edit("Set Solid", () -> model().setSolid(isSolid));
                })
                .create(frame.header());
        EditorAction add = actions()
                .add("Add Subtype", this::addSubtype)
                .icon(Icons.of("add"))
                .hint("Add a subtype like the selected one, with the next modifier");
        chooseAction = actions()
                .add("Choose Tile…", () -> pickTile("Choose a Tile").ifPresent(this::setFaces))
                .icon(Icons.of(MaterialEditor.class, "replace"))
                .hint("Choose the tile of the selected faces")
                .disabledWhen(this::whyNoFace);
        EditorAction follow = actions()
                .add(
                        "Same as Top",
                        () -> session()
                                .edit(
                                        "Clear Obscured Top",
                                        () -> selectedSubtypes().forEach(subtype -> subtype.setObscuredTop(null))))
                .disabledWhen(() -> EditorAction.reasonIf(
                        selectedSubtypes().stream().allMatch(subtype -> subtype.getObscuredTop() == null),
                        "No selected subtype has an obscured top of its own."));
        EditorAction remove = actions()
                .add("Remove Subtype", this::removeSubtypes)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(this::whyNotRemove);
        EditorAction copy = actions()
                .add(
                        "Copy",
                        () -> TextClipboard.copy(selectedFaces().stream()
                                .map(face -> Ref.to(face.tile()
                                                .orElse(face.subtype().getTop()))
                                        .toString())
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoFace);
        EditorAction paste = actions()
                .add(
                        "Paste",
                        () -> firstTile(TextClipboard.paste().stream()
                                        .flatMap(line -> Ref.parse(line.strip()).stream())
                                        .toList())
                                .ifPresentOrElse(
                                        this::setFaces,
                                        () -> viewer().explain("The clipboard holds no tile of this project.")))
                .command(IWorkbenchCommandConstants.EDIT_PASTE)
                .disabledWhen(this::whyNoFace);
        add.command(Keys.ADD);
        chooseAction.command(Keys.CHOOSE);
        viewer().acceptResourceDrops();
        frame.toolBar(add, chooseAction, remove);
        Stream.of(chooseAction, follow, copy, paste, add, remove).forEach(frame.menu()::add);
    }

    @Override
    protected BaseEditPart<?> createContents(Material material) {
        return new MaterialEditPart(this, material);
    }

    @Override
    protected void refreshControls() {
        solid.setSelection(model().isSolid());
        previews.show(activeSubtype());
    }

    @Override
    protected double initialZoom(Point room) {
        return Math.max(1, PREFERRED_FACE_SIZE / session().project().settings().tileSize());
    }

    @Override
    protected String hint() {
        return session().project().target().loads(session().document().type())
                ? "Double-click a face to choose its tile, or drop one on it from Resources or from another face."
                : "This project's engine has no materials, so they are not built.";
    }

    /** Opens the tile picker, deferred so that it does not open in the middle of a click. */
    void chooseTile() {
        session().openProject().runLater(chooseAction::run);
    }

    Optional<Tile> firstTile(List<Ref> refs) {
        return refs.stream()
                .flatMap(ref -> session().project().resolve(ref).stream())
                .filter(Tile.class::isInstance)
                .map(Tile.class::cast)
                .findFirst();
    }

    private Optional<Tile> pickTile(String title) {
        return firstTile(ResourcePicker.pick(session().openProject(), SpriteTypes.TILE, title).stream()
                .toList());
    }

    private void setFaces(Tile tile) {
        List<SubtypeFace> faces = selectedFaces();
        session().edit("Set Face", () -> faces.forEach(face -> face.set(tile)));
    }

    /**
     * Adds a subtype with a new modifier. One that was ever built is not reused, since blocks in the game may still
     * hold it.
     */
    private void addSubtype() {
        activeSubtype()
                .map(EcoreUtil::copy)
                .or(() -> pickTile("Tile of the First Subtype").map(tile -> {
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
        List<Subtype> going = selectedSubtypes();
        session().edit("Remove Subtype", () -> model().getSubtypes().removeAll(going));
    }

    private Optional<String> whyNotRemove() {
        return EditorAction.reasonIf(selectedSubtypes().isEmpty(), "Select a subtype first.")
                .or(() -> EditorAction.reasonIf(
                        selectedSubtypes().size() == model().getSubtypes().size(),
                        "The last subtype stays: without one, the engine's editor crashes."));
    }

    private Optional<String> whyNoFace() {
        return EditorAction.reasonIf(selectedFaces().isEmpty(), "Select a face first.");
    }

    private List<SubtypeFace> selectedFaces() {
        return viewer().selected(SubtypeFace.class);
    }

    /** Returns the subtypes that are selected or have a selected face. */
    private List<Subtype> selectedSubtypes() {
        return viewer().selected(Object.class).stream()
                .map(model -> model instanceof SubtypeFace face ? face.subtype() : (Subtype) model)
                .distinct()
                .toList();
    }

    private Optional<Subtype> activeSubtype() {
        return selectedSubtypes().stream().findFirst().or(() -> Materials.firstSubtype(model()));
    }

    @Override
    protected String outlineLabel(EObject object) {
        return "Modifier " + ((Subtype) object).getModifier();
    }
}
