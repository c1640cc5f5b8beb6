package org.inlay.assets.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.Picture;
import org.inlay.assets.Reel;
import org.inlay.assets.model.Spritesheet;
import org.inlay.assets.values.Decimal;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SheetPart;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.widgets.Clock;
import org.inlay.ui.widgets.Preview;

/**
 * The editor mode for a spritesheet asset, which shows its sheet or animation. Sprite sizes and pivots are set in the
 * editors of those resources, and changes there show here at once.
 */
final class SpritesheetMode extends Mode implements SheetPart.Owner {
    private static final int COMFORTABLE = 64;
    private static final int PREVIEW = 72;

    private final Optional<Sheet> sheet;
    private final Optional<Animation> animation;
    private boolean separate;
    private Preview preview;
    private List<Reel> reels = List.of();
    private List<Reel.Shot> playing = List.of();

    SpritesheetMode(AssetEditor editor, Spritesheet content) {
        super(editor);
        this.sheet = Optional.ofNullable(content.getSheet()).filter(found -> !found.eIsProxy());
        this.animation = Optional.ofNullable(content.getAnimation()).filter(found -> !found.eIsProxy());
    }

    @Override
    void createDetails(Composite row) {
        sheet.ifPresent(found -> {
            preview = new Preview(row, "");
            preview.setLayoutData(new RowData(PREVIEW, PREVIEW));
            check(row, "Separate sprites", on -> {
                separate = on;
                editor.changed();
            });
        });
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
    Part<?> createContents() {
        return sheet.<Part<?>>map(found -> new SheetPart(project, found, this))
                .orElseGet(() -> new Gallery(this, this::sections, (section, index) -> {}));
    }

    @Override
    String describe() {
        List<Sprite> sprites = sprites();
        if (sheet.isPresent()) {
            List<Sprite> run = Optional.of(editor.viewer().selected(Sprite.class))
                    .filter(selected -> !selected.isEmpty())
                    .orElse(sprites);
            preview.show(
                    run.size(),
                    index -> new Painter(project).sprite(run.get(index)),
                    Animations.USUAL_FRAME_TIME.value());
        }
        return sprites.stream()
                .findFirst()
                .map(first -> Wording.count(sprites.size(), "sprite") + " of " + Sheets.cellSize(Sheets.of(first))
                        + ", aligned at "
                        + Picture.of(new Painter(project), first).pivot())
                .orElse("No sprites");
    }

    @Override
    String hint() {
        return sheet.isPresent()
                ? "Select a run of sprites to play it. Double-click one to edit it in its sheet."
                : "Each facing plays, and then shows its frames. The cross is the pivot.";
    }

    @Override
    int firstZoom(Point room) {
        return sheet.map(found -> SheetPart.fittingZoom(project, found, room))
                .orElseGet(() -> COMFORTABLE / project.settings().tileSize());
    }

    @Override
    boolean tick() {
        List<Reel.Shot> now =
                reels.stream().map(reel -> reel.at(Clock.micros())).toList();
        if (!now.equals(playing)) {
            playing = now;
            editor.viewer().getControl().redraw();
        }
        return reels.stream().anyMatch(reel -> reel.shots().size() > 1);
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

    private List<Gallery.Section> sections() {
        reels = Reel.of(
                new Painter(project), animation.orElseThrow(() -> Refusal.of("choose a sheet or an animation")));
        return reels.stream()
                .map(reel -> new Gallery.Section(
                        reel.phase() + ", " + reel.facing().getLiteral(),
                        reel.shots().size() + 1,
                        largest(reel),
                        index -> {
                            Clock.wake();
                            Reel.Shot shot = index == 0
                                    ? reel.at(Clock.micros())
                                    : reel.shots().get(index - 1);
                            return new Gallery.Item(
                                    shot.picture().pixels(),
                                    index == 0 ? "playing" : Decimal.rounded(shot.micros() / 1000.0, 1) + "ms",
                                    Optional.of(shot.picture().pivot()).filter(pivot -> index == 0),
                                    false);
                        }))
                .toList();
    }

    private static Size largest(Reel reel) {
        return reel.shots().stream()
                .map(shot -> shot.picture().pixels())
                .map(pixels -> new Size(pixels.width(), pixels.height()))
                .reduce((one, other) ->
                        new Size(Math.max(one.width(), other.width()), Math.max(one.height(), other.height())))
                .orElseThrow();
    }
}
