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
import org.inlay.assets.AssetFilter;
import org.inlay.assets.AssetQuery;
import org.inlay.assets.Assets;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.model.Asset;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.BackgroundTypeQuery;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.editor.ReadOnlyEditorPage;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.wizards.NewWizards;

/** The page that lists all assets of the current project, and ranks them for a query. */
public final class AssetCataloguePage extends ReadOnlyEditorPage implements ResourceSelectionProvider {
    private static final String ID = "org.inlay.assets.ui.catalogue";

    private Text filter;
    private AssetTable table;
    private QueryPanel query;
    private CLabel status;
    private EditorActions actions;
    private BackgroundTypeQuery listJob;

    public static void show() {
        openRestorable(ID, "Assets");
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
        listJob = new BackgroundTypeQuery(parent, "Listing assets", Assets.TYPE);
        contributeActions(header);
        DropTarget target = new DropTarget(table.viewer().getControl(), DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(NewWizards.fileDrop(files -> RefusalDialogs.attempt("Cannot Add", () -> add(files))));
        OpenProjects.trackCurrent(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        table.viewer().getControl().setFocus();
    }

    @Override
    public List<Ref> selectedResources() {
        return table.selection();
    }

    private void contributeActions(Composite header) {
        actions = new EditorActions(getSite(), reason -> showStatus(reason, true));
        Supplier<Optional<String>> noProject =
                () -> EditorAction.reasonIf(OpenProjects.current().isEmpty(), "Open a project first.");
        Supplier<Optional<String>> noSelection =
                () -> EditorAction.reasonIf(table.selection().isEmpty(), "Select an asset first.");
        EditorAction add = actions.add("Add…", () -> add(List.of()))
                .hint("Add assets; or drop files on the list")
                .disabledWhen(noProject);
        EditorAction edit = actions.add(
                        "Edit",
                        () -> table.selection().forEach(ref -> Editors.open(OpenProjects.requireCurrent(), ref)))
                .disabledWhen(noSelection);
        EditorAction tag = actions.add(
                        "Tag…", () -> new TagDialog(OpenProjects.requireCurrent(), table.selection()).open())
                .hint("Set the type, tags or credits of all selected assets")
                .disabledWhen(noSelection);
        EditorAction delete = actions.add(
                        "Delete…", () -> ResourceActions.delete(OpenProjects.requireCurrent(), table.selection()))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(noSelection);
        EditorAction words = actions.add("Types and Tags…", () -> VocabularyDialog.edit(OpenProjects.requireCurrent()))
                .disabledWhen(noProject);
        EditorAction pack = actions.add(
                        "Export Pack…",
                        () -> AssetMenuHandler.exportPack(OpenProjects.requireCurrent())
                                .ifPresent(file -> showStatus("Wrote " + file + ".", false)))
                .disabledWhen(noProject);
        actions.add("Select All", () -> {
                    table.viewer().getTable().selectAll();
                    actions.refresh();
                })
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);
        Operations.addUndoTo(getSite(), getEditorSite().getActionBars());
        Composite buttons = new Composite(header, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(4).wrap(false).applyTo(buttons);
        Stream.of(add, edit, tag, delete, words, pack)
                .forEach(action -> new ActionContributionItem(action).fill(buttons));
        MenuManager menu = new MenuManager();
        Stream.of(edit, tag, delete).forEach(menu::add);
        ResourceActions.addTo(menu, getSite());
        Control list = table.viewer().getControl();
        ActionControls.attachMenu(menu, list);
        list.addListener(SWT.DefaultSelection, event -> edit.run());
        table.viewer().addSelectionChangedListener(event -> actions.refresh());
    }

    /** Opens the Add Assets wizard. It suggests the type that the list is filtered by. */
    private void add(List<Path> files) {
        Vocabulary vocabulary = Vocabulary.of(OpenProjects.requireCurrent().project());
        NewAssetsWizard.open(
                files,
                Stream.of(filter.getText().split("\\s+"))
                        .flatMap(word -> vocabulary.type(word).stream())
                        .findFirst()
                        .orElse(""));
    }

    private void refresh() {
        Optional<OpenProject> open = OpenProjects.current();
        query.setVocabulary(open.map(OpenProject::project).map(Vocabulary::of).orElse(Vocabulary.EMPTY));
        listJob.cancel();
        if (open.isEmpty()) {
            showRows(Optional.empty(), List.of());
            return;
        }
        try {
            String text = filter.getText();
            Optional<AssetQuery> asked = query.query();
            listJob.submit(
                    open.get(),
                    project -> rows(project, text, asked),
                    rows -> showRows(open.map(OpenProject::project), rows),
                    this::showRefusal);
        } catch (Refusal refusal) {
            showRefusal(refusal);
        }
    }

    private void showRows(Optional<Project> project, List<AssetTable.Row> rows) {
        int all = project.map(Assets::refs).map(List::size).orElse(0);
        table.show(project, rows);
        showStatus(
                all == 0
                        ? "There are no assets yet. Drop files here, or choose Add."
                        : (rows.size() == all ? "" : rows.size() + " of ")
                                + Wording.count(all, "asset")
                                + (query.query().isPresent() ? ", nearest first" : ""),
                false);
        actions.refresh();
    }

    /** Shows an error in the status line. The previous rows stay, since a word may be only half typed. */
    private void showRefusal(Refusal refusal) {
        showStatus(RefusalDialogs.asSentence(refusal.getMessage()), true);
        actions.refresh();
    }

    private static List<AssetTable.Row> rows(Project project, String text, Optional<AssetQuery> query) {
        Vocabulary vocabulary = Vocabulary.of(project);
        Predicate<Asset> passes = AssetFilter.parse(vocabulary, text);
        if (query.isPresent()) {
            return query.get().rank(project).stream()
                    .filter(match -> passes.test(match.asset()))
                    .map(match -> AssetTable.Row.of(match.asset(), vocabulary, OptionalDouble.of(match.distance())))
                    .toList();
        }
        return Workers.inTurn(
                        "Reading assets", Assets.refs(project), ref -> row(project, vocabulary, ref, passes, text))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<AssetTable.Row> row(
            Project project, Vocabulary vocabulary, Ref ref, Predicate<Asset> passes, String text) {
        Optional<Asset> asset = project.resolve(ref).map(Asset.class::cast);
        return asset.isEmpty() && text.isBlank()
                ? Optional.of(AssetTable.Row.unreadable(ref))
                : asset.filter(passes).map(found -> AssetTable.Row.of(found, vocabulary, OptionalDouble.empty()));
    }

    private void showStatus(String text, boolean isWarning) {
        status.setImage(isWarning ? Icons.image(Icons.of("warning")) : null);
        status.setText(LegacyActionTools.escapeMnemonics(text));
    }
}
