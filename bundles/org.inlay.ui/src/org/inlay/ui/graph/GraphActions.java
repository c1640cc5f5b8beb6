package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/**
 * The actions that any editor of a {@link GraphEditPart} has. Rename, Delete and Select All get their keys here; the
 * editor decides which actions its tool bar and its menu show.
 */
public final class GraphActions {
    private static final String NO_NODE = "Select a card first.";

    private final CanvasEditor<?> editor;
    private final EditorAction connect;
    private final EditorAction start;
    private final EditorAction layOut;

    private final EditorAction delete;

    /** @param editor an editor whose viewer has a {@link GraphEditPart} as its contents */
    public GraphActions(CanvasEditor<?> editor, EditorActions actions) {
        this.editor = editor;
        connect = actions.add("Connect", () -> edit("Connect", () -> connecting(contents())))
                .icon(Icons.of("connect"))
                .hint("Link the selected cards, in the order in which they were selected")
                .disabledWhen(() ->
                        EditorAction.reasonIf(contents().selectedNodes().size() < 2, "Select two cards or more."));
        start = actions.toggle(
                        "Start Here",
                        () -> areStarts(contents()),
                        on -> edit("Set Start", () -> starting(contents(), on)))
                .icon(Icons.of("start"))
                .hint("Start at the selected card")
                .disabledWhen(() -> EditorAction.reasonIf(!contents().graph().hasStart(), "This type has no start.")
                        .or(() ->
                                EditorAction.reasonIf(contents().selectedNodes().isEmpty(), NO_NODE)));
        layOut = actions.add("Lay Out", () -> edit("Lay Out", () -> layingOut(contents())))
                .icon(Icons.of("layout"))
                .hint("Lay the graph out from left to right, in lines as wide as the view")
                .disabledWhen(() ->
                        EditorAction.reasonIf(!contents().graph().hasPositions(), "This type is always laid out."));
        actions.add("Rename", this::renameSelection)
                .command(IWorkbenchCommandConstants.FILE_RENAME)
                .command(Keys.CHOOSE);
        delete = actions.add("Delete", () -> edit("Delete", () -> deleting(contents())))
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(() -> EditorAction.reasonIf(
                        editor.viewer().selected(Object.class).isEmpty(), "Select a card or a link first."));
        actions.add(
                        "Select All",
                        () -> editor.viewer().selectModels(contents().graph().nodes()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
    }

    /** Links the selected nodes in a chain, each by its first port. */
    public EditorAction connect() {
        return connect;
    }

    /** Makes the model start at the selected nodes, or no longer start there. */
    public EditorAction start() {
        return start;
    }

    /** Stores the positions of the automatic layout. */
    public EditorAction layOut() {
        return layOut;
    }

    /** Deletes the selected nodes and links. */
    public EditorAction delete() {
        return delete;
    }

    /** Renames the selected node in place or, if not just one is selected, the document. */
    private void renameSelection() {
        List<?> nodes = contents().selectedNodes();
        if (nodes.size() == 1) {
            ((GraphNodeEditPart<?>) editor.viewer().partOf(nodes.get(0)).orElseThrow()).rename();
        } else {
            ResourceActions.rename(editor.session().openProject(), editor.ref());
        }
    }

    private void edit(String label, Supplier<Runnable> change) {
        editor.runAction(() -> editor.session().editIfValid(label, change.get()));
    }

    private GraphEditPart<?> contents() {
        return (GraphEditPart<?>) editor.viewer().getContents();
    }

    private static <N extends EObject> Runnable connecting(GraphEditPart<N> part) {
        List<N> chain = part.selectedNodes();
        List<Runnable> changes = new ArrayList<>();
        for (int i = 1; i < chain.size(); i++) {
            N from = chain.get(i - 1);
            N to = chain.get(i);
            if (part.linksFrom(from).stream().noneMatch(link -> link.to() == to)) {
                String port = part.graph().ports(from).stream()
                        .findFirst()
                        .orElseThrow(() -> Refusal.of("nothing can follow "
                                + Wording.quote(part.graph().name(from))));
                changes.add(part.graph().linking(from, port, to));
            }
        }
        if (changes.isEmpty()) {
            throw Refusal.of("they are linked already");
        }
        return () -> changes.forEach(Runnable::run);
    }

    private static <N extends EObject> boolean areStarts(GraphEditPart<N> part) {
        List<N> nodes = part.selectedNodes();
        return !nodes.isEmpty() && nodes.stream().allMatch(part.graph()::isStart);
    }

    private static <N extends EObject> Runnable starting(GraphEditPart<N> part, boolean on) {
        return part.graph().starting(part.selectedNodes(), on);
    }

    private static <N extends EObject> Runnable layingOut(GraphEditPart<N> part) {
        Graph<N> graph = part.graph();
        Map<N, Point> layout = GraphLayout.of(
                graph, (int) (part.viewer().visibleArea().width / part.viewer().zoom()));
        return () -> layout.forEach((node, at) -> graph.moving(node, at).run());
    }

    private static <N extends EObject> Runnable deleting(GraphEditPart<N> part) {
        return part.graph().deleting(part.selectedNodes(), part.selectedLinks());
    }
}
