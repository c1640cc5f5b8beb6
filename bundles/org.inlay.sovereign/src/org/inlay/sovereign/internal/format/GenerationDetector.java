package org.inlay.sovereign.internal.format;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.inlay.core.files.Folder;

/**
 * Detects the generation of the engine's files. They carry no version, and G5 still ships a materials file, so the
 * tiles decide.
 */
public final class GenerationDetector {
    private static final Pattern DIAGONAL = Pattern.compile("\"(North|South)(east|west)TileSpriteId\"");
    private static final Pattern G5_WILDCARD = Pattern.compile("TileSpriteId\"\\s*:\\s*-3\\b");

    private GenerationDetector() {}

    /** Returns the folder's generation, or empty if it has no tiles that name a neighbour. */
    public static Optional<Generation> detect(Folder folder) {
        byte[] file = folder.read(EngineFile.TILES.path()).orElse(new byte[0]);
        String text = new String(file, StandardCharsets.ISO_8859_1);
        if (!text.contains("TileSpriteId\"")) {
            return Optional.empty();
        }
        Generation older = DIAGONAL.matcher(text).find() ? Generation.G4 : Generation.G3;
        boolean hasG5Wildcard = G5_WILDCARD.matcher(text).find();
        // The usual files need no parsing, which is slow in a large project.
        if (older == Generation.G4 && hasG5Wildcard == text.contains("\"ObscuredAnimatedSpriteIds\"")) {
            return Optional.of(hasG5Wildcard ? Generation.G5 : Generation.G4);
        }
        // Counting the tiles with a default context, rather than requiring one of each, also works if some tile lacks
        // it.
        long defaults = tilesWithDefault(file, older);
        if (hasG5Wildcard && tilesWithDefault(file, Generation.G5) >= defaults) {
            return Optional.of(Generation.G5);
        }
        return Optional.of(tilesWithDefault(file, Generation.G4) > defaults ? Generation.G4 : older);
    }

    /** Whether the folder is for engine 0.1 or 0.2, whose definitions are YAML. */
    public static boolean isG2(Folder folder) {
        return !folder.exists(EngineFile.SPRITES.path()) && folder.exists(g2Path());
    }

    public static String g2Path() {
        return EngineFile.SPRITES.path().replace(".json", ".yaml");
    }

    private static long tilesWithDefault(byte[] file, Generation generation) {
        return EngineFile.TILES.read(file, generation).records().values().stream()
                .filter(tile -> tile.contexts().stream().anyMatch(context -> generation.isDefault(context.pattern())))
                .count();
    }
}
