package org.inlay.bake.ui;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.EquipmentLayer;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelParts;
import org.inlay.core.problems.Refusal;

/**
 * Reads and changes which parts of a model a recipe hides or has in a layer. A recipe may name a node that stands for
 * many parts; such a name is spelt out only when one of those parts changes.
 */
final class MeshAssignment {
    private final ModelParts parts;
    private final Map<String, BitSet> submeshes = new HashMap<>();

    MeshAssignment(Model model) {
        parts = new ModelParts(model);
    }

    List<String> names() {
        return parts.names();
    }

    boolean isHidden(Recipe recipe, String part) {
        return covers(recipe.getHide(), part);
    }

    /** Returns the names of the layers that have a part. There are none for the body. */
    List<String> layersOf(Recipe recipe, String part) {
        return recipe.getLayers().stream()
                .filter(layer -> covers(layer.getMeshes(), part))
                .map(EquipmentLayer::getName)
                .toList();
    }

    /** Shows some parts as the body. Layers that this leaves empty go, and so do names that the model lacks. */
    void moveToBody(Recipe recipe, List<String> chosen) {
        release(recipe, chosen);
        dropEmptyLayers(recipe);
    }

    void hide(Recipe recipe, List<String> chosen) {
        moveToBody(recipe, chosen);
        recipe.getHide().addAll(chosen);
    }

    /** Shows some parts in a layer, which is added if the recipe has none of that name. */
    void moveToLayer(Recipe recipe, List<String> chosen, String name) {
        release(recipe, chosen);
        EquipmentLayer layer = recipe.getLayers().stream()
                .filter(found -> name.equalsIgnoreCase(found.getName()))
                .findFirst()
                .orElseGet(BakeFactory.eINSTANCE::createEquipmentLayer);
        layer.getMeshes().addAll(chosen);
        if (layer.eContainer() == null) {
            layer.setName(name);
            recipe.getLayers().add(layer);
        }
        dropEmptyLayers(recipe);
    }

    private void release(Recipe recipe, List<String> chosen) {
        BitSet moved = parts.find(chosen);
        remove(recipe.getHide(), moved);
        recipe.getLayers().forEach(layer -> remove(layer.getMeshes(), moved));
    }

    private static void dropEmptyLayers(Recipe recipe) {
        for (EquipmentLayer layer : List.copyOf(recipe.getLayers())) {
            if (layer.getMeshes().isEmpty()) {
                recipe.getLayers().remove(layer);
                recipe.getLayers()
                        .forEach(other -> other.getOver().removeIf(name -> name.equalsIgnoreCase(layer.getName())));
            }
        }
    }

    private void remove(EList<String> names, BitSet moved) {
        ECollections.setEList(
                names,
                names.stream()
                        .flatMap(name -> find(name).isEmpty() || find(name).intersects(moved)
                                ? names().stream()
                                        .filter(part -> covers(List.of(name), part)
                                                && !find(part).intersects(moved))
                                : Stream.of(name))
                        .distinct()
                        .toList());
    }

    private boolean covers(List<String> names, String part) {
        BitSet left = (BitSet) find(part).clone();
        names.forEach(name -> left.andNot(find(name)));
        return left.isEmpty();
    }

    /** Returns no submesh for a name that the model lacks, which {@link CheckedRecipe} reports. */
    private BitSet find(String name) {
        return submeshes.computeIfAbsent(name, wanted -> {
            try {
                return parts.find(List.of(wanted));
            } catch (Refusal unknown) {
                return new BitSet();
            }
        });
    }
}
