package org.inlay.ui.editor;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.inlay.core.Document;

/** The Outline view of a document's model. Selecting an object there reveals it in the editor. */
final class DocumentOutlinePage extends ContentOutlinePage {
    private final CanvasEditor<?> editor;
    private final CommonActions actions;
    private boolean isSyncing;

    DocumentOutlinePage(CanvasEditor<?> editor, CommonActions actions) {
        this.editor = editor;
        this.actions = actions;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        DocumentSession session = editor.session();
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Contents());
        tree.setLabelProvider(
                LabelProvider.createTextProvider(object -> ModelLabels.of(session.project(), (EObject) object)));
        tree.setAutoExpandLevel(2);
        tree.setInput(session);
        session.openProject().onChange(getControl(), changed -> {
            if (changed.contains(editor.ref())) {
                runUnlessSyncing(tree::refresh);
            }
        });
        ISelectionChangedListener fromEditor = event -> runUnlessSyncing(
                () -> tree.setSelection(new StructuredSelection(editor.viewer().selected(EObject.class)), true));
        fromEditor.selectionChanged(null);
        editor.viewer().addSelectionChangedListener(fromEditor);
        getControl().addDisposeListener(event -> editor.viewer().removeSelectionChangedListener(fromEditor));
        tree.addSelectionChangedListener(event -> {
            if (event.getStructuredSelection().getFirstElement() instanceof EObject object) {
                runUnlessSyncing(() -> editor.reveal(object));
            }
        });
    }

    @Override
    public void setActionBars(IActionBars bars) {
        actions.addTo(bars);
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

    private static final class Contents implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object session) {
            Document document = ((DocumentSession) session).document();
            return document.isReadable() && document.isLoaded() ? getChildren(document.root()) : new Object[0];
        }

        @Override
        public Object[] getChildren(Object object) {
            return ((EObject) object).eContents().toArray();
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
            return !((EObject) object).eContents().isEmpty();
        }
    }
}
