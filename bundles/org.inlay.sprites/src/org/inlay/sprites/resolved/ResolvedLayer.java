package org.inlay.sprites.resolved;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;

/** One step in drawing a map. A layer of the document gives one or more, and a group none of its own. */
public sealed interface ResolvedLayer permits ResolvedGrid, ResolvedLayer.OfObjects, ResolvedLayer.OfImage {
    MapLayer source();

    LayerStyle style();

    /** Whether characters pass behind those of its things that stand further south. */
    boolean isSorted();

    /**
     * A layer of objects.
     *
     * @param pictures its visible objects that have a picture, back to front
     */
    record OfObjects(ObjectLayer source, LayerStyle style, List<ObjectPicture> pictures) implements ResolvedLayer {
        @Override
        public boolean isSorted() {
            return source.isYSort();
        }
    }

    /**
     * A layer of one picture.
     *
     * @param image a sheet or a sprite
     */
    record OfImage(ImageLayer source, LayerStyle style, EObject image, boolean repeatsX, boolean repeatsY)
            implements ResolvedLayer {
        @Override
        public boolean isSorted() {
            return false;
        }
    }
}
