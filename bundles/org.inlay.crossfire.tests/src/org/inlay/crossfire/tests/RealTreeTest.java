package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineBuild;
import org.inlay.crossfire.exporting.CrossfireExporter;
import org.inlay.crossfire.names.Joins;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Direction;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The upstream tree, imported and exported once. What is compared is read without the product's parsers. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RealTreeTest {
    private final Map<String, byte[]> original = new TreeMap<>();
    private CrossfireFixture fixture;
    private String zip;
    private JsonValue report;
    private Project project;
    private Map<String, byte[]> exported;

    @BeforeAll
    void importAndExport(@TempDir Path root) throws IOException {
        zip = Samples.external("crossfire-arch.zip").toString();
        try (ZipFile files = new ZipFile(zip)) {
            for (ZipEntry entry :
                    files.stream().filter(found -> !found.isDirectory()).toList()) {
                original.put(
                        entry.getName().substring("arch/".length()),
                        files.getInputStream(entry).readAllBytes());
            }
        }
        fixture = CrossfireFixture.in(root);
        report = Outcome.of(root, "import", "crossfire", zip, "Data", "--format", "json")
                .json();
        project = fixture.data().open();
        exported = new CrossfireExporter().write(project);
    }

    @Test
    void everyFileIsAccountedForAndTheResultBuilds() {
        assertThat(report.get("files").items().stream()
                        .map(file -> file.get("file").text())
                        .toList())
                .isEqualTo(List.copyOf(original.keySet()));
        assertThat(report.get("files").items().stream()
                        .filter(file -> file.get("file").text().matches(".*\\.base\\..*png")))
                .allMatch(file -> !file.get("importedAs").items().isEmpty());
        assertThat(report.get("problems").items())
                .allMatch(problem -> List.of("set-reading", "no-ground")
                        .contains(problem.get("rule").text()));
        assertThat(EngineBuild.check(project)).isEmpty();
        fixture.data().succeed("build");
    }

    @Test
    void everyRegularWallShowsItsOwnPictures() throws IOException {
        Map<String, byte[]> images = byName(original);
        List<String> stems = images.keySet().stream()
                .filter(file -> file.endsWith("_F.base.111.png"))
                .map(file -> file.replace("_F.base.111.png", ""))
                .filter(stem -> Joins.WALL_PIECES.stream()
                        .allMatch(joins -> images.containsKey(stem + "_" + joins.maskCode() + ".base.111.png")))
                .toList();
        assertThat(stems).hasSize(39);
        for (String stem :
                stems.stream().filter(found -> !found.matches("door|.*blake")).toList()) {
            for (Joins joins : Joins.WALL_PIECES) {
                assertThat(visible(CrossfireFixture.drawAmong(project, stem, stem, joins)))
                        .as("%s joining %s", stem, joins)
                        .isEqualTo(decode(images.get(stem + "_" + joins.maskCode() + ".base.111.png")));
            }
        }
        for (String[] odd : new String[][] {{"door", "door_4"}, {"blake", "blake_E"}, {"lava_blake", "lava_blake_E"}}) {
            assertThat(visible(CrossfireFixture.drawAmong(project, odd[0], odd[0], Joins.of(Direction.N))))
                    .isEqualTo(decode(images.get(odd[1] + ".base.111.png")));
        }
        assertThat(visible(CrossfireFixture.drawAmong(project, "dlevel", "dlevel", Joins.SIDES)))
                .isEqualTo(decode(images.get("slevel_F.base.111.png")));
        assertThat(project.index().entries(project.types().get("tile")))
                .as("with dlevel, two rivers and the blank")
                .hasSize(43);
    }

    @Test
    void everyBaseFaceComesBack() throws IOException {
        List<String> faces = original.keySet().stream()
                .filter(file -> file.matches(".*\\.base\\....\\.png"))
                .toList();
        assertThat(exported.keySet().stream()
                        .filter(file -> file.endsWith(".png"))
                        .sorted()
                        .toList())
                .hasSize(6782)
                .isEqualTo(faces);
        for (String file : faces) {
            assertThat(decode(exported.get(file))).as(file).isEqualTo(decode(original.get(file)));
        }
    }

    @Test
    void everyListAndEveryArchetypeComesBack() {
        assertThat(blocks(exported, ".face", "animation "))
                .hasSize(959)
                .isEqualTo(blocks(original, ".face", "animation "));
        assertThat(blocks(exported, ".arc", "object ")).hasSize(5418).isEqualTo(blocks(original, ".arc", "object "));
    }

    @Test
    void lintFindsTheIrregularitiesAndLittleElse() {
        Outcome outcome = Outcome.of(fixture.work().root(), "lint", "crossfire", zip);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()
                        .lines()
                        .collect(Collectors.groupingBy(line -> line.replaceAll(".*\\[|]", ""), Collectors.counting())))
                .hasSize(11)
                .containsEntry("phase-gap", 1L)
                .containsAllEntriesOf(Map.of(
                        "malformed-name",
                        11L,
                        "case-clash",
                        3L,
                        "odd-size",
                        3L,
                        "part-name",
                        41L,
                        "mask-meaning",
                        5L,
                        "suffix-mismatch",
                        14L,
                        "object-stem",
                        8L,
                        "not-a-mask",
                        5L,
                        "missing-piece",
                        2L,
                        "facings",
                        1L));
        assertThat(outcome.out())
                .contains(
                        "of blake are inverted",
                        "of lava_blake are inverted",
                        "of sea are inverted",
                        "of door have their four ends swapped",
                        "pictures of point",
                        "lacks dlevel_F",
                        "sanctuary_mark")
                .doesNotContain("cave");
    }

    /**
     * The lines that say anything, by the line that starts their block. A list ends with its {@code mina}, and
     * {@code More} counts for what follows it.
     */
    private static Map<String, List<String>> blocks(Map<String, byte[]> tree, String extension, String start) {
        Map<String, List<String>> blocks = new TreeMap<>();
        tree.forEach((file, bytes) -> {
            List<String> block = new ArrayList<>();
            String before = "";
            for (String line : file.endsWith(extension)
                    ? new String(bytes, StandardCharsets.UTF_8)
                            .lines()
                            .map(String::strip)
                            .filter(text -> !text.isEmpty() && !text.startsWith("#") && !text.equals("facings 1"))
                            .toList()
                    : List.<String>of()) {
                if (line.toLowerCase(Locale.ROOT).startsWith(start)
                        && (extension.equals(".face")
                                || List.of("", "end", "More", "more").contains(before))) {
                    block = new ArrayList<>(before.equalsIgnoreCase("more") ? List.of("part") : List.of());
                    blocks.put(line.substring(start.length()), block);
                } else if (line.equals("mina")) {
                    block = new ArrayList<>();
                } else if (!line.equalsIgnoreCase("more")) {
                    block.add(line.startsWith("facings ") ? 0 : block.size(), line);
                }
                before = line;
            }
        });
        return blocks;
    }

    private static Map<String, byte[]> byName(Map<String, byte[]> tree) {
        return tree.entrySet().stream()
                .collect(Collectors.toMap(
                        file -> file.getKey().replaceFirst(".*/", ""), Map.Entry::getValue, (first, second) -> first));
    }

    /** Grey is read from the samples, since {@code getRGB} would brighten it. */
    private static Pixels decode(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        boolean isGrey = image.getColorModel().getNumColorComponents() == 1
                && !(image.getColorModel() instanceof IndexColorModel);
        return visible(Pixels.of(
                image.getWidth(),
                image.getHeight(),
                (x, y) -> isGrey
                        ? image.getRGB(x, y) & 0xFF000000 | image.getRaster().getSample(x, y, 0) * 0x010101
                        : image.getRGB(x, y)));
    }

    private static Pixels visible(Pixels pixels) {
        return Pixels.of(pixels.width(), pixels.height(), (x, y) -> pixels.alpha(x, y) == 0 ? 0 : pixels.argb(x, y));
    }
}
