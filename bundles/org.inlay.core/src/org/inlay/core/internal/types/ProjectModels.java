package org.inlay.core.internal.types;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The metamodels of one project. They can refer to each other, to Ecore and to the packages of installed types, by
 * namespace URI. No URI is ever opened.
 */
final class ProjectModels extends ResourceSetImpl {
    private static final Set<EDataType> DATA_TYPES = Set.of(
            EcorePackage.Literals.ESTRING,
            EcorePackage.Literals.EINT,
            EcorePackage.Literals.ELONG,
            EcorePackage.Literals.EFLOAT,
            EcorePackage.Literals.EDOUBLE,
            EcorePackage.Literals.EBOOLEAN);

    private final Map<URI, Resource> known = new HashMap<>();
    private final Map<EPackage, EcoreXmlValidator> validators = new HashMap<>();

    ProjectModels(ResourceTypes installed) {
        Stream.concat(Stream.of(EcorePackage.eINSTANCE), installed.metamodels().stream())
                .filter(model -> model.getNsURI() != null)
                .forEach(model -> known.put(URI.createURI(model.getNsURI()), model.eResource()));
    }

    @Override
    public Resource getResource(URI uri, boolean loadOnDemand) {
        return known.get(uri);
    }

    /** @throws Refusal if the file is not a plain metamodel */
    EPackage load(String path, byte[] file) {
        EcoreXmlValidator validator = EcoreXmlValidator.validate(path, file);
        Resource resource = new EcoreResourceFactoryImpl().createResource(ProjectModelPaths.uriOf(path));
        getResources().add(resource);
        try {
            resource.load(new ByteArrayInputStream(file), Map.of());
        } catch (IOException | RuntimeException e) {
            int line = resource.getErrors().isEmpty()
                    ? 1
                    : resource.getErrors().get(0).getLine();
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw ProjectTypes.refusal(
                    new Location(path, Math.max(1, line), 1), cause.replaceAll(" \\(project:.*", ""));
        }
        EPackage model = (EPackage) resource.getContents().get(0);
        known.put(resource.getURI(), resource);
        if (model.getNsURI() != null && known.putIfAbsent(URI.createURI(model.getNsURI()), resource) != null) {
            throw ProjectTypes.refusal(
                    Location.startOf(path), "another metamodel has the nsURI " + Wording.quote(model.getNsURI()));
        }
        validators.put(model, validator);
        return model;
    }

    /**
     * Must be called after all metamodels are loaded, and before any object is created.
     *
     * @throws Refusal if the metamodel depends on a class or data type whose code is not allowed, or is not well formed
     */
    void verify(EPackage model) {
        try {
            for (EClassifier classifier : model.getEClassifiers()) {
                if (classifier instanceof EClass eClass) {
                    verify(eClass);
                }
            }
        } catch (ClassCastException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw refusal(model, model, "a URI in it leads to something else than a class or a data type");
        }
        DynamicKindFactory.prepare(model);
        Diagnostician.INSTANCE.validate(model).getChildren().stream()
                .filter(diagnostic -> diagnostic.getSeverity() >= Diagnostic.ERROR)
                .findFirst()
                .ifPresent(error -> {
                    ENamedElement at =
                            !error.getData().isEmpty() && error.getData().get(0) instanceof ENamedElement named
                                    ? named
                                    : model;
                    throw refusal(
                            model,
                            at,
                            error.getMessage()
                                    .replaceAll(
                                            "'org\\.eclipse[^']*'",
                                            Matcher.quoteReplacement(String.valueOf(at.getName()))));
                });
    }

    /** Whether a class comes from the project, and so has no code. */
    boolean isOwn(EClassifier classifier) {
        return validators.containsKey(classifier.getEPackage());
    }

    Location placeOf(ENamedElement element) {
        return validators.get(EcoreUtil.getRootContainer(element)).placeOf(element);
    }

    private void verify(EClass eClass) {
        EPackage model = eClass.getEPackage();
        if (!eClass.getESuperTypes().stream()
                .allMatch(base -> isOwn(base)
                        || base.isAbstract() && DynamicKindFactory.standIn(base).isPresent())) {
            throw refusal(
                    model,
                    eClass,
                    eClass.getName()
                            + " can extend only classes of the project, and those that take further kinds, such as urn:inlay:levels#//Component");
        }
        for (EStructuralFeature feature : eClass.getEStructuralFeatures()) {
            EClassifier type = feature.getEType();
            if (type == null || type.eIsProxy()) {
                throw refusal(
                        model,
                        feature,
                        feature.getName()
                                + (type == null
                                        ? " has no eType"
                                        : " has the type "
                                                + Wording.quote(
                                                        EcoreUtil.getURI(type).toString())
                                                + ", which is neither in the project nor of an installed type; name a sprite, for one, as urn:inlay:sprites#//Sprite"));
            }
            if (feature instanceof EAttribute
                    && !DATA_TYPES.contains(type)
                    && !(type instanceof EDataType && PluginGuard.isOwn(type.getEPackage()))
                    && !(type instanceof EEnum choices
                            && !choices.getELiterals().isEmpty())) {
                throw refusal(
                        model,
                        feature,
                        feature.getName() + " cannot be an " + type.getName()
                                + "; use an enumeration with literals, or one of "
                                + DATA_TYPES.stream()
                                        .map(EDataType::getName)
                                        .sorted()
                                        .collect(Collectors.joining(", ")));
            }
            if (feature instanceof EReference reference && reference.isContainment() && !isOwn(type)) {
                throw refusal(
                        model,
                        feature,
                        feature.getName() + " can contain only a class of the project; refer to a " + type.getName()
                                + " instead");
            }
        }
    }

    private Refusal refusal(EPackage model, ENamedElement at, String message) {
        return ProjectTypes.refusal(validators.get(model).placeOf(at), message);
    }
}
