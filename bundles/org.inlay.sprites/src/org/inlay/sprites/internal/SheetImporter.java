package org.inlay.sprites.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.edits.CellSizeGuesser;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.values.Size;

/**
 * {@code inlay import sheet}: New Sheet for the command line. Its options are {@code cell}, {@code author} and
 * {@code license}.
 */
public final class SheetImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        byte[] file = SheetEdits.readImage(source, report);
        Pixels image = SheetEdits.decodePng(source.toString(), file);
        Ref sheet = SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        name.orElseGet(() -> SheetEdits.nameFor(source)),
                        file,
                        options.containsKey("cell")
                                ? size(options.get("cell"))
                                : CellSizeGuesser.guess(
                                        image, draft.project().settings().tileSize()),
                        options.getOrDefault("author", ""),
                        options.getOrDefault("license", ""),
                        true));
        SheetEdits.labelFromFileName(draft, sheet, source);
    }

    private static Size size(String text) {
        try {
            return Size.parse(text);
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput("the cell size " + Wording.quote(text) + " cannot be read: " + e.getMessage());
        }
    }
}
