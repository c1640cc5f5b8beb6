package org.inlay.ui.internal.references;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;

/** A resource with its users and the resources that it uses, as of the saved files. */
record ReferenceGraph(Node subject, List<Node> users, List<Node> used) {
    /** If more parts of one document than this are used, one node for the document replaces them. */
    private static final int MOST_PARTS = 6;

    /** The column of a node. */
    enum Side {
        USERS,
        SUBJECT,
        USED
    }

    /** @param count the number of references that the node's arrow represents */
    record Node(Side side, Ref ref, int count) {}

    static ReferenceGraph of(Project project, Ref ref) {
        Index index = project.index();
        List<Ref> targets = index.usagesIn(ref).stream()
                .filter(usage -> usage.user().equals(ref))
                .map(usage ->
                        index.find(usage.target()).map(Entry::preferredRef).orElse(usage.target()))
                .toList();
        Map<Ref, Long> parts = targets.stream()
                .distinct()
                .collect(Collectors.groupingBy(project.types()::documentOf, Collectors.counting()));
        return new ReferenceGraph(
                new Node(Side.SUBJECT, index.find(ref).map(Entry::preferredRef).orElse(ref), 0),
                nodes(
                        Side.USERS,
                        index.usagesOf(ref).stream().map(Usage::user).sorted(Comparator.comparing(Ref::toString)),
                        ref),
                nodes(
                        Side.USED,
                        targets.stream()
                                .map(target -> parts.get(project.types().documentOf(target)) > MOST_PARTS
                                        ? project.types().documentOf(target)
                                        : target),
                        ref));
    }

    List<Node> column(Side side) {
        return switch (side) {
            case USERS -> users;
            case SUBJECT -> List.of(subject);
            case USED -> used;
        };
    }

    private static List<Node> nodes(Side side, Stream<Ref> refs, Ref subject) {
        Map<Ref, Integer> counts = new LinkedHashMap<>();
        refs.filter(ref -> !ref.equals(subject)).forEach(ref -> counts.merge(ref, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> new Node(side, count.getKey(), count.getValue()))
                .toList();
    }
}
