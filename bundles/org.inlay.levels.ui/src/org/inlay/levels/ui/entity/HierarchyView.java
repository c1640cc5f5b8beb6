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
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.levels.Inheritance;
import org.inlay.levels.Levels;
import org.inlay.levels.Templates;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;
import org.inlay.ui.Survey;
import org.inlay.ui.references.ResourceCommands;
import org.inlay.ui.references.Subjects;
import org.inlay.ui.widgets.PicturedLabels;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/** A tree of the current project's entities, each below its template. */
public final class HierarchyView extends ViewPart implements Subjects.Holder {
    private static final String ID = "org.inlay.levels.ui.hierarchy";
    private static final int PICTURE = 24;

    /** The tree shows this many children at a time, and starts collapsed if more entities than this have a template. */
    private static final int PAGE = 500;

    private record Family(Map<Ref, Ref> templates, Map<Optional<Ref>, List<Ref>> children) {
        static final Family NONE = new Family(Map.of(), Map.of());

        static Family in(Project project) {
            Map<Ref, Ref> templates = new HashMap<>();
            // An entity in a template cycle is shown as a root; otherwise it would not appear at all.
            Levels.entities(project)
                    .forEach(entity -> Levels.resolved(entity.getTemplate())
                            .filter(template ->
                                    Inheritance.of(project).makeup(entity).isWhole()
                                            || !Inheritance.lineOf(template).contains(entity))
                            .ifPresent(template -> templates.put(Ref.to(entity), Ref.to(template))));
            return new Family(
                    templates,
                    Levels.refs(project, LevelsPackage.Literals.ENTITY).stream()
                            .collect(Collectors.groupingBy(ref -> Optional.ofNullable(templates.get(ref)))));
        }

        Object[] under(Optional<Ref> template) {
            return children.getOrDefault(template, List.of()).toArray();
        }
    }

    private TreeViewer tree;
    private Survey survey;
    private Verbs verbs;
    private Family family = Family.NONE;

    /** Shows the view, with an entity selected. */
    public static void show(Optional<Ref> entity) {
        try {
            HierarchyView view = (HierarchyView) PlatformUI.getWorkbench()
                    .getWorkbenchWindows()[0]
                    .getActivePage()
                    .showView(ID);
            entity.ifPresent(ref -> {
                view.survey.finish();
                view.tree.setSelection(new StructuredSelection(ref), true);
                view.tree.expandToLevel(ref, 1);
            });
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
        }
    }

    static void derive(OpenProject open, Ref template) {
        NewWizards.open(new NamingWizard(
                        open,
                        open.project().types().get(Levels.ENTITY),
                        "Derive Entity",
                        template.name(),
                        (saved, name) -> Templates.derive(saved, template, name))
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
        tree.setContentProvider(new Descendants());
        tree.setLabelProvider(new PicturedLabels(
                tree.getControl(), PICTURE, () -> OpenProjects.current().map(OpenProject::project), Ref::name));
        tree.setDisplayIncrementally(PAGE);
        survey = new Survey(parent, "Listing entities", Levels.ENTITY);
        getSite().setSelectionProvider(tree);
        contributeVerbs(buttons);
        OpenProjects.follow(parent, this::refresh);
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    @Override
    public List<Ref> subjects() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .filter(Ref.class::isInstance)
                .map(Ref.class::cast)
                .toList();
    }

    private void contributeVerbs(Composite buttons) {
        verbs = new Verbs(
                getSite(), reason -> MessageDialog.openInformation(getSite().getShell(), "Entities", reason));
        Verb open = verbs.add("Open", () -> subjects().forEach(ref -> Editors.open(project(), ref)))
                .unless(() -> Verb.when(subjects().isEmpty(), "Select an entity first."));
        Verb derive = verbs.add("Derive…", () -> derive(project(), subjects().get(0)))
                .unless(() -> Verb.when(subjects().size() != 1, "Select one entity first."));
        Verb extract = verbs.add("Extract Template…", this::extract)
                .hint("Make a template of what the selected entities have in common")
                .unless(() -> Templates.whyNotExtract(subjects().stream()
                                .flatMap(ref ->
                                        OpenProjects.current()
                                                .flatMap(current ->
                                                        current.project().resolve(ref))
                                                .stream())
                                .map(Entity.class::cast)
                                .toList())
                        .map(Refusals::sentence));
        Stream.of(derive, extract).forEach(verb -> new ActionContributionItem(verb).fill(buttons));
        new UndoRedoActionGroup(getSite(), Operations.undoContext(), true)
                .fillActionBars(getViewSite().getActionBars());
        MenuManager menu = new MenuManager();
        Stream.of(open, derive, extract).forEach(menu::add);
        ResourceCommands.addTo(menu, getSite());
        tree.getControl().setMenu(menu.createContextMenu(tree.getControl()));
        tree.getControl().addDisposeListener(event -> menu.dispose());
        tree.addOpenListener(event -> open.run());
        tree.addSelectionChangedListener(event -> verbs.refresh());
    }

    private void extract() {
        OpenProject open = project();
        List<Ref> refs = subjects();
        if (Operations.saveAll(open)) {
            NewWizards.open(new NamingWizard(
                            open,
                            open.project().types().get(Levels.ENTITY),
                            "Extract Template",
                            "template",
                            (saved, name) -> Templates.extract(saved, refs, name))
                    .describedAs("It gets what "
                            + Wording.some(refs.stream().map(Ref::name).toList(), 4)
                            + " have in common. Each keeps only its differences."));
        }
    }

    private void refresh() {
        survey.withdraw();
        OpenProjects.current()
                .ifPresentOrElse(
                        open -> survey.ask(open, Family::in, this::list, unreadable -> list(Family.NONE)),
                        () -> list(Family.NONE));
    }

    private void list(Family now) {
        if (!now.equals(family)) {
            ISelection selected = tree.getSelection();
            family = now;
            tree.setAutoExpandLevel(now.templates().size() > PAGE ? 0 : 3);
            tree.setInput(now);
            tree.setSelection(selected, true);
        }
        tree.getControl().redraw();
        verbs.refresh();
    }

    private static OpenProject project() {
        return OpenProjects.current().orElseThrow();
    }

    private final class Descendants implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return family.under(Optional.empty());
        }

        @Override
        public Object[] getChildren(Object template) {
            return family.under(Optional.of((Ref) template));
        }

        @Override
        public Object getParent(Object entity) {
            return family.templates().get(entity);
        }

        @Override
        public boolean hasChildren(Object template) {
            return getChildren(template).length > 0;
        }
    }
}
