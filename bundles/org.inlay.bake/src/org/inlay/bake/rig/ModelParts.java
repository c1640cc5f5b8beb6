package org.inlay.bake.rig;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;

/** Finds the submeshes of a model by the names of its meshes and nodes. A node stands for all that lies below it. */
public final class ModelParts {
    private final Model model;

    public ModelParts(Model model) {
        this.model = model;
    }

    /** Returns one name for each part that can be hidden: its node's name if it has one, and otherwise its mesh's. */
    public List<String> names() {
        return model.submeshes().stream()
                .map(submesh -> namesOf(submesh).get(0))
                .distinct()
                .toList();
    }

    /**
     * Returns the indices of the submeshes that the names stand for. A name is matched as that of a clip is.
     *
     * @throws Refusal if a name is unknown or ambiguous
     */
    public BitSet find(List<String> wanted) {
        if (wanted.isEmpty()) {
            return new BitSet();
        }
        List<List<String>> own = model.submeshes().stream().map(this::namesOf).toList();
        List<String> all = Stream.concat(names().stream(), own.stream().flatMap(List::stream))
                .distinct()
                .toList();
        BitSet found = new BitSet();
        for (String name : wanted) {
            String full = model.matchName("mesh or node", all, name.strip());
            IntStream.range(0, own.size())
                    .filter(index -> own.get(index).contains(full))
                    .forEach(found::set);
        }
        return found;
    }

    /** Returns the names of a submesh's node, its mesh and the nodes above. A Cal3D mesh has no node. */
    private List<String> namesOf(Submesh submesh) {
        List<Bone> bones = model.skeleton().bones();
        List<String> names = IntStream.iterate(
                        submesh.morphs().bone(),
                        bone -> bone >= 0,
                        bone -> bones.get(bone).parent())
                .mapToObj(bone -> bones.get(bone).name())
                .collect(Collectors.toCollection(ArrayList::new));
        names.add(Math.min(1, names.size()), submesh.mesh());
        // The glTF reader calls a node that has no name by its place in the file.
        names.removeIf(name -> !name.equals(submesh.mesh()) && (name.isBlank() || name.startsWith("nodes/")));
        return names;
    }
}
