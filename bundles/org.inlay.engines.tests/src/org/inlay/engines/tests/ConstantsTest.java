package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.inlay.engines.Constants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of constants hold any name and any text. */
class ConstantsTest {
    static final List<String> HOSTILE = List.of(
            "",
            "_",
            "__proto__",
            "1up",
            "n1up",
            "class",
            "end",
            "pi",
            "os",
            "tile",
            "String",
            "a-b",
            "a_b",
            "a__b",
            "a/b",
            "a_-b",
            "a-_b",
            "A_b",
            "a b",
            "трава",
            "😀",
            "\"; int x = 1; //",
            "\\u0022",
            "\\",
            "a\nb\r\t1",
            "*/ ]] ${x} %s",
            Character.toString(0x2028));

    @TempDir
    Path folder;

    @Test
    void namesNeverShareAnIdentifier() {
        List<String> names = new ArrayList<>(List.of(""));
        for (int next = 0; names.get(next).length() < 5; next++) {
            for (char character : "aAnux2_-/.".toCharArray()) {
                names.add(names.get(next) + character);
            }
        }
        Set<String> identifiers = names.stream().map(Constants::identifier).collect(Collectors.toSet());
        assertThat(identifiers.size()).isEqualTo(names.size());
        assertThat(identifiers.stream().filter(identifier -> !identifier.matches("[A-Znux]\\w*")))
                .isEmpty();
        assertThat(Stream.of("hero_walk", "hero-walk", "1up", "pi").map(Constants::identifier))
                .containsExactly("HERO_WALK", "HERO__WALK", "n1UP", "nPI");
    }

    @Test
    void javaCompilesWithHostileNamesAndAHundredThousandOthers() throws Exception {
        Constants constants = new Constants();
        HOSTILE.forEach(name -> constants
                .add("tile", name, name)
                .add(name + "s", "id", 1L << 40)
                .add(name, "tile", "tile"));
        IntStream.range(0, 100_000).forEach(number -> constants.add("tile", "t" + number, "text " + number));
        Path source = Files.write(folder.resolve("Ids.java"), constants.java("game.Ids"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                folder.toString(),
                                "-d",
                                folder.toString(),
                                source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Class<?> tiles = loader.loadClass("game.Ids$TILE");
            for (String name : HOSTILE) {
                assertThat(tiles.getField(Constants.identifier(name)).get(null)).isEqualTo(name);
            }
            assertThat(tiles.getField("T54321").get(null)).isEqualTo("text 54321");
            assertThat(loader.loadClass("game.Ids$TILES").getField("ID").get(null))
                    .isEqualTo(1L << 40);
        }
    }

    @Test
    void theOtherLanguagesEscapeText() {
        Constants constants = new Constants().add("tile", "tile", "\"é\n");
        assertThat(new String(constants.lua(), StandardCharsets.UTF_8)).contains("TILE = \"\\\"\\195\\169\\010\",");
        String escaped = "\"\\\"\\u00e9\\u000a\"";
        assertThat(new String(constants.cSharp("InlayConstants"), StandardCharsets.UTF_8))
                .contains("const string mTILE = " + escaped);
        assertThat(new String(constants.gdScript(), StandardCharsets.UTF_8)).contains("const TILE = " + escaped);
        assertThat(new String(constants.typeScript(), StandardCharsets.UTF_8)).contains("TILE: " + escaped);
    }
}
