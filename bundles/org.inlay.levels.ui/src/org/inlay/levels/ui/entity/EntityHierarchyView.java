package org.inlay.levels.ui.entity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.ui.BackgroundTypeQuery;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourceActions;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.ResourceThumbnailLabelProvider;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/** A tree of the current project's entities, each below its template. */
public final class EntityHierarchyView extends ViewPart implements ResourceSelectionProvider {
    private static final String ID = "org.inlay.levels.ui.hierarchy";
    private static final int THUMBNAIL_SIZE = 24;

    /** The tree shows this many children at a time, and starts collapsed if more entities than this have a template. */
    private static final int PAGE_SIZE = 500;

    private record Hierarchy(Map<Ref, Ref> templates, Map<Optional<Ref>, List<Ref>> children) {
        static final Hierarchy NONE = new Hierarchy(Map.of(), Map.of());

        static Hierarchy of(Project project) {
            Map<Ref, Ref> templates = new HashMap<>();
            // An entity in a template cycle is shown as a root; otherwise it would not appear at all.
            Levels.entities(project)
                    .forEach(entity -> Levels.resolved(entity.getTemplate())
                            .filter(template ->
                                    EntityResolver.of(project).resolve(entity).isComplete()
                                            || !EntityResolver.templateChain(template)
                                                    .contains(entity))
                            .ifPresent(template -> templates.put(Ref.to(entity), Ref.to(template))));
            return new Hierarchy(
                    templates,
                    Levels.refs(project, LevelsPackage.Literals.ENTITY).stream()
                            .collect(Collectors.groupingBy(ref -> Optional.ofNullable(templates.get(ref)))));
        }

        Object[] childrenOf(Optional<Ref> template) {
            return children.getOrDefault(template, List.of()).toArray();
        }
    }

    private TreeViewer tree;
    private BackgroundTypeQuery listJob;
    private EditorActions actions;
    private Hierarchy hierarchy = Hierarchy.NONE;

    /** Shows the view, with an entity selected. */
    public static void show(Optional<Ref> entity) {
        EntityHierarchyView view = WorkbenchParts.showView(ID, EntityHierarchyView.class);
        entity.ifPresent(ref -> {
            view.listJob.awaitResult();
            view.tree.setSelection(new StructuredSelection(ref), true);
            view.tree.expandToLevel(ref, 1);
        });
    }

    static void derive(OpenProject open, Ref template) {
        NewWizards.open(new NamingWizard(
                        open,
                        open.project().types().get(Levels.ENTITY),
                        "Derive Entity",
                        template.name(),
                        (saved, name) -> TemplateRefactorings.derive(saved, template, name))
                .describedAs("It inherits all of " + template + ", and stores only what you change."));
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite buttons = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().margins(6, 4).spacing(4).applyTo(buttons);
        tree = new TreeViewer(parent, SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getControl());
        tree.setUseHashlookup(true);
        tree.setContentProvider(new HierarchyContentProvider());
        tree.setLabelProvider(new ResourceThumbnailLabelProvider(
                tree.getControl(), THUMBNAIL_SIZE, () -> OpenProjects.current().map(OpenProject::project), Ref::name));
        tree.setDisplayIncrementally(PAGE_SIZE);
        listJob = new BackgroundTypeQuery(parent, "Listing entities", Levels.ENTITY);
        getSite().setSelectionProvider(tree);
        contributeActions(buttons);
        OpenProjects.trackCurrent(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    @Override
    public List<Ref> selectedResources() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .filter(Ref.class::isInstance)
                .map(Ref.class::cast)
                .toList();
    }

    private void contributeActions(Composite buttons) {
        actions = new EditorActions(
                getSite(), reason -> MessageDialog.openInformation(getSite().getShell(), "Entities", reason));
        EditorAction open = actions.add("Open", () -> selectedResources().forEach(ref -> Editors.open(project(), ref)))
                .disabledWhen(() -> EditorAction.reasonIf(selectedResources().isEmpty(), "Select an entity first."));
        EditorAction derive = actions.add(
                        "Derive…", () -> derive(project(), selectedResources().get(0)))
                .disabledWhen(() -> EditorAction.reasonIf(selectedResources().size() != 1, "Select one entity first."));
        EditorAction extract = actions.add("Extract Template…", this::extract)
                .hint("Make a template of what the selected entities have in common")
                .disabledWhen(() -> TemplateRefactorings.whyNotExtract(selectedResources().stream()
                                .flatMap(ref ->
                                        OpenProjects.current()
                                                .flatMap(current ->
                                                        current.project().resolve(ref))
                                                .stream())
                                .map(Entity.class::cast)
                                .toList())
                        .map(RefusalDialogs::asSentence));
        Stream.of(derive, extract).forEach(action -> new ActionContributionItem(action).fill(buttons));
        Operations.addUndoTo(getSite(), getViewSite().getActionBars());
        MenuManager menu = new MenuManager();
        Stream.of(open, derive, extract).forEach(menu::add);
        ResourceActions.addTo(menu, getSite());
        ActionControls.attachMenu(menu, tree.getControl());
        tree.addOpenListener(event -> open.run());
        tree.addSelectionChangedListener(event -> actions.refresh());
    }

    private void extract() {
        OpenProject open = project();
        List<Ref> refs = selectedResources();
        if (Operations.saveAll(open)) {
            NewWizards.open(new NamingWizard(
                            open,
                            open.project().types().get(Levels.ENTITY),
                            "Extract Template",
                            "template",
                            (saved, name) -> TemplateRefactorings.extract(saved, refs, name))
                    .describedAs("It gets what "
                            + Wording.shortList(refs.stream().map(Ref::name).toList(), 4)
                            + " have in common. Each keeps only its differences."));
        }
    }

    private void refresh() {
        listJob.cancel();
        OpenProjects.current()
                .ifPresentOrElse(
                        open -> listJob.submit(
                                open, Hierarchy::of, this::showHierarchy, unreadable -> showHierarchy(Hierarchy.NONE)),
                        () -> showHierarchy(Hierarchy.NONE));
    }

    private void showHierarchy(Hierarchy now) {
        if (!now.equals(hierarchy)) {
            ISelection selected = tree.getSelection();
            hierarchy = now;
            tree.setAutoExpandLevel(now.templates().size() > PAGE_SIZE ? 0 : 3);
            tree.setInput(now);
            tree.setSelection(selected, true);
        }
        tree.getControl().redraw();
        actions.refresh();
    }

    private static OpenProject project() {
        return OpenProjects.current().orElseThrow();
    }

    private final class HierarchyContentProvider implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return hierarchy.childrenOf(Optional.empty());
        }

        @Override
        public Object[] getChildren(Object template) {
            return hierarchy.childrenOf(Optional.of((Ref) template));
        }

        @Override
        public Object getParent(Object entity) {
            return hierarchy.templates().get(entity);
        }

        @Override
        public boolean hasChildren(Object template) {
            return getChildren(template).length > 0;
        }
    }
}
