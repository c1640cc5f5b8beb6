package org.inlay.ui.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** Finds widgets by their text, and sends them the events of a user. */
public final class Widgets {
    private Widgets() {}

    /** The visible controls of a kind within another, in the order in which they were made. */
    public static <T extends Control> List<T> all(Control root, Class<T> kind) {
        Stream<T> below = root instanceof Composite parent
                ? Stream.of(parent.getChildren()).flatMap(child -> all(child, kind).stream())
                : Stream.empty();
        return root.getVisible()
                ? Stream.concat(Stream.of(root).filter(kind::isInstance).map(kind::cast), below)
                        .toList()
                : List.of();
    }

    /** Returns the text of all labels, links and text fields within a control. */
    public static String textOf(Control root) {
        return all(root, Control.class).stream()
                .map(control -> control instanceof Label label
                        ? label.getText()
                        : control instanceof CLabel label
                                ? label.getText()
                                : control instanceof Link link
                                        ? link.getText()
                                        : control instanceof Text text ? text.getText() : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
    }

    /** Opens a refactoring's preview, and returns its text. */
    public static String preview(Shell dialog) {
        click(dialog, "Preview >");
        return all(dialog, StyledText.class).get(0).getText();
    }

    /** Returns the text of each row whose parents are expanded, indented by its depth. */
    public static List<String> rows(Tree tree) {
        return rows(tree.getItems(), "").toList();
    }

    private static Stream<String> rows(TreeItem[] items, String indent) {
        return Stream.of(items)
                .flatMap(item -> Stream.concat(
                        Stream.of(indent + item.getText()),
                        item.getExpanded() ? rows(item.getItems(), indent + "  ") : Stream.empty()));
    }

    /** The first button with this text. */
    public static Button button(Control root, String text) {
        return all(root, Button.class).stream()
                .filter(button -> withoutMnemonics(button.getText()).equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no button says " + text));
    }

    /** Clicks the first button with this text, which must be enabled. */
    public static void click(Control root, String text) {
        Button button = button(root, text);
        assertThat(button.isEnabled()).as("%s is enabled", text).isTrue();
        button.setSelection((button.getStyle() & SWT.RADIO) != 0 || !button.getSelection());
        button.notifyListeners(SWT.Selection, new Event());
    }

    /** The tool bar item of an action, by the action's text. */
    public static ToolItem tool(Control root, String text) {
        return all(root, ToolBar.class).stream()
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> item.getData() instanceof ActionContributionItem contribution
                        && contribution.getAction().getText().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no tool is called " + text));
    }

    /** Clicks the {@link #tool} of an action, which must be enabled. */
    public static void clickTool(Control root, String text) {
        ToolItem item = tool(root, text);
        assertThat(item.isEnabled()).as(item.getToolTipText()).isTrue();
        item.setSelection(!item.getSelection());
        item.notifyListeners(SWT.Selection, new Event());
    }

    /** The first text field that comes after a label. */
    public static Text field(Control root, String label) {
        return controlAfterLabel(root, label, Text.class);
    }

    /** Chooses from, or types into, the first list that comes after a label. */
    public static void pick(Control root, String label, String choice) {
        Combo combo = controlAfterLabel(root, label, Combo.class);
        if ((combo.getStyle() & SWT.READ_ONLY) == 0) {
            combo.setText(choice);
        } else {
            assertThat(combo.getItems()).contains(choice);
            combo.select(combo.indexOf(choice));
            combo.notifyListeners(SWT.Selection, new Event());
        }
    }

    /** The first control of a kind that comes after a label. */
    public static <T extends Control> T controlAfterLabel(Control root, String label, Class<T> kind) {
        return all(root, Control.class).stream()
                .dropWhile(control -> !(control instanceof Label found
                        && withoutMnemonics(found.getText()).equals(label)))
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("no field is labelled " + label));
    }

    /** Types into the {@link #field} of a label, and presses Enter. */
    public static void enter(Control root, String label, String text) {
        Text field = field(root, label);
        field.setText(text);
        field.notifyListeners(SWT.DefaultSelection, new Event());
    }

    /** Chooses from a menu, by the texts of the submenus and the item. */
    public static void choose(Menu menu, String... path) {
        menu.notifyListeners(SWT.Show, new Event());
        MenuItem item = Stream.of(menu.getItems())
                .filter(found -> withoutMnemonics(found.getText()).equals(path[0]))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no menu item says " + path[0] + ": "
                        + Stream.of(menu.getItems()).map(MenuItem::getText).toList()));
        assertThat(item.isEnabled()).as("%s is enabled", path[0]).isTrue();
        if (path.length > 1) {
            choose(item.getMenu(), Arrays.copyOfRange(path, 1, path.length));
        } else {
            item.notifyListeners(SWT.Selection, new Event());
        }
    }

    /**
     * Simulates a drop on a point of a control. Only the window system can create such events, hence the reflection.
     */
    public static void drop(Control control, Point at, Transfer transfer, Object data) {
        DropTarget target = (DropTarget) control.getData(DND.DROP_TARGET_KEY);
        Point onScreen = control.toDisplay(at);
        for (int type : new int[] {DND.DragEnter, DND.DragOver, DND.DropAccept, DND.Drop}) {
            try {
                Class<?> kind = Class.forName("org.eclipse.swt.dnd.DNDEvent", true, DND.class.getClassLoader());
                Constructor<?> constructor = kind.getDeclaredConstructor();
                constructor.setAccessible(true);
                Event event = (Event) constructor.newInstance();
                for (Map.Entry<String, Object> value : Map.of(
                                "dataType",
                                transfer.getSupportedTypes()[0],
                                "dataTypes",
                                transfer.getSupportedTypes(),
                                "operations",
                                DND.DROP_COPY)
                        .entrySet()) {
                    Field field = kind.getField(value.getKey());
                    field.setAccessible(true);
                    field.set(event, value.getValue());
                }
                event.x = onScreen.x;
                event.y = onScreen.y;
                event.detail = DND.DROP_COPY;
                event.data = data;
                target.notifyListeners(type, event);
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** Ticks the check box of a row. */
    public static void tick(TableItem item) {
        item.getText(); // fills a virtual row
        item.setChecked(true);
        Event click = new Event();
        click.item = item;
        click.detail = SWT.CHECK;
        item.getParent().notifyListeners(SWT.Selection, click);
    }

    /** Whether the screen has a colour anywhere on a control. */
    public static boolean showsColour(Control control, int argb) {
        Image image = new Image(control.getDisplay(), control.getSize().x, control.getSize().y);
        GC gc = new GC(control);
        try {
            gc.copyArea(image, 0, 0);
            ImageData data = image.getImageData();
            int wanted = data.palette.getPixel(new RGB(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF));
            int mask = data.palette.getPixel(new RGB(0xFF, 0xFF, 0xFF));
            return IntStream.range(0, data.width * data.height)
                    .anyMatch(place -> (data.getPixel(place % data.width, place / data.width) & mask) == wanted);
        } finally {
            gc.dispose();
            image.dispose();
        }
    }

    /** The text of a button or menu item as the user reads it, without its mnemonic and its shortcut. */
    public static String withoutMnemonics(String text) {
        return text.replace("&", "").replaceAll("\t.*", "");
    }
}
