package org.inlay.sprites.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.StoredForm;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.PaintedSprite;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Flip;

/**
 * Gives a map a reference to each sprite that its rows name by number. Usages, safe delete and {@code check} then cover
 * the cells, and cells follow when a refactoring points such a reference elsewhere.
 */
public final class PaintedSpriteReferences implements StoredForm {
    @Override
    public void afterRead(EObject root, Reading reading) {
        listSprites((BlockMap) root, reading::impliedReference);
    }

    @Override
    public void beforeWrite(Project project, EObject root) {
        BlockMap map = (BlockMap) root;
        Legend legend = new Legend(map);
        Map<CellCode, CellCode> moved = new HashMap<>();
        for (Swatch swatch : List.copyOf(map.getLegend())) {
            for (PaintedSprite painted : swatch.getPainted()) {
                Ref now = Ref.to((EObject) painted.eGet(SpritesPackage.Literals.PAINTED_SPRITE__SPRITE, false));
                Ref before = new Ref(SpriteTypes.SPRITE, painted.getAsRead());
                Ref byNumber = now.partName().matches("\\d+")
                        ? now
                        : project.index().find(now).map(Entry::ref).orElse(before);
                if (!byNumber.key().equals(before.key())) {
                    moved.put(
                            new CellCode(swatch.getSymbol(), Integer.parseInt(before.partName()), Flip.NONE),
                            legend.codeFor(project, MapPaint.of(byNumber)));
                }
            }
        }
        moved.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        if (!moved.isEmpty()) {
            MapLayers.all(map, GridLayer.class)
                    .forEach(layer -> LayerCells.setRows(
                            layer,
                            layer.getRows().stream()
                                    .map(row -> respell(row, moved))
                                    .toList()));
        }
        listSprites(map, (holder, sprite) -> project.reference(sprite));
    }

    private static CellRow respell(CellRow row, Map<CellCode, CellCode> moved) {
        UnaryOperator<CellCode> respelling =
                code -> Optional.ofNullable(moved.get(new CellCode(code.symbol(), code.number(), Flip.NONE)))
                        .map(next -> new CellCode(next.symbol(), next.number(), code.flip()))
                        .orElse(code);
        return row.codes().stream().allMatch(code -> respelling.apply(code) == code)
                ? row
                : CellRow.of(row.cells(0).stream().map(respelling).toList());
    }

    private static void listSprites(BlockMap map, BiFunction<EObject, Ref, EObject> reference) {
        Map<String, SortedSet<Integer>> numbers = Maps.codes(map).stream()
                .filter(CellCode::hasNumber)
                .collect(Collectors.groupingBy(
                        CellCode::symbol, Collectors.mapping(CellCode::number, Collectors.toCollection(TreeSet::new))));
        for (Swatch swatch : map.getLegend()) {
            swatch.getPainted().clear();
            if (swatch.eGet(SpritesPackage.Literals.SWATCH__SHEET, false) instanceof Sheet sheet) {
                for (int number : numbers.getOrDefault(swatch.getSymbol(), Collections.emptySortedSet())) {
                    Ref sprite = Ref.part(SpriteTypes.SPRITE, Ref.to(sheet).name(), number);
                    PaintedSprite painted = SpritesFactory.eINSTANCE.createPaintedSprite();
                    ((InternalEList<PaintedSprite>) swatch.getPainted()).addUnique(painted);
                    painted.setAsRead(sprite.name());
                    painted.setSprite((Sprite) reference.apply(painted, sprite));
                }
            }
        }
    }
}
