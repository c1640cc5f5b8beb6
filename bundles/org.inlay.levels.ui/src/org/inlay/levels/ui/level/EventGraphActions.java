package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Kinds;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventEdits;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.values.Spot;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.graph.Graph;
import org.inlay.ui.graph.GraphActions;
import org.inlay.ui.graph.GraphEditPart;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.TextClipboard;

/** The level editor's actions on the selected events and links. */
final class EventGraphActions {
    private final LevelEditor editor;
    private final PixelViewer viewer;
    private final DocumentSession session;

    private EventGraphActions(LevelEditor editor) {
        this.editor = editor;
        this.viewer = editor.viewer();
        this.session = editor.session();
    }

    static void contribute(LevelEditor editor, EditorActions actions, EditorFrame frame) {
        new EventGraphActions(editor).addTo(actions, frame);
    }

    private void addTo(EditorActions actions, EditorFrame frame) {
        Supplier<Optional<String>> noEvents =
                () -> EditorAction.reasonIf(selectedEvents().isEmpty(), "Select an event first.");
        EditorAction add = actions.add(
                        "Add Event…",
                        () -> KindPicker.pick(
                                        "Add Event",
                                        session.project().types().kindsOf(LevelsPackage.Literals.EVENT_CONTENT))
                                .ifPresent(this::add))
                .icon(Icons.of("add"))
                .hint("Add an event after the selected one, or into the selected link");
        GraphActions common = new GraphActions(editor, actions);
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(List.of(EventEdits.toClipboardText(
                                session.project(),
                                selectedEvents(),
                                event -> EventPlacement.spotOf(
                                        editor.graphPart().boundsOf(event).getLocation())))))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(noEvents);
        EditorAction cut = actions.add("Cut", () -> {
                    copy.run();
                    common.delete().run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(noEvents);
        EditorAction paste = actions.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        add.command(Keys.ADD);
        frame.toolBar(add, common.connect(), common.start(), common.layOut(), common.delete());
        Stream.of(add, common.connect(), common.start(), common.layOut(), cut, copy, paste, common.delete())
                .forEach(frame.menu()::add);
    }

    private void add(EClass kind) {
        EventContent content = (EventContent) DefaultInstances.of(session.project(), kind, editor.ref());
        viewer.getEditDomain()
                .getCommandStack()
                .execute(EventPlacement.atSelection(editor)
                        .orElseGet(() -> EventPlacement.unlinked(editor))
                        .adding(editor, Kinds.nameOf(content), content));
    }

    /** Pastes events below all existing ones, so that none is hidden. */
    private void paste() {
        GraphEditPart<Event> part = editor.graphPart();
        Graph.Metrics metrics = part.graph().metrics();
        int below = level().getEvents().stream()
                .mapToInt(event -> part.boundsOf(event).bottom() + metrics.gap().height)
                .max()
                .orElse(metrics.margin());
        List<Event> pasted = EventEdits.readForPaste(
                session.project(),
                level(),
                String.join("\n", TextClipboard.paste()),
                new Spot(part.toGraph(viewer.visibleArea().getLocation()).x + metrics.margin(), below));
        if (pasted.isEmpty()) {
            throw Refusal.of("the clipboard holds no events");
        }
        session.edit("Paste", () -> level().getEvents().addAll(pasted));
        viewer.revealModels(pasted);
    }

    private List<Event> selectedEvents() {
        return viewer.selected(Event.class);
    }

    private Level level() {
        return editor.analysis().level();
    }
}
