package org.inlay.crossfire.tree;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A {@code NAME.SET.LICENSE} file.
 *
 * @param credit the author, the art's source and the licence's URL, each on one line
 */
public record Sidecar(String file, String license, List<String> credit) {
    private static final List<String> CREDITING = List.of("attribution", "sourcename", "sourceurl", "licenseurl");

    static Sidecar read(String file, Lines lines) {
        List<Key> keys = Stream.generate(lines::next)
                .takeWhile(Objects::nonNull)
                .filter(key -> !key.value().isEmpty())
                .toList();
        return new Sidecar(
                file,
                keys.stream()
                        .filter(key -> key.is("license"))
                        .map(Key::value)
                        .distinct()
                        .collect(Collectors.joining(", ")),
                CREDITING.stream()
                        .flatMap(word -> keys.stream().filter(key -> key.is(word)))
                        .map(Key::value)
                        .distinct()
                        .toList());
    }
}
