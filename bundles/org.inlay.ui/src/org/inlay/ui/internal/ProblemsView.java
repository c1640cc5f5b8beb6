package org.inlay.ui.internal;

import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.views.markers.MarkerSupportView;
import org.inlay.ui.internal.references.ResourceCommands;

/** The platform's marker view, set up in {@code plugin.xml} as a plain list of Inlay's problems with few columns. */
public final class ProblemsView extends MarkerSupportView {
    static final String ID = "org.inlay.ui.problems";

    private static final int FILE_WIDTH = 190;
    private static final int LINE_WIDTH = 90;

    public ProblemsView() {
        super("org.inlay.ui.problemsGenerator");
    }

    /** Gives the message all the width that the file and the line leave. */
    @Override
    @SuppressWarnings("restriction") // the method is declared by an internal superclass
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        getSite().getService(IContextService.class).activateContext(ResourceCommands.SCOPE);
        trees(parent)
                .forEach(tree -> tree.addListener(SWT.Resize, event -> {
                    tree.getColumn(1).setWidth(FILE_WIDTH);
                    tree.getColumn(2).setWidth(LINE_WIDTH);
                    tree.getColumn(0)
                            .setWidth(Math.max(FILE_WIDTH, tree.getClientArea().width - FILE_WIDTH - LINE_WIDTH));
                }));
    }

    private static Stream<Tree> trees(Control control) {
        if (control instanceof Tree tree) {
            return Stream.of(tree);
        }
        return control instanceof Composite parent
                ? Stream.of(parent.getChildren()).flatMap(ProblemsView::trees)
                : Stream.empty();
    }
}
