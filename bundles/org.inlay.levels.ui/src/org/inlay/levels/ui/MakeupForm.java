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
import org.inlay.levels.Inheritance;
import org.inlay.levels.Levels;
import org.inlay.levels.Makeup;
import org.inlay.levels.Templates;
import org.inlay.levels.Trait;
import org.inlay.levels.Variations;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.ui.Editors;
import org.inlay.ui.Operations;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.Labels;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.form.Panel;
import org.inlay.ui.widgets.Icons;

/**
 * The form for the components of an entity or a wave member. Each field shows where its value comes from, and can be
 * reverted or pushed up to the template.
 */
public final class MakeupForm {
    /** The entity or wave member whose components the form edits. */
    public interface Subject {
        /** Returns the model object, or empty for a member that does not differ from its wave yet. */
        Optional<Variation> variation();

        /** Returns the template, which may be a proxy. */
        Optional<Entity> template();

        /** Applies a change to the model. Called inside an undoable edit. */
        void change(Consumer<Variation> change);
    }

    private final Panel panel;
    private final Subject subject;
    private final DocumentSession session;
    private final Inheritance inheritance;

    public MakeupForm(Panel panel, Subject subject) {
        this.panel = panel;
        this.subject = subject;
        this.session = panel.editor().session();
        this.inheritance = Inheritance.of(session.project());
    }

    /** Returns a key that changes whenever the form needs different rows. */
    public Object shape() {
        return List.of(
                makeup().traits().values().stream()
                        .map(trait -> List.of(trait.name(), trait.kind()))
                        .toList(),
                without());
    }

    public void create() {
        makeup().traits().values().forEach(this::createComponent);
        for (String kind : without()) {
            panel.heading(Labels.ofName(kind), 2).setEnabled(false);
            panel.label("removed");
            tool(
                    tools(),
                    Icons.of(MakeupForm.class, "revert"),
                    "Inherit " + kind + " again",
                    () -> edit(
                            "Restore Component",
                            variation -> variation.getWithout().remove(kind)));
        }
        panel.button("Add Component…", this::add);
    }

    public void add() {
        List<EClass> lacking = session.project().types().kindsOf(LevelsPackage.Literals.COMPONENT).stream()
                .filter(kind -> makeup().trait(kind).isEmpty())
                .toList();
        KindPicker.pick("Add Component", lacking)
                .ifPresent(kind -> edit("Add Component", variation -> Variations.add(variation, kind, inherited())));
    }

    private void createComponent(Trait first) {
        String kind = first.name();
        panel.heading(Labels.ofName(kind) + (Kinds.isUnknown(first.first()) ? " (not installed)" : ""), 2);
        Link origin = originLink(() -> makeup().trait(kind).map(Trait::origin));
        GridDataFactory.swtDefaults().indent(0, 8).applyTo(origin);
        ToolBar tools = tools();
        ((GridData) tools.getLayoutData()).verticalIndent = 8;
        tool(
                tools,
                Icons.of("delete"),
                "Remove " + kind,
                () -> edit("Remove Component", variation -> Variations.remove(variation, kind, inherited())));
        ToolItem push = tool(
                tools,
                Icons.of(MakeupForm.class, "push"),
                "Push " + kind + " up to the template",
                () -> pushUp(kind, Optional.empty()));
        panel.onRefresh(() -> push.setEnabled(subject.template().isPresent()
                && subject.variation()
                        .flatMap(variation -> Variations.own(variation, kind))
                        .isPresent()));
        Levels.fields(first.kind()).forEach(field -> createField(first.kind(), field));
    }

    private void createField(EClass kind, EStructuralFeature field) {
        Runnable revert =
                () -> edit("Revert " + Labels.of(field), variation -> Variations.revert(variation, kind, field));
        // Clearing a text field restores the inherited value. Clearing a reference overrides an inherited one with
        // none.
        panel.field(
                field,
                () -> makeup().trait(kind)
                        .filter(trait -> !trait.isOpen(field))
                        .map(trait -> trait.value(field))
                        .orElse(null),
                value -> {
                    if (value.isEmpty()
                            && !(field instanceof EReference
                                    && inherited()
                                            .trait(kind)
                                            .map(trait -> trait.value(field))
                                            .isPresent())) {
                        revert.run();
                    } else {
                        edit(
                                "Set " + Labels.of(field),
                                variation -> Variations.set(variation, kind, field, value.orElse(null)));
                    }
                });
        Supplier<Optional<Variation>> origin = () -> makeup().trait(kind).flatMap(trait -> trait.originOf(field));
        originLink(origin);
        ToolBar tools = tools();
        ToolItem back = tool(tools, Icons.of(MakeupForm.class, "revert"), "Revert " + field.getName(), revert);
        ToolItem push = tool(
                tools,
                Icons.of(MakeupForm.class, "push"),
                "Push " + field.getName() + " up to the template",
                () -> pushUp(Kinds.name(kind), Optional.of(field)));
        panel.onRefresh(() -> {
            back.setEnabled(origin.get().isPresent() && origin.get().equals(subject.variation()));
            push.setEnabled(back.getEnabled() && subject.template().isPresent());
        });
    }

    private Link originLink(Supplier<Optional<Variation>> origin) {
        Link link = new Link(panel.grid(), SWT.NONE);
        link.addListener(
                SWT.Selection,
                event -> origin.get().ifPresent(template -> Editors.open(session.openProject(), Ref.to(template))));
        panel.onRefresh(() -> link.setText(origin.get()
                .map(found -> subject.variation().equals(Optional.of(found))
                        ? "set here"
                        : "from <a>"
                                + LegacyActionTools.escapeMnemonics(
                                        Ref.to(found).name().replace('<', '‹')) + "</a>")
                .orElse("default")));
        return link;
    }

    private ToolBar tools() {
        ToolBar tools = new ToolBar(panel.grid(), SWT.FLAT);
        GridDataFactory.swtDefaults().applyTo(tools);
        return tools;
    }

    private ToolItem tool(ToolBar tools, ImageDescriptor icon, String hint, Runnable action) {
        ToolItem item = new ToolItem(tools, SWT.PUSH);
        item.setImage(Icons.image(icon));
        item.setDisabledImage(Icons.image(Icons.disabled(icon)));
        item.setToolTipText(LegacyActionTools.escapeMnemonics(hint));
        // Deferred, since the action may dispose of the tool bar.
        item.addListener(
                SWT.Selection,
                event -> session.openProject().later(() -> panel.editor().act(action)));
        return item;
    }

    /** Pushes a field or a component up to the template. This changes two documents, so all editors are saved first. */
    private void pushUp(String kind, Optional<EStructuralFeature> field) {
        if (Operations.saveAll(session.openProject())) {
            Operations.run(
                    session.openProject(),
                    saved -> Templates.pushUp(
                            saved,
                            subject.variation().orElseThrow(() -> Refusal.of("there is nothing to push up")),
                            kind,
                            field));
        }
    }

    private void edit(String label, Consumer<Variation> change) {
        session.edit(label, () -> subject.change(change));
    }

    private List<String> without() {
        return subject.variation()
                .map(variation -> List.copyOf(variation.getWithout()))
                .orElse(List.of());
    }

    private Makeup makeup() {
        return subject.variation().map(inheritance::makeup).orElseGet(this::inherited);
    }

    private Makeup inherited() {
        return subject.template()
                .map(inheritance::makeup)
                .orElseGet(() -> inheritance.inherited(LevelsFactory.eINSTANCE.createEntity()));
    }
}
