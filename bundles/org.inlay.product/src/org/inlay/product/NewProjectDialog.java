package org.inlay.product;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;

/** Asks what a game is made with and where it is, and creates a project that keeps the game's files up to date. */
final class NewProjectDialog extends ProjectLocationDialog {
    private static final Pattern SQUARE = Pattern.compile("(\\d{1,9})(?: ?[xX×] ?\\1)?");

    private final List<GameChoice> choices = GameChoice.installed();
    private Combo madeWith;
    private Text game;
    private Control[] gameRow;
    private Text tileSize;
    private Label summary;

    /** Until the user has chosen both folders, the other one is suggested beside the chosen one. */
    private final Set<Text> chosen = new HashSet<>();

    private boolean isSuggesting;

    NewProjectDialog() {
        super("New Project", "Each time you save, Inlay brings your game's files up to date.", "New Game");
    }

    @Override
    protected void createFields(Composite form) {
        WidgetFactory.label(SWT.NONE).text("&Made with").create(form);
        madeWith = new Combo(form, SWT.READ_ONLY);
        madeWith.setItems(choices.stream().map(GameChoice::label).toArray(String[]::new));
        madeWith.select(0);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(madeWith);
        int first = form.getChildren().length;
        game = folderField(form, "&Game's folder", "Br&owse…");
        gameRow = Arrays.copyOfRange(form.getChildren(), first, form.getChildren().length);
        super.createFields(form);
        WidgetFactory.label(SWT.NONE).text("&Tile size").create(form);
        tileSize = WidgetFactory.text(SWT.BORDER)
                .text(String.valueOf(Settings.defaultTileSize()))
                .tooltip("In pixels: 16 means 16x16")
                .layoutData(GridDataFactory.swtDefaults()
                        .span(2, 1)
                        .hint(convertWidthInCharsToPixels(10), SWT.DEFAULT)
                        .create())
                .onModify(event -> setErrorMessage(null))
                .create(form);
        summary = WidgetFactory.label(SWT.WRAP)
                .layoutData(GridDataFactory.fillDefaults()
                        .span(3, 1)
                        .grab(true, true)
                        .hint(1, convertHeightInCharsToPixels(3))
                        .create())
                .create(form);
        game.setText(Path.of(place().getText()).resolveSibling("game").toString());
        game.addModifyListener(event -> edited(game, place(), folder -> folder.getFileName() + "-art"));
        place().addModifyListener(event -> edited(place(), game, folder -> "game"));
        madeWith.addListener(SWT.Selection, event -> refresh());
        refresh();
    }

    @Override
    protected void makeProject(Path root) {
        Folder folder = new Folder(root);
        choice().start(folder, choice().output().isPresent() ? fullPath(game) : root, tileSide())
                .apply(folder);
    }

    private int tileSide() {
        Matcher square = SQUARE.matcher(tileSize.getText().strip());
        int side = square.matches() ? Integer.parseInt(square.group(1)) : 0;
        if (side < 1 || side > Settings.MAX_TILE_SIZE) {
            throw Refusal.of(
                    "tiles are square, with 1 to " + Settings.MAX_TILE_SIZE + " pixels a side: 16 means 16x16");
        }
        return side;
    }

    private GameChoice choice() {
        return choices.get(madeWith.getSelectionIndex());
    }

    private void edited(Text field, Text other, Function<Path, String> siblingName) {
        if (isSuggesting) {
            return;
        }
        chosen.add(field);
        if (!chosen.contains(other)) {
            isSuggesting = true;
            pathIn(field)
                    .ifPresent(folder -> other.setText(
                            folder.resolveSibling(siblingName.apply(folder)).toString()));
            isSuggesting = false;
        }
        refresh();
    }

    private void refresh() {
        setErrorMessage(null);
        Stream.of(gameRow)
                .forEach(control -> control.setEnabled(choice().output().isPresent()));
        String withoutOutput = choice().engine().target().usesIds()
                ? "The project's folder is the Data folder that the engine loads."
                : "You can add outputs later, under Project > Settings.";
        summary.setText(LegacyActionTools.escapeMnemonics(
                choice().output().isEmpty()
                        ? withoutOutput
                        : pathIn(game)
                                .flatMap(choice()::outputIn)
                                .map(folder -> "Inlay writes into " + folder + ", and replaces no file of yours.")
                                .orElse("")));
    }

    private static Optional<Path> pathIn(Text field) {
        try {
            return Optional.of(fullPath(field));
        } catch (Refusal | InvalidPathException halfTyped) {
            return Optional.empty();
        }
    }
}
