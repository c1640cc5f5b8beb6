package org.inlay.core;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.internal.model.Proxies;

/**
 * A reference as it is written, which may or may not resolve: {@code tile/grass}, {@code sprite/bat@6} or, by engine
 * id, {@code tile#3}.
 *
 * @param name for a reference by id, {@code #} and the id
 */
public record Ref(String type, String name) {
    private static final Pattern SPELLING = Pattern.compile("([A-Za-z][\\w-]*)(?:/([^/#][^/]*)|(#-?\\d{1,10}))");
    private static final Pattern ID = Pattern.compile("#-?\\d{1,10}");

    public static Ref byId(String type, int id) {
        return new Ref(type, "#" + id);
    }

    /** A part of a document, by its number or name: {@code sprite/bat@6}. */
    public static Ref part(String type, String document, Object numberOrName) {
        return new Ref(type, document + "@" + numberOrName);
    }

    public static Optional<Ref> parse(String text) {
        if (text.indexOf('/') < 0 && text.indexOf('#') < 0) {
            return Optional.empty(); // a fast path: most references in documents are bare names
        }
        Matcher match = SPELLING.matcher(text);
        return match.matches()
                ? Optional.of(new Ref(match.group(1), Objects.requireNonNullElse(match.group(2), match.group(3))))
                : Optional.empty();
    }

    /**
     * The reference to a resource in a document, or the one that an unresolved proxy stands for.
     *
     * @throws IllegalArgumentException if the object is neither
     */
    public static Ref to(EObject resource) {
        if (resource.eIsProxy() && !Proxies.isLocal(resource)) {
            return Proxies.refOf(resource);
        }
        if (resource.eResource() instanceof Document document) {
            return document.refTo(resource);
        }
        throw new IllegalArgumentException("this " + resource.eClass().getName() + " is in no document");
    }

    /**
     * Whether an object is a resource in a document, or a proxy for one. The target of a local reference is neither.
     */
    public static boolean isResource(EObject object) {
        return object.eIsProxy()
                ? !Proxies.isLocal(object)
                : object.eResource() instanceof Document document
                        && document.project().types().of(object.eClass()).isPresent();
    }

    /** Returns the target of any reference as an export writes it: {@code type/name}, or a name within the document. */
    public static String textOf(EObject target) {
        return isResource(target) ? to(target).toString() : LocalReferences.nameOf(target);
    }

    /** The engine id, if the reference is by id. */
    public OptionalInt id() {
        if (!name.startsWith("#") || !ID.matcher(name).matches()) {
            return OptionalInt.empty();
        }
        long id = Long.parseLong(name.substring(1));
        return id == (int) id ? OptionalInt.of((int) id) : OptionalInt.empty();
    }

    /** Returns the document's name in a reference to a part: the text before the {@code @}. */
    public String documentName() {
        return name.lastIndexOf('@') < 0 ? name : name.substring(0, name.lastIndexOf('@'));
    }

    /** Returns the part's number or name: the text after the {@code @}, or the empty string if there is none. */
    public String partName() {
        return name.lastIndexOf('@') < 0 ? "" : name.substring(name.lastIndexOf('@') + 1);
    }

    /**
     * Returns a normalised reference, which is equal for references that differ only in letter case or Unicode form.
     */
    public Ref key() {
        return new Ref(type, Names.key(name));
    }

    /** Returns the form that a document uses where the type is implied: the bare name, or the full form for an id. */
    public String shortForm() {
        return id().isPresent() ? toString() : name;
    }

    /**
     * This and {@link #hashCode} are written out, since a record's generated ones are slow until the JIT compiles them.
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof Ref ref && Objects.equals(name, ref.name) && Objects.equals(type, ref.type);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(type) + Objects.hashCode(name);
    }

    @Override
    public String toString() {
        return type + (id().isPresent() ? "" : "/") + name;
    }
}
