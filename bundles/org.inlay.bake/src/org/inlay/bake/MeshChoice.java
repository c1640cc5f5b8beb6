package org.inlay.bake;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelParts;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Says which meshes are left out, and which are baked as equipment. All others are the body.
 *
 * @param hidden the names of meshes or nodes
 */
public record MeshChoice(List<String> hidden, List<Equipment> equipment) {
    public static final MeshChoice ALL = new MeshChoice(List.of(), List.of());

    /**
     * A layer of meshes or nodes. Its name becomes part of the names of files.
     *
     * @param over the names of earlier layers that are always worn with this one, and hide it as the body does
     */
    public record Equipment(String name, List<String> meshes, List<String> over) {
        public Equipment {
            meshes = List.copyOf(meshes);
            over = over.stream().map(Names::key).toList();
            if (name == null || !name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,39}")) {
                throw Refusal.badInput("a layer's name has up to 40 of the letters A to Z, digits, _ and -, not "
                        + Wording.quote(Objects.toString(name, "")));
            }
            if (name.matches("(?i)(.*_)?(shadow|normals)")) {
                throw Refusal.badInput("Inlay names the layers of shadows and normals so; choose another name than "
                        + Wording.quote(name));
            }
            if (meshes.isEmpty()) {
                throw Refusal.badInput("the layer " + Wording.quote(name) + " needs a mesh");
            }
        }
    }

    public MeshChoice {
        hidden = List.copyOf(hidden);
        equipment = List.copyOf(equipment);
        Set<String> seen = new HashSet<>();
        for (Equipment layer : equipment) {
            if (!seen.containsAll(layer.over)) {
                throw Refusal.badInput("the layer " + Wording.quote(layer.name) + " is over "
                        + Wording.shortList(layer.over, 5) + ", which must name layers that come before it");
            }
            if (!seen.add(Names.key(layer.name))) {
                throw Refusal.badInput("two layers are named " + Wording.quote(layer.name));
            }
        }
    }

    /**
     * Returns the indices of the submeshes of the body, and then of each layer.
     *
     * @throws Refusal if a name is unknown, or the body or a layer is left with no mesh
     */
    public List<BitSet> resolve(Model model) {
        ModelParts parts = new ModelParts(model);
        BitSet left = parts.find(hidden);
        BitSet body = new BitSet();
        body.set(0, model.submeshes().size());
        body.andNot(left);
        List<BitSet> groups = new ArrayList<>(List.of(body));
        for (Equipment layer : equipment) {
            BitSet own = parts.find(layer.meshes);
            own.andNot(left);
            if (own.isEmpty()) {
                throw Refusal.badInput("every mesh of the layer " + Wording.quote(layer.name) + " is hidden");
            }
            body.andNot(own);
            groups.add(own);
        }
        if (body.isEmpty()) {
            throw Refusal.badInput("every mesh of " + model.name() + " is hidden or in a layer; leave one as the body");
        }
        return groups;
    }

    /** Returns the groups that lie beneath one of those that {@link #resolve} gives, by their indices and in order. */
    List<Integer> beneath(int group) {
        return IntStream.range(0, group)
                .filter(other ->
                        other == 0 || equipment.get(group - 1).over.contains(Names.key(equipment.get(other - 1).name)))
                .boxed()
                .toList();
    }
}
