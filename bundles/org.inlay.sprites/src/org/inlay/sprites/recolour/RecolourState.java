package org.inlay.sprites.recolour;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Recolouring;
import org.inlay.sprites.model.Sheet;

/** How a saved sheet stands to the sheet that it is recoloured from. */
public enum RecolourState {
    /** The sheet is up to date, or is not recoloured. */
    CURRENT,
    /** The sheet can be brought up to date, and nothing is lost by that. */
    STALE,
    /** The sheet is out of date, and its image is not the one that Inlay made. */
    PAINTED,
    /** The sheet cannot be made, because its source is missing or unreadable, or the sources form a cycle. */
    BLOCKED;

    public static RecolourState of(Project project, Sheet sheet) {
        if (sheet.getRecolour() == null) {
            return CURRENT;
        }
        Optional<Sheet> source = sourceOf(sheet)
                .filter(found -> SheetImages.of(project).failure(found).isEmpty()
                        && !Sheets.cellSize(found).isEmpty());
        Optional<byte[]> sourceFile = source.flatMap(found -> SheetImages.file(project, found));
        if (sourceFile.isEmpty()
                || leadsToCycle(sheet)
                || SheetImages.path(sheet).isEmpty()) {
            return BLOCKED;
        }
        if (isMadeFrom(project, sheet, sourceFile.get()) && RecolourLayout.matches(sheet, source.get())) {
            return CURRENT;
        }
        return isPainted(project, sheet) ? PAINTED : STALE;
    }

    /** Whether a recoloured sheet has an image other than the one that Inlay made. */
    public static boolean isPainted(Project project, Sheet sheet) {
        return SheetImages.path(sheet).filter(project.folder()::exists).isPresent()
                && SheetImages.of(project)
                        .image(sheet)
                        .filter(image ->
                                resultHash(image).equals(sheet.getRecolour().getResultHash()))
                        .isEmpty();
    }

    public static Optional<Sheet> sourceOf(Sheet sheet) {
        return Optional.ofNullable(sheet.getRecolour())
                .map(Recolouring::getSource)
                .filter(source -> !source.eIsProxy());
    }

    /** Returns the sheet, its source, the source of that and so on, each once. */
    public static List<Sheet> chainOf(Sheet sheet) {
        Set<Sheet> chain = new LinkedHashSet<>();
        Sheet next = sheet;
        while (next != null && chain.add(next)) {
            next = sourceOf(next).orElse(null);
        }
        return List.copyOf(chain);
    }

    private static boolean leadsToCycle(Sheet sheet) {
        List<Sheet> chain = chainOf(sheet);
        return sourceOf(chain.get(chain.size() - 1)).isPresent();
    }

    static boolean isMadeFrom(Project project, Sheet sheet, byte[] sourceFile) {
        return SheetImages.path(sheet).filter(project.folder()::exists).isPresent()
                && sourceHash(sourceFile, ColourTable.of(sheet.getRecolour()))
                        .equals(sheet.getRecolour().getSourceHash());
    }

    static String sourceHash(byte[] sourceFile, ColourTable colours) {
        String swaps = colours.swaps().entrySet().stream()
                .map(swap -> swap.getKey() + "=" + swap.getValue())
                .sorted()
                .collect(Collectors.joining());
        return Sheets.hash((Sheets.hash(sourceFile) + swaps).getBytes(StandardCharsets.UTF_8));
    }

    /** Hashes what can be seen, so that an image that was only compressed again does not count as painted on. */
    public static String resultHash(Pixels image) {
        ByteBuffer bytes =
                ByteBuffer.allocate(Integer.BYTES * (image.area() + 1)).putInt(image.width());
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                bytes.putInt(image.alpha(x, y) == 0 ? 0 : image.argb(x, y));
            }
        }
        return Sheets.hash(bytes.array());
    }
}
