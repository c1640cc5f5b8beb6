package org.inlay.ui.internal.settings;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.ui.internal.formats.CheckedField;
import org.inlay.ui.internal.formats.FolderField;
import org.inlay.ui.internal.formats.FormatMenu;
import org.inlay.ui.internal.formats.OptionFields;

/** The list of a project's outputs, above the fields of the selected one. */
final class OutputsForm {
    private static final int LIST_HEIGHT = 70;

    private final Project project;
    private final Runnable changed;
    private final List<ListedOutput> outputs;
    private final Table table;
    private final Button remove;
    private final Composite details;
    private CheckedField<Combo> format;
    private CheckedField<FolderField> folder;
    private OptionFields options;

    OutputsForm(Composite parent, Project project, Runnable changed) {
        this.project = project;
        this.changed = changed;
        outputs = new ArrayList<>(project.settings().outputs());
        WidgetFactory.label(SWT.NONE)
                .text("&Outputs, which each save brings up to date")
                .create(parent);
        Composite list = CheckedField.grid(parent);
        table = new Table(list, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(1, 2)
                .hint(1, LIST_HEIGHT)
                .applyTo(table);
        table.addListener(SWT.Selection, event -> select(table.getSelectionIndex()));
        button(list, "&Add", this::add);
        remove = button(list, "&Remove", this::remove);
        details = CheckedField.grid(parent);
        outputs.forEach(output -> new TableItem(table, SWT.NONE));
        table.select(0);
        createDetails();
    }

    List<ListedOutput> outputs() {
        return List.copyOf(outputs);
    }

    /**
     * Marks each output that is wrong, and explains at the fields of the selected one. Returns true if all are right.
     */
    boolean check() {
        boolean areRight = true;
        for (int i = 0; i < outputs.size(); i++) {
            ListedOutput output = outputs.get(i);
            boolean isRight = whyUnknown(output).isEmpty()
                    && whyMisplaced(i).isEmpty()
                    && output.options().entrySet().stream()
                            .allMatch(option -> OptionFields.objection(
                                            output.format(), option.getKey(), option.getValue())
                                    .isEmpty());
            table.getItem(i)
                    .setText(FormatMenu.EXPORT.label(output.format())
                            + (output.to().isEmpty() ? "" : " to " + output.to()));
            table.getItem(i)
                    .setImage(
                            isRight
                                    ? null
                                    : PlatformUI.getWorkbench()
                                            .getSharedImages()
                                            .getImage(ISharedImages.IMG_OBJS_ERROR_TSK));
            // An entry for a plug-in that this user lacks must not keep them from changing other settings.
            areRight &= isRight || project.settings().outputs().contains(output);
        }
        int selected = table.getSelectionIndex();
        if (selected >= 0) {
            format.show(whyUnknown(outputs.get(selected)));
            folder.show(whyMisplaced(selected));
            options.checkForExport(outputs.get(selected).format());
        }
        return areRight;
    }

    private static Optional<String> whyUnknown(ListedOutput output) {
        return Exporter.installed().containsKey(output.format())
                ? Optional.empty()
                : Optional.of("no plug-in exports the format " + Wording.quote(output.format()));
    }

    private Optional<String> whyMisplaced(int index) {
        ListedOutput output = outputs.get(index);
        if (output.to().isEmpty()) {
            return Optional.of("choose the folder to write to");
        }
        return new ListedOutput(output.format(), output.to(), Map.of(), output.location())
                .problem(project, outputs.subList(0, index))
                .filter(problem -> whyUnknown(output).isEmpty())
                .map(Problem::message);
    }

    private void add() {
        List<String> formats = FormatMenu.EXPORT.formats();
        outputs.add(new ListedOutput(
                formats.contains("json") ? "json" : formats.get(0), "", Map.of(), Location.startOf(Settings.FILE)));
        new TableItem(table, SWT.NONE);
        select(outputs.size() - 1);
        format.control().setFocus();
    }

    private void remove() {
        int selected = table.getSelectionIndex();
        outputs.remove(selected);
        table.remove(selected);
        select(Math.min(selected, outputs.size() - 1));
    }

    private void select(int index) {
        table.setSelection(index);
        createDetails();
        changed.run();
    }

    private void createDetails() {
        Stream.of(details.getChildren()).forEach(Control::dispose);
        remove.setEnabled(table.getSelectionIndex() >= 0);
        if (!remove.isEnabled()) {
            return;
        }
        ListedOutput output = outputs.get(table.getSelectionIndex());
        List<String> formats = Stream.concat(FormatMenu.EXPORT.formats().stream(), Stream.of(output.format()))
                .distinct()
                .toList();
        format = new CheckedField<>(details, "For&mat", "", grid -> new Combo(grid, SWT.READ_ONLY));
        format.control().setItems(formats.stream().map(FormatMenu.EXPORT::label).toArray(String[]::new));
        format.control().select(formats.indexOf(output.format()));
        folder = new CheckedField<>(
                details,
                "&Folder",
                "The path is relative to the project.",
                grid -> new FolderField(grid, project.folder().root(), output.to(), this::relative, this::takeFields));
        int fixedControls = details.getChildren().length;
        options = new OptionFields(details, Exporter.options(output.format()), output.options(), this::takeFields);
        format.control().addListener(SWT.Selection, event -> {
            String chosen = formats.get(format.control().getSelectionIndex());
            if (!chosen.equals(outputs.get(table.getSelectionIndex()).format())) {
                Stream.of(details.getChildren()).skip(fixedControls).forEach(Control::dispose);
                options = new OptionFields(details, Exporter.options(chosen), Map.of(), this::takeFields);
                takeFields(chosen);
            }
        });
    }

    private void takeFields() {
        takeFields(outputs.get(table.getSelectionIndex()).format());
    }

    private void takeFields(String chosenFormat) {
        int selected = table.getSelectionIndex();
        outputs.set(
                selected,
                new ListedOutput(
                        chosenFormat,
                        folder.control().text(),
                        options.values(),
                        outputs.get(selected).location()));
        changed.run();
    }

    /** A folder on another drive has no relative path. Its whole path is kept, and the check explains that. */
    private String relative(Path chosen) {
        Path root = project.folder().root();
        return (chosen.getRoot().equals(root.getRoot()) ? root.relativize(chosen) : chosen)
                .toString()
                .replace(File.separatorChar, '/');
    }

    private static Button button(Composite parent, String text, Runnable work) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.BEGINNING)
                        .create())
                .onSelect(event -> work.run())
                .create(parent);
    }
}
