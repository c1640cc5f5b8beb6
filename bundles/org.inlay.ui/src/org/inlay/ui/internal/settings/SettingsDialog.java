package org.inlay.ui.internal.settings;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.engine.Engine;
import org.inlay.core.problems.Wording;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.formats.CheckedField;

/** The form for a project's settings and outputs. */
final class SettingsDialog extends Dialog {
    static final String TITLE = "Project Settings";

    /** What {@link #open} returns if the user wants the text editor. */
    static final int EDIT_AS_TEXT = IDialogConstants.CLIENT_ID;

    private final Project project;
    private final Predicate<Settings> save;
    private Combo engine;
    private CheckedField<Text> tileSize;
    private CheckedField<Text> pinned;
    private OutputsForm outputs;

    /** @param save writes the settings, and returns false if the dialog must stay open */
    SettingsDialog(Project project, Predicate<Settings> save) {
        super(RefusalDialogs.shell());
        this.project = project;
        this.save = save;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createContents(Composite parent) {
        getShell().setText(TITLE);
        Control contents = super.createContents(parent);
        check();
        return contents;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Composite grid = CheckedField.grid(area);
        Settings saved = project.settings();
        engine = new CheckedField<>(
                        grid,
                        "&Engine",
                        "For Godot, Phaser and the like, add an output below.",
                        row -> new Combo(row, SWT.READ_ONLY))
                .control();
        engine.setItems(Engine.installed().stream().map(Engine::label).toArray(String[]::new));
        engine.select(Engine.installed().indexOf(saved.engine()));
        tileSize = CheckedField.text(
                grid,
                "&Tile size",
                "The width and height of a map's cell, in pixels.",
                Integer.toString(saved.tileSize()),
                this::check);
        pinned = CheckedField.text(
                grid,
                "&Pinned",
                "Resources that only your code names, such as tile/lava.",
                saved.pinned().stream().map(Ref::toString).collect(Collectors.joining(", ")),
                this::check);
        outputs = new OutputsForm(area, project, this::check);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, EDIT_AS_TEXT, "Edit as Te&xt", false);
        super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void buttonPressed(int button) {
        if (button == CANCEL || button == OK && save.test(wanted()) || button == EDIT_AS_TEXT && leaveForText()) {
            setReturnCode(button);
            close();
        }
    }

    private boolean leaveForText() {
        if (getButton(OK).isEnabled()) {
            Settings wanted = wanted();
            if (wanted.equals(project.settings())) {
                return true;
            }
        }
        return RefusalDialogs.confirm(TITLE, "Discard your changes to the form, and edit the file as text?", "Discard");
    }

    private Settings wanted() {
        return new Settings(
                Engine.installed().get(engine.getSelectionIndex()),
                typedTileSize().orElseThrow(),
                pins().flatMap(pin -> Ref.parse(pin).stream()).toList(),
                outputs.outputs(),
                project.settings().problems());
    }

    /** Tiles are square, so {@code 16} and {@code 16x16} mean the same. */
    private Optional<Integer> typedTileSize() {
        return Optional.of(Pattern.compile("(\\d{1,9})( ?[xX×] ?\\1)?")
                        .matcher(tileSize.control().getText().strip()))
                .filter(Matcher::matches)
                .map(match -> Integer.valueOf(match.group(1)))
                .filter(size -> size >= 1 && size <= Settings.MAX_TILE_SIZE);
    }

    private Stream<String> pins() {
        return Stream.of(pinned.control().getText().split(","))
                .map(String::strip)
                .filter(pin -> !pin.isEmpty());
    }

    private void check() {
        boolean isRight = outputs.check();
        isRight &= tileSize.show(
                typedTileSize().isPresent()
                        ? Optional.empty()
                        : Optional.of("the tile size must be one whole number from 1 to " + Settings.MAX_TILE_SIZE));
        isRight &= pinned.show(pins().flatMap(pin -> objection(pin).stream()).findFirst());
        getButton(OK).setEnabled(isRight);
        CheckedField.fit(getShell());
    }

    private Optional<String> objection(String pin) {
        Optional<Ref> ref = Ref.parse(pin);
        if (ref.isEmpty()) {
            return Optional.of(Wording.quote(pin) + " cannot be read: expected type#id or type/name");
        }
        return ref.filter(added -> !project.settings().pinned().contains(added)
                        && project.index().find(added).isEmpty())
                .map(missing -> "the project has no " + missing);
    }
}
