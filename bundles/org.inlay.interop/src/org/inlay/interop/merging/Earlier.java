package org.inlay.interop.merging;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.sprites.Origins;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Origin;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;

/**
 * What the last import of a source has made, as far as the project still has it.
 *
 * @param holders the sheets and the map that remember it
 */
public record Earlier(Project project, String format, List<EObject> holders) {
    /** The option in which an origin keeps what its import was called. */
    public static final String NAME = "name";

    /**
     * By the source's path. A source that has moved is found by its name, which must be given if the old one is still there.
     *
     * @param usual what it is called if no name is given
     */
    public static Earlier find(Project project, String format, Path source, Optional<String> name, String usual) {
        String path = Origins.pathOf(project, source);
        Optional<Origin> origin = madeFrom(project, format, path)
                .filter(holder -> name.isEmpty()
                        || Stream.of(Ref.to(holder).name(), nameOf(originOf(holder)))
                                .anyMatch(name.get()::equalsIgnoreCase))
                .findFirst()
                .map(Earlier::originOf)
                .or(() -> Stream.of(SpriteTypes.MAP, SpriteTypes.SHEET)
                        .flatMap(type ->
                                project.resolve(new Ref(type, name.orElse(usual))).flatMap(Origins::of).stream())
                        .filter(old -> format.equals(old.getFormat())
                                && isMap(old.getSource()) == isMap(path)
                                && (name.isPresent()
                                        || Origins.locate(project, old.getSource())
                                                .isEmpty()))
                        .findFirst());
        return new Earlier(
                project,
                format,
                origin.stream()
                        .flatMap(found -> madeFrom(project, format, found.getSource())
                                .filter(holder -> nameOf(originOf(holder)).equals(nameOf(found))))
                        .toList());
    }

    public Map<String, String> options() {
        return holders.stream()
                .findFirst()
                .flatMap(Origins::of)
                .map(Origins::options)
                .orElse(Map.of());
    }

    public <T extends EObject> List<T> holders(Class<T> kind) {
        return holders.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** By their keys. They are found through what they use, so their names do not matter. */
    public Map<String, Animation> animations() {
        return usersOf(holders(Sheet.class), Animation.class, Animation::getImportedAs);
    }

    Map<String, Tile> tiles() {
        return usersOf(animations().values(), Tile.class, Tile::getImportedAs);
    }

    /** What goes into {@code importedAs}. */
    String mark(String key) {
        return key.isEmpty() ? format : format + " " + key;
    }

    private <T extends EObject> Map<String, T> usersOf(
            Collection<? extends EObject> used, Class<T> kind, Function<T, String> mark) {
        return used.stream()
                .flatMap(resource -> project.index().usagesOf(Ref.to(resource)).stream())
                .map(Usage::user)
                .distinct()
                .flatMap(user -> Stream.of(project.index().readErrors(user).isEmpty() ? project.get(user) : null))
                .filter(kind::isInstance)
                .map(kind::cast)
                .filter(user -> (mark.apply(user) + " ").startsWith(format + " "))
                .sorted(Comparator.comparingInt(user -> SpriteTypes.idOf(user).orElse(Integer.MAX_VALUE)))
                .collect(Collectors.toMap(
                        user -> mark.apply(user).substring(format.length()).replaceFirst("^ ", ""),
                        user -> user,
                        (first, second) -> first));
    }

    private static Stream<EObject> madeFrom(Project project, String format, String path) {
        return project.index().usersOfFile(path).stream()
                .flatMap(user -> project.resolve(user.ref()).stream())
                .filter(holder -> Origins.of(holder)
                        .filter(origin -> format.equals(origin.getFormat()) && path.equals(origin.getSource()))
                        .isPresent());
    }

    private static Origin originOf(EObject holder) {
        return Origins.of(holder).orElseThrow();
    }

    private static String nameOf(Origin origin) {
        return Origins.options(origin).getOrDefault(NAME, "");
    }

    private static boolean isMap(String path) {
        return Names.extension(path).startsWith("tm");
    }
}
