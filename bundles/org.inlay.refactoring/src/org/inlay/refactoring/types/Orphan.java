package org.inlay.refactoring.types;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.model.ReadListener;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.internal.model.YamlAnnotations;
import org.inlay.core.problems.Location;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Scalar;

/**
 * A place where a document names a field, a literal or a kind that the metamodel does not have.
 *
 * @param owner the class that lacks the field or the kind, or the enumeration that lacks the literal
 * @param whole the node to remove in order to remove the orphan
 * @param body what is written under the name
 * @param holder the object that has the key, if the name is that of a field
 */
record Orphan(
        DocumentText text, EClassifier owner, Scalar name, Node whole, Optional<Node> body, Optional<EObject> holder) {
    /**
     * Returns the orphans of a document: the unknown kinds, and the unknown fields and literals of the project's own
     * types.
     */
    static List<Orphan> in(DocumentText text, ResourceTypes types) {
        return Stream.concat(
                        text.unknownKeys.stream()
                                .filter(key -> ModelAnnotations.isFromProject(
                                        key.owner().eClass()))
                                .map(key -> new Orphan(
                                        text,
                                        key.owner().eClass(),
                                        key.pair().key(),
                                        key.pair().key(),
                                        Optional.of(key.pair().value()),
                                        Optional.of(key.owner()))),
                        text.names.stream()
                                .filter(name -> name.meaning(types).isEmpty()
                                        && (name.among() instanceof EClass
                                                || ModelAnnotations.isFromProject(name.among())))
                                .map(name -> new Orphan(
                                        text,
                                        name.among(),
                                        name.scalar(),
                                        name.whole(),
                                        name.body(),
                                        Optional.empty())))
                .toList();
    }

    /** Returns the name that an element has in documents. */
    static String spellingOf(ENamedElement element) {
        if (element instanceof EEnumLiteral literal) {
            return literal.getLiteral();
        }
        return element instanceof EClass kind ? Kinds.name(kind) : element.getName();
    }

    /** Returns how the command line names the orphan, such as {@code Item.price}. */
    String id() {
        return owner.getName() + "." + name.text();
    }

    Location location() {
        return text.locate(name);
    }

    /**
     * Whether two orphans have lost the same thing: they have one name, and one owner or a superclass of the project in
     * common.
     */
    boolean isLike(Orphan other) {
        return name.text().equalsIgnoreCase(other.name.text())
                && (owner == other.owner
                        || holder.isPresent()
                                && other.holder.isPresent()
                                && family().anyMatch(base -> base.isSuperTypeOf((EClass) other.owner)));
    }

    /** Returns the fields, literals or kinds of the project's own that the name could be changed to. */
    List<? extends ENamedElement> choices(ResourceTypes types) {
        if (owner instanceof EEnum choices) {
            return choices.getELiterals();
        }
        List<? extends ENamedElement> all = holder.isEmpty()
                ? types.kindsOf((EClass) owner)
                : ((EClass) owner)
                        .getEAllStructuralFeatures().stream()
                                .filter(field -> !YamlAnnotations.isInline(field))
                                .toList();
        return all.stream().filter(ModelAnnotations::isFromProject).toList();
    }

    /** Whether the orphan is a key, and has the key of the choice beside it already. */
    boolean isBlockedBy(ENamedElement choice) {
        List<String> names = Stream.concat(Stream.of(spellingOf(choice)), FormerNames.of(choice).stream())
                .toList();
        return text.edit.parentOf(name).orElse(null) instanceof Node.Mapping mapping
                && mapping.pairs().stream().anyMatch(pair -> pair.key() == name)
                && mapping.pairs().stream().anyMatch(pair -> names.stream().anyMatch(pair.name()::equalsIgnoreCase));
    }

    /** Whether the orphan's value can be read under another name, with each of its references leading somewhere. */
    boolean fits(Project project, ENamedElement choice) {
        if (choice instanceof EEnumLiteral || body.isEmpty() || body.get().isLeftOut()) {
            return true;
        }
        if (choice instanceof EReference link && project.types().isLocal(link)) {
            LocalNames names = new LocalNames(EcoreUtil.getRootContainer(holder.orElseThrow()));
            List<Scalar> targets = new DocumentText.Value(holder.get(), link, body.get()).scalars();
            if (!targets.stream()
                    .allMatch(target ->
                            names.find(holder.get(), link, target.text()).isPresent())) {
                return false;
            }
        }
        EClass eClass = choice instanceof EClass kind ? kind : (EClass) owner;
        Optional<? extends ENamedElement> field = choice instanceof EClass
                ? ModelAnnotations.shorthand(eClass).stream()
                        .reduce((first, last) -> last)
                        .filter(any -> !(body.get() instanceof Node.Mapping))
                : Optional.of(choice);
        Node node = field.<Node>map(key -> Node.mapping(Node.Style.FLOW, List.of(Node.pair(key.getName(), body.get()))))
                .orElse(body.get());
        ModelReadResult trial = new ModelReadResult(EcoreUtil.create(eClass));
        new ModelFile(project.types(), Map.of(), text.path(), false).read(node, trial, ReadListener.NONE);
        return trial.problems().stream()
                        .noneMatch(problem -> problem.rule().equals("bad-value")
                                || choice instanceof EClass && problem.rule().equals(UnknownKeys.RULE))
                && trial.links().stream()
                        .allMatch(link -> project.index().find(link.target()).isPresent());
    }

    private Stream<EClass> family() {
        return Stream.concat(Stream.of((EClass) owner), ((EClass) owner).getEAllSuperTypes().stream())
                .filter(ModelAnnotations::isFromProject);
    }
}
