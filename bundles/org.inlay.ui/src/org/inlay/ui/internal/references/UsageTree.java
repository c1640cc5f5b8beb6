package org.inlay.ui.internal.references;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;

/** Usages as a tree. Direct usages are the roots; the usages of a user are the children of its first usage. */
final class UsageTree {
    private final List<Usage> direct;
    private final int indirectCount;
    private final Map<Usage, List<Usage>> indirect = new HashMap<>();

    UsageTree(Project project, List<Ref> refs) {
        direct = Usages.direct(project, refs);
        Map<Ref, Usage> firstOfUser = new HashMap<>();
        List<Usage> all = Usages.all(project, refs);
        indirectCount = all.size() - direct.size();
        for (int position = 0; position < all.size(); position++) {
            Usage usage = all.get(position);
            if (position >= direct.size()) {
                Usage parent = firstOfUser.get(
                        Usages.documentOf(project, usage.target()).orElseThrow());
                indirect.computeIfAbsent(parent, key -> new ArrayList<>()).add(usage);
            }
            firstOfUser.putIfAbsent(usage.user(), usage);
        }
    }

    List<Usage> direct() {
        return direct;
    }

    List<Usage> childrenOf(Usage usage) {
        return indirect.getOrDefault(usage, List.of());
    }

    int indirectCount() {
        return indirectCount;
    }
}
