package org.inlay.levels.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.inlay.core.Kinds;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.ui.Editors;
import org.inlay.ui.Operations;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.form.SidePanel;
import org.inlay.ui.widgets.Icons;

/**
 * The form for the components of an entity, placed or not, or of a wave member. Each field shows where its value comes from, and can be
 * reverted or pushed up to the template.
 */
public final class ComponentsForm {
    /** The entity or wave member whose components the form edits. */
    public interface Input {
        /** Returns the model object, or empty for a member that does not differ from its wave yet. */
        Optional<Variation> variation();

        /** Returns the template, which may be a proxy. */
        Optional<Entity> template();

        /** Applies a change to the model. Called inside an undoable edit. */
        void change(Consumer<Variation> change);
    }

    private final SidePanel panel;
    private final Input input;
    private final DocumentSession session;
    private final EntityResolver resolver;

    public ComponentsForm(SidePanel panel, Input input) {
        this.panel = panel;
        this.input = input;
        this.session = panel.editor().session();
        this.resolver = EntityResolver.of(session.project());
    }

    /** Returns a key that changes whenever the form needs different rows. */
    public Object layoutKey() {
        return List.of(
                resolved().components().values().stream()
                        .map(component -> List.of(component.name(), component.kind()))
                        .toList(),
                removedKinds());
    }

    public void create() {
        resolved().components().values().forEach(this::createComponent);
        for (String kind : removedKinds()) {
            panel.heading(ModelLabels.ofName(kind), 2).setEnabled(false);
            panel.label("removed");
            createToolItem(
                    createToolBar(),
                    Icons.of(ComponentsForm.class, "revert"),
                    "Inherit " + kind + " again",
                    () -> edit(
                            "Restore Component",
                            variation -> variation.getWithout().remove(kind)));
        }
        panel.button("Add Component…", this::add);
    }

    public void add() {
        List<EClass> lacking = session.project().types().kindsOf(LevelsPackage.Literals.COMPONENT).stream()
                .filter(kind -> resolved().component(kind).isEmpty())
                .toList();
        KindPicker.pick("Add Component", lacking)
                .ifPresent(
                        kind -> edit("Add Component", variation -> VariationEdits.add(variation, kind, inherited())));
    }

    private void createComponent(ResolvedComponent first) {
        String kind = first.name();
        panel.heading(ModelLabels.ofName(kind) + (Kinds.isUnknown(first.declaration()) ? " (not installed)" : ""), 2);
        Link origin = originLink(() -> resolved().component(kind).map(ResolvedComponent::origin));
        GridDataFactory.swtDefaults().indent(0, 8).applyTo(origin);
        ToolBar tools = createToolBar();
        ((GridData) tools.getLayoutData()).verticalIndent = 8;
        createToolItem(
                tools,
                Icons.of("delete"),
                "Remove " + kind,
                () -> edit("Remove Component", variation -> VariationEdits.remove(variation, kind, inherited())));
        ToolItem push = createToolItem(
                tools,
                Icons.of(ComponentsForm.class, "push"),
                "Push " + kind + " up to the template",
                () -> pushUp(kind, Optional.empty()));
        panel.onRefresh(() -> push.setEnabled(input.template().isPresent()
                && input.variation()
                        .flatMap(variation -> VariationEdits.ownComponent(variation, kind))
                        .isPresent()));
        Levels.fields(first.kind()).forEach(field -> createField(first.kind(), field));
    }

    private void createField(EClass kind, EStructuralFeature field) {
        Runnable revert = () ->
                edit("Revert " + ModelLabels.of(field), variation -> VariationEdits.revert(variation, kind, field));
        // Clearing a text field restores the inherited value. Clearing a reference overrides an inherited one with
        // none.
        panel.field(
                field,
                () -> resolved()
                        .component(kind)
                        .filter(component -> !component.isDecidedAtRuntime(field))
                        .map(component -> component.value(field))
                        .orElse(null),
                value -> {
                    if (value.isEmpty()
                            && !(field instanceof EReference
                                    && inherited()
                                            .component(kind)
                                            .map(component -> component.value(field))
                                            .isPresent())) {
                        revert.run();
                    } else {
                        edit(
                                "Set " + ModelLabels.of(field),
                                variation -> VariationEdits.set(variation, kind, field, value.orElse(null)));
                    }
                });
        Supplier<Optional<Variation>> origin =
                () -> resolved().component(kind).flatMap(component -> component.originOf(field));
        originLink(origin);
        ToolBar tools = createToolBar();
        ToolItem back =
                createToolItem(tools, Icons.of(ComponentsForm.class, "revert"), "Revert " + field.getName(), revert);
        ToolItem push = createToolItem(
                tools,
                Icons.of(ComponentsForm.class, "push"),
                "Push " + field.getName() + " up to the template",
                () -> pushUp(Kinds.name(kind), Optional.of(field)));
        panel.onRefresh(() -> {
            back.setEnabled(origin.get().isPresent() && origin.get().equals(input.variation()));
            push.setEnabled(back.getEnabled() && input.template().isPresent());
        });
    }

    private Link originLink(Supplier<Optional<Variation>> origin) {
        Link link = new Link(panel.grid(), SWT.NONE);
        link.addListener(
                SWT.Selection,
                event -> origin.get().ifPresent(template -> Editors.open(session.openProject(), Ref.to(template))));
        panel.onRefresh(() -> link.setText(origin.get()
                .map(found -> input.variation().equals(Optional.of(found))
                        ? "set here"
                        : "from <a>"
                                + LegacyActionTools.escapeMnemonics(
                                        Ref.to(found).name().replace('<', '‹')) + "</a>")
                .orElse("default")));
        return link;
    }

    private ToolBar createToolBar() {
        ToolBar tools = new ToolBar(panel.grid(), SWT.FLAT);
        GridDataFactory.swtDefaults().applyTo(tools);
        return tools;
    }

    private ToolItem createToolItem(ToolBar tools, ImageDescriptor icon, String hint, Runnable action) {
        ToolItem item = new ToolItem(tools, SWT.PUSH);
        item.setImage(Icons.image(icon));
        item.setDisabledImage(Icons.image(Icons.disabled(icon)));
        item.setToolTipText(LegacyActionTools.escapeMnemonics(hint));
        // Deferred, since the action may dispose of the tool bar.
        item.addListener(
                SWT.Selection,
                event -> session.openProject().runLater(() -> panel.editor().runAction(action)));
        return item;
    }

    /** Pushes a field or a component up to the template. This changes two documents, so all editors are saved first. */
    private void pushUp(String kind, Optional<EStructuralFeature> field) {
        if (Operations.saveAll(session.openProject())) {
            Operations.run(
                    session.openProject(),
                    saved -> TemplateRefactorings.pushUp(
                            saved,
                            input.variation().orElseThrow(() -> Refusal.of("there is nothing to push up")),
                            kind,
                            field));
        }
    }

    private void edit(String label, Consumer<Variation> change) {
        session.edit(label, () -> input.change(change));
    }

    private List<String> removedKinds() {
        return input.variation()
                .map(variation -> List.copyOf(variation.getWithout()))
                .orElse(List.of());
    }

    private ResolvedEntity resolved() {
        return input.variation().map(resolver::resolve).orElseGet(this::inherited);
    }

    private ResolvedEntity inherited() {
        return input.template()
                .map(resolver::resolve)
                .orElseGet(() -> resolver.inherited(LevelsFactory.eINSTANCE.createEntity()));
    }
}
