package org.inlay.assets.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.util.TransferDropTargetListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.values.Decimal;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SheetEditPart;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PreviewCanvas;

/**
 * The editor mode for a spritesheet asset, which shows its sheet or animation. Sprite sizes and pivots are set in the
 * editors of those resources, and changes there show here at once.
 */
final class SpritesheetMode extends AssetEditorMode implements SheetEditPart.Owner {
    private static final int PREFERRED_SCREEN_SIZE = 64;
    private static final int PREVIEW = 72;

    private final Optional<Sheet> sheet;
    private final Optional<Animation> animation;
    private final TransferDropTargetListener imageDrop = new FileDropListener(editor::cutIntoSprites);
    private boolean separate;
    private PreviewCanvas preview;
    private List<FrameSequence> sequences = List.of();
    private List<FrameSequence.TimedImage> currentFrames = List.of();

    SpritesheetMode(AssetEditor editor, Spritesheet content) {
        super(editor);
        this.sheet = Optional.ofNullable(content.getSheet()).filter(found -> !found.eIsProxy());
        this.animation = Optional.ofNullable(content.getAnimation()).filter(found -> !found.eIsProxy());
    }

    @Override
    void createDetails(Composite row) {
        sheet.ifPresent(found -> {
            preview = new PreviewCanvas(row, "");
            preview.setLayoutData(new RowData(PREVIEW, PREVIEW));
            checkBox(row, "Separate sprites", on -> {
                separate = on;
                editor.modeChanged();
            });
        });
        editor.viewer().addDropTargetListener(imageDrop);
        editor.button(
                        row,
                        "From Image…",
                        () -> editor.askForFile("Choose an Image").ifPresent(editor::cutIntoSprites))
                .setToolTipText("Cut an image file into sprites; or drop one on the canvas");
        animation.ifPresent(found -> editor.button(row, "Edit Animation", () -> open(found)));
        if (sheet.isPresent() || animation.isPresent()) {
            editor.button(
                            row,
                            "Edit Sheet",
                            () -> sheet.or(() -> sprites().stream().findFirst().map(Sheets::of))
                                    .ifPresent(found -> open(found)))
                    .setToolTipText("The size of the sprites and their pivots are the sheet's");
        }
    }

    @Override
    BaseEditPart<?> createContents() {
        return sheet.<BaseEditPart<?>>map(found -> new SheetEditPart(project, found, this))
                .orElseGet(() -> new GalleryEditPart(this, this::sections, (section, index) -> {}));
    }

    @Override
    String refreshDetails() {
        List<Sprite> sprites = sprites();
        if (sheet.isPresent()) {
            List<Sprite> run = Optional.of(editor.viewer().selected(Sprite.class))
                    .filter(selected -> !selected.isEmpty())
                    .orElse(sprites);
            preview.show(
                    run.size(),
                    index -> new SpritePainter(project).sprite(run.get(index)),
                    Animations.DEFAULT_FRAME_TIME.value());
        }
        return sprites.stream()
                .findFirst()
                .map(first -> Wording.count(sprites.size(), "sprite") + " of " + Sheets.cellSize(Sheets.of(first))
                        + ", aligned at "
                        + PivotedImage.of(new SpritePainter(project), first).pivot())
                .orElse("No sprites");
    }

    @Override
    String hint() {
        return sheet.isPresent()
                ? "Select a run of sprites to play it. Double-click one to edit it in its sheet."
                : "Each facing plays, and then shows its frames. The cross is the pivot.";
    }

    @Override
    double firstZoom(Point room) {
        return sheet.map(found -> SheetEditPart.fittingZoom(project, found, room))
                .orElseGet(() ->
                        Math.max(1.0, PREFERRED_SCREEN_SIZE / project.settings().tileSize()));
    }

    @Override
    boolean tick() {
        List<FrameSequence.TimedImage> now = sequences.stream()
                .map(sequence -> sequence.frameAt(AnimationClock.micros()))
                .toList();
        if (!now.equals(currentFrames)) {
            currentFrames = now;
            editor.viewer().getControl().redraw();
        }
        return sequences.stream().anyMatch(sequence -> sequence.frames().size() > 1);
    }

    @Override
    void dispose() {
        editor.viewer().removeDropTargetListener(imageDrop);
    }

    @Override
    public boolean isSeparate() {
        return separate;
    }

    @Override
    public void open(Sprite sprite) {
        open((EObject) sprite);
    }

    private List<Sprite> sprites() {
        return sheet.<List<Sprite>>map(Sheet::getSprites)
                .orElseGet(() -> animation.stream()
                        .flatMap(found -> found.getPhases().stream())
                        .flatMap(phase -> phase.getRows().stream())
                        .flatMap(row -> row.getFrames().stream())
                        .map(Frame::getSprite)
                        .filter(sprite -> !sprite.eIsProxy())
                        .distinct()
                        .toList());
    }

    private List<GalleryEditPart.Section> sections() {
        sequences = FrameSequence.of(
                new SpritePainter(project),
                animation.orElseThrow(() -> Refusal.of("drop an image here, or choose a sheet or an animation")));
        return sequences.stream()
                .map(sequence -> new GalleryEditPart.Section(
                        sequence.phase() + ", " + sequence.facing().getLiteral(),
                        sequence.frames().size() + 1,
                        largestFrameSize(sequence),
                        index -> {
                            AnimationClock.wake();
                            FrameSequence.TimedImage frame = index == 0
                                    ? sequence.frameAt(AnimationClock.micros())
                                    : sequence.frames().get(index - 1);
                            return new GalleryEditPart.Item(
                                    frame.picture().pixels(),
                                    index == 0 ? "playing" : Decimal.rounded(frame.micros() / 1000.0, 1) + "ms",
                                    Optional.of(frame.picture().pivot()).filter(pivot -> index == 0),
                                    false);
                        }))
                .toList();
    }

    private static Size largestFrameSize(FrameSequence sequence) {
        return sequence.frames().stream()
                .map(frame -> frame.picture().pixels())
                .map(pixels -> new Size(pixels.width(), pixels.height()))
                .reduce((one, other) ->
                        new Size(Math.max(one.width(), other.width()), Math.max(one.height(), other.height())))
                .orElseThrow();
    }
}
