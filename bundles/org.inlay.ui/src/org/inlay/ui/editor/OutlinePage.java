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
final class OutlinePage extends ContentOutlinePage {
    private final CanvasEditor<?> editor;
    private final CommonVerbs verbs;
    private boolean following;

    OutlinePage(CanvasEditor<?> editor, CommonVerbs verbs) {
        this.editor = editor;
        this.verbs = verbs;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        DocumentSession session = editor.session();
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setContentProvider(new Contents());
        tree.setLabelProvider(
                LabelProvider.createTextProvider(object -> Labels.of(session.project(), (EObject) object)));
        tree.setAutoExpandLevel(2);
        tree.setInput(session);
        session.openProject().onChange(getControl(), changed -> {
            if (changed.contains(editor.ref())) {
                follow(tree::refresh);
            }
        });
        ISelectionChangedListener fromEditor = event -> follow(
                () -> tree.setSelection(new StructuredSelection(editor.viewer().selected(EObject.class)), true));
        fromEditor.selectionChanged(null);
        editor.viewer().addSelectionChangedListener(fromEditor);
        getControl().addDisposeListener(event -> editor.viewer().removeSelectionChangedListener(fromEditor));
        tree.addSelectionChangedListener(event -> {
            if (event.getStructuredSelection().getFirstElement() instanceof EObject object) {
                follow(() -> editor.reveal(object));
            }
        });
    }

    @Override
    public void setActionBars(IActionBars bars) {
        verbs.addTo(bars);
    }

    /** Runs a step unless one is running, so that the two selections do not update each other in a loop. */
    private void follow(Runnable step) {
        if (!following) {
            following = true;
            try {
                step.run();
            } finally {
                following = false;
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
