package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.FieldTypes;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.refactoring.types.TypeRefactorings;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random changes to types keep every value, reference and comment, and undoing them restores the bytes. */
class RandomTypeChangesTest {
    private static final List<String> TYPES =
            List.of("text", "text", "integer", "long", "number", "boolean", "resource", "sprite");

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void keepEveryValue(int seed) {
        TestProject shop = Shop.in(root);
        Map<String, String> original = shop.snapshot();
        Project project = shop.open();
        Random random = new Random(seed);
        Deque<ChangeSet> applied = new ArrayDeque<>();
        for (int step = 0; step < 30; step++) {
            List<ENamedElement> elements = elements(project);
            ENamedElement element = elements.get(random.nextInt(elements.size()));
            int choice = element instanceof EStructuralFeature ? random.nextInt(8) : 0;
            String name = (element instanceof EClassifier ? "Name" : "name") + step;
            ChangeSet changes;
            try {
                changes = change(project, element, choice, name, random);
            } catch (Refusal refusal) {
                assertThat(choice)
                        .as("a rename is refused: %s %s", refusal.getMessage(), refusal.problems())
                        .isGreaterThan(1);
                continue;
            }
            List<String> before = values(project, each -> choice <= 2 && each == element ? name : each.getName());
            List<String> comments = comments(shop);
            project.apply(changes);
            applied.push(changes);
            List<String> after = values(project, ENamedElement::getName);
            assertThat(project.problems()).as(changes.label()).noneMatch(Problem::isError);
            if (choice < 2) {
                assertThat(after).as(changes.label()).isEqualTo(before);
            } else if (choice == 2) {
                before.removeIf(line -> line.contains("/" + name + "["));
                assertThat(after).as(changes.label()).isEqualTo(before);
            } else {
                // The zero of a number that is left out is no value that anyone gave.
                before.removeIf(line -> line.matches(".*/" + element.getName() + "\\[0] = (0|false)"));
                assertThat(after).as(changes.label()).containsAll(before);
            }
            if (choice != 2) {
                assertThat(comments(shop)).as(changes.label()).isEqualTo(comments);
            }
        }
        assertThat(applied).hasSizeGreaterThan(15);
        applied.forEach(changes -> project.apply(changes.inverse()));
        assertThat(shop.snapshot()).isEqualTo(original);
    }

    private static ChangeSet change(Project project, ENamedElement element, int choice, String name, Random random) {
        TypeElement subject = TypeElement.of(element);
        return switch (choice) {
            case 0, 1 -> TypeRefactorings.rename(project, subject, name);
            case 2 -> TypeRefactorings.remove(project, subject);
            case 3, 4, 5 -> TypeRefactorings.setMany(project, subject, !((EStructuralFeature) element).isMany());
            default ->
                TypeRefactorings.changeType(
                        project, subject, FieldTypes.named(project.types(), TYPES.get(random.nextInt(TYPES.size()))));
        };
    }

    private static List<ENamedElement> elements(Project project) {
        List<ENamedElement> elements = new ArrayList<>();
        project.types().metamodels().stream()
                .filter(model -> model.getNsURI().startsWith("urn:shop"))
                .forEach(model -> model.eAllContents().forEachRemaining(each -> {
                    if (each instanceof ENamedElement named) {
                        elements.add(named);
                    }
                }));
        return elements;
    }

    private static List<String> comments(TestProject shop) {
        return shop.snapshot().entrySet().stream()
                .filter(file -> !file.getKey().endsWith(".png"))
                .flatMap(file -> Pattern.compile("# .*|<!--.*")
                        .matcher(file.getValue())
                        .results()
                        .map(MatchResult::group))
                .sorted()
                .toList();
    }

    /** Returns a line for each value that the models of the documents hold, defaults included. */
    private static List<String> values(Project project, Function<ENamedElement, String> names) {
        List<String> lines = new ArrayList<>();
        project.index()
                .documents()
                .forEach(document ->
                        describe(project.get(document.ref()), document.ref().name(), names, lines));
        Collections.sort(lines);
        return lines;
    }

    private static void describe(
            EObject object, String path, Function<ENamedElement, String> names, List<String> lines) {
        lines.add(path + " is a " + names.apply(object.eClass()));
        for (EStructuralFeature field : object.eClass().getEAllStructuralFeatures()) {
            if (field.isTransient()
                    || field.getName().equals("without")
                    || field.isUnsettable() && !object.eIsSet(field)) {
                continue;
            }
            List<?> values = field.isMany()
                    ? (List<?>) object.eGet(field)
                    : Stream.ofNullable(object.eGet(field)).toList();
            for (int i = 0; i < values.size(); i++) {
                String place = path + "/" + names.apply(field) + "[" + i + "]";
                if (field instanceof EReference reference && reference.isContainment()) {
                    describe((EObject) values.get(i), place, names, lines);
                } else {
                    lines.add(place + " = " + text(values.get(i), names));
                }
            }
        }
    }

    private static String nameOf(EObject target, Function<ENamedElement, String> names) {
        if (((Document) target.eResource())
                .project()
                .types()
                .of(target.eClass())
                .isPresent()) {
            return Ref.to(target).name();
        }
        // In these types, an object is named by its key, or else by its last text.
        List<EAttribute> keys = target.eContainmentFeature().getEKeys();
        return (keys.isEmpty() ? target.eClass().getEAllAttributes() : keys)
                .stream()
                        .flatMap(field -> Stream.ofNullable(target.eGet(field)))
                        .map(name -> text(name, names))
                        .filter(name -> name.matches("\\p{L}\\w*"))
                        .reduce("", (first, last) -> last);
    }

    /** Spells a value in the same way whichever type holds it. */
    private static String text(Object value, Function<ENamedElement, String> names) {
        if (value instanceof EEnumLiteral literal) {
            return names.apply(literal);
        }
        if (value instanceof EObject target) {
            return target.eIsProxy() ? "nothing" : nameOf(target, names);
        }
        return value.toString().replaceAll("^\\w+/|\\.0$", "");
    }
}
