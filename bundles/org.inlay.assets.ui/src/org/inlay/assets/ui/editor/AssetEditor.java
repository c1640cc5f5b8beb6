package org.inlay.assets.ui.editor;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Bitmap;
import org.inlay.assets.model.Sound;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.model.Tag;
import org.inlay.assets.model.Tileset;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.model.WorldMap;
import org.inlay.assets.ui.catalogue.AssetCataloguePage;
import org.inlay.assets.ui.catalogue.SpritesheetWizard;
import org.inlay.core.Findings;
import org.inlay.core.problems.Problem;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * Edits an asset of any kind. A side panel holds its source, type and tags, and an {@link AssetEditorMode} fills the
 * canvas and the details below it.
 */
public final class AssetEditor extends CanvasEditor<Asset> {
    /** The overview also takes half of the room that is left over. */
    private static final int OVERVIEW_WIDTH = 200;

    private EditorFrame frame;
    private AssetPanel panel;
    private Composite details;
    private Label summary;
    private Optional<Control> overview = Optional.empty();
    private Optional<AssetEditorMode> mode = Optional.empty();
    private List<Object> modeKey = List.of();

    public AssetEditor() {
        super(Asset.class);
    }

    @Override
    protected void create(EditorFrame parts) {
        frame = parts;
        panel = new AssetPanel(frame.body(), this);
        Composite below = new Composite(frame.body(), SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 6).applyTo(below);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(below);
        summary = new Label(below, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);
        details = new Composite(below, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(8).center(true).wrap(true).applyTo(details);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(details);
        frame.labelledToolBar(actions()
                .add("Catalogue", AssetCataloguePage::show)
                .icon(Icons.of(session().document().type()))
                .hint("Show all assets"));
        AnimationClock.subscribe(
                viewer().getControl(), () -> mode.map(AssetEditorMode::tick).orElse(false));
        viewer().onArrowKey((way, withShift) ->
                mode.filter(current -> isShown()).ifPresent(current -> current.arrowPressed(way.x, way.y)));
        actions()
                .add("Play or Stop", () -> ((SoundMode) mode.orElseThrow()).playOrStop())
                .command(SoundMode.PLAY)
                .disabledWhen(() -> EditorAction.reasonIf(
                        mode.filter(SoundMode.class::isInstance).isEmpty(), "Only a sound can be played."));
        Keys.activate("org.inlay.assets.ui.asset", viewer().getControl());
        frame.body().addDisposeListener(event -> mode.ifPresent(AssetEditorMode::dispose));
    }

    @Override
    protected BaseEditPart<?> createContents(Asset asset) {
        Optional<AssetEditorMode> last = mode;
        Stream.of(details.getChildren()).forEach(Control::dispose);
        AssetEditorMode next =
                switch (AssetKind.of(asset)) {
                    case BITMAP -> new BitmapMode(this, (Bitmap) asset.getContent());
                    case SOUND -> new SoundMode(this, (Sound) asset.getContent());
                    case SPRITESHEET -> new SpritesheetMode(this, (Spritesheet) asset.getContent());
                    case TILESET -> new TilesetMode(this, (Tileset) asset.getContent());
                    case FONT -> new FontMode(this, (Typeface) asset.getContent());
                    case TEXT -> new TextMode(this);
                    case FILE -> new HexDumpMode(this);
                    case WORLD_MAP -> new WorldMapMode(this, (WorldMap) asset.getContent());
                };
        mode = Optional.of(next);
        modeKey = modeKeyOf(asset);
        next.createDetails(details);
        last.ifPresent(AssetEditorMode::dispose); // last, so that the new mode takes over unsaved text
        replaceCanvas(next.canvasReplacement());
        replaceOverview(next);
        return next.createContents();
    }

    @Override
    protected boolean needsNewContents() {
        return !modeKey.equals(modeKeyOf(model()));
    }

    @Override
    protected void refreshControls() {
        panel.refresh();
        mode.ifPresent(current -> summary.setText(LegacyActionTools.escapeMnemonics(
                AssetEditorMode.unlessRefused(current::refreshDetails).orElse(""))));
        frame.body().layout(true, true);
    }

    @Override
    protected double initialZoom(Point room) {
        return mode.flatMap(current -> AssetEditorMode.unlessRefused(() -> current.firstZoom(room)))
                .orElse(1.0);
    }

    @Override
    protected String hint() {
        return mode.map(AssetEditorMode::hint).orElse("");
    }

    @Override
    protected Optional<String> warningText() {
        return Findings.in(session().document()).problems().stream()
                .min(Comparator.comparing(Problem::severity))
                .map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    @Override
    public Optional<ITextFileBuffer> attachedText() {
        return mode.flatMap(AssetEditorMode::textBuffer);
    }

    @Override
    protected Optional<Control> focusTarget() {
        return mode.flatMap(AssetEditorMode::canvasReplacement);
    }

    @Override
    public void reveal(EObject object) {
        if (object instanceof Tag tag) {
            panel.focus(tag.getName());
        }
    }

    Asset asset() {
        return model();
    }

    EditorFrame frame() {
        return frame;
    }

    Text text(Composite parent, Supplier<String> getter, Consumer<String> setter) {
        return createField(parent, SWT.NONE, getter, setter);
    }

    /** Creates a button that commits pending text before it runs the action, and shows any refusal. */
    Button button(Composite parent, String text, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .onSelect(event -> {
                    commitFields();
                    RefusalDialogs.attempt(text.replace("…", ""), action);
                })
                .create(parent);
    }

    /** Asks for a file, starting in the asset's folder. */
    Optional<Path> askForFile(String title) {
        FileDialog dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
        dialog.setText(title);
        dialog.setFilterPath(session()
                .project()
                .folder()
                .root()
                .resolve(session().document().sibling(""))
                .toString());
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    /** Offers to make the asset a spritesheet of an image file. */
    void cutIntoSprites(Path image) {
        RefusalDialogs.attempt(
                "Spritesheet from Image", () -> SpritesheetWizard.open(session().openProject(), ref(), image));
    }

    /** Refreshes the editor after a change to a mode's own state, which is not in the model. */
    void modeChanged() {
        if (isShown()) {
            refresh();
        }
    }

    /**
     * Returns what a mode is created for: the content, the referenced resource and the source path. If any changes, the
     * mode is replaced.
     */
    private List<Object> modeKeyOf(Asset asset) {
        return List.of(
                asset.getContent(),
                Assets.referencedResource(asset),
                AssetEditorMode.unlessRefused(
                        () -> AssetSources.of(session().project()).path(asset)));
    }

    private void replaceOverview(AssetEditorMode next) {
        overview.ifPresent(Control::dispose);
        overview = next.createOverview(frame.body());
        overview.ifPresent(control -> {
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(OVERVIEW_WIDTH, 1)
                    .applyTo(control);
            control.moveAbove(viewer().getControl());
        });
        int columns = overview.isPresent() ? 2 : 1;
        ((GridLayout) frame.body().getLayout()).numColumns = columns + 1;
        ((GridData) details.getParent().getLayoutData()).horizontalSpan = columns;
    }

    private void replaceCanvas(Optional<Control> cover) {
        Control canvas = viewer().getControl();
        FormControls.setShown(canvas, cover.isEmpty());
        cover.ifPresent(control -> {
            GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(control);
            control.moveAbove(canvas);
        });
    }

    @Override
    protected String outlineLabel(EObject object) {
        return object instanceof Tag tag ? tag.getName() + " = " + tag.getValue() : super.outlineLabel(object);
    }
}
