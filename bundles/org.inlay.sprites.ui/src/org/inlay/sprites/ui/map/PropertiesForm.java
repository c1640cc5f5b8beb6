package org.inlay.sprites.ui.map;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.inlay.core.Names;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.PropertyOwner;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.form.SidePanel;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.Icons;

/** The rows of a side panel for the custom properties of a map, a layer, an object or a sprite. */
public final class PropertiesForm {
    private static final Map<PropertyType, String> TYPE_LABELS = new EnumMap<>(Map.of(
            PropertyType.TEXT,
            "Text",
            PropertyType.INTEGER,
            "Whole number",
            PropertyType.NUMBER,
            "Number",
            PropertyType.FLAG,
            "Yes or no",
            PropertyType.COLOUR,
            "Colour",
            PropertyType.FILE,
            "File",
            PropertyType.REF,
            "Resource or object",
            PropertyType.MEMBERS,
            "Group of properties"));

    private final SidePanel panel;
    private final PropertyOwner owner;
    private final DocumentSession session;

    public PropertiesForm(SidePanel panel, PropertyOwner owner) {
        this.panel = panel;
        this.owner = owner;
        this.session = panel.editor().session();
    }

    /** Returns a key that changes whenever the form needs different rows. */
    public Object layoutKey() {
        return keyOf(owner.getProperties());
    }

    public void create() {
        panel.heading("Custom properties", SidePanel.COLUMNS);
        createRows(owner.getProperties(), "");
        panel.button("Add Property…", () -> add(owner.getProperties()));
    }

    private static List<Object> keyOf(List<Property> properties) {
        return properties.stream()
                .<Object>map(property ->
                        List.of(property, property.getName(), PropertyType.of(property), keyOf(property.getMembers())))
                .toList();
    }

    private void createRows(List<Property> properties, String prefix) {
        for (Property property : properties) {
            PropertyType type = PropertyType.of(property);
            String label = prefix + property.getName();
            if (type == PropertyType.MEMBERS) {
                panel.label(LegacyActionTools.escapeMnemonics(label));
                panel.span(SidePanel.COLUMNS - 1);
            } else {
                // A cleared field keeps its type.
                panel.field(
                        label,
                        type.feature(),
                        () -> property.eGet(type.feature()),
                        value -> session.editIfValid(
                                "Set Property",
                                () -> property.eSet(
                                        type.feature(),
                                        value.orElseGet(() -> type.create("").eGet(type.feature())))));
                panel.span(SidePanel.COLUMNS - 2);
            }
            ToolBar tools = new ToolBar(panel.grid(), SWT.FLAT);
            if (type == PropertyType.MEMBERS) {
                createTool(tools, "add", "Add a member to " + label, () -> add(property.getMembers()));
            }
            createTool(
                    tools,
                    "delete",
                    "Remove " + label,
                    () -> session.edit("Remove Property", () -> EcoreUtil.remove(property)));
            createRows(property.getMembers(), label + ".");
        }
    }

    private void createTool(ToolBar tools, String icon, String hint, Runnable action) {
        // Deferred, since the action disposes of the tool bar.
        ActionControls.addTool(
                tools,
                Icons.of(icon),
                hint,
                () -> session.openProject().runLater(() -> panel.editor().runAction(action)));
    }

    private void add(List<Property> properties) {
        NewPropertyDialog dialog = new NewPropertyDialog(properties);
        if (dialog.open() == Window.OK) {
            session.edit(
                    "Add Property",
                    () -> properties.add(dialog.type.create(dialog.getValue().strip())));
        }
    }

    private static final class NewPropertyDialog extends InputDialog {
        private PropertyType type = PropertyType.TEXT;

        NewPropertyDialog(List<Property> present) {
            super(
                    RefusalDialogs.shell(),
                    "Add Property",
                    "Name",
                    "",
                    name -> name.isBlank()
                            ? ""
                            : present.stream()
                                            .anyMatch(other ->
                                                    Names.key(other.getName()).equals(Names.key(name.strip())))
                                    ? "Another property has that name."
                                    : null);
        }

        @Override
        protected Control createDialogArea(Composite parent) {
            Composite area = (Composite) super.createDialogArea(parent);
            WidgetFactory.label(SWT.NONE).text("Type").create(area);
            Combo types = new Combo(area, SWT.READ_ONLY);
            TYPE_LABELS.values().forEach(types::add);
            types.select(0);
            types.addListener(SWT.Selection, event -> type = PropertyType.values()[types.getSelectionIndex()]);
            GridDataFactory.fillDefaults().applyTo(types);
            return area;
        }
    }
}
