package org.inlay.core.internal.model;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.inlay.core.ResourceTypes;

/** Converts between the path of a project's {@code .ecore} and the URI under which it is loaded. */
public final class ProjectModelPaths {
    private static final String SCHEME = ModelAnnotations.PROJECT_SCHEME;

    private ProjectModelPaths() {}

    public static URI uriOf(String path) {
        String[] segments = Stream.of(path.split("/"))
                .map(segment -> URI.encodeSegment(segment, false))
                .toArray(String[]::new);
        return URI.createHierarchicalURI(SCHEME, null, null, segments, null, null);
    }

    /** Returns the metamodel that has been loaded from a path. */
    public static Optional<EPackage> modelAt(ResourceTypes types, String path) {
        return types.metamodels().stream()
                .filter(model -> of(model).equals(Optional.of(path)))
                .findFirst();
    }

    /** Returns the path of the file that declares an element, or empty if the element is not the project's own. */
    public static Optional<String> of(EModelElement element) {
        return Optional.ofNullable(element.eResource())
                .map(Resource::getURI)
                .filter(uri -> SCHEME.equals(uri.scheme()))
                .map(uri -> uri.segmentsList().stream().map(URI::decode).collect(Collectors.joining("/")));
    }
}
