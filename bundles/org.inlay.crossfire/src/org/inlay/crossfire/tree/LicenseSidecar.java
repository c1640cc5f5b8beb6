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
public record LicenseSidecar(String file, String license, List<String> credit) {
    private static final List<String> CREDIT_KEYS = List.of("attribution", "sourcename", "sourceurl", "licenseurl");

    static LicenseSidecar read(String file, ArchLineReader lines) {
        List<KeyLine> keys = Stream.generate(lines::next)
                .takeWhile(Objects::nonNull)
                .filter(key -> !key.value().isEmpty())
                .toList();
        return new LicenseSidecar(
                file,
                keys.stream()
                        .filter(key -> key.is("license"))
                        .map(KeyLine::value)
                        .distinct()
                        .collect(Collectors.joining(", ")),
                CREDIT_KEYS.stream()
                        .flatMap(word -> keys.stream().filter(key -> key.is(word)))
                        .map(KeyLine::value)
                        .distinct()
                        .toList());
    }
}
