package org.inlay.core.output;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.Folder;

/**
 * Accepts the files that belong to the outputs inside a project, which the project then ignores. A document that
 * somebody has put among them is not accepted, so that a mistake in the settings hides no document.
 */
public final class OutputFileFilter implements Predicate<String> {
    private final Folder project;
    private final ResourceTypes types;
    private final List<String> prefixes;
    private final Map<String, OutputManifest> manifests = new HashMap<>();

    public OutputFileFilter(Folder project, ResourceTypes types, List<String> prefixes) {
        this.project = project;
        this.types = types;
        this.prefixes = prefixes;
    }

    @Override
    public boolean test(String path) {
        return prefixes.stream()
                .anyMatch(prefix -> path.startsWith(prefix)
                        && (!isDocument(path) || manifest(prefix).lists(path.substring(prefix.length()))));
    }

    private boolean isDocument(String path) {
        return types.all().stream().anyMatch(type -> type.documentOf(path).isPresent());
    }

    private OutputManifest manifest(String prefix) {
        return manifests.computeIfAbsent(
                prefix, key -> new OutputManifest(new Folder(project.root().resolve(key))));
    }
}
