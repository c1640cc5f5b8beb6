package org.inlay.ui.editor;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.inlay.core.Document;
import org.inlay.ui.canvas.Minimap;
import org.inlay.ui.internal.session.SharedSession;

/**
 * The Outline view of a document's model, below a minimap if the canvas has one. Selecting an object there reveals it
 * in the editor.
 */
final class DocumentOutlinePage extends ContentOutlinePage {
    private final CanvasEditor<?> editor;
    private final CommonActions actions;
    private Composite page;
    private boolean isSyncing;
    private List<? extends EObject> followed = List.of();

    DocumentOutlinePage(CanvasEditor<?> editor, CommonActions actions) {
        this.editor = editor;
        this.actions = actions;
    }

    @Override
    public void createControl(Composite parent) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        super.createControl(page);
        new Minimap(page, editor.zoomTarget()).moveAbove(null);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, 1)
                .applyTo(getTreeViewer().getControl());
        DocumentSession session = editor.session();
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Contents());
        tree.setLabelProvider(LabelProvider.createTextProvider(object -> editor.outlineLabel((EObject) object)));
        tree.setAutoExpandLevel(2);
        tree.setInput(session);
        session.openProject().onChange(getControl(), changed -> {
            if (changed.contains(editor.ref())) {
                runUnlessSyncing(tree::refresh);
                followed = List.of(); // a new object has had no row to select until now
                followEditor();
            }
        });
        ISelectionChangedListener fromEditor = event -> followEditor();
        followEditor();
        editor.viewer().onRefresh(getControl(), this::followEditor);
        editor.viewer().addSelectionChangedListener(fromEditor);
        getControl().addDisposeListener(event -> editor.viewer().removeSelectionChangedListener(fromEditor));
        tree.addSelectionChangedListener(event -> {
            if (event.getStructuredSelection().getFirstElement() instanceof EObject object) {
                runUnlessSyncing(() -> editor.reveal(object));
            }
        });
    }

    @Override
    public Control getControl() {
        return page;
    }

    @Override
    public void setActionBars(IActionBars bars) {
        actions.addTo(bars);
    }

    private void followEditor() {
        List<? extends EObject> selected = editor.outlineSelection();
        if (!selected.equals(followed)) {
            followed = selected;
            runUnlessSyncing(() -> getTreeViewer().setSelection(new StructuredSelection(selected), true));
        }
    }

    /** Runs a step unless one is running, so that the two selections do not update each other in a loop. */
    private void runUnlessSyncing(Runnable step) {
        if (!isSyncing) {
            isSyncing = true;
            try {
                step.run();
            } finally {
                isSyncing = false;
            }
        }
    }

    private final class Contents implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object session) {
            Document document = ((SharedSession) session).document();
            return document.isReadable() && document.isLoaded() ? getChildren(document.root()) : new Object[0];
        }

        @Override
        public Object[] getChildren(Object object) {
            return editor.outlineChildren((EObject) object).toArray();
        }

        @Override
        public Object getParent(Object object) {
            return object instanceof EObject child
                            && child.eContainer() != null
                            && child.eContainer().eContainer() != null
                    ? child.eContainer()
                    : null;
        }

        @Override
        public boolean hasChildren(Object object) {
            return !editor.outlineChildren((EObject) object).isEmpty();
        }
    }
}
