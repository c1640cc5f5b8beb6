package org.inlay.product;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * One answer to what a new project's game is made with.
 *
 * @param output the export that the game loads, or empty for an engine that loads the project's own folder
 */
record GameChoice(String label, Engine engine, Optional<GameChoice.Export> output) {
    /** @param folder where the files go within the game's folder */
    record Export(String format, String folder) {}

    /** Returns the choices whose exporter or engine target is installed. */
    static List<GameChoice> installed() {
        return Stream.of(
                        exporting("Godot", "godot", "inlay"),
                        exporting("Phaser", "phaser", "inlay"),
                        exporting("PixiJS", "pixi", "inlay"),
                        exporting("libGDX", "libgdx", "assets/inlay"),
                        Engine.installed().stream()
                                .filter(engine -> !engine.equals(noEngine()))
                                .sorted(Comparator.comparing(engine -> !engine.preferred()))
                                .map(engine -> new GameChoice(engine.label(), engine, Optional.empty())),
                        exporting("Another engine (JSON)", "json", "inlay"),
                        Stream.of(new GameChoice("Not decided yet", noEngine(), Optional.empty())))
                .flatMap(choices -> choices)
                .toList();
    }

    /**
     * Returns the folder that the output writes into. A web bundler serves only what lies in the game's {@code public}.
     */
    Optional<Path> outputIn(Path game) {
        return output.map(
                export -> (Set.of("phaser", "pixi").contains(export.format) && Files.isDirectory(game.resolve("public"))
                                ? game.resolve("public")
                                : game)
                        .resolve(export.folder)
                        .normalize());
    }

    /** Returns the changes that start the project. */
    ChangeSet start(Folder project, Path game, int tileSize) {
        if (output.isEmpty()) {
            return ProjectInit.of(project, Optional.of(engine), OptionalInt.of(tileSize))
                    .changes();
        }
        ChangeSet changes = ProjectInit.withOutput(
                project, output.get().format, outputIn(game).orElseThrow(), tileSize);
        // Godot would otherwise import the project's own images and sounds as well.
        return "godot".equals(output.get().format) && project.root().startsWith(game) && !project.exists(".gdignore")
                ? changes.then(
                        new ChangeSet("Hide from Godot", List.of(FileChange.write(project, ".gdignore", new byte[0]))))
                : changes;
    }

    private static Stream<GameChoice> exporting(String label, String format, String folder) {
        return Stream.of(new GameChoice(label, noEngine(), Optional.of(new Export(format, folder))))
                .filter(choice -> Exporter.installed().containsKey(format));
    }

    private static Engine noEngine() {
        return Engine.get("none");
    }
}
