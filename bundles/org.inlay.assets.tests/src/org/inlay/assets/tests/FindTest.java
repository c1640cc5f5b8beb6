package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.assets.AssetFilter;
import org.inlay.assets.Assets;
import org.inlay.assets.Vocabulary;
import org.inlay.core.Project;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root);
    }

    @Test
    void aTallLeaflessTreeIsTheSnag() {
        assertThat(folder.succeed("find", "tree", "height=10", "leaves=none").out())
                .isEqualTo("""
                asset/snag     0.200  height=8 leaves=none
                asset/oak      1.100  height=9 leaves=full
                asset/sapling  1.300  height=2 leaves=some
                asset/maple    1.500  height=5 leaves=full
                """);
    }

    @Test
    void aWeightInTheQueryOrTheVocabularyChangesTheOrder() {
        assertThat(best("height=10:20", "leaves=none")).isEqualTo("oak");
        folder.replace("inlay.yaml", "max: 10", "max: 10, weight: 20");
        assertThat(best("height=10", "leaves=none")).isEqualTo("oak");
        assertThat(best("height=10:1", "leaves=none")).isEqualTo("snag");
    }

    @Test
    void anglesWrapAndAMissingTagIsAsFarAsCanBe() {
        folder.replace("Assets/oak.asset", "height: 9", "facing: 350")
                .replace("Assets/snag.asset", "height: 8", "facing: 190");
        assertThat(folder.succeed("find", "Tree", "facing=10", "--format", "json")
                        .json()
                        .items())
                .extracting(match -> match.get("ref") + " " + match.get("distance"))
                .containsExactly("asset/oak 0.111111111", "asset/snag 1.0", "asset/maple 1.0", "asset/sapling 1.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tre|height=1|did you mean \"Tree\"",
                "Tree|hight=1|did you mean \"height\"",
                "Tree|leaves=lots|none, some, full or a number from 0 to 2",
                "Tree|height|expected TAG=VALUE",
                "Tree|height=1:-1|from 0 up"
            })
    void aWordThatTheVocabularyLacksIsWrongUsage(String type, String wish, String message) {
        Outcome outcome = folder.run("find", type, wish);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tree height>2|maple oak snag",
                "tree  height >= 8 leaves != none|oak",
                "leaves=some|sapling",
                "height<5|sapling",
                "height<=5 map|maple",
                "sound|boom chime lullaby zap",
                ".ogg|lullaby",
                "facing>|''",
                "Interface text|welcome"
            })
    void theFilterTakesWordsAndComparisons(String filter, String names) {
        Project project = folder.open();

        assertThat(Assets.all(project).stream()
                        .filter(AssetFilter.parse(Vocabulary.of(project), filter))
                        .map(Assets::nameOf)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(names);
    }

    private String best(String... wishes) {
        return folder.succeed(
                        "find",
                        Stream.concat(Stream.of("Tree", "--format", "json"), Stream.of(wishes))
                                .toArray(String[]::new))
                .json()
                .get(0)
                .get("name")
                .text();
    }
}
