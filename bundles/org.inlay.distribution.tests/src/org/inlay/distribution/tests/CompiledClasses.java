package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a bundle's class files with {@code javap}. */
final class CompiledClasses {
    private static final Pattern DECLARATION =
            Pattern.compile("^[a-z ]*(?:class|interface) ([\\w.$]+).*?^}", Pattern.MULTILINE | Pattern.DOTALL);

    private CompiledClasses() {}

    /** The header of each class with its public and protected members, by the name of the class. */
    static Map<String, String> declarations(Path bundle) {
        return DECLARATION
                .matcher(javap(bundle, "-protected"))
                .results()
                .collect(Collectors.toMap(found -> found.group(1), MatchResult::group));
    }

    /** The entries of the constant pools, which name each class, method and field that the bundle uses. */
    static Stream<String> references(Path bundle) {
        return javap(bundle, "-verbose").lines().filter(line -> line.matches(" *#\\d+ = .*"));
    }

    private static String javap(Path bundle, String option) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        Stream<String> classes = BuildResults.listRecursively(bundle.resolve("target/classes")).stream()
                .map(Path::toString)
                .filter(file -> file.endsWith(".class"));
        int status = ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, Stream.concat(Stream.of(option), classes).toArray(String[]::new));
        assertThat(status).withFailMessage(text::toString).isZero();
        return text.toString();
    }
}
