package org.inlay.levels.ui.entity;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Point;
import org.inlay.core.Findings;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.levels.ui.ComponentsForm;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.form.SidePanel;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Edits an entity. The canvas shows a live preview with the collision box, and a side panel shows the components. */
public final class EntityEditor extends CanvasEditor<Entity> implements ComponentsForm.Input {
    private static final int PANEL_WIDTH = 480;
    private static final int MARGINS = 96;
    private static final int MAX_INITIAL_ZOOM = 8;

    private SidePanel panel;
    private ComponentsForm form;
    private Optional<List<Ref>> wornArt = Optional.empty();

    public EntityEditor() {
        super(Entity.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        panel = new SidePanel(frame.body(), this, PANEL_WIDTH);
        form = new ComponentsForm(panel, this);
        EditorAction add =
                actions().add("Add Component…", form::add).icon(Icons.of("add")).hint("Add a component");
        EditorAction derive = actions()
                .add("Derive…", () -> EntityHierarchyView.derive(session().openProject(), ref()))
                .icon(Icons.of("duplicate"))
                .hint("Make a new entity with this one as its template");
        EditorAction hierarchy = actions()
                .add("Hierarchy", () -> EntityHierarchyView.show(Optional.of(ref())))
                .icon(Icons.of(EntityEditor.class, "hierarchy"))
                .hint("Show its templates and what inherits from it");
        frame.labelledToolBar(add, derive, hierarchy);
        Stream.of(add, derive, hierarchy).forEach(frame.menu()::add);
        add.command(Keys.ADD);
        viewer().acceptResourceDrops();
        AnimationClock.subscribe(
                viewer().getControl(), () -> viewer().getContents() instanceof EntityEditPart part && part.tick());
    }

    @Override
    protected BaseEditPart<?> createContents(Entity entity) {
        modelChanged();
        return new EntityEditPart(session(), entity, this::reveal);
    }

    @Override
    protected void refreshControls() {
        panel.show(ref(), List.of(model(), form.layoutKey()), () -> {
            panel.field(
                    LevelsPackage.Literals.VARIATION__TEMPLATE,
                    model()::getTemplate,
                    chosen -> setTemplate(session(), model(), chosen.map(Entity.class::cast)));
            panel.span(SidePanel.COLUMNS - 1);
            form.create();
        });
    }

    @Override
    protected double initialZoom(Point room) {
        Dimension size = EntityEditPart.sizeAt(session().project(), model(), 1);
        return Math.min(
                MAX_INITIAL_ZOOM,
                Math.min((room.x - MARGINS) / (double) size.width, (room.y - MARGINS) / (double) size.height));
    }

    /** Fits the zoom to new art. Larger art would otherwise push the box and the muzzles out of sight. */
    @Override
    protected void modelChanged() {
        ResolvedEntity entity = EntityResolver.of(session().project()).resolve(model());
        List<Ref> art = Stream.of(
                        LevelsPackage.Literals.APPEARANCE__ANIMATION, LevelsPackage.Literals.APPEARANCE__BITMAP)
                .flatMap(field -> entity.value(field, EObject.class).stream())
                .map(Ref::to)
                .toList();
        if (wornArt.filter(before -> !before.equals(art)).isPresent()) {
            viewer().setZoom(initialZoom(viewer().getControl().getSize()));
        }
        wornArt = Optional.of(art);
    }

    @Override
    protected String hint() {
        return "Drag the collision box, its handles, or a weapon's round muzzle. Drop an animation or a bitmap here to wear it, or an entity to inherit from it.";
    }

    @Override
    protected Optional<String> warningText() {
        return Findings.in(session().document()).problems().stream()
                .findFirst()
                .map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    @Override
    public void reveal(EObject object) {
        if (object instanceof Component component) {
            form.reveal(Kinds.keyOf(component));
        }
    }

    @Override
    public Optional<Variation> variation() {
        return Optional.of(model());
    }

    @Override
    public Optional<Entity> template() {
        return EntityResolver.templateOf(model());
    }

    @Override
    public void change(Consumer<Variation> change) {
        change.accept(model());
    }

    /** Returns why an entity cannot inherit from a template, or empty if it can. */
    static Optional<String> whyNotTemplate(Project project, Entity entity, Entity template) {
        return project.resolve(Ref.to(template))
                .filter(found -> EntityResolver.templateChain((Entity) found).contains(entity))
                .map(found ->
                        Ref.to(found) + " is this entity or inherits from it, so the templates would form a cycle");
    }

    private static void setTemplate(DocumentSession session, Entity entity, Optional<Entity> template) {
        Refusal.throwIfPresent(template.flatMap(chosen -> whyNotTemplate(session.project(), entity, chosen)));
        session.edit("Set Template", () -> entity.setTemplate(template.orElse(null)));
    }
}
