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
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Autotile;
import org.inlay.sprites.edits.AutotileLayout;
import org.inlay.sprites.edits.SheetEdits;

/** {@code inlay import autotile}. */
public final class AutotileImporter implements Importer {

    @Override
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) {
        Report report = draft.report();
        byte[] file = SheetEdits.readImage(source, report);
        Pixels image = SheetEdits.decodePng(source.toString(), file);
        int tileSize = draft.project().settings().tileSize();
        Optional<AutotileLayout> named =
                Optional.ofNullable(options.get("layout")).map(AutotileLayout::named);
        Autotile autotile;
        try {
            autotile = new Autotile(image, named.orElseGet(() -> AutotileLayout.recognise(image, tileSize)), tileSize);
        } catch (Refusal misfit) {
            throw Refusal.of(source + ": " + misfit.getMessage());
        }
        autotile.create(
                draft,
                new Autotile.Request(
                        name.orElseGet(() -> SheetEdits.nameFor(source)),
                        file,
                        Optional.ofNullable(options.get("against")).map(AutotileImporter::tile),
                        options.getOrDefault("author", ""),
                        options.getOrDefault("license", "")));
    }

    private static Ref tile(String text) {
        return Ref.parse(text)
                .filter(ref -> ref.type().equals(SpriteTypes.TILE))
                .orElseThrow(() -> Refusal.badInput(Wording.quote(text) + " is no tile; write tile/name or tile#id"));
    }
}
