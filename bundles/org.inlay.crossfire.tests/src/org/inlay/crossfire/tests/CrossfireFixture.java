package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.crossfire.names.ImageName;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.WallObjectName;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/** An arch tree and a project side by side. Each picture has one colour, which is derived from its name. */
record CrossfireFixture(TestProject work, TestProject tree, TestProject data) {
    static CrossfireFixture in(Path root) {
        return in(root, "sovereign-0.6");
    }

    static CrossfireFixture in(Path root, String engine) {
        return new CrossfireFixture(
                new TestProject(root),
                new TestProject(root.resolve("arch")),
                TestProject.blank(root.resolve("Data"), engine));
    }

    static Pixels picture(String face, int width, int height) {
        return Pixels.of(width, height, (x, y) -> 0xFF000000 | face.hashCode() * 7919);
    }

    static Pixels picture(String face) {
        return picture(face, 32, 32);
    }

    /** Writes faces, each given as {@code folder/NAME.PDA}. */
    CrossfireFixture faces(String... paths) {
        Stream.of(paths).forEach(path -> face(path, picture(path.substring(path.lastIndexOf('/') + 1))));
        return this;
    }

    CrossfireFixture face(String path, Pixels pixels) {
        tree.write(new ImageName(path, Optional.of("base")).toString(), StreamingPngWriter.encode(pixels));
        return this;
    }

    /** Writes the first face for each of the space-separated suffixes. */
    CrossfireFixture pieces(String stem, String suffixes) {
        return faces(Stream.of(suffixes.split(" "))
                .map(suffix -> stem + "_" + suffix + (suffix.contains(".") ? "" : ".111"))
                .toArray(String[]::new));
    }

    CrossfireFixture wall(String stem) {
        return pieces(stem, "0 1 2 3 4 5 6 7 8 9 A B C D E F");
    }

    /**
     * Writes a wall's sixteen objects. The function maps each object's joins to the mask of the picture that it shows.
     */
    CrossfireFixture objects(String stem, UnaryOperator<Joins> picture) {
        return text(
                stem + ".arc",
                Joins.WALL_PIECES.stream()
                        .map(joins -> "Object " + WallObjectName.of(stem, joins) + "|face " + stem + "_"
                                + picture.apply(joins).maskCode() + ".111|end")
                        .collect(Collectors.joining("|")));
    }

    /** Writes a text file of the tree, with each {@code |} replaced by a line break. */
    CrossfireFixture text(String path, String text) {
        tree.write(path, text.replace('|', '\n') + "\n");
        return this;
    }

    Outcome run(String line) {
        return Outcome.of(work.root(), line.split(" "));
    }

    Outcome runImport(String options) {
        Outcome outcome = run("import crossfire arch Data " + options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }

    TestProject runExport(String options) {
        Outcome outcome = run("export crossfire Data out " + options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new TestProject(work.root().resolve("out"));
    }

    /** Draws a tile with another tile as its neighbour in the given directions. */
    static Pixels drawAmong(Project project, String tile, String other, Joins joins) {
        Tile neighbour = (Tile) project.get(new Ref("tile", other));
        Map<Direction, Tile> around =
                joins.directions().stream().collect(Collectors.toMap(direction -> direction, direction -> neighbour));
        return new SpritePainter(project)
                .tile((Tile) project.get(new Ref("tile", tile)), new Neighbourhood(around, Set.of()), 0);
    }

    Pixels render(String ref, String... options) {
        data.succeed(
                "render",
                Stream.concat(Stream.of(ref, "--out", "../render.png"), Stream.of(options))
                        .toArray(String[]::new));
        return work.pixels("render.png");
    }
}
