package org.inlay.ui.internal.refactoring;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.ProblemMarkers;
import org.inlay.ui.internal.ProjectEditors;

/** Offers, in a menu, the fixes for the problems that are selected or that lie in the active editor's document. */
public final class QuickFixHandler extends AbstractHandler {
    public static final String COMMAND = "org.inlay.ui.quickFix";

    private static final int PROBLEMS_ASKED = 30;

    @Override
    public Object execute(ExecutionEvent event) {
        MenuManager menu = new MenuManager();
        Set<String> labels = new HashSet<>();
        for (IMarker marker : markers(HandlerUtil.getActivePart(event), HandlerUtil.getCurrentSelection(event))
                .limit(PROBLEMS_ASKED)
                .toList()) {
            menu.add(new Separator());
            Stream.of(IDE.getMarkerHelpRegistry().getResolutions(marker))
                    .filter(fix -> labels.add(fix.getLabel()))
                    .forEach(fix -> menu.add(item(fix, marker)));
        }
        Control focus = Objects.requireNonNullElse(Display.getCurrent().getFocusControl(), RefusalDialogs.shell());
        if (labels.isEmpty()) {
            MessageDialog.openInformation(
                    RefusalDialogs.shell(),
                    "Quick Fix",
                    "There is no quick fix here. Problems are found in the saved files, and some can be mended only by hand.");
        } else {
            Menu popup = menu.createContextMenu(focus);
            popup.addListener(SWT.Hide, hidden -> hidden.display.asyncExec(menu::dispose));
            popup.setLocation(focus.toDisplay(anchor(focus)));
            popup.setVisible(true);
        }
        return null;
    }

    private static IAction item(IMarkerResolution fix, IMarker marker) {
        // A menu would take the text after the last @ for an accelerator, unless there is a tab.
        return new Action(LegacyActionTools.escapeMnemonics(fix.getLabel()) + "\t") {
            @Override
            public void run() {
                fix.run(marker);
            }
        };
    }

    private static Point anchor(Control focus) {
        if (focus instanceof Tree tree && tree.getSelectionCount() > 0) {
            Rectangle row = tree.getSelection()[0].getBounds();
            return new Point(row.x, row.y + row.height);
        }
        return focus instanceof StyledText text ? text.getLocationAtOffset(text.getCaretOffset()) : new Point(0, 0);
    }

    /** Returns the selected markers or, in an editor, the document's markers, nearest to the caret first. */
    private static Stream<IMarker> markers(IWorkbenchPart part, ISelection selection) {
        IFile file = part instanceof IEditorPart editor ? ResourceUtil.getFile(editor.getEditorInput()) : null;
        if (file == null) {
            return selection instanceof IStructuredSelection rows
                    ? Stream.of(rows.toArray()).flatMap(row -> Stream.ofNullable(Adapters.adapt(row, IMarker.class)))
                    : Stream.empty();
        }
        int line = selection instanceof ITextSelection caret ? caret.getStartLine() + 1 : 0;
        return OpenProjects.containing(file).stream()
                .flatMap(open -> ProjectEditors.filesOfDocument(open, open.pathOf(file))
                        .distinct()
                        .map(open::file))
                .flatMap(ProblemMarkers::on)
                .sorted(Comparator.comparingInt(
                        marker -> Math.abs(marker.getAttribute(IMarker.LINE_NUMBER, 1) - line)));
    }
}
