package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.assets.AssetKind;
import org.inlay.assets.Assets;
import org.inlay.assets.model.Asset;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Playing;
import org.inlay.levels.values.Spot;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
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

    /**
     * Returns a command that adds an event and selects it. The new event follows the selected one, or else takes the
     * first free place in the left column.
     */
    static org.eclipse.gef.commands.Command addEventCommand(LevelEditor editor, EventContent content) {
        Level level = editor.analysis().level();
        Optional<Event> before = editor.selectedEvent();
        Spot place = freePlace(
                editor.analysis(),
                before.map(event -> editor.analysis().placeOf(event).plus(new Spot(EventGraphLayout.COLUMN_WIDTH, 0)))
                        .orElse(new Spot(EventGraphLayout.MARGIN, EventGraphLayout.MARGIN)));
        return editor.session().command("Add Event", () -> {
            Event added = EventEdits.add(level, Kinds.nameOf(content), content, place);
            DefaultInstances.complete(editor.session().project(), added, editor.ref());
            before.ifPresent(event -> EventEdits.connect(event, added));
            editor.selectLater(added, OptionalInt.empty());
        });
    }

    private static Spot freePlace(LevelAnalysis analysis, Spot wanted) {
        return Stream.iterate(wanted, place -> place.plus(new Spot(0, EventGraphLayout.ROW_HEIGHT)))
                .filter(place -> analysis.level().getEvents().stream()
                        .noneMatch(event ->
                                EventEditPart.areaAt(analysis.placeOf(event)).intersects(EventEditPart.areaAt(place))))
                .findFirst()
                .orElseThrow();
    }

    private void addTo(EditorActions actions, EditorFrame frame) {
        Supplier<Optional<String>> noEvents =
                () -> EditorAction.reasonIf(selectedEvents().isEmpty(), "Select an event first.");
        EditorAction add = actions.add(
                        "Add Event…",
                        () -> KindPicker.pick(
                                        "Add Event",
                                        session.project().types().kindsOf(LevelsPackage.Literals.EVENT_CONTENT))
                                .ifPresent(kind -> viewer.getEditDomain()
                                        .getCommandStack()
                                        .execute(addEventCommand(editor, defaultContent(kind)))))
                .icon(Icons.of("add"))
                .hint("Add an event after the selected one (Insert)");
        EditorAction connect = actions.add("Connect", this::connect)
                .icon(Icons.of(EventGraphActions.class, "connect"))
                .hint("Link the selected events, in the order in which they were selected")
                .disabledWhen(() -> EditorAction.reasonIf(selectedEvents().size() < 2, "Select two events or more."));
        EditorAction start = actions.toggle(
                        "Start Here",
                        () -> !selectedEvents().isEmpty()
                                && editor.analysis().graph().starts().containsAll(selectedEvents()),
                        on -> {
                            List<Event> chosen = selectedEvents();
                            session.edit(
                                    "Set Start",
                                    () -> chosen.forEach(event -> EventEdits.setStart(level(), event, on)));
                        })
                .icon(Icons.of(EventGraphActions.class, "start"))
                .hint("The selected events start with the level")
                .disabledWhen(noEvents);
        EditorAction layOut = actions.add(
                        "Lay Out", () -> session.edit("Lay Out", () -> EventGraphLayout.apply(level())))
                .icon(Icons.of(EventGraphActions.class, "layout"))
                .hint("Lay the graph out from left to right");
        EditorAction rename = actions.add(
                        "Rename",
                        () -> editor.selectedEvent()
                                .flatMap(viewer::partOf)
                                .ifPresentOrElse(
                                        part -> ((EventEditPart) part).open(),
                                        () -> ResourceActions.rename(session.openProject(), editor.ref())))
                .command(IWorkbenchCommandConstants.FILE_RENAME);
        EditorAction delete = actions.add("Delete", this::delete)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(() -> EditorAction.reasonIf(
                        viewer.selected(Object.class).isEmpty(), "Select an event or a link first."));
        EditorAction copy = actions.add(
                        "Copy",
                        () -> TextClipboard.copy(List.of(EventEdits.toClipboardText(
                                session.project(), selectedEvents(), editor.analysis()::placeOf))))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(noEvents);
        EditorAction cut = actions.add("Cut", () -> {
                    copy.run();
                    delete();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(noEvents);
        EditorAction paste = actions.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        actions.add("Select All", () -> viewer.selectModels(level().getEvents()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        viewer.bind(SWT.INSERT, add);
        viewer.bind(SWT.CR, rename);
        frame.toolBar(add, connect, start, layOut, delete);
        Stream.of(add, connect, start, layOut, cut, copy, paste, delete).forEach(frame.menu()::add);
    }

    private void connect() {
        List<Event> chain = selectedEvents();
        session.edit(
                "Connect",
                () -> IntStream.range(1, chain.size())
                        .forEach(i -> EventEdits.connect(chain.get(i - 1), chain.get(i))));
    }

    /**
     * Creates the default content of a kind. A sound event gets a sound asset, although the metamodel allows any asset.
     */
    private EventContent defaultContent(EClass kind) {
        EventContent content = (EventContent) DefaultInstances.of(session.project(), kind, editor.ref());
        if (content instanceof Playing playing) {
            Ref sound = session.openProject()
                    .computeOnCopy(
                            "Looking for a sound",
                            project -> Assets.all(project).stream()
                                    .filter(asset -> AssetKind.of(asset) == AssetKind.SOUND)
                                    .findFirst()
                                    .map(Ref::to))
                    .orElseThrow(() -> Refusal.of("the project has no sound yet; add one as an asset first"));
            playing.setAsset((Asset) session.project().get(sound));
        }
        return content;
    }

    private void delete() {
        List<Event> events = selectedEvents();
        List<EventGraph.Link> links = viewer.selected(EventGraph.Link.class);
        session.edit("Delete", () -> {
            links.forEach(link -> EventEdits.disconnect(link.from(), link.to()));
            EventEdits.remove(level(), events);
        });
    }

    /** Pastes events below all existing ones, so that none is hidden. */
    private void paste() {
        int below = level().getEvents().stream()
                .mapToInt(event -> editor.analysis().placeOf(event).y() + EventGraphLayout.ROW_HEIGHT)
                .max()
                .orElse(EventGraphLayout.MARGIN);
        List<Event> pasted = EventEdits.readForPaste(
                session.project(),
                level(),
                String.join("\n", TextClipboard.paste()),
                new Spot(viewer.visibleArea().x + EventGraphLayout.MARGIN, below));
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
