package org.inlay.sprites.edits;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.engine.Engine;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Size;

/** An image in a standard autotile layout, and the operation that creates a terrain from it. */
public final class Autotile {
    /** The layout of the sheet that is derived from a composed image, once for each of its blocks. */
    private static final AutotileLayout DERIVED_LAYOUT = AutotileLayout.GODOT;

    private final Pixels image;
    private final AutotileLayout layout;
    private final int size;

    /**
     * The name and credits of a new terrain.
     *
     * @param file the image's PNG file
     * @param against the only tile at which the terrain has a border; if absent, it has a border at everything but
     *     itself
     */
    public record Request(String name, byte[] file, Optional<Ref> against, String author, String license) {}

    /** @throws Refusal if the image does not have the layout's proportions */
    public Autotile(Pixels image, AutotileLayout layout, int projectTileSize) {
        layout.whyNotFit(image, projectTileSize).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        this.image = image;
        this.layout = layout;
        this.size = layout.tileSize(image);
    }

    /** Enlarges an image whose tiles go into a block a whole number of times, since the engine does not scale art. */
    public static Pixels enlarged(Pixels image, AutotileLayout layout, int block) {
        int tile = new Autotile(image, layout, block).tileSize();
        return tile < block && block % tile == 0
                ? image.scaled(image.width() * block / tile, image.height() * block / tile)
                : image;
    }

    /** Whether the layout needs diagonal neighbours, which the project's engine lacks. */
    public static boolean needsUpgrade(Project project, AutotileLayout layout) {
        return layout.coverage() == Coverage.BLOB && !SpriteEngine.of(project).seesDiagonals();
    }

    public int tileSize() {
        return size;
    }

    public int frameCount() {
        return layout.blockSequence().size();
    }

    /** Returns one frame of the tile for a mask of the neighbours that are the same terrain. */
    public Pixels picture(int neighbours, int frame) {
        int mask = Terrains.caseOf(layout.coverage(), neighbours);
        if (layout.isComposed()) {
            return compose(mask, layout.blockSequence().get(frame));
        }
        int cell = layout.cellOf(mask);
        return image.crop(cell % layout.columns() * size, cell / layout.columns() * size, size, size);
    }

    /** Creates a sheet with its sprites, an animation for each case, and the tile. All three kinds are named after the request. */
    public Ref create(Draft draft, Request request) {
        Project project = draft.project();
        if (needsUpgrade(project, layout)) {
            throw Refusal.of("a blob needs diagonal neighbours, which "
                    + project.settings().engine().id()
                    + " lacks; upgrade the project first with \"inlay build --engine "
                    + Engine.preferredOne().id() + "\"");
        }
        String name = request.name();
        Tile tile = SpritesFactory.eINSTANCE.createTile();
        tile.setLabel(name);
        tile.setLayout(layout.coverage());
        request.against().ifPresent(other -> tile.setAgainst((Tile) project.reference(Ref.to(project.get(other)))));
        Ref ref = draft.create(project.types().get(SpriteTypes.TILE), name, tile);
        Ref sheet = addSheet(draft, request);
        ResourceType animations = project.types().get(SpriteTypes.ANIMATION);
        for (int mask : Terrains.cases(layout.coverage())) {
            Ref animation = draft.create(
                    animations,
                    name + "/",
                    draft.freeName(animations, name + "_" + mask),
                    animationOf(project, sheet, mask));
            tile.getContexts()
                    .add(Terrains.newContext(
                            tile,
                            mask,
                            tile.getAgainst() == null ? (Tile) project.reference(ref) : tile.getAgainst(),
                            List.of((Animation) project.reference(animation))));
        }
        return ref;
    }

    /**
     * Replaces a terrain's art with this image, on a new sheet with the old sheet's credits. The tile and its
     * animations keep their ids, so maps and materials show the new art.
     *
     * @param name the name of the new sheet, if that name is free
     * @throws Refusal unless each case of this layout has an animation of its own as its top layer
     */
    public void redraw(Draft draft, Ref terrain, String name, byte[] file) {
        Project project = draft.project();
        Tile tile = (Tile) project.get(terrain);
        if (!tile.isSetLayout() || tile.getLayout() != layout.coverage()) {
            throw Refusal.of(terrain + " does not have the cases of the image (" + layout.label() + ")");
        }
        Map<Set<Direction>, Context> contexts = Terrains.contextsByDirections(tile);
        Map<Ref, Integer> cases = new LinkedHashMap<>();
        for (int mask : Terrains.cases(layout.coverage())) {
            Optional<Ref> top = Optional.ofNullable(contexts.get(Terrains.demandedDirections(tile, mask)))
                    .flatMap(context -> context.getLayers().stream().reduce((lower, upper) -> upper))
                    .map(layer -> Ref.to(layer.getAnimation()));
            if (top.isEmpty() || cases.put(top.get(), mask) != null) {
                throw Refusal.of(terrain + " has no animation of its own for the case " + Terrains.describe(tile, mask)
                        + "; make a new autotile of the image, and replace this tile with it");
            }
        }
        Optional<Sheet> old =
                Reskin.sheetOf(project, List.copyOf(cases.keySet())).map(ref -> (Sheet) project.get(ref));
        Ref sheet = addSheet(
                draft,
                new Request(
                        name,
                        file,
                        Optional.empty(),
                        old.map(Sheet::getAuthor).orElse(""),
                        old.map(Sheet::getLicense).orElse("")));
        cases.forEach((ref, mask) -> {
            List<Phase> phases = draft.edit(ref, Animation.class).getPhases();
            phases.removeIf(Playback::isDefault);
            phases.addAll(0, List.copyOf(animationOf(project, sheet, mask).getPhases()));
        });
    }

    private Ref addSheet(Draft draft, Request request) {
        return SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        draft.freeName(draft.project().types().get(SpriteTypes.SHEET), request.name()),
                        layout.isComposed() ? ImageFiles.encodePng(derivedSheet()) : request.file(),
                        new Size(size, size),
                        request.author(),
                        request.license(),
                        true));
    }

    private Animation animationOf(Project project, Ref sheet, int mask) {
        List<Ref> sprites = layout.blockSequence().stream()
                .map(block -> Ref.part(SpriteTypes.SPRITE, sheet.name(), spriteNumberOf(mask, block)))
                .toList();
        return SheetEdits.newAnimation(project, sprites, Animations.DEFAULT_FRAME_TIME);
    }

    private int spriteNumberOf(int mask, int block) {
        return layout.isComposed()
                ? block * DERIVED_LAYOUT.columns() * DERIVED_LAYOUT.rows() + DERIVED_LAYOUT.cellOf(mask)
                : layout.cellOf(mask);
    }

    private Pixels derivedSheet() {
        int blocks = Collections.max(layout.blockSequence()) + 1;
        Surface sheet = new Surface(DERIVED_LAYOUT.columns() * size, blocks * DERIVED_LAYOUT.rows() * size);
        for (int block = 0; block < blocks; block++) {
            for (int mask : Terrains.cases(Coverage.BLOB)) {
                int cell = spriteNumberOf(mask, block);
                sheet.draw(
                        compose(mask, block),
                        cell % DERIVED_LAYOUT.columns() * size,
                        cell / DERIVED_LAYOUT.columns() * size);
            }
        }
        return sheet.pixels();
    }

    /**
     * Composes the tile for a case from four quarters of a block. A block is 4 by 6 quarters: an icon and the four
     * inner corners above, and an island of 4 by 4 below. On each axis, a quarter comes from the island's rim where the
     * terrain ends, and from its middle where the terrain continues.
     */
    private Pixels compose(int mask, int block) {
        int half = size / 2;
        Surface tile = new Surface(size, size);
        for (Direction corner : List.of(Direction.NW, Direction.NE, Direction.SW, Direction.SE)) {
            int right = corner == Direction.NE || corner == Direction.SE ? 1 : 0;
            int below = corner == Direction.SW || corner == Direction.SE ? 1 : 0;
            boolean across = hasDirection(mask, right == 1 ? Direction.E : Direction.W);
            boolean along = hasDirection(mask, below == 1 ? Direction.S : Direction.N);
            boolean inner = across && along && !hasDirection(mask, corner);
            int column = inner ? 2 + right : across ? 2 - right : 3 * right;
            int row = inner ? below : 2 + (along ? 2 - below : 3 * below);
            tile.draw(image.crop((4 * block + column) * half, row * half, half, half), right * half, below * half);
        }
        return tile.pixels();
    }

    private static boolean hasDirection(int mask, Direction direction) {
        return (mask >> direction.getValue() & 1) == 1;
    }
}
