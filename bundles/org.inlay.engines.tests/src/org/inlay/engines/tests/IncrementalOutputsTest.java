package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;
import org.inlay.core.output.ExportRequest;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After any edits of the sample, the outputs that builds have kept up to date equal a full export with no cache. */
class IncrementalOutputsTest {
    private static final int ROUNDS = Integer.getInteger("inlay.rounds", 3);
    private static final List<String> FORMATS = List.of("godot", "json", "phaser", "pixi", "libgdx");

    @TempDir
    private Path scratch;

    private final Random random = new Random(23);
    private TestProject folder;
    private int lastNumber;

    /** Most builds are those of one open project, as in the IDE. The others start from the cache file. */
    @Test
    void buildsAfterRandomEditsEqualFullExports() {
        folder = TestProject.copyOf(Samples.own("Data"), scratch.resolve("work/Data"));
        folder.write(
                "inlay.yaml",
                FORMATS.stream()
                        .map(format -> "  - {format: " + format + ", to: ../" + format + "}\n")
                        .collect(Collectors.joining("", folder.read("inlay.yaml") + "outputs:\n", "")));
        Project open = folder.aged().open();
        build(open);
        List<Runnable> edits = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (int step = 0; step < 3; step++) {
                if (edits.isEmpty()) {
                    edits.addAll(allEdits());
                    Collections.shuffle(edits, random);
                }
                edits.remove(0).run();
            }
            folder.aged();
            List<Problem> problems = build(round % 3 == 1 ? folder.open() : open);
            assertThat(problems).noneMatch(Problem::isError);
            Project fresh = Project.openWithoutCache(folder.root());
            for (String format : FORMATS) {
                assertEqualsFullExport(fresh, format, round, problems);
            }
        }
    }

    private List<Runnable> allEdits() {
        return List.of(
                () -> replaceOne(
                        ".anim", "frameTime: \\d+ms", () -> "frameTime: " + (100 + 50 * random.nextInt(4)) + "ms"),
                () -> replaceOne(".anim", "(?<=water@)\\d+", () -> "" + random.nextInt(56)),
                () -> replaceOne("water.tile", "(?<=shore_)[nesw]\\b", () -> pick(List.of("n", "e", "s", "w"))),
                () -> replaceOne("village.sprites", "(?<=size: )\\d+", () -> "" + (1 + random.nextInt(8))),
                () -> replaceOne(".entity", "(?<=speed: |max: )\\d+", () -> "" + (1 + random.nextInt(99))),
                () -> replaceOne("coast.map", "(?<=[gsw]{3})[gsw](?=[gsw]{3})", () -> pick(List.of("g", "s", "w"))),
                this::repaint,
                this::rename,
                this::addOrDelete);
    }

    private void replaceOne(String suffix, String regex, Supplier<String> replacement) {
        Pattern pattern = Pattern.compile(regex);
        String path = pick(files(suffix).stream()
                .filter(each -> pattern.matcher(folder.read(each)).find())
                .toList());
        String text = folder.read(path);
        MatchResult match = pick(pattern.matcher(text).results().toList());
        folder.write(path, text.substring(0, match.start()) + replacement.get() + text.substring(match.end()));
    }

    private void repaint() {
        String path = pick(List.of(
                "Spritesheet/water.png",
                "Spritesheet/terrain.png",
                "Spritesheet/village.png",
                "Spritesheet/villager.png",
                "Assets/oak.png"));
        Pixels before = folder.pixels(path);
        int tint = 0xFF808080 | random.nextInt();
        folder.write(path, ImageFiles.encodePng(before.multiplied(tint)));
    }

    private void rename() {
        String path = pick(List.of(pick(files(".tile")), pick(files(".material")), pick(files(".anim"))));
        if (!path.matches(".*/(blank|water|shore_.)\\.\\w+")) {
            folder.succeed(
                    "rename",
                    folder.open().index().inFile(path).orElseThrow().ref().toString(),
                    "renamed" + ++lastNumber);
        }
    }

    /** The new tile sorts before the others, so it moves their terrain sets. */
    private void addOrDelete() {
        if (folder.has("Tiles/added.tile")) {
            folder.delete("Tiles/added.tile");
        } else {
            folder.withTile("added", 50 + ++lastNumber, "N: added, layers: [water]", "layers: [shore_n]");
        }
    }

    private void assertEqualsFullExport(Project fresh, String format, int round, List<Problem> built) {
        Report report = new Report();
        Map<String, String> full = new TreeMap<>();
        new ExportRequest(format, Map.of())
                .prepare(fresh, scratch.resolve("unwritten"), report)
                .changes()
                .changes()
                .forEach(change ->
                        full.put(change.path(), new String(change.after().orElseThrow(), StandardCharsets.ISO_8859_1)));
        Map<String, String> kept = new TestProject(scratch.resolve("work/" + format)).snapshot();
        assertThat(full).hasSizeGreaterThan(10);
        assertThat(Stream.concat(full.keySet().stream(), kept.keySet().stream())
                        .distinct()
                        .filter(path -> !Objects.equals(full.get(path), kept.get(path))))
                .as("the stale files of %s in round %d", format, round)
                .isEmpty();
        assertThat(report.problems()).isSubsetOf(built);
    }

    private static List<Problem> build(Project project) {
        project.refresh();
        BuildPipeline pipeline = new BuildPipeline(project, false);
        pipeline.run(project.settings().engine(), false);
        project.saveCache();
        return pipeline.problems();
    }

    private List<String> files(String suffix) {
        return new Folder(folder.root())
                .list().keySet().stream()
                        .filter(path -> path.endsWith(suffix))
                        .sorted()
                        .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
