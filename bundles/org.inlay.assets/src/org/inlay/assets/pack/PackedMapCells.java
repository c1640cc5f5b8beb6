package org.inlay.assets.pack;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.CellRow;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/** The {@code legend} and {@code levels} of a world map's file in the pack: one character for each cell. */
final class PackedMapCells {
    private static final int NOTHING = '_';

    private final Project project;
    private final BlockMap map;
    private final Size size;
    private final Legend legend;
    private final Map<CellCode, Integer> characters = new HashMap<>();
    private final Map<String, Object> entries = new LinkedHashMap<>();
    private final Set<String> symbols;
    private int lastCharacter;

    private PackedMapCells(Project project, BlockMap map) {
        this.project = project;
        this.map = map;
        this.size = Maps.size(map);
        this.legend = new Legend(map);
        this.symbols = map.getLegend().stream().map(Swatch::getSymbol).collect(Collectors.toSet());
    }

    static Map<String, Object> of(Project project, BlockMap map) {
        return new PackedMapCells(project, map).toJson();
    }

    private Map<String, Object> toJson() {
        map.getLegend().forEach(swatch -> characterOf(new CellCode(swatch.getSymbol(), CellCode.NO_NUMBER, Flip.NONE)));
        List<GridLayer> layers = MapLayers.all(map, GridLayer.class);
        List<Object> levels = IntStream.rangeClosed(
                        0, layers.stream().mapToInt(ResolvedMap::levelOf).max().orElse(0))
                .<Object>mapToObj(level -> level(layers.stream()
                        .filter(layer -> ResolvedMap.levelOf(layer) == level)
                        .toList()))
                .toList();
        return JsonText.object("legend", entries, "levels", levels);
    }

    private Map<String, Object> level(List<GridLayer> layers) {
        List<GridLayer> blocks = layers.stream()
                .filter(layer -> layer instanceof BlockLayer && !layer.getRows().isEmpty())
                .toList();
        return JsonText.object(
                "blocks",
                blocks.isEmpty() ? List.of() : rows(blocks),
                "overlays",
                layers.stream()
                        .filter(TileLayer.class::isInstance)
                        .map(layer -> rows(List.of(layer)))
                        .toList());
    }

    /** Spells layers as one plane, in which the uppermost paint of each cell counts. */
    private List<String> rows(List<GridLayer> layers) {
        return IntStream.range(0, size.height())
                .mapToObj(row -> {
                    int[] line = new int[size.width()];
                    Arrays.fill(line, NOTHING);
                    for (GridLayer layer : layers) {
                        CellRow cells = LayerCells.row(layer, row);
                        int[] own = cells.codes().stream()
                                .mapToInt(this::characterOf)
                                .toArray();
                        for (int column = 0; column < Math.min(line.length, cells.length()); column++) {
                            int character = own[cells.indexAt(column)];
                            line[column] = character == NOTHING ? line[column] : character;
                        }
                    }
                    return new String(line, 0, line.length);
                })
                .toList();
    }

    /** A symbol of one letter stands for itself. Any other paint gets a letter or a digit that is no symbol. */
    private int characterOf(CellCode code) {
        return characters.computeIfAbsent(
                code,
                first -> legend.paintOf(code)
                        .map(paint -> {
                            int character = code.toString().length() == 1
                                    ? code.symbol().charAt(0)
                                    : freeCharacter();
                            EObject resource = project.get(paint.ref());
                            Map<String, Object> entry = JsonText.object(
                                    "ref",
                                    Ref.to(resource),
                                    "id",
                                    SpriteTypes.idOf(resource),
                                    "modifier",
                                    paint.modifier());
                            if (paint.flip() != Flip.NONE) {
                                entry.put("flip", paint.flip());
                            }
                            entries.put(Character.toString(character), entry);
                            return character;
                        })
                        .orElse(NOTHING));
    }

    private int freeCharacter() {
        do {
            lastCharacter++;
            if (lastCharacter > Character.MAX_CODE_POINT) {
                throw Refusal.badInput(Ref.to(map)
                        + " has more different paints than there are letters for a pack's legend; divide the map");
            }
        } while (!Character.isLetterOrDigit(lastCharacter) || symbols.contains(Character.toString(lastCharacter)));
        return lastCharacter;
    }
}
