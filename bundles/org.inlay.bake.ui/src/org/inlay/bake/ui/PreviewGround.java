package org.inlay.bake.ui;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Shell;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** What the previews of a project's recipes stand on: the checkerboard, a colour or a tile. It is not saved. */
final class PreviewGround {
    /** A tile is repeated to at least this many pixels a side, so that a view is covered in a few strokes. */
    private static final int LEAST_SIDE = 128;

    private Colour lastColour = new Colour(0xFF5A8F45);
    private Optional<Colour> colour = Optional.empty();
    private Optional<Ref> tile = Optional.empty();

    static PreviewGround of(Project project) {
        return project.service(PreviewGround.class, same -> new PreviewGround());
    }

    /** Returns the picture that repeats, or empty for the checkerboard. */
    Optional<Pixels> picture(Project project) {
        return colour.map(plain -> Pixels.of(1, 1, (x, y) -> plain.argb()))
                .or(() -> tile.flatMap(ref -> project.resolve(ref)).map(found -> fieldOf(project, (Tile) found)))
                .map(one -> Pixels.of(
                        one.width() * (1 + (LEAST_SIDE - 1) / one.width()),
                        one.height() * (1 + (LEAST_SIDE - 1) / one.height()),
                        (x, y) -> one.argb(x % one.width(), y % one.height())));
    }

    /** Draws a tile as it looks among others of its kind. */
    private static Pixels fieldOf(Project project, Tile tile) {
        Map<Direction, Tile> around = Direction.VALUES.stream().collect(Collectors.toMap(side -> side, side -> tile));
        return SpritePainter.forPreview(project).tile(tile, new Neighbourhood(around, Set.of()), 0);
    }

    /** Creates the actions that choose the ground. Each runs {@code changed} afterwards. */
    EditorAction[] createActions(EditorActions actions, OpenProject open, Shell shell, Runnable changed) {
        BiConsumer<Optional<Colour>, Optional<Ref>> choose = (plain, ref) -> {
            colour = plain;
            tile = ref;
            lastColour = plain.orElse(lastColour);
            changed.run();
        };
        return new EditorAction[] {
            actions.toggle(
                            "Checkered Ground",
                            () -> colour.isEmpty() && tile.isEmpty(),
                            pressed -> choose.accept(Optional.empty(), Optional.empty()))
                    .icon(Icons.of(PreviewGround.class, "ground-checker"))
                    .hint("Show the frames on the checkerboard"),
            actions.toggle(
                            "Coloured Ground…",
                            () -> colour.isPresent(),
                            pressed -> PickedColours.ask(shell, "Ground", lastColour)
                                    .ifPresent(plain -> choose.accept(Optional.of(plain), Optional.empty())))
                    .icon(Icons.of(PreviewGround.class, "ground-colour"))
                    .hint("Show the frames on a colour"),
            actions.toggle(
                            "Tiled Ground…",
                            () -> tile.isPresent(),
                            pressed -> ResourcePicker.pick(open, "tile", "Ground")
                                    .ifPresent(ref -> choose.accept(Optional.empty(), Optional.of(ref))))
                    .icon(Icons.of(PreviewGround.class, "ground-tile"))
                    .hint("Show the frames on a tile of the project")
        };
    }
}
