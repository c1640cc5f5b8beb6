package org.inlay.ui.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.ResourceType;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.internal.form.FormPanel;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * Edits a document as an {@link AnnotatedGraph}, with a form for the selection beside it. A type with the {@code graph}
 * annotations and no editor of its own opens in this one. A plug-in can extend it to change how nodes look, and to add
 * a preview.
 */
public class GraphEditor extends CanvasEditor<EObject> {
    /** The id under which this class itself is registered as an editor. */
    public static final String ID = "org.inlay.ui.graphEditor";

    private static final int PANEL_WIDTH = 340;
    private static final int LEAST_PANEL_WIDTH = 260;

    private AnnotatedGraph graph;
    private GraphEditPart<EObject> contents;
    private FormPanel form;

    /** Creates the editor, as the workbench does. */
    public GraphEditor() {
        super(EObject.class);
    }

    /** Whether a type has a list that is marked {@code graph=nodes}. */
    public static boolean canEdit(ResourceType type) {
        return GraphAnnotations.nodes(type.eClass()).isPresent();
    }

    /** The graph of the document as it was last loaded. */
    public final AnnotatedGraph graph() {
        return graph;
    }

    /** The selected nodes, in the order in which they were selected. */
    public final List<EObject> selectedNodes() {
        return contents.selectedNodes();
    }

    /** Creates the graph of a newly loaded document. */
    protected AnnotatedGraph createGraph() {
        return new AnnotatedGraph(session());
    }

    /**
     * Adds controls above the form, in a grid of one column. The document is not loaded yet; fill them in
     * {@link #refreshControls}.
     */
    protected void createPreview(@SuppressWarnings("unused") Composite parent) {
        // The form is all that the annotations give.
    }

    /** An override must call this. */
    @Override
    protected void create(EditorFrame frame) {
        Composite panel = new Composite(frame.resizablePanel(PANEL_WIDTH, LEAST_PANEL_WIDTH), SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(panel);
        createPreview(panel);
        form = new FormPanel(panel, this, feature -> !GraphAnnotations.isDrawn(feature));
        viewer().acceptResourceDrops();
        setTitleImage(Icons.image(Icons.of(session().document().type())));

        GraphActions common = new GraphActions(this, actions());
        EditorAction add = actions()
                .add("Add", () -> add(Optional.empty()))
                .icon(Icons.of("add"))
                .hint("Add a card after the selected one");
        add.command(Keys.ADD);
        frame.toolBar(add, common.connect(), common.start(), common.layOut(), common.delete());
        Stream.of(add, common.connect(), common.start(), common.layOut(), common.delete())
                .forEach(frame.menu()::add);
    }

    @Override
    protected final BaseEditPart<?> createContents(EObject root) {
        graph = createGraph();
        contents = new GraphEditPart<>(session(), graph) {
            @Override
            protected void createEditPolicies() {
                installEditPolicy(DropPolicy.ROLE, new NodeDropPolicy(this, GraphEditor.this.graph));
            }

            @Override
            public void performRequest(Request request) {
                if (request instanceof SelectionRequest click && REQ_OPEN.equals(click.getType())) {
                    add(Optional.of(toGraph(viewer().toCanvas(click.getLocation()))));
                }
            }
        };
        return contents;
    }

    /** An override must call this. */
    @Override
    protected void modelChanged() {
        graph.modelChanged();
    }

    /** An override must call this. */
    @Override
    protected void refreshControls() {
        form.show(subject());
    }

    @Override
    protected String hint() {
        return selectedNodes().isEmpty() && !contents.selectedLinks().isEmpty()
                ? "Drag either end of the link to another card."
                : "Double-click to add a card, or to rename one. Drag from a card's dot to link it.";
    }

    @Override
    protected Optional<String> warningText() {
        return graph.problems(subject()).stream().findFirst().map(RefusalDialogs::asSentence);
    }

    @Override
    protected List<? extends EObject> outlineChildren(EObject object) {
        return object == model() ? graph.nodes() : object.eContents();
    }

    @Override
    public void reveal(EObject object) {
        contents.reveal(object);
    }

    /**
     * The object whose form shows: the selected node, the selected link's object or source, or else the document's
     * root.
     */
    private EObject subject() {
        return selectedNodes().stream()
                .findFirst()
                .or(() -> contents.selectedLinks().stream()
                        .findFirst()
                        .map(link -> link.object().orElse(link.from())))
                .filter(object -> EcoreUtil.isAncestor(model(), object))
                .orElse(model());
    }

    /** Adds a node at a position, or else beside the selected node, and lets the user name it. */
    private void add(Optional<Point> at) {
        EClass declared = graph.nodeClass();
        runAction(() -> (declared.isAbstract()
                        ? KindPicker.pick(
                                "Add " + ModelLabels.of(declared),
                                session().project().types().kindsOf(declared))
                        : Optional.of(declared))
                .ifPresent(kind -> add(
                        kind,
                        at.map(contents::freePosition)
                                .orElseGet(() -> contents.freePosition(
                                        selectedNodes().stream().findFirst())))));
    }

    private void add(EClass kind, Point at) {
        EObject node = DefaultInstances.of(session().project(), kind, ref());
        session().editIfValid("Add " + ModelLabels.of(kind), () -> {
            graph.adding(node, Kinds.name(kind)).run();
            if (graph.hasPositions()) {
                contents.moving(node, at).run();
            }
        });
        reveal(node);
        session()
                .openProject()
                .runLater(() -> viewer().partOf(node)
                        .filter(part -> part.isActive()
                                && LocalReferences.nameAttribute(node).isPresent())
                        .ifPresent(part -> ((GraphNodeEditPart<?>) part).rename()));
    }
}
