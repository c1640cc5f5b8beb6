package org.inlay.bake.formats;

import java.io.File;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Skeleton;
import org.inlay.bake.rig.Submesh;
import org.inlay.core.Names;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.LfsPointer;
import org.inlay.graphics.Pixels;
import org.joml.Matrix4fc;

/**
 * Gives a model reader access to the model's folder, and collects the submeshes, source files and warnings that the
 * reader finds. No file name in a model can lead out of the folder.
 */
public final class ModelFolder {
    private static final long MAX_BYTES = 256L << 20;
    private static final Pattern OUTSIDE_FOLDER = Pattern.compile("(?s)(?:[A-Za-z][A-Za-z0-9+.-]*:|/|\\.\\.(?:/|$)).*");

    /** Parses the bytes of one file. */
    public interface FileParser<T> {
        /** @throws IOException with a message that tells the user what is wrong with the file */
        T parse(byte[] file) throws IOException;
    }

    private final Path main;
    private final String shownFolder;
    private final Set<Path> sources = new LinkedHashSet<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final List<Submesh> submeshes = new ArrayList<>();
    private long vertices;
    private long triangles;

    /** @param shown the path of the model's main file as messages print it */
    ModelFolder(Path main, String shown) {
        this.main = main.toAbsolutePath().normalize();
        this.shownFolder =
                shown.substring(0, Math.max(shown.lastIndexOf('/'), shown.lastIndexOf(File.separatorChar)) + 1);
    }

    public String mainFile() {
        return main.getFileName().toString();
    }

    /** Returns whether the named file exists and lies inside the model's folder. */
    public boolean has(String name) {
        return locate(name).filter(Files::isRegularFile).isPresent();
    }

    /** @throws Refusal naming the file, if it is missing, outside the model's folder or malformed */
    public <T> T read(String name, FileParser<T> parser) {
        Path file = requireInFolder(name);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new IOException("it is no file");
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            return parser.parse(LfsPointer.requireNotPointer(Files.readAllBytes(file)));
        } catch (BufferUnderflowException e) {
            throw Refusal.badInput("cannot read " + shownFolder + name + ": it is truncated");
        } catch (IOException e) {
            throw Refusal.cannotRead(shownFolder + name, e);
        }
    }

    /** Reads a texture. If its file is missing, adds a warning and returns empty. */
    public Optional<Pixels> readTexture(String name, FileParser<Pixels> decoder) {
        if (Files.exists(requireInFolder(name))) {
            return Optional.of(read(name, decoder));
        }
        warn("missing-texture", "the texture " + name + " is missing, so what it covers is drawn in a plain colour");
        return Optional.empty();
    }

    public void warn(String rule, String message) {
        warnings.add(Problem.warning(Location.startOf(shownFolder + mainFile()), rule, message));
    }

    /** @throws IOException if there is nothing to draw */
    public Model buildModel(Skeleton skeleton, List<ModelClip> clips, Matrix4fc upright) throws IOException {
        if (submeshes.stream().allMatch(submesh -> submesh.geometry().triangles().length == 0)) {
            throw new IOException("it has no triangles");
        }
        return new Model(
                Names.stem(mainFile()),
                skeleton,
                List.copyOf(submeshes),
                List.copyOf(clips),
                upright,
                List.copyOf(sources),
                warnings.stream().distinct().toList());
    }

    /**
     * @throws IOException once the model exceeds the vertex or triangle limit. Each submesh counts as at least 100
     *     vertices.
     */
    public void add(Submesh submesh) throws IOException {
        submeshes.add(submesh);
        vertices += Math.max(100, submesh.geometry().vertexCount());
        triangles += submesh.geometry().triangles().length / 3;
        if (vertices > Model.MAX_VERTICES || triangles > Model.MAX_TRIANGLES) {
            throw new IOException("it is over the limit of " + Model.MAX_VERTICES + " vertices and "
                    + Model.MAX_TRIANGLES + " triangles");
        }
    }

    private Path requireInFolder(String name) {
        Path file = (name.equals(mainFile()) ? Optional.of(main) : locate(name))
                .orElseThrow(
                        () -> Refusal.badInput("cannot read " + shownFolder + mainFile() + ": " + Wording.quote(name)
                                + " is not within the model's folder; copy it in, and name it from there"));
        sources.add(file);
        return file;
    }

    /**
     * Resolves a name, or returns empty if it leads out of the folder. Accepts backslashes and any letter case, as in
     * models made on Windows.
     */
    private Optional<Path> locate(String name) {
        String relative = Names.beside("", name.replace('\\', '/'));
        if (OUTSIDE_FOLDER.matcher(relative).matches()
                || OUTSIDE_FOLDER.matcher(name).matches()) {
            return Optional.empty();
        }
        try {
            Path exact = main.resolveSibling(relative).normalize();
            Path file = Files.exists(exact)
                    ? exact
                    : Stream.ofNullable(exact.getParent().toFile().list())
                            .flatMap(Stream::of)
                            .filter(exact.getFileName().toString()::equalsIgnoreCase)
                            .sorted()
                            .findFirst()
                            .map(exact::resolveSibling)
                            .orElse(exact);
            return file.startsWith(main.getParent())
                            && (!Files.exists(file)
                                    || file.toRealPath()
                                            .startsWith(main.getParent().toRealPath()))
                    ? Optional.of(file)
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
