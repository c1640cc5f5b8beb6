package org.inlay.interop.merging;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;

/** Gives each cel a sprite. One that the project knows stays in its sheet; a new one joins a sheet of its group and size. */
final class SheetMerge {
    private final Merge merge;
    private final Draft draft;

    SheetMerge(Merge merge) {
        this.merge = merge;
        this.draft = merge.draft();
    }

    /** @return the draft's sprites */
    Map<Cel, Sprite> run() {
        Artwork artwork = merge.artwork();
        Map<Cel, Sprite> sprites = new LinkedHashMap<>();
        if (artwork.home().isPresent()) {
            Sheet home = draft.edit(artwork.home().get(), Sheet.class);
            Map<Cell, Sprite> placed = Sheets.byCell(home);
            artwork.cels()
                    .forEach(cel -> sprites.put(
                            cel,
                            placed.computeIfAbsent(
                                    cel.place().orElseThrow(),
                                    place -> Sheets.add(home, draft.takeId(merge.type(SpriteTypes.SPRITE)), place))));
            return sprites;
        }
        List<Sheet> saved = merge.earlier().holders(Sheet.class);
        Map<Cel, Sprite> known = Matching.of(artwork, new Painter(merge.project()), saved);
        List<SheetPlan> plans = saved.stream()
                .map(sheet -> new SheetPlan(merge, draft.edit(Ref.to(sheet), Sheet.class), Optional.of(sheet)))
                .collect(Collectors.toCollection(ArrayList::new));
        artwork.cels().stream()
                .filter(known::containsKey)
                .forEach(cel ->
                        plans.get(saved.indexOf(Sheets.of(known.get(cel)))).keep(cel, known.get(cel)));
        for (Cel cel : artwork.cels().stream()
                .filter(fresh -> !known.containsKey(fresh))
                .toList()) {
            plans.stream()
                    .filter(plan -> plan.suits(cel))
                    .findFirst()
                    .orElseGet(() -> {
                        plans.add(new SheetPlan(merge, newSheet(cel, plans), Optional.empty()));
                        return plans.get(plans.size() - 1);
                    })
                    .add(cel);
        }
        plans.forEach(plan -> sprites.putAll(plan.write()));
        return sprites;
    }

    private Sheet newSheet(Cel first, List<SheetPlan> others) {
        ResourceType type = merge.type(SpriteTypes.SHEET);
        String mark = merge.earlier().mark(first.group());
        String wanted = merge.name(
                (first.group() + (others.stream().anyMatch(plan -> plan.isOf(mark)) ? " " + first.size() : ""))
                        .strip());
        String name = Names.unique(
                wanted,
                taken -> !draft.freeName(type, taken).equals(taken)
                        || merge.project().folder().exists(Names.beside(type.pathFor(taken), taken + ".png")));
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        sheet.setImportedAs(mark);
        draft.create(type, name, sheet);
        return sheet;
    }
}
