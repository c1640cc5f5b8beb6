package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Findings;
import org.inlay.core.LocalReferences;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.ResourceThumbnails;

/**
 * The graph that the {@code graph} annotations of a document's metamodel describe. A node is pictured by the first
 * resource that it refers to. A subclass can change how nodes and links look; see {@link GraphEditor#createGraph}.
 */
public class AnnotatedGraph implements Graph<EObject> {
    private static final Pattern POSITION =
            Pattern.compile(" *(-?\\d{1,7})(?:\\.\\d*)? *, *(-?\\d{1,7})(?:\\.\\d*)? *");
    private static final int WIDTH = 176;
    private static final int HEIGHT = 56;
    private static final int GAP = 56;
    /** A generous guess at the width of a label's character, which keeps the layout the same with any font. */
    private static final int CHARACTER = 8;

    private final DocumentSession session;
    private final EObject root;
    private final EReference list;
    private final Optional<EReference> start;
    private final Optional<EAttribute> position;
    private final AnnotatedLinks connections;
    private Optional<Findings> findings = Optional.empty();

    /** @throws Refusal if the document's class has no list that is marked {@code graph=nodes} */
    public AnnotatedGraph(DocumentSession session) {
        this.session = session;
        root = session.document().root();
        list = GraphAnnotations.nodes(root.eClass())
                .orElseThrow(() -> Refusal.of(root.eClass().getName() + " has no list that is marked graph=nodes"));
        start = GraphAnnotations.start(root.eClass(), nodeClass());
        position = GraphAnnotations.position(nodeClass());
        connections = new AnnotatedLinks(session, nodeClass());
    }

    @Override
    public final List<EObject> nodes() {
        return AnnotatedLinks.values(root, list);
    }

    @Override
    public final List<Link<EObject>> links() {
        Set<EObject> nodes = Set.copyOf(nodes());
        return nodes().stream()
                .flatMap(node -> connections.from(node).stream())
                .filter(link -> link.to() != null && nodes.contains(link.to()))
                .toList();
    }

    @Override
    public Metrics metrics() {
        int ports = nodes().stream().mapToInt(node -> ports(node).size()).max().orElse(0);
        int label = links().stream()
                .mapToInt(link -> label(link).length() * CHARACTER)
                .max()
                .orElse(0);
        return new Metrics(
                new Dimension(WIDTH, Math.max(HEIGHT, ports * NodeCardFigure.PORT)),
                new Dimension(GAP + Math.min(LinkEditPart.WIDEST_LABEL, label), GAP),
                GAP);
    }

    @Override
    public String name(EObject node) {
        return LocalReferences.nameAttribute(node).isPresent()
                ? LocalReferences.nameOf(node)
                : ModelLabels.of(node.eClass());
    }

    /** By default the first value that is set, or else the name of the pictured resource, or else the node's kind. */
    @Override
    public String detail(EObject node) {
        return firstValue(node, LocalReferences.nameAttribute(node))
                .or(() -> resources(node).findFirst().map(Ref::shortForm))
                .orElse(node.eClass() == nodeClass() ? "" : ModelLabels.of(node.eClass()));
    }

    @Override
    public Optional<Pixels> picture(EObject node, long micros) {
        return resources(node)
                .flatMap(ref -> ResourceThumbnails.compact(session.project(), ref, micros).stream())
                .findFirst();
    }

    @Override
    public boolean isAnimated(EObject node) {
        return resources(node).anyMatch(ref -> ResourceThumbnails.isAnimated(session.project(), ref));
    }

    @Override
    public final List<String> ports(EObject node) {
        return connections.ports(node);
    }

    /** By default the first value that the link's object has set, or else the port if the node has several. */
    @Override
    public String label(Link<EObject> link) {
        return link.object()
                .flatMap(object -> firstValue(object, Optional.empty()))
                .orElse(ports(link.from()).size() > 1 ? link.port() : "");
    }

    @Override
    public List<String> problems(EObject object) {
        findings = findings.or(() -> Optional.of(Findings.in(session.document())));
        return Stream.concat(
                        resources(object)
                                .filter(ref ->
                                        session.project().index().find(ref).isEmpty())
                                .map(ref -> "there is no " + ref.type() + " " + Wording.quote(ref.name())),
                        findings.orElseThrow().within(object).stream().map(Problem::message))
                .toList();
    }

    @Override
    public final boolean hasPositions() {
        return position.isPresent();
    }

    @Override
    public final Optional<Point> position(EObject node) {
        return position.map(node::eGet)
                .map(value -> POSITION.matcher(value.toString()))
                .filter(Matcher::matches)
                .map(at -> new Point(Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2))));
    }

    @Override
    public final Runnable moving(EObject node, Point to) {
        EAttribute at = position.orElseThrow(() -> Refusal.of("cards cannot be moved, since "
                + nodeClass().getName() + " has no text attribute that is marked graph=position"));
        return () -> node.eSet(at, Scalars.parse(at.getEAttributeType(), to.x + "," + to.y));
    }

    @Override
    public final boolean hasStart() {
        return start.isPresent();
    }

    @Override
    public final boolean isStart(EObject node) {
        return start.filter(
                        reference -> ModelAnnotations.values(root, reference).contains(node))
                .isPresent();
    }

    @Override
    public final Runnable starting(List<EObject> nodes, boolean starts) {
        EReference reference = start.orElseThrow();
        List<EObject> values = new ArrayList<>(AnnotatedLinks.values(root, reference));
        values.removeAll(nodes);
        if (starts) {
            values.addAll(nodes);
        }
        if (!values.stream().allMatch(reference.getEReferenceType()::isInstance)) {
            throw Refusal.of("it cannot start at that kind of card");
        }
        if (values.isEmpty() && reference.isRequired()) {
            throw Refusal.of("it needs a start; choose another card as the start instead");
        }
        return () -> AnnotatedLinks.set(root, reference, values);
    }

    @Override
    public final Runnable renaming(EObject node, String name) {
        EAttribute attribute = LocalReferences.nameAttribute(node)
                .orElseThrow(() -> Refusal.of(LocalReferences.describe(node) + " has no name to change"));
        if (name.isBlank() || isTaken(name, node)) {
            throw Refusal.of(name.isBlank() ? "a card needs a name" : "another card has that name");
        }
        try {
            Object value = Scalars.parse(attribute.getEAttributeType(), name);
            return () -> node.eSet(attribute, value);
        } catch (IllegalArgumentException e) {
            throw Refusal.of(e.getMessage());
        }
    }

    @Override
    public final Runnable linking(EObject from, String port, EObject to) {
        return connections.linking(from, port, to);
    }

    @Override
    public final Runnable relinking(Link<EObject> link, EObject from, EObject to) {
        return connections.relinking(link, from, to);
    }

    @Override
    public final Runnable deleting(List<EObject> nodes, List<Link<EObject>> links) {
        Runnable unlink = connections.unlinking(
                links.stream().filter(link -> !nodes.contains(link.from())).toList());
        return () -> {
            unlink.run();
            LocalReferences.remove(session.project().types(), nodes);
        };
    }

    final EClass nodeClass() {
        return list.getEReferenceType();
    }

    /** Forgets what was derived from the model. */
    final void modelChanged() {
        findings = Optional.empty();
    }

    /** Returns the change that adds a node under a name like the wanted one. The first node becomes the start. */
    final Runnable adding(EObject node, String wanted) {
        return () -> {
            List<EObject> others = nodes();
            AnnotatedLinks.set(
                    root, list, Stream.concat(others.stream(), Stream.of(node)).toList());
            LocalReferences.nameAttribute(node)
                    .ifPresent(name -> node.eSet(
                            name,
                            name.getEType() == EcorePackage.Literals.ESTRING
                                    ? Names.unique(wanted, other -> isTaken(other, node))
                                    : DefaultInstances.unusedValue(
                                            name,
                                            others.stream()
                                                    .map(other -> other.eGet(name))
                                                    .toList())));
            DefaultInstances.complete(
                    session.project(), node, session.document().ref());
            start.filter(reference ->
                            others.isEmpty() && reference.getEReferenceType().isInstance(node))
                    .ifPresent(reference -> AnnotatedLinks.set(root, reference, List.of(node)));
        };
    }

    private boolean isTaken(String name, EObject except) {
        return nodes().stream()
                .anyMatch(other -> other != except
                        && Names.key(LocalReferences.nameOf(other)).equals(Names.key(name)));
    }

    /** The resources that an object and its contents refer to. */
    private static Stream<Ref> resources(EObject object) {
        return ModelAnnotations.objects(object).stream()
                .flatMap(holder -> holder.eClass().getEAllReferences().stream()
                        .filter(reference -> !reference.isContainment() && ModelAnnotations.isStored(reference))
                        .flatMap(reference -> AnnotatedLinks.values(holder, reference).stream()))
                .filter(Ref::isResource)
                .map(Ref::to);
    }

    /**
     * The first line of the first attribute that is set. A number or a flag would say little without its feature's
     * name.
     */
    private static Optional<String> firstValue(EObject object, Optional<EAttribute> except) {
        return object.eClass().getEAllAttributes().stream()
                .filter(attribute -> !attribute.isMany() && object.eIsSet(attribute) && object.eGet(attribute) != null)
                .filter(attribute -> !GraphAnnotations.isDrawn(attribute) && !except.equals(Optional.of(attribute)))
                .map(attribute -> (object.eGet(attribute) instanceof Number || object.eGet(attribute) instanceof Boolean
                                ? ModelLabels.of(attribute) + ": "
                                : "")
                        + EcoreUtil.convertToString(attribute.getEAttributeType(), object.eGet(attribute)))
                .flatMap(text -> text.strip().lines().limit(1))
                .findFirst();
    }
}
