package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Inlay feeds SnakeYAML by a reader of its own, which must make no difference to what is read. */
class YamlParserTest {
    private static final List<String> PIECES = List.of(
            "key: |key: |- |a|word|é|😀|\uFF21| |  |\n|\n|\n  |\r\n|\r|\u0085|\u2028|\uFEFF|\t|[b, 😀]|{c: d}|[|]|,|'e😀'|\"f\\n\"|\"|#g|>\n h|? |!i |\u0007"
                    .split("\\|"));

    private record Word(String text, int offset, int line, int column) {}

    @Test
    void anyTextGivesTheWordsAndPlacesThatSnakeYamlAloneFinds() {
        Random random = new Random(11);
        int accepted = 0;
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(1 + random.nextInt(10), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining("", "", "\n"));
            try {
                assertThat(Optional.of(words(text))).as(text).isEqualTo(reference(text));
                accepted++;
            } catch (MalformedTextException e) {
                if (e.getMessage().startsWith("not valid YAML")) {
                    assertThat(reference(text)).as(text).isEmpty();
                    refused++;
                }
            }
        }
        assertThat(List.of(accepted, refused)).allMatch(count -> count > 5000);
    }

    @Test
    void aKeyMayHaveAThousandCharactersOfAnyScript() throws MalformedTextException {
        String key = "😀".repeat(1000);

        assertThat(words(key + ": a")).containsExactly(new Word(key, 0, 1, 1), new Word("a", 2002, 1, 1003));
    }

    private static List<Word> words(String text) throws MalformedTextException {
        return YamlParser.parse(text).stream()
                .flatMap(YamlParserTest::scalars)
                .filter(scalar -> scalar.text() != null)
                .map(scalar -> new Word(
                        scalar.text(),
                        scalar.span().start(),
                        scalar.span().line(),
                        scalar.span().column()))
                .toList();
    }

    private static Stream<Scalar> scalars(Node node) {
        if (node instanceof Mapping mapping) {
            return mapping.pairs().stream()
                    .flatMap(pair -> Stream.concat(Stream.of(pair.key()), scalars(pair.value())));
        }
        return node instanceof Sequence sequence
                ? sequence.items().stream().flatMap(YamlParserTest::scalars)
                : Stream.of((Scalar) node);
    }

    private static Optional<List<Word>> reference(String text) {
        List<Word> words = new ArrayList<>();
        try {
            for (Event event : new Yaml().parse(new StringReader(text))) {
                if (event instanceof ScalarEvent scalar
                        && !(scalar.isPlain() && scalar.getValue().isEmpty())) {
                    Mark mark = scalar.getStartMark();
                    int offset = text.offsetByCodePoints(0, mark.getIndex());
                    words.add(new Word(scalar.getValue(), offset, mark.getLine() + 1, mark.getColumn() + 1));
                }
            }
        } catch (YAMLException e) {
            return Optional.empty();
        }
        return Optional.of(words);
    }
}
