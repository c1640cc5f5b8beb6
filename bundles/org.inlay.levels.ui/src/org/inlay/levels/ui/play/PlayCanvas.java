package org.inlay.levels.ui.play;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.inlay.graphics.Pixels;
import org.inlay.levels.model.Event;
import org.inlay.levels.play.PlayPainter;
import org.inlay.levels.play.Simulation;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Shows a level that is played, with its score, and knows which keys are held. */
public final class PlayCanvas extends Canvas {
    private static final int PADDING = 8;
    private static final int MOST_CAPTIONS = 4;
    private static final int BAND_ALPHA = 200;

    private final PlayView view;
    private final Set<Integer> held = new HashSet<>();

    /** The keys that went down since the last step, so that a tap between two steps counts. */
    private final Set<Integer> tapped = new HashSet<>();

    PlayCanvas(Composite parent, PlayView view) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.view = view;
        addListener(SWT.KeyDown, event -> {
            held.add(event.keyCode);
            tapped.add(event.keyCode);
        });
        addListener(SWT.KeyUp, event -> held.remove(event.keyCode));
        addListener(SWT.FocusOut, event -> {
            held.clear();
            redraw();
        });
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.MouseDown, event -> setFocus());
        addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        addPaintListener(event -> paint(event.gc));
    }

    /** Returns the controls for the next step. */
    Simulation.Controls takeControls() {
        Simulation.Controls controls = new Simulation.Controls(
                down(SWT.ARROW_RIGHT, 'd') - down(SWT.ARROW_LEFT, 'a'),
                down(SWT.ARROW_DOWN, 's') - down(SWT.ARROW_UP, 'w'),
                down(' ', 'x') > 0);
        tapped.clear();
        return controls;
    }

    private int down(int key, int other) {
        return IntStream.of(key, other).anyMatch(code -> held.contains(code) || tapped.contains(code)) ? 1 : 0;
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        view.withGame(game -> paintGame(gc, palette, game));
        if (view.game().isEmpty()) {
            paintBand(gc, palette, view.notice(), getClientArea(), getClientArea().height / 2);
        }
        AnimationClock.wake();
    }

    private void paintGame(GC gc, ThemePalette palette, Simulation game) {
        Rectangle area = getClientArea();
        int line = lineHeight(gc);
        Pixels pixels = PlayPainter.draw(game);
        Rectangle picture = PixelImages.fit(
                pixels, new Rectangle(0, line, Math.max(1, area.width), Math.max(1, area.height - 4 * line)));
        gc.setBackground(palette.band());
        gc.fillRectangle(picture);
        Image image = new Image(getDisplay(), PixelImages.toImageData(pixels));
        try {
            gc.setInterpolation(picture.width < pixels.width() ? SWT.LOW : SWT.NONE);
            gc.drawImage(
                    image, 0, 0, pixels.width(), pixels.height(), picture.x, picture.y, picture.width, picture.height);
        } finally {
            image.dispose();
        }
        Simulation.Status status = game.status();
        int left = Math.max(PADDING, picture.x);
        gc.setForeground(palette.ink());
        gc.drawString(score(status), left, picture.y - line + PADDING / 2, true);
        gc.setForeground(palette.faintInk());
        int below = picture.y + picture.height + PADDING / 2;
        gc.drawString(progress(game), left, below, true);
        int pitch = line - PADDING / 2;
        gc.drawString(
                isFocusControl()
                        ? Keys.inText(
                                "Arrows steer, and Space fires. {org.inlay.levels.ui.game.pause} pauses, and {org.inlay.ui.cancel} stops.")
                        : "Click here to steer.",
                left,
                below + pitch,
                true);
        gc.setForeground(palette.alert());
        gc.drawString(view.warning().orElse(""), left, below + 2 * pitch, true);
        List<String> captions =
                game.stage().captions().stream().distinct().limit(MOST_CAPTIONS).toList();
        for (int index = 0; index < captions.size(); index++) {
            paintBand(gc, palette, captions.get(index), picture, picture.y + index * line);
        }
        banner(status).ifPresent(text -> paintBand(gc, palette, text, picture, picture.y + picture.height - line));
    }

    private Optional<String> banner(Simulation.Status status) {
        return switch (status.outcome()) {
            case LOST -> Optional.of(Keys.inText("Game over. {org.inlay.levels.ui.game.again} plays again."));
            case COMPLETE ->
                Optional.of(Keys.inText("The level is complete. {org.inlay.levels.ui.game.again} plays again."));
            case PLAYING ->
                Optional.of(Keys.inText("Paused. {org.inlay.levels.ui.game.pause} goes on."))
                        .filter(text -> view.isPaused());
        };
    }

    private static String score(Simulation.Status status) {
        if (status.lives() == 0 && status.outcome() != Simulation.Outcome.LOST) {
            return "No player has been spawned.";
        }
        return (status.maxHealth() > 0 ? "Health " + status.health() + "/" + status.maxHealth() + "     " : "")
                + "Lives " + status.lives() + "     Destroyed " + status.destroyed();
    }

    private static String progress(Simulation game) {
        return String.format(Locale.ROOT, "%.1f s     ", game.time() / 1e6)
                + game.running().stream()
                        .map(Event::getName)
                        .distinct()
                        .limit(MOST_CAPTIONS)
                        .collect(Collectors.joining(", "));
    }

    private static void paintBand(GC gc, ThemePalette palette, String text, Rectangle across, int top) {
        gc.setBackground(palette.backdrop());
        gc.setAlpha(BAND_ALPHA);
        gc.fillRectangle(across.x, top, across.width, lineHeight(gc));
        gc.setAlpha(CanvasGraphics.OPAQUE);
        gc.setForeground(palette.ink());
        gc.drawString(
                text, across.x + Math.max(0, (across.width - gc.stringExtent(text).x) / 2), top + PADDING / 2, true);
    }

    private static int lineHeight(GC gc) {
        return gc.getFontMetrics().getHeight() + PADDING;
    }
}
