package org.inlay.sprites.ui.map;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.exchange.Contributions;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectShape;
import org.inlay.sprites.model.PathShape;
import org.inlay.sprites.model.PointShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.SidePanel;

/** The panel's page with the values of the selected objects or, without any, of the current layer and the map. */
final class MapDetailsPanel {
    private static final Map<String, ObjectKindForm> FORMS =
            Contributions.byKey("org.inlay.sprites.ui.objectForms", "kind", ObjectKindForm.class);

    private final MapActions actions;
    private final MapWorkspace workspace;
    private final DocumentSession session;
    private final Composite page;
    private final SidePanel panel;

    MapDetailsPanel(Composite parent, MapActions actions) {
        this.actions = actions;
        this.workspace = actions.workspace();
        this.session = workspace.session();
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(page);
        panel = new SidePanel(page, actions.editor(), 1);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(page.getChildren()[0]);
    }

    Composite page() {
        return page;
    }

    void show(List<MapObject> objects) {
        if (objects.size() == 1) {
            MapObject object = objects.get(0);
            Optional<ObjectKindForm> form =
                    Optional.ofNullable(object.getShape()).map(Kinds::nameOf).map(FORMS::get);
            PropertiesForm properties = new PropertiesForm(panel, object);
            panel.show(
                    object.getNumber(),
                    List.of(
                            object,
                            Optional.ofNullable(object.getShape()),
                            properties.layoutKey(),
                            MapObjects.doorProperty(object),
                            form.map(found -> found.layoutKey(panel, object.getShape()))),
                    () -> createObjectRows(object, form, properties));
        } else if (objects.isEmpty()) {
            Optional<PropertiesForm> ofLayer = workspace.layer().map(layer -> new PropertiesForm(panel, layer));
            PropertiesForm ofMap = new PropertiesForm(panel, workspace.map());
            panel.show(
                    List.of(
                            workspace.map(),
                            workspace.layer(),
                            ofLayer.map(PropertiesForm::layoutKey),
                            ofMap.layoutKey()),
                    () -> {
                        panel.heading("Map", SidePanel.COLUMNS);
                        textRow(
                                "Size",
                                () -> workspace.map().getSize().toString(),
                                text -> actions.resize(Size.parse(text), new Cell(0, 0)));
                        panel.button("Resize from Any Side…", actions::askForSize);
                        workspace.layer().ifPresent(this::createLayerRows);
                        ofLayer.ifPresent(PropertiesForm::create);
                        panel.heading("More of the map", SidePanel.COLUMNS);
                        Stream.of(
                                        SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
                                        SpritesPackage.Literals.BLOCK_MAP__BACKGROUND)
                                .forEach(feature -> panel.row(workspace.map(), feature));
                        textRow(
                                "Cell size",
                                () -> Maps.cellSize(workspace.project(), workspace.map())
                                        .toString(),
                                this::setCellSize);
                        ofMap.create();
                    });
        } else {
            panel.show(objects, () -> {
                panel.heading(Wording.count(objects.size(), "object"), SidePanel.COLUMNS);
                Stream.of(
                                SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
                                SpritesPackage.Literals.MAP_OBJECT__SOLID,
                                SpritesPackage.Literals.PLACED_SHAPE__VISIBLE)
                        .forEach(feature -> sharedRow(objects, feature));
            });
        }
    }

    private void createObjectRows(MapObject object, Optional<ObjectKindForm> form, PropertiesForm properties) {
        ObjectShape shape = object.getShape();
        panel.heading(
                (shape == null ? "Rectangle" : ModelLabels.ofName(Kinds.nameOf(shape))) + " " + object.getNumber(),
                SidePanel.COLUMNS);
        textRow("Name", () -> MapObjects.title(object), text -> rename(object, text.strip()));
        if (ObjectKinds.isRectangle(shape)
                && !ObjectKinds.declaredIn(workspace.project()).isEmpty()) {
            kindRow(object);
        }
        Stream.of(SpritesPackage.Literals.PROPERTY_OWNER__CLASS, SpritesPackage.Literals.MAP_OBJECT__SOLID)
                .forEach(feature -> panel.row(object, feature));
        if (shape != null && form.isEmpty()) {
            shape.eClass().getEAllStructuralFeatures().stream()
                    .filter(feature -> SidePanel.isEditable(feature) && !(shape instanceof PathShape))
                    .forEach(feature -> panel.row(shape, feature));
        }
        form.ifPresent(found -> found.create(panel, shape));
        properties.create();
        if (MapObjects.doorProperty(object).isEmpty()) {
            panel.button("Make It a Door…", () -> makeDoor(object));
        }
        panel.heading("Place", SidePanel.COLUMNS);
        Stream.of(
                        SpritesPackage.Literals.PLACED_SHAPE__AT,
                        SpritesPackage.Literals.PLACED_SHAPE__SIZE,
                        SpritesPackage.Literals.PLACED_SHAPE__ROTATION,
                        SpritesPackage.Literals.PLACED_SHAPE__OPACITY,
                        SpritesPackage.Literals.PLACED_SHAPE__VISIBLE)
                .filter(feature -> feature != SpritesPackage.Literals.PLACED_SHAPE__SIZE
                        || !(shape instanceof PathShape || shape instanceof PointShape))
                .forEach(feature -> panel.row(object, feature));
    }

    /** Lets a rectangle become one of the kinds that the project declares, or a plain rectangle again. */
    private void kindRow(MapObject object) {
        List<EClass> kinds = ObjectKinds.declaredIn(workspace.project());
        panel.label("Kind");
        Combo combo = new Combo(panel.grid(), SWT.READ_ONLY);
        panel.span(SidePanel.COLUMNS - 1);
        combo.add("Rectangle");
        kinds.forEach(kind -> combo.add(ModelLabels.of(kind)));
        int current =
                object.getShape() == null ? 0 : kinds.indexOf(object.getShape().eClass()) + 1;
        panel.onRefresh(() -> combo.select(current));
        combo.addListener(SWT.Selection, event -> {
            int chosen = combo.getSelectionIndex();
            if (chosen != current) {
                panel.editor().runAction(() -> {
                    EObject shape = chosen == 0
                            ? null
                            : DefaultInstances.of(
                                    workspace.project(),
                                    kinds.get(chosen - 1),
                                    session.document().ref());
                    session.editIfValid("Set Kind", () -> object.setShape((ObjectShape) shape));
                });
            }
        });
    }

    private void createLayerRows(MapLayer layer) {
        panel.heading("Layer", SidePanel.COLUMNS);
        textRow("Name", layer::getName, text -> {
            if (text.isBlank()) {
                throw Refusal.of("a layer needs a name");
            }
            session.edit("Rename Layer", () -> MapLayers.rename(layer, text.strip()));
        });
        layer.eClass().getEAllStructuralFeatures().stream()
                .filter(feature -> !feature.isMany()
                        && SidePanel.isEditable(feature)
                        && feature != SpritesPackage.Literals.MAP_LAYER__NAME
                        && feature != SpritesPackage.Literals.MAP_LAYER__VISIBLE)
                .sorted(Comparator.comparing(
                        feature -> feature.getEContainingClass().isSuperTypeOf(SpritesPackage.Literals.MAP_LAYER)))
                .forEach(feature -> panel.row(layer, feature));
    }

    private void sharedRow(List<MapObject> objects, EStructuralFeature feature) {
        panel.field(
                feature,
                () -> objects.stream()
                                        .map(object -> object.eGet(feature))
                                        .distinct()
                                        .count()
                                == 1
                        ? objects.get(0).eGet(feature)
                        : null,
                value -> session.edit(
                        "Set " + ModelLabels.of(feature),
                        () -> objects.forEach(object -> object.eSet(feature, value.orElse(null)))));
        panel.span(SidePanel.COLUMNS - 1);
    }

    private void textRow(String label, Supplier<String> getter, Consumer<String> setter) {
        panel.label(label);
        GridDataFactory.fillDefaults()
                .span(SidePanel.COLUMNS - 1, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(panel.editor().createRefusableField(panel.grid(), SWT.NONE, getter, setter));
    }

    private void setCellSize(String text) {
        Size cell = Size.parse(text);
        if (!Maps.isTileSize(cell.width()) || !Maps.isTileSize(cell.height())) {
            throw Refusal.of("a cell has from 1 to " + Maps.MAX_TILE_SIZE + " pixels a side");
        }
        session.edit("Set Cell Size", () -> Maps.setCellSize(workspace.project(), workspace.map(), cell));
    }

    /**
     * A text that references could not use becomes the object's label. If saved references use the old name, they are
     * rewritten.
     */
    private void rename(MapObject object, String text) {
        boolean isName = ResourceEdits.isPartName(text)
                && MapObjects.all(workspace.map()).stream()
                        .noneMatch(other -> other != object
                                && other.getName() != null
                                && Names.key(other.getName()).equals(Names.key(text)));
        Ref ref = MapObjects.refByNumber(object);
        boolean isUsedByName = object.getName() != null
                && workspace.project().index().usagesOf(ref).stream()
                        .anyMatch(usage -> !usage.target().partName().equals(ref.partName()));
        if (!isUsedByName) {
            // Unsaved references follow the object only once they have been resolved.
            workspace
                    .project()
                    .loaded()
                    .modified()
                    .forEach(document -> document.getAllContents().forEachRemaining(content -> {
                        if (content instanceof Property property) {
                            property.eGet(SpritesPackage.Literals.PROPERTY__REF, true);
                        }
                    }));
            session.edit("Rename Object", () -> {
                object.setName(isName ? text : null);
                object.setLabel(isName || text.isEmpty() ? null : text);
            });
        } else if (!isName) {
            throw Refusal.of(
                    "references use this object's name, so it must start with a letter, have no space, and be no other object's");
        } else {
            // Deferred, so that no dialog opens in the middle of a change of focus.
            OpenProject open = session.openProject();
            open.runLater(() -> RefusalDialogs.attempt("Rename Object", () -> {
                if (Operations.saveAffected(open, List.of(ref))) {
                    Operations.run(open, saved -> ResourceEdits.namePart(saved, ref, text));
                }
            }));
        }
    }

    private void makeDoor(MapObject object) {
        ResourcePicker.pick(
                        session.openProject(),
                        type -> Set.of(SpriteTypes.MAP, SpriteTypes.MAP_OBJECT).contains(type.name()),
                        "Where Does It Lead?")
                .flatMap(workspace.project().index()::find)
                .ifPresent(target -> session.edit("Make Door", () -> {
                    Property door = MapObjects.doorProperty(object).orElseGet(() -> {
                        Property added = PropertyType.REF.create(Names.unique(
                                MapObjects.DOOR_PROPERTY,
                                taken -> object.getProperties().stream()
                                        .anyMatch(other -> other.getName().equalsIgnoreCase(taken))));
                        object.getProperties().add(added);
                        return added;
                    });
                    door.setRef(workspace.project().reference(target.preferredRef()));
                }));
    }
}
