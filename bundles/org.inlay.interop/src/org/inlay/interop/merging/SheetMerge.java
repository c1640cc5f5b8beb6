package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;

/**
 * Gives each cel a sprite. A known sprite stays on its sheet; a new one joins a sheet of its group and size. The sheets
 * are written last, once it is known which sprites that the artist deleted are needed again.
 */
final class SheetMerge {
    private final ArtworkMerge merge;
    private final Draft draft;
    private final List<SheetPlan> plans = new ArrayList<>();
    private final Map<Cel, Sprite> sprites = new IdentityHashMap<>();
    private final Map<Ref, String> previousKeys = new HashMap<>();
    private final Map<Ref, String> keys = new HashMap<>();
    private final Set<Ref> shown = new HashSet<>();

    SheetMerge(ArtworkMerge merge) {
        this.merge = merge;
        this.draft = merge.draft();
        merge.artwork().homeSheet().ifPresentOrElse(this::useHomeSheet, this::planSheets);
        sprites.forEach((cel, sprite) -> {
            keys.put(Ref.to(sprite), cel.key());
            if (merge.art().isShown(cel)) {
                markShown(Ref.to(sprite));
            }
        });
    }

    Ref spriteOf(Cel cel) {
        return Ref.to(sprites.get(cel));
    }

    /** Returns a sprite's key in the last import; for any other sprite, its reference. */
    String previousKey(Ref sprite) {
        return previousKeys.getOrDefault(sprite, sprite.toString());
    }

    /** Returns the key of a sprite of the source in this import. */
    String key(Ref sprite) {
        return keys.get(sprite);
    }

    /** Notes that an animation shows a sprite. */
    void markShown(Ref sprite) {
        shown.add(sprite);
    }

    /**
     * Returns the base of the first sheet, which also lists the import's animations. Empty if the import has no sheet
     * of its own.
     */
    Optional<ImportMergeBase> firstSheetBase() {
        return plans.stream().findFirst().map(SheetPlan::base);
    }

    /** @return the sheets that have sprites of the source */
    List<Ref> write() {
        merge.art().add(merge.artwork(), sprites);
        return merge.artwork()
                .homeSheet()
                .map(List::of)
                .orElseGet(() -> plans.stream()
                        .flatMap(plan -> plan.write(shown).stream())
                        .toList());
    }

    private void useHomeSheet(Ref ref) {
        Sheet home = draft.edit(ref, Sheet.class);
        Map<Cell, Sprite> placed = Sheets.byCell(home);
        for (Cel cel : merge.artwork().cels()) {
            Sprite sprite = placed.computeIfAbsent(cel.place().orElseThrow(), place -> Sheets.add(draft, home, place));
            sprites.put(cel, sprite);
            previousKeys.put(Ref.to(sprite), cel.key());
        }
    }

    private void planSheets() {
        List<Cel> cels = merge.artwork().cels();
        List<Sheet> saved = merge.previousImport().resources(Sheet.class);
        List<SpriteMatcher.PreviousSprite> previousSprites =
                SpriteMatcher.previousSprites(new SpritePainter(merge.project()), saved);
        Map<Cel, SpriteMatcher.PreviousSprite> matched = SpriteMatcher.match(merge.artwork(), previousSprites);
        saved.forEach(
                sheet -> plans.add(new SheetPlan(merge, draft.edit(Ref.to(sheet), Sheet.class), Optional.of(sheet))));
        previousSprites.forEach(
                former -> former.sprite().ifPresent(sprite -> previousKeys.put(Ref.to(sprite), former.key())));
        cels.stream().filter(matched::containsKey).forEach(cel -> {
            SpriteMatcher.PreviousSprite former = matched.get(cel);
            sprites.put(cel, plans.get(saved.indexOf(former.sheet())).reuseSprite(cel, former));
            previousKeys.put(spriteOf(cel), former.key());
        });
        cels.stream()
                .filter(cel -> !matched.containsKey(cel))
                .forEach(cel -> sprites.put(cel, planFor(cel).add(cel)));
    }

    private SheetPlan planFor(Cel cel) {
        return plans.stream().filter(plan -> plan.accepts(cel)).findFirst().orElseGet(() -> {
            plans.add(new SheetPlan(merge, newSheet(cel), Optional.empty()));
            return plans.get(plans.size() - 1);
        });
    }

    private Sheet newSheet(Cel first) {
        ResourceType type = merge.type(SpriteTypes.SHEET);
        String mark = merge.previousImport().importedAs(first.group());
        String wanted = merge.resourceName(
                (first.group() + (plans.stream().anyMatch(plan -> plan.hasImportedAs(mark)) ? " " + first.size() : ""))
                        .strip());
        String name = SheetEdits.freeName(draft, wanted);
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        sheet.setImportedAs(mark);
        merge.resourceLabel(first.group()).ifPresent(sheet::setLabel);
        draft.create(type, name, sheet);
        return sheet;
    }
}
