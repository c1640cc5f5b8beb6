package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.core.files.LocalPaths;

/** Reads the annotations with source {@code inlay}, which {@code docs/extending.md} describes. */
public final class ModelAnnotations {
    public static final String SOURCE = "inlay";

    /** The scheme of the URIs under which a project's own metamodels are loaded. */
    public static final String PROJECT_SCHEME = "project";
    /** Holds only {@link #isGenerated generated} classes. */
    private static final Map<EClass, ClassInfo> CLASSES = new ConcurrentHashMap<>();

    /**
     * The annotations of a class that are needed for each of its objects.
     *
     * @param laterFormatFeatures the features of a generated class that need a later format than the first
     */
    private record ClassInfo(
            Map<Role, EAttribute> roles,
            List<EAttribute> watched,
            List<EStructuralFeature> shorthand,
            List<EStructuralFeature> laterFormatFeatures) {}

    /** What an attribute means to the core. */
    public enum Role {
        /** The engine id. */
        ID("id"),
        /** A derived id: an extra engine id of the resource's type, for a record that the build derives from it. */
        DERIVED_ID("furtherId"),
        /** A permanent id that is unique within its document. */
        LOCAL_ID("localId"),
        /** The permanent number of a part. */
        NUMBER("number"),
        /** In a document with parts, a number above that of every deleted part. */
        NEXT_NUMBER("nextNumber"),
        /** The name of a part. */
        NAME("name"),
        /** A file, relative to the document's folder. */
        FILE("file"),
        /** Bookkeeping that only operations change. */
        RECORD("record"),
        /** A resource's display name, in any script. */
        LABEL("label"),
        /** Who made the art that a document holds. */
        AUTHOR("author"),
        /** The licence of the art that a document holds. */
        LICENSE("license");

        private final String spelling;

        Role(String spelling) {
            this.spelling = spelling;
        }

        /** Whether the user types the value, as opposed to operations maintaining it. */
        public boolean isFreeText() {
            return this == LABEL || this == AUTHOR || this == LICENSE;
        }
    }

    private ModelAnnotations() {}

    public static Optional<Role> role(EStructuralFeature feature) {
        String spelling = detail(feature, "role");
        return Stream.of(Role.values())
                .filter(role -> role.spelling.equals(spelling))
                .findFirst();
    }

    /** Whether a class has no attribute with a role and no watched attribute, which is true for most objects. */
    public static boolean isPlain(EClass eClass) {
        ClassInfo info = infoOf(eClass);
        return info.roles().isEmpty() && info.watched().isEmpty();
    }

    /** The class's first attribute with a role. */
    public static Optional<EAttribute> attribute(EClass eClass, Role role) {
        return Optional.ofNullable(infoOf(eClass).roles().get(role));
    }

    /** The value of the object's attribute with a role, if it has one. */
    public static Optional<Object> value(EObject object, Role role) {
        EAttribute attribute = infoOf(object.eClass()).roles().get(role);
        return attribute == null || attribute.isUnsettable() && !object.eIsSet(attribute)
                ? Optional.empty()
                : Optional.ofNullable(object.eGet(attribute));
    }

    /** Sets the object's attribute with a role, which it must have. */
    public static void set(EObject object, Role role, Object value) {
        object.eSet(attribute(object.eClass(), role).orElseThrow(), value);
    }

    public static boolean isContainment(EStructuralFeature feature) {
        return feature instanceof EReference reference && reference.isContainment();
    }

    /** The values of a feature as a list, with references left unresolved. */
    public static List<?> values(EObject object, EStructuralFeature feature) {
        Object value = object.eGet(feature, false);
        if (!feature.isMany()) {
            return Collections.singletonList(value);
        }
        return value instanceof InternalEList<?> list ? list.basicList() : (List<?>) value;
    }

    /** The root and all that it contains, parents first. */
    public static List<EObject> objects(EObject root) {
        List<EObject> objects = new ArrayList<>(List.of(root));
        addContents(root, objects);
        return objects;
    }

    public static boolean isStored(EStructuralFeature feature) {
        return !feature.isTransient()
                && !feature.isDerived()
                && !(feature instanceof EReference reference && reference.isContainer());
    }

    /**
     * Whether a feature is never written, because a {@code StoredForm} derives it from other values. Refactorings still
     * see its references.
     */
    public static boolean isImplied(EStructuralFeature feature) {
        return isTrue(feature, "implied");
    }

    /** Whether only an earlier format has a feature. A {@code StoredForm} empties it as the document is read. */
    public static boolean isMigrated(EStructuralFeature feature) {
        return isTrue(feature, "migrated");
    }

    /** Whether a feature is part of today's documents, and so of forms and exports. */
    public static boolean isAuthored(EStructuralFeature feature) {
        return isStored(feature) && !isImplied(feature) && !isMigrated(feature);
    }

    /** Whether a project's or a plug-in's type of the same name takes the place of this built-in one. */
    public static boolean isReplaceable(EClass eClass) {
        return isTrue(eClass, "replaceable");
    }

    /** Whether a reference may lead to the objects of a class. */
    public static boolean accepts(EReference reference, EClass eClass) {
        return reference.getEReferenceType() == EcorePackage.Literals.EOBJECT
                || reference.getEReferenceType().isSuperTypeOf(eClass);
    }

    /**
     * Whether a feature contains objects of any of an abstract class's kinds, each of which is written under its name.
     */
    public static boolean hasKinds(EStructuralFeature feature) {
        return isContainment(feature)
                && ((EReference) feature).getEReferenceType().isAbstract();
    }

    /** Whether a feature is a list of kinds that holds each kind at most once, and so is written as a mapping. */
    public static boolean isByKind(EStructuralFeature feature) {
        return hasKinds(feature) && feature.isMany() && isTrue(feature, "byKind");
    }

    /** A metamodel's concrete subclasses of a class. */
    public static Stream<EClass> subclasses(EPackage model, EClass base) {
        return model.getEClassifiers().stream()
                .filter(EClass.class::isInstance)
                .map(EClass.class::cast)
                .filter(found -> !found.isAbstract() && base.isSuperTypeOf(found));
    }

    /**
     * Returns the project paths of the files that an object watches. A change to one counts as a change to the object.
     */
    public static List<String> watchedFiles(Folder folder, EObject object) {
        List<String> paths = new ArrayList<>(0);
        for (EAttribute attribute : infoOf(object.eClass()).watched()) {
            if (object.eIsSet(attribute)) {
                for (Object value : values(object, attribute)) {
                    String path = String.valueOf(value);
                    paths.add(Names.beside("", path.replace('\\', '/')));
                    paths.addAll(LocalPaths.pathsOf(folder, path));
                }
            }
        }
        return paths;
    }

    /** Returns the lowest project format that can hold a document, judged by the features that are set in it. */
    public static int formatOf(EObject root) {
        int format = 1;
        for (EObject object : objects(root)) {
            for (EStructuralFeature feature : infoOf(object.eClass()).laterFormatFeatures()) {
                if (object.eIsSet(feature)) {
                    format = Math.max(format, Integer.parseInt(FeatureInClass.format(object.eClass(), feature)));
                }
            }
        }
        return format;
    }

    /**
     * Whether a feature is copied when its document is duplicated. Features that record the original's source are not.
     */
    public static boolean isDuplicated(EStructuralFeature feature) {
        return !"false".equals(detail(feature, "duplicated"));
    }

    /** Whether a class or a feature comes from one of a project's own metamodels, and so no code relies on it. */
    public static boolean isFromProject(EModelElement element) {
        return element.eResource() != null
                && PROJECT_SCHEME.equals(element.eResource().getURI().scheme());
    }

    /** Whether a class has generated code. It never changes and is never unloaded, so facts about it can be cached. */
    public static boolean isGenerated(EClass eClass) {
        return eClass.getInstanceClass() != null;
    }

    public static boolean isStandIn(EClass eClass) {
        return isTrue(eClass, "standIn");
    }

    /** Whether a class's features can be inherited and overridden one by one. */
    public static boolean isInherited(EClass eClass) {
        return eClass.getEAllSuperTypes().stream().anyMatch(base -> isTrue(base, "inherited"));
    }

    public static boolean isUnknownKindPlaceholder(EClass eClass) {
        return detail(eClass, "unknown") != null;
    }

    /**
     * Returns the attribute in which a placeholder class keeps the name and the text of a kind that is not installed.
     */
    public static EStructuralFeature unknownKindText(EClass eClass) {
        return eClass.getEStructuralFeature(detail(eClass, "unknown"));
    }

    /** Whether a class's documents reach the game although nothing refers to them. */
    public static boolean isShipped(EClass eClass) {
        return isTrue(eClass, "shipped");
    }

    /** The attribute by which a list of contained objects is written as a mapping. */
    public static Optional<EAttribute> keyOf(EStructuralFeature feature) {
        return feature instanceof EReference reference
                        && reference.isContainment()
                        && reference.getEKeys().size() == 1
                ? Optional.of(reference.getEKeys().get(0))
                : Optional.empty();
    }

    /**
     * Returns what tells the entries of a containment apart, if they are written as a mapping: their key or their kind.
     */
    public static Optional<Function<EObject, Object>> entryKey(EReference containment) {
        return isByKind(containment)
                ? Optional.of(Kinds::keyOf)
                : keyOf(containment).map(attribute -> entry -> entry.eGet(attribute));
    }

    /** Returns an object's path within its document. The corresponding object in a copy has the same path. */
    public static String pathOf(EObject object) {
        return EcoreUtil.getRelativeURIFragmentPath(EcoreUtil.getRootContainer(object), object);
    }

    /**
     * The features whose value may stand for the whole object: enumerations first, and one that takes any text last.
     */
    public static List<EStructuralFeature> shorthand(EClass eClass) {
        return infoOf(eClass).shorthand();
    }

    private static void addContents(EObject parent, List<EObject> objects) {
        for (EReference containment : parent.eClass().getEAllContainments()) {
            if (!containment.isDerived() && parent.eIsSet(containment)) {
                for (Object value : values(parent, containment)) {
                    if (value instanceof EObject child) {
                        objects.add(child);
                        addContents(child, objects);
                    }
                }
            }
        }
    }

    private static ClassInfo infoOf(EClass eClass) {
        ClassInfo known = CLASSES.get(eClass);
        if (known == null) {
            known = new ClassInfo(
                    roles(eClass),
                    eClass.getEAllAttributes().stream()
                            .filter(attribute -> isTrue(attribute, "watched"))
                            .toList(),
                    Stream.ofNullable(detail(eClass, "shorthand"))
                            .flatMap(names -> Stream.of(names.split(" ")))
                            .map(eClass::getEStructuralFeature)
                            .toList(),
                    eClass.getEAllStructuralFeatures().stream()
                            .filter(feature -> isGenerated(eClass) && FeatureInClass.format(eClass, feature) != null)
                            .toList());
            if (isGenerated(eClass)) {
                CLASSES.put(eClass, known);
            }
        }
        return known;
    }

    private static Map<Role, EAttribute> roles(EClass eClass) {
        Map<Role, EAttribute> roles = new EnumMap<>(Role.class);
        eClass.getEAllAttributes()
                .forEach(attribute -> role(attribute).ifPresent(role -> roles.putIfAbsent(role, attribute)));
        return roles;
    }

    static boolean isTrue(EModelElement element, String key) {
        return "true".equals(detail(element, key));
    }

    static String detail(EModelElement element, String key) {
        return EcoreUtil.getAnnotation(element, SOURCE, key);
    }
}
