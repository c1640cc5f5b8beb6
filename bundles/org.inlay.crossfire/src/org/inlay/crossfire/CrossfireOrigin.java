package org.inlay.crossfire;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.crossfire.tree.KeyLine;

/**
 * What a resource is in Crossfire, as stored in its {@code importedAs}:
 * {@code crossfire face awall_0.111; magicmap grey}. Crossfire's maps use these names, so renaming the resource in
 * Inlay does not change its origin.
 *
 * @param notes Crossfire data that the resource has no field for, each as {@code key value}
 */
public record CrossfireOrigin(Kind kind, String name, List<String> notes) {
    /** The licence of a tree's faces, unless a sidecar gives another. */
    public static final String DEFAULT_LICENSE = "GPL-2.0-or-later";

    private static final String PREFIX = "crossfire ";
    private static final String SEPARATOR = "; ";

    /** The kind of Crossfire thing that the name identifies. */
    public enum Kind {
        /** A folder of the tree, imported as a sheet. */
        FOLDER,
        /** A face, imported as a sprite or a still animation. */
        FACE,
        /** An animation that the tree defines with a frame list. */
        ANIMATION,
        /** An animation that is implied by the names of its faces. */
        FACES,
        /** A sprite or animation that shows all parts of an object together. Crossfire has no counterpart. */
        JOINED,
        /** A set of wall, road or river pieces, imported as a tile. */
        SET
    }

    public CrossfireOrigin(Kind kind, String name) {
        this(kind, name, List.of());
    }

    /** Parses a resource's origin. Empty if the resource was made in Inlay or imported from another tool. */
    public static Optional<CrossfireOrigin> of(EObject resource) {
        Object text = Optional.ofNullable(resource.eClass().getEStructuralFeature("importedAs"))
                .map(resource::eGet)
                .orElse(null);
        if (!(text instanceof String spelling) || !spelling.startsWith(PREFIX)) {
            return Optional.empty();
        }
        List<String> lines = Stream.of(spelling.substring(PREFIX.length()).split(SEPARATOR))
                .map(line -> line.replace("%3B", ";").replace("%25", "%"))
                .toList();
        return Stream.of(Kind.values())
                .filter(kind -> KeyLine.is(lines.get(0), kind.name()))
                .findFirst()
                .map(kind -> new CrossfireOrigin(kind, KeyLine.valueOf(lines.get(0)), lines.subList(1, lines.size())));
    }

    /** Returns the origin without its notes, which may change from one import to the next. */
    public CrossfireOrigin identity() {
        return new CrossfireOrigin(kind, name);
    }

    public List<String> noteValues(String key) {
        return notes.stream()
                .filter(note -> KeyLine.is(note, key))
                .map(KeyLine::valueOf)
                .toList();
    }

    public Optional<String> noteValue(String key) {
        return noteValues(key).stream().findFirst();
    }

    @Override
    public String toString() {
        return PREFIX
                + Stream.concat(Stream.of((kind.name().toLowerCase(Locale.ROOT) + " " + name).strip()), notes.stream())
                        .map(line -> line.replace("%", "%25").replace(";", "%3B"))
                        .collect(Collectors.joining(SEPARATOR));
    }
}
