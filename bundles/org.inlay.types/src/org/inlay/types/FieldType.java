package org.inlay.types;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ProjectModelPaths;

/**
 * What a field holds, under the name by which a designer knows it.
 *
 * @param kinds the kinds to which a reference is limited
 * @param isContained whether the objects are written inside the document, as a group of fields is
 */
public record FieldType(String label, EClassifier type, List<String> kinds, boolean isContained, boolean isMultiline) {
    public static final FieldType TEXT = plain("Text", EcorePackage.Literals.ESTRING);

    private static final String SOUND = "sound";
    private static final List<String> PICTURES = List.of("sprite", "animation", "bitmap");

    /** Returns the types that every designer needs: text, numbers, yes or no, a picture and a sound. */
    public static List<FieldType> common(ResourceTypes types) {
        List<FieldType> all = new ArrayList<>(List.of(
                TEXT,
                new FieldType("Long text", EcorePackage.Literals.ESTRING, List.of(), false, true),
                plain("Whole number", EcorePackage.Literals.EINT),
                plain("Number", EcorePackage.Literals.EDOUBLE),
                plain("Yes/no", EcorePackage.Literals.EBOOLEAN)));
        List<String> installed = types.all().stream()
                .flatMap(type -> Constraints.kindsOf(types, type).stream())
                .toList();
        all.add(link(
                "Picture",
                EcorePackage.Literals.EOBJECT,
                PICTURES.stream().filter(installed::contains).toList()));
        types.all().stream()
                .filter(type -> Constraints.kindsOf(types, type).indexOf(SOUND) > 0)
                .findFirst()
                .ifPresent(type -> all.add(link("Sound", type.eClass(), List.of(SOUND))));
        return all;
    }

    /**
     * Returns a file's own choices and groups, and then a link to each type of the project and to each of its kinds.
     */
    public static List<FieldType> further(TypeFile file) {
        List<FieldType> all = new ArrayList<>();
        file.model().getEClassifiers().stream()
                .filter(own -> own instanceof EEnum || isGroup(file, (EClass) own))
                .forEach(own -> all.add(of(own)));
        for (ResourceType type : file.types().all()) {
            all.add(link("Link to " + type.label(), type.eClass(), List.of()));
            Constraints.kindsOf(file.types(), type).stream()
                    .skip(1)
                    .filter(kind -> !type.isPart() && !kind.equals(SOUND))
                    .forEach(kind ->
                            all.add(link("Link to " + type.label() + ": " + kind, type.eClass(), List.of(kind))));
        }
        all.add(link("Link to anything", EcorePackage.Literals.EOBJECT, List.of()));
        return all;
    }

    /** Returns a field's type. One that only a hand-written file can have is named as the file names it. */
    public static FieldType of(TypeFile file, EStructuralFeature field) {
        boolean isContained = ModelAnnotations.isContainment(field);
        boolean isMultiline = "true".equals(EcoreUtil.getAnnotation(field, ModelAnnotations.SOURCE, "multiline"));
        List<String> kinds = Constraints.kinds(field);
        String label = (field instanceof EReference && !isContained ? "Link to " : "")
                + field.getEType().getName()
                + (kinds.isEmpty() ? "" : ": " + String.join(" or ", kinds));
        return Stream.concat(common(file.types()).stream(), further(file).stream())
                .filter(known ->
                        known.equals(new FieldType(known.label, field.getEType(), kinds, isContained, isMultiline)))
                .findFirst()
                .orElse(new FieldType(label, field.getEType(), kinds, isContained, isMultiline));
    }

    /** Returns the type of a field that holds one of the file's enumerations or groups. */
    static FieldType of(EClassifier own) {
        boolean isGroup = own instanceof EClass;
        return new FieldType((isGroup ? "Group: " : "Choice: ") + own.getName(), own, List.of(), isGroup, false);
    }

    /** Whether a class is only a group of fields: neither a resource type nor a kind of something installed. */
    static boolean isGroup(TypeFile file, EClass eClass) {
        return file.types().all().stream().noneMatch(type -> eClass.isSuperTypeOf(type.eClass()))
                && eClass.getEAllSuperTypes().stream()
                        .allMatch(base -> ProjectModelPaths.of(base).isPresent());
    }

    private static FieldType plain(String label, EDataType type) {
        return new FieldType(label, type, List.of(), false, false);
    }

    private static FieldType link(String label, EClass target, List<String> kinds) {
        return new FieldType(label, target, kinds, false, false);
    }
}
