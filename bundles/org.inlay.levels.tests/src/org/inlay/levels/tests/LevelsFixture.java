package org.inlay.levels.tests;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Level;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** A copy of the sample project, with shortcuts to write and read its entities and levels. */
record LevelsFixture(TestProject folder) {
    static LevelsFixture in(Path root) {
        return new LevelsFixture(TestProject.copyOf(Samples.own("Data"), root.resolve("Data")));
    }

    /** Adds the component {@code loot} and the event {@code quake}, which are defined in Ecore with no Java code. */
    LevelsFixture withOwnKinds() {
        folder.write(
                        "game.ecore",
                        new TestProject(Samples.own("bundles/org.inlay.levels.tests/files")).read("game.ecore"))
                .write("inlay.yaml", folder.read("inlay.yaml") + "kinds: [game.ecore]\n");
        return this;
    }

    LevelsFixture entity(String name, String text) {
        folder.write("Entities/" + name + ".entity", text);
        return this;
    }

    String entity(String name) {
        return folder.read("Entities/" + name + ".entity");
    }

    /**
     * Writes {@code level/test}. Each event is given as its name, its duration in seconds and its successors: {@code "a
     * 2 b c"}.
     */
    LevelsFixture graph(String start, String... events) {
        folder.write(
                "Levels/test.level",
                "start: [" + start + "]\nevents:\n"
                        + Stream.of(events)
                                .map(event -> List.of(event.split(" ")))
                                .map(words -> "  " + words.get(0) + ":\n    wait: {duration: " + words.get(1)
                                        + "s}\n    next: " + words.subList(2, words.size()) + "\n")
                                .collect(Collectors.joining()));
        return this;
    }

    static Level level(Project project, String name) {
        return (Level) project.get(new Ref(Levels.LEVEL, name));
    }

    /** Returns the resolved value of every field of an entity as text, under keys such as {@code health.max}. */
    Map<String, String> fieldsOf(String entity) {
        Project project = folder.open();
        Map<String, String> fields = new TreeMap<>();
        EntityResolver.of(project)
                .resolve((Entity) project.get(new Ref(Levels.ENTITY, entity)))
                .components()
                .values()
                .forEach(component -> Levels.fields(component.kind())
                        .forEach(field -> fields.put(
                                component.name() + "." + field.getName(),
                                String.valueOf(
                                        component.value(field) instanceof EObject target
                                                ? Ref.to(target)
                                                : component.value(field)))));
        return fields;
    }

    /** Edits a document and saves it. */
    <T extends EObject> void edit(String ref, Class<T> kind, Consumer<T> change) {
        Project project = folder.open();
        Draft draft = project.draft();
        change.accept(draft.edit(Ref.parse(ref).orElseThrow(), kind));
        project.apply(draft.changes("Edit"));
    }
}
