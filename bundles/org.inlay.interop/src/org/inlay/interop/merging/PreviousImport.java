package org.inlay.interop.merging;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.imports.Origins;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Size;

/**
 * The resources that the last import of a source made, as far as the project still has them.
 *
 * @param resources the sheets and the map whose origin records the import
 */
public record PreviousImport(Project project, String format, List<EObject> resources) {
    /** The option in which an origin stores the name of its import. */
    public static final String NAME_OPTION = "name";

    /** Finds the import of the source at a path. If a name is given, the import must have that name. */
    public static PreviousImport atPath(Project project, String format, Path source, Optional<String> name) {
        return of(
                project,
                format,
                madeFrom(project, format, Origins.pathOf(project, source))
                        .filter(holder -> name.isEmpty()
                                || Stream.of(Ref.to(holder).name(), nameOf(originOf(holder)))
                                        .anyMatch(name.get()::equalsIgnoreCase))
                        .findFirst());
    }

    /**
     * Finds the import that made the sheet or map of a name, since its source may have moved to this path. If the old
     * source still exists, the name must be given. Only {@link #resembles} or the user can tell whether it is the same
     * source.
     *
     * @param usual the name to look for if none is given
     */
    public static PreviousImport byName(
            Project project, String format, Path source, Optional<String> name, String usual) {
        return of(
                project,
                format,
                Stream.of(SpriteTypes.MAP, SpriteTypes.SHEET)
                        .flatMap(type -> project.resolve(new Ref(type, name.orElse(usual))).stream())
                        .filter(holder -> Origins.of(holder)
                                .filter(old -> format.equals(old.getFormat())
                                        && isMap(old.getSource()) == isMap(source.toString())
                                        && (name.isPresent()
                                                || Origins.source(project, old).isEmpty()))
                                .isPresent())
                        .findFirst());
    }

    public static PreviousImport none(Project project, String format) {
        return new PreviousImport(project, format, List.of());
    }

    /**
     * Whether an artwork has the files of this import, or at least half of its pictures. Blank pictures do not count.
     */
    public boolean resembles(Artwork artwork) {
        String hash = Origins.hash(project, pathsOf(project, artwork.source()));
        if (origin().filter(last -> hash.equals(last.getSourceHash())).isPresent()) {
            return true;
        }
        Set<String> former = SpriteMatcher.previousSprites(new SpritePainter(project), resources(Sheet.class)).stream()
                .filter(sprite -> sprite.isImported() && !sprite.pixels().equals(SpriteMatcher.BLANK_HASH))
                .map(SpriteMatcher.PreviousSprite::pixels)
                .collect(Collectors.toSet());
        long shared = artwork.cels().stream()
                .map(cel -> ImportMergeBase.hashPixels(cel.pixels()))
                .distinct()
                .filter(former::contains)
                .count();
        return shared > 0 && 2 * shared >= former.size();
    }

    /**
     * Returns whether this import was made in project format 1, and its source reads differently now. If the artist has
     * retouched an image, that cannot be told; it is then assumed for an Aseprite file, most of whose blended pixels
     * differ.
     */
    public boolean readsDifferentlyNow(Artwork artwork) {
        if (origin().isEmpty() || id().isPresent()) {
            return false;
        }
        List<Sheet> sheets = resources(Sheet.class);
        // All cells count, since the artist may have deleted a sprite.
        Set<String> shown = sheets.stream()
                .flatMap(this::cellPictures)
                .map(ImportMergeBase::hashPixels)
                .collect(Collectors.toSet());
        boolean differs = artwork.cels().stream()
                .map(cel -> ImportMergeBase.hashPixels(cel.pixels()))
                .anyMatch(pixels -> !shown.contains(pixels));
        return artwork.traits().contains(Artwork.Trait.REVISED)
                || differs
                        && (AsepriteFile.hasExtension(artwork.source().main().toString())
                                || sheets.stream().allMatch(this::hasImageAsWritten));
    }

    /** Returns whether a sheet's image is still exactly the file that an import in project format 1 wrote. */
    boolean hasImageAsWritten(Sheet sheet) {
        return SheetImages.file(project, sheet)
                .map(Sheets::hash)
                .filter(hash -> sheet.getOrigin() != null
                        && hash.equals(sheet.getOrigin().getResultHash()))
                .isPresent();
    }

    /** Whether the source has not been imported, or nothing is left of that import. */
    public boolean isEmpty() {
        return resources.isEmpty();
    }

    public Map<String, String> options() {
        return origin().map(Origins::options).orElse(Map.of());
    }

    Optional<Origin> origin() {
        return resources.stream().findFirst().flatMap(Origins::of);
    }

    /** Returns the import's id, or empty for a first import or one in project format 1. */
    Optional<String> id() {
        return origin().map(Origin::getId).filter(id -> id.matches("\\w+"));
    }

    static List<String> pathsOf(Project project, ImportSource source) {
        return source.files().stream()
                .map(file -> Origins.pathOf(project, file))
                .toList();
    }

    public <T extends EObject> List<T> resources(Class<T> kind) {
        return resources.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /**
     * Returns the import's animations by key. They are found through the sheets that they use, so renaming them does no
     * harm.
     */
    public Map<String, Animation> animations() {
        return usersOf(resources(Sheet.class), Animation.class, Animation::getImportedAs, this::owns);
    }

    Map<String, Tile> tiles() {
        return usersOf(
                animations().values(),
                Tile.class,
                Tile::getImportedAs,
                tile -> tile.getImportBase().isEmpty() || owns(tile.getImportBase()));
    }

    /** Returns the {@code importedAs} value for a key. */
    String importedAs(String key) {
        return key.isEmpty() ? format : format + " " + key;
    }

    private <T extends EObject> Map<String, T> usersOf(
            Collection<? extends EObject> used, Class<T> kind, Function<T, String> mark, Predicate<T> isOwn) {
        return used.stream()
                .flatMap(resource -> project.index().usagesOf(Ref.to(resource)).stream())
                .map(Usage::user)
                .distinct()
                .flatMap(user -> project.resolve(user).stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .filter(user -> (mark.apply(user) + " ").startsWith(format + " "))
                .filter(isOwn)
                .sorted(Comparator.comparingInt(user -> SpriteTypes.idOf(user).orElse(Integer.MAX_VALUE)))
                .collect(Collectors.toMap(
                        user -> mark.apply(user).substring(format.length()).replaceFirst("^ ", ""),
                        user -> user,
                        (first, second) -> first));
    }

    /**
     * Returns whether this import made an animation, since another import's animation may borrow a frame from these
     * sheets. Without a record, at least half of its frames must be on them.
     */
    private boolean owns(Animation animation) {
        if (!animation.getImportBase().isEmpty() && origin().isPresent()) {
            return owns(animation.getImportBase());
        }
        List<Sprite> sprites =
                Animations.frames(animation).map(Frame::getSprite).toList();
        return 2
                        * sprites.stream()
                                .filter(sprite -> !sprite.eIsProxy() && resources.contains(Sheets.of(sprite)))
                                .count()
                >= sprites.size();
    }

    private boolean owns(List<String> base) {
        return id().filter(id -> id.equals(ImportMergeBase.parse(base).get(ArtworkMerge.IMPORT_ID_KEY)))
                .isPresent();
    }

    /** Returns the import that made a sheet or map, with all its other sheets and its map. */
    private static PreviousImport of(Project project, String format, Optional<EObject> holder) {
        return new PreviousImport(
                project,
                format,
                holder.map(PreviousImport::originOf).stream()
                        .flatMap(found -> project.index().usersOfFile(found.getSource()).stream()
                                .flatMap(user -> project.resolve(user.ref()).stream())
                                .distinct()
                                .filter(other -> Origins.of(other)
                                        .filter(origin -> format.equals(origin.getFormat())
                                                && origin.getSource().equals(found.getSource())
                                                && nameOf(origin).equals(nameOf(found)))
                                        .isPresent()))
                        .toList());
    }

    private static Stream<EObject> madeFrom(Project project, String format, String path) {
        return project.index().usersOfFile(path).stream()
                .flatMap(user -> project.resolve(user.ref()).stream())
                .distinct()
                .filter(holder -> Origins.of(holder)
                        .filter(origin -> format.equals(origin.getFormat())
                                && path.equals(Origins.paths(project, origin).get(0)))
                        .isPresent());
    }

    private static Origin originOf(EObject holder) {
        return Origins.of(holder).orElseThrow();
    }

    private static String nameOf(Origin origin) {
        return Origins.options(origin).getOrDefault(NAME_OPTION, "");
    }

    private static boolean isMap(String path) {
        return Names.extension(path).startsWith("tm");
    }

    private Stream<Pixels> cellPictures(Sheet sheet) {
        Size size = Sheets.cellSize(sheet);
        return SheetImages.of(project).image(sheet).filter(image -> !size.isEmpty()).stream()
                .flatMap(image -> {
                    Grid grid = Grid.of(image, size);
                    return grid.cells().map(cell -> grid.cut(image, cell));
                });
    }
}
