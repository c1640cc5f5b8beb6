package org.inlay.versions.diff;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.versions.Renames;

/** The resources that look different because of one changed document. It follows the references from user to user. */
public final class ChangedLooks {
    private final ComparedProject before;
    private final ComparedProject after;
    private final Renames renames;
    private final Ref cause;
    private final Set<Ref> changed;
    private final Set<Ref> differing = new HashSet<>();
    private final Deque<Ref> open = new ArrayDeque<>();

    /** The resources through which each document differs. */
    private final Map<Ref, Set<Ref>> users = new HashMap<>();

    /** @param changed the resources of the changed document that look different, as the later version names them */
    ChangedLooks(ComparedProject before, ComparedProject after, Renames renames, Ref document, Set<Ref> changed) {
        this.before = before;
        this.after = after;
        this.renames = renames;
        this.cause = document;
        this.changed = changed;
        differing.addAll(changed);
        open.add(document);
        while (!open.isEmpty()) {
            usersOf(open.remove())
                    .forEach(user -> after.project()
                            .document(user)
                            .filter(Document::isReadable)
                            .ifPresent(this::visit));
        }
        users.remove(document);
    }

    /** The later version of the project. */
    public Project project() {
        return after.project();
    }

    /** The changed document. */
    public Ref cause() {
        return cause;
    }

    /** Returns the earlier version of a document, if it had one that is readable. */
    public Optional<Document> earlier(Ref document) {
        return before.project().document(renames.earlier(document)).filter(Document::isReadable);
    }

    /** Whether a reference in the earlier version and one in the later version lead to the same resource. */
    public boolean isSameTarget(Ref earlier, Ref later) {
        return before.target(earlier).key().equals(after.target(later).key());
    }

    /** Whether a resource looks different because it has changed itself. */
    public boolean hasChanged(Ref resource) {
        return changed.contains(target(resource));
    }

    /** Whether a resource is known to look different. Those nearer to the change are known first. */
    public boolean differs(Ref resource) {
        return differing.contains(target(resource));
    }

    /** Returns the documents that look different, each with the resources through which it does. */
    Map<Ref, Set<Ref>> users() {
        return users;
    }

    /** Only the earlier index knows the users of what has been removed. */
    private Set<Ref> usersOf(Ref document) {
        return Stream.concat(usagesOf(after, document), usagesOf(before, renames.earlier(document)))
                .filter(usage -> differs(usage.target()))
                .map(usage -> renames.later(usage.user()))
                .filter(user -> !user.equals(document))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Stream<Usage> usagesOf(ComparedProject side, Ref document) {
        return side.project().index().usagesOf(document).stream();
    }

    private void visit(Document user) {
        int known = differing.size();
        for (EObject holder : ModelAnnotations.objects(user.root())) {
            for (EReference reference : holder.eClass().getEAllReferences()) {
                if (!reference.isContainment() && ModelAnnotations.isStored(reference) && holder.eIsSet(reference)) {
                    ComparedProject.children(holder, reference).stream()
                            .filter(Ref::isResource)
                            .map(value -> target(Ref.to(value)))
                            .filter(target -> differing.contains(target)
                                    && Describers.of(reference).shows(holder, reference, target, this))
                            .forEach(target -> mark(user, Comparison.resourceOf(holder), target));
                }
            }
        }
        // What has no picture of its own cannot show in another resource.
        if (differing.size() > known && user.type().renderer().isPresent()) {
            open.add(user.ref());
        }
    }

    private void mark(Document user, EObject resource, Ref target) {
        Ref ref = target(Ref.to(resource));
        differing.add(ref);
        EReference list = resource.eContainmentFeature();
        if (list == null || Describers.of(list).shows(resource.eContainer(), list, ref, this)) {
            differing.add(user.ref());
            users.computeIfAbsent(user.ref(), first -> new LinkedHashSet<>()).add(target);
        }
    }

    private Ref target(Ref written) {
        return project().index().find(written).map(Entry::ref).orElseGet(() -> before.target(written));
    }
}
