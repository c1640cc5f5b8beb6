package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeyBinding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.keys.IBindingService;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.Keys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Keys are commands: none is wired to a control, none conflicts with another, and the user can change each. */
class KeysTest {
    private static final Path BUNDLES = Path.of(System.getProperty("inlay.root"), "bundles");
    private static final String ONION = "org.inlay.sprites.ui.animation.onion";

    private static final String ANIMATION = """
            phases:
              Default:
                frameTime: 200ms
                South: [bat@0, bat@1]
            """;

    @RegisterExtension
    private final Ide ide = new Ide();

    private final IBindingService bindings = PlatformUI.getWorkbench().getService(IBindingService.class);

    @Test
    void onlyArrowsAndTheKeysOfAFieldAreWiredToControls() {
        Pattern readsKeys = Pattern.compile("\\.(keyCode|character)\\b(?!\\()|KeyStroke|setAccelerator");
        Pattern namesKey = Pattern.compile(
                "(keyCode|character) [=!<>]=? '|case '.'|Map<Character|SWT\\.(INSERT|DEL|F\\d+)\\b|KeyStroke|setAccelerator");
        // Two of these stand in for a game, whose keys are held. The grid has the Ctrl+A of the native list beside it.
        // The formatter only names keys.
        Set<String> exempt =
                Set.of("PlayCanvas.java", "WalkCanvas.java", "ResourceGrid.java", "ArrowNameFormatter.java");

        assertThat(sources())
                .filteredOn(source -> readsKeys.matcher(source.getValue()).find())
                .isNotEmpty()
                .filteredOn(source -> namesKey.matcher(source.getValue()).find())
                .extracting(source -> Path.of(source.getKey()).getFileName().toString())
                .isSubsetOf(exempt);
    }

    @Test
    void hintsSpellNoKeyAndNameOnlyCommandsThatExist() {
        Pattern spelt = Pattern.compile(
                "\"[^\"\n]*(\\bCtrl\\b|\\bEsc\\b|\\. [B-HJ-Z] [a-z]| \\(([A-Z]|F\\d+|Insert|Delete|Enter|Space|Shift\\+.)\\)\")");
        Pattern placeholder = Pattern.compile("\\{org\\.inlay\\.[\\w.]+}");

        assertThat(sources()
                        .filter(source -> spelt.matcher(source.getValue()).find())
                        .map(Map.Entry::getKey))
                .containsExactly("org/inlay/ui/widgets/Keys.java");
        assertThat(sources()
                        .flatMap(
                                source -> placeholder.matcher(source.getValue()).results()))
                .isNotEmpty()
                .allSatisfy(found -> assertThat(Keys.inText(found.group())).doesNotContain("{"));
    }

    @Test
    void noKeyHasTwoMeaningsInOnePlaceAndNoneNeedsInsert() throws NotDefinedException {
        List<Binding> own = Stream.of(bindings.getBindings())
                .filter(binding -> binding.getParameterizedCommand() != null)
                .filter(binding -> binding.getContextId().startsWith("org.inlay."))
                .toList();
        assertThat(own).hasSizeGreaterThan(70);
        for (Binding binding : own) {
            Command command = binding.getParameterizedCommand().getCommand();
            assertThat(command.isDefined()).as(command.getId()).isTrue();
            assertThat(Keys.of(command.getId()).orElseThrow())
                    .as(command.getId())
                    .doesNotContain("Insert");
            Set<String> together = activeWith(binding.getContextId());
            assertThat(own)
                    .filteredOn(other -> together.contains(other.getContextId())
                            && other.getTriggerSequence().equals(binding.getTriggerSequence()))
                    .as("%s in %s", binding.getTriggerSequence(), binding.getContextId())
                    .containsExactly(binding);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anArrowKeyHasTheNameThatAGtkMenuShows() {
        assertThat(Keys.of("org.inlay.sprites.ui.animation.later")).contains("Ctrl+Right");
    }

    @Test
    void aKeyWorksOnlyOnTheCanvasAndCanBeChanged(@TempDir Path root) throws IOException {
        ide.open(TestProject.blank(root).withSheet("bat", 2, 1).write("Animations/bat.anim", ANIMATION));
        CanvasDriver editor = ide.edit("animation/bat");
        ToolItem onion = Widgets.all(editor.container(), ToolBar.class).stream()
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> String.valueOf(item.getToolTipText()).startsWith("Onion skin"))
                .findFirst()
                .orElseThrow();

        ide.press(Widgets.all(editor.container(), Text.class).get(0), 'o');
        assertThat(onion.getSelection()).as("after typing in a field").isFalse();
        assertThat(onion.getToolTipText()).endsWith("blue (O)");
        editor.press('o');
        assertThat(onion.getSelection()).isTrue();
        assertThat(onion.getToolTipText()).endsWith("blue (O)");

        Binding[] before = bindings.getBindings();
        try {
            rebind(ONION, 'J');
            editor.press('o');
            assertThat(onion.getSelection()).as("after the old key").isTrue();
            editor.press('j');
            assertThat(onion.getSelection()).as("after the new key").isFalse();
            assertThat(onion.getToolTipText()).endsWith("blue (J)");
            assertThat(Keys.inText("{" + ONION + "} shows it")).isEqualTo("J shows it");
        } finally {
            bindings.savePreferences(bindings.getActiveScheme(), before);
        }

        for (int redo : List.of(SWT.MOD1 | 'y', SWT.MOD1 | SWT.SHIFT | 'z')) {
            editor.press(SWT.ARROW_RIGHT);
            editor.press(SWT.MOD1 | SWT.ARROW_RIGHT);
            editor.press(SWT.MOD1 | 'z');
            assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
            editor.press(redo);
            assertThat(ide.page().getActiveEditor().isDirty()).isTrue();
            editor.press(SWT.MOD1 | 'z');
            editor.viewer().deselectAll();
        }

        editor.press(SWT.MOD1 | 'y');
        assertThat(ide.page().getActiveEditor().isDirty()).isTrue();
        ide.whenDialog("Add Frames to South", dialog -> {
            ide.press(Widgets.all(dialog, FigureCanvas.class).get(0), SWT.MOD1 | 's');
            ide.press(Widgets.all(dialog, Button.class).get(0), SWT.MOD1 | 's');
            Widgets.click(dialog, "Cancel");
        });
        editor.press(SWT.MOD1 | SWT.CR);
        assertThat(ide.page().getActiveEditor().isDirty())
                .as("after Ctrl+S in a dialog")
                .isTrue();
    }

    /** Does what the Keys preference page does: it cancels the old binding, and adds the user's. */
    private void rebind(String command, char key) throws IOException {
        Binding old = Stream.of(bindings.getBindings())
                .filter(binding -> binding.getParameterizedCommand() != null
                        && binding.getParameterizedCommand().getId().equals(command))
                .findFirst()
                .orElseThrow();
        Stream<Binding> changes = Stream.of(
                new KeyBinding(
                        (KeySequence) old.getTriggerSequence(),
                        null,
                        old.getSchemeId(),
                        old.getContextId(),
                        null,
                        null,
                        null,
                        Binding.USER),
                new KeyBinding(
                        KeySequence.getInstance(KeyStroke.getInstance(key)),
                        old.getParameterizedCommand(),
                        old.getSchemeId(),
                        old.getContextId(),
                        null,
                        null,
                        null,
                        Binding.USER));
        bindings.savePreferences(
                bindings.getActiveScheme(),
                Stream.concat(Stream.of(bindings.getBindings()), changes).toArray(Binding[]::new));
    }

    /** A context, its parents, and that of a canvas, which is active wherever an editor's is, except in a table. */
    private static Set<String> activeWith(String context) throws NotDefinedException {
        IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
        Set<String> together = new HashSet<>(context.startsWith("org.inlay.tables.") ? Set.of() : Set.of(Keys.CANVAS));
        for (String id = context; id != null; id = contexts.getContext(id).getParentId()) {
            together.add(id);
        }
        return together;
    }

    private static Stream<Map.Entry<String, String>> sources() {
        return Stream.of(BUNDLES.toFile().list())
                .filter(name -> name.endsWith(".ui") || name.endsWith(".product"))
                .flatMap(name -> new TestProject(BUNDLES.resolve(name).resolve("src")).snapshot().entrySet().stream());
    }
}
