package org.inlay.crossfire.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Finds the references in a tree to faces and animations that it does not have. */
public final class MissingReferences {
    private MissingReferences() {}

    public static List<Problem> findIn(ArchTree tree) {
        List<Problem> problems = new ArrayList<>();
        BiConsumer<KeyLine, String> face = (key, name) -> {
            if (!tree.faces().containsKey(name)) {
                problems.add(Problem.error(
                        key.place(),
                        "missing-face",
                        "the tree has no readable image of the face " + Wording.quote(name)));
            }
        };
        Consumer<KeyLine> line = key -> {
            if (key.is("face")) {
                face.accept(key, key.value());
            } else if (key.is("smoothface")) {
                Stream.of(key.value().split("\\s+")).forEach(name -> face.accept(key, name));
            } else if (key.is("animation")
                    && !key.value().equals("NONE")
                    && !tree.animations().containsKey(key.value())) {
                problems.add(Problem.error(
                        key.place(), "missing-animation", "the tree has no animation " + Wording.quote(key.value())));
            }
        };
        tree.objects().forEach(object -> object.keys().forEach(line));
        tree.faceKeys()
                .forEach((start, keys) ->
                        Stream.concat(Stream.of(start), keys.stream()).forEach(line));
        tree.animations().values().forEach(list -> list.faces().forEach(key -> face.accept(key, key.text())));
        return problems;
    }
}
