package org.inlay.bake.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.model.BakedLayer;
import org.inlay.bake.model.BakedSheet;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.render.RenderPass;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;

/** Finds, in what a recipe has recorded, the sheet and the animation of each layer. */
final class BakeRecords {
    private BakeRecords() {}

    /** Returns the record of the body and those of all layers, including any that the recipe no longer asks for. */
    static List<BakedSheet> all(Recipe recipe) {
        return Stream.ofNullable(recipe.getBaked())
                .flatMap(baked -> Stream.<BakedSheet>concat(Stream.of(baked), baked.getLayers().stream()))
                .toList();
    }

    /** Returns the records that the next bake writes to. */
    static List<BakedSheet> inUse(Recipe recipe) {
        if (recipe.getBaked() == null) {
            return List.of();
        }
        List<BakeLayer> layers = layersOf(recipe);
        List<BakedLayer> unused = new ArrayList<>(recipe.getBaked().getLayers());
        layers.forEach(layer -> formerOf(layer, layers, unused).ifPresent(unused::remove));
        return all(recipe).stream()
                .filter(record -> unused.stream().noneMatch(record::equals))
                .toList();
    }

    /** Returns whether each layer that the recipe asks for has a sheet and an animation. */
    static boolean isComplete(Recipe recipe) {
        Set<String> made = all(recipe).stream()
                .filter(record -> record.getSheet() != null && record.getAnimation() != null)
                .map(BakeRecords::nameOf)
                .collect(Collectors.toSet());
        return layersOf(recipe).stream().map(layer -> Names.key(layer.name())).allMatch(made::contains);
    }

    /**
     * Finds the record of a layer by its name. Failing that, the layer may have been renamed: its record has the same
     * meshes and pass, under a name that no layer has now.
     */
    static Optional<BakedLayer> formerOf(BakeLayer layer, Collection<BakeLayer> layers, List<BakedLayer> records) {
        Set<String> names = layers.stream().map(own -> Names.key(own.name())).collect(Collectors.toSet());
        return records.stream()
                .filter(record -> nameOf(record).equals(Names.key(layer.name())))
                .findFirst()
                .or(() -> layer.equipment()
                        .flatMap(equipment -> records.stream()
                                .filter(record -> !names.contains(nameOf(record))
                                        && passOf(record) == layer.pass()
                                        && Set.copyOf(record.getMeshes()).equals(Set.copyOf(equipment.meshes())))
                                .findFirst()));
    }

    /** Returns the name of a record's layer in lower case. That of the body is empty. */
    static String nameOf(BakedSheet record) {
        return record instanceof BakedLayer layer ? Names.key(Objects.toString(layer.getName(), "")) : "";
    }

    static boolean exists(BakedSheet record) {
        return Stream.of(record.getSheet(), record.getAnimation()).allMatch(made -> made != null && !made.eIsProxy());
    }

    /** Returns the path of a record's image, if that image was edited since the bake. */
    static Optional<String> editedImagePath(Project project, BakedSheet record) {
        return Optional.ofNullable(record.getSheet())
                .filter(sheet -> !sheet.eIsProxy())
                .flatMap(SheetImages::path)
                .filter(path -> project.folder()
                        .read(path)
                        .map(Sheets::hash)
                        .filter(hash -> !hash.equals(record.getImageHash()))
                        .isPresent());
    }

    private static RenderPass passOf(BakedLayer record) {
        return Stream.of(RenderPass.SHADOW, RenderPass.NORMALS)
                .filter(pass -> nameOf(record).endsWith("_" + Names.key(pass.name())))
                .findFirst()
                .orElse(RenderPass.COLOUR);
    }

    private static List<BakeLayer> layersOf(Recipe recipe) {
        OutputSettings output = Recipes.output(recipe);
        try {
            return BakeLayer.all(
                    Recipes.meshesOf(recipe), RenderPass.asLayers(output.isShadowLayer(), output.isNormals()));
        } catch (Refusal reportedByTheRule) {
            return List.of(BakeLayer.BODY);
        }
    }
}
