package org.inlay.sprites.internal;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Starter;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Stamp;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Size;

/**
 * Fills a new resource. A map starts with empty layers. An animation, tile or material starts with the project's first
 * sprite, animation or tile respectively.
 */
public final class SpriteResourceStarter implements Starter {

    private static final Size NEW_STAMP_SIZE = new Size(3, 3);

    @Override
    public void fill(Project project, String name, EObject resource) {
        SpritesFactory factory = SpritesFactory.eINSTANCE;
        if (resource instanceof Animation animation) {
            Sprite sprite = (Sprite) firstResourceOf(project, SpriteTypes.SPRITE);
            animation
                    .getPhases()
                    .add(Animations.newPhase(Playback.DEFAULT_PHASE, Animations.DEFAULT_FRAME_TIME, List.of(sprite)));
        } else if (resource instanceof BlockMap map) {
            map.setSize(map instanceof Stamp ? NEW_STAMP_SIZE : Maps.DEFAULT_SIZE);
            map.getLayers().add(MapLayers.create(SpritesPackage.Literals.TILE_LAYER, "Ground"));
            if (!(map instanceof Stamp)) {
                TileLayer standing = (TileLayer) MapLayers.create(SpritesPackage.Literals.TILE_LAYER, "Scenery");
                standing.setYSort(true);
                map.getLayers()
                        .addAll(List.of(standing, MapLayers.create(SpritesPackage.Literals.OBJECT_LAYER, "Objects")));
            }
        } else if (resource instanceof Tile tile) {
            Context context = factory.createContext();
            context.getLayers().add(TileEdits.newLayer((Animation) firstResourceOf(project, SpriteTypes.ANIMATION)));
            tile.setLabel(name);
            tile.getContexts().add(context);
        } else {
            Subtype subtype = factory.createSubtype();
            subtype.setModifier(0);
            subtype.setFront((Tile) firstResourceOf(project, SpriteTypes.TILE));
            subtype.setTop((Tile) firstResourceOf(project, SpriteTypes.TILE));
            ((Material) resource).setLabel(name);
            ((Material) resource).getSubtypes().add(subtype);
        }
    }

    private static EObject firstResourceOf(Project project, String type) {
        return project.index().entries(project.types().get(type)).stream()
                .findFirst()
                .map(entry -> project.reference(entry.preferredRef()))
                .orElseThrow(() -> Refusal.of("the project has no " + type + " to start from; add one first"));
    }
}
