package org.inlay.core.internal.types;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.inlay.core.Codec;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Rule;
import org.inlay.core.Starter;
import org.inlay.core.StoredForm;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.GuardedRenderer;
import org.inlay.core.internal.plugins.PluginGuard;

/** Reads the {@code resourceTypes} extension point. A faulty contribution is reported and left out. */
public final class TypeExtensions {
    /** Shared, so that types from one plain {@code .ecore} get the same classes. */
    private ResourceSet dynamicModels;

    private TypeExtensions() {}

    public static ResourceTypes read() {
        Map<EPackage, IConfigurationElement> kinds = new LinkedHashMap<>();
        TypeExtensions reader = new TypeExtensions();
        List<ResourceType> types = new ArrayList<>();
        Map<ResourceType, IConfigurationElement> origins = new HashMap<>();
        Extensions.forEach("resourceTypes", element -> {
            if (element.getName().equals("kinds")) {
                kinds.put(reader.model(element), element);
                return;
            }
            ResourceType type = reader.type(element);
            add(type, types).ifPresent(reason -> {
                throw Extensions.refusalFor(element, "has a type " + type + " that is left out: " + reason);
            });
            origins.put(type, element);
        });
        // Types come before those that are built on them.
        types.sort(Comparator.comparing(TypeExtensions::isReplaceable));
        for (ResourceType type : List.copyOf(types)) {
            IConfigurationElement element = origins.get(type);
            if (types.stream()
                    .noneMatch(holder -> !holder.isPart() && holder.name().equals(type.documentType()))) {
                types.remove(type);
                report(
                        element,
                        "has a type " + type + " that is left out: there are no documents for it to be part of");
            } else if (!Extensions.isOwn(element)) {
                Metamodels.findViolation(type, new ResourceTypes(types))
                        .ifPresent(violation ->
                                report(element, "has a fault in its type " + type + ": " + violation.message()));
            }
        }
        ResourceTypes all = new ResourceTypes(types, List.copyOf(kinds.keySet()));
        List<EPackage> sound = new ArrayList<>();
        kinds.forEach((model, element) -> Metamodels.findViolation(model, all)
                .ifPresentOrElse(
                        violation -> report(element, "has kinds that are left out: " + violation.message()),
                        () -> sound.add(model)));
        return new ResourceTypes(types, sound);
    }

    /**
     * Adds a type to a list, removing any {@link #isReplaceable replaceable} type with the same name or extension.
     *
     * @return why the type was not added, or empty if it was
     */
    static Optional<String> add(ResourceType type, List<ResourceType> types) {
        List<ResourceType> clashing = types.stream()
                .filter(other -> other.name().equals(type.name())
                        || other.eClass() == type.eClass()
                        || !type.isPart()
                                && other.documentOf(type.pathFor("any")).isPresent())
                .toList();
        Optional<String> objection = clashing.stream()
                .filter(other -> !isReplaceable(other))
                .map(other -> "the type " + other + " has its name, class or extension already")
                .findFirst();
        if (objection.isEmpty()) {
            types.removeAll(clashing);
            types.add(type);
        }
        return objection;
    }

    /**
     * Inlay's own types are replaceable if they say so, or if their metamodel has no engine ids, which must keep their
     * meaning.
     */
    private static boolean isReplaceable(ResourceType type) {
        EPackage model = type.eClass().getEPackage();
        return PluginGuard.isOwn(model)
                && (ModelAnnotations.isReplaceable(type.eClass())
                        || model.getEClassifiers().stream()
                                .noneMatch(classifier -> classifier instanceof EClass eClass
                                        && ModelAnnotations.attribute(eClass, ModelAnnotations.Role.ID)
                                                .isPresent()));
    }

    private static void report(IConfigurationElement element, String fault) {
        PluginGuard.report(Extensions.refusalFor(element, fault).getMessage());
    }

    private ResourceType type(IConfigurationElement element) {
        EClass eClass = eClass(element);
        Map<EStructuralFeature, Codec> codecs = new HashMap<>();
        for (IConfigurationElement codec : element.getChildren("codec")) {
            String feature = Extensions.required(codec, "feature");
            codecs.put(
                    Optional.ofNullable(eClass.getEStructuralFeature(feature))
                            .orElseThrow(() -> Extensions.refusalFor(
                                    element, "has a codec for " + feature + ", which " + eClass.getName() + " lacks")),
                    Extensions.create(codec, "class", Codec.class));
        }
        return new ResourceType(
                Extensions.required(element, "name"),
                Extensions.required(element, "label"),
                Extensions.required(element, "pluralLabel"),
                Extensions.optional(element, "icon")
                        .map(icon -> "platform:/plugin/" + Extensions.bundleOf(element) + "/" + icon),
                eClass,
                Extensions.optional(element, "firstId").map(Integer::valueOf).orElse(0),
                storage(element),
                Stream.of(element.getChildren("rule"))
                        .map(rule -> Extensions.create(rule, "class", Rule.class))
                        .toList(),
                Map.copyOf(codecs),
                Stream.of(element.getChildren("storedForm"))
                        .map(form -> Extensions.create(form, "class", StoredForm.class))
                        .toList(),
                Extensions.optional(element, "renderer")
                        .map(name -> Extensions.create(element, "renderer", Renderer.class))
                        .map(renderer -> PluginGuard.isOwn(renderer) ? renderer : new GuardedRenderer(renderer)),
                Extensions.optional(element, "starter")
                        .map(name -> Extensions.create(element, "starter", Starter.class)));
    }

    private static ResourceType.Storage storage(IConfigurationElement element) {
        return Extensions.optional(element, "partOf")
                .<ResourceType.Storage>map(ResourceType.PartOf::new)
                .orElseGet(() -> new ResourceType.InFiles(
                        Extensions.required(element, "extension"),
                        Extensions.required(element, "folder"),
                        Extensions.optional(element, "companion")));
    }

    /**
     * Returns the package that a contribution names: a generated one by its URI, or an {@code .ecore} within the
     * bundle.
     */
    private EPackage model(IConfigurationElement element) {
        String model = Extensions.required(element, "model");
        return model.endsWith(".ecore")
                ? loadDynamicModel(URI.createPlatformPluginURI(Extensions.bundleOf(element) + "/" + model, true))
                : Optional.ofNullable(EPackage.Registry.INSTANCE.getEPackage(model))
                        .orElseThrow(() -> Extensions.refusalFor(
                                element, "names a metamodel " + model + " that is not installed"));
    }

    public static EClass classIn(IConfigurationElement element) {
        return new TypeExtensions().eClass(element);
    }

    private EClass eClass(IConfigurationElement element) {
        String name = Extensions.required(element, "class");
        if (model(element).getEClassifier(name) instanceof EClass eClass) {
            return eClass;
        }
        throw Extensions.refusalFor(
                element, "names a class " + name + " that is not in " + element.getAttribute("model"));
    }

    private EPackage loadDynamicModel(URI location) {
        if (dynamicModels == null) {
            dynamicModels = new ResourceSetImpl();
            dynamicModels
                    .getResourceFactoryRegistry()
                    .getExtensionToFactoryMap()
                    .put("ecore", new EcoreResourceFactoryImpl());
        }
        Resource resource = dynamicModels.getResource(location, true);
        EPackage model = (EPackage) resource.getContents().get(0);
        // Register the package, so that another plug-in's metamodel can refer to it by its URI.
        if (dynamicModels.getPackageRegistry().put(model.getNsURI(), model) == null) {
            DynamicKindFactory.prepare(model);
        }
        return model;
    }
}
