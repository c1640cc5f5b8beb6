package org.inlay.levels.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.ComponentRenaming;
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
import org.inlay.levels.model.Wave;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.ui.Editors;
import org.inlay.ui.Operations;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.KindPicker;
import org.inlay.ui.form.SidePanel;
import org.inlay.ui.widgets.Icons;

/**
 * The form for the components of an entity, placed or not, of a wave or of a wave member. Each field shows where its
 * value comes from, and can be reverted or pushed up to the template.
 */
public final class ComponentsForm {
    /** The entity or wave member whose components the form edits. */
    public interface Input {
        /** Returns the model object, or empty for a member that does not differ from its wave yet. */
        Optional<Variation> variation();

        /** Returns the template, which may be a proxy. */
        Optional<Entity> template();

        /** Returns what it differs from: its template or, for a member that names none, its wave. */
        default Optional<Variation> parent() {
            return variation().flatMap(EntityResolver::parentOf).or(this::template);
        }

        /** Applies a change to the model. Called inside an undoable edit. */
        void change(Consumer<Variation> change);
    }

    /** The key under which a heading holds the name of its component. */
    private static final String COMPONENT = "component";

    /** The choice that stands for a facing that is not set. */
    private static final String AUTOMATIC = "Follows movement";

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
                removedNames(),
                animation().isPresent());
    }

    public void create() {
        resolved().components().values().forEach(this::createComponent);
        for (String name : removedNames()) {
            panel.heading(titleOf(name), 2).setEnabled(false);
            panel.label("removed");
            createToolItem(
                    createToolBar(),
                    Icons.of(ComponentsForm.class, "revert"),
                    "Inherit " + name + " again",
                    () -> edit(
                            "Restore Component",
                            variation -> variation.getWithout().remove(name)));
        }
        panel.button("Add Component…", this::add);
    }

    /** Asks for a kind to add. A second component of a kind also needs a name. */
    public void add() {
        List<EClass> possible = session.project().types().kindsOf(LevelsPackage.Literals.COMPONENT).stream()
                .filter(kind -> resolved().component(kind).isEmpty()
                        || Kinds.qualifier(kind).isPresent())
                .toList();
        KindPicker.pick("Add Component", possible).ifPresent(kind -> {
            Optional<String> name = resolved().all(kind).isEmpty()
                    ? Optional.of(Kinds.name(kind))
                    : ComponentNameDialog.askForNew(kind, resolved());
            name.ifPresent(chosen -> {
                edit("Add Component", variation -> VariationEdits.add(variation, kind, chosen, inherited()));
                reveal(chosen);
            });
        });
    }

    /** Scrolls to a component, once the panel has taken in any edit. */
    public void reveal(String name) {
        session.openProject()
                .runLater(() -> Stream.of(panel.grid())
                        .filter(grid -> !grid.isDisposed())
                        .flatMap(grid -> Stream.of(grid.getChildren()))
                        .filter(control -> Names.key(name).equals(control.getData(COMPONENT)))
                        .findFirst()
                        .ifPresent(panel::scrollTo));
    }

    private void createComponent(ResolvedComponent first) {
        String name = first.name();
        panel.heading(titleOf(name) + (Kinds.isUnknown(first.declaration()) ? " (not installed)" : ""), 2)
                .setData(COMPONENT, Names.key(name));
        Link origin = originLink(() -> resolved().component(name).map(ResolvedComponent::origin));
        GridDataFactory.swtDefaults().indent(0, 8).applyTo(origin);
        ToolBar tools = createToolBar();
        ((GridData) tools.getLayoutData()).verticalIndent = 8;
        createToolItem(
                tools,
                Icons.of("delete"),
                "Remove " + name,
                () -> edit("Remove Component", variation -> VariationEdits.remove(variation, name, inherited())));
        createPushItem(
                tools,
                name,
                () -> pushUp(name, Optional.empty()),
                () -> input.variation()
                        .flatMap(variation -> VariationEdits.ownComponent(variation, name))
                        .isPresent());
        if (Kinds.qualifier(first.kind()).isPresent()) {
            createNameRow(name);
        }
        for (EStructuralFeature field : Levels.fields(first.kind())) {
            panel.rowsShownIf(() -> isShown(name, field), () -> createField(first.kind(), name, field));
        }
    }

    /** A field that has no effect is hidden, unless it is set here and so may need to be reverted. */
    private boolean isShown(String name, EStructuralFeature field) {
        ResolvedEntity entity = resolved();
        return entity.component(name)
                .filter(component -> FieldRelevance.hasEffect(entity, component, field)
                        || component.originOf(field).isPresent()
                                && component.originOf(field).equals(input.variation()))
                .isPresent();
    }

    private void createNameRow(String name) {
        panel.label("Name");
        Link link = new Link(panel.grid(), SWT.NONE);
        link.setText(
                Kinds.qualifierIn(name).map(own -> own + "  <a>Rename…</a>").orElse("<a>Give it one…</a>"));
        link.addListener(
                SWT.Selection,
                event -> session.openProject().runLater(() -> panel.editor().runAction(() -> rename(name))));
        panel.span(SidePanel.COLUMNS - 1);
    }

    /** Renaming reaches all that inherit the component, so all editors are saved first. */
    private void rename(String name) {
        Supplier<ResolvedComponent> component =
                () -> resolved().component(name).orElseThrow(() -> Refusal.of("the " + name + " is gone"));
        ComponentNameDialog.askForOther(component.get(), resolved())
                .filter(chosen -> Operations.saveAll(session.openProject()))
                .ifPresent(chosen -> Operations.run(
                        session.openProject(),
                        saved -> ComponentRenaming.rename(saved, component.get().declaration(), chosen)));
    }

    private void createField(EClass kind, String name, EStructuralFeature field) {
        Runnable revert = () ->
                edit("Revert " + ModelLabels.of(field), variation -> VariationEdits.revert(variation, name, field));
        Supplier<Object> getter = () -> resolved()
                .component(name)
                .filter(component -> !component.isDecidedAtRuntime(field))
                .map(component -> component.value(field))
                .orElse(null);
        // Clearing a text field restores the inherited value. Clearing a reference overrides an inherited one with
        // none.
        Consumer<Optional<Object>> setter = value -> {
            boolean inheritsTarget = field instanceof EReference
                    && inherited()
                            .component(name)
                            .map(component -> component.value(field))
                            .isPresent();
            if (value.isEmpty() && !inheritsTarget) {
                revert.run();
            } else {
                edit(
                        "Set " + ModelLabels.of(field),
                        variation -> VariationEdits.set(variation, kind, name, field, value.orElse(null)));
            }
        };
        if (field == LevelsPackage.Literals.APPEARANCE__PHASE && animation().isPresent()) {
            createPhaseChoice(getter, setter);
        } else if (field == LevelsPackage.Literals.APPEARANCE__FACING) {
            createFacingChoice(name, getter, setter);
        } else {
            panel.field(field, getter, setter);
        }
        Supplier<Optional<Variation>> origin =
                () -> resolved().component(name).flatMap(component -> component.originOf(field));
        originLink(origin);
        ToolBar tools = createToolBar();
        ToolItem back =
                createToolItem(tools, Icons.of(ComponentsForm.class, "revert"), "Revert " + field.getName(), revert);
        BooleanSupplier isOwn = () -> origin.get().isPresent() && origin.get().equals(input.variation());
        panel.onRefresh(() -> back.setEnabled(isOwn.getAsBoolean()));
        createPushItem(tools, field.getName(), () -> pushUp(name, Optional.of(field)), isOwn);
    }

    /** Lists the animation's phases. The current one is always listed, so that one that the animation lacks shows. */
    private void createPhaseChoice(Supplier<Object> getter, Consumer<Optional<Object>> setter) {
        Combo choice =
                createChoice(LevelsPackage.Literals.APPEARANCE__PHASE, chosen -> setter.accept(Optional.of(chosen)));
        panel.onRefresh(() -> {
            String typed = Objects.toString(getter.get(), Playback.DEFAULT_PHASE);
            String current = animation()
                    .flatMap(found -> Playback.phase(found, typed))
                    .map(Phase::getName)
                    .orElse(typed);
            Stream<String> phases = animation().stream()
                    .flatMap(found -> found.getPhases().stream())
                    .map(Phase::getName);
            show(choice, phases, current);
        });
    }

    /** Lists the facings. The automatic one is what remains if none is set, so a template's facing rules it out. */
    private void createFacingChoice(String name, Supplier<Object> getter, Consumer<Optional<Object>> setter) {
        EStructuralFeature field = LevelsPackage.Literals.APPEARANCE__FACING;
        Combo choice = createChoice(field, chosen -> setter.accept(Optional.ofNullable(Facing.get(chosen))));
        panel.onRefresh(() -> {
            boolean isInherited = inherited()
                    .component(name)
                    .flatMap(found -> found.originOf(field))
                    .isPresent();
            Stream<String> facings = Facing.VALUES.stream().map(Facing::getLiteral);
            show(
                    choice,
                    isInherited ? facings : Stream.concat(Stream.of(AUTOMATIC), facings),
                    Objects.toString(getter.get(), AUTOMATIC));
        });
    }

    private Combo createChoice(EStructuralFeature field, Consumer<String> onChoice) {
        panel.label(ModelLabels.of(field)).setToolTipText(EcoreUtil.getDocumentation(field));
        Combo choice = new Combo(panel.grid(), SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(choice);
        choice.addListener(SWT.Selection, event -> {
            String chosen = choice.getText();
            panel.editor().runAction(() -> onChoice.accept(chosen));
        });
        return choice;
    }

    private static void show(Combo choice, Stream<String> options, String current) {
        String[] items = Stream.concat(options, Stream.of(current)).distinct().toArray(String[]::new);
        if (!Arrays.equals(items, choice.getItems())) {
            choice.setItems(items);
        }
        choice.select(choice.indexOf(current));
    }

    private void createPushItem(ToolBar tools, String what, Runnable action, BooleanSupplier isOwn) {
        ToolItem push = createToolItem(tools, Icons.of(ComponentsForm.class, "push"), "", action);
        panel.onRefresh(() -> {
            push.setToolTipText(LegacyActionTools.escapeMnemonics("Push " + what + " up to the "
                    + (input.parent().orElse(null) instanceof Wave ? "wave" : "template")));
            push.setEnabled(input.parent().isPresent() && isOwn.getAsBoolean());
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
                        : found instanceof Wave
                                ? "from the wave"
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
    private void pushUp(String name, Optional<EStructuralFeature> field) {
        if (Operations.saveAll(session.openProject())) {
            Operations.run(
                    session.openProject(),
                    saved -> TemplateRefactorings.pushUp(
                            saved,
                            input.variation().orElseThrow(() -> Refusal.of("there is nothing to push up")),
                            name,
                            field));
        }
    }

    private void edit(String label, Consumer<Variation> change) {
        session.edit(label, () -> input.change(change));
    }

    /** Returns a heading such as "Weapon" or "Weapon: left". */
    private static String titleOf(String name) {
        return ModelLabels.ofName(Kinds.kindIn(name))
                + Kinds.qualifierIn(name).map(own -> ": " + own).orElse("");
    }

    private Optional<Animation> animation() {
        return resolved()
                .value(LevelsPackage.Literals.APPEARANCE__ANIMATION, Animation.class)
                .flatMap(Levels::resolved);
    }

    private List<String> removedNames() {
        return input.variation()
                .map(variation -> List.copyOf(variation.getWithout()))
                .orElse(List.of());
    }

    private ResolvedEntity resolved() {
        return input.variation().map(resolver::resolve).orElseGet(this::inherited);
    }

    private ResolvedEntity inherited() {
        return input.variation()
                .map(resolver::inherited)
                .or(() -> input.parent().map(resolver::resolve))
                .orElseGet(() -> resolver.inherited(LevelsFactory.eINSTANCE.createEntity()));
    }
}
