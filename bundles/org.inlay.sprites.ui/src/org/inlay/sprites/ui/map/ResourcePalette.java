package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Stamp;
import org.inlay.sprites.values.Flip;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.ResourceBrowser;
import org.inlay.ui.widgets.ResourceList;

/**
 * The panel's page for everything but sprites: stamps, materials, tiles, animations, and whatever other bundles let a
 * map place.
 */
final class ResourcePalette {
    private static final Set<String> PAINT_TYPES =
            Set.of(SpriteTypes.STAMP, SpriteTypes.MATERIAL, SpriteTypes.TILE, SpriteTypes.ANIMATION);

    private final MapWorkspace workspace;
    private final Composite page;
    private final ResourceBrowser browser;
    private final ResourceList list;
    private final Combo subtypes;

    ResourcePalette(Composite parent, MapWorkspace workspace) {
        this.workspace = workspace;
        OpenProject open = workspace.session().openProject();
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(0, 0, 3, 0)
                .spacing(3, 3)
                .applyTo(page);
        GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
        browser = new ResourceBrowser(
                page,
                ResourceBrowser.Place.PALETTE,
                type -> PAINT_TYPES.contains(type.name())
                        || !type.isPart()
                                && ObjectKinds.shapeFor(EcoreUtil.create(type.eClass()))
                                        .isPresent(),
                entry -> {});
        list = browser.list();
        list.reverseTypes();
        list.show(Optional.of(open));

        browser.searchField().addListener(SWT.DefaultSelection, event -> {
            if (event.detail != SWT.ICON_CANCEL) {
                browser.focusFirst();
            }
        });
        list.viewer()
                .addSelectionChangedListener(event -> list.selection().stream()
                        .findFirst()
                        .flatMap(entry -> open.project().resolve(entry.ref()))
                        .ifPresent(resource -> choose(workspace, resource)));
        subtypes = new Combo(page, SWT.READ_ONLY);
        subtypes.setToolTipText("The material's subtype. Random painting takes them all.");
        wide.applyTo(subtypes);
        subtypes.addListener(
                SWT.Selection,
                event -> material()
                        .ifPresent(material -> workspace.choose(Brush.of(new MapPaint(
                                Ref.to(material),
                                material.getSubtypes()
                                        .get(subtypes.getSelectionIndex())
                                        .getModifier(),
                                Flip.NONE)))));
    }

    /** Makes a resource the brush or, if it is no paint, the thing to place. */
    static void choose(MapWorkspace workspace, EObject resource) {
        if (resource instanceof Stamp stamp) {
            workspace.choose(Brush.from(MapLayers.all(stamp, GridLayer.class), CellSet.all(stamp)));
        } else {
            MapPaint.of(resource)
                    .ifPresentOrElse(
                            paint -> workspace.choose(Brush.of(paint)), () -> workspace.place(Ref.to(resource)));
        }
    }

    Composite page() {
        return page;
    }

    List<Control> controls() {
        return browser.controls();
    }

    void refreshList() {
        list.refresh();
    }

    void refresh() {
        String[] items = material().stream()
                .flatMap(material -> material.getSubtypes().stream())
                .map(subtype -> "Modifier " + subtype.getModifier())
                .toArray(String[]::new);
        FormControls.setItems(subtypes, items);
        material()
                .ifPresent(any -> subtypes.select(subtypes.indexOf(
                        "Modifier " + workspace.brush().paints().get(0).modifier())));
        boolean hasChoice = items.length >= 2;
        if (subtypes.getVisible() != hasChoice) {
            FormControls.setShown(subtypes, hasChoice);
            page.layout();
        }
        // A row that stayed selected could not be chosen again, after a brush was picked elsewhere.
        Set<Ref> current = Stream.concat(
                        workspace.placed().stream(),
                        workspace.brush().paints().stream().map(MapPaint::ref))
                .collect(Collectors.toSet());
        if (list.selection().stream()
                .anyMatch(entry -> !current.contains(entry.ref())
                        && !(entry.ref().type().equals(SpriteTypes.STAMP)
                                && controls().stream().anyMatch(Control::isFocusControl)))) {
            list.deselectAll();
        }
    }

    private Optional<Material> material() {
        return Optional.of(workspace.brush().paints())
                .filter(paints -> paints.size() == 1 && paints.get(0).isBlock())
                .flatMap(paints -> workspace.project().resolve(paints.get(0).ref()))
                .map(Material.class::cast);
    }
}
