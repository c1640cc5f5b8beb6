package org.inlay.bake;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.bake.render.RenderPass;
import org.inlay.core.Names;

/**
 * One set of frames that a bake makes. All layers of a bake line up, frame for frame.
 *
 * @param equipment empty for the body
 */
public record BakeLayer(Optional<MeshChoice.Equipment> equipment, RenderPass pass) {
    public static final BakeLayer BODY = new BakeLayer(Optional.empty(), RenderPass.COLOUR);

    /**
     * Returns a name such as {@code shadow}, {@code sword} or {@code sword_normals}. That of {@link #BODY} is empty.
     */
    public String name() {
        return Stream.concat(
                        equipment.map(MeshChoice.Equipment::name).stream(),
                        Stream.of(pass).filter(own -> own != RenderPass.COLOUR).map(own -> Names.key(own.name())))
                .collect(Collectors.joining("_"));
    }

    /**
     * Returns what the layer adds to the name of a file: nothing for the body, and otherwise such as {@code _sword}.
     */
    public String suffix() {
        return equals(BODY) ? "" : "_" + name();
    }

    /** Returns a layer for each pass of the body, and then for each pass of each piece of equipment. */
    public static List<BakeLayer> all(MeshChoice meshes, List<RenderPass> passes) {
        return Stream.concat(
                        Stream.of(Optional.<MeshChoice.Equipment>empty()),
                        meshes.equipment().stream().map(Optional::of))
                .flatMap(equipment -> passes.stream().map(pass -> new BakeLayer(equipment, pass)))
                .toList();
    }
}
