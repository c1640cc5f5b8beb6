package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Constraints;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.editor.ModelLabels;

/**
 * Accepts resources from the Resources view. On a node, the node then refers to the resource. Elsewhere, each resource
 * gets a new node.
 */
final class NodeDropPolicy extends DropPolicy {
    private final GraphEditPart<EObject> contents;
    private final AnnotatedGraph graph;
    private final Project project;

    NodeDropPolicy(GraphEditPart<EObject> contents, AnnotatedGraph graph) {
        this.contents = contents;
        this.graph = graph;
        this.project = contents.session().project();
    }

    @Override
    protected Outcome evaluateDrop(DropRequest drop) {
        List<Ref> refs = drop.items(Ref.class);
        try {
            if (refs.isEmpty()) {
                throw Refusal.of("drop a resource from the Resources view here");
            }
            return contents.nodeAt(drop.location())
                    .flatMap(contents.viewer()::partOf)
                    .map(part -> onNode(part, refs.get(0)))
                    .orElseGet(() -> asNodes(refs, contents.toGraph(drop.location())));
        } catch (Refusal refusal) {
            return new Rejected(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private Outcome onNode(BaseEditPart<?> part, Ref ref) {
        EObject node = (EObject) part.model();
        EReference feature = referenceTo(ref, node.eClass()).orElseThrow(() -> refusalOf(ref, node.eClass()));
        if (AnnotatedLinks.values(node, feature).stream()
                .anyMatch(old -> Ref.to(old).equals(ref))) {
            throw Refusal.of("it refers to " + ref + " already");
        }
        return new Accepted(
                part.area(),
                contents.session()
                        .command(
                                "Set " + ModelLabels.of(feature),
                                () -> AnnotatedLinks.set(
                                        node,
                                        feature,
                                        Stream.concat(
                                                        AnnotatedLinks.values(node, feature).stream(),
                                                        Stream.of(project.reference(ref)))
                                                .toList())));
    }

    private Outcome asNodes(List<Ref> refs, Point middle) {
        Graph.Metrics metrics = graph.metrics();
        Point first = middle.getTranslated(-metrics.node().width / 2, -metrics.node().height / 2);
        List<Runnable> changes = new ArrayList<>();
        Point at = first;
        for (Ref ref : refs) {
            EObject node = nodeFor(ref);
            changes.add(graph.adding(node, ref.name().replaceAll(".*/", "").replace('@', '_')));
            at = contents.freePosition(at);
            if (graph.hasPositions()) {
                changes.add(contents.moving(node, at));
            }
            at = at.getTranslated(0, metrics.node().height + metrics.gap().height);
        }
        return new Accepted(
                new Rectangle(contents.freePosition(first), metrics.node())
                        .scale(contents.viewer().zoom()),
                contents.session()
                        .command("Add " + ModelLabels.of(graph.nodeClass()), () -> changes.forEach(Runnable::run)));
    }

    /** Creates a node of the first kind that can refer to a resource. */
    private EObject nodeFor(Ref ref) {
        EClass declared = graph.nodeClass();
        EClass kind = (declared.isAbstract() ? project.types().kindsOf(declared) : List.of(declared))
                .stream()
                        .filter(found -> referenceTo(ref, found).isPresent())
                        .findFirst()
                        .orElseThrow(() -> refusalOf(ref, declared));
        EObject node =
                DefaultInstances.of(project, kind, contents.session().document().ref());
        AnnotatedLinks.set(node, referenceTo(ref, kind).orElseThrow(), List.of(project.reference(ref)));
        return node;
    }

    private Optional<EReference> referenceTo(Ref ref, EClass kind) {
        return kind.getEAllReferences().stream()
                .filter(reference -> !reference.isContainment() && ModelAnnotations.isAuthored(reference))
                .filter(reference ->
                        DefaultInstances.accepts(reference, project.types().get(ref.type())))
                .filter(reference -> Constraints.whyNot(project, reference, ref).isEmpty())
                .findFirst();
    }

    private static Refusal refusalOf(Ref ref, EClass kind) {
        return Refusal.of("no field of " + kind.getName() + " can refer to " + ref);
    }
}
