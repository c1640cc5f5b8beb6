package org.inlay.ui.editor;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.Layout;

/**
 * What a document is known by when its name changes: its first engine id or, if it has none, its text apart from the name.
 *
 * @param text empty if there is an id
 */
record DocumentIdentity(Ref ref, Optional<Object> id, String text) {
    static DocumentIdentity of(Document document) {
        Optional<Object> id = Layout.objects(document.root()).stream()
                .flatMap(object -> Layout.value(object, Layout.Role.ID).stream())
                .findFirst();
        String text = id.isPresent()
                ? ""
                : Stream.concat(Stream.of(document.path()), document.type().companionOf(document.path()).stream())
                        .flatMap(path -> document.project().folder().read(path).stream())
                        .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                        .collect(Collectors.joining());
        return new DocumentIdentity(document.ref(), id, text);
    }

    /** The document under its own name or, if that has gone, under one of some others. */
    Optional<Document> find(Project project, Collection<Ref> candidates) {
        return project.document(ref)
                .or(() -> candidates.stream()
                        .filter(other -> other.type().equals(ref.type()))
                        .flatMap(other -> project.document(other).stream())
                        .filter(other -> isRenamedTo(of(other)))
                        .findFirst());
    }

    /** A rename also changes a text where it names its own file or refers to itself. */
    private boolean isRenamedTo(DocumentIdentity other) {
        String names = Stream.of(ref.name(), other.ref.name())
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?iu)\"|", ""));
        return id.equals(other.id) && text.replaceAll(names, "").equals(other.text.replaceAll(names, ""));
    }
}
