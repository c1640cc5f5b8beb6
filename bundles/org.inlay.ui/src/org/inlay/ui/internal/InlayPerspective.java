package org.inlay.ui.internal;

import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IPlaceholderFolderLayout;
import org.inlay.ui.internal.references.ReferencesView;

/** Resources on the left, problems below, and the rest of the window for the art. */
public final class InlayPerspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.21f, layout.getEditorArea());
        left.addView(ResourcesView.ID);
        left.addView(IPageLayout.ID_OUTLINE);
        left.addPlaceholder(FilesView.ID);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.84f, layout.getEditorArea());
        bottom.addView(ProblemsView.ID);
        bottom.addView(IPageLayout.ID_PROP_SHEET);
        // These views need more height than Problems, and take it only while they are open.
        IPlaceholderFolderLayout answers =
                layout.createPlaceholderFolder("answers", IPageLayout.BOTTOM, 0.62f, layout.getEditorArea());
        answers.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
        answers.addPlaceholder(ReferencesView.ID);
    }
}
