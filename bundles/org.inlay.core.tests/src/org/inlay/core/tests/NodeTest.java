package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.inlay.core.yaml.Node;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares YAML trees, as the writer does to prove that a file reads back as its model. */
class NodeTest {
    @ParameterizedTest
    @CsvSource({
        "a=1 b=2, a=1 b=2, true",
        "a=1 b=2 c=3, a=1 c=3 b=2, true",
        "a=1 b=2, a=1 b=3, false",
        "a=1 b=2, b=1 a=2, false",
        "a=1 b=2, a=1 c=2, false",
        "a=1, a=1 b=2, false",
        "a=1 b=3 a=2, b=3 a=1 a=2, true",
        "a=1 b=3 a=2, b=3 a=2 a=1, false",
        "a=1 a=1, a=2 a=1, false",
        "a=1 a=1, a=1 b=1, false"
    })
    void onlyTheValuesOfARepeatedKeyMustBeInOrder(String one, String other, boolean isSame) {
        assertThat(Node.same(mapping(one), mapping(other))).isEqualTo(isSame);
        assertThat(Node.same(mapping(other), mapping(one))).isEqualTo(isSame);
    }

    private static Node mapping(String pairs) {
        return Node.mapping(
                Node.Style.BLOCK,
                Stream.of(pairs.split(" "))
                        .map(pair -> pair.split("="))
                        .map(words -> Node.pair(words[0], Node.scalar(words[1])))
                        .toList());
    }
}
