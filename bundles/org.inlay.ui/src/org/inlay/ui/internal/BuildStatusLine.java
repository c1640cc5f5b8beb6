package org.inlay.ui.internal;

import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.inlay.core.Snapshot;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/**
 * The status line of the Resources view. It says whether the engine's files are up to date, and links to the remedy if
 * not.
 */
final class BuildStatusLine {
    private final Composite row;
    private final Label icon;
    private final Link text;

    BuildStatusLine(Composite parent) {
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 6).applyTo(row);
        icon = new Label(row, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .hint(16, 16)
                .applyTo(icon);
        text = new Link(row, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(text);
        text.addListener(
                SWT.Selection,
                event -> OpenProjects.current().ifPresent(open -> {
                    switch (event.text) {
                        case "take" -> EngineEditOperations.take(open);
                        case "overwrite" -> EngineEditOperations.overwrite(open);
                        case "cancel" ->
                            Builds.currentStep(open.container())
                                    .ifPresent(step -> step.monitor().setCanceled(true));
                        case "build" -> Builds.request(open.container());
                        default -> RefusalDialogs.attempt("Cannot Build", () -> DataFolders.add(open.container()));
                    }
                }));
        Builds.onChange(row, this::refresh);
        ProjectRegistry.onSwitch(row, this::refresh);
        refresh();
    }

    Control control() {
        return row;
    }

    private void refresh() {
        Optional<Builds.State> state = OpenProjects.current().map(open -> Builds.state(open.container()));
        text.setText(state.map(known -> switch (known) {
                    case NOT_BUILT -> "Engine files are not built. <a>Build them on each save</a>.";
                    case CANCELLED -> "The build was cancelled. <a href=\"build\">Build now</a>.";
                    case BUILDING ->
                        Builds.currentStep(OpenProjects.requireCurrent().container())
                                .map(step -> LegacyActionTools.escapeMnemonics(step.name())
                                        + "\n<a href=\"cancel\">Cancel</a>")
                                .orElse("Building…");
                    case UP_TO_DATE ->
                        upToDate(WorkspaceProject.of(OpenProjects.requireCurrent())
                                .snapshot());
                    case HAS_ERRORS -> "There are errors under Problems";
                    case OUTPUTS_OUT_OF_DATE ->
                        "Some files of the outputs are out of date until the errors under Problems are mended";
                    case OUT_OF_DATE ->
                        OpenProjects.requireCurrent().project().target().usesIds()
                                ? "Engine files are out of date until the errors under Problems are mended"
                                : "Nothing is built until the errors under Problems are mended";
                    case EDITED_ELSEWHERE ->
                        "Engine files are out of date: another program has edited them. <a href=\"take\">Take its edits</a> or <a href=\"overwrite\">overwrite them</a>.";
                })
                .orElse("No project is open"));
        icon.setImage(state.filter(known -> known != Builds.State.BUILDING)
                .map(known -> Icons.image(Icons.of(known == Builds.State.UP_TO_DATE ? "done" : "warning")))
                .orElse(null));
        text.requestLayout();
    }

    private static String upToDate(Snapshot saved) {
        boolean hasOutputs = !saved.settings().outputs().isEmpty();
        if (saved.target().usesIds()) {
            return hasOutputs ? "Engine files and outputs are up to date" : "Engine files are up to date";
        }
        return hasOutputs ? "Outputs are up to date" : "All saved files are checked";
    }
}
