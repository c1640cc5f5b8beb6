package org.inlay.ui.tests;

import java.util.List;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.Label;
import org.eclipse.draw2d.RoundedRectangle;
import org.eclipse.draw2d.StackLayout;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.editpolicies.NonResizableEditPolicy;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Ref;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.EditorAction;

/** Shows the sprites on a shelf in a row. */
public final class ShelfEditor extends CanvasEditor<EObject> {
    public ShelfEditor() {
        super(EObject.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        viewer().acceptResourceDrops();
        frame.toolBar(actions()
                .add(
                        "Remove",
                        () -> session().edit("Remove", () -> slots().removeAll(viewer().selected(EObject.class))))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(() -> EditorAction.reasonIf(selectedObject().isEmpty(), "Select a slot first.")));
    }

    @Override
    protected BaseEditPart<?> createContents(EObject shelf) {
        return new ShelfPart(shelf);
    }

    @Override
    protected String hint() {
        return "Drag a sprite here from the Resources view.";
    }

    @SuppressWarnings("unchecked")
    private List<EObject> slots() {
        return (List<EObject>) model().eGet(model().eClass().getEStructuralFeature("slots"));
    }

    private void addSlot(Ref sprite) {
        EClass type = (EClass) model().eClass().getEPackage().getEClassifier("Slot");
        EObject slot = EcoreUtil.create(type);
        slot.eSet(type.getEStructuralFeature("sprite"), session().project().reference(sprite));
        slots().add(slot);
    }

    private Rectangle areaOfSlot(int index) {
        int side = viewer().scaled(96);
        return new Rectangle(12 + index * (side + 12), 12, side, side);
    }

    /** The whole canvas. It paints itself, and accepts drops. */
    private final class ShelfPart extends BaseEditPart<EObject> {
        ShelfPart(EObject shelf) {
            super(shelf);
        }

        @Override
        public Rectangle area() {
            return areaOfSlot(slots().size()).union(0, 0);
        }

        @Override
        protected void paint(CanvasGraphics gc) {
            gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        }

        @Override
        protected List<?> childModels() {
            return slots();
        }

        @Override
        protected EditPart createChild(Object slot) {
            return new SlotPart((EObject) slot);
        }

        @Override
        protected void createEditPolicies() {
            installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
                @Override
                protected Outcome evaluateDrop(DropRequest drop) {
                    List<Ref> refs = drop.items(Ref.class);
                    return refs.stream().allMatch(ref -> ref.type().equals("sprite"))
                            ? new Accepted(
                                    areaOfSlot(slots().size()),
                                    session().command("Add", () -> refs.forEach(ShelfEditor.this::addSlot)))
                            : new Rejected("A shelf holds only sprites.");
                }
            });
        }
    }

    /** One slot, made of ordinary figures, with GEF's handles while it is selected. */
    private final class SlotPart extends BaseEditPart<EObject> {
        private final Label label = new Label();

        SlotPart(EObject slot) {
            super(slot);
        }

        @Override
        public Rectangle area() {
            return areaOfSlot(slots().indexOf(model()));
        }

        @Override
        protected IFigure createFigure() {
            RoundedRectangle box = new RoundedRectangle();
            box.setLayoutManager(new StackLayout());
            box.add(label);
            return box;
        }

        @Override
        protected void refreshVisuals() {
            label.setText(ModelLabels.of(session().project(), model()));
            getFigure().setBackgroundColor(viewer().palette().band());
            getFigure().setForegroundColor(viewer().palette().ink());
            super.refreshVisuals();
        }

        @Override
        protected void createEditPolicies() {
            installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, new NonResizableEditPolicy());
        }
    }
}
