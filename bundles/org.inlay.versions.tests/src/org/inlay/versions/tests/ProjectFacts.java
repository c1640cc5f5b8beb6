package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.values.CellCode;
import org.inlay.testkit.TestProject;

/**
 * What a project of {@link RandomEdits} means, as a flat table. It uses none of the code that merges.
 *
 * <p>Each thing has a mark that no edit changes, such as a document's label or a sprite's cell. A fact's key is
 * {@code mark|field}, the mark of a part starts with that of its owner and a slash, and a reference is {@code <mark>}.
 * Names, numbers and ids therefore play no part in what a reference means.
 *
 * @param numbers the ids, sprite numbers, modifiers and object numbers, under the same kind of key
 * @param orders the marks of each list's entries
 */
record ProjectFacts(Map<String, String> values, Map<String, Object> numbers, Map<String, List<String>> orders) {
    static final String EXISTS = "|";
    static final String NAME = "|document";

    private static final Set<String> NUMBERS = Set.of("id", "number", "modifier");
    private static final Set<String> BOOKKEEPING = Set.of("nextNumber", "imageHash", "filename", "legend");

    static ProjectFacts of(TestProject folder, Project project) {
        ProjectFacts facts = new ProjectFacts(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        for (Entry entry : project.index().documents()) {
            Document document = project.document(entry.ref()).orElseThrow();
            EObject root = project.get(entry.ref());
            String mark = markOf(root);
            assertThat(facts.values.put(mark + NAME, entry.ref().toString()))
                    .as("another %s", mark)
                    .isNull();
            facts.values.put(mark + "|folder", document.sibling(""));
            facts.add(root);
            if (root instanceof Sheet sheet) {
                facts.addPixels(mark, folder.pixels(document.sibling(sheet.getFilename())));
            }
        }
        return facts;
    }

    /** Returns the mark of the document that a key or a mark lies in. */
    static String documentOf(String key) {
        return key.split("[/|]")[0];
    }

    boolean hasOwnerOf(String key) {
        return values.containsKey(key.substring(0, key.indexOf('|')) + EXISTS);
    }

    private void add(EObject object) {
        String mark = markOf(object);
        assertThat(values.put(mark + EXISTS, "yes")).as("another %s", mark).isNull();
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            if (!feature.isTransient() && !BOOKKEEPING.contains(feature.getName())) {
                add(mark, object, feature);
            }
        }
    }

    private void add(String mark, EObject object, EStructuralFeature feature) {
        // The fields of the project's type may be renamed.
        boolean isItem = object.eClass().getName().equals("Item");
        String key = mark + "|" + (isItem ? feature.getFeatureID() : feature.getName());
        Object value = object.eGet(feature);
        if (isItem) {
            values.put("Item|" + feature.getFeatureID(), feature.getName());
        }
        if (object instanceof GridLayer layer && feature.getName().equals("rows")) {
            addCells(mark, layer);
        } else if (feature instanceof EReference reference && reference.isContainment()) {
            List<EObject> children = object.eContents().stream()
                    .filter(child -> child.eContainmentFeature() == feature)
                    .toList();
            children.forEach(this::add);
            if (!(object instanceof Sheet)) {
                orders.put(key, children.stream().map(ProjectFacts::markOf).toList());
            }
        } else if (object.eIsSet(feature) && NUMBERS.contains(feature.getName())) {
            numbers.put(key, value);
        } else if (object.eIsSet(feature)) {
            values.put(key, value instanceof EObject target ? "<" + markOf(target) + ">" : value.toString());
        }
    }

    private void addCells(String mark, GridLayer layer) {
        Legend legend = new Legend((BlockMap) EcoreUtil.getRootContainer(layer));
        Project project = ((Document) layer.eResource()).project();
        for (int row = 0; row < layer.getRows().size(); row++) {
            for (int column = 0; column < layer.getRows().get(row).length(); column++) {
                CellCode code = layer.getRows().get(row).at(column);
                if (!code.equals(CellCode.EMPTY)) {
                    values.put(
                            mark + "|" + row + "," + column,
                            legend.paintOf(code)
                                    .flatMap(paint -> targetOf(project, paint))
                                    .map(target -> "<" + markOf(target) + ">")
                                    .orElse("nothing called " + code));
                }
            }
        }
    }

    private static Optional<EObject> targetOf(Project project, MapPaint paint) {
        return project.resolve(paint.ref())
                .flatMap(target -> target instanceof Material material
                        ? material.getSubtypes().stream()
                                .filter(subtype -> subtype.getModifier() == paint.modifier())
                                .map(EObject.class::cast)
                                .findFirst()
                        : Optional.of(target));
    }

    private void addPixels(String mark, Pixels image) {
        int size = TestProject.CELL;
        for (int y = 0; y < image.height(); y += size) {
            for (int x = 0; x < image.width(); x += size) {
                values.put(
                        mark + "|pixels " + x + "," + y,
                        Integer.toHexString(image.crop(x, y, size, size).hashCode()));
            }
        }
    }

    static String markOf(EObject object) {
        if (object.eIsProxy()) {
            return "nothing called " + Ref.to(object);
        }
        if (object.eContainer() == null) {
            EStructuralFeature label = object.eClass().getEStructuralFeature("label");
            return object.eClass().getName() + " " + (label != null ? object.eGet(label) : layerOf(object));
        }
        if (object instanceof MapObject placed) {
            return markOf(EcoreUtil.getRootContainer(object)) + "/" + placed.getLabel();
        }
        return markOf(object.eContainer()) + "/" + markWithinOwner(object);
    }

    /** An entity has no label, so each is on a layer of its own. */
    private static Object layerOf(EObject entity) {
        EObject spatial = entity.eContents().get(0);
        return spatial.eGet(spatial.eClass().getEStructuralFeature("layer"));
    }

    private static String markWithinOwner(EObject object) {
        if (object instanceof Sprite sprite) {
            return sprite.getRow() + "," + sprite.getColumn();
        }
        if (object instanceof Subtype subtype) {
            return markOf(subtype.getFront());
        }
        // Frames that face South come and go, and keep their sprites. The others keep their places.
        if (object instanceof Frame frame && ((Row) frame.eContainer()).getFacing() == Facing.SOUTH) {
            return markOf(frame.getSprite());
        }
        return object.eClass().getName()
                + object.eContainer().eContents().stream()
                        .filter(other -> other.eClass() == object.eClass())
                        .toList()
                        .indexOf(object);
    }
}
