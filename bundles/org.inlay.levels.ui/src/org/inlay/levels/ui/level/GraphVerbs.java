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
import org.inlay.core.Blanks;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EventGraph;
import org.inlay.levels.Events;
import org.inlay.levels.GraphLayout;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Playing;
import org.inlay.levels.values.Spot;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.refactoring.Refactorings;
import org.inlay.ui.widgets.Clip;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;

/** The level editor's actions on the selected events and links. */
final class GraphVerbs {
    private final LevelEditor editor;
    private final PixelViewer viewer;
    private final DocumentSession session;

    private GraphVerbs(LevelEditor editor) {
        this.editor = editor;
        this.viewer = editor.viewer();
        this.session = editor.session();
    }

    static void contribute(LevelEditor editor, Verbs verbs, EditorFrame frame) {
        new GraphVerbs(editor).addTo(verbs, frame);
    }

    /**
     * Returns a command that adds an event and selects it. The new event follows the selected one, or else takes the
     * first free place in the left column.
     */
    static org.eclipse.gef.commands.Command adding(LevelEditor editor, EventContent content) {
        Level level = editor.survey().level();
        Optional<Event> before = editor.selectedEvent();
        Spot place = freePlace(
                editor.survey(),
                before.map(event -> editor.survey().placeOf(event).plus(new Spot(GraphLayout.COLUMN, 0)))
                        .orElse(new Spot(GraphLayout.MARGIN, GraphLayout.MARGIN)));
        return editor.session().command("Add Event", () -> {
            Event added = Events.add(level, Kinds.nameOf(content), content, place);
            before.ifPresent(event -> Events.connect(event, added));
            editor.selectLater(added, OptionalInt.empty());
        });
    }

    private static Spot freePlace(Survey survey, Spot wanted) {
        return Stream.iterate(wanted, place -> place.plus(new Spot(0, GraphLayout.ROW)))
                .filter(place -> survey.level().getEvents().stream()
                        .noneMatch(
                                event -> EventPart.areaAt(survey.placeOf(event)).intersects(EventPart.areaAt(place))))
                .findFirst()
                .orElseThrow();
    }

    private void addTo(Verbs verbs, EditorFrame frame) {
        Supplier<Optional<String>> noEvents = () -> Verb.when(events().isEmpty(), "Select an event first.");
        Verb add = verbs.add(
                        "Add Event…",
                        () -> KindPicker.pick(
                                        "Add Event",
                                        session.project().types().kindsOf(LevelsPackage.Literals.EVENT_CONTENT))
                                .ifPresent(kind ->
                                        viewer.getEditDomain().getCommandStack().execute(adding(editor, blank(kind)))))
                .icon(Icons.of("add"))
                .hint("Add an event after the selected one (Insert)");
        Verb connect = verbs.add("Connect", () -> {
                    List<Event> chain = events();
                    session.edit(
                            "Connect",
                            () -> IntStream.range(1, chain.size())
                                    .forEach(i -> Events.connect(chain.get(i - 1), chain.get(i))));
                })
                .icon(Icons.of(GraphVerbs.class, "connect"))
                .hint("Link the selected events, in the order in which they were selected")
                .unless(() -> Verb.when(events().size() < 2, "Select two events or more."));
        Verb start = verbs.toggle(
                        "Start Here",
                        () -> !events().isEmpty()
                                && editor.survey().graph().starts().containsAll(events()),
                        on -> {
                            List<Event> chosen = events();
                            session.edit(
                                    "Set Start", () -> chosen.forEach(event -> Events.setStart(level(), event, on)));
                        })
                .icon(Icons.of(GraphVerbs.class, "start"))
                .hint("The selected events start with the level")
                .unless(noEvents);
        Verb layOut = verbs.add("Lay Out", () -> session.edit("Lay Out", () -> GraphLayout.apply(level())))
                .icon(Icons.of(GraphVerbs.class, "layout"))
                .hint("Lay the graph out from left to right");
        Verb rename = verbs.add(
                        "Rename",
                        () -> editor.selectedEvent()
                                .flatMap(viewer::partOf)
                                .ifPresentOrElse(
                                        part -> ((EventPart) part).open(),
                                        () -> Refactorings.rename(session.openProject(), editor.ref())))
                .command(IWorkbenchCommandConstants.FILE_RENAME);
        Verb delete = verbs.add("Delete", this::delete)
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .unless(() -> Verb.when(viewer.selected(Object.class).isEmpty(), "Select an event or a link first."));
        Verb copy = verbs.add(
                        "Copy",
                        () -> Clip.copy(List.of(Events.copy(session.project(), events(), editor.survey()::placeOf))))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .unless(noEvents);
        Verb cut = verbs.add("Cut", () -> {
                    copy.run();
                    delete();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .unless(noEvents);
        Verb paste = verbs.add("Paste", this::paste).command(IWorkbenchCommandConstants.EDIT_PASTE);
        verbs.add("Select All", () -> viewer.selectModels(level().getEvents()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        viewer.bind(SWT.INSERT, add);
        viewer.bind(SWT.CR, rename);
        frame.toolBar(add, connect, start, layOut, delete);
        Stream.of(add, connect, start, layOut, cut, copy, paste, delete).forEach(frame.menu()::add);
    }

    /**
     * Creates the default content of a kind. A sound event gets a sound asset, although the metamodel allows any asset.
     */
    private EventContent blank(EClass kind) {
        EventContent content = (EventContent) Blanks.of(session.project(), kind, editor.ref());
        if (content instanceof Playing playing) {
            Ref sound = session.openProject()
                    .ask(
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
        List<Event> events = events();
        List<EventGraph.Link> links = viewer.selected(EventGraph.Link.class);
        session.edit("Delete", () -> {
            links.forEach(link -> Events.disconnect(link.from(), link.to()));
            Events.remove(level(), events);
        });
    }

    /** Pastes events below all existing ones, so that none is hidden. */
    private void paste() {
        int below = level().getEvents().stream()
                .mapToInt(event -> editor.survey().placeOf(event).y() + GraphLayout.ROW)
                .max()
                .orElse(GraphLayout.MARGIN);
        List<Event> pasted = Events.pasted(
                session.project(),
                level(),
                String.join("\n", Clip.paste()),
                new Spot(viewer.sight().x + GraphLayout.MARGIN, below));
        if (pasted.isEmpty()) {
            throw Refusal.of("the clipboard holds no events");
        }
        session.edit("Paste", () -> level().getEvents().addAll(pasted));
        viewer.revealModels(pasted);
    }

    private List<Event> events() {
        return viewer.selected(Event.class);
    }

    private Level level() {
        return editor.survey().level();
    }
}
