package org.inlay.core.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.internal.yaml.YamlSplicer;
import org.inlay.core.problems.Problem;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Style;

/** Reads and writes some entries of a contained list on their own, as the key of that list with its value. */
public record EntryFormat(ResourceTypes types, EClass owner, EReference list) {
    /** Writes the list of an object of the owner's class. */
    public String write(EObject holder) {
        Node entries = new ModelWriter(file(), (from, target) -> Ref.to(target)).feature(holder, list);
        return YamlSplicer.splice(
                "",
                Optional.empty(),
                Node.mapping(Style.BLOCK, List.of()),
                Node.mapping(Style.BLOCK, List.of(Node.pair(list.getName(), entries))),
                Set.of(),
                key -> null);
    }

    /** Returns no entries unless the whole text can be read as the list. */
    public List<EObject> read(String text) {
        try {
            ModelReadResult reading = new ModelReadResult(EcoreUtil.create(owner));
            if (YamlParser.parse(text).orElse(null) instanceof Mapping root
                    && root.pairs().size() == 1) {
                root.find(list.getName())
                        .ifPresent(pair ->
                                new ModelReader(file(), reading, ReadListener.NONE).readOnly(list, pair.value()));
            }
            return reading.isComplete() && reading.problems().stream().allMatch(EntryFormat::losesNothing)
                    ? List.copyOf(reading.root().eContents())
                    : List.of();
        } catch (MalformedTextException e) {
            return List.of();
        }
    }

    private static boolean losesNothing(Problem problem) {
        return problem.rule().equals(Kinds.UNKNOWN) || problem.rule().equals("missing-value");
    }

    private ModelFile file() {
        return new ModelFile(types, Map.of(), "the clipboard", false);
    }
}
