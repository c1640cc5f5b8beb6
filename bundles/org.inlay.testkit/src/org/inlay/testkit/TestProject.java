package org.inlay.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;

/** A Data folder for a test to write into, run commands on, and read back. */
public final class TestProject {
    public static final String SPRITES = "Sprite/SpriteDefinitions.json";
    public static final String ANIMATIONS = "Sprite/AnimatedSpriteDefinitions.json";
    public static final String TILES = "Sprite/TileSpriteDefinitions.json";
    public static final String MATERIALS = "World/MaterialDefinitions.json";
    /** The cell size of {@link #withSheet}. */
    public static final int CELL = 16;

    private final Path root;

    /** Wraps a folder without changing it. */
    public TestProject(Path root) {
        this.root = root;
    }

    /** A new project for the default engine: sprite 0, animation 0, tile 0 and material 1, each named {@code blank}. */
    public static TestProject blank(Path root) {
        return blank(root, "sovereign-0.6");
    }

    public static TestProject blank(Path root, String engine) {
        TestProject project = new TestProject(root);
        project.succeed("init", "--engine", engine);
        return project;
    }

    /** Copies another folder, except for hidden folders such as its caches. */
    public static TestProject copyOf(Path source, Path root) {
        TestProject project = new TestProject(root);
        Folder original = new Folder(source);
        original.list()
                .keySet()
                .forEach(path -> project.write(path, original.read(path).orElseThrow()));
        return project;
    }

    /** The colour that fills a cell of {@link #image}, by the cell's number in reading order. */
    public static int colourOf(int cell) {
        return 0xFF000000 | (cell + 1) * 0x3B6F95 & 0xFFFFFF;
    }

    /** Returns a grid of opaque cells, each in a different colour. */
    public static Pixels image(int columns, int rows) {
        return Pixels.of(columns * CELL, rows * CELL, (x, y) -> colourOf(y / CELL * columns + x / CELL));
    }

    public Path root() {
        return root;
    }

    /** Adds a sheet of {@link #image} with all its sprites. */
    public TestProject withSheet(String name, int columns, int rows) {
        write("Spritesheet/" + name + ".png", ImageFiles.encodePng(image(columns, rows)));
        write(
                "Spritesheet/" + name + ".yaml",
                "Filename: " + name + ".png\nSpriteWidth: " + CELL + "\nSpriteHeight: " + CELL
                        + "\nLicense: CC0-1.0\n");
        succeed("generate", "sheet/" + name);
        return this;
    }

    /** Adds an animation whose South frames are a YAML list's content, such as {@code bat@0, bat@1}. */
    public TestProject withAnimation(String name, int id, String frames) {
        return write(
                "Animations/" + name + ".anim",
                "id: " + id + "\nphases:\n  Default:\n    frameTime: 200ms\n    South: [" + frames + "]\n");
    }

    /** Adds a tile whose contexts are each a YAML mapping's content, such as {@code N: grass, layers: [water]}. */
    public TestProject withTile(String name, int id, String... contexts) {
        return write(
                "Tiles/" + name + ".tile",
                "id: " + id + "\ncontexts:\n"
                        + Stream.of(contexts)
                                .map(context -> "  - {" + context + "}\n")
                                .collect(Collectors.joining()));
    }

    public TestProject write(String path, String text) {
        return write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public TestProject write(String path, byte[] content) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.write(root.resolve(path), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Replaces text that must be there. */
    public TestProject replace(String path, String old, String replacement) {
        assertThat(read(path)).contains(old);
        return write(path, read(path).replace(old, replacement));
    }

    public TestProject delete(String... paths) {
        try {
            for (String path : paths) {
                Files.delete(root.resolve(path));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /**
     * Backdates recently written files, all to the same time as a checkout does, and waits until Inlay trusts their
     * stamps.
     */
    public TestProject aged() {
        Folder folder = new Folder(root);
        try {
            for (Map.Entry<String, FileStamp> file : folder.list().entrySet()) {
                if (!file.getValue().isSettled()) {
                    Files.setLastModifiedTime(
                            root.resolve(file.getKey()), FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        while (!folder.list().values().stream().allMatch(FileStamp::isSettled)) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
        return this;
    }

    public boolean has(String path) {
        return Files.exists(root.resolve(path));
    }

    public String read(String path) {
        return new String(bytes(path), StandardCharsets.UTF_8);
    }

    public byte[] bytes(String path) {
        return new Folder(root).read(path).orElseThrow(() -> new AssertionError("there is no file " + path));
    }

    public Pixels pixels(String path) {
        try {
            return ImageFiles.decode(bytes(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The content of every file outside hidden folders, one character for each byte. */
    public Map<String, String> snapshot() {
        Map<String, String> files = new TreeMap<>();
        new Folder(root)
                .list()
                .keySet()
                .forEach(path -> files.put(path, new String(bytes(path), StandardCharsets.ISO_8859_1)));
        return files;
    }

    public Project open() {
        return Project.open(root);
    }

    /** Runs {@code inlay COMMAND DIR ARGUMENTS}. */
    public Outcome run(String command, String... arguments) {
        return Outcome.of(
                root,
                Stream.concat(Stream.of(command, "."), Stream.of(arguments)).toArray(String[]::new));
    }

    public Outcome succeed(String command, String... arguments) {
        Outcome outcome = run(command, arguments);
        assertThat(outcome.status())
                .as("the status of %s, which printed %s%s", command, outcome.out(), outcome.err())
                .isZero();
        return outcome;
    }

    /** The lines that {@code inlay check} prints. */
    public List<String> problems() {
        return run("check").out().lines().toList();
    }
}
