package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.inlay.assets.AssetFilter;
import org.inlay.assets.Assets;
import org.inlay.assets.Query;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;
import org.inlay.ui.Survey;
import org.inlay.ui.editor.Page;
import org.inlay.ui.editor.PageInput;
import org.inlay.ui.refactoring.Refactorings;
import org.inlay.ui.references.ResourceCommands;
import org.inlay.ui.references.Subjects;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;
import org.inlay.ui.wizards.NewWizards;

/** The page that lists all assets of the current project, and ranks them for a query. */
public final class Catalogue extends Page implements Subjects.Holder {
    private static final String ID = "org.inlay.assets.ui.catalogue";
    private static final PageInput INPUT = new PageInput("Assets", Icons.of(Assets.class, "asset"));

    private Text filter;
    private AssetTable table;
    private QueryPanel query;
    private CLabel status;
    private Verbs verbs;
    private Survey survey;

    public static void show() {
        open(ID, INPUT);
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
        GridDataFactory wide =
                GridDataFactory.fillDefaults().span(2, 1).grab(true, false).hint(1, SWT.DEFAULT);
        Composite header = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 4).applyTo(header);
        wide.applyTo(header);
        filter = WidgetFactory.text(SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL)
                .message("Filter, such as Tree height>2")
                .onModify(event -> refresh())
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .create(header);
        table = new AssetTable(parent);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, 1)
                .applyTo(table.viewer().getControl());
        query = new QueryPanel(parent, this::refresh);
        status = new CLabel(parent, SWT.NONE);
        status.setMargins(8, 4, 8, 4);
        wide.applyTo(status);
        getSite().setSelectionProvider(table.viewer());
        survey = new Survey(parent, "Listing assets", Assets.TYPE);
        contributeVerbs(header);
        DropTarget target = new DropTarget(table.viewer().getControl(), DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(NewWizards.fileDrop(files -> Refusals.attempt("Cannot Add", () -> add(files))));
        OpenProjects.follow(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        table.viewer().getControl().setFocus();
    }

    @Override
    public List<Ref> subjects() {
        return table.selection();
    }

    private void contributeVerbs(Composite header) {
        verbs = new Verbs(getSite(), reason -> say(reason, true));
        Supplier<Optional<String>> noProject =
                () -> Verb.when(OpenProjects.current().isEmpty(), "Open a project first.");
        Supplier<Optional<String>> noSelection =
                () -> Verb.when(table.selection().isEmpty(), "Select an asset first.");
        Verb add = verbs.add("Add…", () -> add(List.of()))
                .hint("Add assets; or drop files on the list")
                .unless(noProject);
        Verb edit = verbs.add(
                        "Edit", () -> table.selection().forEach(ref -> Editors.open(OpenProjects.required(), ref)))
                .unless(noSelection);
        Verb tag = verbs.add("Tag…", () -> new TagDialog(OpenProjects.required(), table.selection()).open())
                .hint("Set the type, tags or credits of all selected assets")
                .unless(noSelection);
        Verb delete = verbs.add("Delete…", () -> Refactorings.delete(OpenProjects.required(), table.selection()))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .unless(noSelection);
        Verb words = verbs.add("Types and Tags…", () -> VocabularyDialog.edit(OpenProjects.required()))
                .unless(noProject);
        Verb pack = verbs.add(
                        "Export Pack…",
                        () -> AssetCommands.exportPack(OpenProjects.required())
                                .ifPresent(file -> say("Wrote " + file + ".", false)))
                .unless(noProject);
        verbs.add("Select All", () -> {
                    table.viewer().getTable().selectAll();
                    verbs.refresh();
                })
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        UndoRedoActionGroup undo = new UndoRedoActionGroup(getSite(), Operations.undoContext(), true);
        undo.fillActionBars(getEditorSite().getActionBars());
        Composite buttons = new Composite(header, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(4).wrap(false).applyTo(buttons);
        Stream.of(add, edit, tag, delete, words, pack).forEach(verb -> new ActionContributionItem(verb).fill(buttons));
        MenuManager menu = new MenuManager();
        Stream.of(edit, tag, delete).forEach(menu::add);
        ResourceCommands.addTo(menu, getSite());
        Control list = table.viewer().getControl();
        list.setMenu(menu.createContextMenu(list));
        list.addListener(SWT.DefaultSelection, event -> edit.run());
        list.addDisposeListener(event -> {
            menu.dispose();

            undo.dispose();
        });
        table.viewer().addSelectionChangedListener(event -> verbs.refresh());
    }

    /** Opens the Add Assets wizard. It suggests the type that the list is filtered by. */
    private void add(List<Path> files) {
        Vocabulary vocabulary = Vocabulary.of(OpenProjects.required().project());
        NewAssetsWizard.open(
                files,
                Stream.of(filter.getText().split("\\s+"))
                        .flatMap(word -> vocabulary.type(word).stream())
                        .findFirst()
                        .orElse(""));
    }

    private void refresh() {
        Optional<OpenProject> open = OpenProjects.current();
        query.offer(open.map(OpenProject::project).map(Vocabulary::of).orElse(new Vocabulary(List.of(), List.of())));
        survey.withdraw();
        if (open.isEmpty()) {
            list(Optional.empty(), List.of());
            return;
        }
        try {
            String text = filter.getText();
            Optional<Query> asked = query.query();
            survey.ask(
                    open.get(),
                    project -> rows(project, text, asked),
                    rows -> list(open.map(OpenProject::project), rows),
                    this::refuse);
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    private void list(Optional<Project> project, List<AssetTable.Row> rows) {
        int all = project.map(Assets::refs).map(List::size).orElse(0);
        table.show(project, rows);
        say(
                all == 0
                        ? "There are no assets yet. Drop files here, or choose Add."
                        : (rows.size() == all ? "" : rows.size() + " of ")
                                + Wording.count(all, "asset")
                                + (query.query().isPresent() ? ", nearest first" : ""),
                false);
        verbs.refresh();
    }

    /** Shows an error in the status line. The previous rows stay, since a word may be only half typed. */
    private void refuse(Refusal refusal) {
        say(Refusals.sentence(refusal.getMessage()), true);
        verbs.refresh();
    }

    private static List<AssetTable.Row> rows(Project project, String text, Optional<Query> query) {
        Predicate<Asset> passes = AssetFilter.parse(Vocabulary.of(project), text);
        if (query.isPresent()) {
            return query.get().rank(project).stream()
                    .filter(match -> passes.test(match.asset()))
                    .map(match -> AssetTable.Row.of(match.asset(), OptionalDouble.of(match.distance())))
                    .toList();
        }
        return Workers.inTurn("Reading assets", Assets.refs(project), ref -> row(project, ref, passes, text)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<AssetTable.Row> row(Project project, Ref ref, Predicate<Asset> passes, String text) {
        Optional<Asset> asset = project.resolve(ref).map(Asset.class::cast);
        return asset.isEmpty() && text.isBlank()
                ? Optional.of(AssetTable.Row.unreadable(ref))
                : asset.filter(passes).map(found -> AssetTable.Row.of(found, OptionalDouble.empty()));
    }

    private void say(String text, boolean isWarning) {
        status.setImage(isWarning ? Icons.image(Icons.of("warning")) : null);
        status.setText(LegacyActionTools.escapeMnemonics(text));
    }
}
