package org.inlay.ui.widgets;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;
import org.osgi.framework.FrameworkUtil;

/**
 * A search field above a {@link ResourceList}, which the user sees as a list or as a grid of thumbnails. The Resources
 * view, the pickers and the palettes all use it.
 */
public final class ResourceBrowser {
    /** The kinds of place that each remember their own choice of list or grid. */
    public enum Place {
        VIEW,
        PICKER,
        PALETTE
    }

    /** What the empty search field says at first. */
    public static final String HINT = "Search";

    private static final Point PICKER_SIZE = new Point(420, 380);

    private final IDialogSettings settings = PlatformUI.getDialogSettingsProvider(
                    FrameworkUtil.getBundle(ResourceBrowser.class))
            .getDialogSettings();
    private final Text search;
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT);
    private final ResourceList list;
    private final ResourceGrid grid;
    private final Action gridToggle;

    /**
     * Adds an empty browser to a grid of one column.
     *
     * @param listed the types to list
     * @param opener called for each resource that the user opens
     */
    public ResourceBrowser(Composite parent, Place place, Predicate<ResourceType> listed, Consumer<Entry> opener) {
        Composite top = new Composite(parent, SWT.NONE);
        int margin = place == Place.VIEW ? 6 : 0;
        GridLayoutFactory.fillDefaults().numColumns(2).margins(margin, margin).applyTo(top);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(top);
        search = new Text(top, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        search.setMessage(HINT);
        search.setToolTipText("Part of a name, a folder such as water/, or an id such as #12");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(search);
        list = new ResourceList(parent, listed, opener, place == Place.VIEW);
        grid = new ResourceGrid(parent, list);
        for (Control form : controls()) {
            GridDataFactory.fillDefaults()
                    .grab(true, true)
                    .hint(place == Place.PICKER ? PICKER_SIZE : new Point(1, 1))
                    .applyTo(form);
            form.setSize(PICKER_SIZE); // GTK complains of the scroll bar of a hidden control that has no size
            ResourceDragSource.addTo(
                    form,
                    () -> list.selection().stream().map(Entry::preferredRef).toList());
        }
        search.addModifyListener(event -> {
            list.filter(search.getText());
            grid.showSelection();
        });
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                focusFirst();
            }
        });
        if (place != Place.PALETTE) { // there, letters choose the editor's tools
            grid.control().addListener(SWT.KeyDown, this::typeIntoSearch);
        }
        String key = "thumbnailGrid." + place.name().toLowerCase(Locale.ROOT);
        gridToggle = new Action("Show as Grid", IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                settings.put(key, isChecked());
                showChosenForm();
                ResourceBrowser.this.setFocus();
            }
        };
        gridToggle.setChecked(settings.getBoolean(key));
        showChosenForm();
        tools.add(gridToggle);
        ActionControls.createToolBar(tools, top);
        if (place == Place.PICKER) {
            search.setFocus();
        }
    }

    /** The resources that are shown, and the selection among them. */
    public ResourceList list() {
        return list;
    }

    /** The field for the text that {@link ResourceList#filter filters} the list. */
    public Text searchField() {
        return search;
    }

    /** The controls of the list and of the grid, for a context menu or a listener that both need. */
    public List<Control> controls() {
        return List.of(list.viewer().getControl(), grid.control());
    }

    /** Adds a button beside the search field. */
    public void addTool(IAction action) {
        tools.insert(tools.getSize() - 1, new ActionContributionItem(action));
        tools.update(true);
    }

    /** Gives the focus to the list or the grid, whichever is shown. */
    public void setFocus() {
        controls().get(gridToggle.isChecked() ? 1 : 0).setFocus();
    }

    /** Selects the resource that matches the search best, and moves the focus to it. */
    public void focusFirst() {
        if (list.selectBestMatch()) {
            grid.showSelection();
            setFocus();
        }
    }

    private void typeIntoSearch(Event event) {
        if (Character.isLetterOrDigit(event.character) && (event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0) {
            search.setFocus();
            search.setText(String.valueOf(event.character));
            search.setSelection(1);
        }
    }

    private void showChosenForm() {
        boolean isGrid = gridToggle.isChecked();
        gridToggle.setImageDescriptor(isGrid ? Icons.pressed(Icons.of("thumbnails")) : Icons.of("thumbnails"));
        for (Control form : controls()) {
            FormControls.setShown(form, isGrid == (form == grid.control()));
        }
        grid.control().getParent().layout();
        grid.showSelection();
        list.viewer().getTable().showSelection();
    }
}
