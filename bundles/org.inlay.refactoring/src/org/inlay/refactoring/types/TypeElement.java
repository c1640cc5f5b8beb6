package org.inlay.refactoring.types;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Names a class, an enumeration, a field or a literal of a project's own metamodels, in any copy of them.
 *
 * @param model the path of the {@code .ecore}, which is needed only if two files have a class of this name
 * @param classifier the name of the class or enumeration
 * @param member the name of the field or literal
 */
public record TypeElement(Optional<String> model, String classifier, Optional<String> member) {
    /** Reads {@code Item}, {@code Item.price} or {@code Types/item.ecore#Item.price}. */
    public static TypeElement parse(String text) {
        int hash = text.indexOf(".ecore#") < 0 ? -1 : text.indexOf(".ecore#") + ".ecore".length();
        String[] names = text.substring(hash + 1).split("\\.", 2);
        return new TypeElement(
                hash < 0 ? Optional.empty() : Optional.of(text.substring(0, hash)),
                names[0],
                Stream.of(names).skip(1).findFirst());
    }

    /** Names an element of the metamodel in a file. */
    public static TypeElement of(String model, ENamedElement element) {
        return element.eContainer() instanceof EClassifier owner
                ? new TypeElement(Optional.of(model), owner.getName(), Optional.of(element.getName()))
                : new TypeElement(Optional.of(model), element.getName(), Optional.empty());
    }

    /** Names an element of the metamodels that a project has loaded. */
    public static TypeElement of(ENamedElement element) {
        return of(ProjectModelPaths.of(element).orElseThrow(), element);
    }

    /** Names this element after a rename. */
    public TypeElement named(String name) {
        return member.isEmpty()
                ? new TypeElement(model, name, member)
                : new TypeElement(model, classifier, Optional.of(name));
    }

    /** @throws Refusal unless the project's own metamodels have exactly one such element */
    public ENamedElement in(ResourceTypes types) {
        List<EClassifier> all = classifiers(types).toList();
        List<EClassifier> found = all.stream()
                .filter(each -> each.getName().equals(classifier)
                        && (model.isEmpty() || model.equals(ProjectModelPaths.of(each))))
                .toList();
        if (found.isEmpty()) {
            throw Refusal.badInput("the project's own types have no class or enumeration " + Wording.quote(classifier)
                    + Wording.didYouMean(
                            classifier,
                            all.stream()
                                    .map(EClassifier::getName)
                                    .filter(name -> !name.equals(classifier))
                                    .toList()));
        }
        if (found.size() > 1) {
            throw Refusal.badInput("several files have a " + classifier + "; write "
                    + found.stream()
                            .map(each -> ProjectModelPaths.of(each).orElseThrow() + "#" + this)
                            .collect(Collectors.joining(" or ")));
        }
        return member.isEmpty() ? found.get(0) : memberOf(found.get(0), member.get());
    }

    /** Returns the classes and enumerations of a project's own metamodels. */
    public static Stream<EClassifier> classifiers(ResourceTypes types) {
        return types.metamodels().stream()
                .filter(each -> ProjectModelPaths.of(each).isPresent())
                .flatMap(each -> each.getEClassifiers().stream());
    }

    /** Returns the classes of a project's own metamodels. */
    static Stream<EClass> classes(ResourceTypes types) {
        return classifiers(types).filter(EClass.class::isInstance).map(EClass.class::cast);
    }

    /** Returns the fields of a project's own metamodels. */
    static Stream<EStructuralFeature> fields(ResourceTypes types) {
        return classes(types).flatMap(owner -> owner.getEStructuralFeatures().stream());
    }

    private static ENamedElement memberOf(EClassifier owner, String name) {
        Map<String, ENamedElement> members = new LinkedHashMap<>();
        if (owner instanceof EEnum choices) {
            choices.getELiterals().forEach(literal -> members.put(literal.getLiteral(), literal));
            choices.getELiterals().forEach(literal -> members.putIfAbsent(literal.getName(), literal));
        } else {
            ((EClass) owner)
                    .getEAllStructuralFeatures().stream()
                            .filter(field -> ProjectModelPaths.of(field).isPresent())
                            .forEach(field -> members.put(field.getName(), field));
        }
        if (!members.containsKey(name)) {
            throw Refusal.badInput(owner.getName() + " has no " + (owner instanceof EEnum ? "literal " : "field ")
                    + Wording.quote(name) + Wording.didYouMean(name, members.keySet()));
        }
        return members.get(name);
    }

    @Override
    public String toString() {
        return classifier + member.map(name -> "." + name).orElse("");
    }
}
