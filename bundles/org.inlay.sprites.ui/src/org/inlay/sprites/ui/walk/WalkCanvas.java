package org.inlay.sprites.ui.walk;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.BlockScene;
import org.inlay.sprites.maps.MapScene;
import org.inlay.sprites.maps.Scene;
import org.inlay.sprites.maps.ScenePainter;
import org.inlay.sprites.maps.TestWalkCharacter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows a map that scrolls with a character, who is steered with the arrow keys. Unsaved edits are shown too. */
public final class WalkCanvas extends Canvas {
    private static final String MOVING = "Moving";
    private static final int CELL_ON_SCREEN = 64;
    private static final Scene EMPTY_SCENE = new BlockScene(16, 16, 1, (x, y, z) -> Optional.empty());

    private final Set<Integer> heldKeys = new HashSet<>();
    private Optional<Ref> animation = Optional.empty();
    private Optional<Ref> map = Optional.empty();
    private TestWalkCharacter walker = new TestWalkCharacter(EMPTY_SCENE);
    private double speed;
    private int standingPhaseIndex;
    private long lastTickMicros;

    WalkCanvas(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addListener(SWT.KeyDown, event -> {
            standingPhaseIndex += heldKeys.add(event.keyCode) && event.keyCode == ' ' ? 1 : 0;
            AnimationClock.wake();
        });
        addListener(SWT.KeyUp, event -> heldKeys.remove(event.keyCode));
        addListener(SWT.FocusOut, event -> heldKeys.clear());
        addListener(SWT.MouseDown, event -> setFocus());
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        addPaintListener(event -> paint(event.gc));
        AnimationClock.subscribe(this, this::tick);
    }

    public TestWalkCharacter walker() {
        return walker;
    }

    void show(Optional<Ref> character, Optional<Ref> place) {
        boolean hasMoved = !map.equals(place);
        animation = character;
        map = place;
        walker = hasMoved ? new TestWalkCharacter(scene()) : walker;
        redraw();
    }

    /** Sets the walking speed in cells a second. */
    void setSpeed(double cells) {
        speed = cells;
    }

    private boolean tick() {
        long now = AnimationClock.micros();
        walker.walk(
                scene(),
                axis(SWT.ARROW_LEFT, SWT.ARROW_RIGHT),
                axis(SWT.ARROW_UP, SWT.ARROW_DOWN),
                speed * (now - lastTickMicros) / 1e6);
        lastTickMicros = now;
        redraw();
        return animation.isPresent();
    }

    private int axis(int less, int more) {
        return (heldKeys.contains(more) ? 1 : 0) - (heldKeys.contains(less) ? 1 : 0);
    }

    private Scene scene() {
        return resolve(map, BlockMap.class)
                .<Scene>map(found ->
                        new MapScene(OpenProjects.current().orElseThrow().project(), found))
                .orElse(EMPTY_SCENE);
    }

    private static <T> Optional<T> resolve(Optional<Ref> ref, Class<T> kind) {
        return ref.flatMap(named ->
                        OpenProjects.current().flatMap(open -> open.project().resolve(named)))
                .map(kind::cast);
    }

    /**
     * Returns the phase to show: Moving while the character walks, and otherwise one of the others, which Space cycles
     * through.
     */
    private String phase(Animation character) {
        List<String> standing = character.getPhases().stream()
                .map(Phase::getName)
                .filter(name -> !MOVING.equalsIgnoreCase(name))
                .toList();
        return axis(SWT.ARROW_LEFT, SWT.ARROW_RIGHT) != 0
                        || axis(SWT.ARROW_UP, SWT.ARROW_DOWN) != 0
                        || standing.isEmpty()
                ? MOVING
                : standing.get(standingPhaseIndex % standing.size());
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Rectangle area = getClientArea();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        String caption = resolve(animation, Animation.class)
                .map(character -> {
                    paintWalk(gc, OpenProjects.current().orElseThrow().project(), character);
                    AnimationClock.wake();
                    return phase(character) + ", " + walker.facing()
                            + (isFocusControl()
                                    ? ". Arrow keys walk; Space shows the next phase."
                                    : ". Click here, and walk with the arrow keys.");
                })
                .orElse("Choose an animation.");
        int line = gc.getFontMetrics().getHeight() + 8;
        gc.fillRectangle(0, area.height - line, area.width, line);
        gc.setForeground(palette.ink());
        gc.drawText(caption, 8, area.height - line + 4, SWT.DRAW_TRANSPARENT);
    }

    private void paintWalk(GC gc, Project project, Animation character) {
        Scene scene = scene();
        int side = scene.tileSize(project);
        int zoom = Math.max(1, CELL_ON_SCREEN / side);
        long now = AnimationClock.micros();
        ScenePainter ground = new ScenePainter(project, scene, Integer.MAX_VALUE, now);
        Point foot = new Point((int) (walker.x() * side), (int) ((walker.y() + ground.firstRowOf(0)) * side));
        Point room = new Point(getSize().x / zoom, getSize().y / zoom);
        Point corner = new Point(foot.x - room.x / 2, foot.y - room.y * 3 / 5);
        ScenePainter.PictureSink sink = (art, x, y) -> gc.drawImage(
                PixelImages.image(art),
                0,
                0,
                art.width(),
                art.height(),
                (x - corner.x) * zoom,
                (y - corner.y) * zoom,
                art.width() * zoom,
                art.height() * zoom);
        if (scene == EMPTY_SCENE) {
            PixelImages.drawChecker(
                    gc,
                    new Rectangle(
                            -corner.x * zoom,
                            -corner.y * zoom,
                            scene.width() * side * zoom,
                            scene.depth() * side * zoom),
                    ThemePalette.of(this));
        }
        gc.setInterpolation(SWT.NONE);
        ground.forEachPicture(corner.x, corner.y, room.x + 1, room.y + 1, sink);
        SpritePainter painter = new SpritePainter(project);
        String phase = phase(character);
        Pixels art = painter.animation(character, phase, walker.facing(), now);
        Pivot pivot = painter.playback()
                .frameAt(character, phase, walker.facing(), now)
                .flatMap(frame -> painter.resolved(frame.getSprite(), Sprite.class))
                .flatMap(Sheets::pivotOf)
                .orElse(new Pivot(art.width() / 2, art.height()));
        sink.accept(
                art,
                foot.x
                        - (painter.playback().isMirrored(character, phase, walker.facing())
                                ? art.width() - pivot.x()
                                : pivot.x()),
                foot.y - pivot.y());
    }
}
