package org.inlay.sprites.edits;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.engine.Engine;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.values.Size;

/** An image in a standard autotile layout, and the operation that creates a terrain from it. */
public final class Autotile {
    /** The layout of the sheet that is derived from a composed image, once for each of its blocks. */
    private static final AutotileLayout DERIVED_LAYOUT = AutotileLayout.GODOT;

    /** The weight of a case's own picture. Each of its variants has a weight of 1. */
    private static final int PLAIN_WEIGHT = 6;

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
        return (layout.isCornerSet() || layout.coverage().equals(Optional.of(Coverage.BLOB)))
                && !SpriteEngine.of(project).seesDiagonals();
    }

    public int tileSize() {
        return size;
    }

    public int frameCount() {
        return layout.blockSequence().size();
    }

    /**
     * Returns one frame of the tile for a mask of the neighbours that are the same terrain or, in a corner set, of the
     * corners that are.
     */
    public Pixels picture(int mask, int frame) {
        if (layout.isCornerSet()) {
            Surface stack = new Surface(size, size);
            stackOf(mask).forEach(piece -> stack.draw(cell(layout.cellsOf(piece).get(0)), 0, 0));
            return stack.pixels();
        }
        int chosen = Terrains.caseOf(layout.coverage().orElseThrow(), mask);
        return layout.isComposed()
                ? compose(chosen, layout.blockSequence().get(frame))
                : cell(layout.cellsOf(chosen).get(0));
    }

    /**
     * Creates a sheet with its sprites, an animation for each different picture, and the tile. All three kinds are
     * named after the request.
     */
    public Ref create(Draft draft, Request request) {
        return create(draft, request, () -> spritesOf(addSheet(draft, request)));
    }

    /**
     * Creates a terrain from the region of a sheet that this image was cut from, and uses the sheet's sprites. The
     * quarters of a composed layout go onto a new sheet with the same credits.
     *
     * @throws Refusal if the layout's tiles are not the sheet's cells
     */
    public Ref create(Draft draft, String name, Optional<Ref> against, SheetRegion region) {
        Sheet sheet = (Sheet) draft.project().get(region.sheet());
        Request request = new Request(
                name,
                new byte[0],
                against,
                Objects.toString(sheet.getAuthor(), ""),
                Objects.toString(sheet.getLicense(), ""));
        if (layout.isComposed()) {
            return create(draft, request);
        }
        region.whyNotCells(draft.project(), size).ifPresent(reason -> {
            throw Refusal.of(reason);
        });
        return create(draft, request, () -> region.sprites(draft));
    }

    private Ref create(Draft draft, Request request, Supplier<IntFunction<Ref>> sprites) {
        Project project = draft.project();
        if (needsUpgrade(project, layout)) {
            throw Refusal.of((layout.isCornerSet() ? "a corner set" : "a blob") + " needs diagonal neighbours, which "
                    + project.settings().engine().id()
                    + " lacks; upgrade the project first with \"inlay build --engine "
                    + Engine.preferredOne().id() + "\"");
        }
        if (layout.isCornerSet() && request.against().isPresent()) {
            throw Refusal.badInput(
                    "a corner set draws its edge over every terrain of a lower order, so it cannot be against one tile");
        }
        Tile tile = SpritesFactory.eINSTANCE.createTile();
        tile.setLabel(request.name());
        layout.coverage().ifPresent(tile::setLayout);
        request.against().ifPresent(other -> tile.setAgainst((Tile) project.reference(Ref.to(project.get(other)))));
        Ref ref = draft.create(project.types().get(SpriteTypes.TILE), request.name(), tile);
        CaseAnimations animations = new CaseAnimations(draft, request.name(), sprites.get());
        if (layout.isCornerSet()) {
            tile.setOrder(nextOrder(project));
            CornerTerrains.MASKS.forEach(
                    mask -> tile.getCorners().add(cornerCase(mask, (Tile) project.reference(ref), animations)));
            return ref;
        }
        for (int mask : Terrains.cases(tile.getLayout())) {
            tile.getContexts()
                    .add(Terrains.newContext(
                            tile,
                            mask,
                            tile.getAgainst() == null ? (Tile) project.reference(ref) : tile.getAgainst(),
                            List.of(animations.showing(
                                    framesOf(mask), spriteNumbersOf(mask), Integer.toString(mask)))));
        }
        return ref;
    }

    private CornerCase cornerCase(int mask, Tile tile, CaseAnimations animations) {
        BiFunction<Integer, String, Animation> still =
                (number, suffix) -> animations.showing(List.of(cell(number)), List.of(number), suffix);
        CornerCase created = CornerTerrains.newCase(
                tile,
                mask,
                stackOf(mask).stream()
                        .map(piece -> still.apply(layout.cellsOf(piece).get(0), Integer.toString(piece)))
                        .toList());
        Set<Pixels> seen = new HashSet<>(List.of(picture(mask, 0)));
        for (int number : layout.cellsOf(mask).stream().skip(1).toList()) {
            if (!cell(number).isTransparent() && seen.add(cell(number))) {
                Variant variant = SpritesFactory.eINSTANCE.createVariant();
                variant.getLayers()
                        .add(TileEdits.newLayer(still.apply(
                                number,
                                mask + "_variant" + (created.getVariants().size() + 1))));
                created.getVariants().add(variant);
                created.setWeight(PLAIN_WEIGHT);
            }
        }
        return created;
    }

    private static int nextOrder(Project project) {
        return project.index().entries(project.types().get(SpriteTypes.TILE)).stream()
                        .flatMap(entry -> project.resolve(entry.ref()).stream())
                        .mapToInt(tile -> ((Tile) tile).getOrder())
                        .max()
                        .orElse(0)
                + 1;
    }

    /**
     * Returns the cases whose pictures make up a corner case: itself or, if the layout lacks it, each of its corners.
     */
    private List<Integer> stackOf(int mask) {
        return layout.cellsOf(mask).isEmpty()
                ? IntStream.of(1, 2, 4, 8)
                        .filter(corner -> (mask & corner) != 0)
                        .boxed()
                        .toList()
                : List.of(mask);
    }

    private Pixels cell(int number) {
        return image.crop(number % layout.columns() * size, number / layout.columns() * size, size, size);
    }

    private List<Pixels> framesOf(int mask) {
        return IntStream.range(0, frameCount())
                .mapToObj(frame -> picture(mask, frame))
                .toList();
    }

    private List<Integer> spriteNumbersOf(int mask) {
        return layout.blockSequence().stream()
                .map(block -> spriteNumberOf(mask, block))
                .toList();
    }

    private static IntFunction<Ref> spritesOf(Ref newSheet) {
        return number -> Ref.part(SpriteTypes.SPRITE, newSheet.name(), number);
    }

    /**
     * Replaces a terrain's art with this image, on a new sheet with the old sheet's credits. The tile and its
     * animations keep their ids, so maps and materials show the new art. Where cases shared an animation and now
     * differ, the later ones get a new one.
     *
     * @param name the name of the new sheet, if that name is free
     * @throws Refusal unless each case of this layout has a context with a layer
     */
    public void redraw(Draft draft, Ref terrain, String name, byte[] file) {
        Project project = draft.project();
        Tile tile = (Tile) project.get(terrain);
        if (!tile.isSetLayout() || !layout.coverage().equals(Optional.of(tile.getLayout()))) {
            throw Refusal.of(terrain + " does not have the cases of the image (" + layout.label() + ")");
        }
        Map<Set<Direction>, Context> contexts = Terrains.contextsByDirections(tile);
        Map<Integer, Layer> tops = new LinkedHashMap<>();
        for (int mask : Terrains.cases(tile.getLayout())) {
            tops.put(
                    mask,
                    Optional.ofNullable(contexts.get(Terrains.demandedDirections(tile, mask)))
                            .flatMap(context -> context.getLayers().stream().reduce((lower, upper) -> upper))
                            .orElseThrow(() -> Refusal.of(
                                    terrain + " has no animation for the case " + Terrains.describe(tile, mask)
                                            + "; make a new autotile of the image, and replace this tile with it")));
        }
        Optional<Sheet> old = Reskin.sheetOf(
                        project,
                        tops.values().stream()
                                .map(layer -> Ref.to(layer.getAnimation()))
                                .distinct()
                                .toList())
                .map(ref -> (Sheet) project.get(ref));
        CaseAnimations animations = new CaseAnimations(
                draft,
                terrain.name(),
                spritesOf(addSheet(
                        draft,
                        new Request(
                                name,
                                file,
                                Optional.empty(),
                                old.map(Sheet::getAuthor).orElse(""),
                                old.map(Sheet::getLicense).orElse("")))));
        Map<Ref, List<Pixels>> redrawn = new HashMap<>();
        tops.forEach((mask, layer) -> {
            Ref ref = Ref.to(layer.getAnimation());
            List<Pixels> frames = framesOf(mask);
            if (redrawn.putIfAbsent(ref, frames) == null) {
                List<Phase> phases = draft.edit(ref, Animation.class).getPhases();
                phases.removeIf(Playback::isDefault);
                phases.addAll(
                        0, List.copyOf(animations.playing(spriteNumbersOf(mask)).getPhases()));
            } else if (!redrawn.get(ref).equals(frames)) {
                draft.copyOf(layer, Layer.class)
                        .setAnimation(animations.showing(frames, spriteNumbersOf(mask), Integer.toString(mask)));
            }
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

    private int spriteNumberOf(int mask, int block) {
        return layout.isComposed()
                ? block * DERIVED_LAYOUT.columns() * DERIVED_LAYOUT.rows()
                        + DERIVED_LAYOUT.cellsOf(mask).get(0)
                : layout.cellsOf(mask).get(0);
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
