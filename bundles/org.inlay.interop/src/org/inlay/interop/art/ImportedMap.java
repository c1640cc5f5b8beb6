package org.inlay.interop.art;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Names;
import org.inlay.core.ResourceEdits;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/**
 * A map as its source gives it. The reader fills in the {@link #model}, which is in no project and has no legend and no
 * rows. Its cells, and its references, are kept beside it, since their sprites and objects exist only after the merge.
 * Cels may belong to other artworks.
 */
public final class ImportedMap {
    /** What one cell shows. */
    public record FlippedCel(Cel cel, Flip flip) {}
    /** What a reference of the model leads to. */
    public sealed interface Target {}
    /** The sprite of a cel. */
    public record CelTarget(Cel cel) implements Target {}
    /** A map of the same artwork. */
    public record MapTarget(String mapKey) implements Target {}
    /** An object of this map, or of another map of the same artwork. */
    public record ObjectTarget(String mapKey, String objectKey) implements Target {}
    /** A reference that the merge sets, such as a picture's art, an image layer's image or a property's ref. */
    public record Link(EObject holder, EReference feature, Target target) {}

    private final String key;
    private final String title;
    private final Size cellSize;
    private final BlockMap model = SpritesFactory.eINSTANCE.createBlockMap();
    private final Map<TileLayer, List<FlippedCel>> cells = new LinkedHashMap<>();
    private final Map<MapObject, String> objectKeys = new HashMap<>();
    private final Set<String> objectNames = new HashSet<>();
    private final List<Link> links = new ArrayList<>();

    /**
     * @param key tells the map from the others of its source, through any rename; empty if the source is one map
     * @param title is added to the import's name to name the map; empty if the source is one map
     * @param size in cells
     * @param cellSize in pixels
     */
    public ImportedMap(String key, String title, Size size, Size cellSize) {
        this.key = key;
        this.title = title;
        this.cellSize = cellSize;
        model.setSize(size);
    }

    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public Size cellSize() {
        return cellSize;
    }
    /**
     * The layers, objects and properties. Each layer needs a name, and a key that is made from the source's id for it
     * and is unique within the map.
     */
    public BlockMap model() {
        return model;
    }
    /** @param shown the layer's cells in reading order, for the whole size of the map, with null for an empty one */
    public void setCells(TileLayer layer, List<FlippedCel> shown) {
        cells.put(layer, shown);
    }
    /** Returns a layer's cells as they were set, or an empty list. */
    public List<FlippedCel> cells(TileLayer layer) {
        return cells.getOrDefault(layer, List.of());
    }
    /**
     * Gives an object the key by which links and the next import find it. Each object needs one that is unique within
     * the map. An object keeps a number above 0 unless that is taken, and otherwise gets the next free one.
     */
    public void setKey(MapObject object, String objectKey) {
        objectKeys.put(object, objectKey);
    }

    public String keyOf(MapObject object) {
        return objectKeys.get(object);
    }
    /** Makes a text an object's name if it is valid as one and still free, and otherwise its label. */
    public void setName(MapObject object, String text) {
        if (ResourceEdits.isPartName(text) && objectNames.add(Names.key(text))) {
            object.setName(text);
        } else if (!text.isEmpty()) {
            object.setLabel(text);
        }
    }

    public void link(EObject holder, EReference feature, Target target) {
        links.add(new Link(holder, feature, target));
    }

    public List<Link> links() {
        return Collections.unmodifiableList(links);
    }
    /** Returns the cels that the cells and the links show, with repeats. */
    public Stream<Cel> shownCels() {
        return Stream.concat(
                cells.values().stream()
                        .flatMap(List::stream)
                        .filter(Objects::nonNull)
                        .map(FlippedCel::cel),
                links.stream()
                        .map(Link::target)
                        .filter(CelTarget.class::isInstance)
                        .map(target -> ((CelTarget) target).cel()));
    }
}
