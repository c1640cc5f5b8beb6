package org.inlay.core.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.ILog;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.inlay.core.Codec;
import org.inlay.core.Renderer;
import org.inlay.core.ResourceType;
import org.inlay.core.Rule;
import org.inlay.core.Starter;

/** Reads the {@code resourceTypes} extension point. A faulty contribution is logged and left out. */
public final class TypeExtensions {
    /** Shared, so that types from one plain {@code .ecore} get the same classes. */
    private ResourceSet plainModels;

    private TypeExtensions() {}

    public static List<ResourceType> read() {
        TypeExtensions reader = new TypeExtensions();
        List<ResourceType> types = new ArrayList<>();
        for (IConfigurationElement element : Extensions.of("resourceTypes")) {
            try {
                types.add(reader.type(element));
            } catch (RuntimeException e) {
                ILog.of(TypeExtensions.class)
                        .error("A resource type of " + Extensions.bundleOf(element) + " is left out", e);
            }
        }
        return types;
    }

    private ResourceType type(IConfigurationElement element) {
        EClass eClass = eClass(element);
        Map<EStructuralFeature, Codec> codecs = new HashMap<>();
        for (IConfigurationElement codec : element.getChildren("codec")) {
            codecs.put(
                    eClass.getEStructuralFeature(Extensions.required(codec, "feature")),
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
                Extensions.optional(element, "renderer")
                        .map(name -> Extensions.create(element, "renderer", Renderer.class)),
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

    /** The class in a generated package, which is named by its URI, or in an {@code .ecore} within the bundle. */
    private EClass eClass(IConfigurationElement element) {
        String model = Extensions.required(element, "model");
        EPackage ePackage = model.endsWith(".ecore")
                ? plainModel(URI.createPlatformPluginURI(Extensions.bundleOf(element) + "/" + model, true))
                : EPackage.Registry.INSTANCE.getEPackage(model);
        String name = Extensions.required(element, "class");
        if (ePackage != null && ePackage.getEClassifier(name) instanceof EClass eClass) {
            return eClass;
        }
        throw Extensions.broken(element, "names a class " + name + " that is not in " + model);
    }

    private EPackage plainModel(URI location) {
        if (plainModels == null) {
            plainModels = new ResourceSetImpl();
            plainModels
                    .getResourceFactoryRegistry()
                    .getExtensionToFactoryMap()
                    .put("ecore", new EcoreResourceFactoryImpl());
        }
        Resource resource = plainModels.getResource(location, true);
        EcoreUtil.resolveAll(resource);
        return (EPackage) resource.getContents().get(0);
    }
}
